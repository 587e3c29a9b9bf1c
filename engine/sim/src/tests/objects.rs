//! Objects keep their methods, and give another pack no more than `require` would.

use serde_json::json;

use super::*;

const CONTENT: &str = "entities: {ball: {}}\nevents: {made: {}}\nhooks: {made: {}}";

/// A module that is itself the class.
const VECTOR: &str = "local Vector = {}
    Vector.__index = Vector
    function Vector.new(x) return setmetatable({ x = x }, Vector) end
    function Vector:name() return 'vector' .. self.x end
    function Vector.__add(a, b) return Vector.new(a.x + b.x) end
    function Vector:__tostring() return '<' .. self.x .. '>' end
    return Vector";

/// Each usual way to write a class.
const ZOO: &str = "local Vector = require('vector')
    local zoo = { Field = {} }
    zoo.Field.__index = zoo.Field
    function zoo.Field:name() return 'field' .. self.x end

    zoo.Heir = setmetatable({}, { __index = Vector })
    zoo.Heir.__index = zoo.Heir

    local Local = {}
    Local.__index = Local
    function Local:name() return 'local' .. self.x end

    local Methods = { name = function(self) return 'methods' .. self.x end }
    local shared = { __index = Methods, __len = function() return 1 end }

    local Book = { name = function(self) return 'book' .. self.x end }
    function Book:new(o) setmetatable(o, self) self.__index = self return o end
    local Sequel = Book:new({})

    local function class(word)
      local made = { name = function(self) return word .. self.x end }
      made.__index = made
      return function(x) return setmetatable({ x = x }, made) end
    end
    local first, second = class('first'), class('second')

    function zoo.make(x)
      return {
        Vector.new(x), setmetatable({ x = x }, zoo.Field), setmetatable({ x = x }, zoo.Heir), setmetatable({ x = x }, Local),
        setmetatable({ x = x }, { __index = Methods }), setmetatable({ x = x }, shared), Sequel:new({ x = x }), first(x), second(x),
      }
    end
    function zoo.names(objects)
      local names = {}
      for index, object in ipairs(objects) do names[index] = object:name() end
      assert(getmetatable(objects[4]) == Local and getmetatable(objects[6]) == shared)
      return table.concat(names, ' ')
    end
    return zoo";
const NAMES: &str = "vector1 field1 vector1 local1 methods1 methods1 book1 first1 second1";

fn game(body: &str, vector: &str, mods: &[Pack]) -> Arc<Program> {
    let script = main(&format!("local Vector, zoo = require('vector'), require('internal.zoo') {body}"));
    let files = [
        ("content/all.yaml", CONTENT),
        ("scripts/main.lua", &script),
        ("scripts/vector.lua", vector),
        ("scripts/internal/zoo.lua", ZOO),
    ];
    program(&files, mods)
}

fn play_with(body: &str, mods: &[Pack]) -> Play {
    Play::try_new(game(body, VECTOR, mods), &Start::default(), &Watchdog::default()).unwrap()
}

fn scripted(id: &str, body: &str) -> Pack {
    a_mod(id, &[("scripts/main.lua", &main(body))])
}

#[test]
fn every_usual_kind_of_object_keeps_its_methods_wherever_it_is_kept() {
    let mut play = play_with(
        "function game.start()
          state.kept, scene.data().kept, world.spawn('ball').kept = zoo.make(1), zoo.make(1), zoo.make(1)
          state.sum = Vector.new(0)
          timer.after(0.1, game.show, zoo.make(1))
          sequence.play({ { wait = 0.1 }, { call = game.show, data = zoo.make(1) } })
        end
        function game.show(objects) print(zoo.names(objects)) end
        function game.tick() state.sum = state.sum + Vector.new(1) end
        function game.input()
          game.show(state.kept) game.show(scene.data().kept) game.show(world.first().kept) print(state.sum)
        end",
        &[],
    );
    let printed = play.ticks(2).assert_rewinds_and_reloads(|play| play.ticks(5).send([press("a")]).printed());
    assert_eq!(printed, [NAMES, NAMES, NAMES, NAMES, NAMES, "<7>"]);
    assert_eq!(play.state()["sum"], json!({"x": 8}));
    assert_eq!(play.sim.hidden_state(), []);
}

