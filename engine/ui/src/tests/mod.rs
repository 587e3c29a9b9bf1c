//! Screens are driven here as the simulation drives them: a tree, then inputs.

mod controls;
mod drawing;
mod focus;
mod layout;
mod manual;
mod mirroring;
mod random;
mod reading;
mod scrolling;
mod typing;

use coinop_draw::{DrawList, Fonts, Pen, Rect};
use serde_json::{Value, json};

use crate::*;

const SIZE: [f32; 2] = [1280.0, 720.0];

struct TestScreen {
    layout: Layout,
    state: UiState,
    theme: Theme,
    fonts: Fonts,
    motion: Motion,
    take_focus: bool,
}

fn base_theme() -> Theme {
    let file: Value = serde_yaml::from_str(include_str!("../../../../content/theme.yaml")).unwrap();
    serde_json::from_value(file["themes"]["default"].clone()).unwrap()
}

impl TestScreen {
    fn menu(tree: Value) -> Self {
        Self::new(tree, true)
    }

    fn hud(tree: Value) -> Self {
        Self::new(tree, false)
    }

    fn new(tree: Value, take_focus: bool) -> Self {
        let theme = base_theme();
        let mut fonts = Fonts::default();
        let layout = Layout::new(parse_screen(&tree).unwrap(), SIZE, &theme, &mut fonts);
        let mut state = UiState::default();
        state.settle(&layout, take_focus);
        Self { layout, state, theme, fonts, motion: Motion::default(), take_focus }
    }

    fn rebuild(&mut self, tree: Value) {
        self.layout = Layout::new(parse_screen(&tree).unwrap(), SIZE, &self.theme, &mut self.fonts);
        self.state.settle(&self.layout, self.take_focus);
    }

    fn send(&mut self, input: WidgetInput) -> Response {
        self.state.input(&self.layout, &self.theme, &mut self.fonts, input)
    }

    fn key(&mut self, nav: Nav) -> Response {
        self.send(WidgetInput::Nav(nav))
    }

    /// Where the focus is after each key.
    fn walk(&mut self, keys: &[Nav]) -> Vec<String> {
        let mut step = |nav| {
            self.key(nav);
            self.focus()
        };
        keys.iter().map(|nav| step(*nav)).collect()
    }

    fn tap(&mut self, point: [f32; 2]) -> Response {
        let down = self.send(WidgetInput::Down(point));
        let up = self.send(WidgetInput::Up(point));
        assert_eq!(down.taken, up.taken);
        Response { calls: [down.calls, up.calls].concat(), sounds: [down.sounds, up.sounds].concat(), ..up }
    }

    fn click(&mut self, name: &str) -> Response {
        self.tap(self.rect(name).center())
    }

    fn visible(&self) -> Vec<WidgetInfo> {
        self.state.visible(&self.layout)
    }

    fn find(&self, name: &str) -> Option<WidgetInfo> {
        self.visible().into_iter().find(|info| info.text == name || info.id.as_deref() == Some(name))
    }

    fn rect(&self, name: &str) -> Rect {
        let [x, y, w, h] = self.find(name).unwrap_or_else(|| panic!("`{name}` is not in view")).rect;
        Rect::new(x, y, w, h)
    }

    fn focus(&self) -> String {
        let focused = self.visible().into_iter().rfind(|info| info.focused);
        focused.map(|info| info.id.unwrap_or(info.text)).unwrap_or_default()
    }

    fn draw(&mut self, dt: f32) -> DrawList {
        let mut list = DrawList::default();
        let Self { layout, state, theme, fonts, motion, .. } = self;
        layout.draw(state, motion, theme, fonts, dt, &Pen::default(), &mut list, &mut |_, _, _, _| {});
        list
    }

    fn drawn_texts(&mut self) -> Vec<String> {
        let texts = self.draw(0.0).batches.into_iter().filter_map(|batch| match batch.content {
            coinop_draw::BatchContent::Text(text) => Some(text.text),
            _ => None,
        });
        texts.collect()
    }
}

fn calls(response: Response) -> Vec<(u32, Value)> {
    response.calls.into_iter().map(|call| (call.handler, call.value)).collect()
}

fn widget(kind: &str, mut props: Value, children: impl IntoIterator<Item = Value>) -> Value {
    props["type"] = kind.into();
    props["children"] = children.into_iter().collect();
    props
}

fn leaf(kind: &str, props: Value) -> Value {
    widget(kind, props, [])
}

fn column(children: impl IntoIterator<Item = Value>) -> Value {
    widget("column", json!({"gap": 10, "align": "start"}), children)
}

fn label(text: &str) -> Value {
    leaf("label", json!({"text": text}))
}

fn button(text: &str) -> Value {
    leaf("button", json!({"text": text, "value": text, "on_click": {"handler": 1}}))
}

fn with(mut widget: Value, name: &str, value: impl Into<Value>) -> Value {
    widget[name] = value.into();
    widget
}
