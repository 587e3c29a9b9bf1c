//! The custom properties of anything in a Tiled file.

use super::element::Element;
use crate::{
    error::{ImportError, quoted},
    map::{Properties, Property},
};

/// A reference or a colour that is not set is left out.
pub(super) fn read(owner: &Element) -> Result<Properties, ImportError> {
    let mut properties = Properties::new();
    for property in owner.all("properties").flat_map(|list| list.all("property")) {
        match value(property)? {
            Some(value) => properties.insert(property.string("name"), value),
            None => properties.remove(&property.string("name")),
        };
    }
    Ok(properties)
}

fn value(property: &Element) -> Result<Option<Property>, ImportError> {
    let text = property.get("value").unwrap_or(&property.text);
    Ok(match property.get("type").unwrap_or("string") {
        "string" | "file" => Some(Property::Text(text.to_owned())),
        "bool" => Some(Property::Bool(property.flag("value", false)?)),
        "int" | "float" => match text.trim().parse::<f64>() {
            Ok(number) if number.is_finite() => Some(Property::Number(number)),
            _ => return Err(property.wrong("value", "a number")),
        },
        "color" => property.color("value")?.map(|color| Property::Text(hex(color))),
        "object" => {
            let id = property.whole("value")?.filter(|id| *id != 0);
            id.map(|id| Property::Object { id: id.to_string(), level: None })
        }
        "class" => Some(Property::Map(read(property)?)),
        "list" => {
            let items = property.all("item").map(value).filter_map(Result::transpose);
            Some(Property::List(items.collect::<Result<_, _>>()?))
        }
        other => {
            return Err(property.error(format!("properties of the type {} are not supported", quoted(other))));
        }
    })
}

fn hex([r, g, b, a]: [u8; 4]) -> String {
    if a == 255 { format!("#{r:02x}{g:02x}{b:02x}") } else { format!("#{r:02x}{g:02x}{b:02x}{a:02x}") }
}
