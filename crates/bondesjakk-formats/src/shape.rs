/// A figure on a square. It is kept as a label with its [`text`](Self::text).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    /// One character that looks like it.
    pub fn text(self) -> &'static str {
        ["△", "□", "○", "×"][self as usize]
    }

    /// Reads a [`text`](Self::text).
    pub fn from_text(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.text() == text)
    }
}
