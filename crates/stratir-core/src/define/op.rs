//! The table of a kind of op, and what is worked out from it on first use.

use std::mem::ManuallyDrop;
use std::sync::OnceLock;

use stratir_schema::{AttributeShape, ListShape, OpShape, Relation, TypeStep, ValueShape};

use super::groups::Layout;
use super::interface::InterfaceEntry;
use super::known_attribute::{KnownAttribute, KnownSlots};
use super::op_trait::{Phase, TraitKind};
use super::property::PropertyKind;
use super::{
    AttrSyntax, DialectDef, Directive, Folded, OpTrait, Pattern, PropertyDef, TraitFlags, ValueDef, getters,
    identified_by_address,
};
use crate::text::format::CompiledOp;

use crate::text::{OpSpelling, Parser, Printer};
use crate::{Attribute, Block, Context, Ir, Op, OpState, Region, Result, Type, Value};

/// A kind of op.
pub struct OpDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub dialect: &'static DialectDef,
    #[doc(hidden)]
    pub template: Option<&'static TemplateDef>,
    #[doc(hidden)]
    pub operands: &'static [ValueDef],
    #[doc(hidden)]
    pub results: &'static [ValueDef],
    #[doc(hidden)]
    pub properties: &'static [PropertyDef],
    #[doc(hidden)]
    pub regions: &'static [RegionDef],
    #[doc(hidden)]
    pub successors: &'static [SuccessorDef],
    #[doc(hidden)]
    pub traits: &'static [OpTrait],
    #[doc(hidden)]
    pub format: Option<&'static str>,
    /// One for each use of `custom` in the format, in order.
    #[doc(hidden)]
    pub directives: &'static [Directive],
    #[doc(hidden)]
    pub hooks: &'static OpHooks,
    #[doc(hidden)]
    pub cache: OpCache,
}

identified_by_address!(OpDef, name);

/// The identity of a template, which its typed view looks for.
#[doc(hidden)]
pub struct TemplateDef {
    pub base: Option<&'static TemplateDef>,
}

/// Takes the suggested name of a value or a block.
pub type Namer<'a, T> = &'a mut dyn FnMut(T, &str);

