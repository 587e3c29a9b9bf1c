//! Sprites as the skins of widgets.

use coinop_ui::Skin;
use coinop_world::Catalog;

/// None if there is no sprite with this full id.
pub(crate) fn skin_of(catalog: &Catalog, id: &str) -> Option<Skin> {
    let sprite = catalog.sprite(id)?;
    let count = catalog.sprite_shape(id)?.frames.min(Skin::MAX_FRAMES);
    Some(Skin { frames: (0..count).map(|frame| catalog.sprite_panel(sprite, frame)).collect() })
}
