//! Files that change under a running game.

use std::fs;

use super::{BLUE, RED, TestDisplay, play, score, test_display::Screen};
use crate::support::repository;

const RULES: &str = "probe/content/rules.yaml";
const SCRIPT: &str = "probe/scripts/main.lua";

/// The game itself draws only pure colours, so anything light is the text of a message.
fn has_text(screen: &Screen) -> bool {
    screen.count(|pixel| pixel.iter().all(|&channel| channel > 150)) > 200
}

fn is_only_the_game(screen: &Screen) -> bool {
    screen.at(640, 360) == RED && screen.count(|pixel| pixel != BLUE) < 70 * 70
}

#[test]
fn a_value_a_rule_and_a_picture_change_while_the_score_is_kept() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    assert_eq!(score(&display, &mut app), "score 1");
    assert_eq!(score(&display, &mut app), "score 2");

    display.edit(RULES, "points: 1", "points: 10");
    app.wait_for_line("reloaded with points 10");
    assert_eq!(score(&display, &mut app), "score 12");

    display.edit(SCRIPT, "state.score + defs", "state.score * defs");
    app.wait_for_line("reloaded");
    assert_eq!(score(&display, &mut app), "score 120");

    app.shows("a red flag", |screen| screen.at(640, 360) == RED);
    display.edit("probe/content/flag.svg", "#ff0000", "#00ff00");
    app.shows("a green flag", |screen| screen.at(640, 360) == [0, 255, 0]);
    assert_eq!(score(&display, &mut app), "score 1200");
}

#[test]
fn a_broken_file_shows_its_error_while_the_last_good_version_plays_on() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let breakages = [(RULES, "points: 1", "points: many"), (SCRIPT, "return game", "return return game")];
    for (round, (file, good, bad)) in breakages.into_iter().enumerate() {
        app.shows("the game alone", is_only_the_game);
        display.edit(file, good, bad);
        app.wait_for_line(file.strip_prefix("probe/").unwrap());
        app.shows("the error", has_text);
        assert_eq!(score(&display, &mut app), format!("score {}", round + 1));
        display.edit(file, bad, good);
    }
    app.shows("the game alone", is_only_the_game);
    assert_eq!(score(&display, &mut app), "score 3");
}

#[test]
fn a_game_that_is_broken_at_launch_starts_once_it_is_fixed() {
    let display = TestDisplay::new();
    display.edit(RULES, "points: 1", "points: many");
    let mut app = display.start(&["play", "./probe"]);
    app.shows("the error", has_text);
    display.edit(RULES, "points: many", "points: 5");
    app.focus("Probe");
    assert_eq!(score(&display, &mut app), "score 5");
}

#[test]
fn folders_that_are_new_or_replaced_are_watched_too() {
    let display = TestDisplay::new();
    let mut app = play(&display, &[]);
    let patch = "probe/content/more/still/patch.yaml";
    fs::create_dir_all(display.path("probe/content/more/still")).unwrap();
    fs::write(display.path(patch), "patches: [{target: rules/main, set: {points: 2}}]").unwrap();
    app.wait_for_line("reloaded with points 2");
    display.edit(patch, "points: 2", "points: 3");
    app.wait_for_line("reloaded with points 3");

    for (folder, complaint, from, to) in
        [("probe/content", None, "3", "4"), ("probe", Some("error"), "4", "5")]
    {
        fs::rename(display.path(folder), display.path("away")).unwrap();
        if let Some(complaint) = complaint {
            app.wait_for_line(complaint);
        }
        super::test_display::copy(&display.path("away"), &display.path(folder));
        fs::remove_dir_all(display.path("away")).unwrap();
        display.edit(patch, from, to);
        app.wait_for_line(&format!("reloaded with points {to}"));
    }
}

#[test]
fn a_saved_map_changes_round_the_hero() {
    let display = TestDisplay::new();
    let map = "probe/content/level.tmx";
    for file in ["tiles.tsx", "tiles.svg"] {
        let fixture = repository().join("tests/fixtures/yard/content").join(file);
        fs::copy(fixture, display.path("probe/content").join(file)).unwrap();
    }
    let level = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer id="1" name="Ground" width="2" height="2"><data encoding="csv">0,0,1,0</data></layer></map>"#;
    fs::write(display.path(map), level).unwrap();
    let yaml = "entities:
      level: {scale: 10, tags: [ground], map: {file: level.tmx, solid: [Ground]}}
      hero: {shape: {}, size: 40, color: '#00ff00', motion: {gravity: 800}, collider: {blocked_by: [ground]}}";
    fs::write(display.path("probe/content/level.yaml"), yaml).unwrap();
    display.edit(
        SCRIPT,
        "function game.start()",
        "function game.start() world.spawn('level') world.spawn('hero', { x = 80 })",
    );
    let app = play(&display, &[]);
    let has_hero = |screen: &Screen| screen.at(80, 158) == [0, 255, 0] && screen.at(80, 162) == RED;
    app.shows("the hero on one tile", |screen| has_hero(screen) && screen.at(240, 240) == BLUE);
    display.edit(map, "0,0,1,0", "0,0,1,1");
    app.shows("a second tile beside him", |screen| has_hero(screen) && screen.at(240, 240) == RED);
}
