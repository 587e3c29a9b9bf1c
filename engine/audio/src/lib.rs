//! Plays sound commands, and synthesises effects and music.
