//! One frame: each scene that shows, from the back, and then the notices and the pointer.

use coinop_draw::{Color, Figure, Pen, Rect, Shape, Sprite, View};
use coinop_ui::{Motion, UiState};

use crate::{
    Cursor, Result,
    costs::Shares,
    game::{Game, Stage},
    lua::{Hook, Transition},
    program::GAME,
    screen::Screen,
};

const TRANSITION_SECONDS: f64 = 0.22;
/// The size from which a scene that pops in grows.
const POP_SCALE: f32 = 0.94;

impl Game {
    pub(crate) fn draw_frame(&self, ahead: f64, dt: f32) -> Result<()> {
        let listed = self.list_frame(ahead, dt);
        let bounded = self.bound_frame(dt);
        listed.and(bounded)
    }

    fn list_frame(&self, ahead: f64, dt: f32) -> Result<()> {
        {
            let canvas = &mut *self.canvas.borrow_mut();
            canvas.held_bytes = 0;
            canvas.listing = Shares::default();
            let list = &mut canvas.list;
            list.clear();
            list.size = self.program.size();
            list.background = self.program.theme.palette.background;
            list.pixel_art = self.program.pack(GAME).manifest().pixel_art;
        }
        let (first, top) = (self.backmost(), self.top());
        for stage in first..=top {
            self.on_stage(stage, || {
                self.draw_stage(stage, stage == first, (stage == top).then_some(ahead), dt)
            })?;
        }
        let view = View { scale: self.program.widget_scale(), ..View::IDENTITY };
        let (notices, pen) = (self.notices()?, Pen { view, ..Pen::default() });
        self.on_stage(self.home(), || {
            self.draw_widgets(&notices, &UiState::default(), &mut Motion::default(), pen, dt)
        })?;
        self.draw_cursor();
        Ok(())
    }

    /// `ahead` is nothing for a scene that is frozen.
    fn draw_stage(&self, stage: usize, is_backmost: bool, ahead: Option<f64>, dt: f32) -> Result<()> {
        let now = self.scene_time(stage) + ahead.unwrap_or(0.0);
        let blend = ahead.map_or(1.0, |ahead| (ahead / self.program.seconds(1)).min(1.0) as f32);
        let transition = self.scene_handlers(stage).map_or(Transition::None, |scene| scene.transition);
        let shown = ahead.map_or(1.0, |_| 1.0 - (1.0 - (now / TRANSITION_SECONDS).min(1.0) as f32).powi(3));
        let pen = Pen { alpha: if transition == Transition::Pop { shown } else { 1.0 }, ..Pen::default() };

        let mark = self.draw_world(stage, blend, pen, is_backmost)?;
        for id in self.with_behaviour(stage, Hook::Draw) {
            let position = self.stage(stage).scene.world.drawn_position(&self.program.catalog, id, blend);
            let [x, y] = position.unwrap_or_default();
            if self.has_mods() {
                self.canvas.borrow_mut().base.payer = self.payer_of(stage, id);
            }
            self.call_behaviours(stage, id, Hook::Draw, |entity| (entity, x, y))?;
        }
        self.canvas.borrow_mut().base.payer = GAME;
        self.call_scene(stage, Hook::Draw, now)?;
        if stage == self.home() {
            let now = self.main_time() + ahead.unwrap_or(0.0);
            self.call_mains(Hook::Draw, |_| Ok(now))?;
        }
        self.canvas.borrow_mut().list.sort_from(mark);

        let size = self.program.size();
        let center = size.map(|side| side / 2.0);
        let grown = if transition == Transition::Pop { POP_SCALE + (1.0 - POP_SCALE) * shown } else { 1.0 };
        let view = View { scale: self.program.widget_scale(), ..View::IDENTITY }
            .then(View::zoom_about(center, grown));
        let screen = self.screen(stage)?;
        if let Some(layout) = screen.layout() {
            let state = self.widget_state(stage, layout);
            let mut motion = std::mem::take(&mut self.stage(stage).motion);
            let drawn = self.draw_widgets(&screen, &state, &mut motion, Pen { view, ..pen }, dt);
            self.stage(stage).motion = motion;
            drawn?;
        }
        if transition == Transition::Fade && shown < 1.0 {
            let list = &mut self.canvas.borrow_mut().list;
            let color = self.program.theme.palette.background.faded(1.0 - shown);
            list.shape(&Pen::default(), Shape::solid(Figure::Rect { size, radius: 0.0 }, center, color));
        }
        Ok(())
    }

