//! The Time tab: where the latest frames went. The game is only measured while somebody looks.

mod graph;
mod history;
mod tables;

use std::{rc::Rc, sync::Arc, time::Duration};

use coinop_platform::Clock;
use coinop_render::FrameStats;
use coinop_sim::FramePhase;
use egui::{Button, Ui};

use self::history::{FrameHistory, MeasuredFrame, Summary};
use crate::{debugger::Debugger, style};

/// The figures stand still for this long, so that they can be read.
const SUMMARY_PERIOD: Duration = Duration::from_millis(500);

pub(crate) struct ProfilerPanel {
    clock: Arc<dyn Clock>,
    history: FrameHistory,
    is_held: bool,
    /// A place in the history, which is held meanwhile.
    picked: Option<usize>,
    measuring: Measuring,
    /// The frame that has been drawn and not yet painted, and how long this panel took over it.
    unpainted: Option<(MeasuredFrame, Duration)>,
    summary: Summary,
    /// None if the summary is of other frames than those that are now chosen.
    summed_at: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq)]
enum Measuring {
    Off,
    /// It began within the present frame, which so has not been measured whole.
    Starting,
    On,
}

impl ProfilerPanel {
    pub(super) fn new(clock: Arc<dyn Clock>) -> Self {
        Self {
            clock,
            history: FrameHistory::default(),
            is_held: false,
            picked: None,
            measuring: Measuring::Off,
            unpainted: None,
            summary: Summary::default(),
            summed_at: None,
        }
    }

    /// Call it once a frame, and when the overlay closes. A pause holds the graph too, so that a spike stays in view.
    pub(crate) fn set_shown(&mut self, is_shown: bool, debugger: &mut Debugger) {
        if !is_shown || self.is_held || debugger.is_paused() {
            if self.measuring != Measuring::Off {
                self.measuring = Measuring::Off;
                debugger.stop_profiling();
            }
            return;
        }
        if self.measuring == Measuring::Off {
            self.measuring = Measuring::Starting;
        }
        // This is done in each frame, since a restart makes a game that is not profiled.
        let clock = self.clock.clone();
        debugger.start_profiling(Rc::new(move || clock.now().as_secs_f64()));
    }

    /// Call it once the game has listed what to draw.
    pub(crate) fn note_drawn(&mut self, debugger: &mut Debugger) {
        if self.measuring == Measuring::Off {
            return;
        }
        let began = self.clock.now();
        let Some((tick, profile)) = debugger.take_profile() else { return };
        if self.measuring == Measuring::On {
            let frame = MeasuredFrame::new(tick, profile);
            self.unpainted = Some((frame, self.clock.now() - began));
        }
        self.measuring = Measuring::On;
    }

    /// `work` is the whole time of the frame before it went to the renderer.
    pub(crate) fn note_painted(&mut self, work: Duration, stats: FrameStats) {
        let Some((mut frame, own_work)) = self.unpainted.take() else { return };
        let outside_simulation = work.saturating_sub(own_work).as_secs_f64() - frame.phases.total();
        frame.phases[FramePhase::Other] += outside_simulation.max(0.0);
        frame.phases[FramePhase::Buffers] = stats.cpu.as_secs_f64();
        frame.phases[FramePhase::Submitting] = stats.submit.as_secs_f64();
        self.history.push(frame);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        if self.history.frames().is_empty() {
            ui.label(style::hint("Frames are measured while the game plays."));
            return;
        }
        ui.horizontal_wrapped(|ui| self.show_buttons(ui, debugger));
        if let Some(place) = graph::show(ui, &self.history, self.picked) {
            self.pick(place);
        }
        let now = self.clock.now();
        if self.summed_at.is_none_or(|then| now - then >= SUMMARY_PERIOD) {
            self.summary = self.history.summary(self.picked);
            self.summed_at = Some(now);
        }
        ui.label(self.title());
        tables::show(ui, &self.summary);
    }

    fn show_buttons(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        if ui.add(Button::new("Hold").selected(self.is_held)).clicked() {
            self.is_held = !self.is_held;
            self.picked = None;
            self.summed_at = None;
        }
        if ui.button("Worst frame").clicked()
            && let Some(place) = self.history.worst()
        {
            self.pick(place);
        }
        match self.picked_frame() {
            Some(frame) => {
                if ui.button("Go to it").on_hover_text("Scrub the game back to this frame").clicked() {
                    debugger.scrub_to(frame.tick);
                }
            }
            None => {
                ui.label(style::hint("or click a bar"));
            }
        }
    }

    fn pick(&mut self, place: usize) {
        self.is_held = true;
        self.picked = Some(place);
        self.summed_at = None;
    }

    fn picked_frame(&self) -> Option<&MeasuredFrame> {
        self.history.frames().get(self.picked?)
    }

    fn title(&self) -> String {
        let millis = self.summary.phases.total() * 1000.0;
        let Some(frame) = self.picked_frame() else {
            return format!("{millis:.2} ms in the mean frame, of {:.1} ticks", self.summary.ticks);
        };
        let last = frame.tick.0;
        match u64::from(frame.ticks) {
            0 => format!("{millis:.2} ms in a frame after tick {last}"),
            1 => format!("{millis:.2} ms in the frame of tick {last}"),
            ticks => {
                format!("{millis:.2} ms in the frame of ticks {} to {last}", (last + 1).saturating_sub(ticks))
            }
        }
    }
}
