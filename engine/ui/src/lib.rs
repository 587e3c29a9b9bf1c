//! Themed widgets: layout, focus and input.
