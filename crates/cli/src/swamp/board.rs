use serde_json::{Value, json};
use swamp_board::{Board, Colour, Face, Place, PlacedHex, Start};
use table::Game;

use crate::{Failure, Output};

#[derive(clap::Args)]
pub struct Options {
    /// The board's number, as in the app [default: any]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let number = options.seed.unwrap_or_else(Game::any_board_number);
    let board = Board::numbered(number);
    let facts = json!({
        "seed": number,
        "hexes": board.hexes().iter().map(hex).collect::<Value>(),
        "starts": Start::all().map(|start| start.places().map(Place::number)).collect::<Vec<_>>(),
    });
    out.result(&facts, |texts| format!("{}\n{board}", texts.swamp_summary(number.to_string())))
}

fn hex(hex: &PlacedHex) -> Value {
    let key = |colour: &Colour| ["red", "yellow", "green", "blue", "white"][colour.index()];
    json!({
        "number": hex.place().number(),
        "name": hex.place().name(),
        "colours": hex.hex().colours().iter().map(key).collect::<Value>(),
        "rotation": hex.rotation().sixths(),
        "neighbours": Face::ALL.map(|face| hex.place().neighbour(face).map(|(place, _)| place.number())),
    })
}