#[test]
fn the_hash_tells_classes_apart() {
    let hash = |made: &str| play_with(&format!("function game.start() state.it = {made} end"), &[]).hash();
    assert_eq!(hash("Vector.new(1)"), hash("zoo.make(1)[1]"));
    assert_ne!(hash("Vector.new(1)"), hash("zoo.make(1)[2]"));
    assert_ne!(hash("Vector.new(1)"), hash("{ x = 1 }"));
}

#[test]
fn a_reload_brings_the_new_methods_and_a_class_that_has_gone_loses_no_data() {
    let body = "function game.start() state.it = Vector.new(3) end";
    let mut play = play_with(body, &[]);
    let before = play.hash();
    play.sim.reload(game(body, &VECTOR.replace("'vector'", "'edited'"), &[]), &[]).unwrap();
    assert_eq!(play.sim.eval("game", "state.it:name()").unwrap(), "edited3");

    play.sim
        .reload(program(&[("content/all.yaml", CONTENT), ("scripts/main.lua", "return {}")], &[]), &[])
        .unwrap();
    assert_eq!(play.sim.eval("game", "{ state.it.x, state.it.name == nil }").unwrap(), "[3,true]");
    assert_eq!(play.hash(), before);

    play.sim.reload(game(body, VECTOR, &[]), &[]).unwrap();
    assert_eq!(play.sim.eval("game", "state.it:name()").unwrap(), "vector3");
}

#[test]
fn a_local_class_is_found_after_other_functions_have_come_to_use_it() {
    let class = "local Door = {} Door.__index = Door function Door:name() return 'door' end
        local function make() return setmetatable({}, Door) end";
    let mut play = Play::of("", &format!("{class} function game.start() state.it = make() end"));
    let edited = main(&format!("{class} function game.another() return make() end"));
    play.sim.reload(program(&[("scripts/main.lua", &edited)], &[]), &[]).unwrap();
    assert_eq!(play.sim.eval("game", "state.it:name()").unwrap(), "door");
}

#[test]
fn state_itself_and_a_large_state_can_hold_objects() {
    let mut play = play_with(
        "function game.start() for index = 1, 6000 do state[index] = Vector.new(index) end state.x = 0 end",
        &[],
    );
    let plain = play.sim.snapshot().unwrap();
    play.sim
        .eval(
            "game",
            "setmetatable(state[9], require('internal.zoo').Field) setmetatable(state, require('vector'))",
        )
        .unwrap();
    assert_ne!(play.hash(), plain.hash());
    let names = play.assert_rewinds_and_reloads(|play| {
        play.sim.eval("game", "state[8]:name() .. state[9]:name() .. state:name()").unwrap()
    });
    assert_eq!(names, "vector8field9vector0");
    play.sim.restore(&plain).unwrap();
    assert_eq!(play.hash(), plain.hash());
}

#[test]
fn a_metatable_that_cannot_be_found_and_an_object_in_the_save_are_explained() {
    for made in [
        "{}",
        "{ __index = {} }",
        "{ __index = function() end }",
        "{ __index = Vector, __add = Vector.__add }",
    ] {
        let mut play =
            play_with(&format!("function game.start() state.it = setmetatable({{}}, {made}) end"), &[]);
        let fault = play.sim.snapshot().err().unwrap();
        assert_says(
            &fault,
            "`state.it` has a metatable that no module holds; make the metatable once, at the top level",
        );
    }
    let mut play = play_with("function game.start() save.it = { x = 1 } end", &[]);
    play.sim.save().unwrap();
    play.sim.eval("game", "setmetatable(save.it, require('vector'))").unwrap();
    assert_says(&play.sim.save().unwrap_err(), "`save.it` has a metatable; a save keeps no methods");
}

/// Prints what a mod can do with the game's public vector and its private object.
const PROBE: &str = "local Vector = require('game:vector')
    local function probe(objects)
      local public, private = objects[1], objects[4]
      local function fails(change) return not pcall(change) end
      print(public:name(), getmetatable(public) == Vector, private.x, private.name,
        fails(function() getmetatable(public).name = nil end), fails(function() public.__index.name = nil end),
        next(getmetatable(private)), objects[5].name)
    end";
const PROBED: &str = "vector1\ttrue\t1\tnil\ttrue\ttrue\tnil\tnil";

