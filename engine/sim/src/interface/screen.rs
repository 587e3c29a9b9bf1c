//! The widgets that some `screen` handlers returned, laid out, with the functions that they call.

use std::rc::Rc;

use coinop_ui::Layout;
use mlua::Function;
use serde_json::Value as Json;

use crate::{lua::raw::Outline, pack_index::PackIndex};

/// A tree of widgets, and its layout.
pub(super) type LaidOut = Rc<(Json, Layout)>;

#[derive(Default)]
pub(crate) struct WidgetScreen {
    /// None when there are no widgets.
    laid_out: Option<LaidOut>,
    handlers: Vec<WidgetHandler>,
    /// Of what the handlers returned. Most ticks return the same again, and so need not be read.
    outline: Option<Outline>,
}

pub(crate) struct WidgetHandler {
    /// Names it in a run's log: the widget's id, or else its place in the tree, and the property.
    pub(super) key: Rc<str>,
    pub(crate) pack: PackIndex,
    pub(crate) function: Function,
}

impl WidgetScreen {
    pub(super) fn new(laid_out: LaidOut, handlers: Vec<WidgetHandler>) -> Self {
        Self { laid_out: Some(laid_out), handlers, outline: None }
    }

    pub(super) fn with_outline(self, outline: Option<Outline>) -> Self {
        Self { outline, ..self }
    }

    pub(super) fn outline(&self) -> Option<&Outline> {
        self.outline.as_ref()
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.laid_out.as_ref().map(|laid_out| &laid_out.1)
    }

    /// By the number that the tree holds in its place.
    pub(crate) fn handler(&self, number: u32) -> Option<&WidgetHandler> {
        self.handlers.get(number as usize)
    }

    pub(super) fn handler_by_key(&self, key: &str) -> Option<&WidgetHandler> {
        self.handlers.iter().find(|handler| *handler.key == *key)
    }

    /// The layout, if it is of this very tree.
    pub(super) fn laid_out_if(&self, tree: &Json) -> Option<LaidOut> {
        self.laid_out.clone().filter(|laid_out| laid_out.0 == *tree)
    }

    /// The same widgets with the functions of a newer tree, if that differs in nothing else.
    pub(super) fn with_functions_of(&self, newer: &Outline) -> Option<Self> {
        let outline = self.outline.as_ref().filter(|outline| outline.bytes == newer.bytes)?;
        let handlers = self.handlers.iter().map(|handler| {
            let function = newer.function(outline.number_of(&handler.function)?).ok()?;
            Some(WidgetHandler { key: handler.key.clone(), pack: handler.pack, function })
        });
        Some(Self::new(self.laid_out.clone()?, handlers.collect::<Option<_>>()?))
    }
}
