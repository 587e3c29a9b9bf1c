use super::*;

const HALVES: &str =
    r##"<rect width="10" height="10" fill="#f00"/><rect x="10" width="10" height="10" fill="#00f"/>"##;

fn svg(body: &str) -> Arc<[u8]> {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 10\">\n{body}</svg>")
        .into_bytes()
        .into()
}

fn png(width: u32, height: u32, color: png::ColorType, samples: &[u8]) -> Arc<[u8]> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes.into()
}

fn refusal(name: &str, bytes: &Arc<[u8]>) -> ImageError {
    Images::default().add(name, bytes).unwrap_err()
}

#[test]
fn a_name_keeps_its_id_while_the_hash_follows_the_bytes() {
    let mut images = Images::default();
    let id = images.add("p:a.svg", &svg(HALVES)).unwrap();
    let twin = images.add("p:b.svg", &svg(HALVES)).unwrap();
    assert_ne!(id, twin);
    assert_eq!(images.hash(id), images.hash(twin));
    assert_eq!(images.add("p:a.svg", &svg("")), Ok(id));
    assert_ne!(images.hash(id), images.hash(twin));
    assert!(images.add("p:a.svg", &svg("<")).is_err());
    assert_eq!((images.id("p:a.svg"), images.size(id)), (Some(id), [20.0, 10.0]));
}

#[test]
fn a_cell_holds_nothing_of_its_neighbour() {
    let mut images = Images::default();
    let pixels = png(2, 1, png::ColorType::Rgb, &[255, 0, 0, 0, 0, 255]);
    for id in [images.add("a.svg", &svg(HALVES)).unwrap(), images.add("a.png", &pixels).unwrap()] {
        for (index, color) in [(0, [255, 0, 0, 255]), (1, [0, 0, 255, 255]), (2, [255, 0, 0, 255])] {
            let bitmap = images.rasterize(id, Cell { index, columns: 2, rows: 1 }, [7, 3]).unwrap();
            assert_eq!(bitmap.rgba, color.repeat(21));
        }
    }
}

#[test]
fn a_png_is_premultiplied_and_averaged_when_shrunk() {
    let mut images = Images::default();
    let id = images.add("a.png", &png(2, 1, png::ColorType::GrayscaleAlpha, &[200, 255, 255, 0])).unwrap();
    assert_eq!(images.rasterize(id, Cell::WHOLE, [1, 1]).unwrap().rgba, [100, 100, 100, 128]);
}

#[test]
fn odd_cells_sizes_and_ids_are_harmless() {
    let mut images = Images::default();
    let id = images.add("a.png", &png(1, 1, png::ColorType::Grayscale, &[9])).unwrap();
    for count in [0, 255] {
        let cell = Cell { index: u16::MAX, columns: count, rows: count };
        assert_eq!(images.rasterize(id, cell, [0, 0]).unwrap().rgba, [9, 9, 9, 255]);
    }
    assert_eq!(images.rasterize(ImageId(7), Cell::WHOLE, [4, 4]), None);
}

#[test]
fn a_link_out_of_the_file_is_refused_with_its_line() {
    let error = refusal("a.svg", &svg("\n<image href=\"../other.png\"/>"));
    assert_eq!(error.line, 3);
    assert!(error.message.contains("../other.png"), "{error}");
    assert!(Images::default().add("a.svg", &svg(r##"<path id="a"/><use href="#a"/>"##)).is_ok());
}

#[test]
fn a_byte_order_mark_is_ignored() {
    let bytes = [b"\xef\xbb\xbf", &*svg(HALVES)].concat();
    assert_eq!(Images::default().add("a.svg", &bytes.into()), Ok(ImageId(0)));
}

#[test]
fn broken_and_oversized_files_are_refused_with_the_cause() {
    let whole = png(64, 64, png::ColorType::Grayscale, &[7; 4096]);
    let deep = "<g>".repeat(90_000) + &"</g>".repeat(90_000);
    let cases: [(&str, Arc<[u8]>, &str); 11] = [
        ("a.svg", svg("<text><tspan>Hi</tspan></text>"), "paths"),
        ("a.svg", svg("<g>"), "not well formed"),
        ("a.svg", [0x1f, 0x8b, 8].into(), "svgz"),
        ("a.svg", svg(&deep), "nested"),
        ("a.svg", svg(&"<g/>".repeat(MAX_SVG_NODES as usize)), "parts"),
        ("a.svg", svg(&" ".repeat(MAX_SVG_BYTES)), "4 MiB"),
        ("a.svg", svg("<image href='data:image/png;base64,AA'/>"), "embedded"),
        ("a.svg", (*b"<svg xmlns='http://www.w3.org/2000/svg' width='1e6' height='1'/>").into(), "8192"),
        ("a.png", svg(""), "not a PNG"),
        ("a.png", whole[..whole.len() - 30].into(), "damaged"),
        ("a.png", png(9000, 1, png::ColorType::Grayscale, &[0; 9000]), "8192"),
    ];
    for (name, bytes, cause) in cases {
        let error = refusal(name, &bytes);
        assert!(error.message.contains(cause), "expected `{cause}` in `{error}`");
    }
}

#[test]
fn an_svg_that_would_take_long_to_draw_is_refused() {
    let whole = r#"<rect width="20" height="10"/>"#;
    let filtered = |steps: &str| format!(r#"<filter id="f">{steps}</filter><g filter="url(#f)">{whole}</g>"#);
    let copies = |level: u32| {
        format!(r##"<g id="n{level}">{}</g>"##, format!(r##"<use href="#n{}"/>"##, level - 1).repeat(10))
    };
    let blur = r#"<feGaussianBlur stdDeviation="2"/>"#;
    for body in [
        whole.repeat(2000),
        format!(r#"<g id="n0">{whole}</g>{}"#, (1..5).map(copies).collect::<String>()),
        filtered(&blur.repeat(50)),
        filtered(r#"<feMorphology radius="10"/>"#),
        filtered(r#"<feTurbulence baseFrequency="1" numOctaves="1000"/>"#),
        r#"<path d="M0 0L20 10" stroke="red" stroke-dasharray="0.000001"/>"#.to_owned(),
    ] {
        assert!(refusal("a.svg", &svg(&body)).message.contains("too long to draw"), "{body:.200}");
    }
    for body in [filtered(blur), r#"<rect width="1" height="1"/>"#.repeat(20_000)] {
        Images::default().add("a.svg", &svg(&body)).unwrap();
    }
}
