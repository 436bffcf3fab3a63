//! Reviewing many of the library's games in one go. Each review is stored, so a batch that was
//! stopped goes on where it was.

use bondesjakk_core::Mark;
use coach::review::{self, Review};
use library::{EntryId, FoundGame, Sources};
use settings::Folders;
use stored_analysis::AnalysisStore;
use table::{Player, Table};

use crate::job::{Finished, Job, Wake, Worker};

pub const MOST_GAMES_TO_REVIEW: usize = 1000;

pub struct BatchReview {
    pub games: Vec<EntryId>,
    pub reviewed: Vec<ReviewedGame>,
    /// How many could not be read, or have been deleted.
    pub skipped: usize,
    job: Option<Job<Option<ReviewedGame>>>,
}

#[derive(Debug, Clone)]
pub struct ReviewedGame {
    pub id: EntryId,
    /// X and then O, as in the two fields below.
    pub players: Vec<Player>,
    pub accuracy: [Option<f32>; 2],
    pub mistakes: [usize; 2],
    /// The number and the name of the move that lost the game.
    pub losing_move: Option<(usize, String)>,
}

impl BatchReview {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn of(games: &[EntryId]) -> Self {
        let games = games.iter().copied().take(MOST_GAMES_TO_REVIEW).collect();
        Self { games, reviewed: Vec::new(), skipped: 0, job: None }
    }

    pub(crate) fn go_on(&mut self, folders: Folders, store: AnalysisStore, wake: &Wake) {
        let left = self.games[self.reviewed.len() + self.skipped..].to_vec();
        self.job = Some(Job::start(wake, move |worker| {
            let sources = Sources::of_app(&folders.for_store()).ok();
            for id in left.into_iter().take_while(|_| !worker.dropped.is_set()) {
                let table = sources.as_ref().and_then(|sources| table_of(sources, id));
                worker.send(table.and_then(|table| review_game(id, &table, &store, worker)));
            }
        }));
    }

    pub(crate) fn stop(&mut self) {
        self.job = None;
    }

    pub(crate) fn poll(&mut self) {
        while let Some(news) = self.job.as_ref().and_then(Job::next) {
            match news {
                Ok(Some(game)) => self.reviewed.push(game),
                Ok(None) => self.skipped += 1,
                Err(Finished) => self.job = None,
            }
        }
    }
}

fn table_of(sources: &Sources, id: EntryId) -> Option<Table> {
    let mut table = match sources.game_at(id, None).ok()?? {
        FoundGame::Copy(table) => *table,
        FoundGame::Own(entry, _) => entry.table,
    };
    table.show_end_of_main_line();
    Some(table)
}

fn review_game<T>(
    id: EntryId,
    table: &Table,
    store: &AnalysisStore,
    worker: &Worker<T>,
) -> Option<ReviewedGame> {
    let game = table.game().club_game()?;
    let review: Review = store.review(game).or_else(|| {
        review::review(game, &worker.dropped, |_| {}, |_| {})
            .inspect(|review| store.keep_review(game, review))
    })?;
    let size = game.position().board().setup().size();
    let losing = review.losing.map(|index| &review.remarks[index]);
    Some(ReviewedGame {
        id,
        players: table.players_by_side(),
        accuracy: Mark::ALL.map(|side| review.accuracy(side)),
        mistakes: Mark::ALL.map(|side| review.mistakes(side)),
        losing_move: losing
            .map(|remark| (remark.number, bondesjakk_core::cell_name(remark.cell, size))),
    })
}
