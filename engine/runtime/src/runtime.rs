//! What a front end drives: input and time go in, and frames and sounds come out.

use std::{
    cell::Ref, collections::HashSet, mem, path::PathBuf, sync::Arc, thread::panicking, time::Duration,
};

use coinop_draw::Drawing;
use coinop_home::{GameSources, Home, LoadedPacks, PackStore, ProtectedFiles};
use coinop_packs::Problem;
use coinop_platform::Platform;
use coinop_sim::{
    InputEvent, Look, Output, Presentation, Printer, Program, Request, RequestId, RequestKind,
    requests::{OpenMods, Quit},
};
use coinop_timeline::{Micros, Recording, Timeline, redaction};
use coinop_ui::WidgetInfo;

use crate::{
    Frame, Game, KeyLabels, LaunchOptions, Layer, Patience, ServerSetting, ViewerState,
    context::Context,
    dropped_file::DroppedFile,
    installed::{Followed, InstalledPacks},
    keyboard::KeyboardNews,
    leaderboard::Leaderboard,
    services::{self, OfferMods, OfferReplay, OfferSave, QuitAfterSharing, Services},
};

/// How long after a score set out for the server a game that is closing still waits for it.
const LAST_CHANCE: Duration = Duration::from_secs(3);

pub struct RuntimeOptions {
    pub platform: Platform,
    pub launch: LaunchOptions,
    pub reach: Reach,
    /// Takes each line that a script prints.
    pub print: Printer,
}

/// How much of the outside a game can reach.
#[expect(clippy::large_enum_variant, reason = "there is one for each launch")]
pub enum Reach {
    /// The only requests that are answered are to watch a run and to choose a language, and the save is thrown away.
    Nothing,
    /// The store's home, if it has one, is the player's folder.
    Everything { store: PackStore, server: ServerSetting },
}

/// What is left of a game in which the engine has panicked.
pub struct CrashRecordings {
    /// The input that led to the panic, with nothing that was typed or saved.
    pub for_report: Option<Recording>,
    /// What `--record` should write.
    pub since_launch: Option<Recording>,
}

/// Make it on the thread that uses it, which needs a 16 MiB stack. Dropping it writes the save.
///
/// Its time stands still while the game is stopped, and jumps at a restart, a rewind or the end of a dialog or a
/// replay, so work each time out from [`Self::now`].
pub struct Runtime {
    services: Services,
    context: Context,
    output: Output,
    keyboard: KeyboardNews,
    /// Counts down, so that the player's requests never share an id with the game's.
    next_request: RequestId,
    /// The problems that [`Self::take_new_problems`] last saw.
    reported: HashSet<Problem>,
}

impl Runtime {
    /// Loads the packs and starts the game. A broken game is stopped, and shows its problems.
    pub fn new(sources: GameSources, options: RuntimeOptions) -> Self {
        Self::with_loaded(sources.prepare(), sources, options)
    }

    /// The same, for packs that have been loaded from these sources already.
    pub fn with_loaded(loaded: LoadedPacks, sources: GameSources, options: RuntimeOptions) -> Self {
        let RuntimeOptions { platform, launch, reach, print } = options;
        let mut home: Option<Home> = None;
        let mut leaderboard = None;
        let mut installed = None;
        let services = match reach {
            Reach::Nothing => services::only_replays(),
            Reach::Everything { store, server } => {
                home = store.home().cloned();
                leaderboard = Some(Leaderboard::new(&platform, home.as_ref(), server));
                installed = Some(InstalledPacks::new(store, &sources.installed, platform.clock.now()));
                services::all()
            }
        };
        let game = Game::new(sources, loaded, launch, home.clone(), print, platform.tasks.watchdog());
        Self {
            services,
            context: Context::new(platform, home, game, leaderboard, installed),
            output: Output::default(),
            keyboard: KeyboardNews::default(),
            next_request: RequestId(u64::MAX),
            reported: HashSet::new(),
        }
    }

