//! The table of the `tensor` dialect.

#![allow(non_upper_case_globals, reason = "constraints have MLIR's names")]

use stratir_core::define::*;
use stratir_core::interfaces::{Cast, ConditionallySpeculatable, InliningRules};
use stratir_core::{Context, Type, dialect};

use super::canonicalize::{casts, concat, elements, pad, reshapes, sizes, slices};
use super::{TensorReshapes, fold, verify};
#[cfg(feature = "bufferization")]
use crate::bufferization::canonicalize::{dim_of_alloc_tensor, dim_of_to_tensor};
use crate::common::destination::DestinationStyle;
use crate::common::mixed::DynamicIndexList;
use crate::common::reify::ReifyResultShapes;
use crate::common::reshapes::{
    compose_collapse_of_expand, compose_collapses, compose_expand_of_collapse, compose_expands,
};
use crate::common::slices::OffsetSizeAndStride;
#[cfg(not(feature = "bufferization"))]
use crate::common::{no_pattern as dim_of_alloc_tensor, no_pattern as dim_of_to_tensor};

const NumberTensor: TypeConstraint = AnyTensor
    .refined("tensor of signless integer or unsigned integer or signed integer or floating-point values", |cx, ty| {
        ty.element_type(cx).is_int_or_float(cx)
    });
const IndexTensor: TypeConstraint = AnyRankedTensor
    .refined("ranked tensor of signless integer or index values", |cx, ty| {
        ty.element_type(cx).is_signless_int_or_index(cx)
    });
const ShapeTensor: TypeConstraint = AnyRankedTensor
    .refined("1D tensor of signless integer or index values", |cx, ty| {
        ty.rank(cx) == Some(1) && ty.element_type(cx).is_signless_int_or_index(cx)
    });

fn element_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty.element_type(cx))
}

fn element_types(cx: &Context, ty: Type) -> Option<(Type, usize)> {
    Some((ty.element_type(cx), usize::try_from(ty.element_count(cx)?).ok()?))
}

