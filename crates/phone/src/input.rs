//! What a page can ask for. Each has a word, which the page sends back as it got it.

use std::fmt;

use bondesjakk_core::Cell;
use locale::Language;
use protocol::Phrase;
use swamp_board::{Area, Start};
use swamp_game::Spot;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Square(Cell),
    /// One of the choices that the opening gives, by its place among them.
    Choice(usize),
    Start(Start),
    Spot(Spot),
    Button(Button),
    Phrase(Phrase),
    Language(Language),
    /// The middle of the part of a large board that is wanted.
    Look(Cell),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// With the name as its text.
    Sit,
    /// With the message as its text.
    Say,
    /// The page is out of sight.
    Away,
    EndTurn,
    Undo,
    Hint,
    Pass,
    Pause,
    GoOn,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    AskToResign,
    Resign,
    Cancel,
    Rematch,
    PlayOn,
    Yes,
    No,
}

const BUTTONS: [(Button, &str); 19] = [
    (Button::Sit, "sit"),
    (Button::Say, "say"),
    (Button::Away, "away"),
    (Button::EndTurn, "end-turn"),
    (Button::Undo, "undo"),
    (Button::Hint, "hint"),
    (Button::Pass, "pass"),
    (Button::Pause, "pause"),
    (Button::GoOn, "go-on"),
    (Button::OfferDraw, "offer-draw"),
    (Button::AcceptDraw, "accept-draw"),
    (Button::DeclineDraw, "decline-draw"),
    (Button::AskToResign, "ask-to-resign"),
    (Button::Resign, "resign"),
    (Button::Cancel, "cancel"),
    (Button::Rematch, "rematch"),
    (Button::PlayOn, "play-on"),
    (Button::Yes, "yes"),
    (Button::No, "no"),
];

impl Input {
    pub fn parse(word: &str) -> Option<Self> {
        let Some((kind, rest)) = word.split_once(':') else {
            return BUTTONS
                .iter()
                .find(|(_, name)| *name == word)
                .map(|&(button, _)| Self::Button(button));
        };
        let cell = || {
            let (x, y) = rest.split_once(',')?;
            Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
        };
        let number = || rest.parse::<usize>().ok();
        match kind {
            "square" => cell().map(Self::Square),
            "look" => cell().map(Self::Look),
            "choice" => number().map(Self::Choice),
            "start" => Start::all().nth(number()?).map(Self::Start),
            "spot" => all_spots().nth(number()?).map(Self::Spot),
            "phrase" => Phrase::from_key(rest).map(Self::Phrase),
            "language" => rest.parse().ok().map(Self::Language),
            _ => None,
        }
    }

    /// Whether it is meant for the position and the question that the page showed, and no later one.
    pub fn needs_fresh_page(self) -> bool {
        match self {
            Self::Square(_) | Self::Choice(_) | Self::Start(_) | Self::Spot(_) => true,
            Self::Button(button) => {
                !matches!(button, Button::Sit | Button::Say | Button::Away | Button::Cancel)
            }
            Self::Phrase(_) | Self::Language(_) | Self::Look(_) => false,
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Square(cell) => write!(f, "square:{},{}", cell.x, cell.y),
            Self::Look(cell) => write!(f, "look:{},{}", cell.x, cell.y),
            Self::Choice(number) => write!(f, "choice:{number}"),
            Self::Start(start) => {
                write!(f, "start:{}", Start::all().take_while(|&other| other != start).count())
            }
            Self::Spot(spot) => {
                write!(f, "spot:{}", all_spots().take_while(|&other| other != spot).count())
            }
            Self::Phrase(phrase) => write!(f, "phrase:{}", phrase.key()),
            Self::Language(language) => write!(f, "language:{}", language.tag()),
            Self::Button(button) => f.write_str(
                BUTTONS.iter().find(|(other, _)| *other == button).map_or("", |(_, name)| name),
            ),
        }
    }
}

fn all_spots() -> impl Iterator<Item = Spot> {
    Area::all().map(Spot::Area).chain([Spot::Bank, Spot::Home])
}

#[test]
fn every_input_is_read_back_and_nothing_else_is() {
    let inputs = (BUTTONS.iter().map(|&(button, _)| Input::Button(button)))
        .chain(all_spots().map(Input::Spot))
        .chain(Start::all().map(Input::Start))
        .chain(Phrase::ALL.map(Input::Phrase))
        .chain(Language::ALL.map(Input::Language))
        .chain([Input::Square(Cell::new(-7, 9)), Input::Look(Cell::new(1, -2)), Input::Choice(3)]);
    for input in inputs {
        assert_eq!(Input::parse(&input.to_string()), Some(input));
    }
    for word in
        ["", "quit", "square:1", "square:1,99999999999", "spot:999", "start:-1", "file:/etc"]
    {
        assert_eq!(Input::parse(word), None, "{word}");
    }
}
