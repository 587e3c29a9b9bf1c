//! The theme, words and icons that a game's packs give the runtime's widgets.

use coinop_draw::Images;
use coinop_packs::Content;
use coinop_sim::Program;
use coinop_ui::Theme;
use serde::Deserialize;
use serde_json::{Value, json};

use super::brief;
use crate::packs::game_id;

/// Room for a translation with a long path and a reason in it.
const MAX_CHARACTERS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Skin<'a> {
    pub(crate) content: &'a Content,
    pub(crate) images: &'a Images,
}

impl Skin<'_> {
    /// The game's theme with the usual sizes: its own suit its screen, and these widgets are scaled to that.
    pub(crate) fn theme(program: &Program) -> Theme {
        let ids = [game_id(program), "base"].map(|pack| format!("{pack}:default"));
        let mut def = ids.iter().find_map(|id| program.content().engine_view("base:themes", id)).cloned();
        if let Some(fields) = def.as_mut().and_then(Value::as_object_mut) {
            fields.retain(|name, _| !matches!(name.as_str(), "text" | "spacing"));
        }
        def.and_then(|def| Theme::deserialize(def).ok()).unwrap_or_default()
    }

    /// One of base's `strings`, with its placeholders filled in.
    pub(crate) fn words(content: &Content, id: &str, values: &[(&str, &str)]) -> String {
        let def = content.def("base:strings", &format!("base:runtime_{id}"));
        let mut rest = def.and_then(|def| def["text"].as_str()).unwrap_or(id);
        let mut text = String::new();
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, inside)| Some((before, inside.split_once('}')?)))
        {
            text += before;
            match values.iter().find(|(key, _)| *key == name) {
                Some((_, value)) => text += value,
                None => text += &format!("{{{name}}}"),
            }
            rest = after;
        }
        brief(&(text + rest), MAX_CHARACTERS)
    }

    pub(crate) fn text(self, id: &str) -> String {
        Self::words(self.content, id, &[])
    }

    /// A button whose id is that of its words.
    pub(crate) fn button(self, id: &str, style: &str, handler: u32) -> Value {
        json!({"type": "button", "id": id, "text": self.text(id), "style": style, "on_click": {"handler": handler}})
    }

    /// One of base's icons as a widget's `sprite`; null if a mod has deleted it.
    pub(crate) fn icon(self, name: &str) -> Value {
        let def = self.content.def("base:sprites", &format!("base:icon_{name}"));
        self.picture(def.and_then(|def| def["file"].as_str()).unwrap_or_default())
    }

    /// One of the images by its name, as a widget's `sprite`; null if there is none.
    pub(crate) fn picture(self, name: &str) -> Value {
        self.images
            .id(name)
            .map_or(Value::Null, |id| json!({"image": id.0, "cell": [0, 1, 1], "size": self.images.size(id)}))
    }
}
