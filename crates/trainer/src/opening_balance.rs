//! A level against itself under an opening rule, to see whether either seat or side is favoured.

use bondesjakk_core::{self as board, BoardSize, Line, Mark, Rule, Setup};
use bondesjakk_engine::{Level, Stop};
use club::{Game, Move, Opening, Position};
use rand::RngExt;

use crate::outcome::Outcome;
use crate::{games, parallel};

#[derive(clap::Args)]
pub struct Options {
    /// Such as rif or taraguchi-10
    opening: String,
    #[arg(long, default_value_t = 8)]
    level: u8,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// A game that is undecided with this many marks counts as a draw
    #[arg(long, default_value_t = 225)]
    marks: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &Options) -> Outcome {
    let opening = Opening::from_key(&options.opening).ok_or("no such opening")?;
    let level = Level::new(options.level).ok_or("no such level")?;
    let setup = Setup::new(BoardSize::default(), Rule::Renju, 5)?;
    let start = Position::new(board::Position::new(setup), opening.into())?;
    let ends = parallel::map(options.games, options.threads, |number| {
        let game = play(&start, level, options, number)?;
        let words: Vec<_> =
            game.history().map(|played| club::move_name(played, setup.size())).collect();
        eprintln!("{:?}: {}", game.position().ending()?, words.join(" "));
        Some(game.position().clone())
    });
    let ends: Vec<_> =
        ends.into_iter().collect::<Option<_>>().ok_or("a computer found no legal move")?;

    let mut wins_by_seat = [0; 2];
    let mut wins_by_side = [0; 2];
    for end in &ends {
        if let Some(side) = end.board().outcome().and_then(board::Outcome::winner) {
            wins_by_seat[end.seat_of(side)] += 1;
            wins_by_side[side.index()] += 1;
        }
    }
    let [first, second] = wins_by_seat;
    let draws = ends.len() - first - second;
    let score = |wins: usize| 100.0 * (wins as f32 + draws as f32 / 2.0) / ends.len() as f32;
    println!(
        "{}: first player +{first} ={draws} -{second}, {:.1}%; X {:.1}%",
        opening.key(),
        score(first),
        score(wins_by_side[Mark::X.index()])
    );
    Ok(())
}

/// Each seat has an engine of its own, as in the app.
fn play(start: &Position, level: Level, options: &Options, number: usize) -> Option<Game> {
    let mut rng = games::generator(options.seed, number);
    let mut engines = [(); 2].map(|()| coach::engine(rng.random()));
    let mut game = Game::new(start.clone());
    let stop = Stop::new();
    while let Some(seat) = game.position().seat_to_act() {
        let board = game.position().board();
        if board.board().len() >= options.marks || !has_room_for_five(board) {
            game.play(Move::Draw).ok()?;
            break;
        }
        let engine = &mut engines[seat];
        let moves = match coach::opening::plan(engine, game.position(), &stop, &mut rng) {
            Some(moves) => moves,
            None => {
                vec![Move::Place(engine.play(&(&club::board_line(&game)).into(), level, &stop)?)]
            }
        };
        for played in moves {
            game.play(played).ok()?;
        }
    }
    Some(game)
}

/// Without that the game is a certain draw, and filling the board would only take time.
fn has_room_for_five(position: &board::Position) -> bool {
    let size = position.setup().size();
    let is_open_to = |row: [board::Cell; 5], side: Mark| {
        row.iter()
            .all(|&cell| size.contains(cell) && position.board().get(cell) != Some(side.opponent()))
    };
    size.region().cells().any(|from| {
        let rows = Line::ALL
            .map(|line| [0, 1, 2, 3, 4].map(|steps| from.towards(line.directions().1, steps)));
        rows.into_iter().any(|row| is_open_to(row, Mark::X) || is_open_to(row, Mark::O))
    })
}
