//! The quicker ways that a crowd's fields and queries take give what the usual ones give.

use std::fs;

use serde_json::Value;

use crate::support::{Ran, TestDir, repository};

const THINGS: &str = "
kinds: {beasts: {extends: entities, fields: {pace: {type: number}, title: {type: string}}}}
colors: {rust: '#a04010'}
sprites:
  one: {file: one.png, sheet: {columns: 4, rows: 5}, animations: {walk: {frames: [0, 1]}, run: {frames: [2]}}}
  two: one.png
beasts:
  beast: {sprite: one, animation: walk, tags: [beast], size: 10, pace: 3, title: Beast, lifetime: 99}
";

/// Writes each value to each field of an entity in each state, and notes all that can then be seen of it.
const SCRIPT: &str = r##"
local FIELDS = { FIELD_FUNCTIONS }
local HOT = { x = true, vy = true, angle = true, alpha = true }

local function show(value)
  return type(value) == "table" and (value.def and tostring(value) or "a table") or tostring(value)
end

local STATES = {
  function() end,
  function(e) e.x, e.own = e.x + 1, 1 end,
  function(e) e.angle = e.y + 1 end,
  function(e) world.set(e, { size = 20, lifetime = 5, layer = 4 }) end,
  function(e) e.pace, e.frame = 9, 3 end,
  world.remove,
}

local game = {}

function game.start()
  local other, gone = world.spawn("beast"), world.spawn("beast")
  world.remove(gone)
  local values = {
    true, false, 2.5, -2.5, 1e300, 0 / 0, "#102030", "#1", "rust", "base:gold", "two", "run", "walk", "\255",
    other, gone, {},
  }
  state.seen, state.kept = {}, {}
  for _, field in ipairs(FIELDS) do
    for _, prepare in ipairs(STATES) do
      local e = world.spawn("beast", { x = 5 })
      prepare(e)
      local seen = { field.name, show(field.get(e)) }
      for index = 1, #values + 1 do
        if not HOT[field.name] or type(values[index]) == "number" then
          local _, message = pcall(field.set, e, values[index])
          seen[#seen + 1] = show(field.get(e)) .. (message and " but " .. message or "")
        end
      end
      pcall(field.set, e, 1)
      for key in pairs(e) do
        seen[#seen + 1] = key
      end
      table.insert(state.seen, (table.concat(seen, "; "):gsub("\255", "?")))
      table.insert(state.kept, e)
    end
  end
end

function game.screen()
  local texts = {}
  for index, field in ipairs(FIELDS) do
    local e = state.kept[index * #STATES - 5]
    texts[index] = show(field.get(e)) .. " " .. tostring((pcall(field.set, e, 1)))
  end
  return ui.label({ text = table.concat(texts, "; ") })
end

return game
"##;

const FIELDS: &str = "x vy angle alpha color sprite animation frame layer visible flip_x flip_y flash parent target age \
                      on_floor def alive size lifetime tiles pace title own missing sort";

#[test]
fn native_code_reads_and_writes_every_field_as_the_interpreter_does() {
    let dir = TestDir::new();
    let functions: String = FIELDS
        .split(' ')
        .map(|name| format!("{{ name = '{name}', get = function(e) return e.{name} end, set = function(e, to) e.{name} = to end }}, "))
        .collect();
    dir.write("page/pack.yaml", "id: page\nkind: game\nversion: 1.0.0\napi: 1");
    dir.write("page/content/things.yaml", THINGS);
    dir.write(
        "page/content/one.png",
        fs::read(repository().join("tests/bench/horde/content/enemies.png")).unwrap(),
    );
    dir.write("page/scripts/main.lua", SCRIPT.replace("FIELD_FUNCTIONS", &functions));
    let [interpreted, native] = ["none", "all"].map(|native| {
        let [look] = Ran::of(&mut dir.command(&format!("sim ./page --native {native}")), "wait 0.1\nlook\n")
            .exits(0)
            .looks();
        look
    });
    let seen = |look: &Value| look["state"]["page"]["seen"].as_array().unwrap().clone();
    assert_eq!(seen(&native).len(), 6 * FIELDS.split(' ').count());
    for (interpreted, native) in seen(&interpreted).iter().zip(&seen(&native)) {
        assert_eq!(interpreted, native);
    }
    assert_eq!(interpreted, native);
    let read = ["layer; 4;", "pace; 3;", "lifetime; 5;", "title; Beast;"];
    let written = ["#a04010", "page:two", "; -3; 2147483647;"];
    let refused_in_screen = ["page:one false"];
    for expected in [&read[..], &written, &refused_in_screen].concat() {
        assert!(native.to_string().contains(expected), "{expected}");
    }
}

/// They add their pushes up in different orders, so they drift apart in time.
#[test]
fn the_benchmarks_three_ways_move_the_horde_alike() {
    let dir = TestDir::new();
    let witness = "return { tick = function()
      state.places = {}
      for index, e in ipairs(world.all('enemy')) do
        if index % 100 == 0 then table.insert(state.places, { e.x, e.y, e.flip_x and 1 or 0 }) end
      end
    end }";
    dir.write("witness/pack.yaml", "id: witness\nkind: mod\nversion: 1.0.0\napi: 1");
    dir.write("witness/scripts/main.lua", witness);
    let [grid, queries, native] = ["grid", "queries", "native"].map(|start| {
        let mut command = dir.command(&format!("sim --start {start} --mod ./witness"));
        let [look] =
            Ran::of(command.arg(repository().join("tests/bench/horde")), "wait 0.5\nlook\n").exits(0).looks();
        let places: Vec<[f64; 3]> =
            serde_json::from_value(look["state"]["witness"]["places"].clone()).unwrap();
        places
    });
    assert_eq!(grid.len(), 20);
    for other in [queries, native] {
        // The last was spawned in this tick, and has not yet moved by itself.
        for (expected, place) in grid[..19].iter().zip(other) {
            assert!(
                expected.iter().zip(place).all(|(a, b)| (a - b).abs() < 0.05),
                "{place:?} is not {expected:?}"
            );
        }
    }
}
