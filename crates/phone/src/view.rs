//! One phone's view: what it has been told and has picked, and the commands that its taps mean.

use std::time::{Duration, Instant};

use bondesjakk_core::{Cell, Mark, Region};
use club::{Move, Position, Stage};
use controller::{
    Command, Controller, Event, GoCommand, OnlineCommand, OnlineEvent, PlayCommand, Question, Ui,
};
use locale::Texts;
use protocol::Verdict;
use swamp_game::{Choices, Spot};
use table::{Act, MoveSummary, Table};

use crate::input::{Button, Input};

/// A notice is left out of later frames, so that a reload does not bring it back.
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// The lines that come this soon after a welcome were said before it.
const OLD_CHAT_TIME: Duration = Duration::from_millis(300);

/// A move this near the focus, in squares, leaves it where it is. Drawing another part of a large
/// board changes every square, which makes the mark late.
const NEAR_THE_FOCUS: i32 = 9;

pub struct PhoneView {
    /// Changes whenever the page would.
    pub version: u64,
    /// Changes whenever a tap may have come to mean something else.
    pub stamp: u64,
    /// Changes with each game.
    pub game: u64,
    pub picked: Option<Spot>,
    /// The middle of the part of a large board that is drawn. None is the board's own.
    pub focus: Option<Cell>,
    pub is_asked_to_resign: bool,
    /// For a screen reader.
    pub last_move: Option<Event>,
    notice: Option<(Notice, u64, Instant)>,
    /// When the game began on this phone.
    since: Instant,
}

/// It is worded when it is drawn, since the language may change.
enum Notice {
    Event(Event),
    Words(fn(&Texts) -> String),
}

impl Ui for PhoneView {
    fn tell(&mut self, event: Event, table: &Table) {
        self.touch();
        if event.changes_position() || matches!(event, Event::Online(OnlineEvent::Proposal { .. }))
        {
            self.stamp = self.stamp.wrapping_add(1);
        }
        if event.changes_position() {
            self.picked = None;
            self.focus = table.game().club_game().and_then(|game| self.focus_after_move(game));
            self.last_move = event.played().map(|_| event.clone());
        }
        if event == Event::Started || event.ends_game() {
            self.is_asked_to_resign = false;
        }
        if event == Event::Started {
            (self.game, self.since) = (rand::random(), Instant::now());
        }
        let is_noteworthy = match &event {
            Event::Refused(_) | Event::Online(OnlineEvent::NotPlayed) => true,
            Event::Online(OnlineEvent::Said(line)) => {
                !line.is_ours && self.since.elapsed() > OLD_CHAT_TIME
            }
            Event::Online(OnlineEvent::Proposal { verdict, is_ours, .. }) => {
                *is_ours && *verdict == Verdict::Declined
            }
            _ => {
                matches!(event.move_summary(), Some(MoveSummary::Placed { near_miss: Some(_), .. }))
            }
        };
        if is_noteworthy {
            self.show(Notice::Event(event));
        }
    }

    /// A phone has no files, and those are all that questions are about.
    fn ask(&mut self, _: Question) {}
}

impl PhoneView {
    /// The counters start by chance, so that a page from before a restart is never taken for fresh.
    pub fn new() -> Self {
        let [version, stamp, game] = rand::random();
        Self {
            version,
            stamp,
            game,
            picked: None,
            focus: None,
            is_asked_to_resign: false,
            last_move: None,
            notice: None,
            since: Instant::now(),
        }
    }

    pub fn touch(&mut self) {
        self.version = self.version.wrapping_add(1);
    }

    pub fn warn(&mut self, words: fn(&Texts) -> String) {
        self.show(Notice::Words(words));
    }

    /// With a number that tells it from the one before.
    pub fn notice(&self, texts: &Texts, table: &Table) -> Option<(String, u64)> {
        let (notice, number, _) =
            self.notice.as_ref().filter(|(.., since)| since.elapsed() < NOTICE_TIME)?;
        let text = match notice {
            Notice::Event(event) => {
                texts.near_miss_in(event, table).or_else(|| texts.event(event, table))?
            }
            Notice::Words(words) => words(texts),
        };
        Some((text, *number))
    }

    /// What the frogs can do, if it is this phone's turn to move them.
    pub fn race_choices(&self, controller: &Controller) -> Option<Choices> {
        let race = controller.table().game().race_view().filter(|race| race.is_under_way())?;
        let hint = if let Some(Act::Swamp(moves)) = controller.hint() { &moves[..] } else { &[] };
        controller.takes_moves().then(|| race.choices(self.picked, hint))
    }

