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
            .unwrap_or_else(|| Self::first_known(sys_locale::get_locales()))
    }

    /// The language for a system locale such as `nn_NO.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        Self::first_known([locale.to_owned()])
    }

    /// The user's wishes come best first.
    pub fn first_known(locales: impl IntoIterator<Item = String>) -> Self {
        let known = |locale: String| {
            let tag = locale.split(['.', '@']).next()?;
            match tag.parse::<LanguageIdentifier>().ok()?.language.as_str() {
                "en" => Some(Self::English),
                "nb" | "no" => Some(Self::Bokmal),
                "nn" => Some(Self::Nynorsk),
                _ => None,
            }
        };
        locales.into_iter().find_map(known).unwrap_or(Self::English)
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.ok_or("expected en, nb or nn")
    }
}

#[test]
fn the_first_wish_that_we_can_meet_is_taken() {
    let language = |wishes: &str| Language::first_known(wishes.split(':').map(String::from));
    assert_eq!(language("se:nb"), Language::Bokmal);
    assert_eq!(language("se-NO:en-GB:nn"), Language::English);
    assert_eq!(language("C:nn-NO:nb"), Language::Nynorsk);
    assert_eq!(language("se:fi"), Language::English);
}
