//! Larger text never makes the board smaller.

use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use locale::Language;
use tempfile::tempdir;
use whole_app_tests::Window;

/// The width of all the squares or areas together, in the desktop's points.
fn board_width(window: &Window) -> f32 {
    let cells = window.0.query_all_by_role(Role::Cell).map(|cell| cell.rect());
    cells.reduce(|all, cell| all.union(cell)).unwrap().width() * window.0.ctx.zoom_factor()
}

#[test]
fn the_board_keeps_its_size_in_any_window() {
    let windows =
        [[1180.0, 680.0], [1366.0, 705.0], [1040.0, 760.0], [680.0, 500.0], [800.0, 1000.0]];
    for size in windows {
        for clicks in [&["Two players"][..], &["Swamp", "2 players"]] {
            let home = tempdir().unwrap();
            let mut window = Window::start(home.path(), Some(Language::English), size);
            clicks.iter().for_each(|label| window.button(label));
            let usual = board_width(&window);
            for percent in [125, 150, 200] {
                window.set_text_size(percent, size);
                let width = board_width(&window);
                assert!(width >= usual - 0.5, "{size:?} {clicks:?} {percent}%: {width} < {usual}");
            }
            let zoom = window.0.ctx.zoom_factor();
            assert!(if size[0] >= 1180.0 { zoom == 2.0 } else { zoom >= 1.25 }, "{size:?}: {zoom}");
        }
    }
}

#[test]
fn no_height_of_window_costs_the_board_a_pixel() {
    let home = tempdir().unwrap();
    let mut window = Window::open(home.path());
    window.button("Two players");
    let mut widths_at = |percent| {
        window.set_text_size(percent, [1366.0, 700.0]);
        Vec::from_iter((700..716).map(|height| {
            window.0.set_size(egui::vec2(1366.0, height as f32) / window.0.ctx.zoom_factor());
            window.0.run_steps(2);
            board_width(&window).round()
        }))
    };
    let usual = widths_at(100);
    for percent in [125, 175, 200] {
        assert_eq!(widths_at(percent), usual, "{percent}%");
    }
}

#[test]
fn undo_and_hint_stay_large_and_in_sight_at_every_size_of_text() {
    let (home, size) = (tempdir().unwrap(), [1180.0, 680.0]);
    let mut window = Window::start(home.path(), Some(Language::English), size);
    crate::farm::play_against(&mut window, "Pip");
    for percent in [100, 125, 150, 175, 200] {
        window.set_text_size(percent, size);
        let plain = window.find(Role::Button, "Resign").rect();
        for label in ["Undo", "Hint"] {
            let button = window.find(Role::Button, label).rect();
            assert!(button.height() > plain.height() + 8.0, "{label} at {percent}%");
            assert!(window.0.ctx.content_rect().contains_rect(button), "{label} at {percent}%");
        }
    }
}
