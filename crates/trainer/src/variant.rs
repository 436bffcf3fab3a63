use bondesjakk_core::{BoardSize, Game, Position, Rule, Setup};

/// A rule to train or test under.
#[derive(Debug, Clone, Copy, PartialEq, Default, clap::ValueEnum)]
pub enum Variant {
    #[default]
    Freestyle,
    Exact,
    Renju,
}

impl Variant {
    pub fn rule(self) -> Rule {
        match self {
            Self::Freestyle => Rule::Freestyle,
            Self::Exact => Rule::Exact,
            Self::Renju => Rule::Renju,
        }
    }

    /// The word that names it on the command line and in a shard.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Renju => "renju",
        }
    }

    pub fn empty_game(self, size: BoardSize) -> Game {
        let setup = Setup::new(size, self.rule(), 5);
        Game::new(Position::new(setup.expect("every rule is played with five on these boards")))
    }
}
