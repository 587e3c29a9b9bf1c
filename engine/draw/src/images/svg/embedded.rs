//! The pictures that an SVG holds. Each is checked as a file of its own would be, when the parser reaches it, so one
//! in a hidden layer costs nothing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use resvg::usvg::{ImageKind, Tree, roxmltree::Document};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::{document, expansion};
use crate::images::{ImageError, formats::PixelFormat, pixels::PixelImage};

/// A picture's pixels are held only while it is checked or drawn, so this many of their bytes count as one.
const UNPACKED_BYTES_IN_ONE: u64 = 8;

/// Gives an SVG's tree, and about how much memory that takes.
pub(super) type SvgParser = fn(&[u8]) -> Result<(Tree, u64), ImageError>;

pub(super) struct EmbeddedPictures {
    parse_svg: SvgParser,
    tally: Mutex<EmbeddedTally>,
}

#[derive(Default)]
struct EmbeddedTally {
    /// The memory of the whole SVG so far.
    bytes: u64,
    /// By their hashes, since the parser asks again for each copy.
    checked: FxHashMap<u64, ImageKind>,
    /// The first, with the link that caused it if that leads outside the file.
    refusal: Option<(ImageError, Option<String>)>,
}

impl EmbeddedPictures {
    /// `bytes` is what the SVG takes without its pictures.
    pub(super) fn new(bytes: u64, parse_svg: SvgParser) -> Self {
        Self { parse_svg, tally: Mutex::new(EmbeddedTally { bytes, ..EmbeddedTally::default() }) }
    }

    pub(super) fn read(&self, data: &[u8]) -> Option<ImageKind> {
        let mut tally = self.tally();
        if tally.refusal.is_some() {
            return None;
        }
        let hash = xxh3_64(data);
        if let Some(picture) = tally.checked.get(&hash) {
            return Some(picture.clone());
        }
        let outcome = self
            .check(data)
            .map_err(|error| ImageError::new(format!("in a picture that the SVG embeds: {error}")))
            .and_then(|(picture, bytes)| Ok((picture, expansion::check(tally.bytes + bytes)?)));
        match outcome {
            Ok((picture, total)) => {
                tally.bytes = total;
                // Each copy of an SVG takes memory of its own, so each is counted.
                if !matches!(picture, ImageKind::SVG(_)) {
                    tally.checked.insert(hash, picture.clone());
                }
                Some(picture)
            }
            Err(error) => {
                tally.refusal = Some((error, None));
                None
            }
        }
    }

    pub(super) fn refuse_link(&self, link: &str) -> Option<ImageKind> {
        let link = link.trim();
        if !link.is_empty() && !link.starts_with('#') {
            self.tally().refusal.get_or_insert_with(|| (document::outside_link(link), Some(link.to_owned())));
        }
        None
    }

    /// The memory of the SVG with all its pictures, unless one was refused.
    pub(super) fn total_bytes(&self, document: &Document) -> Result<u64, ImageError> {
        let mut tally = self.tally();
        let Some((error, outside_link)) = tally.refusal.take() else { return Ok(tally.bytes) };
        let mut suspects = document.descendants().filter(|node| {
            document::link_of(*node).is_some_and(|link| match &outside_link {
                Some(outside_link) => link == outside_link,
                None => link.starts_with("data:"),
            })
        });
        // The parser does not say which element's data it hands over.
        match suspects.next() {
            Some(node) if outside_link.is_some() || suspects.next().is_none() => {
                Err(ImageError { line: document::line_of(node), ..error })
            }
            _ => Err(error),
        }
    }

    fn check(&self, data: &[u8]) -> Result<(ImageKind, u64), ImageError> {
        let Some(format) = PixelFormat::of(data)? else {
            let (tree, bytes) = (self.parse_svg)(data)?;
            return Ok((ImageKind::SVG(tree), bytes));
        };
        let image = PixelImage::read(format, &data.into())?.stored_upright()?;
        let packed = Arc::new(image.bytes().to_vec());
        let bytes = packed.len() as u64 + image.decoding().bytes as u64 / UNPACKED_BYTES_IN_ONE;
        let picture = match image.format() {
            PixelFormat::Png => ImageKind::PNG(packed),
            PixelFormat::Jpeg => ImageKind::JPEG(packed),
            PixelFormat::WebP => ImageKind::WEBP(packed),
        };
        Ok((picture, bytes))
    }

    fn tally(&self) -> MutexGuard<'_, EmbeddedTally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
