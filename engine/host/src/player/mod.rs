//! Shows a recording or a run's replay, with a bar to pause it, change its speed and seek.

mod bar;
mod index;

use std::{
    mem,
    path::Path,
    rc::Rc,
    sync::Arc,
    time::{Duration, Instant},
};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_sim::{Input, Look, Presentation, Printer, Program, Sim, Sound, Start};
use coinop_ui::{Nav, WidgetInfo, WidgetInput};
use serde_json::{Value, json};

use self::{
    bar::{BACK, Bar, PAUSE, SEEK},
    index::Index,
};
use crate::{
    Playback, PlaybackError, Recording,
    chrome::{Controls, Sheet, Skin},
    micros,
    packs::game_id,
    saves::SaveFile,
    seconds,
    watchdog::Watchdog,
};

const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const NORMAL_SPEED: usize = 2;
/// How far an arrow seeks.
const SKIP_SECONDS: f64 = 5.0;
/// How much of a frame goes on indexing what lies ahead, and how much when a seek is waiting for that.
const IDLE_WORK: Duration = Duration::from_millis(2);
const URGENT_WORK: Duration = Duration::from_millis(25);

/// Needs a 16 MiB stack. Times are microseconds.
pub struct Player {
    playback: Playback,
    index: Index,
    /// The playback's last frame, which stays when it fails.
    picture: DrawList,
    /// The time at which that was drawn.
    drawn: u64,
    sheet: Sheet,
    controls: Controls,
    /// Where a seek is going.
    target: Option<u64>,
    speed: usize,
    paused: bool,
    /// The knob is being dragged, which holds time still.
    scrubbing: bool,
    uses_pad: bool,
    dismissed: bool,
    sounds: Vec<Sound>,
    /// Presentation whose volumes stand in for the recorded ones.
    volumes: Option<Presentation>,
    /// How the packs differ from the recorded ones.
    differences: Vec<String>,
    failure: Option<String>,
}

impl Player {
    pub fn new(recording: Recording, program: Arc<Program>, print: Printer) -> Result<Self, PlaybackError> {
        let mut playback = Playback::new(recording.clone(), program.clone(), print)?;
        Ok(Self {
            differences: recording.header.differences(&program),
            picture: DrawList { size: program.size(), ..DrawList::default() },
            sheet: Sheet::new(Skin::theme(&program)),
            index: Index::new(recording, program, playback.snapshot()?),
            playback,
            drawn: 0,
            controls: Controls::default(),
            target: None,
            speed: NORMAL_SPEED,
            paused: false,
            scrubbing: false,
            uses_pad: false,
            dismissed: false,
            sounds: Vec::new(),
            volumes: None,
            failure: None,
        })
    }

    pub fn program(&self) -> &Arc<Program> {
        self.playback.program()
    }

    /// Plays at the volumes that the game would, were it started from its save in this folder.
    pub fn take_volumes_from(&mut self, saves: &Path) {
        let (program, watchdog) = (self.program().clone(), Watchdog::new());
        let start = SaveFile::peek(saves, game_id(&program)).map(|save| Start { save, ..Start::default() });
        let game = start.and_then(|start| Sim::new(program, &start, watchdog.leash(), Rc::new(|_| {})).ok());
        game.inspect(|game| self.suit(game.presentation()));
    }

    /// Follows the viewer's own volumes, and their choice about shaking.
    pub(crate) fn suit(&mut self, presentation: Presentation) {
        if !presentation.shake {
            self.playback.hold_steady();
        }
        self.volumes = Some(presentation);
    }

    /// Whether the viewer has chosen Back.
    pub fn is_dismissed(&self) -> bool {
        self.dismissed
    }

