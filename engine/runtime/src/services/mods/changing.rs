//! Takes the player through one change to the mods: the plan, their agreement, the downloads, and the change itself.

use coinop_home::{
    ChangeRequest, CheckedPlan, Indexes, PackStore, Plan, PlanError, Sentence, Step, StoreError,
};

use crate::{
    context::Context,
    services::plan_dialog::{PlanDialog, Proposal, Stopped},
};

/// A change that has been made.
pub(super) struct Changed {
    /// For the foot of a screen.
    pub(super) summary: Sentence,
    /// The id of a pack that it brought.
    pub(super) brought: Option<String>,
}

pub(super) enum NotChanged {
    /// The player cancelled, or has been told why.
    Stopped,
    /// The file that the player gave is at fault, and they have not been told.
    BadFile(StoreError),
}

impl From<Stopped> for NotChanged {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Any of the `indexes` that is needed and has not been read is read first.
pub(super) async fn change(
    request: ChangeRequest,
    indexes: Indexes,
    store: &PackStore,
    context: &Context,
) -> Result<Changed, NotChanged> {
    let (title, agree) = words_for(&request);
    let dialog = PlanDialog::open(title, context).map_err(Stopped::from)?;
    let is_file = matches!(request, ChangeRequest::File(_));
    let planning = {
        let request = request.clone();
        let store = store.clone();
        let platform = context.platform().clone();
        dialog.think(move || {
            let indexes = if request.needs_indexes(&store) { indexes.read_all(&platform) } else { indexes };
            request.plan(&store, &indexes)
        })
    };
    let plan = match planning.await? {
        Ok(plan) => plan,
        Err(PlanError::Impossible(reasons)) => return Err(dialog.refuse(reasons).await.into()),
        Err(PlanError::Store(error)) if is_file => return Err(NotChanged::BadFile(error)),
        Err(PlanError::Store(error)) => return Err(dialog.fail(error).await.into()),
    };
    if plan.changes_nothing() && !matches!(request, ChangeRequest::Undo) {
        return Err(dialog.tell("nothing_to_change", proposal(&plan, &request)).await.into());
    }

    // A file is checked before the player is asked anything. Giving it is agreement enough, if it only adds.
    dialog.show(proposal(&plan, &request));
    if !is_file {
        dialog.ask(agree).await?;
    }
    let checked = match dialog.download(move |progress| CheckedPlan::new(plan, progress)).await? {
        Ok(checked) => checked,
        Err(error) if is_file => return Err(NotChanged::BadFile(error)),
        Err(error) => return Err(dialog.fail(error).await.into()),
    };
    let plan = checked.plan();
    let only_adds = plan.steps().iter().all(|step| step.from.is_none()) && plan.warnings().is_empty();
    if !checked.further_warnings().is_empty() || (is_file && !only_adds) {
        dialog.show(proposal(plan, &request));
        dialog.ask(agree).await?;
    }

    let changed = summary(plan, &request);
    if let Err(error) = dialog.apply(move || checked.apply()).await? {
        return Err(dialog.fail(error).await.into());
    }
    context.with_installed(|installed, game| installed.apply(game));
    Ok(changed)
}

/// The title, and the button that agrees.
fn words_for(request: &ChangeRequest) -> (&'static str, &'static str) {
    match request {
        ChangeRequest::Remove(_) => ("removing", "remove"),
        ChangeRequest::Undo => ("undoing", "undo"),
        ChangeRequest::UseList(_) => ("using_list", "use_list"),
        _ => ("changing", "go_ahead"),
    }
}

fn proposal(plan: &Plan, request: &ChangeRequest) -> Proposal {
    let mut actions = plan.actions();
    if let ChangeRequest::Remove(_) = request {
        actions.clear();
        actions
            .extend(plan.steps().iter().map(|step| Sentence::new("remove_advice").with("name", &step.name)));
    }
    Proposal {
        warnings: plan.warnings(),
        actions,
        notes: plan.notes(),
        bytes_to_download: plan.bytes_to_download(),
    }
}

fn summary(plan: &Plan, request: &ChangeRequest) -> Changed {
    let named = |step: &&Step| matches!(request, ChangeRequest::Install { id, .. } if *id == step.id);
    let main = plan.steps().iter().find(named).or(plan.steps().first());
    let words = match (request, main) {
        (ChangeRequest::Undo, _) => "undone",
        (ChangeRequest::UseList(_), _) => "list_in_use",
        (ChangeRequest::Update(None), _) | (_, None) => "all_updated",
        (_, Some(step)) if step.is_removal() => "removed",
        (_, Some(step)) if step.from.is_some() && step.to() < step.from.as_ref() => "downgraded",
        (_, Some(step)) if step.from.is_some() => "updated",
        (_, Some(_)) => "installed",
    };
    let brought = match request {
        ChangeRequest::UseList(list) => Some(list.game().to_owned()),
        _ => main.filter(|step| !step.is_removal()).map(|step| step.id.clone()),
    };
    let summary = Sentence::new(words).with("name", main.map_or("", |step| &step.name));
    Changed {
        summary: summary
            .with("version", main.and_then(Step::to).map(ToString::to_string).unwrap_or_default()),
        brought,
    }
}
