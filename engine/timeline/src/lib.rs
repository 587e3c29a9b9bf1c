//! A running game with its past and its future, and recordings.
