//! Reads what a `screen` handler returned into the JSON that widgets are made from.

use coinop_ui::{MAX_DEPTH, MAX_SCREEN_TEXT, MAX_WIDGETS};
use mlua::{Error, Value};
use serde_json::{Map, Value as Json, json};

use super::screen::WidgetHandler;
use crate::{
    Program, Result, Words,
    art::Art,
    budget::Shares,
    data::{JsonWriter, NotPlain, Strictness},
    limits::{MAX_ENTRIES, MAX_NAME_BYTES},
    lua::raw::{self, Item, Scan, TableKey},
    pack_index::PackIndex,
    program::{LookupError, RichSource, RichTextError, skin_of},
    sandbox::Vm,
};

#[derive(Debug, thiserror::Error)]
pub(super) enum TreeError {
    #[error("a screen and a widget's children must be widgets, made by the functions of `ui`")]
    NotAWidget,
    #[error("a screen holds at most {MAX_WIDGETS} widgets, at most {MAX_DEPTH} deep")]
    TooLarge,
    #[error("ui.{kind}: `id` must be at most {MAX_NAME_BYTES} bytes long")]
    LongId { kind: String },
    #[error("ui.{kind}: unknown property `payer`")]
    Payer { kind: String },
    #[error("ui.{kind}: `{name}`{error}")]
    Property { kind: String, name: String, error: PropertyError },
}

/// Each is the rest of a sentence that begins with the property's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum PropertyError {
    #[error("{} {}", .0.path, .0.flaw)]
    NotPlain(NotPlain),
    #[error(": {0}")]
    Lookup(#[from] LookupError),
    #[error(": {0}")]
    RichText(#[from] RichTextError),
    #[error(
        ": a screen holds at most {MAX_SCREEN_TEXT} bytes of rich text, with a tag counted as {BYTES_A_SPAN}"
    )]
    TooMuchRichText,
    #[error(": {0}")]
    Lua(#[from] Error),
}

/// In the work of laying out, this many bytes of text count as one widget.
const BYTES_A_WIDGET: f64 = 20.0;

/// And a span of rich text counts as this many bytes.
const BYTES_A_SPAN: usize = 20;

/// Each pack's share of a screen.
#[derive(Default)]
pub(super) struct TreeSizes {
    pub(super) widgets: Shares,
    pub(super) work: Shares,
}

/// What the ids in a tree are looked up in.
pub(super) struct TreeSources<'a> {
    pub(super) program: &'a Program,
    pub(super) art: &'a Art,
    pub(super) words: &'a Words,
}

/// `account` is the pack that answers for the screen.
pub(super) fn read_tree(
    TreeSources { program, art, words }: TreeSources,
    vm: &Vm,
    root: &Value,
    account: PackIndex,
    handlers: &mut Vec<WidgetHandler>,
    sizes: &mut TreeSizes,
) -> Result<Result<Json, TreeError>> {
    let lua = vm.lua();
    let scan =
        raw::scan(&lua, &lua.create_sequence_from([root])?, &[MAX_ENTRIES], &|table| table.entity.is_none())?;
    let known_tables = vm.known_tables();
    let writer = JsonWriter::new(&scan, &known_tables, Strictness::Shown);
    let widget_metatable = vm.prelude().widget_metatable().to_pointer().addr();
    let mut reader = TreeReader {
        program,
        art,
        words,
        widget_metatable,
        scan: &scan,
        writer,
        account,
        handlers,
        sizes,
        visits: 0,
        rich_bytes: 0,
    };
    Ok(reader.widget(scan.roots[0], program.id(account), 0))
}

struct TreeReader<'a> {
    program: &'a Program,
    art: &'a Art,
    words: &'a Words,
    widget_metatable: usize,
    scan: &'a Scan,
    writer: JsonWriter<'a>,
    account: PackIndex,
    handlers: &'a mut Vec<WidgetHandler>,
    sizes: &'a mut TreeSizes,
    visits: usize,
    rich_bytes: usize,
}

impl<'a> TreeReader<'a> {
    /// The type, pack and properties that `prelude/widgets.lua` put together.
    fn unwrap(&self, item: Item) -> Option<(&'a str, PackIndex, u32)> {
        let Item::Table(table) = item else { return None };
        if self.scan.tables[table as usize].metatable != self.widget_metatable {
            return None;
        }
        match self.scan.ordered(table)?[..] {
            [(_, _, Item::Text(kind)), (_, _, Item::Number(pack)), (_, _, Item::Table(properties))] => {
                Some((
                    str::from_utf8(&self.scan.texts[kind as usize]).ok()?,
                    PackIndex::new(pack as usize),
                    properties,
                ))
            }
            _ => None,
        }
    }

