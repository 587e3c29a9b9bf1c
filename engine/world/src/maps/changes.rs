//! Changing a map's tiles.

use coinop_import::Cell;

use crate::{
    catalog::Catalog,
    defs::NamedTile,
    entities::EntityTable,
    error::{AddError, WorldError, check_room},
    resource::Resource,
};

pub(crate) fn set_text_tile(
    entities: &mut EntityTable,
    catalog: &Catalog,
    index: usize,
    cell: [u32; 2],
    symbol: char,
) -> Result<(), AddError> {
    let tiles = entities.definition(catalog, index).tiles.as_ref().ok_or(WorldError::NoTiles)?;
    let [columns, rows] = tiles.count;
    tiles.symbol(cell).ok_or(WorldError::OutsideMap { columns, rows })?;
    tiles.check_symbol(symbol).map_err(WorldError::from)?;
    let added = usize::from(!entities.cold(index).tiles.contains_key(&cell));
    check_room(Resource::ChangedTiles, entities.held().tiles + added)?;
    entities.change_cold(index, |cold| cold.tiles.insert(cell, symbol));
    Ok(())
}

/// `layer` is a layer's own id.
pub(crate) fn set_file_tile(
    entities: &mut EntityTable,
    index: usize,
    layer: u32,
    cell: Cell,
    tile: Option<NamedTile>,
) -> Result<(), AddError> {
    let added = usize::from(!entities.cold(index).map_tiles.contains_key(&(layer, cell)));
    check_room(Resource::ChangedTiles, entities.held().tiles + added)?;
    entities.change_cold(index, |cold| cold.map_tiles.insert((layer, cell), tile));
    Ok(())
}
