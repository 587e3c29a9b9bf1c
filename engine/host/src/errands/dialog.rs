//! The runtime's dialogs, and their widgets. A `&'static str` here is the id of some words.

use std::path::PathBuf;

use serde_json::{Value, json};
use url::Url;

use super::{Chosen, FilmFormat, address::AddressForm, mods::ModsScreen, share::Share};
use crate::{
    Recording,
    chrome::{Skin, brief, with_quotes},
    files,
    task::Task,
};

pub(super) const CLOSE: u32 = 0;
pub(super) const AGREE: u32 = 1;

const MAX_LISTED_FILES: usize = 100;
const MAX_PATH_CHARACTERS: usize = 600;
const MAX_SITE_BYTES: usize = 253;

pub(super) enum Dialog {
    Message(&'static str, Vec<Line>),
    Sharing(Share),
    Link(String),
    /// The system's dialog is open: for where to write this save, or else for one to import.
    Choosing(Task<Chosen>, Option<Vec<u8>>),
    /// A folder, and the files in it to import from.
    Listing(PathBuf, Vec<PathBuf>),
    /// A sound save has been dropped on the window.
    Offer(PathBuf),
    Mods(Box<ModsScreen>),
    Address(AddressForm),
    /// The run of an entry on the server is on its way.
    Fetching(Task<Result<Recording, String>>),
}

pub(super) enum Line {
    Text(&'static str),
    Note(&'static str),
    /// With the reason.
    Trouble(&'static str, String),
    File(&'static str, PathBuf),
}

impl Dialog {
    pub(super) fn trouble(title: &'static str, reason: String) -> Self {
        Self::Message(title, vec![Line::Trouble("because", reason)])
    }

    pub(super) fn tree(&self, skin: Skin) -> Value {
        let button = |id, style, handler| {
            let mut button = skin.button(id, style, handler);
            // A stray key press closes a dialog, and never agrees to one.
            button["focus"] = (handler == CLOSE).into();
            button
        };
        let cancel = || button("cancel", "secondary", CLOSE);
        let lines = |lines: &[Line]| lines.iter().map(|line| line.tree(skin)).collect::<Vec<_>>();
        let (title, body, buttons) = match self {
            Self::Mods(screen) => return screen.tree(skin),
            Self::Address(form) => {
                let buttons = vec![
                    skin.button("cancel", "secondary", CLOSE),
                    skin.button("use_server", "primary", AGREE),
                ];
                return card(skin, "server", form.tree(skin), buttons);
            }
            Self::Fetching(_) => ("fetching", Vec::new(), vec![cancel()]),
            Self::Message(title, said) => (*title, lines(said), vec![button("ok", "primary", CLOSE)]),
            Self::Sharing(share) => {
                let mut cancel = cancel();
                cancel["enabled"] = (!share.progress.is_cancelled()).into();
                ("sharing", [lines(&share.lines), vec![progress(share, skin)]].concat(), vec![cancel])
            }
            Self::Link(url) => ("link", link(url, skin), vec![cancel(), button("open", "primary", AGREE)]),
            Self::Choosing(_, save) => (
                if save.is_some() { "exporting" } else { "importing" },
                lines(&[Line::Text("choosing")]),
                vec![cancel()],
            ),
            Self::Listing(folder, found) => {
                let advice = Line::Text(if found.is_empty() { "no_saves" } else { "pick_save" });
                let mut body = lines(&[advice, Line::File("folder", folder.clone())]);
                body.extend((!found.is_empty()).then(|| listing(found)));
                ("importing", body, vec![cancel()])
            }
            Self::Offer(file) => {
                let body = lines(&[Line::Text("offer"), Line::File("file", file.clone())]);
                ("importing", body, vec![cancel(), button("import", "primary", AGREE)])
            }
        };
        card(skin, title, body, buttons)
    }
}

pub(super) fn card(skin: Skin, title: &str, body: Vec<Value>, mut buttons: Vec<Value>) -> Value {
    buttons.iter_mut().for_each(|button| (button["grow"], button["width"]) = (1.into(), 0.into()));
    json!({"type": "dialog", "width": 700, "padding": 28, "gap": 20, "on_cancel": {"handler": CLOSE}, "children": [
        {"type": "label", "id": "title", "text": skin.text(title), "size": 30, "weight": 800, "align": "center"},
        {"type": "column", "gap": 12, "children": body},
        {"type": "row", "gap": 12, "children": buttons},
    ]})
}

impl Line {
    pub(super) fn tree(&self, skin: Skin) -> Value {
        let (id, reason, size, tone) = match self {
            Self::Text(id) => (id, "", 20, "normal"),
            Self::Note(id) => (id, "", 17, "muted"),
            Self::Trouble(id, reason) => (id, reason.as_str(), 19, "danger"),
            Self::File(id, file) => {
                let path = brief(&files::shown(file), MAX_PATH_CHARACTERS);
                return json!({"type": "panel", "style": "inset", "padding": [10, 16], "gap": 2, "children": [
                    {"type": "label", "text": skin.text(id), "size": 15, "weight": 700, "tone": "muted"},
                    {"type": "label", "id": id, "text": path, "size": 18, "wrap": true},
                ]});
            }
        };
        let text = Skin::words(skin.content, id, &[("reason", &with_quotes(reason))]);
        json!({"type": "label", "id": id, "text": text, "size": size, "tone": tone, "wrap": true, "align": "center"})
    }
}

fn progress(share: &Share, skin: Skin) -> Value {
    let doing = if share.making() == Some(FilmFormat::Gif) { "making_gif" } else { "making_video" };
    let percent = share.progress.percent();
    json!({"type": "column", "gap": 8, "margin": [4, 0], "children": [
        {"type": "row", "justify": "space_between", "children": [
            {"type": "label", "text": skin.text(doing), "size": 20},
            {"type": "label", "text": format!("{percent}%"), "size": 20, "weight": 700},
        ]},
        {"type": "progress", "id": "progress", "value": percent, "max": 100},
    ]})
}

fn link(url: &str, skin: Skin) -> Vec<Value> {
    vec![
        Line::Text("link_advice").tree(skin),
        json!({"type": "label", "id": "site", "text": site(url), "size": 24, "weight": 800, "align": "center", "wrap": true}),
        json!({"type": "panel", "style": "inset", "padding": [6, 4], "children": [
            {"type": "scroll", "max_height": 240, "children": [
                {"type": "label", "id": "address", "text": url, "size": 17, "wrap": true},
            ]},
        ]}),
    ]
}

/// Where a browser would really go, which is nowhere for an address that it cannot read.
fn site(url: &str) -> String {
    let Ok(url) = Url::parse(url) else { return String::new() };
    let host = url.host_str().unwrap_or_default();
    let site = url.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
    // No real name is longer, and its end is what counts.
    site[site.ceil_char_boundary(site.len().saturating_sub(MAX_SITE_BYTES))..].to_owned()
}

fn listing(found: &[PathBuf]) -> Value {
    let button = |(index, file): (usize, &PathBuf)| {
        let name = brief(&files::name_of(file), MAX_PATH_CHARACTERS / 10);
        json!({"type": "button", "text": name, "size": "small", "value": index, "on_click": {"handler": AGREE}})
    };
    let buttons: Vec<_> = found.iter().take(MAX_LISTED_FILES).enumerate().map(button).collect();
    json!({"type": "scroll", "gap": 8, "max_height": 260, "children": buttons})
}

#[cfg(test)]
mod tests {
    use super::site;

    #[test]
    fn the_site_that_is_shown_is_the_one_that_a_browser_would_visit() {
        for url in [
            "https://real.example",
            "https://real.example/a@fake.example",
            "https://fake.example@real.example/",
            "https://real.example\\@fake.example",
            "https:///real.example?fake.example",
            "https://fake.example:443@REAL.example:443",
            "https://%72eal%2Eexample/",
        ] {
            assert_eq!(site(url), "real.example", "{url}");
        }
    }
}
