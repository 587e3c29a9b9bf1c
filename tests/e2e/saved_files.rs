//! A manifest, a content file and a script as people save them, through the whole binary.

use crate::support::{MAIN, RULES, TestDir, assert_one_problem};

const FILES: [&str; 3] = ["game/pack.yaml", RULES, MAIN];
const PLAY: &str = "tap space; wait 0.5; look";

#[test]
fn any_encoding_and_line_ending_plays_the_same() {
    let dir = TestDir::new();
    let clean = dir.sim("", PLAY).looks::<1>();
    let texts = FILES.map(|file| dir.read(file));
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for saved in ways {
        for (file, text) in FILES.iter().zip(&texts) {
            dir.write(file, saved(text));
        }
        assert_eq!(dir.sim("", PLAY).looks(), clean);
    }
}

#[test]
fn empty_files_and_editors_leavings_change_nothing() {
    let dir = TestDir::new();
    let clean = dir.sim("", PLAY).looks::<1>();
    for (file, text) in [
        ("content/empty.yml", ""),
        ("content/later.yaml", "# Later."),
        ("scripts/empty.lua", ""),
        ("scripts/later.lua", "-- Later."),
        ("scripts/.main.lua.swp", "\0"),
        ("scripts/main.lua~", "end"),
        ("scripts/._main.lua", "\0"),
        ("content/#counter.yaml#", "]"),
    ] {
        dir.write(&format!("game/{file}"), text);
    }
    assert_eq!(dir.sim("", PLAY).looks(), clean);
}

#[test]
fn a_slip_in_a_script_is_named_on_its_line() {
    let dir = TestDir::new();
    for (line, cause) in [
        (&b"-- caf\xe9"[..], "legacy code page"),
        ("local a = “x”".as_bytes(), "straight quotes"),
        ("local\u{a0}a".as_bytes(), "U+a0"),
        (b"-- A comment.\0", "NUL"),
        (b"goto done", "`break`"),
        (b"local a = 1 & 2", "bit32.band"),
        (b"local a <const> = 1", "plain `local`"),
    ] {
        dir.write(MAIN, [b"-- Rules.\r\n", line, b"\r\nreturn {}"].concat());
        assert_one_problem(
            &dir.run("check game --json").exits(1).json(),
            "error counter scripts/main.lua:2",
            cause,
        );
    }
}
