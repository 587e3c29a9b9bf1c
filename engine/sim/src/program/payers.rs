//! Who answers for what is drawn, where that is not the pack that draws it: a mod that has replaced a picture or a
//! font, or patched a size or some particles.

use coinop_draw::{Payers, PicturePayers};
use coinop_world::ParticlesId;
use rustc_hash::FxHashMap;

use super::Program;
use crate::pack_index::{AsPayer, GAME, PackIndex};

/// The fields by which a patch can make another pack's particles costly to draw.
const PARTICLE_FIELDS: [&str; 6] = ["count", "life", "size", "scales", "shape", "sprite"];

pub(crate) fn art_payers(program: &Program) -> Payers {
    let content = program.content();
    let owner = |name: &str| name.split_once(':').and_then(|(pack, _)| program.index(pack)).unwrap_or(GAME);
    let mut payers = Payers { trusted: GAME.payer(), ..Payers::default() };
    for (id, def) in content.engine_defs("base:sprites") {
        let file = def["file"].as_str().unwrap_or_default();
        let Some(index) = program.images().id(file).map(|image| image.0 as usize) else { continue };
        if payers.pictures.len() <= index {
            payers.pictures.resize(index + 1, PicturePayers::default());
        }
        let picture = &mut payers.pictures[index];
        picture.file = owner(file).payer();
        let sizer = last_writer(program, "base:sprites", id, "size");
        if sizer != owner(id) {
            picture.size = picture.size.max(sizer.payer());
        }
    }
    for (image, pack) in program.map_pictures.iter().chain(program.fonts.pictures()) {
        let index = image.0 as usize;
        payers.pictures.resize(payers.pictures.len().max(index + 1), PicturePayers::default());
        payers.pictures[index].file = program.index(pack).unwrap_or(GAME).payer();
    }
    // How much a bitmap font's letters cover is up to whoever has cut them out.
    for (image, pack) in program.fonts.pictures() {
        let size = &mut payers.pictures[image.0 as usize].size;
        *size = (*size).max(program.index(pack).unwrap_or(GAME).payer());
    }
    for (id, def) in content.engine_defs("base:fonts") {
        let file = def["file"].as_str().unwrap_or_default();
        payers.fonts.insert(id.to_owned(), owner(file).payer());
        if let Some(picture) =
            program.images().id(file).and_then(|grid| payers.pictures.get_mut(grid.0 as usize))
        {
            let writers = ["file", "cell"].map(|field| last_writer(program, "base:fonts", id, field).payer());
            picture.size = writers.into_iter().fold(picture.size, Ord::max);
        }
    }
    payers
}

pub(crate) fn particle_payers(program: &Program) -> FxHashMap<ParticlesId, PackIndex> {
    let payer = |id: &str| {
        let writers = PARTICLE_FIELDS.iter().map(|field| last_writer(program, "base:particles", id, field));
        Some((program.catalog().particles(id)?, writers.max()?))
    };
    program.content().engine_defs("base:particles").filter_map(|(id, _)| payer(id)).collect()
}

fn last_writer(program: &Program, kind: &str, id: &str, field: &str) -> PackIndex {
    if program.content().mods().is_empty() {
        return GAME;
    }
    program.content().last_writer(kind, id, field).and_then(|pack| program.index(pack)).unwrap_or(GAME)
}
