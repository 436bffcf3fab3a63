//! Fonts, colours and spacing.

use std::sync::Arc;

use artwork::palette::{DARK, LIGHT};
pub use artwork::palette::{Palette, rgb};
use controller::{Settings, Theme};
use egui::epaint::text::VariationCoords;
use egui::*;

pub const NAME: &str = "Bondesjakk";
/// How far the pointer may move during a click, in points.
pub const CLICK_SLIP: f32 = 15.0;

pub fn palette(visuals: &Visuals) -> &'static Palette {
    if visuals.dark_mode { &DARK } else { &LIGHT }
}

const BOLD: &str = "bold";

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.all_styles_mut(style);
    ctx.options_mut(|options| {
        // The zoom keys belong to the board.
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
        // A child's slow or slipping click is still a click.
        options.input_options.max_click_duration = 5.0;
        options.input_options.max_click_dist = CLICK_SLIP;
    });
}

pub fn choose(ctx: &Context, settings: &Settings) {
    ctx.set_theme(match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, weight) in [("regular", 420.0), (BOLD, 640.0)] {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec!["regular".into()]);
    }
    fonts.families.insert(FontFamily::Name(BOLD.into()), vec![BOLD.into()]);
    fonts
}

fn style(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, bold(19.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(11.0, 5.0);
    style.spacing.interact_size.y = 28.0;
    style.spacing.icon_width = 16.0;
    style.spacing.icon_width_inner = 9.0;
    style.spacing.icon_spacing = 7.0;
    style.spacing.scroll = style::ScrollStyle {
        // It must be plain to see that there is more.
        foreground_color: true,
        dormant_handle_opacity: 0.35,
        active_handle_opacity: 0.45,
        floating_width: 4.0,
        floating_allocated_width: 7.0,
        ..style::ScrollStyle::thin()
    };
    // A list that is sent to a new last row would count as pulled past its end, and spring back.
    style.spacing.scroll.kinetic.rubber_band = false;

    let colours = palette(&style.visuals);
    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.extreme_bg_color = colours.card;
    visuals.weak_text_color = Some(colours.weak_text);
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 8.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.selection.bg_fill = colours.accent_wash;
    visuals.selection.stroke = Stroke::new(1.5, colours.accent);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, colours.outline),
        (&mut widgets.inactive, colours.control, colours.outline),
        (&mut widgets.hovered, colours.hovered, colours.outline),
        (&mut widgets.open, colours.hovered, colours.outline),
        (&mut widgets.active, colours.hovered, colours.outline),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::new(1.0, outline);
        state.fg_stroke = Stroke::new(1.5, colours.text);
        state.corner_radius = 6.into();
        state.expansion = 0.0;
    }
}
