//! Counts what a shader does for one pixel, and makes its loops end once they have done their share.
//!
//! All of a pixel's loops draw on one counter, since a bound on each would still let nested ones multiply.

use naga::{
    Arena, BinaryOperator, Block, Expression, Function, MathFunction, Module, ScalarKind, Statement,
    TypeInner,
    valid::{FunctionInfo, ModuleInfo},
};

use super::loops::LoopCounter;

const TEXTURE_READ: u32 = 24;
const MATH: u32 = 2;
/// For each number of a sine or the like, and of a function that is made of several of those.
const SERIES: u32 = 4;
const SEVERAL_SERIES: u32 = 10;
/// For each number. No graphics card divides whole numbers in one step.
const WHOLE_DIVISION: u32 = 12;
/// An index that is worked out makes a graphics card keep the array in slow memory.
const INDEXING: u32 = 16;
const LOOP_TURN: u32 = 4;
/// A value of up to this many bytes is moved for nothing.
const REGISTER_BYTES: u32 = 16;

/// Of one pixel, with each function written out where it is called and each loop counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShaderWork {
    pub operations: u32,
    /// A driver takes far longer to compile each of these three than an operation.
    pub loops: u32,
    pub branches: u32,
    pub indexings: u32,
    /// Statements and expressions, even those that do nothing when they run.
    pub(super) parts: u32,
    pub(super) variable_bytes: u32,
}

impl ShaderWork {
    fn add(&mut self, other: Self) {
        self.operations = self.operations.saturating_add(other.operations);
        self.loops = self.loops.saturating_add(other.loops);
        self.branches = self.branches.saturating_add(other.branches);
        self.indexings = self.indexings.saturating_add(other.indexings);
        self.parts = self.parts.saturating_add(other.parts);
        self.variable_bytes = self.variable_bytes.saturating_add(other.variable_bytes);
    }

    const BRANCH: Self =
        Self { operations: 1, loops: 0, branches: 1, indexings: 0, parts: 1, variable_bytes: 0 };

    fn of_one(operations: u32) -> Self {
        Self { operations, parts: 1, ..Self::default() }
    }
}

/// Gives the work of each entry point, in their order. The module must be validated again afterwards.
pub(super) fn bound_loops(module: &mut Module, info: &ModuleInfo) -> Vec<ShaderWork> {
    let Some(counter) = LoopCounter::find(module) else { return Vec::new() };
    let globals = module.global_variables.iter().filter(|(_, global)| global.binding.is_none());
    let global_bytes: u32 =
        globals.map(|(_, global)| module.types[global.ty].inner.size(module.to_ctx())).sum();

    // A function comes after all that it calls.
    let mut callees = Vec::new();
    let handles: Vec<_> = module.functions.iter().map(|(handle, _)| handle).collect();
    for handle in handles {
        let weights = Weights::of(module, &module.functions[handle], &info[handle], &callees);
        let work = weights.bound(&mut module.functions[handle], counter);
        callees.push(work);
    }
    let mut entries = Vec::new();
    for index in 0..module.entry_points.len() {
        let function = &module.entry_points[index].function;
        let weights = Weights::of(module, function, info.get_entry_point(index), &callees);
        let mut work = weights.bound(&mut module.entry_points[index].function, counter);
        work.variable_bytes = work.variable_bytes.saturating_add(global_bytes);
        entries.push(work);
    }
    entries
}

/// What each part of one function counts as.
struct Weights<'a> {
    /// By expression: working it out, and moving its value.
    working_out: Vec<ShaderWork>,
    moves: Vec<u32>,
    local_bytes: u32,
    callees: &'a [ShaderWork],
}

