//! One definition's values, each with a control that changes it and the lines that it came from.

use std::{
    collections::HashSet,
    sync::{Arc, Weak},
};

use coinop_packs::{
    DefName, EditReach, EditableField, ExplainedStep, FieldControl, FieldEdit, FieldPresence, PatchAction,
};
use coinop_sim::Program;
use egui::{CollapsingHeader, Frame, Label, Margin, RichText, Sides, Ui};

use super::{
    controls::{self, ColorPicker},
    tree,
};
use crate::{
    debugger::Debugger,
    edits::OverlayEdits,
    style::{self, FAINT, TEXT},
};

const MAX_ROWS: usize = 600;
const SECTIONS: [(&str, FieldPresence); 3] = [
    ("Definition", FieldPresence::Written),
    ("Defaults", FieldPresence::Default),
    ("Not set", FieldPresence::Absent),
];

#[derive(Default)]
pub(super) struct DefinitionPanel {
    /// What the rows are of. They stay as they are during a drag, so that the control stays under the pointer.
    def: Option<DefName>,
    program: Weak<Program>,
    rows: Vec<FieldRow>,
    /// The file that has the definition, as `pack:file`.
    file: Option<String>,
    /// The paths of the inherited values that the author has chosen to change in the parent.
    on_parent: HashSet<String>,
    picker: Option<ColorPicker>,
}

struct FieldRow {
    field: EditableField,
    /// What its control shows, which differs from the field during a drag.
    shown: FieldControl,
    /// Its line, if the definition's file is all there is to say of where it comes from.
    line: Option<u32>,
}

/// What the author has done in one row.
enum RowAction {
    /// With the value as YAML.
    Change(String),
    Open(DefName),
}

impl DefinitionPanel {
    /// The one that it showed last.
    pub(super) fn def(&self) -> Option<&DefName> {
        self.def.as_ref()
    }

    /// Gives the definition that the author has asked to see next, if any.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        def: &DefName,
        debugger: &mut Debugger,
        edits: &mut OverlayEdits,
    ) -> Option<DefName> {
        if !edits.is_holding() || self.def.as_ref() != Some(def) {
            self.refresh(def, debugger.latest_program()?);
        }
        if self.rows.is_empty() {
            ui.label(style::hint("It has no values, or has been removed."));
        }
        if let Some(file) = &self.file {
            ui.add(Label::new(style::hint(file).small()).wrap());
        }
        let has_written = self.rows.iter().any(|row| row.field.presence == FieldPresence::Written);
        let mut linked = None;
        for (title, presence) in SECTIONS {
            if self.rows.iter().all(|row| row.field.presence != presence) {
                continue;
            }
            let is_unfolded = presence == FieldPresence::Written || !has_written;
            CollapsingHeader::new(title).default_open(is_unfolded).show_unindented(ui, |ui| {
                for row in self.rows.iter_mut().filter(|row| row.field.presence == presence).take(MAX_ROWS) {
                    let salt = (def, row.field.path.clone());
                    match ui.push_id(salt, |ui| row.show(ui, &mut self.on_parent, &mut self.picker)).inner {
                        Some(RowAction::Change(value)) => {
                            edits.hold(row.edits(def, value, &self.on_parent), debugger)
                        }
                        Some(RowAction::Open(def)) => linked = Some(def),
                        None => {}
                    }
                }
            });
        }
        linked
    }

    fn refresh(&mut self, def: &DefName, program: &Arc<Program>) {
        let is_another = self.def.as_ref() != Some(def);
        if is_another {
            *self = Self { def: Some(def.clone()), ..Self::default() };
        }
        if !self.program.ptr_eq(&Arc::downgrade(program)) {
            self.program = Arc::downgrade(program);
            let fields = program.content().editable_fields(def);
            self.file = fields
                .iter()
                .filter(|field| field.inherited_from.is_none())
                .find_map(defined_at)
                .map(file_of);
            let row = |field: EditableField| {
                let step = defined_at(&field).filter(|step| Some(file_of(step)) == self.file);
                FieldRow { shown: field.control.clone(), line: step.map(|step| step.source.line()), field }
            };
            self.rows = fields.into_iter().map(row).collect();
        }
        // An edit that was refused or cancelled has left its value there.
        for row in self.rows.iter_mut().filter(|row| row.shown != row.field.control) {
            row.shown = row.field.control.clone();
        }
    }
}

