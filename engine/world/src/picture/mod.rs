//! The world as a draw list, between its last two ticks. Nothing here changes the world.

mod crowd;
mod effects;
mod entities;
mod particles;
mod pose;
mod quota;
mod scenery;
mod trails;

use coinop_draw::{Blend, Color, DrawList, Pen, View};

pub use effects::{Burst, Effects};
pub(crate) use pose::{Pose, Poses};

use self::scenery::Copies;
use crate::{
    Camera, Catalog, EntityId, World,
    math::{Bounds, Vec2, tame, vec2},
};

/// What all the drawing of one frame shares.
struct Canvas<'a> {
    world: &'a World,
    catalog: &'a Catalog,
    list: &'a mut DrawList,
    pen: Pen,
    blend: f32,
    /// The world's time at the moment shown.
    time: f64,
    camera: Camera,
    screen: Vec2,
    /// The part of the world that can be seen.
    visible: Bounds,
    /// Who answers for the entity at an index; nothing when it is the pen's payer for all.
    payer_at: Option<&'a dyn Fn(usize) -> usize>,
    copies: Copies,
}

impl Canvas<'_> {
    fn pen(&self, layer: i32, blend: Blend, payer: usize) -> Pen {
        Pen { layer, blend, payer: payer.max(self.pen.payer), ..self.pen }
    }

    fn payer(&self, index: usize) -> usize {
        self.payer_at.map_or(0, |payer_at| payer_at(index))
    }
}

impl World {
    /// From world to screen, `blend` of the way between the last two ticks, with the shake.
    pub fn view(&self, effects: &Effects, blend: f32, screen: [f64; 2]) -> View {
        let camera = self.drawn_camera(blend);
        let origin = Vec2::from(camera.to_screen([0.0; 2], screen)) + effects.shake_offset(tame_blend(blend));
        View {
            offset: origin.to_f32(),
            scale: camera.zoom as f32,
            angle: (0.0 - camera.angle).to_radians() as f32,
        }
    }

    /// Where [`draw`](Self::draw) puts an entity, in world space and before parallax.
    pub fn drawn_position(&self, catalog: &Catalog, id: EntityId, blend: f32) -> Option<[f64; 2]> {
        Some(self.pose(catalog, self.index_of(id)?, tame_blend(blend)).place().position.into())
    }

    /// Adds trails, entities and particles, in that order within a layer. The caller sorts by layer afterwards.
    ///
    /// `pen` is in screen space: the camera is applied here, and then the pen's own view, alpha and clip.
    pub fn draw(
        &self,
        catalog: &Catalog,
        effects: &Effects,
        blend: f32,
        pen: &Pen,
        screen: [f64; 2],
        list: &mut DrawList,
    ) {
        self.draw_for(catalog, effects, blend, pen, screen, list, None);
    }

    /// The same, with a payer for the entity at each index. The pen's payer stands in for any before it.
    ///
    /// Returns how many tiles and copies of scenery each payer asked for. The pen's payer has
    /// [`MAX_DRAWN_COPIES`](crate::limits::MAX_DRAWN_COPIES) to itself, and the others share as many. Any more are
    /// not drawn.
    #[expect(clippy::too_many_arguments, reason = "each has a different owner")]
    pub fn draw_for(
        &self,
        catalog: &Catalog,
        effects: &Effects,
        blend: f32,
        pen: &Pen,
        screen: [f64; 2],
        list: &mut DrawList,
        payer_at: Option<&dyn Fn(usize) -> usize>,
    ) -> Vec<usize> {
        let blend = tame_blend(blend);
        let pen = Pen { view: self.view(effects, blend, screen).then(pen.view), ..*pen };
        let (camera, screen) = (self.drawn_camera(blend), Vec2::from(screen));
        let slack = effects.shake_offset(blend).length() / camera.zoom;
        let mut canvas = Canvas {
            world: self,
            catalog,
            list,
            pen,
            blend,
            time: self.time() - self.clock.dt * f64::from(1.0 - blend),
            camera,
            screen,
            visible: camera.bounds(screen).grown(vec2(slack, slack)),
            payer_at,
            copies: Copies::new(pen.payer),
        };
        effects.trails.draw(&mut canvas);
        canvas.entities(&mut effects.layers.borrow_mut());
        effects.particles.draw(&mut canvas);
        canvas.copies.asked
    }
}

fn tame_blend(blend: f32) -> f32 {
    tame(blend.into(), 1.0).clamp(0.0, 1.0) as f32
}

/// The value `t` of the way through evenly spaced keys.
fn through<T: Copy>(keys: &[T], t: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
    let last = keys.len().checked_sub(1)?;
    let at = t.clamp(0.0, 1.0) * last as f32;
    let before = (at as usize).min(last);
    Some(mix(keys[before], keys[(before + 1).min(last)], at - before as f32))
}

fn multiply(a: Color, b: Color) -> Color {
    let channel = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
    Color::rgba(channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a))
}
