//! Rules that tie the types of an op's operands, results and attributes together.

use stratir_schema::Subject;

use super::OpDef;
use super::op_trait::TraitKind;
use crate::{Context, Op, Type};

/// What several types must have in common.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Aspect {
    Type,
    ElementType,
    Shape,
    Rank,
}

/// Gives one type from another, or `None` if the other is of the wrong kind.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Transform {
    Each(fn(&Context, Type) -> Option<Type>),
    /// Also gives how many values have the type.
    Ranged(fn(&Context, Type) -> Option<(Type, usize)>),
    Closure(&'static Derivation),
}

pub(super) type Derivation = dyn Fn(&Context, Type) -> Option<Type> + Send + Sync;

/// The type of all values in a group, and their number if that follows too.
pub(crate) type Derived = (Type, Option<usize>);

impl Transform {
    #[inline]
    fn apply(self, cx: &Context, from: Type) -> Option<Derived> {
        match self {
            Self::Each(transform) => Some((transform(cx, from)?, None)),
            Self::Closure(transform) => Some((transform(cx, from)?, None)),
            Self::Ranged(transform) => transform(cx, from).map(|(ty, count)| (ty, Some(count))),
        }
    }

    pub(super) fn holds(self, cx: &Context, def: &OpDef, op: Op, from: Subject, to: Subject) -> bool {
        let mut source = None;
        all_types(cx, def, op, from, |ty| source.replace(ty).is_some());
        let Some(source) = source else { return true };
        let (wanted, mut count) = (self.apply(cx, source), 0);
        let all_equal = all_types(cx, def, op, to, |ty| {
            count += 1;
            wanted.is_some_and(|(wanted, _)| wanted == ty)
        });
        all_equal && (!matches!(self, Self::Ranged(_)) || wanted.is_some_and(|(_, wanted)| wanted == Some(count)))
    }
}

impl Aspect {
    pub(super) fn is_shared(self, cx: &Context, def: &OpDef, op: Op, subjects: &[Subject]) -> bool {
        let mut first = None;
        let mut agrees = |ty: Type| {
            let first = *first.get_or_insert(ty);
            first == ty
                || match self {
                    Self::Type => false,
                    Self::ElementType => first.element_type(cx) == ty.element_type(cx),
                    Self::Shape => first.shape(cx) == ty.shape(cx),
                    Self::Rank => first.rank(cx) == ty.rank(cx),
                }
        };
        subjects.iter().all(|&subject| all_types(cx, def, op, subject, &mut agrees))
    }
}

/// Tests the types of `subject` in turn, up to the first that fails.
#[inline]
fn all_types(cx: &Context, def: &OpDef, op: Op, subject: Subject, test: impl FnMut(Type) -> bool) -> bool {
    match subject {
        Subject::Operand(group) => op.operands(cx).slice(def.operand_range(cx, op, group)).types().all(test),
        Subject::Result(group) => op.results(cx).slice(def.result_range(cx, op, group)).types().all(test),
        Subject::Attribute(slot) => op.property(cx, slot).and_then(|value| value.ty(cx)).into_iter().all(test),
    }
}

impl OpDef {
    /// Applies the function that a plan calls `function`. The error is the sentence that states the relation.
    pub(crate) fn derive(&self, cx: &Context, function: usize, from: Type) -> Result<Derived, &'static str> {
        let relation = self.prepared().traits[function];
        let TraitKind::Derived(_, _, transform) = relation.kind else { return Err(relation.name()) };
        transform.apply(cx, from).ok_or(relation.name())
    }

    /// The group that `subject` is, unless it is an attribute.
    #[inline]
    pub(crate) fn group(&self, subject: Subject) -> Option<&'static super::ValueDef> {
        match subject {
            Subject::Operand(group) => self.operands.get(group),
            Subject::Result(group) => self.results.get(group),
            Subject::Attribute(_) => None,
        }
    }
}
