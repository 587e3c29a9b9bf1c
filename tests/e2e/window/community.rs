//! An author, a player and the player's friend, from publishing to watching, in real windows.

use std::fs;

use serde_json::Value;

use super::{
    BLUE, TestDisplay,
    dragging::drop_file,
    test_display::{App, Screen},
};
use crate::{
    author::Author,
    comet::Picture,
    support::{Pipe, Ran, TestDir, shows, widget},
};

const YELLOW: [u8; 3] = [255, 255, 0];

/// Clicks in the window by the ids of widgets. A `coinop sim` that gets the same input says where each is, and what
/// the window must show before it is clicked.
struct Player<'a> {
    display: &'a TestDisplay,
    app: App<'a>,
    dir: TestDir,
    twin: Pipe,
}

impl<'a> Player<'a> {
    /// Runs the same `coinop mod` commands in both folders, and then starts the game.
    fn start(display: &'a TestDisplay, commands: &[String], game: &str, title: &str) -> (Self, String) {
        let dir = TestDir::new();
        for command in commands {
            dir.run(&format!("mod {command} --home home")).exits(0);
            let words: Vec<&str> = ["mod"].into_iter().chain(command.split(' ')).collect();
            Ran::from(display.command(&words).output().unwrap()).exits(0);
        }
        let app = display.start(&["play", game]);
        let window = app.focus(title);
        let twin = dir.pipe_of(&mut dir.command(&format!("sim {game} --home home")));
        (Self { display, app, dir, twin }, window)
    }

    /// Waits until the window shows a widget as the twin does, and gives its middle and the twin's look.
    fn sees(&mut self, id: &str) -> ([usize; 2], Value) {
        let look = self.twin.look_after("wait 10; wait 1; wait 1; screenshot twin.png");
        let rect = widget(&look, id)["rect"].as_array().unwrap_or_else(|| panic!("no `{id}` in {look}"));
        let [left, top, width, height] = [0, 1, 2, 3].map(|side| rect[side].as_f64().unwrap() as usize);
        let wanted = Picture::png(&self.dir, "twin.png");
        let is_alike = |screen: &Screen, x: usize, y: usize| {
            let pixel = &wanted.rgba[(y * wanted.size[0] + x) * 4..];
            screen.at(x, y).iter().zip(pixel).all(|(shown, wanted)| shown.abs_diff(*wanted) < 12)
        };
        self.app.shows(id, |screen| {
            let places = (left..left + width).flat_map(|x| (top..top + height).map(move |y| (x, y)));
            places.filter(|(x, y)| !is_alike(screen, *x, *y)).count() < width * height / 100
        });
        ([left + width / 2, top + height / 2], look)
    }

    fn clicks(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(", ") {
            let ([x, y], _) = self.sees(id);
            self.display.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]).unwrap();
            // The X server draws its pointer into the screen, so that is moved out of the way.
            self.display.xdotool(&["mousemove", "1279", "719"]).unwrap();
            self.twin.send(&format!("click {id}; move 1279 719"));
        }
        self
    }

    fn has(&self, name: &str) -> bool {
        self.display.path("home").join(name).exists()
    }

    fn waits_for_library(&self, author: &Author, version: &str) {
        let published = fs::read(author.dir.path(&format!("site/stardust-{version}.zip"))).ok();
        self.app.shows(version, |_| fs::read(self.display.path("home/mods/stardust.zip")).ok() == published);
    }
}

/// The comet of both mods is yellow, and has twice the width of the game's own.
fn shows_both_mods(screen: &Screen) -> bool {
    screen.count(|pixel| pixel == YELLOW) > 25_000 && screen.count(|pixel| pixel == BLUE) > 100_000
}

#[test]
fn mods_are_published_installed_played_updated_and_undone_and_a_friend_watches_the_replay() {
    let author = Author::new();
    let add_index = format!("index add {}", author.site.url);
    let display = TestDisplay::new();
    let (mut player, _) =
        Player::start(&display, &[add_index.clone(), "install comet".into()], "comet", "Comet");
    player.clicks("mods, browse, get gilding, go_ahead, get tailwind, go_ahead");
    assert!(shows(&player.sees("status").1, "tailwind is installed"));
    player.clicks("back, done").waits_for_library(&author, "1.0.0");

    player.app.shows("the menu", |screen| screen.at(1050, 125) == [0, 255, 0]);
    display.xdotool(&["mousemove", "100", "20", "click", "1"]).unwrap();
    player.app.shows("the run", shows_both_mods);
    display.key("space");
    display.key("e");
    player.app.shows("the menu", |screen| screen.at(1050, 125) == [0, 255, 0]);
    display.xdotool(&["mousemove", "100", "140", "click", "1"]).unwrap();
    player.app.shows("the replay", |_| player.has("replays/comet-1.replay"));
    player.app.until("the menu", || {
        display.key("Escape");
        (display.screen().at(1050, 125) == [0, 255, 0]).then_some(())
    });

    author.publish_breaking_update();
    // The twin has not played, so its menu has the focus elsewhere.
    display.xdotool(&["mousemove", "100", "390", "click", "1"]).unwrap();
    player.twin.send("click mods");
    player.clicks("browse, get stardust");
    assert!(shows(&player.sees("breaks_version").1, "gilding would not work: it needs stardust 1.x"));
    player.clicks("go_ahead").waits_for_library(&author, "2.0.0");
    player.clicks("undo, undo").waits_for_library(&author, "1.0.0");
    player.app.signal("TERM");
    player.app.ends_well();

    // The friend has another version of the library, and neither the game nor its mods.
    fs::rename(display.path("home"), display.path("first")).unwrap();
    let (mut friend, window) =
        Player::start(&display, &[add_index, "install stardust".into()], "launcher", "Coinop");
    let replay = display.path("first/replays/comet-1.replay");
    drop_file(&display, &window, &replay);
    friend.twin.send(&format!("drop {}", replay.display()));
    friend.clicks("watch").app.shows("the replay", shows_both_mods);
    friend.waits_for_library(&author, "2.0.0");
    assert!(!friend.has("mods/gilding.zip") && !friend.has("mods/comet.zip"));
    friend.app.signal("TERM");
    friend.app.ends_well();
}
