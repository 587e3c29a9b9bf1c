//! The developer's overlay.