#[doc(hidden)]
#[derive(Clone, Copy)]
#[allow(clippy::type_complexity, reason = "these are the signatures of the hooks")]
pub struct OpHooks {
    pub parse: Option<fn(&mut Parser<'_>, &mut OpState) -> Result<()>>,
    pub print: Option<fn(&mut Printer<'_>, Op)>,
    pub verify: Option<fn(&Context, Op) -> Result<()>>,
    pub verify_regions: Option<fn(&Context, Op) -> Result<()>>,
    pub fold: Option<fn(&mut Ir<'_>, Op, &[Option<Attribute>]) -> Option<Folded>>,
    pub canonicalize: &'static [Pattern],
    pub infer: Option<fn(&Context, &OpState) -> Result<Vec<Type>>>,
    pub compatible_results: Option<fn(&Context, &[Type], &[Type]) -> bool>,
    pub result_names: Option<fn(&Context, Op, Namer<'_, Value>)>,
    pub argument_names: Option<fn(&Context, Op, Region, Namer<'_, Value>)>,
    pub block_names: Option<fn(&Context, Op, Namer<'_, Block>)>,
    pub default_dialect: Option<&'static str>,
    pub closures: Option<&'static super::runtime::OpClosures>,
}

impl OpHooks {
    pub const NONE: Self = Self {
        parse: None,
        print: None,
        verify: None,
        verify_regions: None,
        fold: None,
        canonicalize: &[],
        infer: None,
        compatible_results: None,
        result_names: None,
        argument_names: None,
        block_names: None,
        default_dialect: None,
        closures: None,
    };
}

/// A value that is worked out on first use, and never dropped because its table is a static.
pub(crate) type Lazy<T> = ManuallyDrop<OnceLock<Box<T>>>;

#[doc(hidden)]
pub struct OpCache {
    prepared: Lazy<Prepared>,
    pub(crate) format: Lazy<Result<CompiledOp, String>>,
}

impl OpCache {
    pub const fn empty() -> Self {
        Self { prepared: ManuallyDrop::new(OnceLock::new()), format: ManuallyDrop::new(OnceLock::new()) }
    }
}

/// The table of an op, sorted for the verifier and the accessors.
pub(crate) struct Prepared {
    pub(crate) flags: TraitFlags,
    pub(crate) operands: Layout,
    pub(crate) results: Layout,
    pub(super) counts: [super::verify::Count; 4],
    /// The traits that have a check, by [`Phase`].
    pub(super) checks: [Vec<&'static OpTrait>; 4],
    /// Those of the checks that another op of the same signature cannot pass in its place.
    pub(super) individual_checks: Vec<(Phase, &'static OpTrait)>,
    /// The `verify` hook, if it is such a check.
    pub(super) individual_hook: Option<super::op_trait::Check>,
    pub(super) interfaces: Vec<(std::any::TypeId, &'static InterfaceEntry)>,
    /// The slots of the properties that must be set, by name, which is the order in which MLIR misses them.
    pub(super) required: Vec<usize>,
    /// How the result types follow from the operands and attributes, if they do.
    pub(super) result_plan: Option<Vec<TypeStep>>,
    /// Every trait, with lists of traits opened. [`Relation::Derived`] has positions in this.
    pub(super) traits: Vec<&'static OpTrait>,
    pub(crate) spelling: OpSpelling,
    pub(crate) implicit_terminator: Option<&'static str>,
    pub(crate) known_slots: KnownSlots,
}

impl OpDef {
    getters! {
        /// The whole name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Its dialect.
        dialect: &'static DialectDef;
        /// Its operand groups.
        operands: &'static [ValueDef];
        /// Its result groups.
        results: &'static [ValueDef];
        /// Its properties, by slot. Segment sizes come last.
        properties: &'static [PropertyDef];
        /// Its regions.
        regions: &'static [RegionDef];
        /// Its successors.
        successors: &'static [SuccessorDef];
        /// Its traits and interfaces, as they were declared.
        traits: &'static [OpTrait];
        /// Its declarative assembly format, if it has one.
        format: Option<&'static str>;
    }

    /// The dialect of the ops in its regions whose names have no dot.
    #[inline]
    pub fn default_dialect(&self) -> Option<&'static str> {
        self.hooks.default_dialect
    }

    /// Whether it has the trait.
    pub fn has_trait(&self, op_trait: OpTrait) -> bool {
        op_trait.as_flags().map_or_else(|| op_trait.is_listed_in(self), |flags| self.flags().contains(flags))
    }

    /// The name of the terminator that its custom syntax leaves out, if there is one.
    pub fn implicit_terminator(&self) -> Option<&'static str> {
        self.prepared().implicit_terminator
    }

    /// Whether it has a `fold` hook.
    #[inline]
    pub fn has_fold(&self) -> bool {
        self.hooks.fold.is_some()
    }

    /// Runs its `fold` hook on `op`, which must be of this kind. `constants` has an entry for each operand.
    #[inline]
    pub fn fold(&self, ir: &mut Ir<'_>, op: Op, constants: &[Option<Attribute>]) -> Option<Folded> {
        self.hooks.fold?(ir, op, constants)
    }

    /// Its canonicalization patterns, in the order in which they are tried.
    #[inline]
    pub fn patterns(&self) -> &'static [Pattern] {
        self.hooks.canonicalize
    }

    /// Whether its result types follow from its other parts.
    pub fn infers_results(&self) -> bool {
        self.hooks.infer.is_some() || self.prepared().result_plan.is_some()
    }

    pub(crate) fn flags(&self) -> TraitFlags {
        self.prepared().flags
    }

    #[inline]
    pub(crate) fn prepared(&self) -> &Prepared {
        self.cache.prepared.get_or_init(|| Box::new(self.prepare()))
    }

    #[cold]
    fn prepare(&self) -> Prepared {
        const PHASES: [Phase; 4] = [Phase::Structure, Phase::Types, Phase::Op, Phase::Regions];
        let traits = OpTrait::flatten(self.traits);
        let slot_of = |kind| self.properties.iter().position(|property| property.kind == kind);
        let mut required: Vec<_> = (0..self.properties.len()).filter(|&i| self.properties[i].is_required()).collect();
        required.sort_by_key(|&slot| self.properties[slot].name);
        let in_phase = |phase| traits.iter().copied().filter(|op_trait| op_trait.checks_in(phase)).collect();
        let checks: [Vec<&OpTrait>; 4] = PHASES.map(in_phase);
        let phased = PHASES.iter().zip(&checks).flat_map(|(&phase, all)| all.iter().map(move |&one| (phase, one)));
        let flags_of = |op_trait: &OpTrait| op_trait.interface().map_or(op_trait.flags, InterfaceEntry::flags);
        let operands = Layout::new(self.operands, slot_of(PropertyKind::OperandSegments(self.operands.len())));
        let results = Layout::new(self.results, slot_of(PropertyKind::ResultSegments(self.results.len())));
        let known_slots = KnownSlots::of(self);
        let is_by_signature = traits.iter().any(|op_trait| op_trait.name() == super::VerifiedBySignature.name());
        let is_shared = |op_trait: &OpTrait| {
            op_trait.depends_only_on_signature() || is_by_signature && matches!(op_trait.kind, TraitKind::Predicate(_))
        };
        let implied = [
            (known_slots.get(KnownAttribute::SymbolName).is_some(), TraitFlags::NAME_PROPERTY),
            (
                self.hooks.result_names.is_some() || self.hooks.block_names.is_some(),
                TraitFlags::NAMES_RESULTS_OR_BLOCKS,
            ),
            (self.hooks.argument_names.is_some(), TraitFlags::NAMES_ARGUMENTS),
        ];
        let implied = implied.into_iter().filter_map(|(holds, flags)| holds.then_some(flags));
        Prepared {
            known_slots,
            flags: traits.iter().copied().map(flags_of).chain(implied).fold(TraitFlags::NONE, TraitFlags::union),
            individual_checks: phased.filter(|(_, op_trait)| !is_shared(op_trait)).collect(),
            individual_hook: self.hooks.verify.filter(|_| !is_by_signature),
            operands,
            results,
            counts: self.counts(operands, results),
            checks,
            interfaces: traits
                .iter()
                .filter_map(|op_trait| op_trait.interface())
                .map(|entry| (entry.id, entry))
                .collect(),
            required,
            spelling: OpSpelling::of(self.name),
            result_plan: stratir_schema::plan_results(&self.shape(&traits)),
            implicit_terminator: traits.iter().find_map(|op_trait| match op_trait.kind {
                TraitKind::ImplicitTerminator(name) => Some(name),
                _ => None,
            }),
            traits,
        }
    }

    /// What the format compiler needs to know.
    pub(crate) fn format_shape(&self) -> OpShape<'static> {
        self.shape(&self.prepared().traits)
    }

    pub(super) fn shape(&self, traits: &[&'static OpTrait]) -> OpShape<'static> {
        let value = |group: &ValueDef| ValueShape {
            name: group.name,
            arity: group.arity,
            buildable: group.constraint.is_buildable(),
        };
        let attribute = |property: &PropertyDef| AttributeShape {
            name: property.name,
            optional: property.is_optional(),
            has_default: property.default.is_some(),
            unit: matches!(property.constraint.syntax, AttrSyntax::Unit),
        };
        let mut shape = OpShape {
            operands: self.operands.iter().map(value).collect(),
            results: self.results.iter().map(value).collect(),
            attributes: self.properties.iter().map(attribute).collect(),
            regions: self.regions.iter().map(|def| ListShape { name: def.name, variadic: def.is_variadic }).collect(),
            successors: self.successors.iter().map(|s| ListShape { name: s.name, variadic: s.is_variadic }).collect(),
            relations: Vec::new(),
            has_infer_hook: self.hooks.infer.is_some(),
        };
        for (function, op_trait) in traits.iter().enumerate() {
            let relation = match op_trait.kind {
                _ if op_trait.flags.contains(TraitFlags::SAME_TYPES) => shape.same_types(true),
                _ if op_trait.flags.contains(TraitFlags::SAME_OPERAND_TYPES) => shape.same_types(false),
                TraitKind::AllMatch(super::relations::Aspect::Type, all) => Relation::Same(all.to_vec()),
                TraitKind::Derived(from, to, _) => Relation::Derived { from, to, function },
                _ => continue,
            };
            shape.relations.push(relation);
        }
        shape
    }
}

/// A region of a kind of op, or a list of regions at the end.
pub struct RegionDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub is_variadic: bool,
    #[doc(hidden)]
    pub constraint: RegionConstraint,
}

/// A successor of a kind of op, or a list of successors at the end.
pub struct SuccessorDef {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub doc: &'static str,
    #[doc(hidden)]
    pub is_variadic: bool,
}

impl RegionDef {
    getters! {
        /// Its name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Whether it stands for any number of regions.
        is_variadic: bool;
        /// What each of its regions must be like.
        constraint: RegionConstraint;
    }
}

impl SuccessorDef {
    getters! {
        /// Its name.
        name: &'static str;
        /// The first paragraph of its documentation.
        doc: &'static str;
        /// Whether it stands for any number of successors.
        is_variadic: bool;
    }
}

/// How many blocks a region may have. It displays as its summary.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum RegionConstraint {
    /// Any number.
    AnyRegion,
    /// Exactly this many.
    SizedRegion(usize),
    /// At least this many.
    MinSizedRegion(usize),
    /// At most this many.
    MaxSizedRegion(usize),
}

pub use RegionConstraint::*;

impl RegionConstraint {
    /// Whether `region` satisfies it.
    #[inline]
    pub fn admits(self, cx: &Context, region: Region) -> bool {
        let up_to = |limit: usize| region.blocks(cx).take(limit.saturating_add(1)).count();
        match self {
            AnyRegion => true,
            SizedRegion(1) => region.single_block(cx).is_some(),
            SizedRegion(count) => up_to(count) == count,
            MinSizedRegion(count) => up_to(count) >= count,
            MaxSizedRegion(count) => up_to(count) <= count,
        }
    }
}

impl std::fmt::Display for RegionConstraint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            AnyRegion => f.write_str("any region"),
            SizedRegion(count) => write!(f, "region with {count} blocks"),
            MinSizedRegion(count) => write!(f, "region with at least {count} blocks"),
            MaxSizedRegion(count) => write!(f, "region with at most {count} blocks"),
        }
    }
}
