//! Alt with a letter opens a menu. On a Mac that key types letters, so there it does not.

use egui::os::OperatingSystem;
use egui::text::LayoutJob;
use egui::*;

/// A menu's name, and the letter in it that opens it.
pub struct Title {
    text: String,
    /// Where the letter is, in bytes.
    letter: Option<usize>,
}

/// Gives each title the first of its letters that no title before it has.
pub fn assign<const N: usize>(texts: [String; N]) -> [Title; N] {
    let mut taken = Vec::new();
    texts.map(|text| {
        let is_free = |c: char| c.is_ascii_alphabetic() && !taken.contains(&c.to_ascii_uppercase());
        let letter = text.find(is_free);
        taken.extend(letter.map(|at| char::from(text.as_bytes()[at].to_ascii_uppercase())));
        Title { text, letter }
    })
}

/// AltGr arrives as Ctrl with Alt on Windows, and does type.
fn is_menu_chord(ctx: &Context, modifiers: Modifiers) -> bool {
    modifiers.alt && !modifiers.ctrl && ctx.os() != OperatingSystem::Mac
}

impl Title {
    pub fn key(&self) -> Option<Key> {
        let at = self.letter?;
        Key::from_name(&self.text[at..=at].to_ascii_uppercase())
    }

    pub fn was_pressed(&self, ctx: &Context) -> bool {
        let Some(key) = self.key().filter(|_| ctx.os() != OperatingSystem::Mac) else {
            return false;
        };
        ctx.input_mut(|input| input.consume_key(Modifiers::ALT, key))
    }

    /// The letter is underlined while Alt is down.
    pub fn label(&self, ui: &Ui) -> WidgetText {
        let is_alt_down = is_menu_chord(ui.ctx(), ui.input(|input| input.modifiers));
        let Some(at) = self.letter.filter(|_| is_alt_down) else { return (&self.text).into() };
        let colour = ui.visuals().text_color();
        let plain = TextFormat::simple(TextStyle::Button.resolve(ui.style()), colour);
        let underlined = TextFormat { underline: Stroke::new(1.0, colour), ..plain.clone() };
        let mut job = LayoutJob::default();
        job.append(&self.text[..at], 0.0, plain.clone());
        job.append(&self.text[at..=at], 0.0, underlined);
        job.append(&self.text[at + 1..], 0.0, plain);
        job.into()
    }
}

/// The window system sends the letter as text too, right after the key.
pub fn drop_letters_typed_with_alt(ctx: &Context) {
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    let mut follows_chord = false;
    events.retain(|event| match *event {
        Event::Key { pressed: true, modifiers, .. } => {
            follows_chord = is_menu_chord(ctx, modifiers);
            true
        }
        Event::Text(_) => !follows_chord,
        _ => true,
    });
    ctx.input_mut(|input| input.events = events);
}
