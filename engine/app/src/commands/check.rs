//! `coinop check`: every problem at once.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::Args;
use coinop_home::source_of;
use coinop_packs::{Pack, Problem};
use coinop_runtime::{Frame, LaunchOptions, Runtime};
use serde_json::json;

use super::{count, target::TargetPack, translate::word_problems};
use crate::{
    args::PackArgs,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::FoundGame,
    terminal::{Colored, print, print_colored},
};

#[derive(Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn check(args: &CheckArgs, context: &CommandContext) -> CommandResult {
    let report = CheckReport::of(TargetPack::find(&args.pack, context)?, context);
    if args.json {
        print(json!({"problems": report.problems}))?;
    } else {
        print_colored(&report.render(io::stdout().is_terminal()))?;
    }
    if report.has_errors() { Err(Failure::REPORTED) } else { Ok(()) }
}

pub(super) struct CheckReport {
    problems: Vec<Problem>,
    packs: Vec<Pack>,
}

impl CheckReport {
    pub(super) fn of(target: TargetPack, context: &CommandContext) -> Self {
        let pack = target.pack.as_ref().ok();
        let game = FoundGame { sources: target.sources, cards: target.cards };
        let mut report = Self::in_game(pack, game, context);
        let in_every_game = report.problems.clone();
        for (id, game) in target.optional_games {
            let found = Self::in_game(pack, game, context);
            for mut problem in found.problems.into_iter().filter(|problem| !in_every_game.contains(problem)) {
                problem.message += &format!(" (in the game `{id}`)");
                report.problems.push(problem);
            }
            report.packs.extend(found.packs);
        }
        report
    }

    fn in_game(
        pack: Option<&Pack>,
        FoundGame { sources, cards }: FoundGame,
        context: &CommandContext,
    ) -> Self {
        let loaded = sources.prepare();
        let in_words = match (&loaded.program, pack) {
            (Some(program), Some(pack)) => word_problems(program, pack, context.asked_language().as_ref()),
            _ => Vec::new(),
        };
        let lints = loaded.program.as_deref().map(coinop_sim::lint_mods).unwrap_or_default();
        let packs = loaded.packs.clone();
        // Starting the game runs every module and `start`, and a frame runs `draw` and `screen`.
        let options = context.runtime_options(LaunchOptions { games: cards, ..LaunchOptions::default() });
        let mut runtime = Runtime::with_loaded(loaded, sources, options);
        runtime.draw(&mut Frame::default(), 0.0);
        let mut problems = runtime.game().report().all();
        // The frame may have drawn some of those words.
        problems.retain(|problem| !in_words.contains(problem));
        problems.extend(in_words);
        problems.extend(lints);
        Self { problems, packs }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    pub(super) fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    pub(super) fn render(&self, for_a_terminal: bool) -> Colored {
        let color = for_a_terminal && env::var_os("NO_COLOR").is_none();
        let render =
            |problem: &Problem| problem.render(source_of(&self.packs, problem).as_deref(), color) + "\n\n";
        let errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        let tally = format!("{}, {}", count(errors, "error"), count(self.problems.len() - errors, "warning"));
        Colored(self.problems.iter().map(render).chain([tally]).collect())
    }
}
