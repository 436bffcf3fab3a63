use std::str::FromStr;

use unic_langid::LanguageIdentifier;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Bokmal,
    Nynorsk,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Bokmal, Self::Nynorsk];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Bokmal => "nb",
            Self::Nynorsk => "nn",
        }
    }

    /// The language's name in itself, which is never translated.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Bokmal => "Norsk bokmål",
            Self::Nynorsk => "Norsk nynorsk",
        }
    }

    /// The language with this tag, or else the system's.
    pub fn chosen_or_system(tag: Option<&str>) -> Self {
        tag.and_then(|tag| tag.parse().ok())
            .unwrap_or_else(|| Self::for_locale(&sys_locale::get_locale().unwrap_or_default()))
    }

    /// The language for a system locale such as `nn_NO.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        let tag = locale.split(['.', '@']).next().unwrap_or_default();
        match tag.parse::<LanguageIdentifier>().unwrap_or_default().language.as_str() {
            "nb" | "no" => Self::Bokmal,
            "nn" => Self::Nynorsk,
            _ => Self::English,
        }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.ok_or("expected en, nb or nn")
    }
}
