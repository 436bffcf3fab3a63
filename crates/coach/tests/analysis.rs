use bondesjakk_core::{BoardSize, Cell, Mark, Position, Rule, Setup, cell_name, parse_cells};
use bondesjakk_engine::{Limits, Stop};
use club::Opening;
use coach::Outlook;
use coach::analysis::*;

const QUICK: Limits = Limits { time: None, nodes: Some(20_000), depth: None };

fn cells(text: &str) -> Vec<Cell> {
    parse_cells(text, BoardSize::default()).unwrap()
}

fn played(setup: Setup, opening: Opening, moves: &str) -> club::Game {
    let mut game =
        club::Game::new(club::Position::new(Position::new(setup), opening.into()).unwrap());
    for played in club::read_typed(moves, game.position()).unwrap() {
        game.play(played).unwrap();
    }
    game
}

fn opened(opening: Opening, moves: &str) -> club::Game {
    let rule = if opening.needs_renju() { Rule::Renju } else { Rule::Freestyle };
    played(Setup::new(BoardSize::default(), rule, 5).unwrap(), opening, moves)
}

fn game(moves: &str) -> club::Game {
    opened(Opening::Free, moves)
}

fn lines(game: &club::Game, request: &LinesRequest) -> Vec<Line> {
    Analyst::own(1).lines(game, request, QUICK, &Stop::new(), |_| {}).unwrap().lines
}

fn map(game: &club::Game) -> SquareMap {
    map_squares(&mut Analyst::own(1), game, QUICK, &Stop::new(), |_| {}).unwrap()
}

fn advice(opening: Opening, moves: &str) -> Advice {
    let (game, request) = (opened(opening, moves), LinesRequest::best(3));
    advise(&mut Analyst::own(1), &game, &request, QUICK, &Stop::new(), |_| {}).unwrap()
}

fn checked(game: &club::Game) -> Check {
    let effort = Effort { nodes: 10_000, ..Effort::default() };
    check(&mut Analyst::own(1), game, effort, &Stop::new()).unwrap().unwrap()
}

/// By the rules, after these moves.
fn winner(game: &club::Game, moves: &[Cell]) -> Option<Mark> {
    let mut position = game.position().board().clone();
    moves.iter().for_each(|&cell| position.place(cell).unwrap());
    position.outcome()?.winner()
}

#[test]
fn an_analyst_can_move_to_another_thread() {
    let analyst = Analyst::own(1);
    assert!(std::thread::spawn(move || analyst.is_own()).join().unwrap());
}

#[test]
fn mirrored_moves_are_one_line_and_are_left_out_together() {
    let found = lines(&game("h8 h9"), &LinesRequest::best(10));
    assert_eq!(found.len(), 10);
    for line in &found {
        let (first, mirror) = (line.moves[0], Cell::new(14 - line.moves[0].x, line.moves[0].y));
        assert_eq!(line.mirrors, if mirror == first { vec![] } else { vec![mirror] });
        assert!(found.iter().all(|other| !line.mirrors.contains(&other.moves[0])));
    }
    let paired = found.iter().find(|line| !line.mirrors.is_empty()).unwrap();
    let rest = lines(&game("h8 h9"), &LinesRequest { count: 10, without: paired.mirrors.clone() });
    assert!(
        rest.iter().all(|line| line.moves[0] != paired.moves[0] && line.mirrors != paired.mirrors)
    );
}

#[test]
fn the_edges_break_a_symmetry_unless_the_board_has_none() {
    let has_mirrors =
        |game| lines(&game, &LinesRequest::best(5)).iter().any(|it| !it.mirrors.is_empty());
    let unbounded = Setup::new(BoardSize::UNBOUNDED, Rule::Freestyle, 5).unwrap();
    assert!(!has_mirrors(game("d8 d9")));
    assert!(has_mirrors(played(unbounded, Opening::Free, "5,-3 6,-2")));
}

#[test]
fn every_square_that_loses_has_a_refutation_that_the_rules_accept() {
    let game = game("h8 h9 i9 i8 j10");
    let map = map(&game);
    let holding: std::collections::BTreeSet<_> =
        map.squares.iter().filter(|square| !square.loses()).map(|square| square.cell).collect();
    assert!(map.is_complete && holding == cells("g7 k11").into_iter().collect());
    for square in map.squares.iter().filter(|square| square.loses()) {
        assert_eq!((square.line[0], winner(&game, &square.line)), (square.cell, Some(Mark::X)));
        assert_eq!(square.outlook, Outlook::Loses(square.line.len() / 2));
    }
}

