//! Hands the definitions of sounds and music to the audio crate.

use coinop_audio::Bank;
use coinop_packs::{Content, Problem};

/// Every sound and piece of music that has no error.
pub(crate) fn bank(content: &Content) -> Bank {
    build(content).0
}

pub(crate) fn check(content: &Content) -> Vec<Problem> {
    build(content).1
}

fn build(content: &Content) -> (Bank, Vec<Problem>) {
    let (mut bank, mut problems) = (Bank::default(), Vec::new());
    for (family, is_music) in [("base:sounds", false), ("base:music", true)] {
        let add = if is_music { Bank::add_music } else { Bank::add_sound };
        for kind in content.kinds_extending(family) {
            for (id, def) in
                content.defs(kind).filter_map(|(id, _)| Some((id, content.engine_view(kind, id)?)))
            {
                let file = def["file"].as_str().and_then(|name| content.asset(name)).cloned();
                if let Err(error) = add(&mut bank, id, &def, file) {
                    problems.push(content.locate(kind, id, &error.path, format!("`{id}`: {error}")));
                }
            }
        }
    }
    (bank, problems)
}
