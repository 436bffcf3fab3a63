//! `play --host` and `play --join`. What happens at the other computers is printed as it comes.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use controller::online::{Sitter, State, Status};
use controller::{Controller, Halt, OnlineCommand, PlayCommand, Problem, Refusal, Wake};
use locale::Texts;
use network::Invitation;
use table::Player;

use super::options::Options;
use super::phone_links::PhoneLinks;
use super::text_view::TextView;
use super::waiting::{read_line, wait_and_poll};
use crate::Failure;

/// A script may answer the other terminal's move before ours has heard of it.
const CROSSING: Duration = Duration::from_millis(300);
/// For a host that is never reached, and for a line that stays down when there is no more input.
const PATIENCE: Duration = Duration::from_secs(30);

struct TypedLine {
    text: String,
    came: Instant,
    /// Part of a script, which waits for its turn as it would against the computer.
    is_typed_ahead: bool,
}

struct Terminal {
    controller: Controller,
    view: TextView,
    /// None after its end.
    input: Option<Receiver<Result<Option<String>, Failure>>>,
    lines: VecDeque<TypedLine>,
    is_interactive: bool,
    has_sat: bool,
}

pub fn run(options: &Options, texts: &Texts, out: &mut dyn Write) -> Result<(), Failure> {
    let first = first_command(options, texts)?;
    let (mut view, this_thread) = (TextView::new(texts.language()), std::thread::current());
    let wake: Wake = Arc::new(move || this_thread.unpark());
    // It outlasts the controller, so that the phones get its last words.
    let mut phones = PhoneLinks::new(wake.clone(), io::stdout().is_terminal());
    let mut controller = Controller::start(
        controller::Options { reach: Some(options.network.reach()), ..Default::default() },
        wake,
    );
    controller.handle(first, &mut view);
    while controller.is_busy() {
        wait_and_poll(&mut controller, &mut view);
    }
    if controller.online().status().is_none() {
        return Err(Failure::Said(texts.why_not(&Refusal::CannotHost, controller.table())));
    }
    let is_interactive = io::stdin().is_terminal();
    let mut terminal = Terminal {
        controller,
        view,
        input: Some(read_input()),
        lines: VecDeque::new(),
        is_interactive,
        has_sat: false,
    };
    loop {
        terminal.controller.poll(&mut terminal.view);
        terminal.check_state(texts)?;
        phones
            .follow(&terminal.controller, texts)?
            .into_iter()
            .for_each(|line| terminal.view.say(line));
        terminal.take_input()?;
        let has_obeyed = terminal.obey_next();
        write!(out, "{}", terminal.view.take_online_output(&terminal.controller))?;
        out.flush()?;
        if terminal.is_done() {
            return Ok(());
        }
        if !has_obeyed {
            std::thread::park_timeout(Duration::from_millis(50));
        }
    }
}

fn first_command(options: &Options, texts: &Texts) -> Result<OnlineCommand, Failure> {
    if let Some(invitation) = options.network.join.clone() {
        Invitation::find(&invitation)
            .map_err(|error| Failure::Said(texts.invitation_error(error)))?;
        return Ok(OnlineCommand::Join { invitation, name: options.table.first_name().into() });
    }
    let table = match &options.file {
        Some(path) => {
            save_file::load_any(path, 0)
                .map_err(|error| Failure::Problem(Problem::Load { path: path.clone(), error }))?
                .0
        }
        None => options.table.table(&options.setup)?,
    };
    let host = table.seat_of(bondesjakk_core::Mark::X);
    let others = if options.network.phone { Sitter::FriendOrPhone } else { Sitter::Friend };
    let sitter = |(seat, player): (usize, &Player)| {
        if seat != host && player.is_person() { others } else { Sitter::Here }
    };
    let sitters = table.players().iter().enumerate().map(sitter).collect();
    Ok(OnlineCommand::Host { table: table.into(), sitters })
}

/// The same game afresh, for those who sit at the table.
fn offer_of_new_game(controller: &Controller, status: &Status) -> OnlineCommand {
    let table = controller.game_table().afresh();
    let sitter =
        |seat| if status.others_seats.contains(&seat) { Sitter::Stays(seat) } else { Sitter::Here };
    let sitters = (0..table.players().len()).map(sitter).collect();
    OnlineCommand::OfferGame { table: table.into(), sitters }
}

fn read_input() -> Receiver<Result<Option<String>, Failure>> {
    let ((sender, lines), main_thread) = (mpsc::sync_channel(1024), std::thread::current());
    std::thread::spawn(move || {
        loop {
            let line = read_line(&mut io::stdin().lock());
            let goes_on = matches!(line, Ok(Some(_)));
            let is_heard = sender.send(line).is_ok();
            main_thread.unpark();
            if !goes_on || !is_heard {
                break;
            }
        }
    });
    lines
}

impl Terminal {
    fn status(&self) -> Option<&Status> {
        self.controller.online().status()
    }

    fn state_is(&self, state: State) -> bool {
        self.status().is_some_and(|status| status.state == state)
    }