#[test]
fn mirrored_squares_agree_and_each_has_its_own_line() {
    let game = game("g8 h1 h8 h15 i8 h13");
    let map = map(&game);
    assert_eq!(map.squares[0].outlook, Outlook::Wins(2));
    for square in &map.squares {
        let mirror = map.get(Cell::new(14 - square.cell.x, square.cell.y)).unwrap();
        assert_eq!((square.outlook, square.line[0]), (mirror.outlook, square.cell));
        let is_won = matches!(square.outlook, Outlook::Wins(_));
        assert!(!is_won || winner(&game, &square.line) == Some(Mark::X));
    }
}

#[test]
fn a_map_has_no_forbidden_square_and_ends_when_it_is_stopped() {
    let renju = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    let game = played(renju, Opening::Free, "f8 a1 g8 a15 h9 o1 h10 o15");
    let map = map(&game);
    assert!(map.get(cells("h8")[0]).is_none() && map.get(cells("i8")[0]).is_some());

    let (mut analyst, stop) = (Analyst::own(1), Stop::new());
    let stopped = map_squares(&mut analyst, &game, Limits::default(), &stop, |_| stop.set());
    assert!(!stopped.unwrap().squares.is_empty());
}

#[test]
fn lines_and_the_map_keep_to_the_zone() {
    let distance = |cell: Cell| (cell.x - 7).abs().max((cell.y - 7).abs());
    for (opening, moves, allowed) in
        [(Opening::LongPro, "h8 h9", 4..=7), (Opening::Rif, "h8", 1..=1), (Opening::Pro, "", 0..=0)]
    {
        let game = opened(opening, moves);
        let (lines, map) = (lines(&game, &LinesRequest::best(5)), map(&game));
        assert!(!lines.is_empty() && !map.squares.is_empty());
        let firsts = lines.iter().map(|line| line.moves[0]);
        let mut all = firsts.chain(map.squares.iter().map(|square| square.cell));
        assert!(all.all(|cell| allowed.contains(&distance(cell))), "{opening:?}");
    }
    for line in lines(&opened(Opening::Pro, "h8"), &LinesRequest::best(3)) {
        assert!(line.moves.get(1).is_none_or(|&third| distance(third) >= 3));
    }
}

#[test]
fn at_a_swap_the_sides_get_values() {
    let sides = |opening, moves| match advice(opening, moves) {
        Advice::ChooseSide(sides) => sides,
        other => panic!("{other:?}"),
    };
    let for_x = |sides: &Sides| sides.for_x.unwrap().chance();
    assert!(for_x(&sides(Opening::Swap, "h8 a1 i9")) > 0.9);
    assert!(for_x(&sides(Opening::Swap2, "a1 h8 o15")) < 0.3);
    assert!(sides(Opening::Taraguchi10, "h8").swap_follows);

    let with_one = sides(Opening::Soosorv8, "h8 h9 h10 take o h7 declare 1");
    let with_eight = sides(Opening::Soosorv8, "h8 h9 h10 take o h7 declare 8");
    assert!(for_x(&with_one) > for_x(&with_eight) && !with_eight.swap_follows);
    assert!(sides(Opening::Rif, "h8 i9 j10").fifth_moves.unwrap().after_fourth.is_some());
}

#[test]
fn fifth_moves_are_ranked_as_the_rule_counts_them() {
    // The axis of these marks runs between two rows, so it is no axis of the board.
    let moves = "h8 i8 h9 take o i9";
    let Advice::Offer(fifths) = advice(Opening::Soosorv8, moves) else { panic!() };
    let (ranked, game) = (&fifths.ranked.lines, opened(Opening::Soosorv8, moves));
    assert!(ranked.is_sorted_by(|a, b| a.outlook.chance() >= b.outlook.chance()));
    assert!((1..ranked.len()).contains(&fifths.playable()));
    let alike = |a, b| club::are_alike(game.position().board().board(), a, b);
    for (index, line) in ranked.iter().enumerate() {
        assert!(line.mirrors.len() == 1 && alike(line.moves[0], line.mirrors[0]));
        assert!(!ranked[..index].iter().any(|other| alike(other.moves[0], line.moves[0])));
    }
}

#[test]
fn the_weakest_offer_is_the_one_to_keep() {
    let moves = "h8 h9 h10 take o h7 offer g9 a1";
    let Advice::Keep(offers) = advice(Opening::Rif, moves) else { panic!() };
    assert_eq!(offers.lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), cells("a1 g9"));
    assert_eq!(checked(&opened(Opening::Rif, moves)).line[0], cells("a1")[0]);
}

