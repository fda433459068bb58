//! The table of ops.

use stratir_core::bytecode::{DialectEncoding, NativeProperty};
use stratir_core::define::*;
use stratir_core::interfaces::{ConditionallySpeculatable, LoopLike, RegionBranch, RegionTerminator};
use stratir_core::{Attribute, Context};
use stratir_passes::mending::Mendable;

use super::canonicalize::{conditions, delinearize, linearize, maps};
use super::syntax::{Basis, Disjoint};
use super::{fold, interfaces, syntax, verify};
use crate::arith::AtomicRMWKind;

stratir_core::attr_constraint! {
    /// How each result of a parallel loop is combined.
    pub Reductions: ArrayOf<AtomicRMWKind> = "Reduction ops";
    /// How long prefetched data should stay in the cache.
    pub Locality: I32Attr = "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"
        where |_, value| (0..=3).contains(&value);
}

/// A flag that the generic form spells even when it is not set, as MLIR's `UnitProp` is.
pub enum UnitOrFalse {}

impl AttrConstraint for UnitOrFalse {
    type Value<'c> = bool;
    const SUMMARY: &'static str = "unit property";

    fn get(cx: &Context, attribute: Attribute) -> Option<bool> {
        if attribute == Attribute::unit(cx) { Some(true) } else { attribute.as_bool(cx) }
    }

    fn make(cx: &Context, is_set: bool) -> Attribute {
        if is_set { Attribute::unit(cx) } else { Attribute::bool(cx, false) }
    }
}

const ENCODING: DialectEncoding = DialectEncoding::new().native_properties(&[NativeProperty::new(
    "disjoint",
    |d| Ok(UnitOrFalse::make(d.context(), d.bool()?)),
    |e, value| UnitOrFalse::get(e.context(), value).map(|is_set| e.bool(is_set)).is_some(),
)]);

