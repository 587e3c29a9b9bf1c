//! What lies behind a widget's content: backdrops, cards, the faces of buttons and the wells of fields.

use coinop_draw::{Color, Rect, Shape};

use super::painter::{Emphasis, ROUND, WidgetPainter, downwards, rounded, shade};
use crate::motion::Channel;
use crate::node::LayoutNode;
use crate::parts::Extent;
use crate::skin::Skin;
use crate::widget::{Backdrop, Button, ButtonStyle, PanelStyle, WidgetKind};

const HAIRLINE: f32 = 1.5;

pub(super) fn radius_of(painter: &WidgetPainter, node: &LayoutNode) -> f32 {
    let radii = painter.theme.radii;
    node.common.radius.unwrap_or(match &node.kind {
        WidgetKind::Panel(PanelStyle::Card) | WidgetKind::Dialog => radii.panel,
        WidgetKind::Button(button) => radii.control * button.size.scale(),
        WidgetKind::Panel(_) | WidgetKind::Dropdown(_) | WidgetKind::TextField(_) | WidgetKind::Tabs(_) => {
            radii.control
        }
        WidgetKind::Progress { .. } => ROUND,
        _ => 0.0,
    })
}

pub(super) fn surface(painter: &mut WidgetPainter, node: &LayoutNode, rect: Rect, emphasis: Emphasis) {
    let palette = painter.theme.palette;
    let common = &node.common;
    let radius = radius_of(painter, node);
    match common.backdrop {
        Some(Backdrop::Opaque) => {
            let fill = downwards(palette.background, palette.background_low);
            painter.shape(Shape { fill, ..rounded(rect, radius, palette.background) });
        }
        Some(Backdrop::Scrim) => painter.fill(rect, radius, palette.scrim),
        None => {}
    }
    let own = |usual: Color| common.background.unwrap_or(usual);
    let theme = painter.theme;
    let skin = common.skin.as_ref().or_else(|| theme.skin(&node.kind));
    if let Some(skin) = skin {
        stretch_skin(painter, node, skin, rect, emphasis);
    }
    let border = match &node.kind {
        _ if skin.is_some() => None,
        WidgetKind::Panel(PanelStyle::Card) | WidgetKind::Dialog => {
            card(painter, rect, radius, own(palette.surface));
            Some(palette.border)
        }
        WidgetKind::Panel(PanelStyle::Inset) | WidgetKind::Tabs(_) | WidgetKind::Progress { .. } => {
            painter.fill(rect, radius, own(palette.inset));
            (!matches!(node.kind, WidgetKind::Panel(_))).then_some(palette.border.faded(0.6))
        }
        WidgetKind::Panel(PanelStyle::Highlight) => {
            painter.face(rect, radius, own(palette.control), 0.6);
            Some(palette.accent)
        }
        WidgetKind::Button(button) => Some(button_face(painter, node, button, rect, emphasis)),
        WidgetKind::Dropdown(_) => {
            raised(painter, rect, radius, own(palette.control), emphasis, palette.shadow);
            Some(palette.border)
        }
        WidgetKind::TextField(_) => {
            painter.fill(rect, radius, shade(own(palette.inset), emphasis.hover * 0.05));
            Some(palette.border.mix(palette.muted, emphasis.hover * 0.4))
        }
        WidgetKind::Slider(_) | WidgetKind::Toggle(_) => None,
        _ => {
            painter.fill(rect, radius, own(Color::CLEAR));
            None
        }
    };
    if let Some(color) = common.border_color.or(border).or(common.border_width.map(|_| palette.border)) {
        painter.outline(rect, radius, common.border_width.unwrap_or(HAIRLINE), color);
    }
    if matches!(
        node.kind,
        WidgetKind::Button(_) | WidgetKind::Dropdown(_) | WidgetKind::TextField(_) | WidgetKind::Tabs(_)
    ) {
        painter.ring(rect, radius, emphasis.focus);
    }
}

