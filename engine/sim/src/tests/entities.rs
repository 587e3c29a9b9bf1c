use serde_json::json;

use super::*;

const BALL: &str = "kinds: {'base:entities': {fields: {health: {type: integer}}}}
entities: {ball: {health: 3, size: [20, 20], tags: [round], motion: {speed: 60}}}";

#[test]
fn yaml_moves_an_entity_and_lua_reads_and_steers_it() {
    let mut play = Play::of(
        BALL,
        "function game.start() state.ball = world.spawn('ball', { x = 100, y = 50 }) end
         function game.input() state.ball.vx, state.ball.vy = 0, state.ball.x end",
    );
    let place =
        |play: &mut Play| play.sim.look().unwrap().entities.iter().map(|e| [e.x.round(), e.y.round()]).next();
    assert_eq!(place(play.ticks(60)), Some([160.0, 50.0]));
    assert_eq!(place(play.send([press("a")]).ticks(59)), Some([160.0, 210.0]));
}

#[test]
fn a_field_is_the_definitions_until_it_is_written() {
    let play = Play::of(
        BALL,
        "function game.start()
           local a, b = world.spawn('ball'), world.spawn('ball', { health = 9, color = '#f00' })
           a.health = a.health - 1
           print(a.health, b.health, world.spawn('ball').health, a.color, b.color, a.def, a == world.first('round'))
         end",
    );
    assert_eq!(play.printed(), ["2\t9\t3\t#ffffff\t#ff0000\tgame:ball\ttrue"]);
}

#[test]
fn a_removed_entity_is_not_alive_and_keeps_its_place() {
    let play = Play::of(
        BALL,
        "function game.start()
           local ball = world.spawn('ball', { x = 7 })
           local child = world.spawn('ball', { parent = ball })
           world.remove(ball)
           world.remove(ball)
           print(ball.alive, child.alive, ball.x, ball.health, world.count(), #world.all())
         end",
    );
    assert_eq!(play.printed(), ["false\tfalse\t7\t3\t0\t0"]);
}

#[test]
fn removing_some_entities_leaves_the_others_their_own_numbers() {
    let mut play = Play::of(
        BALL,
        "function game.start() for i = 1, 9 do world.spawn('ball', { y = i, mark = i }) end end
         function game.tick()
           for i, ball in ipairs(world.all()) do
             assert(ball.y == ball.mark)
             if i == 2 then world.remove(ball) end
           end
         end",
    );
    let left: Vec<f64> = play.ticks(5).sim.look().unwrap().entities.iter().map(|entity| entity.y).collect();
    assert_eq!(left, [1.0, 7.0, 8.0, 9.0]);
}

#[test]
fn a_number_that_is_not_one_is_refused() {
    assert_says(&fault(BALL, "world.spawn('ball').x = 'left'"), "`x` must be a number");
    assert_says(&fault(BALL, "local b = world.spawn('ball') b.x = 1 b.y = {}"), "`y` of a `game:ball`");
    let mut play = Play::of(
        BALL,
        "function game.start() state.b = world.spawn('ball', { y = 4 }) state.b.y = 0 / 0 end
         function game.tick() state.y = state.b.y end",
    );
    assert_eq!(play.ticks(1).state()["y"], 4);
}

#[test]
fn behaviours_hear_an_entitys_whole_life() {
    let content = "entities:
      bullet: {motion: {speed: 6000}, collider: {radius: 2, hits: [wall]}, lifetime: 0.05, behaviours: [noisy]}
      wall: {x: 150, tags: [wall], collider: {radius: 5}}";
    let noisy = "return {
      spawn = function() print('spawn') end,
      tick = function(e) print(e.x) end,
      collide = function(_, other) print(other.def) end,
      remove = function(e) print(e.alive) end,
    }";
    let start = main("function game.start() world.spawn('wall') world.spawn('bullet') end");
    let mut play = Play::new(&[
        ("content/a.yaml", content),
        ("scripts/behaviours/noisy.lua", noisy),
        ("scripts/main.lua", &start),
    ]);
    assert_eq!(play.ticks(6).printed(), ["spawn", "0", "100", "game:wall", "200", "true"]);
}

