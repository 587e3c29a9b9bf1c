//! Rich text, floating text, panels and noise, as scripts use them.

use coinop_draw::{BatchContent, Color, Pen, Text};
use coinop_world::limits::MAX_FLOATING_TEXTS;

use super::*;

const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='12' height='12'/>";
const CONTENT: &str = "
sprites: {coin: square.svg, frame: {file: square.svg, borders: 4}}
colors: {rare: '#ff0000'}
fonts: {pixel: pixel.fnt}
strings:
  offer: {rich: true, text: '[color=rare]{name} [b]wins[/b][/color] [icon=coin] [[1]', one: '[b]One[/b]'}
  plain: 'Press [b] {name}'";
const FONT: &str = "info size=8\ncommon lineHeight=10 base=7\npage id=0 file=\"square.svg\"
char id=65 x=0 y=0 width=4 height=6 xoffset=0 yoffset=1 xadvance=5";
const RED: Color = Color::rgba(255, 0, 0, 255);

fn play_with(body: &str, mods: &[Pack]) -> Play {
    let script = main(body);
    let art = [("content/square.svg", SQUARE), ("content/pixel.fnt", FONT)];
    Play::with_mods(&[[("content/all.yaml", CONTENT), ("scripts/main.lua", &script)], art].concat(), mods)
}

fn play(body: &str) -> Play {
    play_with(body, &[])
}

fn texts(play: &mut Play) -> Vec<(Pen, Text)> {
    let batches = play.draw().unwrap().batches.into_iter();
    batches
        .filter_map(|it| if let BatchContent::Text(text) = it.content { Some((it.pen, text)) } else { None })
        .collect()
}

/// The same text through `draw.text`, a label and a button.
fn shown(text: &str) -> Text {
    let mut play = play(&format!(
        "function game.draw() draw.text({text}, 0, 0) end
         function game.screen() return ui.column {{ ui.label {{ text = {text} }}, ui.button {{ text = {text} }} }} end"
    ));
    let [(_, drawn), (_, label), (_, button)] = &texts(&mut play)[..] else { panic!() };
    for widget in [label, button] {
        assert_eq!((&widget.text, &widget.style.spans), (&drawn.text, &drawn.style.spans));
    }
    drawn.clone()
}

/// The words of each span.
fn spans(text: &Text) -> Vec<&str> {
    text.style.spans.iter().map(|span| &text.text[span.range.clone()]).collect()
}

#[test]
fn tags_become_spans_and_a_value_never_does() {
    let text = shown("{ id = 'offer', values = { name = '[icon=coin]{name}\u{fffc}[/color]' } }");
    assert_eq!(text.text, "[icon=coin]{name}\u{fffc}[/color] wins \u{fffc} [1]");
    assert_eq!(spans(&text), ["[icon=coin]{name}\u{fffc}[/color] ", "wins", "\u{fffc}"]);
    let looks: Vec<_> = text.style.spans.iter().map(|it| (it.color, it.weight, it.icon.is_some())).collect();
    assert_eq!(looks, [(Some(RED), None, false), (Some(RED), Some(800), false), (None, None, true)]);
    assert_eq!(spans(&shown("{ id = 'offer', values = { count = 1 } }")), ["One"]);
    assert_eq!(spans(&shown("{ markup = 'a[icon={item}]', values = { item = 'coin' } }")), ["\u{fffc}"]);
}

#[test]
fn only_what_asks_for_it_is_read_as_markup() {
    for (text, words) in [
        ("'[b]x[/b]'", "[b]x[/b]"),
        ("{ id = 'plain', values = { name = 7 } }", "Press [b] 7"),
        ("tr('offer', { name = '[b]' })", "[b] wins  [1]"),
    ] {
        let text = shown(text);
        assert_eq!((&*text.text, text.style.spans.len()), (words, 0));
    }
}

#[test]
fn a_mistake_in_a_scripts_markup_is_an_error_that_says_what_to_write() {
    for (text, message) in [
        ("{ markup = '[colour=red]' }", "the tags are `b`, `color`"),
        ("{ markup = '[b]x' }", "write `[/b]`"),
        ("{ markup = '[b][color=rare]x[/b][/color]' }", "`[/b]` does not close"),
        ("{ markup = '[icon]' }", "as in `[icon=coin]`"),
        ("{ markup = '[icon=con]' }", "did you mean `coin`?"),
        ("{ markup = '[weight=9]x[/weight]' }", "from 100 to 900"),
        ("{ markup = 'a [ b' }", "write `[[`"),
        ("{ markup = string.rep('[icon=coin]', 1000) }", "at most 999 tags"),
        ("{ id = 'offer', markup = '' }", "either an `id` or `markup`"),
    ] {
        for handler in ["draw() draw.text(TEXT, 0, 0)", "screen() return ui.label { text = TEXT }"] {
            let body = format!("function game.{} end", handler.replace("TEXT", text));
            assert_says(&play(&body).draw().unwrap_err(), message);
        }
    }
}

