//! The board of five-in-a-row. A square is 1 wide, and y runs down. Only a part of a large board is
//! drawn, counted from its own corner, so that the numbers stay small enough to be exact.

use bondesjakk_core::{
    BoardSize, Cell, Mark, Outcome, Region, ThreatKind, cell_name, column_name, row_name,
};
use club::{Fouls, Game, Stage, Zone};
use controller::Look;
use locale::args;
use maud::{Markup, html};
use table::Act;

use super::context::{Page, Seat};
use super::marks;
use crate::input::Input;
use crate::view::last_square;

/// How far from the focus a large board is drawn, and how many squares a phone may show across.
const REACH: i32 = 15;
const MOST_IN_VIEW: f64 = 19.0;
const FIRST_IN_VIEW: f64 = 15.0;
const LARGEST_SHOWN_WHOLE: u32 = 20;
/// For the coordinates, to the left and below: the least, and what each digit of a row needs.
const MARGIN: f64 = 0.75;
const DIGIT: f64 = 0.33;
const EDGE: f64 = 0.1;

/// The squares that are drawn.
#[derive(Clone, Copy)]
struct Part {
    size: BoardSize,
    region: Region,
}

pub fn starts_zoomed(size: BoardSize) -> bool {
    size.side().is_none_or(|side| side > LARGEST_SHOWN_WHOLE)
}

fn margin(size: BoardSize) -> f64 {
    let digits = row_name(size.region().max.y, size).len();
    MARGIN.max(DIGIT * digits as f64)
}

impl Part {
    fn around(focus: Cell, size: BoardSize) -> Self {
        let is_small = size.side().is_some_and(|side| side <= 2 * REACH.unsigned_abs() + 1);
        let near = Region { min: focus, max: focus }.grown(REACH).kept_within(size.region());
        Self { size, region: if is_small { size.region() } else { near } }
    }

    /// The top left corner of a square.
    fn corner(self, cell: Cell) -> (i64, i64) {
        (
            i64::from(cell.x) - i64::from(self.region.min.x),
            i64::from(self.region.max.y) - i64::from(cell.y),
        )
    }

    fn middle(self, cell: Cell) -> (f64, f64) {
        let (x, y) = self.corner(cell);
        (x as f64 + 0.5, y as f64 + 0.5)
    }

    fn extent(self) -> (i64, i64) {
        let (x, y) = self.corner(Cell::new(self.region.max.x, self.region.min.y));
        (x + 1, y + 1)
    }
}

pub fn draw(page: &Page, seat: Seat, game: &Game) -> Markup {
    let (position, look) = (game.position(), page.host.look);
    let (board, size) = (position.board(), position.board().setup().size());
    let (focus, last) = (seat.view.focus.unwrap_or(size.centre()), last_square(game));
    let part = Part::around(focus, size);
    let shows_help = seat.controller.shows_threats();
    let shows_fouls = position.rules().fouls == Fouls::Refused || shows_help;
    let forbidden = if shows_fouls { board.fouls_in(part.region) } else { Vec::new() };
    let is_offering = matches!(position.stage(), Some(Stage::Offer { .. } | Stage::Keep));

    // The camera counts over the whole board, where a square's corner is at (x, -y).
    let (whole, margin) = (size.region(), margin(size));
    let [left, top] = [f64::from(whole.min.x) - margin, -f64::from(whole.max.y) - EDGE];
    let side = f64::from(whole.max.x) - f64::from(whole.min.x) + 1.0 + margin + EDGE;
    let is_whole = part.region == whole;
    let middle = |cell: Cell| format!("{} {}", f64::from(cell.x) + 0.5, 0.5 - f64::from(cell.y));
    let first_side = if starts_zoomed(size) { FIRST_IN_VIEW } else { side };
    html! {
        svg.five tabindex="0" role="group" aria-label=(page.texts.board_name())
            data-game=(seat.view.game) data-origin={ (part.region.min.x) " " (-i64::from(part.region.max.y)) }
            data-limits={ (left) " " (top) " " (side) } data-sides={ "5 " (if is_whole { side } else { MOST_IN_VIEW }) }
            data-home={ (middle(last.unwrap_or(size.centre()))) " " (first_side) }
            data-latest=[last.map(middle)] data-focus=[(!is_whole).then(|| middle(focus))]
        {
            (marks::definitions(look))
            g aria-hidden="true" {
                (grid(part, look))
                (zone(part, position.stage()))
                g { @if let (Some(cell), Look::Paper) = (last, look) { (square(part, cell, "latest")) } }
                g { @if shows_help { (threats(part, game)) } }
                g { (ending(part, board.outcome())) }
                g {
                    @for (cell, mark) in board.board().marks_in(part.region) {
                        @let (x, y) = part.corner(cell);
                        (marks::mark(mark, x, y))
                    }
                }
                g { (signs(part, seat, game, &forbidden, look)) }
                use #ghost href={ "#" (marks::name(if is_offering { Mark::X } else { board.to_move() })) } {}
            }
            g.squares data-aims[seat.can_move()] { (squares(page, part, game, &forbidden)) }
        }
    }
}

