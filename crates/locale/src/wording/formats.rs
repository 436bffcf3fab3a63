use bondesjakk_formats::{Cause, Draft, Export, Loss, Place, ReadError, WriteError};

use super::one_line;
use crate::Texts;

impl Texts {
    pub fn export_format(&self, format: Export) -> String {
        match format {
            Export::Sgf => self.format_sgf(),
            Export::Psq => self.format_psq(),
            Export::Png => self.format_png(),
            Export::Svg => self.format_svg(),
            _ => self.format_moves(),
        }
    }

    /// A game in a list of a file's games.
    pub fn listed_game(&self, game: &Draft) -> String {
        let [first, second] =
            game.names().each_ref().map(|name| if name.is_empty() { "?" } else { name });
        let parts = [
            if game.names().iter().all(String::is_empty) {
                String::new()
            } else {
                self.players_versus(first, second)
            },
            self.move_count(game.moves()),
            game.details().chars().take(200).collect(),
        ];
        one_line(parts.join(" · ").trim_matches([' ', '·']))
    }

    /// Nothing if nothing was lost.
    pub fn losses(&self, losses: &[Loss]) -> Option<String> {
        let name = |loss: &Loss| match *loss {
            Loss::Variations => self.loss_variations(),
            Loss::Comments => self.loss_comments(),
            Loss::Names => self.loss_names(),
            Loss::Size => self.loss_size(),
            Loss::Ending => self.loss_ending(),
            Loss::AfterPass => self.loss_after_pass(),
            Loss::Details => self.loss_details(),
            Loss::Labels => self.loss_labels(),
            Loss::Signs => self.loss_signs(),
            Loss::ClubRules => self.loss_club_rules(),
            Loss::IllegalVariations(count) => self.loss_illegal(count),
            Loss::RuleReplaced(rule) => self.loss_rule_replaced(self.rule(rule)),
            _ => self.loss_rule(),
        };
        (!losses.is_empty())
            .then(|| self.loss_list(losses.iter().map(name).collect::<Vec<_>>().join(", ")))
    }

    pub(super) fn with_losses(&self, done: String, losses: &[Loss]) -> String {
        [done].into_iter().chain(self.losses(losses)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn read_error(&self, error: &ReadError) -> String {
        let cause = match &error.cause {
            Cause::Truncated => self.load_truncated(),
            Cause::TooLarge => self.import_too_large(),
            Cause::Unexpected(text) => self.import_unexpected(one_line(text)),
            Cause::Size => self.import_size(),
            Cause::Illegal(square, why) => self.refusal(square, *why),
            Cause::OutOfTurn => self.import_out_of_turn(),
            _ => self.import_no_game(),
        };
        match error.place {
            Place::Whole => cause,
            Place::Line(number) => self.import_at_line(cause, number),
            Place::Byte(number) => self.import_at_byte(cause, number),
            Place::Move(number) => self.import_at_move(cause, number),
        }
    }

    pub(super) fn write_error(&self, error: WriteError) -> String {
        match error {
            WriteError::TooWide(side) => self.export_too_wide(side),
            _ => self.export_set_up(),
        }
    }
}
