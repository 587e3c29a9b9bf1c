//! `api/*.lua` is the one description of the Lua API. The bindings and the reference page must both match it.

use std::{collections::BTreeSet, fmt::Write};

use super::*;

const PAGES: [(&str, &str); 11] = [
    ("core", "Basics"),
    ("scene", "Scenes and runs"),
    ("world", "The world"),
    ("time", "Time and chance"),
    ("draw", "Drawing"),
    ("text", "Floating words, panels and noise"),
    ("shading", "Shaders and lights"),
    ("ui", "Widgets"),
    ("sound", "Sound"),
    ("input", "Input"),
    ("devices", "The window and the server"),
];

/// What Lua itself has, and so the stubs need not describe.
const STANDARD: &str = "__in_order assert error getmetatable ipairs next pairs pcall print rawequal rawget rawset \
    require select setmetatable tonumber tostring type unpack xpcall bit32 string table utf8 math _G defs";

fn stubs(name: &str) -> String {
    fs::read_to_string(repository().join(format!("engine/sim/api/{name}.lua"))).unwrap()
}

#[test]
fn the_stubs_describe_exactly_the_functions_that_exist() {
    let mut described = BTreeSet::new();
    for text in PAGES.map(|(name, _)| stubs(name)) {
        described.extend(
            text.lines()
                .filter_map(|line| Some(line.strip_prefix("function ")?.split_once('(')?.0.to_owned())),
        );
    }
    let listing = output(
        "for name, value in pairs(_G) do
           if type(value) == 'function' then print(name) end
           for key in pairs(type(value) == 'table' and value or {}) do print(name .. '.' .. key) end
         end",
    );
    let is_standard = |name: &str| STANDARD.split(' ').any(|known| name.split('.').next() == Some(known));
    let ours = listing
        .lines()
        .filter(|name| described.contains(*name) || !is_standard(name) && !name.starts_with("packs."));
    assert_eq!(ours.map(str::to_owned).collect::<BTreeSet<_>>(), described);
}

/// Splits `TYPE words`, where a type may hold spaces inside brackets and after a function's colon.
fn split_type(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let end = text.char_indices().find(|&(at, c)| {
        depth += i32::from("(<{".contains(c)) - i32::from(")>}".contains(c));
        c == ' ' && depth == 0 && !text[..at].ends_with([':', ','])
    });
    end.map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]))
}

/// One run of `---` lines, and the declaration under it if there is one.
fn write_entry(page: &mut String, block: &str) {
    let comments = || block.lines().filter_map(|line| line.strip_prefix("---"));
    let tagged = |tag: &'static str| comments().filter_map(move |line| line.strip_prefix(tag));
    let words = comments().filter(|line| !line.starts_with('@')).collect::<Vec<_>>().join(" ");
    let declaration = block.lines().last().unwrap_or_default();
    let title = if let Some(function) = declaration.strip_prefix("function ") {
        let results: Vec<&str> = tagged("@return ").map(|result| split_type(result).0).collect();
        let arrow = if results.is_empty() { String::new() } else { format!(" -> {}", results.join(", ")) };
        format!("{}{arrow}", function.trim_end_matches(" end"))
    } else if let Some(name) = declaration.strip_suffix(" = {}") {
        return writeln!(page, "\n### `{name}`\n\n{words}").unwrap();
    } else if let Some(name) = tagged("@class ").chain(tagged("@alias ")).next() {
        name.to_owned()
    } else {
        return;
    };
    writeln!(page, "\n{}", format!("**`{title}`** {words}").trim_end()).unwrap();
    let mut gap = "\n";
    for (line, is_field) in
        tagged("@param ").map(|line| (line, false)).chain(tagged("@field ").map(|line| (line, true)))
    {
        let (name, (kind, words)) =
            line.split_once(' ').map(|(name, rest)| (name, split_type(rest))).unwrap();
        if is_field || !words.is_empty() || kind.contains(char::is_uppercase) && kind != "Entity" {
            writeln!(
                page,
                "{}",
                format!("{}- `{name}: {kind}` {words}", std::mem::take(&mut gap)).trim_end()
            )
            .unwrap();
        }
    }
}

fn lua_page() -> String {
    let mut page =
        "# Lua reference\n\nGenerated from the editor stubs in `engine/sim/api/` by `make reference`. \
        [Scripts](scripts.md) explains how it all fits together.\n"
            .to_owned();
    for (name, title) in PAGES {
        let text = stubs(name);
        let introduction: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("-- ")).collect();
        writeln!(page, "\n{}", format!("## {title}\n\n{}", introduction.join(" ")).trim_end()).unwrap();
        for block in text.split("\n\n") {
            write_entry(&mut page, block.trim_end());
        }
    }
    page
}

fn check_page(name: &str, page: &str) {
    let path = repository().join("docs").join(name);
    if std::env::var_os("COINOP_WRITE_REFERENCE").is_some() {
        fs::write(&path, page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/{name} is out of date: run `make reference`");
}

#[test]
fn the_lua_reference_page_is_current() {
    check_page("lua.md", &lua_page());
}
