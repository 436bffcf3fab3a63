//! The choices for a diagram or a replay, beside a picture of what they give.

use std::time::Duration;

use bondesjakk_core::Game;
use bondesjakk_formats::{
    Animation, Diagram, DiagramStyle, Export, Loss, MAX_CAPTION_CHARS, Numbering, WriteError,
    players_caption,
};
use controller::paper::{PaperCommand, Printout, drawn_line, names_by_side};
use egui::*;
use locale::Texts;
use table::Table;

use super::frame::{Outcome, begin, body, focus_first, room_for_body};
use crate::scene::Scene;
use crate::theme::palette;
use crate::widgets::{self, move_time};

const FORMATS: [Export; 4] = [Export::Png, Export::Svg, Export::Pdf, Export::Gif];
const CHOICES_WIDTH: f32 = 250.0;
const LARGEST_PREVIEW: f32 = 400.0;
/// With less room than this beside the choices, the preview comes under them.
const SMALLEST_PREVIEW: f32 = 150.0;

pub struct DiagramForm {
    /// At the position that was shown, and at the end of its line.
    shown: Game,
    whole: Game,
    choices: Choices,
    move_time: Duration,
    /// With the choices that it shows, and its longest side in pixels.
    preview: Option<((Choices, u32), Result<Rendered, WriteError>)>,
}

#[derive(Clone, PartialEq)]
struct Choices {
    format: Export,
    is_cropped: bool,
    is_black_and_white: bool,
    is_numbered: bool,
    first_numbered: usize,
    is_renumbered: bool,
    caption: String,
}

struct Rendered {
    texture: TextureHandle,
    losses: Vec<Loss>,
}

impl Choices {
    fn style(&self) -> DiagramStyle {
        let numbering = match (self.is_numbered, self.is_renumbered) {
            (false, _) => Numbering::None,
            (true, false) => Numbering::From(self.first_numbered),
            (true, true) => Numbering::AnewFrom(self.first_numbered),
        };
        let Self { is_cropped, is_black_and_white, .. } = *self;
        DiagramStyle { is_cropped, is_black_and_white, numbering }
    }
}

/// Where the choices of the latest export are kept, since a book's diagrams should look alike.
fn latest_choices_id() -> Id {
    Id::unique("latest diagram")
}

impl DiagramForm {
    /// With a time for each move, it is set to make a replay. None for Swamp.
    pub fn new(table: &Table, move_time: Option<Duration>) -> Option<Self> {
        let shown = drawn_line(table)?;
        let mut whole = shown.clone();
        whole.set_labels(Vec::new());
        whole.go_to(whole.line_len());
        let choices = Choices {
            format: if move_time.is_some() { Export::Gif } else { Export::Png },
            is_cropped: false,
            is_black_and_white: false,
            is_numbered: true,
            first_numbered: 1,
            is_renumbered: false,
            caption: players_caption(&names_by_side(table)),
        };
        let move_time = move_time.unwrap_or(move_time::USUAL);
        Some(Self { shown, whole, choices, move_time, preview: None })
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) -> Outcome {
        let texts = scene.texts;
        if self.preview.is_none() {
            self.take_latest_choices(ui);
        }
        begin(ui, &texts.diagram_title(), LARGEST_PREVIEW + CHOICES_WIDTH + 24.0);
        let height = room_for_body(ui) - 8.0;
        body(ui, |ui| {
            let beside = ui.available_width() - CHOICES_WIDTH - 16.0;
            if beside < SMALLEST_PREVIEW {
                self.show_choices(ui, texts);
                return self.show_preview(ui, texts, ui.available_width().min(height));
            }
            ui.horizontal_top(|ui| {
                self.show_preview(ui, texts, beside.min(height).min(LARGEST_PREVIEW));
                ui.add_space(6.0);
                ui.vertical(|ui| self.show_choices(ui, texts));
            });
        });
        let is_drawn = matches!(self.preview, Some((_, Ok(_))));
        let (export, cancel) = widgets::button_row(ui, |ui| {
            let export =
                widgets::enabled_if(ui, is_drawn, texts.menu_export(), widgets::primary_button);
            (export, ui.button(texts.action_cancel()))
        });
        focus_first(ui, if is_drawn { &export } else { &cancel });
        if export.clicked() {
            ui.data_mut(|data| data.insert_temp(latest_choices_id(), self.choices.clone()));
            scene.send(PaperCommand::Save(self.printout().into()));
        }
        if export.clicked() || cancel.clicked() { Outcome::Closes } else { Outcome::Stays }
    }

