//! Translations, the player's choice of language, mirrored screens, and fonts.

use std::fs;

use coinop_packs::{Pack, PackKind};
use serde_json::{Value, json};

use crate::{
    comet::sim_without_gpu,
    packs::packs_under,
    support::{MAIN, Ran, TestDir, problems, repository, shows, widget},
};

const WORDS: &str = "game/content/words.yaml";

/// A game that shows one label for each of some Lua expressions.
fn showing(yaml: &str, expressions: &[&str]) -> TestDir {
    let dir = TestDir::new();
    let labels: String = expressions.iter().map(|text| format!("ui.label({{ text = {text} }}),")).collect();
    dir.write(MAIN, format!("return {{ screen = function() return ui.row({{ {labels} }}) end }}"));
    dir.write(WORDS, yaml);
    dir
}

fn texts(dir: &TestDir, flags: &str) -> Vec<String> {
    let [look] = dir.sim(flags, "look").looks();
    look["widgets"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap().to_owned()).collect()
}

fn checked(dir: &TestDir, arguments: &str) -> Vec<String> {
    problems(&dir.run(&format!("check {arguments} --json")).json())
}

fn play(dir: &TestDir, arguments: &str, commands: &str) -> Ran {
    Ran::of(&mut dir.command(&format!("sim {arguments}")), &commands.replace(';', "\n"))
}

/// The page's game, in the folder `page`.
fn page() -> TestDir {
    let dir = TestDir::new();
    for block in include_str!("../../docs/languages.md").split("```").skip(1).step_by(2) {
        let (title, text) = block.split_once('\n').unwrap();
        dir.write(&format!("page/{}", title.split_once(' ').unwrap().1), text);
    }
    dir
}

#[test]
fn the_pages_game_is_wholly_translated_and_passes_its_test() {
    let dir = page();
    dir.run("check ./page --language ru").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./page").exits(0).says("1 passed");
}

#[test]
fn plurals_are_those_of_the_translation_and_a_region_falls_back_on_its_language() {
    let yaml = r#"
strings: {eggs: {one: "1 egg", text: "{count} eggs"}, bus: Bus, tram: Tram, ship: Ship}
translations:
  ru: {language: ru, strings: {eggs: {one: "{count} a", few: "{count} b", many: "{count} c", text: "{count} d"}}}
  br: {language: pt-BR, strings: {bus: Ônibus}}
  pt: {language: pt, strings: {bus: Autocarro, tram: Elétrico}}"#;
    let counts = ["1", "2", "5", "21", "1.5"].map(|count| format!("tr('eggs', {{ count = {count} }})"));
    let dir = showing(yaml, &counts.each_ref().map(String::as_str));
    assert_eq!(texts(&dir, "--language ru"), ["1 a", "2 b", "5 c", "21 a", "1.5 d"]);
    assert_eq!(texts(&dir, "--language fr"), ["1 egg", "2 eggs", "5 eggs", "21 eggs", "1.5 eggs"]);

    let dir = showing(yaml, &["tr('bus')", "tr('tram')", "defs.strings.ship.text"]);
    assert_eq!(texts(&dir, "--language pt_BR"), ["Ônibus", "Elétrico", "Ship"]);
    assert_eq!(texts(&dir, "--language pt-PT"), ["Autocarro", "Elétrico", "Ship"]);
    assert_eq!(texts(&dir, ""), ["Bus", "Tram", "Ship"]);
    dir.run("sim game --language russian").exits(2).says("`russian` is not a language's code");
}

#[test]
fn a_patch_beats_the_translations_that_do_not_know_of_it() {
    let dir = showing(
        "strings: {bus: Bus}\ntranslations: {de: {language: de, strings: {bus: Omnibus}}}",
        &["tr('bus')"],
    );
    dir.add_content_mod("coach", "patches: [{target: 'strings/counter:bus', set: {text: Coach}}]");
    dir.add_content_mod("later", "translations: {de: {language: de, strings: {'counter:bus': Reisebus}}}");
    assert_eq!(texts(&dir, "--language de --mod later"), ["Reisebus"]);
    assert_eq!(texts(&dir, "--language de --mod coach --mod later"), ["Coach"]);
    dir.edit("later/pack.yaml", "requires:", "optional: {coach: '*'}\nrequires:");
    assert_eq!(texts(&dir, "--language de --mod coach --mod later"), ["Reisebus"]);
}

#[test]
fn only_cosmetic_text_is_translated() {
    let yaml = "
kinds: {doors: {fields: {name: {type: string, cosmetic: true}, key: {type: string}}}}
doors: {front: {name: Front, key: brass}}
translations: {de: {language: de, definitions: {doors/front: {name: Vorn, key: Messing}}}}";
    let dir = showing(yaml, &["defs.doors.front.name", "defs.doors.front.key"]);
    assert_eq!(texts(&dir, "--language de"), ["Vorn", "brass"]);
    dir.run("check game").exits(0).says("`key` of `counter:front` is not cosmetic text");
}

