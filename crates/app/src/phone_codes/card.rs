//! One seat's code.

use std::net::SocketAddr;
use std::sync::Arc;

use controller::online::PhoneSeat;
use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::*;
use phone::QrPicture;

use crate::action::Action;
use crate::art::seat::paint_seat;
use crate::scene::Scene;
use crate::{theme, widgets};

const ICON: f32 = 28.0;

pub fn show(
    ui: &mut Ui,
    scene: &Scene,
    PhoneSeat { seat, code, holder }: PhoneSeat,
    address: SocketAddr,
) {
    let (texts, table, link) =
        (scene.texts, scene.controller.game_table(), phone::link(address, code));
    // The server hears of another game a frame later than the window does.
    let Some(name) = (seat < table.players().len()).then(|| texts.seat(table, seat)) else {
        return;
    };
    let is_opened = holder.is_none()
        && scene.phones.as_ref().is_some_and(|server| server.opened_codes.contains(&code));
    widgets::card_frame(ui, is_opened).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.horizontal(|ui| {
            let (_, icon) = ui.allocate_space(Vec2::splat(ICON));
            paint_seat(ui, icon, seat, table.game().side_of(seat), scene.settings().look);
            let words = if is_opened { texts.phone_opened() } else { name.clone() };
            ui.add(Label::new(RichText::new(words).font(theme::bold(14.0))).truncate());
        });
        let (rect, picture) =
            ui.allocate_exact_size(Vec2::splat(ui.available_width()), Sense::hover());
        picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, texts.phone_code_of(&name)));
        paint_code(ui, rect, seat, &link);
        let copy = ui.add(Button::new(RichText::new(texts.phone_copy()).small()).small());
        if copy.on_hover_text(&link).clicked() {
            scene.send(Action::CopyPhoneLink(link));
        }
    });
}

/// Black on white in either theme, and each square a whole number of pixels, so that any camera reads it.
fn paint_code(ui: &Ui, rect: Rect, seat: usize, link: &str) {
    let Some(picture) = picture_of(ui, seat, link) else { return };
    let scale = ui.pixels_per_point();
    let across = (picture.side() + 2 * QrPicture::MARGIN) as f32;
    let square = (rect.width() * scale / across).floor().max(1.0) / scale;
    let corner =
        (rect.center() - Vec2::splat(square * picture.side() as f32 / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for (x, y) in picture.dark_squares() {
        let place =
            Rect::from_min_size(corner + square * vec2(x as f32, y as f32), Vec2::splat(square));
        mesh.add_colored_rect(place, Color32::BLACK);
    }
    ui.painter().rect_filled(rect, 6, Color32::WHITE);
    ui.painter().add(mesh);
}

/// Making one takes too long to do in every frame.
fn picture_of(ui: &Ui, seat: usize, link: &str) -> Option<Arc<QrPicture>> {
    let id = Id::unique(("phone code", seat));
    let known = ui.data(|data| data.get_temp::<(String, Arc<QrPicture>)>(id));
    if let Some((_, picture)) = known.filter(|(known, _)| known == link) {
        return Some(picture);
    }
    let picture = Arc::new(QrPicture::of(link)?);
    ui.data_mut(|data| data.insert_temp(id, (link.to_owned(), picture.clone())));
    Some(picture)
}
