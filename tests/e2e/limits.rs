//! Each limit holds just under it, and is named just over it.

use coinop_draw::{
    Fonts, MAX_FONT_BYTES, MAX_IMAGE_SIDE, MAX_PNG_BYTES, MAX_PNG_PIXELS, MAX_SVG_BYTES, MAX_SVG_DEPTH,
    MAX_SVG_EFFORT, MAX_SVG_NODES, Picture,
};

use crate::support::*;

#[track_caller]
fn holds(limit: usize, named: &str, attempt: impl Fn(usize) -> Result<(), String>) {
    assert_eq!(attempt(limit), Ok(()));
    let error = attempt(limit + 1).expect_err(named);
    assert!(error.contains(named), "no `{named}` in: {error}");
}

fn picture(name: &str, bytes: Vec<u8>) -> Result<(), String> {
    Picture::read(name, &bytes.into()).map(drop).map_err(|error| error.message)
}

/// All black, at one bit to a pixel.
fn png(width: usize, height: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; width.div_ceil(8) * height]).unwrap();
    bytes
}

fn svg(width: usize, body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='10'>{body}</svg>").into_bytes()
}

fn padded(mut bytes: Vec<u8>, length: usize) -> Vec<u8> {
    bytes.resize(length, b' ');
    bytes
}

#[test]
fn a_png() {
    holds(MAX_IMAGE_SIDE as usize, "8192", |side| picture("a.png", png(side, 1)));
    holds(MAX_IMAGE_SIDE as usize, "8192", |side| picture("a.png", png(1, side)));
    holds(MAX_PNG_PIXELS as usize / 4096, "16777216 pixels", |height| picture("a.png", png(4096, height)));
    holds(MAX_PNG_BYTES, "32 MiB", |length| picture("a.png", padded(png(1, 1), length)));
}

#[test]
fn an_svg() {
    holds(MAX_IMAGE_SIDE as usize, "8192", |side| picture("a.svg", svg(side, "")));
    holds(MAX_SVG_BYTES, "4 MiB", |length| picture("a.svg", padded(svg(10, ""), length)));
    holds(MAX_SVG_DEPTH as usize - 1, "64 deep", |groups| {
        picture("a.svg", svg(10, &("<g>".repeat(groups) + &"</g>".repeat(groups))))
    });
    // The document and its root are two of the parts.
    holds(MAX_SVG_NODES as usize, "100000 parts", |parts| {
        picture("a.svg", svg(10, &"<!---->".repeat(parts - 2)))
    });
}

#[test]
fn the_work_of_drawing_an_svg() {
    let filled =
        |times: u32| picture("a.svg", svg(10, &"<rect width='10' height='10'/>".repeat(times as usize)));
    // An outline costs a little too.
    assert_eq!(filled(MAX_SVG_EFFORT * 97 / 100), Ok(()));
    let error = filled(MAX_SVG_EFFORT + 1).unwrap_err();
    assert!(error.contains("too long to draw"), "{error}");
}

#[test]
fn a_font() {
    let font = dejavu::sans_mono::regular();
    holds(MAX_FONT_BYTES, "32 MiB", |length| Fonts::new().add("a", &padded(font.to_vec(), length).into()));
}

/// Shows a screen that is made by this Lua, in which `n` is the size to try.
fn screen(body: &str, size: usize) -> Result<(), String> {
    let shop = Workshop::new();
    shop.write(MAIN, format!("local n = {size}\nreturn {{ screen = function() {body} end }}\n"));
    let ran = shop.sim("", "look");
    if ran.status == Some(0) { Ok(()) } else { Err(ran.err) }
}

#[test]
fn a_script_can_make_as_large_a_screen_as_the_widgets_allow() {
    let cases = [
        (5000, "local all = {} for i = 2, n do all[i - 1] = ui.spacer({ id = 'w' .. i }) end return ui.row(all)"),
        (32, "local it = ui.label({ text = 'a', padding = { 1, 2 } }) for _ = 2, n do it = ui.row({ it }) end return it"),
        (10_000, "return ui.label({ text = ('a'):rep(n) })"),
        (
            200_000,
            "local all = {} for at = 1, n, 1000 do all[#all + 1] = ui.spacer({ id = ('a'):rep(math.min(1000, n - at + 1)) }) end
             return ui.row(all)",
        ),
        (500, "local options = {} for i = 1, n do options[i] = i end return ui.dropdown({ options = options })"),
    ];
    for (limit, body) in cases {
        holds(limit, &limit.to_string(), |size| screen(body, size));
    }
}
