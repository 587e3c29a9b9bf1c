//! A catalog, a world and its effects, stepped together as a game would step them.

use coinop_draw::{DrawList, ImageId, Payer, Pen};
use coinop_world::{
    AddError, Catalog, Effects, EntityField, EntityFilter, EntityId, FieldValue, Happenings, Overload, Query,
    Revision, Spawn, Terrain, TileMap, World, WorldError,
};
use serde_json::{Value, json};

pub(crate) const SCREEN: [f64; 2] = [1280.0, 720.0];
pub(crate) const DT: f64 = 1.0 / 60.0;

/// The given entities, with the sprites `t:ball` and `t:bird` and the particles `t:dust`.
pub(crate) fn catalog(entities: &Value) -> Catalog {
    let mut catalog = Catalog::new();
    let bird = json!({
        "sheet": {"columns": 4, "rows": 2},
        "origin": [0, 1],
        "animations": {"fly": {"frames": [1, 2, 3], "fps": 10}, "die": {"frames": [6, 7], "loop": false}},
    });
    let dust = json!({"count": 10, "speed": 60, "spread": 0, "life": 0.5, "colors": ["#ff0000", "#0000ff"]});
    catalog.add_sprite("t:ball", &json!({}), ImageId(0), [16.0, 16.0], None).unwrap();
    catalog.add_sprite("t:bird", &bird, ImageId(1), [160.0, 40.0], None).unwrap();
    catalog.add_particles("t:dust", &dust).unwrap();
    for (id, value) in entities.as_object().unwrap() {
        catalog.add_entity(&format!("entities/t:{id}"), value).unwrap();
    }
    catalog.claim_spare_tags();
    catalog
}

pub(crate) struct Fixture {
    pub catalog: Catalog,
    pub world: World,
    pub effects: Effects,
    pub happenings: Happenings,
}

impl Fixture {
    pub(crate) fn new(entities: Value) -> Self {
        Self {
            catalog: catalog(&entities),
            world: World::new(SCREEN, Revision::LATEST),
            effects: Effects::default(),
            happenings: Happenings::default(),
        }
    }

    pub(crate) fn reload(&mut self, entities: Value) {
        self.catalog = catalog(&entities);
        self.world.rebind(&self.catalog);
    }

    pub(crate) fn try_spawn(&mut self, id: &str, spawn: Spawn) -> Result<EntityId, AddError> {
        self.world.spawn(&self.catalog, self.catalog.def(&format!("t:{id}")).unwrap(), spawn)
    }

    pub(crate) fn spawn_with(&mut self, id: &str, spawn: Spawn) -> EntityId {
        self.try_spawn(id, spawn).unwrap()
    }

    pub(crate) fn spawn(&mut self, id: &str, x: f64, y: f64) -> EntityId {
        self.spawn_with(id, Spawn::at(x, y))
    }

    pub(crate) fn throw(&mut self, id: &str, [x, y]: [f64; 2], [vx, vy]: [f64; 2]) -> EntityId {
        self.spawn_with(id, Spawn { vx: Some(vx), vy: Some(vy), ..Spawn::at(x, y) })
    }

    pub(crate) fn step(&mut self) -> Result<(), Overload> {
        self.world.step(&self.catalog, DT, SCREEN, &mut self.happenings)
    }

    pub(crate) fn all(&self) -> Query<'_> {
        self.world.query(&self.catalog, EntityFilter::All)
    }

    pub(crate) fn run(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.step().unwrap();
            self.world.step_effects(&self.catalog, &mut self.effects, DT, &|_, _| Payer::default());
        }
    }

    /// How many ticks it takes for something to happen, if it does within a minute.
    pub(crate) fn ticks_until(&mut self, happened: impl Fn(&Happenings) -> bool) -> Option<usize> {
        (1..=3600).find(|_| {
            self.run(1);
            happened(&self.happenings)
        })
    }

    pub(crate) fn hot(&self, id: EntityId) -> [f64; 7] {
        self.world.hot(self.world.index_of(id).unwrap())
    }

    pub(crate) fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut [f64; 7])) {
        let mut hot = self.hot(id);
        change(&mut hot);
        self.world.set_hot(self.world.index_of(id).unwrap(), hot);
    }

    pub(crate) fn position(&self, id: EntityId) -> [f64; 2] {
        self.world.position(&self.catalog, id).unwrap()
    }

    pub(crate) fn velocity(&self, id: EntityId) -> [f64; 2] {
        [self.hot(id)[2], self.hot(id)[3]]
    }

    pub(crate) fn get(&self, id: EntityId, field: &str) -> FieldValue<'_> {
        self.world.get(&self.catalog, id, EntityField::from_name(field).unwrap())
    }

    pub(crate) fn set(&mut self, id: EntityId, field: &str, value: FieldValue) -> Result<(), WorldError> {
        self.world.set(&self.catalog, id, EntityField::from_name(field).unwrap(), value)
    }

    pub(crate) fn text_map(&self, id: EntityId) -> TileMap<'_> {
        let Some(Terrain::Text(map)) = self.world.map(&self.catalog, id) else { panic!("it has no tiles") };
        map
    }

    pub(crate) fn draw(&self, blend: f32) -> DrawList {
        let mut list = DrawList::default();
        self.world.draw(&self.catalog, &self.effects, blend, &Pen::default(), SCREEN, &mut list, None);
        list
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(&self.world).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_near<const N: usize>(actual: [impl Into<f64>; N], expected: [f64; N]) {
    let actual = actual.map(Into::into);
    assert!(actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{actual:?} is not {expected:?}");
}

/// The same cases in every run.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