impl<'a> Weights<'a> {
    fn of(module: &Module, function: &Function, info: &FunctionInfo, callees: &'a [ShaderWork]) -> Self {
        let mut working_out = Vec::new();
        let mut moves = Vec::new();
        for (handle, expression) in function.expressions.iter() {
            let sort = info[handle].ty.inner_with(&module.types);
            let bytes = sort.size(module.to_ctx());
            let moving = bytes.saturating_sub(1) / REGISTER_BYTES;
            let own = match expression {
                Expression::ImageSample { .. } | Expression::ImageLoad { .. } => TEXTURE_READ,
                Expression::Math { fun, .. } => math(*fun, bytes / 4),
                Expression::Derivative { .. } => MATH,
                Expression::Access { .. } => INDEXING,
                Expression::Binary { op: BinaryOperator::Divide | BinaryOperator::Modulo, .. } => {
                    if sort.scalar_kind() == Some(ScalarKind::Float) {
                        MATH
                    } else {
                        WHOLE_DIVISION * bytes / 4
                    }
                }
                Expression::Binary { .. } if matches!(sort, TypeInner::Matrix { .. }) => {
                    bytes / REGISTER_BYTES
                }
                Expression::As { convert: Some(_), .. } => bytes / 2,
                Expression::Binary { .. } | Expression::Unary { .. } | Expression::Select { .. } => 1,
                _ => 0,
            };
            let indexings = matches!(expression, Expression::Access { .. }).into();
            working_out.push(ShaderWork { indexings, ..ShaderWork::of_one(own + moving * own.max(1)) });
            moves.push(moving);
        }
        let locals = function.local_variables.iter();
        let local_bytes = locals.map(|(_, local)| module.types[local.ty].inner.size(module.to_ctx())).sum();
        Self { working_out, moves, local_bytes, callees }
    }

    fn bound(&self, function: &mut Function, counter: LoopCounter) -> ShaderWork {
        let mut work = self.of_block(&mut function.body, &mut function.expressions, counter);
        work.add(ShaderWork {
            variable_bytes: self.local_bytes,
            ..ShaderWork::of_one(self.local_bytes / 64)
        });
        work
    }

    fn of_block(
        &self,
        block: &mut Block,
        expressions: &mut Arena<Expression>,
        counter: LoopCounter,
    ) -> ShaderWork {
        let mut work = ShaderWork::default();
        for statement in block.iter_mut() {
            work.add(ShaderWork::of_one(0));
            let mut inner = |block: &mut Block| self.of_block(block, expressions, counter);
            match statement {
                Statement::Emit(range) => {
                    for handle in range.clone() {
                        work.add(self.working_out[handle.index()]);
                    }
                }
                Statement::Store { value, .. } => work.add(ShaderWork::of_one(1 + self.moves[value.index()])),
                Statement::Call { function, arguments, .. } => {
                    work.add(self.callees[function.index()]);
                    work.add(ShaderWork::of_one(
                        arguments.iter().map(|given| self.moves[given.index()]).sum(),
                    ));
                }
                Statement::Block(block) => work.add(inner(block)),
                Statement::If { accept, reject, .. } => {
                    work.add(ShaderWork::BRANCH);
                    work.add(inner(accept));
                    work.add(inner(reject));
                }
                Statement::Switch { cases, .. } => {
                    for case in cases {
                        work.add(ShaderWork::BRANCH);
                        work.add(inner(&mut case.body));
                    }
                }
                Statement::Loop { body, continuing, .. } => {
                    let mut turn = ShaderWork { loops: 1, ..ShaderWork::of_one(LOOP_TURN) };
                    turn.add(inner(body));
                    turn.add(inner(continuing));
                    body.splice(0..0, counter.spend_or_break(turn.operations, expressions));
                    work.add(turn);
                }
                _ => {}
            }
        }
        work
    }
}

/// `numbers` is how many its result has.
fn math(function: MathFunction, numbers: u32) -> u32 {
    use MathFunction::*;
    match function {
        Sin | Cos | Exp | Exp2 | Log | Log2 => SERIES * numbers,
        Tan | Asin | Acos | Atan | Atan2 | Sinh | Cosh | Tanh | Asinh | Acosh | Atanh | Pow => {
            SEVERAL_SERIES * numbers
        }
        Abs | Min | Max | Clamp | Saturate | Floor | Ceil | Fract | Mix | Step | Dot => MATH,
        _ => MATH * numbers.max(2),
    }
}
