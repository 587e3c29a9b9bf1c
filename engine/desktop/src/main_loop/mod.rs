//! The main loop: take the player's input, run the ticks that are due, play their sounds, draw.

mod pace;
mod screenshot;

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use coinop_home::Home;
use coinop_render::RenderError;
use coinop_runtime::Frame;
use coinop_sim::{Input, InputEvent, Language, Program};
use coinop_timeline::Micros;

use self::pace::{FrameInterval, FramePacer, RealTime};
use crate::{Exit, Frontend, FrontendOutput, GameAudio, Log, Window, input::Hotkey, shutdown};

/// How long one frame may spend on ticks. A game that needs more slows down, and does not fall ever further behind.
const MAX_TIME_FOR_TICKS: Duration = Duration::from_millis(50);
/// How often the loop runs while the window is hidden.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(100);
const USUAL_REFRESH_RATE: f64 = 60.0;
/// Where presenting does not wait for the display, frames are held to this many times its rate.
const HEADROOM: f64 = 1.1;

/// Runs one frontend after another in the same window.
pub struct MainLoop {
    window: Window,
    sound: GameAudio,
    frame: Frame,
    max_fps: Option<u32>,
    /// For screenshots.
    home: Option<Home>,
    log: &'static dyn Log,
    /// The version that the title, the icon and the sounds are from.
    program: Option<Arc<Program>>,
    /// That of the title.
    language: Option<Language>,
}

/// Whether more frames follow this one straight away.
#[derive(Clone, Copy, PartialEq)]
enum WindowState {
    Shown,
    Hidden,
    Closing,
}

impl MainLoop {
    pub fn new(window: Window, max_fps: Option<u32>, home: Option<Home>, log: &'static dyn Log) -> Self {
        Self {
            window,
            sound: GameAudio::to_device(),
            frame: Frame::default(),
            max_fps,
            home,
            log,
            program: None,
            language: None,
        }
    }

    pub fn run(&mut self, frontend: &mut impl Frontend) -> Result<Exit, RenderError> {
        self.window.forget_presentation();
        // The first frame is slow, since it rasterises the art. So the clock starts after it, and so does the making
        // of sounds, which would compete with it.
        self.draw(frontend, Micros::ZERO)?;
        self.follow_program(frontend);
        let mut pacer = FramePacer::new(RealTime::now());
        let mut was_hidden = false;
        loop {
            // Before the clock is read, so that the picture is of the moment at which it shows.
            let waited = self.window.wait_for_display();
            self.recover_from(waited, frontend)?;
            // Read first, so that all the input from before it is still played.
            let is_closing = shutdown::is_requested();
            let interval = pacer.next_interval(RealTime::now());
            let input = self.window.take_input(&self.frame.picture);
            self.window.keep_screen_on_while_played();
            frontend.note_window(&self.window, &self.frame);
            let state = if is_closing {
                WindowState::Closing
            } else if self.window.is_hidden() {
                WindowState::Hidden
            } else {
                WindowState::Shown
            };
            let is_hidden = state == WindowState::Hidden;
            if !(is_hidden && was_hidden) {
                send_events(frontend, &interval, input.events, state);
                run_ticks(frontend, &interval, state);
            }
            was_hidden = is_hidden;
            if is_closing {
                frontend.update(false);
                return Ok(Exit::Closed);
            }

            for hotkey in input.hotkeys {
                self.press(hotkey, frontend);
                pacer.skip();
            }
            for file in input.dropped {
                frontend.offer_file(file);
            }
            frontend.update(is_hidden);
            self.follow_program(frontend);
            self.window.rumble(&frontend.rumble());
            if let Some(exit) = self.apply_output(frontend, is_hidden, pacer.present()) {
                return Ok(exit);
            }
            if is_hidden {
                thread::sleep(HIDDEN_INTERVAL);
                pacer.skip();
                continue;
            }

            self.draw(frontend, interval.length().unwrap_or_default())?;
            pacer.limit(self.max_frame_rate());
            pacer.wait_for_next_frame();
        }
    }

