//! Plays a game from commands, as `coinop sim` and Lua tests do.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use coinop_packs::FieldEdit;
use coinop_platform::{PictureError, WriteError, memory::MemoryDesktop};
use coinop_runtime::{EditFailure, Frame, Game, Patience, Runtime, TravelError, ValueEditor, time_limit};
use coinop_sim::{Input, InputEvent, Output, Request, requests::Quit};
use coinop_timeline::{Micros, Timeline};
use coinop_ui::WidgetInfo;
use serde_json::Value;

use crate::{Command, look::look};

/// The date of a game that is played from commands, unless it is given another.
pub const DEFAULT_DATE: &str = "2027-01-01";

/// Only so many of the latest sounds and requests are kept for whoever may ask.
const MAX_KEPT: usize = 10_000;
/// A `wait` ends with a frame that nobody sees, at most this often, so that a `draw` that fails is found.
const BETWEEN_FRAMES: Micros = Micros(500_000);
/// How often a wait looks whether it has been interrupted, and how often if there is a server to hear from.
const BETWEEN_CHECKS: Micros = Micros(100_000);
const BETWEEN_ANSWERS: Micros = Micros(50_000);
/// How often background work is looked at, in real time, while there is nothing else to do.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1);
/// How long after a score set out for the server the end of the commands still waits for it.
const LAST_CHANCE: Duration = Duration::from_secs(30);
const MAX_LISTED_WIDGETS: usize = 40;
const CONTROLS: [&str; 8] = ["button", "toggle", "slider", "dropdown", "text_field", "tab", "option", "key"];

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("no visible widget has the text or id {name:?}; visible: {visible}")]
    NoSuchWidget { name: String, visible: String },
    #[error(transparent)]
    Travel(#[from] TravelError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Edit(#[from] EditFailure),
}

pub struct Driver {
    runtime: Runtime,
    editor: ValueEditor,
    /// Where the last `edit` or `undo` wrote, until that is taken.
    note: Option<String>,
    /// That of the runtime's platform, if the game can reach it.
    desktop: Option<Arc<MemoryDesktop>>,
    interrupted: Arc<AtomicBool>,
    /// The part of a microsecond that rounding left over, so that waits add up however they are split.
    remainder: f64,
    last_drawn: Micros,
    /// The ids of the sounds since the last `look`.
    sounds: VecDeque<String>,
    requests: VecDeque<Request>,
    /// The sounds and the ended runs since a Lua test last took them. None in `coinop sim`.
    kept: Option<Output>,
}

impl Driver {
    /// For `coinop sim`. Any thread may set `interrupted`, to cut every wait short.
    pub fn new(runtime: Runtime, desktop: Arc<MemoryDesktop>, interrupted: Arc<AtomicBool>) -> Self {
        Self { desktop: Some(desktop), interrupted, kept: None, ..Self::for_test(runtime) }
    }

    pub(crate) fn for_test(runtime: Runtime) -> Self {
        Self {
            editor: ValueEditor::new(runtime.platform().clone()),
            note: None,
            runtime,
            desktop: None,
            interrupted: Arc::default(),
            remainder: 0.0,
            last_drawn: Micros::ZERO,
            sounds: VecDeque::new(),
            requests: VecDeque::new(),
            kept: Some(Output::default()),
        }
    }

    pub fn runtime(&mut self) -> &mut Runtime {
        &mut self.runtime
    }

