//! Tests of the `coinop` binary, run as a user runs it.

mod cli_faults;
mod cli_lua_tests;
mod cli_packs;
mod cli_replay;
mod cli_saves;
mod cli_sim;
mod manual;
mod monkey;
mod packs;
mod support;
mod window;
