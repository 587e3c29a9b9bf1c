//! The selected entity: its fields as they are now, and the values of its definition.

use coinop_packs::DefName;
use coinop_sim::EntityRef;
use egui::{CollapsingHeader, Ui};

use super::{
    definition::{self, DefinitionPanel},
    tree,
};
use crate::{debugger::Debugger, edits::OverlayEdits, style};

/// Gives the definition that the author has asked to see next, if any.
pub(super) fn show(
    ui: &mut Ui,
    debugger: &mut Debugger,
    selected: Option<EntityRef>,
    panel: &mut DefinitionPanel,
    edits: &mut OverlayEdits,
) -> Option<DefName> {
    let Some(selected) = selected else {
        ui.label(style::hint(
            "Pause, and click an entity to change its values and see where it will go. Drag it to move it.",
        ));
        ui.label(style::hint("Hold Ctrl to do either while the game plays."));
        ui.label(style::hint("Values lists every other definition."));
        return None;
    };
    let entity = debugger.inspect_entity(selected);
    // Its values stay within reach when it is gone, as it may be in the middle of a drag.
    let def = match &entity {
        Some(entity) => DefName { kind: entity.kind.clone(), id: entity.def.clone() },
        None => panel.def()?.clone(),
    };
    ui.horizontal_wrapped(|ui| definition::title(ui, &def));
    CollapsingHeader::new("Now").show(ui, |ui| {
        let Some(entity) = entity else {
            ui.label(style::hint("It does not exist at this moment."));
            return;
        };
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
    panel.show(ui, &def, debugger, edits)
}
