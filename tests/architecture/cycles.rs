//! Finds the top-level modules of a crate that import each other.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::SourceFile;

/// Those that lie on a cycle. A name that the root exports counts as the module's that defines it.
pub(crate) fn modules_in_cycles(files: &[SourceFile]) -> Vec<&str> {
    let owners = owners(files);
    let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for file in files {
        let Some(own) = file.module.first() else { continue };
        let named = file.paths.iter().filter_map(|path| owners.get(name_in_root(path, file.module.len())?));
        imports.entry(own).or_default().extend(named.filter(|other| *other != own));
    }
    imports.keys().copied().filter(|module| reaches_itself(module, &imports)).collect()
}

/// The top-level module behind each name in the crate's root.
fn owners(files: &[SourceFile]) -> BTreeMap<&str, &str> {
    let modules = files.iter().filter_map(|file| file.module.first());
    let mut owners: BTreeMap<&str, &str> = modules.map(|module| (&**module, &**module)).collect();
    let root = files.iter().find(|file| file.module.is_empty()).unwrap();
    for path in &root.paths {
        let first = path.iter().find(|segment| !["self", "crate"].contains(&segment.as_str()));
        if let (Some(&module), Some(name)) = (first.and_then(|first| owners.get(&**first)), path.last()) {
            owners.entry(name).or_insert(module);
        }
    }
    owners
}

/// The name in the crate's root that a path goes through, when it is written in a module that lies this deep.
fn name_in_root(path: &[String], depth: usize) -> Option<&str> {
    let supers = path.iter().take_while(|segment| *segment == "super").count();
    match path.first()?.as_str() {
        "crate" => Some(path.get(1)?),
        "super" if supers == depth => Some(path.get(supers)?),
        _ => None,
    }
}

fn reaches_itself(module: &str, imports: &BTreeMap<&str, BTreeSet<&str>>) -> bool {
    let mut seen = BTreeSet::new();
    let mut next = vec![module];
    while let Some(from) = next.pop() {
        next.extend(imports[from].iter().filter(|to| seen.insert(**to)));
    }
    seen.contains(module)
}

#[test]
fn a_cycle_is_found_through_an_export_of_the_root() {
    let file =
        |module: &[&str], text| SourceFile::parse(module.iter().map(|it| it.to_string()).collect(), text);
    let files = [
        file(&[], "pub use self::a::Apple;"),
        file(&["a", "inner"], "use super::super::b::Pear;"),
        file(&["b"], "fn eat(_: crate::Apple) {}"),
        file(&["c"], "use crate::{a, b};"),
    ];
    assert_eq!(modules_in_cycles(&files), ["a", "b"]);
}
