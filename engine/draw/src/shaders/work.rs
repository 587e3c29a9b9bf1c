//! Counts what a shader does for one pixel, and makes its loops end once they have done their share.
//!
//! All of a pixel's loops draw on one counter, since a bound on each would still let nested ones multiply.

use naga::{
    BinaryOperator, Block, Expression, Function, GlobalVariable, Handle, Literal, Module, Span, Statement,
    valid::{FunctionInfo, ModuleInfo},
};

const COUNTER: &str = "coinop_loop_work";
const TEXTURE_READ: u32 = 24;
const MATH: u32 = 2;
/// An index that is worked out makes a graphics card keep the array in slow memory.
const INDEXING: u32 = 4;
const LOOP_TURN: u32 = 4;
/// A value of up to this many bytes is moved for nothing.
const REGISTER_BYTES: u32 = 16;

/// Of one pixel, with each function written out where it is called and each loop counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShaderWork {
    pub operations: u32,
    pub has_loops: bool,
    /// Statements and expressions, even those that do nothing when they run.
    pub(super) parts: u32,
    pub(super) variable_bytes: u32,
}

impl ShaderWork {
    fn add(&mut self, other: Self) {
        self.operations = self.operations.saturating_add(other.operations);
        self.has_loops |= other.has_loops;
        self.parts = self.parts.saturating_add(other.parts);
        self.variable_bytes = self.variable_bytes.saturating_add(other.variable_bytes);
    }

    fn of_one(operations: u32) -> Self {
        Self { operations, parts: 1, ..Self::default() }
    }
}

/// Gives the work of each entry point, in their order. The module must be validated again afterwards.
pub(super) fn bound_loops(module: &mut Module, info: &ModuleInfo) -> Vec<ShaderWork> {
    let is_counter = |(_, global): &(_, &GlobalVariable)| global.name.as_deref() == Some(COUNTER);
    let Some((counter, _)) = module.global_variables.iter().find(is_counter) else { return Vec::new() };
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
    operations: Vec<u32>,
    moves: Vec<u32>,
    local_bytes: u32,
    callees: &'a [ShaderWork],
}

impl<'a> Weights<'a> {
    fn of(module: &Module, function: &Function, info: &FunctionInfo, callees: &'a [ShaderWork]) -> Self {
        let mut operations = Vec::new();
        let mut moves = Vec::new();
        for (handle, expression) in function.expressions.iter() {
            let bytes = info[handle].ty.inner_with(&module.types).size(module.to_ctx());
            let moving = bytes.saturating_sub(1) / REGISTER_BYTES;
            let own = match expression {
                Expression::ImageSample { .. } | Expression::ImageLoad { .. } => TEXTURE_READ,
                Expression::Math { .. } | Expression::Derivative { .. } => MATH,
                Expression::Access { .. } => INDEXING,
                Expression::Binary { .. } | Expression::Unary { .. } | Expression::Select { .. } => 1,
                _ => 0,
            };
            operations.push(own + moving * own.max(1));
            moves.push(moving);
        }
        let locals = function.local_variables.iter();
        let local_bytes = locals.map(|(_, local)| module.types[local.ty].inner.size(module.to_ctx())).sum();
        Self { operations, moves, local_bytes, callees }
    }

    fn bound(&self, function: &mut Function, counter: Handle<GlobalVariable>) -> ShaderWork {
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
        expressions: &mut naga::Arena<Expression>,
        counter: Handle<GlobalVariable>,
    ) -> ShaderWork {
        let mut work = ShaderWork::default();
        for statement in block.iter_mut() {
            work.add(ShaderWork::of_one(0));
            let mut inner = |block: &mut Block| self.of_block(block, expressions, counter);
            match statement {
                Statement::Emit(range) => {
                    for handle in range.clone() {
                        work.add(ShaderWork::of_one(self.operations[handle.index()]));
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
                    work.add(ShaderWork::of_one(1));
                    work.add(inner(accept));
                    work.add(inner(reject));
                }
                Statement::Switch { cases, .. } => {
                    for case in cases {
                        work.add(ShaderWork::of_one(1));
                        work.add(inner(&mut case.body));
                    }
                }
                Statement::Loop { body, continuing, .. } => {
                    let mut turn = ShaderWork { has_loops: true, ..ShaderWork::of_one(LOOP_TURN) };
                    turn.add(inner(body));
                    turn.add(inner(continuing));
                    body.splice(0..0, spend_or_break(expressions, counter, turn.operations));
                    work.add(turn);
                }
                _ => {}
            }
        }
        work
    }
}

/// `if counter <= 0 { break; } counter -= operations;`
fn spend_or_break(
    expressions: &mut naga::Arena<Expression>,
    counter: Handle<GlobalVariable>,
    operations: u32,
) -> Block {
    let mut add = |expression| expressions.append(expression, Span::UNDEFINED);
    let pointer = add(Expression::GlobalVariable(counter));
    let zero = add(Expression::Literal(Literal::I32(0)));
    let spent = add(Expression::Literal(Literal::I32(i32::try_from(operations).unwrap_or(i32::MAX))));
    let left = add(Expression::Load { pointer });
    let condition = add(Expression::Binary { op: BinaryOperator::LessEqual, left, right: zero });
    let value = add(Expression::Binary { op: BinaryOperator::Subtract, left, right: spent });
    Block::from_vec(vec![
        Statement::Emit(naga::Range::new_from_bounds(left, value)),
        Statement::If { condition, accept: Block::from_vec(vec![Statement::Break]), reject: Block::new() },
        Statement::Store { pointer, value },
    ])
}
