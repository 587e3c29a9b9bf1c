//! One tree of widgets on the screen, with its focus.

use std::sync::Arc;

use coinop_draw::{DrawList, Pen, View};
use coinop_sim::Sound;
use coinop_ui::{Layout, Motion, Theme, UiState, Widget, WidgetInfo, WidgetInput, parse_screen};
use serde_json::Value;

use super::{
    Interface, WidgetTree,
    view::{Handler, dialog, label},
};

/// Widgets are laid out for a screen that holds this much, and scaled to the game's.
const USUAL_SCREEN: [f32; 2] = [960.0, 720.0];
const MAX_SIDE: f32 = 8192.0;

/// The game's logical pixels to one of the runtime's.
pub(crate) fn scale(screen: [f32; 2]) -> f32 {
    (screen[0] / USUAL_SCREEN[0]).min(screen[1] / USUAL_SCREEN[1])
}

/// Places are in the game's logical pixels. `A` is what the player can do with it.
pub(crate) struct Panel<A> {
    /// In place of the game's.
    own_theme: Option<Arc<Theme>>,
    state: UiState,
    shown: Option<Shown>,
    handlers: Vec<Handler<A>>,
}

/// A layout, and all that it follows from.
struct Shown {
    tree: Value,
    screen: [f32; 2],
    theme: Arc<Theme>,
    is_right_to_left: bool,
    layout: Layout,
}

impl<A> Panel<A> {
    pub(crate) fn new() -> Self {
        Self { own_theme: None, state: UiState::default(), shown: None, handlers: Vec::new() }
    }

    pub(crate) fn with_theme(theme: Theme) -> Self {
        Self { own_theme: Some(Arc::new(theme)), ..Self::new() }
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn is_typing(&self) -> bool {
        self.state.editing()
    }

    /// Lays a view out, unless it is the one that shows. With `takes_focus`, keys and pads move through it.
    pub(crate) fn show(&mut self, view: WidgetTree<A>, takes_focus: bool, interface: &mut Interface) {
        self.handlers.clear();
        let tree = view.into_json(&mut self.handlers);
        let screen = interface.screen();
        let theme = self.own_theme.as_ref().unwrap_or(interface.theme()).clone();
        let is_right_to_left = interface.words().is_right_to_left();
        let is_unchanged = |shown: &Shown| {
            shown.tree == tree
                && shown.screen == screen
                && shown.is_right_to_left == is_right_to_left
                && Arc::ptr_eq(&shown.theme, &theme)
        };
        if self.shown.as_ref().is_some_and(is_unchanged) {
            return;
        }
        let size = screen.map(|side| (side / scale(screen)).min(MAX_SIDE));
        let layout = Layout::new(read(&tree), size, &theme, interface.fonts()).in_direction(is_right_to_left);
        self.state.settle(&layout, takes_focus);
        self.shown = Some(Shown { tree, screen, theme, is_right_to_left, layout });
    }

    /// Forgets the widgets, the focus and the scrolling.
    pub(crate) fn clear(&mut self) {
        self.shown = None;
        self.state = UiState::default();
    }

    /// Gives the last action that the input leads to.
    pub(crate) fn input(&mut self, mut input: WidgetInput, interface: &mut Interface) -> Option<A> {
        let Shown { screen, theme, layout, .. } = self.shown.as_ref()?;
        if let WidgetInput::Move(at) | WidgetInput::Down(at) | WidgetInput::Up(at) = &mut input {
            *at = at.map(|n| n / scale(*screen));
        }
        let mut response = self.state.input(layout, theme, interface.fonts(), input);
        interface.play(response.sounds.into_iter().map(Sound::plain));
        let call = response.calls.pop()?;
        let handler = self.handlers.get(call.handler as usize)?;
        Some(handler(&call.value))
    }

    pub(crate) fn draw(&self, list: &mut DrawList, motion: &mut Motion, dt: f32, interface: &mut Interface) {
        let Some(Shown { screen, theme, layout, .. }) = &self.shown else { return };
        let pen = Pen { view: View::zoom_about([0.0; 2], scale(*screen)), ..Pen::default() };
        let fonts = interface.fonts();
        layout.draw(&self.state, motion, theme, fonts, dt, &pen, list, &mut |_, _, _, _| {});
    }

    pub(crate) fn widgets(&self) -> Vec<WidgetInfo> {
        let Some(Shown { screen, layout, .. }) = &self.shown else { return Vec::new() };
        let scaled =
            |widget: WidgetInfo| WidgetInfo { rect: widget.rect.map(|n| n * scale(*screen)), ..widget };
        self.state.visible(layout).into_iter().map(scaled).collect()
    }
}

/// Words from packs can overfill a long list. The reason then shows in its place, and a dialog can still be closed.
fn read(tree: &Value) -> Widget {
    parse_screen(tree).unwrap_or_else(|error| {
        let reason = error.to_string();
        let apology = dialog(()).width(700).child(label(&reason, 20).wrap());
        let mut apology = apology.into_json(&mut Vec::new());
        apology["on_cancel"] = tree["on_cancel"].clone();
        parse_screen(&apology).expect("one short label is within every limit")
    })
}