#[test]
fn a_mods_mistake_in_a_string_is_its_warning_and_the_game_shows_plain_words() {
    let patch = "patches:\n  - target: strings/game:offer\n    set: {text: '[color=rar]Hi[/color]'}";
    let script = main("function game.draw() draw.text({ id = 'offer' }, 0, 0) end");
    let files = [
        ("content/all.yaml", CONTENT),
        ("content/square.svg", SQUARE),
        ("content/pixel.fnt", FONT),
        ("scripts/main.lua", &script),
    ];
    let mods = [a_mod("typo", &[("content/typo.yaml", patch)])];
    let prepared = prepare(&base(), &pack("game", "kind: game", &files), &mods, &|_| Vec::new());
    let [problem] = &prepared.problems[..] else { panic!("{:?}", prepared.problems) };
    assert_eq!((&*problem.pack, problem.line, problem.is_error()), ("typo", 3, false));
    assert!(problem.message.contains("did you mean `game:rare`?"), "{problem}");
    let mut play = Play::try_new(prepared.program.unwrap(), &Start::default(), &Watchdog::default()).unwrap();
    assert_eq!(texts(&mut play)[0].1.text, "Hi");
}

#[test]
fn a_label_that_is_cut_short_keeps_its_spans_on_their_words() {
    let markup = r"[b]Far too long a line to fit[/b] at all\nso [color=rare]red[/color]";
    let label = format!("ui.label {{ width = 120, text = {{ markup = '{markup}' }} }}");
    let (_, text) =
        texts(&mut play(&format!("function game.screen() return ui.row {{ {label} }} end"))).remove(0);
    let (first, _) = text.text.split_once('\n').unwrap();
    assert!(first.ends_with('…'));
    assert_eq!(spans(&text), [first, "red"]);
}

#[test]
fn a_bitmap_font_is_measured_at_its_own_size_unless_it_is_given_another() {
    let measures = "print(draw.measure('AA', { font = 'pixel' })) print(draw.measure('AA', { font = 'pixel', size = 16 }))
        print((draw.measure({ markup = '[font=pixel]A[/font][icon=coin]' }, { size = 16 })))";
    assert_eq!(play(&format!("function game.start() {measures} end")).printed(), ["10\t10", "20\t20", "26"]);
}

#[test]
fn floating_text_rises_fades_and_goes_without_touching_the_hash() {
    let mut floating =
        play("function game.start() fx.text(12, 100, 200, { color = 'rare', seconds = 1, rise = 50 }) end");
    let [(early_pen, early), (late_pen, late)] = [10, 45].map(|ticks| texts(floating.ticks(ticks)).remove(0));
    assert_eq!((&*early.text, early.color, early.position[0], early_pen.alpha), ("12", RED, 100.0, 1.0));
    assert!(150.0 < late.position[1] && late.position[1] < early.position[1] && early.position[1] < 200.0);
    assert!(late_pen.alpha < 0.5);
    assert_eq!(floating.hash(), play("function game.start() end").ticks(55).hash());
    assert_eq!(texts(floating.ticks(6)), []);
}

#[test]
fn a_mods_flood_of_floating_text_is_bounded_and_leaves_the_game_its_own() {
    let flood = main(
        "function game.tick() for n = 1, 1500 do fx.text(n % 10, 0, 0, { seconds = math.huge }) end end",
    );
    let mods = [a_mod("flood", &[("scripts/main.lua", &flood)])];
    let mut play = play_with("function game.input() fx.text(string.rep('é', 9999), 0, 0) end", &mods);
    let texts = texts(play.ticks(3).send([press("a")]));
    let (games, mods): (Vec<_>, Vec<_>) = texts.iter().partition(|(pen, _)| pen.payer.0 < 2);
    assert_eq!((games.len(), games[0].1.text.len(), mods.len()), (1, 256, MAX_FLOATING_TEXTS));
}

#[test]
fn a_mod_answers_for_the_huge_letters_of_its_bitmap_font() {
    let font = FONT.replace("size=8", "size=1").replace("width=4 height=6", "width=900 height=900");
    let files = [
        ("content/huge.yaml", "patches: [{target: 'fonts/game:pixel', set: {file: huge.fnt}}]"),
        ("content/huge.fnt", &font.replace("xadvance=5", "xadvance=0")),
        ("content/square.svg", &SQUARE.replace("12", "900")),
    ];
    let body =
        "function game.draw() draw.text(string.rep('A', 5000), 0, 0, { font = 'pixel', size = 2 }) end";
    assert!(play(body).draw().is_ok());
    let fault = play_with(body, &[a_mod("huge", &files)]).draw().unwrap_err();
    assert_eq!((&*fault.pack, fault.is_mod), ("huge", true), "{fault}");
}

