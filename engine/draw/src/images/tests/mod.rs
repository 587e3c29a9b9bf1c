mod pixels;
mod svg_features;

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

fn drawn(file: ImageFile, cell: Cell, size: [u32; 2]) -> Bitmap {
    let mut images = Images::default();
    let id = images.insert("a", file);
    images.rasterize(id, cell, size).unwrap()
}

#[test]
fn any_rectangle_is_a_cell_and_is_clipped_to_the_picture() {
    let red = [255, 0, 0, 255];
    let blue = [0, 0, 255, 255];
    let pixels = ImageFile::from_rgba([20, 10], [red.repeat(10), blue.repeat(10)].concat().repeat(10));
    for file in [pixels.unwrap(), ImageFile::read("a.svg", &svg(HALVES)).unwrap()] {
        for (origin, size, halves) in [
            ([3, 2], [7, 5], [red, red]),
            ([10, 0], [1, 1], [blue, blue]),
            ([7, 9], [6, 1], [red, blue]),
            ([0, 4], [u16::MAX; 2], [red, blue]),
            ([u16::MAX; 2], [0, 0], [blue, blue]),
        ] {
            let bitmap = drawn(file.clone(), Cell::of_pixels(origin, size), [2, 3]);
            assert_eq!(bitmap.rgba, halves.as_flattened().repeat(3), "{origin:?} {size:?}");
        }
    }
}

#[test]
fn a_name_keeps_its_id_while_the_hash_follows_the_bytes() {
    let mut images = Images::default();
    let id = images.add("p:a.svg", &svg(HALVES)).unwrap();
    let copy = images.add("p:b.svg", &svg(HALVES)).unwrap();
    assert_ne!(id, copy);
    assert_eq!(images.hash(id), images.hash(copy));
    assert_eq!(images.add("p:a.svg", &svg("")), Ok(id));
    assert_ne!(images.hash(id), images.hash(copy));
    assert!(images.add("p:a.svg", &svg("<")).is_err());
    assert_eq!((images.id("p:a.svg"), images.size(id)), (Some(id), [20.0, 10.0]));
}

