//! The dialog of a share that is under way, from which it can be cancelled. It opens when the player shares the same
//! run again, or quits too soon.

use std::{future, rc::Rc, task::Poll};

use coinop_sim::RequestKind;
use serde::Serialize;

use crate::{
    Interface,
    context::Context,
    layers::{
        Share,
        dialogs::{DialogContent, Dismissed, First, card},
    },
    services::answer::Answer,
    widgets::{
        WidgetTree,
        view::{self, ButtonStyle, Justify, column, label, row},
    },
};

/// Takes the place of a game's request to quit while files are being made.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct QuitAfterSharing;

impl RequestKind for QuitAfterSharing {
    const NAME: &str = "quit_after_sharing";
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// Stops making the files.
    Stop,
    /// Returns to the game, which the work goes on under.
    Back,
    /// The player has read where the files are.
    Done,
}

struct Sharing {
    share: Rc<Share>,
    is_quitting: bool,
}

pub(super) async fn show(share: &Rc<Share>, context: &Context) -> Answer {
    if !share.is_in_a_dialog.get() {
        watch(Sharing::new(share.clone(), false), context).await?;
    }
    Ok(())
}

pub(in crate::services) async fn quit_after_sharing(_: QuitAfterSharing, context: Context) -> Answer {
    while let Some(share) = context.with_layers(|layers, _| layers.shares().foremost()) {
        match watch(Sharing::new(share, true), &context).await? {
            Action::Back => return Ok(()),
            Action::Stop => break,
            Action::Done => {}
        }
    }
    context.with_layers(|layers, _| {
        layers.shares().under_way().for_each(|share| share.progress.cancel());
        layers.quit();
    });
    Ok(())
}

/// Gives the action that closed the dialog.
async fn watch(sharing: Sharing, context: &Context) -> Result<Action, Dismissed> {
    let share = sharing.share.clone();
    let is_quitting = sharing.is_quitting;
    let dialog = context.open(sharing)?;
    let finished =
        || future::poll_fn(|_| if share.making.get().is_none() { Poll::Ready(()) } else { Poll::Pending });
    while let First::Action(action) = dialog.action_or(finished()).await? {
        if action != Action::Stop || is_quitting {
            return Ok(action);
        }
        share.progress.cancel();
    }
    dialog.reset_focus();
    dialog.action().await
}

impl Sharing {
    fn new(share: Rc<Share>, is_quitting: bool) -> Self {
        share.is_in_a_dialog.set(true);
        Self { share, is_quitting }
    }
}

impl Drop for Sharing {
    fn drop(&mut self) {
        self.share.is_in_a_dialog.set(false);
    }
}

impl DialogContent for Sharing {
    type Action = Action;

    fn view(&self, interface: &mut Interface) -> WidgetTree<Action> {
        let share = &self.share;
        let mut body: Vec<_> = share.lines.borrow().iter().map(|line| line.view(interface)).collect();
        if share.making.get().is_none() {
            let ok = interface.button("ok", ButtonStyle::Primary, Action::Done).focus(true);
            return card(interface, "shared", Action::Done, body, vec![ok]);
        }
        let percent = share.progress.percent();
        let caption = row()
            .justify(Justify::SpaceBetween)
            .child(label(interface.text(share.doing()), 20))
            .child(label(format!("{percent}%"), 20).weight(700));
        body.push(
            column().gap(8).margin([4, 0]).child(caption).child(view::progress(percent).id("progress")),
        );
        let stop = if self.is_quitting { "quit_anyway" } else { "cancel" };
        let buttons = vec![
            interface
                .button(stop, ButtonStyle::Secondary, Action::Stop)
                .enabled(!share.progress.is_cancelled()),
            interface.button("back_to_game", ButtonStyle::Primary, Action::Back).focus(true),
        ];
        card(interface, "sharing", Action::Back, body, buttons)
    }
}
