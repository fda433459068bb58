//! The dialect, its enums, and the table of the ops that are not structured.

#![allow(non_upper_case_globals, reason = "constraints are named as types")]

use stratir_core::Context;
use stratir_core::define::*;
use stratir_core::interfaces::{ConditionallySpeculatable, InliningRules, MemoryEffects};
use stratir_passes::mending::Mendable;

use super::{canonicalize, fold, structured_ops, syntax, verify};
use crate::common::destination::DestinationStyle;
use crate::common::mixed::DynamicIndexList;

const Tensor4D: TypeConstraint =
    AnyRankedTensor.refined("4D tensor of any type values", |cx, ty| ty.rank(cx) == Some(4));
const Tensor6D: TypeConstraint =
    AnyRankedTensor.refined("6D tensor of any type values", |cx, ty| ty.rank(cx) == Some(6));

stratir_core::attr_constraint! {
    /// The position of a loop in its nest.
    pub LoopPosition: I64Attr = "64-bit signless integer attribute whose minimum value is 0" where |_, dim| dim >= 0;
}

stratir_core::dialect! {
    /// Linear algebra on tensors and buffers, as nests of loops with affine accesses.
    dialect linalg {
        materialize_constant: crate::arith::materialize,
        verify_attribute: verify::dialect_attribute,
        extensions: [InliningRules::ALL, canonicalize::TENSOR_PATTERNS],
        parts: [structured_ops::STRUCTURED],
    }

    /// Whether the iterations of a loop write to different elements or to the same.
    #[non_exhaustive]
    enum IteratorType in iterator_type (class: "::mlir::utils::IteratorType", record: "IteratorTypeEnum") {
        Parallel = 0 "parallel", Reduction = 1 "reduction",
    }

    /// How integers are read when elements are converted to the type of the output.
    #[non_exhaustive]
    enum TypeFn in type_fn (record: "TypeFnAttr") { CastSigned = 0 "cast_signed", CastUnsigned = 1 "cast_unsigned" }

    /// A function of one element.
    #[non_exhaustive]
    enum UnaryFn in unary_fn (record: "UnaryFnAttr") {
        Exp = 0 "exp", Log = 1 "log", Abs = 2 "abs", Ceil = 3 "ceil",
        Floor = 4 "floor", NegF = 5 "negf", Reciprocal = 6 "reciprocal", Round = 7 "round",
        Sqrt = 8 "sqrt", Rsqrt = 9 "rsqrt", Square = 10 "square", Tanh = 11 "tanh",
        Erf = 12 "erf",
    }

    /// A function of two elements.
    #[non_exhaustive]
    enum BinaryFn in binary_fn (record: "BinaryFnAttr") {
        Add = 0 "add", Sub = 1 "sub", Mul = 2 "mul", Div = 3 "div",
        DivUnsigned = 4 "div_unsigned", MaxSigned = 5 "max_signed", MinSigned = 6 "min_signed",
        MaxUnsigned = 7 "max_unsigned",
        MinUnsigned = 8 "min_unsigned", PowF = 9 "powf",
    }

    /// A function of three elements.
    #[non_exhaustive]
    enum TernaryFn in ternary_fn (record: "TernaryFnAttr") { Select = 0 "select" }

    /// A function of one, two or three elements.
    #[non_exhaustive]
    enum ElementwiseKind in elementwise_kind (record: "ElementwiseKindAttr") {
        Exp = 0 "exp", Log = 1 "log", Abs = 2 "abs", Ceil = 3 "ceil",
        Floor = 4 "floor", NegF = 5 "negf", Reciprocal = 6 "reciprocal", Round = 7 "round",
        Sqrt = 8 "sqrt", Rsqrt = 9 "rsqrt", Square = 10 "square", Tanh = 11 "tanh",
        Erf = 12 "erf", Add = 13 "add", Sub = 14 "sub", Mul = 15 "mul",
        Div = 16 "div", DivUnsigned = 17 "div_unsigned", MaxSigned = 18 "max_signed", MinSigned = 19 "min_signed",
        MaxUnsigned = 20 "max_unsigned", MinUnsigned = 21 "min_unsigned", PowF = 22 "powf", Select = 23 "select",
    }

    /// The tile size `m` and filter size `r` of the Winograd algorithm F(m, r).
    #[non_exhaustive]
    enum WinogradConv2DFmr: i32 { F2x3 = 0 "F_2_3", F4x3 = 1 "F_4_3", F2x5 = 2 "F_2_5" }

    /// Ends the body of a structured op, with an element for each init.
    op yield => YieldOp {
        operands { values: variadic AnyType }
        traits { Pure, ReturnLike, Terminator }
        parse: syntax::parse_yield
        print: syntax::print_yield
        verify: verify::yield_op
    }

    /// The position along one loop of the structured op around it.
    op index => IndexOp {
        attributes { dim: LoopPosition }
        results { result: Index }
        traits { Pure }
        format: "$dim attr-dict `:` type($result)"
        verify: verify::index
        fold: fold::index
    }

    /// Scales the exponentials of its input so that they sum to one along a dimension.
    op softmax => SoftmaxOp {
        operands { input: AnyShaped, output: AnyShaped }
        attributes { dimension: I64Attr }
        results { result: variadic AnyRankedTensor }
        traits {
            dyn DestinationStyle,
            dyn MemoryEffects,
            Predicate("input and output have same element type", |cx: &Context, op: SoftmaxOp| {
                op.input(cx).ty(cx).element_type(cx) == op.output(cx).ty(cx).element_type(cx)
            }),
        }
        format: "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
                 `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?"
        verify: verify::softmax
        fold: fold::softmax
    }

    /// A step of a Winograd convolution.
    template WinogradOp {
        attributes { fmr: WinogradConv2DFmr }
        traits { dyn DestinationStyle }
    }

    /// Takes a filter into the Winograd domain.
    op winograd_filter_transform => WinogradFilterTransformOp: WinogradOp {
        operands { filter: Tensor4D, output: Tensor4D }
        results { result: Tensor4D }
        traits { AllElementTypesMatch(filter, output) }
        format: "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)`
                 `outs` `(` $output `:` type($output) `)` `->` type($result)"
        verify: verify::winograd_filter
    }

    /// Takes the tiles of an image into the Winograd domain.
    op winograd_input_transform => WinogradInputTransformOp: WinogradOp {
        operands { input: Tensor4D, output: Tensor6D }
        results { result: Tensor6D }
        traits { AllElementTypesMatch(input, output) }
        format: "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
                 `outs` `(` $output `:` type($output) `)` `->` type($result)"
        verify: verify::winograd_input
    }

    /// Takes tiles from the Winograd domain back to an image.
    op winograd_output_transform => WinogradOutputTransformOp: WinogradOp {
        operands { value: Tensor6D, output: Tensor4D }
        results { result: Tensor4D }
        traits { AllElementTypesMatch(value, output) }
        format: "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)`
                 `outs` `(` $output `:` type($output) `)` `->` type($result)"
        verify: verify::winograd_output
    }

    /// Goes between a plain layout and one in which some dimensions are split into tiles.
    template RelayoutOp {
        operands { source: AnyRankedTensor, dest: AnyRankedTensor }
        attributes {
            outer_dims_perm: optional DenseI64ArrayAttr = &[],
            inner_dims_pos: DenseI64ArrayAttr,
            static_inner_tiles: DenseI64ArrayAttr,
        }
        results { result: AnyRankedTensor }
        traits {
            NoMemoryEffect,
            dyn ConditionallySpeculatable,
            dyn DestinationStyle,
            dyn Mendable,
            TypesMatchWith("result type matches type of dest", dest, result, |_, ty| Some(ty)),
        }
        fold: fold::relayout
    }

    /// Splits dimensions into tiles, which become the innermost dimensions.
    op pack => PackOp: RelayoutOp {
        operands { padding_value: optional AnyType, inner_tiles: variadic Index }
        format: "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
                 (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
                 `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
                 `into` $dest attr-dict `:` type($source) `->` type($dest)"
        result_names: "pack"
        verify: verify::pack
        canonicalize: [canonicalize::absorb_operand_casts, canonicalize::pack_of_fill, canonicalize::simplify_pack]
    }

    /// Joins tiles again, and drops their padding.
    op unpack => UnPackOp: RelayoutOp {
        operands { inner_tiles: variadic Index }
        format: "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
                 `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles)
                 `into` $dest attr-dict `:` type($source) `->` type($dest)"
        result_names: "unpack"
        verify: verify::relayout
        canonicalize: [canonicalize::absorb_operand_casts, canonicalize::simplify_unpack]
    }
}
