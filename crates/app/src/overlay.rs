use bondesjakk_core::{Cell, Mark, Row, Threat, cell_name};
use bondesjakk_formats::Shape;
use club::Game;
use coach::Outlook;
use controller::{ModeKind, PlayCommand, StudyCommand};
use game_record::Label;

use crate::action::Action;
use crate::scene::Scene;

/// What a page points out on the five-in-a-row board.
#[derive(Default)]
pub struct Overlay {
    /// Numbered ghost marks, with who plays the first.
    pub line: Option<(Mark, Vec<Cell>)>,
    /// A recommended move.
    pub star: Option<Cell>,
    /// The marks that a lesson is about.
    pub shape: Vec<Cell>,
    /// A row that was left open.
    pub threat: Option<Threat>,
    pub tags: Vec<(Cell, String)>,
    /// What squares are worth to the side to move.
    pub values: Vec<(Cell, Outlook)>,
    /// The record's next moves, the main one first.
    pub continuations: Vec<Cell>,
    /// Moves that lead into another of the record's lines.
    pub transposing: Vec<Cell>,
    /// The fifth moves that another program's file says were offered.
    pub offers: Vec<Cell>,
    pub hides_labels: bool,
    /// While there is a pen, choosing a square labels it.
    pub pen: Option<Pen>,
    /// Whether choosing a square answers a question of the coach's, and makes no move.
    pub asks_for_square: bool,
    /// Whether that square is only looked at, so that the arrows still step and no mark is aimed.
    pub only_looks: bool,
    /// Shown in place of the position and of all the above.
    pub picture: Option<Picture>,
    /// A square that was the wrong answer.
    pub wrong: Option<Cell>,
    pub hand: Option<Hand>,
    /// Stars that fly out from a square, and how many seconds ago they began.
    pub burst: Option<(Cell, f32)>,
}

/// A moment of a lesson's film. How far something has appeared goes from 0 to 1.
#[derive(Default)]
pub struct Picture {
    pub marks: Vec<PictureMark>,
    pub frames: Vec<Cell>,
    pub rows: Vec<PictureRow>,
    /// Each with how far it has grown.
    pub signs: Vec<(Cell, Sign, f32)>,
    pub is_over: bool,
}

pub struct PictureMark {
    pub cell: Cell,
    pub mark: Mark,
    pub landed: f32,
    /// Whether it is only imagined.
    pub is_ghost: bool,
    pub number: Option<usize>,
}

/// Five that are lit up.
pub struct PictureRow {
    pub ends: Row,
    pub drawn: f32,
    pub strength: f32,
    /// Whether they are the opponent's.
    pub is_danger: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Good,
    NoGood,
    NoEntry,
}

/// A hand that points at a square.
#[derive(Clone, Copy)]
pub struct Hand {
    pub cell: Cell,
    /// 0 on the square, and 1 where it comes from.
    pub distance: f32,
    pub strength: f32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pen {
    Letter,
    Number,
    Shape(Shape),
    Text(String),
}

/// What fits on a square.
pub fn value_tag(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => format!("+{moves}"),
        Outlook::Loses(moves) => format!("−{moves}"),
        Outlook::Chance(_) => locale::percent(outlook.chance()).to_string(),
    }
}

impl Overlay {
    pub fn value_at(&self, cell: Cell) -> Option<Outlook> {
        self.values.iter().find(|&&(valued, _)| valued == cell).map(|&(_, outlook)| outlook)
    }

    /// What choosing a square does.
    pub fn action_at(&self, cell: Cell, game: &Game, scene: &Scene) -> Action {
        if self.asks_for_square {
            return Action::Pointed(cell);
        }
        // Whoever clicks the board wants to play, so a computer that waits goes on.
        let controller = scene.controller;
        let is_local_game = controller.mode() == ModeKind::Play && !controller.is_playing_online();
        if is_local_game && controller.is_paused() && scene.table().is_computers_turn() {
            return PlayCommand::MoveNow.into();
        }
        let Some(pen) = &self.pen else { return PlayCommand::Place(cell).into() };
        let labels = game.record().labels(game.current());
        let place = cell_name(cell, game.position().board().setup().size());
        let is_free = |text: &String| labels.iter().all(|label| label.text != *text);
        let text = match pen {
            Pen::Text(text) if !labels.contains(&Label::new(place.clone(), text.trim().into())) => {
                Some(text.clone())
            }
            _ if labels.iter().any(|label| label.place == place) => None,
            Pen::Letter => ('A'..='Z').chain('a'..='z').map(String::from).find(is_free),
            Pen::Number => (1..=999).map(|number| number.to_string()).find(is_free),
            Pen::Shape(shape) => Some(shape.text().into()),
            Pen::Text(_) => None,
        };
        StudyCommand::Label(cell, text.unwrap_or_default()).into()
    }
}
