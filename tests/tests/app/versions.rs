//! Files of every released format version must open whole. Never change the files in `saved/`.

use std::path::{Path, PathBuf};

use bondesjakk_core::{BoardSize, Rule};
use controller::{Control, Ending, Folders, Look, Opening, Table, Theme, save};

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

#[test]
fn version_1_keeps_a_race_and_its_computers() {
    let table = save::load(&saved("v1/swamp.bondesjakk")).unwrap();
    assert_eq!(table.game().ending(), Some(Ending::Winner(1)));
    assert_eq!(table.game().as_swamp().unwrap().position().view().round(), 10);
    assert_eq!(controls(&table), [Control::Computer(2), Control::Computer(3)]);
}

#[test]
fn version_1_keeps_the_clocks_and_the_opening() {
    let table = save::load(&saved("v1/club.bondesjakk")).unwrap();
    assert_eq!((table.opening(), table.game().ending()), (Opening::Swap2, Some(Ending::Winner(0))));
    assert_eq!(table.time_control().map(|clock| clock.increment.as_secs()), Some(2));
    assert_eq!(table.players()[0].time_left.as_millis(), 171_250);
    assert_eq!(
        controls(&table),
        [Control::Computer(5), Control::Program("/spel/pbrain-gjest".into())]
    );
}

#[test]
fn version_1_keeps_a_set_up_position() {
    let table = save::load(&saved("v1/set-up.bondesjakk")).unwrap();
    assert_eq!((table.game().ply(), table.game().ending()), (1, Some(Ending::Winner(1))));
}

#[test]
fn version_1_progress_is_kept() {
    let settings = Folders::new(&saved("v1"), &saved("v1")).settings();
    assert!(settings.threats && settings.swamp_taught);
    assert_eq!(settings.programs().collect::<Vec<_>>(), [Path::new("/spel/pbrain-gjest")]);
    let progress = settings.progress;
    assert_eq!(progress.rating(), coach::Rating { points: 812, games: 9 });
    let [puzzle] = &progress.own_puzzles()[..] else { panic!() };
    assert!(puzzle.moves == 3 && progress.has_solved(puzzle));
}

fn controls(table: &Table) -> Vec<Control> {
    table.players().iter().map(|player| player.control.clone()).collect()
}
