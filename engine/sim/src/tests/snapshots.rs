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

#[test]
fn the_hash_tells_apart_data_that_differs_only_in_its_shape() {
    let hash =
        |code| Play::of(CONTENT, &format!("function game.start() local a, b = {{}}, {{}} {code} end")).hash();
    let shapes = [
        "state.x, state.y = { 1 }, { 2 }",
        "state.x, state.y = { 2 }, { 1 }",
        "state.x, state.y = { a }, { b }",
        "state.x, state.y = { a }, { a }",
        "state.x, state.y, a.to, b.to = a, b, a, b",
        "state.x, state.y, a.to, b.to = a, b, b, a",
        "state.x, state.y, a.to, b.to = a, b, a, a",
        "state.x, save.x = a, a",
        "state.x, save.x = a, b",
        "state.x = true",
        "state.x = 'true'",
        "state[true] = 'x'",
        "world.spawn('ball').n = 1 world.spawn('ball')",
        "world.spawn('ball') world.spawn('ball').n = 1",
        "world.spawn('ball').n = a world.spawn('ball').n = a",
        "world.spawn('ball').n = a world.spawn('ball').n = b",
    ];
    let hashes: std::collections::BTreeSet<u64> = shapes.into_iter().map(hash).collect();
    assert_eq!(hashes.len(), shapes.len());
}

#[test]
fn a_snapshot_is_the_same_once_it_is_encoded() {
    let mut play = Play::of(CONTENT, BUSY);
    run(&mut play, &[true; 30]);
    let copied = play.sim.snapshot().unwrap();
    let mut encoding = crate::SnapshotEncoding::new(copied.clone());
    let mut steps = 0;
    while !encoding.is_finished() {
        play.ticks(1).sim.continue_encoding(&mut encoding).unwrap();
        steps += 1;
    }
    assert!(steps > 1);
    let encoded = encoding.finish();
    assert_eq!([encoded.hash(), encoded.size() as u64], [copied.hash(), copied.size() as u64]);
    play.sim.restore(&encoded).unwrap();
    assert_eq!(play.hash(), copied.hash());
}

#[test]
fn a_restore_takes_back_all_that_was_written_to_entities_even_by_a_tick_that_failed() {
    let content = "entities: {ball: {motion: {speed: 60}, lifetime: 10}, box: {lifetime: 20}}";
    let body = "function game.start()
      for i = 1, 20 do world.spawn('ball', { y = i }).health = i end
    end
    function game.tick()
      for _, e in world.all() do state.sum = (state.sum or 0) + e.x + e.y + e.alpha + e.lifetime + (e.health or 0) end
    end
    function game.input(event)
      local all = world.all()
      if event.button == 'b' then return world.spawn('box') end
      all[1].health, all[2].extra, all[3][1], all[4].y = nil, {}, true, 99
      world.remove(all[5])
      world.set(all[6], { lifetime = 70 })
      world.spawn('ball').vy = 1
      all[7].x, all[7].y, all[8].alpha = nil, 500, 'half'
      error('too late')
    end";
    let mut fresh = Play::of(content, body);
    let mut play = Play::of(content, body);
    let before = play.ticks(2).sim.snapshot().unwrap();
    play.ticks(2).sim.step(&[Timed { micros: 0, event: press("a").into() }]).unwrap_err();
    play.sim.restore(&before).unwrap();
    assert_eq!(play.hash(), before.hash());
    assert_eq!(play.send([press("b")]).ticks(2).hash(), fresh.ticks(2).send([press("b")]).ticks(2).hash());

    // The newest id now stands for an entity of another definition.
    let with_box = play.sim.snapshot().unwrap();
    play.sim.restore(&before).unwrap();
    play.sim.eval("game", "world.spawn('ball').x").unwrap();
    play.sim.restore(&with_box).unwrap();
    assert_eq!(play.ticks(2).hash(), fresh.ticks(2).hash());
}

#[test]
fn a_large_save_that_has_changed_is_read_over_several_ticks_as_it_was_at_the_first() {
    let body = "function game.start()
      save.n, save.rows = 0, {}
      for i = 1, 3000 do save.rows[i] = { i / 2, { [i] = 'Zoë \\255' }, ['$table'] = -0, far = 1 / 0 } end
    end
    function game.tick() save.n += 1 end
    function game.input() save.rows[7][1] = 0 / 0 end";
    let mut play = Play::of("", body);
    let mut twin = Play::of("", body);
    play.sim.save().unwrap();
    assert_eq!(play.ticks(1).sim.begin_reading_save().unwrap(), None);
    let mut readings = (0..60).map(|_| play.ticks(1).sim.continue_reading_save().unwrap());
    assert_eq!(readings.next().unwrap(), None);
    assert_eq!(readings.flatten().collect::<Vec<_>>(), [twin.ticks(1).sim.save().unwrap()]);

    let before = play.sim.snapshot().unwrap();
    assert_eq!(play.ticks(1).sim.begin_reading_save().unwrap(), None);
    play.sim.restore(&before).unwrap();
    assert!((0..60).all(|_| play.sim.continue_reading_save().unwrap().is_none()));
    assert_says(&play.send([press("a")]).sim.begin_reading_save().unwrap_err(), "`save.rows[7][1]` is NaN");
}