    fn widget(&mut self, item: Item, place: &str, depth: usize) -> Result<Json, TreeError> {
        let (kind, pack, table) = self.unwrap(item).ok_or(TreeError::NotAWidget)?;
        let entries = self.scan.ordered(table).ok_or(TreeError::NotAWidget)?;
        let id = entries
            .iter()
            .find(|entry| entry.0 == TableKey::Text(b"id"))
            .and_then(|id| self.writer.write(id.2).ok());
        let place = id.map_or_else(|| place.to_owned(), |id| id.to_string());
        if place.len() > MAX_NAME_BYTES {
            return Err(TreeError::LongId { kind: kind.into() });
        }
        let payer = if pack.is_mod() { pack } else { self.account };
        self.sizes.widgets.add(payer, 1.0);
        self.sizes.work.add(payer, 1.0);
        let mut widget = Map::with_capacity(entries.len() + 1);
        let mut children = Vec::new();
        for (key, _, value) in entries {
            match key {
                TableKey::Number(number) => {
                    self.children(value, &format!("{place}.{number}"), depth + 1, &mut children)?
                }
                TableKey::Text(name) => {
                    let name = String::from_utf8_lossy(name);
                    if let Item::Text(text) = value {
                        self.sizes
                            .work
                            .add(payer, self.scan.texts[text as usize].len() as f64 / BYTES_A_WIDGET);
                    }
                    let property = self.property(pack, &place, &name, value);
                    let property = property.map_err(|error| TreeError::Property {
                        kind: kind.into(),
                        name: name.to_string(),
                        error,
                    })?;
                    widget.insert(name.into_owned(), property);
                }
                _ => return Err(TreeError::NotAWidget),
            }
        }
        widget.insert("type".into(), kind.into());
        if widget.contains_key("payer") {
            return Err(TreeError::Payer { kind: kind.into() });
        }
        if payer.is_mod() {
            widget.insert("payer".into(), payer.position().into());
        }
        if !children.is_empty() {
            widget.insert("children".into(), children.into());
        }
        Ok(Json::Object(widget))
    }

    /// A child that is false is left out, and a list of children is spliced in.
    fn children(
        &mut self,
        item: Item,
        place: &str,
        depth: usize,
        children: &mut Vec<Json>,
    ) -> Result<(), TreeError> {
        self.visits += 1;
        if depth > 2 * MAX_DEPTH || self.visits > 4 * MAX_WIDGETS {
            return Err(TreeError::TooLarge);
        }
        match item {
            Item::Bool(false) => {}
            Item::Table(list) if self.scan.tables[list as usize].metatable == 0 => {
                for (key, _, child) in self.scan.ordered(list).ok_or(TreeError::NotAWidget)? {
                    let TableKey::Number(number) = key else { return Err(TreeError::NotAWidget) };
                    self.children(child, &format!("{place}.{number}"), depth + 1, children)?;
                }
            }
            _ => children.push(self.widget(item, place, depth)?),
        }
        Ok(())
    }

    fn property(
        &mut self,
        pack: PackIndex,
        place: &str,
        name: &str,
        value: Item,
    ) -> Result<Json, PropertyError> {
        if let Item::Function(index) = value {
            let function = self.scan.functions.raw_get(index)?;
            let pack = if pack.is_mod() { pack } else { self.account };
            self.handlers.push(WidgetHandler { key: format!("{place}/{name}").into(), pack, function });
            return Ok(json!({"handler": self.handlers.len() - 1}));
        }
        let mut json = self.writer.write(value).map_err(PropertyError::NotPlain)?;
        if name == "text" && json.is_object() {
            return self.rich_text(pack, &json);
        }
        if name == "options" {
            let options = json.as_array_mut().into_iter().flatten();
            for color in options.filter_map(|option| option.get_mut("color")) {
                *color = self.resolve(pack, "color", color.take())?;
            }
        }
        self.resolve(pack, name, json)
    }

    fn rich_text(&mut self, pack: PackIndex, table: &Json) -> Result<Json, PropertyError> {
        let mut names = table.as_object().into_iter().flat_map(Map::keys);
        if names.any(|name| !RichSource::FIELDS.contains(&name.as_str())) {
            return Err(RichTextError::Shape.into());
        }
        let value_of = |name: &str| match &table["values"][name] {
            Json::String(text) => Some(text.clone()),
            Json::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let markup = table["markup"].as_str();
        let source = RichSource { pack, id: table["id"].as_str(), markup, value_of: &value_of };
        let rich = source.read(self.program, self.words)?;
        let bytes = rich.text.len().max(rich.markup_bytes) + rich.spans.len() * BYTES_A_SPAN;
        self.sizes.work.add(if pack.is_mod() { pack } else { self.account }, bytes as f64 / BYTES_A_WIDGET);
        self.rich_bytes += bytes;
        if self.rich_bytes > MAX_SCREEN_TEXT {
            return Err(PropertyError::TooMuchRichText);
        }
        Ok(json!(rich))
    }

    fn resolve(&self, pack: PackIndex, name: &str, json: Json) -> Result<Json, PropertyError> {
        let resolved = match (name, json.as_str()) {
            ("sprite", Some(id)) => self
                .art
                .sprite_look(pack, id, 0)
                .map(|(image, cell, size)| json!({"image": image.0, "cell": cell, "size": size})),
            ("skin", Some(id)) => skin_of(self.program.catalog(), &self.program.def_id(pack, id))
                .map(|skin| json!(skin))
                .ok_or_else(|| self.program.missing("sprites", pack, id)),
            // Only the id of a sprite makes a skin, and the widget refuses this.
            ("skin", None) if json.is_object() => Ok(json!([])),
            (_, Some(color)) if matches!(name, "color" | "background") || name.ends_with("_color") => {
                self.program.color(pack, color).map(|color| color.to_string().into())
            }
            // An empty table could be either, and no property takes an empty map.
            _ if name != "value" && json.as_object().is_some_and(Map::is_empty) => Ok(json!([])),
            _ => Ok(json),
        };
        Ok(resolved?)
    }
}
