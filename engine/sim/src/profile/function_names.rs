//! Names the functions of a sampled stack from their scripts' text, with those that the compiler has inlined.

use std::{
    rc::Rc,
    sync::{Arc, Weak},
};

use rustc_hash::FxHashMap;

use super::measurements::LuaFunction;
use crate::{
    Program,
    lua::{LocalCalls, raw::StackFrame},
};

#[derive(Default)]
pub(super) struct FunctionNames {
    /// The one whose scripts these are.
    program: Weak<Program>,
    /// By the name of the chunk.
    scripts: FxHashMap<String, Script>,
}

struct Script {
    calls: LocalCalls,
    /// By a frame's `function_line` and `line`.
    functions: FxHashMap<(u32, u32), Vec<Rc<LuaFunction>>>,
}

impl FunctionNames {
    /// `frames` are innermost first, and the functions outermost first. The engine's own Lua is left out.
    pub(super) fn of(&mut self, frames: Vec<StackFrame>, program: &Arc<Program>) -> Vec<Rc<LuaFunction>> {
        if self.program.as_ptr() != Arc::as_ptr(program) {
            self.program = Arc::downgrade(program);
            self.scripts.clear();
        }
        let mut stack = Vec::new();
        for frame in frames.into_iter().rev() {
            let Some((pack, file)) = frame.chunk.split_once(':') else { continue };
            let Some(index) = program.index(pack) else { continue };
            let script = self.scripts.entry(frame.chunk.clone()).or_insert_with(|| Script {
                calls: LocalCalls::of(&program.source(index, file)),
                functions: FxHashMap::default(),
            });
            let functions = script.functions.entry((frame.function_line, frame.line)).or_insert_with(|| {
                let function = |(name, line): (&str, u32)| {
                    Rc::new(LuaFunction { pack: pack.into(), file: file.into(), line, name: name.into() })
                };
                script.calls.functions_at(frame.function_line, frame.line).map(function).collect()
            });
            stack.extend_from_slice(functions);
        }
        stack
    }
}
