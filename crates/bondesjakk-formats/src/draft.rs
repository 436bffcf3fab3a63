//! A game as a file tells it, and its replay through the rules.

use std::collections::BTreeMap;

use bondesjakk_core::{
    BoardSize, Cell, Game, MAX_MOVES, Mark, Move, NodeId, Position, Record, Refusal, Rule, Setup,
    cell_name,
};
use game_record::Position as _;

use crate::{Cause, Document, Loss, Place, ReadError};

/// The most games in a file.
pub const MAX_GAMES: usize = 500_000;
/// The most moves in all of a file's games.
pub const MAX_TOTAL_MOVES: usize = 12_000_000;

/// The position before the first move. The position after the nth node is n.
pub(crate) const ROOT: u32 = 0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Node {
    pub parent: u32,
    /// None for a pass if there is a mark, and otherwise for what the rules have no move for.
    pub cell: Option<Cell>,
    /// None where the format leaves it to the order.
    pub mark: Option<Mark>,
}

/// A game that is read, but not yet checked against the rules. Nodes are in depth-first order.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    pub(crate) names: [String; 2],
    pub(crate) details: String,
    pub(crate) size: BoardSize,
    pub(crate) length: Option<u8>,
    /// The rule to try first.
    pub(crate) rule: Rule,
    pub(crate) names_rule: bool,
    pub(crate) set_up: Vec<(Cell, Mark)>,
    pub(crate) first: Option<Mark>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) comments: BTreeMap<u32, String>,
    /// How the main line ends, if the moves do not show it.
    pub(crate) ending: Option<Move>,
    pub(crate) losses: Vec<Loss>,
}

impl Draft {
    /// X's, then O's; empty if unknown.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// The event, date and result, as far as the file has them.
    pub fn details(&self) -> &str {
        &self.details
    }

    /// The length of the main line.
    pub fn moves(&self) -> usize {
        self.nodes.iter().zip(ROOT..).take_while(|(node, before)| node.parent == *before).count()
    }

    pub(crate) fn add(&mut self, node: Node) -> Result<u32, ReadError> {
        self.nodes.push(node);
        if self.nodes.len() > MAX_MOVES {
            Err(Cause::TooLarge.at(Place::Whole))
        } else {
            Ok(self.nodes.len() as u32)
        }
    }

    /// Adds a move after the latest.
    pub(crate) fn push(&mut self, cell: Cell) -> Result<(), ReadError> {
        self.add(Node { parent: self.nodes.len() as u32, cell: Some(cell), mark: None }).map(drop)
    }

    pub(crate) fn remark(&mut self, position: u32, text: &str) {
        if !text.is_empty() {
            let comment = self.comments.entry(position).or_default();
            comment.extend((!comment.is_empty()).then_some('\n'));
            comment.push_str(text);
        }
    }

    /// The game at the end of its main line. Few files name their rule, so it is the first under
    /// which every move is legal.
    pub fn replay(&self) -> Result<(Document, Vec<Loss>), ReadError> {
        let length = self.length.unwrap_or(self.size.side().map_or(5, |side| side.min(5) as u8));
        let others = [Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::Caro]
            .into_iter()
            .filter(|&rule| rule != self.rule);
        let mut best = Err(Cause::Size.at(Place::Whole));
        for (index, setup) in [self.rule]
            .into_iter()
            .chain(others)
            .filter_map(|rule| Setup::new(self.size, rule, length).ok())
            .enumerate()
        {
            let replayed = self.under(setup);
            let is_whole = matches!(replayed, Ok((_, 0)));
            if index == 0 || is_whole || (best.is_err() && replayed.is_ok()) {
                best = replayed;
            }
            if is_whole || (self.names_rule && best.is_ok()) {
                break;
            }
        }
        let (game, cut) = best?;
        let rule = game.position().setup().rule();
        let more = [
            (cut > 0).then_some(Loss::IllegalVariations(cut)),
            (self.names_rule && rule != self.rule).then_some(Loss::RuleReplaced(rule)),
        ];
        Ok((
            Document { game, names: self.names.clone() },
            self.losses.iter().copied().chain(more.into_iter().flatten()).collect(),
        ))
    }

