//! Diagrams, replays and worksheets of a file's games.

use std::path::Path;

use bondesjakk_core::Game;
use bondesjakk_engine::Stop;
use bondesjakk_formats::{
    Animation, Diagram, Export, MAX_DIAGRAMS, WriteError, can_print, players_caption,
};
use controller::Problem;
use controller::books::problem_game;
use controller::paper::{Printout, SheetAnswer, SheetProblem, drawn_line, names_by_side};
use locale::{Texts, args};
use problem_book::Book;
use table::{Change, Table};

use super::book;
use super::picture_flags::PictureFlags;
use crate::Failure;
use crate::progress::Progress;
use crate::source::{Source, warn};

/// So many of the games that are left out of a PDF are named.
const MOST_NAMED: usize = 20;

pub fn write(
    source: &Source,
    flags: &PictureFlags,
    format: Export,
    path: &Path,
    texts: &Texts,
) -> Result<(), Failure> {
    let job = PictureJob { source, flags, path, texts };
    if let Some(book) = book::read(source, flags.worksheet && flags.after_move.is_none())? {
        source.check_not_overwritten(book.problems.len(), path)?;
        return job.save(&job.of_book(&book, format)?);
    }
    if format == Export::Pdf {
        let (printout, games) = if flags.worksheet { job.worksheet()? } else { job.pages()? };
        source.check_not_overwritten(games, path)?;
        return job.save(&printout);
    }
    let (table, games) = source.load(texts)?;
    source.check_not_overwritten(games, path)?;
    job.save(&job.one_picture(table, format).map_err(|cause| job.failure(&cause))?)?;
    source.tell_which_was_taken(games, texts);
    Ok(())
}

struct PictureJob<'a> {
    source: &'a Source,
    flags: &'a PictureFlags,
    path: &'a Path,
    texts: &'a Texts,
}

/// Why a game has no picture, in words.
type Cause = String;

