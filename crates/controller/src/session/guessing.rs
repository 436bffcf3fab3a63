//! Guess-the-move, on a table of its own that holds only the moves so far.

use std::collections::VecDeque;

use bondesjakk_core::{Cell, Mark, Move, NodeId, cell_name};
use club::Fingerprint;
use table::{Control, Game, MoveError, Player, Table};

pub struct Guessing {
    table: Table,
    side: Mark,
    /// The moves that are still hidden, with their comments.
    ahead: VecDeque<(Move, String)>,
    right: usize,
    guessed: usize,
    latest: Option<Guess>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess {
    pub guessed: Cell,
    pub played: Cell,
    /// A square that gives the same position in a mirror is right too.
    pub is_right: bool,
    /// The game's comments on the move and its answer.
    pub comment: String,
}

pub fn has_moves_to_guess(game: &club::Game) -> bool {
    (0..game.line_len()).filter_map(|step| game.move_at(step)?.cell()).nth(1).is_some()
}

impl Guessing {
    pub fn side(&self) -> Mark {
        self.side
    }

    /// How many guesses were right, and how many there have been.
    pub fn score(&self) -> (usize, usize) {
        (self.right, self.guessed)
    }

    pub fn latest(&self) -> Option<&Guess> {
        self.latest.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.ahead.is_empty()
    }

    /// From the position that is shown, or from the start if the side has no move after it.
    pub(super) fn new(source: &Table, side: Mark) -> Option<Self> {
        let line = club::board_line(source.game().club_game()?);
        let from_here = Self::starting_at(source, &line, line.ply(), side);
        Some(if from_here.is_over() {
            Self::starting_at(source, &line, 0, side)
        } else {
            from_here
        })
    }

    fn starting_at(source: &Table, line: &bondesjakk_core::Game, ply: usize, side: Mark) -> Self {
        let mut at_end = source.clone();
        let _ = at_end.apply(&table::Change::WentToStep(usize::MAX));
        let players = at_end.players_by_side().into_iter().map(|player| Player {
            control: Control::Person,
            wins: 0,
            ..player
        });
        let table =
            Table::new(Game::from_marks(&bondesjakk_core::Game::new(line.start())), players);
        let ahead = (0..line.line_len())
            .filter_map(|index| line.move_at(index))
            .zip(comments(source))
            .collect();
        let mut guessing = Self { table, side, ahead, right: 0, guessed: 0, latest: None };
        (0..ply).for_each(|_| _ = guessing.reveal());
        guessing.reveal_up_to_guess();
        guessing
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn guess(&mut self, guessed: Cell) -> Result<(), MoveError> {
        let played =
            self.ahead.front().and_then(|(played, _)| played.cell()).ok_or(MoveError::GameOver)?;
        let board = self.table.game().club_game().ok_or(MoveError::GameOver)?.position().board();
        if guessed != played {
            let refused =
                |why| MoveError::Square { name: cell_name(guessed, board.setup().size()), why };
            board.check(guessed).map_err(refused)?;
        }
        let key_after = |cell| Fingerprint::of(board).after(Move::Place(cell)).key();
        let is_right = key_after(guessed) == key_after(played);
        self.guessed += 1;
        self.right += usize::from(is_right);
        let comment = self.reveal() + "\n" + &self.reveal_up_to_guess();
        self.latest = Some(Guess { guessed, played, is_right, comment: comment.trim().into() });
        Ok(())
    }

    /// Plays the moves up to the next guess, and gives their comments.
    fn reveal_up_to_guess(&mut self) -> String {
        let mut comments = Vec::new();
        while let Some((played, _)) = self.ahead.front() {
            let to_move =
                self.table.game().club_game().map(|game| game.position().board().to_move());
            if played.cell().is_some() && to_move == Some(self.side) {
                break;
            }
            comments.push(self.reveal());
        }
        comments.join("\n")
    }

    /// Plays the next move, and gives its comment.
    fn reveal(&mut self) -> String {
        let Some((played, comment)) = self.ahead.pop_front() else { return String::new() };
        // Two passes must not end a game that went on.
        let step = if played == Move::Pass { club::Move::SwitchTurn } else { played.into() };
        // It was legal in the game that it comes from.
        let _ = self.table.play(&step.into(), false);
        comment
    }
}

/// One for each move on the board in the line.
fn comments(source: &Table) -> Vec<String> {
    let Some(game) = source.game().club_game() else { return Vec::new() };
    let is_on_board =
        |id: &&NodeId| game.record().played(**id).and_then(club::Move::on_board).is_some();
    game.line()
        .iter()
        .filter(is_on_board)
        .map(|&id| game.record().comment(id).unwrap_or_default().into())
        .collect()
}
