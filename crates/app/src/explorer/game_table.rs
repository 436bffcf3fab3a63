//! A page of games as a table. In a narrow panel each game, and the headings, take several lines.

use bondesjakk_core::Mark;
use controller::LibraryCommand;
use controller::archive::ListedGame;
use egui::accesskit::Role;
use egui::*;
use library::{Column, GameResult, Order};

use crate::scene::Scene;
use crate::theme::{self, palette};

const X: Column = Column::Player(Mark::X);
const O: Column = Column::Player(Mark::O);

const LINE: f32 = 18.0;
const HEADING: f32 = 24.0;
const PADDING: f32 = 4.0;
const ROOM_FOR_ARROW: f32 = 10.0;

/// Each column with its width: some points, and its shares of what the points of its line leave.
type Lines = &'static [&'static [(Column, f32, f32)]];

const ONE_LINE: Lines = &[&[
    (X, 0.0, 1.0),
    (O, 0.0, 1.0),
    (Column::Event, 0.0, 1.0),
    (Column::Year, 48.0, 0.0),
    (Column::Opening, 76.0, 0.0),
    (Column::Moves, 56.0, 0.0),
    (Column::Result, 68.0, 0.0),
]];
/// The points of both lines have the same sum, so that the year stands under O.
const TWO_LINES: Lines = &[
    &[(X, 0.0, 1.0), (O, 0.0, 1.0), (Column::Result, 58.0, 0.0)],
    &[
        (Column::Event, 0.0, 1.0),
        (Column::Year, 42.0, 0.0),
        (Column::Opening, -32.0, 1.0),
        (Column::Moves, 48.0, 0.0),
    ],
];
const THREE_LINES: Lines = &[
    &[(X, 0.0, 1.0), (O, 0.0, 1.0)],
    &[(Column::Event, 0.0, 1.0), (Column::Result, 58.0, 0.0)],
    &[(Column::Year, 44.0, 0.0), (Column::Opening, 0.0, 1.0), (Column::Moves, 48.0, 0.0)],
];

/// Where a column stands in a row.
struct Place {
    column: Column,
    line: usize,
    left: f32,
    width: f32,
}

impl Place {
    fn rect(&self, corner: Pos2, line_height: f32) -> Rect {
        let min = corner + vec2(self.left, self.line as f32 * line_height);
        Rect::from_min_size(min, vec2(self.width, line_height))
    }
}

struct Columns {
    places: Vec<Place>,
    lines: usize,
    width: f32,
}

impl Columns {
    fn for_width(width: f32) -> Self {
        let lines = match width {
            540.0.. => ONE_LINE,
            256.0.. => TWO_LINES,
            _ => THREE_LINES,
        };
        let mut places = Vec::new();
        for (line, columns) in lines.iter().enumerate() {
            let spare = width - columns.iter().map(|(_, points, _)| points).sum::<f32>();
            let all_shares: f32 = columns.iter().map(|(.., shares)| shares).sum();
            let mut left = 0.0;
            for &(column, points, shares) in *columns {
                let width = points + (spare * shares / all_shares).floor();
                places.push(Place { column, line, left, width });
                left += width;
            }
        }
        Self { places, lines: lines.len(), width }
    }
}

/// Gives the column whose heading was clicked.
pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    games: &[ListedGame],
    order: Option<Order>,
) -> Option<Column> {
    let columns = Columns::for_width(ui.available_width());
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, rect) = ui.allocate_space(vec2(columns.width, columns.lines as f32 * HEADING));
        ui.painter().rect_filled(rect, 5, palette(ui.visuals()).control);
        let mut clicked = None;
        for place in &columns.places {
            let order = order.filter(|order| order.column == place.column);
            if heading(ui, scene, place.column, order, place.rect(rect.min, HEADING)).clicked() {
                clicked = Some(place.column);
            }
        }
        for game in games {
            if row(ui, scene, game, &columns).clicked() {
                scene.send(LibraryCommand::OpenFound(game.facts.id));
            }
        }
        clicked
    });
    shown.inner
}