#[test]
fn contacts_skip_what_was_removed_meanwhile() {
    let mut play = Play::of(
        "entities: {bullet: {collider: {radius: 2, hits: [target]}}, target: {tags: [target], collider: {radius: 5}}}",
        "function game.start() world.spawn('target') world.spawn('target') world.spawn('bullet') end
         function game.tick() for bullet, target in world.contacts() do print(target.def) world.remove(bullet) end end",
    );
    assert_eq!(play.ticks(3).printed(), ["game:target"]);
}

#[test]
fn a_click_finds_what_was_there_at_its_own_time() {
    let mut play = Play::of(
        "entities: {dart: {collider: {radius: 5}, motion: {speed: 6000}}}",
        "function game.start() world.spawn('dart') end
         function game.input(event) print(world.at(event.x, event.y) ~= nil) end",
    );
    let click = |micros| Timed {
        micros,
        event: Input::Press { button: "mouse_left".into(), at: Some([60.0, 0.0]) }.into(),
    };
    play.sim.step(&[click(1000), click(10_000)]).unwrap();
    assert_eq!(play.printed(), ["false", "true"]);
}

#[test]
fn timers_fire_on_their_tick_and_die_with_their_entity() {
    let mut play = Play::of(
        BALL,
        "function game.note(name) state[name] = (state[name] or 0) + 1 state.at = scene.time() end
         function game.start()
           timer.after(0.5, game.note, 'once')
           timer.cancel(timer.after(0.1, game.note, 'cancelled'))
           timer.every(0.2, game.note, 'often')
           local ball = world.spawn('ball')
           timer.after(0.1, game.note, ball)
           world.remove(ball)
         end",
    );
    assert_eq!(play.ticks(30).state(), json!({"at": 0.5, "often": 2, "once": 1}));
    assert_says(&fault("", "timer.after(1, function() end)"), "in a module's table");
}

#[test]
fn a_tween_reaches_its_end_and_says_so() {
    let mut play = Play::of(
        BALL,
        "function game.done(ball) print(ball.y, ball.scale) end
         function game.start() tween.to(world.spawn('ball'), { y = 80, scale = 2 }, 0.25, { done = game.done }) end",
    );
    assert!(play.ticks(14).printed().is_empty());
    assert_eq!(play.ticks(5).printed(), ["80\t2"]);
}

#[test]
fn a_bare_id_works_as_a_tag_and_a_field_of_the_definition_cannot_be_assigned() {
    let play = Play::of(
        BALL,
        "function game.start() print(world.has_tag(world.spawn('ball'), 'ball'), #world.all('ball')) end",
    );
    assert_eq!(play.printed(), ["true\t1"]);
    assert_says(
        &fault(BALL, "world.spawn('ball').motion = {}"),
        "call `world.set(entity, { motion = ... })`",
    );
}

#[test]
fn a_cancelled_tween_stays_where_it_is() {
    let mut play = Play::of(
        BALL,
        "function game.start() state.b = world.spawn('ball') tween.to(state.b, { y = 60 }, 1, { ease = 'linear' }) end
         function game.input() tween.cancel(state.b) end",
    );
    assert_eq!(play.ticks(30).tap("a").ticks(40).sim.look().unwrap().entities[0].y, 30.0);
}

#[test]
fn an_entity_that_expires_unseen_keeps_its_last_place() {
    let mut play = Play::of(
        "entities: {dart: {lifetime: 0.5, motion: {speed: 60}}}",
        "function game.start() state.dart = world.spawn('dart') state.dart.y = 1 end
         function game.input() print(math.round(state.dart.x)) end",
    );
    assert_eq!(play.ticks(40).send([press("a")]).printed(), ["30"]);
}

#[test]
fn a_collider_that_can_meet_nothing_is_a_warning() {
    let content = "entities:
      hero: {size: 9, collider: {hits: [coin, scripted], blocked_by: [gruond]}}
      coin: {size: 9, tags: [coin]}
      floor: {size: 9, tags: [ground], collider: {}}";
    let prepared =
        prepare(&base(), &pack("game", "kind: game", &[("content/a.yaml", content)]), &[], &|_| Vec::new());
    let [unsolid, misspelt] = &prepared.problems[..] else { panic!("{:?}", prepared.problems) };
    assert!(unsolid.message.contains("`coin` has a `collider`") && misspelt.message.contains("`ground`"));
    assert!(prepared.program.is_some());
}

