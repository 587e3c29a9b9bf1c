//! Runs the examples of the manual's page on packs.

use coinop_packs::limits::*;

use crate::*;

const PAGE: &str = include_str!("../../../../docs/packs.md");

fn blocks(language: &str) -> impl Iterator<Item = &str> {
    PAGE.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn the_examples_load_and_give_the_dump_shown() {
    let example = |id: &str| {
        let named = blocks("yaml")
            .filter_map(|block| Some((block.lines().next()?.strip_prefix(&format!("# {id}/"))?, block)));
        files(id, &named.collect::<Vec<_>>()).unwrap()
    };
    let (game, addon) = (example("reef"), example("pirates"));
    assert_eq!(game.paths().count() + addon.paths().count(), blocks("yaml").count());
    let dump = clean(load(&base(), &game, &[addon])).dump();
    let shown: Value = serde_json::from_str(blocks("json").next().unwrap()).unwrap();
    for (kind, defs) in shown.as_object().unwrap() {
        assert_eq!(&dump[kind], defs);
    }
}

#[test]
fn the_limits_shown_are_those_in_force() {
    let rows = include_str!("../../../../docs/limits.md").split_once("| A picture").unwrap().0.lines();
    let figures = rows
        .filter_map(|row| row.rsplit('|').nth(1)?.replace([',', ' '], "").replace("MiB", "").parse().ok());
    let bytes = [MAX_FILE_BYTES, MAX_YAML_BYTES, MAX_PACK_BYTES].map(|bytes| bytes >> 20);
    let counts = [
        MAX_FILES,
        MAX_DEPTH,
        MAX_CHAIN,
        MAX_VALUES,
        MAX_ALIASED_VALUES,
        MAX_KINDS,
        MAX_ID_LENGTH,
        MAX_PROBLEMS,
    ];
    let manifest = [MAX_TICK_RATE as usize, MAX_SCREEN_SIDE as usize, MAX_BOARDS];
    assert_eq!(figures.collect::<Vec<usize>>(), [&bytes[..], &counts, &manifest].concat());
}
