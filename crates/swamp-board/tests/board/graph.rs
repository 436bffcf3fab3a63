//! The graph of touching areas, against what the drawn polygons show.

use swamp_board::geometry::{self, Point};
use swamp_board::*;

fn sides(polygon: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

/// The length that two segments have in common.
fn shared([a, b]: [Point; 2], other: [Point; 2]) -> f32 {
    let length = (b[0] - a[0]).hypot(b[1] - a[1]);
    let [dx, dy] = [0, 1].map(|axis| (b[axis] - a[axis]) / length);
    if other.iter().any(|p| (dx * (p[1] - a[1]) - dy * (p[0] - a[0])).abs() > 1e-3) {
        return 0.0;
    }
    let [s, t] = other.map(|p| dx * (p[0] - a[0]) + dy * (p[1] - a[1]));
    (s.max(t).min(length) - s.min(t).max(0.0)).max(0.0)
}

#[test]
fn areas_touch_exactly_when_their_polygons_share_a_stretch() {
    for board in (0..40).map(Board::numbered) {
        let polygons: Vec<_> = Area::all().map(|area| geometry::polygon(&board, area)).collect();
        for (area, polygon) in Area::all().zip(&polygons) {
            let border = |other: Area| {
                sides(polygon)
                    .flat_map(|side| {
                        sides(&polygons[other.index()]).map(move |theirs| shared(side, theirs))
                    })
                    .sum::<f32>()
            };
            let borders: Vec<_> = Area::all()
                .filter(|&other| other != area)
                .map(|other| (other, border(other)))
                .collect();
            assert_eq!(
                board.touching(area),
                borders.iter().filter(|border| border.1 > 0.01).map(|border| border.0).collect()
            );
            let open = border(area) - borders.iter().map(|border| border.1).sum::<f32>();
            assert_eq!(board.edge_areas().contains(area), open > 0.01);
            assert_eq!(geometry::area_at(&board, geometry::middle(&board, area)), Some(area));
            assert_eq!(board.area_named(&board.area_name(area)), Some(area));
        }
    }
}

#[test]
fn a_placed_hex_knows_its_edge() {
    let board = Board::numbered(1);
    let edges = |number: usize| board.hexes()[number - 1].edge_faces().collect::<Vec<_>>();
    assert_eq!(edges(1), [Face::North, Face::NorthEast, Face::NorthWest]);
    assert_eq!(edges(6), [Face::North, Face::NorthEast]);
    for hex in board.hexes() {
        assert_eq!(hex.edge_areas(), hex.areas().collect::<Areas>() & board.edge_areas());
        assert_eq!(hex.is_on_rim(), !hex.edge_areas().is_empty());
    }
}

#[test]
fn a_number_always_gives_the_same_board() {
    let word = |hex: &PlacedHex| {
        format!(
            "{}{}",
            hex.hex().colours().iter().map(|colour| colour.letter()).collect::<String>(),
            hex.rotation().sixths()
        )
    };
    assert_eq!(
        Board::numbered(1).hexes().each_ref().map(word).join(" "),
        "rbg4 rwy3 ygr5 rgbyw0 rbg0 byrw4 wyb3 ygwb3 ybw5 wbyr3 gby1 ygr1 byrg1 gwrb0 wrg5 rygw4 wbg2 bwg3 ywr3"
    );
}

#[test]
fn a_hex_is_drawn_as_text() {
    let drawing = Hex::new(&Colour::ALL).unwrap().to_string();
    let rows = [
        "    brrrrrrrr",
        "   bbbrrrrrrrr",
        "  bbbbwwwwwwyyy",
        " bbbbbwwwwwyyyyy",
        "  bbbwwwwwwyyyy",
        "   gggggggyyyy",
        "    gggggggyy",
    ];
    assert_eq!(drawing, rows.join("\n"));
}
