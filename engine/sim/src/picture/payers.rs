//! Who answers for what is drawn, where that is not the pack that draws it: a mod that has replaced a picture or a
//! font, patched a size or some particles, or zoomed the camera far in or out.

use coinop_draw::{Payers, PicturePayers};
use coinop_world::ParticlesId;
use rustc_hash::FxHashMap;

use crate::{Program, game::Game, program::GAME};

/// The fields by which a patch can make another pack's particles dear to draw.
const PARTICLE_FIELDS: [&str; 6] = ["count", "life", "size", "scales", "shape", "sprite"];
/// A mod that changes the camera's zoom by more than this factor answers for all that the camera shows.
const MAX_FREE_ZOOM: f64 = 2.0;

/// The last change of the camera's zoom, when a mod made it.
#[derive(Clone, Copy)]
pub(crate) struct Zoom {
    pack: usize,
    /// As the game last had it.
    before: f64,
    after: f64,
}

pub(super) fn of_art(program: &Program) -> Payers {
    let content = program.content();
    let owner = |name: &str| name.split_once(':').and_then(|(pack, _)| program.index(pack)).unwrap_or(GAME);
    let mut payers = Payers { trusted: GAME, ..Payers::default() };
    for (id, def) in content.engine_defs("base:sprites") {
        let file = def["file"].as_str().unwrap_or_default();
        let Some(index) = program.images.id(file).map(|image| image.0 as usize) else { continue };
        if payers.pictures.len() <= index {
            payers.pictures.resize(index + 1, PicturePayers::default());
        }
        let picture = &mut payers.pictures[index];
        picture.file = owner(file);
        let sizer = last_writer(program, "base:sprites", id, "size");
        if sizer != owner(id) {
            picture.size = picture.size.max(sizer);
        }
    }
    for (id, def) in content.engine_defs("base:fonts") {
        payers.fonts.insert(id.to_owned(), owner(def["file"].as_str().unwrap_or_default()));
    }
    payers
}

pub(super) fn of_particles(program: &Program) -> FxHashMap<ParticlesId, usize> {
    let payer = |id: &str| {
        let writers = PARTICLE_FIELDS.iter().map(|field| last_writer(program, "base:particles", id, field));
        Some((program.catalog.particles(id)?, writers.max()?))
    };
    program.content().engine_defs("base:particles").filter_map(|(id, _)| payer(id)).collect()
}

fn last_writer(program: &Program, kind: &str, id: &str, field: &str) -> usize {
    if program.content().mods().is_empty() {
        return GAME;
    }
    program.index(&program.content().locate(kind, id, field, "").pack).unwrap_or(GAME)
}

impl Game {
    /// For particles that `pack` sets off.
    pub(crate) fn payer_of_particles(&self, pack: usize, particles: ParticlesId) -> usize {
        if pack > GAME {
            return pack;
        }
        self.art.borrow().particle_payers.get(&particles).map_or(GAME, |&payer| payer.max(GAME))
    }

    /// Steps a stage's particles and trails, each on the account of the pack that answers for it.
    pub(crate) fn step_effects(&self, stage: usize, dt: f64) {
        let mut effects = std::mem::take(&mut self.stage(stage).effects);
        {
            let world = &self.stages.borrow()[stage].scene.world;
            effects.step_for(world, &self.program.catalog, dt, &|index, particles| {
                if !self.has_mods() {
                    return GAME;
                }
                let payer = self.payer_of(stage, world.ids()[index]);
                particles.map_or(payer, |particles| self.payer_of_particles(payer, particles))
            });
        }
        self.stage(stage).effects = effects;
    }

    /// Call it when a call from `pack`'s file sets the camera.
    pub(crate) fn note_zoom(&self, pack: usize, before: f64, after: f64) {
        if before == after {
            return;
        }
        let pack = self.caller(pack);
        let zoom = &mut self.canvas.borrow_mut().zoom;
        let before = zoom.filter(|last| last.after == before).map_or(before, |last| last.before);
        *zoom = (pack > GAME).then_some(Zoom { pack, before, after });
    }

    pub(super) fn payer_of_camera(&self, stage: usize) -> usize {
        let Some(Zoom { pack, before, after }) = self.canvas.borrow().zoom else { return GAME };
        let is_far = (after / before).max(before / after) > MAX_FREE_ZOOM;
        if is_far && self.stage(stage).scene.world.camera().zoom == after { pack } else { GAME }
    }
}
