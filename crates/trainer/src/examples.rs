//! The positions of a game to learn from, with what the search thought of them.

use bondesjakk_core::{Cell, Mark};
use bondesjakk_engine::lab::{self, Board, SCALE, Square, score, threat};

use crate::game_file::{KEPT_ANSWERS, RecordedTurn, ScoredMove};
use crate::losses::sigmoid;
use crate::variant::Variant;

/// How much of a position's target comes from the next position's, and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// A move that scores so many points below the best deserves 1/e of its share.
const POINTS_TO_A_LOGIT: f32 = 25.0;
/// In a loss that is nearer than so many plies, the choice of move teaches nothing.
const HOPELESS_PLIES: u32 = 12;

pub struct Example<S> {
    /// The moves to choose from come first, and those with a share at the very front.
    pub squares: Box<[S]>,
    /// How many moves there are to choose from; zero if the choice teaches nothing.
    pub choices: usize,
    /// How much of the choice each of the first moves deserves.
    pub shares: Box<[f32]>,
    /// The side to move's expected result.
    pub target: f32,
    pub variant: Variant,
    pub mover: Mark,
}

/// What a model needs to know of the given squares. It may leave out those with no mark in sight.
pub type Describe<'a, S> = &'a dyn Fn(&Board, &[Square]) -> Box<[S]>;

pub struct Collector<'a, S> {
    pub describe: Describe<'a, S>,
    pub examples: Vec<Example<S>>,
}

impl<S> Collector<'_, S> {
    /// None if the game is not legal.
    pub fn add_game(
        &mut self,
        variant: Variant,
        mut board: Board,
        turns: &[RecordedTurn],
    ) -> Option<()> {
        for (turn, target) in turns.iter().zip(targets(turns)) {
            let played = free_square(&board, turn.played)?;
            let scored =
                turn.scored.iter().map(|own| Some((free_square(&board, own.cell)?, own.points)));
            let scored: Vec<_> = scored.collect::<Option<_>>()?;
            if !scored.is_empty() {
                self.add_position(variant, &mut board, target, &scored);
            }
            for unplayed in turn.scored.iter().filter(|scored| scored.cell != turn.played) {
                self.add_line(variant, &mut board, unplayed)?;
            }
            board.play(played);
        }
        Some(())
    }

    /// A candidate's score is also the value of the positions along its line, and the line has the
    /// best move in each.
    fn add_line(&mut self, variant: Variant, board: &mut Board, scored: &ScoredMove) -> Option<()> {
        let line: Vec<_> = std::iter::once(&scored.cell).chain(&scored.answers).collect();
        let (followed, mut points) = (line.len().min(KEPT_ANSWERS), scored.points);
        for ply in 0..followed {
            board.play(free_square(board, *line[ply])?);
            points = -points;
            let best = match line.get(ply + 1) {
                Some(&&cell) => vec![(free_square(board, cell)?, points)],
                None => Vec::new(),
            };
            self.add_position(variant, board, sigmoid(points as f32 / SCALE), &best);
        }
        (0..followed).for_each(|_| board.undo());
        Some(())
    }

    /// Takes only what the search would evaluate: no position with a four, or an open four to play.
    fn add_position(
        &mut self,
        variant: Variant,
        board: &mut Board,
        target: f32,
        scored: &[(Square, i32)],
    ) {
        let mover = board.to_move();
        if board.has(mover, threat::FIVE | threat::OPEN_FOUR)
            || board.has(mover.opponent(), threat::FIVE)
        {
            return;
        }
        let (mut squares, shares) = choice(board, scored).unwrap_or_default();
        let choices = squares.len();
        let mut listed = vec![false; board.arena.len()];
        squares.iter().for_each(|&square| listed[square] = true);
        squares.extend(board.free_squares().filter(|&square| !listed[square]));
        let squares = (self.describe)(board, &squares);
        self.examples.push(Example { squares, choices, shares, target, variant, mover });
    }
}

fn free_square(board: &Board, cell: Cell) -> Option<Square> {
    board.arena.square(cell).filter(|&square| board.is_free(square))
}

/// The moves to choose from, and the shares of the first ones. None if the choice teaches nothing.
fn choice(board: &mut Board, scored: &[(Square, i32)]) -> Option<(Vec<Square>, Box<[f32]>)> {
    let &(best, best_score) = scored.first()?;
    let mut moves = Vec::new();
    lab::generate(board, threat::JOINS, &mut moves);
    let mut squares: Vec<_> = moves.iter().map(|candidate| candidate.square).collect();
    squares.retain(|&square| board.is_legal(square));
    let is_hopeless =
        score::is_lost(best_score) && score::plies(best_score) <= Some(HOPELESS_PLIES);
    if is_hopeless || squares.len() < 2 || !squares.contains(&best) {
        return None;
    }
    let mut odds = Vec::new();
    for &(square, score) in scored {
        if let Some(offset) = squares[odds.len()..].iter().position(|&listed| listed == square) {
            squares.swap(odds.len(), odds.len() + offset);
            odds.push(((score - best_score).min(0) as f32 / POINTS_TO_A_LOGIT).exp());
        }
    }
    let sum: f32 = odds.iter().sum();
    Some((squares, odds.iter().map(|odds| odds / sum).collect()))
}

fn targets(turns: &[RecordedTurn]) -> Vec<f32> {
    let mut targets = vec![0.5; turns.len()];
    for (index, turn) in turns.iter().enumerate().rev() {
        let Some((best, score)) = turn.best() else { continue };
        let own = sigmoid(score as f32 / SCALE);
        let next =
            targets.get(index + 1).filter(|_| turn.played == best && !score::is_decided(score));
        targets[index] = next.map_or(own, |next| own + HINDSIGHT * (1.0 - next - own));
    }
    targets
}

#[test]
fn close_candidates_share_the_choice_and_each_teaches_the_positions_along_its_line() {
    let file = crate::game_file::parse("h8 h9 i9:i9,j10:50:g9:25:g7,i9,g8,f9:-400\n").unwrap();
    let empty = lab::board(&(&Variant::Freestyle.empty_game(file.size)).into());
    let names = |board: &Board, squares: &[Square]| {
        let name =
            |&square: &Square| bondesjakk_core::cell_name(board.arena.cell(square), file.size);
        squares.iter().map(name).collect()
    };
    let mut collector = Collector { describe: &names, examples: Vec::new() };
    collector.add_game(Variant::Freestyle, empty, &file.games[0]).unwrap();

    let [searched, after_second, after_third, after_answer] = &collector.examples[..] else {
        panic!()
    };
    assert_eq!(searched.squares[..3], ["i9", "g9", "g7"]);
    let percent = |share: &f32| (100.0 * share).round() as u32;
    assert_eq!(searched.shares.iter().map(percent).collect::<Vec<_>>(), [73, 27, 0]);
    assert_eq!([after_second.target, after_third.target].each_ref().map(percent), [47, 88]);
    assert_eq!((after_second.choices, after_second.mover), (0, Mark::O));
    assert_eq!([&after_third.squares[0], &after_answer.squares[0]], ["i9", "g8"]);
    assert_eq!((percent(&after_answer.target), after_answer.mover), (12, Mark::X));
}