    /// None if it changes only the view. Whether it is allowed is for the controller and the host to say.
    pub fn command_for(
        &mut self,
        input: Input,
        text: &str,
        controller: &Controller,
        texts: &Texts,
    ) -> Option<Command> {
        self.touch();
        Some(match input {
            Input::Square(cell) => PlayCommand::Place(cell).into(),
            Input::Choice(number) => {
                let position = controller.table().game().club_game()?.position();
                PlayCommand::Step(*opening_choices(position).get(number)?).into()
            }
            Input::Start(start) => PlayCommand::Race(vec![swamp_game::Move::Start(start)]).into(),
            Input::Spot(spot) => self.choose_spot(spot, controller)?.into(),
            Input::Phrase(phrase) => OnlineCommand::SayPhrase(phrase, texts.phrase(phrase)).into(),
            Input::Button(button) => self.press(button, text)?,
            Input::Look(cell) => {
                self.focus = Some(controller.table().game().setup()?.size().region().nearest(cell));
                return None;
            }
            Input::Language(_) => return None,
        })
    }

    fn focus_after_move(&self, game: &club::Game) -> Option<Cell> {
        let (last, size) = (last_square(game)?, game.position().board().setup().size());
        let focus = size.region().nearest(self.focus.unwrap_or(size.centre()));
        let near = Region { min: focus, max: focus }.grown(NEAR_THE_FOCUS);
        Some(if near.contains(last) { focus } else { last })
    }

    fn press(&mut self, button: Button, text: &str) -> Option<Command> {
        self.is_asked_to_resign = button == Button::AskToResign;
        Some(match button {
            Button::Say => OnlineCommand::Say(text.into()).into(),
            Button::EndTurn => PlayCommand::Race(vec![swamp_game::Move::EndTurn]).into(),
            Button::Undo => GoCommand::Undo.into(),
            Button::Hint => PlayCommand::Hint.into(),
            Button::Pass => PlayCommand::Step(Move::Pass).into(),
            Button::Pause => PlayCommand::Pause.into(),
            Button::GoOn => PlayCommand::MoveNow.into(),
            Button::OfferDraw | Button::AcceptDraw => PlayCommand::Draw.into(),
            Button::DeclineDraw => PlayCommand::Step(Move::DeclineDraw).into(),
            Button::Resign => PlayCommand::Resign.into(),
            Button::Rematch => PlayCommand::Rematch.into(),
            Button::PlayOn => PlayCommand::PlayOn.into(),
            Button::Yes => OnlineCommand::Answer(true).into(),
            Button::No => OnlineCommand::Answer(false).into(),
            Button::Sit | Button::Away | Button::AskToResign | Button::Cancel => return None,
        })
    }

    fn choose_spot(&mut self, spot: Spot, controller: &Controller) -> Option<PlayCommand> {
        let race = controller.table().game().race_view()?;
        // With no moves, the controller says why there can be none.
        let Some(choices) = self.race_choices(controller) else {
            return Some(PlayCommand::Race(Vec::new()));
        };
        if let Some(steps) = choices.routes.get(&spot) {
            return Some(PlayCommand::Race(
                steps.iter().copied().map(swamp_game::Move::Step).collect(),
            ));
        }
        if spot != Spot::Home && race.pieces(race.seat()).contains(&spot) {
            self.picked = Some(spot).filter(|_| self.picked != Some(spot));
            if race.routes(spot).is_empty() {
                self.warn(Texts::race_frog_stuck);
            }
        } else {
            self.warn(if self.picked.is_some() {
                Texts::race_out_of_reach
            } else {
                Texts::race_nobody_reaches
            });
        }
        None
    }

    fn show(&mut self, notice: Notice) {
        self.touch();
        self.notice = Some((notice, self.version, Instant::now()));
    }
}

/// The steps of the opening that are no square.
pub fn opening_choices(position: &Position) -> Vec<Move> {
    match position.stage() {
        Some(Stage::ChooseSide { or }) => Mark::ALL.map(Move::Take).into_iter().chain(or).collect(),
        Some(Stage::Declare { most }) => (1..=most).map(Move::Declare).collect(),
        Some(Stage::Place { .. } | Stage::Offer { .. } | Stage::Keep) | None => Vec::new(),
    }
}

pub fn last_square(game: &club::Game) -> Option<Cell> {
    game.history().rev().find_map(Move::cell)
}
