//! Sharing a run, a picture, some text and a link from inside a game.

use serde_json::json;

use crate::{
    comet::{Picture, REPLAY, RUN, files, game_dir, sim_without_gpu, text},
    support::Ran,
};

#[test]
fn sharing_writes_a_replay_a_gif_and_a_video_and_says_where() {
    let dir = game_dir();
    let steps = "click Start; wait 0.2; tap e; wait 0.1; click Share; wait 600; look; click OK; look";
    let [said, after] = dir.sim("--home home", steps).looks();
    for (id, file) in
        [("replay", REPLAY), ("gif", "home/captures/comet-1.gif"), ("video", "home/captures/comet-1.mp4")]
    {
        assert_eq!(std::fs::canonicalize(text(&said, id)).unwrap(), dir.path(file).canonicalize().unwrap());
    }
    assert_eq!(files(&dir, "home/captures"), ["comet-1.gif", "comet-1.mp4"]);
    assert!(after["time"].as_f64().unwrap() < 1.0 && after["widgets"][0]["text"] == "Start");
}

#[test]
fn a_long_runs_gif_shows_its_end_and_is_finished_after_the_input_ends() {
    let dir = game_dir();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nsize: [1280, 80]");
    dir.edit("game/scripts/scenes/menu.lua", "ui.column({\n    width = 200,", "ui.row({");
    let mut sim = dir.command("sim game --home home");
    Ran::of(sim.env("PATH", ""), "click Start\nwait 40\ntap e\nwait 0.1\nclick Share").exits(0);
    let (last, length) = Picture::gif(&dir, "home/captures/comet-1.gif");
    assert_eq!((last.size, length), ([640, 40], 1600));
    assert_eq!(files(&dir, "home/captures"), ["comet-1.gif"]);
}

#[test]
fn cancelling_keeps_the_replay_and_leaves_no_other_file() {
    let dir = game_dir();
    let mut game = dir.pipe("--home home");
    let mut look = game.look_after("click Start; wait 3600; tap e; wait 0.1; click Share; wait 0.02");
    assert_eq!((text(&look, "progress"), files(&dir, "home/replays").len()), ("", 1));
    while files(&dir, "home/captures").is_empty() {
        look = game.look_after("wait 0.01");
    }
    assert_eq!(text(&look, "title"), "Saving your run");
    assert_eq!(
        text(&game.look_after("click Cancel; wait 600"), "share_cancelled"),
        "The rest was cancelled."
    );
    assert_eq!((files(&dir, "home/captures").len(), files(&dir, "home/replays").len()), (0, 1));
}

#[test]
fn without_a_graphics_adapter_the_replay_is_saved_and_the_dialog_says_why_there_is_no_gif() {
    let dir = game_dir();
    let [said] =
        sim_without_gpu(&dir, "", &format!("{RUN}; click Share; wait 600; look; click OK; click Share"))
            .looks();
    assert!(text(&said, "no_gif").contains("mesa-vulkan-drivers"));
    assert_eq!(files(&dir, "home/replays"), ["comet-1.replay", "comet-2.replay"]);
    assert!(files(&dir, "home/captures").is_empty());
}

#[test]
fn without_a_home_or_room_in_it_nothing_is_saved_and_the_player_is_told() {
    let dir = game_dir();
    let steps = format!("{RUN}; click Share; wait 1; look; click OK; click Boast; wait 0.1; look");
    let [shared, boasted] = dir.sim("", &steps).looks();
    assert!(text(&shared, "no_home").starts_with("Nothing was saved"));
    assert!(boasted["notices"][0].as_str().unwrap().starts_with("Nothing was saved"));
    assert_eq!(files(&dir, ""), ["game"]);
    dir.write("home/replays", "a file where the folder should be");
    let [refused, _] = sim_without_gpu(&dir, "", &steps).looks();
    assert!(text(&refused, "because").contains("cannot write"));
}

#[test]
fn a_picture_is_saved_text_is_copied_and_a_link_opens_only_when_the_player_agrees() {
    let dir = game_dir();
    let steps = "wait 1; click Boast; wait 0.1; look; tap enter; wait 6; look; click Boast; wait 0.1; click Open; look";
    let [asked, refused, agreed] = dir.sim("--home home", steps).looks();
    let url = "https://social.example/post?text=Zo%C3%AB";
    assert_eq!([text(&asked, "site"), text(&asked, "address")], ["social.example", url]);
    assert_eq!([&asked["clipboard"], &asked["notices"][1]], ["Zoë scored", "Copied to the clipboard"]);
    assert!(asked["notices"][0].as_str().unwrap().ends_with("comet-picture-1.png"));
    assert_eq!(
        [&refused["links"], &refused["notices"], &agreed["links"]],
        [&json!([]), &json!([]), &json!([url])]
    );
    let picture = Picture::png(&dir, "home/captures/comet-picture-1.png");
    assert_eq!(picture.size, [400, 100]);
    assert_eq!([(2, 2), (197, 97), (203, 50)].map(|(x, y)| picture.hue(x, y)), ["g", "g", ""]);
}

#[test]
fn a_mod_translates_the_dialogs() {
    let dir = game_dir();
    dir.write("french/pack.yaml", "{id: french, kind: mod, version: 1.0.0, api: 1}");
    dir.write(
        "french/content/words.yaml",
        "patches: [{target: 'strings/base:runtime_open', set: {text: Ouvrir}}]",
    );
    let [look] = dir.sim("--mod french", "click Boast; wait 0.1; look").looks();
    assert_eq!(text(&look, "open"), "Ouvrir");
}
