//! Works out the box of each widget in a tree, by flexbox.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use coinop_draw::{Align, Color, Fonts, Rect, TextStyle};
use taffy::{AvailableSpace, NodeId, RequestedAxis, Size, TaffyTree};

use crate::keyboard::key_caps;
use crate::node::{LayoutNode, WidgetKey};
use crate::parts::Metrics;
use crate::theme::Theme;
use crate::tree::LayoutTree;
use crate::widget::{Button, CommonProps, Label, Widget, WidgetKind, WidgetLength};
use crate::wrapping::Wrappings;
use crate::{flex, measure};

/// Lays out a tree whose root fills a screen of this size.
pub(crate) fn build(widget: &Widget, size: [f32; 2], theme: &Theme, fonts: &mut Fonts) -> LayoutTree {
    let metrics = Metrics::of(theme);
    let mut builder = TreeBuilder {
        theme,
        metrics,
        fonts,
        taffy: TaffyTree::new(),
        nodes: Vec::new(),
        ids: Vec::new(),
        keys: BTreeSet::new(),
        dialogs: VecDeque::new(),
    };
    let key = builder.key(widget, WidgetKey::default(), 0);
    let mut layers = vec![builder.layer(widget, key, size)];
    while let Some((dialog, key)) = builder.dialogs.pop_front() {
        layers.push(builder.layer(dialog, key, size));
    }
    let screen = Rect::new(0.0, 0.0, size[0], size[1]);
    LayoutTree::new(builder.nodes, layers, screen, metrics, key_caps(theme))
}

struct TreeBuilder<'a> {
    theme: &'a Theme,
    metrics: Metrics,
    fonts: &'a mut Fonts,
    taffy: TaffyTree<usize>,
    nodes: Vec<LayoutNode>,
    ids: Vec<NodeId>,
    keys: BTreeSet<WidgetKey>,
    dialogs: VecDeque<(&'a Widget, WidgetKey)>,
}

const OWN_NODES: &str = "taffy fails only for nodes that it did not make";

impl<'a> TreeBuilder<'a> {
    /// `number` counts earlier siblings of the same type only, so that a label which comes and goes renames no button.
    fn key(&mut self, widget: &Widget, parent: WidgetKey, number: u32) -> WidgetKey {
        let by_id = widget.common.id.as_ref().map(|id| WidgetKey::default().child(id, u32::MAX));
        by_id.filter(|key| self.keys.insert(*key)).unwrap_or_else(|| parent.child(widget.name, number))
    }

