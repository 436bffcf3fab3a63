//! A draft's way through the rules.

use std::collections::HashMap;

use bondesjakk_core::{
    Cell, Game, Mark, Move, NodeId, Position, Record, Rule, Setup, SquareRefusal, cell_name,
};
use game_record::{MAX_LINE_MOVES, Position as _, WalkProgress};

use crate::draft::{Draft, Step};
use crate::draft_notes::NoteKind;
use crate::{Cause, Document, Limit, Loss, Place, ReadError};

/// For a file that does not say, in the order in which they are tried.
const GUESSES: [Rule; 5] = [Rule::Freestyle, Rule::Exact, Rule::Renju, Rule::Caro, Rule::CaroExact];

struct Replayed {
    game: Game,
    /// What could not be played.
    cuts: Vec<Loss>,
}

impl Draft {
    /// The game at the end of its main line. The rule that the file names or implies stands.
    /// Otherwise it is the first under which every move is legal.
    pub fn replay(&self) -> Result<(Document, Vec<Loss>), ReadError> {
        self.replay_watched(&WalkProgress::default())
    }

    /// The same, for a game that may take long.
    pub fn replay_watched(
        &self,
        progress: &WalkProgress,
    ) -> Result<(Document, Vec<Loss>), ReadError> {
        if let Some(flaw) = &self.flaw {
            return Err((**flaw).clone());
        }
        let Replayed { mut game, cuts } = self.under_best_rule(progress)?;
        let mut losses = [&self.losses[..], &cuts].concat();
        let rule = game.position().setup().rule();
        if rule != self.rule && (self.names_rule || self.rule != Rule::default()) {
            losses.push(Loss::RuleReplaced(rule));
        }
        if self.is_forfeited {
            // It is refused if the moves have ended the game.
            let _ = game.play(Move::Timeout(game.position().to_move()));
        }
        if let Some(ending) = self.ending
            && game.play(ending).is_err()
            && game.position().outcome().and_then(|outcome| outcome.winner()) != winner_by(ending)
        {
            losses.push(Loss::Result);
        }
        let details =
            self.details.iter().map(|(key, value)| (key.to_string(), value.clone())).collect();
        Ok((Document { game, names: self.names.clone(), details }, losses))
    }

    fn under_best_rule(&self, progress: &WalkProgress) -> Result<Replayed, ReadError> {
        let length = self.length.unwrap_or(self.size.side().map_or(5, |side| side.min(5) as u8));
        let rules = [self.rule].into_iter().chain(GUESSES.into_iter().filter(|&r| r != self.rule));
        let mut setups = rules.filter_map(|rule| Setup::new(self.size, rule, length).ok());
        let first = self.replay_under(setups.next().ok_or(Cause::Size.at(Place::Whole))?, progress);
        let is_whole = |replayed: &Replayed| replayed.cuts.is_empty();
        if self.names_rule || first.as_ref().is_ok_and(is_whole) {
            return first;
        }
        setups
            .filter_map(|setup| self.replay_under(setup, progress).ok())
            .find(is_whole)
            .map_or(first, Ok)
    }

    fn replay_under(&self, setup: Setup, progress: &WalkProgress) -> Result<Replayed, ReadError> {
        let opener = self.nodes.first().and_then(|node| match node.step {
            Step::Mark(_, side) | Step::Pass(side) => side,
            Step::Edit(..) => None,
        });
        let start =
            Position::arranged(setup, &self.set_up, opener.or(self.first).unwrap_or(Mark::X))
                .map_err(|_| Cause::Size.at(Place::Whole))?;
        let may_foul = setup.rule() == self.rule;
        let mut walk =
            Walk { position: start.clone(), record: Record::default(), depth: 0, may_foul };
        let (mut ids, mut here) = (vec![Some(NodeId::START)], NodeId::START);
        let (main_line, mut cuts, mut cut_variations) = (self.moves(), Vec::new(), 0);
        let mut repeated_end = None;
        for (node, number) in self.nodes.iter().zip(1..) {
            progress.step(number, self.nodes.len())?;
            let Some(mut parent) = ids[node.parent as usize] else {
                ids.push(None);
                continue;
            };
            // What follows the last move would become the main line, unless an ending comes first.
            if node.parent as usize == main_line && self.ending.is_none() {
                if repeated_end.is_none() {
                    here = walk.repeat(parent);
                }
                parent = *repeated_end.get_or_insert(here);
            }
            walk.go_back(here, parent);
            let mut reached = walk.take(parent, node.step);
            let goes_on = self.nodes.get(number).is_some_and(|next| next.parent as usize == number);
            if self.plays_past_fouls && goes_on && number > main_line {
                reached = reached.and_then(|id| walk.past_any_foul(parent, id));
            }
            here = *reached.as_ref().unwrap_or(&parent);
            ids.push(reached.as_ref().ok().copied());
            match reached {
                Ok(_) if walk.depth > MAX_LINE_MOVES => return Err(Limit::LineMoves.into()),
                Ok(_) => {}
                Err(_) if number > main_line => cut_variations += 1,
                Err(Cause::Illegal(_, SquareRefusal::GameOver)) => cuts.push(Loss::AfterEnd),
                Err(cause) => return Err(cause.at(Place::Move(number))),
            }
        }
        cuts.extend((cut_variations > 0).then_some(Loss::IllegalVariations(cut_variations)));
        let mut record = walk.record;
        self.annotate(&mut record, &ids);
        let main_end = ids[..=main_line].iter().rev().find_map(|&id| id).unwrap_or(NodeId::START);
        Ok(Replayed { game: Game::from_legal(start, record, main_end), cuts })
    }

