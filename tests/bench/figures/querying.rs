//! What queries and `seek` cost at ten times the entities with the same density, and what one field costs a script.

use std::time::Instant;

use coinop_home::{GameSources, PackSource};
use coinop_packs::Pack;
use coinop_runtime::{LaunchOptions, Runtime};

use crate::{Subject, millis, percentile, report, runtime_options, write_pack};

const ROUNDS: usize = 5;
const WARM_UP: usize = 40;
const TICKS: usize = 60;
const THINGS: &str = "
kinds: {things: {extends: entities, fields: {pace: {type: number}}}}
colors: {rust: '#a04010'}
sprites: {ball: {file: ball.svg, animations: {roll: {frames: [0]}}}}
things:
  still: {tags: [thing], collider: {radius: 8}, sprite: ball, pace: 1}
  seeker: {extends: still, motion: {speed: 1, seek: {tag: thing}}}
  shy: {extends: still, motion: {separate: {tag: thing, strength: 0.01}}}";
const BALL: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'/>";

/// What each entity `e` does in every tick.
const QUERIES: [(&str, &str); 7] = [
    ("world.in_circle", "world.in_circle(e.x, e.y, 20, 'thing')"),
    ("world.in_rect", "world.in_rect(e.x, e.y, 40, 40, 'thing')"),
    ("world.nearest", "world.nearest(e.x + 9, e.y, 'thing')"),
    ("world.at", "world.at(e.x, e.y, 'thing')"),
    ("world.ray", "world.ray(e.x, e.y, e.x + 60, e.y + 40, 'thing')"),
    ("world.first", "world.first('thing')"),
    ("world.count", "world.count('thing')"),
];
const FIELDS: [&str; 12] = [
    "e.vx = n",
    "e.health = n",
    "e.flip_x = n > 0",
    "e.layer = n",
    "e.flash = n",
    "e.color = '#ff8000'",
    "e.color = 'rust'",
    "e.sprite = 'ball'",
    "e.animation = 'roll'",
    "n = e.vx",
    "n = e.pace",
    "n = e.layer",
];

pub(crate) fn measure(subject: &Subject) {
    let compare = |name: &str, def: &str, each: &str| {
        let [few, many] = quickest(|| [1000, 10_000].map(|count| tick(subject, def, count, each)));
        report(&format!("{name} for each of 10,000 entities, ms"), many, "");
        report("  over that for 1,000", many / few, "12");
    };
    for (name, each) in QUERIES {
        compare(name, "still", each);
    }
    compare("seek", "seeker", "");
    compare("separate", "shy", "");

    for each in FIELDS {
        let [nothing, with_field] =
            quickest(|| ["n = 0", each].map(|each| tick(subject, "still", 2000, each)));
        let nanos = (with_field - nothing) * 1e6 / 2000.0;
        report(&format!("`{each}` once a tick on 2,000 entities, ns each"), nanos, "about that of vx");
    }
}

/// The least of each of two times, which take turns. Other programs can double one round's.
fn quickest(round: impl Fn() -> [f64; 2]) -> [f64; 2] {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    [0, 1].map(|index| rounds.iter().map(|round| round[index]).fold(f64::INFINITY, f64::min))
}

/// The median milliseconds of a tick, with an entity for every 400 square pixels.
fn tick(subject: &Subject, def: &str, count: usize, each: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let tick = if each.is_empty() {
        String::new()
    } else {
        format!("for _, e in ipairs(world.all()) do {each} end")
    };
    let script = format!(
        "local side = math.sqrt({count} * 400)
        return {{
          start = function()
            for i = 1, {count} do
              world.spawn('{def}', {{ x = i * 0.7548776662 % 1 * side, y = i * 0.569840291 % 1 * side, health = 1 }})
            end
          end,
          tick = function()
            local n = system.time() % 1
            {tick}
          end,
        }}"
    );
    let game = folder.path().join("game");
    write_pack(
        &game,
        "game",
        "",
        &[("content/things.yaml", THINGS), ("content/ball.svg", BALL), ("scripts/main.lua", &script)],
    );
    let sources = GameSources { game: PackSource::Memory(Pack::open(&game)), ..subject.sources(&[]) };
    let mut runtime = Runtime::new(sources, runtime_options(LaunchOptions::default()));
    let time = |_| {
        let tick_end = runtime.game().timeline().unwrap().next_tick_end();
        let began = Instant::now();
        runtime.advance_to(tick_end);
        millis(began.elapsed())
    };
    let ticks: Vec<f64> = (0..WARM_UP + TICKS).map(time).collect();
    assert!(!runtime.game().is_stopped(), "{each}");
    percentile(&ticks[WARM_UP..], 50.0)
}