    pub fn platform(&self) -> &Platform {
        self.context.platform()
    }

    /// The player's folder.
    pub fn home(&self) -> Option<&Home> {
        self.context.home()
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.context.game()
    }

    /// The layers and the services follow whatever `work` does to the game.
    pub fn with_game<T>(&mut self, work: impl FnOnce(&mut Game) -> T) -> T {
        let result = self.context.with_game(work);
        self.run_services();
        result
    }

    /// Puts a layer of the front end's on top of all the others.
    pub fn set_top_layer(&mut self, layer: impl Layer) {
        self.context.with_layers(|layers, _| layers.set_top_layer(Box::new(layer)));
    }

    /// Lends that layer, if it is an `L`.
    pub fn with_top_layer<L: Layer, T>(&mut self, work: impl FnOnce(&mut L) -> T) -> Option<T> {
        self.context.with_layers(|layers, _| layers.top_layer().map(work))
    }

    /// The game's time, which runs on while a dialog or a replay covers the game.
    pub fn now(&self) -> Micros {
        self.game().now() + self.context.layers().covered_for()
    }

    /// Call it before each frame's input, where there is a keyboard.
    pub fn set_key_labels(&mut self, labels: &KeyLabels) {
        self.keyboard.set_labels(labels);
        let jumps = self.context.jumps();
        self.context.with_game(|game| self.keyboard.update(game, jumps));
    }

    /// Gives the game the clock's date. Call it once a frame, unless the date is to stay as it is.
    pub fn follow_calendar(&mut self) {
        let today = self.platform().clock.today();
        self.context.with_game(|game| game.set_today(today));
    }

    /// Hands over input that happens now.
    pub fn send(&mut self, event: impl Into<InputEvent>) {
        self.send_at(self.now(), event);
    }

    /// If the event is for the game and its tick has already run, it is delivered at the start of the next.
    pub fn send_at(&mut self, time: Micros, event: impl Into<InputEvent>) {
        self.context.with_layers(|layers, game| layers.input(time, event.into(), game));
        self.run_services();
    }

    /// Runs every tick that has ended by `time`. Once a dialog or a replay covers the game, the time goes to that.
    pub fn advance_to(&mut self, time: Micros) {
        let passed = time - self.now();
        self.context.with_layers(|layers, _| layers.age_notices(passed));
        self.context.with_leaderboard(|leaderboard, _| leaderboard.pass_time(passed));
        while !self.is_covered() {
            self.context.with_game(|game| game.with_timeline(|timeline| timeline.advance_to(time)));
            self.answer_requests();
            if !self.game().is_live() {
                return;
            }
            self.context.with_game(Game::leave_out_failing_mod);
            if self.game().is_stopped() || self.now() >= time {
                return;
            }
        }
        let left = time - self.now();
        self.context.with_layers(|layers, _| layers.wait(left));
    }

    /// Call it once a frame: it collects what has been done in the background, and does a share of any seeking.
    pub fn update(&mut self) {
        self.context.with_layers(|layers, game| layers.update(game));
        self.collect_background_work();
        self.update_server(Patience::None);
    }

    /// The part of [`Self::update`] that lets films, installations, downloads and saves go on.
    pub fn collect_background_work(&mut self) {
        self.context.begin_round();
        self.context.with_game(Game::retry_saving);
        let now = self.platform().clock.now();
        if self.context.with_installed(|installed, _| installed.is_check_due(now)) == Some(true) {
            self.context.check_installed();
        }
        self.run_services();
    }

    /// Whether [`Self::collect_background_work`] has anything to wait for.
    pub fn is_working(&self) -> bool {
        self.context.is_working()
    }

    /// Whether some of that work is a change to the mods.
    pub fn is_changing_mods(&self) -> bool {
        self.context.is_changing_mods()
    }

