//! `games`: the same games and people as in the app's My games.

use std::path::{Path, PathBuf};

use controller::{Folders, Problem};
use locale::{Texts, args};
use serde_json::{Value, json};
use store::{GameFilter, GameSummary, Store, Whose};
use table::GameKind;

use crate::source::warn;
use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Write one of the games to a file
    Export {
        /// Its number in the list
        number: u32,
        /// Ends in .bondesjakk, .sgf, .psq, .lib, .txt, .png or .svg
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let store = open_store(out.texts)?;
    match &options.tool {
        None => list(&store, out),
        Some(Tool::Export { number, output }) => export(&store, *number, output, out),
    }
}

/// It also moves in what earlier releases have stored.
pub fn open_store(texts: &Texts) -> Result<Store, Failure> {
    let folders =
        Folders::of_user().ok_or_else(|| Failure::Said(texts.archive_no_home()))?.for_store();
    let mut notices = Vec::new();
    let store = Store::open_checked(&folders, &mut notices);
    for notice in notices {
        warn(Some(texts.problem_line(&Problem::StoreNotice(notice))));
    }
    Ok(store?)
}

/// Whether an export to this path would destroy the store or the library.
pub fn is_apps_own_file(path: &Path) -> bool {
    let files = Folders::of_user()
        .into_iter()
        .flat_map(|folders| [folders.for_store().store(), folders.library()]);
    files.into_iter().any(|file| same_file::is_same_file(file, path).unwrap_or(false))
}

fn list(store: &Store, out: &mut Output) -> Result<(), Failure> {
    let texts = out.texts;
    let games = store.games(Whose::Everybody, GameFilter::Kept, 0, u32::MAX)?;
    let mut lines: Vec<_> = games.iter().map(|game| game_line(game, texts)).collect();
    if lines.is_empty() {
        lines.push(texts.my_games_empty());
    }

    let (people, mut people_facts) = (store.people()?, Vec::new());
    for (id, progress) in store.all_progress()? {
        if id.is_none() && progress.is_empty() {
            continue;
        }
        let name =
            people.iter().find(|person| Some(person.id) == id).map(|person| person.name.as_str());
        let (rating, solved) = (progress.rating().points, progress.solved_count());
        lines.push(texts.my_games_person(args::MyGamesPerson {
            name: name.map_or_else(|| texts.people_guest(), locale::one_line),
            rating: rating.to_string(),
            solved,
        }));
        people_facts.push(
            json!({ "name": name.unwrap_or_default(), "guest": id.is_none(), "rating": rating, "solved": solved }),
        );
    }
    let list: Value = games.iter().map(|game| game_facts(game, texts)).collect();
    out.result(&json!({ "list": list, "people": people_facts }), |_| lines.join("\n"))
}

fn game_facts(game: &GameSummary, texts: &Texts) -> Value {
    let names: Vec<_> = game.players.iter().map(|player| &player.name).collect();
    json!({
    "number": game.number,
    "game": match game.kind { GameKind::Five => "bondesjakk", GameKind::Swamp => "swamp" },
    "players": names,
    "moves": game.moves,
    "finished": game.is_finished,
    "set_up": game.is_set_up,
    "title": texts.pairing_of(&game.players),
    })
}

fn game_line(game: &GameSummary, texts: &Texts) -> String {
    let state = match game.to_act {
        _ if game.is_set_up => texts.my_games_set_up(),
        _ if game.is_retry => texts.my_games_retry(),
        _ if game.is_finished => texts.my_games_game_over(),
        Some(place) => texts.status_turn(texts.player_among(&game.players[place], &game.players)),
        None => texts.my_games_game_over(),
    };
    let facts = [
        texts.pairing_of(&game.players),
        texts.game_kind(game.kind),
        texts.move_count(game.moves),
        state,
        texts.date(game.time),
    ];
    format!("{}. {}", game.number, facts.join(" · "))
}

fn export(store: &Store, number: u32, path: &Path, out: &mut Output) -> Result<(), Failure> {
    let key = store
        .key_of(number)?
        .ok_or_else(|| Failure::Said(out.texts.my_games_no_such_number(number.to_string())))?;
    if is_apps_own_file(path) {
        return Err(Failure::Said(out.texts.archive_overwrites_library()));
    }
    let (table, _) = store.as_played(key)?;
    let losses = save_file::save_as(&table, path)
        .map_err(|error| Failure::Problem(Problem::Save { path: path.into(), error }))?;
    warn(out.texts.losses(&losses));
    out.result(&json!({ "number": number, "file": path.to_string_lossy() }), |texts| {
        texts.saved(locale::file_name(path))
    })
}
