//! What lies behind a widget's content: backdrops, cards, the faces of buttons and the wells of fields.

use coinop_draw::{Color, Rect, Shape};

use super::brush::{ROUND, downwards, rounded, shade};
use super::{Mood, Painter};
use crate::layout::Node;
use crate::motion::Channel;
use crate::parts::{Extent, Scrollbar, centered};
use crate::widget::{Backdrop, Button, ButtonStyle, Kind, PanelStyle};

const HAIRLINE: f32 = 1.5;

impl Painter<'_> {
    pub(super) fn radius(&self, node: &Node) -> f32 {
        let radii = self.theme.radii;
        node.common.radius.unwrap_or(match &node.kind {
            Kind::Panel(PanelStyle::Card) | Kind::Dialog => radii.panel,
            Kind::Button(button) => radii.control * button.size.scale(),
            Kind::Panel(_) | Kind::Dropdown(_) | Kind::TextField(_) | Kind::Tabs(_) => radii.control,
            Kind::Progress { .. } => ROUND,
            _ => 0.0,
        })
    }

    pub(super) fn surface(&mut self, node: &Node, rect: Rect, mood: Mood) {
        let (palette, common, radius) = (self.theme.palette, &node.common, self.radius(node));
        match common.backdrop {
            Some(Backdrop::Opaque) => {
                let fill = downwards(palette.background, palette.background_low);
                self.shape(Shape { fill, ..rounded(rect, radius, palette.background) });
            }
            Some(Backdrop::Scrim) => self.fill(rect, radius, palette.scrim),
            None => {}
        }
        let own = |usual: Color| common.background.unwrap_or(usual);
        let border = match &node.kind {
            Kind::Panel(PanelStyle::Card) | Kind::Dialog => {
                self.card(rect, radius, own(palette.surface));
                Some(palette.border)
            }
            Kind::Panel(PanelStyle::Inset) | Kind::Tabs(_) | Kind::Progress { .. } => {
                self.fill(rect, radius, own(palette.inset));
                (!matches!(node.kind, Kind::Panel(_))).then_some(palette.border.faded(0.6))
            }
            Kind::Panel(PanelStyle::Highlight) => {
                self.face(rect, radius, own(palette.control), 0.6);
                Some(palette.accent)
            }
            Kind::Button(button) => Some(self.button_face(node, button, rect, mood)),
            Kind::Dropdown(_) => {
                self.raised(rect, radius, own(palette.control), mood, palette.shadow);
                Some(palette.border)
            }
            Kind::TextField(_) => {
                self.fill(rect, radius, shade(own(palette.inset), mood.hover * 0.05));
                Some(palette.border.mix(palette.muted, mood.hover * 0.4))
            }
            Kind::Slider(_) | Kind::Toggle(_) => None,
            _ => {
                self.fill(rect, radius, own(Color::CLEAR));
                None
            }
        };
        if let Some(color) = common.border_color.or(border).or(common.border_width.map(|_| palette.border)) {
            self.outline(rect, radius, common.border_width.unwrap_or(HAIRLINE), color);
        }
        if matches!(node.kind, Kind::Button(_) | Kind::Dropdown(_) | Kind::TextField(_) | Kind::Tabs(_)) {
            self.ring(rect, radius, mood.focus);
        }
    }

    pub(super) fn card(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shadow(rect, radius, 1.0, self.theme.palette.shadow.faded(opacity(color)));
        self.face(rect, radius, color, 0.35);
    }

    /// A face that lifts under the pointer, sinks when pressed and lies flat when disabled.
    pub(super) fn raised(&mut self, rect: Rect, radius: f32, color: Color, mood: Mood, shadow: Color) {
        let lift = (1.0 - mood.press) * (1.0 - mood.disabled);
        self.shadow(rect, radius, (0.3 + mood.hover * 0.2) * lift, shadow.faded(opacity(color) * lift));
        let lit = shade(color, mood.hover * 0.13 + mood.focus * 0.05 - mood.press * 0.27);
        self.face(rect, radius, lit, lift);
    }

    /// Returns the colour of its border.
    fn button_face(&mut self, node: &Node, button: &Button, rect: Rect, mood: Mood) -> Color {
        let (palette, radius) = (self.theme.palette, self.radius(node));
        let selected = self.motion.ease_flag(node.key, Channel::Selected, button.selected);
        let (usual, loud) = match button.style {
            ButtonStyle::Primary => (palette.accent, true),
            ButtonStyle::Danger => (palette.danger, true),
            ButtonStyle::Secondary => (palette.control, false),
            ButtonStyle::Quiet => {
                (palette.control.faded(mood.hover.max(mood.focus).max(selected).max(mood.press) * 0.7), false)
            }
        };
        let color = node.common.background.unwrap_or(usual);
        let off = if node.enabled { mood.disabled } else { 1.0 };
        let greyed = color.mix(Color { a: color.a, ..palette.control }, off);
        let tinted = shade(greyed, selected * 0.06);
        let glow = if loud && node.enabled { shade(color, -0.2).faded(0.4) } else { palette.shadow };
        self.raised(rect, radius, tinted, mood, glow);
        self.outline(rect, radius, 3.0, if loud { palette.text } else { palette.accent }.faded(selected));
        palette.border.faded(opacity(color) * (1.0 - selected))
    }

    /// Paints the scrim, and sets the pen so that the dialog fades and grows in.
    pub(super) fn enter_dialog(&mut self, node: &Node, rect: Rect) {
        let open = self.motion.ease_from(node.key, Channel::Open, 0.0, 1.0);
        self.pen.alpha *= open;
        self.fill(self.layout.screen.grown(1.0), 0.0, self.theme.palette.scrim);
        self.zoom(rect.center(), 0.92 + 0.08 * open);
    }

    /// A list's scrollbar and focus ring, which lie over its children.
    pub(super) fn list_furniture(&mut self, node: &Node, rect: Rect, axis: usize, mood: Mood) {
        let offset = self.motion.ease(node.key, Channel::Value, self.state.offset(node)).min(node.reach);
        let bar = Scrollbar::new(rect, axis, node.reach, offset);
        let over = self.state.pointer.is_some_and(|point| bar.track.contains(point));
        let lit = self.motion.ease_flag(node.key, Channel::Selected, over).max(mood.press);
        self.scrollbar(&bar, axis, lit);
        self.ring(rect.grown(-3.0), self.theme.radii.control, mood.focus * 0.6);
    }

    pub(super) fn scrollbar(&mut self, bar: &Scrollbar, axis: usize, lit: f32) {
        let muted = self.theme.palette.muted;
        for (part, alpha) in [(bar.track, 0.12), (bar.thumb, 0.55 + lit * 0.45)] {
            let mut size = [5.0 + lit * 2.0; 2];
            size[axis] = (part.length(axis) - 8.0).max(0.0);
            self.fill(centered(part.center(), size), ROUND, muted.faded(alpha));
        }
    }
}

fn opacity(color: Color) -> f32 {
    f32::from(color.a) / 255.0
}
