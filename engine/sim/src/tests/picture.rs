use coinop_draw::{BatchContent, Color, Fill, Footprint, MAX_TEXT_BYTES, Rendered};

use super::*;
use crate::{drawing_limits::*, pack_index::AsPayer, program::Totals};

const BALL: &str =
    "entities: {ball: {shape: {type: circle}, size: [10, 10], color: '#00f', motion: {speed: 600}}}";

/// The colours of the shapes, back to front.
fn colors(list: &DrawList) -> Vec<String> {
    let ranges = list.batches.iter().filter_map(|batch| match &batch.content {
        BatchContent::Shapes(range) => Some(range.clone()),
        _ => None,
    });
    let color =
        |index: usize| if let Fill::Solid(color) = list.shapes[index].fill { color } else { Color::CLEAR };
    ranges.flatten().map(|index| color(index).to_string()).collect()
}

#[test]
fn drawing_cannot_change_the_state() {
    let start = "function game.start() state.deep = { list = {} } state.ball = world.spawn('ball', { hp = 1 }) world.spawn('ball', { x = 5, bag = {} }) end";
    let changes = [
        "state.x = 1",
        "table.insert(state.deep.list, 1)",
        "save.x = 1",
        "scene.data().x = 1",
        "state.ball.x = 1",
        "state.ball.hp = 2",
        "world.all()[2].bag[1] = 1",
        "world.in_circle(0, 0, 9)[2].hp = 1",
        "world.nearest(5, 0).hp = 1",
        "world.first('game:ball').other = 2",
        "world.spawn('ball')",
        "sound.set_music(nil)",
    ];
    for (change, handler) in changes.iter().flat_map(|change| [(change, "draw"), (change, "screen")]) {
        let mut play = Play::of(BALL, &format!("{start} function game.{handler}() {change} end"));
        let before = play.hash();
        assert_says(&play.draw().unwrap_err(), "`draw`");
        assert_eq!(play.hash(), before, "{change}");
        play.ticks(1);
    }
}

#[test]
fn frames_leave_the_hash_alone() {
    let body = "function game.start() world.spawn('ball') end
      function game.tick() state.n = math.random(100) fx.shake(3) end
      function game.draw() draw.circle(world.all()[1].x, math.random(100), 5) end
      function game.screen() return ui.label { text = math.random(100) } end";
    let mut drawn = Play::of(BALL, body);
    let mut unseen = Play::of(BALL, body);
    for _ in 0..5 {
        drawn.ticks(1).draw().unwrap();
    }
    assert_eq!(drawn.hash(), unseen.ticks(5).hash());
}

#[test]
fn entities_are_interpolated_and_draw_is_told_the_present() {
    let mut play = Play::of(
        BALL,
        "function game.start() world.spawn('ball') end function game.draw(now) print(now) end",
    );
    let mut list = DrawList::default();
    play.ticks(30).sim.draw(&mut list, 0.005, 0.0).unwrap();
    assert!((list.shapes[0].center[0] - 293.0).abs() < 0.01, "{:?}", list.shapes);
    assert_eq!(play.printed(), ["0.505"]);
}

#[test]
fn layers_order_shapes_among_entities_and_groups_fade_them() {
    let mut play = Play::of(
        &format!("{BALL}\ncolors: {{sky: '#0ff'}}"),
        "function game.start() world.spawn('ball') end
         function game.draw()
           draw.group({ alpha = 0.2 }, function() draw.circle(0, 0, 1, { color = '#f00' }) end)
           draw.rect(0, 0, 1, 1, { color = 'sky', layer = -1 })
         end",
    );
    assert_eq!(colors(&play.draw().unwrap()), ["#00ffff", "#0000ff", "#ff000033"]);
}

#[test]
fn a_canvas_is_painted_in_its_place_among_the_widgets() {
    let mut play = Play::of(
        "",
        "local function box(color) return ui.canvas { height = 9, draw = function(w) draw.rect(0, 0, w, 9, { color = color }) end } end
         function game.screen() return ui.column { box('#f00'), ui.row { height = 9, background = '#0f0' }, box('#00f') } end",
    );
    assert_eq!(colors(&play.draw().unwrap()), ["#ff0000", "#00ff00", "#0000ff"]);
}

