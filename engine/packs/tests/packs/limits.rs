//! Each limit is allowed in full, and one more gets an error that names it.

use std::{fs, iter};

use coinop_packs::limits::*;

use crate::*;

/// `problems` makes a pack with that much of something.
#[track_caller]
fn holds(limit: usize, named: &str, problems: impl Fn(usize) -> Vec<Problem>) {
    assert_eq!(problems(limit), []);
    let over = problems(limit + 1);
    assert!(!over.is_empty(), "{} was allowed", limit + 1);
    for problem in over {
        assert!(problem.is_error() && problem.message.contains(named), "no `{named}` in: {problem}");
    }
}

fn of_content(yaml: &str) -> Vec<Problem> {
    play(yaml, &[]).problems
}

fn of_manifest(more: &str) -> Vec<Problem> {
    let manifest = manifest("g", "game", more);
    files("g", &[("pack.yaml", &manifest), ("scripts/scenes/play.lua", "")]).err().unwrap_or_default()
}

/// A pack of a manifest and files of these sizes.
fn of_files(sizes: impl Iterator<Item = usize>) -> Vec<Problem> {
    let others = sizes.enumerate().map(|(index, size)| (format!("content/{index}.bin"), vec![0; size]));
    let manifest = ("pack.yaml".to_owned(), manifest("g", "game", "").into_bytes());
    Pack::from_files("g", iter::once(manifest).chain(others)).err().unwrap_or_default()
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

/// A text that counts as this many values.
fn heavy(values: usize) -> String {
    "a".repeat((values - 1) * TEXT_BYTES_PER_VALUE + 1)
}

#[test]
fn bytes_in_a_file_and_in_a_pack() {
    holds(MAX_FILE_BYTES, "limit of 64 MiB", |size| of_files(iter::once(size)));
    holds(MAX_YAML_BYTES, "limit of 8 MiB", |size| of_content(&"#".repeat(size)));
    holds(MAX_PACK_BYTES, "limit of 512 MiB", |size| {
        let rest = size - manifest("g", "game", "").len();
        of_files(iter::repeat_n(MAX_FILE_BYTES, rest / MAX_FILE_BYTES).chain([rest % MAX_FILE_BYTES]))
    });
}

#[test]
fn files_and_folders() {
    holds(MAX_FILES, "limit of 20000 files", |count| of_files(iter::repeat_n(0, count - 1)));
    holds(MAX_DEPTH, "64 deep", |depth| {
        let root = tempfile::tempdir().unwrap();
        fs::write(root.path().join("pack.yaml"), manifest("g", "game", "")).unwrap();
        fs::create_dir_all(root.path().join("content").join("a/".repeat(depth - 1))).unwrap();
        Pack::open(root.path()).err().unwrap_or_default()
    });
}

#[test]
fn depth_of_yaml() {
    holds(MAX_DEPTH, "64 deep", |depth| {
        of_content(&format!("enemies: {{a: {{data: {}{}}}}}", "[".repeat(depth - 3), "]".repeat(depth - 3)))
    });
    holds(MAX_OPEN_BRACKETS, "limit of 4096 brackets", |count| {
        of_content(&format!("enemies:\n  a:\n    name: '{}'", "[".repeat(count)))
    });
}

#[test]
fn a_patchs_path_and_target() {
    let set = |path: String| {
        of_content(&format!("enemies: {{a: }}\npatches:\n- target: enemies/a\n  set:\n    ? {path}\n    : 1"))
    };
    holds(MAX_DEPTH, "limit is 64 steps", |steps| set(format!("data{}", ".a".repeat(steps - 1))));
    holds(MAX_PATH_BYTES, "limit is 2048 bytes", |bytes| set(format!("data.{}", "a".repeat(bytes - 5))));
    holds(MAX_PATH_BYTES, "limit is 2048 bytes", |bytes| {
        of_content(&format!("patches: [{{optional: true, target: enemies/{}}}]", "a".repeat(bytes - 8)))
    });
}

#[test]
fn chains() {
    holds(MAX_CHAIN, "limit of 64 definitions", |links| {
        of_content(&format!(
            "enemies:\n  e0:\n{}",
            each(links, |n| format!("  e{}: {{extends: e{n}}}\n", n + 1))
        ))
    });
    holds(MAX_CHAIN, "more than 64 kinds", |links| {
        of_content(&format!(
            "kinds:\n  k0:\n{}",
            each(links, |n| format!("  k{}: {{extends: k{n}}}\n", n + 1))
        ))
    });
    holds(MAX_CHAIN, "limit of 64 colours", |links| {
        let chain = each(links, |n| format!("  c{}: c{n}\n", n + 1));
        of_content(&format!("enemies: {{a: {{tint: c{links}}}}}\ncolors:\n  c0: '#fff'\n{chain}"))
    });
    holds(MAX_CHAIN, "limit of 64 times", |links| {
        of_manifest(&format!("renamed:\n{}", each(links, |n| format!("  r{n}: r{}\n", n + 1))))
    });
}

#[test]
fn a_cycle_is_not_called_a_long_chain() {
    let problems = of_content("colors: {a: b, b: c, c: b}");
    assert!(!problems.is_empty() && problems.iter().all(|it| it.message.contains("cycle")), "{problems:?}");
    only(&of_manifest("renamed: {a: b, b: c, c: b}"), &["cycle"]);
}

/// Text makes these packs quick to load, as it counts as many values and is shared while it is copied.
#[test]
fn values_from_extends_or_defaults_count_once() {
    let copies = 400;
    let each_has = MAX_VALUES / copies;
    let text = heavy(each_has);
    let with_extra = |total: usize, yaml: &str| {
        let extra = each(total - MAX_VALUES, |n| format!("  extra{n}: {{name: a}}\n"));
        of_content(&format!("{yaml}{extra}"))
    };
    let heirs = each(copies, |n| format!("  n{n}: {{extends: first}}\n"));
    let inherited = format!("entities:\n  first: {{abstract: true, name: {text}}}\n{heirs}");
    holds(MAX_VALUES, "limit of 4000000 values", |total| with_extra(total, &inherited));
    let blanks = each(copies, |n| format!("  n{n}:\n"));
    let filled = format!("kinds: {{notes: {{fields: {{name: {{default: {text}}}}}}}}}\nnotes:\n{blanks}");
    holds(MAX_VALUES, "limit of 4000000 values", |total| with_extra(total, &filled));
}

#[test]
fn values_copied_into_templates() {
    let text = heavy(MAX_VALUES / 400);
    holds(400, "limit of 4000000 values", |copies| {
        let heirs = each(copies, |n| format!("  n{n}: {{abstract: true, extends: first}}\n"));
        of_content(&format!("entities:\n  first: {{abstract: true, name: {text}}}\n{heirs}"))
    });
}

#[test]
fn fields_looked_for() {
    let fields = each(8000, |n| format!("      f{n}:\n"));
    holds(MAX_FIELD_LOOKUPS / 8000, "limit of 64000000", |count| {
        of_content(&format!(
            "kinds:\n  wide:\n    fields:\n{fields}wide:\n{}",
            each(count, |n| format!("  w{n}:\n"))
        ))
    });
}

/// A file of this many values, nearly all of them copies, that is `bytes` long.
fn aliased(id: &str, values: usize, bytes: usize) -> String {
    let each_has = 500;
    // Three maps, the flag, the list and the anchor's own text come first.
    let copied = values - 5 - each_has;
    let items = "*a,".repeat(copied / each_has) + &"1,".repeat(copied % each_has);
    let yaml = format!("enemies: {{{id}: {{abstract: true, data: [&a {}, {items}]}}}}\n", heavy(each_has));
    let padding = "#".repeat(bytes - yaml.len());
    yaml + &padding
}

#[test]
fn values_in_yaml() {
    let bytes = 50_000;
    holds(MAX_ALIASED_VALUES, "limit of 200000 values", |more| {
        of_content(&aliased("a", bytes + more, bytes))
    });
    holds(MAX_VALUES, "limit of 4000000 values", |total| {
        let sizes = iter::repeat_n(MAX_VALUES / 20, 19).chain([total - MAX_VALUES / 20 * 19]);
        let texts: Vec<_> = sizes
            .enumerate()
            .map(|(n, values)| (format!("content/{n:02}.yaml"), aliased(&format!("e{n}"), values, bytes)))
            .collect();
        let content: Vec<_> = texts.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
        load(&base(), &pack("g", "game", "", &content), &[]).problems
    });
}

#[test]
fn aliases_within_aliases() {
    // Each outer alias is followed 200 times with those in it. The file has 213 parts besides those aliases.
    holds(211, "limit of 100 times", |outer| {
        let data = format!("[&a 1, &b [{}], {}]", "*a,".repeat(199), "*b,".repeat(outer));
        of_content(&format!("enemies: {{a: {{data: {data}}}}}"))
    });
}

#[test]
fn kinds_and_ids() {
    holds(MAX_KINDS, "limit of 1000 kinds", |count| {
        of_content(&format!("kinds:\n{}", each(count, |n| format!("  k{n}:\n"))))
    });
    holds(MAX_ID_LENGTH, "up to 128", |length| of_content(&format!("enemies: {{{}: }}", "é".repeat(length))));
}

#[test]
fn the_last_problem_says_that_the_list_is_full() {
    let problems =
        |count| of_content(&format!("enemies:\n{}", each(count, |n| format!("  e{n}: {{health: 0}}\n"))));
    for (count, is_full) in [(MAX_PROBLEMS - 1, false), (MAX_PROBLEMS + 1, true)] {
        let problems = problems(count);
        assert_eq!(problems.len(), count.min(MAX_PROBLEMS));
        assert_eq!(problems.last().unwrap().message.contains("limit of 500 problems"), is_full);
    }
}

#[test]
fn the_manifest() {
    holds(MAX_TICK_RATE as usize, "1 to 1000", |rate| of_manifest(&format!("tick_rate: {rate}")));
    holds(MAX_SCREEN_SIDE as usize, "1 to 16384", |side| of_manifest(&format!("size: [{side}, 1]")));
    holds(MAX_SCREEN_SIDE as usize, "1 to 16384", |side| of_manifest(&format!("size: [1, {side}]")));
}
