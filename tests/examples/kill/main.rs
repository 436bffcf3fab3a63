//! Kills the controller at random moments, and checks what it leaves on disk.
//!
//! The kills are shared equally between a long game that is saved again and again, the last moves of
//! rated games, imports, and the migration of an earlier release's files.
//!
//! Usage: `cargo run --release -p whole-app-tests --example kill -- FOLDER KILLS`

mod files;
mod imports;
mod migration;
mod results;
mod victim;

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [home, word] if word == "play" => files::play(home.as_ref()),
        [home, word] if word == "finish" => results::finish_games(home.as_ref()),
        [home, word] if word == "import" => imports::import(home.as_ref()),
        [home, word] if word == "migrate" => migration::migrate(home.as_ref()),
        [folder, kills] => {
            let kills: usize = kills.parse().expect("a number of kills");
            for kill in [files::kill, results::kill, imports::kill, migration::kill] {
                kill(folder.as_ref(), kills.div_ceil(4));
            }
        }
        _ => panic!("usage: kill FOLDER KILLS"),
    }
}
