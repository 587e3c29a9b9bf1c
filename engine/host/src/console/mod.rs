//! Plays a session from commands, as `coinop sim` and Lua tests do.

mod command;

use std::{
    collections::VecDeque,
    path::Path,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Input, Request, RunLog, Sound};
use coinop_ui::WidgetInfo;
use serde_json::{Value, json};

pub use self::command::Command;
use crate::{
    Session,
    clock::{micros, seconds},
    files::write_whole,
    recording::hex,
};

/// Only so many of the latest sounds and requests are kept for whoever may ask.
const MAX_KEPT: usize = 10_000;
/// A `wait` ends with a frame that nobody sees, at most this often, so that a `draw` that fails is found.
const SECONDS_BETWEEN_FRAMES: f64 = 0.5;
const SECONDS_BETWEEN_ANSWERS: f64 = 0.05;
/// How often a wait looks whether it has been interrupted, in the game's time or else in real time.
const SECONDS_BETWEEN_CHECKS: f64 = 0.1;
/// How long after a score set out for the server the end of the commands still waits for it.
const LAST_CHANCE: Duration = Duration::from_secs(30);
const MAX_LISTED_WIDGETS: usize = 40;
const CONTROLS: [&str; 8] = ["button", "toggle", "slider", "dropdown", "text_field", "tab", "option", "key"];

/// Renders a frame at a size in pixels, to the bytes of a PNG.
pub type Camera = Rc<dyn Fn([u32; 2], &DrawList, &Images, &mut Fonts) -> Result<Vec<u8>, String>>;

pub struct Console {
    pub session: Session,
    /// Any thread may set this, to cut every wait short.
    pub interrupted: Arc<AtomicBool>,
    camera: Camera,
    /// The part of a microsecond that rounding left over, so that waits add up however they are split.
    remainder: f64,
    last_drawn: u64,
    sounds: VecDeque<String>,
    pub(crate) requests: VecDeque<Request>,
    /// Kept only when it is `Some`.
    pub(crate) runs: Option<Vec<RunLog>>,
    /// Likewise.
    pub(crate) heard: Option<Vec<Sound>>,
}

impl Console {
    pub fn new(session: Session, camera: Camera) -> Self {
        Self {
            session,
            interrupted: Arc::default(),
            camera,
            remainder: 0.0,
            last_drawn: 0,
            sounds: VecDeque::new(),
            requests: VecDeque::new(),
            runs: None,
            heard: None,
        }
    }

    /// Carries out a command. Only `look` has an answer.
    pub fn execute(&mut self, command: Command) -> Result<Option<Value>, String> {
        match command {
            Command::Wait(seconds) => self.wait(seconds)?,
            Command::Send(events) => events.into_iter().for_each(|event| self.session.send(event)),
            Command::Click(text) => self.click(&text)?,
            Command::Drop(file) => {
                self.session.offer_file(file);
                self.wait_for_errands(Duration::MAX);
            }
            Command::Reload => self.session.reload(),
            Command::Rewind(seconds) => {
                self.session.uncover();
                let time = self.time_after(-seconds);
                self.session.rewind_to(time)?;
            }
            Command::Scrub(seconds) => {
                let rate = self.session.position().map_or(0, |position| position.tick_rate);
                let ticks = (seconds * f64::from(rate)).round() as i64;
                self.session.scrub_to(self.session.ticks().saturating_add_signed(ticks))?;
            }
            Command::Redo => self.session.redo()?,
            Command::Screenshot(file, size) => self.screenshot(&file, size)?,
            Command::Look => return Ok(Some(self.look())),
        }
        self.session.finish_seeking();
        self.listen();
        Ok(None)
    }

    /// Delivers any input that is still queued, with one last tick, completes any export and writes the save.
    pub fn finish(&mut self) {
        // A covered game stays as it is: all that waits for it is the release of what it held.
        if self.session.has_queued_input() && !self.session.is_covered() {
            self.session.advance_to(self.session.next_tick_end());
        }
        self.wait_for_errands(Duration::MAX);
        self.session.save_now();
        self.listen();
    }

