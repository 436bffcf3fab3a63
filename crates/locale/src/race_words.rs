//! Swamp's words in all three languages, for typed moves.

use controller::PlayCommand;
use swamp_board::Colour;
use swamp_game::{Keyword, Vocabulary};

use crate::{Language, Texts};

/// The words that the list of moves, the hints and the announcements use.
pub struct RaceWords(Vocabulary);

impl Default for RaceWords {
    fn default() -> Self {
        let mut vocabulary = Vocabulary::default();
        for texts in Language::ALL.map(Texts::new) {
            let phrases = [
                (texts.spot_bank(), Keyword::Bank),
                (texts.race_bank_entry(), Keyword::Bank),
                (texts.spot_home(), Keyword::Home),
                (texts.word_home(), Keyword::Home),
                (texts.race_no_step_taken(), Keyword::End),
                (texts.word_end_turn(), Keyword::End),
                (texts.action_end_turn(), Keyword::End),
                (texts.word_step_from(), Keyword::From),
                (texts.word_step_to(), Keyword::To),
            ];
            let colours = Colour::ALL.map(|colour| (texts.colour(colour), Keyword::Colour(colour)));
            for (phrase, keyword) in phrases.into_iter().chain(colours) {
                vocabulary.add(&phrase, keyword);
            }
        }
        Self(vocabulary)
    }
}

impl RaceWords {
    /// The command that plays what was typed.
    pub fn command(&self, typed: &str) -> PlayCommand {
        PlayCommand::TypeRace(typed.to_owned(), self.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use swamp_board::Board;
    use swamp_game::{UnreadCause, UnreadMove, move_name, read_typed};

    use super::*;

    fn read(typed: &str) -> Result<String, UnreadMove> {
        let board = Board::numbered(7);
        let moves = read_typed(typed, &board, &RaceWords::default().0)?;
        Ok(moves.iter().map(|&played| move_name(played, &board)).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn each_way_of_writing_a_move_is_read() {
        let cases = [
            ("strand d4 grøn", "bank-d4g"),
            ("STRAND-D4 GROENN", "bank-d4g"),
            ("stranda - d4 gron", "bank-d4g"),
            ("fra stranden til c5 bla\u{30a}", "bank-c5b"),
            ("frå b4 gul til heim", "b4y-home"),
            ("b4 gul til mål", "b4y-home"),
            ("b4y-hjem", "b4y-home"),
            ("B4 gul → heim", "b4y-home"),
            ("b4 blaa hjem strand c5 rod", "b4b-home bank-c5r"),
            ("strand -> c5 blå > c4raud", "bank-c5b c5b-c4r"),
            ("strand c5 raud c4 grøn c3 gul", "bank-c5r c5r-c4g c4g-c3y"),
            ("strand c5 raud c5 raud c4 grøn", "bank-c5r c5r-c4g"),
            ("bank c5 red, b4 yellow c4 green", "bank-c5r b4y-c4g"),
            ("bank-c5 red b4 yellow-c4 green", "bank-c5r b4y-c4g"),
            ("the bank - c5 white, c5 hvit-c4 grønn", "bank-c5w c5w-c4g"),
            ("start c5 d4 e3 ingen skritt", "start-d4 end"),
            ("start c5 ferdig, avslutt turen", "start-c5 end end"),
            ("start-c5 -c5r c1r- 01r-02g end", "start-c5 bank-c5r c1r-home c5r-c4g end"),
        ];
        for (typed, notation) in cases {
            assert_eq!(read(typed).as_deref(), Ok(notation), "{typed}");
        }
    }

    #[test]
    fn what_is_not_a_move_is_quoted_as_it_was_typed() {
        let cases = [
            ("Strand d4 lilla", 1, "Strand d4 lilla"),
            ("strand", 1, "strand"),
            ("start c5, strand-x9 grøn", 2, "strand-x9 grøn"),
            ("ferdig ferdig start c3", 3, "start c3"),
            ("hopp-over", 1, "hopp-over"),
        ];
        for (typed, number, words) in cases {
            let error = read(typed).unwrap_err();
            assert_eq!((error.number, error.cause), (number, UnreadCause::Words(words.into())));
        }
        let lacking = UnreadCause::NoArea("c5".parse().unwrap(), Colour::Green);
        assert_eq!(read("strand c5 grøn").unwrap_err().cause, lacking);
    }
}
