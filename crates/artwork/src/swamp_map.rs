//! Where Swamp's board, the banks and the frogs are in a picture.

use std::f32::consts::{PI, TAU};

use emath::{Pos2, Rect, Vec2, vec2};
use swamp_board::geometry::{self, Point};
use swamp_board::{Area, Board, Face, Place, Players, Start};
use swamp_game::{Spot, Step, View};

/// Half the width and height that the board needs with its banks, in hex sides.
pub const WITH_BANKS: f32 = 5.42;
/// The places for frogs on the banks lie on a circle of this radius, so far apart.
const BANK_RADIUS: f32 = 4.9;
const SLOT: f32 = 0.72;
pub const FROG: f32 = 0.72;

#[derive(Debug, Clone, Copy)]
pub struct SwampMap {
    pub centre: Pos2,
    /// A hex's side.
    pub scale: f32,
}

impl SwampMap {
    /// The point of the board that is shown at a place.
    pub fn point_at(&self, at: Pos2) -> Vec2 {
        (at - self.centre) / self.scale
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.centre + Vec2::from(point) * self.scale
    }

    pub fn polygon(&self, board: &Board, area: Area) -> Vec<Pos2> {
        geometry::polygon(board, area).into_iter().map(|point| self.at(point)).collect()
    }

    pub fn middle(&self, board: &Board, area: Area) -> Pos2 {
        self.at(geometry::middle(board, area))
    }

    pub fn outline(&self, place: Place) -> Vec<Pos2> {
        geometry::outline(place).map(|point| self.at(point)).into()
    }

    /// The board's edge along a start, moved `offset` outwards.
    pub fn shoreline(&self, start: Start, offset: f32) -> Vec<Pos2> {
        let faces: Vec<_> = start.places().into_iter().flat_map(edge_faces).collect();
        let outwards = |[from, to]: [Point; 2]| vec2(to[1] - from[1], from[0] - to[0]);
        let corner = |index: usize| {
            let (before, after) =
                (faces[index.saturating_sub(1)], faces[index.min(faces.len() - 1)]);
            let mitre = (outwards(before) + outwards(after))
                / (1.0 + outwards(before).dot(outwards(after)));
            self.at(if index == 0 { after[0] } else { before[1] }) + mitre * offset * self.scale
        };
        (0..=faces.len()).map(corner).collect()
    }

    /// The three places for a player's frogs, on the bank or at home.
    pub fn pad(&self, start: Start, players: Players, home: bool) -> [Pos2; 3] {
        [-1.0, 0.0, 1.0].map(|slots| self.along_pad(start, players, home, slots))
    }

    /// So many places clockwise from the middle of a pad.
    pub fn along_pad(&self, start: Start, players: Players, home: bool, slots: f32) -> Pos2 {
        let shore = if home { start.opposite() } else { start };
        let outwards = Vec2::from(geometry::centre(shore.places()[1]));
        // With two or four players, one's bank and another's home share a shore.
        let aside = match players {
            Players::Two | Players::Four => 1.65 * if home { 1.0 } else { -1.0 },
            Players::Three => 0.0,
        };
        let angle = outwards.angle() + (aside + slots) * SLOT / BANK_RADIUS;
        self.at((BANK_RADIUS * Vec2::angled(angle)).into())
    }

    pub fn place_of(&self, view: View, seat: usize, spot: Spot, piece: usize) -> Pos2 {
        match (spot, view.start(seat)) {
            (Spot::Area(area), _) => self.middle(view.board(), area),
            (_, Some(start)) => self.pad(start, view.players(), spot == Spot::Home)[piece],
            (_, None) => self.centre,
        }
    }

    /// Where the arrow for choosing a start stands, and the way it points.
    pub fn start_arrow(&self, start: Start) -> (Pos2, Vec2) {
        let middle = Vec2::from(geometry::centre(start.places()[1]));
        (self.at((middle + 1.42 * middle.normalized()).into()), -middle.normalized())
    }

    /// The middle of the border between two areas that touch.
    pub fn gate(&self, board: &Board, from: Area, to: Area) -> Pos2 {
        let [from, to] = [from, to].map(|area| self.polygon(board, area));
        let is_on = |corner: &&Pos2, other: &[Pos2]| {
            let mut sides = other.iter().zip(other.iter().cycle().skip(1));
            sides.any(|(a, b)| {
                a.distance(**corner) + b.distance(**corner) - a.distance(*b) < 0.001 * self.scale
            })
        };
        let shared: Vec<_> = from
            .iter()
            .filter(|corner| is_on(corner, &to))
            .chain(to.iter().filter(|corner| is_on(corner, &from)))
            .copied()
            .collect();
        // Both are convex, so the border is straight.
        Rect::from_points(if shared.is_empty() { &to } else { &shared }).center()
    }