    /// The part of [`Self::update`] that collects the server's answers and tells the game. Says whether a server is set.
    pub fn update_server(&mut self, patience: Patience) -> bool {
        let has_server = self.context.with_leaderboard(|leaderboard, game| {
            leaderboard.update(game, patience);
            leaderboard.address().is_some()
        });
        has_server == Some(true)
    }

    /// Gives the score that is on its way to the server until this long after it set out.
    pub fn finish_sending(&mut self, patience: Duration) {
        self.context.with_leaderboard(|leaderboard, _| leaderboard.finish_sending(patience));
    }

    /// Completes a seek in a replay or a scrub in the game, which [`Self::update`] does a share at a time.
    pub fn finish_seeking(&mut self) {
        self.context.with_layers(|layers, game| {
            if let Some(viewer) = layers.viewer() {
                viewer.finish_seeking();
            }
            game.with_timeline(|timeline| timeline.controls().approach(&|| false));
        });
    }

    /// The sounds, requests and ended runs since the last call. The error screen's Quit is a request too. Only
    /// quitting and launching are left for the caller to do.
    pub fn take_output(&mut self) -> Output {
        self.answer_requests();
        self.output.sounds.extend(self.context.with_layers(|layers, _| layers.interface().take_sounds()));
        mem::take(&mut self.output)
    }

    /// The problems that have arisen since the last call, for a log.
    pub fn take_new_problems(&mut self) -> Vec<Problem> {
        let mut problems = self.game().report().all();
        let before = mem::replace(&mut self.reported, problems.iter().cloned().collect());
        problems.retain(|problem| !before.contains(problem));
        problems
    }

    /// Fills the frame with the present moment. `dt` is the real seconds since the last frame.
    pub fn draw(&mut self, frame: &mut Frame, dt: f32) {
        self.context.with_layers(|layers, game| layers.draw(frame, dt, game));
    }

    /// Lends a renderer the frame that was last drawn, with its art.
    pub fn with_drawings<T>(&mut self, frame: &Frame, work: impl FnOnce(&mut [Drawing]) -> T) -> T {
        self.context.with_layers(|layers, game| layers.with_drawings(frame, game, work))
    }

    pub fn presentation(&self) -> Presentation {
        self.context.layers().presentation(&self.game())
    }