impl FieldRow {
    /// There are none for a value that has been dragged back to what it was.
    fn edits(&self, def: &DefName, value: String, on_parent: &HashSet<String>) -> Vec<FieldEdit> {
        if self.shown == self.field.control {
            return Vec::new();
        }
        let parent = self.field.inherited_from.is_some() && on_parent.contains(&self.field.path);
        let reach = EditReach { parent, aliases: false };
        vec![FieldEdit { def: def.clone(), path: self.field.path.clone(), value, reach }]
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        on_parent: &mut HashSet<String>,
        picker: &mut Option<ColorPicker>,
    ) -> Option<RowAction> {
        let Self { field, shown, line } = self;
        ui.spacing_mut().item_spacing.y = 0.0;
        let name = |ui: &mut Ui| {
            let number = line.map(|line| line.to_string()).unwrap_or_default();
            let gutter = ui.label(style::code(format!("{number:>3}"), FAINT));
            if line.is_some() {
                gutter.on_hover_ui(|ui| show_steps(ui, &field.steps));
            }
            let color = if field.presence == FieldPresence::Absent { FAINT } else { TEXT };
            let name = ui.add(Label::new(style::code(&field.path, color)).truncate());
            if !field.description.is_empty() {
                name.on_hover_text(&field.description);
            }
        };
        let control = |ui: &mut Ui| match shown {
            FieldControl::Number { value, .. } => {
                controls::number(ui, value, &field.control).map(RowAction::Change)
            }
            FieldControl::Flag(flag) => {
                ui.checkbox(flag, "").changed().then(|| RowAction::Change(flag.to_string()))
            }
            FieldControl::Color { hex, named } => {
                controls::swatch(ui, hex, &field.path, picker);
                named.as_ref().and_then(|named| link(ui, named))
            }
            FieldControl::Link(def) => link(ui, def),
            FieldControl::Other(value) => {
                ui.add(Label::new(style::code(style::clipped(&tree::brief(value), 24), style::GOOD)));
                None
            }
        };
        let (_, mut action) = Sides::new().shrink_left().height(20.0).show(ui, name, control);
        if let FieldControl::Color { hex, named } = shown
            && let Some(picker) = picker.as_mut().filter(|picker| picker.is_for(&field.path))
            && picker.show(ui, hex)
        {
            *named = None;
            action = Some(RowAction::Change(hex.clone()));
        }
        if let Some(parent) = &field.inherited_from
            && !matches!(shown, FieldControl::Link(_) | FieldControl::Other(_))
        {
            beneath(ui, |ui| choose_parent(ui, &field.path, parent, on_parent));
        }
        if field.presence == FieldPresence::Written && line.is_none() {
            beneath(ui, |ui| show_steps(ui, &field.steps));
        }
        action
    }
}

/// The step that wrote a value, unless it is a default or a patch has changed it.
fn defined_at(field: &EditableField) -> Option<&ExplainedStep> {
    field.steps.last().filter(|step| step.action == PatchAction::Define)
}

fn file_of(step: &ExplainedStep) -> String {
    format!("{}:{}", step.pack, step.source.file())
}

/// Lines up with the name of the field above.
fn beneath(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::NONE.inner_margin(Margin { left: 27, bottom: 2, ..Margin::ZERO }).show(ui, contents);
}

pub(super) fn title(ui: &mut Ui, def: &DefName) {
    ui.heading(&def.id);
    ui.label(style::hint(bare(&def.kind)));
}

/// A name without its pack.
pub(super) fn bare(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, bare)| bare)
}

fn link(ui: &mut Ui, def: &DefName) -> Option<RowAction> {
    let link = ui.link(RichText::new(style::clipped(bare(&def.id), 24)).monospace());
    link.on_hover_text(format!("Open {}", def.id)).clicked().then(|| RowAction::Open(def.clone()))
}

fn choose_parent(ui: &mut Ui, path: &str, parent: &DefName, on_parent: &mut HashSet<String>) {
    ui.spacing_mut().interact_size.y = 14.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.y = 0.0;
        ui.label(style::hint("Inherited. Change").small());
        let is_on_parent = on_parent.contains(path);
        if ui.selectable_label(!is_on_parent, RichText::new("this one").small()).clicked() {
            on_parent.remove(path);
        }
        let choice = ui.selectable_label(is_on_parent, RichText::new(bare(&parent.id)).small());
        if choice.on_hover_text(format!("{}, and so all that inherit it", parent.id)).clicked() {
            on_parent.insert(path.to_owned());
        }
    });
}

fn show_steps(ui: &mut Ui, steps: &[ExplainedStep]) {
    for ExplainedStep { action, value, pack, source } in steps {
        let what = if steps.len() > 1 { format!("{action} {}, ", tree::brief(value)) } else { String::new() };
        ui.add(Label::new(style::hint(format!("{what}{pack}:{source}")).small()).wrap());
    }
}
