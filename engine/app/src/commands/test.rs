//! `coinop test`: runs a pack's Lua tests.

use clap::Args;
use coinop_desktop::GameAudio;
use coinop_packs::{Pack, PackKind};
use coinop_sim::{Presentation, Sound};
use coinop_testkit::{OfflineMixer, TestOutcome, TestRunner};

use super::{count, target::TargetPack};
use crate::{
    args::PackArgs,
    context::CommandContext,
    failure::{CommandResult, Failure},
    finder::{FoundGame, readable},
    shipped::BASE_TESTS,
    terminal::print,
};

#[derive(Args)]
pub(crate) struct TestArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Run only the tests whose name or file has this text in it
    filter: Option<String>,
}

pub(crate) fn test(args: &TestArgs, context: &CommandContext) -> CommandResult {
    let target = TargetPack::find(&args.pack, context)?;
    let pack = readable(target.pack.clone())?;
    let folder = folder_of_tests(&pack);
    let mut passed = 0;
    let mut failed = 0;
    for (id, game) in target.games_for_tests() {
        let in_game = id.map(|id| format!(" (in the game `{id}`)")).unwrap_or_default();
        let mut last_file = String::new();
        let runner = runner(pack.clone(), game, context);
        runner.run(args.filter.as_deref().unwrap_or_default(), |TestOutcome { file, name, failure }| {
            if file != last_file {
                print(format_args!("{file}{in_game}"))?;
                last_file = file;
            }
            match failure {
                Some(failure) => {
                    failed += 1;
                    print(format_args!("  FAIL  {name}\n        {}", failure.replace('\n', "\n        ")))
                }
                None => {
                    passed += 1;
                    print(format_args!("  ok    {name}"))
                }
            }
        })?;
    }
    match (&args.filter, passed + failed) {
        (Some(filter), 0) => return Err(format!("no test has `{filter}` in its name or file").into()),
        (None, 0) => return Err(format!("there are no tests; they go in {folder}/NAME_test.lua").into()),
        (_, all) => print(format_args!("\n{}: {passed} passed, {failed} failed", count(all, "test")))?,
    }
    if failed == 0 { Ok(()) } else { Err(Failure::REPORTED) }
}

pub(super) fn runner(pack: Pack, game: FoundGame, context: &CommandContext) -> TestRunner {
    TestRunner {
        folder: folder_of_tests(&pack),
        pack,
        sources: game.sources,
        games: game.cards,
        language: context.asked_language(),
        platform: context.platform().clone(),
        new_mixer: |content| Box::new(TestMixer(GameAudio::to_buffer(content))),
        print: context.printer(),
    }
}

fn folder_of_tests(pack: &Pack) -> &'static str {
    if pack.manifest().kind == PackKind::Base { BASE_TESTS } else { "tests" }
}

/// The real mixer, for tests that listen.
struct TestMixer(GameAudio);

impl OfflineMixer for TestMixer {
    fn mix(&mut self, sounds: &[Sound], presentation: &Presentation, seconds: f64) -> Vec<[f32; 2]> {
        self.0.play(sounds, presentation);
        self.0.render(seconds)
    }
}
