//! Takes each command to the part that it is for.

use store_worker::StoreTask;
use table::Act;

use super::parts::Parts;
use crate::command::{Command, FileCommand, GoCommand, ModeCommand, PlayCommand, StudyCommand};
use crate::event::Event;
use crate::files::{Rework, Subject};
use crate::intent::Intent;
use crate::loaded_game::{LoadedGame, OpenedFor};
use crate::refusal::Refusal;
use crate::session::User;
use crate::today::today;
use crate::ui::Ui;

impl Parts {
    pub fn carry_out(&mut self, command: Command, ui: &mut dyn Ui) {
        match self.dispatch(command, ui) {
            Ok(()) | Err(Refusal::Pointless) => {}
            Err(refusal) => self.tell(Event::Refused(refusal), ui),
        }
        self.settle(ui);
    }

    fn dispatch(&mut self, command: Command, ui: &mut dyn Ui) -> Result<(), Refusal> {
        if let Some(proposal) = self.proposal_in(&command) {
            return self.propose(proposal, ui);
        }
        match command {
            Command::Play(command) => self.play_command(command)?,
            Command::Go(command) => self.go_command(command)?,
            Command::Study(command) => self.study_command(command)?,
            Command::Mode(command) => self.mode_command(command, ui)?,
            Command::File(command) => self.file_command(command)?,
            Command::Library(command) => self.library_command(command, ui)?,
            Command::Online(command) => self.network_command(command, ui)?,
            Command::Book(command) => self.book_command(command)?,
            Command::Paper(command) => self.paper_command(command),
            Command::Set(setting) => self.set(setting, ui),
            Command::Answer(answer) => {
                self.with_files(|files, context| files.answer(answer, context))
            }
            Command::Quit => {
                self.session.stop_clock();
                self.send_to_store(StoreTask::Flush);
            }
        }
        Ok(())
    }

    fn file_command(&mut self, command: FileCommand) -> Result<(), Refusal> {
        if matches!(command, FileCommand::Save | FileCommand::SaveAs(_)) {
            self.session.permits(Intent::Save)?;
        }
        if matches!(command, FileCommand::Merge(_)) {
            self.session.begin_study()?;
        }
        let session = &self.session;
        let merges_paste = session.has_tree_under_study();
        let shown = if session.shows_game() {
            Subject::OpenGame
        } else {
            Subject::Copy(session.shown().clone().into())
        };
        self.with_files(|files, context| match command {
            FileCommand::Open(path) => files.open(path, context),
            FileCommand::Merge(path) => files.merge(path, context),
            FileCommand::Cancel => files.cancel_long_task(),
            FileCommand::Paste(text) if merges_paste => {
                files.rework(Rework::MergeText(text), context)
            }
            FileCommand::Paste(text) => files.paste(text, context),
            FileCommand::Save => files.save(shown, None, context),
            FileCommand::SaveAs(path) => files.save_as(shown, path, context),
            FileCommand::Export(format) => files.export(shown, format, context),
            FileCommand::Copy(format) => files.copy(format, context),
            FileCommand::AddProgram => files.ask_program_to_add(),
        });
        Ok(())
    }

    fn play_command(&mut self, command: PlayCommand) -> Result<(), Refusal> {
        let session = &mut self.session;
        match command {
            PlayCommand::New(table) => self.leave_for(LoadedGame::fresh(*table, OpenedFor::Play)),
            PlayCommand::Rematch => {
                let table = session.rematch()?;
                self.leave_for(LoadedGame::fresh(table, OpenedFor::Play));
            }
            PlayCommand::Place(cell) => User(session).choose_square(cell)?,
            PlayCommand::Step(played) => User(session).make(&played.into())?,
            PlayCommand::Race(moves) => User(session).make(&Act::Swamp(moves))?,
            PlayCommand::Roll => session.roll()?,
            PlayCommand::PlayOn => session.play_on()?,
            PlayCommand::Type(text) => User(session).type_moves(&text)?,
            PlayCommand::TypeRace(text, words) => User(session).type_race_moves(&text, &words)?,
            PlayCommand::Resign => User(session).resign()?,
            PlayCommand::Draw => User(session).offer_or_accept_draw()?,
            PlayCommand::Hint => session.ask_hint()?,
            PlayCommand::MoveNow => session.move_now()?,
            PlayCommand::Pause => session.pause()?,
            PlayCommand::Seat(players) => session.seat(players)?,
            PlayCommand::SwapSides => {
                let mut players = session.game().players().to_vec();
                players.rotate_left(1);
                session.seat(players)?;
            }
        }
        Ok(())
    }