    /// Waits for the scores that are on their way to the server. It may take long, so write all else first.
    pub fn finish_sending(&mut self) {
        if !self.is_interrupted() {
            self.session.finish_sending(LAST_CHANCE);
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    pub fn has_quit(&self) -> bool {
        self.requests.iter().any(Request::is::<coinop_sim::requests::Quit>)
    }

    /// The visible widget with this text or id; of several, the one most likely to be meant.
    pub(crate) fn widget(&mut self, name: &str) -> Option<WidgetInfo> {
        let mut widgets = self.session.widgets();
        widgets.retain(|widget| widget.text == name || widget.id.as_deref() == Some(name));
        widgets.into_iter().min_by_key(|widget| (!CONTROLS.contains(&widget.kind), !widget.enabled))
    }

    fn time_after(&mut self, seconds: f64) -> u64 {
        let exact = (self.session.now() as f64 + self.remainder + seconds * micros(1.0) as f64).max(0.0);
        self.remainder = exact - exact.round();
        exact.round() as u64
    }

    fn wait(&mut self, seconds: f64) -> Result<(), String> {
        let end = self.time_after(seconds);
        while self.session.now() < end && !self.session.is_stopped() && !self.is_interrupted() {
            if self.session.is_paused() {
                self.session.resume()?;
            }
            self.session.tend_server(true);
            let stride =
                if self.session.has_server() { SECONDS_BETWEEN_ANSWERS } else { SECONDS_BETWEEN_CHECKS };
            self.session.advance_to(end.min(self.session.now() + micros(stride)));
            self.listen();
        }
        self.session.save_soon();
        if self.is_interrupted() {
            return Ok(());
        }
        if self.session.now().abs_diff(self.last_drawn) >= micros(SECONDS_BETWEEN_FRAMES) {
            self.draw();
        }
        // Exports run in real time, so they get as much of that as is waited.
        self.wait_for_errands(Duration::from_secs_f64(seconds));
        Ok(())
    }

    fn wait_for_errands(&mut self, patience: Duration) {
        let began = Instant::now();
        loop {
            let slice =
                patience.saturating_sub(began.elapsed()).min(Duration::from_secs_f64(SECONDS_BETWEEN_CHECKS));
            self.session.wait_for_errands(Some(Instant::now() + slice));
            if !self.session.has_errands() || slice.is_zero() || self.is_interrupted() {
                return;
            }
        }
    }

    fn listen(&mut self) {
        let output = self.session.take_output();
        self.heard.iter_mut().for_each(|heard| heard.extend_from_slice(&output.sounds));
        keep_latest(&mut self.sounds, output.sounds.into_iter().map(|sound| sound.id));
        keep_latest(&mut self.requests, output.requests);
        if let Some(runs) = &mut self.runs {
            runs.extend(output.runs);
        }
    }

    fn click(&mut self, name: &str) -> Result<(), String> {
        let Some(WidgetInfo { rect: [x, y, width, height], .. }) = self.widget(name) else {
            let widgets = self.session.widgets();
            let names = widgets.iter().flat_map(|widget| [Some(&widget.text), widget.id.as_ref()]).flatten();
            let names = names.filter(|name| !name.is_empty()).take(MAX_LISTED_WIDGETS);
            let names = names.map(|name| format!("{name:?}")).collect::<Vec<_>>().join(", ");
            let names = if names.is_empty() { "none" } else { &names };
            return Err(format!("no visible widget has the text or id {name:?}; visible: {names}"));
        };
        let (at, button) = ([x + width / 2.0, y + height / 2.0], || "mouse_left".into());
        self.session.send(Input::Move { at });
        self.session.send(Input::Press { button: button(), at: Some(at) });
        self.session.send(Input::Release { button: button(), at: Some(at) });
        Ok(())
    }

    fn draw(&mut self) -> DrawList {
        let (mut list, now) = (DrawList::default(), self.session.now());
        self.session.draw(&mut list, seconds(now.saturating_sub(self.last_drawn)) as f32);
        self.last_drawn = now;
        list
    }

    fn screenshot(&mut self, file: &Path, size: Option<[u32; 2]>) -> Result<(), String> {
        self.session.inputs().check_writable(file)?;
        let list = self.draw();
        let size = size.unwrap_or(list.size.map(|side| side.round() as u32));
        let png = self.session.with_art(|images, fonts| (self.camera)(size, &list, images, fonts))?;
        write_whole(file, &png)
    }

    /// All of `look` but the sounds, which that empties.
    pub(crate) fn peek(&mut self) -> Value {
        let mut look = match self.session.look() {
            Some(look) => json!({
                "scene": look.scene, "data": look.data, "hash": hex(look.hash), "state": look.state, "save": look.save,
                "entities": look.entities, "widgets": look.widgets,
            }),
            None => json!({"scene": null, "hash": null, "state": {}, "save": {}, "entities": []}),
        };
        self.session.describe_cover(&mut look);
        look["time"] = seconds(self.session.game_time()).into();
        look["music"] = self.session.presentation().music.into();
        look["problems"] = json!(self.session.problems());
        look
    }

    fn look(&mut self) -> Value {
        self.session.wait_for_errands(Some(Instant::now()));
        let mut look = self.peek();
        self.listen();
        look["sounds"] = self.sounds.drain(..).collect();
        look
    }
}

fn keep_latest<T>(kept: &mut VecDeque<T>, new: impl IntoIterator<Item = T>) {
    kept.extend(new);
    kept.drain(..kept.len().saturating_sub(MAX_KEPT));
}
