//! What a player can see of a screen, for bots and tests.

use coinop_draw::{Icon, Rect};
use serde::Serialize;
use serde_json::Value;

use crate::interaction::Interaction;
use crate::parts::{self, Extent};
use crate::popup::PopupBoxes;
use crate::tree::LayoutTree;
use crate::widget::{Chooser, WidgetKind};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WidgetInfo {
    pub id: Option<String>,
    /// The widget's type; or `tab`, `option` or `key` for a part of one.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// In full, even where it is drawn cut short or not yet revealed, and without its icons.
    pub text: String,
    /// The part that shows, so a click at its centre lands.
    pub rect: [f32; 4],
    pub enabled: bool,
    pub value: Value,
    pub focused: bool,
    pub selected: bool,
}

impl WidgetInfo {
    fn new(kind: &'static str, text: String, rect: Rect, value: Value) -> Self {
        let rect = [rect.x, rect.y, rect.w, rect.h];
        let text = if text.contains(Icon::CHARACTER) {
            text.replace(Icon::CHARACTER, "").trim().into()
        } else {
            text
        };
        Self { id: None, kind, text, rect, enabled: true, value, focused: false, selected: false }
    }
}

pub(crate) fn visible(state: &Interaction, layout: &LayoutTree) -> Vec<WidgetInfo> {
    let places = state.places(layout);
    let boxes = state.popup_boxes(layout, &places);
    let button_texts: Vec<_> = (0..layout.nodes.len()).map(|index| button_text(layout, index)).collect();
    let mut infos = Vec::new();
    for index in layout.top() {
        let node = &layout.nodes[index];
        let place = places[index];
        let covered = boxes.as_ref().is_some_and(|boxes| boxes.rect.contains(place.shown.center()));
        if covered
            || layout.self_and_ancestors(index).any(|index| layout.nodes[index].common.alpha == Some(0.0))
        {
            continue;
        }
        let Some((text, value)) = describe(state, layout, index, &button_texts) else { continue };
        infos.push(WidgetInfo {
            id: node.common.id.clone(),
            enabled: node.enabled,
            focused: state.focus == Some(node.key),
            selected: matches!(&node.kind, WidgetKind::Button(button) if button.selected),
            ..WidgetInfo::new(node.name, text, place.shown, value)
        });
        if let WidgetKind::Tabs(chooser) = &node.kind {
            let mirror = node.own_mirror(place.rect);
            let tabs = parts::tabs(node, place.rect).map(|tab| mirror.rect(tab).intersection(place.shown));
            let tabs = options("tab", chooser, state.chosen(node.key, chooser), tabs);
            infos.extend(tabs.map(|tab| WidgetInfo { enabled: node.enabled, ..tab }));
        }
    }
    infos.extend(boxes.iter().flat_map(|boxes| popup_cells(state, layout, boxes)));
    infos.retain(|WidgetInfo { rect: [x, y, w, h], .. }| Rect::new(*x, *y, *w, *h).has_area());
    for WidgetInfo { rect: [x, y, w, h], .. } in &mut infos {
        *x = layout.mirror.rect(Rect::new(*x, *y, *w, *h)).x;
    }
    infos
}

/// A node's text and value, if it is worth listing.
fn describe(
    state: &Interaction,
    layout: &LayoutTree,
    index: usize,
    button_texts: &[Option<String>],
) -> Option<(String, Value)> {
    let node = &layout.nodes[index];
    let chosen = |chooser: &'_ Chooser| state.chosen(node.key, chooser).map(|at| chooser.options[at].clone());
    Some(match &node.kind {
        WidgetKind::Label(label) => {
            let mut buttons =
                layout.self_and_ancestors(index).filter_map(|index| button_texts[index].as_ref());
            if node.common.id.is_none() && (label.text.is_empty() || buttons.any(|text| *text == label.text))
            {
                return None;
            }
            (label.text.clone(), Value::Null)
        }
        WidgetKind::Button(button) => (button_texts[index].clone()?, button.value.clone()),
        WidgetKind::Toggle(toggle) => (toggle.text.clone(), state.flag(node.key, toggle).into()),
        WidgetKind::Slider(slider) => (String::new(), state.number(node.key, slider).into()),
        WidgetKind::Dropdown(chooser) => chosen(chooser)
            .map_or_else(|| (chooser.placeholder.clone(), Value::Null), |option| (option.text, option.value)),
        WidgetKind::Tabs(chooser) => (String::new(), chosen(chooser).map(|option| option.value).into()),
        WidgetKind::TextField(field) => {
            let text = state.text(node.key, field);
            (if text.is_empty() { &field.placeholder } else { text }.to_owned(), text.into())
        }
        WidgetKind::Progress { value, .. } => (String::new(), (*value).into()),
        WidgetKind::Dialog | WidgetKind::Canvas { .. } => Default::default(),
        _ => node.common.id.as_ref().map(|_| Default::default())?,
    })
}

fn popup_cells(state: &Interaction, layout: &LayoutTree, boxes: &PopupBoxes) -> Vec<WidgetInfo> {
    let owner = &layout.nodes[boxes.owner];
    let cells = boxes.cells.iter().map(|cell| cell.intersection(boxes.view));
    let capitals = state.popup.is_some_and(|popup| popup.capitals);
    let mut infos: Vec<_> = match &owner.kind {
        WidgetKind::Dropdown(chooser) => {
            options("option", chooser, state.chosen(owner.key, chooser), cells).collect()
        }
        _ => (layout.keyboard.iter().flatten().zip(cells))
            .map(|(key, cell)| WidgetInfo::new("key", key.text(capitals), cell, Value::Null))
            .collect(),
    };
    if let Some(marked) = state.popup.and_then(|popup| infos.get_mut(popup.cursor)) {
        marked.focused = true;
    }
    infos
}

/// A button's own text, or else that of the labels in it.
fn button_text(layout: &LayoutTree, index: usize) -> Option<String> {
    let node = &layout.nodes[index];
    let WidgetKind::Button(button) = &node.kind else { return None };
    if !button.text.is_empty() {
        return Some(button.text.clone());
    }
    let labels = layout.nodes[index..node.end].iter().filter_map(|node| match &node.kind {
        WidgetKind::Label(label) if !label.text.is_empty() => Some(label.text.as_str()),
        _ => None,
    });
    Some(labels.collect::<Vec<_>>().join(" "))
}

fn options(
    kind: &'static str,
    chooser: &Chooser,
    chosen: Option<usize>,
    rects: impl Iterator<Item = Rect>,
) -> impl Iterator<Item = WidgetInfo> {
    chooser.options.iter().zip(rects).enumerate().map(move |(index, (option, rect))| WidgetInfo {
        selected: chosen == Some(index),
        ..WidgetInfo::new(kind, option.text.clone(), rect, option.value.clone())
    })
}
