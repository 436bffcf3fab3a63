//! A line of chat: a text, or one of the ready phrases.

use serde::{Deserialize, Serialize};

pub const MAX_CHAT_CHARS: usize = 300;
const MAX_PHRASE_BYTES: usize = 32;

/// The names are on the wire and in the store, and stay.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatMessage {
    /// For a phrase, its words in the sender's language, for a program that does not know it.
    pub text: String,
    /// Tells a line that is sent again from a new one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    /// The key of a [`Phrase`], or of one that a later release has added.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<String>,
}

/// What can be said with one click. Each side sees it in their own language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phrase {
    ThumbsUp,
    Hooray,
    Oops,
    Thinking,
    Cup,
    Hello,
    GoodMove,
    YourTurn,
    GoodGame,
    Bye,
}

impl Phrase {
    pub const ALL: [Self; 10] = [
        Self::ThumbsUp,
        Self::Hooray,
        Self::Oops,
        Self::Thinking,
        Self::Cup,
        Self::Hello,
        Self::GoodMove,
        Self::YourTurn,
        Self::GoodGame,
        Self::Bye,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::ThumbsUp => "thumbs_up",
            Self::Hooray => "hooray",
            Self::Oops => "oops",
            Self::Thinking => "thinking",
            Self::Cup => "cup",
            Self::Hello => "hello",
            Self::GoodMove => "good_move",
            Self::YourTurn => "your_turn",
            Self::GoodGame => "good_game",
            Self::Bye => "bye",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|phrase| phrase.key() == key)
    }
}

impl ChatMessage {
    /// With a new id, and cut to the limit. None if there is nothing to say.
    pub fn new(text: &str, phrase: Option<Phrase>) -> Option<Self> {
        let text: String = text.trim().chars().take(MAX_CHAT_CHARS).collect();
        let (id, phrase) = (Some(crate::id::new_id()), phrase.map(|phrase| phrase.key().into()));
        (!text.is_empty()).then_some(Self { text, id, phrase })
    }

    pub fn known_phrase(&self) -> Option<Phrase> {
        Phrase::from_key(self.phrase.as_deref()?)
    }

    pub fn is_repeat_of(&self, other: &Self) -> bool {
        self.id.is_some() && self.id == other.id
    }

    pub(crate) fn is_within_limits(&self) -> bool {
        self.text.chars().count() <= MAX_CHAT_CHARS
            && self.phrase.as_ref().is_none_or(|key| key.len() <= MAX_PHRASE_BYTES)
    }
}
