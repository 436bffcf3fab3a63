//! Checking moves, and making changes.

use std::sync::Arc;
use std::time::Duration;

use bondesjakk_core::{cell_name, parse_cells};

use crate::act::Act;
use crate::change::{Change, ChangeError, RebuiltTree};
use crate::game::Game;
use crate::main_line::MainLine;
use crate::move_error::MoveError;
use crate::played::Played;
use crate::player::{MAX_NAME_CHARS, Player};
use crate::referee::{AllowedSeats, Rehearsal};
use crate::swamp;
use crate::table::Table;

/// The detail in which other programs list the fifth moves that were offered.
const OFFERS: &str = "offers";

/// Where a new move goes if the position already has a continuation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Branching {
    /// It becomes the main line, unless that is a finished game.
    Replaces,
    /// It becomes a variation.
    Aside,
}

impl Table {
    /// What would come of `act`, if all of it is legal and made by seats that have the right.
    pub fn rehearse(
        &self,
        act: &Act,
        allowed: &AllowedSeats,
        branching: Branching,
    ) -> Result<Played, MoveError> {
        let Rehearsal { is_new, ends_game, handed_on, summary } =
            self.game.rehearse(act, allowed)?;
        let promotes = is_new
            && branching == Branching::Replaces
            && !self.is_finished()
            && self.game.current() != self.main_line.end;
        Ok(Played { act: act.clone(), promotes, ends_game, is_new, handed_on, summary })
    }

    /// A change that is refused changes nothing, if its moves were rehearsed on this table.
    pub fn apply(&mut self, change: &Change) -> Result<(), ChangeError> {
        match change {
            Change::Played(played) => {
                self.play(&played.act, played.promotes).map_err(ChangeError::Move)?
            }
            Change::WentToStep(step) => self.game.go_to_step(*step),
            Change::WentToNode(id) => self.game.go_to_node(*id),
            Change::Bookmarked(is_set) => self.bookmark = is_set.then(|| self.game.current()),
            Change::Commented(text) => self.game.set_comment(text.clone()),
            Change::Labelled(labels) => self.club_game_mut()?.set_labels(labels.clone()),
            Change::Signed(sign) => {
                let game = self.club_game_mut()?;
                game.set_sign(game.current(), *sign);
            }
            Change::Promoted => self.game.promote(),
            Change::Deleted { steps } => self.delete(*steps)?,
            Change::Restored(branch) => {
                let mut grafted = self.club_game_mut()?.clone();
                grafted.graft(branch).map_err(|_| ChangeError::Move(MoveError::RecordFull))?;
                self.game = Game::Five(grafted);
            }
            Change::Turned(turn) => self.turn(*turn)?,
            Change::RuleSet(rule) => {
                let changed = club::under_rule(self.club_game_mut()?, *rule)
                    .map_err(|misfit| ChangeError::Rule(*rule, misfit))?;
                self.renumber(|game| *game = Game::Five(changed));
            }
            Change::Rebuilt(tree) => {
                self.game = Game::clone(&tree.game);
                (self.details, self.bookmark) = (tree.details.clone(), tree.bookmark);
            }
            Change::Described(details) => self.details = Arc::new(details.clone()),
            Change::Named { seat, name } => {
                self.players.get_mut(*seat).ok_or(ChangeError::DoesNotFit)?.name = shortened(name)
            }
            Change::Seated(players) => self.seat(players)?,
            Change::Clocks(times) => self.set_times(times)?,
            Change::Rolled(rolls) => {
                let Game::Swamp { game, .. } = &mut self.game else {
                    return Err(ChangeError::DoesNotFit);
                };
                *game = swamp::with_rolls(game, rolls).ok_or(ChangeError::DoesNotFit)?;
            }
        }
        if change.changes_tree() && !matches!(change, Change::Played(_)) {
            self.main_line = MainLine::of(&self.game);
        }
        Ok(())
    }

