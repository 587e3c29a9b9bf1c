//! Generates `docs/limits.md` from the constants that the program obeys. A row is one line of `sections`.

use std::fmt::{Display, Write};

use coinop_audio::limits as audio;
use coinop_draw as draw;
use coinop_packs::limits as packs;
use coinop_sim::limits as sim;
use coinop_ui as ui;
use coinop_world::limits as world;

use super::reference::assert_is_current;

const INTRODUCTION: &str = "# Limits

Past one of these, a pack gets an error that names it, unless the row says otherwise. The
[server](leaderboard.md#limits) has its own. This page is generated from the program's constants by `make reference`.
";

/// What is limited, and to how much.
type Row = (&'static str, String);

#[rustfmt::skip]
fn sections() -> Vec<(&'static str, Vec<Row>)> {
    vec![
        ("A pack", vec![
            ("One file", bytes(packs::MAX_FILE_BYTES)),
            ("One YAML file", bytes(packs::MAX_YAML_BYTES)),
            ("All of it, unpacked", bytes(packs::MAX_PACK_BYTES)),
            ("Files and folders", count(packs::MAX_FILES)),
            ("Depth of folders, of YAML, and of a patch's path", count(packs::MAX_DEPTH)),
            ("Brackets open at once in a YAML file, counting those in text", count(packs::MAX_OPEN_BRACKETS)),
            ("A patch's target or path", bytes(packs::MAX_PATH_BYTES)),
            ("Links in a chain of `extends`, of colours or of `renamed` ids", count(packs::MAX_CHAIN)),
            ("Values in its definitions, with those from `extends`, defaults and patches", count(packs::MAX_VALUES)),
            ("Values that `extends` and patches copy or search, with templates and the fields of kinds", count(packs::MAX_VALUES)),
            ("Values in its YAML, with each alias written out", count(packs::MAX_VALUES)),
            ("Values in one YAML file, likewise, beyond one for each of its bytes", count(packs::MAX_ALIASED_VALUES)),
            ("A long text or key counts as one more value for every", bytes(packs::TEXT_BYTES_PER_VALUE)),
            ("Aliases followed in a file, for each key and value written in it", count(packs::MAX_ALIAS_REPEATS)),
            ("Definitions, each times the fields of its kind", count(packs::MAX_FIELD_LOOKUPS)),
            ("Kinds that it declares or adds fields to", count(packs::MAX_KINDS)),
            ("Characters in an id", count(packs::MAX_ID_LENGTH)),
            ("Problems reported; the last says that there may be more", count(packs::MAX_PROBLEMS)),
            ("`tick_rate`", count(packs::MAX_TICK_RATE)),
            ("Each side of `size`", count(packs::MAX_SCREEN_SIDE)),
            ("`boards`", count(packs::MAX_BOARDS)),
        ]),
        ("Pictures and fonts", vec![
            ("Each side of a picture, in pixels", count(draw::MAX_IMAGE_SIDE)),
            ("A PNG", bytes(draw::MAX_PNG_BYTES)),
            ("Pixels in a PNG", format!("as many as {0} x {0}", count(draw::MAX_PNG_PIXELS.isqrt()))),
            ("An SVG, which may hold no text or embedded pictures", bytes(draw::MAX_SVG_BYTES)),
            ("Elements, comments and runs of text in an SVG", count(draw::MAX_SVG_NODES)),
            ("Depth of elements within an SVG's root", count(draw::MAX_SVG_DEPTH)),
            ("The work of drawing an SVG", format!("as much as filling it {} times", count(draw::MAX_SVG_EFFORT))),
            ("A font", bytes(draw::MAX_FONT_BYTES)),
        ]),
        ("Sound", vec![
            ("A sound; an echo or a reverb that would last longer is faded out", seconds(audio::MAX_SOUND_SECONDS)),
            ("Synthesised music", seconds(audio::MAX_SONG_SECONDS)),
            ("Music from a file", seconds(audio::MAX_MUSIC_FILE_SECONDS)),
            ("A file's seconds times its sample rate", count(audio::MAX_FILE_FRAMES)),
            ("A file's sample rate", format!("{} to {} Hz", count(audio::MIN_SAMPLE_RATE), count(audio::MAX_SAMPLE_RATE))),
            ("A file's channels", count(audio::MAX_CHANNELS)),
            ("Layers of a sound or an instrument", count(audio::MAX_LAYERS)),
            ("`harmonics`", count(audio::MAX_HARMONICS)),
            ("Notes of a chord", count(audio::MAX_CHORD_NOTES)),
            ("Steps in a line", count(audio::MAX_STEPS)),
            ("Notes in a definition, with its patterns and with repeats written out", count(audio::MAX_NOTES)),
            ("Every layer of every note of a sound, added up", seconds(audio::MAX_SOUND_RING_SECONDS)),
            ("Every layer of every note of music, added up", seconds(audio::MAX_SONG_RING_SECONDS)),
            ("Sounds playing at once; the oldest gives way, unless it began in this frame", count(audio::MAX_VOICES)),
            ("Copies of one sound playing at once, likewise", count(audio::MAX_COPIES)),
        ]),
        ("Scripts", vec![
            ("The game's time in one tick, frame or load", seconds(sim::MAX_GAME_SECONDS)),
            ("A mod's time in one tick, frame or load", seconds(sim::MAX_MOD_SECONDS)),
            ("A mod's time in each tick or frame, on average; what is over adds up towards the limit above", seconds(sim::MOD_ALLOWANCE)),
            ("Memory of all packs together", bytes(sim::MAX_TOTAL_BYTES)),
            ("The game's memory", bytes(sim::MAX_GAME_BYTES)),
            ("A mod's memory", bytes(sim::MAX_MOD_BYTES)),
            ("Table entries in the game's `state`", count(sim::MAX_ENTRIES)),
            ("Table entries in a mod's `state`", count(sim::MAX_MOD_STATE_ENTRIES)),
            ("A pack's `save`, as JSON", bytes(sim::MAX_JSON_BYTES)),
            ("Depth of tables in a `save`", count(sim::MAX_JSON_DEPTH)),
            ("Entries in one `table.move`", count(2_000_000)),
            ("A text's length times that of `string.find`'s pattern", count(1_000_000_000)),
            ("A text's length times that of a `[set]` with `*` or `+` in any pattern", count(250_000_000)),
            ("A text's length times the captures in `string.gsub`'s replacement, past the second", bytes(64 << 20)),
        ]),
        ("All packs together", vec![
            ("Scenes on the stack", count(sim::MAX_SCENES)),
            ("Entities in a scene", count(world::MAX_ENTITIES)),
            ("Timers in a scene", count(world::MAX_TIMERS)),
            ("Contacts in a scene", count(world::MAX_CONTACTS)),
            ("Tags that colliders look for", count(world::MAX_COLLISION_TAGS)),
            ("Particles in a scene", count(world::MAX_PARTICLES)),
        ]),
        ("Widgets", vec![
            ("Widgets on a screen", count(ui::MAX_WIDGETS)),
            ("Depth of widgets, and of lists among their children", count(ui::MAX_DEPTH)),
            ("One text", bytes(ui::MAX_TEXT)),
            ("All the text and ids of a screen, with a byte for each option", bytes(ui::MAX_SCREEN_TEXT)),
            ("Each line's numbers times its spaces and marks, added up over a screen", count(ui::MAX_NUMBER_WORK)),
            ("`options` of a dropdown or of tabs", count(ui::MAX_OPTIONS)),
            ("`columns` of a grid", count(ui::MAX_COLUMNS)),
            ("`max_length` of a text field", count(ui::MAX_FIELD_LENGTH)),
            ("A length, in pixels or percent", count(ui::MAX_PIXELS)),
            ("Rows of a theme's `keyboard`", count(ui::MAX_KEY_ROWS)),
            ("Keys in such a row; the rest are left out", count(ui::MAX_KEYS_IN_ROW)),
        ]),
    ]
}

/// With a comma between thousands.
fn count(number: impl Display) -> String {
    let mut text = number.to_string();
    let mut end = text.find('.').unwrap_or(text.len());
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

fn bytes(bytes: usize) -> String {
    let units = [(1 << 30, "GiB"), (1 << 20, "MiB"), (1 << 10, "KiB")];
    let (size, unit) =
        units.into_iter().find(|(size, _)| bytes.is_multiple_of(*size)).unwrap_or((1, "bytes"));
    format!("{} {unit}", count(bytes / size))
}

fn seconds(seconds: impl Display) -> String {
    format!("{} s", count(seconds))
}

#[test]
fn the_limits_reference_page_is_current() {
    let mut page = INTRODUCTION.to_owned();
    for (title, rows) in sections() {
        write!(page, "\n## {title}\n\n| What | Limit |\n|---|---|\n").unwrap();
        for (what, limit) in rows {
            writeln!(page, "| {what} | {limit} |").unwrap();
        }
    }
    assert_is_current("docs/limits.md", &page);
}
