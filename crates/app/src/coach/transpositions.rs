//! The other ways in which the record comes to the position, and the moves that lead into them.

use std::sync::mpsc::{self, Receiver};

use bondesjakk_core::{Cell, Move, NodeId};
use club::{Fingerprint, Game, Transpositions};
use controller::{Event, GoCommand};
use egui::*;
use game_record::WalkProgress;
use table::Change;

use super::line_name::{TWO_LINES, line_name};
use crate::scene::Scene;

/// A larger tree is walked on a thread.
const MOVES_IN_A_FRAME: usize = 5_000;
/// On a larger board, only the position itself is looked up.
const MOST_SQUARES: u64 = 32 * 32;
const MOST_MARKS: usize = 1_000;
const MOST_TWINS: usize = 100;

#[derive(Default)]
pub struct Finder {
    /// None until the walk has begun.
    index: Option<Transpositions>,
    walk: Option<Walk>,
    /// The position that the findings are about.
    about: Option<NodeId>,
    twins: Vec<NodeId>,
    transposing: Vec<Cell>,
}

struct Walk {
    index: Receiver<Transpositions>,
    progress: WalkProgress,
}

impl Drop for Walk {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Finder {
    /// Moves and deletions leave the positions their names, so a large tree is not walked again for them.
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Changed(Change::Played(_) | Change::Deleted { .. } | Change::Promoted) => {
                self.about = None
            }
            Event::Changed(change) if change.changes_tree() => *self = Self::default(),
            Event::PositionShown => *self = Self::default(),
            _ => {}
        }
    }

    pub fn update(&mut self, ctx: &Context, game: &Game) {
        if self.index.is_none() {
            self.begin_index(ctx, game);
        }
        if let Some(Ok(index)) = self.walk.as_ref().map(|walk| walk.index.try_recv()) {
            (self.index, self.walk, self.about) = (Some(index), None, None);
        }
        if self.about.replace(game.current()) != Some(game.current()) {
            self.look_up(game);
        }
    }

    pub fn transposing(&self) -> &[Cell] {
        &self.transposing
    }

    /// A button that goes round the other places with this position, if there are any.
    pub fn show(&self, ui: &mut Ui, scene: &Scene, game: &Game) {
        let later = self.twins.iter().find(|&&id| id > game.current());
        let Some(&next) = later.or(self.twins.first()) else { return };
        let button = Button::new(scene.texts.study_transposition(self.twins.len())).wrap();
        if ui.add(button).on_hover_text(line_name(scene, game, next, TWO_LINES)).clicked() {
            scene.send(GoCommand::ToNode(next));
        }
    }

    fn begin_index(&mut self, ctx: &Context, game: &Game) {
        let progress = WalkProgress::default();
        if game.record().len() <= MOVES_IN_A_FRAME {
            self.index = Transpositions::of(game, &progress).ok();
            return;
        }
        let (sender, index) = mpsc::channel();
        let (ctx, game) = (ctx.clone(), game.clone());
        self.index = Some(Transpositions::default());
        self.walk = Some(Walk { index, progress: progress.clone() });
        // With no thread to be had, none are found.
        let _ = std::thread::Builder::new().spawn(move || {
            if Transpositions::of(&game, &progress).is_ok_and(|index| sender.send(index).is_ok()) {
                ctx.request_repaint();
            }
        });
    }

    fn look_up(&mut self, game: &Game) {
        let (position, record) = (game.position().board(), game.record());
        self.twins.clear();
        self.transposing.clear();
        let is_small = position.board().len().max(game.line_len()) <= MOST_MARKS;
        let Some(index) = self.index.as_mut().filter(|_| is_small) else { return };
        index.add_line(game);
        let here = Fingerprint::of(position);
        let is_kept = |id: &NodeId| record.contains(*id);
        self.twins.extend(index.on_other_lines(game).filter(is_kept).take(MOST_TWINS));

        let region = position.setup().size().region();
        if region.area() > MOST_SQUARES || position.outcome().is_some() {
            return;
        }
        // A move that only mirrors one of this position's own is no news.
        let is_elsewhere = |cell: &Cell| {
            let places: Vec<_> = index
                .places_of(&here.after(Move::Place(*cell)))
                .filter(is_kept)
                .take(MOST_TWINS)
                .collect();
            !places.is_empty() && places.iter().all(|&id| record.parent(id) != Some(game.current()))
        };
        self.transposing = region
            .cells()
            .filter(|&cell| position.board().is_free(cell))
            .filter(is_elsewhere)
            .collect();
    }
}
