//! Giving an entity another parent.

use crate::{entities::EntityTable, error::WorldError, ids::EntityId, limits::MAX_NESTING};

/// The entity's x and y keep their values, and are measured from the new parent.
pub(crate) fn set_parent(
    entities: &mut EntityTable,
    index: usize,
    parent: Option<EntityId>,
) -> Result<(), WorldError> {
    if entities.cold(index).parent == parent {
        return Ok(());
    }
    let parent = find_parent(entities, parent)?;
    if let Some(parent) = parent {
        if parent == index || entities.ancestors(parent).any(|ancestor| ancestor == index) {
            return Err(WorldError::OwnAncestor);
        }
        if entities.depth(parent) + 1 + generations_below(entities, index) > MAX_NESTING {
            return Err(WorldError::NestedTooDeep);
        }
    }
    entities.detach(index);
    if let Some(parent) = parent {
        entities.attach(index, parent);
    }
    entities.jump(index);
    Ok(())
}

/// The index of the parent that was asked for, if one was.
pub(crate) fn find_parent(
    entities: &EntityTable,
    parent: Option<EntityId>,
) -> Result<Option<usize>, WorldError> {
    let Some(parent) = parent else { return Ok(None) };
    entities.index_of(parent).map(Some).ok_or(WorldError::ParentRemoved)
}

fn generations_below(entities: &EntityTable, index: usize) -> usize {
    let children = entities.cold(index).children.iter().filter_map(|&child| entities.index_of(child));
    children.map(|child| generations_below(entities, child) + 1).max().unwrap_or(0)
}
