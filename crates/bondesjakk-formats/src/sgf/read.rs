//! The games and their trees.

use encoding_rs::Encoding;

use super::outline::Outline;
use super::properties::Properties;
use super::tokens::{Token, Tokens};
use crate::draft::ROOT;
use crate::shelf::{Halt, Lines, Shelf};
use crate::{Cause, Draft, Limit, Loss};

/// The first game's `CA`.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    const HEAD_BYTES: usize = 1 << 16;
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let start = head.windows(3).position(|name| name.eq_ignore_ascii_case(b"CA["))? + 3;
    Encoding::for_label(head[start..].split(|&byte| byte == b']').next()?)
}

pub fn read(text: &str, shelf: &mut Shelf) -> Result<(), Halt> {
    let (mut tokens, mut lines) = (Tokens::new(text), Lines::new(text));
    let mut has_game = tokens.find_game().is_some();
    while has_game {
        let start = tokens.offset();
        let (draft, outline) = read_game(&mut tokens, start, &mut lines, shelf);
        let between = tokens.find_game();
        has_game = between.is_some();
        // A bracket too many has closed the game before its end.
        let after = between.unwrap_or(tokens.rest());
        let has_stray_moves = after.contains(";B[") || after.contains(";W[");
        let part = tokens.offset() as f32 / text.len() as f32;
        let add = |mut draft: Draft, shelf: &mut Shelf| {
            if has_stray_moves {
                draft.lose(Loss::StrayText);
            }
            shelf.add(draft, part)
        };
        let Some(routes) = outline.merged_games() else {
            add(draft, shelf)?;
            continue;
        };
        for route in routes {
            // The moves that the games share are read again for each of them.
            shelf.tally.count(Limit::UnpackedBytes, route.bytes)?;
            let mut tokens = Tokens::with_jumps(text, start, route.jumps);
            add(read_game(&mut tokens, route.own_from, &mut lines, shelf).0, shelf)?;
        }
    }
    Ok(())
}

/// What stands before `own_from` is shared with other games.
fn read_game(
    tokens: &mut Tokens,
    own_from: usize,
    lines: &mut Lines,
    shelf: &mut Shelf,
) -> (Draft, Outline) {
    let (mut game, mut outline) = (Properties::new(shelf.tally), Outline::default());
    if let Err(cause) = read_tree(&mut game, &mut outline, own_from, tokens, lines) {
        let error = cause.at(lines.place(tokens.offset()));
        if error.is_past_limit() {
            game.draft.flaw = None;
        }
        game.draft.fail(error);
    }
    (game.finish(), outline)
}

/// A property that makes no sense spoils its game, but the reading goes on to the game's end.
fn read_tree(
    game: &mut Properties,
    outline: &mut Outline,
    own_from: usize,
    tokens: &mut Tokens,
    lines: &mut Lines,
) -> Result<(), Cause> {
    let (mut forks, mut node) = (Vec::new(), Vec::new());
    // Where the latest tree begins, until it has had a move.
    let mut fresh_tree = None;
    loop {
        Limit::NodeValues.check(node.len())?;
        let Some(token) = tokens.next() else {
            tokens.go_back_to(tokens.offset() + tokens.rest().len());
            return Err(Cause::Truncated);
        };
        match token {
            Token::Value(name, value) => {
                if let (Some(start), "GM" | "FF") = (fresh_tree, name.as_str()) {
                    // The next game begins, so this one was never closed.
                    tokens.go_back_to(start);
                    return Err(Cause::Truncated);
                }
                node.push((name, value, tokens.offset()));
                continue;
            }
            Token::Stray => {
                game.draft.lose(Loss::StrayText);
                continue;
            }
            Token::Open | Token::Close | Token::Node => {}
        }
        fresh_tree = fresh_tree.filter(|_| node.is_empty());
        node.sort_by_key(|(name, ..)| Properties::order(name));
        for (name, value, offset) in node.drain(..) {
            outline.property(&name, &value);
            game.is_shared = offset < own_from;
            match game.take(&name, &value) {
                Ok(()) => {}
                Err(cause @ Cause::TooLarge(_)) => return Err(cause),
                Err(_) if game.draft.flaw.is_some() => {}
                Err(cause) => game.draft.fail(cause.at(lines.place(offset))),
            }
        }
        match token {
            Token::Open => {
                fresh_tree = (!game.draft.nodes.is_empty()).then(|| tokens.offset() - 1);
                game.tally.count(Limit::Variations, 1).map_err(|error| error.cause)?;
                outline.open(tokens.offset() - 1);
                game.has_forked |= !forks.is_empty();
                forks.push(game.here);
            }
            Token::Close => {
                outline.close(tokens.offset() - 1);
                // An empty first variation ends the main line where it is.
                game.draft.main_line.get_or_insert(game.here as usize);
                game.here = forks.pop().unwrap_or(ROOT);
            }
            _ => {}
        }
        if forks.is_empty() {
            return Ok(());
        }
    }
}
