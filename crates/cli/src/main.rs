//! `bondesjakk-cli`: the text view and the file tools.

mod analyse;
mod arguments;
mod bench;
mod contest;
mod convert;
mod failure;
mod games;
mod info;
mod library;
mod merge;
mod new;
mod output;
mod play;
mod progress;
mod review;
mod setup_flags;
mod shell_help;
mod solve;
mod source;
mod swamp;
mod table_flags;

use std::process::ExitCode;

use arguments::{Arguments, Tool};
use clap::{CommandFactory, Parser};
use controller::Folders;
use failure::Failure;
use locale::{Language, Texts};
use output::Output;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return failure::report_usage(&error),
    };
    let texts = Texts::new(arguments.lang.unwrap_or_else(|| {
        let chosen = Folders::of_user().and_then(|folders| folders.settings().language);
        Language::chosen_or_system(chosen.as_deref())
    }));
    let out =
        &mut Output { texts: &texts, json: arguments.json, stream: &mut std::io::stdout().lock() };
    let done = match arguments.tool {
        Tool::Play(options) => play::run(&options, &texts, out.stream),
        Tool::New(options) => new::run(&options, &texts),
        Tool::Info(options) => info::run(&options, out),
        Tool::Convert(options) => convert::run(&options, &texts),
        Tool::Merge(options) => merge::run(&options, out),
        Tool::Review(options) => review::run(&options, out),
        Tool::Solve(options) => solve::run(&options, out),
        Tool::Analyse(options) => analyse::run(&options, out),
        Tool::Match(options) => contest::run(&options, out),
        Tool::Bench(options) => bench::run(&options, out),
        Tool::Games(options) => games::run(&options, out),
        Tool::Library(options) => library::run(&options, out),
        Tool::Swamp(tool) => swamp::run(&tool, out),
        Tool::Completions { shell } => {
            shell_help::completions(Arguments::command(), shell, out.stream)
        }
        Tool::Manual { folder } => shell_help::manual(Arguments::command(), &folder),
    };
    done.map_or_else(|failure: Failure| failure.report(&texts), |()| ExitCode::SUCCESS)
}