    /// The change that gives this table's tree to the table that it is a copy of.
    pub fn as_rebuilt(&self) -> Change {
        let (game, details) = (self.game.clone().into(), self.details.clone());
        Change::Rebuilt(RebuiltTree { game, details, bookmark: self.bookmark })
    }

    /// Plays moves that are known to be legal, without the cost of a rehearsal.
    pub fn play(&mut self, act: &Act, promotes: bool) -> Result<(), MoveError> {
        let was_at_end = self.game.current() == self.main_line.end;
        let played = self.game.play(act);
        if promotes {
            self.game.promote();
        }
        if was_at_end {
            self.main_line = MainLine::ending_here(&self.game);
        } else if promotes || self.game.has_continuation(self.main_line.end) {
            self.main_line = MainLine::of(&self.game);
        }
        played
    }

    /// A copy with these moves played. None if they are not legal.
    pub fn after_words(&self, words: &[String]) -> Option<Self> {
        let act = self.game.act_of(words)?;
        let played = self.rehearse(&act, &AllowedSeats::All, Branching::Replaces).ok()?;
        let mut table = self.clone();
        table.apply(&Change::Played(played)).ok()?;
        Some(table)
    }

    fn club_game_mut(&mut self) -> Result<&mut club::Game, ChangeError> {
        match &mut self.game {
            Game::Five(game) => Ok(game),
            Game::Swamp { .. } => Err(ChangeError::DoesNotFit),
        }
    }

    fn delete(&mut self, steps: usize) -> Result<(), ChangeError> {
        if !(1..=self.game.step()).contains(&steps) {
            return Err(ChangeError::DoesNotFit);
        }
        self.renumber(|game| {
            game.go_to_step(game.step() - steps + 1);
            game.delete();
        });
        Ok(())
    }

    /// For a change after which the bookmark may have another name, or be gone.
    fn renumber(&mut self, change: impl FnOnce(&mut Game)) {
        let to_bookmark = self.bookmark.map(|id| self.game.moves_to(id));
        change(&mut self.game);
        self.bookmark = to_bookmark.map(|moves| self.game.find(&moves));
    }

    /// The offers among the details turn too.
    fn turn(&mut self, turn: club::Turn) -> Result<(), ChangeError> {
        let turned = club::turned(self.club_game_mut()?, turn).ok_or(ChangeError::CannotTurn)?;
        let size = turned.position().board().setup().size();
        self.game = Game::Five(turned);
        if let Some(offers) = Arc::make_mut(&mut self.details).get_mut(OFFERS)
            && let Ok(cells) = parse_cells(offers, size)
        {
            let names: Vec<_> =
                cells.into_iter().map(|cell| cell_name(turn.apply(cell, size), size)).collect();
            *offers = names.join(" ");
        }
        Ok(())
    }

    fn seat(&mut self, players: &[Player]) -> Result<(), ChangeError> {
        let all_can_play = players.iter().all(|player| player.can_play(self.kind()));
        if players.len() != self.players.len() || !all_can_play {
            return Err(ChangeError::DoesNotFit);
        }
        if self.moves_handicap(players) {
            *self = self.with_handicap_across().ok_or(ChangeError::ExtraMarksInPlay)?;
        }
        // A player takes their time along to another seat, so the history is by seats that are gone.
        if players.iter().zip(&self.players).any(|(new, old)| new.number != old.number) {
            self.clock_history.by_step.clear();
        }
        self.players = players
            .iter()
            .map(|player| Player { name: shortened(&player.name), ..player.clone() })
            .collect();
        Ok(())
    }

    fn set_times(&mut self, times: &[Duration]) -> Result<(), ChangeError> {
        if times.len() != self.players.len() {
            return Err(ChangeError::DoesNotFit);
        }
        let step = self.game.step();
        if step != self.clock_history.step {
            let earlier = self.times();
            self.clock_history.by_step.insert(self.clock_history.step, earlier);
            self.clock_history.step = step;
        }
        for (player, &left) in self.players.iter_mut().zip(times) {
            player.time_left = left;
        }
        Ok(())
    }
}

/// A save file with a longer name would not open.
fn shortened(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}
