//! The replay viewer with no game behind it, as `coinop replay` shows it.

use std::sync::Arc;

use coinop_draw::Drawing;
use coinop_home::{Home, SaveFile};
use coinop_platform::{Clock, Platform};
use coinop_sim::{InputEvent, Presentation, Printer, Program, Sim, Sound, Start, Watchdog};
use coinop_timeline::{Micros, PlaybackError, Recording, silent_printer};

use crate::{Frame, Interface, layers::ReplayViewer};

/// It stays on its last frame until the player leaves. Needs a 16 MiB stack.
pub struct ReplayPlayer {
    viewer: ReplayViewer,
    interface: Interface,
    clock: Arc<dyn Clock>,
    /// What the game would ask for, were it started from the player's save. It has their volumes.
    players_own: Option<Presentation>,
}

impl ReplayPlayer {
    /// With a `home`, it follows the volumes and the choice about shaking in the player's save.
    pub fn new(
        recording: Recording,
        program: Arc<Program>,
        platform: &Platform,
        home: Option<&Home>,
        print: Printer,
    ) -> Result<Self, PlaybackError> {
        let watchdog = platform.tasks.watchdog();
        let language = recording.language.clone();
        let mut viewer = ReplayViewer::new(recording, program.clone(), &watchdog, print)?;
        let players_own = home.and_then(|home| presentation_from_save(home, &program, &watchdog));
        if players_own.as_ref().is_some_and(|own| !own.shake) {
            viewer.forbid_shaking();
        }
        let mut interface = Interface::new();
        interface.use_program(&program, language.as_ref());
        interface.set_screen(program.size());
        Ok(Self { viewer, interface, clock: platform.clock.clone(), players_own })
    }

    pub fn program(&self) -> &Arc<Program> {
        self.viewer.program()
    }

    /// Whether the player has chosen Back.
    pub fn is_dismissed(&self) -> bool {
        self.viewer.is_dismissed()
    }

    /// The first way in which what was shown is not what was recorded.
    pub fn failure(&self) -> Option<&PlaybackError> {
        self.viewer.failure()
    }

    pub fn send(&mut self, event: impl Into<InputEvent>) {
        self.viewer.hear(&event.into().input, &mut self.interface);
    }

    /// Lets real time go by.
    pub fn pass_time(&mut self, time: Micros) {
        self.viewer.pass_time(time, &mut self.interface);
    }

    /// Call it once a frame: it does a share of any seeking.
    pub fn update(&mut self) {
        self.viewer.work(&*self.clock);
    }

    pub fn seek(&mut self, time: Micros) {
        self.viewer.seek(time);
    }

    pub fn is_seeking(&self) -> bool {
        self.viewer.is_seeking()
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.interface.take_sounds()
    }

    /// The recorded music and loops. The window and the pointer are the player's.
    pub fn presentation(&self) -> Presentation {
        let recorded = self.viewer.recorded_presentation();
        let usual = Presentation::default();
        let soundscape = recorded.soundscape.clone();
        // The latency of whoever made the recording was that of their speakers.
        let volumes = self.players_own.clone().unwrap_or(Presentation { latency: usual.latency, ..recorded });
        Presentation { soundscape, fullscreen: usual.fullscreen, cursor: usual.cursor, ..volumes }
    }

    /// `dt` is the real seconds since the last frame.
    pub fn draw(&mut self, frame: &mut Frame, dt: f32) {
        frame.widgets.clear();
        self.viewer.draw_frame(frame, dt, &mut self.interface);
        frame.finish();
    }

    /// Lends a renderer the frame that was last drawn, with its art.
    pub fn with_drawings<T>(&mut self, frame: &Frame, work: impl FnOnce(&mut [Drawing]) -> T) -> T {
        self.viewer.with_art(|images, fonts| frame.with_drawings(images, fonts, &mut self.interface, work))
    }
}

fn presentation_from_save(home: &Home, program: &Arc<Program>, watchdog: &Watchdog) -> Option<Presentation> {
    let start = Start { save: SaveFile::peek(home, program.content().game().id())?, ..Start::default() };
    let game = Sim::new(program.clone(), &start, watchdog, silent_printer()).ok()?;
    Some(game.presentation())
}
