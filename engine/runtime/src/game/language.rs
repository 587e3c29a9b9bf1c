//! Which language a game is shown in.

use std::sync::Arc;

use coinop_home::PackSource;
use coinop_packs::{Pack, PackKind};
use coinop_sim::{Event, Language, Program};
use coinop_timeline::Timeline;

/// With neither language, the packs' own words are shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LanguageSetting {
    /// None if the player follows the system.
    pub chosen: Option<Language>,
    pub system: Option<Language>,
}

impl LanguageSetting {
    pub fn chosen(language: Option<Language>) -> Self {
        Self { chosen: language, system: None }
    }

    /// The system's language is passed over if all that it would do is mirror words that are not in it.
    pub fn for_program(&self, program: &Program) -> Option<Language> {
        let has_any_use = |system: &Language| {
            !system.is_right_to_left()
                || program.words(None).languages().any(|it| system.distance_to(it).is_some())
        };
        self.chosen.clone().or_else(|| self.system.clone().filter(has_any_use))
    }
}

/// Sends a change of language as an event, so that a recording shows the same words and takes the same clicks. A
/// rewind may have taken the game back to before it heard of one.
pub(super) fn tell_timeline(timeline: &mut Timeline, language: Option<&Language>) {
    if timeline.sim().language().as_ref() == language || !timeline.is_live() || timeline.stopped().is_some() {
        return;
    }
    let last_change = timeline.events().filter(|event| matches!(event, Event::Language(_))).last();
    let change = Event::Language(language.cloned());
    if last_change != Some(&change) {
        timeline.send(timeline.now(), change);
    }
}

/// `base` and those mods that need no game, for the words of an error screen when the game does not load.
pub(super) fn program_without_game(packs: &[Pack]) -> Option<Arc<Program>> {
    let base = packs.iter().find(|pack| pack.id() == "base")?;
    let game = PackSource::empty_game().open().ok()?;
    let mods: Vec<Pack> =
        packs.iter().filter(|pack| pack.manifest().kind == PackKind::Mod).cloned().collect();
    coinop_sim::prepare(base, &game, &mods, &|_| Vec::new()).program
}
