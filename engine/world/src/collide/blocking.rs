//! Bodies that cannot enter others: each retraces its way through the step, sliding or bouncing where it meets one.

use super::{
    colliders::Colliders,
    obstacles::Obstacles,
    slide::{Gait, Press, Slide},
    stances::{Stances, Touch},
    swept::Swept,
};
use crate::{
    catalog::Catalog,
    defs::EntityDef,
    entities::{EntityTable, Group, flag},
    math::{Bounds, Vec2, vec2},
    revision::Revision,
    work::{Overload, Work},
};

pub(super) struct BlockingPass<'a> {
    pub entities: &'a mut EntityTable,
    pub catalog: &'a Catalog,
    pub work: &'a Work,
    pub revision: Revision,
    /// Gains each blocked body and what blocked it.
    pub pressed: &'a mut Vec<(usize, usize)>,
    /// Those of the step before.
    pub earlier: &'a Stances,
    /// Starts empty.
    pub stances: &'a mut Stances,
}

impl BlockingPass<'_> {
    pub(super) fn run(&mut self, colliders: &mut Colliders) -> Result<(), Overload> {
        let mut met = Vec::new();
        for number in 0..self.entities.group_count() {
            let Group { rows, .. } = self.entities.group(number);
            let def = self.entities.held_definition(self.catalog, rows.start);
            if def.blocked_by == 0 {
                continue;
            }
            for index in rows {
                let header = self.entities.headers()[index];
                self.entities.headers_mut()[index].flags &= !flag::SIDES;
                if !header.has(flag::CHILD) {
                    let was_on_floor = header.has(flag::ON_FLOOR) && !header.has(flag::ARRIVED);
                    self.block_body(index, &def, was_on_floor, colliders, &mut met)?;
                    self.pressed.extend(met.drain(..).map(|other| (index, other)));
                }
            }
        }
        self.drop_passing_crushes();
        Ok(())
    }

    fn block_body(
        &mut self,
        index: usize,
        def: &EntityDef,
        was_on_floor: bool,
        colliders: &mut Colliders,
        met: &mut Vec<usize>,
    ) -> Result<(), Overload> {
        let body = self.entities.bodies()[index];
        let swept = Swept::at(self.entities, self.catalog, index, def);
        let riding = self.entities.cold(index).riding;
        // A rising floor lifts its rider by pushing it out.
        let ridden = riding.and_then(|id| self.entities.index_of(id)).map_or(Vec2::ZERO, |floor| {
            self.work.add(index, floor, self.entities.transform_work(floor));
            self.entities.transform(self.catalog, floor).position - self.entities.origins()[floor]
        });
        let carried = vec2(ridden.x, ridden.y.max(0.0));
        let step = if self.revision.has_walkers() { def.step(&swept.solid) } else { None };
        let was_standing = was_on_floor && body.velocity.y >= 0.0 && swept.travel.y >= 0.0;
        let mut slide = Slide {
            position: self.entities.origins()[index],
            shape: def.form(swept.solid.moved(-body.position)),
            travel: swept.travel + carried,
            velocity: body.velocity,
            bounciness: def.collider.as_ref().map_or(0.0, |collider| collider.bounciness.clamp(0.0, 1.0)),
            gait: step.map(|step| Gait { step, was_standing }),
            sides: 0,
            floor: None,
            met,
        };
        let press = self.slide(index, def, &mut slide, colliders)?;

        self.entities.bodies_mut()[index].position =
            if slide.sides == 0 { body.position + carried } else { slide.position };
        self.entities.bodies_mut()[index].velocity = slide.velocity;
        self.entities.headers_mut()[index].flags |= slide.sides;
        if slide.sides != 0 || carried != Vec2::ZERO {
            colliders.reindex(self.entities, self.catalog, self.work, index);
        }
        let ids = self.entities.ids();
        let touch = |other: usize, normal, spot| Touch { body: ids[index], other: ids[other], normal, spot };
        self.stances.floors.extend(slide.floor.map(|floor| touch(floor.other, floor.normal, floor.spot)));
        self.stances.crushes.extend(press.map(|(other, normal)| touch(other, normal, None)));
        let moving_floor =
            slide.floor.filter(|floor| colliders.indexed()[floor.other].swept.travel != Vec2::ZERO);
        let now_riding = moving_floor.map(|floor| ids[floor.other]);
        if now_riding != riding {
            self.entities.cold_mut(index).riding = now_riding;
        }
        self.work.check()
    }

    /// Returns what crushes it.
    fn slide(
        &self,
        index: usize,
        def: &EntityDef,
        slide: &mut Slide,
        colliders: &mut Colliders,
    ) -> Result<Option<Press>, Overload> {
        // A walker also looks up and down, by a step and by as much as a slope can rise or fall.
        let beyond = slide.gait.map_or(0.0, |gait| gait.step + 3.0 * slide.travel.x.abs());
        let reach = slide.travel.length();
        let mut around = slide.form().bounds().grown(vec2(reach, reach + beyond));
        colliders.search(index, def.blocked_by, &[around], self.work)?;
        if self.obstacles(colliders, index, around).are_none() {
            return Ok(None);
        }
        let mut press = None;
        if !self.revision.has_walkers() {
            slide.push_out_regardless(&self.obstacles(colliders, index, around));
        } else if let Some(deepest) = self.obstacles(colliders, index, around).deepest(&slide.form()) {
            // It must see whatever a push could take it into.
            let earlier = self.earlier.crush(self.entities.ids()[index]);
            let earlier =
                earlier.and_then(|crush| Some((self.entities.index_of(crush.other)?, crush.normal)));
            let push = 2.0 * -deepest.rank + 1.0;
            around = around.grown(vec2(push, push) * 2.0);
            colliders.search(index, def.blocked_by, &[around], self.work)?;
            press = slide.push_out(&self.obstacles(colliders, index, around), earlier, push);
        }
        slide.slide_along(&self.obstacles(colliders, index, around));
        Ok(press)
    }

    fn obstacles<'b>(&'b self, colliders: &'b Colliders, index: usize, around: Bounds) -> Obstacles<'b> {
        Obstacles {
            entities: self.entities,
            catalog: self.catalog,
            work: self.work,
            colliders,
            index,
            around,
        }
    }

    /// A younger body, such as a crate on someone's head, overlaps an older one only until it is blocked in its turn.
    fn drop_passing_crushes(&mut self) {
        let entities = &*self.entities;
        let form = |id| Some(entities.form(self.catalog, entities.index_of(id)?));
        let lasts = |crush: &Touch| form(crush.body).zip(form(crush.other)).is_some_and(|(a, b)| a.meets(&b));
        self.stances.crushes.retain(lasts);
    }
}
