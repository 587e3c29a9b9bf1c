//! JPEG and WebP files, and pixels from memory.

use super::*;

const GREYS: [u8; 6] = [10, 50, 90, 130, 170, 210];

/// Exif data that holds an orientation, after another entry.
fn exif(code: u8, is_big_endian: bool) -> Vec<u8> {
    let shorts = [42, 8, 0, 2, 0x0100, 3, 1, 0, 9, 0, 0x0112, 3, 1, 0, u16::from(code), 0, 0, 0];
    if is_big_endian {
        let mut shorts = shorts;
        for long in [1, 6, 12] {
            shorts.swap(long, long + 1);
        }
        [b"MM", shorts.map(u16::to_be_bytes).as_flattened()].concat()
    } else {
        [b"II", shorts.map(u16::to_le_bytes).as_flattened()].concat()
    }
}

/// A baseline JPEG of flat blocks of 8 by 8 pixels. Each block is a grey, or else Y, Cb and Cr.
pub(super) fn jpeg(size: [u16; 2], channels: u8, blocks: &[u8], exif: &[u8]) -> Vec<u8> {
    let segment =
        |marker: u8, body: &[u8]| [&[0xff, marker], &(body.len() as u16 + 2).to_be_bytes(), body].concat();
    let mut bits = String::new();
    for (index, &value) in blocks.iter().enumerate() {
        let before = index.checked_sub(channels.into()).map_or(128, |index| blocks[index]);
        let step = i32::from(value) - i32::from(before);
        let length = 32 - step.unsigned_abs().leading_zeros() as usize;
        let digits = format!("{:032b}", if step < 0 { step - 1 } else { step });
        // The last bit ends the block.
        bits += &format!("{length:04b}{}0", &digits[32 - length..]);
    }
    let mut scan = Vec::new();
    for byte in (bits + "1111111").as_bytes().as_chunks::<8>().0 {
        scan.push(u8::from_str_radix(str::from_utf8(byte).unwrap(), 2).unwrap());
        if scan.ends_with(&[0xff]) {
            scan.push(0);
        }
    }
    let each = |rest: &[u8]| (1..=channels).flat_map(|id| [&[id], rest].concat()).collect::<Vec<u8>>();
    let [width, height] = size.map(u16::to_be_bytes);
    [
        vec![0xff, 0xd8],
        segment(0xe1, &[b"Exif\0\0", exif].concat()),
        segment(0xdb, &[&[0], &[8; 64][..]].concat()),
        segment(0xc0, &[&[8][..], &height, &width, &[channels], &each(&[0x11, 0])].concat()),
        segment(0xc4, &[&[0, 0, 0, 0, 9][..], &[0; 12], &[0, 1, 2, 3, 4, 5, 6, 7, 8]].concat()),
        segment(0xc4, &[&[0x10, 1][..], &[0; 16]].concat()),
        segment(0xda, &[&[channels][..], &each(&[0]), &[0, 63, 0]].concat()),
        scan,
        vec![0xff, 0xd9],
    ]
    .concat()
}

pub(super) fn turned_jpeg(code: u8) -> Vec<u8> {
    jpeg([24, 16], 1, &GREYS, &exif(code, code.is_multiple_of(2)))
}

pub(super) fn webp([width, height]: [u32; 2], rgba: &[u8], exif: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = image_webp::WebPEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec());
    encoder.encode(rgba, width, height, image_webp::ColorType::Rgba8).unwrap();
    bytes
}

fn read(name: &str, bytes: Vec<u8>) -> ImageFile {
    ImageFile::read(name, &bytes.into()).unwrap()
}

#[test]
fn a_jpeg_or_a_webp_is_known_by_its_content() {
    let red = drawn(read("a.png", jpeg([8, 8], 3, &[76, 85, 255], &[])), Cell::WHOLE, [1, 1]).pixel(0, 0);
    assert!(red[0] > 252 && red[1] < 3 && red[2] < 3 && red[3] == 255, "{red:?}");
    let file = read("a.jpg", webp([2, 1], &[0, 0, 255, 255, 200, 100, 0, 128], &[]));
    assert_eq!(file.footprint(), Footprint::Pixels(8));
    assert_eq!(drawn(file, Cell::WHOLE, [2, 1]).rgba, [0, 0, 255, 255, 100, 50, 0, 128]);
}

