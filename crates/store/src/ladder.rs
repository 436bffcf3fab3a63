//! Whom somebody has beaten, and whom they may play next. The names are written to disk.

use std::collections::BTreeMap;

use coach::farm::Animal;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ladder {
    /// The best victory over each level.
    victories: BTreeMap<u8, Victory>,
    /// The level that the latest game led to.
    next: Option<u8>,
}

/// How an animal was beaten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Victory {
    /// With a hint, an undo, a head start or the like.
    WithHelp,
    Alone,
}

/// How a game against an animal went for the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    Won(Victory),
    Drawn,
    Lost,
}

impl Ladder {
    pub fn victory_over(&self, animal: Animal) -> Option<Victory> {
        self.victories.get(&animal.level()).copied()
    }

    pub fn next_opponent(&self) -> Animal {
        Animal::at_level(self.next.unwrap_or(self.strongest_beaten().saturating_add(1)))
    }

    /// A loss leads back to the same animal, or to the one below if that has not been beaten either.
    pub fn opponent_after(&self, animal: Animal, score: Score) -> Animal {
        let level = animal.level();
        match score {
            Score::Won(_) => Animal::at_level(level + 1),
            Score::Lost if self.strongest_beaten() < level - 1 => Animal::at_level(level - 1),
            Score::Lost | Score::Drawn => animal,
        }
    }

    /// 0 if nobody is beaten.
    fn strongest_beaten(&self) -> u8 {
        self.victories.keys().next_back().copied().unwrap_or(0)
    }

    pub(crate) fn count_game(&mut self, animal: Animal, score: Score) {
        self.next = Some(self.opponent_after(animal, score).level());
        if let Score::Won(victory) = score {
            self.add_victory(animal.level(), victory);
        }
    }

    pub(crate) fn add_victory(&mut self, level: u8, victory: Victory) {
        let best = self.victories.entry(level).or_insert(victory);
        *best = victory.max(*best);
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        for (level, victory) in other.victories {
            self.add_victory(level, victory);
        }
        self.next = self.next.or(other.next);
    }
}

#[test]
fn a_loss_never_leads_to_a_harder_animal() {
    for beaten in 0..=8 {
        for animal in Animal::ALL {
            let mut ladder = Ladder::default();
            (1..=beaten).for_each(|level| ladder.add_victory(level, Victory::Alone));
            let offered = ladder.opponent_after(animal, Score::Lost);
            ladder.count_game(animal, Score::Lost);
            assert!(offered <= animal, "{beaten} {animal:?}");
            assert_eq!(ladder.next_opponent(), offered);
        }
    }
}

#[test]
fn a_win_leads_one_step_up_and_a_helped_one_takes_no_gold_away() {
    let mut ladder = Ladder::default();
    assert_eq!(ladder.next_opponent(), Animal::Chick);
    ladder.count_game(Animal::Pig, Score::Won(Victory::Alone));
    ladder.count_game(Animal::Pig, Score::Won(Victory::WithHelp));
    assert_eq!(ladder.victory_over(Animal::Pig), Some(Victory::Alone));
    assert_eq!(ladder.next_opponent(), Animal::Goat);
    assert_eq!(ladder.opponent_after(Animal::Owl, Score::Won(Victory::Alone)), Animal::Owl);
}