impl PictureJob<'_> {
    fn one_picture(&self, mut table: Table, format: Export) -> Result<Printout, Cause> {
        let line = self.go_to_wanted_move(&mut table)?;
        let caption = players_caption(&names_by_side(&table));
        if format == Export::Gif {
            let mut animation = Animation::of(&line);
            animation.style = self.flags.style();
            animation.caption = self.flags.caption.clone().unwrap_or(caption);
            animation.move_time = self.flags.move_time.unwrap_or(animation.move_time);
            return Ok(Printout::Gif(animation));
        }
        let diagram = self.diagram(&line, caption)?;
        Ok(if format == Export::Svg { Printout::Svg(diagram) } else { Printout::Png(diagram) })
    }

    fn of_book(&self, book: &Book, format: Export) -> Result<Printout, Failure> {
        let (texts, failure) = (self.texts, |cause: Cause| self.failure(&cause));
        let places = book::places(book, self.source, format == Export::Pdf, texts)?;
        if places.len() > MAX_DIAGRAMS {
            return Err(failure(texts.write_error(WriteError::TooManyDiagrams)));
        }
        if self.flags.worksheet {
            let title = if can_print(&book.title) { &book.title } else { "" };
            return Ok(self.answered(book::sheet_problems(book, &places), title));
        }
        let problems = places.iter().filter_map(|&index| Some((index + 1, book.problem(index)?)));
        let diagrams = problems.map(|(number, problem)| {
            let caption = format!("{number}. {}", texts.problem_kind(&problem.kind));
            self.diagram(&problem_game(problem), caption)
        });
        let mut diagrams = diagrams.collect::<Result<Vec<_>, _>>().map_err(failure)?;
        match format {
            Export::Pdf => Ok(Printout::Pdf(diagrams)),
            Export::Png => Ok(Printout::Png(diagrams.remove(0))),
            Export::Svg => Ok(Printout::Svg(diagrams.remove(0))),
            _ => Err(failure(texts.book_no_replay())),
        }
    }

    fn pages(&self) -> Result<(Printout, usize), Failure> {
        let (diagrams, games) = self.for_each_game(|mut table, number| {
            let line = self.go_to_wanted_move(&mut table)?;
            let parts = [
                number.map(|number| self.texts.diagram_game(number)),
                Some(players_caption(&names_by_side(&table))).filter(|names| !names.is_empty()),
                self.texts.occasion(&table),
            ];
            self.diagram(&line, parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        })?;
        Ok((Printout::Pdf(diagrams), games))
    }

    fn worksheet(&self) -> Result<(Printout, usize), Failure> {
        let (problems, games) = self.for_each_game(|table, _| self.problem(table))?;
        Ok((self.answered(problems, ""), games))
    }

    /// The worksheet, once the answers that are missing have been sought.
    fn answered(&self, mut problems: Vec<SheetProblem>, usual_title: &str) -> Printout {
        let (progress, count, mut unanswered) = (Progress::new(), problems.len(), Vec::new());
        for (problem, number) in problems.iter_mut().zip(1usize..) {
            if let Some(caption) = &self.flags.caption {
                problem.caption.clone_from(caption);
            }
            if problem.answer == SheetAnswer::Sought {
                problem.answer = problem.seek_answer(&Stop::new());
            }
            if problem.answer == SheetAnswer::NotFound {
                unanswered.push(number.to_string());
            }
            progress.set(number as f32 / count as f32);
        }
        drop(progress);
        warn((!unanswered.is_empty()).then(|| self.texts.convert_no_answers(unanswered.join(" "))));
        let title = self.flags.title.as_deref().unwrap_or(usual_title);
        Printout::Worksheet(self.texts.worksheet(title, &problems, self.flags.style()))
    }

    /// A game that begins with stones on the board is a problem from its start, and another from its end.
    fn problem(&self, mut table: Table) -> Result<SheetProblem, Cause> {
        let is_set_up = !self.go_to_wanted_move(&mut table)?.start().board().is_empty();
        if is_set_up && self.flags.after_move.is_none() {
            go_to_move(&mut table, 0);
        }
        let problem = SheetProblem::at(&table).ok_or_else(|| self.texts.convert_game_over())?;
        let region = self.texts.worksheet_problem(&problem).region(self.flags.style().is_cropped);
        region.map(|_| problem).map_err(|error| self.texts.write_error(error))
    }

    fn diagram(&self, line: &Game, usual_caption: String) -> Result<Diagram, Cause> {
        let mut diagram = Diagram::of(line);
        diagram.style = self.flags.style();
        diagram.caption = self.flags.caption.clone().unwrap_or(usual_caption);
        diagram.region().map(|_| diagram).map_err(|error| self.texts.write_error(error))
    }

    /// From the end of the main line. Gives the line that leads there.
    fn go_to_wanted_move(&self, table: &mut Table) -> Result<Game, Cause> {
        match self.flags.after_move {
            Some(moves) if moves > table.game().board_moves() => {
                return Err(self.texts.convert_fewer_moves(moves));
            }
            Some(moves) => go_to_move(table, moves),
            None => {}
        }
        drawn_line(table).ok_or_else(|| self.texts.export_only_five())
    }

    /// What is made of each game, or of the one that `--number` names, and how many games the file has.
    /// `make` gets the game's number if there are several. A game that fails spoils only itself.
    fn for_each_game<T>(
        &self,
        make: impl Fn(Table, Option<usize>) -> Result<T, Cause>,
    ) -> Result<(Vec<T>, usize), Failure> {
        let (source, texts) = (self.source, self.texts);
        let list = source.list()?;
        let games = list.games.len();
        if games == 1 || source.names_a_game() {
            let made = make(source.open(&list, texts)?, None);
            return Ok((vec![made.map_err(|cause| self.failure(&cause))?], games));
        }
        if games > MAX_DIAGRAMS {
            return Err(self.failure(&texts.write_error(WriteError::TooManyDiagrams)));
        }
        texts.unread_files(&list).into_iter().for_each(|line| warn(Some(line)));
        let (mut made, mut left_out) = (Vec::new(), Vec::new());
        for (game, number) in list.games.iter().zip(1usize..) {
            let opened = game.open().map_err(|error| texts.load_error(&error));
            let result = opened.and_then(|(mut table, _)| {
                table.show_end_of_main_line();
                make(table, Some(number))
            });
            match result {
                Ok(one) => made.push(one),
                Err(cause) => left_out.push(args::ConvertLeftOut { cause, number }),
            }
        }
        if let Some(first) = left_out.first().filter(|_| made.is_empty()) {
            return Err(self.failure(&first.cause));
        }
        let more = left_out.len().saturating_sub(MOST_NAMED);
        left_out.truncate(MOST_NAMED);
        left_out.into_iter().for_each(|game| warn(Some(texts.convert_left_out(game))));
        warn((more > 0).then(|| texts.convert_more_left_out(more)));
        Ok((made, games))
    }

    fn save(&self, printout: &Printout) -> Result<(), Failure> {
        let losses = printout
            .save(self.path)
            .map_err(|error| Failure::Problem(Problem::Save { path: self.path.into(), error }))?;
        warn(self.texts.losses(&losses));
        Ok(())
    }

    fn failure(&self, cause: &str) -> Failure {
        Failure::Said(format!("{}. {cause}", self.texts.problem_save(locale::file_name(self.path))))
    }
}

fn go_to_move(table: &mut Table, moves: usize) {
    // Going to a step of the line is never refused.
    let _ = table.apply(&Change::WentToStep(table.game().step_after(moves)));
}
