//! The opening's swaps, declarations and offers, as notes beside the moves in the list.

use bondesjakk_core::{Cell, cell_name, parse_cells};
use bondesjakk_formats::Detail;
use club::{Choice, Game, Move};
use locale::args;

use crate::scene::Scene;
use crate::widgets::move_list::MoveNote;

/// The number of the move that is chosen among offers.
const FIFTH: usize = 5;
/// More than any opening has. A file's list may be of any length.
const MAX_OFFERS: usize = 20;

/// One thing that a note tells.
struct Part {
    /// The longest first.
    forms: [String; 3],
    meaning: String,
}

/// The note for the move with this number, which is played to `cell`. A choice stands with the move
/// before it, and offers with the one that was kept, or with the fourth until then.
pub fn note(
    scene: &Scene,
    game: &Game,
    choices: &[Choice],
    number: usize,
    cell: Option<Cell>,
    is_last: bool,
) -> Option<MoveNote> {
    let following = choices.iter().filter(|choice| choice.after_moves == number);
    let mut parts: Vec<_> = following.filter_map(|choice| choice_part(scene, choice)).collect();
    if number == FIFTH {
        parts.extend(offers_part(scene, game, &offers(scene, game, choices), cell));
    } else if number == FIFTH - 1 && is_last {
        parts.extend(offers_part(scene, game, &recorded_offers(choices), None));
    }
    let join = |gap, text: &dyn Fn(&Part) -> &String| {
        let texts = parts.iter().map(text).filter(|text| !text.is_empty());
        texts.cloned().collect::<Vec<_>>().join(gap)
    };
    (!parts.is_empty()).then(|| MoveNote {
        forms: vec![
            join(", ", &|part| &part.forms[0]),
            join(", ", &|part| &part.forms[1]),
            join(" ", &|part| &part.forms[2]),
        ],
        meaning: join(" ", &|part| &part.meaning),
    })
}

fn choice_part(scene: &Scene, choice: &Choice) -> Option<Part> {
    let texts = scene.texts;
    let name = texts.seat(scene.table(), choice.seat);
    let (forms, meaning) = match choice.played {
        Move::Take(_) if choice.is_swap => {
            ([texts.note_swap(), texts.note_swap(), "↔".into()], texts.note_swapped(name))
        }
        Move::Take(_) => {
            ([texts.note_no_swap(), String::new(), String::new()], texts.note_stayed(name))
        }
        Move::Waive { swap: true } => {
            ([texts.note_sides_changed(), "↔".into(), "↔".into()], texts.note_ended_swapped())
        }
        Move::PlaceTwo => {
            ([texts.step_place_two(), "+2".into(), "+2".into()], texts.decided_place_two(name))
        }
        Move::Declare(count) => (
            [texts.step_declare(count), format!("×{count}"), format!("×{count}")],
            texts.club_declared(args::ClubDeclared { count, name }),
        ),
        _ => return None,
    };
    Some(Part { forms, meaning })
}

fn recorded_offers(choices: &[Choice]) -> Vec<Cell> {
    let offered = |choice: &Choice| match choice.played {
        Move::Offer(cell) => Some(cell),
        _ => None,
    };
    choices.iter().filter_map(offered).collect()
}

/// A game from a file or a score sheet may have its main line's offers among its details.
fn offers(scene: &Scene, game: &Game, choices: &[Choice]) -> Vec<Cell> {
    let mut offers = recorded_offers(choices);
    let is_main_line = || {
        game.record()
            .main_line()
            .take(FIFTH + choices.len())
            .zip(0..)
            .all(|(played, step)| game.move_at(step) == Some(played))
    };
    if offers.is_empty() && is_main_line() {
        let size = game.position().board().setup().size();
        offers = parse_cells(Detail::Offers.of(scene.table().details()), size).unwrap_or_default();
        offers.truncate(MAX_OFFERS);
    }
    offers
}

fn offers_part(scene: &Scene, game: &Game, offers: &[Cell], kept: Option<Cell>) -> Option<Part> {
    let (texts, size) = (scene.texts, game.position().board().setup().size());
    let others = offers.iter().filter(|&&cell| Some(cell) != kept);
    let others: Vec<_> = others.map(|&cell| cell_name(cell, size)).collect();
    if others.is_empty() {
        return None;
    }
    let (count, squares) = (others.len() + 1, others.join(" "));
    Some(match kept {
        Some(kept) => Part {
            meaning: texts.note_offers(format!("{} {squares}", cell_name(kept, size))),
            forms: [
                texts.note_other_offers(squares),
                texts.note_offer_count(count),
                format!("1/{count}"),
            ],
        },
        None => Part { meaning: texts.note_offers(squares), forms: Default::default() },
    })
}
