//! Generates `docs/limits.md` from the constants that the program obeys. A row is one line of `sections`.

use std::fmt::{Display, Write};

use coinop_audio::limits as audio;
use coinop_draw::{self as draw, shaders};
use coinop_import::limits as import;
use coinop_index::limits as index;
use coinop_packs::limits as packs;
use coinop_sim::{drawing_limits as drawing, limits as sim, sound_limits as sound};
use coinop_ui as ui;
use coinop_world::limits as world;

use super::assert_is_current;

const INTRODUCTION: &str = "# Limits

A pack that goes over a limit gets an error that names the limit, unless the row says otherwise. The
[server](leaderboard.md#limits) and [`base`](base.md) have their own, and
[Scripts](scripts.md#what-a-mod-is-charged-for) says who is charged for what.
This page is generated from the program's constants by `make reference`.
";

/// What is limited, and to how much.
type Row = (&'static str, String);

#[rustfmt::skip]
fn sections() -> Vec<(&'static str, Vec<Row>)> {
    vec![
        ("A pack", vec![
            ("One file", bytes(packs::MAX_FILE_BYTES)),
            ("One YAML file", bytes(packs::MAX_YAML_BYTES)),
            ("The whole pack, unpacked", bytes(packs::MAX_PACK_BYTES)),
            ("Files and folders", count(packs::MAX_FILES)),
            ("Depth of folders, of YAML, and of a patch's path", count(packs::MAX_DEPTH)),
            ("Brackets open at once in a YAML file, counting those in text", count(packs::MAX_OPEN_BRACKETS)),
            ("A patch's target or path", bytes(packs::MAX_PATH_BYTES)),
            ("Links in a chain of `extends`, of colours or of `renamed` ids", count(packs::MAX_CHAIN)),
            ("Values in its definitions, with those from `extends`, defaults and patches", count(packs::MAX_VALUES)),
            ("Values that `extends` and patches copy or search, counting templates and the fields of kinds",
                count(packs::MAX_VALUES)),
            ("Values in its YAML, with each alias written out", count(packs::MAX_VALUES)),
            ("Values in one YAML file with its aliases written out, minus the file's size in bytes",
                count(packs::MAX_ALIASED_VALUES)),
            ("A long text or key counts as one more value for every", bytes(packs::TEXT_BYTES_PER_VALUE)),
            ("Aliases followed in a file, for each key and value written in it", count(packs::MAX_ALIAS_REPEATS)),
            ("Fields of all definitions, counting those that are left out", count(packs::MAX_FIELD_LOOKUPS)),
            ("Kinds that it declares or adds fields to", count(packs::MAX_KINDS)),
            ("Characters in an id", count(packs::MAX_ID_LENGTH)),
            ("Problems reported; the last says that there may be more", count(packs::MAX_PROBLEMS)),
            ("`tick_rate`", count(packs::MAX_TICK_RATE)),
            ("Each side of `size`", count(packs::MAX_SCREEN_SIDE)),
            ("`players`", count(packs::MAX_PLAYERS)),
            ("`boards`", count(sim::MAX_BOARDS)),
        ]),
        ("Pictures and fonts", vec![
            ("Each side of a picture, in pixels", count(draw::MAX_IMAGE_SIDE)),
            ("A PNG, JPEG or WebP file", bytes(draw::MAX_PIXEL_FILE_BYTES)),
            ("Pixels in one of those", format!("as many as {0} x {0}", count(draw::MAX_IMAGE_PIXELS.isqrt()))),
            ("Scans of a progressive JPEG", count(draw::MAX_JPEG_SCANS)),
            ("An SVG, with the pictures that it embeds", bytes(draw::MAX_SVG_BYTES)),
            ("Elements, comments and runs of text in an SVG", count(draw::MAX_SVG_NODES)),
            ("Depth of elements within an SVG's root", count(draw::MAX_SVG_DEPTH)),
            ("The work of drawing an SVG", format!("as much as filling it {} times", count(draw::MAX_SVG_EFFORT))),
            ("An SVG with each copy that `use`, a marker or a mask makes, at 256 bytes an element, over 1 KiB a letter and half a byte an embedded pixel", bytes(draw::MAX_SVG_EXPANDED_BYTES)),
            ("A font", bytes(draw::MAX_FONT_BYTES)),
            ("A BMFont's `.fnt` file", bytes(import::MAX_FONT_FILE_BYTES)),
            ("Its pages", count(import::MAX_FONT_PAGES)),
            ("The game's SVGs in memory; the same for all mods together", bytes(drawing::MAX_SVGS_BYTES)),
            ("The game's PNG, JPEG and WebP pictures, unpacked", bytes(drawing::MAX_GAME_UNPACKED_BYTES)),
            ("The same for all mods together", bytes(drawing::MAX_MOD_UNPACKED_BYTES)),
            ("The game's fonts; the same for all mods together", count(drawing::MAX_FONTS)),
            ("Pictures kept unpacked; the others are unpacked again when they are needed", bytes(draw::MAX_DECODED_BYTES)),
            ("The estimated time to rasterise an SVG; a slower one is rasterised smaller, and stretched",
                seconds(draw::MAX_SVG_SECONDS)),
        ]),
        ("Tiled, LDtk and Aseprite files", vec![
            ("The text of a map, with its tilesets, templates and separate levels", bytes(import::MAX_MAP_BYTES)),
            ("Elements or JSON objects in a Tiled map, counting each use of a template", count(import::MAX_ELEMENTS)),
            ("Depth of groups, and of properties", count(import::MAX_DEPTH)),
            ("Cells in all the tile layers of a file; an infinite layer counts the rectangle round its tiles",
                count(import::MAX_CELLS)),
            ("Layers in a map or level", count(import::MAX_LAYERS)),
            ("Tilesets and IntGrid layers in a file", count(import::MAX_TILESETS)),
            ("Tiles in a tileset", count(import::MAX_TILES)),
            ("Maps in a Tiled world", count(import::MAX_WORLD_MAPS)),
            ("Objects in a file", count(import::MAX_OBJECTS)),
            ("Points in a polygon or polyline", count(import::MAX_POINTS)),
            ("Corners tried in cutting a file's polygons into convex pieces", count(import::MAX_CUTTING_WORK)),
            ("A length, position or cell number", count(import::MAX_COORDINATE)),
            ("The game's maps in memory, at 4 bytes a cell and with their text", bytes(import::MAX_GAME_MAPS_BYTES)),
            ("The same for all mods together", bytes(import::MAX_MOD_MAPS_BYTES)),
            ("Objects, layers and special tiles in all maps, counted for each definition that names the file",
                count(world::MAX_MAP_PARTS)),
            ("Each side of a tile, or of an Aseprite file's frames laid out in rows", count(import::MAX_SIDE)),
            ("Pixels in all the frames of an Aseprite file", count(import::MAX_SPRITE_PIXELS)),
            ("Pixels that are unpacked or blended in drawing them", count(import::MAX_SPRITE_WORK)),
            ("The same for all the game's Aseprite files; and for all the mods'", count(import::MAX_ALL_SPRITES_WORK)),
            ("Frames in all its tags", count(import::MAX_TAGGED_FRAMES)),
        ]),
        ("A frame", vec![
            ("The estimated time to draw the game's part", seconds(drawing::MAX_GAME_FRAME_SECONDS)),
            ("Extra time for the game's pictures when they are first drawn", seconds(drawing::MAX_GAME_FIRST_SECONDS)),
            ("The estimated time to draw all mods' parts", seconds(drawing::MAX_MOD_FRAME_SECONDS)),
            ("Extra time for mods' pictures when they are first drawn", seconds(drawing::MAX_MOD_FIRST_SECONDS)),
            ("How long mods may keep the window slow", format!("{} at over {} a frame", seconds(drawing::MAX_SLOW_SECONDS), seconds(drawing::SLOW_FRAME_SECONDS))),
            ("Mods' rasterised pictures and letters", bytes(drawing::MAX_MOD_RASTER_BYTES)),
            ("Sprites and shapes", count(drawing::MAX_FRAME_ITEMS)),
            ("Texts, polygons and changes of style", count(drawing::MAX_FRAME_BATCHES)),
            ("Text and polygons", bytes(drawing::MAX_FRAME_BYTES)),
            ("The game's tiles and copies of scenery in view; the same for all mods together",
                count(world::MAX_DRAWN_COPIES)),
            ("Corners of a polygon", count(drawing::MAX_POLYGON_CORNERS)),
            ("One text in `draw.text` or `draw.measure`", bytes(draw::MAX_TEXT_BYTES)),
            ("The estimated time to lay out one text", seconds(draw::MAX_LAYOUT_SECONDS)),
            ("Tags in one text", count(draw::MAX_TEXT_SPANS - 1)),
            ("Floating texts in a scene, shared out among the packs; one with no room loses its oldest",
                count(world::MAX_FLOATING_TEXTS)),
            ("One of those; the rest is left off", bytes(world::MAX_FLOATING_BYTES)),
            ("How long one floats; a longer time is cut to this", seconds(f64::from(world::MAX_FLOATING_SECONDS))),
            ("Tests that find a scene's shadows: the game's, and again all mods'", count(world::MAX_SHADOW_WORK)),
            ("Shaders, masks and pictures within each other", count(drawing::MAX_GROUP_DEPTH)),
            ("Pictures that the game draws into, and again all mods", count(drawing::MAX_DRAWN_PICTURES)),
            ("Each side of one of those", count(drawing::MAX_DRAWN_PICTURE_SIDE as u32)),
        ]),
        ("Shaders", vec![
            ("The game's shaders; the same for all mods together", count(drawing::MAX_SHADERS)),
            ("Those that one pack puts over a scene", count(drawing::MAX_SCREEN_SHADERS)),
            ("A WGSL file", bytes(shaders::MAX_SHADER_BYTES)),
            ("`params`", count(shaders::MAX_SHADER_PARAMS)),
            ("`pictures`", count(shaders::MAX_SHADER_PICTURES)),
            ("`margin`, in pixels; a parameter that gives a larger one is cut to this", count(shaders::MAX_SHADER_MARGIN as u32)),
            ("Items in an array, and members of a `struct`", count(shaders::MAX_SHADER_ARRAY)),
            ("Operators in a statement, and `if`s and `switch`es in a function", count(shaders::MAX_SHADER_CHAIN)),
            ("A pixel's variables", bytes(shaders::MAX_SHADER_VARIABLE_BYTES as usize)),
            ("A pixel's operations, with each loop counted once", count(shaders::MAX_SHADER_WORK)),
            ("Its loops, with each function written out where it is called", count(shaders::MAX_SHADER_LOOPS)),
            ("Its `if`s, `case`s, `&&`s, `||`s and conditions of loops, likewise", count(shaders::MAX_SHADER_BRANCHES)),
            ("Its indices that are not constants, likewise", count(shaders::MAX_SHADER_INDEXINGS)),
            ("Operations in a pixel's loops; then they end", count(shaders::MAX_LOOP_WORK)),
            ("Operations in a frame; later shaders are left out. The same for their loops, which end sooner",
                count(shaders::MAX_FRAME_SHADER_WORK as u64)),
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
            ("How long every layer of every note of a sound rings, added up", seconds(audio::MAX_SOUND_RING_SECONDS)),
            ("The same for a piece of music", seconds(audio::MAX_SONG_RING_SECONDS)),
            ("The game's sounds playing at once, and again all mods'; the oldest is stopped, unless it began in this frame", count(audio::MAX_VOICES)),
            ("Copies of one sound playing at once, likewise", count(audio::MAX_COPIES)),
            ("A pack's loops; its oldest is stopped", count(sound::MAX_LOOPS)),
            ("The game's loops that are heard at once, and again all mods'; the loudest are", count(sound::MAX_HEARD_LOOPS)),
            ("A pack's latest sounds, besides loops, whose handles still work", count(sound::MAX_REMEMBERED_SOUNDS)),
            ("How long those handles work", seconds(sound::REMEMBERED_SECONDS)),
            ("A fade; a longer one is cut to this", seconds(sound::MAX_FADE_SECONDS)),
            ("A position in music, either way from its start; likewise", seconds(sound::MAX_MUSIC_SECONDS)),
            ("The latency, either way; likewise", seconds(sound::MAX_LATENCY_SECONDS)),
        ]),
        ("Scripts", vec![
            ("The game's time in one tick, frame or load", seconds(sim::MAX_GAME_SECONDS)),
            ("A mod's time in one tick, frame or load", seconds(sim::MAX_MOD_SECONDS)),
            ("A mod's average time in a frame or tick (less above 60 ticks a second); any excess adds up towards the \
                limit above",
                seconds(sim::MOD_ALLOWANCE)),
            ("A mod's average time each second on saves and on snapshots for rewinding, likewise",
                seconds(sim::MOD_STORING_ALLOWANCE)),
            ("A mod's total time in a series of ticks or frames that are over those averages",
                seconds(sim::MAX_SECONDS_BEHIND)),
            ("Live memory of all packs together", bytes(sim::MAX_TOTAL_BYTES)),
            ("The game's live memory", bytes(sim::MAX_GAME_BYTES)),
            ("A mod's live memory", bytes(sim::MAX_MOD_BYTES)),
            ("Table entries in the game's `state`, a `save`, or a scene's data, timers or entities; 16 bytes of text count as one", count(sim::MAX_ENTRIES)),
            ("Table entries in a mod's `state`, likewise", count(sim::MAX_MOD_STATE_ENTRIES)),
            ("Entries that a mod keeps while it is switched off; a larger `state` is emptied",
                count(sim::MAX_IDLE_STATE_ENTRIES)),
            ("A pack's `save`, a run's options or a result, as JSON", bytes(sim::MAX_JSON_BYTES)),
            ("Depth of tables in one of those", count(sim::MAX_JSON_DEPTH)),
            ("Results that a mod passes to `scene.pop` and the like in one run, as JSON", bytes(sim::MAX_PASSED_BYTES)),
            ("Handlers nested in each other, through events or spawning", count(sim::MAX_NESTED_HANDLERS)),
            ("Steps in the game's sequences that are playing", count(sim::MAX_SEQUENCE_STEPS)),
            ("The same for a mod", count(sim::MAX_MOD_SEQUENCE_STEPS)),
            ("`parallel` steps within each other", count(sim::MAX_SEQUENCE_DEPTH)),
            ("Numbers of tables and cameras that the game tweens at once", count(sim::MAX_NUMBER_TWEENS)),
            ("The same for a mod", count(sim::MAX_MOD_NUMBER_TWEENS)),
            ("The name of such a number", bytes(sim::MAX_TWEENED_KEY_BYTES)),
            ("How long a mod may hold a scene still",
                format!("{} at under {} of its speed", seconds(sim::MAX_MOD_STILL_SECONDS), sim::MIN_MOD_SPEED)),
            ("Tables and functions of a pack that are searched for classes", count(sim::MAX_CLASS_SEARCH)),
            ("A pack's random streams", count(sim::MAX_STREAMS)),
            ("An id, a tag or a name that a function takes", bytes(sim::MAX_NAME_BYTES)),
            ("The text that `tr` returns", bytes(sim::MAX_TRANSLATED_BYTES)),
            ("Entries in one `table.move`", count(sim::MAX_MOVED_ENTRIES)),
            ("A text's length times that of `string.find`'s pattern", count(sim::MAX_SEARCH_WORK)),
            ("A text's length times that of a `[set]` with `*` or `+` in any pattern", count(sim::MAX_SET_WORK)),
            ("A text's length times the captures in `string.gsub`'s replacement, past the second", bytes(sim::MAX_CAPTURED_BYTES)),
        ]),
        ("Entities", vec![
            ("Generations of children", count(world::MAX_NESTING)),
            ("Entities that one definition spawns, counting its children", count(world::MAX_FAMILY)),
            ("Corners of a polygon collider", count(import::MAX_CORNERS)),
            ("Tiles in a map of text", count(world::MAX_TILES)),
            ("Points in a path", count(world::MAX_PATH_POINTS)),
            ("Tags that scripts set on one entity", count(world::MAX_TAG_CHANGES)),
            ("One such tag", bytes(world::MAX_TAG_LENGTH)),
            ("The size of a number, positive or negative; a script's value is clamped", count(world::MAX_NUMBER)),
            ("Surfaces that a blocked entity meets in a tick; it waits at the last one until the next tick",
                count(world::MAX_SURFACES)),
            ("How many times the camera can zoom in or out; the zoom is clamped", count(world::MAX_ZOOM)),
        ]),
        ("All packs together", vec![
            ("The saves of the packs that are running, as JSON", bytes(sim::MAX_SAVES_BYTES)),
            ("Scenes on the stack", count(sim::MAX_SCENES)),
            ("Changes of scene in one event or tick", count(sim::MAX_SCENE_CHANGES)),
            ("The options and results passed with those changes, as JSON", bytes(sim::MAX_PASSED_BYTES)),
            ("Entities in a scene", count(world::MAX_ENTITIES)),
            ("Timers in a scene; the same for tweens", count(world::MAX_TIMERS)),
            ("Tags that scripts have set in a scene", count(world::MAX_CHANGED_TAGS)),
            ("Tiles that scripts have set in a scene", count(world::MAX_CHANGED_TILES)),
            ("Each of the four above, in all scenes together", format!("{} times as many", world::MAX_FULL_WORLDS)),
            ("Values in the definitions that `world.set` has made in a scene; one has about 60",
                count(world::MAX_OVERRIDE_VALUES)),
            ("Frames and ends of animations that are heard in a tick; any more pass unheard",
                count(sim::MAX_ANIMATION_EVENTS)),
            ("Contacts in a tick", count(world::MAX_CONTACTS)),
            ("The work of a tick's motion and collisions, or of one query, in tests of two boxes", count(world::MAX_WORK)),
            ("Different tags in all `hits` and `blocked_by` lists", count(world::MAX_COLLISION_TAGS)),
            ("Particles in a scene; after that, only a pack with less than an equal share gets more",
                count(world::MAX_PARTICLES)),
            ("Points of trails in a scene, likewise", count(world::MAX_TRAIL_POINTS)),
        ]),
        ("An index", vec![
            ("`index.json`", bytes(index::MAX_INDEX_BYTES)),
            ("A zip", bytes(index::MAX_ZIP_BYTES)),
            ("Versions of one pack", count(index::MAX_VERSIONS)),
            ("Characters in a name, an author, a tag or a licence", count(index::MAX_NAME_LENGTH)),
            ("Characters in a description, or in `changes`", count(index::MAX_NOTE_LENGTH)),
            ("Characters in a zip's name, or in `homepage`", count(index::MAX_PATH_LENGTH)),
            ("A pack's authors; the same for its tags", count(index::MAX_LIST_ITEMS)),
            ("Packs under `requires`, `optional` or `conflicts`", count(index::MAX_NAMED_PACKS)),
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

fn bytes(bytes: impl TryInto<u64>) -> String {
    let bytes = bytes.try_into().unwrap_or_default();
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
