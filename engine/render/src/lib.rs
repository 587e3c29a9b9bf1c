//! Draws a draw list to a window or an image.
