use bondesjakk_core::{BoardSize, Cell, Game, Move, NodeId, Position, Record, Rule, Setup};

/// An undecided game whose marks fill rows of `width` squares from a1, `gap` squares apart.
pub fn long_game(side: u32, moves: usize, width: i32, gap: i32) -> Game {
    // Pairs that shift by two each row never line up three of a kind.
    let cells_of = |mark| {
        let all = (0..).flat_map(move |y| (0..width).map(move |x| (x, y)));
        all.filter(move |(x, y)| (x + 2 * y) / 2 % 2 == mark)
            .map(move |(x, y)| Cell::new(x * gap, y * gap))
    };
    let setup = Setup::new(BoardSize::square(side).unwrap(), Rule::Freestyle, 5).unwrap();
    let mut game = Game::new(Position::new(setup));
    for cell in cells_of(0).zip(cells_of(1)).flat_map(<[Cell; 2]>::from).take(moves) {
        game.play(Move::Place(cell)).unwrap();
    }
    game
}

/// Each position at depth `n` has `widths[n]` continuations.
pub fn wide_tree(widths: &[i32], commented: bool) -> Game {
    let mut record = Record::default();
    let mut level = vec![NodeId::START];
    for (&width, depth) in widths.iter().zip(0..) {
        let mut next = Vec::new();
        for parent in level {
            for index in 0..width {
                let cell = Cell::new(index % 400, 3 * depth + index / 400);
                next.push(record.append(parent, Move::Place(cell)).unwrap());
            }
        }
        for &id in next.iter().filter(|_| commented) {
            record.set_comment(id, "Worth a look".into());
        }
        level = next;
    }
    let setup = Setup::new(BoardSize::square(1000).unwrap(), Rule::Freestyle, 5).unwrap();
    Game::replay(Position::new(setup), record, level[0]).unwrap()
}