/// Where the skin has no frame for a state, its first is darkened while pressed.
fn stretch_skin(painter: &mut WidgetPainter, node: &LayoutNode, skin: &Skin, rect: Rect, emphasis: Emphasis) {
    let is_selected = matches!(&node.kind, WidgetKind::Button(button) if button.selected);
    let is_lit = is_selected || emphasis.hover.max(emphasis.focus) > 0.5;
    let states = [true, is_lit, emphasis.press > 0.5, !node.enabled];
    let Some((frame, _)) = skin.frames.iter().zip(states).rfind(|(_, applies)| *applies) else { return };
    let has_pressed_frame = skin.frames.len() > 2;
    let darkness = if has_pressed_frame { 0.0 } else { emphasis.press * 0.27 };
    let tint = shade(node.common.background.unwrap_or(Color::WHITE), -darkness);
    let sprites = frame.scaled(painter.theme.pixel()).sprites(painter.mirror.rect(rect), tint);
    painter.list.extend_sprites(&painter.pen, sprites);
    if is_selected && skin.frames.len() == 1 {
        painter.outline(rect, radius_of(painter, node), 3.0, painter.theme.palette.accent);
    }
}

pub(super) fn card(painter: &mut WidgetPainter, rect: Rect, radius: f32, color: Color) {
    painter.shadow(rect, radius, 1.0, painter.theme.palette.shadow.faded(opacity(color)));
    painter.face(rect, radius, color, 0.35);
}

/// A face that lifts under the pointer, sinks when pressed and lies flat when disabled.
pub(super) fn raised(
    painter: &mut WidgetPainter,
    rect: Rect,
    radius: f32,
    color: Color,
    emphasis: Emphasis,
    shadow: Color,
) {
    let lift = (1.0 - emphasis.press) * (1.0 - emphasis.disabled);
    painter.shadow(rect, radius, (0.3 + emphasis.hover * 0.2) * lift, shadow.faded(opacity(color) * lift));
    let lit = shade(color, emphasis.hover * 0.13 + emphasis.focus * 0.05 - emphasis.press * 0.27);
    painter.face(rect, radius, lit, lift);
}

/// Returns the colour of its border.
fn button_face(
    painter: &mut WidgetPainter,
    node: &LayoutNode,
    button: &Button,
    rect: Rect,
    emphasis: Emphasis,
) -> Color {
    let palette = painter.theme.palette;
    let radius = radius_of(painter, node);
    let selected = painter.motion.ease_flag(node.key, Channel::Selected, button.selected);
    let (usual, loud) = match button.style {
        ButtonStyle::Primary => (palette.accent, true),
        ButtonStyle::Danger => (palette.danger, true),
        ButtonStyle::Secondary => (palette.control, false),
        ButtonStyle::Quiet => (
            palette.control.faded(emphasis.hover.max(emphasis.focus).max(selected).max(emphasis.press) * 0.7),
            false,
        ),
    };
    let color = node.common.background.unwrap_or(usual);
    let off = if node.enabled { emphasis.disabled } else { 1.0 };
    let greyed = color.mix(Color { a: color.a, ..palette.control }, off);
    let tinted = shade(greyed, selected * 0.06);
    let glow = if loud && node.enabled { shade(color, -0.2).faded(0.4) } else { palette.shadow };
    raised(painter, rect, radius, tinted, emphasis, glow);
    painter.outline(rect, radius, 3.0, if loud { palette.text } else { palette.accent }.faded(selected));
    palette.border.faded(opacity(color) * (1.0 - selected))
}

/// Paints the scrim, and sets the pen so that the dialog fades and grows in.
pub(super) fn enter_dialog(painter: &mut WidgetPainter, node: &LayoutNode, rect: Rect) {
    let open = painter.motion.ease_from(node.key, Channel::Open, 0.0, 1.0);
    painter.pen.alpha *= open;
    painter.fill(painter.layout.screen.grown(1.0), 0.0, painter.theme.palette.scrim);
    painter.zoom(rect.center(), 0.92 + 0.08 * open);
}

fn opacity(color: Color) -> f32 {
    f32::from(color.a) / 255.0
}
