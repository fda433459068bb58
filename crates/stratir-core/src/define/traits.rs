//! The stock traits, with MLIR's names and messages.

#![allow(non_upper_case_globals, non_snake_case, reason = "traits are named as in MLIR")]

use super::op_trait::TraitKind;
use super::{OpTrait, TraitFlags};
use crate::{Context, DYNAMIC, Op, Result, Type, bail_op, ensure_op};

macro_rules! stock_traits {
    ($($(#[$doc:meta])* $name:ident $([$flag:ident])? $(: $verify:expr)?;)*) => {
        const PLAIN_TRAITS: &[OpTrait] = &[Terminator, $($name),*];
        $(
            $(#[$doc])*
            pub const $name: OpTrait =
                OpTrait::new(stringify!($name)) $(.with_flags(TraitFlags::$flag))? $(.with_kind(TraitKind::Typed($verify)))?;
        )*
    };
}

stock_traits! {
    /// It is a terminator that hands its operands to the op around it.
    ReturnLike [RETURN_LIKE];
    /// The single block of each of its regions needs no terminator.
    NoTerminator [NO_TERMINATOR];
    /// In its regions, a value may be used before it is defined.
    HasOnlyGraphRegion [GRAPH_REGIONS];
    /// The order of its operands does not matter.
    Commutative [COMMUTATIVE];
    /// Applying it twice is the same as applying it once.
    Idempotent [IDEMPOTENT];
    /// Applying it twice gives back its operand.
    Involution [INVOLUTION];
    /// It does not touch memory.
    NoMemoryEffect [NO_MEMORY_EFFECT];
    /// It has the memory effects of the ops in its regions.
    RecursiveMemoryEffects [RECURSIVE_MEMORY_EFFECTS];
    /// It can run where the program would not have run it.
    AlwaysSpeculatable [ALWAYS_SPECULATABLE];
    /// It can run where the program would not have run it, if all ops in its regions can.
    RecursivelySpeculatable [RECURSIVELY_SPECULATABLE];
    /// The values at the top of its regions are symbols to the affine ops inside.
    AffineScope [AFFINE_SCOPE];
    /// Some of its operands are affine dimensions or symbols, so it matters where they are defined, and not only what
    /// they hold. This one is not in MLIR.
    AffineOperands;
    /// Its predicates and its `verify` hook look only at its attributes and at the types of its operands and results, so
    /// they need not run for an op that agrees in these with one that has passed. This one is not in MLIR.
    VerifiedBySignature;
    /// What is allocated on the stack in its regions is freed when control leaves them.
    AutomaticAllocationScope [ALLOCATION_SCOPE];
    /// The layouts of the memrefs that it uses can be normalized.
    MemRefsNormalizable;
    /// All its operand groups of variable length have the same length.
    SameVariadicOperandSize;
    /// All its result groups of variable length have the same length.
    SameVariadicResultSize;
    /// It has `operandSegmentSizes`. Two operand groups of variable length imply this.
    AttrSizedOperandSegments;
    /// It has `resultSegmentSizes`. Two result groups of variable length imply this.
    AttrSizedResultSegments;
    /// It works on each element of its vectors or tensors by itself.
    Elementwise [ELEMENTWISE]: verify_elementwise;
    /// On vectors and tensors, it does what it does on each of their elements as scalars.
    Scalarizable;
    /// Its scalars can be replaced by vectors.
    Vectorizable;
    /// Its scalars can be replaced by tensors.
    Tensorizable;
    /// Its operands have one type.
    SameTypeOperands [SAME_OPERAND_TYPES]: verify_same_operand_types;
    /// Its operands and results have one type.
    SameOperandsAndResultType [SAME_TYPES]: verify_same_types;
    /// Its operands have compatible shapes.
    SameOperandsShape: |cx, op| verify_same_shapes(cx, op, false);
    /// Its operands and results have compatible shapes.
    SameOperandsAndResultShape: |cx, op| verify_same_shapes(cx, op, true);
    /// Its operands have one element type.
    SameOperandsElementType: |cx, op| verify_same_elements(cx, op, false);
    /// Its operands and results have one element type.
    SameOperandsAndResultElementType: |cx, op| verify_same_elements(cx, op, true);
    /// Those of its operands and results that have a rank have the same one.
    SameOperandsAndResultRank: verify_same_ranks;
}

/// It ends its block.
pub const Terminator: OpTrait =
    OpTrait::new("Terminator").with_flags(TraitFlags::TERMINATOR).with_verify(verify_terminator);

/// The ops in its regions use no value from outside it.
pub const IsolatedFromAbove: OpTrait = OpTrait::new("IsolatedFromAbove")
    .with_flags(TraitFlags::ISOLATED_FROM_ABOVE)
    .with_verify_regions(crate::verify::verify_isolated_from_above);

/// The symbols directly in its region have different names, and references are looked up there.
pub const SymbolTable: OpTrait = OpTrait::new("SymbolTable")
    .with_flags(TraitFlags::SYMBOL_TABLE)
    .with_verify_regions(crate::symbols::verify_symbol_table);

/// [`NoMemoryEffect`] and [`AlwaysSpeculatable`].
pub const Pure: OpTrait = OpTrait::all_of("Pure", &[NoMemoryEffect, AlwaysSpeculatable])
    .with_flags(TraitFlags::NO_MEMORY_EFFECT.union(TraitFlags::ALWAYS_SPECULATABLE));

/// [`Elementwise`], [`Scalarizable`], [`Vectorizable`] and [`Tensorizable`].
pub const ElementwiseMappable: OpTrait =
    OpTrait::all_of("ElementwiseMappable", &[Elementwise, Scalarizable, Vectorizable, Tensorizable]);

/// Each of its regions has one block at most.
pub const SingleBlock: OpTrait =
    OpTrait::of_kind("SingleBlock", TraitKind::Structural(verify_single_block)).with_flags(TraitFlags::SINGLE_BLOCK);

/// Its regions have no arguments.
pub const NoRegionArguments: OpTrait =
    OpTrait::of_kind("NoRegionArguments", TraitKind::Structural(verify_no_arguments));

/// [`SingleBlock`], and each block ends in the op of this name, which custom syntax may leave out.
pub const fn SingleBlockImplicitTerminator(terminator: &'static str) -> OpTrait {
    OpTrait::of_kind("SingleBlockImplicitTerminator", TraitKind::ImplicitTerminator(terminator))
        .with_flags(TraitFlags::SINGLE_BLOCK)
}

/// The op around it has one of these names.
pub const fn HasParent(names: &'static [&'static str]) -> OpTrait {
    OpTrait::of_kind("HasParent", TraitKind::HasParent(names))
}

impl OpTrait {
    /// All stock traits of ops that take no arguments.
    pub fn stock() -> impl Iterator<Item = Self> + Clone {
        const OTHERS: &[OpTrait] =
            &[IsolatedFromAbove, SymbolTable, Pure, ElementwiseMappable, SingleBlock, NoRegionArguments];
        PLAIN_TRAITS.iter().chain(OTHERS).copied()
    }

    /// The [stock](Self::stock) trait of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::stock().find(|op_trait| op_trait.name() == name)
    }
}

/// Whether some one shape fits all of `types`, or none of them is shaped.
pub fn have_compatible_shapes(cx: &Context, types: impl Iterator<Item = Type> + Clone) -> bool {
    let Some(first) = types.clone().next() else { return true };
    let kind = |ty: Type| (ty.is_shaped(cx), ty.is_scalable(cx));
    if !types.clone().all(|ty| kind(ty) == kind(first)) {
        return false;
    }
    let shapes = types.filter_map(|ty| ty.shape(cx));
    let Some(rank) = shapes.clone().next().map(<[i64]>::len) else { return true };
    shapes.clone().all(|shape| shape.len() == rank)
        && (0..rank).all(|dim| all_equal(shapes.clone().map(|shape| shape[dim]).filter(|&size| size != DYNAMIC)))
}

#[inline]
fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn verify_terminator(cx: &Context, op: Op) -> Result<()> {
    let is_last = op.parent_block(cx).is_some() && op.next(cx).is_none();
    ensure_op!(cx, op, is_last, "must be the last operation in the parent block");
    Ok(())
}

#[inline(always)]
fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| crate::text::window::is_same_name(other.as_bytes(), name.as_bytes()))
}