    /// From a start's pad, along its shore and onto one of its edge areas.
    pub fn landing(&self, board: &Board, start: Start, pad: Pos2, area: Area) -> Vec<Pos2> {
        let halfway = |line: Vec<Pos2>| {
            Vec::from_iter(
                line.windows(2)
                    .flat_map(|ends| [0.25, 0.75].map(|part| ends[0].lerp(ends[1], part))),
            )
        };
        let (edge, lane) =
            (halfway(self.shoreline(start, -0.02)), halfway(self.shoreline(start, 0.3)));
        let nearest = |points: &[Pos2], to: Pos2, is_allowed: &dyn Fn(Pos2) -> bool| {
            let allowed = (0..points.len()).filter(|&index| is_allowed(points[index]));
            allowed
                .min_by(|&a, &b| points[a].distance(to).total_cmp(&points[b].distance(to)))
                .unwrap_or(0)
        };
        let gate = nearest(&edge, pad, &|at| self.area_at(board, at) == Some(area));
        let first = nearest(&lane, pad, &|_| true);
        let mut points = vec![pad];
        if first <= gate {
            points.extend(&lane[(first + 1).min(gate)..=gate]);
        } else {
            points.extend(lane[gate..first].iter().rev());
        }
        points.push(edge[gate]);
        points
    }

    /// A plain step goes through the middle of the border, so that no other area is crossed. A leap is a bow.
    pub fn points_along(&self, view: View, seat: usize, piece: usize, walk: &[Step]) -> Vec<Pos2> {
        let board = view.board();
        let place = |spot| self.place_of(view, seat, spot, piece);
        let mut points = Vec::from_iter(walk.first().map(|step| place(step.from)));
        for step in walk {
            match (step.from, step.to, view.start(seat)) {
                (Spot::Area(from), Spot::Area(to), _) if board.touching(from).contains(to) => {
                    points.push(self.gate(board, from, to))
                }
                (Spot::Bank, Spot::Area(to), Some(start)) if board.shore(start).contains(to) => {
                    points.extend(&self.landing(board, start, place(Spot::Bank), to)[1..])
                }
                (Spot::Area(from), Spot::Home, Some(start))
                    if board.shore(start.opposite()).contains(from) =>
                {
                    let landing = self.landing(board, start.opposite(), place(Spot::Home), from);
                    points.extend(landing[1..].iter().rev());
                }
                (from, to, _) => points.extend(bow(place(from), place(to), 0.5 * self.scale)),
            }
            points.push(place(step.to));
        }
        points
    }

    /// The edge of the water that the board lies in.
    pub fn pond(&self) -> Vec<Pos2> {
        let angles = (0..96u8).map(|step| f32::from(step) * TAU / 96.0);
        angles
            .map(|angle| {
                self.at(((WITH_BANKS + 0.07 * (6.0 * angle).sin()) * Vec2::angled(angle)).into())
            })
            .collect()
    }

    fn area_at(&self, board: &Board, at: Pos2) -> Option<Area> {
        geometry::area_at(board, self.point_at(at).into())
    }

    /// An area, or the bank or home of the player to move. A start's arrow stands for its hex.
    pub fn spot_at(&self, view: View, at: Pos2) -> Option<Spot> {
        let is_pointed_at =
            |start: &Start| self.start_arrow(*start).0.distance(at) < 0.55 * self.scale;
        if let Some(start) = Start::all().find(is_pointed_at).filter(|_| view.start(0).is_none()) {
            return view.board().hex(start.places()[1]).edge_areas().iter().next().map(Spot::Area);
        }
        let on_pad = |&spot: &Spot| {
            view.start(0).is_some()
                && (0..3).any(|piece| {
                    self.place_of(view, view.seat(), spot, piece).distance(at) < 0.5 * self.scale
                })
        };
        let area = self.area_at(view.board(), at);
        area.map(Spot::Area).or_else(|| [Spot::Bank, Spot::Home].into_iter().find(on_pad))
    }
}

/// The points between the two ends. It bulges to the side that is more upwards.
fn bow(from: Pos2, to: Pos2, height: f32) -> impl Iterator<Item = Pos2> {
    const PARTS: u8 = 12;
    let aside = (to - from).normalized().rot90();
    let aside = if aside.y > 0.0 { -aside } else { aside };
    let parts = (1..PARTS).map(|part| f32::from(part) / f32::from(PARTS));
    parts.map(move |part| from.lerp(to, part) + aside * height * (PI * part).sin())
}

/// A rim hex's outer faces, clockwise.
fn edge_faces(place: Place) -> impl Iterator<Item = [Point; 2]> {
    let is_edge = move |face: &Face| place.neighbour(*face).is_none();
    let from_first = Face::ALL
        .into_iter()
        .cycle()
        .take(18)
        .skip_while(is_edge)
        .skip_while(move |face| !is_edge(face));
    from_first.take_while(is_edge).map(move |face| geometry::face(place, face))
}

#[test]
fn a_way_crosses_only_the_areas_that_it_steps_on() {
    let map = SwampMap { centre: Pos2::ZERO, scale: 60.0 };
    for board in (0..20).map(Board::numbered) {
        for from in Area::all() {
            for to in board.touching(from).iter() {
                let near_gate = map.gate(&board, from, to).lerp(map.middle(&board, to), 0.05);
                assert_eq!(map.area_at(&board, near_gate), Some(to));
            }
        }
        for start in Start::all() {
            for area in board.shore(start).iter() {
                let points =
                    map.landing(&board, start, map.pad(start, Players::Two, false)[1], area);
                let areas: Vec<_> =
                    points.iter().filter_map(|&at| map.area_at(&board, at)).collect();
                assert_eq!(areas, [area]);
            }
        }
    }
}
