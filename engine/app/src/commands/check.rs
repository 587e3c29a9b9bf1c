//! `coinop check`: every problem at once.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::Args;
use coinop_host::{Options, Session, source_of};
use serde_json::json;

use super::{Failure, Outcome, count, printer, say, subject::Subject};
use crate::cli::{Global, PackArgs};

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn check(args: &CheckArgs, global: &Global) -> Outcome {
    let Subject { packs, cards, .. } = Subject::find(&args.pack, global)?;
    let loaded = packs.prepare();
    let read = loaded.packs.clone();
    // Starting the game runs every module and `start`, and a frame runs `draw` and `screen`.
    let options = Options { games: cards, ..Options::default() };
    let mut session = Session::with_loaded(loaded, packs, options, printer());
    session.draw(&mut Default::default(), 0.0);
    let problems = session.problems();
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if args.json {
        say(json!({"problems": problems}))?;
    } else {
        let color = io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none();
        for problem in &problems {
            say(format_args!("{}\n", problem.render(source_of(&read, problem).as_deref(), color)))?;
        }
        say(format_args!("{}, {}", count(errors, "error"), count(problems.len() - errors, "warning")))?;
    }
    if errors == 0 { Ok(()) } else { Err(Failure::REPORTED) }
}
