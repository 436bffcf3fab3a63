use bondesjakk_core::{Cell, Game, Mark, Move, NodeId, Outcome};

use super::{LENGTH, LETTERS, SIGNS};
use crate::framing::Frame;
use crate::{Document, Loss, WriteError};

pub fn write(Document { game, names }: &Document) -> Result<(String, Vec<Loss>), WriteError> {
    let (start, record) = (game.start(), game.record());
    let played = record.positions().filter_map(|id| record.played(id)?.cell());
    let frame = Frame::new(
        game,
        played.chain(start.board().marks().map(|(cell, _)| cell)),
        LETTERS.len() as u32,
    )?;
    let square = |cell: Cell| {
        frame
            .place(cell)
            .map(|index| char::from(LETTERS[index as usize]))
            .iter()
            .collect::<String>()
    };
    let setup = start.setup();
    let mut text = format!(
        "(;GM[4]FF[4]CA[UTF-8]AP[Bondesjakk:{}]SZ[{}]RU[{}]",
        env!("CARGO_PKG_VERSION"),
        frame.side,
        setup.rule().key()
    );
    property(&mut text, LENGTH, (setup.length() != 5).then(|| setup.length().to_string()));
    for mark in Mark::ALL {
        property(
            &mut text,
            &format!("P{}", letter(mark)),
            Some(names[mark.index()].replace(char::is_control, " "))
                .filter(|name| !name.is_empty()),
        );
        property(
            &mut text,
            &format!("A{}", letter(mark)),
            start.cells_of(mark).into_iter().map(square),
        );
    }
    property(
        &mut text,
        "PL",
        (!start.board().is_empty() || start.to_move() != Mark::X)
            .then(|| letter(start.to_move()).into()),
    );
    property(&mut text, "RE", result(game));
    write_tree(&mut text, game, start.to_move(), square);

    let mut losses = Vec::from_iter(frame.loss(game));
    losses.extend(left_out(game));
    Ok((text + ")\n", losses))
}

/// Only the main line's ending has a place, and a comment on it has none. A line stops at an edit.
fn left_out(game: &Game) -> Vec<Loss> {
    let record = game.record();
    let last = record.continuation(NodeId::START).last();
    let mut losses = Vec::new();
    for id in record.positions() {
        let Some(played) = record.played(id).filter(|played| !played.ends_turn()) else { continue };
        let lost = [
            (played.is_edit(), Loss::Variations),
            (!played.is_edit() && Some(id) != last, Loss::Ending),
            (record.comment(id).is_some(), Loss::Comments),
        ];
        for (is_lost, loss) in lost {
            if is_lost && !losses.contains(&loss) {
                losses.push(loss);
            }
        }
    }
    losses
}

fn write_tree(text: &mut String, game: &Game, first: Mark, square: impl Fn(Cell) -> String) {
    enum Work {
        Node(NodeId, Mark),
        Text(&'static str),
    }
    let record = game.record();
    let turn = |id| record.played(id).filter(|played: &Move| played.ends_turn());
    let mut open = vec![Work::Node(NodeId::START, first.opponent())];
    while let Some(work) = open.pop() {
        let (id, mark) = match work {
            Work::Node(id, mark) => (id, mark),
            Work::Text(part) => {
                text.push_str(part);
                continue;
            }
        };
        // A pass has an empty square.
        let value = turn(id).map(|played| played.cell().map(&square).unwrap_or_default());
        property(text, &format!("\n;{}", letter(mark)), value);
        if let Some((_, name, value)) =
            SIGNS.into_iter().find(|known| Some(known.0) == record.sign(id))
        {
            property(text, name, [value.into()]);
        }
        property(text, "C", record.comment(id).map(String::from));
        let children: Vec<_> = record.children(id).filter(|&child| turn(child).is_some()).collect();
        let [before, after] = if children.len() > 1 { ["(", ")"] } else { ["", ""] };
        open.extend(children.into_iter().rev().flat_map(|child| {
            [Work::Text(after), Work::Node(child, mark.opponent()), Work::Text(before)]
        }));
    }
}

/// Writes nothing if there are no values.
fn property(text: &mut String, name: &str, values: impl IntoIterator<Item = String>) {
    for (index, value) in values.into_iter().enumerate() {
        *text += &format!(
            "{}[{}]",
            if index == 0 { name } else { "" },
            value.replace('\\', "\\\\").replace(']', "\\]")
        );
    }
}

fn letter(mark: Mark) -> &'static str {
    ["B", "W"][mark.index()]
}

fn result(game: &Game) -> Option<String> {
    let mut game = game.clone();
    game.go_to_end_of_main_line();
    let outcome = game.position().outcome()?;
    let how = match outcome {
        Outcome::Resigned(_) => "R",
        Outcome::OutOfTime(_) => "T",
        Outcome::Fouled(..) => "F",
        _ => "",
    };
    Some(outcome.winner().map_or("0".into(), |winner| format!("{}+{how}", letter(winner))))
}
