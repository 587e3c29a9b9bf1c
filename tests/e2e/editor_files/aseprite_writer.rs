//! Writes small Aseprite files.

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn longs(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

/// The file, a frame and a chunk each start with their length and a mark.
fn block(mark: u16, body: &[u8]) -> Vec<u8> {
    [&longs(&[body.len() as u32 + 6]), &words(&[mark]), body].concat()
}

pub(super) fn layer(is_visible: bool, mode: u16, opacity: u8) -> Vec<u8> {
    block(0x2004, &[words(&[is_visible.into(), 0, 0, 0, 0, mode, opacity.into(), 0]), text("Layer")].concat())
}

/// It fills the canvas with one pixel's bytes.
pub(super) fn cel(layer: u16, z_index: i16, pixel: &[u8]) -> Vec<u8> {
    let header =
        [words(&[layer, 0, 0]), vec![255], words(&[0, z_index as u16]), vec![0; 5], words(&[16, 16])];
    block(0x2005, &[header.concat(), pixel.repeat(256)].concat())
}

pub(super) fn palette(colors: &[[u8; 4]]) -> Vec<u8> {
    let count = colors.len() as u32;
    let entries = colors.iter().flat_map(|color| [&[0, 0], &color[..]].concat());
    block(0x2019, &[longs(&[count, 0, count - 1, 0, 0]), entries.collect()].concat())
}

/// Each with its first and last frame, direction and repeats.
fn tags(tags: &[(&str, [u16; 2], u8, u16)]) -> Vec<u8> {
    let mut body = words(&[tags.len() as u16, 0, 0, 0, 0]);
    for &(name, frames, direction, repeats) in tags {
        body.extend([words(&frames), vec![direction], words(&[repeats]), vec![0; 10], text(name)].concat());
    }
    block(0x2018, &body)
}

/// Each key is a frame, a corner and a size.
fn slice(name: &str, keys: &[[u32; 5]]) -> Vec<u8> {
    block(0x2022, &[longs(&[keys.len() as u32, 0, 0]), text(name), longs(keys.as_flattened())].concat())
}

/// Of 16 by 16 pixels. A frame is its milliseconds and its chunks.
pub(super) fn file(bits: u16, frames: &[(u16, Vec<Vec<u8>>)]) -> Vec<u8> {
    let mut body = [words(&[frames.len() as u16, 16, 16, bits]), longs(&[1])].concat();
    body.resize(122, 0);
    for (milliseconds, chunks) in frames {
        let header = words(&[chunks.len() as u16, *milliseconds, 0, 0, 0]);
        body.extend(block(0xf1fa, &[header, chunks.concat()].concat()));
    }
    block(0xa5e0, &body)
}

/// Four frames of one colour. His sword is out in the third, which lasts `blow` milliseconds.
pub(crate) fn knight([r, g, b]: [u8; 3], blow: u16) -> Vec<u8> {
    let pixels = || cel(0, 0, &[r, g, b, 255]);
    let animations =
        [("idle", [0, 0], 0, 0), ("attack", [1, 3], 0, 1), ("back", [0, 2], 1, 1), ("sway", [0, 2], 2, 0)];
    let sword = slice("sword", &[[0; 5], [2, 12, 4, 10, 2], [3, 0, 0, 0, 0]]);
    let first = vec![layer(true, 0, 255), tags(&animations), sword, pixels()];
    file(32, &[(100, first), (200, vec![pixels()]), (blow, vec![pixels()]), (5, vec![pixels()])])
}

/// Red, with one blue pixel. That is the middle of a nine-patch, whose right border is two pixels and the others one.
pub(crate) fn nine_patch() -> Vec<u8> {
    let mut pixels = cel(0, 0, &[255, 0, 0, 255]);
    let blue = pixels.len() - 4 * 256 + 4 * (6 * 16 + 3);
    pixels[blue..blue + 3].copy_from_slice(&[0, 0, 255]);
    let slice =
        block(0x2022, &[longs(&[1, 1, 0]), text("box"), longs(&[0, 2, 5, 4, 3, 1, 1, 1, 1])].concat());
    file(32, &[(100, vec![layer(true, 0, 255), slice, pixels])])
}
