//! Earlier names, for the crates that still use them.

use coinop_draw::{DrawList, Pen};

pub use crate::{
    AddError as Refusal, EntityField as Field, EntityFilter as Filter, Resource as Stock, WorkCost as Cost,
};
use crate::{Catalog, Effects, ParticlesId, World};

impl Effects {
    pub fn step_for(
        &mut self,
        world: &World,
        catalog: &Catalog,
        dt: f64,
        payer_at: &dyn Fn(usize, Option<ParticlesId>) -> usize,
    ) {
        world.step_effects(catalog, self, dt, payer_at);
    }
}

impl World {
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
        self.draw(catalog, effects, blend, pen, screen, list, payer_at)
    }
}
