//! Rolling, the guide, the practice round, playing on and the replay.

use std::path::Path;
use std::time::Duration;

use bondesjakk::Launch;
use controller::Folders;
use egui::accesskit::{Role, Toggled};
use egui::{Key, Modifiers};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use locale::Language;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use swamp_board::Players;
use swamp_game::{DieUse, Level, RaceRules, Recap, View};
use table::{Act, Game, Table};
use tempfile::tempdir;
use whole_app_tests::Window;

use crate::swamp::{click, follow_hint, view};

/// A race between people, played by the computer's choices up to the first position that `is_wanted`.
fn race_until(players: Players, dice_seed: u64, is_wanted: impl Fn(View) -> bool) -> Option<Table> {
    let mut table =
        Table::new(Game::swamp_with_rules(7, players, dice_seed, RaceRules::Lively), []);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    while !is_wanted(table.game().race_view()?) {
        let played = *Level::Medium.plan(table.game().race_view()?, &mut rng).first()?;
        table.play(&Act::Swamp(vec![played]), false).unwrap();
    }
    Some(table)
}

fn open_at(home: &Path, players: Players, is_wanted: impl Fn(View) -> bool) -> Window {
    let table = (1..20).find_map(|seed| race_until(players, seed, &is_wanted)).unwrap();
    let path = home.join("race.bondesjakk");
    save_file::save(&table, &path).unwrap();
    let launch = Launch {
        file: Some(path),
        folders: Some(Folders::new(home, home)),
        language: Some(Language::English),
        pace: Duration::from_secs(600),
        ..Launch::default()
    };
    Window::launch(launch, [1040.0, 760.0])
}

fn cell_names(window: &Window) -> Vec<String> {
    let cells = window.0.query_all_by_role(Role::Cell);
    cells.filter_map(|cell| cell.accesskit_node().label()).collect()
}

#[test]
fn the_window_deals_lively_races_until_the_classic_rules_are_chosen() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.button("Swamp");
    window.button("All three animals");
    assert_eq!(
        (view(&window).rules(), view(&window).players()),
        (RaceRules::Lively, Players::Four)
    );
    assert!(!window.controller().settings().shows_swamp_coordinates());
    for choice in [Some("Classic"), None] {
        window.menu(&["File", "New game"]);
        choice.inspect(|rules| window.click(Role::RadioButton, rules));
        window.button(&window.texts().action_start());
        assert_eq!(view(&window).rules(), RaceRules::Classic);
    }
}

#[test]
fn nothing_gives_the_dice_away_before_they_are_rolled() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.round() == 3);
    let gives_dice_away = |window: &Window| window.says("Dice:") || window.says(" away");
    assert!(!gives_dice_away(&window));
    let ply = window.ply();
    window.press(Modifiers::COMMAND, Key::E);
    window.key(Key::Space);
    assert!(gives_dice_away(&window) && window.ply() == ply);
}

#[test]
fn one_click_walks_the_guide_and_only_what_the_dice_reach_is_offered() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.round() == 4);
    window.button("Roll the dice");
    let (before, ply) = (view(&window), window.ply());
    let own = before.pieces(before.seat());
    let reached = before.all_routes().into_keys().filter(|to| !own.contains(to)).count();
    assert_eq!(cell_names(&window).iter().filter(|name| name.ends_with(" away")).count(), reached);
    let guide = before.best_route(&own).unwrap();
    click(&mut window, guide[guide.len() - 1].to);
    let game = window.table().game().race().unwrap();
    assert_eq!(Vec::from_iter(game.history().skip(ply).filter_map(|played| played.step())), guide);
}

#[test]
fn a_die_that_cannot_be_used_says_so_while_the_turn_lasts() {
    let home = tempdir().unwrap();
    let is_dead = |view: View| {
        view.is_under_way() && view.has_stepped() && view.die_uses().contains(&DieUse::Dead)
    };
    let window = open_at(home.path(), Players::Two, is_dead);
    window.expect(", cannot be used");
    window.expect("No frog can hop onto ");
}

