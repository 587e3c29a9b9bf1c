//! What became of the last edit, and the button that undoes it.

use egui::{Align, Button, Frame, Label, Layout, Panel, RichText, Ui};

use crate::{
    debugger::Debugger,
    edits::{EditOutcome, OverlayEdits},
    style::{self, ACCENT, BAD, FAINT, GOOD},
};

const MAX_MESSAGE_CHARS: usize = 400;

pub(super) fn show(ui: &mut Ui, debugger: &mut Debugger, edits: &mut OverlayEdits) {
    Panel::bottom("edits").frame(Frame::NONE).resizable(false).show(ui, |ui| {
        ui.add_space(6.0);
        let (message, color) = match edits.outcome() {
            Some(EditOutcome::Done(message)) => (message.as_str(), GOOD),
            Some(EditOutcome::Refused(message)) => (message.as_str(), BAD),
            Some(EditOutcome::SharedByAnchor(message, _)) => (message.as_str(), ACCENT),
            None if edits.is_holding() => ("Let go to write it. Escape cancels.", FAINT),
            None => ("Drag a number, or click it to type.", FAINT),
        };
        let message = RichText::new(style::clipped(message, MAX_MESSAGE_CHARS)).color(color);
        ui.horizontal_top(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if ui.add_enabled(edits.can_undo(), Button::new("Undo")).on_hover_text("Ctrl+Z").clicked() {
                    edits.undo(debugger);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.add_space(3.0);
                    ui.add(Label::new(message).wrap());
                });
            });
        });
        if let Some(EditOutcome::SharedByAnchor(_, refused)) = edits.outcome()
            && ui.button("Change the aliases too").clicked()
        {
            edits.commit_with_aliases(refused.clone(), debugger);
        }
    });
}
