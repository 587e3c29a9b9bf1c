//! A player's folder, a server's database and the exports, as the release left them.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

use super::{copy, plays::difference, sample};
use crate::support::{Ran, TestDir, http_client};

/// With the release's player's folder as `home`.
pub(super) fn returning_player() -> TestDir {
    let dir = TestDir::new();
    copy(&sample("player"), &dir.path("home"));
    dir
}

/// Plays without the server that the preferences name.
fn sim(dir: &TestDir, game: &str, commands: &str) -> Value {
    let mut command = dir.command(&format!("sim {game} --home home --server="));
    let [look] = Ran::of(&mut command, &format!("{commands};look").replace(';', "\n")).looks();
    assert_eq!(look["problems"], json!([]));
    look
}

fn json_in(name: &str) -> Value {
    fs::read_to_string(sample(name)).unwrap().parse().unwrap()
}

#[test]
fn each_save_opens_whole_and_is_whole_after_it_is_written_again() {
    let dir = returning_player();
    for (game, board, best) in
        [("duck", "main", 1141), ("tap-the-dot", "main", 30), ("cube-catcher", "challenge", 587)]
    {
        let stored = json_in(&format!("player/saves/{game}.json"));
        let look = sim(&dir, game, "wait 0.5");
        assert_eq!(look["save"]["base"]["boards"][board][0]["score"], best);
        assert_eq!(difference(game, &stored["data"]["base"], &look["save"]["base"]), None);
        let written: Value = dir.read(&format!("home/saves/{game}.json")).parse().unwrap();
        for (pack, section) in stored["data"].as_object().unwrap() {
            assert_eq!(difference(pack, section, &written["data"][pack]), None);
        }
    }
}

#[test]
fn the_preferences_and_the_installed_mod_still_hold() {
    let dir = returning_player();
    let look = sim(&dir, "tap-the-dot", "wait 0.5; click play; wait 0.5");
    assert_eq!(look["state"]["tap-the-dot"]["lives"], 12, "`sturdy` is installed");
    assert!(look["state"]["second-wind"].is_null(), "`second-wind` is off");
    assert!(sim(&dir, "duck", "wait 0.1")["state"]["hats"].is_object(), "`hats` is on");

    dir.run("mod disable sturdy --home home").exits(0);
    let mut expected = json_in("player/preferences.json");
    expected["mods"]["sturdy"] = json!({"*": false});
    let written: Value = dir.read("home/preferences.json").parse().unwrap();
    assert_eq!([&written["server"], &written["mods"]], [&expected["server"], &expected["mods"]]);
}

#[test]
fn an_exported_save_is_imported() {
    let dir = TestDir::new();
    copy(&sample("exports/duck-save-1.json"), &dir.path("duck.json"));
    let look = sim(&dir, "duck", "wait 0.1; drop duck.json; click Import; wait 0.1");
    assert_eq!(look["save"]["base"]["coins"], 73);
    assert_eq!(
        difference("base", &json_in("exports/duck-save-1.json")["data"]["base"], &look["save"]["base"]),
        None
    );
}

#[test]
fn an_exported_game_is_found_at_the_end_of_todays_program() {
    let dir = TestDir::new();
    let program = dir.path(&format!("exported{}", std::env::consts::EXE_SUFFIX));
    // A copy has the permissions that let it run.
    fs::copy(env!("CARGO_BIN_EXE_coinop"), &program).unwrap();
    let parts = [fs::read(&program).unwrap(), fs::read(sample("exports/counter.tail")).unwrap()];
    fs::write(&program, parts.concat()).unwrap();
    let mut command = Command::new(program);
    command.args(["sim", "counter"]).env_remove("COINOP_HOME").env_remove("COINOP_BASE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let [look] = Ran::of(&mut command, "tap space\ntap space\nwait 0.1\nlook").looks();
    assert_eq!(look["state"]["counter"]["count"], 2);
}

#[test]
#[cfg(target_os = "linux")]
fn the_payload_of_version_2_is_found_in_a_section_of_todays_program() {
    let dir = TestDir::new();
    copy(&crate::support::repository().join("tests/formats/exported-2.payload"), &dir.path("payload"));
    let mut objcopy = Command::new("objcopy");
    objcopy.args(["--add-section", ".coinop_game=payload", env!("CARGO_BIN_EXE_coinop"), "exported"]);
    crate::support::output_of(objcopy.current_dir(dir.path("")));
    let mut command = dir.prepare(Command::new(dir.path("exported")), "sim counter");
    let [look] = Ran::of(&mut command, "tap space\ntap space\nwait 0.1\nlook").looks();
    assert_eq!(look["state"]["counter"]["count"], 2);
}

/// A server on the release's database. Dropping it kills the process.
pub(super) struct Server {
    child: Child,
    pub(super) url: String,
}

impl Server {
    pub(super) fn start(dir: &TestDir) -> Self {
        copy(&sample("scores.db"), &dir.path("scores.db"));
        let mut child = dir.command("serve --listen 127.0.0.1:0 --db scores.db").spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { url: line.trim().replace("Listening on ", ""), child }
    }

    pub(super) fn get(&self, route: &str) -> Vec<u8> {
        let mut answer = http_client().get(format!("{}{route}", self.url)).call().unwrap();
        assert!(answer.status().is_success());
        answer.body_mut().read_to_vec().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn the_score_database_keeps_every_entry_with_its_replay() {
    let dir = TestDir::new();
    let server = Server::start(&dir);
    for (id, game, board, name, score) in [
        (1, "tap-the-dot", "main", "Zoë", 24),
        (2, "tap-the-dot", "main", "Ann", 11),
        (3, "cube-catcher", "challenge", "Zoë", 587),
        (4, "duck", "main", "Duck", 1141),
    ] {
        // An entry that today's rules score differently is listed apart.
        let listing: Value =
            serde_json::from_slice(&server.get(&format!("/v1/games/{game}/{board}"))).unwrap();
        let mut entries = listing.as_object().unwrap().values().filter_map(Value::as_array).flatten();
        let entry = entries.find(|entry| entry["id"] == id).unwrap_or_else(|| panic!("no {id} in {listing}"));
        assert_eq!((&entry["name"], &entry["score"]), (&json!(name), &json!(score)));
        dir.write("fetched", server.get(&format!("/v1/replays/{id}")));
        assert_eq!(dir.run("replay fetched --verify").exits(0).json()["result"]["score"], score);
    }
}
