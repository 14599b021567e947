//! Dresses egui's own widgets in the palette.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    Style, TextStyle, Theme, vec2,
};

use super::{DARK, LIGHT, Palette, size};

const BOLD: &str = "Inter SemiBold";
const REGULAR: &str = "Inter";

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(font_size(size))
}

pub(crate) fn bold(size: f32) -> FontId {
    thread_local!(static FAMILY: FontFamily = FontFamily::Name(BOLD.into()));
    FontId::new(font_size(size), FAMILY.with(Clone::clone))
}

/// Bold body text, as a style so that it grows with the others.
pub(crate) fn strong_style() -> TextStyle {
    thread_local!(static STYLE: TextStyle = TextStyle::Name("strong".into()));
    STYLE.with(Clone::clone)
}

/// Whole sizes only, so that resizing a board does not fill the glyph atlas.
fn font_size(wanted: f32) -> f32 {
    if wanted.is_finite() { wanted.round().clamp(4.0, 160.0) } else { size::BODY_TEXT }
}

pub(crate) fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.add_plugin(crate::ui::right_to_left::RightToLeft);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
}

pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let files: [(&str, &'static [u8]); 2] = [
        (REGULAR, include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        (BOLD, include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
    ];
    for (name, bytes) in files {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    fonts.families.insert(FontFamily::Proportional, vec![REGULAR.to_owned()]);
    fonts.families.insert(FontFamily::Monospace, vec![REGULAR.to_owned()]);
    fonts.families.insert(FontFamily::Name(BOLD.into()), vec![BOLD.to_owned()]);
    fonts
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(size::SMALL_TEXT)),
        (TextStyle::Body, regular(size::BODY_TEXT)),
        (TextStyle::Button, regular(size::BODY_TEXT)),
        (TextStyle::Monospace, regular(size::BODY_TEXT)),
        (strong_style(), bold(size::BODY_TEXT)),
        (TextStyle::Heading, bold(size::HEADING_TEXT)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(size::GAP, size::GAP);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(40.0, size::CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(20);
    spacing.extra_text_line_spacing = 2.0;
    spacing.combo_height = 360.0;
    spacing.tooltip_width = 320.0;
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 10.0, 8.0);
    spacing.scroll.dormant_handle_opacity = 0.5;
    spacing.scroll.floating_width = 4.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.faint_bg_color = palette.panel;
    visuals.extreme_bg_color = palette.window;
    visuals.text_edit_bg_color = Some(if visuals.dark_mode { palette.window } else { Color32::WHITE });
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.bad;
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(2.0, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    // A blinking cursor would repaint an idle window for ever.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.window_corner_radius = size::CARD_RADIUS.into();
    visuals.menu_corner_radius = CornerRadius::same(size::CONTROL_RADIUS + 2);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(56) };
    visuals.window_shadow = visuals.popup_shadow;

    let widgets = &mut visuals.widgets;
    let line = Stroke::new(1.0, palette.border);
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, palette.panel, line),
        (&mut widgets.inactive, palette.control, line),
        (&mut widgets.hovered, palette.control_hovered, Stroke::new(1.0, palette.weak)),
        (&mut widgets.active, palette.selected, Stroke::new(1.0, palette.accent)),
        (&mut widgets.open, palette.control_hovered, line),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
        widget.fg_stroke = Stroke::new(1.6, palette.text);
        widget.corner_radius = size::CONTROL_RADIUS.into();
        widget.expansion = 0.0;
    }
}