    fn layer(&mut self, root: &'a Widget, key: WidgetKey, size: [f32; 2]) -> Range<usize> {
        let start = self.nodes.len();
        self.add_tree(root, key, None);
        let style = flex::screen(size, root.kind == WidgetKind::Dialog, self.theme);
        let screen = self.taffy.new_with_children(style, &[self.ids[start]]).expect(OWN_NODES);
        let Self { taffy, nodes, fonts, metrics, .. } = self;
        let room =
            Size { width: AvailableSpace::Definite(size[0]), height: AvailableSpace::Definite(size[1]) };
        let mut wrappings = BTreeMap::<usize, Wrappings>::new();
        let computed = taffy.compute_layout_with_measure(screen, room, |inputs, _, index, style| {
            let measure = |known, room| {
                let Some(&mut index) = index else { return Size::ZERO };
                let wants_height = inputs.axis != RequestedAxis::Horizontal;
                let wrappings = wants_height.then(|| wrappings.entry(index).or_default());
                measure::within(&nodes[index], *metrics, known, room, wrappings, fonts)
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        });
        computed.expect(OWN_NODES);
        let range = start..self.nodes.len();
        for index in range.clone() {
            self.read_box(index);
        }
        // A list with nothing to focus takes the focus itself, so that keys can scroll it.
        for index in range.clone().rev() {
            let node = &self.nodes[index];
            let reads =
                node.reach > 0.0 && !self.nodes[index + 1..node.end].iter().any(|inner| inner.focusable);
            self.nodes[index].focusable &= reads || self.nodes[index].kind.is_control();
        }
        range
    }

    /// Adds a widget and its descendants, leaving dialogs for later layers. Tells whether a list is among them.
    fn add_tree(&mut self, widget: &'a Widget, key: WidgetKey, parent: Option<usize>) -> bool {
        let index = self.add_node(widget, key, parent);
        if let WidgetKind::Button(button) = &widget.kind {
            for part in button_parts(button, self.nodes[index].ink, self.theme) {
                let added = self.add_node(&part, key.child(part.name, u32::MAX), Some(index));
                self.finish_node(added, false);
            }
        }
        let mut holds_scroll = matches!(widget.kind, WidgetKind::Scroll { .. });
        let mut counts = BTreeMap::new();
        for child in &widget.children {
            let count = counts.entry(child.name).or_insert(0);
            let child_key = self.key(child, key, *count);
            *count += 1;
            if child.kind == WidgetKind::Dialog {
                self.dialogs.push_back((child, child_key));
            } else {
                holds_scroll |= self.add_tree(child, child_key, Some(index));
            }
        }
        self.finish_node(index, holds_scroll);
        holds_scroll
    }

    fn add_node(&mut self, widget: &Widget, key: WidgetKey, parent: Option<usize>) -> usize {
        let above = parent.map(|parent| &self.nodes[parent]);
        let enabled = !widget.common.disabled && above.is_none_or(|above| above.enabled);
        let (ink, style) = text_look(&widget.kind, above, enabled, self.theme);
        let mut node = LayoutNode {
            name: widget.name,
            kind: widget.kind.clone(),
            common: widget.common.clone(),
            key,
            parent,
            end: 0,
            rect: Rect::default(),
            padding: [0.0; 4],
            enabled,
            focusable: enabled && !widget.common.unfocusable && above.is_none_or(|above| above.focusable),
            is_unmirrored: false,
            reach: 0.0,
            natural: [0.0; 2],
            ink,
            style,
            caption: String::new(),
            entries: Vec::new(),
        };
        node.natural = measure::natural(&node, self.metrics, self.fonts);
        let index = self.nodes.len();
        let id = self.taffy.new_leaf_with_context(taffy::Style::default(), index).expect(OWN_NODES);
        if let Some(parent) = parent {
            self.taffy.add_child(self.ids[parent], id).expect(OWN_NODES);
        }
        self.nodes.push(node);
        self.ids.push(id);
        index
    }

    fn finish_node(&mut self, index: usize, holds_scroll: bool) {
        self.nodes[index].end = self.nodes.len();
        let node = &self.nodes[index];
        let parent = node.parent.map_or(&WidgetKind::Stack, |parent| &self.nodes[parent].kind);
        let style = flex::style(&node.kind, &node.common, parent, holds_scroll, self.theme);
        self.taffy.set_style(self.ids[index], style).expect(OWN_NODES);
    }

    fn read_box(&mut self, index: usize) {
        let taffy::Layout { location, size, padding, margin, .. } =
            *self.taffy.layout(self.ids[index]).expect(OWN_NODES);
        // Shares of shares can multiply past what a number holds.
        let [x, y, w, h] = [location.x, location.y, size.width, size.height]
            .map(|value| if value.is_nan() { 0.0 } else { value.clamp(-1e9, 1e9) });
        let mut rect = Rect::new(x, y, w, h);
        if let Some(parent) = self.nodes[index].parent {
            let parent = &mut self.nodes[parent];
            let overflow = match parent.scroll_axis() {
                Some(0) => x + w + margin.right + parent.padding[1] - parent.rect.w,
                Some(_) => y + h + margin.bottom + parent.padding[2] - parent.rect.h,
                None => 0.0,
            };
            // One pixel over is only rounding.
            if overflow > 1.0 {
                parent.reach = parent.reach.max(overflow);
            }
            rect.x = x + parent.rect.x;
            rect.y = y + parent.rect.y;
        }
        let node = &mut self.nodes[index];
        node.rect = rect;
        node.padding = [padding.top, padding.right, padding.bottom, padding.left];
        measure::fit_texts(node, self.metrics, self.fonts);
    }
}

/// A button's icon and text, as its first children.
fn button_parts(button: &Button, ink: Color, theme: &Theme) -> impl Iterator<Item = Widget> {
    let leaf = |name, kind, size| Widget {
        name,
        kind,
        common: CommonProps { size, ..CommonProps::default() },
        children: vec![],
    };
    let height = (theme.spacing.control * button.size.scale() * 0.6).round();
    let icon = button.icon.map(|picture| {
        let size =
            [height * picture.size[0] / picture.size[1], height].map(|side| Some(WidgetLength::Pixels(side)));
        leaf("image", WidgetKind::Image { picture, tint: ink, tone: None }, size)
    });
    let text = (!button.text.is_empty()).then(|| {
        let label =
            Label { text: button.text.clone(), align: Align::Center, of_button: true, ..Label::default() };
        leaf("label", WidgetKind::Label(label), [None; 2])
    });
    icon.into_iter().chain(text)
}

fn text_look(
    kind: &WidgetKind,
    above: Option<&LayoutNode>,
    enabled: bool,
    theme: &Theme,
) -> (Color, TextStyle) {
    let ink = above.map_or(theme.palette.text, |above| above.ink);
    match (kind, above) {
        (WidgetKind::Label(label), Some(button)) if label.of_button => (ink, button.style.clone()),
        (WidgetKind::Label(label), _) => {
            let mut style = theme.text_style(theme.label_look(label));
            style.size = label.size.unwrap_or(style.size);
            style.weight = label.weight.unwrap_or(style.weight);
            style.spacing = label.spacing.unwrap_or(style.spacing);
            style.align = label.align;
            style.spans = label.spans.clone();
            style.reveal = label.reveal.unwrap_or(1.0);
            (theme.label_ink(label, ink), style)
        }
        (WidgetKind::Button(button), _) => {
            let style = theme.text_style(&theme.text.button);
            let size = (style.size * button.size.scale()).round();
            let ink = if enabled { theme.button_ink(button) } else { theme.palette.text };
            (ink, TextStyle { size, align: Align::Center, spans: button.spans.clone(), ..style })
        }
        (WidgetKind::Tabs(_), _) => (theme.palette.text, theme.text_style(&theme.text.button)),
        (WidgetKind::Panel(_) | WidgetKind::Dropdown(_) | WidgetKind::TextField(_), _) => {
            (theme.palette.text, theme.text_style(&theme.text.body))
        }
        _ => (ink, theme.text_style(&theme.text.body)),
    }
}
