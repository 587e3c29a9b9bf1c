//! The widgets of the Mods screen.

use coinop_packs::Problem;
use serde_json::{Value, json};

use super::{ADD, ASK_TO_REMOVE, ModsScreen, PICK_GAME, Row, SWITCH, Status, TURN_PAGE};
use crate::{
    chrome::{Skin, brief, with_quotes},
    errands::dialog::{AGREE, CLOSE, card},
};

const ROWS_A_PAGE: usize = 30;
const MOST_TABS: usize = 4;
const MOST_GAMES: usize = 200;
const MOST_PROBLEMS: usize = 2;
const PICTURE: [u32; 2] = [144, 81];

impl ModsScreen {
    pub(in crate::errands) fn tree(&self, skin: Skin) -> Value {
        if let Some((_, name)) = &self.doomed {
            let words = Skin::words(skin.content, "remove_advice", &[("name", &brief(name, 60))]);
            let advice = json!({"type": "label", "text": words, "size": 20, "wrap": true, "align": "center"});
            let mut buttons =
                vec![skin.button("cancel", "secondary", CLOSE), skin.button("remove", "danger", AGREE)];
            buttons[0]["focus"] = true.into();
            return card(skin, "removing", vec![advice], buttons);
        }
        let pages = self.rows.len().div_ceil(ROWS_A_PAGE).max(1);
        let page = self.page.min(pages - 1);
        let shown = self.rows.iter().enumerate().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
        let mut rows: Vec<Value> = shown.map(|(number, row)| row.tree(number, skin)).collect();
        if rows.is_empty() {
            rows.push(json!({"type": "label", "text": skin.text("no_mods"), "tone": "muted", "align": "center", "margin": [160, 0]}));
        }
        let (mut add, mut done) =
            (skin.button("add_mod", "secondary", ADD), skin.button("done", "primary", CLOSE));
        add["enabled"] = (!matches!(self.status, Status::Choosing(_) | Status::Installing(..))).into();
        (done["width"], done["focus"]) = (150.into(), true.into());
        let options: Vec<_> = (0..pages)
            .map(|page| json!({"text": format!("{} / {pages}", page + 1), "value": page}))
            .collect();
        let pager = (pages > 1).then(|| {
            json!({"type": "dropdown", "id": "page", "width": 130, "options": options, "value": page, "on_change": {"handler": TURN_PAGE}})
        });
        json!({"type": "dialog", "width": 930, "padding": 24, "gap": 14, "on_cancel": {"handler": CLOSE}, "children": [
            {"type": "row", "gap": 20, "children": [
                {"type": "label", "id": "title", "text": skin.text("mods"), "size": 32, "weight": 800, "grow": 1},
                pager,
                self.games(),
            ]},
            {"type": "scroll", "id": format!("{}/{page}", self.chosen), "gap": 8, "height": 480, "margin": [0, -12], "children": rows},
            {"type": "row", "gap": 12, "children": [self.status.tree(skin), add, done]},
        ]})
    }

    fn games(&self) -> Value {
        let games = self.games.iter().take(MOST_GAMES);
        let options: Vec<_> =
            games.map(|game| json!({"text": brief(&game.name, 40), "value": game.id})).collect();
        let (kind, width) =
            if options.len() > MOST_TABS { ("dropdown", 360) } else { ("tabs", 160 * options.len()) };
        if options.len() < 2 {
            return Value::Null;
        }
        json!({"type": kind, "id": "game", "width": width, "options": options, "value": self.chosen, "on_change": {"handler": PICK_GAME}})
    }
}