#[test]
fn a_misspelt_option_names_the_nearest() {
    let mut play = Play::of("", "function game.draw() draw.circle(0, 0, 1, { colour = '#fff' }) end");
    assert_says(
        &play.draw().unwrap_err(),
        "draw.circle: `style` has no field `colour`; did you mean `color`?",
    );
    let mut play = Play::of("", "function game.screen()\n return ui.label {\n txet = 'a' } end");
    let fault = play.draw().unwrap_err();
    assert_says(&fault, "`text`");
    assert_eq!(fault.problem.line, 3);
}

#[test]
fn a_wrong_widget_is_blamed_on_the_line_that_made_it() {
    let body = "local function title() return ui.label { text = 'a', width = 9 } end
        local function wrong() return ui.label { text = 'b', width = true } end
        function game.screen() return ui.column { title(), ui.row { wrong() } } end";
    let fault = Play::of("", body).draw().unwrap_err();
    assert_says(&fault, "width");
    assert_eq!(fault.problem.line, 2);
}

#[test]
fn a_colon_for_a_dot_is_named() {
    let fault = Play::of("", "function game.draw() draw:circle(1, 2, 3) end").draw().unwrap_err();
    assert_says(&fault, "write `draw.circle`, with a dot");
}

#[test]
fn a_sprite_can_be_just_a_file() {
    let mut play = Play::new(&[
        ("content/bugs/all.yaml", "entities: {wasp: {sprite: wasp.svg}}"),
        ("content/bugs/wasp.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>"#),
        (
            "scripts/main.lua",
            &main(
                "function game.start() world.spawn('wasp') end
           function game.draw() draw.sprite(defs.entities.wasp.sprite, 0, 0, { scale = 2 }) end",
            ),
        ),
    ]);
    let sizes: Vec<_> = play.ticks(1).draw().unwrap().sprites.iter().map(|sprite| sprite.size).collect();
    assert_eq!(sizes, [[30.0, 20.0], [60.0, 40.0]]);
}

#[test]
fn draw_sees_where_the_last_tick_left_an_entity() {
    for find in ["state.ball", "world.first('ball')", "world.all()[1]"] {
        let body = format!(
            "function game.start() local ball = world.spawn('ball') ball.y = 1 {} end
             function game.draw() print({find}.x) end",
            if find == "state.ball" { "state.ball = ball" } else { "" }
        );
        let mut play = Play::of(BALL, &body);
        play.ticks(3).draw().unwrap();
        assert_eq!(play.printed(), ["30"], "{find}");
    }
}

#[test]
fn a_screen_that_looks_the_same_still_calls_its_newest_handlers() {
    let body = "function game.start() state.n = 0 end
      function game.tick() state.n += 1 end
      function game.screen()
        local n = state.n
        local function say(word) return function() print(word, n) end end
        local first = say('first')
        local second = n < 3 and first or say('second')
        return ui.row { ui.button { text = 'A', on_click = first }, ui.button { text = 'B', on_click = second } }
      end";
    let mut play = Play::of("", body);
    for _ in 0..3 {
        play.click("B").click("A");
    }
    let said = play.printed().join(",").replace('\t', " ");
    assert_eq!(said, "first 0,first 1,first 2,first 3,second 4,first 5");
}

#[test]
fn text_is_measured_as_it_would_wrap() {
    let body = "function game.draw()
        local wide, low = draw.measure('one two', { size = 20 })
        local narrow, high = draw.measure('one two', { size = 20, wrap = wide - 5 })
        print(narrow < wide * 0.6, math.round(high / low))
      end";
    let mut play = Play::of("", body);
    play.draw().unwrap();
    assert_eq!(play.printed().join("").replace('\t', " "), "true 2");
}

#[test]
fn a_sprite_can_stand_in_for_the_pointer() {
    let script = main("function game.input(e) system.set_cursor(({ a = 'hand', b = false })[e.button]) end");
    let mut play = Play::new(&[
        ("content/all.yaml", "sprites: {hand: hand.svg}"),
        ("content/hand.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>"#),
        ("scripts/main.lua", &script),
    ]);
    play.send([Input::Move { at: [100.0, 50.0] }]);
    let mut after = |button| (play.tap(button).draw().unwrap().sprites.len(), play.sim.presentation().cursor);
    assert!(matches!(after("a"), (1, crate::Cursor::Sprite(_))));
    assert_eq!([after("b"), after("c")], [(0, crate::Cursor::Hidden), (0, crate::Cursor::System)]);
}

const SCENERY: &str = "
sprites: {dot: dot.svg}
particles: {dust: {life: 60}}
sounds: {beep: {layers: [{note: A4}]}, boop: {layers: [{note: A3}]}}
entities:
  dot: {sprite: dot, x: 99, y: 99}
  wall: {shape: {type: rect}, size: 2000, x: 640, y: 360}
  floor: {sprite: dot, size: 32, repeat: both}
  comet: {trail: {width: 3000, seconds: 9}, motion: {speed: 60}}
  sign: {behaviours: [sign]}";
const SIGN: &str = "return { draw = function() draw.rect(0, 0, 1280, 720) end }";

fn picture(fills: usize) -> String {
    let body = "<rect width='10' height='10'/>".repeat(fills);
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>")
}

/// A game with some scenery, beside the mod `m` and a modest one.
fn beside(game: &str, files: Files) -> Play {
    let script = main(game);
    let own = [
        ("content/all.yaml", SCENERY),
        ("content/dot.svg", &picture(1)),
        ("scripts/behaviours/sign.lua", SIGN),
        ("scripts/main.lua", &script),
    ];
    let modest = main(
        "function game.draw() draw.text('Hi', 0, 0) end function game.screen() return ui.label { text = 'Ho' } end",
    );
    Play::with_mods(&own, &[a_mod("m", files), a_mod("modest", &[("scripts/main.lua", &modest)])])
}

fn with_mod(game: &str, handlers: &str) -> Play {
    beside(game, &[("scripts/main.lua", &main(handlers))])
}

fn painting(code: &str) -> Play {
    with_mod("", &format!("function game.draw() {code} end"))
}

/// The frame's fault, after checking that it is the mod's and that its list holds nothing of the mod's.
#[track_caller]
fn refusal(play: &mut Play) -> Fault {
    let mut list = DrawList::default();
    let fault = play.sim.draw(&mut list, 0.0, 0.0).unwrap_err();
    assert_eq!(fault.pack, "m", "{fault}");
    assert!(
        list.batches.iter().all(|batch| batch.pen.payer != play.sim.program().index("m").unwrap().payer())
    );
    fault
}

#[test]
fn a_mod_answers_for_each_way_of_painting_too_much() {
    for code in [
        "local s = ('lorem ipsum '):rep(1300) for i = 1, 200 do draw.text(i .. s, 0, 0, { size = 4 }) end",
        "local s = ('lorem ipsum '):rep(1300) for i = 1, 90 do draw.text(s, 0, 0, { size = 4, wrap = 1200 }) end",
        "for i = 1, 200 do draw.text('@', 0, 0, { size = 500, outline_width = i }) end",
        "for i = 1, 900 do draw.text('@', 0, 0, { size = 4000 }) end",
        "for i = 1, 900 do draw.circle(-9000, 0, 1, { blur = 1e5 }) end",
        "for i = 1, 9000 do draw.line(0, 0, 1280, 720) end",
        "for i = 1, 900 do draw.background('#fff1', '#0001') end",
        "for i = 1, 900 do draw.polygon({ 0, 0, 9000, 0, 0, 9000 }) end",
        "for i = 1, 900 do draw.sprite('game:dot', 0, 0, { scale = 1e4 }) end",
        "draw.group({ scale = 1e6 }, function() for i = 1, 900 do draw.rect(0, 0, 1, 1) end end)",
        "for i = 1, 90000 do draw.rect(0, 0, 1, 1, { blend = i % 2 == 0 and 'multiply' or 'add' }) end",
    ] {
        assert_says(&refusal(&mut painting(code)), "limit of 0.5 s for mods");
    }
}

#[test]
fn a_frame_that_a_fault_cuts_short_is_bounded_too() {
    let fault = refusal(&mut painting("for i = 1, 900 do draw.rect(0, 0, 1280, 720) end error('boom')"));
    assert_says(&fault, "boom");
}

#[test]
fn a_mod_answers_for_what_the_engine_draws_for_it() {
    for handlers in [
        "function game.start() for i = 1, 900 do world.spawn('game:wall') end end",
        "function game.start() for i = 1, 900 do world.spawn('game:sign') end end",
        "function game.start() for i = 1, 900 do world.spawn('game:floor') end end",
        "function game.start() for i = 1, 900 do world.spawn('game:comet') end end",
        "function game.start() fx.burst('game:dust', 0, 0, { count = 9000, scale = 900 }) end",
        "function game.screen() local all = {}
           for i = 1, 900 do all[i] = ui.panel { width = '100%', height = '100%' } end return ui.stack(all) end",
        "local function paint() for i = 1, 900 do draw.rect(0, 0, 1280, 720) end end
         function game.screen() return ui.canvas { draw = paint } end",
    ] {
        let game = "function game.start() for i = 1, 2000 do world.spawn('dot') end end";
        assert_says(&refusal(with_mod(game, handlers).ticks(3)), "limit of 0.5 s for mods");
    }
}

#[test]
fn a_mod_answers_for_what_its_zoom_brings_into_view() {
    let game = "function game.start() world.spawn('floor') end";
    with_mod(game, "function game.tick() camera.set({ zoom = 0.25 }) end").ticks(2).draw().unwrap();
    let mut play = with_mod(game, "function game.tick() camera.set({ zoom = 0.001 }) end");
    assert_says(&refusal(play.ticks(2)), "1048576 tiles and copies");
}

#[test]
fn a_mod_with_no_scripts_answers_for_its_pictures_and_patches() {
    let game = "function game.start() for i = 1, 900 do world.spawn('dot') end end
        function game.draw() for i = 1, 9 do draw.sprite('dot', 0, 0, { width = i * 400 }) end end";
    beside(game, &[]).draw().unwrap();
    for patch in ["file: costly.svg", "size: 3000"] {
        let yaml = format!("patches: [{{target: 'sprites/game:dot', set: {{{patch}}}}}]");
        let mut play = beside(game, &[("content/all.yaml", &yaml), ("content/costly.svg", &picture(900))]);
        assert_says(&refusal(&mut play), "limit of 0.5 s for mods");
    }
}

#[test]
fn ordinary_drawing_is_never_stopped() {
    let mut play = with_mod(
        "function game.start() for i = 1, 20000 do world.spawn('dot') end end
         function game.draw() for i = 1, 300 do draw.sprite('dot', 640, 360, { scale = 200 }) end end",
        "local page, n = ('Some words on a page. '):rep(300), 0
         function game.draw()
           n += 1
           draw.text(n .. page, 0, 0, { size = 16, wrap = 1280, outline_width = 2 })
           draw.text('Title', 0, 0, { size = 100 + n * 1.37, outline_width = 6 })
           for i = 1, 12 do draw.rect(0, 0, 1280, 720, { alpha = 0.1, blur = 9 }) end
           for i = 1, 2000 do draw.circle(-9000, 0, 2000) end
         end",
    );
    for _ in 0..20 {
        play.sim.with_art(|images, _| images.note_rendered(Rendered::Live(0.5)));
        play.sim.draw(&mut DrawList::default(), 0.0, 0.5).unwrap();
    }
}

#[test]
fn a_mod_that_keeps_frames_slow_is_stopped_unless_a_graphics_card_keeps_up() {
    let frames_until_fault = |dt: f32, rendered: Option<Rendered>| {
        let mut play = painting("for i = 1, 200 do draw.rect(0, 0, 1280, 720) end");
        (1..=30).find(|_| {
            if let Some(rendered) = rendered {
                play.sim.with_art(|images, _| images.note_rendered(rendered));
            }
            let drawn = play.sim.draw(&mut DrawList::default(), 0.0, dt);
            drawn
                .inspect_err(|fault| {
                    assert!(fault.pack == "m" && fault.problem.message.contains("limit of 1 s"))
                })
                .is_err()
        })
    };
    assert_eq!(frames_until_fault(0.0, Some(Rendered::Live(0.3))), Some(4));
    assert_eq!(frames_until_fault(0.5, Some(Rendered::Still)), Some(8));
    assert_eq!(frames_until_fault(0.04, Some(Rendered::Still)), None);
    assert_eq!(frames_until_fault(0.5, Some(Rendered::Live(0.016))), None);
    assert_eq!(frames_until_fault(0.5, None), None);
}

#[test]
fn each_limit_on_a_frame_holds_on_both_sides() {
    let corners = "local p = {} for i = 1, 2 * N do p[i] = i end draw.polygon(p)";
    let batches = "for i = 1, N do draw.rect(-9, 0, 1, 1, { layer = i }) end";
    let bytes = "local s = ('x'):rep(2 ^ 16) for i = 1, N do draw.text(s, 0, 0, { alpha = 0 }) end";
    let hidden = |code: &str| format!("draw.group({{ clip = {{ 0, 0, 0, 0 }} }}, function() {code} end)");
    // These take 64, 48, 48, 36, 32 and 32 MiB.
    let pixels = "local sides = { { 4, 4 }, { 4, 3 }, { 3, 4 }, { 3, 3 }, { 4, 2 }, { 2, 4 } }
        for i = 1, N do draw.sprite('game:dot', 0, 0, { width = sides[i][1] * 1024, height = sides[i][2] * 1024 }) end";
    for (code, under, over, limit) in [
        ("for i = 1, N do draw.rect(0, 0, 1280, 720) end", 700, 740, "0.5 s for mods"),
        ("draw.text(('x'):rep(N), 0, 0)", MAX_TEXT_BYTES, MAX_TEXT_BYTES + 1, "the limit is 65536"),
        ("draw.measure(('x'):rep(N))", MAX_TEXT_BYTES, MAX_TEXT_BYTES + 1, "the limit is 65536"),
        (corners, MAX_POLYGON_CORNERS, MAX_POLYGON_CORNERS + 1, "1024 corners"),
        (batches, MAX_FRAME_BATCHES - 9, MAX_FRAME_BATCHES + 1, "100000 texts"),
        (&hidden(bytes), (MAX_FRAME_BYTES >> 16) - 1, (MAX_FRAME_BYTES >> 16) + 2, "32 MiB of text"),
        (pixels, 5, 6, "256 MiB for mods"),
    ] {
        let draw = |count: usize| painting(&code.replace('N', &count.to_string())).draw().map(drop);
        assert_eq!(draw(under), Ok(()), "{code}");
        let fault = draw(over).expect_err(code);
        assert_eq!(fault.pack, "m");
        assert_says(&fault, limit);
    }
}

#[test]
fn the_game_has_limits_of_its_own() {
    let filling =
        |count| format!("function game.draw() for i = 1, {count} do draw.rect(0, 0, 1280, 720) end end");
    Play::of("", &filling(2800)).draw().unwrap();
    assert_says(&Play::of("", &filling(3000)).draw().unwrap_err(), "limit of 2 s for a game");

    let map = |side: usize| {
        let rows = vec![".".repeat(side); 1024].join("', '");
        let yaml = format!(
            "entities: {{map: {{scale: 0.5, tiles: {{size: 1, legend: {{'.': {{}}}}, rows: ['{rows}']}}}}}}"
        );
        Play::of(&yaml, "function game.start() world.spawn('map') world.spawn('map') end").draw().map(drop)
    };
    assert_eq!(map(512), Ok(()));
    assert_says(&map(513).unwrap_err(), "1048576 tiles");
}

#[test]
fn the_pack_with_most_of_the_pictures_or_fonts_is_the_one_refused() {
    let program = beside("", &[]).sim.program().clone();
    let content = program.content();
    for (size, limit, words) in [
        (Footprint::Svg as fn(u64) -> Footprint, MAX_SVGS_BYTES, "256 MiB"),
        (Footprint::Pixels, MAX_MOD_UNPACKED_BYTES, "2 GiB"),
    ] {
        let mut totals = Totals::default();
        totals.add_picture(content, "game:a", size(limit)).unwrap();
        totals.add_picture(content, "m:a", size(limit - 1)).unwrap();
        totals.add_picture(content, "modest:a", size(1)).unwrap();
        let problem = totals.add_picture(content, "modest:b", size(1)).unwrap_err();
        assert!(problem.pack == "m" && problem.message.contains(words), "{problem}");
    }
    let mut totals = Totals::default();
    totals.add_picture(content, "game:a", Footprint::Pixels(MAX_GAME_UNPACKED_BYTES)).unwrap();
    assert!(
        totals.add_picture(content, "game:b", Footprint::Pixels(1)).unwrap_err().message.contains("16 GiB")
    );
    assert!((0..MAX_FONTS).all(|_| totals.add_font(content, "m:a").is_ok()));
    assert_eq!(totals.add_font(content, "modest:a").unwrap_err().pack, "m");
}

#[test]
fn a_flood_of_sounds_does_not_silence_another() {
    let mut play = with_mod(
        "function game.input() sound.play('boop') end",
        "function game.tick() for i = 1, 900 do sound.play('game:beep') end end",
    );
    let sounds = play.ticks(1).tap("a").sim.take_output().sounds;
    assert_eq!((sounds.len(), sounds[256].id.as_str()), (257, "game:boop"));
}
