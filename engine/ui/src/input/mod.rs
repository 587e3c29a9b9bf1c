//! Turns one input into changes of state, calls and sounds.

mod controls;
mod keys;
mod pointer;
mod popups;
mod typing;

use coinop_draw::Fonts;
use serde_json::Value;

use crate::event::{HandlerCall, Response, WidgetInput};
use crate::layout::Layout;
use crate::state::UiState;
use crate::theme::{Sounds, Theme};
use crate::widget::Handler;

/// Further than this from the screen, a point is as good as any other.
const FAR: f32 = 1e6;

impl UiState {
    pub fn input(
        &mut self,
        layout: &Layout,
        theme: &Theme,
        fonts: &mut Fonts,
        input: WidgetInput,
    ) -> Response {
        let finite = |value: f32| if value.is_nan() { -FAR } else { value.clamp(-FAR, FAR) };
        let mut turn =
            Turn { state: self, layout, sounds: &theme.sounds, fonts, response: Response::default() };
        let taken = match input {
            WidgetInput::Move(point) => turn.pointer_moved(point.map(finite)),
            WidgetInput::Down(point) => turn.pointer_down(point.map(finite)),
            WidgetInput::Up(point) => turn.pointer_up(point.map(finite)),
            WidgetInput::Wheel(notches) => turn.wheel(if notches.is_nan() { 0.0 } else { finite(notches) }),
            WidgetInput::Nav(nav) => turn.navigate(nav, false),
            WidgetInput::Pad(nav) => turn.navigate(nav, true),
            WidgetInput::Edit(edit) => turn.edit(edit),
            WidgetInput::Text(text) => turn.insert(&text),
            WidgetInput::Blur => turn.blur(),
        };
        Response { taken, ..turn.response }
    }
}

/// One input being handled. The methods that answer an input tell whether it was taken.
struct Turn<'a> {
    state: &'a mut UiState,
    layout: &'a Layout,
    sounds: &'a Sounds,
    fonts: &'a mut Fonts,
    response: Response,
}

impl Turn<'_> {
    fn call(&mut self, handler: Handler, value: impl Into<Value>) {
        self.response.calls.extend(handler.map(|handler| HandlerCall { handler, value: value.into() }));
    }

    fn play(&mut self, sound: &Option<String>) {
        self.response.sounds.extend(sound.clone());
    }

    /// Tells the widget that was left, and then the one that the pointer or focus is now in.
    fn greet(&mut self, index: Option<usize>) {
        let nodes = &self.layout.nodes;
        let listens = |index: &usize| nodes[*index].common.on_hover.is_some();
        let entered =
            index.and_then(|index| self.layout.lineage(index).find(listens)).map(|index| &nodes[index]);
        let key = entered.map(|node| node.key);
        let left = std::mem::replace(&mut self.state.greeted, key);
        if left != key {
            let left = left.and_then(|key| self.layout.find(key));
            self.call(left.and_then(|index| nodes[index].common.on_hover), false);
            self.call(entered.and_then(|node| node.common.on_hover), true);
        }
    }

    /// Over live play, gives the keys back to the game.
    fn release_keys(&mut self) {
        if !self.state.navigable {
            self.state.set_focus(None);
        }
    }

    fn blur(&mut self) -> bool {
        let state = &mut *self.state;
        (state.press, state.popup, state.pointer, state.hover) = (None, None, None, None);
        self.release_keys();
        self.greet(None);
        false
    }
}
