//! Gamepads, read on a thread of their own. Each event says which pad it came from.

use std::{
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use coinop_sim::{Input, InputEvent, InputSource};
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::{WindowMessage, names};
use crate::Log;

/// An event that claims to be older than this was stamped before the system's clock was changed.
const MAX_AGE: Duration = Duration::from_millis(100);

pub(crate) fn listen(messages: Sender<WindowMessage>, log: &'static dyn Log) {
    thread::spawn(move || {
        let mut pads = match GilrsBuilder::new().with_force_feedback(false).build() {
            Ok(pads) => pads,
            Err(error) => {
                log.line(&format_args!("warning: gamepads will not work: {error}"));
                return;
            }
        };
        let mut numbers = PadNumbers::default();
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let source = numbers.source(event.id.into());
            let Some(input) = translate(event.event) else { continue };
            let now = Instant::now();
            let age = event.time.elapsed().unwrap_or_default().min(MAX_AGE);
            let stamp = now.checked_sub(age).unwrap_or(now);
            if messages.send(WindowMessage::Input(stamp, InputEvent { source, input })).is_err() {
                return;
            }
        }
    });
}

/// Numbers the pads in the order in which they were first seen. One that is plugged in again keeps its number.
#[derive(Default)]
struct PadNumbers {
    /// gilrs's own ids.
    seen: Vec<usize>,
}

impl PadNumbers {
    fn source(&mut self, id: usize) -> InputSource {
        if !self.seen.contains(&id) {
            self.seen.push(id);
        }
        let number = self.seen.iter().take_while(|seen| **seen != id).count();
        InputSource::Pad(u8::try_from(number).unwrap_or(u8::MAX))
    }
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
    fn each_pad_keeps_the_number_that_it_got_when_it_was_first_seen() {
        let mut numbers = PadNumbers::default();
        assert_eq!([7, 2, 7, 0, 2].map(|id| numbers.source(id)), [0, 1, 0, 2, 1].map(InputSource::Pad));
    }

    #[test]
    fn unplugging_is_a_loss_of_focus() {
        assert_eq!(translate(EventType::Disconnected), Some(Input::Blur));
    }
}