    /// How each pad that shakes is to shake now. None does unless the player is playing.
    pub fn rumble(&self) -> Vec<coinop_sim::Rumble> {
        let game = self.game();
        let is_played = game.is_live() && !game.is_stopped() && !self.is_covered();
        match game.timeline() {
            Some(timeline) if is_played => timeline.sim().rumble(),
            _ => Vec::new(),
        }
    }

    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.context.layers().is_typing(&self.game())
    }

    /// Whether the game waits for a dialog or a replay.
    pub fn is_covered(&self) -> bool {
        self.context.layers().covers_game()
    }

    /// Whether a replay shows in place of the game.
    pub fn shows_replay(&self) -> bool {
        self.context.with_layers(|layers, _| layers.viewer().is_some())
    }

    /// The packs whose picture and sounds are on show: the replay's, or else the game's.
    pub fn shown_program(&self) -> Option<Arc<Program>> {
        self.context.with_layers(|layers, game| match layers.viewer() {
            Some(viewer) => Some(viewer.program().clone()),
            None => game.program().cloned(),
        })
    }

    /// Closes the replay viewer and every dialog.
    pub fn uncover(&mut self) {
        self.context.with_layers(|layers, _| layers.uncover_game());
        self.run_services();
    }

    /// The widgets that take input: a dialog's, the replay viewer's, the error screen's or the game's.
    pub fn widgets(&mut self) -> Vec<WidgetInfo> {
        self.context.with_layers(|layers, game| layers.widgets(game))
    }

    /// The words that show over the game for a while.
    pub fn notices(&self) -> Vec<String> {
        self.context.layers().notices(&self.game())
    }

    /// Where the replay viewer has got to, if it is open, and the game that it shows.
    pub fn look_at_replay(&mut self) -> Option<(ViewerState, Option<Look>)> {
        self.context.with_layers(|layers, _| layers.viewer().map(|viewer| (viewer.state(), viewer.look())))
    }

    /// Reads the packs again, with any change to which are installed.
    pub fn reload(&mut self) {
        if self.context.check_installed() != Followed::Reloaded {
            self.context.with_game(Game::reload);
        }
        self.run_services();
    }

    pub fn open_mods(&mut self) {
        self.request(OpenMods);
    }

    /// A file has been dropped on the window: a pack, a list of mods, a replay or a save.
    pub fn offer_file(&mut self, file: PathBuf) {
        match DroppedFile::kind_of(&file, &*self.platform().storage) {
            DroppedFile::Pack | DroppedFile::ModList => self.request(OfferMods { file }),
            DroppedFile::Replay => self.request(OfferReplay { file }),
            DroppedFile::Save => self.request(OfferSave { file }),
        }
    }

    /// What this game reads, and so what must not be written over.
    pub fn protected_files(&self) -> ProtectedFiles {
        let mut protected = ProtectedFiles::new(&self.platform().storage, self.home());
        protected.add_packs(self.game().sources().paths());
        protected
    }

    /// Drops the game after a panic in the engine. Its state may be half written, so none of it is saved.
    pub fn abandon_game(&mut self) -> CrashRecordings {
        let is_slowed = self.game().is_slowed();
        let Some(mut timeline) = self.with_game(Game::abandon) else {
            return CrashRecordings { for_report: None, since_launch: None };
        };
        let program = timeline.sim().program().clone();
        let recordings = timeline.recordings(is_slowed);
        let for_report = recordings.for_crash_report().and_then(|recording| {
            // It is played again for this, in the background in case the engine fails once more.
            let tasks = self.platform().tasks.clone();
            let redacting =
                self.platform().spawn(move || redaction::redacted(recording, &program, &tasks.watchdog()));
            redacting.finish().ok()
        });
        CrashRecordings { for_report, since_launch: recordings.since_launch_to_panic() }
    }

    #[cfg(test)]
    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    /// A request of the player's own. Its dialogs take their words from the packs, so those must have loaded once.
    fn request(&mut self, arguments: impl RequestKind) {
        if self.game().latest_loaded().is_some() {
            let request = Request::new(self.take_request_id(), arguments);
            self.services.start(&request, &self.context);
        }
    }

    /// Takes the game's output, and hands each request in it to its service.
    fn answer_requests(&mut self) {
        let output = self.context.with_game(|game| game.with_timeline(Timeline::take_output));
        let Some(mut output) = output else { return };
        for request in &mut output.requests {
            if request.is::<Quit>()
                && self.context.with_layers(|layers, _| layers.shares().foremost().is_some())
            {
                *request = Request::new(request.id, QuitAfterSharing);
            }
            self.services.start(request, &self.context);
        }
        if !output.runs.is_empty() {
            // What comes after a run depends on whether the server is there now.
            self.context.with_leaderboard(|leaderboard, _| leaderboard.refresh());
        }
        self.output.extend(output);
    }

    /// Lets the services go on, and does what had to wait for the player.
    fn run_services(&mut self) {
        self.services.poll(&self.context);
        self.context.with_game(Game::follow_language);
        if self.context.with_layers(|layers, _| layers.take_quit()) {
            let quit = Request::new(self.take_request_id(), Quit);
            self.output.requests.push(quit);
        }
        if !self.is_covered() {
            self.context.with_installed(InstalledPacks::restart_if_needed);
        }
    }

    fn take_request_id(&mut self) -> RequestId {
        let id = self.next_request;
        self.next_request = RequestId(id.0 - 1);
        id
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if !panicking() {
            self.context.with_game(Game::save_soon);
            self.finish_sending(LAST_CHANCE);
        }
    }
}
