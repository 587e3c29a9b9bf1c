//! The lights of entities, each with the walls that stop it.

use coinop_draw::{Blend, Light, Payer};

use super::{
    painter::WorldPainter,
    shadows::{ShadowBudget, Walls},
};
use crate::{
    defs::{Casters, LightDef},
    fields::has_tag,
    maps::Terrain,
    math::{Bounds, Vec2, vec2},
    spatial::{Form, Solid},
};

/// What a light without walls counts as.
const LIGHT_WORK: usize = 100;
/// Radians a second, of the waves that add up to a flicker. No two keep in step.
const FLICKER_RATES: [f64; 3] = [7.3, 12.9, 23.1];

/// Something that may stop light, where it is drawn.
struct Caster<'a> {
    index: usize,
    body: CasterBody<'a>,
    /// Whether it is a map, or has a tag that blocks something.
    is_solid: bool,
    payer: Payer,
}

enum CasterBody<'a> {
    Map(Terrain<'a>),
    Collider(Form<'a>),
}

/// Gives the work that each payer asked for. Lights past the limit on that are left out.
pub(crate) fn draw_lights(painter: &mut WorldPainter) -> Vec<usize> {
    let entities = painter.entities;
    let catalog = painter.catalog;
    let mut budget = ShadowBudget::new(painter.pen.payer);
    let casters = casters(painter);
    for index in 0..entities.ids().len() {
        let def = entities.definition(catalog, index);
        if let Some(light) = &def.light
            && entities.is_alive_at(index)
            && entities.is_shown(catalog, index)
        {
            painter.with_parallax(def.parallax, |painter, shift| {
                // What is at another depth is not stopped by the world's walls.
                let casters = if def.parallax == 1.0 { &casters[..] } else { &[] };
                draw_light(painter, index, light, shift, casters, &mut budget);
            });
        }
    }
    budget.into_asked()
}

fn casters<'a>(painter: &WorldPainter<'a>) -> Vec<Caster<'a>> {
    let entities = painter.entities;
    let catalog = painter.catalog;
    let mut casters = Vec::new();
    for index in (0..entities.ids().len()).filter(|&index| entities.is_alive_at(index)) {
        let def = entities.definition(catalog, index);
        if !def.collides() || def.collider.as_ref().is_some_and(|collider| collider.one_way) {
            continue;
        }
        let transform = entities.pose(catalog, index, painter.blend).transform();
        let body = match Terrain::at(entities, catalog, index, transform) {
            Some(map) => CasterBody::Map(map),
            None => CasterBody::Collider(def.form(def.solid_at(transform))),
        };
        // A wall that keeps the player in, and that nobody sees, would cast a shadow from nowhere.
        let is_seen = entities.is_shown(catalog, index) && (def.sprite.is_some() || def.shape.is_some());
        let blocks = || catalog.blocking_tags().iter().any(|tag| has_tag(entities, catalog, index, tag));
        let is_solid = def.is_map() || is_seen && blocks();
        casters.push(Caster { index, body, is_solid, payer: painter.payer(index) });
    }
    casters
}

fn draw_light(
    painter: &mut WorldPainter,
    index: usize,
    def: &LightDef,
    shift: Vec2,
    casters: &[Caster],
    budget: &mut ShadowBudget,
) -> Option<()> {
    let entities = painter.entities;
    let transform = entities.pose(painter.catalog, index, painter.blend).transform();
    // A light that is held in front stays in front when its entity is mirrored.
    let mirror = entities.look(index).flip.map(|is_flipped| if is_flipped { -1.0 } else { 1.0 });
    let mirrored = |way: Vec2| vec2(way.x * mirror[0], way.y * mirror[1]);
    let center = transform.to_world(mirrored(def.offset)) + shift;
    let radius = def.radius * transform.scale.abs();
    let intensity = def.intensity * transform.alpha * flicker(def, painter.time, entities.ids()[index].0);
    let reach = Bounds::around(center, vec2(radius, radius));
    if !(radius > 0.0 && intensity > 0.0 && reach.meets(painter.visible)) {
        return None;
    }
    let pen = painter.pen(0, Blend::Add, painter.payer(index));
    budget.spend(pen.payer, LIGHT_WORK)?;

    let mut walls = Walls::new(center, radius);
    let casters = if matches!(def.casters(), Casters::Nothing) { &[] } else { casters };
    for caster in casters.iter().filter(|caster| caster.index != index) {
        let payer = caster.payer.max(pen.payer);
        let stops_it = match def.casters() {
            Casters::Tagged(tags) => {
                budget.spend(pen.payer, tags.len())?;
                tags.iter().any(|tag| has_tag(entities, painter.catalog, caster.index, tag))
            }
            _ => caster.is_solid,
        };
        budget.spend(payer, 1)?;
        match &caster.body {
            CasterBody::Collider(form) if stops_it && form.bounds().meets(reach) => {
                walls.add(form, payer, budget, |_| false)?;
            }
            CasterBody::Map(map) if stops_it => add_map(&mut walls, map, reach, payer, budget)?,
            _ => {}
        }
    }
    let light = Light {
        center: center.to_f32(),
        radius: radius as f32,
        color: def.color,
        intensity: intensity as f32,
        depth: def.depth as f32,
        direction: mirrored(Vec2::towards(def.direction)).turned(Vec2::towards(transform.angle)).to_f32(),
        spread: def.cone.to_radians() as f32,
        sectors: walls.into_sectors(budget)?,
    };
    painter.list.light(&pen, light);
    Some(())
}

fn add_map(
    walls: &mut Walls,
    map: &Terrain,
    reach: Bounds,
    payer: Payer,
    budget: &mut ShadowBudget,
) -> Option<()> {
    let area = Form::Solid(Solid::upright(reach.center(), reach.size() * 0.5));
    let (_, work) = map.any_along(&area, Vec2::ZERO, |piece| {
        !piece.is_one_way
            && walls.add(&piece.form, payer, budget, |normal| map.is_seam(piece, normal)).is_none()
    });
    budget.spend(payer, work as usize)
}

/// Multiplies a light's intensity. It depends on the time alone, and so is the same after a rewind.
fn flicker(def: &LightDef, time: f64, id: u32) -> f64 {
    if def.flicker == 0.0 {
        return 1.0;
    }
    let waves: f64 = FLICKER_RATES.iter().map(|rate| libm::sin((time + f64::from(id)) * rate)).sum();
    1.0 - def.flicker * (0.5 + 0.5 * waves / FLICKER_RATES.len() as f64)
}
