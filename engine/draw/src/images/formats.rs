//! Tells a picture's format by its first bytes, since files are often renamed.

use super::ImageError;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PixelFormat {
    Png,
    Jpeg,
    WebP,
}

/// Formats that are not read, each with the bytes that it has at an offset.
const OTHER_FORMATS: [(&str, usize, &[u8]); 14] = [
    ("a GIF", 0, b"GIF8"),
    ("a BMP", 0, b"BM"),
    ("a TIFF", 0, b"II*\0"),
    ("a TIFF", 0, b"MM\0*"),
    ("a Photoshop", 0, b"8BPS"),
    ("a GIMP", 0, b"gimp xcf"),
    ("a PDF or Illustrator", 0, b"%PDF"),
    ("an AVIF", 4, b"ftypavi"),
    ("a HEIC", 4, b"ftyphei"),
    ("a HEIC", 4, b"ftypmif1"),
    ("a JPEG XL", 0, b"\xff\x0a"),
    ("a JPEG XL", 4, b"JXL "),
    ("a JPEG 2000", 4, b"jP  "),
    ("a QOI", 0, b"qoif"),
];

impl PixelFormat {
    /// None for what may be an SVG.
    pub(super) fn of(bytes: &[u8]) -> Result<Option<Self>, ImageError> {
        let has = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
        if has(0, b"\x89PNG") {
            return Ok(Some(Self::Png));
        }
        if has(0, b"\xff\xd8\xff") {
            return Ok(Some(Self::Jpeg));
        }
        if has(0, b"RIFF") && has(8, b"WEBP") {
            return Ok(Some(Self::WebP));
        }
        if has(0, b"version https://git-lfs") {
            return Err(ImageError::new("this is a Git LFS pointer, not the picture; run `git lfs pull`"));
        }
        match OTHER_FORMATS.iter().find(|(_, offset, mark)| has(*offset, mark)) {
            Some((name, ..)) => Err(ImageError::new(format!(
                "this is {name} file, which Coinop does not read; export it as a PNG, JPEG, WebP or SVG"
            ))),
            None => Ok(None),
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::WebP => "WebP",
        }
    }
}
