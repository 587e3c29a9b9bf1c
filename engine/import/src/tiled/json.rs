//! Tiled's JSON, as the elements that its XML would have.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::element::{Element, Lines};
use crate::{error::ImportError, limits::MAX_ELEMENTS};

/// Values stay as slices of the text until they are needed, which gives each its line.
type Fields<'t> = BTreeMap<String, &'t RawValue>;

/// Each key that the XML has on an `image` of its own, with its name there.
const IMAGE_KEYS: [(&str, &str); 4] =
    [("image", "source"), ("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")];

pub(super) fn read(file: &str, text: &str) -> Result<Element, ImportError> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| {
        ImportError::new(file, error.line() as u32, format!("this is not JSON as Tiled writes it: {error}"))
    })?;
    let mut reader = JsonReader { file: file.into(), text, lines: Lines::of(text), count: 0 };
    let mut element = reader.element("", root, 0)?;
    let guess = if element.get("orientation").is_some() { "map" } else { "tileset" };
    element.name = element.get("type").unwrap_or(guess).to_owned();
    Ok(element)
}

struct JsonReader<'t> {
    file: Rc<str>,
    text: &'t str,
    lines: Lines,
    count: usize,
}

impl<'t> JsonReader<'t> {
    fn empty(&mut self, name: &str, at: &RawValue) -> Result<Element, ImportError> {
        let line = self.lines.at(at.get().as_ptr().addr() - self.text.as_ptr().addr());
        let element = Element { name: name.to_owned(), file: self.file.clone(), line, ..Element::default() };
        self.count += 1;
        if self.count > MAX_ELEMENTS {
            return Err(
                element.error(format!("this file is over the limit of {MAX_ELEMENTS} elements; split it"))
            );
        }
        Ok(element)
    }

    fn parse<T: Deserialize<'t>>(&mut self, value: &'t RawValue, what: &str) -> Result<T, ImportError> {
        match serde_json::from_str(value.get()) {
            Ok(parsed) => Ok(parsed),
            Err(_) => Err(self.empty(what, value)?.error(format!(
                "`{what}` is not as Tiled 1.2 and later write it; save the file again in Tiled"
            ))),
        }
    }

    fn scalar(&mut self, value: &'t RawValue, what: &str) -> Result<String, ImportError> {
        if value.get().starts_with('"') { self.parse(value, what) } else { Ok(value.get().to_owned()) }
    }

    fn list(&mut self, name: &str, list: &'t RawValue, depth: usize) -> Result<Vec<Element>, ImportError> {
        let items: Vec<&RawValue> = self.parse(list, name)?;
        items.into_iter().map(|item| self.element(name, item, depth + 1)).collect()
    }

    fn element(&mut self, name: &str, value: &'t RawValue, depth: usize) -> Result<Element, ImportError> {
        let mut element = self.empty(name, value)?;
        element.check_depth(depth)?;
        let fields: Fields = self.parse(value, if name.is_empty() { "this file" } else { name })?;
        let mut image = self.empty("image", fields.get("image").unwrap_or(&value))?;
        for (key, value) in fields {
            match IMAGE_KEYS.iter().find(|(json, _)| *json == key) {
                Some((_, xml)) => image.attributes.push(((*xml).to_owned(), self.scalar(value, &key)?)),
                None => self.add(&mut element, key, value, depth)?,
            }
        }
        if image.get("source").is_some() {
            element.children.push(image);
        }
        if name == "layer" {
            self.finish_layer(&mut element, value)?;
        }
        Ok(element)
    }

    fn add(
        &mut self,
        to: &mut Element,
        key: String,
        value: &'t RawValue,
        depth: usize,
    ) -> Result<(), ImportError> {
        let is_list = value.get().starts_with('[');
        let is_map = value.get().starts_with('{');
        match key.as_str() {
            "layers" | "tilesets" | "objects" | "tiles" | "chunks" => {
                to.children.extend(self.list(key.trim_end_matches('s'), value, depth)?);
            }
            "properties" | "animation" | "polygon" | "polyline" => {
                let item = if key == "properties" { "property" } else { "item" };
                let children = self.list(item, value, depth)?;
                to.children.push(Element { children, ..self.empty(&key, value)? });
            }
            "value" if is_list => to.children.extend(self.list("item", value, depth)?),
            "value" if is_map => to.children.push(self.members(value, depth)?),
            "data" if is_list => to.text = value.get().trim_matches(['[', ']']).to_owned(),
            "data" | "text" if !is_map => to.text = self.scalar(value, &key)?,
            "ellipse" | "point" | "capsule" if value.get() == "true" => {
                to.children.push(self.empty(&key, value)?)
            }
            "text" | "objectgroup" | "tileoffset" | "tileset" | "object" if is_map => {
                to.children.push(self.element(&key, value, depth + 1)?);
            }
            _ if is_list || is_map || value.get() == "null" => {}
            _ => {
                let value = self.scalar(value, &key)?;
                to.attributes.push((key, value));
            }
        }
        Ok(())
    }

    /// The members of a class, whose types the JSON does not state.
    fn members(&mut self, value: &'t RawValue, depth: usize) -> Result<Element, ImportError> {
        let mut members = self.empty("properties", value)?;
        members.check_depth(depth)?;
        for (name, value) in self.parse::<Fields>(value, "value")? {
            let kind = match value.get().chars().next() {
                Some('"') => "string",
                Some('t' | 'f') => "bool",
                Some('{') => "class",
                Some('[') => "list",
                _ => "float",
            };
            let mut member = self.empty("property", value)?;
            member.attributes = vec![("name".into(), name), ("type".into(), kind.into())];
            self.add(&mut member, "value".into(), value, depth + 1)?;
            members.children.push(member);
        }
        Ok(members)
    }

    /// Names a layer for its type, and gives a tile layer its `data`.
    fn finish_layer(&mut self, layer: &mut Element, at: &RawValue) -> Result<(), ImportError> {
        let kinds = ["tilelayer", "objectgroup", "imagelayer", "group"].map(|kind| (kind, kind));
        let kind = layer.choice("type", "tilelayer", &kinds)?;
        if kind != "tilelayer" {
            layer.name = kind.to_owned();
            return Ok(());
        }
        let mut data = self.empty("data", at)?;
        data.attributes.push(("encoding".into(), layer.get("encoding").unwrap_or("csv").into()));
        data.attributes.push(("compression".into(), layer.string("compression")));
        data.text = std::mem::take(&mut layer.text);
        data.children = layer.children.extract_if(.., |child| child.name == "chunk").collect();
        layer.children.push(data);
        Ok(())
    }
}