/// Guards against: the list stopped a row short of each new move.
#[test]
fn the_list_follows_the_game_and_marks_meetings() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.round() == 4);
    let mut meetings = 0;
    for _ in 0..12 {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let played = Level::Medium.plan(view(&window), &mut rng)[0];
        let hop = played.step().and_then(|step| view(&window).hop(step));
        window.enter(&swamp_game::move_name(played, view(&window).board()));
        let Some(hop) = hop else { continue };
        let mut rows = window.0.query_all_by_role(Role::Button);
        let name = |row: &Node| row.accesskit_node().label().unwrap_or_default();
        let last_row = rows.rfind(|row| name(row).contains(" → ")).unwrap();
        let words = window.texts().race_move(played, view(&window).board());
        assert!(name(&last_row).contains(&words));
        assert!(
            last_row.rect().bottom()
                < window.find(Role::TextInput, "Type a move").rect().top() - 8.0
        );
        assert_eq!(name(&last_row).contains("Player"), hop.meeting.is_some());
        meetings += usize::from(hop.meeting.is_some());
    }
    assert!(meetings > 0);
    // With a screen's short frames, a list that had jumped sprang back from its end.
    window.key(Key::Home);
    window.0.key_press(Key::End);
    let start = window.0.ctx.input(|input| input.time);
    for frame in 1..60 {
        window.0.input_mut().time = Some(start + f64::from(frame) / 60.0);
        window.0.step();
    }
    let is_current = |row: &Node| row.accesskit_node().toggled() == Some(Toggled::True);
    let current = window.0.query_all_by_role(Role::Button).find(is_current).unwrap().rect();
    assert!(current.bottom() < window.find(Role::TextInput, "Type a move").rect().top() - 8.0);
}

#[test]
fn the_practice_round_shows_each_rule_and_leaves_the_game_alone() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.is_under_way());
    let mut unseen = vec![
        "Hop to the same picture",
        "The last one gets a star!",
        "Leap for free!",
        "Change places",
        "Two dice make any colour",
        "Hop home!",
    ];
    window.button("Practice round");
    for _ in 0..13 {
        unseen.retain(|words| !window.says(words));
        match cell_names(&window).first() {
            Some(target) => window.cell(target),
            None => window.button("Roll the dice"),
        }
    }
    assert_eq!(unseen, [""; 0]);
    window.expect("Three frogs home wins!");
    window.button("Play!");
    assert!(
        window.ply() == 1 && window.controller().awaits_roll() && !window.says("Practice round")
    );
}

#[test]
fn the_replay_names_the_best_turn_and_the_others_play_on() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Four, |view| view.is_over());
    let recap = Recap::of(window.table().game().race().unwrap());
    let best = recap.best_turn().unwrap();
    window.button("Replay");
    window.button("Best turn");
    window.expect(&format!(
        "Player {} came {} steps nearer the goal in round {}.",
        best.seat + 1,
        best.gain,
        best.round
    ));
    window.button("Back to the game");
    window.button("Play on for second place");
    assert!(window.controller().awaits_roll() && window.table().ending().is_none());
    window.wait_until(|window| !window.controller().is_storing());
    drop(window);

    let mut window = Window::open(home.path());
    while window.table().ending().is_none() {
        follow_hint(&mut window);
    }
    window.expect(" came second!");
    window.expect("Play on for third place");
}

#[test]
fn the_board_zooms_and_the_cursor_stays_in_view() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.round() == 2);
    let width = |window: &Window| {
        let cells = window.0.query_all_by_role(Role::Cell).map(|cell| cell.rect());
        cells.reduce(|all, cell| all.union(cell)).unwrap().width()
    };
    let whole = width(&window);
    (0..4).for_each(|_| window.button("Zoom in"));
    assert!(width(&window) > 3.0 * whole);
    (0..14).for_each(|_| window.key(Key::ArrowLeft));
    let leftmost = window.0.query_all_by_role(Role::Cell).map(|cell| cell.rect().center().x);
    assert!(leftmost.fold(f32::INFINITY, f32::min) > -whole / 4.0);
    window.press(Modifiers::COMMAND, Key::Num0);
    assert!((width(&window) - whole).abs() < 0.5);
}

#[test]
fn space_alone_plays_a_whole_race() {
    let home = tempdir().unwrap();
    let mut window = open_at(home.path(), Players::Two, |view| view.round() == 7);
    for _ in 0..300 {
        if window.table().ending().is_none() {
            window.key(Key::Space);
        }
    }
    window.expect(" wins!");
}
