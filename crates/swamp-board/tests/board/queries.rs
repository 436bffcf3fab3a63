use swamp_board::Colour::*;
use swamp_board::*;

/// The steps between every two areas, by Floyd and Warshall.
fn steps(board: &Board) -> Vec<Vec<usize>> {
    let direct = |a: Area, b| {
        if a == b {
            0
        } else if board.touching(a).contains(b) {
            1
        } else {
            99
        }
    };
    let mut steps: Vec<Vec<_>> =
        Area::all().map(|a| Area::all().map(|b| direct(a, b)).collect()).collect();
    for (via, a, b) in (0..65 * 65 * 65).map(|n| (n / 65 / 65, n / 65 % 65, n % 65)) {
        steps[a][b] = steps[a][b].min(steps[a][via] + steps[via][b]);
    }
    steps
}

#[test]
fn sequences_are_all_the_paths_that_show_the_colours() {
    for board in (0..10).map(Board::numbered) {
        let of =
            |colour| Area::all().filter(|&area| board.colour(area) == colour).collect::<Vec<_>>();
        let mut expected = Vec::new();
        for (a, b) in of(Red).into_iter().flat_map(|a| of(Blue).into_iter().map(move |b| (a, b))) {
            let joins = |c: &Area| {
                *c != a && board.touching(b).contains(a) && board.touching(b).contains(*c)
            };
            expected.extend(of(Red).into_iter().filter(joins).map(|c| vec![a, b, c]));
        }
        let mut found: Vec<_> = board.sequences(&[Red, Blue, Red]).collect();
        found.sort();
        assert_eq!(found, expected);
        assert_eq!(board.sequences(&[Green]).count(), of(Green).len());
        assert_eq!(board.sequences(&[]).count(), 0);
    }
}

#[test]
fn diversity_and_distance_agree_with_all_pairs_shortest_paths() {
    for board in (0..6).map(Board::numbered) {
        let steps = steps(&board);
        for area in Area::all() {
            let away = |other: Area| steps[area.index()][other.index()];
            for reach in [0, 1, 2, usize::MAX] {
                let near = Area::all().filter(|&other| (1..=reach).contains(&away(other)));
                assert_eq!(
                    board.diversity(area, reach),
                    near.map(|other| board.colour(other)).collect()
                );
            }
            for start in Start::all() {
                let way = board.way_to(area, start);
                assert_eq!(way.is_ok(), board.edge_areas().contains(area));
                let Ok(way) = way else { continue };
                let (path, fewest) =
                    (way.path(), board.shore(start).iter().map(away).min().unwrap());
                assert_eq!(
                    (path[0], path.len(), way.areas_between()),
                    (area, fewest + 1, fewest.saturating_sub(1))
                );
                assert!(board.shore(start).contains(path[fewest]));
                assert!(path.windows(2).all(|pair| board.touching(pair[0]).contains(pair[1])));
            }
        }
    }
}
