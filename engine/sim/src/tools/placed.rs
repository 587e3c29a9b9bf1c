//! The edits that move an entity which a definition has placed.

use coinop_packs::{DefName, EditReach, FieldEdit};
use coinop_world::Placement;

use super::EntityRef;
use crate::{game::GameParts, state::EntityHandle};

/// An entity as it was picked up. A camera that follows it does not change what a move means.
#[derive(Clone, Debug)]
pub struct PlacedEntity {
    def: DefName,
    placement: Placement,
    /// Where in the world one pixel of the screen leads, to the right and down.
    screen_axes: [[f64; 2]; 2],
}

impl PlacedEntity {
    /// None if it is gone, or a script or a map has given it both its x and its y.
    pub(crate) fn find(game: &GameParts, entity: EntityRef) -> Option<Self> {
        let EntityHandle { scene, id } = game.state.scenes.entity_numbered(entity.number())?;
        let scene = game.state.scenes.get(scene);
        let world = scene.world();
        let placement =
            world.placement(game.program.catalog(), id).filter(|it| it.written != [None, None])?;
        let (kind, id) = placement.key.split_once('/')?;
        let def = DefName { kind: game.program.entity_kind(kind, id)?.to_owned(), id: id.to_owned() };
        let to_world = |point| world.camera().to_world(point, game.program.screen());
        let [left, top] = to_world([0.0, 0.0]);
        let screen_axes = [[1.0, 0.0], [0.0, 1.0]].map(to_world).map(|[x, y]| [x - left, y - top]);
        Some(Self { def, placement, screen_axes })
    }

    /// What moves it so far across the logical screen, to whole pixels of its own. An axis that stays is left out.
    pub fn edits(&self, distance: [f32; 2]) -> Vec<FieldEdit> {
        let in_world = along(self.screen_axes, distance.map(f64::from));
        let shift = along(self.placement.per_pixel, in_world);
        let entry = self.placement.child.map(|index| format!("children.{index}.")).unwrap_or_default();
        let edit = |(axis, name): (usize, &str)| {
            let start = self.placement.written[axis]?;
            // Adding zero turns -0 into 0.
            let value = (start + shift[axis]).round() + 0.0;
            (shift[axis].abs() >= 0.5).then(|| FieldEdit {
                def: self.def.clone(),
                path: format!("{entry}{name}"),
                value: value.to_string(),
                reach: EditReach::default(),
            })
        };
        ["x", "y"].into_iter().enumerate().filter_map(edit).collect()
    }
}

fn along([right, down]: [[f64; 2]; 2], [x, y]: [f64; 2]) -> [f64; 2] {
    [right[0] * x + down[0] * y, right[1] * x + down[1] * y]
}