/// Three tweens end in one tick, and the first one's handler runs `stop` on the second's entity.
fn done_after(stop: &str, simulation: Option<u32>) -> Vec<String> {
    let body = format!(
        "function game.done(e) print(e.name) end
         function game.stop() local e = state.second {stop} end
         function game.start()
           tween.to(world.spawn('ball'), {{ x = 1 }}, 0.1, {{ done = game.stop }})
           state.second = world.spawn('ball', {{ name = 'second' }})
           tween.to(state.second, {{ x = 1 }}, 0.1, {{ done = game.done }})
           tween.to(world.spawn('ball', {{ name = 'third' }}), {{ x = 1 }}, 0.1, {{ done = game.done }})
         end"
    );
    let program = program(&[("content/all.yaml", BALL), ("scripts/main.lua", &main(&body))], &[]);
    let start = Start { simulation, ..Start::default() };
    Play::try_new(program, &start, &Watchdog::default()).unwrap().ticks(30).printed()
}

#[test]
fn a_tween_that_is_stopped_in_its_last_tick_is_not_done() {
    for stop in ["tween.cancel(e)", "tween.to(e, { x = 9 }, 0.1)", "world.remove(e)"] {
        assert_eq!(done_after(stop, None), ["third"], "{stop}");
    }
    assert_eq!(done_after("tween.to(e, { y = 9 }, 0.1)", None), ["second", "third"]);
}

#[test]
fn a_replay_of_the_first_version_still_hears_from_such_a_tween() {
    assert_eq!(done_after("tween.cancel(e)", Some(1)), ["second", "third"]);
}

#[test]
fn a_mod_that_is_switched_off_lets_go_of_what_it_adopted() {
    let game = main(
        "function game.start() state.hero = world.spawn('ball') end
      function game.tick() state.left = { world.count(), state.hero.alive } end",
    );
    let body =
        main("function game.start() local hero = world.first() hero.parent = world.spawn('game:ball') end");
    let mods = [a_mod("cage", &[("scripts/main.lua", &body)])];
    let mut play = Play::with_mods(&[("content/all.yaml", BALL), ("scripts/main.lua", &game)], &mods);
    assert_eq!(play.ticks(1).state()["left"], json!([2, true]));
    assert_eq!(play.send([Event::SwitchOff { pack: "cage".into() }]).state()["left"], json!([1, true]));
}

#[test]
fn a_timer_that_is_cancelled_in_its_own_tick_does_not_fire() {
    let mut play = Play::of(
        "",
        "function game.say(word) print(word) end
         function game.stop() timer.cancel(state.once) timer.cancel(state.often) end
         function game.start()
           timer.after(0.1, game.stop)
           state.once, state.often = timer.after(0.1, game.say, 'once'), timer.every(0.1, game.say, 'often')
           timer.after(0.1, game.say, 'kept')
         end",
    );
    assert_eq!(play.ticks(30).printed(), ["kept"]);
}

const CROWDS: &str = "entities:
  dot: {}
  hero: {size: 8, collider: {hits: [coin], blocked_by: [wall]}}
  coin: {size: 8, tags: [coin], collider: {}}
  giant: {size: 9000, collider: {hits: [wall]}}";

/// A definition of `count` entities, which are quicker to spawn than as many calls.
fn family(count: usize) -> String {
    format!("entities: {{family: {{children: [{}]}}}}", vec!["{entity: 'game:dot'}"; count - 1].join(", "))
}