    /// A step that changed nothing has no position of its own, so notes may add up.
    fn annotate(&self, record: &mut Record<Move>, ids: &[Option<NodeId>]) {
        let mut square_names = HashMap::new();
        for (position, kind, text) in self.notes.iter() {
            let Some(id) = ids[position as usize] else { continue };
            match kind {
                NoteKind::Comment => record.add_comment(id, text),
                NoteKind::Label(x, y) => {
                    let name = || cell_name(Cell::new(x.into(), y.into()), self.size);
                    record.add_label(id, square_names.entry((x, y)).or_insert_with(name), text);
                }
                NoteKind::Sign(sign) => record.set_sign(id, Some(sign)),
            }
        }
    }
}

pub(crate) fn winner_by(ending: Move) -> Option<Mark> {
    match ending {
        Move::Resign(loser) | Move::Timeout(loser) => Some(loser.opponent()),
        _ => None,
    }
}

/// A record that grows, and the position at its latest node.
struct Walk {
    position: Position,
    record: Record<Move>,
    /// The number of moves to the position.
    depth: usize,
    may_foul: bool,
}

impl Walk {
    fn go_back(&mut self, mut from: NodeId, to: NodeId) {
        while from != to
            && let (Some(played), Some(parent)) =
                (self.record.played(from), self.record.parent(from))
        {
            self.take_back(played);
            from = parent;
        }
    }

    /// Gives the position that the step leads to. A refused step changes nothing.
    fn take(&mut self, parent: NodeId, step: Step) -> Result<NodeId, Cause> {
        let is_turn_of =
            |side: Option<Mark>| side.is_none_or(|side| side == self.position.to_move());
        let is_over = self.position.outcome().is_some();
        let follows_edit = self.record.played(parent).is_some_and(Move::is_edit);
        match step {
            // Programs write passes to mark the end.
            Step::Pass(side) if is_over || !is_turn_of(side) => Ok(parent),
            Step::Pass(_) => self.play(parent, Move::Pass),
            Step::Mark(cell, _) | Step::Edit(cell, _) if is_over => {
                Err(self.illegal(cell, SquareRefusal::GameOver))
            }
            Step::Mark(cell, side) if is_turn_of(side) => self.place(parent, cell),
            // After an edit either side may move.
            Step::Mark(cell, _) if follows_edit && self.position.board().is_free(cell) => {
                let passed = self.play(parent, Move::Pass)?;
                self.place(passed, cell).inspect_err(|_| self.take_back(Move::Pass))
            }
            Step::Mark(..) => Err(Cause::OutOfTurn),
            Step::Edit(cell, wanted) => match (self.position.board().get(cell), wanted) {
                (found, wanted) if found == wanted => Ok(parent),
                (found, wanted) => {
                    let remove = found.map(|mark| Move::Remove(cell, mark));
                    let mut edits =
                        remove.into_iter().chain(wanted.map(|mark| Move::Add(cell, mark)));
                    edits.try_fold(parent, |id, edit| self.play(id, edit))
                }
            },
        }
    }

    /// A foul ends its line, so the same mark is set up beside it for the line to go on from.
    fn past_any_foul(&mut self, parent: NodeId, id: NodeId) -> Result<NodeId, Cause> {
        let Some(foul @ Move::Foul(cell)) = self.record.played(id) else { return Ok(id) };
        self.take_back(foul);
        let set_up = self.play(parent, Move::Add(cell, Mark::X))?;
        self.play(set_up, Move::Pass).inspect_err(|_| self.take_back(Move::Add(cell, Mark::X)))
    }

    /// Begins a variation with the same move as the one that led to `id`.
    fn repeat(&mut self, id: NodeId) -> NodeId {
        let step = self.record.parent(id).zip(self.record.played(id));
        step.and_then(|(parent, played)| self.record.append(parent, played).ok()).unwrap_or(id)
    }

    fn place(&mut self, parent: NodeId, cell: Cell) -> Result<NodeId, Cause> {
        match self.position.place(cell) {
            Ok(()) => self.append(parent, Move::Place(cell)),
            Err(SquareRefusal::Forbidden(_)) if self.may_foul => {
                self.play(parent, Move::Foul(cell))
            }
            Err(why) => Err(self.illegal(cell, why)),
        }
    }

    fn play(&mut self, parent: NodeId, played: Move) -> Result<NodeId, Cause> {
        self.position.play(played).map_err(|_| Cause::OutOfTurn)?;
        self.append(parent, played)
    }

    fn append(&mut self, parent: NodeId, played: Move) -> Result<NodeId, Cause> {
        self.depth += 1;
        let appended = self.record.append(parent, played);
        appended.inspect_err(|_| self.take_back(played)).map_err(|_| Cause::TooLarge(Limit::Moves))
    }

    fn take_back(&mut self, played: Move) {
        self.position.take_back(played);
        self.depth -= 1;
    }

    fn illegal(&self, cell: Cell, why: SquareRefusal) -> Cause {
        Cause::Illegal(cell_name(cell, self.position.setup().size()), why)
    }
}
