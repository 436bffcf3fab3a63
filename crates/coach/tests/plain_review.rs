use bondesjakk_core::{
    BoardSize, Cell, Mark, Position, Region, Rule, Setup, ThreatKind, parse_cells,
};
use club::{Fouls, Game, Move, Opening, Rules};
use coach::learn::Topic;
use coach::review::{FeatKind, PlainReview};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

fn cells(text: &str) -> Vec<Cell> {
    let mut cells = parse_cells(text, BoardSize::default()).unwrap();
    cells.sort_unstable();
    cells
}

fn sorted(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells
}

fn game(rule: Rule, length: u8, rules: Rules, moves: &str) -> Game {
    let setup = Setup::new(BoardSize::default(), rule, length).unwrap();
    let mut game = Game::new(club::Position::new(Position::new(setup), rules).unwrap());
    for word in moves.split_whitespace() {
        game.play(club::parse_move(word, setup.size()).unwrap()).unwrap();
    }
    game
}

fn under(rule: Rule, moves: &str) -> PlainReview {
    PlainReview::of(&game(rule, 5, Rules::default(), moves))
}

fn freestyle(moves: &str) -> PlainReview {
    under(Rule::Freestyle, moves)
}

fn mistake(moves: &str) -> Option<usize> {
    freestyle(moves).mistake.map(|mistake| mistake.number)
}

#[test]
fn the_mistake_is_the_ignored_three_and_not_the_open_four_that_follows() {
    for last_try in ["o15", "d5"] {
        let review = freestyle(&format!("e5 a1 f5 a9 g5 o1 h5 {last_try} i5"));
        let mistake = review.mistake.unwrap();
        assert_eq!((mistake.number, mistake.seat, mistake.lesson()), (6, 1, Topic::StopThree));
        assert_eq!((mistake.threat.marks, mistake.blocks), (cells("e5 f5 g5"), cells("d5 h5")));
    }
}

#[test]
fn every_square_that_stops_the_row_is_a_block_and_the_lesson_fits_the_row() {
    for (moves, blocks, lesson) in [
        ("e5 a1 f5 a9 h5 o1 g5 d5 i5", "d5 g5 i5", Topic::StopSplitThree),
        ("e5 c5 f5 a9 g5 o1 h5 d5 i5", "d5 h5 i5", Topic::StopThree),
        ("e5 d5 f5 a9 g5 o1 h5 o15 i5", "i5", Topic::StopFour),
        ("e5 d5 f5 a9 g5 o1 i5 o15 h5", "h5", Topic::StopSplitFour),
    ] {
        let mistake = freestyle(moves).mistake.unwrap();
        assert_eq!((mistake.lesson(), mistake.blocks), (lesson, cells(blocks)), "{moves}");
    }
}

#[test]
fn a_double_three_is_no_plain_mistake_whatever_the_answer() {
    for answer in ["o13", "d5"] {
        let moves = format!("e5 a1 f5 a9 g6 o1 g7 o15 g5 {answer} g8 g9 g4");
        assert_eq!((freestyle(&moves).loser, mistake(&moves)), (Some(1), None));
    }
}

#[test]
fn a_four_of_ones_own_does_not_ignore_a_three_but_does_ignore_a_four() {
    // O's four in the a-column is blocked. Then X makes a double three, far from any block.
    let held_up = "a1 a2 e5 a3 f5 a4 g5 a5 a6 h5 k10 o1 l10 o3 m11 o9 m12 h1 m10 j10 m13 m14 m9";
    assert_eq!((freestyle(held_up).loser, mistake(held_up)), (Some(1), None));
    assert_eq!(mistake("a1 a2 e5 a3 f5 a4 g5 h5 d5 a5 c5"), Some(10));
}

#[test]
fn a_win_that_was_passed_over_answers_the_question_too() {
    let mistake = freestyle("e5 e9 f5 f9 a1 g9 g5 o1 h5 i5 d5").mistake.unwrap();
    assert_eq!((mistake.number, sorted(mistake.wins)), (8, cells("d9 h9")));
}

#[test]
fn only_the_loser_has_a_plain_mistake_and_a_draw_has_none() {
    let ignored_by_o = "e5 a1 f5 a9 g5 o1";
    for (end, expected) in [
        (Move::Resign(Mark::O), Some(6)),
        (Move::Timeout(Mark::O), Some(6)),
        (Move::Resign(Mark::X), None),
        (Move::Draw, None),
    ] {
        let mut game = game(Rule::Freestyle, 5, Rules::default(), ignored_by_o);
        game.play(end).unwrap();
        assert_eq!(PlainReview::of(&game).mistake.map(|mistake| mistake.number), expected);
    }
    assert_eq!(mistake(ignored_by_o), Some(6));
    assert_eq!(mistake("e5 a1 f5 a9 g5 o1 o15 h5"), None);
    assert_eq!(mistake("e5 a1 f5 a9 g5 pass h5 d5 i5"), Some(6));
}

#[test]
fn the_rule_decides_what_is_a_threat_and_what_stops_it() {
    // Under the exact rule the gap would make six.
    let six = "e5 a1 f5 a9 i5 d5 j5 k5 g5 o1";
    assert_eq!((mistake(six), under(Rule::Exact, six).loser), (Some(10), None));

    // Under caro a five that is closed at both ends does not win.
    let closed_at_one_end = "e5 d5 f5 a9 g5 o1 h5 o15 i5";
    assert_eq!(under(Rule::Caro, closed_at_one_end).mistake.unwrap().blocks, cells("i5 j5"));

    let of_four = game(Rule::Freestyle, 4, Rules::default(), "e5 a1 f5 a9 g5 d5 h5");
    let mistake = PlainReview::of(&of_four).mistake.unwrap();
    assert_eq!((mistake.number, mistake.threat.marks), (4, cells("e5 f5")));
}

