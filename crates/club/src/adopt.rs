//! From a tree of board moves to a club game's.

use bondesjakk_core::{self as board, NodeId, Record};
use game_record::{Position as _, RecordFull};

use crate::moves::Move;
use crate::position::Position;
use crate::stage::Stage;

/// What is known of a swap opening's choices, for the whole tree at once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Swaps {
    /// Whether the second player chose to place two more marks.
    pub placed_two: bool,
    /// Once sides were picked: whether the players exchanged them.
    pub swapped: Option<bool>,
}

/// The same tree for a game from `start`, and its name for `current`. The choices become moves in
/// every line that reaches them, and the opening rule is waived where a line breaks it.
pub fn adopt(
    start: &Position,
    record: &Record<board::Move>,
    current: NodeId,
    swaps: Swaps,
) -> Result<(Record<Move>, NodeId), RecordFull> {
    let mut adoption = Adoption { record: Record::default(), swaps };
    let mut new_current = NodeId::START;
    let in_opening = start.stage().map(|_| Box::new(start.clone()));
    let mut open = vec![(NodeId::START, Twig { id: NodeId::START, in_opening })];
    while let Some((old, twig)) = open.pop() {
        adoption.record.add_notes(twig.id, record, old);
        if old == current {
            new_current = twig.id;
        }
        // Neighbours that both break the rule stay neighbours, under one waiver.
        let mut waiver: Option<(Move, NodeId)> = None;
        for child in record.children(old) {
            let Some(mut played) = record.played(child).map(Move::from) else {
                continue;
            };
            let follows_pass = adoption.record.played(twig.id) == Some(Move::Pass);
            if played == Move::Pass && follows_pass && record.children(child).next().is_some() {
                // On a bare board two passes end nothing, and this game goes on.
                played = Move::SwitchTurn;
            }
            let grown = match adoption.waiver_for(&twig, played) {
                Some(waive) => {
                    let id = match waiver {
                        Some((shared, id)) if shared == waive => id,
                        _ => adoption.record.append(twig.id, waive)?,
                    };
                    waiver = Some((waive, id));
                    adoption.grow(&Twig { id, in_opening: None }, played)?
                }
                None => {
                    waiver = None;
                    adoption.grow(&twig, played)?
                }
            };
            open.push((child, grown));
        }
    }
    Ok((adoption.record, new_current))
}

struct Adoption {
    record: Record<Move>,
    swaps: Swaps,
}

/// A node of the new tree.
struct Twig {
    id: NodeId,
    /// The position, for as long as the opening has a say.
    in_opening: Option<Box<Position>>,
}

impl Adoption {
    fn waiver_for(&self, twig: &Twig, played: Move) -> Option<Move> {
        let position = twig.in_opening.as_ref()?;
        let swap = self.swaps.swapped == Some(true);
        // A game that ends before the swap keeps its winner only if the sides are as they were.
        let needed = position.check(played).is_err() || (swap && played.breaks_off());
        needed.then_some(Move::Waive { swap })
    }

    /// Adds a move, and the choices that follow it.
    fn grow(&mut self, twig: &Twig, played: Move) -> Result<Twig, RecordFull> {
        let mut id = self.record.append(twig.id, played)?;
        let Some(mut position) = twig.in_opening.clone() else {
            return Ok(Twig { id, in_opening: None });
        };
        if position.play(played).is_ok()
            && let Some(choice) = self.choice(&position)
            && position.play(choice).is_ok()
        {
            id = self.record.append(id, choice)?;
        }
        Ok(Twig { id, in_opening: position.stage().map(|_| position) })
    }

    fn choice(&self, position: &Position) -> Option<Move> {
        let Stage::ChooseSide { or } = position.stage()? else { return None };
        if or == Some(Move::PlaceTwo) && self.swaps.placed_two {
            return or;
        }
        let held = position.side_of(position.seat_to_act()?);
        Some(Move::Take(if self.swaps.swapped? { held.opponent() } else { held }))
    }
}
