//! Rewrites a loop so that it ends once the pixel's work is spent.

use naga::{
    Arena, BinaryOperator, Block, Expression, GlobalVariable, Handle, Literal, Module, Range, Span, Statement,
};

/// The wrapper's variable that holds the work which is left.
#[derive(Clone, Copy)]
pub(super) struct LoopCounter(Handle<GlobalVariable>);

impl LoopCounter {
    pub(super) fn find(module: &Module) -> Option<Self> {
        module
            .global_variables
            .fetch_if(|global| global.name.as_deref() == Some("coinop_loop_work"))
            .map(Self)
    }

    /// `if counter <= 0 { break; } counter -= operations;`
    pub(super) fn spend_or_break(self, operations: u32, expressions: &mut Arena<Expression>) -> Block {
        let mut add = |expression| expressions.append(expression, Span::UNDEFINED);
        let pointer = add(Expression::GlobalVariable(self.0));
        let zero = add(Expression::Literal(Literal::I32(0)));
        let spent = add(Expression::Literal(Literal::I32(i32::try_from(operations).unwrap_or(i32::MAX))));
        let left = add(Expression::Load { pointer });
        let condition = add(Expression::Binary { op: BinaryOperator::LessEqual, left, right: zero });
        let value = add(Expression::Binary { op: BinaryOperator::Subtract, left, right: spent });
        Block::from_vec(vec![
            Statement::Emit(Range::new_from_bounds(left, value)),
            Statement::If {
                condition,
                accept: Block::from_vec(vec![Statement::Break]),
                reject: Block::new(),
            },
            Statement::Store { pointer, value },
        ])
    }
}
