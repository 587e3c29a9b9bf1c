//! The runtime's own widgets, which lie over a game's picture and are no part of its state.

mod interface;
mod panel;
pub(crate) mod view;

pub use self::interface::Interface;
pub(crate) use self::{
    panel::{Panel, scale},
    view::WidgetTree,
};

/// Replaces backticks, which are for terminals, with quotation marks.
pub(crate) fn with_quotes(message: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    message.chars().map(|c| if c == '`' { marks.next().unwrap_or(c) } else { c }).collect()
}
