//! Finds any definition by its kind and id, and opens it.

use std::sync::{Arc, Weak};

use coinop_packs::{Content, DefName};
use coinop_sim::Program;
use egui::{Button, ScrollArea, TextEdit, Ui, vec2};

use super::definition::{self, DefinitionPanel};
use crate::{
    debugger::Debugger,
    edits::OverlayEdits,
    style::{self, FAINT, TEXT},
};

const ROW_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub(super) struct BrowserPanel {
    search: String,
    /// The definitions that fit the search, under this version of the packs.
    found: Vec<DefName>,
    searched: Weak<Program>,
    open: Option<DefName>,
    definition: DefinitionPanel,
}

impl BrowserPanel {
    pub(super) fn open(&mut self, def: DefName) {
        self.open = Some(def);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, debugger: &mut Debugger, edits: &mut OverlayEdits) {
        let Some(program) = debugger.latest_program().cloned() else {
            ui.label(style::hint("The game has not started."));
            return;
        };
        let Some(def) = self.open.clone() else {
            self.show_list(ui, &program);
            return;
        };
        ui.horizontal_wrapped(|ui| {
            if ui.button("‹ All").clicked() {
                self.open = None;
            }
            definition::title(ui, &def);
        });
        ScrollArea::vertical().id_salt(&def).auto_shrink(false).show(ui, |ui| {
            if let Some(linked) = self.definition.show(ui, &def, debugger, edits) {
                self.open(linked);
            }
        });
    }

    fn show_list(&mut self, ui: &mut Ui, program: &Arc<Program>) {
        let field =
            TextEdit::singleline(&mut self.search).hint_text(style::hint("Find a definition or a kind"));
        let has_changed = ui.add(field.desired_width(f32::INFINITY)).changed();
        if has_changed || !self.searched.ptr_eq(&Arc::downgrade(program)) {
            self.found = search(program.content(), &self.search);
            self.searched = Arc::downgrade(program);
        }
        if self.found.is_empty() {
            ui.label(style::hint("No definition has that name."));
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.found.len(), |ui, rows| {
            for def in &self.found[rows] {
                let row = Button::selectable(false, style::code(&def.id, TEXT))
                    .right_text(style::code(definition::bare(&def.kind), FAINT))
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                if ui.add(row.truncate()).clicked() {
                    self.open = Some(def.clone());
                }
            }
        });
    }
}

/// Those with every word in their kind or id: the game's, then the mods', and then `base`'s. A kind that has only text
/// and files in it has nothing to offer.
fn search(content: &Content, words: &str) -> Vec<DefName> {
    let words = words.to_lowercase();
    let mut found = Vec::new();
    for kind in content.kinds().filter(|kind| kind.has_tunable_fields()) {
        for id in content.ids(kind.name()).filter(|id| !id.contains('/')) {
            let name = format!("{}/{id}", definition::bare(kind.name())).to_lowercase();
            if words.split_whitespace().all(|word| name.contains(word)) {
                found.push(DefName { kind: kind.name().to_owned(), id: id.to_owned() });
            }
        }
    }
    found.sort_by_cached_key(|def| {
        let pack = def.id.split(':').next().unwrap_or_default();
        (pack == "base", content.position(pack))
    });
    found
}
