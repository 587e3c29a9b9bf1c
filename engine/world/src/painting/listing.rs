//! The first pass over a frame's entities, from the oldest. It makes each one's sprite, and notes where each belongs.

use coinop_draw::{PlacedSprite, prefetch_after};

use super::{
    order::{Depth, DrawOrder, Entry, Item, PenChoice},
    painter::WorldPainter,
    row_payers::RowPayers,
    templates::{Template, Templates},
};
use crate::entities::{EntityTable, Look, Pose, RowHeader, flag};

/// An entity with none of these is drawn as its definition and its track say.
const UNUSUAL: u16 = flag::COLD | flag::OWN_LOOK | flag::REMOVED | flag::JUMPED;
/// How many rows are compared at once, so that they are still in the cache when they are listed.
const MAX_ALIKE: usize = 256;

#[inline(never)]
pub(super) fn list_entities<'a>(
    painter: &mut WorldPainter<'a>,
    templates: &mut Templates<'a>,
    payers: &RowPayers,
    order: &mut DrawOrder,
) {
    let WorldPainter { entities, catalog, blend, time, .. } = *painter;
    let unwritten = Look::default();
    let mut next = 0;
    while let Some(header) = entities.headers().get(next) {
        let index = next;
        next += 1;
        entities.poses().prefetch_after(index);
        prefetch_after(header);
        if header.has(flag::REMOVED) || header.has(flag::CHILD) && !entities.is_shown(catalog, index) {
            continue;
        }
        let carried = if header.has(flag::CHILD) { anchor_of(painter, templates, index) } else { None };
        let template = templates.at(painter, index);
        let look = if header.has(flag::OWN_LOOK) { entities.look(index) } else { &unwritten };
        prefetch_after(look);
        if !look.visible.unwrap_or(template.def.visible) {
            continue;
        }
        let layer = look.layer.unwrap_or(template.def.layer);
        let pose = entities.pose(catalog, index, blend).shifted(template.plane.shift);
        let (depth, anchor) = match carried {
            Some(carried) => carried,
            None if template.is_sorted => (template.plane.depth(pose.position), index as u32),
            None => (Depth::UNSORTED, index as u32),
        };
        if template.lone_sprite.is_none() {
            if template.appearance.is_some() || template.def.is_map() {
                order.add(Entry { layer, depth, anchor, item: Item::Other(index as u32) });
            }
            continue;
        }
        if !template.plane.viewing.shows(&pose, template.reach) {
            continue;
        }
        let animated_frame = template.animated_frame(entities, index, time);
        let frame = animated_frame.or(look.frame).or(template.def.frame).unwrap_or(0);
        let sprites = &mut painter.list.sprites;
        let Some(id) = template.look_id(sprites, look, frame, pose.scale, payers.at(index)) else { continue };
        let Some(appearance) = &template.appearance else { continue };
        let start = sprites.len() as u32;
        prefetch_after(sprites.placed.as_ptr_range().end);
        sprites.placed.push(appearance.placed_with(look, id, pose));
        if animated_frame.is_none() && !template.is_sorted && !header.has(UNUSUAL) {
            while let alike @ 1.. = count_alike(entities, payers, next - 1) {
                let at_origin = appearance.placed_with(look, id, Pose { position: [0.0; 2], ..pose });
                let positions = entities.poses().positions(next..next + alike, blend);
                repeat(&mut sprites.placed, template, at_origin, pose, positions);
                next += alike;
            }
        }
        let pen = PenChoice { blend: template.def.blend, is_fixed: template.plane.is_fixed };
        let item = Item::Sprites { start, end: sprites.len() as u32, pen };
        order.add(Entry { layer, depth, anchor, item });
    }
}

/// The depth and the row of the entity that a child is sorted with.
#[inline(never)]
fn anchor_of(painter: &WorldPainter, templates: &mut Templates, index: usize) -> Option<(Depth, u32)> {
    let anchor = painter.entities.sorted_with(painter.catalog, index)?;
    let plane = templates.at(painter, anchor).plane;
    let pose = painter.entities.pose(painter.catalog, anchor, painter.blend).shifted(plane.shift);
    Some((plane.depth(pose.position), anchor as u32))
}

/// How many of the next rows differ from this one only in their position, as the bullets of a volley do.
#[inline(always)]
fn count_alike(entities: &EntityTable, payers: &RowPayers, index: usize) -> usize {
    let binding = entities.headers()[index].binding;
    let is_alike = |header: &RowHeader| header.binding == binding && !header.has(UNUSUAL);
    let later = entities.headers()[index + 1..].iter().take(MAX_ALIKE);
    let mut count = 0;
    for (header, has_same_style) in later.zip(entities.poses().style_matches(index)) {
        prefetch_after(header);
        if !(is_alike(header) && has_same_style) {
            break;
        }
        count += 1;
    }
    payers.alike_after(index, count)
}

/// Puts a sprite at each of some positions.
#[inline(never)]
fn repeat(
    sprites: &mut Vec<PlacedSprite>,
    template: &Template,
    at_origin: PlacedSprite,
    pose: Pose,
    positions: impl Iterator<Item = [f32; 2]>,
) {
    let start = sprites.len();
    let [shift_x, shift_y] = template.plane.shift;
    let [x, y] = at_origin.center;
    let viewing = template.plane.viewing.of_centers(at_origin.center, template.reach * pose.scale.abs());
    let mut do_all_show = true;
    sprites.extend(positions.map(|position| {
        let center = [position[0] + shift_x + x, position[1] + shift_y + y];
        do_all_show &= viewing.holds(center);
        PlacedSprite { center, ..at_origin }
    }));
    if do_all_show {
        return;
    }
    // Each is written and then kept or not, as a branch here would often be mispredicted.
    let mut end = start;
    for index in start..sprites.len() {
        let center = sprites[index].center;
        sprites[end].center = center;
        end += usize::from(viewing.holds(center));
    }
    sprites.truncate(end);
}
