//! Where the board, the banks and the pieces are on screen.

use egui::*;
use swamp_board::geometry::{self, Point};
use swamp_board::{Area, Board, Face, Place, Players, Start};
use swamp_game::{Spot, View};

/// Half the width and height that the board needs with its banks, in hex sides.
const WITH_BANKS: f32 = 5.55;
const BARE: f32 = 4.7;
/// Between the places for pieces on a bank.
const SLOT: f32 = 0.56;
pub const PAD_RADIUS: f32 = 0.33;

pub struct Map {
    pub painter: Painter,
    pub dark: bool,
    centre: Pos2,
    /// A hex's side, in points.
    pub scale: f32,
}

impl Map {
    pub fn new(ui: &Ui, area: Rect, with_banks: bool) -> Self {
        let scale =
            area.size().min_elem().max(1.0) / 2.0 / if with_banks { WITH_BANKS } else { BARE };
        Self {
            painter: ui.painter_at(area),
            dark: ui.visuals().dark_mode,
            centre: area.center(),
            scale,
        }
    }

    pub fn at(&self, point: Point) -> Pos2 {
        self.centre + Vec2::from(point) * self.scale
    }

    pub fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(width * self.scale, colour)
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

    /// The three places for a player's pieces, on the bank or at home.
    pub fn pad(&self, start: Start, players: Players, home: bool) -> [Pos2; 3] {
        let middle =
            Vec2::from(geometry::centre(if home { start.opposite() } else { start }.places()[1]));
        let (outwards, reach) =
            (middle.normalized(), if middle.length() > 3.2 { 5.14 } else { 4.85 });
        // With two players, one's bank and the other's home share a shore.
        let aside = match players {
            Players::Two => 0.96 * if home { -1.0 } else { 1.0 },
            Players::Three => 0.0,
        };
        [-SLOT, 0.0, SLOT]
            .map(|along| self.at((outwards * reach + outwards.rot90() * (aside + along)).into()))
    }

    pub fn place_of(&self, view: View, seat: usize, spot: Spot, piece: usize) -> Pos2 {
        match (spot, view.start(seat)) {
            (Spot::Area(area), _) => self.middle(view.board(), area),
            (_, Some(start)) => self.pad(start, view.players(), spot == Spot::Home)[piece],
            (_, None) => self.centre,
        }
    }

    /// An area, or the bank or home of the player to move.
    pub fn spot_at(&self, view: View, at: Pos2) -> Option<Spot> {
        let on_pad = |&spot: &Spot| {
            view.start(0).is_some()
                && (0..3).any(|piece| {
                    self.place_of(view, view.seat(), spot, piece).distance(at) < 0.5 * self.scale
                })
        };
        let area = geometry::area_at(view.board(), ((at - self.centre) / self.scale).into());
        area.map(Spot::Area).or_else(|| [Spot::Bank, Spot::Home].into_iter().find(on_pad))
    }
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
