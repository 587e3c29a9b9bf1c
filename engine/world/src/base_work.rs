//! The work that each entity adds to a step wherever it is, before it comes near anything.

use crate::{catalog::Catalog, entities::EntityTable};

pub(crate) fn of_entity(entities: &EntityTable, catalog: &Catalog, index: usize) -> u32 {
    entities.definition(catalog, index).base_work + of_ancestry(entities, index)
}

/// The sum for all entities, at the start of a step.
pub(crate) fn of_all(entities: &EntityTable, catalog: &Catalog) -> u64 {
    let mut total = 0;
    for number in 0..entities.group_count() {
        let group = entities.group(number);
        let def = entities.definition(catalog, group.rows.start);
        total += group.rows.len() as u64 * u64::from(def.base_work);
        if group.any_child {
            total += group.rows.map(|index| u64::from(of_ancestry(entities, index))).sum::<u64>();
        }
    }
    total
}

/// Every step works out a few times where a child is.
fn of_ancestry(entities: &EntityTable, index: usize) -> u32 {
    3 * entities.transform_work(index)
}
