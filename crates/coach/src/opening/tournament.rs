//! The choices in tournament renju's openings. Whoever moves before the other may swap aims at an
//! even game; every other choice aims at the best.

use bondesjakk_core::{Cell, Mark};
use club::{Move, NamedOpening, Opening, Position, Stage, Zone};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::book;
use super::estimate::{Estimator, after, cheapest, imbalance};
use super::marks::{CAREFUL_NODES, free_within};

/// For ranking many moves in one search.
const RANKING_NODES: u64 = 360_000;
/// For each of the few candidates that are looked at closer.
const CANDIDATE_NODES: u64 = 150_000;
const FINALISTS: usize = 5;
/// The estimates are no surer than this, so nearer to even than this counts as even.
const MARGIN: f32 = 0.04;
/// Third moves are picked among those this near to the most even, for variety.
const VARIETY: f32 = 0.1;
const TARAGUCHI_OFFERS: u8 = 10;
const SOOSORV_OFFERS: u8 = 8;
const YAMAGUCHI_OFFERS: u8 = 12;

pub struct Opener<'a, R> {
    pub estimator: Estimator<'a>,
    pub position: &'a Position,
    pub rng: &'a mut R,
}

impl<R: Rng> Opener<'_, R> {
    pub fn plan(&mut self, stage: Stage) -> Option<Vec<Move>> {
        let played = match stage {
            Stage::Place { zone, .. } => Move::Place(self.mark(zone)?),
            Stage::ChooseSide { or } => self.side(or)?,
            Stage::Declare { most } => Move::Declare(self.number_of_offers(most)?),
            Stage::Offer { left } => return Some(self.offers(left)),
            Stage::Keep => Move::Keep(self.offer_to_keep()?),
        };
        Some(vec![played])
    }

    fn marks(&self) -> usize {
        self.position.board().board().len()
    }

    fn opening(&self) -> Opening {
        self.position.rules().opening
    }

    fn centre(&self) -> Cell {
        self.position.board().setup().size().centre()
    }

    /// None for the sixth mark, which is an ordinary move.
    fn mark(&mut self, zone: Zone) -> Option<Cell> {
        match (self.marks(), self.opening()) {
            (0, _) => Some(self.centre()),
            (1, _) => free_within(self.position.board(), 1).choose(self.rng),
            (2, _) => self.third_mark(),
            (3, Opening::Rif | Opening::Yamaguchi) => self.best_fourth(),
            (3, _) => self.even_fourth(zone),
            (4, _) => self.even_fifth(zone),
            _ => None,
        }
    }

    fn third_mark(&mut self) -> Option<Cell> {
        let board = self.position.board();
        let second = *board.cells_of(Mark::O).first()?;
        let centre = self.centre();
        let offers = match self.opening() {
            Opening::Rif => 2..=2,
            Opening::Yamaguchi => 1..=YAMAGUCHI_OFFERS,
            _ => 1..=SOOSORV_OFFERS,
        };
        let least_imbalance = |third| {
            let opening = NamedOpening::of([centre, second, third], centre)?;
            let chances = offers.clone().filter_map(|count| book::chance(opening, count));
            Some((third, chances.map(imbalance).reduce(f32::min)?))
        };
        let mut thirds: Vec<_> = free_within(board, 2).filter_map(least_imbalance).collect();
        let least = thirds.iter().map(|&(_, imbalance)| imbalance).reduce(f32::min)?;
        thirds.retain(|&(_, imbalance)| imbalance <= least + VARIETY);
        thirds.choose(self.rng).map(|&(cell, _)| cell)
    }

    /// The sides are settled, so O makes X's last offer as weak as it can.
    fn best_fourth(&mut self) -> Option<Cell> {
        let board = self.position.board();
        let offers = self.position.offers_due();
        let finalists = self.estimator.best_moves(board, FINALISTS, RANKING_NODES);
        let best = cheapest(finalists, |fourth| {
            self.chances_after_fourth(fourth.cell, offers).last().copied().unwrap_or(1.0)
        });
        best.map(|fourth| fourth.cell)
    }

    /// One after which some number of offers gives an even game. In Taraguchi that number is not
    /// declared, but it means that there is an even fifth move, and that ten offers do not pay.
    fn even_fourth(&mut self, zone: Zone) -> Option<Cell> {
        let board = self.position.board();
        let centre = self.centre();
        let mut finalists = self.estimator.best_moves(board, 2 * FINALISTS, RANKING_NODES);
        finalists.retain(|fourth| zone.contains(fourth.cell, centre));
        // With a single offer X must be at least even, and the less above it the better.
        let cost = |chance: f32| if chance < 0.5 { 1.5 - chance } else { chance };
        finalists.sort_by(|a, b| cost(a.chance).total_cmp(&cost(b.chance)));
        finalists.truncate(FINALISTS);
        let most_even = cheapest(finalists, |fourth| {
            let chances = self.chances_after_fourth(fourth.cell, SOOSORV_OFFERS);
            chances.into_iter().map(imbalance).fold(1.0, f32::min)
        });
        most_even.map(|fourth| fourth.cell).or_else(|| free_within(board, 2).choose(self.rng))
    }

    fn chances_after_fourth(&mut self, fourth: Cell, most: u8) -> Vec<f32> {
        match after(self.position.board(), fourth) {
            Some(next) => self.estimator.chances_by_offers(&next, most, CANDIDATE_NODES),
            None => Vec::new(),
        }
    }

    fn even_fifth(&mut self, zone: Zone) -> Option<Cell> {
        let board = self.position.board();
        let centre = self.centre();
        let mut finalists = self.estimator.best_moves(board, 3 * FINALISTS, RANKING_NODES);
        finalists.retain(|fifth| zone.contains(fifth.cell, centre));
        finalists.sort_by(|a, b| imbalance(a.chance).total_cmp(&imbalance(b.chance)));
        finalists.truncate(FINALISTS);
        let most_even =
            cheapest(finalists, |fifth| imbalance(self.chance_after(fifth.cell, CANDIDATE_NODES)));
        most_even.map(|fifth| fifth.cell).or_else(|| free_within(board, 2).choose(self.rng))
    }

    fn chance_after(&mut self, cell: Cell, nodes: u64) -> f32 {
        after(self.position.board(), cell).map_or(0.5, |next| self.estimator.chance(&next, nodes))
    }

    fn side(&mut self, ten_offers: Option<Move>) -> Option<Move> {
        let board = self.position.board();
        let offers = self.position.offers_due();
        let chance_of_x = match (self.opening(), self.marks()) {
            (Opening::Rif | Opening::Yamaguchi, _) => {
                book::chance(self.position.opening_name()?, offers)?
            }
            // Later marks can still even the game out, whoever has them.
            (_, ..=3) => 0.5,
            (Opening::Soosorv8, _) => {
                *self.estimator.chances_by_offers(board, offers, RANKING_NODES).last()?
            }
            (_, 4) => {
                let chances =
                    self.estimator.chances_by_offers(board, TARAGUCHI_OFFERS, RANKING_NODES);
                // O gets the last choice of sides, which only ten good offers can outweigh.
                let has_ten_good = *chances.last()? > 0.5 + MARGIN;
                return if has_ten_good { ten_offers } else { Some(Move::Take(Mark::O)) };
            }
            _ => self.estimator.chance(board, CAREFUL_NODES),
        };
        let takes_x =
            if imbalance(chance_of_x) <= MARGIN { self.rng.random() } else { chance_of_x > 0.5 };
        Some(Move::Take(if takes_x { Mark::X } else { Mark::O }))
    }

    fn number_of_offers(&mut self, most: u8) -> Option<u8> {
        let chances = if self.marks() == 3 {
            let opening = self.position.opening_name()?;
            (1..=most).map(|count| book::chance(opening, count)).collect::<Option<_>>()?
        } else {
            self.estimator.chances_by_offers(self.position.board(), most, RANKING_NODES)
        };
        let most_even = cheapest((1..=most).zip(chances), |&(_, chance)| imbalance(chance));
        most_even.map(|(count, _)| count)
    }

    /// The best that are not yet offered, and any others if the search knows too few.
    fn offers(&mut self, left: u8) -> Vec<Move> {
        let board = self.position.board();
        let due = self.position.offers_due().into();
        let best = self.estimator.best_moves(board, due, 2 * RANKING_NODES);
        let mut offered = self.position.offers().to_vec();
        let mut moves = Vec::new();
        for cell in best.iter().map(|fifth| fifth.cell).chain(free_within(board, 4)) {
            let is_new = !offered.iter().any(|&offer| club::are_alike(board.board(), offer, cell));
            if is_new && moves.len() < left.into() {
                offered.push(cell);
                moves.push(Move::Offer(cell));
            }
        }
        moves
    }

    fn offer_to_keep(&mut self) -> Option<Cell> {
        let offers = self.position.offers();
        let nodes = CAREFUL_NODES.min(3 * RANKING_NODES / offers.len().max(1) as u64);
        cheapest(offers.iter().copied(), |&offer| self.chance_after(offer, nodes))
    }
}
