use serde_json::json;

use super::*;

const CONTENT: &str = "entities:
  ball: {collider: {radius: 40, hits: [ball]}, tags: [ball], lifetime: 0.7, motion: {speed: 300}}";

const BUSY: &str = "function game.start()
  local shared = { hits = 0 }
  state.a, state.b, state.marks = shared, shared, {}
  shared.me = shared
  timer.every(0.05, game.spawn, shared)
end
function game.spawn(shared)
  local ball = world.spawn('ball', { x = math.random(300), direction = math.random(360) })
  if math.random(2) == 1 then state.marks[ball], state.last, ball.shared = scene.time(), ball, shared end
end
function game.input(event)
  local ball = world.nearest(event.time * 100, 0)
  if ball then ball.vx, ball.color = -ball.vx, '#f00' tween.to(ball, { scale = 2 }, 0.2) end
  state.list = world.all()
end
function game.tick()
  for a in world.contacts() do state.a.hits = state.b.hits + a.x end
  for ball, at in pairs(state.marks) do
    if not ball.alive then state.marks[ball], save.total = nil, (save.total or 0) / 2 + at + ball.y end
  end
end";

fn run(play: &mut Play, presses: &[bool]) -> u64 {
    for &pressed in presses {
        play.send(pressed.then(|| press("a")));
    }
    play.hash()
}

proptest::proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn restoring_and_repeating_gives_the_same_hash(
        before in proptest::collection::vec(proptest::bool::weighted(0.2), 0..70),
        after in proptest::collection::vec(proptest::bool::weighted(0.2), 1..70),
    ) {
        let mut play = Play::of(CONTENT, BUSY);
        run(&mut play, &before);
        let snapshot = play.sim.snapshot().unwrap();
        let end = run(&mut play, &after);
        assert_ne!(end, snapshot.hash());
        for other in [&mut play, &mut Play::of(CONTENT, BUSY)] {
            other.sim.restore(&snapshot).unwrap();
            assert_eq!(other.hash(), snapshot.hash());
            assert_eq!(run(other, &after), end);
        }
    }
}

#[test]
fn the_hash_depends_on_the_data_and_not_on_its_history() {
    let hash = |code| Play::of("", &format!("function game.start() {code} end")).hash();
    assert_eq!(
        hash("state.a = 1 state.b = { 1, 2 }"),
        hash("state.c = 1 state.b = { [2] = 2, [1] = 1 } state.a = 1 state.c = nil")
    );
    assert_ne!(hash("state.a = 1"), hash("state.a = 2"));
    assert_ne!(hash("state.a = {} state.b = {}"), hash("state.a = {} state.b = state.a"));
}

#[test]
fn state_that_is_not_plain_is_named_by_its_path() {
    for (code, words) in [
        ("state.list = { { run = print } }", "`state.list[1].run` is a function"),
        ("state.object = setmetatable({}, {})", "`state.object` has a metatable"),
        ("state.set = { [{}] = true }", "`state.set` has a table or a function as a key"),
        ("world.spawn('ball').think = print", "`entities[1].think` is a function"),
    ] {
        assert_says(
            &Play::of(CONTENT, &format!("function game.start() {code} end")).sim.snapshot().err().unwrap(),
            words,
        );
    }
}

#[test]
fn a_save_that_cannot_be_stored_is_named_by_its_path() {
    for (code, words) in [
        ("save.best = { time = 0 / 0 }", "`save.best.time` is NaN"),
        ("save.a = {} save.a.b = save.a", "`save.a.b` is a cycle"),
        ("save.f = print", "`save.f` is a function"),
        ("save.e = world.spawn('ball')", "`save.e` is an entity"),
    ] {
        assert_says(
            &Play::of(CONTENT, &format!("function game.start() {code} end")).sim.save().unwrap_err(),
            words,
        );
    }
}

#[test]
fn a_save_comes_back_whole_with_sections_of_absent_packs() {
    let body = "function game.start()
      if not save.list then
        save.list, save.sparse, save.name = { 1, 0.1, false }, { [3] = 'c', ['3'] = 'd', [true] = {} }, 'Zoë \"漢\"'
        save.odd = { ['$table'] = { { 1, 2 } } }
      end
      print(save.list[2], save.sparse[3], save.sparse['3'], save.name, save.odd['$table'][1][2])
    end";
    let mut first = Play::of("", body);
    let mut save = first.sim.save().unwrap();
    save.insert("absent".into(), json!({"hats": [1]}).into());
    let start = Start { save: save.clone(), ..Start::default() };
    let mut second = Play::try_new(first.sim.program().clone(), &start, &Watchdog::default()).unwrap();
    assert_eq!(second.printed(), first.printed());
    assert_eq!(second.sim.save().unwrap(), save);
}

#[test]
fn a_large_table_comes_back_whole_and_its_hash_follows_every_change() {
    let body = "function game.start()
      save.t, state.t = {}, {}
      for i = 1, 11000 do save.t['k' .. i], state.t[i] = { i }, i end
    end
    function game.input(event)
      if event.button == 'a' then save.t.k7[1] = save.t.k7[1] + 1 else state.shared = save.t.k7 end
    end";
    let mut play = Play::of("", body);
    let first = play.sim.snapshot().unwrap();
    let changed = play.send([press("a")]).hash();
    assert_eq!(play.sim.save().unwrap()["game"]["t"]["k7"], json!([8]));
    play.sim.restore(&first).unwrap();
    assert_eq!(play.hash(), first.hash());
    assert_eq!(play.sim.save().unwrap()["game"]["t"]["k7"], json!([7]));
    assert_ne!(play.ticks(1).hash(), changed);

    let shared = play.send([press("b")]).sim.snapshot().unwrap();
    play.sim.restore(&shared).unwrap();
    assert_eq!(play.send([press("a")]).state()["shared"], json!([8]));
}

#[test]
fn a_save_that_has_not_changed_is_not_written_out_again() {
    let mut play = Play::of("", "function game.input() save.n = 1 end");
    let first = play.sim.save().unwrap();
    assert!(Arc::ptr_eq(&first["game"], &play.ticks(3).sim.save().unwrap()["game"]));
    assert_ne!(first, play.tap("a").sim.save().unwrap());
}
