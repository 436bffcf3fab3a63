use swamp_board::Players;
use swamp_game::*;

use crate::positions::{new_race, play_to_the_end};

#[test]
fn a_recap_agrees_with_the_positions_that_were_played() {
    for (rules, seed) in RaceRules::ALL.repeat(4).into_iter().zip(0..) {
        let mut game = new_race(rules, Players::Four, seed);
        let mut seen = Vec::new();
        let mut note = |view: View| {
            seen.push((
                view.turn(),
                view.all_pieces(),
                [0, 1, 2, 3].map(|seat| view.steps_left(seat)),
            ))
        };
        play_to_the_end(&mut game, Level::Medium, &mut note);
        note(game.position().view());
        let (recap, seen) = (Recap::of(&game), &seen[1..]);

        for (seat, piece) in (0..4).flat_map(|seat| (0..PIECES).map(move |piece| (seat, piece))) {
            let mut way: Vec<_> = seen.iter().map(|(_, pieces, _)| pieces[seat][piece]).collect();
            way.dedup();
            assert_eq!(recap.ways(seat)[piece], way);
        }
        let gains = seen.chunk_by(|one, next| one.0 == next.0).map(|turn| {
            let seat = turn[0].0 % 4;
            turn[0].2[seat] as isize - turn[turn.len() - 1].2[seat] as isize
        });
        assert_eq!(recap.best_turn().map(|turn| turn.gain), gains.max());
        let half = game.position().view().round() / 2;
        let (.., left) = seen.iter().find(|(turn, ..)| *turn == 4 * half).unwrap();
        let leader =
            (0..4).find(|&seat| (0..4).all(|other| other == seat || left[seat] < left[other]));
        assert_eq!(recap.half_time_leader(Players::Four), leader);
    }
}
