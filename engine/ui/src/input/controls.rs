//! What controls do, whichever device asks.

use serde_json::Value;

use super::Turn;
use crate::layout::Node;
use crate::state::Draft;
use crate::widget::{Chooser, Kind, Slider};

/// A key moves a slider that has no `step` across in this many presses; a drag ticks as often.
const NOTCHES: f32 = 20.0;

impl Turn<'_> {
    /// A whole click on a control, or Accept.
    pub(super) fn activate(&mut self, node: &Node) {
        match &node.kind {
            Kind::Button(button) => {
                if !button.silent {
                    self.play(&self.sounds.click);
                }
                self.call(button.on_click, button.value.clone());
            }
            Kind::Toggle(toggle) => {
                let value = !self.state.flag(node.key, toggle);
                self.state.drafts.insert(node.key, Draft::Flag(value));
                self.play(&self.sounds.toggle);
                self.call(toggle.on_change, value);
            }
            Kind::Dropdown(chooser) if chooser.options.is_empty() => self.play(&self.sounds.denied),
            Kind::Dropdown(chooser) => self.open(node, self.state.chosen(node.key, chooser).unwrap_or(0)),
            _ => {}
        }
    }

    pub(super) fn choose(&mut self, node: &Node, chooser: &Chooser, index: usize) {
        self.play(&self.sounds.click);
        if self.state.chosen(node.key, chooser) != Some(index) {
            self.state.drafts.insert(node.key, Draft::Option(index));
            self.call(chooser.on_change, chooser.options[index].value.clone());
        }
    }

    pub(super) fn slide(&mut self, node: &Node, slider: &Slider, value: f64) {
        let (before, value) = (self.state.number(node.key, slider), slider.snap(value));
        if value == before {
            return;
        }
        let notch = |value| (slider.share(value) * NOTCHES).round();
        if notch(value) != notch(before) || self.state.press.is_none() {
            self.play(&self.sounds.slide);
        }
        self.state.drafts.insert(node.key, Draft::Number(value));
        self.call(slider.on_change, Value::from(value));
    }

    /// Left or right within a control. Tells whether the control used the arrow.
    pub(super) fn adjust(&mut self, node: &Node, by: isize) -> bool {
        match &node.kind {
            Kind::Slider(slider) => {
                let step = slider.step.unwrap_or((slider.max - slider.min) / f64::from(NOTCHES));
                self.slide(node, slider, self.state.number(node.key, slider) + step * by as f64);
                true
            }
            Kind::Tabs(chooser) => {
                let next =
                    self.state.chosen(node.key, chooser).map_or(Some(0), |at| at.checked_add_signed(by));
                next.filter(|next| *next < chooser.options.len())
                    .map(|next| self.choose(node, chooser, next))
                    .is_some()
            }
            _ => false,
        }
    }
}
