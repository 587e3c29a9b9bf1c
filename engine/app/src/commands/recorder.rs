//! What `play` and `sim` leave on disk when a game ends, however it does: the save, and `--record`.

use std::path::{Path, PathBuf};

use coinop_host::{Inputs, Recording, Session, write_whole};

use super::{Failure, Outcome};
use crate::{ending, library::note_folders};

#[derive(Default)]
pub(super) struct Recorder {
    file: Option<PathBuf>,
    /// What led to a crash, after which the session has no recording to give.
    crashed: Option<Recording>,
}

impl Recorder {
    /// Finds out before the game is played whether the file can be written, and leaves it as it was.
    pub(super) fn new(file: Option<&Path>, inputs: &Inputs) -> Outcome<Self> {
        if let Some(file) = file {
            inputs.check_writable(file)?;
        }
        Ok(Self { file: file.map(Into::into), crashed: None })
    }

    pub(super) fn keep_from_crash(&mut self, recording: Option<&Recording>) {
        if self.file.is_some() {
            self.crashed = recording.cloned();
        }
    }

    /// Tries both, and reports each failure. `inputs` may have grown since the start.
    pub(super) fn write(&mut self, session: &mut Session, inputs: &Inputs) -> Outcome {
        ending::write_files(|| {
            session.save_now();
            let recorded = self.write_recording(session, inputs);
            let saved = session.save_failure().map_or(Ok(()), |why| Err(why.into()));
            for failure in [&saved, &recorded].into_iter().filter_map(|outcome| outcome.as_ref().err()) {
                failure.report();
            }
            saved.and(recorded).map_err(|_| Failure::REPORTED)
        })
    }

    fn write_recording(&mut self, session: &mut Session, inputs: &Inputs) -> Outcome {
        let Some(file) = &self.file else { return Ok(()) };
        inputs.check(file)?;
        let recording = session.recording().or(self.crashed.take());
        let recording = recording.ok_or("the game never started, so there is no recording")?;
        let bytes =
            recording.to_bytes().map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        write_whole(file, &bytes)?;
        note_folders(session, &recording.header);
        Ok(())
    }
}
