//! Reads plain values and names of kinds from YAML, reporting what does not fit.

use std::sync::Arc;

use crate::{
    def::Def,
    hints::{excerpt, hint},
    kinds::Kinds,
    names,
    report::Report,
    scope::{Location, Scope},
    yaml::Yaml,
};

/// In every method, `file` is any place in the file that holds the value.
pub(crate) struct YamlReader<'a, 's> {
    pub scope: &'s Scope,
    pub kinds: &'a Kinds,
    pub defs: &'a [Def],
    pub report: &'a mut Report<'s>,
}

impl YamlReader<'_, '_> {
    fn expect<T>(
        &mut self,
        found: Option<T>,
        file: Location,
        name: &str,
        value: &Yaml,
        wanted: &str,
    ) -> Option<T> {
        if found.is_none() {
            self.report.error(file.to(value), value.mismatch(&excerpt(name), wanted));
        }
        found
    }

    pub(crate) fn text(&mut self, file: Location, name: &str, value: &Yaml) -> Option<Arc<str>> {
        self.expect(self.scope.document(file).text(value), file, name, value, "text")
    }

    pub(crate) fn flag(&mut self, file: Location, name: &str, value: &Yaml) -> bool {
        self.expect(value.boolean(), file, name, value, "true or false").unwrap_or(false)
    }

    pub(crate) fn number(&mut self, file: Location, name: &str, value: &Yaml) -> Option<f64> {
        self.expect(value.number(), file, name, value, "a number")
    }

    pub(crate) fn count(&mut self, file: Location, name: &str, value: &Yaml) -> Option<usize> {
        let count = value.number().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        self.expect(count.map(|count| count as usize), file, name, value, "a whole number")
    }

    pub(crate) fn entries<'y>(
        &mut self,
        file: Location,
        name: &str,
        value: &'y Yaml,
    ) -> &'y [(Arc<str>, Yaml)] {
        self.expect(value.entries(), file, name, value, "a map").unwrap_or_default()
    }

    /// Reports each key of a map that is not one of `known`.
    pub(crate) fn only_keys(&mut self, file: Location, what: &str, value: &Yaml, known: &[&str]) {
        for (key, entry) in self.entries(file, what, value).iter().filter(|(key, _)| !known.contains(&&**key))
        {
            let message =
                || format!("unknown key `{}` in `{what}`{}", excerpt(key), hint(key, known.iter().copied()));
            self.report.error_with(file.to(entry), message);
        }
    }

    /// The kind that is meant by `written` at `at`, other than `except`.
    pub(crate) fn kind(&mut self, at: Location, written: &str, except: Option<usize>) -> Option<usize> {
        let scope = self.scope;
        let kinds = self.kinds;
        let pack = at.pack();
        let Some(kind) = kinds.meanings(scope, pack, written).find(|kind| Some(*kind) != except) else {
            // In a cycle of `optional`, a pack that it names may load after it.
            let is_seen = |owner| {
                scope.builds_on(pack, owner) || scope.pack(pack).manifest().depends_on(scope.id(owner))
            };
            let is_unread = |owner| is_seen(owner) && scope.may_be_unread(owner, names::bare(written));
            if !self.report.failed().into_iter().any(is_unread) {
                self.report.error_with(at, || kinds.unknown(scope, pack, written));
            }
            return None;
        };
        let owner = kinds[kind].at.pack();
        if owner.is_mod()
            && let Err(error) = scope.dependency(pack, scope.id(owner))
        {
            self.report.error(at, error);
            return None;
        }
        Some(kind)
    }
}
