//! Builds a tree of widgets whose handlers give a typed action. The properties are those of Lua's `ui`.

use coinop_draw::ImageId;
use serde::Serialize;
use serde_json::{Map, Value, json};

/// Turns the value that a widget reports into an action.
pub(super) type Handler<A> = Box<dyn Fn(&Value) -> A>;

/// A widget and its children. `A` is what the player can do with them.
pub(crate) struct WidgetTree<A> {
    properties: Map<String, Value>,
    handlers: Vec<(&'static str, Handler<A>)>,
    children: Vec<WidgetTree<A>>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    Normal,
    Muted,
    Danger,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ButtonStyle {
    Primary,
    Secondary,
    Quiet,
    Danger,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PanelStyle {
    Card,
    Inset,
    Highlight,
}

/// `Left` and `Right` are for a label's text, and the others for a container's children.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Alignment {
    Left,
    Center,
    Right,
    Stretch,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Justify {
    Center,
    End,
    SpaceBetween,
}

/// One of the images of the [`super::Interface`].
#[derive(Clone, Copy)]
pub(crate) struct Icon {
    pub(super) image: ImageId,
    pub(super) size: [f32; 2],
}

pub(crate) fn column<A>() -> WidgetTree<A> {
    WidgetTree::new("column")
}

pub(crate) fn row<A>() -> WidgetTree<A> {
    WidgetTree::new("row")
}

pub(crate) fn stack<A>() -> WidgetTree<A> {
    WidgetTree::new("stack")
}

pub(crate) fn scroll<A>() -> WidgetTree<A> {
    WidgetTree::new("scroll")
}

pub(crate) fn spacer<A>() -> WidgetTree<A> {
    WidgetTree::new("spacer")
}

pub(crate) fn panel<A>(style: PanelStyle) -> WidgetTree<A> {
    WidgetTree::new("panel").set("style", style)
}

pub(crate) fn dialog<A: Clone + 'static>(on_cancel: A) -> WidgetTree<A> {
    WidgetTree::new("dialog").on("on_cancel", move |_| on_cancel.clone())
}

pub(crate) fn label<A>(text: impl AsRef<str>, size: u16) -> WidgetTree<A> {
    plain_label(text.as_ref()).set("size", size)
}

/// In the theme's size for body text.
pub(crate) fn plain_label<A>(text: &str) -> WidgetTree<A> {
    WidgetTree::new("label").set("text", text)
}

pub(crate) fn image<A>(icon: Icon) -> WidgetTree<A> {
    WidgetTree::new("image").icon(Some(icon))
}

pub(crate) fn progress<A>(percent: u32) -> WidgetTree<A> {
    WidgetTree::new("progress").set("value", percent).set("max", 100)
}

pub(crate) fn button<A: Clone + 'static>(text: &str, style: ButtonStyle, on_click: A) -> WidgetTree<A> {
    WidgetTree::new("button").set("text", text).set("style", style).on("on_click", move |_| on_click.clone())
}

pub(crate) fn toggle<A>(is_on: bool, on_change: impl Fn(bool) -> A + 'static) -> WidgetTree<A> {
    WidgetTree::new("toggle").set("value", is_on).on("on_change", move |value| on_change(*value == true))
}

pub(crate) fn slider<A>(value: f64, max: f64, on_change: impl Fn(f64) -> A + 'static) -> WidgetTree<A> {
    let handler = move |value: &Value| on_change(value.as_f64().unwrap_or_default());
    WidgetTree::new("slider").set("value", value).set("max", max).on("on_change", handler)
}

pub(crate) fn text_field<A: Clone + 'static>(
    text: &str,
    on_change: impl Fn(String) -> A + 'static,
    on_submit: A,
) -> WidgetTree<A> {
    WidgetTree::new("text_field")
        .set("value", text)
        .on("on_change", move |value| on_change(value.as_str().unwrap_or_default().to_owned()))
        .on("on_submit", move |_| on_submit.clone())
}

/// Each option is a text and the value that `look` shows for it. `on_change` is given the option's index.
pub(crate) fn tabs<A>(
    options: Vec<(String, Value)>,
    chosen: Value,
    on_change: fn(usize) -> A,
) -> WidgetTree<A>
where
    A: 'static,
{
    chooser("tabs", options, chosen, on_change)
}

