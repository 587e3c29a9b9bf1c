use coinop_draw::{Batch, BatchContent, Group, GroupEffect};

use super::*;

const TINT: &str = "fn shade(pixel: Pixel) -> vec4f { return pixel.color * params.amount; }";
const CONTENT: &str = "
shaders:
  tint: {file: tint.wgsl, params: {amount: 1, color: '#fff', way: [0, 1]}}
  other: {file: tint.wgsl, params: {amount: 2}}
entities:
  ghost: {shape: {}, size: 10, x: 50, y: 50, shader: tint}
  lantern: {x: 100, y: 100, light: {radius: 90, flicker: 0.5}, motion: {speed: 20}}
  wall: {shape: {}, size: 20, x: 150, y: 100, collider: {}, tags: [ground]}
  hero: {size: 1, collider: {blocked_by: [ground]}}";

fn files(body: &str) -> [(&'static str, String); 4] {
    [
        ("content/all.yaml", CONTENT.into()),
        ("content/tint.wgsl", TINT.into()),
        ("scripts/main.lua", main(body)),
        (
            "scripts/scenes/cave.lua",
            "return { enter = function() fx.set_ambient('#010203') fx.set_screen({}) end }".into(),
        ),
    ]
}

fn play_with(body: &str, mods: &[Pack]) -> Play {
    Play::with_mods(&files(body).each_ref().map(|(path, text)| (*path, text.as_str())), mods)
}

fn play(body: &str) -> Play {
    play_with(body, &[])
}

fn groups(list: &DrawList) -> Vec<&Group> {
    fn group(batch: &Batch) -> Option<&Group> {
        if let BatchContent::Group(group) = &batch.content { Some(group) } else { None }
    }
    list.every_batch().filter_map(|(_, batch)| group(batch)).collect()
}

/// The first parameter of each shader, from the outermost in, and each ambient colour.
fn effects(play: &mut Play) -> Vec<String> {
    let describe = |group: &Group| match &group.effect {
        GroupEffect::Shader { shading, .. } => shading.values()[0][0].to_string(),
        GroupEffect::Lighting { ambient } => ambient.to_string(),
        GroupEffect::Mask { .. } => "mask".into(),
    };
    groups(&play.draw().unwrap()).into_iter().map(describe).collect()
}

#[test]
fn shaders_and_lights_are_right_after_a_rewind_and_a_reload() {
    let mut play = play(
        "function game.start() state.n = 0 state.ghost = world.spawn('ghost') world.spawn('lantern') world.spawn('wall') end
        function game.tick()
          state.n += 1
          if state.n % 10 == 0 then
            fx.set_screen({ { shader = 'tint', params = { amount = state.n } } })
            fx.set_ambient(draw.mix('#000', '#fff', state.n / 100))
            world.set(state.ghost, { shader_params = { amount = -state.n } })
          end
        end",
    );
    let seen = play.ticks(15).assert_rewinds_and_reloads(|play| {
        let before = effects(play);
        let list = play.ticks(10).draw().unwrap();
        let lights = groups(&list).last().map(|lighting| lighting.batches.clone());
        (before, effects(play), lights)
    });
    assert_eq!(seen.0, ["10", "-10", "#1a1a1a"]);
    assert_eq!(seen.1, ["20", "-20", "#333333"]);
}

#[test]
fn the_screens_effects_are_in_no_hash() {
    let with = play("function game.start() fx.set_screen({ 'tint' }) fx.set_ambient('#123') end").hash();
    assert_eq!(with, play("function game.start() end").hash());
}

#[test]
fn what_start_sets_holds_until_a_scene_has_its_own() {
    let mut play = play(
        "function game.start() fx.set_screen({ 'tint' }) fx.set_ambient('#111') end
        function game.input(event)
          if event.type ~= 'press' then return end
          if event.button == 'a' then scene.push('cave') elseif event.button == 'b' then fx.set_screen(nil) else scene.pop() end
        end",
    );
    assert_eq!(effects(&mut play), ["1", "#111111"]);
    assert_eq!(effects(play.tap("a")), ["#010203"]);
    assert_eq!(effects(play.tap("b")), ["1", "#010203"]);
    assert_eq!(effects(play.tap("c")), ["1", "#111111"]);
}

#[test]
fn a_mods_effects_go_over_the_games_and_leave_with_it() {
    let script = main(
        "function game.start() fx.set_screen({ { shader = 'game:tint', params = { amount = 2 } } }) fx.set_ambient('#222') end",
    );
    let night = a_mod("night", &[("scripts/main.lua", &script)]);
    let mut play =
        play_with("function game.start() fx.set_screen({ 'tint' }) fx.set_ambient('#111') end", &[night]);
    assert_eq!(effects(&mut play), ["2", "1", "#222222"]);
    assert_eq!(effects(play.send([Event::SwitchOff { pack: "night".into() }])), ["1", "#111111"]);
}

#[test]
fn lights_cost_nothing_in_daylight() {
    let mut play = play("function game.start() world.spawn('lantern') fx.set_ambient('#fff') end");
    let list = play.draw().unwrap();
    assert!(list.batches.iter().all(|batch| batch.content == BatchContent::Shapes(0..0)));
}

#[test]
fn a_scripts_own_light_and_shader_stay_its_own() {
    let mut play = play(
        "function game.start()
          local lantern, ghost = world.spawn('lantern', { shader = 7 }), world.spawn('ghost')
          print(lantern.light, lantern.shader, ghost.shader)
          lantern.light = 'mine'
          world.set(lantern, { light = { radius = 5 } })
          print(lantern.light, world.get(lantern, 'light.radius'), world.get(lantern, 'light.flicker'), world.get(ghost, 'shader'))
        end",
    );
    assert_eq!(play.printed(), ["nil\t7\tnil", "mine\t5\t0.5\tgame:tint"]);
    assert_eq!(effects(&mut play), ["1"]);
}

#[test]
fn another_shader_starts_from_its_own_values_and_either_can_be_taken_away() {
    let mut play = play(
        "function game.start() state.ghost = world.spawn('ghost', {}, { shader_params = { amount = 3, way = { 1, 1 } } }) end
        function game.input(event)
          local changes = { a = { shader = 'tint' }, b = { shader = 'other' }, c = { shader_params = { amount = 4 } }, d = { shader = false } }
          if event.type ~= 'press' then return end
          if changes[event.button] then world.set(state.ghost, changes[event.button]) else world.reset(state.ghost, 'shader') end
        end",
    );
    let seen = ["a", "b", "c", "e", "d"].map(|button| effects(play.tap(button)).concat());
    assert_eq!(seen, ["3", "2", "4", "1", ""]);
}

#[test]
fn a_wrong_shader_or_value_is_named() {
    for (code, words) in [
        ("fx.set_screen({ 'tnit' })", "did you mean `tint`"),
        ("fx.set_screen('tint')", "a list of shaders"),
        ("fx.set_screen({ shader = 'tint' })", "braces of its own"),
        ("fx.set_screen({ { shader = 'tint', amount = 1 } })", "has no field `amount`"),
        (
            "fx.set_screen({ { shader = 'tint', params = { amuont = 1 } } })",
            "it has `amount`, `color`, `way`",
        ),
        ("fx.set_screen({ { shader = 'tint', params = { way = 1 } } })", "must be a list of 2 numbers"),
        ("fx.set_screen({ { shader = 'tint', params = { amount = 0 / 0 } } })", "a finite number"),
        ("local list = {} for i = 1, 9 do list[i] = 'tint' end fx.set_screen(list)", "at most 8 shaders"),
        ("world.set(world.spawn('ghost'), { shader_params = { color = 1 } })", "must be a colour"),
    ] {
        assert_says(&play(&format!("function game.tick() {code} end")).sim.step(&[]).unwrap_err(), words);
    }
    for (code, words) in [
        ("draw.picture(0, 10, function() end)", "from 1 to 4096"),
        ("for _ = 1, 33 do draw.picture(1, 1, function() end) end", "32 pictures"),
        ("draw.sprite('drawn picture 0', 0, 0)", "only for the frame"),
        ("local function deeper() draw.group({ shader = 'tint' }, deeper) end deeper()", "at most 8 deep"),
    ] {
        assert_says(&play(&format!("function game.draw() {code} end")).draw().unwrap_err(), words);
    }
}

#[test]
fn a_mod_answers_for_its_shadows_and_its_groups() {
    for (handlers, words) in [
        (
            "function game.start() for i = 1, 3000 do world.spawn('game:wall', { x = 110 + i % 50, y = 50 + i / 30, scale = 0.02 })
              world.spawn('game:lantern') end end",
            "to find the shadows",
        ),
        ("function game.draw() for _ = 1, 200 do draw.group({ shader = 'game:tint' }, function() end) end end", "0.5 s for mods"),
    ] {
        let greedy = a_mod("greedy", &[("scripts/main.lua", &main(handlers))]);
        let mut play = play_with("function game.start() fx.set_ambient('#111') world.spawn('lantern') end", &[greedy]);
        let fault = play.draw().unwrap_err();
        assert_says(&fault, words);
        assert_eq!(fault.problem.pack, "greedy");
    }
}

#[test]
fn a_shader_that_a_driver_refuses_is_reported() {
    let play = play("");
    let program = play.sim.program();
    assert_eq!(program.refused_shaders(), []);
    program.catalog().shader("game:tint").unwrap().shader().note_refusal("too old");
    let [warning] = &program.refused_shaders()[..] else { panic!() };
    assert_eq!((&*warning.file, warning.line, warning.is_error()), ("content/all.yaml", 3, false));
    assert!(warning.message.ends_with("too old"));
}