#[test]
fn balance_evens_out_a_lopsided_start() {
    for (moves, marks) in [("h8 h9", 1), ("h8 h9 i9", 2)] {
        let game = opened(Opening::Swap2, moves);
        let (request, limits) = (BalanceRequest::at(game.position()), Limits::nodes(150_000));
        let found = balance(&mut Analyst::own(1), &game, request, limits, &Stop::new(), |_| {});
        let found = found.unwrap();
        assert!(found.len() == 5 && found.iter().all(|even| even.moves.len() == marks));

        let name = |&cell: &Cell| cell_name(cell, BoardSize::default());
        let added: Vec<_> = found[0].moves.iter().map(name).collect();
        let edge = |moves: &str| (checked(&self::game(moves)).outlook.chance() - 0.5).abs();
        let edges = [edge(moves), edge(&format!("{moves} {}", added.join(" ")))];
        assert!(edges[0] > 0.35 && edges[1] < 0.25, "{edges:?} {found:?}");
    }
}

#[test]
fn a_check_proves_a_win_for_either_side() {
    for (moves, outlook) in
        [("h8 a1 i8 a15 j8 o1", Outlook::Wins(2)), ("h8 a1 i8 a15 j8 o1 k8", Outlook::Loses(1))]
    {
        let (game, found) = (game(moves), checked(&game(moves)));
        assert_eq!(
            (found.outlook, winner(&game, found.proof().unwrap())),
            (outlook, Some(Mark::X))
        );
    }
    let open = checked(&game("h8 i9"));
    assert!(open.proof().is_none() && open.depth > 3 && !open.line.is_empty());
    assert_eq!(checked(&game("h8 a1 i8 a15 j8 o1 k8 o3 l8")).outlook, Outlook::Loses(0));
}

#[test]
fn nothing_is_proved_while_the_opening_rule_can_take_the_win_away() {
    let renju = Setup::new(BoardSize::default(), Rule::Renju, 5).unwrap();
    let effort = Effort { nodes: 300_000, ..Effort::default() };
    let outlook =
        |game| check(&mut Analyst::own(1), &game, effort, &Stop::new()).unwrap().unwrap().outlook;
    assert!(matches!(outlook(played(renju, Opening::Free, "h8 h9 i8 a1")), Outlook::Wins(_)));
    assert!(matches!(outlook(opened(Opening::Rif, "h8 h9 i8 take o a1")), Outlook::Chance(_)));
}

#[cfg(unix)]
mod by_another_engine {
    use bondesjakk_engine::Program;
    use coach::review::{ReviewKey, review_by};

    use super::*;

    /// It claims a win with the first free square of the top row. On an empty board it names no value.
    fn boaster() -> Analyst {
        let script = "while read -r line; do case $line in START*) echo OK;; END*) exit;; \
            yxboard*) marks=0; free=0;; *,0,*) marks=1; free=$((${line%%,*} + 1));; *,*,*) marks=1;; \
            yxnbest*) [ $marks = 0 ] || echo MESSAGE depth 7 ev +M9 pv $free,0; echo $free,0;; \
            esac; done";
        let (arguments, grace) =
            (vec!["-c".into(), script.into()], std::time::Duration::from_secs(60));
        Program::new("sh".into(), arguments, grace, grace).into()
    }

    fn best(moves: &str) -> Line {
        let found =
            boaster().lines(&game(moves), &LinesRequest::best(1), QUICK, &Stop::new(), |_| {});
        found.unwrap().lines.remove(0)
    }

    #[test]
    fn its_mates_are_claims_and_never_proofs() {
        let line = best("h8 i10");
        assert_eq!((line.outlook, line.claim), (Outlook::Chance(0.99), Some(Claim::Wins(Some(5)))));
        let map = map_squares(&mut boaster(), &game("h8"), Limits::nodes(1), &Stop::new(), |_| {});
        let map = map.unwrap();
        assert!(map.is_complete && map.squares.iter().all(|it| !it.loses() && it.claim.is_some()));
    }

    #[test]
    fn a_move_without_a_value_gets_that_of_the_reply() {
        let line = best("");
        assert_eq!((line.moves, line.claim), (cells("a15 b15"), Some(Claim::Loses(Some(5)))));
    }

    #[test]
    fn its_review_is_not_stored() {
        let game = game("h8");
        let review =
            review_by(&mut boaster(), &game, &Stop::new(), |_| {}, |_| {}).unwrap().unwrap();
        assert!(review.is_by_other_engine() && review.to_stored(ReviewKey::of(&game)).is_none());
        assert!(matches!(review.remarks[0].outlook, Outlook::Chance(chance) if chance < 0.05));
    }
}
