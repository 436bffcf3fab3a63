//! Where everything is drawn. The origin is the board's middle, x grows to the right and y
//! downwards, and a hex's side is 1. Every polygon is convex and runs clockwise.

use crate::{Area, Board, Face, Hex, Place, Rotation};

/// x and y.
pub type Point = [f32; 2];

/// Half the height of a hex.
pub const HALF_HEIGHT: f32 = 0.866_025_4;
/// Half the board's width and height.
pub const HALF_SIZE: Point = [4.0, 5.0 * HALF_HEIGHT];
/// From a hex's middle to a corner of its island.
const ISLAND: f32 = 0.48;

/// Clockwise from the left end of the north face.
const CORNERS: [Point; 6] = [
    [-0.5, -HALF_HEIGHT],
    [0.5, -HALF_HEIGHT],
    [1.0, 0.0],
    [0.5, HALF_HEIGHT],
    [-0.5, HALF_HEIGHT],
    [-1.0, 0.0],
];

/// The middle of a place.
pub fn centre(place: Place) -> Point {
    let (column, down) = place.position();
    [1.5 * f32::from(column), HALF_HEIGHT * f32::from(down)]
}

/// The corners of a place.
pub fn outline(place: Place) -> [Point; 6] {
    CORNERS.map(|corner| sum(centre(place), corner))
}

/// The two ends of a face, clockwise.
pub fn face(place: Place, face: Face) -> [Point; 2] {
    [0, 1].map(|end| outline(place)[(face.index() + end) % 6])
}

/// The corners of an area.
pub fn polygon(board: &Board, area: Area) -> Vec<Point> {
    let hex = board.hex(board.place(area));
    let corners = part(hex.hex(), hex.rotation(), usize::from(area.0 - hex.first_area));
    corners.into_iter().map(|corner| sum(centre(hex.place()), corner)).collect()
}

/// The centre of gravity of an area.
pub fn middle(board: &Board, area: Area) -> Point {
    let (mut total, mut moment) = (0.0, [0.0; 2]);
    for (a, b) in sides(&polygon(board, area)) {
        let weight = a[0] * b[1] - b[0] * a[1];
        total += 3.0 * weight;
        moment = sum(moment, sum(a, b).map(|value| value * weight));
    }
    moment.map(|value| value / total)
}

/// The area under a point.
pub fn area_at(board: &Board, point: Point) -> Option<Area> {
    let hex = board.hexes().iter().find(|hex| depth(&outline(hex.place()), point) >= 0.0)?;
    let inside = |area: &Area| depth(&polygon(board, *area), point);
    hex.areas().max_by(|a, b| inside(a).total_cmp(&inside(b)))
}

/// One area of a hex that lies at the origin.
pub(crate) fn part(hex: &Hex, rotation: Rotation, index: usize) -> Vec<Point> {
    let outer = |half: usize| {
        let half = half + 2 * usize::from(rotation.sixths());
        sum(CORNERS[half / 2 % 6], CORNERS[half.div_ceil(2) % 6]).map(|value| value / 2.0)
    };
    let inner =
        |half| outer(half).map(|value| value * ISLAND / outer(half)[0].hypot(outer(half)[1]));
    let halves = &hex.half_faces()[index];
    if halves.is_empty() {
        return [0, 3, 6, 9].map(inner).into();
    }
    let is_corner = |&half: &usize| half % 2 == 0 || half == halves.start || half == halves.end;
    let mut corners: Vec<_> = (halves.start..=halves.end).filter(is_corner).map(outer).collect();
    match hex.colours().len() {
        5 => corners.extend([halves.end, halves.start].map(inner)),
        _ => corners.push([0.0; 2]),
    }
    corners
}

/// How far inside a polygon a point is; negative outside.
pub(crate) fn depth(polygon: &[Point], [x, y]: Point) -> f32 {
    let from_side = |(a, b): (Point, Point)| {
        ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / (b[0] - a[0]).hypot(b[1] - a[1])
    };
    sides(polygon).map(from_side).fold(f32::INFINITY, f32::min)
}

fn sides(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn sum(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}