fn squares(page: &Page, part: Part, game: &Game, forbidden: &[Cell]) -> Markup {
    let (texts, position, region) = (page.texts, game.position(), part.region);
    let rows = (region.min.y..=region.max.y).rev();
    let cells = rows.flat_map(|y| (region.min.x..=region.max.x).map(move |x| Cell::new(x, y)));
    let label = |cell| {
        let square = cell_name(cell, part.size);
        match position.board().board().get(cell) {
            Some(mark) => texts.square_marked(args::SquareMarked {
                mark: texts.mark(mark, page.host.look),
                square,
            }),
            None if position.offers().contains(&cell) => texts.square_offered(square),
            None if forbidden.contains(&cell) => texts.square_forbidden(square),
            None => texts.square_empty(square),
        }
    };
    html! {
        @for cell in cells {
            @let (x, y) = part.corner(cell);
            rect x=(x) y=(y) width="1" height="1" role="button" aria-label=(label(cell)) data-input=(Input::Square(cell))
                data-direct[!position.board().board().is_free(cell)] {}
        }
    }
}

/// On paper the lines go round the squares, and on wood through them.
fn grid(part: Part, look: Look) -> Markup {
    let ((width, height), whole) = (part.extent(), part.size.region());
    let (inset, more) = if look == Look::Wood { (0.5, 0) } else { (0.0, 1) };
    let down = (0..width + more)
        .map(|x| format!("M{} {inset}V{}", x as f64 + inset, height as f64 - inset));
    let across = (0..height + more)
        .map(|y| format!("M{inset} {}H{}", y as f64 + inset, width as f64 - inset));
    let (region, margin) = (part.region, margin(part.size));
    html! {
        path.grid d=(down.chain(across).collect::<String>()) {}
        // Browsers round small fonts, so the letters are large and scaled down.
        g.rulers transform="scale(.025)" {
            @for x in (region.min.x..=region.max.x).filter(|_| region.min.y == whole.min.y) {
                @let name = column_name(x, part.size);
                text.long[name.len() > 3] x=(40.0 * part.middle(Cell::new(x, region.min.y)).0) y=(40 * height + 15) { (name) }
            }
            @for y in (region.min.y..=region.max.y).filter(|_| region.min.x == whole.min.x) {
                text x=(-20.0 * margin) y=(40.0 * part.middle(Cell::new(region.min.x, y)).1) { (row_name(y, part.size)) }
            }
        }
    }
}

/// Where the opening wants the mark, or where it does not.
fn zone(part: Part, stage: Option<Stage>) -> Markup {
    let (reach, class) = match stage {
        Some(Stage::Place { zone: Zone::Within(reach), .. }) => (i64::from(reach), "zone"),
        Some(Stage::Place { zone: Zone::AtLeast(distance), .. }) => {
            (i64::from(distance) - 1, "zone closed")
        }
        _ => return html! { g {} },
    };
    let (x, y) = part.corner(part.size.centre());
    html! { g { rect class=(class) x=(x - reach) y=(y - reach) width=(2 * reach + 1) height=(2 * reach + 1) rx=".1" {} } }
}

fn threats(part: Part, game: &Game) -> Markup {
    html! {
        @for threat in game.position().board().threats_in(part.region) {
            g class={ "threat " (marks::name(threat.mark)) @if threat.kind == ThreatKind::Four { " four" } } {
                @if let Some((&first, &last)) = threat.marks.first().zip(threat.marks.last()) { (row(part, first, last)) }
                @for &cell in &threat.squares {
                    @let (x, y) = part.middle(cell);
                    path d={ "M" (x) " " (y - 0.19) "l.19 .19l-.19 .19l-.19 -.19z" } {}
                }
            }
        }
    }
}

fn ending(part: Part, outcome: Option<Outcome>) -> Markup {
    html! {
        @match outcome {
            Some(Outcome::Won(mark, won)) => g class={ "five-in-a-row " (marks::name(mark)) } { (row(part, won.from, won.to)) },
            Some(Outcome::Fouled(cell, _)) => (square(part, cell, "zone closed")),
            _ => {},
        }
    }
}

/// All that lies on top of the marks.
fn signs(part: Part, seat: Seat, game: &Game, forbidden: &[Cell], look: Look) -> Markup {
    html! {
        @if let (Some((x, y)), Look::Wood) = (last_square(game).map(|cell| part.middle(cell)), look) {
            circle.latest cx=(x) cy=(y) r=".13" {}
        }
        @for &cell in forbidden {
            @let (x, y) = part.middle(cell);
            g.no-entry { circle cx=(x) cy=(y) r=".28" {} path d={ "M" (x - 0.18) " " (y) "h.36" } {} }
        }
        @for &cell in game.position().offers() {
            @let (x, y) = part.corner(cell);
            g.offer { (marks::mark(Mark::X, x, y)) (square(part, cell, "zone")) }
        }
        @if let Some(cell) = seat.controller.hint().and_then(Act::square) { (square(part, cell, "hint")) }
    }
}

fn square(part: Part, cell: Cell, class: &str) -> Markup {
    let (x, y) = part.corner(cell);
    html! { rect class=(class) x=(x) y=(y) width="1" height="1" rx=".08" {} }
}

fn row(part: Part, from: Cell, to: Cell) -> Markup {
    let [(x1, y1), (x2, y2)] = [from, to].map(|cell| part.middle(cell));
    html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
}
