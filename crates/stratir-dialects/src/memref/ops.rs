//! The table of the `memref` dialect.

#![allow(non_upper_case_globals, reason = "constraints have MLIR's style of name")]

use stratir_core::define::*;
use stratir_core::interfaces::*;
use stratir_core::{Context, Type};

use super::canonicalize::{self, allocation, metadata, scope, views};
use super::syntax::{self, TypeAndInitialValue};
use super::{MemRefReshapes, fold, fold_casts, verify};
use crate::arith::{self, AtomicRMWKind};
use crate::common::mixed::DynamicIndexList;
use crate::common::reify::ReifyResultShapes;
use crate::common::reshapes::*;
use crate::common::slices::OffsetSizeAndStride;

const Row: TypeConstraint = AnyMemRef.refined("1D memref of any type values", is_row);
const Bytes: TypeConstraint = AnyMemRef.refined("1D memref of 8-bit signless integer values", |cx, ty| {
    is_row(cx, ty) && ty.element_type(cx) == Type::integer(cx, 8)
});
const Sizes: TypeConstraint = AnyMemRef.refined("1D memref of signless integer or index values", |cx, ty| {
    is_row(cx, ty) && ty.element_type(cx).is_signless_int_or_index(cx)
});
const Base: TypeConstraint = AnyMemRef.refined("0D strided memref of any type values", |cx, ty| {
    AnyStridedMemRef.admits(cx, ty) && ty.rank(cx) == Some(0)
});
const Number: TypeConstraint =
    TypeConstraint::new("signless integer or floating-point", |cx, ty| ty.is_signless_integer(cx) || ty.is_float(cx));
const Numbers: TypeConstraint = AnyMemRef.refined("memref of signless integer or floating-point values", |cx, ty| {
    ty.is_ranked_memref(cx) && Number.admits(cx, ty.element_type(cx))
});

stratir_core::attr_constraint! {
    /// A number of bytes that an address is a multiple of.
    pub AssumedAlignment: I32Attr = "32-bit signless integer attribute whose value is positive" where |_, value| value > 0;
    /// How long data should stay in the cache.
    pub Locality: I32Attr = "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3"
        where |_, value| (0..=3).contains(&value);
}

fn is_row(cx: &Context, ty: Type) -> bool {
    ty.is_ranked_memref(cx) && ty.rank(cx) == Some(1)
}

fn element_of(cx: &Context, memref: Type) -> Option<Type> {
    Some(memref.element_type(cx))
}

