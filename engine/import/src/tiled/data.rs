//! The tiles of a layer, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::{
    error::{ImportError, quoted},
    limits::MAX_COORDINATE,
    map::{Allowance, Cell, Cells, TileRef},
};

#[derive(Clone, Copy)]
enum Encoding {
    Elements,
    Csv,
    Base64,
}

#[derive(Clone, Copy)]
enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

/// A finite layer is one chunk.
struct Chunk<'a> {
    first: Cell,
    count: [u32; 2],
    data: &'a Element,
}

pub(super) fn read(
    layer: &Element,
    is_infinite: bool,
    allowance: &mut Allowance,
    renumber: impl Fn(TileRef) -> Result<TileRef, ImportError>,
) -> Result<Cells, ImportError> {
    let data = layer.child("data").ok_or_else(|| layer.error("this layer has no `data`"))?;
    let mut chunks = Vec::new();
    for chunk in data.all("chunk") {
        let first = chunk.pair(["x", "y"], 0.0)?.map(|at| at as i32);
        chunks.push(Chunk { first, count: count_of(chunk)?, data: chunk });
    }
    if chunks.is_empty() && !is_infinite {
        chunks.push(Chunk { first: [0; 2], count: count_of(layer)?, data });
    }
    let first = [0, 1].map(|axis| chunks.iter().map(|chunk| chunk.first[axis]).min().unwrap_or(0));
    let end = |axis: usize| chunks.iter().map(|chunk| chunk.first[axis] + chunk.count[axis] as i32).max();
    let count = [0, 1].map(|axis| end(axis).unwrap_or(0).abs_diff(first[axis]));
    allowance.spend_cells(count).map_err(|message| layer.error(message))?;

    let mut cells = Cells::empty(first, count);
    let mut left = cells.tiles().len();
    for chunk in chunks {
        let [columns, rows] = chunk.count.map(|side| side as usize);
        left = left
            .checked_sub(columns * rows)
            .ok_or_else(|| chunk.data.error("this chunk overlaps another"))?;
        for (index, tile) in decode(data, chunk.data, columns * rows)?.into_iter().enumerate() {
            let cell = [chunk.first[0] + (index % columns) as i32, chunk.first[1] + (index / columns) as i32];
            cells.set(cell, renumber(TileRef(tile))?);
        }
    }
    Ok(cells)
}

pub(super) fn count_of(element: &Element) -> Result<[u32; 2], ImportError> {
    let side = |name| match element.required(name)? {
        side if f64::from(side) <= MAX_COORDINATE => Ok(side),
        _ => Err(element.wrong(name, &format!("at most {MAX_COORDINATE}"))),
    };
    Ok([side("width")?, side("height")?])
}

/// `data` says how `chunk` is encoded.
fn decode(data: &Element, chunk: &Element, count: usize) -> Result<Vec<u32>, ImportError> {
    let encodings = [("csv", Encoding::Csv), ("base64", Encoding::Base64)];
    let tiles: Vec<u32> = match data.choice("encoding", Encoding::Elements, &encodings)? {
        Encoding::Elements => {
            chunk.all("tile").map(|tile| Ok(tile.whole("gid")?.unwrap_or(0))).collect::<Result<_, _>>()?
        }
        Encoding::Csv => {
            let wrong = |word| chunk.error(format!("{} is not the number of a tile", quoted(word)));
            let words = chunk.text.trim().split_terminator(',').map(str::trim).take(count + 1);
            words.map(|word| word.parse().map_err(|_| wrong(word))).collect::<Result<_, _>>()?
        }
        Encoding::Base64 => {
            unpack(data, chunk, count)?.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect()
        }
    };
    if tiles.len() != count {
        let found = if tiles.len() > count { "more".to_owned() } else { tiles.len().to_string() };
        return Err(chunk.error(format!("this layer's size asks for {count} tiles, but it has {found}")));
    }
    Ok(tiles)
}

/// Stops one tile past `count`.
fn unpack(data: &Element, chunk: &Element, count: usize) -> Result<Vec<u8>, ImportError> {
    let damaged =
        |error: &dyn std::fmt::Display| chunk.error(format!("this layer's tiles are damaged: {error}"));
    let text: String = chunk.text.split_whitespace().collect();
    let packed = base64::engine::general_purpose::STANDARD.decode(text).map_err(|error| damaged(&error))?;
    let packed = packed.as_slice();
    let compressions = [
        ("zlib", Compression::Zlib),
        ("gzip", Compression::Gzip),
        ("zstd", Compression::Zstd),
        ("", Compression::None),
    ];
    let reader: Box<dyn Read> = match data.choice("compression", Compression::None, &compressions)? {
        Compression::None => Box::new(packed),
        Compression::Zlib => Box::new(ZlibDecoder::new(packed)),
        Compression::Gzip => Box::new(GzDecoder::new(packed)),
        Compression::Zstd => Box::new(StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
