//! The size, rule and winning length in New game.

use bondesjakk_core::{BoardSize, Rule, Setup, SetupError};
use egui::Ui;
use locale::Texts;

use crate::widgets::{self, chip, note, section, warning};

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Small,
    Nine,
    Eleven,
    Standard,
    Large,
    Unbounded,
    Other,
}

impl Size {
    const ALL: [Self; 7] = [
        Self::Small,
        Self::Nine,
        Self::Eleven,
        Self::Standard,
        Self::Large,
        Self::Unbounded,
        Self::Other,
    ];

    fn preset(self) -> Option<BoardSize> {
        match self {
            Self::Small => BoardSize::square(3).ok(),
            Self::Nine => BoardSize::square(9).ok(),
            Self::Eleven => BoardSize::square(11).ok(),
            Self::Standard => BoardSize::square(15).ok(),
            Self::Large => BoardSize::square(19).ok(),
            Self::Unbounded => Some(BoardSize::UNBOUNDED),
            Self::Other => None,
        }
    }
}

pub struct FiveSetup {
    size: Size,
    other_side: String,
    rule: Rule,
    length: u8,
}

impl FiveSetup {
    pub fn new(setup: Setup) -> Self {
        let preset = Size::ALL.into_iter().find(|size| size.preset() == Some(setup.size()));
        let side = setup.size().side().filter(|_| preset.is_none()).unwrap_or(30);
        Self {
            size: preset.unwrap_or(Size::Other),
            other_side: side.to_string(),
            rule: setup.rule(),
            length: setup.length(),
        }
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        Setup::new(self.board_size()?, self.rule, self.length)
    }

    pub fn choose_renju(&mut self) {
        self.rule = Rule::Renju;
    }

    fn board_size(&self) -> Result<BoardSize, SetupError> {
        self.size
            .preset()
            .map_or_else(|| BoardSize::square(whole_number(&self.other_side).unwrap_or(0)), Ok)
    }

    /// Says whether Enter was pressed in a field.
    pub fn show_size(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        ui.add_space(6.0);
        section(ui, texts.new_size());
        let row = ui.horizontal_wrapped(|ui| {
            for size in Size::ALL {
                let label =
                    size.preset().map_or_else(|| texts.new_size_other(), |size| texts.size(size));
                if chip(ui, self.size == size, label).clicked() {
                    self.choose_size(size);
                }
            }
            self.size == Size::Other && {
                let field =
                    widgets::text_field(&mut self.other_side).char_limit(12).desired_width(84.0);
                let field = ui.add(field).accessible_name(texts.new_size_side());
                widgets::entered(ui, &field)
            }
        });
        match self.size {
            Size::Small => note(ui, texts.new_size_small_line()),
            Size::Nine => note(ui, texts.new_size_nine_line()),
            Size::Eleven => note(ui, texts.new_size_eleven_line()),
            Size::Standard => note(ui, texts.new_size_standard_line()),
            Size::Large => note(ui, texts.new_size_large_line()),
            Size::Unbounded => note(ui, texts.new_size_unbounded_line()),
            Size::Other if self.board_size().is_ok() => note(ui, texts.setup_bad_side()),
            Size::Other => warning(ui, texts.setup_bad_side()),
        };
        row.inner
    }

    pub fn show_rules(&mut self, ui: &mut Ui, texts: &Texts) {
        self.rules(ui, texts);
        ui.add_space(6.0);
        self.lengths(ui, texts);
    }

    fn choose_size(&mut self, size: Size) {
        if size == Size::Small {
            self.rule = Rule::Freestyle;
            self.length = 3;
        } else if self.size == Size::Small {
            self.length = 5;
        }
        self.size = size;
    }

    fn rules(&mut self, ui: &mut Ui, texts: &Texts) {
        section(ui, texts.new_rule());
        ui.horizontal_wrapped(|ui| {
            for rule in Rule::ALL {
                let length = self.length.clamp(*rule.lengths().start(), *rule.lengths().end());
                let possible = self.size != Size::Small || length == 3;
                let choice = |ui: &mut Ui, label| chip(ui, self.rule == rule, label);
                if widgets::enabled_if(ui, possible, texts.rule(rule), choice).clicked() {
                    self.rule = rule;
                    self.length = length;
                }
            }
        });
        note(ui, texts.rule_line(self.rule, self.length));
    }

    fn lengths(&mut self, ui: &mut Ui, texts: &Texts) {
        section(ui, texts.new_length());
        ui.horizontal(|ui| {
            for length in Rule::Freestyle.lengths() {
                let possible =
                    Setup::new(self.board_size().unwrap_or_default(), self.rule, length).is_ok();
                let choice = |ui: &mut Ui, label| chip(ui, self.length == length, label);
                if widgets::enabled_if(ui, possible, length.to_string(), choice).clicked() {
                    self.length = length;
                }
            }
        });
        match self.setup() {
            Err(error) if error != SetupError::Side => warning(ui, texts.setup_error(error)),
            _ if self.rule.lengths().len() == 1 => note(ui, texts.setup_needs_five()),
            _ => note(ui, texts.new_length_line()),
        };
    }
}

/// Reads `1000000` also when it is grouped in threes, as in `1 000 000` or `1,000,000`.
pub fn whole_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    let groups: Vec<_> = text.trim().split([' ', '\u{a0}', ',', '.']).collect();
    groups.iter().skip(1).all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

#[test]
fn grouped_numbers_are_read_but_fractions_are_not() {
    let read = ["1 000 000", "1,000", " 20 ", "1.5", "", "-3"].map(whole_number::<u32>);
    assert_eq!(read, [Some(1_000_000), Some(1000), Some(20), None, None, None]);
}
