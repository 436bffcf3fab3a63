use locale::{Language, Texts};

/// A command of the text view, other than a move.
#[derive(Clone, Copy)]
pub enum Word {
    Undo,
    Redo,
    New,
    Rematch,
    PlayOn,
    Resign,
    Hint,
    Swap,
    Go,
    /// A step of club play, by its English word.
    Step(&'static str),
    Draw,
    Open,
    Save,
    Language,
    Help,
    Quit,
}

type Spelling = fn(&Texts) -> String;

const WORDS: &[(Word, Spelling)] = &[
    (Word::Undo, Texts::word_undo),
    (Word::Redo, Texts::word_redo),
    (Word::New, Texts::word_new),
    (Word::Rematch, Texts::word_rematch),
    (Word::PlayOn, Texts::word_play_on),
    (Word::Resign, Texts::word_resign),
    (Word::Hint, Texts::word_hint),
    (Word::Swap, Texts::word_swap),
    (Word::Go, Texts::word_go),
    (Word::Step("take"), Texts::word_take),
    (Word::Step("declare"), Texts::word_declare),
    (Word::Step("offer"), Texts::word_offer),
    (Word::Step("keep"), Texts::word_keep),
    (Word::Step("pass"), Texts::word_pass),
    (Word::Draw, Texts::word_draw),
    (Word::Open, Texts::word_open),
    (Word::Save, Texts::word_save),
    (Word::Language, Texts::word_language),
    (Word::Help, Texts::word_help),
    (Word::Quit, Texts::word_quit),
];

/// Understands every language at once, so that a script works whichever is shown.
pub struct Vocabulary([Texts; 3]);

impl Vocabulary {
    pub fn new() -> Self {
        Self(Language::ALL.map(Texts::new))
    }

    pub fn word(&self, typed: &str) -> Option<Word> {
        let typed = typed.to_lowercase();
        let known =
            WORDS.iter().find(|(_, spelling)| self.0.iter().any(|texts| spelling(texts) == typed));
        known.map(|(word, _)| *word)
    }

    /// Whether it is this word, in any of the languages.
    pub fn is(&self, typed: &str, spelling: Spelling) -> bool {
        self.0.iter().any(|texts| spelling(texts) == typed.to_lowercase())
    }

    /// Yes or no, or the start of either.
    pub fn agreement(&self, typed: &str) -> Option<bool> {
        let typed = typed.to_lowercase();
        let begins =
            |spelling: Spelling| self.0.iter().any(|texts| spelling(texts).starts_with(&typed));
        let (yes, no) = (begins(Texts::word_yes), begins(Texts::word_no));
        (yes != no).then_some(yes)
    }
}

pub fn list(texts: &Texts) -> String {
    WORDS.iter().map(|(_, spelling)| spelling(texts)).collect::<Vec<_>>().join(", ")
}
