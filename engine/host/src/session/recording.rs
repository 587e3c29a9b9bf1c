//! What `--record` writes.

use std::path::Path;

use coinop_sim::Sim;

use super::Session;
use crate::{Header, Recording, folders, outcome, recording::hex};

impl Session {
    /// Everything since the game last started. None if it has not, or without [`crate::Options::record`] if it was
    /// long ago.
    pub fn recording(&mut self) -> Option<Recording> {
        let edited = self.is_edited();
        self.with_timeline(|timeline| {
            timeline.come_back();
            let snapshot = timeline.inspect(Sim::snapshot).or_else(|_| timeline.sim.snapshot()).ok()?;
            let end = (snapshot.ticks(), snapshot.hash());
            let mut recording =
                Recording::new(timeline.sim.program(), end, timeline.now(), edited, timeline.body()?);
            let look = timeline.sim.look_without_widgets().ok();
            recording.header.outcome = look.map(|look| hex(outcome::digest(&look)));
            Some(recording)
        })?
    }

    /// Notes where the packs of its [recording](Self::recording) are, for [`crate::recorded_folders`]. The note goes
    /// in the `usual` player's folder, so that it is found whatever `--home` says, or failing that in the session's.
    pub fn note_folders(&self, header: &Header, usual: Option<&Path>) -> Result<(), String> {
        let found = self.packs.folders(header);
        if found.is_empty() {
            return Ok(());
        }
        let note_in = |home: Option<&Path>| {
            folders::note(home.ok_or("there is no folder for your data")?, header, &found)
        };
        let own = self.options.outside.as_ref().and_then(|outside| outside.home.as_deref());
        note_in(usual).or_else(|reason| note_in(own).map_err(|_| reason))
    }
}