    /// Returns the mark from which the scene's batches are sorted by layer.
    fn draw_world(&self, stage: usize, blend: f32, pen: Pen, is_backmost: bool) -> Result<usize> {
        let screen = self.program.screen();
        let camera_payer = self.payer_of_camera(stage);
        let (mark, copies) = {
            let canvas = &mut *self.canvas.borrow_mut();
            let Stage { scene, effects, .. } = &self.stages.borrow()[stage];
            canvas.begin(pen, scene.world.view(effects, blend, screen), is_backmost);
            canvas.camera_payer = camera_payer;
            let mark = canvas.list.mark();
            let pen = Pen { payer: camera_payer, ..pen };
            let payer_at = |index: usize| self.payer_of(stage, scene.world.ids()[index]);
            let payer_at = self.has_mods().then_some(&payer_at as &dyn Fn(usize) -> usize);
            let catalog = &self.program.catalog;
            (mark, scene.world.draw_for(catalog, effects, blend, &pen, screen, &mut canvas.list, payer_at))
        };
        self.check_copies(&copies)?;
        self.check_items()?;
        Ok(mark)
    }

    fn draw_widgets(
        &self,
        screen: &Screen,
        state: &UiState,
        motion: &mut Motion,
        pen: Pen,
        dt: f32,
    ) -> Result<()> {
        let Some(layout) = screen.layout() else { return Ok(()) };
        // Scripts need the fonts and the list too, so canvases are painted afterwards, each in its place.
        let mut canvases: Vec<(u32, Rect, Pen, usize)> = Vec::new();
        layout.draw(
            state,
            motion,
            &self.program.theme,
            &mut self.art.borrow_mut().fonts,
            dt,
            &pen,
            &mut self.canvas.borrow_mut().list,
            &mut |handler, rect, pen, list| canvases.push((handler, rect, *pen, list.mark())),
        );
        let Some(&(.., mut reached)) = canvases.first() else { return Ok(()) };
        let mut later = self.canvas.borrow_mut().list.batches.split_off(reached).into_iter();
        let painted = canvases.into_iter().try_for_each(|(handler, rect, pen, place)| {
            let Some(handler) = screen.handlers.get(handler as usize) else { return Ok(()) };
            let mark = {
                let mut canvas = self.canvas.borrow_mut();
                canvas.list.batches.extend(later.by_ref().take(place - reached));
                reached = place;
                let view = View { offset: [rect.x, rect.y], ..View::IDENTITY }.then(pen.view);
                canvas.begin(Pen { view, ..pen }, View::IDENTITY, false);
                canvas.list.mark()
            };
            self.call(handler.pack, &handler.function, (rect.w, rect.h))?;
            self.canvas.borrow_mut().list.sort_from(mark);
            Ok(())
        });
        self.canvas.borrow_mut().list.batches.extend(later);
        painted
    }

    fn draw_cursor(&self) {
        let (core, catalog) = (self.core.borrow(), &self.program.catalog);
        let Cursor::Sprite(id) = &core.presentation.cursor else { return };
        let Some(sprite) = catalog.sprite(id) else { return };
        let ((image, cell, size), origin) = (catalog.sprite_look(sprite, 0), catalog.sprite_origin(sprite));
        let center = [0, 1].map(|axis| core.controls.pointer()[axis] + (0.5 - origin[axis]) * size[axis]);
        let sprite = Sprite { image, cell, center, size, angle: 0.0, tint: Color::WHITE, flash: 0.0 };
        self.canvas.borrow_mut().list.sprite(&Pen::default(), sprite);
    }
}
