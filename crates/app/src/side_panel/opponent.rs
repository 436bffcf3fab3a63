//! The face and the words of the animal that a person plays against.

use std::time::Duration;

use coach::farm::{Mood, Reaction, Saying};
use controller::Event;
use egui::Context;
use table::{Control, Table};

/// An animal keeps quiet for this many moves after it has spoken, unless something rare happens.
const QUIET_MOVES: usize = 6;
/// The animal's own move does not cut its words or its worry shorter than this, in seconds.
const READING_TIME: f64 = 3.0;

#[derive(Debug, Clone, Copy)]
pub struct Expression {
    pub reaction: Reaction,
    /// The number of moves on the board when it came.
    pub moves: usize,
}

#[derive(Default)]
pub struct Opponent {
    shown: Option<Expression>,
    shown_since: Option<f64>,
    /// What follows when the shown one has been read.
    waiting: Option<Expression>,
    spoke_at: Option<usize>,
}

/// The animal's seat in a game of five-in-a-row between it and a person.
pub fn animal_seat(table: &Table) -> Option<usize> {
    table.game().club_game()?;
    match [0, 1].map(|seat| &table.players()[seat].control) {
        [Control::Person, Control::Computer(_)] => Some(1),
        [Control::Computer(_), Control::Person] => Some(0),
        _ => None,
    }
}

impl Opponent {
    pub fn hear(&mut self, event: &Event, table: &Table) {
        if !event.changes_position() {
            return;
        }
        let (Some(seat), Some(game)) = (animal_seat(table), table.game().club_game()) else {
            return *self = Self::default();
        };
        let moves = table.game().board_moves();
        if event.played().is_none() {
            *self = Self::default();
            // Of a position that was not just played, only the start and the end are news.
            if moves > 0 && table.ending().is_none() {
                return;
            }
        }
        let mut reaction = Reaction::to_position(game, game.position().side_of(seat));
        let is_rested = self.spoke_at.is_none_or(|spoke| moves >= spoke + QUIET_MOVES);
        reaction.saying = reaction.saying.filter(|saying| saying.is_rare() || is_rested);
        if reaction.saying.is_some_and(|saying| saying != Saying::Greeting) {
            self.spoke_at = Some(moves);
        }
        let expression = Some(Expression { reaction, moves });
        let is_own_move = table.is_persons_turn() && event.played().is_some();
        let is_worth_seeing = |shown: Expression| {
            shown.reaction.saying.is_some() || shown.reaction.mood == Mood::Worried
        };
        if is_own_move && self.shown.is_some_and(is_worth_seeing) {
            self.waiting = expression;
        } else {
            (self.shown, self.shown_since, self.waiting) = (expression, None, None);
        }
    }

    /// What to show in this frame.
    pub fn expression(&mut self, ctx: &Context) -> Option<Expression> {
        let now = ctx.input(|input| input.time);
        let left = *self.shown_since.get_or_insert(now) + READING_TIME - now;
        if self.waiting.is_some() && left > 0.0 {
            ctx.request_repaint_after(Duration::from_secs_f64(left));
        } else if self.waiting.is_some() {
            (self.shown, self.shown_since) = (self.waiting.take(), Some(now));
        }
        self.shown
    }
}
