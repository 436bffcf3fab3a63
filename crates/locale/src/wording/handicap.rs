use table::{Handicap, HandicapError, Table};

use crate::{Texts, args};

impl Texts {
    /// Who has a head start, and what it is.
    pub fn handicap_summary(&self, table: &Table) -> Option<String> {
        let Handicap { seat, marks, help } = table.handicap()?;
        let gift = match (marks, help) {
            (0, _) => self.handicap_gift_help(),
            (_, false) => self.handicap_marks(marks),
            (_, true) => self.handicap_gift_both(self.handicap_marks(marks)),
        };
        Some(self.handicap_given(args::HandicapGiven { gift, name: self.seat(table, seat) }))
    }

    pub fn handicap_error(&self, error: HandicapError) -> String {
        match error {
            HandicapError::OtherGame => self.handicap_other_game(),
            HandicapError::NoSuchPlayer => self.handicap_no_such_player(),
            HandicapError::GivesNothing => self.handicap_gives_nothing(),
            HandicapError::TooManyMarks => self.handicap_too_many_marks(Handicap::MAX_MARKS),
            HandicapError::SmallBoard => self.handicap_small_board(Handicap::MIN_SIDE),
            HandicapError::ShortRow => self.handicap_short_row(Handicap::MIN_LENGTH),
            HandicapError::OpeningRule => self.handicap_opening_rule(),
            HandicapError::OtherMarks => self.handicap_other_marks(),
        }
    }
}
