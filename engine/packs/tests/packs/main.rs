//! Tests of loading, through the public API, on a small stand-in for `base`.

mod again;
mod definitions;
mod edits;
mod families;
mod files;
mod fuzz;
mod kinds;
mod limits;
mod manifests;
mod manual;
mod mods;
mod patches;
mod properties;
mod provenance;
mod saved;
mod yaml;

use coinop_packs::{Content, Loaded, Pack, Problem, load};
use serde_json::Value;

const KINDS: &str = r##"
kinds:
  colors:
    cosmetic: true
    shorthand: value
    fields: {value: {type: color}}
    required: [value]
  sprites:
    cosmetic: true
    shorthand: file
    fields: {file: {asset: [svg, png]}}
  events: {}
  entities:
    fields:
      name: {type: string, cosmetic: true}
      solid: {type: boolean}
      tint: {type: color}
      sprite: {ref: sprites}
      brain: {script: behaviours}
      shape: {type: string, enum: [circle, box]}
      size: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
      tags: {type: array, items: {type: string}}
      data: {}
      motion:
        type: object
        properties: {speed: {type: number, minimum: 0}, drag: {type: number, default: 1}, turn: {type: number}}
  enemies:
    extends: entities
    fields:
      health: {type: integer, minimum: 1, default: 3}
      drops: {ref: entities}
  levels:
    fields:
      length: {type: number}
      cast: {type: array, items: {ref: enemies}}
      spawns:
        type: array
        items:
          type: object
          properties: {id: {type: string}, enemy: {ref: enemies}, weight: {type: number, default: 1}}
          required: [enemy]
    required: [length]
colors:
  accent: "#F80"
"##;

fn files(origin: &str, files: &[(&str, &str)]) -> Result<Pack, Vec<Problem>> {
    Pack::from_files(origin, files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())))
}

fn manifest(id: &str, kind: &str, more: &str) -> String {
    format!("id: {id}\nkind: {kind}\nversion: 1.0.0\napi: 1\n{more}")
}

fn pack(id: &str, kind: &str, more: &str, content: &[(&str, &str)]) -> Pack {
    files(id, &[&[("pack.yaml", manifest(id, kind, more).as_str())], content].concat()).unwrap()
}

fn base() -> Pack {
    pack("base", "base", "", &[("content/kinds.yaml", KINDS), ("scripts/behaviours/chase.lua", "")])
}

/// The game `g`, with one content file.
fn game(yaml: &str) -> Pack {
    pack("g", "game", "", &[("content/g.yaml", yaml)])
}

/// A mod for `g`, with one content file named after it.
fn addon(id: &str, yaml: &str) -> Pack {
    addon_with(id, "requires: {g: '*'}", yaml)
}

fn addon_with(id: &str, more: &str, yaml: &str) -> Pack {
    pack(id, "mod", more, &[(&format!("content/{id}.yaml"), yaml)])
}

fn play(yaml: &str, mods: &[Pack]) -> Loaded {
    load(&base(), &game(yaml), mods)
}

#[track_caller]
fn clean(loaded: Loaded) -> Content {
    assert_eq!(loaded.problems, []);
    loaded.content.unwrap()
}

#[track_caller]
fn enemy<'c>(content: &'c Content, id: &str) -> &'c Value {
    content.def("base:enemies", id).unwrap()
}

fn order(loaded: &Loaded) -> Vec<&str> {
    loaded.content.as_ref().unwrap().packs().iter().map(Pack::id).collect()
}

/// Checks that there is one problem, and that its one-line form holds each of `parts`.
#[track_caller]
fn only(problems: &[Problem], parts: &[&str]) {
    let [problem] = problems else { panic!("expected one problem with {parts:?}: {problems:#?}") };
    for part in parts {
        assert!(problem.to_string().contains(part), "`{part}` is not in: {problem}");
    }
}

#[track_caller]
fn refused(yaml: &str, parts: &[&str]) {
    let loaded = play(yaml, &[]);
    only(&loaded.problems, parts);
    assert!(loaded.content.is_none());
}
