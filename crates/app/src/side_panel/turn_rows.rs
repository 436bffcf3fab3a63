use controller::{Command, GoCommand};
use swamp_board::Players;
use swamp_game::{Game, Move};

use crate::art::symbols::SEATS;
use crate::scene::Scene;
use crate::widgets::move_list::{ListedMove, Rows};

/// The moves for the list: a row for the start, for each step, and for each turn that has none.
pub struct TurnRows<'a> {
    game: &'a Game,
    rows: Vec<Row>,
}

struct Row {
    played: Move,
    /// Counted from 0.
    turn: usize,
    /// The number of moves after it, with the end of the turn if that comes next.
    end: usize,
}

impl<'a> TurnRows<'a> {
    pub fn new(game: &'a Game) -> Self {
        let start_is_a_turn = game.position().view().players() == Players::Three;
        let mut rows: Vec<Row> = Vec::new();
        let mut turn = 0;
        for (played, end) in (0..game.line_len()).filter_map(|at| game.move_at(at)).zip(1..) {
            match rows.last_mut() {
                Some(last)
                    if played == Move::EndTurn
                        && last.turn == turn
                        && last.played.step().is_some() =>
                {
                    last.end = end
                }
                _ => rows.push(Row { played, turn, end }),
            }
            if played == Move::EndTurn || (start_is_a_turn && matches!(played, Move::Start(_))) {
                turn += 1;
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
        Some(ListedMove {
            colour: Some(SEATS[row.turn % view.players().count()]),
            tiles,
            continues: index > 0 && self.rows[index - 1].turn == row.turn,
            ..ListedMove::new(row.turn + 1, text, Command::Go(GoCommand::ToMove(row.end)))
        })
    }

    fn invitation(&self, scene: &Scene) -> String {
        scene.texts.race_choose_start()
    }
}
