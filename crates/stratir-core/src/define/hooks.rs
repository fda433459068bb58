//! What folds and rewrite patterns give back.

use super::OpDef;
use crate::{Attribute, Error, Ir, Op, Value};

/// A constant or an existing value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FoldResult {
    /// A value that is already in the IR.
    Value(Value),
    /// A constant.
    Attribute(Attribute),
}

/// What a fold did. A fold hook is `fn(&mut Ir, TheOp, constants: &[Option<Attribute>]) -> Option<Folded>`, where
/// `constants` has the value of each operand that is a constant. It may change its own op, and nothing else.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Folded {
    /// It changed the op itself.
    InPlace,
    /// The op's only result is this.
    One(FoldResult),
    /// The op's results are these.
    Many(Vec<FoldResult>),
}

impl From<Value> for FoldResult {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attribute> for FoldResult {
    fn from(constant: Attribute) -> Self {
        Self::Attribute(constant)
    }
}

impl<T: Into<FoldResult>> From<T> for Folded {
    fn from(result: T) -> Self {
        Self::One(result.into())
    }
}

/// Why a pattern did not rewrite an op.
#[derive(Debug)]
#[non_exhaustive]
pub enum PatternError {
    /// It does not apply, and has changed nothing.
    NoMatch,
    /// It applied, but a change failed. This stops the driver.
    Failed(Error),
}

impl From<Error> for PatternError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// What a pattern gives: `Ok` if it rewrote the op.
pub type PatternResult<T = ()> = Result<T, PatternError>;

/// A canonicalization pattern in an op's table. It runs with the insertion point just before the op.
pub type Pattern = fn(&mut Ir<'_>, Op) -> PatternResult;

/// Makes a pattern not match unless `condition` holds: `require(condition)?`.
#[inline]
pub fn require(condition: bool) -> PatternResult {
    if condition { Ok(()) } else { Err(PatternError::NoMatch) }
}

/// Makes a pattern not match on `None`: `value.defining_op(cx).matched()?`.
pub trait Matched<T>: sealed::Sealed {
    /// The value, or [`PatternError::NoMatch`].
    fn matched(self) -> PatternResult<T>;
}

mod sealed {
    pub trait Sealed {}

    impl<T> Sealed for Option<T> {}
}

impl<T> Matched<T> for Option<T> {
    #[inline]
    fn matched(self) -> PatternResult<T> {
        self.ok_or(PatternError::NoMatch)
    }
}

/// Canonicalization patterns that a dialect has for the ops of one that it builds on, as one of its `extensions`.
///
/// They are tried before the op's own.
#[derive(Clone, Copy)]
pub struct ForeignPatterns(&'static [RootedPattern]);

type RootedPattern = (fn() -> &'static OpDef, Pattern);

impl ForeignPatterns {
    /// Takes each pattern with the `definition` function of the op that it is for.
    pub const fn new(patterns: &'static [RootedPattern]) -> Self {
        Self(patterns)
    }

    /// Each pattern, with the op that it is for.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OpDef, &'static Pattern)> + use<> {
        self.0.iter().map(|(root, pattern)| (root(), pattern))
    }
}
