use bondesjakk_core::{Mark, Rule, Setup};

/// What wins, in the terms that the search needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) length: usize,
    /// By mark: whether a longer row fails to win.
    pub(crate) exact: [bool; 2],
    /// Whether a row with the opponent at both ends fails to win.
    pub(crate) closable: bool,
    /// Whether X has forbidden moves.
    pub(crate) fouls: bool,
}

impl Rules {
    /// Five or more in a row.
    pub const FREESTYLE: Self =
        Self { length: 5, exact: [false; 2], closable: false, fouls: false };

    /// How many squares each way along a line can decide whether a move wins.
    pub(crate) fn reach(self) -> usize {
        self.length - 1 + usize::from(self.exact[0] || self.closable)
    }

    /// The network knows only five in a row. Other lengths have the weaker pattern weights.
    pub(crate) fn has_network(self) -> bool {
        self.length == 5
    }

    pub(crate) fn restricts(self, mark: Mark) -> bool {
        self.fouls && mark == Mark::X
    }
}

impl From<Rule> for Rules {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Freestyle => Self::FREESTYLE,
            Rule::Exact => Self { exact: [true; 2], ..Self::FREESTYLE },
            Rule::Caro => Self { closable: true, ..Self::FREESTYLE },
            Rule::CaroExact => Self { exact: [true; 2], closable: true, ..Self::FREESTYLE },
            Rule::Renju => Self { exact: [true, false], fouls: true, ..Self::FREESTYLE },
        }
    }
}

impl From<Setup> for Rules {
    fn from(setup: Setup) -> Self {
        Self { length: setup.length().into(), ..setup.rule().into() }
    }
}
