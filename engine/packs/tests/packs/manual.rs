//! Runs the examples of the manual's page on packs.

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
    let game = example("reef");
    let addon = example("pirates");
    assert_eq!(game.paths().count() + addon.paths().count(), blocks("yaml").count());
    let dump = clean(load(&base(), &game, &[addon])).dump();
    let shown: Value = serde_json::from_str(blocks("json").next().unwrap()).unwrap();
    for (kind, defs) in shown.as_object().unwrap() {
        assert_eq!(&dump[kind], defs);
    }
}
