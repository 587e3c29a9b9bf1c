//! Collisions. After motion, blocked bodies are moved back to where they could go; then contacts are found.

mod bits;
mod blocking;
mod colliders;
mod contacts;
mod duplicates;
mod grid;
mod obstacles;
mod slide;
mod stances;
mod swept;

use serde::{Deserialize, Serialize};

use self::{
    blocking::BlockingPass,
    colliders::Colliders,
    contacts::{ContactPass, QuickTest},
    stances::Stances,
    swept::CollisionPhase,
};
use crate::{
    catalog::Catalog,
    entities::EntityTable,
    happenings::Happenings,
    ids::EntityId,
    revision::Revision,
    scratch::Scratch,
    work::{Overload, Work},
};

/// The contacts of the last step, and the storage in which the next finds its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Collisions {
    contacts: Vec<(EntityId, EntityId)>,
    stances: Stances,
    #[serde(skip)]
    buffers: Scratch<CollisionBuffers>,
}

#[derive(Debug, Default)]
struct CollisionBuffers {
    colliders: Colliders,
    /// Each blocked body and what blocked it. They end apart, yet count as touching.
    pressed: Vec<(usize, usize)>,
    quick_tests: Vec<QuickTest>,
    earlier_contacts: Vec<(EntityId, EntityId)>,
}

impl Collisions {
    pub(crate) fn contacts(&self) -> &[(EntityId, EntityId)] {
        &self.contacts
    }

    pub(crate) fn stances(&self) -> &Stances {
        &self.stances
    }

    /// Reports the contacts and crushes that the step before did not have.
    #[inline(never)]
    pub(crate) fn step(
        &mut self,
        entities: &mut EntityTable,
        catalog: &Catalog,
        work: &Work,
        revision: Revision,
        happenings: &mut Happenings,
    ) -> Result<(), Overload> {
        // A step that meets a limit drops these, and with them its half-done work and their memory.
        let mut buffers = std::mem::take(&mut *self.buffers);
        let CollisionBuffers { colliders, pressed, quick_tests, earlier_contacts } = &mut buffers;
        colliders.build(entities, catalog, work, CollisionPhase::Blocking)?;
        let earlier = &std::mem::take(&mut self.stances);
        BlockingPass { entities, catalog, work, revision, pressed, earlier, stances: &mut self.stances }
            .run(colliders)?;
        let new_crushes = self.stances.crushes.iter().filter(|crush| earlier.crush(crush.body).is_none());
        happenings.crushed.extend(new_crushes.map(|crush| (crush.body, crush.other)));

        colliders.build(entities, catalog, work, CollisionPhase::Contacts)?;
        std::mem::swap(&mut self.contacts, earlier_contacts);
        self.contacts.clear();
        ContactPass { entities, catalog, work, contacts: &mut self.contacts }.run(
            colliders,
            quick_tests,
            pressed,
        )?;
        pressed.clear();

        let mut earlier = earlier_contacts.iter().peekable();
        happenings.began.extend(self.contacts.iter().filter(|&pair| {
            while earlier.next_if(|&old| old < pair).is_some() {}
            earlier.peek() != Some(&pair)
        }));
        *self.buffers = buffers;
        Ok(())
    }
}
