//! The kinds that authors read agree with the code on every number's bounds and every default.

use coinop_audio::{Bank, SoundError};
use serde_json::{Value, json};

use crate::measure::*;

const KINDS: &str = include_str!("../../../../content/kinds/sound.yaml");

/// A small definition of each kind, with every optional map present and empty.
const SAMPLES: &str = "
layer: &layer {envelope: {}, filter: {}, vibrato: {}, fm: {}}
sounds: {layers: [*layer], echo: {}, reverb: {}}
music: {instruments: {it: {layers: [*layer]}}, sections: {a: {it: x}}}
";

/// Every field that `def` has or could have in its present maps, with its dotted path.
fn fields<'a>(schema: &'a Value, def: &Value, path: &str) -> Vec<(String, &'a Value)> {
    let mut found = Vec::new();
    let mut visit = |key: &str, schema: &'a Value, def: &Value| {
        let path = format!("{path}.{key}").trim_start_matches('.').to_owned();
        found.extend(fields(schema, def, &path));
        found.push((path, schema));
    };
    match (def, schema.get("fields").or(schema.get("properties"))) {
        (Value::Object(_), Some(Value::Object(known))) => {
            for (key, schema) in known {
                visit(key, schema, &def[key]);
            }
        }
        (Value::Object(map), _) => {
            for (key, def) in map {
                visit(key, &schema["additionalProperties"], def);
            }
        }
        (Value::Array(list), _) => visit("0", &schema["items"], &list[0]),
        _ => {}
    }
    found
}

fn with(def: &Value, path: &str, value: Value) -> Value {
    let mut def = def.clone();
    let slot = path.split('.').fold(&mut def, |at, key| if key == "0" { &mut at[0] } else { &mut at[key] });
    *slot = value;
    def
}

fn add(kind: &str, def: &Value) -> Result<Bank, SoundError> {
    let mut bank = Bank::default();
    if kind == "sounds" { bank.add_sound("it", def, None) } else { bank.add_music("it", def, None) }?;
    Ok(bank)
}

#[test]
fn a_stated_default_is_the_same_as_leaving_the_field_out() {
    let kinds = yaml(KINDS);
    let samples = yaml(SAMPLES);
    for kind in ["sounds", "music"] {
        let bare = &samples[kind];
        let expected = format!("{:?}", add(kind, bare).unwrap());
        for (path, schema) in fields(&kinds["kinds"][kind], bare, "") {
            if let Some(default) = schema.get("default") {
                assert_eq!(
                    format!("{:?}", add(kind, &with(bare, &path, default.clone())).unwrap()),
                    expected,
                    "{path}"
                );
            }
        }
    }
}

#[test]
fn numbers_play_at_their_bounds_and_are_refused_beyond() {
    let kinds = yaml(KINDS);
    let samples = yaml(SAMPLES);
    for kind in ["sounds", "music"] {
        let mut numbers = fields(&kinds["kinds"][kind], &samples[kind], "");
        numbers.retain(|(_, schema)| schema.get("minimum").is_some());
        assert!(numbers.len() > 20);
        for (path, schema) in numbers {
            for (bound, outwards) in [(&schema["minimum"], -1.0), (&schema["maximum"], 1.0)] {
                let mut mixer = mixer(add(kind, &with(&samples[kind], &path, bound.clone())).unwrap());
                mixer.play("it", Default::default());
                choose(&mut mixer, Some("it"));
                assert!(peak(&mixer.render(RATE / 10)) < 1.0, "{path}");
                let beyond = match schema["type"].as_str() {
                    Some("integer") => json!(bound.as_i64().unwrap() + outwards as i64),
                    _ => json!(bound.as_f64().unwrap() + outwards * 0.01),
                };
                assert_eq!(add(kind, &with(&samples[kind], &path, beyond)).unwrap_err().path, path);
            }
        }
    }
}
