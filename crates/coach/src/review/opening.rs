//! Marks under an opening rule, where the strongest move is often not the right one, or not allowed.

use std::collections::BTreeSet;

use bondesjakk_core::{Cell, Game, Mark, Region};
use club::{Zone, are_alike};

use super::context::Context;
use super::examiner::Examiner;
use super::placement::{Aim, Placement};

/// For each square that the rule allows.
const SCREENING_NODES: u64 = 1_000;
/// For the square that was chosen, and the best of the others.
const NODES: u64 = 15_000;
const RIVALS: usize = 5;
/// How far from the marks other squares are looked for.
const REACH: i32 = 3;

#[derive(Debug, Clone, PartialEq)]
pub enum OpeningVerdict {
    Preparation,
    Evenness(Comparison),
    Strength(Comparison),
    Keeping {
        kept: Comparison,
        /// Its weakest square, beside the weakest of the best offer that there was.
        offer: Comparison,
    },
}

/// A choice beside the best that was found. The figures are the chooser's expected result.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Comparison {
    pub chosen: Cell,
    pub achieved: f32,
    pub possible: f32,
    /// None if nothing better was found.
    pub better: Option<Cell>,
}

/// A square, with what it is worth to whoever chooses it.
type Valued = (Cell, f32);

/// None in ordinary play.
pub fn judge(game: &Game, placed: &Placement, context: &Context) -> Option<OpeningVerdict> {
    let aim = placed.aim.as_ref()?;
    let mut game = game.clone();
    game.go_to(placed.number - 1);
    let mover = game.position().to_move();
    let judge = Judge { game, context };
    Some(match aim {
        Aim::Preparation => OpeningVerdict::Preparation,
        &Aim::Evenness { zone, offers_follow } => {
            // The opponent takes the better side.
            let worth = |chance: f32| {
                let for_x = if mover == Mark::X { chance } else { 1.0 - chance };
                for_x.min(if offers_follow { 0.5 } else { 1.0 - for_x })
            };
            OpeningVerdict::Evenness(judge.compare(placed.cell, zone, worth))
        }
        &Aim::Strength(zone) => {
            OpeningVerdict::Strength(judge.compare(placed.cell, zone, |chance| chance))
        }
        Aim::Keeping(offers) => judge.keeping(placed.cell, offers)?,
    })
}

/// What it finds does not depend on the choice, so a square that it calls better is the best when it is played.
struct Judge<'a> {
    /// At the position before the mark.
    game: Game,
    context: &'a Context<'a>,
}

impl Judge<'_> {
    /// `worth` turns the chance of the side whose mark it is into the chooser's.
    fn compare(&self, chosen: Cell, zone: Zone, worth: impl Fn(f32) -> f32) -> Comparison {
        let rivals = self.rivals(zone, &[chosen], RIVALS, &worth);
        comparison((chosen, worth(self.chance_with(chosen))), rivals.first().copied())
    }

    fn keeping(&self, kept: Cell, offers: &[Cell]) -> Option<OpeningVerdict> {
        let offered = ranked(offers.iter().copied(), |cell| self.chance_with(cell));
        let for_keeper = |&(cell, chance): &Valued| (cell, 1.0 - chance);
        let weakest = *offered.last()?;
        let kept = offered.iter().find(|&&(cell, _)| cell == kept)?;
        let kept = comparison(for_keeper(kept), Some(for_keeper(&weakest)));

        let others = self.rivals(Zone::Anywhere, offers, offers.len() + RIVALS, &|chance| chance);
        let mut all: Vec<_> = offered.iter().chain(&others).map(|&(_, chance)| chance).collect();
        all.sort_by(|a, b| b.total_cmp(a));
        let best_offer = others.first().map(|&(cell, _)| (cell, all[offers.len() - 1]));
        Some(OpeningVerdict::Keeping { kept, offer: comparison(weakest, best_offer) })
    }

    /// Those of the best `count` squares in the zone that are not among `chosen`, the best first.
    fn rivals(
        &self,
        zone: Zone,
        chosen: &[Cell],
        count: usize,
        worth: &impl Fn(f32) -> f32,
    ) -> Vec<Valued> {
        let mut examiner = Examiner::small(self.context);
        let screened = ranked(self.candidates(zone).into_iter(), |cell| {
            worth(examiner.chance_with(&self.game, cell, SCREENING_NODES))
        });
        let best = screened.into_iter().take(count).map(|(cell, _)| cell);
        ranked(best.filter(|&cell| self.is_new(cell, chosen)), |cell| worth(self.chance_with(cell)))
    }

    /// Of squares that mirror each other, only one.
    fn candidates(&self, zone: Zone) -> Vec<Cell> {
        let position = self.game.position();
        let centre = position.setup().size().centre();
        let reach = if let Zone::AtLeast(least) = zone { i32::from(least) } else { REACH };
        let round = |(cell, _)| Region { min: cell, max: cell }.grown(reach).cells();
        let near: BTreeSet<_> = position.board().marks().flat_map(round).collect();
        let mut distinct = Vec::new();
        for cell in near {
            let is_allowed = zone.contains(cell, centre) && position.check(cell).is_ok();
            if is_allowed && self.is_new(cell, &distinct) {
                distinct.push(cell);
            }
        }
        distinct
    }

    fn is_new(&self, cell: Cell, known: &[Cell]) -> bool {
        !known.iter().any(|&other| are_alike(self.game.position().board(), other, cell))
    }

    fn chance_with(&self, cell: Cell) -> f32 {
        Examiner::small(self.context).chance_with(&self.game, cell, NODES)
    }
}

/// The best first.
fn ranked(cells: impl Iterator<Item = Cell>, mut worth: impl FnMut(Cell) -> f32) -> Vec<Valued> {
    let mut ranked: Vec<_> = cells.map(|cell| (cell, worth(cell))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

fn comparison((chosen, achieved): Valued, rival: Option<Valued>) -> Comparison {
    let better = rival.filter(|&(_, worth)| worth > achieved);
    Comparison {
        chosen,
        achieved,
        possible: better.map_or(achieved, |(_, worth)| worth),
        better: better.map(|(cell, _)| cell),
    }
}
