//! What a trait of an op is. The stock ones are in `traits`.

use stratir_schema::Subject;

use super::interface::InterfaceEntry;
use super::relations::{Aspect, Transform};
use super::{OpDef, traits};
use crate::{Context, Op, Result};

/// The traits that the core asks about, as bits. An op's record has room for 26.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct TraitFlags(pub(crate) u32);

impl TraitFlags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TERMINATOR: Self = Self(1);
    pub(crate) const NO_TERMINATOR: Self = Self(1 << 1);
    pub(crate) const SINGLE_BLOCK: Self = Self(1 << 2);
    pub(crate) const ISOLATED_FROM_ABOVE: Self = Self(1 << 3);
    pub(crate) const GRAPH_REGIONS: Self = Self(1 << 4);
    pub(crate) const SYMBOL_TABLE: Self = Self(1 << 5);
    /// It has a property for a symbol name, whether or not it is a symbol.
    pub(crate) const NAME_PROPERTY: Self = Self(1 << 6);
    pub(crate) const SAME_TYPES: Self = Self(1 << 7);
    pub(crate) const SAME_OPERAND_TYPES: Self = Self(1 << 8);
    pub(crate) const COMMUTATIVE: Self = Self(1 << 9);
    pub(crate) const IDEMPOTENT: Self = Self(1 << 10);
    pub(crate) const INVOLUTION: Self = Self(1 << 11);
    pub(crate) const NO_MEMORY_EFFECT: Self = Self(1 << 12);
    pub(crate) const RECURSIVE_MEMORY_EFFECTS: Self = Self(1 << 13);
    pub(crate) const ALWAYS_SPECULATABLE: Self = Self(1 << 14);
    pub(crate) const RECURSIVELY_SPECULATABLE: Self = Self(1 << 15);
    pub(crate) const RETURN_LIKE: Self = Self(1 << 16);
    pub(crate) const ELEMENTWISE: Self = Self(1 << 17);
    pub(crate) const AFFINE_SCOPE: Self = Self(1 << 18);
    pub(crate) const ALLOCATION_SCOPE: Self = Self(1 << 19);
    // These stand for interfaces.
    pub(crate) const CONSTANT: Self = Self(1 << 20);
    pub(crate) const CAST: Self = Self(1 << 21);
    pub(crate) const SYMBOL: Self = Self(1 << 22);
    pub(crate) const SYMBOL_USER: Self = Self(1 << 23);
    // These stand for hooks.
    pub(crate) const NAMES_RESULTS_OR_BLOCKS: Self = Self(1 << 24);
    pub(crate) const NAMES_ARGUMENTS: Self = Self(1 << 25);

    #[inline]
    pub(crate) const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

pub(super) type Check = fn(&Context, Op) -> Result<()>;

/// A property of a kind of op, which may come with checks. Traits are told apart by their names.
///
/// ```
/// # use stratir_core::{define::OpTrait, ensure_op};
/// const Unary: OpTrait = OpTrait::new("Unary").with_verify(|cx, op| {
///     ensure_op!(cx, op, op.operand_count(cx) == 1, "must be unary");
///     Ok(())
/// });
/// ```
#[derive(Clone, Copy)]
pub struct OpTrait {
    name: &'static str,
    pub(super) flags: TraitFlags,
    pub(super) kind: TraitKind,
}

