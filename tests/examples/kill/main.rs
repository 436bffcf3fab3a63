//! Kills a playing and saving controller at random moments, and checks what it leaves on disk.
//!
//! Half of the kills hit a long game that is saved again and again, and half hit short rated games
//! that go to the library.
//!
//! Usage: `cargo run --release -p whole-app-tests --example kill -- FOLDER KILLS`

mod files;
mod library;
mod victim;

fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [home, word] if word == "play" => files::play(home.as_ref()),
        [home, word] if word == "finish" => library::finish_games(home.as_ref()),
        [folder, kills] => {
            let kills: usize = kills.parse().expect("a number of kills");
            files::kill(folder.as_ref(), kills / 2);
            library::kill(folder.as_ref(), kills - kills / 2);
        }
        _ => panic!("usage: kill FOLDER KILLS"),
    }
}
