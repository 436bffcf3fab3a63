//! The modes that lie on top of the game, and leave it as it was.

use bondesjakk_core::{Cell, Mark, Position, Rule, Setup};
use coach::learn::Task;
use coach::opening::MainLine;
use store::{DrilledLine, Entry, Facts, Layer, Update};
use store_worker::GameWrite;
use table::{Act, Change, Game, MoveError, Table};

use super::drill::{Drill, DrillStage};
use super::editor::Editor;
use super::guessing::Guessing;
use super::hint::Hint;
use super::mode::{Mode, ModeKind};
use super::practice::Practice;
use super::reworking::MOVES_IN_A_FRAME;
use super::state::Session;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;

impl Session {
    pub fn begin_task(&mut self, task: Task) -> Result<(), Refusal> {
        self.begin_practice(Practice::new(task))
    }

    pub(super) fn begin_practice(&mut self, practice: Practice) -> Result<(), Refusal> {
        self.check_alone()?;
        self.put_study_away();
        self.set_mode(Mode::Practice { practice: practice.into(), hint: Hint::None });
        self.tell(Event::Started);
        Ok(())
    }

    /// Nothing may cover a game that others are waiting in.
    fn check_alone(&self) -> Result<(), Refusal> {
        if self.remote().is_some() { Err(Refusal::NotOnNetwork) } else { Ok(()) }
    }

    pub fn begin_editing(&mut self) -> Result<(), Refusal> {
        self.permits(Intent::Edit)?;
        let editor = Editor::new(self.shown()).ok_or(Refusal::WrongGame(Intent::Edit))?;
        // It comes among the user's games with the first edit.
        self.resume_editing(Entry::new(
            editor.table().clone(),
            Facts { is_set_up: true, ..Facts::default() },
        ))
    }

