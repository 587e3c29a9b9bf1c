//! The files that one map is read from, and the pictures that they name.

use std::collections::BTreeMap;

use super::{element::Element, json};
use crate::{
    error::ImportError,
    files::Files,
    map::{Allowance, MapPicture},
};

pub(super) struct Sources<'a> {
    files: &'a dyn Files,
    pub allowance: &'a mut Allowance,
    pictures: Vec<MapPicture>,
    picture_indices: BTreeMap<(String, Option<[u8; 3]>), usize>,
}

impl<'a> Sources<'a> {
    pub(super) fn new(files: &'a dyn Files, allowance: &'a mut Allowance) -> Self {
        Self { files, allowance, pictures: Vec::new(), picture_indices: BTreeMap::new() }
    }

    /// The path that an attribute names.
    pub(super) fn find(&self, element: &Element, attribute: &str) -> Result<String, ImportError> {
        self.files.find(&element.file, &element.string(attribute)).map_err(|message| element.error(message))
    }

    /// The root of a file, which must be a `kind`.
    pub(super) fn open(&mut self, path: &str, kind: &str) -> Result<Element, ImportError> {
        let text = self.files.text(path)?;
        self.allowance.spend_bytes(text.len()).map_err(|message| ImportError::new(path, 1, message))?;
        let is_json = text.trim_start().starts_with(['{', '[']);
        let root = if is_json { json::read(path, &text)? } else { Element::from_xml(path, &text)? };
        if root.name != kind {
            return Err(root.error(format!("this file is not a Tiled {kind}")));
        }
        self.spend(&root, &root)?;
        Ok(root)
    }

    /// Counts an element that is read or copied at `at`.
    pub(super) fn spend(&mut self, element: &Element, at: &Element) -> Result<(), ImportError> {
        self.allowance.spend_elements(element.weight()).map_err(|message| at.error(message))
    }

    /// The index of an `image` among the map's pictures.
    pub(super) fn picture(&mut self, image: &Element) -> Result<usize, ImportError> {
        if image.get("source").is_none() {
            return Err(
                image.error("a picture stored within the file is not supported; make it a file of its own")
            );
        }
        let path = self.find(image, "source")?;
        let transparent = image.color("trans")?.map(|[r, g, b, _]| [r, g, b]);
        Ok(*self.picture_indices.entry((path.clone(), transparent)).or_insert_with(|| {
            self.pictures.push(MapPicture { path, transparent });
            self.pictures.len() - 1
        }))
    }

    pub(super) fn into_pictures(self) -> Vec<MapPicture> {
        self.pictures
    }
}
