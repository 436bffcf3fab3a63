use bondesjakk_formats::{
    Cause, Detail, Draft, Export, Limit, Loss, MAX_DIAGRAMS, MAX_REPLAYED_MOVES, Place, ReadError,
    Shape, TextEncoding, WriteError,
};
use save_file::{GameList, ListedGame, Unopened};

use super::plain_text::one_line;
use crate::{Language, Texts, args};

/// So many moves stand in for the names of a listed game that has none.
const FIRST_MOVES: usize = 6;

impl Texts {
    pub fn export_format(&self, format: Export) -> String {
        match format {
            Export::Sgf => self.format_sgf(),
            Export::Psq => self.format_psq(),
            Export::Png => self.format_png(),
            Export::Svg => self.format_svg(),
            Export::Pdf => self.format_pdf(),
            Export::Gif => self.format_gif(),
            Export::Lib => self.format_lib(),
            Export::Moves => self.format_moves(),
        }
    }

    /// What a game's detail is called. One that another program has made up keeps its key.
    pub fn detail(&self, key: &str) -> String {
        match Detail::from_key(key) {
            Some(Detail::Title) => self.detail_title(),
            Some(Detail::Event) => self.detail_event(),
            Some(Detail::Date) => self.detail_date(),
            Some(Detail::Round) => self.detail_round(),
            Some(Detail::Place) => self.detail_place(),
            Some(Detail::RankOfX) => self.detail_rank("X"),
            Some(Detail::RankOfO) => self.detail_rank("O"),
            Some(Detail::TeamOfX) => self.detail_team("X"),
            Some(Detail::TeamOfO) => self.detail_team("O"),
            Some(Detail::OpeningRule) => self.detail_opening_rule(),
            Some(Detail::Offers) => self.detail_offers(),
            Some(Detail::Swaps) => self.detail_swaps(),
            Some(Detail::OpeningName) => self.detail_opening_name(),
            Some(Detail::TimeLimit) => self.detail_time_limit(),
            Some(Detail::Overtime) => self.detail_overtime(),
            Some(Detail::Result) => self.detail_result(),
            Some(Detail::Annotator) => self.detail_annotator(),
            Some(Detail::Source) => self.detail_source(),
            Some(Detail::Copyright) => self.detail_copyright(),
            Some(Detail::EnteredBy) => self.detail_entered_by(),
            Some(Detail::RenLibEncoding) => self.detail_renlib_encoding(),
            None => one_line(key),
        }
    }

    /// By the languages that use it, where it is one of the usual ones.
    pub fn text_encoding(&self, encoding: TextEncoding) -> String {
        match encoding.code_page() {
            1250 => self.encoding_central(),
            1251 => self.encoding_cyrillic(),
            1252 => self.encoding_western(),
            1253 => self.encoding_greek(),
            1254 => self.encoding_turkish(),
            1257 => self.encoding_baltic(),
            932 => self.encoding_japanese(),
            936 => self.encoding_simplified(),
            949 => self.encoding_korean(),
            950 => self.encoding_traditional(),
            _ => encoding.name().into(),
        }
    }

    pub fn shape(&self, shape: Shape) -> String {
        match shape {
            Shape::Triangle => self.pen_triangle(),
            Shape::Square => self.pen_square(),
            Shape::Circle => self.pen_circle(),
            Shape::Cross => self.pen_cross(),
        }
    }

    /// A game in a list of a file's games.
    pub fn listed_game(&self, listed: &ListedGame) -> String {
        let game = match &listed.game {
            Unopened::Foreign(draft) => self.listed_draft(draft),
            Unopened::Own(table) => {
                format!("{} · {}", self.pairing(table), self.move_count(table.main_line().moves))
            }
        };
        match listed.short_file() {
            Some(file) => format!("{game} · {}", one_line(file)),
            None => game,
        }
    }

    /// A line for each file of an archive that could not be read.
    pub fn unread_files(&self, list: &GameList) -> Vec<String> {
        let named = list.unread.iter().map(|error| self.load_error(error));
        named
            .chain((list.more_unread > 0).then(|| self.zip_more_unread(list.more_unread)))
            .collect()
    }

