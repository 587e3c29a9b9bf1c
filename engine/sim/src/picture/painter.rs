//! One frame: each scene that shows, from the back, and then the notices and the pointer.

use std::{cell::RefCell, mem, rc::Rc, sync::Arc};

use coinop_draw::{
    Color, DrawList, Figure, Group, GroupArea, GroupEffect, Payer, Pen, Rect, Shape, Sprite, View,
};
use coinop_ui::{Motion, UiState};
use coinop_world::limits::{MAX_DRAWN_COPIES, MAX_SHADOW_WORK};

use super::{
    budget::FrameBudget,
    canvas::{Canvas, FIRST_BRIGHT_LAYER, Surface},
    screen::shade_screen,
};
use crate::{
    Cursor, FramePhase, Program, Result,
    art::Art,
    budget::{Budget, Faults, Phase, Shares},
    entities::{Behaviours, EntityParts},
    interface::{InterfaceParts, Screens, WidgetScreen, Widgets},
    pack_index::{AsPayer, GAME, PackIndex},
    pack_status::PackStatus,
    profile::Profiler,
    program::art_payers,
    sandbox::{HandlerName, Transition},
    scripts::{Calls, Dispatch, Scripts},
    state::{Attribution, GameControls, GameSettings, GameState, Runs, SceneStack, ScreenEffects},
};

const TRANSITION_SECONDS: f64 = 0.22;
/// The size from which a scene that pops in grows.
const POP_SCALE: f32 = 0.94;
/// Even an empty tile takes time to look at.
const COPIES: ListingLimit = ListingLimit {
    most: MAX_DRAWN_COPIES,
    seconds_each: 0.03e-6,
    what: "tiles and copies of scenery are in view; use larger ones, or zoom in",
};
const SHADOWS: ListingLimit = ListingLimit {
    most: MAX_SHADOW_WORK,
    seconds_each: 0.01e-6,
    what: "tests are needed to find the shadows; use fewer or smaller lights, or turn their `shadows` off",
};

/// Bounds some work that goes into listing one scene: the game's, and again that of all the mods.
struct ListingLimit {
    most: usize,
    seconds_each: f64,
    what: &'static str,
}

pub(crate) struct Painter {
    program: Arc<Program>,
    pack_status: Rc<PackStatus>,
    faults: Rc<Faults>,
    profiler: Rc<Profiler>,
    controls: Rc<GameControls>,
    scenes: Rc<SceneStack>,
    runs: Rc<Runs>,
    settings: Rc<GameSettings>,
    attribution: Rc<Attribution>,
    screen_effects: Rc<ScreenEffects>,
    calls: Rc<Calls>,
    dispatch: Rc<Dispatch>,
    behaviours: Rc<Behaviours>,
    art: Rc<Art>,
    screens: Rc<Screens>,
    widgets: Rc<Widgets>,
    canvas: Rc<Canvas>,
    budget: RefCell<FrameBudget>,
    /// The seconds that each pack's tiles, scenery and shadows took to list in this frame.
    listing: RefCell<Shares>,
}

impl Painter {
    #[expect(clippy::too_many_arguments, reason = "these are the parts that it works with")]
    pub(super) fn new(
        program: &Arc<Program>,
        pack_status: &Rc<PackStatus>,
        budget: &Budget,
        state: &GameState,
        scripts: &Scripts,
        entities: &EntityParts,
        art: &Rc<Art>,
        interface: &InterfaceParts,
        canvas: &Rc<Canvas>,
    ) -> Self {
        Self {
            program: program.clone(),
            pack_status: pack_status.clone(),
            faults: budget.faults.clone(),
            profiler: budget.profiler.clone(),
            controls: state.controls.clone(),
            scenes: state.scenes.clone(),
            runs: state.runs.clone(),
            settings: state.settings.clone(),
            attribution: state.attribution.clone(),
            screen_effects: state.screen_effects.clone(),
            calls: scripts.calls.clone(),
            dispatch: scripts.dispatch.clone(),
            behaviours: entities.behaviours.clone(),
            art: art.clone(),
            screens: interface.screens.clone(),
            widgets: interface.widgets.clone(),
            canvas: canvas.clone(),
            budget: FrameBudget::new(art_payers(program)).into(),
            listing: RefCell::default(),
        }
    }