impl Status {
    fn tree(&self, skin: Skin) -> Value {
        let (id, value, tone) = match self {
            Self::Hint => ("drop_hint", "", "muted"),
            Self::Choosing(_) => ("choosing", "", "normal"),
            Self::Installing(name, _) => ("installing", name.as_str(), "normal"),
            Self::Done(id, name) => (*id, name.as_str(), "normal"),
            Self::Failed(id, reason) => (*id, reason.lines().next().unwrap_or_default(), "danger"),
        };
        let value = brief(&with_quotes(value), 220);
        let text = Skin::words(skin.content, id, &[("name", &value), ("reason", &value)]);
        json!({"type": "label", "id": "status", "text": text, "size": 16, "tone": tone, "wrap": true, "grow": 1, "width": 0})
    }
}

impl Row {
    fn tree(&self, number: usize, skin: Skin) -> Value {
        let byline = self.manifest.as_ref().map(|manifest| {
            let authors = Some(manifest.authors.join(", ")).filter(|authors| !authors.is_empty());
            let parts =
                [Some(manifest.version.to_string()), authors, self.is_shipped.then(|| skin.text("example"))];
            let text = parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
            json!({"type": "label", "text": brief(&text, 60), "size": 15, "tone": "muted"})
        });
        let description = self.manifest.as_ref().filter(|it| !it.description.is_empty()).map(|manifest| {
            json!({"type": "label", "text": brief(&manifest.description, 240), "size": 16, "tone": "muted", "wrap": true})
        });
        let more = self.problems.len().saturating_sub(MOST_PROBLEMS);
        let more = (more > 0).then(|| {
            let text = Skin::words(skin.content, "more_problems", &[("count", &more.to_string())]);
            json!({"type": "label", "text": text, "size": 15, "tone": "muted"})
        });
        let problems: Vec<_> = self.problems.iter().take(MOST_PROBLEMS).map(problem).collect();
        let remove = self.is_removable.then(|| {
            let mut button = skin.button("remove", "quiet", ASK_TO_REMOVE);
            (button["id"], button["value"], button["size"]) =
                (format!("remove {}", self.id).into(), number.into(), "small".into());
            button
        });
        let switch = self.is_on.map(|is_on| {
            json!({"type": "toggle", "id": self.id, "value": is_on, "on_change": {"handler": SWITCH as usize + number}})
        });
        json!({"type": "panel", "style": "inset", "padding": 10, "children": [{"type": "row", "gap": 16, "children": [
            self.picture(skin),
            {"type": "column", "grow": 1, "width": 0, "gap": 3, "children": [
                {"type": "row", "gap": 12, "children": [
                    {"type": "label", "text": brief(&self.name, 60), "size": 21, "weight": 800},
                    byline,
                ]},
                description, problems, more,
            ]},
            remove, switch,
        ]}]})
    }

    /// Its own, or else an icon on its colour.
    fn picture(&self, skin: Skin) -> Value {
        let ([width, height], alpha) = (PICTURE, if self.is_on == Some(false) { 0.6 } else { 1.0 });
        let own = self.picture.as_ref().map_or(Value::Null, |(name, _)| skin.picture(name));
        let color = self.manifest.as_ref().and_then(|it| it.color.as_deref()).filter(|_| own.is_null());
        let (sprite, size) = if own.is_null() { (skin.icon("mods"), [40, 40]) } else { (own, PICTURE) };
        let image = (!sprite.is_null())
            .then(|| json!({"type": "image", "sprite": sprite, "width": size[0], "height": size[1]}));
        json!({
            "type": "stack", "width": width, "min_width": width, "height": height, "alpha": alpha, "radius": 8,
            "background": color.unwrap_or("#80808060"), "align": "center", "justify": "center", "children": [image],
        })
    }
}

fn problem(problem: &Problem) -> Value {
    let place =
        if problem.file.is_empty() { String::new() } else { format!(" ({}:{})", problem.file, problem.line) };
    let text = brief(&(with_quotes(&problem.message) + &place), 300);
    let tone = if problem.is_error() { "danger" } else { "normal" };
    json!({"type": "label", "id": "problem", "text": text, "size": 15, "weight": 600, "tone": tone, "wrap": true})
}
