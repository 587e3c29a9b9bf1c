//! What the commands that install, update, remove and undo share: print the plan, fetch, and apply.

use coinop_home::{ChangeRequest, CheckedPlan, Indexes, Plan, PlanError, Sentence, Step, StoreError};

use super::{download::with_progress, list, words::Words};
use crate::{
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::PackFinder,
    terminal::{log_problems, print},
};

pub(super) struct Changer<'a> {
    pub(super) finder: &'a PackFinder<'a>,
    pub(super) context: &'a CommandContext,
    pub(super) is_dry_run: bool,
}

impl Changer<'_> {
    /// `failure` starts any error, as in "`x` was not installed".
    pub(super) fn change(&self, request: &ChangeRequest, failure: &str) -> CommandResult {
        let words = Words::new(self.finder.store(), self.context);
        let failed = |error: StoreError| Failure::from(format!("{failure}: {error}"));
        let mut indexes = self.finder.store().indexes().map_err(failed)?;
        if request.needs_indexes(self.finder.store()) {
            indexes = indexes.read_all(self.context.platform());
        }
        let plan = request.plan(self.finder.store(), &indexes).map_err(|error| match error {
            PlanError::Store(error) => failed(error),
            PlanError::Impossible(reasons) => {
                let lines: String =
                    reasons.iter().map(|reason| format!("\n  {}", words.of(reason))).collect();
                format!("{failure}:{lines}").into()
            }
        })?;
        print_sentences("", &plan.actions(), &words)?;
        print_sentences("warning: ", &plan.warnings(), &words)?;
        print_sentences("  ", &plan.notes(), &words)?;
        if self.is_dry_run && plan.bytes_to_download() > 0 {
            return print("Nothing was changed, as this is a dry run.");
        }
        let bytes = plan.bytes_to_download();
        let checked = with_progress(bytes, |progress| CheckedPlan::new(plan, progress)).map_err(failed)?;
        print_sentences("warning: ", checked.further_warnings(), &words)?;
        if self.is_dry_run {
            return print("Nothing was changed, as this is a dry run.");
        }
        checked.apply().map_err(failed)?;
        self.report(checked.plan(), request, &indexes)
    }

    fn report(&self, plan: &Plan, request: &ChangeRequest, indexes: &Indexes) -> CommandResult {
        if plan.changes_nothing() {
            if !indexes.failures().is_empty() {
                return Err("nothing was changed, and not every index could be read".into());
            }
            return print("There is nothing to change.");
        }
        let is_undo = matches!(request, ChangeRequest::Undo);
        for step in plan.steps() {
            print(outcome(step, is_undo))?;
        }
        if let ChangeRequest::UseList(list) = request {
            print(format_args!("`{}` now has exactly the mods on the list.", list.game()))?;
        }
        if !is_undo && !plan.warnings().is_empty() {
            print("`coinop mod undo` takes this back.")?;
        }
        let arrived: Vec<&str> =
            plan.steps().iter().filter(|step| step.to().is_some()).map(|step| &*step.id).collect();
        warn_of_problems(self.finder, &arrived);
        Ok(())
    }
}

/// With the packs as they are now.
pub(super) fn warn_of_problems(finder: &PackFinder, ids: &[&str]) {
    if ids.is_empty() {
        return;
    }
    for listing in list::listings(&finder.refreshed(), None) {
        if ids.contains(&listing.pack.id.as_str()) {
            log_problems(&listing.problems);
        }
    }
}

fn print_sentences(start: &str, sentences: &[Sentence], words: &Words) -> CommandResult {
    sentences.iter().try_for_each(|sentence| print(format_args!("{start}{}", words.of(sentence))))
}

fn outcome(step: &Step, is_undo: bool) -> String {
    let id = &step.id;
    match (&step.from, step.to()) {
        _ if step.is_removal() => format!("Removed `{id}`. What it has saved is kept."),
        (_, None) => format!("Put `{id}` back."),
        (None, Some(version)) if is_undo => format!("Put `{id}` {version} back."),
        (Some(old), Some(version)) if version < old => format!("Took `{id}` back from {old} to {version}."),
        (Some(old), Some(version)) => format!("Updated `{id}` from {old} to {version}."),
        (None, Some(version)) if step.brings_a_game() => format!("Installed the game `{id}` {version}."),
        (None, Some(version)) => format!("Installed the mod `{id}` {version}, and switched it on."),
    }
}