    /// The first way in which what was shown is not what was recorded.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn send(&mut self, event: &Input) {
        if let Input::Press { button, .. } = event {
            self.uses_pad = button.starts_with("pad_");
            match button.as_str() {
                "home" => self.seek(0),
                "end" => self.seek(u64::MAX),
                "pad_start" => self.toggle(),
                _ => {}
            }
        }
        match self.controls.input(event) {
            Some(WidgetInput::Nav(nav) | WidgetInput::Pad(nav)) => self.obey(nav),
            Some(input) => self.point(input),
            None => {}
        }
    }

    /// Lets real time go by.
    pub fn pass(&mut self, time: u64) {
        if self.is_paused() || self.scrubbing || self.target.is_some() {
            return;
        }
        let played = (time as f64 * SPEEDS[self.speed]).round() as u64;
        let result = self.playback.advance_to(self.playback.now().saturating_add(played));
        self.note(result);
        self.sounds.extend(self.playback.take_sounds());
    }

    /// Does a frame's share of seeking, or of getting ready for it.
    pub fn tend(&mut self) {
        if self.target.is_some() {
            self.arrive(Some(Instant::now() + URGENT_WORK));
        } else {
            self.index.reach(u64::MAX, Some(Instant::now() + IDLE_WORK));
        }
    }

    pub fn seek(&mut self, time: u64) {
        self.target = Some(time.min(self.playback.length()));
    }

    pub fn is_seeking(&self) -> bool {
        self.target.is_some()
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.extend(self.sheet.take_sounds());
        mem::take(&mut self.sounds)
    }

    /// The recorded music. The window and the pointer are the viewer's.
    pub fn presentation(&self) -> Presentation {
        let (recorded, usual) = (self.playback.presentation(), Presentation::default());
        let music = recorded.music.clone().filter(|_| !self.is_paused());
        Presentation {
            music,
            fullscreen: usual.fullscreen,
            cursor: usual.cursor,
            ..self.volumes.clone().unwrap_or(recorded)
        }
    }

    /// Clears and fills the list. `dt` is the real seconds since the last frame.
    pub fn draw(&mut self, list: &mut DrawList, dt: f32) {
        let played = self.playback.now().saturating_sub(mem::replace(&mut self.drawn, self.playback.now()));
        let result = self.playback.draw(&mut self.picture, seconds(played) as f32);
        self.note(result);
        list.clone_from(&self.picture);
        bar::make_room(list, self.sheet.theme());
        self.with_bar(|sheet, fonts| sheet.draw(list, fonts, dt));
    }

    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.playback.with_art(work)
    }

    /// Completes any seek, unless the deadline comes first.
    pub(crate) fn arrive(&mut self, deadline: Option<Instant>) {
        let Some(time) = self.target.take_if(|time| self.index.reach(*time, deadline)) else { return };
        let (marked, snapshot) = self.index.before(time);
        let is_on_the_way = !self.playback.is_finished() && (*marked..=time).contains(&self.playback.now());
        let result = if is_on_the_way { Ok(()) } else { self.playback.restore(snapshot) };
        let result = result.and_then(|()| self.playback.advance_to(time));
        self.note(result);
        self.playback.take_sounds();
    }

    pub(crate) fn widgets(&mut self) -> Vec<WidgetInfo> {
        self.with_bar(|sheet, _| sheet.widgets())
    }

    /// What is being watched, and where the player has got to.
    pub(crate) fn look(&mut self) -> (Option<Look>, Value) {
        let place = json!({
            "time": seconds(self.time()), "length": seconds(self.playback.length()),
            "speed": SPEEDS[self.speed], "paused": self.is_paused(),
        });
        (self.playback.look(), place)
    }

    fn time(&self) -> u64 {
        self.target.unwrap_or(self.playback.now())
    }

    fn is_at_the_end(&self) -> bool {
        self.target.is_none() && self.playback.is_finished()
    }

    fn is_paused(&self) -> bool {
        self.paused || self.is_at_the_end()
    }

    fn toggle(&mut self) {
        self.paused = !self.is_paused();
        if self.is_at_the_end() {
            self.seek(0);
        }
    }

    /// Each key has one job, as in a video player, so the bar never takes the focus.
    fn obey(&mut self, nav: Nav) {
        match nav {
            Nav::Accept => self.toggle(),
            Nav::Cancel => self.dismissed = true,
            Nav::Left => self.seek(self.time().saturating_sub(micros(SKIP_SECONDS))),
            Nav::Right => self.seek(self.time() + micros(SKIP_SECONDS)),
            Nav::Up | Nav::Next => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Nav::Down | Nav::Previous => self.speed = self.speed.saturating_sub(1),
        }
    }

    fn point(&mut self, input: WidgetInput) {
        let lets_go = matches!(input, WidgetInput::Up(_) | WidgetInput::Blur);
        if let Some(call) = self.with_bar(|sheet, fonts| sheet.steer(input, fonts)) {
            let number = call.value.as_f64().unwrap_or_default();
            match call.handler {
                BACK => self.dismissed = true,
                PAUSE => self.toggle(),
                SEEK => {
                    self.seek(micros(number));
                    self.scrubbing = true;
                }
                _ => self.speed = SPEEDS.iter().position(|speed| *speed == number).unwrap_or(self.speed),
            }
        }
        self.scrubbing &= !lets_go;
    }

    fn with_bar<T>(&mut self, work: impl FnOnce(&mut Sheet, &mut Fonts) -> T) -> T {
        let bar = Bar {
            time: seconds(self.time()),
            length: seconds(self.playback.length()),
            speed: SPEEDS[self.speed],
            paused: self.is_paused(),
            uses_pad: self.uses_pad,
            differences: &self.differences,
            failure: self.failure.as_deref(),
        };
        let program = self.program().clone();
        self.playback.with_art(|images, fonts| {
            self.sheet.show(
                bar.tree(Skin { content: program.content(), images }),
                program.size(),
                false,
                fonts,
            );
            work(&mut self.sheet, fonts)
        })
    }

    fn note(&mut self, result: Result<(), PlaybackError>) {
        if let Err(error) = result {
            self.failure.get_or_insert_with(|| error.to_string());
        }
    }
}
