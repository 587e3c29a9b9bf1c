//! The selected entity: its fields as they are now, and where each value of its definition was written.

use coinop_packs::{Explained, ExplainedStep, PatchAction};
use coinop_sim::EntityRef;
use egui::{CollapsingHeader, Label, Ui};

use super::tree;
use crate::{
    debugger::Debugger,
    style::{self, FAINT},
};

pub(super) fn show(ui: &mut Ui, debugger: &mut Debugger, selected: Option<EntityRef>) {
    let Some(selected) = selected else {
        ui.label(style::hint("Pause, and click an entity to see its fields and where it will go."));
        ui.label(style::hint("Ctrl+click chooses one while the game plays."));
        return;
    };
    let Some(entity) = debugger.inspect_entity(selected) else {
        ui.label(style::hint("The chosen entity does not exist at this moment."));
        return;
    };
    ui.horizontal_wrapped(|ui| {
        ui.heading(&entity.def);
        ui.label(style::hint(&entity.kind));
    });
    CollapsingHeader::new("Now").default_open(true).show(ui, |ui| {
        ui.columns(2, |columns| {
            let numbers = entity.fields.iter().filter(|(_, value)| value.is_number() || value.is_boolean());
            for (index, (name, value)) in numbers.enumerate() {
                tree::leaf(&mut columns[index % 2], name, value);
            }
        });
        let others = entity.fields.iter().filter(|(_, value)| !value.is_number() && !value.is_boolean());
        for (name, value) in others {
            tree::show(ui, name, value, false);
        }
    });
    let fields = debugger.latest_program().and_then(|it| it.content().explain(&entity.kind, &entity.def));
    // A definition's own values come before the defaults of its kind.
    let (written, defaults): (Vec<_>, Vec<_>) = fields
        .into_iter()
        .flatten()
        .partition(|field| field.steps.iter().any(|step| step.action != PatchAction::Default));
    for (title, fields, unfolded) in [("Definition", written, true), ("Defaults", defaults, false)] {
        CollapsingHeader::new(title).default_open(unfolded).show(ui, |ui| {
            for field in fields.iter() {
                explain(ui, field);
            }
        });
    }
}

fn explain(ui: &mut Ui, Explained { path, value, steps }: &Explained) {
    ui.spacing_mut().item_spacing.y = 0.0;
    tree::leaf(ui, path, value);
    for ExplainedStep { action, value, pack, file, line } in steps {
        let what = format!("{action} {}, ", tree::brief(value));
        let text = format!("  {}{pack}:{file}:{line}", if steps.len() > 1 { &what } else { "" });
        ui.add(Label::new(egui::RichText::new(text).small().color(FAINT)).wrap());
    }
    ui.add_space(4.0);
}
