//! The player's bar, and the room that the picture makes for it.

use coinop_draw::DrawList;
use coinop_ui::Theme;
use serde_json::{Value, json};

use super::SPEEDS;
use crate::chrome::{self, Skin, with_quotes};

pub(super) const BACK: u32 = 0;
pub(super) const PAUSE: u32 = 1;
pub(super) const SEEK: u32 = 2;
const SPEED: u32 = 3;

const HEIGHT: f32 = 104.0;
const MARGIN: f32 = 12.0;

pub(super) struct Bar<'a> {
    /// Seconds.
    pub(super) time: f64,
    pub(super) length: f64,
    pub(super) speed: f64,
    pub(super) paused: bool,
    pub(super) uses_pad: bool,
    pub(super) differences: &'a [String],
    pub(super) failure: Option<&'a str>,
}

/// Shrinks the picture to the space above the bar, so that none of the play is hidden.
pub(super) fn make_room(list: &mut DrawList, theme: &Theme) {
    let ([width, height], unit) = (list.size, chrome::scale(list.size));
    let scale = 1.0 - (HEIGHT + 3.0 * MARGIN) * unit / height;
    let offset = [width * (1.0 - scale) / 2.0, MARGIN * unit];
    chrome::inset(list, offset, scale, &theme.palette);
}

impl Bar<'_> {
    pub(super) fn tree(&self, skin: Skin) -> Value {
        let button = |id, icon, style, handler, width: u32| {
            let mut button = skin.button(id, style, handler);
            (button["sprite"], button["size"], button["min_width"]) =
                (skin.icon(icon), "small".into(), width.into());
            button
        };
        let (action, icon) = if self.paused { ("play", "play") } else { ("pause", "pause") };
        let clock = |id, seconds: f64, align, tone| {
            let text = format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60);
            json!({"type": "label", "id": id, "text": text, "size": 18, "weight": 700, "min_width": 54, "align": align, "tone": tone})
        };
        let speeds = SPEEDS.map(|speed| json!({"text": format!("{speed}×"), "value": speed}));
        json!({"type": "column", "justify": "end", "padding": MARGIN, "gap": 8, "children": [
            self.warning(skin),
            {"type": "panel", "height": HEIGHT, "padding": [6, 18, 10, 18], "gap": 6, "justify": "center", "children": [
                {"type": "row", "gap": 10, "height": 32, "children": [
                    clock("time", self.time, "left", "normal"),
                    {
                        "type": "slider", "id": "seek", "grow": 1, "height": 32, "value": self.time,
                        "max": self.length.max(0.001), "on_change": {"handler": SEEK},
                    },
                    clock("length", self.length, "right", "muted"),
                ]},
                {"type": "row", "gap": 10, "children": [
                    button(action, icon, "primary", PAUSE, 124),
                    {
                        "type": "tabs", "id": "speed", "width": 400, "height": 42, "options": speeds,
                        "value": self.speed, "on_change": {"handler": SPEED},
                    },
                    {
                        "type": "label", "text": skin.text(if self.uses_pad { "pad_hints" } else { "key_hints" }),
                        "size": 15, "tone": "muted", "align": "center", "wrap": true, "grow": 1, "width": 0,
                    },
                    button("back", "back", "secondary", BACK, 112),
                ]},
            ]},
        ]})
    }

    /// Packs that differ explain a failure, so they come first.
    fn warning(&self, skin: Skin) -> Option<Value> {
        let id = if self.failure.is_some() { "replay_failed" } else { "replay_differs" };
        let differences = (!self.differences.is_empty()).then(|| self.differences.join("; "));
        let reason = with_quotes(differences.as_deref().or(self.failure)?);
        let text = Skin::words(skin.content, id, &[("reason", &reason)]);
        Some(
            json!({"type": "panel", "align_self": "center", "max_width": 880, "padding": [10, 18], "children": [
                {"type": "label", "id": "warning", "text": text, "size": 17, "tone": "danger", "wrap": true},
            ]}),
        )
    }
}
