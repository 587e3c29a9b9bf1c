//! Shows a recording or a run's replay, with a bar to pause it, change its speed and seek.

mod bar;

use std::{mem, sync::Arc, time::Duration};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_platform::Clock;
use coinop_sim::{Cursor, Input, InputEvent, Look, Presentation, Printer, Program, Watchdog, WidgetControls};
use coinop_timeline::{Micros, PlaybackError, Recording, SeekablePlayback};
use coinop_ui::{Motion, Nav, WidgetInfo, WidgetInput};
use serde::Serialize;

use self::bar::Bar;
use crate::{Frame, Game, Interface, Layer, LayerContext, Mode, Routing, time_limit, widgets::Panel};

const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const NORMAL_SPEED: usize = 2;
/// How far an arrow seeks.
const SKIP: Micros = Micros(5_000_000);
/// How much of a frame goes on indexing what lies ahead, and how much when a seek is waiting for that.
const IDLE_WORK: Duration = Duration::from_millis(2);
const URGENT_WORK: Duration = Duration::from_millis(25);

/// Where a replay viewer has got to. Times are seconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ViewerState {
    pub time: f64,
    pub length: f64,
    pub speed: f64,
    pub paused: bool,
}

#[derive(Clone, Copy)]
enum ViewerAction {
    Back,
    PlayOrPause,
    Seek(Micros),
    /// An index into [`SPEEDS`].
    SetSpeed(usize),
}

pub(crate) struct ReplayViewer {
    replay: SeekablePlayback,
    /// The playback's last frame, which stays when it fails.
    picture: DrawList,
    /// The time at which that was drawn.
    drawn_at: Micros,
    panel: Panel<ViewerAction>,
    motion: Motion,
    controls: WidgetControls,
    speed: usize,
    is_paused_by_player: bool,
    /// The knob is being dragged, which holds time still.
    is_dragging: bool,
    uses_pad: bool,
    is_dismissed: bool,
    /// How the packs differ from the recorded ones.
    differences: Vec<String>,
    /// The first way in which what was shown is not what was recorded.
    failure: Option<PlaybackError>,
}

impl ReplayViewer {
    pub(crate) fn new(
        recording: Recording,
        program: Arc<Program>,
        watchdog: &Watchdog,
        print: Printer,
    ) -> Result<Self, PlaybackError> {
        Ok(Self {
            differences: recording.header.differences(&program),
            picture: DrawList { size: program.size(), ..DrawList::default() },
            drawn_at: Micros::ZERO,
            replay: SeekablePlayback::new(recording, program, watchdog, print)?,
            panel: Panel::new(),
            motion: Motion::default(),
            controls: WidgetControls::default(),
            speed: NORMAL_SPEED,
            is_paused_by_player: false,
            is_dragging: false,
            uses_pad: false,
            is_dismissed: false,
            failure: None,
        })
    }

    pub(crate) fn program(&self) -> &Arc<Program> {
        self.replay.playback().program()
    }

    /// For a player who has turned shaking off.
    pub(crate) fn forbid_shaking(&mut self) {
        self.replay.playback_mut().forbid_shaking();
    }

    /// Whether the player has chosen Back.
    pub(crate) fn is_dismissed(&self) -> bool {
        self.is_dismissed
    }

    pub(crate) fn failure(&self) -> Option<&PlaybackError> {
        self.failure.as_ref()
    }

    pub(crate) fn state(&self) -> ViewerState {
        ViewerState {
            time: self.replay.time().seconds(),
            length: self.replay.playback().length().seconds(),
            speed: SPEEDS[self.speed],
            paused: self.is_paused(),
        }
    }

    /// The game that is being watched, without its widgets.
    pub(crate) fn look(&mut self) -> Option<Look> {
        self.replay.playback_mut().look()
    }

    /// What the recorded game asks for, with no music and no loops while it is paused.
    pub(crate) fn recorded_presentation(&self) -> Presentation {
        let mut presentation = self.replay.playback().presentation();
        let waits = self.is_dragging || self.replay.is_seeking();
        presentation.soundscape.speed = if waits { 0.0 } else { SPEEDS[self.speed] };
        if self.is_paused() {
            presentation.soundscape.silence();
        }
        presentation
    }