    /// Gives the window and the mixer what a new game, or a new version of it, needs.
    fn follow_program(&mut self, frontend: &impl Frontend) {
        let Some(program) = frontend.program() else { return };
        let is_new = self.program.as_ref().is_none_or(|known| !Arc::ptr_eq(known, &program));
        self.window.set_players(program.players());
        let language = frontend.language();
        if is_new || language != self.language {
            self.window.set_title_and_icon(program.content().game(), language.as_ref());
            self.language = language;
        }
        if is_new {
            self.sound.load(program.content());
            self.program = Some(program);
        }
    }

    fn press(&mut self, hotkey: Hotkey, frontend: &mut impl Frontend) {
        match hotkey {
            Hotkey::Restart => frontend.restart(),
            Hotkey::Mods => frontend.open_mods(),
            Hotkey::Fullscreen => self.window.toggle_fullscreen(),
            Hotkey::Screenshot => match screenshot::save(frontend, &self.window, self.home.as_ref()) {
                Ok(file) => self.log.line(&format_args!("saved {}", file.display())),
                Err(error) => self.log.line(&format_args!("error: {error}")),
            },
        }
    }

    /// Plays the frontend's sounds, sets the window up as it asks, and says whether it wants to end.
    fn apply_output(
        &mut self,
        frontend: &mut impl Frontend,
        is_hidden: bool,
        present: Instant,
    ) -> Option<Exit> {
        let FrontendOutput { sounds, exit } = frontend.take_output();
        let mut presentation = frontend.presentation();
        self.window.apply_presentation(&presentation, frontend.is_typing());
        if is_hidden {
            presentation.soundscape.silence();
        }
        self.sound.play_at(self.sound.seconds_at(present), &sounds, &presentation);
        self.sound.update();
        exit
    }

    fn draw(&mut self, frontend: &mut impl Frontend, since_last: Micros) -> Result<(), RenderError> {
        self.window.composition().clone_into(&mut self.frame.composition);
        frontend.draw(&mut self.frame, since_last.seconds() as f32);
        self.window.follow_caret(&self.frame);
        let painted = self.window.paint(|screen, size| frontend.paint(&self.frame, screen, size));
        self.recover_from(painted, frontend)
    }

    /// A driver loses its device when it is updated or reset, and often when the machine wakes. The game goes on.
    fn recover_from<T>(
        &mut self,
        result: Result<T, RenderError>,
        frontend: &mut impl Frontend,
    ) -> Result<(), RenderError> {
        match result {
            Ok(_) => Ok(()),
            Err(error @ RenderError::Driver(_)) => {
                frontend.forget_screen();
                self.window.reopen_screen(error)
            }
            Err(error) => Err(error),
        }
    }

    fn max_frame_rate(&self) -> f64 {
        match self.max_fps {
            Some(max_fps) => f64::from(max_fps),
            None => self.window.monitor().refresh_rate.unwrap_or(USUAL_REFRESH_RATE) * HEADROOM,
        }
    }
}

/// Hands over each event at its own moment within the interval.
fn send_events(
    frontend: &mut impl Frontend,
    interval: &FrameInterval,
    events: Vec<(Instant, InputEvent)>,
    state: WindowState,
) {
    if interval.is_stall() && !frontend.excuses_stalls() {
        // Before the events, so that what was pressed at a frozen picture cannot cost a life.
        frontend.send_at(frontend.now(), Input::Blur.into());
    }
    for (stamp, event) in events {
        let time = interval.game_time_of(stamp, frontend.now(), frontend.speed());
        frontend.send_at(time, event);
    }
    if state == WindowState::Hidden {
        frontend.send_at(frontend.now(), Input::Blur.into());
    }
}

fn run_ticks(frontend: &mut impl Frontend, interval: &FrameInterval, state: WindowState) {
    let Some(program) = frontend.program() else { return };
    let tick = Micros(Micros::SECOND.0.div_ceil(program.tick_rate().into()));
    let mut due = interval.length().unwrap_or_default().scaled(frontend.speed());
    // An event is only delivered once its tick has ended.
    if interval.is_stall() || state != WindowState::Shown {
        due += tick;
    }
    let start = frontend.now();
    let began = Instant::now();
    let mut done = Micros::ZERO;
    while done < due && (state == WindowState::Closing || began.elapsed() < MAX_TIME_FOR_TICKS) {
        done = (done + tick).min(due);
        frontend.advance_to(start + done);
    }
}
