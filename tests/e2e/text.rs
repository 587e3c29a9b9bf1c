//! Rich text, bitmap fonts, floating text and panels, as they come out of the renderer.

use std::collections::BTreeSet;

use crate::{
    editor_files::aseprite_writer::nine_patch,
    support::{MAIN, TestDir, assert_one_problem, problems},
    yard::Screenshot,
};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const ART: &str = "game/content/art.yaml";
const LETTERS: &str = "game/content/letters.png";

/// A row is a word, with a letter for each pixel.
fn png(rows: &str) -> Vec<u8> {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let pixel = |letter| match letter {
        '#' => [255; 4],
        'r' => [255, 0, 0, 255],
        'g' => [0, 255, 0, 255],
        'b' => [0, 0, 255, 255],
        _ => [0; 4],
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<u8> = rows.concat().chars().flat_map(pixel).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// The same for a screenshot's top left, with `?` for any other colour.
fn rows(shot: &Screenshot, [width, height]: [usize; 2]) -> String {
    let known = [(BLACK, '.'), (WHITE, '#'), (RED, 'r'), (GREEN, 'g'), (BLUE, 'b')];
    let letter = |x, y| known.iter().find(|(color, _)| *color == shot.at(x, y)).map_or('?', |found| found.1);
    let row = |y| (0..width).map(|x| letter(x, y)).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join(" ")
}

fn pixels_of(shot: &Screenshot, is_wanted: impl Fn([u8; 3]) -> bool) -> BTreeSet<[usize; 2]> {
    let [width, height] = shot.size();
    let all = (0..width).flat_map(|x| (0..height).map(move |y| [x, y]));
    all.filter(|[x, y]| is_wanted(shot.at(*x, *y))).collect()
}

/// A game of 320 by 180 on black, with a font of `L` and `I`, a green icon and a frame.
fn game(is_pixel_art: bool, paint: &str, handlers: &str) -> TestDir {
    let dir = TestDir::new();
    let manifest = format!(
        "{{id: counter, kind: game, version: 1.0.0, api: 1, size: [320, 180], pixel_art: {is_pixel_art}}}"
    );
    dir.write("game/pack.yaml", manifest);
    dir.write(LETTERS, png("#..#.. #..#.. ##.#.."));
    dir.write("game/content/icon.png", png("gg gg"));
    dir.write("game/content/frame.png", png("r#r #b# r#r"));
    dir.write(
        ART,
        "fonts:\n  pixel:\n    file: letters.png\n    cell: [3, 3]\n    characters: LI\n    widths: {I: 2}\n\
         sprites:\n  icon: icon.png\n  frame: {file: frame.png, borders: 1}\n",
    );
    let draw = format!("function game.draw(now) draw.background('#000000') {paint} end");
    dir.write(MAIN, format!("local game = {{}} {draw} {handlers} return game"));
    dir
}

#[test]
fn revealed_text_only_ever_gains_pixels_and_has_its_colours_and_icon() {
    for (markup, is_right_to_left) in [
        ("[color=#ff0000][b]Halt[/b][/color] there, and pay the [icon=icon] toll", false),
        ("[color=#ff0000][b]עצור[/b][/color] שם ושלם את [icon=icon] האגרה", true),
    ] {
        let style = "{ align = 'center', wrap = 200, size = 30, reveal = math.floor(now) / 3 }";
        let dir = game(false, &format!("draw.text({{ markup = '{markup}' }}, 160, 10, {style})"), "");
        dir.sim("", "wait 0.5; screenshot 0.png; wait 1; screenshot 1.png; wait 1; screenshot 2.png; wait 1; screenshot 3.png").exits(0);
        let shots = [0, 1, 2, 3].map(|number| Screenshot::open(&dir, &format!("{number}.png")));
        let inked = shots.each_ref().map(|shot| pixels_of(shot, |color| color != BLACK));
        assert!(inked[0].is_empty());
        assert!(inked.windows(2).all(|pair| pair[0].len() < pair[1].len() && pair[0].is_subset(&pair[1])));
        let red = pixels_of(&shots[1], |color| color == RED);
        assert!(red.len() > 100 && red == pixels_of(&shots[3], |color| color == RED));
        assert_eq!(red.first().unwrap()[0] > 150, is_right_to_left);
        assert_eq!([1, 3].map(|number| pixels_of(&shots[number], |color| color == GREEN).len()), [0, 900]);
    }
}

#[test]
fn a_grid_font_is_crisp_tinted_outlined_and_reloaded() {
    let paint = "draw.text({ markup = 'LI[color=#ff0000]L[/color][icon=icon]' }, 0, 0, { font = 'pixel' })
        draw.text('I', 13, 1, { font = 'pixel', outline_width = 1, outline_color = '#0000ff' })";
    let dir = game(true, paint, "");
    let mut pipe = dir.pipe("");
    pipe.look_after("screenshot before.png");
    let before = rows(&Screenshot::open(&dir, "before.png"), [15, 5]);
    assert_eq!(before, "#..#.r......bbb #..#.r..gg..b#b ##.#.rr.gg..b#b ............b#b ............bbb");
    dir.write(LETTERS, png("##.#.. #..#.. #..#.."));
    assert_eq!(problems(&pipe.look_after("reload; screenshot after.png")), [""; 0]);
    assert_eq!(rows(&Screenshot::open(&dir, "after.png"), [3, 3]), "##. #.. #..");
}

#[test]
fn a_themes_bitmap_font_and_skin_keep_to_the_games_pixels_among_shrunk_widgets() {
    let panel = "ui.panel { padding = 8, ui.label { text = 'LI', size = 13, color = '#00ff00' } }";
    let dir = game(
        true,
        "",
        &format!("function game.screen() return ui.column {{ align = 'start', {panel} }} end"),
    );
    dir.write(
        "game/content/theme.yaml",
        "themes: {default: {extends: 'base:default', font: pixel, skins: {card: frame}}}",
    );
    let shot = rows(&Screenshot::take(&dir, "", "wait 0.1"), [10, 7]);
    assert_eq!(shot, "r#######r. #bbbbbbb#. #bgbbgbb#. #bgbbgbb#. #bggbgbb#. #bbbbbbb#. r#######r.");
}

#[test]
fn a_bmfont_is_drawn_however_its_file_was_saved_and_a_mistake_has_its_line() {
    let font = "info size=3\r\ncommon lineHeight=3 base=3\r\npage id=0 file=\"letters.png\"\r\n\
        char id=76 x=0 y=0 width=2 height=3 xoffset=0 yoffset=0 xadvance=4 page=0\r\n\
        char id=73 x=3 y=0 width=1 height=2 xoffset=1 yoffset=1 xadvance=3 page=0\r\n\
        kerning first=76 second=73 amount=-2\r\n";
    let dir = game(true, "draw.text('LIL', 0, 0, { font = 'made' })", "");
    dir.write("game/content/made.yaml", "fonts: {made: made.fnt}");
    let utf_16: Vec<u8> = format!("\u{feff}{font}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    dir.write("game/content/made.fnt", utf_16);
    assert_eq!(rows(&Screenshot::take(&dir, "", "wait 0.1"), [7, 3]), "#....#. #..#.#. ##.#.##");
    for (from, to, line, message) in
        [("x=3", "x=6", 5, "lies outside its page"), ("letters.", "leters.", 3, "did you mean")]
    {
        dir.write("game/content/made.fnt", font.replace(from, to));
        dir.run("check game").exits(1).says(&format!("made.fnt:{line}")).says(message);
    }
    dir.write("game/content/made.fnt", font);
    let line = dir.edit(ART, "characters: LI", "characters: LIT");
    dir.run("check game").exits(1).says(&format!("art.yaml:{line}")).says("there is no cell for `T`");
}

#[test]
fn a_panel_has_no_seam_at_any_fraction_of_a_pixel() {
    let paint = "for n = 0, 39 do
        draw.group({ x = n % 8 * 40 + n * 0.071, y = n // 8 * 36 + n * 0.053, scale = 1 + n / 200 }, function()
          draw.panel('icon', 1, 1, 24.3, 22.7, { scale = 1.37 + n / 9, alpha = 0.5 })
        end)
      end";
    for is_pixel_art in [false, true] {
        let dir = game(is_pixel_art, paint, "");
        dir.write("game/content/icon.png", png(&"gggg ".repeat(4)));
        dir.edit(ART, "icon: icon.png", "icon: {file: icon.png, borders: 1}");
        let shot = Screenshot::take(&dir, "", "wait 0.1");
        let half = shot.at(10, 10);
        assert!(half[1].abs_diff(128) <= 1);
        // An overlap would be brighter, and a gap would split a panel in two.
        assert!(pixels_of(&shot, |color| color != BLACK && color != half).is_empty());
        let inked = pixels_of(&shot, |color| color == half);
        let is_corner = |&&[x, y]: &&[usize; 2]| !inked.contains(&[x - 1, y]) && !inked.contains(&[x, y - 1]);
        assert_eq!(inked.iter().filter(is_corner).count(), 40);
    }
}

#[test]
fn an_aseprite_nine_patch_is_a_panel() {
    let dir = game(true, "draw.panel('patch', 0, 0, 6, 4)", "");
    dir.write("game/content/patch.yaml", "sprites: {patch: patch.aseprite}");
    dir.write("game/content/patch.aseprite", nine_patch());
    assert_eq!(rows(&Screenshot::take(&dir, "", "wait 0.1"), [7, 4]), "rrrrrr. rbbbrr. rbbbrr. rrrrrr.");
}

#[test]
fn floating_text_is_drawn_in_the_world_and_rises() {
    let start = "function game.start()
        camera.set({ x = 1000, y = 1000 }) fx.text('I', 1000, 1000, { font = 'pixel', color = '#ff0000', rise = 40, seconds = 2 })
      end";
    let dir = game(true, "", start);
    dir.sim("", "wait 0.05; screenshot early.png; wait 1; screenshot late.png").exits(0);
    let red = |file| Vec::from_iter(pixels_of(&Screenshot::open(&dir, file), |color| color == RED));
    let [early, late] = ["early.png", "late.png"].map(red);
    assert_eq!((early.len(), late.len(), early[0][0], late[0][0]), (3, 3, 159, 159));
    assert!((84..90).contains(&early[0][1]) && (50..56).contains(&late[0][1]), "{early:?} {late:?}");
}

#[test]
fn a_translation_moves_tags_and_check_names_those_that_it_breaks() {
    let dir = game(true, "draw.text({ id = 'pay' }, 0, 0, { font = 'pixel' })", "");
    let words = |french: &str| {
        let own = "strings: {pay: {rich: true, text: 'L[icon=icon]'}}";
        dir.write(
            "game/content/words.yaml",
            format!("{own}\ntranslations:\n  fr: {{language: fr, strings: {{pay: '{french}'}}}}"),
        );
    };
    words("[icon=icon][color=#ff0000]I[/color]");
    assert_eq!(rows(&Screenshot::take(&dir, "--language fr", "wait 0.1"), [3, 3]), "..r ggr ggr");
    for (french, message) in [("I", "lacks `[icon=icon]`"), ("[b]I[icon=icon]", "`[b]` is never closed")] {
        words(french);
        assert_one_problem(
            &dir.run("check game --json").exits(0).json(),
            "warning counter content/words.yaml:3",
            message,
        );
    }
}