#[test]
fn a_cell_holds_nothing_of_its_neighbour() {
    let mut images = Images::default();
    let pixels = png(2, 1, png::ColorType::Rgb, &[255, 0, 0, 0, 0, 255]);
    for id in [images.add("a.svg", &svg(HALVES)).unwrap(), images.add("a.png", &pixels).unwrap()] {
        for (index, color) in [(0, [255, 0, 0, 255]), (1, [0, 0, 255, 255]), (2, [255, 0, 0, 255])] {
            let bitmap = images.rasterize(id, Cell::of_grid(index, 2, 1), [7, 3]).unwrap();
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
        let cell = Cell::of_grid(u16::MAX, count, count);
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
        ("a.svg", svg("<use href='other.svg#a'/>"), "outside this file"),
        ("a.svg", svg("<g>"), "not well formed"),
        ("a.svg", [0x1f, 0x8b, 8].into(), "svgz"),
        ("a.svg", svg(&deep), "nested"),
        ("a.svg", svg(&"<g/>".repeat(MAX_SVG_NODES as usize)), "parts"),
        ("a.svg", svg(&" ".repeat(MAX_SVG_BYTES)), "4 MiB"),
        ("a.svg", svg("<image href='data:image/png;base64,AA'/>"), "embeds"),
        ("a.svg", (*b"<svg xmlns='http://www.w3.org/2000/svg' width='1e6' height='1'/>").into(), "8192"),
        ("a.png", [0; 9].into(), "not a PNG"),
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
        filtered(&r#"<feMorphology radius="10"/>"#.repeat(50)),
        filtered(r#"<feTurbulence baseFrequency="1" numOctaves="1000"/>"#),
        r#"<path d="M0 0L20 10" stroke="red" stroke-dasharray="0.000001"/>"#.to_owned(),
    ] {
        assert!(refusal("a.svg", &svg(&body)).message.contains("too long to draw"), "{body:.200}");
    }
    for body in [filtered(blur), r#"<rect width="1" height="1"/>"#.repeat(20_000)] {
        Images::default().add("a.svg", &svg(&body)).unwrap();
    }
}

#[test]
fn each_limit_on_a_file_holds_to_the_last_unit() {
    let sized = |side: u32| {
        Arc::from(format!("<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='1'/>").into_bytes())
    };
    let grey = |width: u32, height: u32| {
        png(width, height, png::ColorType::Grayscale, &vec![0; width as usize * height as usize])
    };
    let padded = |bytes: Arc<[u8]>, length: usize| {
        Arc::from([&bytes[..], &vec![b' '; length - bytes.len()][..]].concat())
    };
    let nested = |depth: u32| svg(&("<g>".repeat(depth as usize) + &"</g>".repeat(depth as usize)));
    let fills = |count: u32| svg(&"<rect width='20' height='10'/>".repeat(count as usize));
    let copies = |count: u64| {
        let part = format!("<g id='a' class='{}'/>", "x".repeat(1 << 20));
        svg(&(part + &"<use href='#a'/>".repeat(count as usize - 1)))
    };
    // The document, its root and the line break are parts too.
    let parts = |count: u32| svg(&"<!---->".repeat(count as usize - 3));
    let cases: [([Arc<[u8]>; 2], &str); 9] = [
        ([0, 1].map(|over| sized(MAX_IMAGE_SIDE + over)), "8192 pixels"),
        ([0, 1].map(|over| grey(1, MAX_IMAGE_SIDE + over)), "8192 pixels"),
        ([0, 1].map(|over| grey(4096, 4096 + over)), "16777216 pixels"),
        ([0, 1].map(|over| padded(grey(1, 1), MAX_PIXEL_FILE_BYTES + over)), "32 MiB"),
        ([0, 1].map(|over| padded(svg(""), MAX_SVG_BYTES + over)), "4 MiB"),
        ([0, 1].map(|over| parts(MAX_SVG_NODES + over)), "100000 parts"),
        ([MAX_SVG_DEPTH - 1, MAX_SVG_DEPTH].map(nested), "64 deep"),
        ([MAX_SVG_EFFORT * 97 / 100, MAX_SVG_EFFORT].map(fills), "1000 times"),
        ([1, 0].map(|under| copies((MAX_SVG_EXPANDED_BYTES >> 20) - under)), "64 MiB"),
    ];
    for ([under, over], limit) in cases {
        assert_eq!(ImageFile::read("a", &under).err(), None, "{limit}");
        let error = refusal("a", &over);
        assert!(error.message.contains(limit), "expected `{limit}` in `{error}`");
    }
}

#[test]
fn an_svg_that_would_take_long_at_some_size_is_estimated_at_a_smaller_one() {
    let mut images = Images::default();
    let layered = "<rect width='20' height='10'/>".repeat(900);
    let in_one_cell = "<rect width='0.2' height='0.1'/>".repeat(20_000);
    let cell = Cell::of_grid(0, 100, 100);
    for (body, cell) in [(&layered, Cell::WHOLE), (&in_one_cell, cell)] {
        let id = images.add("a.svg", &svg(body)).unwrap();
        let seconds = images.seconds_to_rasterize(id, cell, [2000; 2]);
        assert!((0.5..MAX_SVG_SECONDS * 1.1).contains(&seconds), "{seconds}");
    }
    assert!(images.seconds_to_rasterize(ImageId(0), Cell::of_grid(50, 100, 100), [1000; 2]) < 0.1);
}

#[test]
fn a_pattern_with_a_vast_tile_cannot_exhaust_memory() {
    let tiled = |side: u32| {
        let tile = format!("id='p' patternUnits='userSpaceOnUse' width='{side}' height='{side}'");
        svg(&format!("<pattern {tile}>{HALVES}</pattern><rect width='20' height='10' fill='url(#p)'/>"))
    };
    assert!(refusal("a.svg", &tiled(100_000)).message.contains("too long to draw"));
    let mut images = Images::default();
    let id = images.add("a.svg", &tiled(1000)).unwrap();
    let bitmap = images.rasterize(id, Cell::WHOLE, [4000, 2000]).unwrap();
    assert!(bitmap.width < 200, "{}", bitmap.width);
    assert_eq!(bitmap.pixel(9, 9), [255, 0, 0, 255]);
}
