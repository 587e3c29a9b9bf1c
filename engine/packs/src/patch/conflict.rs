//! Warns when a mod overwrites the change of another that it does not depend on.

use std::collections::HashSet;

use crate::{
    PatchAction,
    def::Def,
    hints::excerpt,
    node::{DefNode, NodeChange},
    report::Report,
    scope::{Location, Scope},
};

#[derive(Default)]
pub(super) struct Conflicts {
    /// Pairs of patches already named, so that two wildcards make one warning.
    warned: HashSet<(Location, Location)>,
}

impl Conflicts {
    /// The patch at `at` puts `new` in the place of `old`, at a path in the definition with some id.
    pub(super) fn replacing(
        &mut self,
        scope: &Scope,
        (id, path): (&str, &str),
        old: &DefNode,
        new: Option<&DefNode>,
        at: Location,
        report: &mut Report,
    ) {
        let mut losers = Vec::new();
        lost(old, new, &mut losers);
        self.warn(scope, losers, at, report, || format!("`{path}` of `{id}`"));
    }

    /// The patch at `at` deletes `defs[index]`.
    pub(super) fn deleting(
        &mut self,
        scope: &Scope,
        defs: &[Def],
        index: usize,
        at: Location,
        report: &mut Report,
    ) {
        let def = &defs[index];
        let mut losers = Vec::new();
        let mut survivors = Vec::new();
        lost(&def.body, None, &mut losers);
        // A change that it inherited lives on in its parent.
        if let Some(parent) = def.parent {
            lost(&defs[parent].body, None, &mut survivors);
        }
        let survivors: HashSet<Location> = survivors.into_iter().collect();
        losers.retain(|loser| !survivors.contains(loser));
        self.warn(scope, losers, at, report, || format!("`{}`", def.id));
    }

    /// `change` is to go beside an entry that the patch at `remover` has taken from the list.
    pub(super) fn missing_anchor(
        &mut self,
        scope: &Scope,
        (id, path): (&str, &str),
        anchor: &str,
        remover: Location,
        change: &NodeChange,
        report: &mut Report,
    ) {
        let at = change.at;
        if scope.builds_on(at.pack(), remover.pack()) || !self.warned.insert((at, remover)) {
            return;
        }
        let own = scope.id(at.pack());
        let other = scope.id(remover.pack());
        let end = if change.action == PatchAction::Before { "start" } else { "end" };
        let message = format!(
            "`{own}` and `{other}` conflict over `{path}` of `{id}`: {} takes away `{}`, so what {} adds goes at the {end} of the list; if that is meant, list `{other}` under `optional` in pack.yaml",
            scope.place(remover),
            excerpt(anchor),
            scope.place(at),
        );
        report.warning(at, message);
    }

    fn warn(
        &mut self,
        scope: &Scope,
        losers: Vec<Location>,
        at: Location,
        report: &mut Report,
        what: impl Fn() -> String,
    ) {
        for loser in losers {
            if !scope.builds_on(at.pack(), loser.pack()) && self.warned.insert((at, loser)) {
                let winner = scope.id(at.pack());
                let other = scope.id(loser.pack());
                let message = format!(
                    "`{winner}` and `{other}` conflict over {}: {} overwrites the change at {}; if that is meant, list `{other}` under `optional` in pack.yaml",
                    what(),
                    scope.place(at),
                    scope.place(loser),
                );
                report.warning(at, message);
            }
        }
    }
}

/// Collects the patches whose effect on `old` does not survive in `new`.
fn lost(old: &DefNode, new: Option<&DefNode>, losers: &mut Vec<Location>) {
    if let (Some(fields), Some(new)) = (old.fields(), new.filter(|new| new.fields().is_some())) {
        for (key, field) in fields {
            lost(field, new.field(key), losers);
        }
        return;
    }
    if new.map_or(old.is_unset(), |new| new.to_json() == old.to_json()) {
        return;
    }
    let since = old
        .history
        .iter()
        .rposition(|change| matches!(change.action, PatchAction::Set | PatchAction::Unset))
        .unwrap_or(0);
    let patches = old.history[since..]
        .iter()
        .filter(|change| !matches!(change.action, PatchAction::Define | PatchAction::Default));
    losers.extend(patches.map(|change| change.at));
    for child in old.children() {
        lost(child, None, losers);
    }
}
