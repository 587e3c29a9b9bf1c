//! Why a world would not do what a script asked.

use coinop_draw::ColorError;

use crate::{
    defs::{ChildrenError, DefError, SpriteError, UnknownTile, no_such},
    limits::{MAX_NESTING, MAX_NUMBER, MAX_TAG_CHANGES, MAX_TAG_LENGTH},
    resource::Resource,
    work::Overload,
};

/// A mistake of whoever asked.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum WorldError {
    #[error("the entity has been removed")]
    Removed,
    #[error("the parent has been removed")]
    ParentRemoved,
    #[error("an entity cannot be a child of itself or of its own descendant")]
    OwnAncestor,
    #[error("children nest at most {MAX_NESTING} deep")]
    NestedTooDeep,
    #[error("a world can spawn at most {} entities in its life", u32::MAX)]
    OutOfIds,
    #[error("`{field}` must be {wanted}")]
    WrongValue { field: &'static str, wanted: &'static str },
    #[error("an entity needs a sprite to animate")]
    NoSpriteToAnimate,
    #[error("a tag is at most {MAX_TAG_LENGTH} bytes long")]
    TagTooLong,
    #[error("at most {MAX_TAG_CHANGES} different tags can be set on one entity")]
    TooManyTags,
    #[error("the entity has no `tiles`")]
    NoTiles,
    #[error("the cell is outside the map's {columns} by {rows} tiles")]
    OutsideMap { columns: u32, rows: u32 },
    #[error("a time must be a number of seconds up to {MAX_NUMBER}")]
    BadTime,
    #[error("`{field}` can only be tweened to a finite number")]
    TweenNotFinite { field: &'static str },
    #[error("the sprite `{0}` is cosmetic, so rules cannot see its frames; give it `cosmetic: false`")]
    CosmeticSprite(String),
    #[error("{0}")]
    NoSuch(String),
    #[error(transparent)]
    Overload(#[from] Overload),
    #[error(transparent)]
    Definition(#[from] DefError),
    #[error(transparent)]
    Children(#[from] ChildrenError),
    #[error(transparent)]
    Color(#[from] ColorError),
    #[error(transparent)]
    Sprite(#[from] SpriteError),
    #[error(transparent)]
    Tile(#[from] UnknownTile),
}

impl WorldError {
    pub(crate) fn no_such<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self::NoSuch(no_such(what, name, known))
    }
}

/// Why a world would not add something.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum AddError {
    /// That need not be the fault of whoever asked.
    #[error("a world holds at most {} {}", .0.limit(), .0.name())]
    Full(Resource),
    #[error(transparent)]
    Invalid(#[from] WorldError),
}

/// Refuses to let the amount held of a resource rise to `total`, if that is over its limit.
pub(crate) fn check_room(resource: Resource, total: usize) -> Result<(), AddError> {
    if total > resource.limit() { Err(AddError::Full(resource)) } else { Ok(()) }
}
