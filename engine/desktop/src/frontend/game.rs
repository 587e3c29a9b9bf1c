//! A game that follows its files, and may have the developer's overlay on top.

use std::{
    io, mem,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use coinop_devtools::{OVERLAY_KEY, Overlay, OverlayPainter, WindowLayout};
use coinop_draw::Drawing;
use coinop_home::GameSources;
use coinop_render::{RenderError, Screen};
use coinop_runtime::{Frame, Game, Runtime, RuntimeOptions};
use coinop_sim::{
    Input, InputEvent, Language, Presentation, Program, Request,
    requests::{LaunchGame, Quit},
};
use coinop_timeline::{Micros, Timeline};

use super::{Exit, Frontend, FrontendOutput};
use crate::{Log, Window, reload::Reloader};

pub struct GameFrontend {
    runtime: Runtime,
    reloader: Reloader,
    has_overlay: bool,
    /// Made when the overlay first opens.
    painter: Option<OverlayPainter>,
    /// The time that the game has taken since a frame was last painted, for the profiler.
    work: Duration,
    log: &'static dyn Log,
}

impl GameFrontend {
    /// The game's problems go to `log` as they arise.
    pub fn start(
        sources: GameSources,
        mut options: RuntimeOptions,
        has_overlay: bool,
        log: &'static dyn Log,
    ) -> io::Result<Self> {
        let mut reloader = Reloader::start(sources.clone())?;
        let overlay = has_overlay.then(|| Overlay::new(options.platform.clone()));
        if let Some(overlay) = &overlay {
            options.print = overlay.printer(options.print);
        }
        let mut runtime = Runtime::new(sources, options);
        if let Some(overlay) = overlay {
            runtime.set_top_layer(overlay);
        }
        reloader.note_loaded(&runtime.game());
        Ok(Self { runtime, reloader, has_overlay, painter: None, work: Duration::ZERO, log })
    }

    pub fn runtime(&mut self) -> &mut Runtime {
        &mut self.runtime
    }

    fn timed(&mut self, work: impl FnOnce(&mut Runtime)) {
        let began = Instant::now();
        work(&mut self.runtime);
        self.work += began.elapsed();
    }
}

impl Frontend for GameFrontend {
    fn program(&self) -> Option<Arc<Program>> {
        self.runtime.shown_program()
    }

    fn language(&self) -> Option<Language> {
        self.runtime.game().language()
    }

    fn now(&self) -> Micros {
        self.runtime.now()
    }

    fn speed(&self) -> f64 {
        self.runtime.game().speed()
    }

    fn excuses_stalls(&mut self) -> bool {
        self.runtime.with_top_layer(|overlay: &mut Overlay| overlay.excuses_stalls()) == Some(true)
    }

    fn note_window(&mut self, window: &Window, shown: &Frame) {
        let layout = WindowLayout {
            size: window.size(),
            scale: window.monitor().scale,
            viewport: window.viewport(&shown.picture),
        };
        self.runtime.with_top_layer(|overlay: &mut Overlay| overlay.set_window(layout, window.key_labels()));
        self.runtime.set_key_labels(window.key_labels());
    }

    fn send_at(&mut self, time: Micros, event: InputEvent) {
        // A game hears the same keys with and without the overlay.
        if let Input::Press { button, .. } | Input::Repeat { button } | Input::Release { button, .. } =
            &event.input
            && button == OVERLAY_KEY
            && !self.has_overlay
        {
            return;
        }
        self.runtime.send_at(time, event);
    }

    fn advance_to(&mut self, time: Micros) {
        self.timed(|runtime| runtime.advance_to(time));
    }

    fn restart(&mut self) {
        self.runtime.with_game(Game::restart);
        self.reloader.note_loaded(&self.runtime.game());
    }

    fn open_mods(&mut self) {
        self.runtime.open_mods();
    }

    fn offer_file(&mut self, file: PathBuf) {
        self.runtime.offer_file(file);
    }

    fn update(&mut self, is_hidden: bool) {
        let changed = self.reloader.take_change(&self.runtime.game(), self.log);
        if let Some(loaded) = changed {
            self.timed(|runtime| runtime.with_game(|game| game.adopt(loaded)));
        }
        self.runtime.follow_calendar();
        self.runtime.update();
        if is_hidden {
            self.runtime.with_game(Game::save_soon);
        }
        for problem in self.runtime.take_new_problems() {
            self.log.line(&problem);
        }
    }

    fn take_output(&mut self) -> FrontendOutput {
        let output = self.runtime.take_output();
        FrontendOutput { exit: output.requests.iter().find_map(exit_for), sounds: output.sounds }
    }

    fn presentation(&self) -> Presentation {
        self.runtime.presentation()
    }

    fn rumble(&self) -> Vec<coinop_sim::Rumble> {
        self.runtime.rumble()
    }

    fn is_typing(&self) -> bool {
        self.runtime.is_typing()
    }

    /// Particles and other cosmetics slow down and stop with the game.
    fn draw(&mut self, frame: &mut Frame, dt: f32) {
        let is_paused = self.runtime.game().timeline().is_some_and(Timeline::is_paused);
        let speed = if is_paused { 0.0 } else { self.speed() as f32 };
        self.timed(|runtime| runtime.draw(frame, dt * speed));
    }

    fn with_drawings<T>(&mut self, frame: &Frame, work: impl FnOnce(&mut [Drawing]) -> T) -> T {
        self.runtime.with_drawings(frame, work)
    }

    fn paint(&mut self, frame: &Frame, screen: &mut Screen, size: [u32; 2]) -> Result<(), RenderError> {
        let work = mem::take(&mut self.work);
        let Some(panels) = self.runtime.with_top_layer(Overlay::take_frame).flatten() else {
            self.runtime.with_drawings(frame, |drawings| screen.draw(size, drawings))?;
            return Ok(());
        };
        let painter = self.painter.get_or_insert_with(|| OverlayPainter::new(screen));
        let stats =
            self.runtime.with_drawings(frame, |drawings| painter.paint(screen, size, panels, drawings))?;
        self.runtime.with_top_layer(|overlay: &mut Overlay| overlay.note_painted(work, stats));
        Ok(())
    }

    fn forget_screen(&mut self) {
        self.painter = None;
        self.runtime.with_top_layer(Overlay::forget_textures);
    }
}

fn exit_for(request: &Request) -> Option<Exit> {
    if let Some(LaunchGame { game }) = request.get() {
        return Some(Exit::Launch(game.clone()));
    }
    request.is::<Quit>().then_some(Exit::Quit)
}
