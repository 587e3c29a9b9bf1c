//! The replay viewer's bar, and the room that the picture makes for it.

use coinop_draw::DrawList;
use coinop_timeline::Micros;
use coinop_ui::Theme;

use super::{SPEEDS, ViewerAction, ViewerState};
use crate::{
    Interface, frame,
    widgets::{
        self, WidgetTree,
        view::{Alignment, ButtonStyle, Justify, PanelStyle, Tone, column, label, panel, row, slider, tabs},
    },
};

const HEIGHT: u32 = 104;
const MARGIN: u32 = 12;

pub(super) struct Bar<'a> {
    pub(super) state: ViewerState,
    pub(super) uses_pad: bool,
    pub(super) differences: &'a [String],
    pub(super) failure: Option<String>,
}

/// Shrinks the picture to the space above the bar, so that none of the play is hidden.
pub(super) fn make_room(list: &mut DrawList, theme: &Theme) {
    let [width, height] = list.size;
    let unit = widgets::scale(list.size);
    let scale = 1.0 - (HEIGHT + 3 * MARGIN) as f32 * unit / height;
    let offset = [width * (1.0 - scale) / 2.0, MARGIN as f32 * unit];
    frame::inset(list, offset, scale, &theme.palette);
}

impl Bar<'_> {
    pub(super) fn view(&self, interface: &mut Interface) -> WidgetTree<ViewerAction> {
        let bar = panel(PanelStyle::Card)
            .height(HEIGHT)
            .padding([6, 18, 10, 18])
            .gap(6)
            .justify(Justify::Center)
            .child(self.seeking())
            .child(self.buttons(interface));
        column().justify(Justify::End).padding([MARGIN]).gap(8).children(self.warning(interface)).child(bar)
    }

    fn seeking(&self) -> WidgetTree<ViewerAction> {
        let ViewerState { time, length, .. } = self.state;
        let clock = |id, seconds: f64| {
            let text = format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60);
            label(text, 18).id(id).weight(700).min_width(54)
        };
        let knob =
            slider(time, length.max(0.001), |seconds| ViewerAction::Seek(Micros::from_seconds(seconds)));
        // Time runs to the right in every language, as the arrow keys have it.
        row()
            .mirror(false)
            .gap(10)
            .height(32)
            .child(clock("time", time).align(Alignment::Left).tone(Tone::Normal))
            .child(knob.id("seek").grow().height(32))
            .child(clock("length", length).align(Alignment::Right).tone(Tone::Muted))
    }

    fn buttons(&self, interface: &mut Interface) -> WidgetTree<ViewerAction> {
        let hints = interface.text(if self.uses_pad { "pad_hints" } else { "key_hints" });
        let mut button =
            |id, style, action| interface.button(id, style, action).small().icon(interface.icon(id));
        let play_or_pause = if self.state.paused { "play" } else { "pause" };
        let speeds = SPEEDS.iter().map(|speed| (format!("{speed}×"), (*speed).into())).collect();
        row()
            .gap(10)
            .child(button(play_or_pause, ButtonStyle::Primary, ViewerAction::PlayOrPause).min_width(124))
            .child(
                tabs(speeds, self.state.speed.into(), ViewerAction::SetSpeed)
                    .id("speed")
                    .width(400)
                    .height(42),
            )
            .child(label(hints, 15).tone(Tone::Muted).align(Alignment::Center).wrap().share_row())
            .child(button("back", ButtonStyle::Secondary, ViewerAction::Back).min_width(112))
    }

    /// Packs that differ explain a failure, so they come first.
    fn warning(&self, interface: &Interface) -> Option<WidgetTree<ViewerAction>> {
        let id = if self.failure.is_some() { "replay_failed" } else { "replay_differs" };
        let reason =
            if self.differences.is_empty() { self.failure.clone()? } else { self.differences.join("; ") };
        let text = label(interface.text_with_reason(id, &reason), 17).id("warning").tone(Tone::Danger).wrap();
        Some(
            panel(PanelStyle::Card)
                .align_self(Alignment::Center)
                .max_width(880)
                .padding([10, 18])
                .child(text),
        )
    }
}
