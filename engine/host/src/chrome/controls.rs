//! What the player's events mean to the runtime's widgets, whatever the game has bound.

use coinop_sim::Event;
use coinop_ui::{Edit, Input, Nav};

/// A stick counts as an arrow when it passes the first lean, and again once it has been back within the second.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Controls {
    pointer: [f32; 2],
    lean: [Option<Nav>; 2],
}

impl Controls {
    pub(crate) fn input(&mut self, event: &Event) -> Option<Input> {
        if let Event::Move { at } | Event::Press { at: Some(at), .. } | Event::Release { at: Some(at), .. } =
            event
        {
            self.pointer = *at;
        }
        match event {
            Event::Move { .. } => Some(Input::Move(self.pointer)),
            Event::Wheel { dy } => Some(Input::Wheel(*dy)),
            Event::Blur => Some(Input::Blur),
            Event::Press { button, .. } if points(button) => Some(Input::Down(self.pointer)),
            Event::Release { button, .. } if points(button) => Some(Input::Up(self.pointer)),
            Event::Press { button, .. } if button.starts_with("pad_") => nav(button).map(Input::Pad),
            Event::Press { button, .. } => nav(button).map(Input::Nav),
            Event::Repeat { button } => {
                nav(button).filter(|nav| !matches!(nav, Nav::Accept | Nav::Cancel)).map(Input::Nav)
            }
            Event::Axis { name, value } => self.lean(name, *value).map(Input::Pad),
            _ => None,
        }
    }

    /// The same, while a text field has the keyboard.
    pub(crate) fn typing(&mut self, event: &Event) -> Option<Input> {
        match event {
            Event::Text { text } => Some(Input::Text(text.clone())),
            Event::Press { button, .. } | Event::Repeat { button } => match button.as_str() {
                "backspace" => Some(Input::Edit(Edit::Backspace)),
                "delete" => Some(Input::Edit(Edit::Delete)),
                "home" => Some(Input::Edit(Edit::Home)),
                "end" => Some(Input::Edit(Edit::End)),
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
