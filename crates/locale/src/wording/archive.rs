use bondesjakk_core::Mark;
use bondesjakk_formats::{Detail, Loss};
use controller::LibraryEvent;
use controller::archive::ListedGame;
use library::{Collection, CollectionId, GameResult, ImportReport, Listed, Skipped, Tally};
use table::{Player, Table};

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
        let score = match game.result {
            GameResult::Won(Mark::X) => "1–0",
            GameResult::Won(Mark::O) => "0–1",
            GameResult::Draw => "½–½",
            GameResult::Unfinished => "",
        };
        let parts = [
            score.into(),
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

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