stratir_core::dialect! {
    /// Buffers, views of them, and access to their elements.
    dialect memref { materialize_constant: arith::materialize, extensions: [InliningRules::ALL] }

    /// An op that allocates a buffer.
    template AllocLikeOp {
        operands { dynamicSizes: variadic Index, symbolOperands: variadic Index }
        attributes { alignment: optional AlignmentAttr }
        results { memref: [allocate] AnyMemRef }
        format: "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)"
        verify: verify::allocation
        canonicalize: [allocation::with_constant_sizes, allocation::never_read]
    }

    /// Allocates a buffer on the heap.
    op alloc => AllocOp: AllocLikeOp { result_names: "alloc" }

    /// Allocates a buffer on the stack, until the nearest allocation scope ends.
    op alloca => AllocaOp: AllocLikeOp {
        traits { dyn PromotableAllocation }
        result_names: "alloca"
        verify: verify::alloca
    }

    /// Gives a buffer with one dimension another size, and keeps its contents.
    op realloc => ReallocOp {
        operands { source: [free] Row, dynamicResultSize: optional Index }
        attributes { alignment: optional AlignmentAttr }
        results { result: [allocate] Row }
        format: "$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)"
        verify: verify::realloc
        canonicalize: [allocation::never_read]
    }

    /// Frees a buffer.
    op dealloc => DeallocOp {
        operands { memref: [free] AnyRankedOrUnrankedMemRef }
        format: "$memref attr-dict `:` type($memref)"
        fold: fold_casts
    }

    /// Runs a region, and then frees what it allocated on the stack.
    op alloca_scope => AllocaScopeOp {
        results { results: variadic AnyType }
        regions { bodyRegion: SizedRegion(1) }
        traits {
            dyn RegionBranch,
            AutomaticAllocationScope, SingleBlockImplicitTerminator("memref.alloca_scope.return"),
            RecursiveMemoryEffects, NoRegionArguments,
        }
        parse: syntax::parse_alloca_scope
        print: syntax::print_alloca_scope
        canonicalize: [scope::inline, scope::hoist_allocations]
    }

    /// Ends a `memref.alloca_scope`, and gives its results.
    op "alloca_scope.return" => AllocaScopeReturnOp {
        operands { results: variadic AnyType }
        traits { dyn RegionTerminator, HasParent(&["memref.alloca_scope"]), Pure, ReturnLike, Terminator }
        format: "attr-dict ($results^ `:` type($results))?"
    }

    /// Defines or declares a buffer that lives as long as the program.
    op global => GlobalOp {
        attributes {
            sym_name: SymbolNameAttr,
            sym_visibility: optional StrAttr,
            type: MemRefTypeAttr,
            initial_value: optional AnyAttr,
            constant: UnitAttr,
            alignment: optional AlignmentAttr,
        }
        traits { dyn Symbol }
        format: "($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
                 custom<TypeAndInitialValue>($type, $initial_value) attr-dict"
        verify: verify::global
    }

    /// Gives the buffer of a `memref.global`.
    op get_global => GetGlobalOp {
        attributes { name: FlatSymbolRefAttr }
        results { result: AnyStaticShapeMemRef }
        traits { dyn SymbolUser, Pure }
        format: "$name `:` type($result) attr-dict"
    }

    /// Reads an element.
    op load => LoadOp {
        operands { memref: [read] AnyMemRef, indices: variadic Index }
        attributes { nontemporal: optional BoolAttr = false, alignment: optional AlignmentAttr }
        results { result: AnyType }
        traits {
            TypesMatchWith("result type matches element type of 'memref'", memref, result, element_of),
            dyn PromotableAccess
        }
        format: "$memref `[` $indices `]` attr-dict `:` type($memref)"
        verify: verify::load
        fold: fold_casts
        canonicalize: [canonicalize::load_of_to_buffer]
    }

    /// Writes an element.
    op store => StoreOp {
        operands { value: AnyType, memref: [write] AnyMemRef, indices: variadic Index }
        attributes { nontemporal: optional BoolAttr = false, alignment: optional AlignmentAttr }
        traits {
            TypesMatchWith("type of 'value' matches element type of 'memref'", memref, value, element_of),
            dyn PromotableAccess
        }
        format: "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)"
        verify: verify::store
        fold: fold::store
    }

    /// Copies all elements to a buffer of the same shape.
    op copy => CopyOp {
        operands { source: [read] AnyRankedOrUnrankedMemRef, target: [write] AnyRankedOrUnrankedMemRef }
        traits { SameOperandsElementType, SameOperandsShape }
        format: "$source `,` $target attr-dict `:` type($source) `to` type($target)"
        fold: fold::copy
        canonicalize: [canonicalize::needless_copy]
    }

    /// Combines an element with a value in one atomic step, and gives the old element.
    op atomic_rmw => AtomicRMWOp {
        attributes { kind: AtomicRMWKind }
        operands { value: Number, memref: [read, write] Numbers, indices: variadic Index }
        results { result: Number }
        traits {
            AllTypesMatch(value, result),
            TypesMatchWith("value type matches element type of memref", memref, value, element_of),
        }
        format: "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)`
                 `->` type($result)"
        verify: verify::atomic_rmw
        fold: fold_casts
    }

    /// Replaces an element, in one atomic step, with what a region makes of it.
    op generic_atomic_rmw => GenericAtomicRMWOp {
        operands { memref: [read, write] Numbers, indices: variadic Index }
        results { result: Number }
        regions { atomic_body: AnyRegion }
        traits {
            SingleBlockImplicitTerminator("memref.atomic_yield"),
            TypesMatchWith("result type matches element type of memref", memref, result, element_of),
        }
        parse: syntax::parse_generic_atomic
        print: syntax::print_generic_atomic
        verify: verify::generic_atomic_rmw
        verify_regions: verify::atomic_body
    }

    /// Gives the new element of a `memref.generic_atomic_rmw`.
    op atomic_yield => AtomicYieldOp {
        operands { result: AnyType }
        traits { dyn RegionTerminator, HasParent(&["memref.generic_atomic_rmw"]), Pure, Terminator, ReturnLike }
        format: "$result attr-dict `:` type($result)"
        verify: verify::atomic_yield
    }

    /// Asks for an element to be brought into a cache.
    op prefetch => PrefetchOp {
        operands { memref: [write] AnyMemRef, indices: variadic Index }
        attributes { isWrite: BoolAttr, localityHint: Locality, isDataCache: BoolAttr }
        parse: syntax::parse_prefetch
        print: syntax::print_prefetch
        verify: verify::prefetch
        fold: fold_casts
    }

    /// Starts a transfer between two buffers, and marks a tag when it is done.
    op dma_start => DmaStartOp {
        operands { operands: variadic AnyType }
        parse: syntax::parse_dma_start
        print: syntax::print_dma_start
        verify: verify::dma_start
        fold: fold_casts
    }

    /// Waits for the transfer that a tag stands for.
    op dma_wait => DmaWaitOp {
        operands { tagMemRef: AnyMemRef, tagIndices: variadic Index, numElements: Index }
        format: "$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)"
        verify: verify::dma_wait
        fold: fold_casts
    }

    /// Gives the size of a dimension.
    op dim => DimOp {
        operands { source: AnyNon0RankedOrUnrankedMemRef, index: Index }
        results { result: Index }
        traits { dyn ConditionallySpeculatable, NoMemoryEffect }
        format: "attr-dict $source `,` $index `:` type($source)"
        result_names: "dim"
        fold: fold::dim
        canonicalize: [metadata::dim_of_reshape, canonicalize::dim_of_to_buffer]
    }

    /// Gives the number of dimensions.
    op rank => RankOp {
        operands { memref: AnyRankedOrUnrankedMemRef }
        results { result: Index }
        traits { Pure }
        format: "$memref attr-dict `:` type($memref)"
        fold: fold::rank
    }

    /// Gives the address of a buffer's data as a number.
    op extract_aligned_pointer_as_index => ExtractAlignedPointerAsIndexOp {
        operands { source: AnyRankedOrUnrankedMemRef }
        results { aligned_pointer: Index }
        traits { Pure }
        format: "$source `:` type($source) `->` type(results) attr-dict"
        result_names: "intptr"
    }

    /// Takes a strided buffer apart into its base, offset, sizes and strides.
    op extract_strided_metadata => ExtractStridedMetadataOp {
        operands { source: AnyStridedMemRef }
        results { base_buffer: Base, offset: Index, sizes: variadic Index, strides: variadic Index }
        traits { Pure, SameVariadicResultSize }
        format: "$source `:` type($source) `->` type(results) attr-dict"
        infer: syntax::infer_metadata_types
        result_names: syntax::name_metadata
        canonicalize: [metadata::known_metadata]
    }

    /// Gives a buffer back, with the promise that it is aligned.
    op assume_alignment => AssumeAlignmentOp {
        operands { memref: AnyMemRef }
        attributes { alignment: AssumedAlignment }
        results { result: AnyMemRef }
        traits { dyn ReifyResultShapes, Pure, SameOperandsAndResultType }
        format: "$memref `,` $alignment attr-dict `:` type($memref)"
        result_names: "assume_align"
        verify: verify::assume_alignment
        fold: fold::assume_alignment
    }

    /// Gives buffers back, with the promise that they do not overlap.
    op distinct_objects => DistinctObjectsOp {
        operands { operands: variadic AnyMemRef }
        results { results: variadic AnyMemRef }
        traits { Pure }
        format: "$operands attr-dict `:` type($operands)"
        infer: |cx, state| Ok(state.operands().iter().map(|operand| operand.ty(cx)).collect())
        verify: verify::distinct_objects
    }

    /// An op that gives the same buffer another type.
    template CastLikeOp {
        operands { source: AnyRankedOrUnrankedMemRef }
        results { dest: AnyRankedOrUnrankedMemRef }
        traits { Pure }
        format: "$source attr-dict `:` type($source) `to` type($dest)"
    }

    /// Makes what is known about a buffer's shape and layout more or less static.
    op cast => CastOp: CastLikeOp {
        traits { dyn Cast, SameOperandsAndResultShape }
        result_names: "cast"
        fold: fold::cast
    }

    /// Moves a view of a buffer to another memory space.
    op memory_space_cast => MemorySpaceCastOp: CastLikeOp {
        traits { dyn Cast, SameOperandsAndResultElementType, SameOperandsAndResultShape }
        result_names: "memspacecast"
        fold: fold::memory_space_cast
    }

    /// Views the base of a buffer with a new offset, sizes and strides.
    op reinterpret_cast => ReinterpretCastOp {
        operands {
            source: AnyRankedOrUnrankedMemRef, offsets: variadic Index, sizes: variadic Index, strides: variadic Index,
        }
        attributes { static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr }
        results { result: AnyStridedMemRef }
        traits { dyn OffsetSizeAndStride, Pure }
        format: "$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
                 `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
                 `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
                 attr-dict `:` type($source) `to` type($result)"
        result_names: "reinterpret_cast"
        verify: verify::reinterpret_cast
        fold: fold::reinterpret_cast
        canonicalize: [metadata::reinterpret_base, metadata::reinterpret_with_constants]
    }

    /// Views a strided part of a buffer, perhaps without some dimensions of size one.
    op subview => SubViewOp {
        operands { source: AnyMemRef, offsets: variadic Index, sizes: variadic Index, strides: variadic Index }
        attributes { static_offsets: DenseI64ArrayAttr, static_sizes: DenseI64ArrayAttr, static_strides: DenseI64ArrayAttr }
        results { result: AnyMemRef }
        traits { dyn OffsetSizeAndStride, Pure }
        format: "$source `` custom<DynamicIndexList>($offsets, $static_offsets)
                 custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)
                 attr-dict `:` type($source) `to` type($result)"
        result_names: "subview"
        verify: verify::subview
        fold: fold::subview
        canonicalize: [views::subview_with_constants, views::subview_of_cast, views::subview_of_everything]
    }

    /// Views a buffer with the shape that another buffer holds.
    op reshape => ReshapeOp {
        operands { source: AnyRankedOrUnrankedMemRef, shape: [read] Sizes }
        results { result: AnyRankedOrUnrankedMemRef }
        traits { AlwaysSpeculatable }
        format: "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
        result_names: "reshape"
        verify: verify::reshape
    }

    /// Views a buffer with some dimensions split into several.
    op expand_shape => ExpandShapeOp {
        operands { src: AnyStridedMemRef, output_shape: variadic Index }
        attributes { reassociation: IndexListArrayAttr, static_output_shape: DenseI64ArrayAttr }
        results { result: AnyStridedMemRef }
        traits { dyn ReifyResultShapes, Pure }
        format: "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
                 attr-dict `:` type($src) `into` type($result)"
        result_names: "expand_shape"
        verify: verify::expand_shape
        fold: fold::expand_shape
        canonicalize: [
            compose_expands::<MemRefReshapes>, compose_expand_of_collapse::<MemRefReshapes>, views::expand_of_cast,
        ]
    }

    /// Views a buffer with some neighbouring dimensions joined.
    op collapse_shape => CollapseShapeOp {
        operands { src: AnyStridedMemRef }
        attributes { reassociation: IndexListArrayAttr }
        results { result: AnyStridedMemRef }
        traits { Pure }
        format: "$src $reassociation attr-dict `:` type($src) `into` type($result)"
        result_names: "collapse_shape"
        verify: verify::collapse_shape
        fold: fold::collapse_shape
        canonicalize: [
            compose_collapses::<MemRefReshapes>, compose_collapse_of_expand::<MemRefReshapes>, views::collapse_of_cast,
        ]
    }

    /// Views a buffer with its dimensions in another order.
    op transpose => TransposeOp {
        operands { in: AnyStridedMemRef }
        attributes { permutation: AffineMapAttr }
        results { result: AnyStridedMemRef }
        traits { Pure }
        parse: syntax::parse_transpose
        print: syntax::print_transpose
        result_names: "transpose"
        verify: verify::transpose
        fold: fold::transpose
    }

    /// Views a buffer of bytes, from some byte on, as a buffer of another shape and element type.
    op view => ViewOp {
        operands { source: Bytes, byte_shift: Index, sizes: variadic Index }
        results { result: AnyMemRef }
        traits { Pure }
        format: "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)"
        result_names: "view"
        verify: verify::view
        fold: fold::view
        canonicalize: [allocation::view_with_constant_sizes, allocation::view_of_cast]
    }
}
