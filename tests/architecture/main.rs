//! Holds the engine to the layout that docs/architecture.md describes.

mod cycles;
mod source;

use std::{collections::BTreeSet, fs};

use self::source::{crates, engine, read_crate};

/// The crates that reach the outside only through what they are lent.
const SELF_CONTAINED: [&str; 6] = ["index", "sim", "timeline", "platform", "home", "runtime"];

#[test]
fn no_crate_has_an_import_cycle_between_its_folders() {
    for name in crates() {
        assert_eq!(cycles::modules_in_cycles(&read_crate(&name)), [""; 0], "in `{name}`");
    }
}

#[test]
fn each_type_has_its_methods_in_the_file_that_declares_it() {
    for name in crates() {
        let files = read_crate(&name);
        let is_declared = |type_name| files.iter().any(|file| file.types.contains(type_name));
        for file in &files {
            // A type that a macro declares is in no file's list.
            for implemented in file.implemented.iter().filter(|type_name| is_declared(*type_name)) {
                assert!(
                    file.types.contains(implemented),
                    "`{name}::{}` adds to `{implemented}`",
                    file.name()
                );
            }
        }
    }
}

#[test]
fn the_core_touches_no_disk_clock_thread_or_network() {
    for name in SELF_CONTAINED {
        for file in read_crate(name) {
            let found = file.paths.iter().find(|path| reaches_outside(path));
            assert_eq!(found, None, "in `{name}::{}`", file.name());
        }
    }
    assert!(read_crate("system").iter().flat_map(|file| &file.paths).any(|path| reaches_outside(path)));
}

fn reaches_outside(path: &[String]) -> bool {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match path[..] {
        ["std", "thread", "panicking"] => false,
        ["std", "env" | "fs" | "net" | "process" | "thread", ..] => true,
        [.., "Instant"] | [.., "SystemTime", "now"] => true,
        _ => false,
    }
}

#[test]
fn a_crate_uses_only_those_above_it_in_the_guide() {
    let guide = guide();
    let rows = guide.lines().filter_map(|line| line.strip_prefix("| `engine/")?.split_once('`'));
    let listed: Vec<&str> = rows.map(|(name, _)| name).collect();
    assert_eq!(
        BTreeSet::from_iter(listed.iter().map(|name| name.to_string())),
        BTreeSet::from_iter(crates())
    );
    for (row, name) in listed.iter().enumerate().filter(|(_, name)| **name != "app") {
        for later in &listed[row + 1..] {
            assert!(!depends_on(name, &format!("coinop-{later}.")), "`{name}` uses `{later}`");
        }
    }
}

#[test]
fn the_renderer_knows_no_egui_and_the_core_no_real_platform() {
    assert!(depends_on("devtools", "egui") && !depends_on("render", "egui"));
    for name in SELF_CONTAINED {
        for other in ["coinop-system", "coinop-render", "coinop-audio"] {
            assert!(!depends_on(name, other), "`{name}` uses `{other}`");
        }
    }
}

/// Its tests may use more.
fn depends_on(name: &str, other: &str) -> bool {
    let manifest = fs::read_to_string(engine().join(name).join("Cargo.toml")).unwrap();
    manifest.split("[dev-dependencies]").next().unwrap().contains(other)
}

#[test]
fn the_guide_names_files_that_exist_and_quotes_code_that_is_compiled() {
    let guide = guide();
    let is_path = |text: &&str| ["engine/", "content/", "tests/"].iter().any(|start| text.starts_with(start));
    for path in guide.split('`').filter(is_path) {
        assert!(engine().join("..").join(path).exists(), "there is no {path}");
    }
    let quoted = ["sim/src/api/system.rs", "sim/src/api/requests.rs", "runtime/src/services/copy_text.rs"];
    let source = words(&quoted.map(|file| fs::read_to_string(engine().join(file)).unwrap()).concat());
    let examples: Vec<&str> = guide.split("```").filter_map(|block| block.strip_prefix("rust")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        assert!(source.contains(&words(example)), "{example}");
    }
}

fn guide() -> String {
    fs::read_to_string(engine().join("../docs/architecture.md")).unwrap()
}

fn words(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}
