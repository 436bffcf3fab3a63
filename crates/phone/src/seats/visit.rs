use locale::Language;
use maud::Markup;
use protocol::{PeerId, Secret};
use tokio::sync::oneshot;

use crate::input::Input;

/// A browser that has come with a seat's code.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub code: Secret,
    /// By the key in its cookie. None if it sends none.
    pub peer: Option<PeerId>,
    pub language: Language,
}

pub enum Purpose {
    /// The whole page.
    Page,
    /// The frame, unless it is this version. The first asking of each request shows that the phone is there.
    Frame { known: String, is_first_asking: bool },
    /// With the stamp of the frame that it was made in.
    Input { input: Input, text: String, stamp: String },
}

pub enum SeatsMessage {
    /// The answer is none if there is nothing to show. To an input, it is the reason for a refusal.
    Visit(Visitor, Purpose, oneshot::Sender<Option<Markup>>),
    Wake,
    Stop,
}
