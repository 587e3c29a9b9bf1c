//! The simulation as its front ends see it.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use coinop_draw::{DrawList, Fonts, Images};
use coinop_packs::{Problem, Version};
use coinop_ui::WidgetInfo;

use crate::{
    EntityRef, Event, Fault, Inspection, Language, Look, Output, Presentation, Printer, Profile, Program,
    Result, RulesChanged, RunLog, Save, Snapshot, SnapshotEncoding, Start, Stopwatch, Tick, Timed, Versions,
    Watchdog,
    budget::TurnKind,
    game::GameParts,
    instance::Instance,
    program::MissingGlyphs,
    setup::Setup,
    tools::{self, Inspector, Locals, PlacedEntity},
};

/// One running game. It stays on the thread that made it, which should have a stack of 16 MiB.
pub struct Sim {
    instance: Instance,
    /// The save at launch, with the sections of packs that have been unloaded since.
    kept: Save,
    /// The mods that were off when the modules ran, so that theirs did not.
    unloaded: Vec<String>,
    /// What snapshots and saves are charged as.
    storing: TurnKind,
    /// What the modules held when they were loaded, once that has been asked.
    locals: Option<Locals>,
    missing_glyphs: MissingGlyphs,
}

impl Sim {
    /// Runs every module and every `start`.
    pub fn new(
        program: Arc<Program>,
        start: &Start,
        watchdog: &Watchdog,
        print: Printer,
    ) -> Result<Self, Fault> {
        let instance = Instance::load(program, Rc::new(Setup::new(watchdog, start, print)), &start.off)?;
        let sim = Self::around(instance, start.save.clone());
        sim.instance.turn(|game| game.flow.startup.launch(start))?;
        Ok(sim)
    }

    /// A second simulation with a throwaway save, at the start of a logged run. [`Self::step_run`] plays it.
    pub fn for_run(program: Arc<Program>, log: &RunLog, watchdog: &Watchdog) -> Result<Self, Fault> {
        Self::for_run_of_version(program, log, watchdog, crate::VERSION, None)
    }

    /// The same, by the rules of the version of the simulation that logged it, and in any language.
    pub fn for_run_of_version(
        program: Arc<Program>,
        log: &RunLog,
        watchdog: &Watchdog,
        simulation: u32,
        language: Option<Language>,
    ) -> Result<Self, Fault> {
        let setup =
            Setup::silent(watchdog, &Start { simulation: Some(simulation), language, ..Start::default() });
        Ok(Self::around(Instance::for_run(program, setup, log)?, Save::new()))
    }

    /// A silent simulation of the same packs, in which to look into a fault. Restore a snapshot into it first.
    pub fn copy_for_diagnosis(&self) -> Result<Self, Fault> {
        let setup = &self.game().setup;
        let games = setup.games().map(<[_]>::to_vec);
        let language = setup.language();
        let start = Start { games, simulation: Some(setup.simulation()), language, ..Start::default() };
        let setup = Rc::new(Setup::for_diagnosis(setup.watchdog(), &start));
        Ok(Self::around(Instance::load(self.program().clone(), setup, &self.unloaded)?, self.kept.clone()))
    }

    /// Delivers the events, and then runs one tick. After a fault the state is half written: restore it.
    pub fn step(&mut self, events: &[Timed]) -> Result<(), Fault> {
        for timed in events {
            if let Event::Language(language) = &timed.event {
                let snapshot = self.snapshot()?.in_language(language.clone());
                self.restore(&snapshot)?;
            }
        }
        self.instance.step(events)
    }

    /// Plays one more tick of the log, and gives what the run came to once it is over. Snapshots work as ever.
    pub fn step_run(&mut self, log: &RunLog) -> Result<Option<Arc<RunLog>>, Fault> {
        self.instance.step_run(log)
    }

    pub fn tick(&self) -> Tick {
        self.game().state.clock.now()
    }

    /// The top scene, as "pack:name".
    pub fn scene(&self) -> Option<String> {
        self.game().state.scenes.top().name().map(str::to_owned)
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.game().program
    }

    /// None for the packs' own words.
    pub fn language(&self) -> Option<Language> {
        self.game().setup.language()
    }

