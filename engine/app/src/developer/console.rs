//! All that scripts print, and a Lua prompt.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use coinop_host::Session;
use egui::{
    Context, Id, Key, Modifiers, ScrollArea, TextEdit, TextStyle, Ui,
    text::{CCursor, CCursorRange},
};

use super::style::{self, ACCENT, BAD, FAINT, GOOD, TEXT};

const MAX_LINES: usize = 1000;
const MAX_LINE_CHARS: usize = 2000;
const MAX_HISTORY: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Voice {
    Script,
    Author,
    Answer,
    Trouble,
}

/// The latest lines. Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Log(Rc<RefCell<VecDeque<(Voice, String)>>>);

impl Log {
    pub(super) fn add(&self, voice: Voice, line: &str) {
        let mut lines = self.0.borrow_mut();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back((voice, style::clipped(line, MAX_LINE_CHARS)));
    }

    pub(super) fn complain(&self, result: Result<(), String>) {
        if let Err(reason) = result {
            self.add(Voice::Trouble, &reason);
        }
    }
}

#[derive(Default)]
pub(super) struct Prompt {
    text: String,
    /// None for the game.
    pack: Option<String>,
    history: VecDeque<String>,
    /// How many entries back the text is from.
    recalled: usize,
    pub(super) wants_focus: bool,
}

impl Prompt {
    pub(super) fn has_focus(context: &Context) -> bool {
        context.memory(|memory| memory.has_focus(id()))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, log: &Log) {
        egui::Panel::bottom("prompt").frame(egui::Frame::NONE).show_separator_line(false).show(ui, |ui| {
            ui.add_space(4.0);
            if let Some(pack) = self.choose_pack(ui, session) {
                self.edit(ui, &pack, session, log);
            }
        });
        ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            for (voice, line) in log.0.borrow().iter() {
                let color = match voice {
                    Voice::Script => TEXT,
                    Voice::Author => ACCENT,
                    Voice::Answer => GOOD,
                    Voice::Trouble => BAD,
                };
                ui.label(style::code(line, color));
            }
        });
    }

    fn choose_pack(&mut self, ui: &mut Ui, session: &Session) -> Option<String> {
        let packs = session.latest_program()?.content().packs();
        // The game comes straight after `base`.
        let chosen = packs.iter().find(|pack| Some(pack.id()) == self.pack.as_deref()).or(packs.get(1))?.id();
        ui.horizontal_wrapped(|ui| {
            ui.label(style::hint("Run as"));
            for pack in packs {
                if ui.selectable_label(pack.id() == chosen, pack.id()).clicked() {
                    (self.pack, self.wants_focus) = (Some(pack.id().into()), true);
                }
            }
        });
        Some(chosen.into())
    }

    fn edit(&mut self, ui: &mut Ui, pack: &str, session: &mut Session, log: &Log) {
        if std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(id()));
        }
        let takes =
            |key| Self::has_focus(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (older, newer, entered) = (takes(Key::ArrowUp), takes(Key::ArrowDown), takes(Key::Enter));
        if older != newer {
            self.recall(ui, if older { self.recalled + 1 } else { self.recalled.saturating_sub(1) });
        }
        let hint = style::code("Lua (F2)", FAINT);
        let field = TextEdit::singleline(&mut self.text).id(id()).font(TextStyle::Monospace).hint_text(hint);
        ui.add(field.desired_width(f32::INFINITY).lock_focus(true));
        if entered && !self.text.trim().is_empty() {
            let line = std::mem::take(&mut self.text);
            log.add(Voice::Author, &format!("{pack}> {line}"));
            match session.eval(pack, &line) {
                Ok(value) if value.is_empty() => {}
                Ok(value) => log.add(Voice::Answer, &value),
                Err(reason) => log.add(Voice::Trouble, &reason),
            }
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
