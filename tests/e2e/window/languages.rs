//! A window follows the player's language, and the system's until they have chosen one.

use std::fs;

use super::TestDisplay;

#[test]
fn the_language_is_that_of_the_flag_or_the_preferences_or_the_system() {
    let display = TestDisplay::new();
    let main = "probe/scripts/main.lua";
    display.edit(main, "local game = {}", "local game = {} print('back is ' .. tr('base:back'))");
    fs::create_dir_all(display.path("own")).unwrap();
    for (system, chosen, flags, word) in [
        ("fr_CA.UTF-8", r#""mods": {}"#, &[][..], "Retour"),
        ("fr_CA.UTF-8", r#""language": "en""#, &[], "Back"),
        ("C", r#""mods": {"french": {"*": true}}"#, &[], "Retour"),
        ("C", r#""language": "fr""#, &["--language", "en"], "Back"),
    ] {
        let preferences = format!(r#"{{"format": "coinop preferences", "version": 1, {chosen}}}"#);
        fs::write(display.path("own/preferences.json"), preferences).unwrap();
        let mut command = display.command(&[&["play", "./probe", "--home", "own"], flags].concat());
        let mut app = display.spawn(command.env_remove("LANGUAGE").env("LC_ALL", system));
        assert_eq!(app.wait_for_line("back is "), format!("back is {word}"), "{system} {chosen}");
    }
}
