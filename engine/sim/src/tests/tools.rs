use serde_json::json;

use super::*;

const BALL: &str =
    "entities: {ball: {collider: {radius: 10}, behaviours: [roll]}, sky: {size: [5000, 5000], layer: 1}}";

fn rolling() -> Play {
    Play::new(&[
        ("content/a.yaml", &format!("{BALL}\nevents: {{rolled: {{}}}}")),
        ("scripts/behaviours/roll.lua", "return { tick = function(ball) ball.x = ball.x + 1 emit('rolled') end }"),
        ("scripts/main.lua", &main("function game.start() world.spawn('ball', { x = 100, y = 50, hp = 3 }) world.spawn('sky') end
           game.on = { rolled = function() state.rolls = (state.rolls or 0) + 1 end }")),
    ])
}

#[test]
fn the_console_reads_and_writes_as_a_pack() {
    let mut play = rolling();
    assert_eq!(play.sim.eval("game", "state.list = { 1, 2 }"), Ok(String::new()));
    assert_eq!(play.sim.eval("game", "state"), Ok(r#"{"list":[1,2]}"#.into()));
    assert_eq!(play.sim.eval("game", "#state.list + 0.5"), Ok("2.5".into()));
    assert_says(&play.sim.eval("game", "os.exit()").unwrap_err(), "`os` is not defined");
}

#[test]
fn a_click_picks_an_entity_before_scenery_and_shows_its_fields() {
    let mut play = rolling();
    let start = play.sim.snapshot().unwrap();
    let ball = play.ticks(5).sim.entity_under([125.0, 50.0]).unwrap();
    let inspection = play.sim.inspect_entity(ball).unwrap();
    assert_eq!((inspection.kind.as_str(), inspection.def.as_str()), ("base:entities", "game:ball"));
    assert_eq!(
        [&inspection.fields[0], &inspection.fields[7]],
        [&("x".into(), json!(105.0)), &("hp".into(), json!(3))]
    );
    play.sim.restore(&start).unwrap();
    assert_eq!(play.sim.entity_place(ball), Some([100.0, 50.0]));

    let mut list = DrawList::default();
    play.sim.draw_colliders(&mut list);
    assert_eq!(list.shapes.iter().map(|shape| shape.center).collect::<Vec<_>>(), [[100.0, 50.0]]);
}

#[test]
fn state_in_locals_and_module_tables_is_named() {
    let body = "local steady, S = { 1, 2 }, state
      local score = 0
      local seen = { list = {} }
      function game.start() game.level = 1 end
      function game.tick() score, S.n = score + steady[1], 1 table.insert(seen.list, 1) end";
    let mut play = Play::of("", body);
    let problems = play.ticks(2).sim.hidden_state();
    let named: Vec<_> =
        problems.iter().map(|it| (it.line, it.message.split(" changed").next().unwrap())).collect();
    assert_eq!(
        named,
        [(4, "the module's `level`"), (2, "the local `score`"), (3, "the local `seen.list[1]`")]
    );
}
