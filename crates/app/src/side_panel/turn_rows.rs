use controller::{Command, GoCommand};
use game_record::Position;
use swamp_game::{Game, Hop, Move};

use crate::art::frogs::{Pose, SEATS, frog};
use crate::scene::Scene;
use crate::widgets::move_list::{ListedMove, Rows};

/// The moves for the list: a row for the start, for each step, and for each turn that has none.
pub struct TurnRows<'a> {
    game: &'a Game,
    rows: Vec<Row>,
}

struct Row {
    played: Move,
    hop: Option<Hop>,
    seat: usize,
    /// Counted from 0.
    turn: usize,
    round: usize,
    /// The number of moves after it, with the end of the turn if that comes next.
    end: usize,
}

impl<'a> TurnRows<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (mut race, mut rows) = (game.start(), Vec::<Row>::new());
        for (played, end) in (0..game.line_len()).filter_map(|at| game.move_at(at)).zip(1..) {
            let view = race.view();
            match rows.last_mut() {
                Some(last) if played == Move::EndTurn && view.has_stepped() => last.end = end,
                _ => rows.push(Row {
                    played,
                    hop: played.step().and_then(|step| view.hop(step)),
                    seat: view.seat(),
                    turn: view.turn(),
                    round: view.round(),
                    end,
                }),
            }
            if race.play(played).is_err() {
                break;
            }
        }
        Self { game, rows }
    }
}

impl Rows for TurnRows<'_> {
    fn columns(&self) -> usize {
        1
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn current(&self) -> Option<usize> {
        (self.game.ply() > 0).then(|| self.rows.partition_point(|row| row.end < self.game.ply()))
    }

    fn entry(&self, index: usize, scene: &Scene) -> Option<ListedMove> {
        let (view, row) = (self.game.position().view(), self.rows.get(index)?);
        let text = scene.texts.race_move(row.played, view.board());
        let mut tiles = Vec::new();
        if let (Some(step), Some((from, _))) = (row.played.step(), text.split_once("→ ")) {
            for (place, spot) in [(0, step.from), (from.len() + "→ ".len(), step.to)] {
                tiles.extend(spot.area().map(|area| (place, view.board().colour(area))));
            }
        }
        let mark = row.hop.and_then(|hop| {
            let words = scene.texts.hop(hop, scene.table(), view.board());
            Some((frog(hop.meeting?.seat, Pose::Surprised), words))
        });
        Some(ListedMove {
            colour: Some(SEATS[row.seat]),
            tiles,
            mark,
            continues: index > 0 && self.rows[index - 1].turn == row.turn,
            ..ListedMove::new(row.round, text, Command::Go(GoCommand::ToMove(row.end)))
        })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.race_choose_start()
    }
}
