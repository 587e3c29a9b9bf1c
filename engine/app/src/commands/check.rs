//! `coinop check`: every problem at once.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::Args;
use coinop_host::{Options, Session, source_of};
use coinop_packs::{Pack, Problem};
use serde_json::json;

use super::{Failure, Outcome, count, printer, say, subject::Subject};
use crate::{
    cli::{Global, PackArgs},
    terminal::{Colored, say_colored},
};

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn check(args: &CheckArgs, global: &Global) -> Outcome {
    let findings = Findings::of(Subject::find(&args.pack, global)?);
    if args.json {
        say(json!({"problems": findings.problems}))?;
    } else {
        say_colored(&findings.report(io::stdout().is_terminal()))?;
    }
    findings.verdict()
}

pub(super) struct Findings {
    pub(super) problems: Vec<Problem>,
    packs: Vec<Pack>,
}

impl Findings {
    pub(super) fn of(Subject { packs, cards, .. }: Subject) -> Self {
        let loaded = packs.prepare();
        let read = loaded.packs.clone();
        // Starting the game runs every module and `start`, and a frame runs `draw` and `screen`.
        let options = Options { games: cards, ..Options::default() };
        let mut session = Session::with_loaded(loaded, packs, options, printer());
        session.draw(&mut Default::default(), 0.0);
        Self { problems: session.problems(), packs: read }
    }

    pub(super) fn report(&self, for_a_terminal: bool) -> Colored {
        let color = for_a_terminal && env::var_os("NO_COLOR").is_none();
        let render =
            |problem: &Problem| problem.render(source_of(&self.packs, problem).as_deref(), color) + "\n\n";
        let errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        let tally = format!("{}, {}", count(errors, "error"), count(self.problems.len() - errors, "warning"));
        Colored(self.problems.iter().map(render).chain([tally]).collect())
    }

    pub(super) fn verdict(&self) -> Outcome {
        if self.problems.iter().any(Problem::is_error) { Err(Failure::REPORTED) } else { Ok(()) }
    }
}
