//! Reading and writing what is known of positions. Proofs are kept apart from estimates, and hold
//! for every engine.

use coach::Outlook;
use coach::analysis::{Lines, SquareMap};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::database::AnalysisStore;
use crate::finding::Finding;
use crate::key::PositionKey;

/// The store, as one engine reads and writes it.
#[derive(Clone)]
pub struct Findings {
    store: AnalysisStore,
    /// Another engine's file name; empty for ours.
    engine: String,
}

impl Findings {
    pub fn new(store: AnalysisStore, engine: String) -> Self {
        Self { store, engine }
    }

    /// The proof, or else this engine's estimate, or else the deepest of another's.
    pub fn get(&self, key: PositionKey) -> Option<Finding> {
        self.proof(key).or_else(|| self.estimate(key, false))
    }

    /// A proof replaces a longer one, and an estimate one that is no deeper.
    pub fn keep(&self, key: PositionKey, finding: &Finding) {
        self.store.write(|connection| self.write(connection, key, finding));
    }

    /// Keeps the value of each line's first move, and of the position if no move `is_left_out`.
    pub fn keep_lines(&self, key: PositionKey, lines: &Lines, is_left_out: bool) {
        let found = lines.lines.iter().map(|line| Finding {
            outlook: line.outlook,
            depth: lines.depth,
            line: line.moves.clone(),
        });
        let found: Vec<_> = found.collect();
        self.keep_moves(key, &found);
        if let Some(mut best) = found.into_iter().next().filter(|_| !is_left_out) {
            // That the best move loses is no proof of the others.
            if matches!(best.outlook, Outlook::Loses(_)) {
                best.outlook = best.outlook.unproved();
            }
            self.keep(key, &best);
        }
    }

    pub fn keep_map(&self, key: PositionKey, map: &SquareMap) {
        let found = map.squares.iter().map(|square| Finding {
            outlook: square.outlook,
            depth: square.depth,
            line: square.line.clone(),
        });
        self.keep_moves(key, &found.collect::<Vec<_>>());
    }

    /// Keeps what a finding says of its position, and of the one after its first move.
    pub fn keep_with_first_move(&self, key: PositionKey, finding: &Finding) {
        self.keep(key, finding);
        self.keep_moves(key, std::slice::from_ref(finding));
    }

    pub(crate) fn proof(&self, key: PositionKey) -> Option<Finding> {
        let query = "SELECT is_won, moves, line FROM proofs WHERE position = ?1 AND rules = ?2";
        let read = |row: &Row| {
            let (is_won, moves, line): (bool, u32, String) = row.try_into()?;
            let outlook = if is_won { Outlook::Wins } else { Outlook::Loses }(moves as usize);
            Ok(Finding { outlook, depth: 0, line: key.read_line(&line) })
        };
        self.store.read(|connection| {
            connection
                .prepare(query)?
                .query_row(params![key.number(), key.rules()], read)
                .optional()
        })?
    }

    /// Like [`get`](Self::get), but of the estimates only one that this engine has checked.
    pub(crate) fn checked(&self, key: PositionKey) -> Option<Finding> {
        self.proof(key).or_else(|| self.estimate(key, true))
    }

    pub(crate) fn keep_checked(&self, key: PositionKey, finding: &Finding) {
        let update = "UPDATE estimates SET is_checked = 1 WHERE position = ?1 AND rules = ?2 AND engine = ?3";
        self.store.write(|connection| {
            self.write(connection, key, finding)?;
            connection.execute(update, params![key.number(), key.rules(), self.engine]).map(drop)
        });
    }

    fn estimate(&self, key: PositionKey, must_be_checked: bool) -> Option<Finding> {
        let query = "SELECT chance, depth, line FROM estimates
            WHERE position = ?1 AND rules = ?2 AND (NOT ?4 OR (engine = ?3 AND is_checked))
            ORDER BY engine = ?3 DESC, depth DESC";
        let read = |row: &Row| {
            let (chance, depth, line): (f32, u16, String) = row.try_into()?;
            let outlook = Outlook::Chance(chance).unproved();
            Ok(Finding { outlook, depth: depth.into(), line: key.read_line(&line) })
        };
        self.store.read(|connection| {
            let values = params![key.number(), key.rules(), self.engine, must_be_checked];
            connection.prepare(query)?.query_row(values, read).optional()
        })?
    }

    fn keep_moves(&self, key: PositionKey, moves: &[Finding]) {
        self.store.write(|connection| {
            let mut after = moves.iter().filter_map(Finding::after_first_move);
            after.try_for_each(|(cell, finding)| self.write(connection, key.after(cell), &finding))
        });
    }

    fn write(
        &self,
        connection: &Connection,
        key: PositionKey,
        finding: &Finding,
    ) -> rusqlite::Result<()> {
        let (position, rules, line) = (key.number(), key.rules(), key.write_line(&finding.line));
        let written = match finding.outlook {
            Outlook::Wins(moves) | Outlook::Loses(moves) if key.can_be_proved() => connection
                .execute(
                    "INSERT INTO proofs VALUES (?1, ?2, ?3, ?4, ?5)
                 ON CONFLICT DO UPDATE SET moves = ?4, line = ?5
                 WHERE is_won = ?3 AND (?4, length(line)) < (moves, length(?5))",
                    params![position, rules, finding.outlook.chance() > 0.5, moves as i64, line],
                ),
            outlook => connection.execute(
                "INSERT INTO estimates VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)
                 ON CONFLICT DO UPDATE SET chance = ?4, depth = ?5, line = ?6
                 WHERE ?5 > depth OR (?5 = depth AND ?4 != chance)",
                params![
                    position,
                    rules,
                    self.engine,
                    outlook.unproved().chance(),
                    finding.depth.min(u16::MAX.into()),
                    line
                ],
            ),
        };
        written.map(drop)
    }
}
