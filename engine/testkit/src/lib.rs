//! Plays games from commands and from Lua tests.