#[test]
fn check_names_the_line_of_each_mistake() {
    let dir = showing(
        "strings:\n  hello: 'Hi {name}'\n  eggs: {one: 1 egg, text: '{count} eggs'}\n  bye: Bye",
        &[],
    );
    let yaml = "translations:
  ru:
    language: ru
    strings:
      counter:helo: x
      counter:hello: '{nmae}'
      counter:eggs:
        one: egg
        two: '{count}'
        text: '{count}'
      duck:coins: x
patches:
  - {target: 'strings/counter:bye', set: {text: 'Bye {who}'}}";
    dir.add_content_mod("ru", yaml);
    let found = checked(&dir, "ru --game game");
    let expected = [
        (5, "there is no `counter:helo` among the `strings`; did you mean `counter:hello`?"),
        (6, "`{nmae}` is not a placeholder of `counter:hello`, which has `{name}`"),
        (8, "the `one` of `counter:eggs` lacks the placeholder `{count}`"),
        (9, "`ru` has no plural form `two`; its forms are `one`, `few`, `many`, `text`"),
        (7, "`counter:eggs` lacks the plural form `few`, `many` of `ru`, so a count of 2 gets its `text`"),
        (
            11,
            "no pack `duck` is loaded for `duck:coins`; if that is right, list it under `optional` in pack.yaml",
        ),
        (13, "`{who}` is not a placeholder of `counter:bye`, which has none"),
    ];
    assert_eq!(found, expected.map(|(line, message)| format!("warning ru content/ru.yaml:{line} {message}")));
    let missing = "warning counter content/words.yaml:2 the string `counter:hello` is missing from the `ru` translation";
    dir.add_content_mod("ru", "translations: {ru: {language: ru, strings: {'counter:bye': x}}}");
    assert!(checked(&dir, "ru --game game --language ru").contains(&missing.to_owned()));
    dir.run("check ru --game game").exits(0).says("0 warnings").says("`--language ru` lists them");

    dir.add_content_mod("ru", "translations:\n  ru: {language: russian}");
    dir.run("check ru --game game").exits(1).says("ru.yaml:2").says("`russian` is not a language's code");
}

