//! What drawing programs put in an SVG beside paths: shadows, text and other pictures.

use super::{pixels::*, *};

fn picture_of(body: &str, size: [u32; 2]) -> Bitmap {
    drawn(ImageFile::read("a.svg", &svg(body)).unwrap(), Cell::WHOLE, size)
}

fn embedded(bytes: &[u8], attributes: &str) -> String {
    let data: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    format!(
        "<image width='20' height='10' preserveAspectRatio='none' {attributes} href='data:image/png,{data}'/>"
    )
}

fn ink(bitmap: &Bitmap) -> u32 {
    bitmap.rgba.iter().skip(3).step_by(4).map(|&alpha| u32::from(alpha)).sum::<u32>() / 255
}

#[test]
fn a_stack_of_drop_shadows_is_drawn() {
    let shadow = "<filter id='s' x='0' y='0' width='20' height='10' filterUnits='userSpaceOnUse'>\
        <feFlood flood-opacity='0' result='clear'/><feColorMatrix in='SourceAlpha' result='hard'/>\
        <feMorphology in='SourceAlpha' radius='2' operator='dilate'/><feOffset dx='8'/>\
        <feGaussianBlur stdDeviation='0.2'/><feComposite in2='hard' operator='out'/><feColorMatrix/>\
        <feBlend in2='clear' result='shade'/><feBlend in='SourceGraphic' in2='shade'/></filter>";
    let square = "<rect x='3' y='3' width='4' height='4' fill='red' filter='url(#s)'/>";
    let picture = picture_of(&(shadow.to_owned() + &square.repeat(10)), [40, 20]);
    assert_eq!([10, 16, 32].map(|x| picture.pixel(x, 10)[0]), [255, 0, 0]);
    assert_eq!([1, 10, 32].map(|x| picture.pixel(x, 10)[3]), [0, 255, 255]);
}

#[test]
fn text_is_drawn_in_the_built_in_fonts_whatever_it_names() {
    let written = |attributes: &str, words: &str| {
        picture_of(&format!("<text y='8' font-size='8' {attributes}>{words}</text>"), [80, 40])
    };
    let plain = written("", "Hi");
    assert!(ink(&plain) > 100);
    assert_eq!(written("font-family='DejaVu Serif, monospace'", "<tspan>Hi</tspan>"), plain);
    assert!(ink(&written("font-weight='bold'", "Hi")) > ink(&plain) * 5 / 4);
    // A letter that no font has is always the same box.
    assert_ne!(written("", "日"), written("", "本"));
    assert_ne!(written("", "א"), written("", "ב"));
}

#[test]
fn an_embedded_picture_is_drawn_in_any_format() {
    for (bytes, color) in [
        (png(1, 1, png::ColorType::Rgb, &[9, 8, 7]).to_vec(), [9, 8, 7, 255]),
        (webp([1, 1], &[9, 8, 7, 255], &[]), [9, 8, 7, 255]),
        (turned_jpeg(1), [10, 10, 10, 255]),
        (turned_jpeg(6), [130, 130, 130, 255]),
        (svg(HALVES).to_vec(), [255, 0, 0, 255]),
    ] {
        assert_eq!(picture_of(&embedded(&bytes, ""), [20, 10]).pixel(1, 1), color);
    }
}

#[test]
fn what_cannot_be_seen_is_no_reason_to_refuse() {
    let hidden = embedded(b"GIF89a", "") + "<image href='../sketch.png'/><text>Notes</text>";
    let whole = picture_of(HALVES, [20, 10]);
    for [open, close] in [["<g style='display:none'>", "</g>"], ["<defs>", "</defs>"]] {
        assert_eq!(picture_of(&[HALVES, open, &hidden, close].concat(), [20, 10]), whole);
    }
}

#[test]
fn text_and_embedded_pictures_are_bounded() {
    let large = png(1024, 1024, png::ColorType::Grayscale, &vec![0; 1 << 20]);
    let copies = |count: usize| "<use href='#a' transform='scale(0.01)'/>".repeat(count);
    let spreading = svg(&format!("<g id='a' class='{}'/>{}", "x".repeat(10_000), copies(400)));
    for (body, line, cause) in [
        (format!("\n{}", embedded(&jpeg([9000, 8], 1, &[0], &[]), "")), 3, "embeds: the picture is 9000x8"),
        (embedded(b"GIF89a", ""), 2, "a GIF file"),
        (embedded(&svg("<image href='/a.png'/>"), ""), 2, "outside this file"),
        (embedded(&svg(&embedded(&svg(""), "")), ""), 2, "one deep"),
        (embedded(&svg(&HALVES.repeat(1100)), ""), 1, "too long to draw"),
        (embedded(&large, "id='a'") + &copies(100), 1, "too long to draw"),
        (embedded(&spreading, "id='a'") + &copies(20), 2, "64 MiB"),
        (format!("<text>{}</text>", "a".repeat(100_000)), 1, "64 MiB"),
        (format!("<text>{}</text>", "<tspan>a</tspan>".repeat(2000)), 1, "64 MiB"),
        (format!("<text id='a'>{}</text>{}", "a".repeat(100), copies(1000)), 1, "64 MiB"),
    ] {
        let error = refusal("a.svg", &svg(&body));
        assert!(error.line == line && error.message.contains(cause), "expected `{cause}` in {error:?}");
    }
}

#[test]
fn the_copies_that_markers_and_masks_make_are_bounded() {
    let large = format!("<path d='M0 0{}'/>", " l1 1 -1 0".repeat(5000));
    let zigzag = |attributes: &str, corners: usize| {
        format!("<path {attributes} d='M0 0{}'/>", " l1 1 -1 -1".repeat(corners / 2))
    };
    let many = |attributes: &str| format!("<rect width='1' height='1' {attributes}/>").repeat(6000);
    for (part, users) in [
        ("marker", zigzag("marker-mid='url(#m)'", 6000)),
        ("marker", format!("<g style=\"fill: none; marker: url('#m')\">{}</g>", zigzag("", 6000))),
        ("marker", format!("<style>path {{ marker-mid: url(#m) }}</style>{}", zigzag("", 6000))),
        ("mask", many("mask='url(#m)'")),
        ("mask", format!("<style>rect {{ mask: url(#m) }}</style>{}", many(""))),
        ("pattern", format!("<g fill='url(#m)'>{}</g>", many(""))),
    ] {
        let error = refusal("a.svg", &svg(&format!("<{part} id='m'>{large}</{part}>{users}")));
        assert!(error.message.contains("64 MiB"), "{part}, {users:.60}: {error}");
    }
    let dotted =
        "<marker id='m'><circle r='0.1'/></marker>".to_owned() + &zigzag("marker-mid='url(#m)'", 500);
    assert!(ImageFile::read("a.svg", &svg(&dotted)).is_ok());
}

#[test]
fn an_svg_is_read_in_the_encodings_that_editors_save() {
    let text = String::from_utf8(svg(&format!("<title>é</title>{HALVES}")).to_vec()).unwrap();
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    let latin1 =
        format!("<?xml version='1.0' encoding='ISO-8859-1'?>{text}").chars().map(|it| it as u8).collect();
    let files: [Vec<u8>; 3] = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1];
    for bytes in files {
        let file = ImageFile::read("a.svg", &bytes.into()).unwrap();
        assert_eq!(drawn(file, Cell::WHOLE, [2, 1]), picture_of(HALVES, [2, 1]));
    }
}
