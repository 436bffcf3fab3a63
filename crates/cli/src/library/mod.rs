//! `library`: the same collections that the app explores.

mod filter_flags;
mod sheet_flags;

use std::path::{Path, PathBuf};

use bondesjakk_core::{Mark, cell_name};
use bondesjakk_engine::Stop;
use controller::{Folders, Problem};
use filter_flags::{FilterFlags, collection_called, result_key};
use library::{Column, Findings, ImportReport, Imported, Library, Order, Score, Sources, Tally};
use locale::{Texts, one_line};
use serde_json::{Value, json};
use sheet_flags::SheetFlags;
use store::Store;

use crate::progress::Progress;
use crate::source::warn;
use crate::{Failure, Output, games};

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    tool: Tool,
    /// Another library's file [default: the app's]
    #[arg(long, global = true, value_name = "PATH")]
    library: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Make a collection of files and folders
    Import {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Enter a game from a score sheet. --moves needs only the squares, whatever the opening rule
    Add(SheetFlags),
    /// Count the games that reached a position, and their next moves
    Explore(FilterFlags),
    /// List games, the latest to be added first
    Find {
        #[command(flatten)]
        wanted: FilterFlags,
        /// The most to list
        #[arg(long, default_value_t = 100)]
        limit: usize,
        /// Sort by x, o, result, event, year, opening or moves
        #[arg(long, value_name = "COLUMN", value_parser = column)]
        sort: Option<Column>,
        /// Sort the other way
        #[arg(long, requires = "sort")]
        descending: bool,
    },
    /// Write games to one SGF file
    Export {
        #[command(flatten)]
        wanted: FilterFlags,
        /// The file to write [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// List the collections
    List,
    /// Delete a collection, and the games that no other collection has
    Delete {
        /// Its name or its number
        collection: String,
    },
}

fn column(text: &str) -> Result<Column, &'static str> {
    Ok(match text.to_ascii_lowercase().as_str() {
        "x" => Column::Player(Mark::X),
        "o" => Column::Player(Mark::O),
        "result" => Column::Result,
        "event" => Column::Event,
        "year" => Column::Year,
        "opening" => Column::Opening,
        "moves" => Column::Moves,
        _ => return Err("expected x, o, result, event, year, opening or moves"),
    })
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let usual = Folders::of_user().map(|folders| folders.library());
    let path = options
        .library
        .clone()
        .or(usual.clone())
        .ok_or_else(|| Failure::Said(out.texts.archive_no_home()))?;
    let is_usual = usual.is_some_and(|usual| {
        usual == path || same_file::is_same_file(usual, &path).unwrap_or(false)
    });
    // The collections can be used whatever is wrong with the store.
    let store = if is_usual {
        games::open_store(out.texts).ok()
    } else {
        Store::of_old_library(&path).ok()
    };
    let sources = &mut Sources::open(&path, store)?;
    sources.index_own_games()?;
    let library = &mut sources.library;
    match &options.tool {
        Tool::Import { files } => import(library, files, out),
        Tool::Explore(wanted) => explore(library, wanted, out),
        Tool::Add(sheet) => add(library, sheet, out),
        Tool::Find { wanted, limit, sort, descending } => {
            let order = sort.map(|column| Order { column, is_descending: *descending });
            find(sources, wanted, order, *limit, out)
        }
        Tool::Export { output: Some(output), .. }
            if games::is_apps_own_file(output)
                || same_file::is_same_file(output, &path).unwrap_or(false) =>
        {
            Err(Failure::Said(out.texts.archive_overwrites_library()))
        }
        Tool::Export { wanted, output } => export(sources, wanted, output.as_deref(), out),
        Tool::List => list(library, out),
        Tool::Delete { collection } => {
            library.delete_collection(collection_called(collection, library, out.texts)?)?;
            list(library, out)
        }
    }
}

fn import(library: &mut Library, files: &[PathBuf], out: &mut Output) -> Result<(), Failure> {
    let progress = Progress::new();
    let report = library::import_files(library, files, &Stop::new(), |part| progress.set(part))?
        .unwrap_or_default();
    drop(progress);
    let remarks = out.texts.import_remarks(&report);
    let games_read = report.added + report.duplicates + report.annotated;
    if let (0, [cause]) = (games_read, &remarks[..]) {
        return Err(Failure::Said(cause.clone()));
    }
    remarks.into_iter().for_each(|remark| warn(Some(remark)));
    if games_read == 0 {
        return Err(Failure::Said(out.texts.archive_none_found()));
    }
    let facts = json!({
        "added": report.added,
        "duplicates": report.duplicates,
        "annotated": report.annotated,
        "skipped": report.skipped,
    });
    out.result(&facts, |texts| texts.import_summary(&report).join(" "))
}