    pub(crate) fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        self.replay.playback_mut().with_art(work)
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.replay.is_seeking()
    }

    pub(crate) fn seek(&mut self, time: Micros) {
        self.replay.seek(time);
    }

    pub(crate) fn finish_seeking(&mut self) {
        let result = self.replay.continue_seek(&|| false);
        self.note(result);
    }

    /// Does a frame's share of seeking, or of getting ready for it.
    pub(crate) fn work(&mut self, clock: &dyn Clock) {
        if self.replay.is_seeking() {
            let result = self.replay.continue_seek(&time_limit(clock, URGENT_WORK));
            self.note(result);
        } else {
            self.replay.index_ahead(&time_limit(clock, IDLE_WORK));
        }
    }

    /// Lets real time go by.
    pub(crate) fn pass_time(&mut self, time: Micros, interface: &mut Interface) {
        if self.is_paused() || self.is_dragging || self.replay.is_seeking() {
            return;
        }
        let playback = self.replay.playback_mut();
        let result = playback.advance_to(playback.now() + time.scaled(SPEEDS[self.speed]));
        interface.play(playback.take_sounds());
        self.note(result);
    }

    pub(crate) fn hear(&mut self, input: &Input, interface: &mut Interface) {
        if let Input::Press { button, .. } = input {
            self.uses_pad = button.starts_with("pad_");
            match button.as_str() {
                "home" => self.seek(Micros::ZERO),
                "end" => self.seek(Micros::MAX),
                "pad_start" => self.act(ViewerAction::PlayOrPause),
                _ => {}
            }
        }
        match self.controls.translate(input, false) {
            Some(WidgetInput::Nav(nav) | WidgetInput::Pad(nav)) => self.act(self.action_of(nav)),
            Some(input) => self.point(input, interface),
            None => {}
        }
    }

    pub(crate) fn draw_frame(&mut self, frame: &mut Frame, dt: f32, interface: &mut Interface) {
        let playback = self.replay.playback_mut();
        let played = playback.now() - mem::replace(&mut self.drawn_at, playback.now());
        let result = playback.draw(&mut self.picture, played.seconds() as f32);
        frame.picture.clone_from(&self.picture);
        self.note(result);
        bar::make_room(&mut frame.picture, interface.theme());
        self.lay_out(interface);
        self.panel.draw(&mut frame.widgets, &mut self.motion, dt, interface);
    }

    fn is_paused(&self) -> bool {
        self.is_paused_by_player || self.replay.is_at_the_end()
    }

    /// Each key has one job, as in a video player, so the bar never takes the focus.
    fn action_of(&self, nav: Nav) -> ViewerAction {
        match nav {
            Nav::Accept => ViewerAction::PlayOrPause,
            Nav::Cancel => ViewerAction::Back,
            Nav::Left => ViewerAction::Seek(self.replay.time() - SKIP),
            Nav::Right => ViewerAction::Seek(self.replay.time() + SKIP),
            Nav::Up | Nav::Next => ViewerAction::SetSpeed((self.speed + 1).min(SPEEDS.len() - 1)),
            Nav::Down | Nav::Previous => ViewerAction::SetSpeed(self.speed.saturating_sub(1)),
        }
    }

    fn point(&mut self, input: WidgetInput, interface: &mut Interface) {
        let lets_go = matches!(input, WidgetInput::Up(_) | WidgetInput::Blur);
        self.lay_out(interface);
        if let Some(action) = self.panel.input(input, interface) {
            self.is_dragging |= matches!(action, ViewerAction::Seek(_));
            self.act(action);
        }
        if lets_go {
            self.is_dragging = false;
        }
    }

    fn act(&mut self, action: ViewerAction) {
        match action {
            ViewerAction::Back => self.is_dismissed = true,
            ViewerAction::PlayOrPause => {
                self.is_paused_by_player = !self.is_paused();
                if self.replay.is_at_the_end() {
                    self.seek(Micros::ZERO);
                }
            }
            ViewerAction::Seek(time) => self.seek(time),
            ViewerAction::SetSpeed(speed) => self.speed = speed,
        }
    }

    fn lay_out(&mut self, interface: &mut Interface) {
        let bar = Bar {
            state: self.state(),
            uses_pad: self.uses_pad,
            differences: &self.differences,
            failure: self.failure.as_ref().map(PlaybackError::to_string),
        };
        self.panel.show(bar.view(interface), false, interface);
    }

    fn note(&mut self, result: Result<(), PlaybackError>) {
        if let Err(error) = result {
            self.failure.get_or_insert(error);
        }
    }
}

impl Layer for ReplayViewer {
    fn mode(&self, _: &Game) -> Mode {
        Mode::Opaque
    }

    fn input(&mut self, _: Micros, event: &mut InputEvent, context: &mut LayerContext) -> Routing {
        self.controls.set_source(event.source);
        self.hear(&event.input, context.interface);
        Routing::Taken
    }

    fn update(&mut self, context: &mut LayerContext) {
        self.work(context.clock);
    }

    fn draw(&mut self, frame: &mut Frame, dt: f32, context: &mut LayerContext) {
        self.draw_frame(frame, dt, context.interface);
    }

    fn widgets(&mut self, context: &mut LayerContext) -> Vec<WidgetInfo> {
        self.lay_out(context.interface);
        self.panel.widgets()
    }

    /// The music and the loops are the recorded ones, at the player's own volumes.
    fn present(&self, presentation: &mut Presentation, game: &Game) {
        presentation.soundscape = self.recorded_presentation().soundscape;
        // The front end slows the viewer's time along with the game's.
        presentation.soundscape.speed *= game.speed();
        presentation.cursor = Cursor::System;
    }
}
