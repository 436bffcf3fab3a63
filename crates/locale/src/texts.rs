use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bondesjakk_core::Mark;
use controller::Look;
use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Language;

/// The argument that is a [`Mark`].
const SIDE: &str = "side";

/// The messages of one language.
///
/// The sides are X and O, or Black and White where the [look](Self::set_look) is wood. A message
/// names one as `{ side-x }` or `{ side-o }`, or takes a [`Mark`] as `{ $side }`. One that needs
/// other words on wood selects by `LOOK()`, which is `paper` or `wood`.
pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Shared with the bundle's function `LOOK`.
    is_wood: Arc<AtomicBool>,
}

/// A number or a text to put in a message.
pub trait Argument {
    fn value(self) -> FluentValue<'static>;
}

impl Argument for &str {
    fn value(self) -> FluentValue<'static> {
        FluentValue::String(self.to_owned().into())
    }
}

macro_rules! argument_by_conversion {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(self) -> FluentValue<'static> {
                self.into()
            }
        }
    )*};
}
argument_by_conversion!(String, u8, u32, u64, usize);

impl Argument for &String {
    fn value(self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl Argument for Mark {
    fn value(self) -> FluentValue<'static> {
        self.to_string().value()
    }
}

impl Texts {
    pub fn new(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Bokmal => include_str!(concat!(env!("OUT_DIR"), "/nb.ftl")),
            Language::Nynorsk => include_str!(concat!(env!("OUT_DIR"), "/nn.ftl")),
        };
        let mut bundle = FluentBundle::new(vec![language.tag().parse().unwrap_or_default()]);
        // All three run left to right, and the isolation marks show as boxes in many fonts.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        let is_wood = Arc::new(AtomicBool::new(false));
        let shared = is_wood.clone();
        // It fails only for a name that is taken.
        let _ = bundle.add_function("LOOK", move |_, _| {
            if shared.load(Ordering::Relaxed) { "wood" } else { "paper" }.into()
        });
        Self { language, bundle, is_wood }
    }

    /// Decides what the sides are called from now on. At first it is paper.
    pub fn set_look(&self, look: Look) {
        self.is_wood.store(look == Look::Wood, Ordering::Relaxed);
    }

    pub fn look(&self) -> Look {
        if self.is_wood.load(Ordering::Relaxed) { Look::Wood } else { Look::Paper }
    }

    pub fn side_name(&self, side: Mark) -> String {
        match side {
            Mark::X => self.side_x(),
            Mark::O => self.side_o(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    fn format(&self, id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments: FluentArgs = arguments
            .into_iter()
            .map(|(name, value)| match side_in(name, &value) {
                Some(side) => (name, self.side_name(side).into()),
                None => (name, value),
            })
            .collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

fn side_in(name: &str, value: &FluentValue) -> Option<Mark> {
    Mark::ALL.into_iter().find(|side| name == SIDE && *value == side.value())
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[test]
fn the_sides_follow_the_look_and_a_player_called_x_keeps_that_name() {
    let said = |texts: &Texts| {
        [texts.archive_won(Mark::O), texts.detail("x_rank"), texts.status_won("X")].join(" ")
    };
    let texts = Texts::new(Language::English);
    assert_eq!(said(&texts), "O won Rank of X X wins!");
    texts.set_look(Look::Wood);
    assert_eq!(said(&texts), "White won Rank of Black X wins!");

    let whites = Language::ALL.map(Texts::new).map(|texts| {
        texts.set_look(Look::Wood);
        texts.side_name(Mark::O)
    });
    assert_eq!(whites, ["White", "Hvit", "Kvit"]);
}
