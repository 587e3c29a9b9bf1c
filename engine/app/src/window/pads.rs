//! Gamepads, read on a thread of their own. Every pad steers the one player.

use std::{
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use coinop_sim::Input;
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::{Message, names};
use crate::commands::log;

/// An event that claims to be older than this was stamped before the system's clock was changed.
const OLDEST: Duration = Duration::from_millis(100);

pub(super) fn listen(messages: Sender<Message>) {
    thread::spawn(move || {
        let mut pads = match GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(pads) => pads,
            Err(error) => return log(format_args!("warning: gamepads will not work: {error}")),
        };
        loop {
            let Some(heard) = pads.next_event_blocking(None) else { continue };
            let Some(event) = translate(heard.event) else { continue };
            let now = Instant::now();
            let age = heard.time.elapsed().unwrap_or_default().min(OLDEST);
            if messages.send(Message::Pad(now.checked_sub(age).unwrap_or(now), event)).is_err() {
                return;
            }
        }
    });
}

fn translate(event: EventType) -> Option<Input> {
    match event {
        EventType::ButtonPressed(button, _) => {
            Some(Input::Press { button: names::pad(button)?.into(), at: None })
        }
        EventType::ButtonReleased(button, _) => {
            Some(Input::Release { button: names::pad(button)?.into(), at: None })
        }
        EventType::ButtonChanged(button @ (Button::LeftTrigger2 | Button::RightTrigger2), value, _) => {
            Some(Input::Axis { name: names::pad(button)?.into(), value })
        }
        EventType::AxisChanged(axis, value, _) => stick(axis, value),
        EventType::Disconnected => Some(Input::Blur),
        _ => None,
    }
}

fn stick(axis: Axis, value: f32) -> Option<Input> {
    let (name, value) = match axis {
        Axis::LeftStickX => ("pad_left_x", value),
        Axis::LeftStickY => ("pad_left_y", -value),
        Axis::RightStickX => ("pad_right_x", value),
        Axis::RightStickY => ("pad_right_y", -value),
        _ => return None,
    };
    Some(Input::Axis { name: name.into(), value })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_pushed_up_reads_negative() {
        assert_eq!(
            stick(Axis::LeftStickY, 0.5),
            Some(Input::Axis { name: "pad_left_y".into(), value: -0.5 })
        );
        assert_eq!(
            stick(Axis::RightStickX, 0.5),
            Some(Input::Axis { name: "pad_right_x".into(), value: 0.5 })
        );
    }

    #[test]
    fn unplugging_is_a_loss_of_focus() {
        assert_eq!(translate(EventType::Disconnected), Some(Input::Blur));
    }
}
