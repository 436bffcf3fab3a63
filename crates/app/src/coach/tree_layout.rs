//! Where each step of the record stands in the drawn tree.

use bondesjakk_core::{Mark, NodeId, Record};
use club::Move;

#[derive(Debug, Clone, Copy)]
pub struct Knot {
    pub id: NodeId,
    pub played: Option<Move>,
    pub row: u32,
    pub lane: u32,
    pub parent_lane: u32,
    /// The moves on the board up to here.
    pub number: u32,
    pub to_move: Mark,
}

#[derive(Default)]
pub struct Layout {
    /// By row, and then by lane.
    knots: Vec<Knot>,
    pub rows: u32,
    pub lanes: u32,
    /// Whether any step is named by words, which need more room than a square's name.
    pub has_words: bool,
}

impl Knot {
    fn child(&self, id: NodeId, record: &Record<Move>) -> Self {
        let played = record.played(id);
        let on_board = played.and_then(Move::on_board);
        let ends_turn = on_board.is_some_and(|played| played.ends_turn());
        Self {
            id,
            played,
            row: self.row + 1,
            lane: self.lane,
            parent_lane: self.lane,
            number: self.number + u32::from(on_board.is_some()),
            to_move: if ends_turn { self.to_move.opponent() } else { self.to_move },
        }
    }
}

impl Layout {
    /// Each line takes the first lane that is free from its fork to its end. Later forks go first,
    /// so that no lines cross.
    pub fn of(record: &Record<Move>, first_to_move: Mark) -> Self {
        let start = Knot {
            id: NodeId::START,
            played: None,
            row: 0,
            lane: 0,
            parent_lane: 0,
            number: 0,
            to_move: first_to_move,
        };
        let mut knots = Vec::with_capacity(record.len() + 1);
        let mut free_lane: Vec<u32> = Vec::new();
        let mut open = vec![start];
        while let Some(mut knot) = open.pop() {
            let first_row = knot.row as usize;
            let end_row = first_row + 1 + record.continuation(knot.id).count();
            free_lane.resize(free_lane.len().max(end_row), 0);
            knot.lane = free_lane[first_row..end_row].iter().copied().max().unwrap_or(0);
            free_lane[first_row..end_row].fill(knot.lane + 1);
            loop {
                knots.push(knot);
                let mut children = record.children(knot.id).map(|id| knot.child(id, record));
                let Some(next) = children.next() else { break };
                let first_variation = open.len();
                open.extend(children);
                open[first_variation..].reverse();
                knot = next;
            }
        }
        knots.sort_unstable_by_key(|knot| (knot.row, knot.lane));
        Self {
            rows: free_lane.len() as u32,
            lanes: free_lane.into_iter().max().unwrap_or(0),
            has_words: knots
                .iter()
                .any(|knot| knot.played.is_some_and(|played| played.cell().is_none())),
            knots,
        }
    }

    pub fn row(&self, row: u32) -> &[Knot] {
        let first = self.knots.partition_point(|knot| knot.row < row);
        let end = self.knots.partition_point(|knot| knot.row <= row);
        &self.knots[first..end]
    }

    /// Those of a row in these lanes, and the next, whose link may come from among them.
    pub fn part_of_row(&self, row: u32, first_lane: u32, last_lane: u32) -> &[Knot] {
        let row = self.row(row);
        let first = row.partition_point(|knot| knot.lane < first_lane);
        let end = row.partition_point(|knot| knot.lane <= last_lane);
        &row[first..row.len().min(end + 1)]
    }
}

#[test]
fn no_two_moves_share_a_place_and_a_variation_lies_right_of_its_parent() {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut record = Record::default();
    let mut ids = vec![NodeId::START];
    for _ in 0..300 {
        ids.push(record.append(ids[rng.random_range(0..ids.len())], Move::Pass).unwrap());
    }
    let knots = Layout::of(&record, Mark::X).knots;
    let places: std::collections::HashSet<_> =
        knots.iter().map(|knot| (knot.lane, knot.row)).collect();
    assert_eq!(places.len(), ids.len());
    assert!(knots.iter().all(|knot| knot.lane >= knot.parent_lane));
    assert!(knots.iter().all(|knot| knot.to_move.index() == knot.row as usize % 2));
}