#[derive(Clone, Copy)]
pub(super) enum TraitKind {
    Checks {
        verify: Option<Check>,
        verify_regions: Option<Check>,
    },
    /// Checked like `verify`, and looks at nothing but the op's signature.
    Typed(Check),
    /// Checked before the operands and attributes.
    Structural(Check),
    List(&'static [OpTrait]),
    HasParent(&'static [&'static str]),
    ImplicitTerminator(&'static str),
    Interface(&'static InterfaceEntry),
    // The name of each of these is the sentence that its error ends in.
    Predicate(fn(&Context, Op) -> bool),
    AllMatch(Aspect, &'static [Subject]),
    Derived(Subject, Subject, Transform),
}

/// When a trait is checked. Within a phase, traits go in the order of their declaration.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Phase {
    /// After the counts of operands, results, regions and successors.
    Structure,
    /// After the constraints on attributes, operands and results.
    Types,
    /// Just before the `verify` hook.
    Op,
    /// After the ops inside, just before the `verify_regions` hook.
    Regions,
}

impl OpTrait {
    /// A trait that checks nothing.
    pub const fn new(name: &'static str) -> Self {
        Self::of_kind(name, TraitKind::Checks { verify: None, verify_regions: None })
    }

    /// A name for several traits together.
    pub const fn all_of(name: &'static str, traits: &'static [OpTrait]) -> Self {
        Self::of_kind(name, TraitKind::List(traits))
    }

    /// Gives a trait from [`new`](Self::new) a check that runs before the ops inside are verified.
    #[must_use]
    pub const fn with_verify(self, verify: fn(&Context, Op) -> Result<()>) -> Self {
        let TraitKind::Checks { verify_regions, .. } = self.kind else { panic!("not a trait from `OpTrait::new`") };
        Self { kind: TraitKind::Checks { verify: Some(verify), verify_regions }, ..self }
    }

    /// Gives a trait from [`new`](Self::new) a check that runs after the ops inside are verified.
    #[must_use]
    pub const fn with_verify_regions(self, verify_regions: fn(&Context, Op) -> Result<()>) -> Self {
        let TraitKind::Checks { verify, .. } = self.kind else { panic!("not a trait from `OpTrait::new`") };
        Self { kind: TraitKind::Checks { verify, verify_regions: Some(verify_regions) }, ..self }
    }

    /// Its name; for a relation between types, the sentence that states it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(super) const fn of_kind(name: &'static str, kind: TraitKind) -> Self {
        Self { name, flags: TraitFlags::NONE, kind }
    }

    pub(super) const fn with_kind(self, kind: TraitKind) -> Self {
        Self { kind, ..self }
    }

    /// Gives it bits that no other trait has, unless it implies this one.
    pub(crate) const fn with_flags(self, flags: TraitFlags) -> Self {
        Self { flags, ..self }
    }

    /// The bits that tell whether an op has it, if they are enough.
    #[inline]
    pub(crate) fn as_flags(self) -> Option<TraitFlags> {
        (self.flags != TraitFlags::NONE && !matches!(self.kind, TraitKind::ImplicitTerminator(_))).then_some(self.flags)
    }

    pub(super) fn is_listed_in(&self, def: &OpDef) -> bool {
        if let TraitKind::List(all) = self.kind {
            return all.iter().all(|&part| def.has_trait(part));
        }
        def.prepared().traits.iter().any(|other| match (self.kind, other.kind) {
            (TraitKind::HasParent(wanted), TraitKind::HasParent(parents)) => wanted == parents,
            (TraitKind::ImplicitTerminator(wanted), TraitKind::ImplicitTerminator(name)) => wanted == name,
            _ => self.name == other.name,
        })
    }

    pub(super) fn flatten(traits: &'static [OpTrait]) -> Vec<&'static OpTrait> {
        let opened = |op_trait: &'static OpTrait| match op_trait.kind {
            TraitKind::List(all) => Self::flatten(all),
            _ => vec![op_trait],
        };
        traits.iter().flat_map(opened).collect()
    }

    pub(super) fn interface(&self) -> Option<&'static InterfaceEntry> {
        if let TraitKind::Interface(entry) = self.kind { Some(entry) } else { None }
    }

    pub(super) fn checks_in(&self, phase: Phase) -> bool {
        match self.kind {
            TraitKind::Checks { verify, verify_regions } => {
                (phase == Phase::Op && verify.is_some()) || (phase == Phase::Regions && verify_regions.is_some())
            }
            TraitKind::List(_) => false,
            TraitKind::Typed(_) => phase == Phase::Op,
            TraitKind::Structural(_) | TraitKind::HasParent(_) => phase == Phase::Structure,
            TraitKind::ImplicitTerminator(_) => matches!(phase, Phase::Structure | Phase::Regions),
            TraitKind::Interface(entry) => match phase {
                Phase::Op => entry.may_fail(entry.verify),
                Phase::Regions => entry.may_fail(entry.verify_regions),
                _ => false,
            },
            TraitKind::Predicate(_) | TraitKind::AllMatch(..) | TraitKind::Derived(..) => phase == Phase::Types,
        }
    }

    /// Whether its check gives the same answer for all ops of one [`Signature`](crate::ir::signature::Signature).
    pub(super) fn depends_only_on_signature(&self) -> bool {
        matches!(self.kind, TraitKind::Typed(_) | TraitKind::AllMatch(..) | TraitKind::Derived(..))
            || self.interface().is_some_and(|entry| entry.flags() == TraitFlags::CAST)
    }

    #[inline(always)]
    pub(super) fn check(&self, cx: &Context, def: &OpDef, op: Op, phase: Phase) -> Result<()> {
        let is_late = phase == Phase::Regions;
        let check = match self.kind {
            TraitKind::Checks { verify, verify_regions } => {
                if is_late {
                    verify_regions
                } else {
                    verify
                }
            }
            TraitKind::Structural(check) | TraitKind::Typed(check) => Some(check),
            TraitKind::Interface(entry) => Some(if is_late { entry.verify_regions } else { entry.verify }),
            _ => return self.check_stock(cx, def, op, is_late),
        };
        check.map_or(Ok(()), |check| check(cx, op))
    }

    /// For the kinds that are data, and not a function.
    fn check_stock(&self, cx: &Context, def: &OpDef, op: Op, is_late: bool) -> Result<()> {
        let holds = match self.kind {
            TraitKind::HasParent(names) => return traits::verify_parent(cx, op, names),
            TraitKind::ImplicitTerminator(name) if is_late => return traits::verify_terminators(cx, op, name),
            TraitKind::ImplicitTerminator(_) => return traits::verify_single_block(cx, op),
            TraitKind::Predicate(holds) => holds(cx, op),
            TraitKind::AllMatch(aspect, subjects) => aspect.is_shared(cx, def, op, subjects),
            TraitKind::Derived(from, to, transform) => transform.holds(cx, def, op, from, to),
            _ => true,
        };
        crate::ensure_op!(cx, op, holds, "failed to verify that {}", self.name);
        Ok(())
    }
}

impl std::fmt::Debug for OpTrait {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