    fn take_latest_choices(&mut self, ui: &Ui) {
        let Some(latest) = ui.data(|data| data.get_temp::<Choices>(latest_choices_id())) else {
            return;
        };
        let Choices { format, first_numbered, caption, .. } = self.choices.clone();
        let format =
            if [format, latest.format].contains(&Export::Gif) { format } else { latest.format };
        self.choices = Choices { format, first_numbered, caption, ..latest };
    }

    fn show_choices(&mut self, ui: &mut Ui, texts: &Texts) {
        let moves = self.game().ply();
        let choices = &mut self.choices;
        let formats = FORMATS.map(|format| (format, format.extension().to_uppercase()));
        choices.format = widgets::chips(ui, choices.format, formats).unwrap_or(choices.format);
        ui.checkbox(&mut choices.is_cropped, texts.diagram_cropped());
        ui.checkbox(&mut choices.is_black_and_white, texts.diagram_black_and_white());
        ui.add_enabled(
            moves > 0,
            Checkbox::new(&mut choices.is_numbered, texts.diagram_numbered()),
        );
        ui.add_enabled_ui(choices.is_numbered && moves > 0, |ui| {
            ui.visuals_mut().indent_has_left_vline = false;
            ui.indent("numbers", |ui| {
                ui.horizontal(|ui| {
                    let label = ui.label(texts.diagram_numbers_from());
                    let number = DragValue::new(&mut choices.first_numbered).speed(0.2);
                    ui.add(number.range(1..=moves.max(1))).labelled_by(label.id);
                });
                ui.checkbox(&mut choices.is_renumbered, texts.diagram_renumbered());
            });
        });
        let label = widgets::note(ui, texts.diagram_caption());
        let field = widgets::text_field(&mut choices.caption).char_limit(MAX_CAPTION_CHARS);
        ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        if choices.format == Export::Gif {
            move_time::choose(ui, texts, &mut self.move_time);
            widgets::note(ui, texts.diagram_gif_about());
        }
        let trouble = self.preview.as_ref().and_then(|(_, preview)| match preview {
            Ok(_) if self.choices.format == Export::Svg => None,
            Ok(rendered) => texts.losses(&rendered.losses),
            Err(error) => Some(texts.write_error(*error)),
        });
        if let Some(trouble) = trouble {
            widgets::warning(ui, trouble);
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, texts: &Texts, side: f32) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(accesskit::Role::Image, true, texts.diagram_preview())
        });
        ui.painter().rect_filled(rect, 6, palette(ui.visuals()).control);
        let pixels = ((side - 16.0) * ui.pixels_per_point()).max(50.0) as u32;
        let wanted = (self.choices.clone(), pixels);
        if self.preview.as_ref().is_none_or(|(shown, _)| *shown != wanted) {
            self.preview = Some((wanted, self.render(ui.ctx(), pixels)));
            ui.ctx().request_repaint();
        }
        if let Some((_, Ok(Rendered { texture, .. }))) = &self.preview {
            let size = texture.resolution_vec2() / ui.pixels_per_point();
            Image::new(texture).paint_at(ui, Rect::from_center_size(rect.center(), size));
        }
    }

    fn render(&self, ctx: &Context, pixels: u32) -> Result<Rendered, WriteError> {
        if self.choices.format == Export::Gif {
            self.animation().region()?;
        }
        let preview = self.diagram().preview(pixels)?;
        let image = ColorImage::from_rgba_premultiplied(preview.size, &preview.pixels);
        let texture = ctx.load_texture("diagram", image, TextureOptions::LINEAR);
        Ok(Rendered { texture, losses: preview.losses })
    }

    /// A replay is shown by its last position.
    fn game(&self) -> &Game {
        if self.choices.format == Export::Gif { &self.whole } else { &self.shown }
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::of(self.game());
        (diagram.style, diagram.caption) = (self.choices.style(), self.choices.caption.clone());
        diagram
    }

    fn animation(&self) -> Animation {
        let mut animation = Animation::of(&self.whole);
        (animation.style, animation.caption) = (self.choices.style(), self.choices.caption.clone());
        animation.move_time = self.move_time;
        animation
    }

    fn printout(&self) -> Printout {
        match self.choices.format {
            Export::Gif => Printout::Gif(self.animation()),
            Export::Pdf => Printout::Pdf(vec![self.diagram()]),
            Export::Svg => Printout::Svg(self.diagram()),
            _ => Printout::Png(self.diagram()),
        }
    }
}
