//! How much happens in the races of a match.

use swamp_game::{Game, Recap};

#[derive(Default)]
pub struct Tally {
    pub turns_with_meeting: Share,
    /// Those that the winner has left count too.
    pub unused_dice: Share,
    pub half_time_leader_wins: Share,
}

#[derive(Default, Clone, Copy)]
pub struct Share {
    part: usize,
    whole: usize,
}

impl Tally {
    pub fn add(&mut self, game: &Game) {
        let (recap, view) = (Recap::of(game), game.position().view());
        for turn in recap.turns() {
            self.turns_with_meeting.add(turn.has_meeting().into(), 1);
            self.unused_dice.add(turn.unused_dice(), turn.dice);
        }
        if let Some((leader, winner)) = recap.half_time_leader(view.players()).zip(view.winner()) {
            self.half_time_leader_wins.add((leader == winner).into(), 1);
        }
    }
}

impl Share {
    fn add(&mut self, part: usize, whole: usize) {
        self.part += part;
        self.whole += whole;
    }

    /// From 0 to 1, and 0 if nothing was counted.
    pub fn fraction(self) -> f64 {
        self.part as f64 / self.whole.max(1) as f64
    }
}
