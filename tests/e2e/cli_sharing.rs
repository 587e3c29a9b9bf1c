//! Sharing a run, a picture, some text and a link from inside a game.

use std::fs;

use serde_json::{Value, json};

use crate::{
    comet::{FLIGHT, Picture, RUN, files, game_dir, sim_without_gpu, text},
    support::{Ran, TestDir},
};

const MAX_GIF_BYTES: u64 = 8_000_000;
/// Gives each pixel of each frame any colour.
const NOISE: &str = "fn shade(pixel: Pixel) -> vec4f {
    var bits = u32(pixel.uv.x * 640.0) + u32(pixel.uv.y * 360.0) * 640u + u32(pixel.time * 60.0) * 230400u;
    bits = (bits ^ (bits >> 16u)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    return vec4f(vec3f(vec3u(bits >> 8u, bits >> 16u, bits >> 24u) & vec3u(255u)) / 255.0, 1.0);
}";

fn notice(look: &Value, index: usize) -> &str {
    look["notices"][index].as_str().unwrap_or_else(|| panic!("no such notice in {}", look["notices"]))
}

/// With no ffmpeg, and so no video.
fn share_gif(dir: &TestDir, arguments: &str, commands: &str) {
    let mut sim = dir.command(&format!("sim {arguments} --home home"));
    Ran::of(sim.env("PATH", ""), &commands.replace(';', "\n")).exits(0);
}

/// Its bytes and its frames.
fn measure_gif(dir: &TestDir, name: &str) -> (u64, usize) {
    let file = fs::File::open(dir.path(name)).unwrap();
    (file.metadata().unwrap().len(), gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).count())
}

#[test]
fn sharing_writes_a_replay_a_gif_and_a_video_and_says_where() {
    let dir = game_dir();
    let steps = "click Start; wait 0.2; tap e; wait 0.1; click Share; wait 600; look";
    let [said] = dir.sim("--home home", steps).looks();
    let (folder, names) =
        notice(&said, 0).strip_prefix("Your run is saved in ").unwrap().split_once('\n').unwrap();
    assert_eq!(fs::canonicalize(folder).unwrap(), dir.path("home").canonicalize().unwrap());
    assert_eq!(names.replace('\\', "/"), "replays/comet-1.replay  ·  captures/comet-1.gif");
    assert!(notice(&said, 1).ends_with("comet-1.mp4"));
    assert_eq!(files(&dir, "home/captures"), ["comet-1.gif", "comet-1.mp4"]);
    assert!(said["time"].as_f64().unwrap() > 600.0 && said["widgets"][0]["text"] == "Start");
}

#[test]
fn the_gif_of_pure_noise_is_under_8_mb_and_as_long_as_any_other() {
    let dir = game_dir();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nsize: [640, 360]");
    dir.write("game/content/noise.yaml", "shaders: {noise: {file: noise.wgsl}}");
    dir.write("game/content/noise.wgsl", NOISE);
    dir.edit(FLIGHT, "  state.score = 0\n", "  state.score = 0\n  fx.set_screen({ 'noise' })\n");
    share_gif(&dir, "game", "click Start; wait 11; tap e; wait 0.1; click Share");
    let (bytes, frames) = measure_gif(&dir, "home/captures/comet-1.gif");
    assert!((7_000_000..MAX_GIF_BYTES).contains(&bytes) && (20..60).contains(&frames), "{bytes} {frames}");
    assert_eq!(Picture::gif(&dir, "home/captures/comet-1.gif").1, 1100);
}

#[test]
fn the_gif_of_duck_in_the_rain_is_under_8_mb_and_smooth() {
    let dir = TestDir::new();
    // The duck outlasts the GIF, and the flight can be shared while it goes on.
    dir.write("film/pack.yaml", "{id: film, kind: mod, version: 1.0.0, api: 1, requires: {duck: '*'}}");
    dir.write("film/content/hearts.yaml", "patches: [{target: 'rules/duck:main', set: {hearts: 1000}}]");
    let button = "ui.button({ id = 'film', left = 600, top = 660, on_click = run.share })";
    dir.write(
        "film/scripts/main.lua",
        format!("return {{ screen = function() return ui.stack({{ {button} }}) end }}"),
    );
    share_gif(&dir, "duck --start level_3 --mod film", "press space; wait 22; click film");
    let (bytes, frames) = measure_gif(&dir, "home/captures/duck-1.gif");
    assert!(bytes < MAX_GIF_BYTES && frames >= 190, "{bytes} {frames}");
    assert_eq!(Picture::gif(&dir, "home/captures/duck-1.gif").1, 1100);
}

#[test]
fn a_long_runs_gif_shows_its_end_and_is_finished_after_the_input_ends() {
    let dir = game_dir();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nsize: [1280, 80]");
    dir.edit("game/scripts/scenes/menu.lua", "ui.column({\n    width = 200,", "ui.row({");
    share_gif(&dir, "game", "click Start; wait 40; tap e; wait 0.1; click Share");
    let (last, length) = Picture::gif(&dir, "home/captures/comet-1.gif");
    assert_eq!((last.size, length), ([640, 40], 1100));
    assert_eq!(files(&dir, "home/captures"), ["comet-1.gif"]);
}

#[test]
fn cancelling_keeps_the_replay_and_leaves_no_other_file() {
    let dir = game_dir();
    let mut game = dir.pipe("--home home");
    let look = game.look_after("click Start; wait 3600; tap e; wait 0.1; click Share; wait 0.02");
    assert_eq!((notice(&look, 0), files(&dir, "home/replays").len()), ("Making the GIF… 0%", 1));
    while files(&dir, "home/captures").is_empty() {
        game.look_after("wait 0.01");
    }
    let look = game.look_after("click Share; wait 0.02");
    assert_eq!(text(&look, "title"), "Saving your run");
    assert_eq!(
        text(&game.look_after("click Cancel; wait 600"), "share_cancelled"),
        "The rest was cancelled."
    );
    assert_eq!((files(&dir, "home/captures").len(), files(&dir, "home/replays").len()), (0, 1));
}

#[test]
fn without_a_graphics_adapter_the_replay_is_saved_and_a_notice_says_why_there_is_no_gif() {
    let dir = game_dir();
    let [said] =
        sim_without_gpu(&dir, "", &format!("{RUN}; click Share; wait 600; look; click Share")).looks();
    assert!(notice(&said, 0).contains("mesa-vulkan-drivers"));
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
