//! Themed widgets: a tree is read, laid out by flexbox, driven by input and drawn. Knows no Lua.
//!
//! For each new tree: [`parse_screen`], [`Layout::new`], then [`UiState::settle`]. [`UiState`] is game state,
//! changed only by `settle` and `input`. [`Motion`] is cosmetic, changed only by [`Layout::draw`].

mod builder;
mod error;
mod event;
mod flex;
mod focus;
mod input;
mod interaction;
mod keyboard;
mod limits;
mod measure;
mod mirror;
mod motion;
mod node;
mod paint;
mod parse;
mod parts;
mod popup;
mod props;
mod screen;
mod skin;
mod theme;
mod tree;
mod visible;
mod widget;
mod wrapping;

#[cfg(test)]
mod tests;

pub use error::{ScreenError, WidgetError};
pub use event::{Edit, HandlerCall, Nav, Response, WidgetInput};
pub use limits::*;
pub use motion::Motion;
pub use parse::{WIDGET_TYPES, parse_screen};
pub use screen::{Layout, UiState};
pub use skin::Skin;
pub use theme::{Palette, Theme};
pub use visible::WidgetInfo;
pub use widget::Widget;
