use bondesjakk_core::{Mark, NotationError, cell_name};
use bondesjakk_formats::{Detail, Loss};
use club::{ClubRefusal, Move, Sheet, SheetError};
use controller::LibraryEvent;
use controller::archive::ListedGame;
use library::{
    CheckedSheet, Collection, CollectionId, Column, GameResult, ImportReport, Listed, Score,
    ScoreSheetError, Skipped, Tally,
};
use table::{MoveError, Player, Table};

use super::plain_text::one_line;
use crate::{Texts, args};

impl Texts {
    /// Nothing for a failure, which needs more than a line.
    pub fn library_event(&self, event: &LibraryEvent) -> Option<String> {
        match *event {
            LibraryEvent::Imported { added, duplicates, annotated, skipped } => {
                let counts =
                    ImportReport { added, duplicates, annotated, skipped, ..Default::default() };
                Some(self.import_summary(&counts).join(" "))
            }
            LibraryEvent::ImportCancelled => Some(self.archive_cancelled()),
            LibraryEvent::GameGone => Some(self.archive_game_gone()),
            LibraryEvent::LeftOut(games) => Some(self.archive_left_out(games)),
            LibraryEvent::Failed(_) => None,
        }
    }

    /// A sentence for each thing that happened.
    pub fn import_summary(&self, report: &ImportReport) -> Vec<String> {
        let ImportReport { added, duplicates, annotated, skipped, .. } = *report;
        let had_times = report.losses.iter().any(|&(loss, _)| loss == Loss::Times);
        let sentences = [
            (added > 0).then(|| self.archive_added(added)),
            (annotated > 0).then(|| self.archive_annotated(annotated)),
            (duplicates > 0).then(|| self.archive_duplicates(duplicates)),
            (added + annotated + duplicates == 0).then(|| self.archive_none_found()),
            had_times.then(|| self.archive_times_not_kept()),
            (skipped > 0).then(|| self.archive_skipped(skipped)),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// A line for each thing that went less than well.
    pub fn import_remarks(&self, report: &ImportReport) -> Vec<String> {
        let mut lines: Vec<_> =
            report.reasons.iter().map(|skipped| self.skipped(skipped)).collect();
        let untold = report.skipped as usize - report.reasons.len();
        lines.extend((untold > 0).then(|| self.archive_more_skipped(untold)));
        // Whole tournaments have times, and their games are none the worse without them.
        for &(loss, games) in report.losses.iter().filter(|&&(loss, _)| loss != Loss::Times) {
            lines.extend(
                self.losses(&[loss])
                    .map(|losses| self.archive_changed(args::ArchiveChanged { games, losses })),
            );
        }
        lines
    }

    fn skipped(&self, skipped: &Skipped) -> String {
        let file = one_line(&skipped.path.to_string_lossy());
        let cause = self.load_error(&skipped.error);
        match skipped.game {
            Some(number) => {
                self.archive_skipped_game(args::ArchiveSkippedGame { cause, file, number })
            }
            None => self.archive_skipped_file(args::ArchiveSkippedFile { cause, file }),
        }
    }

    pub fn collection(&self, collection: &Collection) -> String {
        if collection.id == CollectionId::OWN {
            self.archive_own()
        } else if collection.is_score_sheets() {
            self.sheet_collection()
        } else {
            one_line(&collection.name)
        }
    }

    pub fn game_result(&self, result: GameResult) -> String {
        match result {
            GameResult::Won(side) => self.archive_won(side),
            GameResult::Draw => self.archive_drawn(),
            GameResult::Unfinished => self.archive_unfinished(),
        }
    }

    pub fn tally(&self, tally: Tally) -> String {
        self.archive_tally(args::ArchiveTally {
            draws: tally.draws,
            games: self.archive_games(tally.games),
            o: tally.o,
            x: tally.x,
        })
    }

    /// From the player's side if there is a score, and else by X and O.
    pub fn tally_or_score(&self, tally: Tally, score: Option<Score>) -> String {
        let Some(Score { wins, draws, losses, both_sides }) = score else {
            return self.tally(tally);
        };
        let games = self.archive_games(tally.games);
        let line = self.found_score(args::FoundScore { games, wins, draws, losses });
        match both_sides {
            0 => line,
            count => format!("{line}. {}", self.found_both_sides(count)),
        }
    }

    pub fn column(&self, column: Column) -> String {
        match column {
            Column::Player(side) => self.side_name(side),
            Column::Result => self.found_result(),
            Column::Event => self.detail_event(),
            Column::Year => self.found_year(),
            Column::Opening => self.found_opening(),
            Column::Moves => self.panel_moves(),
        }
    }

    /// What a game has in a column of a table.
    pub fn in_column(&self, game: &ListedGame, column: Column) -> String {
        let ListedGame { facts, players } = game;
        match column {
            Column::Player(side) => match players.get(side.index()) {
                Some(player) if facts.collection == CollectionId::OWN => {
                    self.player_among(player, players)
                }
                _ if facts.names[side.index()].is_empty() => "?".into(),
                _ => one_line(&facts.names[side.index()]),
            },
            Column::Result => result_in_figures(facts.result).into(),
            Column::Event => one_line(&facts.event),
            Column::Year => facts.year.map(|year| year.to_string()).unwrap_or_default(),
            Column::Opening => facts.opening.map_or("", |opening| opening.name()).into(),
            Column::Moves => facts.moves.to_string(),
        }
    }

    /// Who played, with a question mark for a name that the file lacks.
    pub fn listed_players(&self, game: &Listed, players: &[Player]) -> String {
        if game.collection == CollectionId::OWN {
            return self.pairing_of(players);
        }
        if game.names.iter().all(String::is_empty) {
            return self.explorer_unknown_players();
        }
        let [x, o] = game
            .names
            .each_ref()
            .map(|name| if name.is_empty() { "?".into() } else { one_line(name) });
        self.players_versus(args::PlayersVersus { first: x, second: o })
    }

    /// The result, the year, the event, the opening and the length.
    pub fn listed_facts(&self, game: &Listed) -> String {
        let parts = [
            result_in_figures(game.result).into(),
            game.year.map(|year| year.to_string()).unwrap_or_default(),
            one_line(&game.event),
            game.opening.map(|opening| opening.name().into()).unwrap_or_default(),
            self.move_count(game.moves),
        ];
        joined(parts)
    }

    pub fn found_game(&self, game: &ListedGame) -> (String, String) {
        (self.listed_players(&game.facts, &game.players), self.listed_facts(&game.facts))
    }

    /// The title, event, round and date, as far as the game has them.
    pub fn occasion(&self, table: &Table) -> Option<String> {
        let short = |detail: Detail| {
            one_line(&detail.of(table.details()).chars().take(80).collect::<String>())
        };
        let round = Some(short(Detail::Round)).filter(|round| !round.is_empty());
        let round =
            round.map(|round| format!("{} {round}", self.detail_round())).unwrap_or_default();
        Some(joined([short(Detail::Title), short(Detail::Event), round, short(Detail::Date)]))
            .filter(|text| !text.is_empty())
    }
}

/// Score sheets.
impl Texts {
    /// Its length and its result.
    pub fn sheet_summary(&self, sheet: &CheckedSheet) -> String {
        joined([self.move_count(sheet.moves), self.game_result(sheet.result)])
    }

    pub fn sheet_error(&self, error: &ScoreSheetError, sheet: &Sheet) -> String {
        let ScoreSheetError::Play(error) = error else { return self.sheet_bad_date() };
        let size = sheet.setup.size();
        let unreadable = |error: &NotationError| {
            let example = cell_name(size.centre(), size);
            self.refused_notation(args::RefusedNotation { example, text: one_line(&error.text) })
        };
        match *error {
            SheetError::UnfitOpening => self.sheet_unfit_opening(),
            SheetError::NoMoves => self.sheet_no_moves(),
            SheetError::TooLong => self.refused_record_full(),
            SheetError::Unreadable(ref error) => self.sheet_wrong_move(args::SheetWrongMove {
                number: error.number,
                reason: unreadable(error),
            }),
            SheetError::Refused { number, played, why } => {
                self.refused_on_sheet(number, played, why, sheet)
            }
            SheetError::UnreadableOffer(ref error) => self.sheet_wrong_offer(unreadable(error)),
            SheetError::OfferCount(count) => match sheet.opening.offers().map(|n| n.into_inner()) {
                None => self.sheet_no_offers(),
                Some((least, most)) => {
                    let allowed =
                        if least == most { most.to_string() } else { format!("{least}–{most}") };
                    self.sheet_offer_count(args::SheetOfferCount { count, allowed })
                }
            },
            SheetError::NoFifthMove => self.sheet_no_fifth_move(),
            SheetError::OtherOffers => self.sheet_other_offers(),
            SheetError::OtherOpener => self.sheet_other_opener(),
            SheetError::OtherResult(winner) => self.sheet_other_result(
                self.game_result(winner.map_or(GameResult::Draw, GameResult::Won)),
            ),
        }
    }

    fn refused_on_sheet(
        &self,
        number: usize,
        played: Move,
        why: ClubRefusal,
        sheet: &Sheet,
    ) -> String {
        let size = sheet.setup.size();
        let reason = self.move_error(&MoveError::of_club(played, why, size));
        match (played, played.cell().map(|cell| cell_name(cell, size))) {
            (Move::Offer(_), _) => self.sheet_wrong_offer(reason),
            (_, Some(square)) if !reason.contains(&square) => {
                self.sheet_wrong_square(args::SheetWrongSquare { number, square, reason })
            }
            _ => self.sheet_wrong_move(args::SheetWrongMove { number, reason }),
        }
    }
}

fn result_in_figures(result: GameResult) -> &'static str {
    match result {
        GameResult::Won(Mark::X) => "1–0",
        GameResult::Won(Mark::O) => "0–1",
        GameResult::Draw => "½–½",
        GameResult::Unfinished => "",
    }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
