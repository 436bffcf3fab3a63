use swamp_board::{Board, Players};

use crate::course::Course;
use crate::view::Standing;
use crate::{Dice, Move, RaceRefusal, Rolls, View};

/// A game's state, with the dice to come.
#[derive(Debug, Clone)]
pub struct Race {
    course: Box<Course>,
    rolls: Rolls,
    standing: Standing,
    earlier: Vec<Standing>,
}

impl Race {
    /// A race in which the start is still to be chosen.
    pub fn new(board: Board, players: Players, rolls: Rolls) -> Self {
        Self {
            course: Course { board, players, lanes: Vec::new() }.into(),
            rolls,
            standing: Standing::BEGINNING,
            earlier: Vec::new(),
        }
    }

    /// All that the players can see.
    pub fn view(&self) -> View<'_> {
        View { course: &self.course, standing: self.standing }
    }

    /// The dice, for saving the game.
    pub fn rolls(&self) -> &Rolls {
        &self.rolls
    }

    fn roll(&mut self, turn: usize) {
        // Fewer dice in the first round even out moving first.
        let dice = 3 - (self.course.players.count() - 1).saturating_sub(turn);
        (self.standing.turn, self.standing.dice) =
            (turn as u32, Dice::new(self.rolls.reveal(turn), dice));
    }
}

impl game_record::Position for Race {
    type Move = Move;
    type Refusal = RaceRefusal;

    fn play(&mut self, played: Move) -> Result<(), RaceRefusal> {
        let (before, started) = (self.standing, !self.course.lanes.is_empty());
        match played {
            _ if self.view().winner().is_some() => return Err(RaceRefusal::GameOver),
            Move::Start(_) if started => return Err(RaceRefusal::StartChosen),
            Move::Start(start) => {
                self.course.lay_out(start);
                // With three players the choice is worth so much that it is the whole first turn.
                self.roll(usize::from(self.course.players == Players::Three));
            }
            _ if !started => return Err(RaceRefusal::NoStart),
            Move::Step(step) => self.standing = self.view().after(step)?.standing,
            Move::EndTurn => self.roll(before.turn as usize + 1),
        }
        self.earlier.push(before);
        Ok(())
    }

    fn take_back(&mut self, played: Move) {
        self.standing = self.earlier.pop().unwrap_or(Standing::BEGINNING);
        if let Move::Start(_) = played {
            self.course.lanes.clear();
        }
    }
}
