//! One test for each requirement of the board's published design.

use swamp_board::*;

pub fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

pub fn start(numbers: [u8; 3]) -> Result<Start, StartError> {
    Start::new(numbers.map(place))
}

fn chi_square(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn board_1_has_nineteen_hexes_in_the_pattern() {
    let faces =
        || Place::ALL.into_iter().flat_map(|place| Face::ALL.map(|face| place.neighbour(face)));
    assert_eq!(faces().flatten().count(), 2 * 42);
    assert_eq!(faces().filter(Option::is_none).count(), 30);
    assert_eq!(Place::RIM.map(Place::number), [1, 6, 14, 15, 16, 9, 5, 13, 19, 18, 17, 10]);
    assert_eq!([Place::new(0), Place::new(20), "a4".parse()], [Err(NoSuchPlace); 3]);
    assert_eq!(Rotation::new(6), None);
}

#[test]
fn board_2_holds_the_mix_of_hexes() {
    for board in (0..500).map(Board::numbered) {
        let with = |areas| board.hexes().iter().filter(|hex| hex.areas().count() == areas).count();
        assert_eq!([5, 4, 3].map(with), [1, 6, 12]);
        assert_eq!(board.hexes().iter().flat_map(PlacedHex::areas).collect::<Areas>().len(), 65);
        assert!(board.hexes().iter().all(|hex| Hex::new(hex.hex().colours()) == Ok(*hex.hex())));
    }
    let plain = Hex::new(&Colour::ALL[..3]).unwrap();
    assert_eq!(
        Board::new(&[(plain, Rotation::default()); 19]),
        Err(WrongMix { found: [19, 0, 0] })
    );
    assert_eq!(Hex::new(&[Colour::Red, Colour::Blue, Colour::Red]), Err(HexError::RepeatedColour));
    assert_eq!(Hex::new(&Colour::ALL[..2]), Err(HexError::AreaCount));
}

#[test]
fn board_3_lays_the_five_area_hex_on_each_place_equally_often() {
    let mut counts = [0; 19];
    for board in (0..5700).map(Board::numbered) {
        counts[board.hexes().iter().position(|hex| hex.areas().count() == 5).unwrap()] += 1;
    }
    // Chance exceeds this once in a thousand, with 18 degrees of freedom.
    assert!(chi_square(&counts) < 42.3, "{counts:?}");
}

#[test]
fn board_4_turns_each_hex_each_way_equally_often() {
    let mut counts = [[0; 6]; 19];
    for board in (0..3000).map(Board::numbered) {
        board
            .hexes()
            .iter()
            .zip(&mut counts)
            .for_each(|(hex, counts)| counts[usize::from(hex.rotation().sixths())] += 1);
    }
    // As above, with 95 degrees of freedom.
    assert!(chi_square(counts.as_flattened()) < 143.3, "{counts:?}");
}

#[test]
fn board_5_names_the_neighbour_across_a_face() {
    let around = |number| {
        Face::ALL.map(|face| place(number).neighbour(face).map(|(other, _)| other.number()))
    };
    assert_eq!(around(3), [2, 7, 8, 4, 12, 11].map(Some));
    assert_eq!(around(1), [None, None, Some(6), Some(2), Some(10), None]);
    for (place, face) in
        Place::ALL.into_iter().flat_map(|place| Face::ALL.map(|face| (place, face)))
    {
        if let Some((other, facing)) = place.neighbour(face) {
            assert_eq!(other.neighbour(facing), Some((place, face)));
        }
    }
}

#[test]
fn board_6_says_whether_three_hexes_are_a_start() {
    assert_eq!(start([6, 10, 1]).unwrap().places(), [10, 1, 6].map(place));
    assert_eq!(start([10, 1, 6]), start([1, 6, 10]));
    assert!(start([1, 6, 14]).is_ok());
    assert_eq!(start([1, 2, 6]), Err(StartError::NotOnRim(place(2))));
    assert_eq!(start([1, 1, 6]), Err(StartError::Repeated(place(1))));
    assert_eq!(start([1, 6, 15]), Err(StartError::NotAdjacent));
}

#[test]
fn board_7_lists_the_starts_still_available() {
    let [first, across, second, third] =
        [[10, 1, 6], [9, 5, 13], [15, 16, 9], [13, 19, 18]].map(|numbers| start(numbers).unwrap());
    assert_eq!(Start::available(Players::Two, &[]).len(), 12);
    assert_eq!(Start::available(Players::Two, &[first]), [across]);
    assert_eq!(Start::available(Players::Three, &[first]), [second, third]);
    assert_eq!(Start::available(Players::Three, &[first, third]), [second]);
}

#[test]
fn hex_board_1_names_each_place_by_a_grid() {
    assert_eq!([19, 3, 1].map(|number| place(number).name()), ["a1", "c3", "c5"]);
    assert_eq!(Place::ALL.map(|place| place.name().to_uppercase().parse()), Place::ALL.map(Ok));
}

#[test]
fn hex_board_2_names_the_opposite_hex() {
    for (a, b) in [(1, 5), (6, 13), (14, 19), (2, 4)] {
        assert_eq!([place(a).opposite(), place(b).opposite()], [Some(place(b)), Some(place(a))]);
    }
    assert_eq!(place(3).opposite(), None);
}

#[test]
fn hex_board_3_counts_the_rim_hexes_between_two() {
    let between = |a, b| place(a).rim_distance(place(b));
    assert_eq!([6, 14, 5].map(|other| between(1, other).unwrap().shorter()), [0, 1, 5]);
    assert_eq!(between(1, 14), Some(RimDistance { clockwise: 1, anticlockwise: 9 }));
    assert_eq!(between(14, 1), Some(RimDistance { clockwise: 9, anticlockwise: 1 }));
    assert_eq!([between(1, 2), between(1, 1)], [None; 2]);
}
