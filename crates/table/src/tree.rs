//! Finding one's way in the tree of either game, and its moves as words.

use game_record::{NodeId, Route};

use crate::act::Act;
use crate::game::{Game, with_game};

impl Game {
    /// The record's name for the position.
    pub fn current(&self) -> NodeId {
        with_game!(self, game => game.current())
    }

    /// The number of moves in the whole tree.
    pub fn tree_len(&self) -> usize {
        with_game!(self, game => game.record().len())
    }

    pub fn has_continuation(&self, id: NodeId) -> bool {
        with_game!(self, game => game.record().children(id).next().is_some())
    }

    pub fn route(&self, from: NodeId, to: NodeId) -> Route {
        with_game!(self, game => game.record().route(from, to))
    }

    pub fn follow(&self, from: NodeId, route: &Route) -> Option<NodeId> {
        with_game!(self, game => game.record().follow(from, route))
    }

    /// The moves from the start to a position.
    pub fn moves_to(&self, id: NodeId) -> Act {
        match self {
            Self::Five(game) => Act::Five(game.record().moves_to(id)),
            Self::Swamp { game, .. } => Act::Swamp(game.record().moves_to(id)),
        }
    }

    /// The position after as many of these moves as the tree has.
    pub fn find(&self, act: &Act) -> NodeId {
        match (self, act) {
            (Self::Five(game), Act::Five(moves)) => game.record().find(moves),
            (Self::Swamp { game, .. }, Act::Swamp(moves)) => game.record().find(moves),
            _ => NodeId::START,
        }
    }

    /// Moves as files and the network spell them.
    pub fn words_of(&self, act: &Act) -> Vec<String> {
        match (self, act) {
            (Self::Five(game), Act::Five(moves)) => {
                let size = game.position().board().setup().size();
                moves.iter().map(|&played| club::move_name(played, size)).collect()
            }
            (Self::Swamp { game, .. }, Act::Swamp(moves)) => {
                let board = game.position().view().board();
                moves.iter().map(|&played| swamp_game::move_name(played, board)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Reads [`words_of`](Self::words_of).
    pub fn act_of(&self, words: &[String]) -> Option<Act> {
        match self {
            Self::Five(game) => {
                let size = game.position().board().setup().size();
                let moves = words.iter().map(|word| club::parse_move(word, size));
                moves.collect::<Option<_>>().map(Act::Five)
            }
            Self::Swamp { game, .. } => {
                let board = game.position().view().board();
                let moves = words.iter().map(|word| swamp_game::parse_move(word, board));
                moves.collect::<Option<_>>().map(Act::Swamp)
            }
        }
    }

    /// The moves that led to the position, as words.
    pub fn history_words(&self) -> Vec<String> {
        self.words_of(&self.moves_to(self.current()))
    }
}
