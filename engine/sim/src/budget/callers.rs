//! The calls that led to a fault, as a list short enough to read.

use coinop_packs::{Problem, ProblemCaller};
use rustc_hash::FxHashMap;

use crate::{
    Program,
    lua::{LocalCalls, raw::StackFrame},
};

/// Of a longer list, this many lines are kept from its start and from its end.
const MAX_INNER_LINES: usize = 7;
const MAX_OUTER_LINES: usize = 3;

#[derive(PartialEq)]
struct CallPlace<'a> {
    pack: &'a str,
    file: &'a str,
    /// One, unless the call could be on any of several.
    lines: Vec<u32>,
}

/// Adds the calls outside the problem's own line. If that is not on the stack, they all led to it.
pub(super) fn with_callers(problem: Problem, frames: &[StackFrame], program: &Program) -> Problem {
    if problem.line == 0 {
        return problem;
    }
    let places = places(frames, program);
    let own = CallPlace { pack: &problem.pack, file: &problem.file, lines: vec![problem.line] };
    let first = places.iter().position(|place| *place == own).map_or(0, |own| own + 1);
    let unread = frames.last().map_or(0, |frame| frame.unread_callers);
    Problem { callers: shortened(&places[first..], unread), ..problem }
}

/// Leaves out the engine's own Lua.
fn places<'a>(frames: &'a [StackFrame], program: &Program) -> Vec<CallPlace<'a>> {
    let mut scripts = FxHashMap::default();
    let mut places = Vec::new();
    for frame in frames {
        let Some((pack, file)) = frame.chunk.split_once(':') else { continue };
        let Some(index) = program.index(pack) else { continue };
        let calls =
            scripts.entry(&frame.chunk).or_insert_with(|| LocalCalls::of(&program.source(index, file)));
        places.push(CallPlace { pack, file, lines: vec![frame.line] });
        for lines in calls.inlined(frame.function_line, frame.line) {
            places.push(CallPlace { pack, file, lines });
        }
    }
    places
}

fn shortened(places: &[CallPlace], unread: u32) -> Box<[ProblemCaller]> {
    let runs: Vec<&[CallPlace]> = places.chunk_by(|a, b| a == b).collect();
    let line = |run: &&[CallPlace]| ProblemCaller::Line {
        pack: run[0].pack.to_owned(),
        file: run[0].file.to_owned(),
        lines: run[0].lines.clone(),
        times: run.len() as u32,
    };
    // Leaving out a single line would save nothing.
    if unread == 0 && runs.len() <= MAX_INNER_LINES + MAX_OUTER_LINES + 1 {
        return runs.iter().map(line).collect();
    }
    let (inner, rest) = runs.split_at(runs.len().min(MAX_INNER_LINES));
    let (middle, outer) = rest.split_at(if unread == 0 { rest.len() - MAX_OUTER_LINES } else { rest.len() });
    let skipped = unread + middle.iter().map(|run| run.len() as u32).sum::<u32>();
    inner.iter().map(line).chain([ProblemCaller::Skipped { skipped }]).chain(outer.iter().map(line)).collect()
}