#[test]
fn a_template_loads_as_it_is_and_an_update_only_adds_to_it() {
    const FILE: &str = "page/content/languages/pl.yaml";
    let dir = page();
    dir.run("translate ./page").exits(1).says("--language fr");
    dir.run("translate duck --language pl").exits(1).says("make a mod that requires it");
    dir.run("translate ./page --language pl").exits(0);
    dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
    let template = dir.read(FILE);
    assert!(
        template.contains(r#"# "apples": {one: "{count} apples", few: "{count} apples", many: "#),
        "{template}"
    );

    dir.edit(FILE, r#"# "pick": "Pick""#, "pick: Zerwij  # A verb.");
    let before = dir.read(FILE);
    dir.edit("page/content/words.yaml", "strings:", "strings:\n  eat: Eat");
    dir.run("translate ./page --language pl").exits(0);
    assert_eq!(
        dir.read(FILE),
        before.replace("    definitions:", "      # \"eat\": \"Eat\"\n    definitions:")
    );

    // Every line, once it is no comment, is a sound translation of all that was missing.
    dir.write(FILE, dir.read(FILE).replace("      # ", "      "));
    let [description] = &checked(&dir, "./page --language pl")[..] else {
        panic!("only the manifest should be left")
    };
    assert!(
        description.starts_with("warning orchard pack.yaml:6 the `description` is missing"),
        "{description}"
    );

    dir.write(FILE, "translations: {pl: {language: pl, strings: {pick: Zerwij}}}");
    dir.run("translate ./page --language pl").exits(0);
    assert!(shows(&play(&dir, "./page --language pl", "look").exits(0).json(), "Zerwij"));
}

#[test]
fn a_mod_translates_the_card_of_a_game_that_is_not_loaded() {
    const FILE: &str = "de/content/languages/de.yaml";
    let dir = TestDir::new();
    dir.write(
        "de/pack.yaml",
        "{id: de, kind: mod, version: 1.0.0, api: 1, optional: {duck: '*', launcher: '*'}}",
    );
    dir.run("translate ./de --game duck --language de").exits(0);
    dir.edit(FILE, r#"# "duck": {name: "Duck""#, r#"duck: {name: "Ente""#);
    assert!(shows(&play(&dir, "launcher --mod ./de --language de", "wait 0.5; look").json(), "Ente"));
}

#[test]
fn french_is_complete() {
    let dir = TestDir::new();
    let folders = packs_under(&repository().join("games"));
    let packs: Vec<Pack> = folders.iter().map(|folder| Pack::open(folder).unwrap()).collect();
    assert!(packs.iter().any(|pack| pack.manifest().kind == PackKind::Mod));
    for id in packs.iter().map(Pack::id).chain(["base"]) {
        assert_eq!(checked(&dir, &format!("{id} --language fr")), [""; 0], "run `coinop translate` on {id}");
    }
}

#[test]
fn the_launcher_changes_language_at_once_and_keeps_the_choice() {
    let dir = TestDir::new();
    let commands = "wait 0.5; click settings; wait 0.5; click language; wait 0.5; look; click Français; wait 0.5; look; \
        click Retour; wait 0.5; look";
    let [list, settings, lobby] = play(&dir, "launcher --home home", commands).looks();
    assert!(shows(&list, "Same as the system") && shows(&list, "English"));
    assert!(shows(&settings, "Plein écran") && widget(&settings, "language")["text"] == "Français");
    assert!(shows(&lobby, "CHOISISSEZ UN JEU") && shows(&lobby, "Un anneau, un point, un bouton"));
    assert_eq!(dir.read("home/preferences.json").parse::<Value>().unwrap()["language"], "fr");
    assert!(shows(&play(&dir, "launcher --home home", "wait 0.5; look").json(), "PICK A GAME"));
}

#[test]
fn the_shipped_games_have_the_same_hashes_in_french() {
    let dir = TestDir::new();
    let commands = format!("wait 0.6; tap enter; wait 1; tap enter;{}", "tap space; wait 3; look;".repeat(8));
    for game in ["duck", "tap-the-dot", "cube-catcher"] {
        let [own, french] =
            ["", "--language fr"].map(|flag| play(&dir, &format!("{game} {flag}"), &commands).looks::<8>());
        assert_eq!(
            own.each_ref().map(|look| &look["hash"]),
            french.each_ref().map(|look| &look["hash"]),
            "{game}"
        );
        assert_ne!(own.map(|look| look["widgets"].clone()), french.map(|look| look["widgets"].clone()));
    }
}

/// A run of two seconds with a button for the language, and a word that its module keeps in a local.
fn with_a_run() -> TestDir {
    let dir = TestDir::new();
    dir.edit("game/pack.yaml", "api: 1", "api: 1\nboards: {main: {scene: round}}");
    dir.write(WORDS, "strings: {word: Word}\ntranslations: {he: {language: he, strings: {word: מילה}}}");
    let main = "return {
        start = function() run.start('round') end,
        screen = function() return ui.button({ text = 'Share', left = 500, top = 500, on_click = run.share }) end }";
    dir.write(MAIN, main);
    let round = "local WORD = tr('word')
        return {
          enter = function() state.score = 0 end,
          tick = function()
            state.score = state.score + math.random(9)
            if run.active() and scene.time() > 2 then run.finish({ score = state.score }) end
          end,
          screen = function()
            return ui.row({ ui.button({ id = 'word', text = WORD, width = 200, on_click = system.choose_language }) })
          end }";
    dir.write("game/scripts/scenes/round.lua", round);
    dir
}

#[test]
fn a_change_in_the_middle_of_a_run_spoils_neither_it_nor_its_recording() {
    let dir = with_a_run();
    let commands = |choice: &str| {
        format!(
            "wait 0.5; click word; wait 0.1; click {choice}; wait 1; look; rewind 0.5; look; wait 2; look"
        )
    };
    let [plain, _, plain_end] = dir.sim("", &commands("cancel")).looks();
    let [changed, rewound, end] = dir.sim("", &commands("language_he")).looks();
    assert_eq!([&changed["hash"], &end["hash"]], [&plain["hash"], &plain_end["hash"]]);
    assert_eq!(widget(&plain, "word")["text"], "Word");
    assert_eq!([&widget(&changed, "word")["text"], &widget(&rewound, "word")["text"]], ["מילה"; 2]);
    assert_eq!([&widget(&plain, "word")["rect"][0], &widget(&changed, "word")["rect"][0]], [0.0, 1080.0]);

    // The second click finds the button only where Hebrew has put it.
    let commands = "wait 0.5; click word; wait 0.1; click language_he; wait 0.5; click word; wait 0.1; click language_en; wait 2; look";
    let [end] = dir.sim("--record all.replay", commands).looks();
    assert_eq!(dir.run("replay all.replay --verify --game game").exits(0).json()["hash"], end["hash"]);
}

#[test]
fn a_rewind_to_before_the_change_keeps_the_players_language() {
    let commands = "wait 1; click word; wait 0.1; click language_he; wait 0.2; rewind 1; wait 0.1; look";
    let [look] = with_a_run().sim("", commands).looks();
    assert_eq!(widget(&look, "word")["text"], "מילה");
}

#[test]
fn the_replay_of_a_run_in_two_languages_is_unedited_and_verifies_in_the_packs_own_words() {
    let dir = with_a_run();
    let commands = "wait 0.5; click word; wait 0.1; click language_he; wait 2; click Share";
    sim_without_gpu(&dir, "", commands).exits(0);
    let verified = dir.run("replay home/replays/counter-1.replay --verify --game game").exits(0).json();
    assert!(verified["edited"].is_null() && verified["result"]["score"].as_u64() > Some(100), "{verified}");
}

#[test]
fn no_rule_can_ask_for_the_language_or_change_it_unasked() {
    let dir = showing("", &["system.language().code", "tostring(system.language().right_to_left)"]);
    assert_eq!(texts(&dir, "--language ar-EG"), ["ar-EG", "true"]);
    dir.write(MAIN, "return { tick = function() system.language() end }");
    dir.sim("", "wait 0.1").exits(1).says("no rule may depend on the language");
    dir.write(MAIN, "return { tick = function() system.choose_language() end }");
    dir.sim("", "wait 0.1").exits(1).says("the player must ask for this");
}

#[test]
fn the_error_screen_and_the_runtimes_reasons_are_translated() {
    let dir = TestDir::new();
    let look = |flags: &str| dir.sim(flags, "wait 0.1; look").json();
    dir.write(MAIN, "return { tick = function() error('no') end }");
    assert!(shows(&look("--language fr"), "Le jeu s’est arrêté"));
    dir.write(WORDS, "strings: [");
    assert!(shows(&look("--language fr"), "Le jeu ne peut pas démarrer"));
    assert!(shows(&look(""), "The game cannot start"));

    let dir = showing(
        "",
        &[
            "tr('base:as_reason', { reason = 'another copy of this game is running, so the game runs without saving' })",
        ],
    );
    assert_eq!(
        texts(&dir, "--language fr"),
        ["une autre copie de ce jeu est ouverte, donc le jeu ne sauvegarde pas"]
    );
}

/// A reason is found by its English, so one that the engine has reworded would silently stay English.
#[test]
fn every_reason_is_worded_as_the_engine_words_it() {
    fn add_sources(folder: &std::path::Path, all: &mut String) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                add_sources(&path, all);
            } else if path.extension().is_some_and(|end| end == "rs") {
                all.extend(fs::read_to_string(path).unwrap().split("\\\n").map(str::trim_start));
            }
        }
    }
    let mut sources = String::new();
    add_sources(&repository().join("engine"), &mut sources);
    let dump = TestDir::new().run("dump game").json();
    let strings = dump["strings"].as_object().unwrap();
    // The engine puts these together from parts.
    let joined = ["crash", "crash_with_replay", "save_too_new", "mod_save_too_new"];
    let reasons = strings
        .iter()
        .filter_map(|(id, def)| Some((id.strip_prefix("base:reason_")?, def["text"].as_str()?)));
    let reasons: Vec<_> = reasons.filter(|(id, _)| !joined.contains(id)).collect();
    assert!(reasons.len() > 30);
    for (id, text) in reasons {
        assert!(text.split(['{', '}']).step_by(2).all(|words| sources.contains(words)), "{id}: {text}");
    }
}

