//! The manual's examples work as written, and its page of kinds is current.

use std::{fmt::Write, fs};

use coinop_packs::{Link, Pack, Schema};

use crate::{
    editor_files::aseprite_writer::knight,
    support::{MAIN, TestDir, blocks, repository, state},
    yard::{self, with_steps},
};

/// The fenced blocks whose language is followed by a file's name.
pub(crate) fn files(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| {
        let (title, text) = block.split_once('\n')?;
        Some((title.split_once(' ')?.1, text))
    })
}

/// With the page's pack in the folder `page`.
pub(crate) fn with_pack_of(page: &str) -> TestDir {
    let dir = TestDir::new();
    for (name, text) in files(page) {
        dir.write(&format!("page/{name}"), text);
    }
    dir
}

#[test]
fn the_pages_packs_pass_their_own_tests() {
    for page in [
        include_str!("../../docs/scripts.md"),
        include_str!("../../docs/world.md"),
        include_str!("../../docs/crowds.md"),
        include_str!("../../docs/mods.md"),
        include_str!("../../docs/tiled.md"),
        include_str!("../../docs/tap-the-dot.md"),
        include_str!("../../docs/cube-catcher.md"),
        include_str!("../../docs/text.md"),
        include_str!("../../docs/panels.md"),
        include_str!("../../docs/noise.md"),
        include_str!("../../docs/sound.md"),
        include_str!("../../docs/music.md"),
    ] {
        let dir = with_pack_of(page);
        dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
        dir.run("test ./page").exits(0).says("1 passed");
    }
}

#[test]
fn the_mod_that_changes_ducks_rules_passes_its_test() {
    let dir = TestDir::new();
    for (name, text) in files(include_str!("../../docs/duck-modding.md")) {
        dir.write(&format!("page/{name}"), text);
    }
    dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./page").exits(0);
}

#[test]
fn the_hook_on_the_page_of_scripts_halves_and_cancels() {
    let page =
        include_str!("../../docs/scripts.md").split_once("## Hooks").unwrap().1.replace("maze", "counter");
    let [run, handle] = [0, 1].map(|number| blocks(&page, "lua")[number]);
    let dir = TestDir::new();
    dir.write("game/content/hooks.yaml", blocks(&page, "yaml")[0]);
    let hits = format!("do {run} end do {} end", run.replace('4', "1"));
    dir.write(MAIN, format!("return {{ start = function() state.health = 10 {hits} end }}"));
    dir.add_mod("armour", handle);
    let health = |flags| state(&dir.sim(flags, "look").exits(0).json())["health"].clone();
    assert_eq!(["", "--mod armour"].map(health), [5, 8]);
}

#[test]
fn the_ldtk_page_joins_two_levels() {
    let dir = TestDir::with("yard");
    fs::remove_file(dir.path(yard::YAML)).unwrap();
    for (name, text) in files(include_str!("../../docs/ldtk.md")) {
        dir.write(&format!("game/{name}"), text);
    }
    let [look] = dir.sim("", "wait 1; look").looks();
    let places: Vec<_> =
        look["entities"].as_array().unwrap().iter().map(|it| it["y"].as_f64().unwrap().round()).collect();
    assert_eq!(places, [0.0, 25.0, 48.0]);
}

#[test]
fn the_aseprite_pages_knight_breaks_a_pot() {
    let dir = with_steps(&[
        "state.knight = world.spawn('knight', { animation = 'attack' })
        world.spawn('pot', { x = 12 }) world.spawn('pot', { x = -12 })",
        "check({ world.count('pot'), world.first('pot').x, state.knight.animation }, { 1, -12, 'idle' })",
    ]);
    for (name, text) in files(include_str!("../../docs/aseprite.md")) {
        dir.write(&format!("game/{name}"), text);
    }
    dir.write("game/content/knight.aseprite", knight([255, 0, 0], 100));
    yard::play(&dir, "");
}

#[test]
fn the_examples_of_maps_and_of_changing_an_entity_work() {
    let [crumble, chase] = blocks(include_str!("../../docs/maps.md"), "lua")[..] else { panic!() };
    let [change, crouch] = blocks(include_str!("../../docs/world.md"), "lua")[..] else { panic!() };
    let dir = with_steps(&[
        "state.map = world.spawn('yard')",
        &format!(
            "local map, hero, bat = state.map, world.first('hero'), world.spawn('key', {{ x = 40, y = 8 }})
            {chase} {crumble} {change} {crouch}
            check({{ bat.vy, world.get(hero, 'collider.size'), hero.size }}, {{ 60, {{ 12, 8 }}, {{ 10, 14 }} }})
            check(world.tile(map, 40, 88), nil)"
        ),
    ]);
    dir.edit(yard::TILESET, "hardness", "crumbles");
    dir.edit(yard::YAML, "entities:", "actions: {down: [space]}\nentities:");
    yard::play(&dir, "");

    let patch = blocks(include_str!("../../docs/maps.md"), "yaml").concat();
    yard::add_mod(&dir, &patch.replace("meadow:meadow", "yard:yard"));
    dir.write(
        "extra/content/my-meadow.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>",
    );
    dir.write(MAIN, "return {}");
    dir.edit(yard::YAML, "solid: [Ground, Walls]", "");
    dir.run("dump game --mod ./extra").exits(0).says("extra:content/my-meadow.tmx");
}

