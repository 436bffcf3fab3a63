//! The modes that lie on top of the game, and leave it as it was.

use bondesjakk_core::{Cell, Mark, Position, Rule, Setup};
use coach::learn::Task;
use coach::opening::MainLine;
use table::{Act, Game, MoveError, Table};

use super::Session;
use crate::event::Event;
use crate::intent::Intent;
use crate::refusal::Refusal;
use crate::session::editor::Editor;
use crate::session::guessing::Guessing;
use crate::session::hint::Hint;
use crate::session::mode::{Mode, ModeKind};
use crate::session::news::Change;
use crate::session::practice::Practice;

impl Session {
    pub fn begin_task(&mut self, task: Task) -> Result<(), Refusal> {
        self.check_alone()?;
        self.put_study_away();
        self.changed(Change::Kept);
        self.mode = Mode::Practice { practice: Practice::new(task).into(), hint: Hint::None };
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
        self.put_study_away();
        self.mode = Mode::Edit(editor.into());
        self.changed(Change::Kept);
        self.tell(Event::Browsed);
        Ok(())
    }

    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Editor) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Mode::Edit(editor) = &mut self.mode else { return Err(Refusal::Pointless) };
        change(editor)?;
        self.changed(Change::Kept);
        self.tell(Event::Browsed);
        Ok(())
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
            ModeKind::Practice | ModeKind::Guess => self.game.table(),
            ModeKind::Play | ModeKind::Study => self.shown(),
        };
        let table = match table.game().club_game() {
            Some(_) => Table::new(table.game().clone(), []),
            None => {
                let renju = Setup::new(Default::default(), Rule::Renju, 5).unwrap_or_default();
                Table::new(Game::five(renju), [])
            }
        };
        self.lay_on_top(Mode::Explore(table.into()));
        Ok(())
    }

    pub fn explore_opening(&mut self, opening: club::NamedOpening) -> Result<(), Refusal> {
        let line = MainLine::all().iter().find(|line| line.opening == opening);
        let game = line.and_then(MainLine::game).filter(|_| self.mode.kind() == ModeKind::Explore);
        self.lay_on_top(Mode::Explore(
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
        self.browse(|table| table.game_mut().go_to_step(0))?;
        if !moves.is_empty() {
            self.play(&Act::Five(moves), &table::Mandate::Unlimited)?;
        }
        Ok(None)
    }

    pub fn begin_guessing(&mut self, side: Mark) -> Result<(), Refusal> {
        if self.mode.kind() != ModeKind::Guess {
            self.permits(Intent::Guess)?;
        }
        let guessing = Guessing::new(self.game.table(), side).ok_or(Refusal::Pointless)?;
        self.lay_on_top(Mode::Guess(guessing.into()));
        Ok(())
    }

    pub fn guess(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Mode::Guess(guessing) = &mut self.mode else { return Err(Refusal::Pointless) };
        guessing.guess(cell)?;
        self.tree_revision += 1;
        self.browsed();
        Ok(())
    }

    /// The game stays at the position that was shown. The library and the record may give it away.
    fn lay_on_top(&mut self, mode: Mode) {
        let board_before = self.shown().game().setup();
        if self.mode.kind() == ModeKind::Study {
            self.game.pause_if_looking_back();
        }
        if self.game.table().game().club_game().is_some() && self.game.table().game().has_moves() {
            self.game.give_up_rating();
        }
        self.tell(Change::Kept);
        self.mode = mode;
        self.tree_revision += 1;
        self.tell(if board_before == self.shown().game().setup() {
            Event::Browsed
        } else {
            Event::Started
        });
    }

    pub fn back_to_game(&mut self) -> Result<(), Refusal> {
        if self.mode.kind() == ModeKind::Play {
            return Err(Refusal::Pointless);
        }
        let board_before = self.shown().game().setup();
        let was_practising = self.mode.kind() == ModeKind::Practice;
        self.put_study_away();
        self.mode = Mode::default();
        self.tree_revision += 1;
        self.changed(Change::Kept);
        let is_other_board = was_practising || board_before != self.game.table().game().setup();
        self.tell(if is_other_board { Event::Started } else { Event::Browsed });
        Ok(())
    }

    /// Takes the game back to where a study began.
    fn put_study_away(&mut self) {
        match self.mode {
            Mode::Study { bookmark: Some(bookmark), .. } => self.game.go_back_to(bookmark),
            Mode::Study { bookmark: None, .. } => self.game.pause_if_looking_back(),
            _ => {}
        }
    }
}
