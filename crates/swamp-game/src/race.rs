use swamp_board::{Board, Players};

use crate::course::Course;
use crate::standing::Standing;
use crate::{Dice, Move, RaceRefusal, RaceRules, Rolls, View};

/// A game's state, with the dice to come.
#[derive(Debug, Clone)]
pub struct Race {
    course: Box<Course>,
    rolls: Rolls,
    standing: Standing,
    earlier: Vec<Standing>,
}

impl Race {
    /// A race by the classic rules, in which the start is still to be chosen.
    pub fn new(board: Board, players: Players, rolls: Rolls) -> Self {
        Self::with_rules(board, players, rolls, RaceRules::Classic)
    }

    /// The same by either set of rules.
    pub fn with_rules(board: Board, players: Players, rolls: Rolls, rules: RaceRules) -> Self {
        Self {
            course: Course { board, players, rules, lanes: Vec::new() }.into(),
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

    /// Begins the first turn from `earliest` on that has a player and dice.
    fn begin_turn(&mut self, earliest: usize) {
        let seats = self.course.players.count();
        let mut turn = earliest;
        while self.standing.is_home(turn % seats) || self.course.dice_in_turn(turn) == 0 {
            turn += 1;
        }
        let dice = Dice::new(self.rolls.reveal(turn), self.course.dice_in_turn(turn));
        self.standing = Standing { turn: turn as u32, dice, has_leapt: false, ..self.standing };
        let view = self.view();
        if view.rules() == RaceRules::Lively && view.last_seat() == Some(view.seat()) {
            self.standing.dice = dice.with_gift();
        }
    }
}

impl game_record::Position for Race {
    type Move = Move;
    type Refusal = RaceRefusal;

    fn play(&mut self, played: Move) -> Result<(), RaceRefusal> {
        let (before, started) = (self.standing, !self.course.lanes.is_empty());
        match played {
            Move::PlayOn if self.view().can_play_on() => {
                self.standing.places += 1;
                self.begin_turn(before.turn as usize + 1);
            }
            Move::PlayOn => return Err(RaceRefusal::NoPlaceToPlayFor),
            _ if before.is_over() => return Err(RaceRefusal::GameOver),
            Move::Start(_) if started => return Err(RaceRefusal::StartChosen),
            Move::Start(start) => {
                self.course.lay_out(start);
                self.begin_turn(0);
            }
            _ if !started => return Err(RaceRefusal::NoStart),
            Move::Step(step) => self.standing = self.view().after(step)?.standing,
            Move::EndTurn => self.begin_turn(before.turn as usize + 1),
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
