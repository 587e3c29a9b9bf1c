//! `coinop test`: runs a pack's Lua tests.

use clap::Args;
use coinop_host::{TestOutcome, TestRunner};
use coinop_packs::PackKind;

use super::{Failure, Outcome, camera::camera, count, printer, readable, say, subject::Subject};
use crate::{
    cli::{Global, PackArgs},
    library::BASE_TESTS,
};

#[derive(Args)]
pub(crate) struct TestArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// Run only the tests whose name or file has this text in it
    filter: Option<String>,
}

pub(crate) fn test(args: &TestArgs, global: &Global) -> Outcome {
    let Subject { pack, packs, cards } = Subject::find(&args.pack, global)?;
    let pack = readable(pack)?;
    let folder = if pack.manifest().kind == PackKind::Base { BASE_TESTS } else { "tests" };
    let runner = TestRunner {
        pack,
        folder,
        packs,
        games: cards,
        camera: camera(),
        ears: crate::sounds::ears(),
        other_fonts: [dejavu::sans::bold(), dejavu::sans_mono::regular()],
        print: printer(),
    };
    let (mut passed, mut failed, mut last_file) = (0, 0, String::new());
    runner.run(args.filter.as_deref().unwrap_or_default(), |TestOutcome { file, name, failure }| {
        if file != last_file {
            say(&file)?;
            last_file = file;
        }
        *if failure.is_some() { &mut failed } else { &mut passed } += 1;
        match failure {
            Some(failure) => {
                say(format_args!("  FAIL  {name}\n        {}", failure.replace('\n', "\n        ")))
            }
            None => say(format_args!("  ok    {name}")),
        }
    })?;
    match (&args.filter, passed + failed) {
        (Some(filter), 0) => return Err(format!("no test has `{filter}` in its name or file").into()),
        (None, 0) => return Err(format!("there are no tests; they go in {folder}/NAME_test.lua").into()),
        (_, all) => say(format_args!("\n{}: {passed} passed, {failed} failed", count(all, "test")))?,
    }
    if failed == 0 { Ok(()) } else { Err(Failure::REPORTED) }
}
