//! What controls do, whichever device asks.

use serde_json::Value;

use super::context::InputContext;
use super::popups;
use crate::interaction::PendingValue;
use crate::node::LayoutNode;
use crate::widget::{Chooser, Slider, WidgetKind};

/// A key moves a slider that has no `step` across in this many presses; a drag ticks as often.
const NOTCHES: f32 = 20.0;

/// A whole click on a control, or Accept.
pub(super) fn activate(context: &mut InputContext, node: &LayoutNode) {
    match &node.kind {
        WidgetKind::Button(button) => {
            if !button.silent {
                context.play(&context.sounds.click);
            }
            context.call(button.on_click, button.value.clone());
        }
        WidgetKind::Toggle(toggle) => {
            let value = !context.state.flag(node.key, toggle);
            context.state.pending_values.insert(node.key, PendingValue::Flag(value));
            context.play(&context.sounds.toggle);
            context.call(toggle.on_change, value);
        }
        WidgetKind::Dropdown(chooser) if chooser.options.is_empty() => context.play(&context.sounds.denied),
        WidgetKind::Dropdown(chooser) => {
            popups::open(context, node, context.state.chosen(node.key, chooser).unwrap_or(0))
        }
        _ => {}
    }
}

pub(super) fn choose(context: &mut InputContext, node: &LayoutNode, chooser: &Chooser, index: usize) {
    context.play(&context.sounds.click);
    if context.state.chosen(node.key, chooser) != Some(index) {
        context.state.pending_values.insert(node.key, PendingValue::Option(index));
        context.call(chooser.on_change, chooser.options[index].value.clone());
    }
}

pub(super) fn slide(context: &mut InputContext, node: &LayoutNode, slider: &Slider, value: f64) {
    let before = context.state.number(node.key, slider);
    let value = slider.snap(value);
    if value == before {
        return;
    }
    let notch = |value| (slider.share(value) * NOTCHES).round();
    if notch(value) != notch(before) || context.state.press.is_none() {
        context.play(&context.sounds.slide);
    }
    context.state.pending_values.insert(node.key, PendingValue::Number(value));
    context.call(slider.on_change, Value::from(value));
}

/// Left or right within a control. Tells whether the control used the arrow.
pub(super) fn adjust(context: &mut InputContext, node: &LayoutNode, by: isize) -> bool {
    match &node.kind {
        WidgetKind::Slider(slider) => {
            let step = slider.step.unwrap_or((slider.max - slider.min) / f64::from(NOTCHES));
            slide(context, node, slider, context.state.number(node.key, slider) + step * by as f64);
            true
        }
        WidgetKind::Tabs(chooser) => {
            let next =
                context.state.chosen(node.key, chooser).map_or(Some(0), |at| at.checked_add_signed(by));
            let Some(next) = next.filter(|next| *next < chooser.options.len()) else { return false };
            choose(context, node, chooser, next);
            true
        }
        _ => false,
    }
}
