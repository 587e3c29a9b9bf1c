//! The game's dealings with the leaderboard server. What is learnt reaches it as an event, which a recording keeps.

use std::{sync::Arc, time::Duration};

use coinop_sim::{Event, Reply, Request, RunLog, requests::*};

use super::Session;
use crate::{Outside, Recording, online::Online, preferences::Preferences, saves::SaveFile, server_address};

/// What a game knows at its start.
pub(super) const NO_NEWS: &str = "{}";

pub(super) fn connect(outside: &Outside) -> Online {
    let setting = || server_address(&Preferences::read(outside.home.as_ref()?).ok()?.server?).ok()?;
    Online::new(outside.remote.clone(), outside.server.clone().unwrap_or_else(setting), outside.home.clone())
}

impl Session {
    pub(crate) fn has_server(&self) -> bool {
        self.online.as_ref().is_some_and(|online| online.address().is_some())
    }

    /// Collects the server's answers and tells the game. It blocks for them only if it is `patient`.
    pub(crate) fn tend_server(&mut self, patient: bool) {
        if self.is_stopped() || self.is_away() {
            return;
        }
        self.settle_refusals();
        let is_edited = self.is_run_edited();
        let (Some(online), Some(timeline)) = (&mut self.online, &mut self.timeline) else { return };
        let is_news = |event: &Event| matches!(event, Event::Reply(_));
        if online.address().is_none() && self.news.is_none() && !timeline.events().any(is_news) {
            self.news = Some(NO_NEWS.into());
        }
        online.tend(timeline.sim.program(), patient);
        online.next_submission();
        loop {
            let news = online.news(timeline.sim.program(), is_edited).to_string();
            if self.news.as_ref() != Some(&news) {
                timeline.send(
                    timeline.now(),
                    Event::Reply(Reply::server_changed(serde_json::from_str(&news).unwrap_or_default())),
                );
                self.news = Some(news);
            }
            if !online.next_submission() {
                return;
            }
        }
    }

    /// A refused score leaves the outbox once the game has heard of it and has saved. A game that may be playing on a
    /// copy of its save leaves it for the next launch.
    fn settle_refusals(&mut self) {
        let has_heard =
            self.online.as_ref().is_some_and(Online::has_told_refusals) && !self.has_queued_input();
        if !has_heard || !self.writes_its_save() {
            return;
        }
        self.save_now();
        if self.writes_its_save()
            && let Some(online) = &mut self.online
        {
            online.remove_refused();
        }
    }

    fn writes_its_save(&self) -> bool {
        let has_file = self.save_file.as_ref().is_some_and(SaveFile::is_written);
        has_file && self.save_failure().is_none() && !self.is_edited()
    }

    fn is_run_edited(&self) -> bool {
        self.speed < 1.0 || self.timeline.as_ref().is_some_and(|timeline| timeline.edited().in_run)
    }

    pub(crate) fn finish_sending(&mut self, patience: Duration) {
        if let Some(online) = &mut self.online {
            online.finish_sending(patience);
        }
    }

    pub(crate) fn send_reply(&mut self, reply: Reply) {
        if let Some(timeline) = &mut self.timeline {
            timeline.send(timeline.now(), Event::Reply(reply));
        }
    }

    pub(super) fn ask_server(&mut self, request: &Request) {
        let replay = request.get().and_then(|SubmitScore { run, .. }| self.replay_of(run.clone()));
        let program = self.program().cloned();
        let (Some(online), Some(errands), Some(program)) = (&mut self.online, &mut self.errands, program)
        else {
            return;
        };
        if request.is::<ChooseServer>() {
            errands.ask_for_server(online.address());
        } else if request.is::<RefreshBoards>() {
            online.refresh();
        } else if let Some(WatchEntry { entry }) = request.get() {
            online.fetch(*entry).into_iter().for_each(|run| errands.fetch(run));
        } else if let Some(SubmitScore { board, name, .. }) = request.get().cloned() {
            replay.inspect(|replay| online.submit(&program, board, name, replay));
        }
    }

    /// `log` is of the latest run.
    pub(super) fn replay_of(&self, log: Arc<RunLog>) -> Option<Recording> {
        let timeline = self.timeline.as_ref()?;
        let mut replay = Recording::of_run(timeline.sim.program(), log);
        replay.header.edited = self.is_run_edited();
        Some(replay)
    }
}
