//! Conversion patterns, and the converted operands that they get.

use std::cmp::Reverse;
use std::ops::Deref;

use smallvec::SmallVec;
use stratir_core::define::{PatternResult, TypedOp};
use stratir_core::{Context, Op, Operands, Value};

use super::Rewriter;

pub(super) type Rewrite<'p> = dyn Fn(&mut Rewriter<'_, '_>, Op) -> PatternResult + 'p;

/// The operands of an op, each as one value of its converted type. It derefs to the list of them.
#[derive(Clone, Debug)]
pub struct Adaptor {
    original: SmallVec<[Value; 4]>,
    converted: SmallVec<[Value; 4]>,
}

impl Adaptor {
    /// What stands for an operand, as in `operands.of(add.lhs(cx))`. A value that is no operand stands for itself.
    pub fn of(&self, operand: Value) -> Value {
        self.original.iter().position(|&original| original == operand).map_or(operand, |index| self.converted[index])
    }

    /// What stands for a group of the op's operands, as in `operands.group(load.indices(cx))`.
    pub fn group(&self, group: Operands<'_>) -> &[Value] {
        self.converted.get(group.indices()).unwrap_or_default()
    }
}

impl Deref for Adaptor {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.converted
    }
}

struct Entry<'p> {
    benefit: u32,
    is_for_kind_of: fn(&Context, Op) -> bool,
    rewrite: Box<Rewrite<'p>>,
}

/// The patterns of a conversion. Each is for the ops of a kind `T`, or for all if that is [`Op`].
///
/// A pattern runs with the insertion point just before its op, which it must replace, erase or change. If it does not
/// match, the ops that it has made are erased, and it must have changed nothing else. Patterns are tried by falling
/// benefit, and then in the order in which they were added.
#[derive(Default)]
pub struct ConversionPatterns<'p> {
    entries: Vec<Entry<'p>>,
}

impl<'p> ConversionPatterns<'p> {
    /// A set with no patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern that gets the converted operands. It is passed over unless each becomes exactly one value.
    pub fn add<T: TypedOp>(
        &mut self,
        pattern: impl Fn(&mut Rewriter<'_, '_>, T, &Adaptor) -> PatternResult + 'p,
    ) -> &mut Self {
        self.add_rewrite(move |rewriter, op: T| {
            let original: SmallVec<_> = op.op().operands(rewriter.context()).collect();
            let converted = original.iter().map(|&operand| rewriter.convert_value(operand));
            let converted = converted.collect::<PatternResult<_>>()?;
            pattern(rewriter, op, &Adaptor { original, converted })
        })
    }

    /// Adds a pattern that gets a list of values for each operand.
    pub fn add_one_to_many<T: TypedOp>(
        &mut self,
        pattern: impl Fn(&mut Rewriter<'_, '_>, T, &[Vec<Value>]) -> PatternResult + 'p,
    ) -> &mut Self {
        self.add_rewrite(move |rewriter, op: T| {
            let converted = op.op().operands(rewriter.context()).map(|operand| rewriter.convert_to_many(operand));
            let converted = converted.collect::<PatternResult<Vec<_>>>()?;
            pattern(rewriter, op, &converted)
        })
    }

    /// Adds a pattern that works with the op's own operands and types, as when it expands the op to simpler ones.
    pub fn add_rewrite<T: TypedOp>(
        &mut self,
        pattern: impl Fn(&mut Rewriter<'_, '_>, T) -> PatternResult + 'p,
    ) -> &mut Self {
        self.entries.push(Entry {
            benefit: 1,
            is_for_kind_of: |cx, op| op.is::<T>(cx),
            rewrite: Box::new(move |rewriter, op| pattern(rewriter, T::from_op_unchecked(op))),
        });
        self
    }

    /// Gives the pattern that was added last another benefit than 1.
    pub fn with_benefit(&mut self, benefit: u32) -> &mut Self {
        self.entries.last_mut().into_iter().for_each(|entry| entry.benefit = benefit);
        self
    }

    /// The patterns for ops of the same kind as `op`, in the order in which they are tried.
    pub(super) fn candidates(&self, cx: &Context, op: Op) -> Vec<&Rewrite<'p>> {
        let mut entries: Vec<_> = self.entries.iter().filter(|entry| (entry.is_for_kind_of)(cx, op)).collect();
        entries.sort_by_key(|entry| Reverse(entry.benefit));
        entries.into_iter().map(|entry| &*entry.rewrite).collect()
    }
}
