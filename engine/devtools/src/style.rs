//! The overlay's fonts and colours.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, RichText, Stroke, TextStyle, Theme, vec2,
};

pub(crate) const PANEL: Color32 = Color32::from_rgb(22, 24, 30);
pub(crate) const WELL: Color32 = Color32::from_rgb(13, 14, 18);
pub(crate) const RAISED: Color32 = Color32::from_rgb(44, 48, 60);
pub(crate) const TEXT: Color32 = Color32::from_rgb(218, 222, 232);
pub(crate) const FAINT: Color32 = Color32::from_rgb(136, 143, 160);
pub(crate) const ACCENT: Color32 = Color32::from_rgb(255, 204, 64);
pub(crate) const PAST: Color32 = Color32::from_rgb(74, 130, 214);
pub(crate) const GOOD: Color32 = Color32::from_rgb(112, 214, 144);
pub(crate) const BAD: Color32 = Color32::from_rgb(255, 116, 116);

pub(crate) fn context() -> Context {
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Proportional, "sans", dejavu::sans::regular()),
        (FontFamily::Monospace, "mono", dejavu::sans_mono::regular()),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, vec![name.into()]);
    }
    let context = Context::default();
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.0)),
            (TextStyle::Body, FontId::proportional(13.0)),
            (TextStyle::Button, FontId::proportional(13.0)),
            (TextStyle::Heading, FontId::proportional(16.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.item_spacing = vec2(5.0, 4.0);
        // A floating bar would lie over the controls at the right.
        style.spacing.scroll.floating_allocated_width = style.spacing.scroll.bar_width + 2.0;
        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.extreme_bg_color = WELL;
        visuals.selection.bg_fill = Color32::from_rgb(46, 82, 140);
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        visuals.widgets.noninteractive.fg_stroke.color = TEXT;
        visuals.widgets.noninteractive.bg_stroke.color = RAISED;
        visuals.widgets.inactive.fg_stroke.color = TEXT;
        visuals.widgets.inactive.weak_bg_fill = RAISED;
        visuals.widgets.inactive.bg_fill = RAISED;
    });
    context
}

pub(crate) fn code(text: impl Into<String>, color: Color32) -> RichText {
    RichText::new(text).monospace().color(color)
}

pub(crate) fn hint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(FAINT)
}

/// The start of a text that may be of any length.
pub(crate) fn clipped(text: &str, max: usize) -> String {
    text.char_indices().nth(max).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
