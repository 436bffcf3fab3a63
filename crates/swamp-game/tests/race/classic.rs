use game_record::{PlayError, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use swamp_board::{Board, Colour, Players, Start};
use swamp_game::*;

use crate::positions::spots;

fn started(players: Players, rolls: Rolls) -> Game {
    let mut game = Game::new(Race::new(Board::numbered(1), players, rolls));
    game.play(Move::Start(Start::all().next().unwrap())).unwrap();
    game
}

#[test]
fn the_first_round_has_fewer_dice_for_earlier_seats() {
    for (players, expected) in [(Players::Two, [2, 3, 3, 3]), (Players::Three, [2, 3, 3, 3])] {
        let mut game = started(players, Rolls::new(1));
        assert_eq!(game.position().view().seat(), players.count() - 2);
        let counts = [(); 4].map(|()| {
            let count = game.position().view().dice().left();
            game.play(Move::EndTurn).unwrap();
            count
        });
        assert_eq!(counts, expected);
    }
}

#[test]
fn undoing_or_resuming_does_not_reroll() {
    let mut game = started(Players::Two, Rolls::new(5));
    (0..6).for_each(|_| game.play(Move::EndTurn).unwrap());
    let (dice, rolls) = (game.position().view().dice(), game.position().rolls().clone());
    game.go_to(0);
    game.play(Move::Start(Start::all().last().unwrap())).unwrap();
    let mut resumed = started(Players::Two, Rolls::resumed(5, rolls.seen()[..3].to_vec()));
    for game in [&mut game, &mut resumed] {
        (0..6).for_each(|_| game.play(Move::EndTurn).unwrap());
        assert_eq!(game.position().view().dice(), dice);
    }
}

/// Checks every conceivable step in a few games against the rules as the manual words them.
#[test]
fn steps_follow_the_rules_and_each_refusal_occurs() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut refusals, mut swaps) = (Vec::new(), 0);
    for (seed, players) in (0..).zip([Players::Two, Players::Three].repeat(2)) {
        let mut game = started(players, Rolls::new(seed));
        while let Some(&played) = Level::Easy.plan(game.position().view(), &mut rng).first() {
            let view = game.position().view();
            let (board, seat) = (view.board(), view.seat());
            let start = view.start(seat).unwrap();
            for step in view
                .pieces(seat)
                .into_iter()
                .chain(spots().choose(&mut rng))
                .flat_map(|from| spots().map(move |to| Step { from, to }))
            {
                let shows = |die| view.dice().faces().contains(&die);
                match (view.after(step), step.from, step.to) {
                    (Err(why), ..) => {
                        assert!(view.steps().all(|allowed| allowed != step));
                        refusals.extend((!refusals.contains(&why)).then_some(why));
                    }
                    (Ok(_), Spot::Area(from), Spot::Home) => {
                        assert!(board.shore(start.opposite()).contains(from))
                    }
                    (Ok(next), from, Spot::Area(to)) => {
                        assert!(shows(Die::Wild) || shows(Die::Colour(board.colour(to))));
                        assert!(
                            from.area()
                                .map_or(board.shore(start), |from| board.touching(from))
                                .contains(to)
                        );
                        assert_eq!(
                            (next.occupant(to), next.dice().left()),
                            (Some(seat), view.dice().left() - 1)
                        );
                        assert_eq!(
                            from.area().and_then(|from| next.occupant(from)),
                            view.occupant(to)
                        );
                        swaps += usize::from(view.occupant(to).is_some());
                    }
                    (Ok(_), ..) => panic!("{step:?} is allowed"),
                }
            }
            assert_eq!(parse_move(&move_name(played, board).to_uppercase(), board), Some(played));
            game.play(played).unwrap();
        }
        assert_eq!(game.play(Move::EndTurn), Err(PlayError::Refused(RaceRefusal::GameOver)));
    }
    use RaceRefusal::*;
    for why in [
        NoPiece,
        DiceUsed,
        NoDie(Colour::Red),
        NotTouching,
        NotOnStart,
        NotAtGoal,
        BackToBank,
        OwnPiece,
    ] {
        assert!(refusals.contains(&why), "{why:?}");
    }
    assert!(swaps > 0);
}

#[test]
fn a_piece_on_the_bank_cannot_change_places() {
    let mut game = started(Players::Two, Rolls::resumed(0, vec![[Die::Wild; 3]; 20]));
    let view = game.position().view();
    let (board, start) = (view.board().clone(), view.start(0).unwrap());
    let way = board.way_to(board.shore(start).iter().next().unwrap(), start.opposite()).unwrap();
    let mut from = Spot::Bank;
    for to in way.path().iter().copied().map(Spot::Area) {
        for played in [Move::Step(Step { from, to }), Move::EndTurn, Move::EndTurn] {
            game.play(played).unwrap();
        }
        from = to;
    }
    game.play(Move::EndTurn).unwrap();
    assert_eq!(
        game.position().view().after(Step { from: Spot::Bank, to: from }).err(),
        Some(RaceRefusal::SwapFromBank)
    );
}

#[test]
fn a_start_comes_first_and_only_once() {
    let mut race = Race::new(Board::numbered(1), Players::Two, Rolls::new(1));
    let start = Move::Start(Start::all().next().unwrap());
    assert_eq!(
        [Move::EndTurn, start, start].map(|played| race.play(played)),
        [Err(RaceRefusal::NoStart), Ok(()), Err(RaceRefusal::StartChosen)]
    );
}

#[test]
fn three_wild_dice_reach_everything_within_three_steps() {
    let mut game = started(Players::Two, Rolls::resumed(0, vec![[Die::Wild; 3]; 2]));
    game.play(Move::EndTurn).unwrap();
    let view = game.position().view();
    let routes = view.routes(Spot::Bank);
    let rings: Vec<_> =
        view.board().rings(view.board().shore(view.start(1).unwrap())).take(3).collect();
    assert_eq!(routes.len(), rings.iter().map(|ring| ring.len()).sum::<usize>());
    for (to, steps) in routes {
        assert!(rings[steps.len() - 1].contains(to.area().unwrap()));
        assert!(
            steps
                .iter()
                .try_fold(view, |view, &step| view.after(step))
                .unwrap()
                .pieces(1)
                .contains(&to)
        );
    }
}

#[test]
fn the_hard_level_plays_the_same_whatever_is_to_come() {
    let plan = |seed| {
        let game = started(Players::Three, Rolls::resumed(seed, vec![[Die::Wild; 3]; 2]));
        Level::Hard.plan(game.position().view(), &mut ChaCha8Rng::seed_from_u64(1))
    };
    assert_eq!(plan(1).len(), 3);
    assert!((2..10).all(|seed| plan(seed) == plan(1)));
}
