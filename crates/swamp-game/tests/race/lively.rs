//! The lively rules, checked against the words of the manual.

use swamp_board::{Area, Players};
use swamp_game::*;

use crate::positions::{each_position, new_race, play_to_the_end, spots};

/// Whether a plain step leads from one spot to the other, dice and pieces aside.
fn is_next_to(view: View, from: Spot, to: Spot) -> bool {
    let (board, start) = (view.board(), view.start(view.seat()).unwrap());
    match (from, to) {
        (Spot::Bank, Spot::Area(to)) => board.shore(start).contains(to),
        (Spot::Area(from), Spot::Area(to)) => board.touching(from).contains(to),
        (Spot::Area(from), Spot::Home) => board.shore(start.opposite()).contains(from),
        _ => false,
    }
}

#[test]
fn a_leap_is_free_goes_over_another_players_piece_and_comes_once_a_turn() {
    let (mut from_bank, mut to_home, mut refusals) = (0, 0, Vec::new());
    each_position(RaceRules::Lively, |view| {
        let is_rival = |&area: &Area| view.occupant(area).is_some_and(|seat| seat != view.seat());
        for from in view.pieces(view.seat()) {
            for to in spots().filter(|&to| !is_next_to(view, from, to)) {
                let mut between = Area::all().filter(is_rival).map(Spot::Area);
                let is_leap =
                    between.any(|over| is_next_to(view, from, over) && is_next_to(view, over, to));
                let is_free = to.area().is_none_or(|area| view.occupant(area).is_none());
                let step = Step { from, to };
                assert_eq!(
                    view.steps().any(|allowed| allowed == step),
                    is_leap && is_free && view.has_leap_left()
                );
                match view.after(step) {
                    Ok(next) => {
                        assert!(
                            is_leap && is_free && view.has_leap_left() && !next.has_leap_left()
                        );
                        assert_eq!(next.dice(), view.dice());
                        let over = view.hop(step).unwrap().meeting.unwrap();
                        assert_eq!(
                            (over.kind, next.occupant(over.area)),
                            (MeetingKind::Leap, Some(over.seat))
                        );
                        from_bank += usize::from(from == Spot::Bank);
                        to_home += usize::from(to == Spot::Home);
                    }
                    Err(why) => refusals.extend((!refusals.contains(&why)).then_some(why)),
                }
            }
        }
    });
    assert!(from_bank > 0 && to_home > 0);
    assert!(
        refusals.contains(&RaceRefusal::LeapUsed) && refusals.contains(&RaceRefusal::LeapOntoPiece)
    );
}

#[test]
fn two_dice_pay_for_a_colour_that_none_shows() {
    let mut pairs = 0;
    each_position(RaceRules::Lively, |view| {
        let shows = |die| view.dice().faces().contains(&die);
        for from in view.pieces(view.seat()).into_iter().filter(|_| !view.has_stepped()) {
            let is_open =
                |&to: &Area| is_next_to(view, from, Spot::Area(to)) && view.occupant(to).is_none();
            for to in Area::all().filter(is_open) {
                let is_shown = shows(Die::Wild) || shows(Die::Colour(view.board().colour(to)));
                let hop = view.hop(Step { from, to: Spot::Area(to) }).unwrap();
                assert_eq!(hop.dice, if is_shown { 1 } else { 2 });
                pairs += usize::from(!is_shown);
            }
        }
    });
    assert!(pairs > 0);
}

#[test]
fn the_last_player_gets_a_star_and_the_rolls_stay_the_same() {
    for rules in RaceRules::ALL {
        let (mut game, mut gifts) = (new_race(rules, Players::Three, 4), 0);
        let mut whole = game.clone();
        play_to_the_end(&mut whole, Level::Easy, |_| {});
        play_to_the_end(&mut game, Level::Medium, |view| {
            if !view.is_under_way() || view.has_stepped() {
                return;
            }
            let (dice, seat) = (view.dice(), view.seat());
            let mut expected =
                whole.position().rolls().seen()[view.turn()][..dice.faces().len()].to_vec();
            let is_last =
                (0..3).all(|other| other == seat || view.steps_left(other) < view.steps_left(seat));
            if rules == RaceRules::Lively
                && is_last
                && let Some(die) = expected.iter_mut().find(|die| **die != Die::Wild)
            {
                *die = Die::Wild;
                gifts += 1;
            }
            assert_eq!(dice.faces(), expected);
        });
        assert_eq!(gifts > 0, rules == RaceRules::Lively);
    }
}

#[test]
fn the_classic_rules_have_no_leap_and_no_pair() {
    each_position(RaceRules::Classic, |view| {
        assert!(
            view.steps()
                .all(|step| is_next_to(view, step.from, step.to)
                    && view.hop(step).unwrap().dice == 1)
        );
    });
}

/// Guards against: the guide led onto a colour that was not rolled.
#[test]
fn every_route_can_be_walked_with_these_dice_and_the_best_gains_the_most() {
    for rules in RaceRules::ALL {
        each_position(rules, |view| {
            let (seat, own) = (view.seat(), view.pieces(view.seat()));
            let gain = |route: &[Step]| {
                let end = route.iter().try_fold(view, |view, &step| view.after(step)).unwrap();
                view.steps_left(seat) as isize - end.steps_left(seat) as isize
            };
            let routes = own.iter().flat_map(|&from| view.routes(from).into_values());
            let is_worth_it = |route: &Vec<Step>| {
                gain(route) > 0 || (gain(route) == 0 && route[0].from == Spot::Bank)
            };
            let most = routes.filter(is_worth_it).map(|route| gain(&route)).max();
            assert_eq!(view.best_route(&own).map(|route| gain(&route)), most);
            assert!(view.all_routes().iter().all(|(&to, route)| route.last().unwrap().to == to));
        });
    }
}

#[test]
fn a_die_is_dead_only_if_no_steps_can_use_it() {
    fn fewest_dice_left(view: View) -> usize {
        view.steps()
            .map(|step| fewest_dice_left(view.after(step).unwrap()))
            .min()
            .unwrap_or(view.dice().left())
    }
    for rules in RaceRules::ALL {
        let mut dead_dice = 0;
        each_position(rules, |view| {
            let count =
                |wanted| view.die_uses().into_iter().filter(|&state| state == wanted).count();
            let (dead, left, fewest) =
                (count(DieUse::Dead), view.dice().left(), fewest_dice_left(view));
            assert_eq!(dead + count(DieUse::Usable), left);
            assert!(dead <= fewest && (fewest < left || dead == left));
            dead_dice += dead;
        });
        assert!(dead_dice > 0);
    }
}

/// Guards against: after a pair, areas were lit whose colour no die seemed to show.
#[test]
fn every_colour_that_one_die_steps_onto_is_shown() {
    for rules in RaceRules::ALL {
        let mut spares = 0;
        each_position(rules, |view| {
            let dice = view.dice();
            let usable = dice
                .faces()
                .iter()
                .zip(view.die_uses())
                .filter(|(_, state)| *state == DieUse::Usable);
            let shown: Vec<_> = usable.map(|(&die, _)| die).chain(view.spare_faces()).collect();
            for step in view.steps().filter(|&step| view.hop(step).unwrap().dice == 1) {
                let needed = step.to.area().map(|area| Die::Colour(view.board().colour(area)));
                assert!(
                    needed.is_none_or(|die| shown.contains(&die) || shown.contains(&Die::Wild))
                );
            }
            spares += view.spare_faces().len();
        });
        assert!(spares > 0);
    }
}