    /// Fills the list. `ahead` is the seconds from the end of the last tick to the present, and `dt` those since
    /// the last frame. After a fault the state is intact, and the list holds what was drawn until then.
    pub fn draw(&mut self, list: &mut DrawList, ahead: f64, dt: f32) -> Result<(), Fault> {
        self.game().state.sounds.music.set_frame_ahead(ahead.max(0.0));
        self.instance
            .turn_of(TurnKind::Frame, |game| game.painting.painter.draw(list, ahead.max(0.0), dt))?;
        let game = self.instance.game();
        self.missing_glyphs.look_at(list, &game.program, &mut game.art.fonts());
        Ok(())
    }

    /// The same without the notices and the pointer, for a picture that is kept.
    pub fn draw_scenes(&mut self, list: &mut DrawList, ahead: f64) -> Result<(), Fault> {
        self.instance.turn_of(TurnKind::Frame, |game| game.painting.painter.draw_scenes(list, ahead.max(0.0)))
    }

    /// A warning for each of the first few characters that have been drawn as boxes.
    pub fn missing_glyphs(&self) -> &[Problem] {
        self.missing_glyphs.problems()
    }

    /// Lends what a renderer needs beside the draw list.
    pub fn with_art<T>(&mut self, work: impl FnOnce(&Images, &mut Fonts) -> T) -> T {
        let art = &self.game().art;
        work(art.images(), &mut art.fonts())
    }