/// As [`tabs`].
pub(crate) fn dropdown<A>(
    options: Vec<(String, Value)>,
    chosen: Value,
    on_change: fn(usize) -> A,
) -> WidgetTree<A>
where
    A: 'static,
{
    chooser("dropdown", options, chosen, on_change)
}

fn chooser<A: 'static>(
    kind: &str,
    options: Vec<(String, Value)>,
    chosen: Value,
    on_change: fn(usize) -> A,
) -> WidgetTree<A> {
    let listed: Vec<Value> =
        options.iter().map(|(text, value)| json!({"text": text, "value": value})).collect();
    let handler = move |picked: &Value| {
        on_change(options.iter().position(|(_, value)| value == picked).unwrap_or_default())
    };
    WidgetTree::new(kind).set("options", listed).set("value", chosen).on("on_change", handler)
}

/// Declares a method for each property that takes one value, and has the same name.
macro_rules! properties {
    ($($name:ident: $type:ty),* $(,)?) => {$(
        pub(crate) fn $name(self, value: $type) -> Self {
            self.set(stringify!($name), value)
        }
    )*};
}

impl<A> WidgetTree<A> {
    properties! {
        id: &str,
        width: u32,
        height: u32,
        min_width: u32,
        max_width: u32,
        max_height: u32,
        max_length: u32,
        gap: u32,
        radius: u32,
        weight: u16,
        alpha: f64,
        color: &str,
        background: &str,
        placeholder: &str,
        tone: Tone,
        align: Alignment,
        align_self: Alignment,
        justify: Justify,
        enabled: bool,
        focus: bool,
        mirror: bool,
        value: usize,
    }

    fn new(kind: &str) -> Self {
        Self { properties: Map::new(), handlers: Vec::new(), children: Vec::new() }.set("type", kind)
    }

    /// One number for every side, two for above and beside, or four from the top round to the left.
    pub(crate) fn padding<const N: usize>(self, sides: [u32; N]) -> Self {
        if N == 1 { self.set("padding", sides[0]) } else { self.set("padding", &sides[..]) }
    }

    pub(crate) fn margin(self, above_and_beside: [i32; 2]) -> Self {
        self.set("margin", above_and_beside)
    }

    /// Takes the room that is left over.
    pub(crate) fn grow(self) -> Self {
        self.set("grow", 1)
    }

    /// Takes an equal share of the row, whatever it holds.
    pub(crate) fn share_row(self) -> Self {
        self.grow().width(0)
    }

    pub(crate) fn wrap(self) -> Self {
        self.set("wrap", true)
    }

    /// For a button.
    pub(crate) fn small(self) -> Self {
        self.set("size", "small")
    }

    pub(crate) fn no_taller_than_parent(self) -> Self {
        self.set("max_height", "100%")
    }

    /// Dims all that lies behind.
    pub(crate) fn scrim(self) -> Self {
        self.set("backdrop", "scrim")
    }

    pub(crate) fn icon(self, icon: Option<Icon>) -> Self {
        match icon {
            Some(Icon { image, size }) => {
                self.set("sprite", json!({"image": image.0, "cell": coinop_draw::Cell::WHOLE, "size": size}))
            }
            None => self,
        }
    }

    pub(crate) fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// An `Option` adds its child if it has one.
    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// The tree as `coinop_ui` reads it. Its handlers are numbered by their places in `handlers`.
    pub(super) fn into_json(self, handlers: &mut Vec<Handler<A>>) -> Value {
        let mut properties = self.properties;
        for (name, handler) in self.handlers {
            properties.insert(name.into(), json!({"handler": handlers.len()}));
            handlers.push(handler);
        }
        if !self.children.is_empty() {
            let children = self.children.into_iter().map(|child| child.into_json(handlers));
            properties.insert("children".into(), children.collect());
        }
        properties.into()
    }

    fn set(mut self, name: &str, value: impl Serialize) -> Self {
        self.properties.insert(name.into(), json!(value));
        self
    }

    fn on(mut self, name: &'static str, handler: impl Fn(&Value) -> A + 'static) -> Self {
        self.handlers.push((name, Box::new(handler)));
        self
    }
}
