//! The schemas, stubs and settings that `coinop new` and `coinop refresh` write.

use coinop_packs::{Pack, limits};
use serde_json::{Value, json};

use crate::{
    cli_new::shipped,
    support::{RULES, TestDir},
};

const CONTENT: &str = "content.schema.json";

fn schema(dir: &TestDir, pack: &str, name: &str) -> Value {
    dir.read(&format!("{pack}/.coinop-editor/{name}")).parse().unwrap()
}

/// Goes down a schema by keys that are separated by spaces, through references.
#[track_caller]
fn at<'s>(root: &'s Value, keys: &str) -> &'s Value {
    keys.split(' ').fold(root, |value, key| {
        let inner = value.pointer(&format!("/{key}")).unwrap_or_else(|| panic!("no `{key}` along `{keys}`"));
        inner["$ref"].as_str().map_or(inner, |target| root.pointer(&target[1..]).unwrap())
    })
}

fn lists(list: &Value, word: &str) -> bool {
    list.as_array().unwrap().contains(&json!(word))
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(map) => map.values().flat_map(references).chain(value["$ref"].as_str()).collect(),
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_field_has_its_description_choices_bounds_and_suggestions() {
    let dir = TestDir::new();
    dir.run("new a").exits(0);
    let root = schema(&dir, "a", CONTENT);
    let field =
        |keys: &str| at(&root, &format!("properties entities additionalProperties properties {keys}"));
    assert!(field("lifetime description").as_str().unwrap().starts_with("Seconds until"));
    assert_eq!((field("alpha minimum"), field("alpha maximum")), (&json!(0.0), &json!(1.0)));
    assert_eq!(field("shape properties type enum"), &json!(["rect", "circle", "star"]));
    assert_eq!(field("motion additionalProperties"), false);
    assert_eq!(field("children items required"), &json!(["entity"]));
    assert_eq!(field("abstract type"), "boolean");
    assert!(lists(field("extends examples"), "star"));
    assert!(lists(field("color allOf 0 examples"), "base:gold"));
    assert!(lists(field("emitter properties particles allOf 0 examples"), "sparkle"));
    assert!(lists(field("behaviours items allOf 0 examples"), "player"));

    let sprite = at(&root, "properties sprites additionalProperties anyOf");
    assert_eq!(
        (&sprite[0]["else"]["required"], &sprite[0]["additionalProperties"]),
        (&json!(["file"]), &json!(false))
    );
    assert!(lists(&sprite[1]["type"], "string"), "the shorthand");
}

#[test]
fn a_mod_is_offered_its_own_kinds_and_its_dependencies() {
    let dir = TestDir::new();
    dir.write("game/scripts/score.lua", "return { require(\"internal.sums\"), require(\"base:format\") }");
    dir.write("game/scripts/internal/sums.lua", "return {}");
    dir.run("new a --mod-for game").exits(0);
    dir.run("new b --mod-for game").exits(0);
    dir.write("a/content/k.yaml", "kinds: {gems: {}}\ngems: {ruby: , proto: {abstract: true}}");
    dir.write("b/content/k.yaml", "kinds: {\"base:entities\": {fields: {size: {type: boolean}}}}");
    dir.edit("b/pack.yaml", "requires: {", "optional: {away: '*'}\nrequires: {a: '*', ");
    dir.run("refresh b --mod a").exits(0);

    let root = schema(&dir, "b", CONTENT);
    assert_eq!(at(&root, "properties rules additionalProperties properties step default"), 1);
    assert_eq!(
        at(&root, "properties a:gems additionalProperties properties extends examples"),
        &json!(["a:ruby", "a:proto"])
    );
    assert_eq!(
        at(&root, "properties entities additionalProperties properties size type"),
        &json!(["boolean"])
    );
    assert_eq!(at(&root, "patternProperties ^counter:rules$"), at(&root, "properties rules"));
    assert_eq!(at(&root, "patternProperties ^away:"), &json!({}));
    assert!(lists(at(&root, "definitions patch properties target examples"), "rules/counter:main"));

    let stubs = "b/.coinop-editor/lua/packs";
    let module = dir.read(&format!("{stubs}/counter/score.lua"));
    assert_eq!(module, "return { require(\"counter:internal.sums\"), require(\"base:format\") }");
    let has = |path: &str| dir.path(&format!("{stubs}/{path}")).exists();
    assert_eq!(
        ["base/wallet.lua", "a/main.lua", "counter/internal", "b"].map(has),
        [true, true, false, false]
    );
}

#[test]
fn every_shipped_definition_has_only_fields_that_its_schema_knows() {
    let dir = TestDir::new();
    for game in shipped() {
        dir.run(&format!("new copy/{game} --from {game}")).exits(0);
        let root = schema(&dir, &format!("copy/{game}"), CONTENT);
        assert!(references(&root).iter().all(|target| root.pointer(&target[1..]).is_some()));
        for (kind, defs) in dir.run(&format!("dump {game}")).json().as_object().unwrap() {
            let definition = at(&root, &format!("properties {kind} additionalProperties"));
            let map = definition.pointer("/anyOf/0").unwrap_or(definition);
            assert_eq!(map["additionalProperties"], false);
            for field in defs.as_object().unwrap().values().flat_map(|def| def.as_object().unwrap().keys()) {
                assert!(map["properties"].get(field).is_some(), "{game}: {kind}.{field}");
            }
        }
    }
}

#[test]
fn the_manifests_schema_has_the_engines_keys_and_limits() {
    let dir = TestDir::new();
    dir.run("new a").exits(0);
    let root = schema(&dir, "a", "pack.schema.json");
    let manifest = json!(Pack::open(&dir.path("a")).unwrap().manifest());
    assert!(
        root["properties"].as_object().unwrap().keys().eq(manifest
            .as_object()
            .unwrap()
            .keys()
            .map(String::as_str)
            .chain(["boards", "translations"]))
    );
    assert_eq!(at(&root, "properties api enum"), &json!(Vec::from_iter(1..=coinop_packs::API)));
    assert_eq!(at(&root, "properties id maxLength"), limits::MAX_ID_LENGTH);
    assert_eq!(at(&root, "properties tick_rate maximum"), limits::MAX_TICK_RATE);
    assert_eq!(at(&root, "properties size items maximum"), limits::MAX_SCREEN_SIDE);
}

#[test]
fn the_settings_and_each_yaml_file_name_files_that_exist() {
    let dir = TestDir::new();
    dir.write("game/content/a/b.yml", "\u{feff}strings:\r\n");
    dir.run("new a --from game").exits(0);
    dir.run("new b --from a").exits(0);
    let [lua, code] =
        ["b/.luarc.json", "b/.vscode/settings.json"].map(|file| dir.read(file).parse::<Value>().unwrap());
    let mut named: Vec<String> = code["yaml.schemas"].as_object().unwrap().keys().cloned().collect();
    named.push(lua["runtime.plugin"].as_str().unwrap().into());
    named.extend(
        ["world", "test"]
            .map(|stub| format!("{}/api/{stub}.lua", lua["workspace.library"][0].as_str().unwrap())),
    );
    for (folder, file, schema) in [(".", "pack.yaml", "pack.schema.json"), ("content/a", "b.yml", CONTENT)] {
        let text = dir.read(&format!("b/{folder}/{file}"));
        let path = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
        assert!(path.ends_with(schema) && text.matches("$schema").count() == 1, "{text}");
        named.push(format!("{folder}/{path}"));
    }
    for path in named {
        assert!(dir.path(&format!("b/{path}")).is_file(), "{path}");
    }
}

#[test]
fn refresh_replaces_only_what_it_generates() {
    let dir = TestDir::new();
    let before = Pack::open(&dir.path("game")).unwrap().digest();
    dir.write("game/.luarc.json", "mine");
    dir.write("game/.coinop-editor/lua/packs/gone/old.lua", "");
    dir.run("refresh game").exits(0);
    assert_eq!(dir.read("game/.luarc.json"), "mine");
    assert!(dir.path("game/.vscode/settings.json").exists());
    assert!(!dir.path("game/.coinop-editor/lua/packs/gone").exists());
    assert_eq!(Pack::open(&dir.path("game")).unwrap().digest(), before);
}

#[test]
fn refresh_needs_sound_definitions_but_not_sound_scripts() {
    let dir = TestDir::new();
    dir.write("game/scripts/half.lua", "local function");
    dir.run("refresh game").exits(0);
    let before = schema(&dir, "game", CONTENT);
    dir.edit(RULES, "type: integer", "type: integr");
    dir.run("refresh game").exits(1).says("did you mean `integer`").says("nothing was written");
    assert!(schema(&dir, "game", CONTENT) == before);
    dir.run("refresh nowhere").exits(1).says("no folder");
    dir.run("refresh").exits(1).says("no `pack.yaml`");
}