stratir_core::dialect! {
    /// Loops, conditions and memory accesses whose indices are affine expressions.
    dialect affine {
        materialize_constant: fold::materialize_constant
        extensions: [ENCODING, interfaces::INLINING]
    }

    /// An op that computes an index from the results of a map.
    template MapOp {
        operands { mapOperands: variadic Index }
        attributes { map: AffineMapAttr }
        results { result: Index }
        traits { Pure, AffineOperands }
        print: syntax::print_map_op
    }

    /// Evaluates a map that has one result.
    op apply => ApplyOp: MapOp {
        traits { dyn Mendable }
        parse: syntax::parse_apply
        verify: verify::apply
        fold: fold::apply
        canonicalize: [maps::simplify_map, maps::expand_non_affine]
    }

    /// An op that picks the least or the greatest result of a map.
    template MinMaxOp: MapOp {
        parse: syntax::parse_extremum
        verify: verify::extremum
        fold: fold::extremum
        canonicalize: [
            maps::single_result_to_apply, maps::drop_repeated_results, maps::merge_producers, maps::simplify_map,
            maps::sort_results,
        ]
    }

    /// Gives the least result of a map.
    op min => MinOp: MinMaxOp {}

    /// Gives the greatest result of a map.
    op max => MaxOp: MinMaxOp {}

    /// Counts from the greatest result of one map up to the least result of another, by a constant step.
    op for => ForOp {
        operands { lowerBoundOperands: variadic Index, upperBoundOperands: variadic Index, inits: variadic AnyType }
        attributes { lowerBoundMap: AffineMapAttr, upperBoundMap: AffineMapAttr, step: IndexAttr }
        results { results: variadic AnyType }
        regions { region: SizedRegion(1) }
        traits {
            AutomaticAllocationScope, SingleBlockImplicitTerminator("affine.yield"), dyn ConditionallySpeculatable,
            RecursiveMemoryEffects, dyn LoopLike, dyn RegionBranch, AffineOperands,
        }
        parse: syntax::parse_for
        print: syntax::print_for
        verify_regions: verify::for_loop
        fold: fold::for_loop
    }

    /// Runs its first region if its operands are in an integer set, and its second if they are not.
    op if => IfOp {
        operands { setOperands: variadic AnyType }
        attributes { condition: IntegerSetAttr }
        results { results: variadic AnyType }
        regions { thenRegion: SizedRegion(1), elseRegion: AnyRegion }
        traits {
            SingleBlockImplicitTerminator("affine.yield"), RecursivelySpeculatable, RecursiveMemoryEffects,
            NoRegionArguments, dyn RegionBranch, AffineOperands,
        }
        parse: syntax::parse_if
        print: syntax::print_if
        verify: verify::conditional
        fold: fold::conditional
        canonicalize: [conditions::drop_empty_else, conditions::inline_known_branch]
    }

    /// A nest of loops whose iterations may run in any order, and whose yielded values are reduced.
    op parallel => ParallelOp {
        operands { mapOperands: variadic Index }
        attributes {
            reductions: Reductions, lowerBoundsMap: AffineMapAttr, lowerBoundsGroups: I32ElementsAttr,
            upperBoundsMap: AffineMapAttr, upperBoundsGroups: I32ElementsAttr, steps: I64ArrayAttr,
        }
        results { results: variadic AnyType }
        regions { region: SizedRegion(1) }
        traits {
            AutomaticAllocationScope, SingleBlockImplicitTerminator("affine.yield"), RecursivelySpeculatable,
            RecursiveMemoryEffects, dyn LoopLike, AffineOperands,
        }
        parse: syntax::parse_parallel
        print: syntax::print_parallel
        verify: verify::parallel
        fold: fold::parallel
    }

    /// Ends a region of a loop or a conditional, and passes values to that op.
    op yield => YieldOp {
        operands { operands: variadic AnyType }
        traits { Pure, Terminator, ReturnLike, dyn RegionTerminator }
        format: "attr-dict ($operands^ `:` type($operands))?"
        verify: verify::terminator
    }

    /// An op that reads from a memref at the results of a map.
    template ReadOp {
        operands { memref: [read] AnyMemRef, indices: variadic Index }
        attributes { map: AffineMapAttr }
        traits { AffineOperands }
        print: syntax::print_read
        canonicalize: [maps::simplify_map]
    }

    /// Reads one element of a memref.
    op load => LoadOp: ReadOp {
        results { result: AnyType }
        parse: |p, state| syntax::parse_read(p, state, syntax::element_type)
        verify: verify::load
        fold: fold::load
    }

    /// Reads a vector of consecutive elements of a memref.
    op vector_load => VectorLoadOp: ReadOp {
        results { result: AnyVectorOfNonZeroRank }
        parse: |p, state| syntax::parse_read(p, state, syntax::vector_type)
        verify: verify::vector_load
    }

    /// Writes one element of a memref.
    op store => StoreOp {
        operands { value: AnyType, memref: [write] AnyMemRef, indices: variadic Index }
        attributes { map: AffineMapAttr }
        traits { AffineOperands }
        parse: |p, state| syntax::parse_write(p, state, syntax::element_type)
        print: syntax::print_write
        verify: verify::store
        fold: fold::store
        canonicalize: [maps::simplify_map]
    }

    /// Writes a vector to consecutive elements of a memref.
    op vector_store => VectorStoreOp {
        operands { value: AnyVectorOfNonZeroRank, memref: [write] AnyMemRef, indices: variadic Index }
        attributes { map: AffineMapAttr }
        traits { AffineOperands }
        parse: |p, state| syntax::parse_write(p, state, syntax::vector_type)
        print: syntax::print_write
        verify: verify::vector_store
        canonicalize: [maps::simplify_map]
    }

    /// Hints that an element of a memref is about to be read or written.
    op prefetch => PrefetchOp {
        operands { memref: AnyMemRef, indices: variadic Index }
        attributes { isWrite: BoolAttr, localityHint: Locality, isDataCache: BoolAttr, map: AffineMapAttr }
        traits { AffineOperands }
        parse: syntax::parse_prefetch
        print: syntax::print_prefetch
        verify: verify::prefetch
        fold: fold::memref_casts
        canonicalize: [maps::simplify_map]
    }

    /// Starts a copy between two memrefs, which a tag identifies.
    ///
    /// The operands are the source, the destination and the tag, each followed by the inputs of its map; then the
    /// number of elements; and optionally a stride and the number of elements in each stride. The maps are the
    /// attributes `src_map`, `dst_map` and `tag_map`.
    op dma_start => DmaStartOp {
        operands { operands: variadic AnyType }
        traits { AffineOperands }
        parse: syntax::parse_dma_start
        print: syntax::print_dma_start
        verify: verify::dma_start
        fold: fold::memref_casts
    }

    /// Waits for the copy that a tag identifies.
    ///
    /// The operands are the tag, the inputs of the attribute `tag_map`, and the number of elements.
    op dma_wait => DmaWaitOp {
        operands { operands: variadic AnyType }
        traits { AffineOperands }
        parse: syntax::parse_dma_wait
        print: syntax::print_dma_wait
        verify: verify::dma_wait
        fold: fold::memref_casts
    }

    /// Splits an index into its digits in a mixed-radix basis.
    op delinearize_index => DelinearizeIndexOp {
        operands { linear_index: Index, dynamic_basis: variadic Index }
        attributes { static_basis: DenseI64ArrayAttr }
        results { multi_index: variadic Index }
        traits { Pure }
        format: "$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)"
        verify: verify::delinearize
        fold: fold::delinearize
        canonicalize: [delinearize::cancel_common_tail, delinearize::drop_unit_sizes, delinearize::split_last_digit]
    }

    /// Joins digits in a mixed-radix basis into one index. `disjoint` promises that each is within its size.
    op linearize_index => LinearizeIndexOp {
        operands { multi_index: variadic Index, dynamic_basis: variadic Index }
        attributes { static_basis: DenseI64ArrayAttr, disjoint: UnitOrFalse = false }
        results { linear_index: Index }
        traits { Pure }
        format: "`` custom<Disjoint>($disjoint) ` ` `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis)
                 attr-dict `:` type($linear_index)"
        verify: verify::linearize
        fold: fold::linearize
        canonicalize: [linearize::merge_delinearized_runs, linearize::drop_leading_zero, linearize::drop_unit_sizes]
    }
}
