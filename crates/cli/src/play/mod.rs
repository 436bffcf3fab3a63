//! The text view's loop: a line in, a command to the controller, text out.

mod drawing;
mod network_flags;
mod online;
mod options;
mod phone_links;
mod text_view;
mod waiting;
mod words;

use std::io::{self, Write};
use std::sync::Arc;

use controller::{Command, Controller, FileCommand, PlayCommand};
use locale::Texts;
pub use options::Options;
use table::Player;
use text_view::TextView;
use waiting::{read_line, wait_and_poll};

use crate::Failure;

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
