//! Themed widgets: a tree is read, laid out by flexbox, driven by input and drawn. Knows no Lua.
//!
//! For each new tree: [`Widget::from_json`], [`Layout::new`], then [`UiState::settle`]. [`UiState`] is game state,
//! changed only by `settle` and `input`. [`Motion`] is cosmetic, changed only by [`Layout::draw`].

mod event;
mod flex;
mod focus;
mod input;
mod layout;
mod measure;
mod motion;
mod paint;
mod parse;
mod parts;
mod place;
mod popup;
mod props;
mod state;
mod theme;
mod visible;
mod widget;
mod wrapping;

#[cfg(test)]
mod tests;

pub use event::{Edit, HandlerCall, Nav, Response, WidgetInput};
pub use layout::Layout;
pub use motion::Motion;
pub use parse::{
    MAX_COLUMNS, MAX_DEPTH, MAX_FIELD_LENGTH, MAX_NUMBER_WORK, MAX_OPTIONS, MAX_SCREEN_TEXT, MAX_WIDGETS,
    WIDGET_TYPES,
};
pub use popup::{MAX_KEY_ROWS, MAX_KEYS_IN_ROW};
pub use props::{MAX_PIXELS, MAX_TEXT};
pub use state::UiState;
pub use theme::{Palette, Theme};
pub use visible::WidgetInfo;
pub use widget::Widget;