#[test]
fn a_character_that_no_font_has_is_reported_by_check_and_in_play() {
    let dir = showing("strings:\n  fine: เริ่ม खेल 🏆\u{fe0f} مرحبا\n  lost: 𓂀", &["tr('fine')", "'ᚠ'"]);
    let found = checked(&dir, "game");
    let [drawn, written] = &found[..] else { panic!("{found:?}") };
    assert!(drawn.starts_with("warning counter scripts/main.lua:1 no font can draw `ᚠ` (U+16A0)"), "{drawn}");
    assert!(written.starts_with("warning counter content/words.yaml:3 no font can draw `𓂀`"), "{written}");
    dir.sim("", "screenshot a.png").exits(0).says("no font can draw `ᚠ`");
}

#[test]
fn what_was_recorded_with_the_retired_french_mod_still_plays() {
    let dir = TestDir::new();
    for (folder, is_cosmetic) in [("replays", true), ("recordings", true), ("replays", false)] {
        let bytes =
            fs::read(repository().join(format!("tests/formats/0.1.0/{folder}/tap-the-dot.replay"))).unwrap();
        let (first_line, rest) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n').unwrap());
        let mut header: Value = serde_json::from_slice(first_line).unwrap();
        let note = json!({"id": "french", "version": "1.0.0", "fingerprint": "9440a539efd32950", "cosmetic": is_cosmetic});
        header["packs"].as_array_mut().unwrap().push(note);
        dir.write("french.replay", [header.to_string().as_bytes(), rest].concat());
        let ran = dir.run("replay french.replay --verify").exits(0);
        assert!(!ran.err.contains("error") && !ran.err.contains("missing"), "{}", ran.err);
    }
}
