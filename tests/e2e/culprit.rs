//! culprit