    /// Opens the editor on a position of the store's.
    pub fn resume_editing(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.check_alone()?;
        let editor = Editor::new(&entry.table).ok_or(Refusal::WrongGame(Intent::Edit))?;
        let update = Update { facts: entry.facts.clone(), ..Update::default() };
        self.put_study_away();
        self.lay_on_top(Mode::Edit(editor.into()));
        self.output.for_store.push(GameWrite::Open(Layer::SetUp, entry.into()));
        self.output.for_store.push(GameWrite::Arrange(None, update));
        Ok(())
    }

    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Editor) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Mode::Edit(editor) = &mut self.mode else { return Err(Refusal::Pointless) };
        let before = editor.table().game().club_game().map(|game| game.position().board().clone());
        change(editor)?;
        let game = editor.table().game();
        if game.club_game().map(|game| game.position().board()) != before.as_ref() {
            let has_marks = game.has_moves();
            self.store_edited_position(has_marks);
        }
        self.show_other_position();
        Ok(())
    }

    /// The position in the editor becomes the open game, and is no longer listed by itself.
    pub fn begin_edited(&mut self, entry: Entry) {
        let editor = std::mem::take(&mut self.mode);
        self.begin(entry);
        self.queue_update();
        self.mode = editor;
        self.store_edited_position(false);
        self.set_mode(Mode::default());
    }

    fn store_edited_position(&mut self, is_listed: bool) {
        if let Some(editor) = self.mode.editor() {
            let facts =
                Facts { is_set_up: true, is_listed, is_unsaved: is_listed, ..Facts::default() };
            self.output.for_store.push(GameWrite::Arrange(
                Some(editor.table().clone().into()),
                Update { facts, ..Update::default() },
            ));
        }
    }

    /// The new game that the editor has set up.
    pub fn edited_game(&self) -> Result<Table, Refusal> {
        let table = self.mode.editor().ok_or(Refusal::Pointless)?.table();
        if table.ending().is_some() { Err(MoveError::GameOver.into()) } else { Ok(table.clone()) }
    }

    /// From a game that is not five-in-a-row, it begins on an empty renju board.
    pub fn begin_exploring(&mut self) -> Result<(), Refusal> {
        self.check_alone()?;
        let table = match self.mode.kind() {
            ModeKind::Explore => return Err(Refusal::Pointless),
            ModeKind::Edit => return Err(Refusal::WrongMode(Intent::Study)),
            ModeKind::Practice | ModeKind::Guess | ModeKind::Drill => self.game.table(),
            ModeKind::Play | ModeKind::Study => self.shown(),
        };
        let table = match table.game().club_game() {
            // The explorer can turn its board, which must not take long.
            Some(game) if game.record().len() > MOVES_IN_A_FRAME.max(game.line_len()) => {
                Table::new(Game::Five(game.line_to(game.current())), [])
            }
            Some(_) => Table::new(table.game().clone(), []),
            None => {
                let renju = Setup::new(Default::default(), Rule::Renju, 5).unwrap_or_default();
                Table::new(Game::five(renju), [])
            }
        };
        self.give_game_away_to(Mode::Explore(table.into()));
        Ok(())
    }

    pub fn explore_opening(&mut self, opening: club::NamedOpening) -> Result<(), Refusal> {
        let line = MainLine::all().iter().find(|line| line.opening == opening);
        let game = line.and_then(MainLine::game).filter(|_| self.mode.kind() == ModeKind::Explore);
        self.give_game_away_to(Mode::Explore(
            Table::new(Game::from_marks(&game.ok_or(Refusal::Pointless)?), []).into(),
        ));
        Ok(())
    }

    pub fn explored_position(&self) -> Option<&Position> {
        let Mode::Explore(table) = &self.mode else { return None };
        Some(table.game().club_game()?.position().board())
    }

    /// Studies the explored moves as a line in the game. If they do not fit it, nothing changes,
    /// and they are given as a game of their own.
    pub fn study_explored(&mut self) -> Result<Option<Table>, Refusal> {
        let Mode::Explore(table) = &self.mode else { return Err(Refusal::Pointless) };
        let explored = table.game().club_game().ok_or(Refusal::Pointless)?;
        let beginning = |game: &club::Game| (game.start().board().clone(), game.position().rules());
        if self.game.table().game().club_game().map(beginning) != Some(beginning(explored)) {
            return Ok(Some(Table::clone(table)));
        }
        let moves: Vec<_> = explored.history().collect();
        self.back_to_game()?;
        self.begin_study()?;
        self.go_to_step(0)?;
        if !moves.is_empty() {
            self.play(&Act::Five(moves), &table::AllowedSeats::All)?;
        }
        Ok(None)
    }

    pub fn begin_guessing(&mut self, side: Mark) -> Result<(), Refusal> {
        if self.mode.kind() != ModeKind::Guess {
            self.permits(Intent::Guess)?;
        }
        let guessing = Guessing::new(self.game.table(), side).ok_or(Refusal::Pointless)?;
        self.give_game_away_to(Mode::Guess(guessing.into()));
        Ok(())
    }

    pub fn guess(&mut self, cell: Cell) -> Result<(), Refusal> {
        match &mut self.mode {
            Mode::Guess(guessing) => guessing.guess(cell)?,
            Mode::Drill(drill) => self.output.learnt.extend(drill.answer(cell)?),
            _ => return Err(Refusal::Pointless),
        }
        self.show_other_position();
        Ok(())
    }

    /// `due` are the lines that were missed on earlier days, in any tree.
    pub fn begin_drill(
        &mut self,
        side: Mark,
        due: Vec<DrilledLine>,
        day: i32,
    ) -> Result<(), Refusal> {
        if self.mode.kind() != ModeKind::Drill {
            self.permits(Intent::Study)?;
        }
        let tree = self.game.table().game().club_game().ok_or(Refusal::Pointless)?;
        let drill = Drill::new(tree, side, &due, day).ok_or(Refusal::NothingToDrill)?;
        self.give_game_away_to(Mode::Drill(drill.into()));
        Ok(())
    }

    pub fn next_drill_line(&mut self) -> Result<(), Refusal> {
        match &mut self.mode {
            Mode::Drill(drill) if drill.stage() == DrillStage::EndOfLine => drill.next_line(),
            _ => return Err(Refusal::Pointless),
        }
        self.show_other_position();
        Ok(())
    }

    pub fn back_to_game(&mut self) -> Result<(), Refusal> {
        if self.mode.kind() == ModeKind::Play {
            return Err(Refusal::Pointless);
        }
        self.put_study_away();
        self.lay_on_top(Mode::default());
        Ok(())
    }

    /// For a mode that may show how the game goes on. The game stays at the position that was shown.
    fn give_game_away_to(&mut self, mode: Mode) {
        if self.mode.kind() == ModeKind::Study {
            self.clear_bookmark();
            self.play_on_from_here();
        }
        if self.game().game().club_game().is_some() && self.game().game().has_moves() {
            self.game.give_up_rating();
        }
        self.lay_on_top(mode);
    }

    fn lay_on_top(&mut self, mode: Mode) {
        let (board_before, was_practising) =
            (self.shown().game().setup(), self.mode.kind() == ModeKind::Practice);
        self.set_mode(mode);
        let is_other_board = was_practising || board_before != self.shown().game().setup();
        self.tell(if is_other_board { Event::Started } else { Event::PositionShown });
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode).kind() == ModeKind::Edit {
            self.output.for_store.push(GameWrite::CloseEditor);
        }
        self.stop_clock();
        self.revision += 1;
        self.tree_revision += 1;
    }

    /// For what is shown when no change to a table explains it.
    pub(super) fn show_other_position(&mut self) {
        self.revision += 1;
        self.tree_revision += 1;
        self.tell(Event::PositionShown);
    }

    /// Takes the game back to where a study began.
    fn put_study_away(&mut self) {
        if self.mode.kind() != ModeKind::Study {
            return;
        }
        let Some(bookmark) = self.game().bookmark() else { return self.play_on_from_here() };
        if bookmark != self.game().game().current() {
            self.apply_to_game(Change::WentToNode(bookmark));
        }
        self.clear_bookmark();
    }
}
