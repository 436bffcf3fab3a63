//! Errors as one line on stderr: exit code 1 for bad input, 2 for bad usage.

use std::io::{self, Write};
use std::process::ExitCode;

use bondesjakk_core::SetupError;
use clap::error::ErrorKind;
use controller::Problem;
use locale::{Texts, args, one_line};
use save_file::LoadError;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;

pub enum Failure {
    Problem(Problem),
    Setup(SetupError),
    /// The moves given with `--moves`.
    Moves(LoadError),
    Opening {
        line: usize,
        error: LoadError,
    },
    Program {
        path: std::path::PathBuf,
        error: controller::ProgramError,
    },
    /// The engine that was to analyse or review.
    OverwritesGames {
        path: std::path::PathBuf,
        games: usize,
    },
    Library(library::Error),
    Store(store::StoreError),
    /// Already in words.
    Said(String),
    NotFive,
    LongLine,
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<library::Error> for Failure {
    fn from(error: library::Error) -> Self {
        Self::Library(error)
    }
}

impl From<store::StoreError> for Failure {
    fn from(error: store::StoreError) -> Self {
        Self::Store(error)
    }
}

impl Failure {
    pub fn report(self, texts: &Texts) -> ExitCode {
        match self {
            Self::Problem(problem) => complain(&texts.problem_line(&problem), BAD_INPUT),
            Self::Setup(error) => complain(&texts.setup_error(error), BAD_USAGE),
            Self::Moves(error) => complain(&texts.load_error(&error), BAD_INPUT),
            Self::Opening { line, error } => complain(
                &texts.tool_opening_line(args::ToolOpeningLine {
                    line,
                    reason: texts.load_error(&error),
                }),
                BAD_INPUT,
            ),
            Self::Program { path, error } => {
                let what = texts.problem_program(locale::file_name(&path));
                complain(&format!("{what}. {}", texts.program_error(&error)), BAD_INPUT)
            }
            Self::OverwritesGames { path, games } => complain(
                &texts.tool_overwrites_games(args::ToolOverwritesGames {
                    file: locale::file_name(&path),
                    games,
                }),
                BAD_INPUT,
            ),
            Self::Library(error) => complain(&texts.library_error(&error), BAD_INPUT),
            Self::Store(error) => complain(&texts.store_error(&error), BAD_INPUT),
            Self::Said(message) => complain(&message, BAD_INPUT),
            Self::NotFive => complain(&texts.tool_review_only_five(), BAD_INPUT),
            Self::LongLine => complain(&texts.text_long_line(), BAD_INPUT),
            // The reader has seen enough, as with `| head`.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Io(error) => complain(&texts.system_error(error.to_string()), BAD_INPUT),
        }
    }
}

pub fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let message = error.to_string();
    let cause: Vec<_> =
        message.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
    complain(cause.join(" ").trim_start_matches("error: "), BAD_USAGE)
}

fn complain(message: &str, code: u8) -> ExitCode {
    let _ = writeln!(io::stderr(), "bondesjakk-cli: {}", one_line(message));
    ExitCode::from(code)
}
