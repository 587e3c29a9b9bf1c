use coinop_draw::{Color, Content, Fill};

use super::*;

const BALL: &str =
    "entities: {ball: {shape: {type: circle}, size: [10, 10], color: '#00f', motion: {speed: 600}}}";

/// The colours of the shapes, back to front.
fn colors(list: &DrawList) -> Vec<String> {
    let ranges = list.batches.iter().filter_map(|batch| match &batch.content {
        Content::Shapes(range) => Some(range.clone()),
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
    let (mut drawn, mut unseen) = (Play::of(BALL, body), Play::of(BALL, body));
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
    play.send([Event::Move { at: [100.0, 50.0] }]);
    let mut after = |button| (play.tap(button).draw().unwrap().sprites.len(), play.sim.wishes().cursor);
    assert!(matches!(after("a"), (1, crate::Cursor::Sprite(_))));
    assert_eq!([after("b"), after("c")], [(0, crate::Cursor::Hidden), (0, crate::Cursor::System)]);
}
