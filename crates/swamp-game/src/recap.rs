//! A race in hindsight, turn by turn.

use game_record::Position;
use swamp_board::Players;

use crate::{Game, Hop, Move, PIECES, Pieces, Spot, View};

/// The turns that led to a game's position.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recap {
    turns: Vec<RecappedTurn>,
}

/// What one turn came to.
#[derive(Debug, Clone, PartialEq)]
pub struct RecappedTurn {
    /// Whose it was.
    pub seat: usize,
    /// Counted from 1.
    pub round: usize,
    /// Where the pieces stood when it began.
    pub pieces: Pieces,
    /// Each seat's steps left when it began.
    pub steps_left: [usize; Players::MOST],
    /// How many dice it had.
    pub dice: usize,
    /// Its steps.
    pub hops: Vec<Hop>,
    /// How many steps nearer home they took the player.
    pub gain: isize,
}

impl RecappedTurn {
    fn beginning_at(view: View) -> Self {
        Self {
            seat: view.seat(),
            round: view.round(),
            pieces: view.all_pieces(),
            steps_left: std::array::from_fn(|seat| view.steps_left(seat)),
            dice: view.dice().faces().len(),
            hops: Vec::new(),
            gain: 0,
        }
    }

    /// Whether a piece moved, or leapt over, another player's.
    pub fn has_meeting(&self) -> bool {
        self.hops.iter().any(|hop| hop.meeting.is_some())
    }

    /// How many of its dice no step took.
    pub fn unused_dice(&self) -> usize {
        self.dice - self.hops.iter().map(|hop| hop.dice).sum::<usize>()
    }
}

impl Recap {
    /// Replays the game's moves.
    pub fn of(game: &Game) -> Self {
        let (mut race, mut turns) = (game.start(), Vec::new());
        for played in game.history() {
            let hop = played.step().and_then(|step| race.view().hop(step));
            if race.play(played).is_err() {
                break;
            }
            let view = race.view();
            if !matches!(played, Move::Step(_)) {
                turns.push(RecappedTurn::beginning_at(view));
            } else if let Some(turn) = turns.last_mut() {
                turn.hops.extend(hop);
                turn.gain =
                    turn.steps_left[turn.seat] as isize - view.steps_left(turn.seat) as isize;
            }
        }
        Self { turns }
    }

    /// In order. Choosing the start is none.
    pub fn turns(&self) -> &[RecappedTurn] {
        &self.turns
    }

    /// The turn that gained the most, and of equals the latest.
    pub fn best_turn(&self) -> Option<&RecappedTurn> {
        self.turns.iter().filter(|turn| turn.gain > 0).max_by_key(|turn| turn.gain)
    }

    /// Every spot that each of a seat's pieces has been at, from the bank on.
    pub fn ways(&self, seat: usize) -> [Vec<Spot>; PIECES] {
        let mut ways = std::array::from_fn(|_| vec![Spot::Bank]);
        for hop in self.turns.iter().flat_map(|turn| &turn.hops) {
            if hop.seat == seat {
                ways[hop.piece].push(hop.step.to);
            } else if let Some((_, piece)) = hop.displaced().filter(|&(other, _)| other == seat) {
                ways[piece].push(hop.step.from);
            }
        }
        ways
    }

    /// The seat with the fewest steps left after half the rounds, rounded down. None for a tie.
    pub fn half_time_leader(&self, players: Players) -> Option<usize> {
        let half = self.turns.last()?.round / 2;
        let turn = self.turns.iter().find(|turn| turn.round > half).filter(|_| half > 0)?;
        let steps_left = &turn.steps_left[..players.count()];
        let fewest = steps_left.iter().min()?;
        let mut leaders = (0..players.count()).filter(|&seat| steps_left[seat] == *fewest);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}
