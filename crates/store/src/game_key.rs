/// Drawn by chance when a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameKey(pub i64);

impl GameKey {
    pub fn random() -> Self {
        Self(rand::random())
    }
}
