use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use locale::{Language, Texts};
use save_file::LoadError;

#[path = "../build/catalogue.rs"]
mod catalogue;

fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    catalogue::messages(&catalogue::source(&Path::new("../../i18n").join(language.tag())).unwrap())
        .unwrap()
}

fn code_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english: BTreeSet<_> = messages(Language::English).into_iter().collect();
    for language in Language::ALL {
        let translated = messages(language).into_iter().collect();
        let different: Vec<_> = english.symmetric_difference(&translated).collect();
        assert!(different.is_empty(), "{language:?}: {different:?}");
    }
}

#[test]
fn every_message_is_used() {
    let crates = fs::read_dir("..").unwrap();
    let code: String = crates.map(|entry| code_under(&entry.unwrap().path().join("src"))).collect();
    let packaging = code_under(Path::new("../../packaging"));
    let is_used = |id: &String| {
        let method = id.replace('-', "_");
        [format!(".{method}("), format!("Texts::{method},"), format!("Texts::{method})")]
            .iter()
            .any(|call| code.contains(call))
            || packaging.contains(&format!("^{id} = "))
    };
    let unused: Vec<_> =
        messages(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn plurals_follow_each_language_without_isolation_marks() {
    let wins = Language::ALL
        .map(|language| [0u32, 1, 2].map(|count| Texts::new(language).score_wins(count)));
    assert_eq!(
        wins,
        [
            ["0 wins", "1 win", "2 wins"],
            ["0 seire", "1 seier", "2 seire"],
            ["0 sigrar", "1 siger", "2 sigrar"]
        ]
    );
}

#[test]
fn a_name_stays_text() {
    let player = table::Player::new(1, "{ $x }\u{1b}[2J\n007");
    assert_eq!(Texts::new(Language::English).player(&player), "{ $x } [2J 007");
    assert_eq!(Texts::new(Language::English).status_won("007"), "007 wins!");
}

#[test]
fn errors_are_translated() {
    let error = LoadError::Syntax { line: 3, column: 8 };
    assert_eq!(
        Texts::new(Language::Nynorsk).load_error(&error),
        "Fila er skadd på linje 3, kolonne 8."
    );
}

#[test]
fn each_limit_has_a_message_of_its_own_with_no_other_figure() {
    use bondesjakk_formats::Limit::*;
    let limits = [
        Bytes,
        UnpackedBytes,
        Games,
        Moves,
        TotalMoves,
        Texts,
        Variations,
        NodeValues,
        ListedSquares,
        XmlDepth,
        XmlRows,
        Lines,
        ProseLines,
        ZipEntries,
        ZipDepth,
    ];
    for texts in Language::ALL.map(locale::Texts::new) {
        let messages = limits.map(|limit| texts.load_error(&LoadError::Import(limit.into())));
        assert_eq!(BTreeSet::from(messages.clone()).len(), limits.len());
        for (limit, message) in limits.into_iter().zip(messages) {
            let is_in_mebibytes = matches!(limit, Bytes | UnpackedBytes);
            let most = if is_in_mebibytes { limit.most() >> 20 } else { limit.most() };
            let figures: String = message.chars().filter(char::is_ascii_digit).collect();
            assert_eq!(figures, most.to_string(), "{message}");
        }
    }
}

#[test]
fn system_locales_choose_a_language() {
    let cases = [
        (Language::Bokmal, &["nb", "nb_NO.UTF-8", "no", "no_NO", "nb-NO"][..]),
        (Language::Nynorsk, &["nn", "nn_NO", "nn_NO.UTF-8@euro"]),
        (Language::English, &["", "C", "POSIX", "sv_SE", "en_NO", "nl"]),
    ];
    for (language, locales) in cases {
        for locale in locales {
            assert_eq!(Language::for_locale(locale), language, "{locale}");
        }
    }
}

/// Each language has two forms of these words, and the app keeps to the other one.
#[test]
fn each_norwegian_keeps_to_one_form_of_a_word() {
    let unwanted: [(_, &[_]); 2] = [
        ("nb", &["klokka", "ruta", "brikka", "stranda", "fila", "tida", "rada", "linja", "sida"]),
        ("nn", &["vert", "verta", "att", "gøym", "gøymer", "òg", "bruker"]),
    ];
    for (tag, words) in unwanted {
        let source = catalogue::source(&Path::new("../../i18n").join(tag)).unwrap().to_lowercase();
        let found: Vec<_> = source
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| words.contains(word))
            .collect();
        assert!(found.is_empty(), "{tag}: {found:?}");
    }
}