#[test]
fn hostile_numbers_draw_something_or_nothing() {
    let mut play = play(
        "local odd = { 0 / 0, math.huge, -math.huge, 1e30, -1, 0, 1e-30 }
         function game.tick() for _, n in odd do
           fx.text(1, n, n)
           for _, name in { 'size', 'weight', 'outline_width', 'seconds', 'rise', 'spread', 'layer' } do
             fx.text('A', 0, 0, { font = 'pixel', [name] = n })
           end
         end end
         function game.draw() for _, n in odd do
           draw.panel('frame', n, n, n, n, { scale = n, frame = n })
           draw.panel('frame', 0, 0, 50, 50, { scale = n })
           draw.text({ markup = 'A A[icon=coin]' }, 0, 0, { font = 'pixel', size = n, reveal = n, spacing = n, wrap = n })
         end end",
    );
    let list = play.ticks(1).draw().unwrap();
    assert!(!list.sprites.is_empty());
    assert!(list.sprites.iter().all(|sprite| sprite.size.iter().all(|side| side.is_finite())));
}

#[test]
fn a_skin_takes_the_place_of_a_widgets_shapes() {
    let mut play = play("function game.screen() return ui.panel { skin = 'frame', background = 'rare' } end");
    let list = play.draw().unwrap();
    assert_eq!((list.sprites.len(), list.shapes.len()), (9, 0));
    assert_eq!((list.sprites.at(4).size, list.sprites.at(4).tint), ([1272.0, 712.0], RED));
    let wrong =
        |skin: &str| self::play(&format!("function game.screen() return ui.panel {{ skin = {skin} }} end"));
    assert_says(&wrong("'fram'").draw().unwrap_err(), "did you mean `frame`?");
    assert_says(&wrong("{ frames = {} }").draw().unwrap_err(), "`skin` must be a sprite");
}

#[test]
fn all_of_it_rewinds_and_reloads() {
    let mut play = play(
        "function game.start() state.shown = 0 state.sum = 0 end
         function game.tick(dt)
           state.shown += dt
           state.sum += random.noise(state.shown, 2, { seed = 5, octaves = 3 })
           fx.text({ markup = '[icon=coin]' }, 0, state.sum, { seconds = 0.1 })
         end
         function game.draw() draw.panel('frame', 0, 0, 99 * state.shown, 40) draw.text('A', 0, 0, { font = 'pixel' }) end
         function game.screen() return ui.label { text = { id = 'offer' }, reveal = state.shown, skin = 'frame' } end",
    );
    let list = play.ticks(15).assert_rewinds_and_reloads(|play| play.ticks(15).draw().unwrap());
    let is_half_shown = |text: &Text| (text.style.reveal - 0.5).abs() < 1e-4;
    assert!(
        list.batches.iter().any(|it| matches!(&it.content, BatchContent::Text(text) if is_half_shown(text)))
    );
}

#[test]
fn noise_keeps_its_bits() {
    let printed = output(
        "print(random.noise(0.3), random.noise(1.5, -2.25, { seed = 7 }),
           random.noise(10, 20, 30, { seed = -1, octaves = 4, frequency = 0.01, gain = 0.6 }))",
    );
    assert_eq!(printed, "-0.29012298583984375\t0.11017400026321411\t-0.5663189917583675");
}

#[test]
fn noise_is_smooth_uses_its_range_and_follows_its_seed_however_far_out() {
    let printed = output(
        "for _, start in { 0, 2 ^ 28 - 5, -2 ^ 31, 1e12 } do
           for _, rest in { {}, { 3.7 }, { 3.7, start } } do
             local low, high, jump, last = 1, -1, 0, nil
             for step = 1, 3000 do
               local value = random.noise(start + step / 64, unpack(rest))
               low, high, jump = math.min(low, value), math.max(high, value), math.max(jump, math.abs(value - (last or value)))
               last = value
             end
             assert(low < -0.4 and high > 0.4 and jump < 0.1, table.concat({ start, #rest, low, high, jump }, ' '))
           end
         end
         assert(math.abs(random.noise(1e308, -1e308, 1e308, { frequency = 1e308, octaves = 16, seed = 1e300 })) <= 1)
         print(random.noise(0, { seed = 1 }) ~= random.noise(0, { seed = 2 ^ 32 + 1 }))",
    );
    assert_eq!(printed, "true");
    assert_says(&fault("", "random.noise(1, 0 / 0)"), "`y` must be a finite number");
    assert_says(&fault("", "random.noise(1, { octaves = 1e9 })"), "`octaves` must be from 1 to 16");
    assert_says(&fault("", "random.noise(1, 2, { sed = 1 })"), "`options` has no field `sed`");
}
