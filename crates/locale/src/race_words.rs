//! Swamp moves as people type them, in any of the three languages.

use swamp_board::Colour;

use crate::{Language, Texts};

/// Turns what the list of moves shows, such as `b4 gul → hjem`, into the notation that the
/// controller reads, such as `b4y-home`.
pub struct RaceWords {
    /// Each in lower case, with its notation. The longest come first.
    phrases: Vec<(String, &'static str)>,
    colours: Vec<(String, char)>,
}

impl Default for RaceWords {
    fn default() -> Self {
        let mut phrases = Vec::new();
        let mut colours = Vec::new();
        for texts in Language::ALL.map(Texts::new) {
            phrases.extend([
                (texts.spot_bank(), "bank"),
                (texts.race_bank_entry(), "bank"),
                (texts.spot_home(), "home"),
                (texts.race_no_step_taken(), "end"),
                (texts.word_end_turn(), "end"),
            ]);
            colours.extend(Colour::ALL.map(|colour| (texts.colour(colour), colour.letter())));
        }
        phrases.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
        Self { phrases, colours }
    }
}

impl RaceWords {
    /// What it does not know is left for the controller to refuse.
    pub fn to_notation(&self, typed: &str) -> String {
        let mut text =
            typed.to_lowercase().replace("->", "→").replace(['→', '>'], " - ").replace('–', "-");
        for (phrase, notation) in self.phrases.iter().filter(|(phrase, _)| phrase.contains(' ')) {
            text = text.replace(phrase, notation);
        }
        let mut moves = Vec::new();
        for word in self.joined_words(&text) {
            let spots: Vec<_> = word.split('-').map(|spot| self.spot(spot)).collect();
            match &spots[..] {
                // A start is named by the middle one of its hexes.
                [start, _, middle, _] if start == "start" => moves.push(format!("start-{middle}")),
                [only] => moves.push(only.clone()),
                walk => moves.extend(walk.windows(2).map(|step| step.join("-"))),
            }
        }
        moves.join(" ")
    }

    /// Takes the spaces out of each move.
    fn joined_words(&self, text: &str) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        let mut awaits_spot = false;
        for word in text.split([',', ';']).flat_map(str::split_whitespace) {
            let head = word.split('-').next().unwrap_or(word);
            let is_colour = self.colours.iter().any(|(name, _)| name == head);
            let is_hex = word.ends_with(|c: char| c.is_ascii_digit()) && !word.contains('-');
            match words.last_mut() {
                Some(last) if awaits_spot || is_colour || word == "-" => last.push_str(word),
                Some(last) if is_hex && last.starts_with("start") => {
                    last.push('-');
                    last.push_str(word);
                }
                _ => words.push(word.into()),
            }
            awaits_spot = word == "-";
        }
        words
    }

    fn spot(&self, name: &str) -> String {
        if let Some((_, notation)) = self.phrases.iter().find(|(phrase, _)| phrase == name) {
            return (*notation).into();
        }
        let area = self.colours.iter().find_map(|(colour, letter)| {
            let hex = name
                .strip_suffix(colour)
                .filter(|hex| hex.ends_with(|c: char| c.is_ascii_digit()))?;
            Some(format!("{hex}{letter}"))
        });
        area.unwrap_or_else(|| name.into())
    }
}

#[test]
fn each_way_of_writing_a_move_is_read_and_the_notation_is_left_alone() {
    let words = RaceWords::default();
    let cases = [
        ("b4y-hjem", "b4y-home"),
        ("B4 gul → heim", "b4y-home"),
        ("strand -> c5 grøn > c4raud", "bank-c5g c5g-c4r"),
        ("the bank - c5 white, c5 hvit-c4 blå", "bank-c5w c5w-c4b"),
        ("start c5 d4 e3 ingen skritt", "start-d4 end"),
        ("start c5 ferdig", "start-c5 end"),
        ("start-c5 -c5r c1b- 01r-02g end", "start-c5 -c5r c1b- 01r-02g end"),
        ("c5 lilla", "c5 lilla"),
    ];
    for (typed, notation) in cases {
        assert_eq!(words.to_notation(typed), notation);
    }
}
