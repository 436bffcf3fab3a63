use crate::document::Papers;
use crate::preferences::Preferences;
use crate::session::Session;

/// What the document reads from the other parts.
pub fn papers<'a>(session: &'a Session, preferences: &'a Preferences) -> Papers<'a> {
    Papers {
        game: session.game(),
        shown: session.shown(),
        reviewed: session.reviewed(),
        settings: preferences.settings(),
    }
}
