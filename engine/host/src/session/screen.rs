//! What a session shows: the game's picture, with its problems over it.

use std::mem;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Event, Look, Sim};
use coinop_ui::WidgetInfo;

use super::{Session, versions::quote};
use crate::{
    clock::seconds,
    overlay::{Choice, Overlay, Report, Status},
};

impl Session {
    /// Clears and fills the list with the present moment. `dt` is the real seconds since the last frame.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) {
        match &self.still {
            Some(still) => list.clone_from(still),
            None => self.draw_game(list, dt),
        }
        self.with_overlay(|overlay, report, fonts| overlay.draw(report, list, fonts, dt));
    }

    /// What the renderer needs beside the list.
    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        match &mut self.timeline {
            Some(timeline) => timeline.sim.with_art(work),
            None => {
                let (images, fonts) = self.blank_art.get_or_insert_default();
                work(images, fonts)
            }
        }
    }

    /// The size of the logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.program().map_or_else(|| DrawList::default().size, |program| program.size())
    }

    /// The widgets that take input: the game's, or the error screen's.
    pub(crate) fn widgets(&mut self) -> Vec<WidgetInfo> {
        let game = if self.is_stopped() { None } else { self.with_timeline(|it| it.inspect(Sim::widgets)) };
        match game {
            Some(Ok(widgets)) => widgets,
            _ => self.with_overlay(|overlay, report, fonts| overlay.widgets(report, fonts)),
        }
    }

    /// None if the game has not started.
    pub(crate) fn look(&mut self) -> Option<Look> {
        self.with_timeline(|timeline| {
            timeline.inspect(Sim::look).or_else(|_| timeline.sim.look_without_widgets()).ok()
        })?
    }

    pub(super) fn steer_overlay(&mut self, event: &Event) -> Option<Choice> {
        self.with_overlay(|overlay, report, fonts| overlay.steer(report, fonts, event))
    }

    fn draw_game(&mut self, list: &mut DrawList, dt: f32) {
        let drawn = self.with_timeline(|timeline| {
            let ahead = seconds(timeline.now().saturating_sub(timeline.last_tick_end()));
            // A fault is on the timeline by now, and the list holds what was drawn before it.
            let _ = timeline.inspect(|sim| sim.draw(list, ahead, dt));
        });
        if drawn.is_none() {
            *list = DrawList { background: self.overlay.background(), ..DrawList::default() };
        }
        self.still = self.is_stopped().then(|| list.clone());
    }

    fn with_overlay<T>(&mut self, work: impl FnOnce(&mut Overlay, &Report, &mut Fonts) -> T) -> T {
        let status = match &self.timeline {
            None => Status::NotStarted,
            Some(_) if self.is_stopped() => Status::Stopped,
            Some(_) => Status::Running,
        };
        let stop = self.timeline.as_ref().and_then(|timeline| {
            Some(quote(timeline.stopped()?.problem.clone(), timeline.sim.program().content().packs()))
        });
        let blockers = self.refusals.iter().cloned().chain(stop);
        let report =
            Report { status, size: self.size(), blockers: blockers.collect(), notices: self.notices() };
        let mut overlay = mem::take(&mut self.overlay);
        let result = self.with_art(|_, fonts| work(&mut overlay, &report, fonts));
        self.overlay = overlay;
        result
    }
}
