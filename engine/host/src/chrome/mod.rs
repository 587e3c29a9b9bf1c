//! The runtime's own widgets, which lie over a game's picture and are no part of its state.

mod controls;
mod frame;
mod skin;

use coinop_draw::{DrawList, Fonts, Pen, View};
use coinop_sim::Sound;
use coinop_ui::{HandlerCall, Layout, Motion, Theme, UiState, Widget, WidgetInfo, WidgetInput};
use serde_json::{Value, json};

pub(crate) use self::{
    controls::Controls,
    frame::{crop, inset},
    skin::Skin,
};

/// Widgets are laid out for a screen that holds this much, and scaled to the game's.
const ROOM: [f32; 2] = [960.0, 720.0];
const MAX_SIDE: f32 = 8192.0;

/// The game's logical pixels to one of the runtime's.
pub(crate) fn scale(screen: [f32; 2]) -> f32 {
    (screen[0] / ROOM[0]).min(screen[1] / ROOM[1])
}

/// Text from outside as one short line.
pub(crate) fn brief(text: &str, most: usize) -> String {
    let plain = |c: char| if c.is_control() { ' ' } else { c };
    let cut = text.chars().nth(most).map(|_| '…');
    text.chars().take(most).map(plain).chain(cut).collect()
}

/// Backticks are for terminals.
pub(crate) fn with_quotes(message: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    message.chars().map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c }).collect()
}

/// One tree of widgets, with its focus and its motion. Places are in the game's logical pixels.
#[derive(Default)]
pub(crate) struct Sheet {
    theme: Theme,
    state: UiState,
    motion: Motion,
    laid_out: Option<(Value, [f32; 2], Layout)>,
    sounds: Vec<Sound>,
}

impl Sheet {
    pub(crate) fn new(theme: Theme) -> Self {
        Self { theme, ..Self::default() }
    }

    /// Keeps the focus and the scrolling.
    pub(crate) fn set_theme(&mut self, theme: Theme) {
        (self.theme, self.laid_out) = (theme, None);
    }

    /// Whether a text field has the keyboard.
    pub(crate) fn editing(&self) -> bool {
        self.state.editing()
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Lays a tree out, unless it is the one that shows. With `take_focus`, keys and pads move through it.
    pub(crate) fn show(&mut self, tree: Value, screen: [f32; 2], take_focus: bool, fonts: &mut Fonts) {
        if self.laid_out.as_ref().is_none_or(|(old, old_screen, _)| *old != tree || *old_screen != screen) {
            // Words from packs can overfill a long list.
            let widget = Widget::from_json(tree.clone()).unwrap_or_else(|reason| {
                let label = json!({"type": "label", "text": reason, "wrap": true});
                let apology =
                    json!({"type": "dialog", "width": 700, "on_cancel": {"handler": 0}, "children": [label]});
                Widget::from_json(apology).expect("one short label is within every limit")
            });
            let size = screen.map(|side| (side / scale(screen)).min(MAX_SIDE));
            let layout = Layout::new(widget, size, &self.theme, fonts);
            self.state.settle(&layout, take_focus);
            self.laid_out = Some((tree, screen, layout));
        }
    }

    pub(crate) fn clear(&mut self) {
        (self.laid_out, self.state) = Default::default();
    }

    pub(crate) fn draw(&mut self, list: &mut DrawList, fonts: &mut Fonts, dt: f32) {
        let Some((_, screen, layout)) = &self.laid_out else { return };
        let pen = Pen { view: View::zoom_about([0.0; 2], scale(*screen)), ..Pen::default() };
        layout.draw(&self.state, &mut self.motion, &self.theme, fonts, dt, &pen, list, &mut |_, _, _, _| {});
    }

    pub(crate) fn widgets(&self) -> Vec<WidgetInfo> {
        let Some((_, screen, layout)) = &self.laid_out else { return Vec::new() };
        let scaled =
            |widget: WidgetInfo| WidgetInfo { rect: widget.rect.map(|n| n * scale(*screen)), ..widget };
        self.state.visible(layout).into_iter().map(scaled).collect()
    }

    /// Gives the last handler that the input calls.
    pub(crate) fn steer(&mut self, mut input: WidgetInput, fonts: &mut Fonts) -> Option<HandlerCall> {
        let (_, screen, layout) = self.laid_out.as_ref()?;
        if let WidgetInput::Move(at) | WidgetInput::Down(at) | WidgetInput::Up(at) = &mut input {
            *at = at.map(|n| n / scale(*screen));
        }
        let mut response = self.state.input(layout, &self.theme, fonts, input);
        self.sounds.extend(response.sounds.into_iter().map(|id| Sound {
            id,
            volume: 1.0,
            pitch: 1.0,
            pan: 0.0,
        }));
        response.calls.pop()
    }

    pub(crate) fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}
