//! Where an entity's x and y come from, for a tool that moves it.

use crate::{
    catalog::Catalog,
    entities::{EntityTable, flag},
    math::{Vec2, vec2},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// The definition that has them, as "kind/pack:id".
    pub key: String,
    /// The entry of that definition's `children` that has them, if they are not its own.
    pub child: Option<usize>,
    /// What they are there. One that was given at the spawn, or written since, is None.
    pub written: [Option<f64>; 2],
    /// How much they change for one pixel of the world to the right, and for one down.
    pub per_pixel: [[f64; 2]; 2],
}

pub(crate) fn placement(entities: &EntityTable, catalog: &Catalog, index: usize) -> Placement {
    let parent = entities.parent_at(index);
    let own = entities.definition(catalog, index);
    let (holder, child, [x, y]) = match parent.zip(entities.cold(index).slot) {
        Some((parent, (slot, [x, y, _]))) => (parent, Some(slot as usize), [x, y]),
        None => (index, None, [own.x, own.y]),
    };
    let follows = |own| !entities.headers()[index].has(own);
    let to_local = |step: Vec2| match parent.map(|parent| entities.transform(catalog, parent)) {
        Some(parent) => parent.to_local(parent.position + step),
        None => step,
    };
    Placement {
        key: entities.bindings()[entities.headers()[holder].binding as usize].key.to_string(),
        child,
        written: [follows(flag::OWN_X).then_some(x), follows(flag::OWN_Y).then_some(y)],
        per_pixel: [vec2(1.0, 0.0), vec2(0.0, 1.0)].map(|step| to_local(step).into()),
    }
}