#[test]
fn in_renju_a_four_that_only_a_foul_would_stop_is_no_plain_mistake() {
    // g5 would give X two open threes.
    let trap = "e5 h4 f5 i3 g6 j2 k1 a15 g7 f6";
    assert_eq!(mistake(&format!("{trap} a1 g5")), Some(11));
    assert_eq!(under(Rule::Renju, &format!("{trap} a1 g5")).mistake, None);

    let mut game = game(Rule::Renju, 5, Rules::new(Opening::Free, Fouls::Lose), trap);
    game.play(Move::Foul(cells("g5")[0])).unwrap();
    let review = PlainReview::of(&game);
    assert_eq!((review.loser, review.mistake), (Some(0), None));
}

#[test]
fn after_a_swap_the_mistake_belongs_to_the_seat_and_not_to_the_side() {
    let moves = "e5 a1 f5 take:x a9 g5 o1 h5 d5 i5";
    let review = PlainReview::of(&game(Rule::Freestyle, 5, Opening::Swap.into(), moves));
    assert_eq!(review.mistake.map(|mistake| (mistake.number, mistake.seat)), Some((6, 0)));
    assert_eq!(review.feats[1].as_ref().unwrap().kind, FeatKind::Five);
}

#[test]
fn only_what_really_helped_is_praised() {
    let feat_of_o = |moves| {
        let feat = freestyle(moves).feats[1].clone();
        feat.map(|feat| (feat.number, feat.kind, sorted(feat.marks)))
    };
    assert_eq!(
        feat_of_o("e5 a1 f5 a9 g5 h5 k10 o1"),
        Some((6, FeatKind::StoppedThree, cells("e5 f5 g5")))
    );
    // One end of an open four is no block.
    assert_eq!(feat_of_o("e5 a1 f5 a9 g5 o1 h5 d5 i5"), None);
    // Nor is a three worth praise while the opponent's stands open.
    assert_eq!(feat_of_o("e5 e9 f5 f9 g5 g9 h5 d5 i5"), Some((4, FeatKind::Pair, cells("e9 f9"))));
    let five = freestyle("e5 a1 f5 a9 g5 o1 h5 d5 i5").feats[0].clone().unwrap();
    assert_eq!((five.kind, sorted(five.marks)), (FeatKind::Five, cells("e5 f5 g5 h5 i5")));
}

/// By trying every square, and looking at the whole board after each.
fn blocks_if_ignored(position: &Position, played: Cell) -> Option<Vec<Cell>> {
    let (mover, whole) = (position.to_move(), position.setup().size().region());
    let has = |position: &Position, side: Mark, least: ThreatKind| {
        position.threats_in(whole).iter().any(|threat| threat.mark == side && threat.kind <= least)
    };
    let kinds = [ThreatKind::Four, ThreatKind::OpenThree];
    let kind = kinds.into_iter().find(|&kind| has(position, mover.opponent(), kind))?;
    let after = |cell| {
        let mut after = position.clone();
        after.place(cell).ok().map(|()| after)
    };
    let played = after(played)?;
    let forces = kind == ThreatKind::OpenThree && has(&played, mover, ThreatKind::Four);
    if forces || !has(&played, mover.opponent(), kind) {
        return None;
    }
    let stops = |&cell: &Cell| {
        after(cell)
            .is_some_and(|after| after.outcome().is_none() && !has(&after, mover.opponent(), kind))
    };
    Some(sorted(whole.cells().filter(stops).collect())).filter(|blocks| !blocks.is_empty())
}

#[test]
fn in_random_games_it_agrees_with_trying_every_square() {
    let (mut rng, mut found) = (ChaCha8Rng::seed_from_u64(3), 0);
    for rule in [Rule::Freestyle, Rule::Exact, Rule::Caro].into_iter().cycle().take(24) {
        let setup = Setup::new(BoardSize::square(9).unwrap(), rule, 5).unwrap();
        let mut game = Game::new(Position::new(setup).into());
        let (centre, mut played) = (setup.size().centre(), Vec::new());
        while game.position().ending().is_none() {
            let board = game.position().board().clone();
            let middle = Region { min: centre, max: centre }.grown(3).cells();
            let free: Vec<_> = middle.filter(|&cell| board.check(cell).is_ok()).collect();
            let cell = free.choose(&mut rng).copied();
            game.play(cell.map_or(Move::Draw, Move::Place)).unwrap();
            played.extend(cell.map(|cell| (board, cell)));
        }
        let winner = game.position().board().outcome().unwrap().winner();
        let expected = played.iter().enumerate().rev().find_map(|(index, (board, cell))| {
            let is_losers = winner == Some(board.to_move().opponent());
            Some((index + 1, is_losers.then(|| blocks_if_ignored(board, *cell))??))
        });
        let mistake = PlainReview::of(&game).mistake;
        found += usize::from(mistake.is_some());
        assert_eq!(mistake.map(|mistake| (mistake.number, sorted(mistake.blocks))), expected);
    }
    assert!(found >= 10);
}
