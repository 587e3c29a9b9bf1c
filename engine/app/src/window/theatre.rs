//! The frame loop: hear the player, run the ticks that are owed, play their sounds, draw.

use std::{
    path::PathBuf,
    sync::Arc,
    thread,
    time::{Duration, Instant, SystemTime},
};

use coinop_draw::DrawList;
use coinop_host::{seconds, write_new};
use coinop_render::Offscreen;
use coinop_sim::{
    Input, Presentation, Program, Request,
    requests::{LaunchGame, Quit},
};

use super::{
    Hotkey, Stage,
    pace::{Lap, Moment, Pace},
    show::Show,
    speakers::Speakers,
};
use crate::commands::{Outcome, log};

/// How long one frame may spend on ticks. A game that needs more slows down, and does not fall ever further behind.
const CATCH_UP: Duration = Duration::from_millis(50);
/// How often a hidden window looks up.
const NAP: Duration = Duration::from_millis(100);
const NAPS_BEFORE_FAILING: u32 = 20;
const USUAL_REFRESH_RATE: f64 = 60.0;
/// Where presenting does not wait for the display, frames are held to this many times its rate.
const HEADROOM: f64 = 1.1;
const FRAMES_BETWEEN_RATE_CHECKS: u64 = 120;

pub(crate) enum Ending {
    /// The window was closed, or the program was told to end.
    Closed,
    Asked(Request),
}

/// Puts on one show after another in the same window.
pub(crate) struct Theatre {
    stage: Stage,
    speakers: Speakers,
    list: DrawList,
    max_fps: Option<u32>,
    /// The folder for screenshots.
    captures: Option<PathBuf>,
    /// The version that the title and the sounds are from.
    billed: Option<Arc<Program>>,
}

impl Theatre {
    pub(crate) fn new(stage: Stage, max_fps: Option<u32>, captures: Option<PathBuf>) -> Self {
        Self { stage, speakers: Speakers::new(), list: DrawList::default(), max_fps, captures, billed: None }
    }

    pub(crate) fn run(&mut self, show: &mut impl Show) -> Outcome<Ending> {
        self.stage.forget_presentation();
        // The first frame is slow, since it rasterises the art, so the clock starts after it.
        self.bill(show);
        self.draw(show, 0.0)?;
        let mut pace = Pace::new(Moment::now());
        let (mut frames, mut was_hidden) = (0, false);
        loop {
            // Read first, so that all the input from before it is still played.
            let closing = self.stage.is_closing();
            let lap = pace.lap(Moment::now());
            let mut heard = self.stage.listen(&self.list);
            show.intercept(&mut heard.events, self.stage.viewport(&self.list));
            let hidden = !closing && self.stage.is_hidden();
            if !(hidden && was_hidden) {
                play(show, &lap, heard.events, hidden, closing);
            }
            was_hidden = hidden;
            if closing {
                show.tend(false);
                return Ok(Ending::Closed);
            }
            for hotkey in heard.hotkeys {
                self.obey(hotkey, show);
                pace.skip();
            }
            heard.dropped.into_iter().for_each(|file| show.offer(file));
            show.tend(hidden);
            self.bill(show);

            let (output, presentation) = (show.take_output(), show.presentation());
            self.stage.obey(&presentation, show.editing());
            self.speakers.play(
                &output.sounds,
                &Presentation { music: presentation.music.filter(|_| !hidden), ..presentation },
            );
            let ends = |request: &Request| request.is::<Quit>() || request.is::<LaunchGame>();
            if let Some(request) = output.requests.into_iter().find(ends) {
                return Ok(Ending::Asked(request));
            }
            if hidden {
                thread::sleep(NAP);
                pace.skip();
                continue;
            }
            self.draw(show, seconds(lap.micros.unwrap_or(0)) as f32)?;
            if frames % FRAMES_BETWEEN_RATE_CHECKS == 0 {
                let display = || self.stage.refresh_rate().unwrap_or(USUAL_REFRESH_RATE) * HEADROOM;
                pace.limit(self.max_fps.map_or_else(display, f64::from));
            }
            frames += 1;
            pace.wait_for_next_frame();
        }
    }

    fn draw(&mut self, show: &mut impl Show, dt: f32) -> Outcome {
        match show.present(&mut self.stage, &mut self.list, dt) {
            Err(error) if !self.closes_soon() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Drawing to a window that has been destroyed can fail before the news of that arrives.
    fn closes_soon(&self) -> bool {
        (0..NAPS_BEFORE_FAILING).any(|_| {
            thread::sleep(NAP);
            self.stage.is_closing()
        })
    }

    fn bill(&mut self, show: &impl Show) {
        let Some(program) = show.program() else { return };
        if self.billed.as_ref().is_none_or(|billed| !Arc::ptr_eq(billed, program)) {
            self.stage.dress(program.content().game());
            self.speakers.load(program.content());
            self.billed = Some(program.clone());
        }
    }

    fn obey(&mut self, hotkey: Hotkey, show: &mut impl Show) {
        match hotkey {
            Hotkey::Restart => show.restart(),
            Hotkey::Mods => show.open_mods(),
            Hotkey::Fullscreen => self.stage.toggle_fullscreen(),
            Hotkey::Screenshot => match self.screenshot(show) {
                Ok(path) => log(format_args!("saved {}", path.display())),
                Err(failure) => failure.report(),
            },
        }
    }

    /// The game's part of the window, without the bars round it.
    fn screenshot(&mut self, show: &mut impl Show) -> Outcome<PathBuf> {
        let folder =
            self.captures.as_ref().ok_or("there is no folder for screenshots; name one with --home")?;
        let id = show.program().map_or("coinop", |program| program.content().game().id());
        let path = folder.join(format!("{id}-{}.png", SystemTime::UNIX_EPOCH.elapsed()?.as_millis()));
        // The list is made afresh, since a restart in this frame would have replaced the art that it names.
        show.draw(&mut self.list, 0.0);
        let size = self.stage.viewport(&self.list).size.map(|side| side as u32);
        let mut camera = Offscreen::new()?;
        let picture = show.with_art(|images, fonts| camera.capture(size, &self.list, images, fonts))?;
        write_new(&path, &picture.to_png())?;
        Ok(path)
    }
}

/// Delivers a lap's events and runs its ticks. `hidden` and `closing` mean that no more ticks follow for now.
fn play(show: &mut impl Show, lap: &Lap, events: Vec<(Instant, Input)>, hidden: bool, closing: bool) {
    let (stalled, speed) = (lap.micros.is_none(), show.speed());
    let slowed = |micros: u64| (micros as f64 * speed) as u64;
    if stalled && !show.excuses_stalls() {
        // Before the events, so that what was pressed at a frozen picture cannot cost a life.
        show.send_at(show.now(), Input::Blur);
    }
    for (stamp, event) in events {
        let (now, place) = (show.now(), lap.place(stamp, show.now()));
        show.send_at(place.min(now) + slowed(place.saturating_sub(now)), event);
    }
    if hidden {
        show.send_at(show.now(), Input::Blur);
    }
    let Some(tick) = show.program().map(|program| 1_000_000_u64.div_ceil(program.tick_rate().into())) else {
        return;
    };
    // An event is only delivered once its tick has ended.
    let owed = slowed(lap.micros.unwrap_or(0)) + if stalled || hidden || closing { tick } else { 0 };
    let (start, began) = (show.now(), Instant::now());
    let mut paid = 0;
    while paid < owed && (closing || began.elapsed() < CATCH_UP) {
        paid = (paid + tick).min(owed);
        show.advance_to(start + paid);
    }
}