/// The first fault of a game and two mods, each of which runs its code once. The game's runs last.
fn shared_fault(game: &str, hoarder: &str, content: &str) -> Fault {
    let start = |code: &str| main(&format!("function game.idle() end function game.start() {code} end"));
    let modest =
        "world.spawn('game:hero') timer.after(9, game.idle) tween.to(world.spawn('game:dot'), { x = 1 }, 9)";
    let mods = [
        a_mod("a_modest", &[("scripts/main.lua", &start(modest))]),
        a_mod("hoarder", &[("content/a.yaml", content), ("scripts/main.lua", &start(hoarder))]),
    ];
    let game =
        main(&format!("function game.idle() end function game.tick() pcall(function() {game} end) end"));
    let mut play = Play::with_mods(&[("content/a.yaml", CROWDS), ("scripts/main.lua", &game)], &mods);
    play.sim.step(&[]).unwrap_err()
}

#[test]
fn a_shared_limit_is_the_fault_of_whoever_holds_most_of_it() {
    let rows = format!("['{}'{}]", ".".repeat(1024), ", ''".repeat(1023));
    let map = format!("entities: {{map: {{tags: [wall], tiles: {{size: 1, legend: {{}}, rows: {rows}}}}}}}");
    let cases = [
        (
            "for _ = 1, 2000 do world.spawn('dot') end",
            "for _ = 1, 249 do world.spawn('family') end",
            family(1000),
            "250000 entities",
        ),
        (
            "for _ = 1, 99 do timer.after(1, game.idle) end",
            "for _ = 1, 249990 do timer.after(1, game.idle) end",
            String::new(),
            "250000 timers",
        ),
        (
            "for _ = 1, 99 do tween.to(world.spawn('dot'), { x = 1 }, 1) end",
            "local all = { x = 1, y = 1, vx = 1, vy = 1, angle = 1, scale = 1, alpha = 1, flash = 1 }
             for _ = 1, 31249 do tween.to(world.spawn('game:dot'), all, 1) end",
            String::new(),
            "250000 tweens",
        ),
        (
            "for _ = 1, 30 do world.spawn('hero') end",
            "for _ = 1, 9000 do world.spawn('game:coin') end",
            String::new(),
            "250000 contacts",
        ),
        (
            "world.spawn('giant')",
            "for _ = 1, 99 do world.spawn('map') end",
            map.clone(),
            "`game:giant` against `hoarder:map`",
        ),
        (
            "world.in_circle(0, 0, math.huge)",
            "for _ = 1, 99 do world.spawn('map') end",
            map,
            "75000000 tests",
        ),
    ];
    for (game, hoarder, content, words) in cases {
        let fault = shared_fault(game, hoarder, &content);
        assert_says(&fault, words);
        assert_eq!(fault.pack, "hoarder", "{fault}");
    }
}

#[test]
fn a_pack_that_fills_a_world_itself_can_catch_the_error() {
    let play = Play::of(
        &family(1000).replace("{family", "{dot: {}, family"),
        "function game.start()
           for _ = 1, 250 do world.spawn('family') end
           print(world.count(), (pcall(world.spawn, 'dot')))
         end",
    );
    assert_eq!(play.printed(), ["250000\tfalse"]);
}

#[test]
fn all_scenes_together_hold_two_full_worlds() {
    let fill = "for _ = 1, 250 do world.spawn('family') end scene.push('more')";
    let scene = format!(
        "return {{ enter = function() world.remove(world.spawn('dot')) print('room') end, tick = function() {fill} end }}"
    );
    let content = family(1000).replace("{family", "{dot: {}, family");
    let mut play = Play::new(&[
        ("content/a.yaml", &content),
        ("scripts/main.lua", &main(&format!("function game.start() {fill} end"))),
        ("scripts/scenes/more.lua", &scene),
    ]);
    assert_says(&play.sim.step(&[]).unwrap_err(), "all scenes together hold at most 500000 entities");
    assert_eq!(play.printed(), ["room"]);
}

#[test]
fn stopped_timers_and_tweens_take_no_room() {
    let mut play = Play::of(
        BALL,
        "function game.done() print('done') end
         function game.start()
           local ball = world.spawn('ball')
           for _ = 1, 250010 do
             timer.cancel(timer.after(0, game.done))
             tween.to(ball, { x = 1 }, 0, { done = game.done })
           end
         end",
    );
    assert_eq!(play.ticks(2).printed(), ["done"]);
}
