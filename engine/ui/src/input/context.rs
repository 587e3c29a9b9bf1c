//! What the handling of one input reads and changes.

use coinop_draw::Fonts;
use serde_json::Value;

use crate::event::{HandlerCall, Response};
use crate::interaction::Interaction;
use crate::theme::Sounds;
use crate::tree::LayoutTree;
use crate::widget::HandlerId;

/// One input being handled. The functions that answer an input tell whether it was taken.
pub(super) struct InputContext<'a> {
    pub state: &'a mut Interaction,
    pub layout: &'a LayoutTree,
    pub sounds: &'a Sounds,
    pub fonts: &'a mut Fonts,
    pub response: Response,
}

impl InputContext<'_> {
    pub(super) fn call(&mut self, handler: HandlerId, value: impl Into<Value>) {
        self.response.calls.extend(handler.map(|handler| HandlerCall { handler, value: value.into() }));
    }

    pub(super) fn play(&mut self, sound: &Option<String>) {
        self.response.sounds.extend(sound.clone());
    }

    /// Tells the widget that was left, and then the one that the pointer or focus is now in.
    pub(super) fn report_hover(&mut self, index: Option<usize>) {
        let nodes = &self.layout.nodes;
        let listens = |index: &usize| nodes[*index].common.on_hover.is_some();
        let entered = index
            .and_then(|index| self.layout.self_and_ancestors(index).find(listens))
            .map(|index| &nodes[index]);
        let key = entered.map(|node| node.key);
        let left = std::mem::replace(&mut self.state.reported_hover, key);
        if left != key {
            let left = left.and_then(|key| self.layout.find(key));
            self.call(left.and_then(|index| nodes[index].common.on_hover), false);
            self.call(entered.and_then(|node| node.common.on_hover), true);
        }
    }

    /// Over live play, gives the keys back to the game.
    pub(super) fn release_keys(&mut self) {
        if !self.state.navigable {
            self.state.set_focus(None);
        }
    }
}