    /// `ahead` is the seconds since the last tick, and `dt` those since the last frame.
    pub(crate) fn draw(&self, list: &mut DrawList, ahead: f64, dt: f32) -> Result<()> {
        self.paint(list, dt, || {
            self.list_scenes(ahead, dt)?;
            self.draw_notices(dt)?;
            self.draw_cursor();
            Ok(())
        })
    }

    /// The same without the notices and the pointer, and with no time passing.
    pub(crate) fn draw_scenes(&self, list: &mut DrawList, ahead: f64) -> Result<()> {
        self.paint(list, 0.0, || self.list_scenes(ahead, 0.0))
    }

    fn paint(&self, list: &mut DrawList, dt: f32, fill: impl FnOnce() -> Result<()>) -> Result<()> {
        mem::swap(list, &mut self.canvas.list());
        let outcome = self.calls.read_only(Phase::Painting, || {
            let listed = fill();
            // A list that a fault has cut short is rendered too.
            let bounded = self.bound_frame(dt);
            listed.and(bounded)
        });
        mem::swap(list, &mut self.canvas.list());
        outcome
    }

    fn bound_frame(&self, dt: f32) -> Result<()> {
        let overrun = self.budget.borrow_mut().weigh(
            &mut self.canvas.list(),
            self.art.images(),
            &mut self.art.fonts(),
            &self.listing.take(),
            &|pack| self.pack_status.is_off(pack),
            dt,
        );
        match overrun {
            Some((pack, message)) => Err(self.faults.blame_largest(&Shares::all_of(pack), &message)),
            None => Ok(()),
        }
    }

    fn list_scenes(&self, ahead: f64, dt: f32) -> Result<()> {
        self.canvas.begin_frame();
        let first = self.scenes.backmost();
        let top = self.scenes.top_index();
        for scene in first..=top {
            let ahead = (scene == top).then_some(ahead);
            self.scenes.with_current(scene, || self.draw_scene(scene, scene == first, ahead, dt))?;
        }
        Ok(())
    }

    fn draw_notices(&self, dt: f32) -> Result<()> {
        let notices = self.profiler.time(FramePhase::Widgets, || self.screens.notices())?;
        let pen = Pen { view: self.widget_view(), ..Pen::default() };
        self.scenes.with_current(self.runs.main_scene(), || {
            self.draw_widgets(&notices, &UiState::default(), &mut Motion::default(), pen, dt)
        })
    }

