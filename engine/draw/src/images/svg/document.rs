//! An SVG file as XML, and what can be checked at that stage.

use std::borrow::Cow;

use resvg::usvg::roxmltree::{self, Document, Node};

use crate::images::{
    ImageError,
    limits::{MAX_SVG_BYTES, MAX_SVG_DEPTH, MAX_SVG_NODES, check_length},
};

/// Elements whose `href` is a picture, which matters only if they are shown.
const PICTURE_ELEMENTS: [&str; 2] = ["image", "feImage"];

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ImageError> {
    check_length(bytes, MAX_SVG_BYTES, "an SVG")?;
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().map(Cow::Owned)
    };
    let text = match bytes {
        [0x1f, 0x8b, ..] => {
            return Err(ImageError::new("compressed SVG (svgz) is not supported; save it as plain SVG"));
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(Cow::Borrowed).or_else(|| latin1(bytes).map(Cow::Owned)),
    };
    text.ok_or_else(|| ImageError::new("this is not a PNG, JPEG or WebP file, nor an SVG in UTF-8 or UTF-16"))
}

/// Illustrator can save in this encoding, and says so in the declaration.
fn latin1(bytes: &[u8]) -> Option<String> {
    let declaration = bytes.split(|&byte| byte == b'>').next()?;
    let is_declared = String::from_utf8_lossy(declaration).to_ascii_lowercase().contains("iso-8859-1");
    is_declared.then(|| bytes.iter().copied().map(char::from).collect())
}

pub(super) fn parse(text: &str) -> Result<Document<'_>, ImageError> {
    let options =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_SVG_NODES, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            ImageError::new(format!("the SVG has over {MAX_SVG_NODES} parts; simplify it"))
        }
        _ => ImageError { line: error.pos().row, message: format!("the SVG is not well formed: {error}") },
    })?;
    for node in document.descendants().filter(Node::is_element) {
        check_element(node).map_err(|error| ImageError { line: line_of(node), ..error })?;
    }
    Ok(document)
}

pub(super) fn line_of(node: Node) -> u32 {
    node.document().text_pos_at(node.range().start).row
}

pub(super) fn link_of<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    Some(node.attributes().find(|attribute| attribute.name() == "href")?.value().trim())
}

pub(super) fn outside_link(target: &str) -> ImageError {
    let shown: String = target.chars().take(80).collect();
    ImageError::new(format!("`href` points outside this file, at `{shown}`; an SVG must stand alone"))
}

/// Refuses what would otherwise be silently left out of the picture.
fn check_element(node: Node) -> Result<(), ImageError> {
    if node.ancestors().nth(MAX_SVG_DEPTH as usize + 1).is_some() {
        return Err(ImageError::new(format!(
            "elements are nested more than {MAX_SVG_DEPTH} deep; ungroup some"
        )));
    }
    // A hyperlink loads nothing.
    let name = node.tag_name().name();
    if name == "a" || PICTURE_ELEMENTS.contains(&name) {
        return Ok(());
    }
    for link in node.attributes().filter(|attribute| attribute.name() == "href") {
        let target = link.value().trim();
        // Only a copy draws what such a link holds. Elsewhere it is a font or a colour profile.
        let is_unused_data = target.starts_with("data:") && name != "use";
        if !target.is_empty() && !target.starts_with('#') && !is_unused_data {
            return Err(outside_link(target));
        }
    }
    Ok(())
}
