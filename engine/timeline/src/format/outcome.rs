//! A digest of what a game has come to. Unlike the hash, it does not depend on how the engine keeps its state, so a
//! later release can compare it. Recordings store it, so what goes into it is a stored format.

use coinop_sim::Look;
use serde_json::{Value, json};
use xxhash_rust::xxh3::Xxh3;

use super::BASE;

/// Of the `state` of every pack but `base`, the whole save, and where each entity is.
pub(crate) fn digest(look: &Look) -> u64 {
    let state: Value =
        look.state.iter().filter(|(id, _)| *id != BASE).map(|(id, it)| (id, it.clone())).collect();
    let entities: Value =
        look.entities.iter().map(|entity| json!([entity.def, entity.x, entity.y])).collect();
    let mut hash = Xxh3::new();
    add(&mut hash, &json!([state, look.save, entities]));
    hash.digest()
}

/// The same with the top scene's data, which is no part of what is stored.
pub(crate) fn digest_with_scene(look: &Look) -> u64 {
    let mut hash = Xxh3::with_seed(digest(look));
    add(&mut hash, &look.data);
    hash.digest()
}

/// Neither the order of keys nor the way that a number is written matters.
fn add(hash: &mut Xxh3, value: &Value) {
    match value {
        Value::Null => add_part(hash, b'0', &[]),
        Value::Bool(flag) => add_part(hash, b'b', &[u8::from(*flag)]),
        Value::Number(number) => {
            // Adding zero turns -0 into 0.
            add_part(hash, b'n', &(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes());
        }
        Value::String(text) => add_part(hash, b't', text.as_bytes()),
        Value::Array(items) => {
            add_part(hash, b'[', &[]);
            for item in items {
                add(hash, item);
            }
            add_part(hash, b']', &[]);
        }
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|&(key, _)| key);
            add_part(hash, b'{', &[]);
            for (key, field) in fields {
                add_part(hash, b'k', key.as_bytes());
                add(hash, field);
            }
            add_part(hash, b'}', &[]);
        }
    }
}

fn add_part(hash: &mut Xxh3, tag: u8, bytes: &[u8]) {
    hash.update(&[tag]);
    hash.update(&(bytes.len() as u64).to_le_bytes());
    hash.update(bytes);
}
