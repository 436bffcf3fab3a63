//! Studying the game: the engine's help, and changes to the record that are not moves.

use bondesjakk_core::{Cell, Rule, cell_name};
use game_record::Label;
use table::{Details, Game, MoveError, Player};

use super::Session;
use crate::command::MAX_LABEL_CHARS;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;
use crate::session::hint::Hint;
use crate::session::mode::Mode;
use crate::session::news::Change;
use crate::session::open_game::Bookmark;
use crate::session::reviewer::{Reviewed, Reviewer};
use crate::session::solver::Solver;

impl Session {
    pub fn begin_study(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Mode::Play { insight, .. } = &mut self.mode {
            let bookmark = Some(Bookmark::of(self.game.table().game()));
            self.mode =
                Mode::Study { bookmark, hint: Hint::None, insight: std::mem::take(insight) };
        }
        self.note_help();
        Ok(())
    }

    /// Play goes on from the position that is shown.
    pub fn end_study(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        self.mode = Mode::default();
        self.game.pause_if_looking_back();
        Ok(())
    }

    pub fn analyse(&mut self, on: bool) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if let Some(insight) = self.mode.insight_mut() {
            insight.analyser.turn(on);
        }
        if on {
            self.note_help();
        }
        Ok(())
    }

    pub fn leave_out(&mut self, cell: Cell, is_left_out: bool) -> Result<(), Refusal> {
        let insight = self.mode.insight_mut().filter(|insight| insight.analyser.is_on());
        insight.ok_or(Refusal::Pointless)?.analyser.leave_out(cell, is_left_out);
        Ok(())
    }

    pub fn solve(&mut self, on: bool) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let table = self.game.table();
        if on && table.ending().is_some() {
            return Err(MoveError::GameOver.into());
        }
        let game = table.game().club_game().filter(|_| on).cloned();
        if let Some(insight) = self.mode.insight_mut() {
            insight.solver =
                game.map(|game| Solver::start(game, &self.workers)).unwrap_or_default();
        }
        if on {
            self.note_help();
        }
        Ok(())
    }

    pub fn review(&mut self) -> Result<(), Refusal> {
        self.circumstances().check_exists(Intent::Review)?;
        if self.reviewed_line() == self.game.table().game().club_game().map(|game| game.line()) {
            return Ok(());
        }
        self.game.forget_review();
        if let Some(insight) = self.mode.insight_mut() {
            insight.reviewer = Reviewer::start(self.game.table(), &self.workers);
        }
        self.note_help();
        Ok(())
    }

    pub(super) fn finish_review(&mut self, reviewed: Reviewed) {
        let losing = reviewed.review.losing.map(|index| reviewed.numbers[index]);
        if let Some(missed_wins) = self.game.keep_review(reviewed) {
            self.tell(missed_wins);
        }
        // Somebody who has gone on to analyse is left where they are.
        if let Some(number) = losing
            && !self.mode.insight().is_some_and(|insight| insight.analyser.is_on())
        {
            let _ = self.go_to_reviewed(number);
        }
        self.tell(Event::Reviewed);
    }

    pub fn promote(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if !self.game.table().game().is_in_variation() {
            return Err(Refusal::Pointless);
        }
        self.rearrange_tree(Game::promote);
        Ok(())
    }

    pub fn delete(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        self.permits(Intent::Undo)?;
        // The review's names for positions are void afterwards.
        self.drop_review();
        self.rearrange_tree(Game::delete);
        Ok(())
    }

    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let game = self.game.table().game().club_game().ok_or(Refusal::Pointless)?;
        if game.position().board().setup().rule() == rule {
            return Err(Refusal::Pointless);
        }
        let changed = club::under_rule(game, rule).map_err(|misfit| Refusal::Rule(rule, misfit))?;
        self.drop_review();
        self.minds.dismiss();
        self.rearrange_tree(|game| *game = Game::Five(changed));
        Ok(())
    }

    pub fn turn(&mut self, turn: club::Turn) -> Result<(), Refusal> {
        let is_exploring = matches!(self.mode, Mode::Explore(_));
        if !is_exploring {
            self.permits(Intent::Study)?;
        }
        if !self.table_mut().turn(turn) {
            return Err(Refusal::CannotTurn);
        }
        if !is_exploring {
            self.drop_review();
        }
        self.tree_revision += 1;
        self.changed(if self.shown().game().has_moves() { Change::Edited } else { Change::Kept });
        self.browsed();
        Ok(())
    }

    pub fn label(&mut self, cell: Cell, text: &str) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        let Game::Five(game) = self.game.table_mut().game_mut() else {
            return Err(Refusal::Pointless);
        };
        let size = game.position().board().setup().size();
        let (place, before) = (cell_name(cell, size), game.record().labels(game.current()));
        let text: String = text.trim().chars().take(MAX_LABEL_CHARS).collect();
        let mut labels = before.to_vec();
        labels.retain(|label| label.place != place);
        labels.extend((!text.is_empty()).then(|| Label::new(place, text)));
        if labels == before || !size.contains(cell) {
            return Err(Refusal::Pointless);
        }
        game.set_labels(labels);
        self.changed(Change::Edited);
        Ok(())
    }

    /// `names` are X's and O's.
    pub fn describe(&mut self, names: &[String; 2], mut details: Details) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        details.values_mut().for_each(|value| *value = value.trim().into());
        details.retain(|_, value| !value.is_empty());
        let names = names.each_ref().map(|name| Player::new(0, name).name);
        let table = self.game.table_mut();
        if *table.details() == details
            && table.players_by_side().iter().map(|player| &player.name).eq(&names)
        {
            return Err(Refusal::Pointless);
        }
        table.details = details.into();
        for (side, name) in bondesjakk_core::Mark::ALL.into_iter().zip(names) {
            let seat = table.seat_of(side);
            table.players_mut()[seat].name = name;
        }
        self.changed(Change::Edited);
        self.tell(Event::Seated);
        Ok(())
    }

    fn drop_review(&mut self) {
        self.game.forget_review();
        if let Some(insight) = self.mode.insight_mut() {
            insight.reviewer = Reviewer::default();
        }
    }

    fn rearrange_tree(&mut self, change: impl FnOnce(&mut Game)) {
        change(self.game.table_mut().game_mut());
        if let Mode::Study { bookmark, .. } = &mut self.mode {
            *bookmark = None;
        }
        self.tree_revision += 1;
        self.changed(Change::Edited);
        self.browsed();
    }

    pub fn comment(&mut self, text: String) -> Result<(), Refusal> {
        self.permits(Intent::Study)?;
        if self.game.table().game().comment().unwrap_or_default() == text {
            return Err(Refusal::Pointless);
        }
        self.game.table_mut().game_mut().set_comment(text);
        self.changed(Change::Edited);
        Ok(())
    }
}
