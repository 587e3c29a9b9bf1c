//! All that scripts print, and a Lua prompt.

use std::collections::VecDeque;

use egui::{
    Context, Id, Key, Modifiers, ScrollArea, TextEdit, TextStyle, Ui,
    text::{CCursor, CCursorRange},
};

use crate::{
    debugger::Debugger,
    log::LineKind,
    style::{self, ACCENT, BAD, FAINT, GOOD, TEXT},
};

const MAX_HISTORY: usize = 200;

#[derive(Default)]
pub(super) struct ConsolePanel {
    text: String,
    /// None for the game.
    pack: Option<String>,
    history: VecDeque<String>,
    /// How many entries back the text is from.
    recalled: usize,
    wants_focus: bool,
}

impl ConsolePanel {
    fn has_focus(context: &Context) -> bool {
        context.memory(|memory| memory.has_focus(id()))
    }

    /// Gives the prompt the keyboard, when it next shows.
    pub(super) fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger) {
        egui::Panel::bottom("prompt").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
            ui.add_space(4.0);
            if let Some(pack) = self.choose_pack(ui, debugger) {
                self.edit(ui, &pack, debugger);
            }
        });
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            for (kind, line) in debugger.log().lines().iter() {
                let color = match kind {
                    LineKind::Printed => TEXT,
                    LineKind::Typed => ACCENT,
                    LineKind::Value => GOOD,
                    LineKind::Error => BAD,
                };
                ui.label(style::code(line, color));
            }
        });
    }

    fn choose_pack(&mut self, ui: &mut Ui, debugger: &Debugger) -> Option<String> {
        let packs = debugger.latest_program()?.content().packs();
        // The game comes straight after `base`.
        let selected =
            packs.iter().find(|pack| Some(pack.id()) == self.pack.as_deref()).or(packs.get(1))?.id();
        ui.horizontal_wrapped(|ui| {
            ui.label(style::hint("Run as"));
            for pack in packs {
                if ui.selectable_label(pack.id() == selected, pack.id()).clicked() {
                    self.pack = Some(pack.id().into());
                    self.wants_focus = true;
                }
            }
        });
        Some(selected.into())
    }

    fn edit(&mut self, ui: &mut Ui, pack: &str, debugger: &mut Debugger) {
        if std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(id()));
        }
        let takes =
            |key| Self::has_focus(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let older = takes(Key::ArrowUp);
        let newer = takes(Key::ArrowDown);
        let entered = takes(Key::Enter);
        if older != newer {
            self.recall(ui, if older { self.recalled + 1 } else { self.recalled.saturating_sub(1) });
        }
        let hint = style::code("Lua (F2)", FAINT);
        let field = TextEdit::singleline(&mut self.text).id(id()).font(TextStyle::Monospace).hint_text(hint);
        ui.add(field.desired_width(f32::INFINITY).lock_focus(true));
        if entered && !self.text.trim().is_empty() {
            let line = std::mem::take(&mut self.text);
            debugger.eval(pack, &line);
            self.history.retain(|earlier| *earlier != line);
            self.history.push_front(line);
            self.history.truncate(MAX_HISTORY);
            self.recalled = 0;
        }
    }

    fn recall(&mut self, context: &Context, back: usize) {
        self.recalled = back.min(self.history.len());
        self.text = self.recalled.checked_sub(1).map(|index| self.history[index].clone()).unwrap_or_default();
        let mut state = TextEdit::load_state(context, id()).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(self.text.chars().count()))));
        state.store(context, id());
    }
}

fn id() -> Id {
    Id::unique("lua")
}
