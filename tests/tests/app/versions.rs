//! Files of every released format version must open whole. Never change the files in `saved/`.

use std::path::{Path, PathBuf};

use bondesjakk_core::{BoardSize, Cell, Mark, Rule};
use club::Opening;
use controller::{Folders, Look, Theme};
use table::{Control, Ending, Table};
use whole_app_tests::Window;

pub fn saved(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saved").join(name)
}

#[test]
fn version_1_keeps_variations_comments_and_the_score() {
    let mut table = save_file::load(&saved("v1/variations.bondesjakk")).unwrap();
    assert_eq!(table.players()[1].name, "Bjørn \"B\" Åsen");
    assert_eq!((table.wins(0), table.wins(1), table.draws()), (2, 0, 1));
    let game = table.game().marks().unwrap();
    assert_eq!(game.position().setup().rule(), Rule::Renju);
    assert_eq!((game.record().len(), game.ply()), (7, 3));
    assert_eq!(table.game().comment(), Some("Prøv\ndenne"));
    table.show_end_of_main_line();
    assert_eq!(table.game().ending(), Some(Ending::Winner(0)));
}

#[test]
fn version_1_keeps_an_unbounded_game() {
    let table = save_file::load(&saved("v1/unbounded.bondesjakk")).unwrap();
    let setup = table.game().marks().unwrap().position().setup();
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
    let table = save_file::load(&saved("v1/swamp.bondesjakk")).unwrap();
    assert_eq!(table.game().ending(), Some(Ending::Winner(1)));
    assert_eq!(table.game().race().unwrap().position().view().round(), 10);
    assert_eq!(controls(&table), [Control::Computer(2), Control::Computer(3)]);
}

#[test]
fn version_1_keeps_the_clocks_and_the_opening() {
    let table = save_file::load(&saved("v1/club.bondesjakk")).unwrap();
    assert_eq!(
        (table.rules().opening, table.game().ending()),
        (Opening::Swap2, Some(Ending::Winner(table.seat_of(Mark::X))))
    );
    assert_eq!(table.time_control().map(|clock| clock.increment.as_secs()), Some(2));
    assert_eq!(table.player_of(Mark::X).time_left.as_millis(), 171_250);
    assert_eq!(
        controls(&table),
        [Control::Computer(5), Control::Program("/spel/pbrain-gjest".into())]
    );
}

#[test]
fn version_1_keeps_a_set_up_position() {
    let table = save_file::load(&saved("v1/set-up.bondesjakk")).unwrap();
    assert_eq!((table.game().board_moves(), table.game().ending()), (1, Some(Ending::Winner(1))));
}

#[test]
fn version_1_keeps_the_added_programs() {
    let settings = Folders::new(&saved("v1"), &saved("v1")).settings();
    assert!(settings.threats && settings.swamp_taught);
    assert_eq!(settings.programs().collect::<Vec<_>>(), [Path::new("/spel/pbrain-gjest")]);
}

fn controls(table: &Table) -> Vec<Control> {
    table.players_by_side().iter().map(|player| player.control.clone()).collect()
}

fn names(table: &Table) -> [&str; 2] {
    bondesjakk_core::Mark::ALL.map(|side| table.player_of(side).name.as_str())
}

#[test]
fn version_1_keeps_a_swap_in_every_line_and_the_winner_of_each() {
    let table = save_file::load(&saved("v1/swap-variations.bondesjakk")).unwrap();
    let table = save_file::decode(save_file::encode(&table).unwrap().as_bytes()).unwrap();
    assert_eq!(
        (
            table.game().board_moves(),
            table.game().club_game().unwrap().position().stage(),
            names(&table)
        ),
        (3, None, ["Bob", "Ann"])
    );
    assert_eq!(table.game().marks().unwrap().record().len(), 13);

    let mut game = table.game().club_game().unwrap().clone();
    let mut seen = Vec::new();
    for id in game.record().clone().positions() {
        game.go_to_node(id);
        let winner = game.position().board().outcome().and_then(|outcome| outcome.winner());
        seen.extend(winner.map(|side| format!("{side} in seat {}", game.position().seat_of(side))));
        seen.extend(game.record().comment(id).map(String::from));
    }
    assert_eq!(seen, ["Bob tek kryss", "X in seat 1", "X in seat 1"]);
}

#[test]
fn version_1_opens_whole_where_it_breaks_its_opening_rule() {
    let table = save_file::load(&saved("v1/broken-opening.bondesjakk")).unwrap();
    let table = save_file::decode(save_file::encode(&table).unwrap().as_bytes()).unwrap();
    let game = table.game().marks().unwrap();
    assert_eq!((table.rules().opening, game.ply(), game.record().len()), (Opening::Pro, 4, 7));
}

#[test]
fn version_2_keeps_an_opening_with_its_offers() {
    let table = save_file::load(&saved("v2/soosorv.bondesjakk")).unwrap();
    let game = table.game().club_game().unwrap();
    assert_eq!(
        (table.rules().opening, game.ply(), names(&table)),
        (club::Opening::Soosorv8, 12, ["Åse", "Ola"])
    );
    assert_eq!(game.position().opening_name().unwrap().name(), "Suigetsu");
    assert_eq!(table.time_control().map(|clock| clock.increment.as_secs()), Some(5));
}