#[test]
fn the_modding_guides_mod_passes_its_tests_and_is_packed_and_installed() {
    let dir = TestDir::new();
    for (name, text) in files(include_str!("../../docs/modding.md")) {
        dir.write(&format!("page/{name}"), text);
    }
    dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
    dir.run("test ./page").exits(0);
    dir.run("pack ./page --out page.zip").exits(0);
    dir.run("mod install page.zip").exits(0).says("switched it on");
}

#[test]
fn the_examples_of_base_are_the_files_that_its_tests_play() {
    let examples: Vec<_> = files(include_str!("../../docs/base.md")).collect();
    assert!(!examples.is_empty());
    for (name, text) in examples {
        assert_eq!(
            fs::read_to_string(repository().join("tests/base/example").join(name)).unwrap(),
            text,
            "{name}"
        );
    }
}

#[test]
fn the_examples_that_name_no_file_pass_the_check() {
    let dir = TestDir::new();
    let yaml = |page| blocks(page, "yaml").concat();
    let board = yaml(include_str!("../../docs/leaderboard.md"));
    dir.write("page/pack.yaml", format!("id: page\nkind: game\nversion: 1.0.0\napi: 1\n{board}"));
    dir.write("page/scripts/main.lua", "return {}");
    dir.write("page/scripts/scenes/round.lua", "return {}");
    dir.write("page/content/fox.yaml", yaml(include_str!("../../docs/world.md")));
    dir.write("page/content/fox.png", fs::read(repository().join("tests/bench/love/ball.png")).unwrap());
    dir.write("page/content/pictures.yaml", yaml(include_str!("../../docs/pictures.md")));
    dir.write("page/content/hero.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
    dir.write("page/content/sky.jpg", fs::read(dir.path("page/content/fox.png")).unwrap());
    dir.run("check ./page").exits(0).says("0 errors, 0 warnings");
    dir.run("dump ./page").exits(0).says("page:fox");

    dir.write("extra/pack.yaml", "{id: extra, kind: mod, version: 1.0.0, api: 1, requires: {duck: '*'}}");
    dir.write("extra/content/all.yaml", yaml(include_str!("../../docs/duck.md")));
    for picture in ["fez", "moth"] {
        let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='128' height='128'/>";
        dir.write(&format!("extra/content/{picture}.svg"), svg);
    }
    dir.run("check ./extra").exits(0).says("0 errors, 0 warnings");
    dir.run("dump duck --mod ./extra").exits(0).says("extra:moth");
}

fn takes(field: &Schema) -> String {
    let own = match &field.link {
        Some(Link::Ref(kind)) => format!("one of the `{}`", kind.trim_start_matches("base:")),
        Some(Link::Asset(extensions)) => format!("a file: {}", extensions.join(", ")),
        Some(Link::Script(folder)) => format!("a module in `scripts/{folder}/`"),
        None if field.choices.is_empty() => {
            field.types.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or ")
        }
        None => field
            .choices
            .iter()
            .map(|choice| format!("`{}`", choice.to_string().trim_matches('"')))
            .collect::<Vec<_>>()
            .join(", "),
    };
    match field.items.as_deref().map(takes).filter(|items| !items.is_empty()) {
        Some(items) => own.replace("array", &format!("list ({items})")),
        None => own,
    }
}

fn write_field(page: &mut String, path: &str, field: &Schema) {
    let default = field.default_value().map_or(String::new(), |value| format!("`{value}`"));
    let words = field.description.trim().replace('\n', " ").replace('|', "\\|");
    writeln!(page, "| `{path}` | {} | {default} | {words} |", takes(field)).unwrap();
    let nested =
        [("", Some(field)), ("[]", field.items.as_deref()), (".*", field.additional_properties.as_deref())];
    for (step, inner) in nested {
        for (name, property) in inner.iter().flat_map(|inner| &inner.properties) {
            write_field(page, &format!("{path}{step}.{name}"), property);
        }
    }
}

#[test]
fn the_kinds_reference_page_is_current() {
    let manifest = b"{id: empty, kind: game, version: 1.0.0, api: 1}".to_vec();
    let game = Pack::from_files("empty", [("pack.yaml".to_owned(), manifest)]).unwrap();
    let content = coinop_packs::load(&Pack::open(repository()).unwrap(), &game, &[]).content.unwrap();
    let mut page = "# Kinds reference\n\nThe kinds that `base` declares, generated from `content/kinds/` by \
        `make reference`. [Packs](packs.md) explains definitions.\n"
        .to_owned();
    let mut kinds: Vec<_> = content.kinds().collect();
    kinds.sort_by_key(|kind| kind.name());
    for kind in kinds {
        write!(page, "\n## {}\n\n{}", kind.name().trim_start_matches("base:"), kind.description.trim())
            .unwrap();
        let parent = kind.extends.as_deref().and_then(|parent| content.kind(parent));
        parent.inspect(|parent| {
            write!(page, " It also has the fields of `{}`.", parent.name().trim_start_matches("base:"))
                .unwrap()
        });
        kind.shorthand
            .as_ref()
            .inspect(|field| write!(page, " A definition that is not a map sets `{field}`.").unwrap());
        page += "\n\n| Field | Takes | Default | Meaning |\n|---|---|---|---|\n";
        for (name, field) in
            kind.fields().filter(|(name, _)| parent.is_none_or(|parent| parent.field(name).is_none()))
        {
            write_field(&mut page, name, field);
        }
    }
    let path = repository().join("docs/kinds.md");
    if std::env::var_os("COINOP_WRITE_REFERENCE").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "docs/kinds.md is out of date: run `make reference`");
}