pub(super) fn verify_parent(cx: &Context, op: Op, names: &[&str]) -> Result<()> {
    let fits = op.parent_op(cx).is_some_and(|parent| is_among(parent.name(cx).as_str(cx), names));
    ensure_op!(cx, op, fits, "expects parent op {}'{}'", if names.len() == 1 { "" } else { "to be one of " }, names);
    Ok(())
}

pub(super) fn verify_single_block(cx: &Context, op: Op) -> Result<()> {
    if cx.arena.only_block(op.record(cx)).is_some_and(|block| block.first_op.get() != 0) {
        return Ok(());
    }
    for (index, region) in op.regions(cx).enumerate() {
        let Some(block) = region.entry_block(cx) else { continue };
        ensure_op!(cx, op, block.next(cx).is_none(), "expects region #{index} to have 0 or 1 blocks");
        ensure_op!(cx, op, !block.is_empty(cx) || op.has_trait(cx, NoTerminator), "expects a non-empty block");
    }
    Ok(())
}

pub(super) fn verify_terminators(cx: &Context, op: Op, wanted: &str) -> Result<()> {
    let mut names = op.regions(cx).filter_map(|region| Some(region.entry_block(cx)?.last_op(cx)?.name(cx).as_str(cx)));
    let Some(found) = names.find(|name| !is_among(name, &[wanted])) else { return Ok(()) };
    let note = format!("in custom textual format, the absence of terminator implies '{wanted}'");
    Err(op.op_error(cx, format!("expects regions to end with '{wanted}', found '{found}'")).with_note(cx, None, note))
}

