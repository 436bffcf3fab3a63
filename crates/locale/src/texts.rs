use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::Language;

/// The messages of one language.
pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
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
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    fn format(&self, id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments: FluentArgs = arguments.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
