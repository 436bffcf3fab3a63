//! The real program in a real X server, with real clicks.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use bondesjakk_core::Move;
use table::Ending;

/// Killed, as by `kill -9`, when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Process,
}

impl Desktop {
    fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: server }
    }

    /// With no `PATH` and no bus, the system has no file dialog to offer.
    fn launch(&self, home: &Path) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bondesjakk"));
        command.env_clear().env("DISPLAY", &self.display).env("HOME", home).env("PATH", home);
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", home.join("no-bus").display()),
        );
        Process(command.spawn().unwrap())
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split(' '))
            .output();
        String::from_utf8_lossy(&output.expect("xdotool").stdout).trim().to_owned()
    }

    /// Waits for a window whose title matches, and gives it the keyboard.
    fn window(&self, title: &str) -> String {
        let id = eventually(title, || {
            Some(self.xdotool(&format!("search --onlyvisible --name {title}")))
                .filter(|id| !id.is_empty())
        });
        self.xdotool(&format!("windowfocus --sync {id}"));
        id
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "gave up on {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

fn stored_moves(home: &Path) -> Option<usize> {
    let data = home.join(".local/share/bondesjakk");
    let store = store::Store::connect(&controller::Folders::new(&data, &data).for_store()).ok()?;
    Some(store.games(store::Whose::Everybody, store::GameFilter::Kept, 0, 1).ok()?.first()?.moves)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_survives_a_kill_and_is_finished_and_saved() {
    let (desktop, home) = (Desktop::start(), tempfile::tempdir().unwrap());
    let home = home.path();
    // X fills one row and O another, from the left. A square is 35 pixels wide.
    let click = |window: &str, ply: usize| {
        let (x, y) = (425 + 35 * (ply / 2), 340 + 70 * (ply % 2));
        desktop.xdotool(&format!("mousemove --window {window} {x} {y} click 1"));
        eventually("the stored move", || stored_moves(home).filter(|&moves| moves == ply + 1));
    };
    let app = desktop.launch(home);
    let window = desktop.window("^Player.1.*Bondesjakk$");
    (0..4).for_each(|ply| click(&window, ply));
    drop(app);

    let mut app = desktop.launch(home);
    let window = desktop.window("^Player.1");
    (4..9).for_each(|ply| click(&window, ply));
    // Enter does nothing to a finished game, and accepts the name once our own dialog is up.
    desktop.xdotool("key ctrl+s");
    let path = home.join("Bondesjakk.bondesjakk");
    let table = eventually("the saved file", || {
        save_file::load(&path).inspect_err(|_| drop(desktop.xdotool("key Return sleep 1"))).ok()
    });
    assert_eq!(table.game().ending(), Some(Ending::Winner(0)));
    let first = table.game().marks().unwrap().move_at(0);
    assert_eq!(first, Some(Move::Place(bondesjakk_core::Cell::new(7, 7))));

    desktop.window(r"^Bondesjakk\.bondesjakk.[^*]");
    desktop.xdotool("key ctrl+q");
    assert!(eventually("the exit", || app.0.try_wait().unwrap()).success());
}
