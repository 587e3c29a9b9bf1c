//! What the player has done since the last frame.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use coinop_render::Viewport;
use coinop_sim::{Input, InputEvent};

use super::Hotkey;

/// Moves of the pointer that follow one another within this time count as one.
const MOVE_INTERVAL: Duration = Duration::from_millis(8);

#[derive(Default)]
pub(crate) struct InputBatch {
    /// Positions are in the game's logical pixels.
    pub(crate) events: Vec<(Instant, InputEvent)>,
    pub(crate) hotkeys: Vec<Hotkey>,
    pub(crate) dropped: Vec<PathBuf>,
    /// When the latest move began to take in those that followed it.
    moving_since: Option<Instant>,
}

impl InputBatch {
    /// The event's position is in the window's physical pixels.
    pub(crate) fn add(&mut self, time: Instant, mut event: InputEvent, viewport: Viewport) {
        if let Input::Move { at } | Input::Press { at: Some(at), .. } | Input::Release { at: Some(at), .. } =
            &mut event.input
        {
            *at = viewport.to_logical(*at);
        }
        if !matches!(event.input, Input::Move { .. }) {
            self.moving_since = None;
        } else if self.moving_since.is_some_and(|since| time - since < MOVE_INTERVAL) {
            self.events.pop();
        } else {
            self.moving_since = Some(time);
        }
        self.events.push((time, event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_moves_become_one_but_never_across_a_press() {
        let start = Instant::now();
        let viewport = Viewport::fit([50.0; 2], [100; 2], false);
        let to = |x| Input::Move { at: [x, 0.0] };
        let press = |x| Input::Press { button: "mouse_left".into(), at: Some([x, 0.0]) };
        let mut batch = InputBatch::default();
        for (millis, input) in [(0, to(2.0)), (7, to(4.0)), (8, to(6.0)), (9, press(6.0)), (10, to(8.0))] {
            batch.add(start + Duration::from_millis(millis), input.into(), viewport);
        }
        let inputs: Vec<_> = batch.events.into_iter().map(|(_, event)| event.input).collect();
        assert_eq!(inputs, [to(2.0), to(3.0), press(3.0), to(4.0)]);
    }
}
