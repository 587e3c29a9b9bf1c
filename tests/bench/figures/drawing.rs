//! What drawing costs: a very large map, a shower of damage numbers, and art that is seen for the first time.

use std::{fs, path::Path};

use serde_json::Value;

use crate::{Subject, coinop, percentile, report, write, write_pack};

const ROUNDS: usize = 3;
const FRAMES: &str = "150";
/// How many cells in a hundred have a tile, in each layer.
const LAYER_DENSITIES: [usize; 4] = [100, 30, 10, 5];
/// The screen, and a margin to scroll in.
const SMALL_MAP: [usize; 2] = [88, 53];
const LARGE_MAP: [usize; 2] = [1000, 1000];
const NEW_PICTURES: usize = 200;

/// The camera goes round the largest circle that the map has room for, at ten pixels a tick.
const SCROLLING: &str = "local RADIUS = math.min(WIDTH * 8 - 640, HEIGHT * 8 - 360)
return {
  start = function()
    world.spawn('level')
    state.angle = 0
  end,
  tick = function()
    state.angle += 10 / RADIUS
    camera.set({ x = WIDTH * 8 + RADIUS * math.cos(state.angle), y = HEIGHT * 8 + RADIUS * math.sin(state.angle) })
  end,
}";

/// They begin after the warm-up, so that the first sight of each digit is measured.
const NUMBERS: &str = "return {
  start = function() state.ticks = 0 end,
  tick = function()
    state.ticks += 1
    if state.ticks < 30 then return end
    for n = state.ticks * 10, state.ticks * 10 + 9 do
      local x, y = n * 0.7548776662 % 1 * 1280, n * 0.5698402910 % 1 * 720
      fx.text(n * 37 % 999, x, y, { size = n % 10 == 0 and 32 or 20, spread = 20 })
    end
  end,
}";

const NEW_ART: &str = "return {
  start = function() state.ticks = 0 end,
  tick = function()
    state.ticks += 1
    if state.ticks ~= 30 then return end
    for n = 0, COUNT - 1 do
      world.spawn('thing' .. n, { x = n % 20 * 64 + 32, y = n // 20 * 64 + 32 })
    end
  end,
}";

pub(crate) fn measure(_: &Subject) {
    let folder = tempfile::tempdir().unwrap();
    let small = folder.path().join("small");
    let large = folder.path().join("large");
    write_map(&small, SMALL_MAP);
    write_map(&large, LARGE_MAP);
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [bench(&small), bench(&large)]).collect();
    let [of_small, of_large] = [0, 1].map(|map| median(rounds.iter().map(|round| &round[map]["cpu_ms"])));
    report("a scrolling map of four layers that fills the screen, cpu_ms", of_small, "");
    report("  1,000 x 1,000 tiles", of_large, "");
    report("  how many times as long", of_large / of_small, "1.2");

    let numbers = folder.path().join("numbers");
    write_pack(&numbers, "game", "", &[("scripts/main.lua", NUMBERS)]);
    report_frames("600 damage numbers a second", &numbers);

    let art = folder.path().join("art");
    write_new_art(&art);
    report_frames(&format!("{NEW_PICTURES} SVGs that appear at once"), &art);

    let backdrop = folder.path().join("backdrop");
    write_backdrop(&backdrop);
    report_frames("an SVG of 300 shapes that fills the screen", &backdrop);
}

fn report_frames(name: &str, game: &Path) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| bench(game)).collect();
    report(&format!("{name}, cpu_ms"), median(rounds.iter().map(|round| &round["cpu_ms"])), "");
    report("  the worst frame", median(rounds.iter().map(|round| &round["cpu"]["worst_ms"])), "");
}

fn median<'a>(figures: impl Iterator<Item = &'a Value>) -> f64 {
    percentile(&figures.map(|figure| figure.as_f64().unwrap()).collect::<Vec<_>>(), 50.0)
}

fn bench(game: &Path) -> Value {
    let output = coinop("bench").arg(game).args(["--frames", FRAMES]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Its tiles are 16 pixels wide.
fn write_map(folder: &Path, [width, height]: [usize; 2]) {
    let size = format!("width='{width}' height='{height}'");
    let mut map = format!(
        "<map orientation='orthogonal' {size} tilewidth='16' tileheight='16'>
<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='20' columns='4'>
<image source='tiles.png' width='64' height='80'/></tileset>\n"
    );
    let mut random: u64 = 1;
    for (id, density) in (1..).zip(LAYER_DENSITIES) {
        let tile = |_| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let roll = (random >> 33) as usize;
            if roll % 100 < density { 1 + roll / 100 % 20 } else { 0 }.to_string()
        };
        let tiles = (0..width * height).map(tile).collect::<Vec<_>>().join(",");
        map += &format!(
            "<layer id='{id}' name='layer{id}' {size}><data encoding='csv'>{tiles}</data></layer>\n"
        );
    }
    map += "</map>\n";
    let script = SCROLLING.replace("WIDTH", &width.to_string()).replace("HEIGHT", &height.to_string());
    let level = "entities: {level: {map: {file: level.tmx}}}";
    let files = [("scripts/main.lua", &*script), ("content/level.yaml", level), ("content/level.tmx", &map)];
    write_pack(folder, "game", "", &files);
    let picture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/horde/content/enemies.png");
    fs::copy(picture, folder.join("content/tiles.png")).unwrap();
}

fn write_new_art(folder: &Path) {
    let mut sprites = "sprites:\n".to_owned();
    let mut entities = "entities:\n".to_owned();
    for number in 0..NEW_PICTURES {
        let spot =
            |at: usize| format!("<circle cx='{}' cy='{}' r='9'/>", 12 + at * 7 % 40, 12 + at * 11 % 40);
        let spots: String = (number..number + 12).map(spot).collect();
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='64' height='64'>\
             <g fill='rgb({number},120,60)' stroke='white'>{spots}</g></svg>"
        );
        write(&folder.join(format!("content/thing{number}.svg")), &svg);
        sprites += &format!("  thing{number}: thing{number}.svg\n");
        entities += &format!("  thing{number}: {{sprite: thing{number}}}\n");
    }
    let script = NEW_ART.replace("COUNT", &NEW_PICTURES.to_string());
    write_pack(
        folder,
        "game",
        "",
        &[("scripts/main.lua", &script), ("content/things.yaml", &(sprites + &entities))],
    );
}

fn write_backdrop(folder: &Path) {
    let spot = |at: usize| format!("<circle cx='{}' cy='{}' r='90'/>", at * 173 % 1280, at * 97 % 720);
    let spots: String = (0..300).map(spot).collect();
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='1280' height='720'>\
         <g fill='teal' fill-opacity='0.3'>{spots}</g></svg>"
    );
    let things = "sprites: {thing0: thing0.svg}\nentities: {thing0: {sprite: thing0}}";
    let script = NEW_ART.replace("COUNT", "1");
    let files =
        [("scripts/main.lua", &*script), ("content/things.yaml", things), ("content/thing0.svg", &svg)];
    write_pack(folder, "game", "", &files);
}
