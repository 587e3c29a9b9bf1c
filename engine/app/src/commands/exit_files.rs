//! What `play` and `sim` leave on disk when a game ends, however it does: the save, and `--record`.

use std::path::{Path, PathBuf};

use coinop_desktop::shutdown;
use coinop_home::{ProtectedFiles, note_folders};
use coinop_runtime::{Game, Runtime};
use coinop_timeline::Recording;

use super::check_writable;
use crate::{
    context::CommandContext,
    crash,
    failure::{CommandResult, Failure},
    terminal::{log, log_failure},
};

/// The default writes no recording.
#[derive(Default)]
pub(super) struct ExitFiles {
    recording_file: Option<PathBuf>,
    /// What led to a crash, after which the runtime has no recording to give.
    crashed: Option<Recording>,
}

impl ExitFiles {
    /// Finds out before the game is played whether the file can be written, and leaves it as it was.
    pub(super) fn new(recording_file: Option<&Path>, protected: &ProtectedFiles) -> CommandResult<Self> {
        if let Some(file) = recording_file {
            check_writable(protected, file)?;
        }
        Ok(Self { recording_file: recording_file.map(Into::into), crashed: None })
    }

    /// Drops a game in which the engine has panicked, and writes the report. Gives what to tell the player.
    pub(super) fn report_crash(&mut self, runtime: &mut Runtime) -> String {
        let recordings = runtime.abandon_game();
        if self.recording_file.is_some() && recordings.since_launch.is_some() {
            self.crashed = recordings.since_launch;
        }
        crash::report(runtime.platform(), runtime.home(), recordings.for_report)
    }

    /// Tries both, and reports each failure. More files may be `protected` than at the start.
    pub(super) fn write(
        &mut self,
        runtime: &mut Runtime,
        protected: &ProtectedFiles,
        context: &CommandContext,
    ) -> CommandResult {
        shutdown::write_files(|| {
            let saved = write_save(runtime);
            let recorded = self.write_recording(runtime, protected, context);
            let mut result = Ok(());
            for failure in [saved, recorded].into_iter().filter_map(Result::err) {
                log_failure(&failure);
                result = Err(Failure::REPORTED);
            }
            result
        })
    }

    fn write_recording(
        &mut self,
        runtime: &mut Runtime,
        protected: &ProtectedFiles,
        context: &CommandContext,
    ) -> CommandResult {
        let Some(file) = &self.recording_file else { return Ok(()) };
        protected.check(file)?;
        let played = runtime.with_game(|game| game.record(|recordings| recordings.since_launch()));
        let recording = played.ok().flatten().or(self.crashed.take());
        let recording = recording.ok_or("the game never started, so there is no recording")?;
        let bytes =
            recording.to_bytes().map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        context.platform().storage.write_whole(file, &bytes)?;
        // This lets `coinop replay` on this machine find the folders that the recording was made from.
        let noted = note_folders(
            runtime.game().sources(),
            &recording.header,
            context.usual_home().as_ref(),
            runtime.home(),
        );
        if let Err(reason) = noted {
            log(format_args!("warning: to play the recording you will need `--game` and `--mod`: {reason}"));
        }
        Ok(())
    }
}

fn write_save(runtime: &mut Runtime) -> CommandResult {
    runtime.with_game(Game::save_now);
    match runtime.game().save_file().and_then(|file| file.failure()) {
        Some(reason) => Err(reason.into()),
        None => Ok(()),
    }
}
