//! Holds the engine to the layout that docs/architecture.md describes.

mod cycles;
mod source;

use std::fs;

use self::source::{crates, engine, read_crate};

/// The crates that reach the outside only through what they are lent.
const SELF_CONTAINED: [&str; 5] = ["sim", "timeline", "platform", "home", "runtime"];

#[test]
fn no_crate_has_an_import_cycle_between_its_folders() {
    for name in crates() {
        assert_eq!(cycles::modules_in_cycles(&read_crate(&name)), [""; 0], "in `{name}`");
    }
}

#[test]
fn each_type_has_its_methods_in_the_file_that_declares_it() {
    for name in crates() {
        for file in read_crate(&name) {
            for implemented in &file.implemented {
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
fn no_crate_depends_on_what_it_must_not_know() {
    let outside = ["coinop-system", "coinop-desktop", "coinop-render", "coinop-audio"];
    let forbidden = [
        ("render", &["egui"][..]),
        ("scores", &["coinop-platform", "coinop-home", "coinop-runtime", "coinop-system"]),
        ("timeline", &outside),
        ("home", &outside),
        ("runtime", &outside),
    ];
    for (name, others) in forbidden {
        let manifest = fs::read_to_string(engine().join(name).join("Cargo.toml")).unwrap();
        let for_the_product = manifest.split("[dev-dependencies]").next().unwrap();
        for other in others {
            assert!(!for_the_product.contains(other), "`{name}` depends on `{other}`");
        }
    }
}
