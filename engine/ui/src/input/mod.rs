//! Turns one input into changes of state, calls and sounds.

mod context;
mod controls;
mod keys;
mod pointer;
mod popups;
mod typing;

use coinop_draw::Fonts;

use self::context::InputContext;
use crate::event::{Response, WidgetInput};
use crate::interaction::Interaction;
use crate::theme::Theme;
use crate::tree::LayoutTree;

/// Further than this from the screen, a point is as good as any other.
const MAX_COORDINATE: f32 = 1e6;

pub(crate) fn handle(
    state: &mut Interaction,
    layout: &LayoutTree,
    theme: &Theme,
    fonts: &mut Fonts,
    input: WidgetInput,
) -> Response {
    let finite = |value: f32| {
        if value.is_nan() { -MAX_COORDINATE } else { value.clamp(-MAX_COORDINATE, MAX_COORDINATE) }
    };
    let context =
        &mut InputContext { state, layout, sounds: &theme.sounds, fonts, response: Response::default() };
    let taken = match input {
        WidgetInput::Move(point) => pointer::pointer_moved(context, point.map(finite)),
        WidgetInput::Down(point) => pointer::pointer_down(context, point.map(finite)),
        WidgetInput::Up(point) => pointer::pointer_up(context, point.map(finite)),
        WidgetInput::Wheel(notches) => {
            pointer::wheel(context, if notches.is_nan() { 0.0 } else { finite(notches) })
        }
        WidgetInput::Nav(nav) => keys::navigate(context, nav, false),
        WidgetInput::Pad(nav) => keys::navigate(context, nav, true),
        WidgetInput::Edit(edit) => typing::edit(context, edit),
        WidgetInput::Text(text) => typing::insert(context, &text),
        WidgetInput::Blur => blur(context),
    };
    Response { taken, ..std::mem::take(&mut context.response) }
}

fn blur(context: &mut InputContext) -> bool {
    let state = &mut *context.state;
    state.press = None;
    state.popup = None;
    state.pointer = None;
    state.hover = None;
    context.release_keys();
    context.report_hover(None);
    false
}
