//! Warnings about handlers that would silently never run.

use super::lexer::{Token, tokens};

/// What other engines call a handler, and what it is called here. `start` is `enter` in a scene.
const ALIASES: [(&str, &str); 9] = [
    ("update", "tick"),
    ("load", "start"),
    ("init", "start"),
    ("ready", "start"),
    ("enter", "start"),
    ("start", "start"),
    ("keypressed", "input"),
    ("mousepressed", "input"),
    ("on_collide", "collide"),
];

/// The line and text of each warning for the module at `path`, which has no `scripts/` or `.lua`.
pub(crate) fn handler_lints(path: &str, source: &str) -> Vec<(u32, String)> {
    let start = match path.split_once('/') {
        None if path == "main" => "start",
        Some(("scenes", _)) => "enter",
        Some(("behaviours", _)) => "spawn",
        _ => return Vec::new(),
    };
    let tokens = tokens(source);
    let uses = |word: &str| tokens.iter().filter(|token| token.text == word).count();
    let is_definition = |four: &&[Token]| four[0].text == "function" && four[2].text == ".";
    let definitions: Vec<&[Token]> = tokens.windows(4).filter(is_definition).collect();
    let last = tokens.iter().rev().find(|token| token.text != ";");
    if let (Some(first), Some(last)) =
        (definitions.first(), last.filter(|last| path == "main" && last.text == "end"))
    {
        return vec![(
            last.line,
            format!(
                "this file returns nothing, so its handlers never run; end it with `return {}`",
                first[1].text
            ),
        )];
    }
    let lint = |four: &[Token]| {
        let (name, meant) = ALIASES.into_iter().find(|(name, _)| *name == four[3].text)?;
        let meant = if meant == "start" { start } else { meant };
        let is_module = last.is_some_and(|last| last.text == four[1].text);
        (is_module && uses(name) == 1 && uses(meant) == 0)
            .then(|| (four[3].line, format!("the engine never calls `{name}`; did you mean `{meant}`?")))
    };
    definitions.into_iter().filter_map(lint).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handler_under_another_engines_name_is_noticed() {
        let source = "local s = {}\nfunction s.start() end\nfunction s.update() end\nreturn s";
        assert_eq!(
            handler_lints("main", source),
            [(3, "the engine never calls `update`; did you mean `tick`?".into())]
        );
        assert!(handler_lints("scenes/play", source)[0].1.contains("`enter`"));
        assert_eq!(handler_lints("tools", source), []);
        assert_eq!(handler_lints("main", &source.replace("return", "s.update() return")), []);
    }

    #[test]
    fn a_main_without_its_return_is_noticed() {
        assert!(
            handler_lints("main", "local game = {}\nfunction game.tick() end")[0].1.contains("`return game`")
        );
    }
}
