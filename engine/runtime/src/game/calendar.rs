//! Tells the game what day it is. That goes in as an event, so a recording plays the same on any later day.

use coinop_sim::{Date, Event, Reply};
use coinop_timeline::Timeline;

pub(super) struct Calendar {
    today: Option<Date>,
    /// The game knows that date, or has no use for it.
    is_settled: bool,
}

impl Calendar {
    pub(super) fn new(today: Option<Date>) -> Self {
        Self { today, is_settled: false }
    }

    pub(super) fn today(&self) -> Option<Date> {
        self.today
    }

    pub(super) fn set_today(&mut self, today: Date) {
        if self.today.replace(today) != Some(today) {
            self.is_settled = false;
        }
    }

    /// The game may have gone back to before it heard the date, or have gained a script that asks for it.
    pub(super) fn note_change(&mut self) {
        self.is_settled = false;
    }

    pub(super) fn tell(&mut self, timeline: &mut Timeline) {
        let Some(today) = self.today else { return };
        if self.is_settled || !timeline.is_live() || timeline.stopped().is_some() {
            return;
        }
        self.is_settled = true;
        let news = Event::Reply(Reply::date_changed(today));
        // A game that has no use for the date hears nothing, so that its hashes are the same on every day.
        if timeline.sim().program().mentions().date && last_news(timeline) != Some(&news) {
            timeline.send(timeline.now(), news);
        }
    }
}

fn last_news(timeline: &Timeline) -> Option<&Event> {
    let is_news = |event: &&Event| matches!(event, Event::Reply(reply) if reply.event == Reply::DATE_CHANGED);
    timeline.events().filter(is_news).last()
}