    fn listed_draft(&self, game: &Draft) -> String {
        let [first, second] =
            game.names().each_ref().map(|name| if name.is_empty() { "?" } else { name });
        let score = game.score();
        let parts = [
            if score.is_err() { self.games_damaged() } else { String::new() },
            if game.names().iter().all(String::is_empty) {
                game.first_moves(FIRST_MOVES)
            } else {
                self.players_versus(args::PlayersVersus { first, second })
            },
            if game.flaw().is_some() { String::new() } else { self.move_count(game.moves()) },
            game.summary().chars().take(200).collect(),
            score.ok().flatten().unwrap_or_default().into(),
        ];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        one_line(&parts.join(" · "))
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
            Loss::AfterEnd => self.loss_after_end(),
            Loss::Result => self.loss_result(),
            Loss::StrayText => self.loss_stray_text(),
            Loss::Edits => self.loss_edits(),
            Loss::BadBytes(word) => self.loss_bad_bytes(one_line(&word.to_string())),
            Loss::Times => self.loss_times(),
            Loss::Arrows => self.loss_arrows(),
            Loss::Properties(names) => self.loss_properties(names.to_string()),
            Loss::Letters(letters) => self.loss_letters(one_line(&letters.to_string())),
            Loss::Handicap => self.handicap_loss(),
            Loss::ClubRules => self.loss_club_rules(),
            Loss::IllegalVariations(count) => self.loss_illegal(count),
            Loss::RuleReplaced(rule) => self.loss_rule_replaced(self.rule(rule)),
            Loss::Rule => self.loss_rule(),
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
            Cause::TooLarge(limit) => self.past_limit(*limit),
            Cause::Unexpected(text) => self.import_unexpected(one_line(text)),
            Cause::Size => self.import_size(),
            Cause::Illegal(square, why) => self.refusal(square, *why),
            Cause::OutOfTurn => self.import_out_of_turn(),
            Cause::LikelyTypo(word) => self.import_likely_typo(one_line(word)),
            Cause::BadPacking => self.import_bad_packing(),
            Cause::LinkWithoutMoves => self.import_link_without_moves(),
            Cause::BadZip => self.zip_damaged(),
            Cause::Encrypted => self.zip_encrypted(),
            Cause::UnknownPacking => self.zip_unknown_packing(),
            Cause::Cancelled => self.load_cancelled(),
            Cause::NoGame => self.import_no_game(),
        };
        match error.place {
            Place::Whole => cause,
            Place::Line(number) => self.import_at_line(args::ImportAtLine { cause, number }),
            Place::Byte(number) => self.import_at_byte(args::ImportAtByte { cause, number }),
            Place::Move(number) => self.import_at_move(args::ImportAtMove { cause, number }),
        }
    }

    fn past_limit(&self, limit: Limit) -> String {
        let (most, mebibytes) = (self.grouped(limit.most()), limit.most() >> 20);
        match limit {
            Limit::Bytes => self.limit_bytes(mebibytes),
            Limit::UnpackedBytes => self.limit_unpacked_bytes(mebibytes),
            Limit::Games => self.limit_games(most),
            Limit::Moves => self.limit_moves(most),
            Limit::LineMoves => self.limit_line_moves(most),
            Limit::TotalMoves => self.limit_total_moves(most),
            Limit::Texts => self.limit_texts(most),
            Limit::Variations => self.limit_variations(most),
            Limit::NodeValues => self.limit_node_values(most),
            Limit::ListedSquares => self.limit_listed_squares(most),
            Limit::XmlDepth => self.limit_xml_depth(most),
            Limit::XmlRows => self.limit_xml_rows(most),
            Limit::ZipEntries => self.limit_zip_entries(most),
            Limit::ZipDepth => self.limit_zip_depth(most),
            Limit::Lines => self.limit_lines(most),
            Limit::ProseLines => self.limit_prose_lines(most),
        }
    }

    /// A number with its thousands set apart.
    pub fn grouped(&self, number: usize) -> String {
        let separator = if self.language() == Language::English { ',' } else { '\u{a0}' };
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{}{separator}{:03}", self.grouped(thousands), number % 1000),
        }
    }

    pub fn write_error(&self, error: WriteError) -> String {
        match error {
            WriteError::TooWide(side) => self.export_too_wide(side),
            WriteError::SetUp => self.export_set_up(),
            WriteError::TooManyDiagrams => {
                self.export_too_many_diagrams(self.grouped(MAX_DIAGRAMS))
            }
            WriteError::TooLongReplay => self.export_long_replay(self.grouped(MAX_REPLAYED_MOVES)),
            WriteError::Encoding => self.export_not_drawn(),
        }
    }
}
