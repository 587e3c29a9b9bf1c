//! Cosmetic easing. Only drawing reads or changes this, so the frame rate never changes a result.

use std::collections::BTreeMap;

use crate::node::WidgetKey;

const BLINK_SECONDS: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Channel {
    Hover,
    Focus,
    Press,
    Disabled,
    Selected,
    Value,
    Width,
    Open,
}

/// How far each widget has eased towards how it should look. Keep one for each screen.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// Each value, and whether this frame used it.
    values: BTreeMap<(WidgetKey, Channel), (f32, bool)>,
    /// The share of the remaining way that this frame covers.
    step: f32,
    accepts: Option<u8>,
    caret: Option<(WidgetKey, usize, usize)>,
    blink: f32,
}

impl Motion {
    /// A frame in which no time passes, such as a screenshot, shows everything at rest.
    pub(crate) fn begin(&mut self, dt: f32, ease: f32) {
        self.values.retain(|_, (_, used)| std::mem::take(used));
        let moving = dt > 0.0 && dt.is_finite();
        // All but a twentieth of the way is covered in `ease` seconds.
        self.step = if moving { 1.0 - (-3.0 * dt / ease).exp() } else { 1.0 };
        self.blink = if moving { (self.blink + dt) % BLINK_SECONDS } else { 0.0 };
    }

    /// A value that chases `target`, and starts there.
    pub(crate) fn ease(&mut self, key: WidgetKey, channel: Channel, target: f32) -> f32 {
        self.ease_from(key, channel, target, target)
    }

    pub(crate) fn ease_from(&mut self, key: WidgetKey, channel: Channel, start: f32, target: f32) -> f32 {
        let (value, used) = self.values.entry((key, channel)).or_insert((start, false));
        if !std::mem::replace(used, true) {
            let next = *value + (target - *value) * self.step;
            *value = if (target - next).abs() < 0.002 { target } else { next };
        }
        *value
    }

    pub(crate) fn ease_flag(&mut self, key: WidgetKey, channel: Channel, on: bool) -> f32 {
        self.ease(key, channel, on.into())
    }

    pub(crate) fn set(&mut self, key: WidgetKey, channel: Channel, value: f32) {
        self.values.insert((key, channel), (value, false));
    }

    /// A key's press has no length, so each new one starts the focused widget fully pressed.
    pub(crate) fn note_accepts(&mut self, accepts: u8, focus: Option<WidgetKey>) {
        if let Some(key) = focus
            && self.accepts.is_some_and(|seen| seen != accepts)
        {
            self.set(key, Channel::Press, 1.0);
        }
        self.accepts = Some(accepts);
    }

    /// The caret blinks only while it and the text stay as they are.
    pub(crate) fn caret_shows(&mut self, key: WidgetKey, caret: usize, length: usize) -> bool {
        if self.caret.replace((key, caret, length)) != self.caret {
            self.blink = 0.0;
        }
        self.blink < BLINK_SECONDS * 0.6
    }
}
