//! The dialog that shows what would be fetched or changed, asks, and then shows the progress.

use coinop_home::{DownloadProgress, Sentence};
use coinop_platform::Task;

use crate::{
    Interface,
    context::Context,
    layers::dialogs::{Choice, Dialog, DialogContent, Dismissed, First, card},
    widgets::{
        WidgetTree,
        view::{Alignment, ButtonStyle, PanelStyle, Tone, label, panel, progress, scroll},
    },
};

const MAX_SENTENCES: usize = 100;

/// Closes when it is dropped.
pub(super) struct PlanDialog {
    context: Context,
    dialog: Dialog<PlanView>,
}

/// What the player is asked to agree to.
#[derive(Default)]
pub(super) struct Proposal {
    pub(super) warnings: Vec<Sentence>,
    pub(super) actions: Vec<Sentence>,
    pub(super) notes: Vec<Sentence>,
    pub(super) bytes_to_download: u64,
}

struct PlanView {
    title: &'static str,
    proposal: Proposal,
    stage: Stage,
}

enum Stage {
    Thinking,
    /// With the words of the button that agrees.
    Asking(&'static str),
    Downloading(DownloadProgress),
    /// It can no longer be cancelled.
    Applying,
    Telling,
}

/// The work went wrong in a way that it could not report, or the player cancelled.
pub(super) struct Stopped;

impl From<Dismissed> for Stopped {
    fn from(_: Dismissed) -> Self {
        Self
    }
}

impl PlanDialog {
    /// `title` is the id of some words.
    pub(super) fn open(title: &'static str, context: &Context) -> Result<Self, Dismissed> {
        let view = PlanView { title, proposal: Proposal::default(), stage: Stage::Thinking };
        Ok(Self { dialog: context.open_in_front(view)?, context: context.clone() })
    }

    /// Does some work in the background, which changes nothing.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stopped> {
        self.set_stage(Stage::Thinking);
        self.wait_unless_cancelled(self.context.platform().spawn(work)).await
    }

    pub(super) fn show(&self, proposal: Proposal) {
        self.dialog.content().proposal = proposal;
    }

    /// `agree` is the id of the words of the button that agrees.
    pub(super) async fn ask(&self, agree: &'static str) -> Result<(), Stopped> {
        self.set_stage(Stage::Asking(agree));
        if self.dialog.action().await? == Choice::Agree { Ok(()) } else { Err(Stopped) }
    }

    pub(super) async fn download<T: Send + 'static>(
        &self,
        work: impl FnOnce(&DownloadProgress) -> T + Send + 'static,
    ) -> Result<T, Stopped> {
        let progress = CancelOnDrop(DownloadProgress::default());
        self.set_stage(Stage::Downloading(progress.0.clone()));
        let watched = progress.0.clone();
        self.wait_unless_cancelled(self.context.platform().spawn(move || work(&watched))).await
    }

    /// Does some work that must not be left half done.
    pub(super) async fn apply<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stopped> {
        self.set_stage(Stage::Applying);
        let task = self.context.platform().spawn(work);
        let outcome = self.context.finish_mod_work(&task).await;
        self.dialog.forget_actions();
        self.unless_lost(outcome).await
    }

    /// Shows a message in place of the plan, and waits until the player has closed it.
    pub(super) async fn tell(&self, title: &'static str, proposal: Proposal) -> Stopped {
        self.dialog.content().title = title;
        self.show(proposal);
        self.set_stage(Stage::Telling);
        // It ends alike whether the player closes it or the runtime does.
        let _ = self.dialog.action().await;
        Stopped
    }

    pub(super) async fn refuse(&self, reasons: Vec<Sentence>) -> Stopped {
        self.tell("cannot", Proposal { actions: reasons, ..Proposal::default() }).await
    }

    pub(super) async fn fail(&self, reason: impl ToString) -> Stopped {
        let warnings = vec![Sentence::new("because").with("reason", reason)];
        self.tell(
            "cannot",
            Proposal { warnings, notes: vec![Sentence::new("unchanged")], ..Proposal::default() },
        )
        .await
    }

    async fn wait_unless_cancelled<T>(&self, task: Task<T>) -> Result<T, Stopped> {
        match self.dialog.action_or(self.context.finish_mod_work(&task)).await? {
            First::Action(_) => Err(Stopped),
            First::Done(outcome) => self.unless_lost(outcome).await,
        }
    }

    async fn unless_lost<T>(&self, outcome: Result<T, impl ToString>) -> Result<T, Stopped> {
        match outcome {
            Ok(value) => Ok(value),
            Err(lost) => Err(self.fail(lost).await),
        }
    }

    fn set_stage(&self, stage: Stage) {
        self.dialog.content().stage = stage;
        self.dialog.reset_focus();
    }
}

