//! What a session shows: the game's picture, with its problems and any dialog over it, or else a replay.

use std::mem;

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Input, Look, Sim};
use coinop_ui::WidgetInfo;
use serde_json::{Value, json};

use super::{Session, versions::quote};
use crate::{
    Player,
    clock::seconds,
    errands::Errands,
    overlay::{Choice, Overlay, Report, Status},
};

impl Session {
    /// Clears and fills the list with the present moment. `dt` is the real seconds since the last frame.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) {
        if let Some(player) = &mut self.player {
            player.draw(list, dt);
        } else {
            match &self.still {
                Some(still) => list.clone_from(still),
                None => self.draw_game(list, dt),
            }
            if self.stopping_fault().is_some_and(|(fault, _)| fault.is_mod) {
                self.drop_costly_mod();
                // The list names pictures of the packs that have just been replaced.
                self.draw_game(list, dt);
            }
            self.with_overlay(|overlay, report, fonts| overlay.draw(report, list, fonts, dt));
        }
        self.with_errands(|errands, images, fonts| errands.draw(list, images, fonts, dt));
    }

    /// What the renderer needs beside the list.
    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        match (&mut self.player, &mut self.timeline) {
            (Some(player), _) => player.with_art(work),
            (None, Some(timeline)) => timeline.sim.with_art(work),
            (None, None) => {
                let (images, fonts) = self.blank_art.get_or_insert_default();
                work(images, fonts)
            }
        }
    }

    /// The size of the logical screen.
    pub fn size(&self) -> [f32; 2] {
        self.program().map_or_else(|| DrawList::default().size, |program| program.size())
    }

    /// The widgets that take input: a dialog's, the replay player's, the error screen's or the game's.
    pub(crate) fn widgets(&mut self) -> Vec<WidgetInfo> {
        if self.has_dialog() {
            return self.with_errands(Errands::widgets).unwrap_or_default();
        }
        if let Some(player) = &mut self.player {
            return player.widgets();
        }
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

    /// Adds to a `look` what the runtime has put over the game.
    pub(crate) fn describe_cover(&mut self, look: &mut Value) {
        if self.is_stopped() || self.is_covered() {
            look["widgets"] = json!(self.widgets());
        }
        let (watched, place) = self.player.as_mut().map(Player::look).unwrap_or_default();
        if let Some(Look { scene, state, entities, .. }) = watched {
            (look["scene"], look["state"], look["entities"]) = (json!(scene), json!(state), json!(entities));
        }
        look["replay"] = place;
        self.errands.iter().for_each(|errands| errands.describe(look));
    }

    pub(super) fn steer_overlay(&mut self, event: &Input) -> Option<Choice> {
        self.with_overlay(|overlay, report, fonts| overlay.steer(report, fonts, event))
    }

    pub(super) fn draw_game(&mut self, list: &mut DrawList, dt: f32) {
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
            None if self.crashed => Status::Crashed,
            None => Status::NotStarted,
            Some(_) if self.is_stopped() => Status::Stopped,
            Some(_) => Status::Running,
        };
        let stop = self.timeline.as_ref().and_then(|timeline| {
            Some(quote(timeline.stopped()?.problem.clone(), timeline.sim.program().content().packs()))
        });
        let suspects = self.stopping_fault().map_or_else(Vec::new, |(fault, packs)| {
            let suspects =
                packs.iter().filter(|pack| fault.suspects.iter().any(|suspect| suspect.pack == pack.id()));
            suspects.map(|pack| pack.manifest().name.clone()).collect()
        });
        let blockers = self.refusals.iter().cloned().chain(stop);
        let report = Report {
            status,
            size: self.size(),
            blockers: blockers.collect(),
            suspects,
            notices: self.notices(),
        };
        let mut overlay = mem::take(&mut self.overlay);
        let result = self.with_art(|_, fonts| work(&mut overlay, &report, fonts));
        self.overlay = overlay;
        result
    }
}
