//! Four players, and playing on.

use game_record::PlayError;
use swamp_board::{Place, Players, Start};
use swamp_game::*;

use crate::positions::{new_race, play_to_the_end};

#[test]
fn four_stand_three_places_apart_and_a_shorter_way_has_fewer_dice() {
    for start in Start::all() {
        let mut game = new_race(RaceRules::Lively, Players::Four, 7);
        game.play(Move::Start(start)).unwrap();
        let view = game.position().view();
        let rim_index = |seat| {
            Place::RIM
                .iter()
                .position(|&place| place == view.start(seat).unwrap().places()[1])
                .unwrap()
        };
        assert!((1..4).all(|seat| rim_index(seat) == (rim_index(0) + 3 * seat) % 12));
        let saved =
            view.steps_home(3, Spot::Bank) as isize - view.steps_home(2, Spot::Bank) as isize;
        let mut dice = [0; 4];
        for _ in 0..60 {
            dice[game.position().view().seat()] += game.position().view().dice().left() as isize;
            assert!(game.position().view().dice().left() >= 2);
            game.play(Move::EndTurn).unwrap();
        }
        assert_eq!(dice[3] - dice[2], 2 * saved);
    }
}

#[test]
fn the_others_play_on_until_one_is_left() {
    let no_place = Err(PlayError::Refused(RaceRefusal::NoPlaceToPlayFor));
    for (rules, players) in
        RaceRules::ALL.into_iter().flat_map(|rules| Players::ALL.map(|players| (rules, players)))
    {
        let (mut game, mut order) = (new_race(rules, players, 2), Vec::new());
        assert_eq!(game.play(Move::PlayOn), no_place);
        for place in 1..players.count() {
            if place > 1 {
                game.play(Move::PlayOn).unwrap();
            }
            let level = Level::ALL[place % 3];
            play_to_the_end(&mut game, level, |view| assert!(!order.contains(&view.seat())));
            order.push(game.position().view().seat());
            assert_eq!(Vec::from_iter(game.position().view().finishers()), order);
            assert_eq!(game.position().view().winner(), Some(order[0]));
        }
        assert_eq!(game.play(Move::PlayOn), no_place);
        game.go_to(1);
        assert_eq!(game.position().view().winner(), None);
    }
}