    /// Fails if there will never be a game.
    fn check_state(&mut self, texts: &Texts) -> Result<(), Failure> {
        if self.state_is(State::Connected) && !std::mem::replace(&mut self.has_sat, true) {
            self.view.help(self.controller.table());
            self.view.say(texts.text_network_help());
        }
        let has_lasted = self.controller.online().time_in_state() > PATIENCE;
        let cause = match self.status().map(|status| &status.state) {
            Some(state @ State::Closed(_)) if !self.has_sat => Some(texts.network_state(state)),
            Some(State::Connecting) if has_lasted => {
                self.status().and_then(|status| texts.network_advice(status))
            }
            Some(State::Reconnecting) if has_lasted && self.input.is_none() => {
                Some(texts.text_network_gave_up())
            }
            _ => None,
        };
        cause.map_or(Ok(()), |cause| Err(Failure::Said(cause)))
    }

    fn take_input(&mut self) -> Result<(), Failure> {
        while let Some(Ok(line)) = self.input.as_ref().map(Receiver::try_recv) {
            let is_typed_ahead = !self.lines.is_empty()
                || !self.has_sat
                || self.controller.halt() == Some(Halt::MoveUnderWay);
            match line? {
                Some(text) if text.is_empty() && !self.view.has_question() => {}
                Some(text) => {
                    self.lines.push_back(TypedLine { text, came: Instant::now(), is_typed_ahead })
                }
                None => self.input = None,
            }
        }
        Ok(())
    }

    /// Says whether there was a line whose time had come.
    fn obey_next(&mut self) -> bool {
        if self.controller.is_busy() || !self.lines.front().is_some_and(|line| self.is_due(line)) {
            return false;
        }
        let Some(TypedLine { text, .. }) = self.lines.pop_front() else { return false };
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let is = |word| !self.view.has_question() && self.view.vocabulary().is(first, word);
        let knock = self.status().and_then(|status| status.knocks.first()).map(|knock| knock.peer);
        let shared = self.controller.online().status_with_others();
        let command = match (self.answer_in(&text), knock, shared) {
            (Some(yes), Some(peer), _) => OnlineCommand::Admit { peer, yes },
            (Some(yes), None, _) => OnlineCommand::Answer(yes),
            (_, _, Some(status)) if is(Texts::word_new) => {
                offer_of_new_game(&self.controller, status)
            }
            _ if is(Texts::word_say) => OnlineCommand::Say(rest.into()),
            _ if is(Texts::word_leave) => OnlineCommand::Leave,
            _ if is(Texts::word_pause) => {
                self.controller.handle(PlayCommand::Pause, &mut self.view);
                return true;
            }
            _ => {
                self.view.obey(&text, &mut self.controller);
                return true;
            }
        };
        self.controller.handle(command, &mut self.view);
        true
    }

    fn answer_in(&self, line: &str) -> Option<bool> {
        let [yes, no] =
            [Texts::word_yes, Texts::word_no].map(|word| self.view.vocabulary().is(line, word));
        ((yes || no) && !self.view.has_question()).then_some(yes)
    }

    fn is_asked(&self) -> bool {
        self.status().is_some_and(|status| {
            !status.knocks.is_empty()
                || status.proposal.is_some_and(|proposal| proposal.wants_our_answer)
        })
    }

    fn is_due(&self, line: &TypedLine) -> bool {
        let controller = &self.controller;
        let first = line.text.split_whitespace().next().unwrap_or_default();
        let is = |word| self.view.vocabulary().is(first, word);
        let needs_no_turn = is(Texts::word_quit)
            || is(Texts::word_leave)
            || is(Texts::word_help)
            || (is(Texts::word_say) && self.has_sat);
        let is_possible = if self.answer_in(&line.text).is_some() {
            self.is_asked()
        } else {
            controller.takes_moves()
        };
        let is_on_its_own =
            !controller.online().is_open() || (self.has_sat && !controller.is_playing_online());
        controller.halt() != Some(Halt::MoveUnderWay)
            && (self.is_interactive
                || is_on_its_own
                || is_possible
                || (needs_no_turn && !line.is_typed_ahead)
                || (!line.is_typed_ahead
                    && self.state_is(State::Connected)
                    && line.came.elapsed() > CROSSING))
    }

    /// With no more input, it stays until it is needed, so that the others' moves are seen.
    fn is_done(&self) -> bool {
        let (controller, online) = (&self.controller, self.controller.online());
        let is_over = self.has_sat
            && !controller.is_playing_online()
            && (!online.can_resume() || online.is_kept_for_phones());
        // Nothing is stored, so a move that is left here would never arrive.
        let is_delivered = self.status().is_none_or(|status| !status.is_move_on_its_way);
        let has_nothing_to_wait_for =
            (controller.takes_moves() && is_delivered) || is_over || !online.is_open();
        self.view.has_quit()
            || (self.input.is_none()
                && self.lines.is_empty()
                && !controller.is_busy()
                && has_nothing_to_wait_for)
    }
}
