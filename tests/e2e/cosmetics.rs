//! Words and art never change a result, and a local that does not follow a rewind is named.

use coinop_packs::{Pack, Variation, VariationDirection};

use crate::support::{MAIN, Ran, TestDir, assert_one_problem, problems, repository};

const ROUND: &str = "game/scripts/scenes/round.lua";
const LOOKS: &str = r##"
kinds:
  sparkles:
    cosmetic: true
    fields:
      count: {type: integer, minimum: 1, maximum: 9}
      easing: {type: string}
strings: {word: Seven, other: Hello}
colors: {red: "#ff0000"}
sprites: {ball: {file: ball.svg, size: 40}}
sparkles: {main: {count: 9, easing: linear}}
entities: {ball: {sprite: ball, color: red, size: 20}}
enemies: {wasp: {name: Wasp}}
"##;

/// A game whose round scores this expression, on the line that is given. It reads words for show before that.
fn scoring(score: &str) -> (TestDir, usize) {
    let dir = TestDir::new();
    dir.write("game/content/looks.yaml", LOOKS);
    dir.write("game/content/ball.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>"#);
    dir.edit(ROUND, "data.presses = 0", "data.presses, data.shown = 0, { tr('word'), draw.measure('x') }");
    let line = dir.edit(ROUND, "math.random(1000)", score);
    (dir, line)
}

fn play_a_round(dir: &TestDir) -> Ran {
    let body = "local game = launch({ start = 'round' }) game.tap('a') game.tap('a') game.wait(0.1)";
    dir.write("game/tests/round_test.lua", format!("test('a round', function() {body} end)"));
    dir.run("test game round_test")
}

#[test]
fn a_rule_that_reads_a_cosmetic_value_is_named_with_that_value() {
    for (score, value) in [
        ("#tr('word')", "the `text` of `strings/counter:word`"),
        ("#tr('word') > 8 and 1 or 0", "the `text` of `strings/counter:word`"),
        ("#tr('word') < 3 and 1 or 0", "the `text` of `strings/counter:word`"),
        ("({ Seven = 7 })[tr('word')] + 1", "the `text` of `strings/counter:word`"),
        ("#defs.strings.other.text", "the `text` of `strings/counter:other`"),
        ("draw.measure('iii')", "the `font` of `themes/base:default`"),
        ("defs.sprites.ball.size", "the `size` of `sprites/counter:ball`"),
        ("defs.sprites.ball.sheet and 1 or 0", "the `file` or `sheet` of `sprites/counter:ball`"),
        ("defs.sparkles.main.count", "the `count` of `sparkles/counter:main`"),
        ("#defs.enemies.wasp.name", "the `name` of `enemies/counter:wasp`"),
        ("#world.spawn('wasp').name", "the `name` of `enemies/counter:wasp`"),
        ("defs.entities.ball.color", "the `value` of `colors/counter:red`"),
        ("world.spawn('ball').color", "the `value` of `colors/counter:red`"),
        ("draw.mix('red', '#000', 0.5)", "the `value` of `colors/counter:red`"),
        ("next(defs.sparkles, 'counter:main') or 0", "which `sparkles` there are"),
        ("#system.mods()", "which mods are loaded"),
    ] {
        let (dir, line) = scoring(score);
        let ran = play_a_round(&dir).exits(1).says(&format!("a run of `counter:round` depends on {value}"));
        ran.says(&format!("counter:scripts/scenes/round.lua:{line}: this rule gets it from"));
    }
}

#[test]
fn a_rule_that_reads_the_label_of_a_key_is_named() {
    for (key, string) in [("w", "controls_label"), ("semicolon", "button_semicolon")] {
        let (dir, line) = scoring(&format!("controls.label('{key}'):byte()"));
        dir.edit(ROUND, "local round = {}", "local round, controls = {}, require('base:controls')");
        let ran = play_a_round(&dir).exits(1).says(&format!("the `text` of `strings/base:{string}`"));
        ran.says(&format!("counter:scripts/scenes/round.lua:{line}: this rule gets it from"));
    }
}

#[test]
fn a_value_that_is_read_as_a_module_loads_is_named_there() {
    let (dir, _) = scoring("WIDTH");
    let line = dir.edit(ROUND, "local round = {}", "local round, WIDTH = {}, draw.measure('Seven')");
    play_a_round(&dir).exits(1).says(&format!("round.lua:{line}: this rule gets it from `draw.measure`"));
}

#[test]
fn a_mods_rule_is_named_as_the_mods() {
    let (dir, _) = scoring("1");
    let handler = "function mod.tick() if run.active() and #tr('counter:word') > 5 then run.finish() end end";
    dir.add_mod("hasty", handler);
    dir.write("hasty/tests/a_test.lua", "test('a', function() launch({ start = 'round' }).wait(1) end)");
    dir.run("test hasty --game game").exits(1).says("hasty:scripts/main.lua:2: this rule gets it from `tr`");
}

#[test]
fn words_and_art_that_are_only_shown_pass() {
    // Another `easing` would be no easing at all, and the size of a sprite is not that of its entity.
    let eased = "tween.ease(defs.sparkles.main.easing, 1)";
    let (dir, _) = scoring(&format!("world.spawn('ball') and world.at(15, 0) and 0 or {eased}"));
    play_a_round(&dir).exits(0);
}

#[test]
fn the_other_words_and_art_are_a_valid_cosmetic_mod_of_each_shipped_game() {
    let base = Pack::open(repository()).unwrap();
    for game in ["games/duck", "games/tap-the-dot", "games/cube-catcher", "examples/platformer"] {
        let game = Pack::open(&repository().join(game)).unwrap();
        let load = |mods: &[Pack]| coinop_sim::prepare(&base, &game, mods, &|_| Vec::new());
        let original = load(&[]).program.unwrap();
        for direction in [VariationDirection::Larger, VariationDirection::Smaller] {
            let variation = Variation::new(original.content(), direction, dejavu::sans::bold());
            let prepared = load(&[variation.pack(variation.changes().len()).unwrap()]);
            let errors: Vec<_> = prepared.problems.iter().filter(|problem| problem.is_error()).collect();
            assert!(errors.is_empty(), "{game:?}: {errors:#?}");
            let varied = prepared.program.unwrap();
            assert!(varied.content().is_cosmetic(Variation::ID));
            for kind in
                original.content().kinds().filter(|kind| kind.cosmetic && kind.name() != "base:translations")
            {
                for (id, def) in original.content().defs(kind.name()).filter(|(id, _)| !id.contains('/')) {
                    // Rules can see an Aseprite file's frames and slices, so another picture would not be cosmetic.
                    let is_aseprite = def["file"].as_str().is_some_and(|file| file.ends_with(".aseprite"));
                    assert_eq!(varied.content().def(kind.name(), id) == Some(def), is_aseprite, "{id}");
                }
            }
        }
    }
}

/// The counter, with a local that counts ticks. Gives its line.
fn counting_in_a_local() -> (TestDir, usize) {
    let dir = TestDir::new();
    dir.edit(MAIN, "local game = {}", "local game = {}\nlocal ticks_wanted = 3");
    let line = dir.edit(MAIN, "function game.tick()", "local step, ticks = 1, 0\nfunction game.tick()");
    dir.edit(MAIN, "state.ticks = state.ticks + 1", "ticks = ticks + step + 0 * ticks_wanted");
    (dir, line)
}

#[test]
fn a_local_is_named_once_a_rewind_or_a_scrub_has_left_it_behind() {
    let (dir, line) = counting_in_a_local();
    for travel in ["rewind 1", "scrub -1;scrub -0.5"] {
        let [before, after, reloaded] =
            dir.sim("", &format!("wait 2;look;{travel};look;reload;look")).looks();
        assert_eq!(problems(&before), [""; 0]);
        assert_one_problem(
            &after,
            &format!("warning counter scripts/main.lua:{line} "),
            "the local `ticks` behind",
        );
        assert_eq!(problems(&reloaded), [""; 0]);
    }
}

#[test]
fn a_local_is_named_although_the_way_back_crosses_a_reload() {
    let (dir, _) = counting_in_a_local();
    let mut pipe = dir.pipe("");
    pipe.look_after("wait 2");
    dir.edit(MAIN, "ticks_wanted = 3", "ticks_wanted = 4");
    assert_one_problem(&pipe.look_after("reload;wait 1;scrub -3"), "warning counter", "the local `ticks`");
}

#[test]
fn a_mods_module_field_is_named_and_a_table_that_a_local_points_at_is_not() {
    let dir = TestDir::new();
    let handlers = "local A, B = { n = 1 }, { n = 2 }\nlocal current = A\n\
                    function mod.tick()\n  current = current and A and B\n  mod.seen = true\nend";
    dir.add_mod("sloppy", handlers);
    let [look] = dir.sim("--mod sloppy", "wait 1;rewind 0.5;look").looks();
    let named: Vec<_> =
        problems(&look).iter().map(|line| line.split(" behind").next().unwrap().to_owned()).collect();
    assert_eq!(
        named,
        [
            "warning sloppy scripts/main.lua:3 going back in time left the local `current.n`",
            "warning sloppy scripts/main.lua:6 going back in time left the module's `seen`",
        ]
    );
}

#[test]
fn a_game_that_keeps_all_in_its_state_leaves_nothing_behind() {
    let commands = "wait 0.2\nclick \"Start Game\"\nwait 2\nrewind 1\nscrub -0.5\nlook";
    let [look] = Ran::of(&mut TestDir::new().command("sim duck"), commands).looks();
    assert_eq!(problems(&look), [""; 0]);
}