    /// The snapshots and saves that `work` takes are those that play needs again and again, so their time adds up
    /// against mods. Others, such as those of a pause, are the front end's own choice.
    pub fn routinely<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.storing = TurnKind::Storing;
        let result = work(self);
        self.storing = TurnKind::Other;
        result
    }

    /// Fails when a pack has kept something other than plain data.
    pub fn snapshot(&mut self) -> Result<Snapshot, Fault> {
        let snapshot = self.instance.turn_of(self.storing, |game| game.snapshots.codec.take())?;
        Ok(snapshot.in_language(self.language()))
    }

    /// The same, but it gives nothing for data that cannot be kept, and blames nobody for that.
    pub fn snapshot_if_sound(&mut self) -> Result<Option<Snapshot>, Fault> {
        let snapshot = self.instance.turn_of(self.storing, |game| game.snapshots.codec.take_if_sound())?;
        Ok(snapshot.map(|snapshot| snapshot.in_language(self.language())))
    }

    /// Whether it has so many entities that its ticks are slow to run again, and a snapshot costs about one of them.
    pub fn is_worth_frequent_snapshots(&self) -> bool {
        self.game().snapshots.codec.is_worth_taking_often()
    }

    /// Takes one more step, which mods pay for as they did for the snapshot.
    pub fn continue_encoding(&mut self, encoding: &mut SnapshotEncoding) -> Result<(), Fault> {
        self.instance.turn_of(self.storing, |game| game.snapshots.codec.continue_encoding(encoding))
    }

    /// Brings back old data under today's code, in the language that it had.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Fault> {
        if snapshot.language() != self.language().as_ref() {
            self.load_in(snapshot.language().cloned())?;
        }
        self.instance.restore(snapshot, &self.kept)
    }

    /// Runs the new modules aside, moves the state over and calls `reloaded`. After a fault nothing has changed.
    /// A mod that was off is switched on again if its files have changed, unless `off` lists it.
    pub fn reload(&mut self, program: Arc<Program>, off: &[String]) -> Result<(), Fault> {
        let digest = |program: &Program, id: &str| program.content().pack(id).map(|pack| pack.digest());
        let mut still_off = self.switched_off();
        still_off.retain(|id| digest(&program, id) == digest(self.program(), id));
        still_off.extend_from_slice(off);

        let snapshot = self.snapshot()?;
        let save = self.save()?;
        let next = Self::around(Instance::load(program, self.game().setup.clone(), &still_off)?, save);
        next.instance.turn(|game| {
            game.snapshots.codec.restore(&snapshot)?;
            game.state.runs.note_reload(self.program());
            game.state.sounds.carry_on_from(&self.game().state.sounds);
            game.flow.startup.after_reload(&self.game().pack_status.stored(), &still_off, &next.kept)
        })?;
        next.game().state.outbox.prepend(self.take_output());
        *self = next;
        Ok(())
    }

    pub fn switched_off(&self) -> Vec<String> {
        self.game().pack_status.off()
    }

    pub fn take_output(&mut self) -> Output {
        self.game().state.outbox.take()
    }

    /// For a replay, whose throwaway save does not know that the player has turned shaking off.
    pub fn forbid_shaking(&mut self) {
        self.game().setup.forbid_shaking();
    }

    pub fn presentation(&self) -> Presentation {
        self.presentation_ahead(0.0)
    }

    /// `ahead` is the seconds from the end of the last tick to the present.
    pub fn presentation_ahead(&self, ahead: f64) -> Presentation {
        let state = &self.game().state;
        Presentation { soundscape: state.sounds.soundscape(ahead), ..state.settings.presentation().clone() }
    }

    /// How each pad that shakes is to shake now.
    pub fn rumble(&self) -> Vec<crate::Rumble> {
        self.game().state.players.rumble(&self.game().pack_status)
    }

    /// Whether a text field had the keyboard when the screen was last drawn or used.
    pub fn editing(&self) -> bool {
        self.game().interface.widgets.was_editing()
    }

    /// Where the widgets of the `notice` handlers were in the last frame, each as `[x, y, width, height]`.
    pub fn notice_boxes(&self) -> Vec<[f32; 4]> {
        self.game().interface.widgets.notice_boxes()
    }

    /// Every pack's section, with those of packs that are not running as they were found.
    pub fn save(&mut self) -> Result<Save, Fault> {
        let sections = self.instance.turn_of(self.storing, |game| game.saves.read())?;
        Ok(self.with_kept(sections))
    }

    /// The same, and it fails in the same way. But a large save that has changed is only copied, and comes from
    /// [`Self::continue_reading_save`] some calls later, unless the state is restored or the save read meanwhile.
    pub fn begin_reading_save(&mut self) -> Result<Option<Save>, Fault> {
        let sections = self.instance.turn_of(self.storing, |game| game.saves.begin_reading())?;
        Ok(sections.map(|sections| self.with_kept(sections)))
    }

    pub fn continue_reading_save(&mut self) -> Result<Option<Save>, Fault> {
        if !self.game().saves.is_reading() {
            return Ok(None);
        }
        let sections = self.instance.turn_of(self.storing, |game| game.saves.continue_reading())?;
        Ok(sections.map(|sections| self.with_kept(sections)))
    }

    /// Whether [`Self::save`] takes long enough to be asked for less often.
    pub fn has_large_save(&self) -> bool {
        self.game().saves.is_large()
    }

    /// The version of each pack that its section of [`Self::save`] is fit for.
    pub fn versions(&self) -> Arc<Versions> {
        self.game().saves.versions()
    }

    /// For each pack that is on, the version of its newest migration if it has any.
    pub fn latest_migrations(&self) -> BTreeMap<String, Option<Version>> {
        tools::latest_migrations(self.game())
    }

    /// How many ticks the unfinished run has had.
    pub fn run_ticks(&self) -> Option<u64> {
        self.game().state.runs.ticks()
    }

    /// The unfinished run so far.
    pub fn current_run(&self) -> Option<RunLog> {
        self.game().state.runs.log_so_far()
    }

    /// The program that plays the latest run again.
    pub fn program_for_replay(&self) -> Result<Arc<Program>, RulesChanged> {
        self.game().state.runs.program_for_replay()
    }

    /// The top scene's widgets that show.
    pub fn widgets(&mut self) -> Result<Vec<WidgetInfo>, Fault> {
        self.instance.turn_of(TurnKind::Frame, |game| game.interface.widgets.visible())
    }

    pub fn look(&mut self) -> Result<Look, Fault> {
        let widgets = self.widgets()?;
        self.instance.turn(|game| tools::look(game, widgets))
    }

    /// It runs no script, so it works when a `screen` fails.
    pub fn look_without_widgets(&mut self) -> Result<Look, Fault> {
        self.instance.turn(|game| tools::look(game, Vec::new()))
    }

    /// Runs Lua as a pack, in the top scene, and gives an expression's value as text. It may change the state, and
    /// after a fault may have half written it.
    pub fn eval(&mut self, pack: &str, code: &str) -> Result<String, Fault> {
        self.instance.turn(|game| tools::eval(game, pack, code))
    }

    /// The topmost entity at a point of the screen, or else the nearest within reach. One with a collider comes
    /// before scenery.
    pub fn entity_under(&self, point: [f32; 2]) -> Option<EntityRef> {
        self.inspector().entity_under(point)
    }

    /// In its own world. Nothing once it is removed, or before it is spawned.
    pub fn entity_place(&self, entity: EntityRef) -> Option<[f64; 2]> {
        self.inspector().place_of(entity)
    }

    /// Where the present camera of an entity's scene shows a place.
    pub fn to_screen(&self, entity: EntityRef, place: [f64; 2]) -> [f32; 2] {
        self.inspector().to_screen(entity, place)
    }

    pub fn inspect_entity(&mut self, entity: EntityRef) -> Option<Inspection> {
        self.inspector().inspect(entity)
    }

    /// None unless a definition has its x or its y.
    pub fn placed_entity(&self, entity: EntityRef) -> Option<PlacedEntity> {
        PlacedEntity::find(self.game(), entity)
    }

    /// Adds the outline of each collider in the scenes that show.
    pub fn draw_colliders(&self, list: &mut DrawList) {
        self.inspector().draw_colliders(list);
    }

    /// Times phases and handlers, and samples Lua functions, unless it does so already. It goes on through reloads.
    pub fn start_profiling(&mut self, stopwatch: Stopwatch) {
        let setup = &self.game().setup;
        setup.profiler().start(stopwatch, setup.watchdog());
    }

    pub fn stop_profiling(&mut self) {
        self.game().setup.profiler().stop();
    }

    /// What has been measured since the last call.
    pub fn take_profile(&mut self) -> Profile {
        self.game().setup.profiler().take(self.program())
    }

    /// An error for each local, or field of a module's table, that has changed since the modules were loaded.
    pub fn hidden_state(&mut self) -> Vec<Problem> {
        tools::hidden_state(self.instance.game(), &mut self.locals)
    }

    /// The same as warnings, for a game that goes back in time.
    pub fn left_behind(&mut self) -> Vec<Problem> {
        tools::left_behind(self.instance.game(), &mut self.locals)
    }

    /// `fault` is of bad data that these events left behind, after this snapshot. Gives it with the pack and the
    /// line that wrote the data, if they can be found.
    pub fn find_writer(&self, before: &Snapshot, events: &[Timed], fault: &Fault) -> Option<Fault> {
        let copy = self.copy_for_diagnosis().ok()?;
        tools::find_writer(&copy.instance, &copy.kept, before, events, fault)
    }

    /// The same, for bad data that was there as soon as the game had started.
    pub fn find_writer_at_launch(
        program: &Arc<Program>,
        start: &Start,
        watchdog: &Watchdog,
        fault: &Fault,
    ) -> Option<Fault> {
        tools::find_writer_at_launch(program, start, watchdog, fault)
    }

    /// Where a script reads what makes a run go differently under `after`, if that can be told. The run must go as
    /// logged under `before`. The problem's message is what is read there.
    pub fn deciding_read(
        before: &Arc<Program>,
        after: &Arc<Program>,
        log: &RunLog,
        watchdog: &Watchdog,
    ) -> Option<Problem> {
        tools::deciding_read(before, after, log, watchdog)
    }

    /// No event may have reached the instance yet.
    fn around(instance: Instance, kept: Save) -> Self {
        let unloaded = instance.game().pack_status.off();
        Self {
            instance,
            kept,
            unloaded,
            storing: TurnKind::Other,
            locals: None,
            missing_glyphs: MissingGlyphs::default(),
        }
    }

    /// Runs the modules again in a new VM, since they may keep words in their locals. Restore a snapshot into it next.
    fn load_in(&mut self, language: Option<Language>) -> Result<(), Fault> {
        let setup = self.game().setup.clone();
        let before = setup.replace_language(language);
        let loaded = Instance::load(self.program().clone(), setup.clone(), &self.unloaded);
        let instance = loaded.inspect_err(|_| drop(setup.replace_language(before)))?;
        instance.game().state.outbox.prepend(self.take_output());
        self.instance = instance;
        self.locals = None;
        Ok(())
    }

    fn with_kept(&self, sections: Save) -> Save {
        let mut save = self.kept.clone();
        save.extend(sections);
        save
    }

    fn game(&self) -> &GameParts {
        self.instance.game()
    }

    fn inspector(&self) -> Inspector<'_> {
        Inspector::new(self.game())
    }
}

/// Plays a run's log to its end, and gives what that run came to.
pub fn replay_run(program: Arc<Program>, log: &RunLog, watchdog: &Watchdog) -> Result<RunLog, Fault> {
    let mut sim = Sim::for_run(program, log, watchdog)?;
    loop {
        if let Some(outcome) = sim.step_run(log)? {
            return Ok(RunLog::clone(&outcome));
        }
    }
}
