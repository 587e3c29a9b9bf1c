//! Turns an author's WGSL into a module that any back end can run, or says at which of its lines that fails.

use std::{error::Error, iter::successors, panic::catch_unwind};

use naga::{
    Module, Span,
    back::glsl,
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    MAX_SHADER_BRANCHES, MAX_SHADER_BYTES, MAX_SHADER_INDEXINGS, MAX_SHADER_LOOPS, MAX_SHADER_VARIABLE_BYTES,
    MAX_SHADER_WORK, Param,
    text_rules::{self, Refusal},
    work::{ShaderWork, bound_loops},
    wrapper::wrapper,
};

/// A shader may have this many statements and expressions for each operation that it may do.
const PARTS_AN_OPERATION: u32 = 4;
/// The oldest GL that a renderer may meet.
const OLDEST_GL: glsl::Version = glsl::Version::Desktop(330);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct ShaderError {
    /// In the author's text, from 1.
    pub line: u32,
    pub message: String,
}

/// One of the two functions that an author writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShaderStage {
    Shade,
    Prepare,
}

#[derive(Debug)]
pub struct CompiledShader {
    module: Module,
    /// Of all its text, so that a cache keyed by it outlives a reload.
    hash: u64,
    /// By stage.
    work: Vec<ShaderWork>,
}

impl ShaderStage {
    pub const VERTEX_ENTRY: &str = "coinop_vertex";

    pub fn entry(self) -> &'static str {
        match self {
            Self::Shade => "coinop_shade",
            Self::Prepare => "coinop_prepare",
        }
    }

    fn function(self) -> &'static str {
        match self {
            Self::Shade => "shade",
            Self::Prepare => "prepare",
        }
    }
}

impl CompiledShader {
    pub fn module(&self) -> &Module {
        &self.module
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// None at all for a stage that it does not have.
    pub fn work(&self, stage: ShaderStage) -> ShaderWork {
        self.work.get(stage as usize).copied().unwrap_or_default()
    }
}

pub(super) fn compile(
    text: &str,
    params: &[(String, Param)],
    pictures: &[&str],
    has_steps: bool,
) -> Result<CompiledShader, ShaderError> {
    let compiled = catch_unwind(|| try_compile(text, params, pictures, has_steps));
    compiled.unwrap_or_else(|_| Err((0, "the compiler fails on this shader".into()))).map_err(
        |(at, message)| {
            let before = &text[..text.floor_char_boundary(at)];
            ShaderError { line: before.matches('\n').count() as u32 + 1, message }
        },
    )
}

fn try_compile(
    text: &str,
    params: &[(String, Param)],
    pictures: &[&str],
    has_steps: bool,
) -> Result<CompiledShader, Refusal> {
    if text.len() > MAX_SHADER_BYTES {
        return Err((0, format!("a shader is at most {} KiB long", MAX_SHADER_BYTES >> 10)));
    }
    let functions = text_rules::check(text)?;
    let stages = &[ShaderStage::Shade, ShaderStage::Prepare][..if has_steps { 2 } else { 1 }];
    let mut starts = Vec::new();
    for name in stages.iter().map(|stage| stage.function()) {
        let found = functions.iter().find(|(own, _)| *own == name);
        let missing = || (0, format!("a shader needs the function `fn {name}(pixel: Pixel) -> vec4f`"));
        starts.push(found.ok_or_else(missing)?.1);
    }
    let whole = text.to_owned() + &wrapper(params, pictures, has_steps);
    let own_start = |span: Span| span.to_range().map(|range| range.start).filter(|start| *start < text.len());
    // What goes wrong in the wrapper comes of what it asks of the author's text.
    let in_wrapper = |message: String| {
        (starts[0], format!("{message}; `shade` and `prepare` take `(pixel: Pixel)` and give a `vec4f`"))
    };

    let mut module = naga::front::wgsl::parse_str(&whole).map_err(|error| {
        let notes = error.notes().map(|note| format!("; {note}"));
        let message = notes.fold(error.message().to_owned(), |message, note| message + &note);
        match error.labels().find_map(|(span, _)| own_start(span)) {
            Some(at) => (at, message),
            None if message.starts_with("expected") => {
                (text.trim_end().len(), "the file ends too soon".into())
            }
            None => in_wrapper(message),
        }
    })?;
    let validate = |module: &Module| {
        Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).map_err(|error| {
            let causes = successors(Some(error.as_inner() as &dyn Error), |cause| (*cause).source());
            let message = causes.last().map(ToString::to_string).unwrap_or_default();
            match error.spans().filter_map(|(span, _)| own_start(*span)).last() {
                Some(at) => (at, message),
                None => in_wrapper(message),
            }
        })
    };
    let info = validate(&module)?;
    // The first entry point is the vertex shader.
    let work: Vec<_> = bound_loops(&mut module, &info).into_iter().skip(1).collect();
    for (work, &at) in work.iter().zip(&starts) {
        check_work(work).map_err(|message| (at, message))?;
    }
    let info = validate(&module)?;
    for (&stage, &at) in stages.iter().zip(&starts) {
        check_on_gl(&module, &info, stage)
            .map_err(|error| (at, format!("this would not run on OpenGL: {error}")))?;
    }
    Ok(CompiledShader { module, hash: xxh3_64(whole.as_bytes()), work })
}

fn check_work(work: &ShaderWork) -> Result<(), String> {
    let counts = [
        (work.operations.max(work.parts / PARTS_AN_OPERATION), MAX_SHADER_WORK, "operations for a pixel"),
        (work.variable_bytes, MAX_SHADER_VARIABLE_BYTES, "bytes of variables"),
        (work.loops, MAX_SHADER_LOOPS, "loops"),
        (work.branches, MAX_SHADER_BRANCHES, "branches"),
        (work.indexings, MAX_SHADER_INDEXINGS, "indices that are not constants"),
    ];
    match counts.into_iter().find(|(count, limit, _)| count > limit) {
        Some((_, limit, what)) => Err(format!(
            "with each function written out where it is called, this is over the limit of {limit} {what}"
        )),
        None => Ok(()),
    }
}

fn check_on_gl(module: &Module, info: &ModuleInfo, stage: ShaderStage) -> Result<(), glsl::Error> {
    let options = glsl::Options { version: OLDEST_GL, ..Default::default() };
    let entry = glsl::PipelineOptions {
        shader_stage: naga::ShaderStage::Fragment,
        entry_point: stage.entry().into(),
        multiview: None,
    };
    glsl::Writer::new(String::new(), module, info, &options, &entry, Default::default())?.write()?;
    Ok(())
}