    fn go_command(&mut self, command: GoCommand) -> Result<(), Refusal> {
        let mut user = User(&mut self.session);
        match command {
            GoCommand::Undo => user.undo(),
            GoCommand::Redo => user.redo(),
            GoCommand::ToStep(step) => user.go_to_step(step),
            GoCommand::ToMove(moves) => user.go_to_move(moves),
            GoCommand::ToNode(id) => user.go_to_node(id),
            GoCommand::ToReviewed(moves) => self.session.choose_reviewed_move(moves),
        }
    }

    fn study_command(&mut self, command: StudyCommand) -> Result<(), Refusal> {
        let session = &mut self.session;
        if !Intent::Study.exists_in(session.shown().kind()) {
            return Err(Refusal::WrongGame(Intent::Study));
        }
        match command {
            StudyCommand::Begin => session.begin_study(),
            StudyCommand::End => session.end_study(),
            StudyCommand::Review => session.review(),
            StudyCommand::ReviewByChosenEngine => session.review_by_chosen_engine(),
            StudyCommand::Analyse(tool) => session.analyse(tool),
            StudyCommand::CheckTree(on) => session.check_tree(on),
            StudyCommand::AddLine { moves, shown } => session.add_line(&moves, shown),
            StudyCommand::TryAgain => session.try_again(),
            StudyCommand::Promote => session.promote(),
            StudyCommand::DeleteLine => session.delete_line(),
            StudyCommand::RestoreLine => session.restore_line(),
            StudyCommand::UndoMerge => session.undo_merge(),
            StudyCommand::Sign(sign) => session.sign(sign),
            StudyCommand::Comment(text) => session.comment(text),
            StudyCommand::Solve(on) => session.solve(on),
            StudyCommand::LeaveOut(cell) => session.leave_out(cell, true),
            StudyCommand::LetIn(cell) => session.leave_out(cell, false),
            StudyCommand::Label(cell, text) => session.label(cell, &text),
            StudyCommand::Describe { names, details } => session.describe(&names, details),
            StudyCommand::SetRule(rule) => session.set_rule(rule),
            StudyCommand::Turn(turn) => session.turn(turn),
        }
    }

    fn mode_command(&mut self, command: ModeCommand, ui: &mut dyn Ui) -> Result<(), Refusal> {
        // A game that waits for days must not keep the lessons shut.
        if matches!(command, ModeCommand::Practise(_) | ModeCommand::SolveInBook(..))
            && self.session.remote().is_some()
            && self.online.is_alone_at_table()
            && self.store.is_lasting()
        {
            self.begin(*LoadedGame::fresh(Default::default(), OpenedFor::Play), ui);
        }
        let session = &mut self.session;
        match command {
            ModeCommand::BackToGame => {
                let is_kept = self.store.is_lasting() && session.has_edited_position();
                session.back_to_game()?;
                if is_kept {
                    self.settle(ui);
                    self.tell(Event::KeptInMyGames, ui);
                }
                Ok(())
            }
            ModeCommand::Practise(task) => session.begin_task(*task),
            ModeCommand::SolveInBook(book, index) => {
                session.begin_book_problem(book.clone(), index)?;
                self.books.set_open(Some(book));
                Ok(())
            }
            ModeCommand::Edit => session.begin_editing(),
            ModeCommand::Pen(pen) => session.edit(|editor| {
                editor.set_pen(pen);
                Ok(())
            }),
            ModeCommand::FirstToMove(first) => {
                session.edit(|editor| editor.set_first_to_move(first))
            }
            ModeCommand::ClearBoard => session.edit(|editor| editor.clear()),
            ModeCommand::Explore => session.begin_exploring(),
            ModeCommand::ExploreOpening(opening) => session.explore_opening(opening),
            ModeCommand::StudyExplored => {
                if let Some(table) = session.study_explored()? {
                    self.leave_for(LoadedGame::fresh(table, OpenedFor::Study(None)));
                }
                Ok(())
            }
            ModeCommand::Guess(side) => session.begin_guessing(side),
            ModeCommand::Drill(side) => {
                let day = today();
                session.begin_drill(side, self.profiles.progress().missed_lines().due_on(day), day)
            }
            ModeCommand::NextDrillLine => session.next_drill_line(),
            ModeCommand::PlayFromHere => {
                let table = session.edited_game()?;
                self.leave_for(LoadedGame::fresh(table, OpenedFor::PlayFromEditor));
                Ok(())
            }
        }
    }
}