/// What a click on a heading makes of the order: one way, the other way, and then none.
pub fn next_order(order: Option<Order>, column: Column) -> Option<Order> {
    let first = Order { column, is_descending: column == Column::Year };
    match order.filter(|order| order.column == column) {
        None => Some(first),
        Some(order) if order == first => {
            Some(Order { column, is_descending: !first.is_descending })
        }
        Some(_) => None,
    }
}

/// `order` is none unless the games are sorted by this column.
fn heading(ui: &Ui, scene: &Scene, column: Column, order: Option<Order>, rect: Rect) -> Response {
    let (texts, colours) = (scene.texts, palette(ui.visuals()));
    let name = texts.column(column);
    let label = match order.map(|order| order.is_descending) {
        None => texts.found_sort_by(&name),
        Some(false) => texts.found_ascending(&name),
        Some(true) => texts.found_descending(&name),
    };
    let response = ui.interact(rect, Id::unique(("heading", column)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, order.is_some(), &label));
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, colours.hovered);
    }
    let ink = if order.is_some() { colours.accent } else { colours.text };
    let text = paint_cell(ui, rect, column, name, theme::bold(11.5), ink);
    if let Some(order) = order {
        let beside = ROOM_FOR_ARROW / 2.0 + 1.0;
        let x = if is_figure(column) { text.left() - beside } else { text.right() + beside };
        let tip = if order.is_descending { 2.5 } else { -2.5 };
        let corners = [vec2(-3.5, -tip), vec2(3.5, -tip), vec2(0.0, tip)];
        let arrow = corners.map(|corner| pos2(x, rect.center().y) + corner);
        ui.painter().add(Shape::convex_polygon(arrow.into(), ink, Stroke::NONE));
    }
    response.on_hover_text(label)
}

/// A screen reader gets the whole game as one sentence.
fn row(ui: &mut Ui, scene: &Scene, game: &ListedGame, columns: &Columns) -> Response {
    let colours = palette(ui.visuals());
    let size = vec2(columns.width, columns.lines as f32 * LINE + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (players, facts) = scene.texts.found_game(game);
    response
        .widget_info(|| WidgetInfo::labeled(Role::ListItem, true, format!("{players}. {facts}")));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, colours.control);
    }
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, colours.outline));
    for place in &columns.places {
        let (font, ink) = match place.column {
            Column::Player(side) if game.facts.result == GameResult::Won(side) => {
                (theme::bold(12.5), colours.text)
            }
            Column::Player(_) | Column::Result => (FontId::proportional(12.5), colours.text),
            _ => (FontId::proportional(12.0), colours.weak_text),
        };
        let text = scene.texts.in_column(game, place.column);
        paint_cell(
            ui,
            place.rect(rect.min + vec2(0.0, PADDING), LINE),
            place.column,
            text,
            font,
            ink,
        );
    }
    response.on_hover_text(format!("{players}\n{facts}"))
}

fn is_figure(column: Column) -> bool {
    matches!(column, Column::Result | Column::Moves)
}

/// Figures stand to the right, and a text that is too long ends in an ellipsis. Gives where it stands.
fn paint_cell(
    ui: &Ui,
    cell: Rect,
    column: Column,
    text: String,
    font: FontId,
    ink: Color32,
) -> Rect {
    let mut job = text::LayoutJob::simple_singleline(text, font, ink);
    job.wrap = text::TextWrapping::truncate_at_width(cell.width() - 2.0 * PADDING);
    let galley = ui.painter().layout_job(job);
    let align = if is_figure(column) { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    let rect = align.align_size_within_rect(galley.size(), cell.shrink2(vec2(PADDING, 0.0)));
    ui.painter().galley(rect.min, galley, ink);
    rect
}