/// A download stops when nothing waits for it any more.
struct CancelOnDrop(DownloadProgress);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl DialogContent for PlanView {
    type Action = Choice;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Choice> {
        let cancel =
            |interface: &Interface| interface.button("cancel", ButtonStyle::Secondary, Choice::Close);
        let note = |text: String| label(text, 17).id("progress").tone(Tone::Muted).align(Alignment::Center);
        let bytes = self.proposal.bytes_to_download;
        let mut body = Vec::from_iter(self.sentences(interface));
        let buttons = match &self.stage {
            Stage::Thinking => {
                body.push(note(interface.text("thinking")));
                vec![cancel(interface).focus(true)]
            }
            Stage::Asking(agree) => {
                if bytes > 0 {
                    body.push(note(
                        interface.text_with("to_download", &[("size", &size_text(bytes, interface))]),
                    ));
                }
                let style = if self.proposal.warnings.is_empty() {
                    ButtonStyle::Primary
                } else {
                    ButtonStyle::Danger
                };
                // Cancel has the focus, so that a stray key press never agrees to anything.
                vec![cancel(interface).focus(true), interface.button(agree, style, Choice::Agree)]
            }
            Stage::Downloading(download) => {
                let done = download.bytes().min(bytes);
                let sizes = [size_text(done, interface), size_text(bytes, interface)];
                let text = interface.text_with("downloaded", &[("done", &sizes[0]), ("size", &sizes[1])]);
                body.push(progress((done * 100).checked_div(bytes).unwrap_or(100) as u32));
                body.push(note(if done < bytes { text } else { interface.text("checking") }));
                vec![cancel(interface).focus(true)]
            }
            Stage::Applying => {
                body.extend([progress(100), note(interface.text("applying"))]);
                vec![cancel(interface).enabled(false)]
            }
            Stage::Telling => vec![interface.button("ok", ButtonStyle::Primary, Choice::Close).focus(true)],
        };
        card(interface, self.title, Choice::Close, body, buttons)
    }
}

impl PlanView {
    /// What would break comes first, so that a long plan cannot push it out of sight.
    fn sentences(&self, interface: &Interface) -> Option<WidgetTree<Choice>> {
        let Proposal { warnings, actions, notes, .. } = &self.proposal;
        let line =
            |sentence: &Sentence, size| label(interface.sentence(sentence), size).id(sentence.id).wrap();
        let warnings = warnings.iter().map(|sentence| line(sentence, 19).weight(700).tone(Tone::Danger));
        let actions = actions.iter().map(|sentence| line(sentence, 19).weight(600));
        let notes = notes.iter().map(|sentence| line(sentence, 16).tone(Tone::Muted));
        let mut lines: Vec<_> = warnings.chain(actions).chain(notes).collect();
        if lines.len() > MAX_SENTENCES {
            let more = Sentence::new("plan_more").with("count", lines.len() - MAX_SENTENCES);
            lines.truncate(MAX_SENTENCES);
            lines.push(line(&more, 16));
        }
        let is_empty = lines.is_empty();
        let list = scroll().id("plan").gap(10).max_height(340).children(lines);
        (!is_empty).then(|| panel(PanelStyle::Inset).padding([14, 16]).child(list))
    }
}

pub(super) fn size_text(bytes: u64, interface: &Interface) -> String {
    const KILOBYTE: u64 = 1000;
    let kilobytes = bytes.div_ceil(KILOBYTE);
    let (unit, amount) = if kilobytes < 10 * KILOBYTE {
        ("kilobytes", kilobytes)
    } else {
        ("megabytes", kilobytes / KILOBYTE)
    };
    interface.text_with(unit, &[("count", &amount.to_string())])
}