fn verify_no_arguments(cx: &Context, op: Op) -> Result<()> {
    match op.regions(cx).position(|region| region.arguments(cx).len() != 0) {
        None => Ok(()),
        Some(_) if op.region_count(cx) == 1 => bail_op!(cx, op, "region should have no arguments"),
        Some(index) => bail_op!(cx, op, "region #{index} should have no arguments"),
    }
}

/// The types of the operands, and of the results if `with_results`. It is an error if either has none.
#[inline]
fn compared_types(cx: &Context, op: Op, with_results: bool) -> Result<impl Iterator<Item = Type> + Clone> {
    ensure_op!(cx, op, op.operand_count(cx) > 0, "expected 1 or more operands, but found 0");
    ensure_op!(cx, op, !with_results || op.result_count(cx) > 0, "expected 1 or more results");
    Ok(op.operand_types(cx).chain(op.result_types(cx).filter(move |_| with_results)))
}

fn and_results(with_results: bool) -> &'static str {
    if with_results { " and results" } else { "" }
}

fn verify_same_operand_types(cx: &Context, op: Op) -> Result<()> {
    ensure_op!(cx, op, all_equal(op.operand_types(cx)), "requires all operands to have the same type");
    Ok(())
}

fn verify_same_types(cx: &Context, op: Op) -> Result<()> {
    let types = compared_types(cx, op, true)?;
    let wanted = op.to_value(cx).ty(cx);
    for ty in types.filter(|&ty| ty != wanted) {
        let fits =
            ty.element_type(cx) == wanted.element_type(cx) && have_compatible_shapes(cx, [ty, wanted].into_iter());
        ensure_op!(cx, op, fits, "requires the same type for all operands and results");
        let same_encoding = wanted.encoding(cx).is_none() || ty.encoding(cx) == wanted.encoding(cx);
        ensure_op!(cx, op, same_encoding, "requires the same encoding for all operands and results");
    }
    Ok(())
}

fn verify_same_shapes(cx: &Context, op: Op, with_results: bool) -> Result<()> {
    let fits = have_compatible_shapes(cx, compared_types(cx, op, with_results)?);
    ensure_op!(cx, op, fits, "requires the same shape for all operands{}", and_results(with_results));
    Ok(())
}

fn verify_same_elements(cx: &Context, op: Op, with_results: bool) -> Result<()> {
    let fits = all_equal(compared_types(cx, op, with_results)?.map(|ty| ty.element_type(cx)));
    ensure_op!(cx, op, fits, "requires the same element type for all operands{}", and_results(with_results));
    Ok(())
}

fn verify_same_ranks(cx: &Context, op: Op) -> Result<()> {
    let operands = compared_types(cx, op, false)?.filter_map(|ty| ty.rank(cx));
    ensure_op!(cx, op, all_equal(operands.clone()), "operands don't have matching ranks");
    let results = op.result_types(cx).filter_map(|ty| ty.rank(cx));
    ensure_op!(cx, op, all_equal(operands.chain(results)), "result type has different rank than operands");
    Ok(())
}

fn verify_elementwise(cx: &Context, op: Op) -> Result<()> {
    if op.operand_types(cx).all(Type::is_common_scalar) && op.result_types(cx).all(Type::is_common_scalar) {
        return Ok(());
    }
    let is_mappable = |ty: &Type| ty.is_vector(cx) || ty.is_tensor(cx);
    let (operands, results) = (op.operand_types(cx).filter(is_mappable), op.result_types(cx).filter(is_mappable));
    let fault = match (operands.clone().next(), results.clone().count()) {
        (None, 0) => return Ok(()),
        (None, _) => "if a result is non-scalar, then at least one operand must be non-scalar",
        (Some(_), 0) => "if an operand is non-scalar, then there must be at least one non-scalar result",
        (Some(_), count) if count != op.result_count(cx) => {
            "if an operand is non-scalar, then all results must be non-scalar"
        }
        (Some(_), _) => {
            let all = operands.chain(results);
            let kinds = all.clone().map(|ty| std::mem::discriminant(&ty.kind(cx)));
            if all_equal(all.clone()) || (all_equal(kinds) && have_compatible_shapes(cx, all)) {
                return Ok(());
            }
            "all non-scalar operands/results must have the same shape and base type"
        }
    };
    Err(op.op_error(cx, fault))
}
