#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod fallback;
mod message_box;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use bondesjakk::{App, Launch};
use clap::{CommandFactory, Parser};
use controller::Folders;
use locale::{Language, Texts};

/// Five-in-a-row and Swamp for the desktop.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A saved game to open, or an invitation to follow
    file: Option<PathBuf>,
    /// en, nb or nn, for this start only
    #[arg(long)]
    lang: Option<Language>,
    /// Write the man page to this folder, for packages
    #[arg(long, hide = true, value_name = "FOLDER")]
    manual: Option<PathBuf>,
}

enum Failure {
    NoWindow(String),
    Crash,
}

fn main() -> ExitCode {
    let Arguments { file, lang, manual } = Arguments::parse();
    if let Some(folder) = manual {
        return write_manual(&folder);
    }
    let folders = Folders::of_user();
    bondesjakk::logging::start(folders.clone());
    let is_link = |text: &&str| text.to_ascii_lowercase().starts_with(network::SCHEME);
    let invitation = file.as_ref().and_then(|file| file.to_str()).filter(is_link).map(String::from);
    let launch = Launch {
        file: file.filter(|_| invitation.is_none()),
        invitation,
        reach: None,
        language: lang,
        folders: folders.clone(),
        system_dialogs: true,
        pace: Duration::from_millis(550),
    };
    // Home needs the puzzles in its first frame, and they can be read while the window is made.
    let _ = std::thread::Builder::new().spawn(|| coach::learn::Group::Defend.tasks());
    let Err(failure) = run(launch) else { return ExitCode::SUCCESS };

    let chosen = folders.as_ref().and_then(|folders| folders.settings().language);
    let texts = Texts::new(lang.unwrap_or_else(|| Language::chosen_or_system(chosen.as_deref())));
    let text = match failure {
        Failure::NoWindow(detail) => {
            fallback::start_again();
            format!("{}\n\n{}", texts.problem_window_advice(), texts.problem_window(detail))
        }
        Failure::Crash => texts.problem_crash_now(),
    };
    eprintln!("bondesjakk: {text}");
    message_box::show(&text);
    ExitCode::FAILURE
}

fn write_manual(folder: &Path) -> ExitCode {
    match clap_mangen::generate_to(Arguments::command(), folder) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bondesjakk: {}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}

/// The window libraries panic as readily as they return an error when a driver is missing, so
/// what counts is whether the window got as far as to ask for the app.
fn run(launch: Launch) -> Result<(), Failure> {
    #[cfg(target_os = "macos")]
    bondesjakk::finder::listen();
    let place = launch.folders.as_ref().and_then(|folders| folders.settings().window());
    let has_window = Cell::new(false);
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native(
            bondesjakk::NAME,
            bondesjakk::window_options_at(place),
            Box::new(|creation| {
                has_window.set(true);
                #[cfg(target_os = "macos")]
                bondesjakk::finder::quit_by_closing();
                if let Some(folders) = &launch.folders {
                    folders.log_panics();
                }
                let mut app = App::new(&creation.egui_ctx, launch);
                app.set_speaker(sound::play);
                Ok(Box::new(app))
            }),
        )
    }));
    let detail = match ended {
        Ok(Ok(())) => return Ok(()),
        _ if has_window.get() => return Err(Failure::Crash),
        Ok(Err(error)) => error.to_string(),
        Err(panic) => match panic.downcast::<String>() {
            Ok(text) => *text,
            Err(panic) => panic.downcast::<&str>().map_or("?", |text| *text).into(),
        },
    };
    Err(Failure::NoWindow(detail))
}
