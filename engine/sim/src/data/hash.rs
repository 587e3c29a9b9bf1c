//! A hash of Lua data that depends on no order, so that nothing has to be sorted.
//!
//! Each table is given a name, which is the sum of the hashes of the shortest ways to it from the roots. An entity is
//! named by its number. The hash is then a sum over every entry of its table's name, its key and its value.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{Graph, ObjectKind, TableOrigin};
use crate::lua::raw::Atom;

/// These keep things of different types apart.
const ROOT: u64 = 1;
const ENTITY: u64 = 2;
const BOOL: u64 = 3;
const TEXT: u64 = 4;
const PLAIN: u64 = 5;
const DEFINITION: u64 = 6;
const REMOVED: u64 = 7;

/// Equal for equal data in every process. The graph must have been captured, since its bytes lack the depths.
pub(crate) fn hash_of(graph: &Graph) -> u64 {
    let texts: Vec<u64> = graph.texts().map(|text| xxh3_64_with_seed(text, TEXT)).collect();
    let kinds: Vec<u64> = graph.kinds.iter().map(hash_of_kind).collect();
    let mut names: Vec<u64> =
        graph.tables.iter().map(|table| table.origin.entity().map_or(0, |it| mix(ENTITY, it))).collect();
    let mut sum = 0;
    for (&table, root) in graph.roots.iter().zip(0..) {
        let table = table as usize;
        match graph.tables[table].origin.entity() {
            Some(_) => add(&mut sum, mix(mix(ROOT, root), names[table])),
            None => add(&mut names[table], mix(ROOT, root)),
        }
    }
    for (index, (table, entries)) in graph.tables().enumerate() {
        let name = names[index];
        let origin = match table.origin {
            TableOrigin::Plain => Some(PLAIN),
            TableOrigin::Definition { path } => Some(mix(DEFINITION, texts[path as usize])),
            // Whether an entity has a table yet is no part of the game's state.
            TableOrigin::Entity(_) => None,
            TableOrigin::Removed { key, .. } => Some(mix(REMOVED, texts[key as usize])),
            TableOrigin::Object(kind) => Some(kinds[kind as usize]),
        };
        add(&mut sum, origin.map_or(0, |origin| mix(name, origin)));
        for &[key, value] in entries {
            let hash = |atom| match atom {
                Atom::Bool(value) => mix(BOOL, value.into()),
                // Processors differ in which NaN they make.
                Atom::Number(number) if number.is_nan() => f64::NAN.to_bits(),
                Atom::Number(number) => number.to_bits(),
                Atom::Text(text) => texts[text as usize],
                Atom::Table(other) => names[other as usize],
            };
            let way = mix(name, hash(key_of(key)));
            if let Atom::Table(child) = value
                && let reached = &graph.tables[child as usize]
                && reached.depth > table.depth
                && reached.origin.entity().is_none()
            {
                add(&mut names[child as usize], way);
            } else {
                add(&mut sum, mix(way, hash(value)));
            }
        }
    }
    sum
}

/// As a key, minus zero is zero.
fn key_of(atom: Atom) -> Atom {
    match atom {
        Atom::Number(number) => Atom::Number(number + 0.0),
        other => other,
    }
}

fn hash_of_kind(kind: &ObjectKind) -> u64 {
    xxh3_64(&postcard::to_stdvec(kind).unwrap_or_default())
}

fn add(sum: &mut u64, more: u64) {
    *sum = sum.wrapping_add(more);
}

#[inline(always)]
fn mix(first: u64, second: u64) -> u64 {
    xxh3_64(&(u128::from(first) << 64 | u128::from(second)).to_le_bytes())
}
