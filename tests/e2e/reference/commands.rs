//! Generates `docs/cli.md` from the command line's own description.

use std::fmt::Write;

use clap::{Arg, Command, CommandFactory};
use coinop::Cli;

use super::assert_is_current;

fn spelling(arg: &Arg) -> String {
    let values =
        if arg.get_action().takes_values() { arg.get_value_names().unwrap_or_default() } else { &[] };
    let flag = arg.get_long().map(|long| format!("--{long}"));
    flag.into_iter().chain(values.iter().map(ToString::to_string)).collect::<Vec<_>>().join(" ")
}

fn meaning(arg: &Arg) -> String {
    let mut words = arg.get_long_help().or(arg.get_help()).map(ToString::to_string).unwrap_or_default();
    assert!(!words.is_empty(), "`{}` needs a doc comment", spelling(arg));
    words = words.trim_end_matches('.').replace('\n', " ").replace('|', "\\|");
    if arg.get_action().takes_values() {
        let choices: Vec<String> = arg.get_possible_values().iter().map(|it| it.get_name().into()).collect();
        if !choices.is_empty() {
            write!(words, ". One of `{}`", choices.join("`, `")).unwrap();
        }
        for default in arg.get_default_values() {
            write!(words, ". Default: `{}`", default.display()).unwrap();
        }
    }
    if let Some(variable) = arg.get_env() {
        write!(words, ". Also `${}`", variable.display()).unwrap();
    }
    words
}

fn write_command(page: &mut String, command: &Command, name: &str, is_top: bool) {
    let is_listed =
        |arg: &&Arg| !arg.is_hide_set() && (is_top || !arg.is_global_set() && arg.get_id() != "help");
    let mut args: Vec<&Arg> = command.get_arguments().filter(is_listed).collect();
    args.sort_by_key(|arg| !arg.is_positional());
    let in_usage = |arg: &&Arg| match (arg.is_required_set(), spelling(arg)) {
        (true, word) => format!(" {word}"),
        (false, word) => format!(" [{word}]"),
    };
    let mut usage: String = args.iter().map(in_usage).collect();
    if command.has_subcommands() {
        usage += if command.is_subcommand_required_set() { " COMMAND" } else { " [COMMAND]" };
    }
    let about = command.get_long_about().or(command.get_about()).map(ToString::to_string).unwrap_or_default();
    write!(page, "\n## {name}\n\n{}.\n\n```text\n{name}{usage}\n```\n", about.trim_end_matches('.')).unwrap();
    if !args.is_empty() {
        page.push_str("\n| Argument | Meaning |\n|---|---|\n");
    }
    for arg in args {
        writeln!(page, "| `{}` | {} |", spelling(arg), meaning(arg)).unwrap();
    }
    for inner in command.get_subcommands().filter(|inner| !inner.is_hide_set() && inner.get_name() != "help")
    {
        write_command(page, inner, &format!("{name} {}", inner.get_name()), false);
    }
}

#[test]
fn the_command_reference_page_is_current() {
    let mut page = "# Command reference\n\nEvery command and flag, generated from the binary's own help by \
        `make reference`. [The command line](commands.md)\nexplains how they behave. `--home` and `--help` go \
        with any command.\n"
        .to_owned();
    let mut command = Cli::command();
    command.build();
    write_command(&mut page, &command, "coinop", true);
    assert_is_current("docs/cli.md", &page);
}