    /// Carries out a command. Only `look` has an answer.
    pub fn execute(&mut self, command: Command) -> Result<Option<Value>, CommandError> {
        match command {
            Command::Wait(seconds) => self.wait(seconds)?,
            Command::Send(inputs) => self.send(inputs),
            Command::Click(text) => self.click(&text)?,
            Command::Drop(file) => {
                self.runtime.offer_file(file);
                self.wait_for_work(None);
            }
            Command::Date(today) => self.runtime.with_game(|game| game.set_today(today)),
            Command::Reload => self.runtime.reload(),
            Command::Edit(edit) => self.edit(edit)?,
            Command::Undo => {
                let undone = self.runtime.with_game(|game| self.editor.undo(game))?;
                self.note = Some(format!("undid the edit at {undone}"));
            }
            Command::Rewind(seconds) => {
                self.runtime.uncover();
                let time = self.time_after(-seconds);
                self.runtime.with_game(|game| game.rewind(|timeline| timeline.rewind_to(time)))?;
            }
            Command::Scrub(seconds) => self.runtime.with_game(|game| scrub(game, seconds))?,
            Command::Redo => self.runtime.with_game(|game| game.rewind(Timeline::redo))?,
            Command::Screenshot(file, size) => self.screenshot(&file, size)?,
            Command::Look => return Ok(Some(self.look_and_forget_sounds())),
        }
        while self.runtime.is_changing_mods() && !self.is_interrupted() {
            thread::sleep(BETWEEN_ROUNDS);
            self.runtime.collect_background_work();
        }
        self.runtime.finish_seeking();
        self.take_output();
        Ok(None)
    }

    /// What the last command has to say to a person.
    pub fn take_note(&mut self) -> Option<String> {
        self.note.take()
    }

    /// Delivers any input that is still queued, with one last tick, completes any film and writes the save.
    pub fn finish(&mut self) {
        let with_input =
            self.runtime.game().timeline().filter(|it| it.has_queued_input()).map(Timeline::next_tick_end);
        // A covered game stays as it is: all that waits for it is the release of what it held.
        if let Some(tick_end) = with_input
            && !self.runtime.is_covered()
        {
            self.runtime.advance_to(tick_end);
        }
        self.wait_for_work(None);
        self.runtime.with_game(Game::save_now);
        self.take_output();
    }