    /// `ahead` is None for a scene that is covered, and so stands still.
    fn draw_scene(&self, scene: usize, is_backmost: bool, ahead: Option<f64>, dt: f32) -> Result<()> {
        let ahead_on_clock = ahead.unwrap_or(0.0) * self.scenes.speed(scene);
        let now = self.scenes.time(scene) + ahead_on_clock;
        let age = self.scenes.age(scene) + ahead.unwrap_or(0.0);
        let blend = ahead.map_or(1.0, |ahead| (ahead / self.program.seconds(1)).min(1.0) as f32);
        let transition = self.scenes.handlers(scene).map_or(Transition::None, |handlers| handlers.transition);
        let shown = ahead.map_or(1.0, |_| 1.0 - (1.0 - (age / TRANSITION_SECONDS).min(1.0) as f32).powi(3));
        let pen = Pen { alpha: if transition == Transition::Pop { shown } else { 1.0 }, ..Pen::default() };

        let ambient = self.screen_effects.ambient(scene);
        self.canvas.set_time(now);
        let mark = self.draw_world(scene, blend, pen, is_backmost, ambient.is_some())?;
        self.draw_behaviours(scene, blend)?;
        self.dispatch.call_scene(scene, HandlerName::Draw, now)?;
        if scene == self.runs.main_scene() {
            let now = self.runs.main_clock() + ahead_on_clock;
            self.dispatch.call_mains(HandlerName::Draw, |_| Ok(now))?;
        }
        if let Some((pack, ambient)) = ambient {
            self.draw_lighting(scene, blend, pen, pack, ambient)?;
        }
        self.canvas.list().sort_from(mark);
        shade_screen(&mut self.canvas.list(), self.screen_effects.shaders(scene), now as f32);

        let size = self.program.size();
        let center = size.map(|side| side / 2.0);
        let grown = if transition == Transition::Pop { POP_SCALE + (1.0 - POP_SCALE) * shown } else { 1.0 };
        let view = self.widget_view().then(View::zoom_about(center, grown));
        let screen = self.profiler.time(FramePhase::Widgets, || self.screens.of(scene))?;
        if let Some(layout) = screen.layout() {
            let state = self.widgets.state_of(scene, layout);
            let mut motion = mem::take(self.scenes.get_mut(scene).motion_mut());
            let drawn = self.draw_widgets(&screen, &state, &mut motion, Pen { view, ..pen }, dt);
            *self.scenes.get_mut(scene).motion_mut() = motion;
            drawn?;
        }
        if transition == Transition::Fade && shown < 1.0 {
            let color = self.program.theme().palette.background.faded(1.0 - shown);
            self.canvas
                .list()
                .shape(&Pen::default(), Shape::solid(Figure::Rect { size, radius: 0.0 }, center, color));
        }
        Ok(())
    }

    /// Returns the mark from which the scene's batches are sorted by layer.
    fn draw_world(
        &self,
        scene: usize,
        blend: f32,
        pen: Pen,
        is_backmost: bool,
        is_dark: bool,
    ) -> Result<usize> {
        let size = self.program.screen();
        let borrowed = self.scenes.get(scene);
        let world = borrowed.world();
        let effects = borrowed.effects();
        let camera = world.view(effects, blend, size);
        let camera_payer = self.canvas.payer_of_camera(world.camera().zoom);
        let mark = self.canvas.begin_surface(Surface {
            pen,
            camera,
            camera_payer,
            is_backmost,
            is_dark,
            size: self.program.size(),
        });
        let pen = Pen { payer: camera_payer.payer(), ..pen };
        let payer_at = |index: usize| self.attribution.payer_of(scene, world.ids()[index]).payer();
        let payer_at = self.program.has_mods().then_some(&payer_at as &dyn Fn(usize) -> Payer);
        let copies =
            world.draw(self.program.catalog(), effects, blend, &pen, size, &mut self.canvas.list(), payer_at);
        self.check_listing(&COPIES, &copies)?;
        self.canvas.check_items()?;
        Ok(mark)
    }

    /// `pack` has set the ambient colour.
    fn draw_lighting(
        &self,
        scene: usize,
        blend: f32,
        pen: Pen,
        pack: PackIndex,
        ambient: Color,
    ) -> Result<()> {
        let borrowed = self.scenes.get(scene);
        let world = borrowed.world();
        let payer = self.canvas.payer_of_camera(world.camera().zoom).payer();
        let payer_at = |index: usize| self.attribution.payer_of(scene, world.ids()[index]).payer();
        let payer_at = self.program.has_mods().then_some(&payer_at as &dyn Fn(usize) -> Payer);
        let list = &mut *self.canvas.list();
        let mark = list.mark();
        let of_lights = Pen { payer, ..Pen::default() };
        let size = self.program.screen();
        let work = world.draw_lights(
            self.program.catalog(),
            borrowed.effects(),
            blend,
            &of_lights,
            size,
            list,
            payer_at,
        );
        let group = Group {
            batches: list.take_from(mark),
            area: GroupArea::of_rect(Rect::new(0.0, 0.0, list.size[0], list.size[1])),
            effect: GroupEffect::Lighting { ambient },
        };
        list.group(&Pen { layer: FIRST_BRIGHT_LAYER - 1, payer: pack.payer(), ..pen }, group);
        self.check_listing(&SHADOWS, &work)
    }

