//! Fonts, colours and spacing.

use std::sync::Arc;

use controller::{Settings, Theme};
use egui::epaint::text::VariationCoords;
use egui::*;

pub const NAME: &str = "Bondesjakk";
/// How far the pointer may move during a click, in points.
pub const CLICK_SLIP: f32 = 15.0;

pub struct Palette {
    /// Behind the board.
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_wash: Color32,
    /// Behind a win.
    pub gold_wash: Color32,
    /// Behind a loss, and a kind word.
    pub sky_wash: Color32,
    pub warning: Color32,
    /// Where the keyboard is. Nothing else has this colour, so it is never taken for a choice.
    pub focus: Color32,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    backdrop: rgb(0xe6e1d6),
    panel: rgb(0xf7f5f0),
    card: rgb(0xffffff),
    control: rgb(0xeae6dc),
    hovered: rgb(0xded9cc),
    outline: rgb(0xd6d0c2),
    text: rgb(0x25282c),
    weak_text: rgb(0x666660),
    accent: rgb(0x1f6b57),
    on_accent: rgb(0xffffff),
    accent_wash: rgb(0xd9ebe3),
    gold_wash: rgb(0xffeeb8),
    sky_wash: rgb(0xdfebf8),
    warning: rgb(0xb3321f),
    focus: rgb(0x1d5fd6),
};

const DARK: Palette = Palette {
    backdrop: rgb(0x15171b),
    panel: rgb(0x1f2227),
    card: rgb(0x292d34),
    control: rgb(0x343942),
    hovered: rgb(0x424853),
    outline: rgb(0x3b404a),
    text: rgb(0xe9e8e4),
    weak_text: rgb(0xa3a7ae),
    accent: rgb(0x6fcfae),
    on_accent: rgb(0x0e241d),
    accent_wash: rgb(0x25443c),
    gold_wash: rgb(0x4d3f16),
    sky_wash: rgb(0x26374d),
    warning: rgb(0xff9482),
    focus: rgb(0x8fb9ff),
};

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
