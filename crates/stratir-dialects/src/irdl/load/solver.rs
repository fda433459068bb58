//! Decides whether types and attributes satisfy the constraints of a definition.
//!
//! Each constraint op is a variable. The first value that satisfies it binds it, and later ones must equal that.

use smallvec::SmallVec;
use stratir_core::define::runtime::{KindName, Portable};
use stratir_core::limits::with_stack;
use stratir_core::{Attribute, Context, Type, message};

/// The position of a constraint among those of its definition. A constraint refers only to earlier ones.
pub(super) type Variable = usize;

/// How many alternatives may fail while one value is checked. Nested ones could otherwise take exponential time.
const MAX_FAILED_CHOICES: u32 = 100_000;

pub(super) enum Constraint {
    Any,
    Is(Portable),
    Base(Base),
    Parametric(Base, Vec<Variable>),
    AnyOf(Vec<Variable>),
    AllOf(Vec<Variable>),
}

/// A kind of type or attribute.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Base {
    pub(super) is_type: bool,
    pub(super) name: String,
}

/// What is checked. A type is kept as itself, because making a type attribute of it takes a lock.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Type(Type),
    Attribute(Attribute),
}

impl Item {
    #[inline]
    pub(super) fn of(cx: &Context, attribute: Attribute) -> Self {
        attribute.as_type(cx).map_or(Self::Attribute(attribute), Self::Type)
    }

    fn attribute(self, cx: &Context) -> Attribute {
        match self {
            Self::Type(ty) => Attribute::from_type(cx, ty),
            Self::Attribute(attribute) => attribute,
        }
    }

    /// Its kind as a type or as an attribute. An attribute has none as a type.
    #[inline]
    fn kind(self, cx: &Context, as_type: bool) -> Option<KindName<'static>> {
        match (self, as_type) {
            (Self::Type(ty), true) => Some(KindName::of_type(cx, ty)),
            (Self::Type(_), false) => Some(KindName::new("builtin.type")),
            (Self::Attribute(_), true) => None,
            (Self::Attribute(attribute), false) => Some(KindName::of_attribute(cx, attribute)),
        }
    }

    #[inline]
    fn is_of(self, cx: &Context, base: &Base) -> bool {
        self.kind(cx, base.is_type).is_some_and(|kind| kind.is(&base.name))
    }

    fn parameters(self, cx: &Context) -> &[Option<Attribute>] {
        let found = match self {
            Self::Type(ty) => ty.as_parametric(cx),
            Self::Attribute(attribute) => attribute.as_parametric(cx),
        };
        found.map_or(&[], |(_, parameters)| parameters)
    }
}

/// The variable that refused an item. It is put in words only if no alternative is left.
struct Mismatch(Variable, Item);

/// The bindings for one op, type or attribute.
pub(super) struct Solver<'a> {
    cx: &'a Context,
    constraints: &'a [Constraint],
    bindings: SmallVec<[Option<Item>; 16]>,
    /// The variables in the order in which they were bound, so that a failed alternative can be undone.
    trail: SmallVec<[Variable; 16]>,
    failed_choices: u32,
}

impl<'a> Solver<'a> {
    pub(super) fn new(cx: &'a Context, constraints: &'a [Constraint]) -> Self {
        let bindings = SmallVec::from_elem(None, constraints.len());
        Self { cx, constraints, bindings, trail: SmallVec::new(), failed_choices: 0 }
    }

    /// Binds `variable` to `item`, or tells why it cannot be.
    #[inline]
    pub(super) fn check(&mut self, variable: Variable, item: Item) -> Result<(), String> {
        self.failed_choices = 0;
        self.bind(variable, item).map_err(|mismatch| self.explain(mismatch))
    }

    #[inline]
    fn bind(&mut self, variable: Variable, item: Item) -> Result<(), Mismatch> {
        if let Some(bound) = self.bindings[variable] {
            return if bound == item { Ok(()) } else { Err(Mismatch(variable, item)) };
        }
        if !self.admits(&self.constraints[variable], item)? {
            return Err(Mismatch(variable, item));
        }
        self.bindings[variable] = Some(item);
        self.trail.push(variable);
        Ok(())
    }

    /// False if the constraint itself refuses `item`, and an error if one of its parts does.
    fn admits(&mut self, constraint: &Constraint, item: Item) -> Result<bool, Mismatch> {
        let cx = self.cx;
        match constraint {
            Constraint::Any => Ok(true),
            Constraint::Is(wanted) => Ok(wanted.attribute(cx).is_some_and(|wanted| Item::of(cx, wanted) == item)),
            Constraint::Base(base) => Ok(item.is_of(cx, base)),
            Constraint::Parametric(base, parts) => {
                let values = item.parameters(cx);
                if !item.is_of(cx, base) || values.len() != parts.len() {
                    return Ok(false);
                }
                let mut pairs = parts.iter().zip(values.iter().flatten());
                with_stack(|| pairs.try_for_each(|(&part, &value)| self.bind(part, Item::of(cx, value)))).map(|()| true)
            }
            Constraint::AllOf(parts) => {
                with_stack(|| parts.iter().try_for_each(|&part| self.bind(part, item))).map(|()| true)
            }
            Constraint::AnyOf(choices) => Ok(with_stack(|| choices.iter().any(|&choice| self.attempt(choice, item)))),
        }
    }

    fn attempt(&mut self, choice: Variable, item: Item) -> bool {
        let mark = self.trail.len();
        if self.failed_choices < MAX_FAILED_CHOICES && self.bind(choice, item).is_ok() {
            return true;
        }
        self.failed_choices = self.failed_choices.saturating_add(1);
        self.trail.drain(mark..).for_each(|variable| self.bindings[variable] = None);
        false
    }

    #[cold]
    fn explain(&self, Mismatch(variable, item): Mismatch) -> String {
        let (cx, found) = (self.cx, item.attribute(self.cx));
        if let Some(bound) = self.bindings[variable] {
            return message!(cx, "expected '{}' but got '{}'", bound.attribute(cx), found);
        }
        let noun = |base: &Base| if base.is_type { "type" } else { "attribute" };
        match &self.constraints[variable] {
            Constraint::Is(wanted) => message!(cx, "expected '{}' but got '{}'", wanted.text(), found),
            Constraint::Base(base) | Constraint::Parametric(base, _) if item.kind(cx, base.is_type).is_none() => {
                message!(cx, "expected type, got attribute '{}", found)
            }
            Constraint::Base(base) => {
                let kind = item.kind(cx, base.is_type).map(|kind| kind.to_string()).unwrap_or_default();
                format!("expected base {} '{}' but got '{kind}'", noun(base), base.name)
            }
            Constraint::Parametric(base, parts) if item.is_of(cx, base) => {
                let (name, has, given) = (&base.name, item.parameters(cx).len(), parts.len());
                format!("attribute '{name}' expects {has} parameters but got {given}")
            }
            Constraint::Parametric(base, _) => {
                message!(cx, "expected base {} '{}' but got '{}'", noun(base), base.name, found)
            }
            _ if self.failed_choices >= MAX_FAILED_CHOICES => {
                message!(cx, "gave up on '{}' after {MAX_FAILED_CHOICES} alternatives of 'irdl.any_of' failed", found)
            }
            _ => message!(cx, "'{}' does not satisfy the constraint", found),
        }
    }
}
