//! What the player's events mean to the runtime's widgets, whatever the game has bound.

use coinop_sim::Input;
use coinop_ui::{Edit, Nav, WidgetInput};

/// A stick counts as an arrow when it passes the first lean, and again once it has been back within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Controls {
    pointer: [f32; 2],
    lean: [Option<Nav>; 2],
}

impl Controls {
    pub(crate) fn input(&mut self, event: &Input) -> Option<WidgetInput> {
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            event
        {
            self.pointer = *at;
        }
        match event {
            Input::Move { .. } => Some(WidgetInput::Move(self.pointer)),
            Input::Wheel { dy } => Some(WidgetInput::Wheel(*dy)),
            Input::Blur => Some(WidgetInput::Blur),
            Input::Press { button, .. } if points(button) => Some(WidgetInput::Down(self.pointer)),
            Input::Release { button, .. } if points(button) => Some(WidgetInput::Up(self.pointer)),
            Input::Press { button, .. } if button.starts_with("pad_") => nav(button).map(WidgetInput::Pad),
            Input::Press { button, .. } => nav(button).map(WidgetInput::Nav),
            Input::Repeat { button } => {
                nav(button).filter(|nav| !matches!(nav, Nav::Accept | Nav::Cancel)).map(WidgetInput::Nav)
            }
            Input::Axis { name, value } => self.lean(name, *value).map(WidgetInput::Pad),
            _ => None,
        }
    }

    /// The same, while a text field has the keyboard.
    pub(crate) fn typing(&mut self, event: &Input) -> Option<WidgetInput> {
        match event {
            Input::Text { text } => Some(WidgetInput::Text(text.clone())),
            Input::Press { button, .. } | Input::Repeat { button } => match button.as_str() {
                "backspace" => Some(WidgetInput::Edit(Edit::Backspace)),
                "delete" => Some(WidgetInput::Edit(Edit::Delete)),
                "home" => Some(WidgetInput::Edit(Edit::Home)),
                "end" => Some(WidgetInput::Edit(Edit::End)),
                "space" => None,
                _ => self.input(event),
            },
            _ => self.input(event),
        }
    }

    fn lean(&mut self, stick: &str, value: f32) -> Option<Nav> {
        let axis = ["pad_left_x", "pad_left_y"].iter().position(|name| *name == stick)?;
        let way = [[Nav::Left, Nav::Right], [Nav::Up, Nav::Down]][axis][usize::from(value > 0.0)];
        if value.abs() < LET_GO {
            self.lean[axis] = None;
        }
        (value.abs() >= PUSHED && self.lean[axis].replace(way) != Some(way)).then_some(way)
    }
}

fn points(button: &str) -> bool {
    matches!(button, "mouse_left" | "touch")
}

fn nav(button: &str) -> Option<Nav> {
    Some(match button.strip_prefix("pad_").unwrap_or(button) {
        "left" => Nav::Left,
        "right" => Nav::Right,
        "up" => Nav::Up,
        "down" => Nav::Down,
        "tab" | "right_bumper" => Nav::Next,
        "left_bumper" => Nav::Previous,
        "enter" | "numpad_enter" | "space" | "south" => Nav::Accept,
        "escape" | "east" => Nav::Cancel,
        _ => return None,
    })
}
