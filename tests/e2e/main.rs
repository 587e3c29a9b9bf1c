//! Tests of the `coinop` binary, run as a user runs it.

mod cli_exports;
mod cli_faults;
mod cli_lua_tests;
mod cli_new;
mod cli_packs;
mod cli_replay;
mod cli_runs;
mod cli_saves;
mod cli_sharing;
mod cli_sim;
mod cli_transfer;
mod cli_watching;
mod comet;
mod editors;
mod manual;
mod monkey;
mod packs;
mod rewinding;
mod saved_files;
mod support;
mod tutorial;
mod window;
