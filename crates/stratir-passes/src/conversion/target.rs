//! Which ops may stay.

use stratir_core::define::TypedOp;
use stratir_core::{Context, HashMap, Op, OpName};

type Test<'t> = Box<dyn Fn(&Context, Op) -> bool + 't>;

enum Subject {
    Kind(fn(&Context, Op) -> bool),
    Name(String),
    Dialect(String),
    Any,
}

impl Subject {
    /// How closely it describes `op`, if it does.
    fn closeness(&self, cx: &Context, op: Op) -> Option<u8> {
        match self {
            Self::Kind(is_kind) => is_kind(cx, op).then_some(2),
            Self::Name(name) => (op.name(cx).as_str(cx) == name).then_some(2),
            Self::Dialect(name) => (op.name(cx).dialect_name(cx) == name).then_some(1),
            Self::Any => Some(0),
        }
    }
}

enum Rule<'t> {
    Always(bool),
    If(Test<'t>),
}

/// Says which ops are legal, which are illegal, and by silence which are unknown.
///
/// A rule for an op wins over one for its dialect, and a later rule over an earlier one.
#[derive(Default)]
pub struct ConversionTarget<'t> {
    rules: Vec<(Subject, Rule<'t>)>,
    recursive: Vec<Test<'t>>,
}

impl<'t> ConversionTarget<'t> {
    /// A target to which every op is unknown.
    pub fn new() -> Self {
        Self::default()
    }

    fn rule(&mut self, subject: Subject, rule: Rule<'t>) -> &mut Self {
        self.rules.push((subject, rule));
        self
    }

    /// Makes the ops of the kind `T` legal.
    pub fn legal_op<T: TypedOp>(&mut self) -> &mut Self {
        self.rule(Subject::Kind(|cx, op| op.is::<T>(cx)), Rule::Always(true))
    }

    /// Makes the ops of the kind `T` illegal.
    pub fn illegal_op<T: TypedOp>(&mut self) -> &mut Self {
        self.rule(Subject::Kind(|cx, op| op.is::<T>(cx)), Rule::Always(false))
    }

    /// Makes an op of the kind `T` legal if `test` holds, and illegal if not.
    pub fn legal_op_if<T: TypedOp>(&mut self, test: impl Fn(&Context, T) -> bool + 't) -> &mut Self {
        let rule = Rule::If(Box::new(move |cx, op| test(cx, T::from_op_unchecked(op))));
        self.rule(Subject::Kind(|cx, op| op.is::<T>(cx)), rule)
    }

    /// Like [`legal_op_if`](Self::legal_op_if), for ops that are known only by their full name.
    pub fn legal_name_if(&mut self, name: &str, test: impl Fn(&Context, Op) -> bool + 't) -> &mut Self {
        self.rule(Subject::Name(name.into()), Rule::If(Box::new(test)))
    }

    /// Makes the ops of a dialect legal.
    pub fn legal_dialect(&mut self, name: &str) -> &mut Self {
        self.rule(Subject::Dialect(name.into()), Rule::Always(true))
    }

    /// Makes the ops of a dialect illegal.
    pub fn illegal_dialect(&mut self, name: &str) -> &mut Self {
        self.rule(Subject::Dialect(name.into()), Rule::Always(false))
    }

    /// Makes an op of a dialect legal if `test` holds, and illegal if not.
    pub fn legal_dialect_if(&mut self, name: &str, test: impl Fn(&Context, Op) -> bool + 't) -> &mut Self {
        self.rule(Subject::Dialect(name.into()), Rule::If(Box::new(test)))
    }

    /// Makes an op that no other rule names legal if `test` holds, and illegal if not.
    pub fn legal_otherwise_if(&mut self, test: impl Fn(&Context, Op) -> bool + 't) -> &mut Self {
        self.rule(Subject::Any, Rule::If(Box::new(test)))
    }

    /// Makes all that is inside an op of the kind `T` legal, if the op itself is legal and `test` holds.
    pub fn recursively_legal_if<T: TypedOp>(&mut self, test: impl Fn(&Context, T) -> bool + 't) -> &mut Self {
        self.recursive.push(Box::new(move |cx, op| T::from_op(cx, op).is_some_and(|op| test(cx, op))));
        self
    }

    /// Whether `op` itself is legal, or `None` if it is unknown.
    pub fn is_legal(&self, cx: &Context, op: Op) -> Option<bool> {
        self.rule_for(cx, op).map(|rule| rule.holds(cx, op))
    }

    fn rule_for(&self, cx: &Context, op: Op) -> Option<&Rule<'t>> {
        let fitting = self.rules.iter().filter_map(|(subject, rule)| Some((subject.closeness(cx, op)?, rule)));
        fitting.max_by_key(|&(closeness, _)| closeness).map(|(_, rule)| rule)
    }
}

impl Rule<'_> {
    fn holds(&self, cx: &Context, op: Op) -> bool {
        match self {
            Self::Always(is_legal) => *is_legal,
            Self::If(test) => test(cx, op),
        }
    }
}

/// A target's rules, sorted by the kinds of op that one run has met.
pub(super) struct Legality<'t> {
    target: &'t ConversionTarget<'t>,
    by_name: HashMap<OpName, Option<&'t Rule<'t>>>,
}

impl<'t> Legality<'t> {
    pub(super) fn new(target: &'t ConversionTarget<'t>) -> Self {
        Self { target, by_name: HashMap::default() }
    }

    pub(super) fn is_legal(&mut self, cx: &Context, op: Op) -> Option<bool> {
        let rule = *self.by_name.entry(op.name(cx)).or_insert_with(|| self.target.rule_for(cx, op));
        rule.map(|rule| rule.holds(cx, op))
    }

    pub(super) fn is_recursively_legal(&mut self, cx: &Context, op: Op) -> bool {
        self.target.recursive.iter().any(|test| test(cx, op)) && self.is_legal(cx, op) == Some(true)
    }

    pub(super) fn is_inside_recursively_legal(&mut self, cx: &Context, op: Op) -> bool {
        !self.target.recursive.is_empty() && op.ancestors(cx).skip(1).any(|outer| self.is_recursively_legal(cx, outer))
    }
}
