/// The state of a game, and its rules.
pub trait Position {
    /// What a player does.
    type Move: Copy + PartialEq;
    /// Why a move is not allowed.
    type Refusal;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, played: Self::Move) -> Result<(), Self::Refusal>;

    /// Reverses `played`, which must be the latest move made.
    fn take_back(&mut self, played: Self::Move);
}
