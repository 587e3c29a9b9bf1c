//! The thread that reads the pads.

use std::{
    sync::mpsc::{SendError, Sender},
    thread,
    time::{Duration, Instant},
};

use gilrs::{EventType, GamepadId, Gilrs};

use super::motors::Motors;
use crate::{Log, input::WindowMessage};

/// An event that claims to be older than this was stamped before the system's clock was changed.
const MAX_AGE: Duration = Duration::from_millis(100);
/// The vendor and the product of the pads that Steam Input makes.
const STEAM_VIRTUAL_PAD: (Option<u16>, Option<u16>) = (Some(0x28de), Some(0x11ff));

/// One that was there at the start, or has just been plugged in.
pub(crate) struct FoundPad {
    pub(crate) id: usize,
    pub(crate) is_virtual: bool,
    /// None if it cannot rumble.
    pub(super) motors: Option<Motors>,
}

pub(crate) fn listen(messages: Sender<WindowMessage>, log: &'static dyn Log) {
    thread::spawn(move || match Gilrs::new() {
        // It ends once the game's thread has.
        Ok(system) => _ = forward(system, &messages),
        Err(error) => log.line(&format_args!("warning: gamepads will not work: {error}")),
    });
}

fn forward(mut system: Gilrs, messages: &Sender<WindowMessage>) -> Result<(), SendError<WindowMessage>> {
    let present: Vec<GamepadId> = system.gamepads().map(|(id, _)| id).collect();
    for id in present {
        messages.send(found(&mut system, id))?;
    }
    loop {
        let Some(event) = system.next_event_blocking(None) else { continue };
        let now = Instant::now();
        let age = event.time.elapsed().unwrap_or_default().min(MAX_AGE);
        if event.event == EventType::Connected {
            messages.send(found(&mut system, event.id))?;
        }
        let time = now.checked_sub(age).unwrap_or(now);
        messages.send(WindowMessage::Pad { time, id: event.id.into(), event: event.event })?;
    }
}

fn found(system: &mut Gilrs, id: GamepadId) -> WindowMessage {
    let pad = system.gamepad(id);
    let is_virtual = (pad.vendor_id(), pad.product_id()) == STEAM_VIRTUAL_PAD;
    WindowMessage::FoundPad(FoundPad { id: id.into(), is_virtual, motors: Motors::new(system, id).ok() })
}
