//! Files of every released format version must open whole. Never change the files in `saved/`.

use std::path::{Path, PathBuf};

use bondesjakk_core::{BoardSize, Rule};
use controller::{Ending, Folders, Look, Theme, save};

pub fn saved(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saved").join(name)
}

#[test]
fn version_1_keeps_variations_comments_and_the_score() {
    let mut table = save::load(&saved("v1/variations.bondesjakk")).unwrap();
    assert_eq!(table.players()[1].name, "Bjørn \"B\" Åsen");
    assert_eq!((table.wins(0), table.wins(1), table.draws()), (2, 0, 1));
    let game = table.game().as_five().unwrap();
    assert_eq!(game.position().setup().rule(), Rule::Renju);
    assert_eq!((game.record().len(), game.ply()), (7, 3));
    assert_eq!(table.game().comment(), Some("Prøv\ndenne"));
    table.show_end_of_main_line();
    assert_eq!(table.game().ending(), Some(Ending::Winner(0)));
}

#[test]
fn version_1_keeps_an_unbounded_game() {
    let table = save::load(&saved("v1/unbounded.bondesjakk")).unwrap();
    let setup = table.game().as_five().unwrap().position().setup();
    assert_eq!((setup.size(), setup.length()), (BoardSize::UNBOUNDED, 3));
    assert_eq!(table.game().ending(), Some(Ending::Winner(0)));
}

#[test]
fn version_1_settings_are_kept() {
    let settings = Folders::new(&saved("v1"), &saved("v1")).settings();
    assert_eq!(settings.language.as_deref(), Some("nn"));
    assert_eq!((settings.theme, settings.look), (Theme::Dark, Look::Wood));
    assert_eq!(
        (settings.coordinates, settings.move_numbers, settings.animations),
        (false, true, false)
    );
    assert_eq!(settings.recent().collect::<Vec<_>>(), [Path::new("/spel/blå.bondesjakk")]);
}