dialect! {
    /// Making, reading and reshaping tensors, whatever their element type.
    dialect tensor {
        materialize_constant: crate::complex::materialize
        extensions: [InliningRules::ALL]
    }

    /// Reads the bits of each element as another type of the same width.
    op bitcast => BitcastOp {
        operands { source: NumberTensor }
        results { dest: NumberTensor }
        traits { dyn Cast, Pure }
        format: "$source attr-dict `:` type($source) `to` type($dest)"
        canonicalize: [casts::bitcast_of_bitcast]
    }

    /// Changes how much the type of a tensor says about its shape.
    op cast => CastOp {
        operands { source: AnyTensor }
        results { dest: AnyTensor }
        traits { dyn Cast, Pure }
        format: "$source attr-dict `:` type($source) `to` type($dest)"
        result_names: "cast"
        canonicalize: [casts::cast_of_cast, casts::cast_of_extract_slice, casts::cast_of_empty]
    }

    /// Merges groups of neighbouring dimensions.
    op collapse_shape => CollapseShapeOp {
        operands { src: AnyTensor }
        attributes { reassociation: IndexListArrayAttr }
        results { result: AnyTensor }
        traits { Pure }
        format: "$src $reassociation attr-dict `:` type($src) `into` type($result)"
        result_names: "collapsed"
        verify: verify::collapse_shape
        fold: fold::collapse_shape
        canonicalize: [
            compose_collapses::<TensorReshapes>,
            compose_collapse_of_expand::<TensorReshapes>,
            reshapes::reshape_of_splat,
            reshapes::reshape_of_from_elements,
            reshapes::collapse_of_cast,
        ]
    }

    /// Joins tensors along one dimension.
    op concat => ConcatOp {
        operands { inputs: variadic AnyRankedTensor }
        attributes { dim: I64Attr }
        results { result: AnyRankedTensor }
        traits { Pure, dyn ReifyResultShapes }
        format: "`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)"
        result_names: "concat"
        verify: verify::concat
        fold: fold::concat
        canonicalize: [concat::single_input, concat::refine_inputs, concat::refine_result]
    }

    /// Gives the size of one dimension.
    op dim => DimOp {
        operands { source: AnyNon0RankedOrUnrankedTensor, index: Index }
        results { result: Index }
        traits { dyn ConditionallySpeculatable, NoMemoryEffect }
        format: "attr-dict $source `,` $index `:` type($source)"
        result_names: "dim"
        fold: fold::dim
        canonicalize: [
            sizes::dim_of_cast, sizes::dim_of_destination_style, sizes::dim_of_reshape, sizes::dim_of_empty,
            dim_of_alloc_tensor, dim_of_to_tensor,
        ]
    }

    /// Makes a tensor that has a shape, but no specified contents.
    op empty => EmptyOp {
        operands { dynamicSizes: variadic Index }
        results { result: AnyRankedTensor }
        traits { Pure, dyn ReifyResultShapes, VerifiedBySignature }
        format: "`(` $dynamicSizes `)` attr-dict `:` type($result)"
        verify: verify::empty
        canonicalize: [sizes::empty_with_constant_sizes]
    }

    /// Splits dimensions into groups of dimensions.
    op expand_shape => ExpandShapeOp {
        operands { src: AnyTensor, output_shape: variadic Index }
        attributes { reassociation: IndexListArrayAttr, static_output_shape: DenseI64ArrayAttr }
        results { result: AnyTensor }
        traits { Pure }
        format: "$src $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape)
                 attr-dict `:` type($src) `into` type($result)"
        result_names: "expanded"
        verify: verify::expand_shape
        fold: fold::expand_shape
        canonicalize: [
            compose_expands::<TensorReshapes>,
            compose_expand_of_collapse::<TensorReshapes>,
            reshapes::expand_of_cast,
            reshapes::reshape_of_splat,
            reshapes::reshape_of_from_elements,
        ]
    }

    /// Reads one element.
    op extract => ExtractOp {
        operands { tensor: AnyRankedTensor, indices: variadic Index }
        results { result: AnyType }
        traits { Pure, TypesMatchWith("result type matches element type of tensor", tensor, result, element_type) }
        format: "$tensor `[` $indices `]` attr-dict `:` type($tensor)"
        result_names: "extracted"
        verify: verify::extract
        fold: fold::extract
        canonicalize: [elements::extract_of_cast, elements::extract_of_index_cast, elements::extract_of_generate]
    }

    /// Takes a strided part of a tensor. The result may leave out dimensions of size 1.
    op extract_slice => ExtractSliceOp {
        operands { source: AnyRankedTensor, offsets: variadic Index, sizes: variadic Index, strides: variadic Index }
        attributes {
            static_offsets: DenseI64ArrayAttr,
            static_sizes: DenseI64ArrayAttr,
            static_strides: DenseI64ArrayAttr,
        }
        results { result: AnyRankedTensor }
        traits { dyn ReifyResultShapes, Pure, dyn OffsetSizeAndStride }
        format: "$source `` custom<DynamicIndexList>($offsets, $static_offsets)
                 custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)
                 attr-dict `:` type($source) `to` type($result)"
        result_names: "extracted_slice"
        verify: verify::extract_slice
        fold: fold::extract_slice
        canonicalize: [slices::extract_with_constant_operands, slices::extract_of_cast]
    }

    /// Makes a tensor of its operands, in row-major order.
    op from_elements => FromElementsOp {
        operands { elements: variadic AnyType }
        results { result: AnyStaticShapeTensor }
        traits { Pure, RangedTypesMatchWith("operand types match result element type", result, elements, element_types) }
        format: "$elements attr-dict `:` type($result)"
        result_names: "from_elements"
        fold: fold::from_elements
    }

    /// Collects the elements or slices at a tensor of coordinates.
    op gather => GatherOp {
        operands { source: AnyRankedTensor, indices: IndexTensor }
        attributes { gather_dims: DenseI64ArrayAttr, unique: UnitAttr }
        results { result: AnyRankedTensor }
        traits { Pure }
        format: "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? attr-dict
                 `:` functional-type(operands, results)"
        result_names: "gather"
        verify: verify::gather
        fold: fold::gather
    }

    /// Makes a tensor whose body computes each element from its indices.
    op generate => GenerateOp {
        operands { dynamicExtents: variadic Index }
        results { result: AnyRankedTensor }
        regions { body: SizedRegion(1) }
        traits { RecursiveMemoryEffects, dyn ReifyResultShapes, SingleBlockImplicitTerminator("tensor.yield") }
        format: "$dynamicExtents $body attr-dict `:` type($result)"
        result_names: "generated"
        verify: verify::generate
        verify_regions: verify::generate_body
        canonicalize: [sizes::generate_with_constant_sizes]
    }

    /// Gives a tensor with one element replaced.
    op insert => InsertOp {
        operands { scalar: AnyType, dest: AnyRankedTensor, indices: variadic Index }
        results { result: AnyRankedTensor }
        traits {
            dyn DestinationStyle,
            Pure,
            TypesMatchWith("result type matches type of dest", dest, result, |_, ty| Some(ty)),
            TypesMatchWith("scalar type matches element type of dest", dest, scalar, element_type),
        }
        format: "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)"
        result_names: "inserted"
        verify: verify::insert
        fold: fold::insert
        canonicalize: [super::fold_casts_into_destination_style]
    }

    /// An op that writes `source` to a strided part of `dest`. The source may leave out dimensions of size 1.
    template InsertSliceLikeOp {
        operands {
            source: AnyRankedTensor,
            dest: AnyRankedTensor,
            offsets: variadic Index,
            sizes: variadic Index,
            strides: variadic Index,
        }
        attributes {
            static_offsets: DenseI64ArrayAttr,
            static_sizes: DenseI64ArrayAttr,
            static_strides: DenseI64ArrayAttr,
        }
        traits { dyn OffsetSizeAndStride }
        format: "$source `into` $dest `` custom<DynamicIndexList>($offsets, $static_offsets)
                 custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)
                 attr-dict `:` type($source) `into` type($dest)"
        canonicalize: [slices::insert_with_constant_operands, slices::insert_of_cast]
    }

    /// Gives a tensor with a strided part replaced.
    op insert_slice => InsertSliceOp: InsertSliceLikeOp {
        results { result: AnyRankedTensor }
        traits {
            dyn ReifyResultShapes,
            dyn DestinationStyle,
            Pure,
            TypesMatchWith("expected result type to match dest type", dest, result, |_, ty| Some(ty)),
        }
        result_names: "inserted_slice"
        verify: verify::slice_insertion
        fold: fold::insert_slice
    }

    /// Surrounds a tensor with elements that its region computes.
    op pad => PadOp {
        operands { source: AnyRankedTensor, low: variadic Index, high: variadic Index }
        attributes { static_low: DenseI64ArrayAttr, static_high: DenseI64ArrayAttr, nofold: UnitAttr }
        results { result: AnyRankedTensor }
        regions { region: SizedRegion(1) }
        traits { dyn ReifyResultShapes, Pure, SingleBlockImplicitTerminator("tensor.yield") }
        format: "$source (`nofold` $nofold^)? `low` `` custom<DynamicIndexList>($low, $static_low)
                 `high` `` custom<DynamicIndexList>($high, $static_high) $region attr-dict
                 `:` type($source) `to` type($result)"
        result_names: "padded"
        verify: verify::pad
        verify_regions: verify::pad_body
        fold: fold::pad
        canonicalize: [
            pad::zero_padding,
            pad::pad_of_cast,
            pad::absorb_result_cast,
            pad::merge_orthogonal,
            pad::constant_amounts,
            pad::merge_consecutive,
        ]
    }

    /// States which part of a shared tensor one thread of a parallel loop writes.
    op parallel_insert_slice => ParallelInsertSliceOp: InsertSliceLikeOp {
        verify: verify::parallel_insert_slice
    }

    /// Gives the number of dimensions.
    op rank => RankOp {
        operands { tensor: AnyTensor }
        results { result: Index }
        traits { Pure }
        format: "$tensor attr-dict `:` type($tensor)"
        result_names: "rank"
        fold: fold::rank
    }

    /// Gives the same elements the shape that a second tensor holds.
    op reshape => ReshapeOp {
        operands { source: AnyTensor, shape: ShapeTensor }
        results { result: AnyTensor }
        traits { Pure }
        format: "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
        result_names: "reshape"
        verify: verify::reshape
        fold: fold::reshape
    }

    /// Gives a tensor with the elements or slices at a tensor of coordinates replaced.
    op scatter => ScatterOp {
        operands { source: AnyRankedTensor, dest: AnyRankedTensor, indices: IndexTensor }
        attributes { scatter_dims: DenseI64ArrayAttr, unique: UnitAttr }
        results { result: AnyRankedTensor }
        traits { Pure }
        format: "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
                 attr-dict `:` functional-type(operands, results)"
        result_names: "scatter"
        verify: verify::scatter
    }

    /// Makes a tensor whose elements are all one value.
    op splat => SplatOp {
        operands { input: AnyType, dynamicSizes: variadic Index }
        results { aggregate: AnyRankedTensor }
        traits {
            dyn ReifyResultShapes,
            Pure,
            TypesMatchWith("operand type matches element type of result", aggregate, input, element_type),
        }
        format: "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)"
        result_names: "splat"
        verify: verify::splat
        fold: fold::splat
    }

    /// Gives the element that the region of a `generate` or a `pad` has computed.
    op yield => YieldOp {
        operands { value: AnyType }
        traits { Pure, ReturnLike, Terminator, HasParent(&["tensor.generate", "tensor.pad"]) }
        format: "$value attr-dict `:` type($value)"
    }
}
