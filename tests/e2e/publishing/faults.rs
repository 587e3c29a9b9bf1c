//! What is left out of an index, and what stops it being written.

use std::fs;

use super::{FOR_COUNTER, listed, newest, publish, written, zip_of};
use crate::support::{TestDir, repository};

const FAILING_TEST: (&str, &str) = ("tests/a_test.lua", "test('sums', function() expect.equal(1, 2) end)");

#[test]
fn a_faulty_new_zip_is_left_out_with_the_reason() {
    let dir = TestDir::new();
    let typo = ("content/a.yaml", "colours: {a: '#fff'}");
    dir.write("site/junk.zip", "not a zip");
    dir.write("site/._junk.zip", "left by macOS");
    dir.write("site/base.zip", zip_of("base 9.0.0 base", "", &[]));
    publish(&dir, "duck 9.0.0", "", &[]);
    publish(&dir, "Hats 1.0.0", "", &[]);
    publish(&dir, "wordy 1.0.0", &format!("name: {}", "x".repeat(201)), &[]);
    publish(&dir, "tested 1.0.0", "", &[FAILING_TEST]);
    publish(&dir, "orphan 1.0.0", FOR_COUNTER, &[]);
    publish(&dir, "greedy 1.0.0", "requires: {duck: '*', tap-the-dot: '*'}", &[]);
    publish(&dir, "lib 1.0.0", "", &[]);
    publish(&dir, "lib 2.0.0", "", &[typo]);
    publish(&dir, "easy 1.0.0", "requires: {lib: '*'}", &[]);
    publish(&dir, "fussy 1.0.0", "requires: {lib: ^2}", &[]);
    let for_dots = ("content/a.yaml", "patches: [{target: 'rules/tap-the-dot:none', set: {a: 1}}]");
    publish(&dir, "guest 1.0.0", "optional: {tap-the-dot: '*'}", &[for_dots]);
    let ran = dir
        .run("index site")
        .exits(1)
        .says("junk.zip: it cannot be read as a pack")
        .says("base.zip: the id `base` belongs to")
        .says("duck-9.0.0.zip: the id `duck` belongs to")
        .says("`Hats` differs from `hats` only in case")
        .says("wordy-1.0.0.zip: `name` has text longer")
        .says("tested-1.0.0.zip: the test \"sums\" fails\n  tests/a_test.lua:1")
        .says("`counter` does not ship with Coinop")
        .says("greedy-1.0.0.zip: it needs two games")
        .says("lib-2.0.0.zip: it fails `coinop check`")
        .says("content/a.yaml:1")
        .says("`fussy` 1.0.0 requires `lib` ^2\n  there is only `lib` 1.0.0")
        .says("guest-1.0.0.zip: it fails `coinop check`");
    assert!(!ran.err.contains("._junk"));
    assert_eq!(listed(&dir), ["easy 1.0.0", "lib 1.0.0"]);

    // What was never listed may still be mended under the same version.
    publish(&dir, "tested 1.0.0", "", &[]);
    dir.run("index site").exits(1).says("ok    tested-1.0.0.zip");
}

#[test]
fn a_published_version_never_changes() {
    let dir = TestDir::new();
    let refused = |reason: &str| {
        let before = written(&dir);
        dir.run("index site").exits(1).says(reason).says("nothing was written");
        assert_eq!(written(&dir), before);
    };
    let remove = |name: &str| fs::remove_file(dir.path(name)).unwrap();
    publish(&dir, "a 1.0.0", "", &[]);
    dir.run("index site").exits(0);
    publish(&dir, "b 1.0.0", "", &[]);

    dir.write("site/copy.zip", zip_of("a 1.0.0", "", &[]));
    refused("a-1.0.0.zip and copy.zip are both `a` 1.0.0");
    remove("site/copy.zip");
    dir.write("site/a-1.0.0.zip", "cut short");
    refused("a-1.0.0.zip was published as `a` 1.0.0");
    publish(&dir, "a 1.0.0", "name: Other", &[]);
    refused("a-1.0.0.zip: `a` 1.0.0 was published with other contents");

    // Either file is enough to remember it.
    remove("site/published.json");
    refused("raise the `version`");
    remove("site/a-1.0.0.zip");
    dir.run("index site").exits(0);
    assert_eq!(listed(&dir), ["b 1.0.0"]);
    dir.write("site/again.zip", zip_of("a 1.0.0+again", "", &[]));
    refused("again.zip: `a` 1.0.0+again was published");

    dir.write("site/again.zip", zip_of("a 1.0.0", "", &[]));
    dir.write("site/index.json", "{\"coinop_index\": 1, \"pa");
    dir.run("index site").exits(0);
    assert_eq!(listed(&dir), ["a 1.0.0", "b 1.0.0"]);
}

#[test]
fn format_1_of_the_published_hashes_still_binds() {
    let dir = TestDir::new();
    let sample = fs::read_to_string(repository().join("tests/formats/published-1.json")).unwrap();
    dir.write("site/published.json", &sample);
    dir.run("index site").exits(0);
    assert_eq!(dir.read("site/published.json"), sample);
    publish(&dir, "scarves 1.1.0", "", &[]);
    dir.run("index site").exits(1).says("SHA-256 ba7816bf");
}

#[test]
fn a_published_version_that_now_fails_stays_listed() {
    let dir = TestDir::new();
    publish(&dir, "lib 1.0.0", "", &[]);
    publish(&dir, "user 1.0.0", "requires: {lib: '*'}", &[]);
    dir.run("index site").exits(0);
    fs::remove_file(dir.path("site/lib-1.0.0.zip")).unwrap();
    dir.run("index site").exits(1).says("now listed as failing: user-1.0.0.zip");
    assert!(newest(&dir, "user").failing);
    assert!(dir.read("site/index.html").contains("no longer passes"));
}

#[test]
fn files_that_it_cannot_vouch_for_are_left_alone() {
    let cases = [
        ("index.html", "<h1>My blog</h1>", "not one that Coinop wrote"),
        ("index.json", "{\"posts\": []}", "not a Coinop index"),
        ("index.json", "{\"coinop_index\": 2}", "update Coinop"),
        ("published.json", "{\"coinop_published\": 2}", "update Coinop"),
        ("published.json", "", "put a good copy back"),
    ];
    for (name, text, reason) in cases {
        let dir = TestDir::new();
        dir.write(&format!("site/{name}"), text);
        dir.run("index site").exits(1).says(name).says(reason);
        assert_eq!(dir.read(&format!("site/{name}")), text);
    }
    TestDir::new().run("index nowhere").exits(1).says("nowhere is not a folder");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_each_file_whole() {
    let dir = TestDir::new();
    publish(&dir, "a 1.0.0", "", &[]);
    dir.run("index site").exits(0);
    let before = written(&dir);
    publish(&dir, "b 1.0.0", &format!("description: {}", "x".repeat(9_000)), &[]);
    crate::support::Ran::of(&mut dir.shell("trap '' XFSZ; ulimit -f 4", "index site"), "")
        .exits(1)
        .says("index.json");
    let after = written(&dir);
    assert!(after.keys().eq(before.keys()));
    assert!(["index.json", "index.html"].iter().all(|name| after[*name] == before[*name]));
    dir.run("index site").exits(0);
    assert_eq!(listed(&dir), ["a 1.0.0", "b 1.0.0"]);
}
