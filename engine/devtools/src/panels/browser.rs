//! Finds any definition by its kind and id, and opens it.

use std::sync::{Arc, Weak};

use coinop_packs::{Content, DefKind, DefName};
use coinop_sim::Program;
use egui::{Button, ScrollArea, TextEdit, Ui, vec2};

use super::definition::{self, DefinitionPanel};
use crate::{
    debugger::Debugger,
    edits::OverlayEdits,
    style::{self, ACCENT, FAINT, TEXT},
};

const ROW_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub(super) struct BrowserPanel {
    search: String,
    /// The kind whose definitions are listed while nothing is searched for.
    unfolded: Option<String>,
    rows: Vec<BrowserRow>,
    /// The version of the packs that the rows are of.
    listed: Weak<Program>,
    open: Option<DefName>,
    definition: DefinitionPanel,
}

enum BrowserRow {
    Kind { name: String, count: usize, is_unfolded: bool },
    Def(DefName),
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
        if has_changed || !self.listed.ptr_eq(&Arc::downgrade(program)) {
            self.rows = rows(program.content(), &self.search, self.unfolded.as_deref());
            self.listed = Arc::downgrade(program);
        }
        if self.rows.is_empty() {
            ui.label(style::hint("No definition has that name."));
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, shown| {
            for row in &self.rows[shown] {
                let button = row.button().min_size(vec2(ui.available_width(), ROW_HEIGHT));
                match row {
                    _ if !ui.add(button.truncate()).clicked() => {}
                    BrowserRow::Def(def) => self.open = Some(def.clone()),
                    BrowserRow::Kind { name, is_unfolded, .. } => {
                        self.unfolded = (!is_unfolded).then(|| name.clone());
                        self.listed = Weak::new();
                    }
                }
            }
        });
    }
}

impl BrowserRow {
    fn button(&self) -> Button<'_> {
        let (text, count) = match self {
            Self::Kind { name, count, is_unfolded } => {
                let arrow = if *is_unfolded { '▾' } else { '▸' };
                (style::code(format!("{arrow} {}", definition::bare(name)), TEXT), count.to_string())
            }
            Self::Def(def) => (style::code(format!("    {}", def.id), ACCENT), String::new()),
        };
        Button::selectable(false, text).right_text(style::code(count, FAINT))
    }
}

/// The definitions with every word in their kind or id, under their kinds. A kind that holds only text and files has
/// nothing to offer.
fn rows(content: &Content, search: &str, unfolded: Option<&str>) -> Vec<BrowserRow> {
    let search = search.to_lowercase();
    let mut kinds: Vec<&str> =
        content.kinds().filter(|kind| kind.has_tunable_fields()).map(DefKind::name).collect();
    kinds.sort_by_key(|kind| definition::bare(kind));
    let mut rows = Vec::new();
    for kind in kinds {
        let fits = |id: &&str| {
            let name = format!("{}/{id}", definition::bare(kind)).to_lowercase();
            // An id with a slash is that of a file which is named in place of a definition.
            !id.contains('/') && search.split_whitespace().all(|word| name.contains(word))
        };
        let mut ids: Vec<&str> = content.ids(kind).filter(fits).collect();
        if ids.is_empty() {
            continue;
        }
        let is_unfolded = unfolded == Some(kind) || !search.trim().is_empty();
        rows.push(BrowserRow::Kind { name: kind.to_owned(), count: ids.len(), is_unfolded });
        if is_unfolded {
            ids.sort_by_key(|id| id.starts_with("base:"));
            rows.extend(
                ids.into_iter()
                    .map(|id| BrowserRow::Def(DefName { kind: kind.to_owned(), id: id.to_owned() })),
            );
        }
    }
    rows
}
