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
    let click =
        |micros| Timed { micros, event: Event::Press { button: "mouse_left".into(), at: Some([60.0, 0.0]) } };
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
fn a_bare_id_works_as_a_tag_and_yaml_only_fields_cannot_be_written() {
    let play = Play::of(
        BALL,
        "function game.start() print(world.has_tag(world.spawn('ball'), 'ball'), #world.all('ball')) end",
    );
    assert_eq!(play.printed(), ["true\t1"]);
    assert_says(&fault(BALL, "world.spawn('ball').motion = {}"), "only in YAML");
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