#[test]
fn version_2_keeps_details_labels_edits_and_every_ending() {
    let table = save_file::load(&saved("v2/study.bondesjakk")).unwrap();
    let table = save_file::decode(save_file::encode(&table).unwrap().as_bytes()).unwrap();
    assert_eq!(
        (table.details()["event"].as_str(), table.rules().fouls),
        ("Julecup", club::Fouls::Lose)
    );
    let mut game = table.game().club_game().unwrap().clone();
    let labels = game.record().labels(game.line()[0]);
    assert_eq!(
        Vec::from_iter(labels.iter().map(|label| format!("{} {}", label.place, label.text))),
        ["i9 A", "h9 △"]
    );

    let mut endings = Vec::new();
    for id in game.record().clone().positions() {
        game.go_to_node(id);
        endings.extend(game.position().ending());
        if game.record().comment(id) == Some("O på h9\ni staden") {
            assert_eq!(game.position().board().cells_of(Mark::O), [Cell::new(7, 8)]);
        }
    }
    assert!(matches!(
        endings[..],
        [club::Ending::Foul(..), club::Ending::Passes, club::Ending::Agreement]
    ));
    assert_eq!(game.record().positions().filter_map(|id| game.record().comment(id)).count(), 1);
}

#[test]
fn version_2_keeps_a_race() {
    let table = save_file::load(&saved("v2/swamp.bondesjakk")).unwrap();
    assert_eq!(table.ending(), Some(Ending::Winner(1)));
}

#[test]
fn version_2_settings_are_kept() {
    let settings = Folders::new(&saved("v2"), &saved("v2")).settings();
    assert_eq!((settings.volume(), settings.is_muted(), settings.text_size()), (40, true, 125));
    assert_eq!(settings.window().unwrap().size, (900.0, 640.0));
    assert_eq!(names(&settings.last_new_games()[0]), ["Åse", "Kari"]);
}

#[test]
fn version_3_settings_are_kept_for_each_profile() {
    let settings = Folders::new(&saved("v3"), &saved("v3")).settings();
    let looks = |person: Option<i64>| {
        let own = settings.of(person.map(store::PersonId));
        (own.text_size(), own.simple_view, own.language.unwrap())
    };
    assert_eq!((settings.person(), settings.text_size()), (Some(store::PersonId(2)), 150));
    assert_eq!(looks(Some(2)), (150, true, "nn".into()));
    assert_eq!(looks(Some(1)), (100, false, "nb".into()));
    assert_eq!(looks(None), (100, false, "en".into()));
    assert_eq!(looks(Some(3)), (125, false, "nn".into()));
}

#[test]
fn version_1_of_the_library_keeps_people_progress_games_and_scores() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(saved("library/v1.sqlite"), home.path().join("library.sqlite")).unwrap();
    let mut window = Window::open(home.path());
    window.click(egui::accesskit::Role::RadioButton, "Kari");
    let progress = window.controller().profiles().progress();
    assert_eq!((progress.rating().points, progress.own_puzzles().len()), (767, 1));
    window.key(egui::Key::F3);
    window.expect("Åse wins!");
    window.expect("Kari resigned. Dilly wins!");
    let page = window.controller().game_page().unwrap();
    assert_eq!((page.scores.len(), &page.ratings[..]), (2, &[767][..]));
}

#[test]
fn version_2_of_the_library_keeps_its_collections_and_their_index() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("library.sqlite");
    std::fs::copy(saved("library/v2.sqlite"), &path).unwrap();
    let mut sources = library::Sources::open(&path, None).unwrap();
    let library = &sources.library;
    let cells = bondesjakk_core::parse_cells("h8 g8 g9", Default::default()).unwrap();
    let position = bondesjakk_core::Position::composed(Default::default(), cells).unwrap();
    let found = library.explore(&position, &Default::default()).unwrap();
    assert_eq!(library.listed(&found.games).unwrap()[0].names, ["Kari", "Åse"]);

    let file = home.path().join("club.sgf");
    std::fs::write(&file, sources.export(&found.games).unwrap().sgf).unwrap();
    let again = library::import_files(&mut sources.library, &[file], &Default::default(), |_| {});
    assert_eq!(again.unwrap().unwrap().duplicates, 1);
}

#[test]
fn version_4_keeps_lively_races_that_were_played_on() {
    for (name, players) in [("lively-three", 3), ("lively-four", 4), ("classic-four", 4)] {
        let table = save_file::load(&saved(&format!("v4/{name}.bondesjakk"))).unwrap();
        let view = table.game().race_view().unwrap();
        assert!(name.starts_with(view.rules().key()) && view.is_over());
        assert_eq!((table.players().len(), view.finishers().count()), (players, 2), "{name}");
    }
}

#[test]
fn version_3_keeps_the_farmer() {
    let table = save_file::load(&saved("v3/farmer.bondesjakk")).unwrap();
    assert_eq!(controls(&table), [Control::Person, Control::FARMER]);
    assert_eq!(table.game().marks().unwrap().ply(), 2);
}
