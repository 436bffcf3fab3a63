//! The window's colours, as variables for the style sheet.

use artwork::frogs::SEATS;
use artwork::inks;
use artwork::palette::{DARK, GOLD, LIGHT, OUTLINE, profile_colour};
use artwork::scenery;
use controller::Look;
use ecolor::Color32;
use store::COLOURS;

pub fn colours() -> String {
    let mut sheet = rule(":root", &[("gold", GOLD), ("drawn-line", OUTLINE)]);
    for (seat, colour) in SEATS.into_iter().enumerate() {
        sheet += &rule(&format!(".seat-{seat}"), &[("seat", colour)]);
    }
    for colour in 0..COLOURS {
        sheet += &rule(&format!(".profile-{colour}"), &[("profile", profile_colour(colour))]);
    }
    format!("{sheet}{}@media (prefers-color-scheme: dark) {{\n{}}}\n", theme(false), theme(true))
}

fn theme(is_dark: bool) -> String {
    let (palette, [land, pond]) = (if is_dark { &DARK } else { &LIGHT }, scenery::ground(is_dark));
    let mut sheet = rule(
        ":root",
        &[
            ("panel", palette.panel),
            ("card", palette.card),
            ("control", palette.control),
            ("outline", palette.outline),
            ("text", palette.text),
            ("weak-text", palette.weak_text),
            ("accent", palette.accent),
            ("on-accent", palette.on_accent),
            ("accent-wash", palette.accent_wash),
            ("gold-wash", palette.gold_wash),
            ("warning", palette.warning),
            ("focus", palette.focus),
            ("land", land),
            ("pond", pond),
        ],
    );
    for (selector, look) in [(".paper", Look::Paper), (".wood", Look::Wood)] {
        let inks = inks::colours(look, is_dark);
        sheet += &rule(
            selector,
            &[
                ("ground", inks.ground),
                ("line", inks.line),
                ("label", inks.label),
                ("x", inks.marks[0]),
                ("o", inks.marks[1]),
                ("highlight", inks.highlight),
                ("forbidden", inks.forbidden),
                ("cursor", inks.cursor),
            ],
        );
    }
    sheet
}

fn rule(selector: &str, colours: &[(&str, Color32)]) -> String {
    let variables: String =
        colours.iter().map(|(name, colour)| format!("--{name}:{};", colour.to_hex())).collect();
    format!("{selector}{{{variables}}}\n")
}
