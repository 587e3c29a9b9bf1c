//! What a player can see of a screen, for bots and tests.

use coinop_draw::Rect;
use serde::Serialize;
use serde_json::Value;

use crate::layout::Layout;
use crate::parts::{self, Extent};
use crate::popup::Sheet;
use crate::state::UiState;
use crate::widget::{Chooser, Kind};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WidgetInfo {
    pub id: Option<String>,
    /// The widget's type; or `tab`, `option` or `key` for a part of one.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// In full, even where it is drawn cut short.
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
        Self { id: None, kind, text, rect, enabled: true, value, focused: false, selected: false }
    }
}

impl UiState {
    /// The widgets in view, in the order of the tree. Boxes and images are listed only when they have an id.
    pub fn visible(&self, layout: &Layout) -> Vec<WidgetInfo> {
        let places = self.places(layout);
        let sheet = self.sheet(layout, &places);
        let button_texts: Vec<_> = (0..layout.nodes.len()).map(|index| button_text(layout, index)).collect();
        let mut infos = Vec::new();
        for index in layout.top() {
            let (node, place) = (&layout.nodes[index], places[index]);
            let covered = sheet.as_ref().is_some_and(|sheet| sheet.rect.contains(place.shown.center()));
            if covered || layout.lineage(index).any(|index| layout.nodes[index].common.alpha == Some(0.0)) {
                continue;
            }
            let Some((text, value)) = self.describe(layout, index, &button_texts) else { continue };
            infos.push(WidgetInfo {
                id: node.common.id.clone(),
                enabled: node.enabled,
                focused: self.focus == Some(node.key),
                selected: matches!(&node.kind, Kind::Button(button) if button.selected),
                ..WidgetInfo::new(node.name, text, place.shown, value)
            });
            if let Kind::Tabs(chooser) = &node.kind {
                let tabs = parts::tabs(node, place.rect).map(|tab| tab.intersection(place.shown));
                let tabs = options("tab", chooser, self.chosen(node.key, chooser), tabs);
                infos.extend(tabs.map(|tab| WidgetInfo { enabled: node.enabled, ..tab }));
            }
        }
        infos.extend(sheet.iter().flat_map(|sheet| self.popup_cells(layout, sheet)));
        infos.retain(|WidgetInfo { rect: [x, y, w, h], .. }| Rect::new(*x, *y, *w, *h).has_area());
        infos
    }

    /// A node's text and value, if it is worth listing.
    fn describe(
        &self,
        layout: &Layout,
        index: usize,
        button_texts: &[Option<String>],
    ) -> Option<(String, Value)> {
        let node = &layout.nodes[index];
        let chosen =
            |chooser: &'_ Chooser| self.chosen(node.key, chooser).map(|at| chooser.options[at].clone());
        Some(match &node.kind {
            Kind::Label(label) => {
                let mut buttons = layout.lineage(index).filter_map(|index| button_texts[index].as_ref());
                if node.common.id.is_none()
                    && (label.text.is_empty() || buttons.any(|text| *text == label.text))
                {
                    return None;
                }
                (label.text.clone(), Value::Null)
            }
            Kind::Button(button) => (button_texts[index].clone()?, button.value.clone()),
            Kind::Toggle(toggle) => (toggle.text.clone(), self.flag(node.key, toggle).into()),
            Kind::Slider(slider) => (String::new(), self.number(node.key, slider).into()),
            Kind::Dropdown(chooser) => chosen(chooser).map_or_else(
                || (chooser.placeholder.clone(), Value::Null),
                |option| (option.text, option.value),
            ),
            Kind::Tabs(chooser) => (String::new(), chosen(chooser).map(|option| option.value).into()),
            Kind::TextField(field) => {
                let text = self.text(node.key, field);
                (if text.is_empty() { &field.placeholder } else { text }.to_owned(), text.into())
            }
            Kind::Progress { value, .. } => (String::new(), (*value).into()),
            Kind::Dialog | Kind::Canvas { .. } => Default::default(),
            _ => node.common.id.as_ref().map(|_| Default::default())?,
        })
    }

    fn popup_cells(&self, layout: &Layout, sheet: &Sheet) -> Vec<WidgetInfo> {
        let owner = &layout.nodes[sheet.owner];
        let cells = sheet.cells.iter().map(|cell| cell.intersection(sheet.view));
        let capitals = self.popup.is_some_and(|popup| popup.capitals);
        let mut infos: Vec<_> = match &owner.kind {
            Kind::Dropdown(chooser) => {
                options("option", chooser, self.chosen(owner.key, chooser), cells).collect()
            }
            _ => (layout.keyboard.iter().flatten().zip(cells))
                .map(|(key, cell)| WidgetInfo::new("key", key.text(capitals), cell, Value::Null))
                .collect(),
        };
        if let Some(marked) = self.popup.and_then(|popup| infos.get_mut(popup.cursor)) {
            marked.focused = true;
        }
        infos
    }
}

/// A button's own text, or else that of the labels in it.
fn button_text(layout: &Layout, index: usize) -> Option<String> {
    let node = &layout.nodes[index];
    let Kind::Button(button) = &node.kind else { return None };
    if !button.text.is_empty() {
        return Some(button.text.clone());
    }
    let labels = layout.nodes[index..node.end].iter().filter_map(|node| match &node.kind {
        Kind::Label(label) if !label.text.is_empty() => Some(label.text.as_str()),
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
