//! `world.set`, and the questions that a body can ask.

use crate::{
    support::{TestDir, assert_one_problem, problems},
    yard::{YAML, add_mod, assert_done, play, with_steps},
};

const MORE: &str = "
kinds:
  guards: {extends: entities, fields: {health: {type: integer, minimum: 0, default: 3}}}
guards:
  guard: {size: 8, children: [{entity: key}]}
entities:
  floor: {size: [200, 10], y: 105, tags: [ground], collider: {}}
  press: {size: [40, 10], tags: [ground], collider: {}}
  ramp: {x: 50, y: 100, tags: [ground], collider: {polygon: [[0, 0], [40, -20], [40, 0]]}}
";

fn game(steps: &[&str]) -> TestDir {
    let dir = with_steps(steps);
    dir.write("game/content/more.yaml", MORE);
    let notes = "return { spawn = function(self) self.spawns = (self.spawns or 0) + 1 end,
        crushed = function(self, other) self.crushes, self.by = (self.crushes or 0) + 1, other end }";
    dir.write("game/scripts/behaviours/notes.lua", notes);
    dir
}

fn holds(steps: &[&str]) {
    play(&game(steps), "");
}

#[test]
fn a_field_changes_for_one_entity_and_goes_back() {
    holds(&[
        "world.spawn('floor') state.low, state.tall = world.spawn('hero'), world.spawn('hero', { x = 30 })
        world.set(state.low, { size = { 10, 6 }, motion = { drag = 0.5 } })
        check(world.get(state.low, 'motion'), { gravity = 800, drag = 0.5 })
        check({ state.low.size, world.get(state.tall, 'size'), state.low.def }, { { 10, 6 }, { 10, 14 }, 'yard:hero' })",
        "check({ state.low.y, state.tall.y, world.count('hero') }, { 97, 93, 2 })
        world.reset(state.low, 'size') world.set(state.tall, { collider = false })",
        "check({ state.low.y, state.tall.y > 200, world.get(state.low, 'motion.drag') }, { 93, true, 0.5 })",
    ]);
}

#[test]
fn a_wrong_value_is_refused_and_changes_nothing() {
    holds(&["local guard = world.spawn('guard')
        local dented = { polygon = { { 0, 0 }, { 9, 0 }, { 2, 2 }, { 0, 9 } } }
        for _, case in { { { size = 'big' }, 'size' }, { { helth = 1 }, 'health' }, { { health = -1, size = 2 }, 'health' },
            { { sprite = 'nothing' }, 'nothing' }, { { size = 0 / 0 }, 'size' }, { { size = print }, 'size' },
            { { collider = dented }, 'convex' } } do
            local fields, cause = unpack(case)
            local worked, message = pcall(world.set, guard, fields)
            check({ worked, string.find(tostring(message), cause) and cause or message }, { false, cause })
        end
        check({ guard.size, guard.health }, { 8, 3 })"]);
}

#[test]
fn own_fields_tags_children_and_behaviours_can_be_set() {
    holds(&["local guard = world.spawn('guard', { x = 5 }, { health = 9 })
        check({ guard.health, world.spawn('guard').health, world.count('key') }, { 9, 3, 2 })
        world.set(guard, { tags = { 'boss' }, children = { { entity = 'door' } }, behaviours = { 'notes' }, x = 7 })
        world.set(guard, { behaviours = { 'notes' }, motion = { speed = 10, direction = 90 } })
        check({ world.first('boss'), world.first('door').parent, world.count('key') }, { guard, guard, 1 })
        check({ guard.spawns, guard.x, guard.vy, world.count('guard') }, { 1, 7, 10, 2 })"]);
}

#[test]
fn a_script_may_keep_its_own_data_under_the_name_of_a_newer_field() {
    holds(&["local key = world.spawn('key', { map = 'treasure' })
        key.stretch, key.animation_speed = 'far', {}
        check({ key.map, key.stretch }, { 'treasure', 'far' })"]);
}

#[test]
fn what_is_not_set_follows_the_file() {
    let dir = game(&[
        "state.hero = world.spawn('hero', nil, { size = 5 })",
        "check({ state.hero.size, world.get(state.hero, 'motion.gravity') }, { 5, 1 })",
    ]);
    let mut pipe = dir.pipe("");
    pipe.look_after("wait 0.1");
    dir.edit(YAML, "gravity: 800", "gravity: 1");
    dir.edit(YAML, "[10, 14]", "[20, 20]");
    assert_done(&pipe.look_after("reload; tap space; wait 0.1"));
}

#[test]
fn what_a_mod_set_is_undone_when_it_is_switched_off() {
    let dir = game(&[
        "world.spawn('guard', nil, { health = 5 })",
        "check(world.first('guard').size, 99)",
        "check({ world.first('guard').size, world.first('guard').health }, { 8, 5 })",
    ]);
    add_mod(&dir, "");
    let script = "return { tick = function() world.set(world.first('yard:guard'), { size = 99 }) end,
        input = function(event) assert(event.button ~= 'x') end }";
    dir.write("extra/scripts/main.lua", script);
    let [look] = dir
        .sim("--mod ./extra", "wait 0.1; tap space; wait 0.1; tap x; wait 0.1; tap space; wait 0.1; look")
        .looks();
    assert!(matches!(&*problems(&look), [one] if one.starts_with("error extra")), "{look}");
    assert_eq!(look["state"]["yard"]["left"], 0);
}

#[test]
fn a_crouching_body_asks_whether_it_has_room_to_stand() {
    holds(&[
        "world.spawn('floor') world.spawn('press', { y = 85 }) state.hero = world.spawn('hero', { y = 96 }, { size = { 10, 8 } })",
        "local hero, tall = state.hero, { size = { 10, 14 } }
        check({ world.fits(hero, 0, 96), world.fits(hero, 0, 93, tall), world.fits(hero, 40, 93, tall) }, { true, false, true })
        check({ hero.size, (world.floor(hero)) }, { { 10, 8 }, world.first('floor') })",
    ]);
}

#[test]
fn a_body_stands_still_on_a_polygon() {
    holds(&[
        "world.spawn('ramp') state.hero = world.spawn('hero', { x = 65, y = 60 })",
        "local floor, slope = world.floor(state.hero)
        check({ state.hero.x, state.hero.y, floor.def, slope }, { 65, 83, 'yard:ramp', -26.57 })",
    ]);
}

#[test]
fn a_crushed_body_hears_it_once_and_stays_on_the_floor() {
    holds(&[
        "world.spawn('floor') state.hero = world.spawn('hero', { y = 93 }, { behaviours = { 'notes' } })
        state.press = world.spawn('press', { y = 70, vy = 15 })",
        "check({ state.hero.crushes, state.hero.by, state.hero.y }, { 1, state.press, 93 })",
    ]);
}

#[test]
fn a_wrong_number_on_a_changed_entity_is_an_error_on_its_line() {
    let dir =
        game(&["local hero = world.spawn('hero', { x = 1 }, { size = 4 }) hero.x += 1 hero.x = 'left'"]);
    let look = dir.sim("", "wait 1; look").exits(1).json();
    assert_one_problem(&look, "error yard scripts/main.lua:1", "the `x` of a `yard:hero`");
}
