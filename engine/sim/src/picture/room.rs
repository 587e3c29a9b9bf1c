//! The limits on the size of a draw list, which all packs share.

use coinop_draw::{Content, DrawList};
use coinop_world::limits::MAX_DRAWN_COPIES;
use mlua::Error;

use super::limits::{MAX_FRAME_BATCHES, MAX_FRAME_BYTES, MAX_FRAME_ITEMS};
use crate::{Result, costs::Shares, game::Game, program::GAME};

/// What looking at a tile takes, even an empty one.
const SECONDS_A_COPY: f64 = 0.03e-6;

/// The memory that a batch's content takes outside the list.
fn held_bytes(content: &Content) -> usize {
    match content {
        Content::Text(text) => text.text.len(),
        Content::Polygon(polygon) => size_of_val(&*polygon.points),
        _ => 0,
    }
}

fn items(content: &Content) -> usize {
    match content {
        Content::Sprites(range) | Content::Copies(_, range) | Content::Shapes(range) => range.len(),
        _ => 0,
    }
}

impl Game {
    /// Fails unless a script may add to the frame.
    pub(crate) fn check_room_to_paint(&self) -> Result<()> {
        self.check_items()?;
        let canvas = self.canvas.borrow();
        if canvas.list.batches.len() > MAX_FRAME_BATCHES {
            let limit = format!("{MAX_FRAME_BATCHES} texts, polygons and changes of style");
            return Err(self.too_much(&canvas.list, |_| 1, &limit));
        }
        if canvas.held_bytes > MAX_FRAME_BYTES {
            let limit = format!("{} MiB of text and polygons", MAX_FRAME_BYTES >> 20);
            return Err(self.too_much(&canvas.list, held_bytes, &limit));
        }
        Ok(())
    }

    pub(super) fn check_items(&self) -> Result<()> {
        let list = &self.canvas.borrow().list;
        if list.sprite_count() + list.shapes.len() > MAX_FRAME_ITEMS {
            return Err(self.too_much(list, items, &format!("{MAX_FRAME_ITEMS} sprites and shapes")));
        }
        Ok(())
    }

    /// `asked` is how many tiles and copies of scenery each pack has in view in one scene.
    pub(super) fn check_copies(&self, asked: &[usize]) -> Result<()> {
        let mut mods = Shares::default();
        let mut game = Shares::default();
        for (pack, &count) in asked.iter().enumerate() {
            if count <= MAX_DRAWN_COPIES {
                self.canvas.borrow_mut().listing.add(pack, count as f64 * SECONDS_A_COPY);
            }
            if pack <= GAME {
                game.add(pack, count as f64);
            } else if !self.warden.is_off(pack) {
                mods.add(pack, count as f64);
            }
        }
        let Some(over) = [mods, game].into_iter().find(|shares| shares.total() > MAX_DRAWN_COPIES as f64)
        else {
            return Ok(());
        };
        let message = format!(
            "over the limit of {MAX_DRAWN_COPIES} tiles and copies of scenery are in view; use larger ones, or zoom in"
        );
        Err(self.blame_largest(&over, &message))
    }

    fn too_much(&self, list: &DrawList, amount: fn(&Content) -> usize, limit: &str) -> Error {
        let mut shares = Shares::default();
        for batch in &list.batches {
            shares.add(batch.pen.payer, amount(&batch.content) as f64);
        }
        self.blame_largest(&shares, &format!("too much is drawn in one frame: the limit is {limit}"))
    }
}
