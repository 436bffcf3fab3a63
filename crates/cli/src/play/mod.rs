//! The text view's loop: a line in, a command to the controller, text out.

mod drawing;
mod network_flags;
mod online;
mod text_view;
mod words;

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;

use controller::{Command, Controller, FileCommand, PlayCommand};
use locale::Texts;
use table::Player;
use text_view::TextView;

use crate::Failure;
use crate::setup_flags::SetupFlags;
use crate::table_flags::TableFlags;

/// Room for a whole game of the most moves on one line.
const MAX_LINE_BYTES: u64 = 32 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// A saved game to carry on with
    #[arg(conflicts_with_all = ["setup", "table"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    network: network_flags::NetworkFlags,
}

pub fn run(options: &Options, texts: &Texts, out: &mut dyn Write) -> Result<(), Failure> {
    if options.network.is_wanted() {
        return online::run(options, texts, out);
    }
    let first = match &options.file {
        Some(path) => Command::File(FileCommand::Open(Some(path.clone()))),
        None => Command::Play(PlayCommand::New(options.table.table(&options.setup)?.into())),
    };
    let mut view = TextView::new(texts.language());
    let this_thread = std::thread::current();
    let mut controller =
        Controller::start(Default::default(), Arc::new(move || this_thread.unpark()));
    controller.handle(first, &mut view);
    while controller.is_busy() {
        wait_and_poll(&mut controller, &mut view);
    }
    if let Some(problem) = view.take_problem() {
        return Err(Failure::Problem(problem));
    }
    view.help(controller.table());

    let mut input = io::stdin().lock();
    loop {
        while controller.is_busy() || controller.is_storing() || controller.is_thinking() {
            // With nobody to wait for, the game is shown as it goes.
            if !controller.table().players().iter().any(Player::is_person) {
                write!(out, "{}", view.take_output(controller.table()))?;
                out.flush()?;
            }
            wait_and_poll(&mut controller, &mut view);
        }
        write!(out, "{}", view.take_output(controller.table()))?;
        if view.has_quit() {
            return Ok(());
        }
        write!(out, "> ")?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(writeln!(out)?) };
        view.obey(&line, &mut controller);
    }
}

fn wait_and_poll(controller: &mut Controller, view: &mut TextView) {
    // The timeout lets a clock hurry the computer.
    std::thread::park_timeout(std::time::Duration::from_millis(100));
    controller.poll(view);
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64 == MAX_LINE_BYTES {
        return Err(Failure::LongLine);
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
