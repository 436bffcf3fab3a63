//! The days played and the badges, as a shelf.

use coach::learn::Badge;
use egui::accesskit::Role;
use egui::*;
use store::Progress;

use crate::art::shapes::GOLD;
use crate::art::svg::{Drawing, Paint, drawing};
use crate::scene::Scene;
use crate::theme::{self, rgb};

const SIZES: std::ops::RangeInclusive<f32> = 36.0..=50.0;
const GAP: f32 = 4.0;

pub fn picture(badge: Badge) -> Drawing {
    match badge {
        Badge::FirstLesson => drawing!("badges/first-lesson"),
        Badge::FirstWin => drawing!("badges/first-win"),
        Badge::Chapter => drawing!("badges/chapter"),
        Badge::Puzzles => drawing!("badges/puzzles"),
        Badge::Week => drawing!("badges/week"),
        Badge::Month => drawing!("badges/month"),
        Badge::Course => drawing!("badges/course"),
        Badge::Farm => drawing!("badges/farm"),
    }
}

pub fn earned(progress: &Progress) -> impl Iterator<Item = Badge> {
    Badge::ALL.into_iter().filter(|&badge| progress.has_earned(badge))
}

/// The line under the badges tells of the one that is pointed at, or else of the next to earn.
pub fn show(ui: &mut Ui, scene: &Scene, progress: &Progress) {
    ui.vertical(|ui| {
        days(ui, scene, progress.days_played());
        let next = Badge::ALL.into_iter().find(|&badge| !progress.has_earned(badge));
        let told = shelf(ui, scene, progress).or(next).unwrap_or(Badge::Farm);
        let line = scene.texts.badge_label(told, progress.has_earned(told));
        ui.add(Label::new(RichText::new(line).small().weak()).wrap());
    });
}

fn days(ui: &mut Ui, scene: &Scene, days: usize) {
    ui.horizontal(|ui| {
        let centre = ui.allocate_space(Vec2::splat(26.0)).1.center();
        let rays = rgb(0xf0a020);
        for ray in (0..8).map(|index| Vec2::angled(index as f32 * std::f32::consts::FRAC_PI_4)) {
            ui.painter().line_segment([centre + ray * 9.5, centre + ray * 13.0], (2.2, rays));
        }
        ui.painter().circle(centre, 6.5, GOLD, (1.5, rays));
        ui.add(
            Label::new(RichText::new(scene.texts.days_played(days)).font(theme::bold(15.0))).wrap(),
        );
    });
}

/// In one, two or four rows. Gives the badge that has the pointer or the keyboard.
fn shelf(ui: &mut Ui, scene: &Scene, progress: &Progress) -> Option<Badge> {
    let size_for = |columns: usize| (ui.available_width() + GAP) / columns as f32 - GAP;
    let columns = [8, 4].into_iter().find(|&count| size_for(count) >= *SIZES.start()).unwrap_or(2);
    let size = size_for(columns).clamp(*SIZES.start(), *SIZES.end()).floor();
    let pitch = vec2((size_for(columns) + GAP).min(size + 22.0), size + GAP);
    let rows = Badge::ALL.len() / columns;
    let (id, area) =
        ui.allocate_space(pitch * vec2(columns as f32, rows as f32) - Vec2::splat(GAP));
    let (mut hovered, mut focused) = (None, None);
    for (index, badge) in Badge::ALL.into_iter().enumerate() {
        let place = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5) * pitch;
        let rect =
            Rect::from_center_size(area.min + place - Vec2::splat(GAP / 2.0), Vec2::splat(size));
        let is_earned = progress.has_earned(badge);
        let response = ui.interact(rect, id.with(index), Sense::click());
        let label = || scene.texts.badge_label(badge, is_earned);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label()));
        // A finger cannot hover.
        if response.clicked() {
            response.request_focus();
        }
        hovered = hovered.or(response.hovered().then_some(badge));
        focused = focused.or(response.has_focus().then_some(badge));
        let tint =
            if is_earned { Color32::WHITE } else { Color32::from_gray(190).gamma_multiply(0.26) };
        picture(badge).paint_tinted(ui, rect, tint);
    }
    hovered.or(focused)
}

pub fn show_new(ui: &mut Ui, scene: &Scene, badge: Badge) {
    show_prize(ui, picture(badge), scene.texts.badge_new(), scene.texts.badge(badge).0);
}

/// Something that has just been earned.
pub fn show_prize(ui: &mut Ui, picture: Drawing, caption: String, name: String) {
    super::layout::callout(ui, |ui| {
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(46.0));
            picture.paint(ui, rect);
            ui.vertical(|ui| {
                ui.add_space(3.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(Label::new(caption).wrap());
                ui.add(Label::new(RichText::new(name).font(theme::bold(17.0))).wrap());
            });
        });
    });
}