    /// The game, and how many variations were cut short.
    fn under(&self, setup: Setup) -> Result<(Game, usize), ReadError> {
        let first = self.nodes.first().and_then(|node| node.mark).or(self.first).unwrap_or(Mark::X);
        let start = Position::arranged(setup, &self.set_up, first)
            .map_err(|_| Cause::Size.at(Place::Whole))?;
        let (mut position, mut record, mut cut) = (start.clone(), Record::default(), 0);
        let (mut ids, mut path, main_line) = (vec![Some(NodeId::START)], Vec::new(), self.moves());
        for (node, number) in self.nodes.iter().zip(1u32..) {
            let Some(parent) = ids[node.parent as usize] else {
                ids.push(None);
                continue;
            };
            while let Some((_, played)) = path.pop_if(|(at, _)| *at != node.parent) {
                if let Some(played) = played {
                    position.take_back(played);
                }
            }
            let ends_line =
                self.nodes.get(number as usize).is_none_or(|next| next.parent != number);
            let may_foul = ends_line && self.names_rule && setup.rule() == self.rule;
            match play(&mut position, node, may_foul) {
                Ok(played) => {
                    path.push((number, played));
                    ids.push(
                        played.map_or(Some(parent), |played| record.append(parent, played).ok()),
                    );
                }
                Err(cause) if number as usize <= main_line => {
                    return Err(cause.at(Place::Move(number as usize)));
                }
                Err(_) => {
                    ids.push(None);
                    cut += 1;
                }
            }
        }
        for (&position, text) in &self.comments {
            if let Some(id) = ids[position as usize] {
                let earlier =
                    record.comment(id).map(|text| format!("{text}\n")).unwrap_or_default();
                record.set_comment(id, earlier + text);
            }
        }
        let mut game = Game::replay(start, record, NodeId::START)
            .map_err(|illegal| Cause::OutOfTurn.at(Place::Move(illegal.number)))?;
        game.go_to_end_of_main_line();
        let _refused_if_over = self.ending.map(|ending| game.play(ending));
        Ok((game, cut))
    }
}

/// None for a pass that changes nothing, as programs write to mark the end.
fn play(position: &mut Position, node: &Node, may_foul: bool) -> Result<Option<Move>, Cause> {
    let in_turn = node.mark.is_none_or(|mark| mark == position.to_move());
    let cell = match (node.cell, node.mark) {
        (Some(cell), _) if in_turn => cell,
        (None, Some(_)) if in_turn && position.play(Move::Pass).is_ok() => {
            return Ok(Some(Move::Pass));
        }
        (None, Some(_)) => return Ok(None),
        _ => return Err(Cause::OutOfTurn),
    };
    match position.place(cell) {
        Ok(()) => Ok(Some(Move::Place(cell))),
        Err(Refusal::Forbidden(_)) if may_foul && position.play(Move::Foul(cell)).is_ok() => {
            Ok(Some(Move::Foul(cell)))
        }
        Err(why) => Err(Cause::Illegal(cell_name(cell, position.setup().size()), why)),
    }
}

/// Collects a file's games within the limits.
#[derive(Default)]
pub(crate) struct Shelf {
    pub games: Vec<Draft>,
    moves: usize,
}

impl Shelf {
    pub fn add(&mut self, mut draft: Draft) -> Result<(), ReadError> {
        draft.nodes.shrink_to_fit();
        self.moves += draft.nodes.len() + draft.set_up.len();
        self.games.push(draft);
        if self.games.len() > MAX_GAMES || self.moves > MAX_TOTAL_MOVES {
            Err(Cause::TooLarge.at(Place::Whole))
        } else {
            Ok(())
        }
    }
}