#[test]
fn a_copy_for_a_mod_has_only_the_methods_that_it_could_require() {
    let spy = scripted(
        "spy",
        &format!(
            "{PROBE}
            function game.input() probe(packs.game.state.kept) probe(state.heard) end
            game.on = {{ ['game:made'] = function(objects) state.heard = objects end }}
            game.hooks = {{ ['game:made'] = function(data) probe(data.objects) end }}"
        ),
    );
    let mut play = play_with(
        "function game.start() state.kept = zoo.make(1) end
        function game.tick() emit('made', state.kept) end
        function game.input() print(zoo.names(hook.run('made', { objects = zoo.make(1) }).objects)) end",
        &[spy],
    );
    let printed = play.ticks(1).assert_rewinds_and_reloads(|play| play.send([press("a")]).printed());
    assert_eq!(printed, [PROBED, NAMES, PROBED, PROBED]);
}

#[test]
fn a_mod_can_keep_objects_of_the_games_classes_and_build_on_them() {
    let builder = scripted(
        "builder",
        "local Vector = require('game:vector')
        local Own = setmetatable({}, { __index = Vector }) Own.__index = Own
        function game.start()
          state.all = { Vector.new(1), setmetatable({ x = 2 }, Vector), setmetatable({ x = 3 }, { __index = Vector }), setmetatable({ x = 4 }, Own) }
        end
        function game.tick()
          for _, it in ipairs(state.all) do print(it:name()) end
          assert(not pcall(function() getmetatable(state.all[2]).name = nil end))
        end",
    );
    let printed = play_with("", &[builder]).assert_rewinds_and_reloads(|play| play.ticks(1).printed());
    assert_eq!(printed, ["vector1", "vector2", "vector3", "vector4"]);
}

#[test]
fn the_methods_of_a_mod_are_on_its_account_and_stop_while_it_is_off() {
    let body = "local Tag = {} Tag.__index = Tag
        function Tag:name() assert(not self.broken, 'broken') return 'tag' end
        function game.start() world.first().tags_of_mod = { setmetatable({ n = 1 }, Tag), setmetatable({}, { __index = Tag }) } end";
    let start = "function game.start() state.ball = world.spawn('ball') end";
    let names = "(function() local a, b = unpack(state.ball.tags_of_mod) return { a.n, a.name and a:name() or false, b.name and b:name() or false } end)()";
    let mut play = play_with(start, &[scripted("tagger", body)]);
    let on = play.sim.snapshot().unwrap();
    let fault =
        play.sim.eval("game", "local it = state.ball.tags_of_mod[1] it.broken = true it:name()").unwrap_err();
    assert_eq!(fault.pack, "tagger");
    play.sim.restore(&on).unwrap();

    play.send([Event::SwitchOff { pack: "tagger".into() }]);
    assert_eq!(
        play.assert_rewinds_and_reloads(|play| play.sim.eval("game", names).unwrap()),
        "[1,false,false]"
    );
    play.sim.reload(game(start, VECTOR, &[scripted("tagger", &format!("{body} -- mended"))]), &[]).unwrap();
    assert_eq!(play.sim.eval("game", names).unwrap(), r#"[1,"tag","tag"]"#);
}

#[test]
fn what_a_mod_does_to_a_class_that_it_finds_on_an_entity_goes_with_it() {
    let meddler = scripted(
        "meddler",
        "local function mine() return 'mine' end
        function game.tick()
          local objects = world.first().kept
          objects[1].__index.name, objects[2].__index.name, objects[4].__index.__len = mine, nil, mine
          setmetatable(objects[3].__index, { __index = { name = mine } })
        end",
    );
    let mut play = play_with("function game.start() world.spawn('ball').kept = zoo.make(1) end", &[meddler]);
    assert_eq!(play.ticks(1).sim.eval("game", "world.first().kept[1]:name()").unwrap(), "mine");
    play.send([Event::SwitchOff { pack: "meddler".into() }]);
    let names = "require('internal.zoo').names(world.first().kept) .. #world.first().kept[4]";
    assert_eq!(play.sim.eval("game", names).unwrap(), format!("{NAMES}0"));
    assert_eq!(play.sim.hidden_state(), []);
}

#[test]
fn a_replay_of_an_earlier_version_still_passes_any_metatable_to_a_mod() {
    let listener = scripted("listener", "game.on = { ['game:made'] = function(it) print(it.word) end }");
    let body = "function game.tick() emit('made', setmetatable({}, { __index = { word = 'kept' } })) end";
    for (simulation, heard) in [(4, "kept"), (5, "nil")] {
        let start = Start { simulation: Some(simulation), ..Start::default() };
        let program = game(body, VECTOR, std::slice::from_ref(&listener));
        assert_eq!(Play::try_new(program, &start, &Watchdog::default()).unwrap().ticks(1).printed(), [heard]);
    }
}
