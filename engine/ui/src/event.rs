//! What goes into a screen, and what comes out of it.

use serde_json::Value;

/// Points are in logical pixels. `Down` and `Up` are the main mouse button or a finger.
#[derive(Clone, Debug, PartialEq)]
pub enum WidgetInput {
    Move([f32; 2]),
    Down([f32; 2]),
    Up([f32; 2]),
    /// Notches; positive moves down a list.
    Wheel(f32),
    /// From the keyboard. While [`crate::UiState::editing`], keys that type (Space too) must not be sent as this.
    Nav(Nav),
    /// From a pad: the same as `Nav`, but accepting a text field opens the on-screen keyboard and does not submit.
    Pad(Nav),
    Edit(Edit),
    Text(String),
    /// The window lost the focus, or the screen was covered.
    Blur,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    Accept,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Backspace,
    Delete,
    Home,
    End,
}

/// A handler of the tree to call, with its one argument (null for none).
#[derive(Clone, Debug, PartialEq)]
pub struct HandlerCall {
    pub handler: u32,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// The game must not see this input.
    pub taken: bool,
    pub calls: Vec<HandlerCall>,
    /// Ids of sounds to play.
    pub sounds: Vec<String>,
}