#[test]
fn a_photo_is_turned_the_way_up_that_it_says() {
    let rgba = GREYS.map(|grey| [grey, grey, grey, 255]);
    for (code, size, order) in [
        (0, [3, 2], [0, 1, 2, 3, 4, 5]),
        (1, [3, 2], [0, 1, 2, 3, 4, 5]),
        (2, [3, 2], [2, 1, 0, 5, 4, 3]),
        (3, [3, 2], [5, 4, 3, 2, 1, 0]),
        (4, [3, 2], [3, 4, 5, 0, 1, 2]),
        (5, [2, 3], [0, 3, 1, 4, 2, 5]),
        (6, [2, 3], [3, 0, 4, 1, 5, 2]),
        (7, [2, 3], [5, 2, 4, 1, 3, 0]),
        (8, [2, 3], [2, 5, 1, 4, 0, 3]),
    ] {
        for (bytes, block) in
            [(turned_jpeg(code), 8), (webp([3, 2], rgba.as_flattened(), &exif(code, false)), 1)]
        {
            let file = read("a", bytes);
            assert_eq!(file.size(), size.map(|side| (side * block) as f32), "{code}");
            assert_eq!(
                drawn(file, Cell::WHOLE, size).rgba,
                order.map(|index| rgba[index]).as_flattened(),
                "{code}"
            );
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_the_cause() {
    let noise: Vec<u8> = (0..256u32).map(|index| (index * 97) as u8).collect();
    let photo = jpeg([128, 128], 1, &noise, &[]);
    let mut arithmetic = photo.clone();
    arithmetic[photo.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap() + 1] = 0xc9;
    let drawing = webp([8, 8], &noise, &[]);
    for (name, bytes, cause) in [
        ("a.jpg", photo[..photo.len() - 200].to_vec(), "cut short"),
        ("a.jpg", arithmetic, "arithmetic"),
        ("a.jpg", jpeg([60_000, 8], 1, &[0], &[]), "60000x8; a side may be at most 8192"),
        ("a.jpg", jpeg([4097, 4096], 1, &[0], &[]), "at most 16777216 pixels"),
        ("a.jpg", [photo.clone(), vec![0; MAX_PIXEL_FILE_BYTES]].concat(), "32 MiB for a JPEG"),
        ("a.jpeg", b"<html>Not found".to_vec(), "not a JPEG"),
        ("a.webp", drawing[..drawing.len() / 2].to_vec(), "the WebP is damaged"),
        ("a.webp", webp([8193, 1], &[0; 8193 * 4], &[]), "8192"),
        ("a.png", b"GIF89a".to_vec(), "a GIF file"),
        ("a.jpg", b"\0\0\0\x18ftypheic".to_vec(), "a HEIC file"),
        ("a.png", b"version https://git-lfs.github.com/spec/v1".to_vec(), "git lfs pull"),
    ] {
        let error = refusal(name, &bytes.into());
        assert!(error.message.contains(cause), "expected `{cause}` in `{error}`");
    }
}

#[test]
fn a_garbled_file_is_refused_or_drawn() {
    for whole in [turned_jpeg(6), webp([3, 2], &[7; 24], &exif(6, true))] {
        for at in 0..whole.len() {
            let mut bytes = whole.clone();
            bytes[at] ^= 0x45;
            if let Ok(file) = ImageFile::read("a", &bytes.into()) {
                assert_eq!(drawn(file, Cell::of_pixels([0, 0], [2, 2]), [1, 1]).rgba.len(), 4);
            }
        }
    }
}

#[test]
fn pixels_from_memory_are_a_picture_like_any_other() {
    let file = ImageFile::from_rgba([2, 1], vec![0, 0, 255, 255, 200, 100, 0, 128]).unwrap();
    assert_eq!((file.size(), file.footprint()), ([2.0, 1.0], Footprint::Pixels(8)));
    assert_eq!(drawn(file, Cell::WHOLE, [2, 1]).rgba, [0, 0, 255, 255, 100, 50, 0, 128]);
    let [wide, tall] = [[2, 1], [1, 2]].map(|size| ImageFile::from_rgba(size, vec![9; 8]).unwrap().hash());
    assert_ne!(wide, tall);
    for (size, cause) in
        [([0, 3], "no pixels"), ([8193, 1], "8192"), ([4097, 4096], "16777216"), ([3, 1], "damaged")]
    {
        let error = ImageFile::from_rgba(size, vec![0; 8]).err().unwrap();
        assert!(error.message.contains(cause), "expected `{cause}` in `{error}`");
    }
}

#[test]
fn a_transparent_color_is_gone_before_pixels_are_mixed() {
    let whole = ImageFile::from_rgba([2, 1], vec![255, 0, 255, 255, 254, 0, 255, 255]).unwrap();
    let keyed = whole.without_color([255, 0, 255]);
    let mut images = Images::default();
    let [whole, keyed] = [images.insert("whole", whole), images.insert("keyed", keyed)];
    let pixels = |id, size| images.rasterize(id, Cell::WHOLE, size).unwrap().rgba;
    assert_eq!(pixels(whole, [2, 1]), [255, 0, 255, 255, 254, 0, 255, 255]);
    assert_eq!(pixels(keyed, [2, 1]), [0, 0, 0, 0, 254, 0, 255, 255]);
    assert_eq!(pixels(keyed, [1, 1]), [127, 0, 128, 128]);
    let halves = ImageFile::read("a.svg", &svg(HALVES)).unwrap().without_color([255, 0, 0]);
    assert_eq!(drawn(halves, Cell::WHOLE, [2, 1]).rgba, [0, 0, 0, 0, 0, 0, 255, 255]);
}
