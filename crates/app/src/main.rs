#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use bondesjakk::{App, Launch};
use clap::Parser;
use controller::Folders;
use locale::{Language, Texts};

/// Five-in-a-row and Swamp for the desktop.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A saved game to open
    file: Option<PathBuf>,
    /// en, nb or nn, for this start only
    #[arg(long)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    let Arguments { file, lang } = Arguments::parse();
    let launch = Launch {
        file,
        language: lang,
        folders: Folders::of_user(),
        system_dialogs: true,
        pace: Duration::from_millis(550),
    };
    let started = eframe::run_native(
        bondesjakk::NAME,
        bondesjakk::window_options(),
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch)))),
    );
    let Err(error) = started else { return ExitCode::SUCCESS };
    let texts = Texts::new(lang.unwrap_or_else(|| Language::chosen_or_system(None)));
    eprintln!("bondesjakk: {}", texts.problem_window(error.to_string()));
    ExitCode::FAILURE
}