    /// Waits for the scores that are on their way to the server. It may take long, so write all else first.
    pub fn finish_sending(&mut self) {
        if !self.is_interrupted() {
            self.runtime.finish_sending(LAST_CHANCE);
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn has_quit(&self) -> bool {
        self.requests.iter().any(Request::is::<Quit>)
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter()
    }

    /// The sounds and the ended runs that a test has not taken yet.
    pub(crate) fn kept(&mut self) -> &mut Output {
        self.kept.get_or_insert_default()
    }

    /// All of `look` but the sounds.
    pub(crate) fn look(&mut self) -> Value {
        look(&mut self.runtime, self.desktop.as_deref())
    }

    /// The visible widget with this text or id; of several, the one most likely to be meant.
    pub(crate) fn widget(&mut self, name: &str) -> Option<WidgetInfo> {
        let mut widgets = self.runtime.widgets();
        widgets.retain(|widget| widget.text == name || widget.id.as_deref() == Some(name));
        widgets.into_iter().min_by_key(|widget| (!CONTROLS.contains(&widget.kind), !widget.enabled))
    }

    /// A PNG of a frame that has just been drawn.
    pub(crate) fn capture(&mut self, frame: &Frame, size: [u32; 2]) -> Result<Vec<u8>, PictureError> {
        let capture = self.runtime.platform().capture.clone();
        self.runtime.with_drawings(frame, |drawings| capture.picture(size, drawings))
    }

    fn time_after(&mut self, seconds: f64) -> Micros {
        let exact = self.runtime.now().0 as f64 + self.remainder + seconds * Micros::SECOND.0 as f64;
        let exact = exact.max(0.0);
        self.remainder = exact - exact.round();
        Micros(exact.round() as u64)
    }

    fn wait(&mut self, seconds: f64) -> Result<(), CommandError> {
        let end = self.time_after(seconds);
        while self.runtime.now() < end && !self.runtime.game().is_stopped() && !self.is_interrupted() {
            if self.runtime.game().timeline().is_some_and(Timeline::is_paused) {
                self.runtime.with_game(|game| game.travel(|timeline| timeline.controls().resume()))?;
            }
            let has_server = self.runtime.update_server(Patience::Seconds);
            let stride = if has_server { BETWEEN_ANSWERS } else { BETWEEN_CHECKS };
            self.runtime.advance_to(end.min(self.runtime.now() + stride));
            self.take_output();
        }
        self.runtime.with_game(Game::save_soon);
        if self.is_interrupted() {
            return Ok(());
        }
        if self.runtime.now().0.abs_diff(self.last_drawn.0) >= BETWEEN_FRAMES.0 {
            self.draw();
        }
        // Films are made in real time, so they get as much of that as is waited.
        self.wait_for_work(Some(Duration::from_secs_f64(seconds)));
        Ok(())
    }

    /// Without a limit, the work gets all the time that it needs.
    fn wait_for_work(&mut self, limit: Option<Duration>) {
        let clock = self.runtime.platform().clock.clone();
        let is_time_up = limit.map(|limit| time_limit(&*clock, limit));
        loop {
            self.runtime.collect_background_work();
            let must_stop = self.is_interrupted() || is_time_up.as_ref().is_some_and(|is_up| is_up());
            if must_stop || !self.runtime.is_working() {
                return;
            }
            thread::sleep(BETWEEN_ROUNDS);
        }
    }

    fn take_output(&mut self) {
        let Output { sounds, requests, runs } = self.runtime.take_output();
        keep_latest(&mut self.sounds, sounds.iter().map(|sound| sound.id.clone()));
        keep_latest(&mut self.requests, requests);
        if let Some(kept) = &mut self.kept {
            kept.sounds.extend(sounds);
            kept.sounds.drain(..kept.sounds.len().saturating_sub(MAX_KEPT));
            kept.runs.extend(runs);
        }
    }

    fn send(&mut self, inputs: impl IntoIterator<Item = impl Into<InputEvent>>) {
        for input in inputs {
            self.runtime.send(input);
        }
    }

    fn click(&mut self, name: &str) -> Result<(), CommandError> {
        let Some(WidgetInfo { rect: [x, y, width, height], .. }) = self.widget(name) else {
            return Err(CommandError::NoSuchWidget {
                name: name.into(),
                visible: names(&self.runtime.widgets()),
            });
        };
        let at = [x + width / 2.0, y + height / 2.0];
        self.send([
            Input::Move { at },
            Input::Press { button: "mouse_left".into(), at: Some(at) },
            Input::Release { button: "mouse_left".into(), at: Some(at) },
        ]);
        Ok(())
    }

    fn edit(&mut self, edit: FieldEdit) -> Result<(), EditFailure> {
        if self.runtime.shows_replay() {
            return Err(EditFailure::InReplay);
        }
        let written = self.runtime.with_game(|game| self.editor.commit(game, &[edit]))?;
        self.note = written.map(|written| format!("wrote {written}"));
        Ok(())
    }

    fn draw(&mut self) -> Frame {
        let mut frame = Frame::default();
        let now = self.runtime.now();
        self.runtime.draw(&mut frame, (now - self.last_drawn).seconds() as f32);
        self.last_drawn = now;
        frame
    }

    fn screenshot(&mut self, file: &Path, size: Option<[u32; 2]>) -> Result<(), CommandError> {
        self.runtime.protected_files().check(file)?;
        coinop_system::Disk.check_writable(file)?;
        let frame = self.draw();
        let png = self.capture(&frame, size.unwrap_or(frame.size().map(|side| side.round() as u32)))?;
        Ok(self.runtime.platform().storage.write_whole(file, &png)?)
    }

    fn look_and_forget_sounds(&mut self) -> Value {
        self.runtime.collect_background_work();
        let mut look = self.look();
        self.take_output();
        look["sounds"] = self.sounds.drain(..).collect();
        look
    }
}

fn scrub(game: &mut Game, seconds: f64) -> Result<(), TravelError> {
    game.travel(|timeline| {
        let ticks = (seconds * f64::from(timeline.latest_program().tick_rate())).round() as i64;
        let target = timeline.tick().offset(ticks);
        timeline.controls().scrub_to(target)
    })
}

/// The texts and ids of the first few, for a message.
fn names(widgets: &[WidgetInfo]) -> String {
    let names = widgets.iter().flat_map(|widget| [Some(&widget.text), widget.id.as_ref()]).flatten();
    let names = names.filter(|name| !name.is_empty()).take(MAX_LISTED_WIDGETS);
    let names: Vec<String> = names.map(|name| format!("{name:?}")).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn keep_latest<T>(kept: &mut VecDeque<T>, new: impl IntoIterator<Item = T>) {
    kept.extend(new);
    kept.drain(..kept.len().saturating_sub(MAX_KEPT));
}