fn add(library: &mut Library, flags: &SheetFlags, out: &mut Output) -> Result<(), Failure> {
    let (sheet, texts) = (flags.sheet()?, out.texts);
    let checked =
        sheet.check().map_err(|error| Failure::Said(texts.sheet_error(&error, &sheet.play)))?;
    let mut lines = vec![texts.sheet_summary(&checked)];
    lines.extend((!checked.has_choices).then(|| texts.sheet_choices_unknown()));
    let (result, moves, has_choices) = (checked.result, checked.moves, checked.has_choices);
    let Imported { added, duplicates, annotated } = library.add_sheet(checked)?;
    let report = ImportReport { added, duplicates, annotated, ..ImportReport::default() };
    lines.extend(texts.import_summary(&report));
    let facts = json!({
        "added": added,
        "duplicates": duplicates,
        "annotated": annotated,
        "moves": moves,
        "result": result_key(result),
        "choices_known": has_choices,
    });
    out.result(&facts, |_| lines.join("\n"))
}

fn tally_facts(tally: Tally, score: Option<Score>) -> Value {
    let facts = json!({ "games": tally.games, "x": tally.x, "o": tally.o, "draws": tally.draws });
    with_score(facts, score)
}

fn with_score(mut facts: Value, score: Option<Score>) -> Value {
    if let Some(score) = score {
        facts["wins"] = score.wins.into();
        facts["losses"] = score.losses.into();
        facts["player_draws"] = score.draws.into();
        facts["both_sides"] = score.both_sides.into();
    }
    facts
}

/// With the names that the score is for.
fn totals(found: &Findings, texts: &Texts) -> String {
    let line = texts.tally_or_score(found.tally, found.score);
    if found.players.is_empty() {
        return line;
    }
    format!("{} · {line}", one_line(&found.players.join(" / ")))
}

fn explore(library: &Library, wanted: &FilterFlags, out: &mut Output) -> Result<(), Failure> {
    let position = wanted.position()?;
    let found = library.explore(&position, &wanted.filter(library, out.texts)?)?;
    let name = |cell| cell_name(cell, position.setup().size());
    let next_facts = found.next.iter().map(|next| {
        let mut facts = tally_facts(next.tally, next.score);
        facts["cell"] = name(next.cell).into();
        facts
    });
    let mut facts = tally_facts(found.tally, found.score);
    facts["next"] = next_facts.collect();
    out.result(&facts, |texts| {
        let lines = found.next.iter().map(|next| {
            format!("{:<4} {}", name(next.cell), texts.tally_or_score(next.tally, next.score))
        });
        [totals(&found, texts)].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    })
}

fn search(library: &Library, wanted: &FilterFlags, out: &Output) -> Result<Findings, Failure> {
    let filter = wanted.filter(library, out.texts)?;
    Ok(if wanted.has_moves() {
        library.explore(&wanted.position()?, &filter)?
    } else {
        library.find(&filter)?
    })
}

fn find(
    sources: &Sources,
    wanted: &FilterFlags,
    order: Option<Order>,
    limit: usize,
    out: &mut Output,
) -> Result<(), Failure> {
    let library = &sources.library;
    let mut found = search(library, wanted, out)?;
    if let Some(order) = order {
        library.sort(&mut found.games, order)?;
    }
    let listed = library.listed(&found.games[..limit.min(found.games.len())])?;
    let mut lines = vec![totals(&found, out.texts)];
    for game in &listed {
        let players = out.texts.listed_players(game, &sources.players_of(game)?);
        lines.push(format!("{players} · {}", out.texts.listed_facts(game)));
    }
    let game_facts = listed.iter().map(|game| {
        json!({
            "players": game.names,
            "event": game.event,
            "year": game.year,
            "result": result_key(game.result),
            "opening_name": game.opening.map(|opening| opening.ascii_name()),
            "moves": game.moves,
        })
    });
    let mut facts = tally_facts(found.tally, found.score);
    facts["list"] = game_facts.collect();
    out.result(&facts, |_| lines.join("\n"))
}

fn export(
    sources: &Sources,
    wanted: &FilterFlags,
    output: Option<&Path>,
    out: &mut Output,
) -> Result<(), Failure> {
    let found = search(&sources.library, wanted, out)?;
    let exported = sources.export(&found.games)?;
    warn(out.texts.losses(&exported.losses));
    warn((exported.left_out > 0).then(|| out.texts.archive_left_out(exported.left_out)));
    if exported.games == 0 {
        return Err(Failure::Said(out.texts.archive_none_found()));
    }
    let Some(path) = output else { return Ok(out.stream.write_all(&exported.sgf)?) };
    save_file::disk::replace(path, &exported.sgf)
        .map_err(|error| Failure::Problem(Problem::Save { path: path.into(), error }))?;
    let facts = json!({ "games": exported.games, "left_out": exported.left_out });
    out.result(&with_score(facts, found.score), |texts| texts.archive_games(exported.games))
}

fn list(library: &Library, out: &mut Output) -> Result<(), Failure> {
    let (collections, texts) = (library.collections()?, out.texts);
    let facts = collections.iter().map(
        |each| json!({ "number": each.id.0, "name": texts.collection(each), "games": each.games }),
    );
    out.result(&json!({ "collections": facts.collect::<Value>() }), |texts| {
        let lines = collections.iter().map(|each| {
            format!(
                "{}. {} · {}",
                each.id.0,
                texts.collection(each),
                texts.archive_games(each.games)
            )
        });
        lines.collect::<Vec<_>>().join("\n")
    })
}