    /// `asked` is how much of it each pack has in one scene.
    fn check_listing(&self, limit: &ListingLimit, asked: &[usize]) -> Result<()> {
        let mut mods = Shares::default();
        let mut game = Shares::default();
        for (pack, &count) in self.program.packs().zip(asked) {
            if count <= limit.most {
                self.listing.borrow_mut().add(pack, count as f64 * limit.seconds_each);
            }
            if !pack.is_mod() {
                game.add(pack, count as f64);
            } else if !self.pack_status.is_off(pack) {
                mods.add(pack, count as f64);
            }
        }
        let Some(over) = [mods, game].into_iter().find(|shares| shares.total() > limit.most as f64) else {
            return Ok(());
        };
        let message = format!("over the limit of {} {}", limit.most, limit.what);
        Err(self.faults.blame_largest(&over, &message))
    }

    fn draw_behaviours(&self, scene: usize, blend: f32) -> Result<()> {
        for id in self.behaviours.entities_with(scene, HandlerName::Draw) {
            let position = self.scenes.get(scene).world().drawn_position(self.program.catalog(), id, blend);
            let [x, y] = position.unwrap_or_default();
            if self.program.has_mods() {
                self.canvas.set_payer(self.attribution.payer_of(scene, id));
            }
            self.behaviours.call(scene, id, HandlerName::Draw, |entity| (entity, x, y))?;
        }
        self.canvas.set_payer(GAME);
        Ok(())
    }

    fn draw_widgets(
        &self,
        screen: &WidgetScreen,
        state: &UiState,
        motion: &mut Motion,
        pen: Pen,
        dt: f32,
    ) -> Result<()> {
        let Some(layout) = screen.layout() else { return Ok(()) };
        let _timing = self.profiler.begin(FramePhase::Widgets);
        // Scripts need the fonts and the list too, so canvases are painted afterwards, each in its place.
        let mut canvases: Vec<(u32, Rect, Pen, usize)> = Vec::new();
        layout.draw(
            state,
            motion,
            self.program.theme(),
            &mut self.art.fonts(),
            dt,
            &pen,
            &mut self.canvas.list(),
            &mut |handler, rect, pen, list| canvases.push((handler, rect, *pen, list.mark())),
        );
        let Some(&(.., mut reached)) = canvases.first() else { return Ok(()) };
        let mut later = self.canvas.list().batches.split_off(reached).into_iter();
        let painted = canvases.into_iter().try_for_each(|(handler, rect, pen, place)| {
            let Some(handler) = screen.handler(handler) else { return Ok(()) };
            self.canvas.list().batches.extend(later.by_ref().take(place - reached));
            reached = place;
            let view = View { offset: [rect.x, rect.y], ..View::IDENTITY }.then(pen.view);
            let mark =
                self.canvas.begin_surface(Surface::without_camera(Pen { view, ..pen }, self.program.size()));
            self.calls.call(handler.pack, &handler.function, (rect.w, rect.h))?;
            self.canvas.list().sort_from(mark);
            Ok(())
        });
        self.canvas.list().batches.extend(later);
        painted
    }

    fn draw_cursor(&self) {
        let catalog = self.program.catalog();
        let Cursor::Sprite(id) = &self.settings.presentation().cursor else { return };
        let Some(sprite) = catalog.sprite(id) else { return };
        let (image, cell, size) = catalog.sprite_look(sprite, 0);
        let origin = catalog.sprite_origin(sprite);
        let pointer = self.controls.pointer();
        let center = [0, 1].map(|axis| pointer[axis] + (0.5 - origin[axis]) * size[axis]);
        let sprite = Sprite { image, cell, center, size, angle: 0.0, tint: Color::WHITE, flash: 0.0 };
        self.canvas.list().sprite(&Pen::default(), sprite);
    }

    fn widget_view(&self) -> View {
        View { scale: self.program.widget_scale(), ..View::IDENTITY }
    }
}
