//! Which parts of the engine a game and its mods use, going by the text of their scripts. That is known before any of
//! them has run.

use coinop_packs::{Content, Pack};

#[derive(Clone, Copy, Debug)]
pub struct Mentions {
    /// `base:daily`, through which scripts learn the date.
    pub date: bool,
    pub music_clock: bool,
}

impl Mentions {
    pub(super) fn find(content: &Content) -> Self {
        let packs = [content.game()].into_iter().chain(content.mods());
        let scripts: Vec<&str> = packs.flat_map(scripts_of).collect();
        let has = |word: &str| scripts.iter().any(|script| script.contains(word));
        Self { date: has("base:daily"), music_clock: has("music_time") || has("music_beat") }
    }
}

fn scripts_of(pack: &Pack) -> impl Iterator<Item = &str> {
    let paths = pack.paths().filter(|path| path.starts_with("scripts/"));
    paths.filter_map(|path| str::from_utf8(pack.file(path)?).ok())
}
