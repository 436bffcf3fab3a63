/// The record has each turn's dice from the turn's beginning. Rolling only uncovers them, so it is
/// no move, and nothing that is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rolling {
    Automatic,
    ByHand { rolled_turn: Option<usize> },
}

impl Rolling {
    pub fn forget(&mut self) {
        self.note(None);
    }

    pub fn note(&mut self, turn: Option<usize>) {
        if let Self::ByHand { rolled_turn } = self {
            *rolled_turn = turn;
        }
    }
}
