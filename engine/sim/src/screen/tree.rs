//! Reads what a `screen` handler returned into the JSON that widgets are made from.

use coinop_ui::{MAX_DEPTH, MAX_WIDGETS};
use mlua::Value;
use serde_json::{Map, Value as Json, json};

use super::WidgetHandler;
use crate::{
    Result,
    costs::Shares,
    data::{Key, Strictness, Writer},
    game::Game,
    limits::{MAX_ENTRIES, MAX_NAME_BYTES},
    lua::raw::{Item, Scan, scan},
    program::GAME,
};

const NOT_A_WIDGET: &str = "a screen and a widget's children must be widgets, made by the functions of `ui`";

/// In the work of laying out, this many bytes of text count as one widget.
const BYTES_A_WIDGET: f64 = 20.0;

/// Each pack's share of a screen.
#[derive(Default)]
pub(super) struct Sizes {
    pub(super) widgets: Shares,
    pub(super) work: Shares,
}

impl Game {
    /// `account` is the pack that answers for the screen.
    pub(super) fn read_tree(
        &self,
        root: &Value,
        account: usize,
        handlers: &mut Vec<WidgetHandler>,
        sizes: &mut Sizes,
    ) -> Result<Result<Json, String>> {
        let lua = self.lua();
        let scan =
            scan(&lua, &lua.create_sequence_from([root])?, &[MAX_ENTRIES], &|table| table.entity.is_none())?;
        let landmarks = self.landmarks.borrow();
        let writer = Writer::new(&scan, &landmarks, Strictness::Shown);
        let mut reader = Reader { game: self, scan: &scan, writer, account, handlers, sizes, visits: 0 };
        Ok(reader.widget(scan.roots[0], self.program.id(account), 0))
    }
}

struct Reader<'a> {
    game: &'a Game,
    scan: &'a Scan,
    writer: Writer<'a>,
    account: usize,
    handlers: &'a mut Vec<WidgetHandler>,
    sizes: &'a mut Sizes,
    visits: usize,
}

impl<'a> Reader<'a> {
    /// The type, pack and properties that `prelude/widgets.lua` put together.
    fn unwrap(&self, item: Item) -> Option<(&'a str, usize, u32)> {
        let Item::Table(table) = item else { return None };
        let is_widget =
            self.scan.tables[table as usize].metatable == self.game.kit.widget_metatable.to_pointer().addr();
        match self.scan.ordered(table).filter(|_| is_widget)?[..] {
            [(_, _, Item::Text(kind)), (_, _, Item::Number(pack)), (_, _, Item::Table(properties))] => {
                Some((str::from_utf8(&self.scan.texts[kind as usize]).ok()?, pack as usize, properties))
            }
            _ => None,
        }
    }

    fn widget(&mut self, item: Item, place: &str, depth: usize) -> Result<Json, String> {
        let (kind, pack, table) = self.unwrap(item).ok_or(NOT_A_WIDGET)?;
        let entries = self.scan.ordered(table).ok_or(NOT_A_WIDGET)?;
        let id = entries
            .iter()
            .find(|entry| entry.0 == Key::Text(b"id"))
            .and_then(|id| self.writer.write(id.2).ok());
        let place = id.map_or_else(|| place.to_owned(), |id| id.to_string());
        if place.len() > MAX_NAME_BYTES {
            return Err(format!("ui.{kind}: `id` must be at most {MAX_NAME_BYTES} bytes long"));
        }
        let payer = if pack > GAME { pack } else { self.account };
        self.sizes.widgets.add(payer, 1.0);
        self.sizes.work.add(payer, 1.0);
        let (mut widget, mut children) = (Map::new(), Vec::new());
        for (key, _, value) in entries {
            match key {
                Key::Number(number) => {
                    self.children(value, &format!("{place}.{number}"), depth + 1, &mut children)?
                }
                Key::Text(name) => {
                    let name = String::from_utf8_lossy(name);
                    if let Item::Text(text) = value {
                        self.sizes
                            .work
                            .add(payer, self.scan.texts[text as usize].len() as f64 / BYTES_A_WIDGET);
                    }
                    let property = self.property(pack, &place, &name, value);
                    let property = property.map_err(|problem| format!("ui.{kind}: `{name}`{problem}"))?;
                    widget.insert(name.into_owned(), property);
                }
                _ => return Err(NOT_A_WIDGET.into()),
            }
        }
        widget.insert("type".into(), kind.into());
        if widget.contains_key("payer") {
            return Err(format!("ui.{kind}: unknown property `payer`"));
        }
        if payer > GAME {
            widget.insert("payer".into(), payer.into());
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
    ) -> Result<(), String> {
        self.visits += 1;
        if depth > 2 * MAX_DEPTH || self.visits > 4 * MAX_WIDGETS {
            return Err(too_many_widgets());
        }
        match item {
            Item::Bool(false) => {}
            Item::Table(list) if self.scan.tables[list as usize].metatable == 0 => {
                for (key, _, child) in self.scan.ordered(list).ok_or(NOT_A_WIDGET)? {
                    let Key::Number(number) = key else { return Err(NOT_A_WIDGET.into()) };
                    self.children(child, &format!("{place}.{number}"), depth + 1, children)?;
                }
            }
            _ => children.push(self.widget(item, place, depth)?),
        }
        Ok(())
    }

    /// An error is the rest of a sentence that begins with the property's name.
    fn property(&mut self, pack: usize, place: &str, name: &str, value: Item) -> Result<Json, String> {
        if let Item::Function(index) = value {
            let function = self.scan.functions.raw_get(index).map_err(|error| format!(": {error}"))?;
            let pack = if pack > GAME { pack } else { self.account };
            self.handlers.push(WidgetHandler { key: format!("{place}/{name}").into(), pack, function });
            return Ok(json!({"handler": self.handlers.len() - 1}));
        }
        let mut json =
            self.writer.write(value).map_err(|impure| format!("{} {}", impure.path, impure.flaw))?;
        if name == "options" {
            let options = json.as_array_mut().into_iter().flatten();
            for color in options.filter_map(|option| option.get_mut("color")) {
                *color = self.resolve(pack, "color", color.take())?;
            }
        }
        self.resolve(pack, name, json)
    }

    fn resolve(&self, pack: usize, name: &str, json: Json) -> Result<Json, String> {
        let resolved = match (name, json.as_str()) {
            ("sprite", Some(id)) => self.game.sprite_look(pack, id, 0).map(|(image, cell, size)| {
                json!({"image": image.0, "cell": [cell.index, cell.columns, cell.rows], "size": size})
            }),
            (_, Some(color)) if matches!(name, "color" | "background") || name.ends_with("_color") => {
                self.game.program.color(pack, color).map(|color| color.to_string().into())
            }
            // An empty table could be either, and no property takes an empty map.
            _ if name != "value" && json.as_object().is_some_and(Map::is_empty) => Ok(json!([])),
            _ => Ok(json),
        };
        resolved.map_err(|message| format!(": {message}"))
    }
}

pub(super) fn too_many_widgets() -> String {
    format!("a screen holds at most {MAX_WIDGETS} widgets, at most {MAX_DEPTH} deep")
}
