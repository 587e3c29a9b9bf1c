//! Mods that share an entity, or name each other.

use super::*;

/// What an egg's two behaviours print, when the first removes it in `handler`.
fn heard(handler: &str, simulation: Option<u32>) -> Vec<String> {
    let content = "entities:
      egg: {x: 7, collider: {radius: 2, hits: [wall]}, lifetime: 0.05, behaviours: [first]}
      wall: {x: 7, tags: [wall], collider: {radius: 5}}";
    let first = format!("return {{ {handler} = function(egg) print('first') world.remove(egg) end }}");
    let second = format!("return {{ {handler} = function(egg) print('second', egg.x, egg.alive) end }}");
    let patch = "patches: [{target: 'entities/game:egg', append: {behaviours: [second]}}]";
    let start = main("function game.start() world.spawn('wall') world.spawn('egg') end");
    let program = program(
        &[
            ("content/a.yaml", content),
            ("scripts/behaviours/first.lua", &first),
            ("scripts/main.lua", &start),
        ],
        &[a_mod("extra", &[("content/a.yaml", patch), ("scripts/behaviours/second.lua", &second)])],
    );
    let start = Start { simulation, ..Start::default() };
    let printed = Play::try_new(program, &start, &Watchdog::default()).unwrap().ticks(6).printed();
    printed.iter().map(|line| line.replace('\t', " ")).collect()
}

#[test]
fn each_behaviour_hears_what_happened_though_an_earlier_one_removed_the_entity() {
    for handler in ["collide", "remove"] {
        assert_eq!(heard(handler, None), ["first", "second 7 false"], "{handler}");
        assert_eq!(heard(handler, Some(1)), ["first"], "{handler} in an old replay");
    }
}

#[test]
fn a_removed_entity_is_neither_set_up_nor_ticked() {
    assert_eq!(heard("spawn", None), ["first"]);
    assert_eq!(heard("tick", None), ["first"]);
}

#[test]
fn mods_that_name_each_other_can_require_each_other() {
    let naming = |id: &str, other: &str| {
        let script = format!(
            "local word = require('{other}:word') return {{ start = function() print('{id} ' .. word) end }}"
        );
        let files = [("scripts/main.lua", &*script), ("scripts/word.lua", &format!("return '{id}'"))];
        pack(id, &format!("kind: mod\noptional: {{{other}: '*'}}"), &files)
    };
    assert_eq!(Play::with_mods(&[], &[naming("b", "a"), naming("a", "b")]).printed(), ["a b", "b a"]);
}
