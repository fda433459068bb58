//! The table of the structured ops. The loops and bodies of the named ones are in `named`.

use stratir_core::define::*;
use stratir_core::interfaces::{ConditionallySpeculatable, MemoryEffects};
use stratir_core::{Attribute, Context};

use super::ops::{DIALECT, ElementwiseKind, IteratorType, TypeFn};
use super::{canonicalize, fold, syntax, verify};
use crate::common::destination::DestinationStyle;

#[allow(non_upper_case_globals, reason = "constraints are named as types")]
const TensorOrMemRef: TypeConstraint =
    TypeConstraint::new("memref of any type values or ranked tensor of any type values", |cx, ty| {
        ty.is_ranked_memref(cx) || ty.is_ranked_tensor(cx)
    });

const HAS_LOOP_NEST: OpTrait = OpTrait::new("HasLoopNest").with_verify_regions(verify::structured);

fn is_i64_list(cx: &Context, list: Attribute, length: i64) -> bool {
    list.ty(cx).is_some_and(|ty| ty.shape(cx) == Some(&[length]) && I64.admits(cx, ty.element_type(cx)))
}

stratir_core::attr_constraint! {
    /// The kind of each loop.
    pub IteratorTypes: ArrayOf<IteratorType> = "Iterator type should be an enum.";
    /// Dimensions in rising order.
    pub SortedDimensions: DenseI64ArrayAttr = "i64 dense array attribute should be in increasing order"
        where |_, dimensions| dimensions.is_sorted_by(|a, b| a < b);
    /// A step along one axis.
    pub Steps1D: DenseIntElementsAttr = "64-bit signless int elements attribute of shape [1]"
        where |cx, steps| is_i64_list(cx, steps, 1);
    /// A step along each of two axes.
    pub Steps2D: DenseIntElementsAttr = "64-bit signless int elements attribute of shape [2]"
        where |cx, steps| is_i64_list(cx, steps, 2);
    /// A step along each of three axes.
    pub Steps3D: DenseIntElementsAttr = "64-bit signless int elements attribute of shape [3]"
        where |cx, steps| is_i64_list(cx, steps, 3);
}

stratir_core::dialect! {
    part structured of linalg

    /// A nest of loops around a body that works on one element of each operand.
    ///
    /// The first group of operands holds the inputs, and the second the inits.
    template StructuredOp {
        traits {
            SingleBlockImplicitTerminator("linalg.yield"),
            RecursiveMemoryEffects,
            dyn MemoryEffects,
            dyn ConditionallySpeculatable,
            dyn DestinationStyle,
            HAS_LOOP_NEST,
        }
        canonicalize: [canonicalize::structured]
    }

    /// A loop nest with any indexing maps and any body.
    op generic => GenericOp: StructuredOp {
        operands { inputs: variadic AnyType, outputs: variadic AnyShaped }
        attributes {
            indexing_maps: AffineMapArrayAttr,
            iterator_types: IteratorTypes,
            doc: optional StrAttr,
            library_call: optional StrAttr,
        }
        results { result_tensors: variadic AnyRankedTensor }
        regions { region: AnyRegion }
        parse: syntax::parse_generic
        print: syntax::print_generic
        argument_names: syntax::name_arguments
        fold: fold::buffer_casts
        canonicalize: [canonicalize::structured, canonicalize::erase_identity]
    }

    /// Applies its body to the elements at each position of inputs of one shape.
    op map => MapOp: StructuredOp {
        operands { inputs: variadic TensorOrMemRef, init: TensorOrMemRef }
        results { result: variadic AnyTensor }
        regions { mapper: SizedRegion(1) }
        parse: syntax::parse_map
        print: syntax::print_map
        result_names: "mapped"
        argument_names: syntax::name_arguments
        verify: verify::map
    }

    /// Combines the elements along some dimensions.
    op reduce => ReduceOp: StructuredOp {
        operands { inputs: variadic TensorOrMemRef, inits: variadic TensorOrMemRef }
        attributes { dimensions: SortedDimensions }
        results { reduced: variadic AnyTensor }
        regions { combiner: SizedRegion(1) }
        traits { SameVariadicOperandSize }
        parse: syntax::parse_reduce
        print: syntax::print_reduce
        result_names: "reduced"
        argument_names: syntax::name_arguments
        verify: verify::reduce
    }

    /// Reorders dimensions: dimension `i` of the result is dimension `permutation[i]` of the input.
    op transpose => TransposeOp: StructuredOp {
        operands { input: TensorOrMemRef, init: TensorOrMemRef }
        attributes { permutation: DenseI64ArrayAttr }
        results { result: variadic AnyTensor }
        regions { region: SizedRegion(1) }
        parse: |p, state| syntax::parse_rearrangement(p, state, "permutation")
        print: |p, op: StructuredOp| syntax::print_rearrangement(p, op, "permutation")
        result_names: "transposed"
        verify: verify::transpose
        fold: fold::transpose
        canonicalize: [
            canonicalize::structured,
            canonicalize::transpose_of_fill,
            canonicalize::transpose_of_transpose,
            canonicalize::transpose_of_broadcast,
        ]
    }

    /// Repeats its input along new dimensions.
    op broadcast => BroadcastOp: StructuredOp {
        operands { input: TensorOrMemRef, init: TensorOrMemRef }
        attributes { dimensions: DenseI64ArrayAttr }
        results { result: variadic AnyTensor }
        regions { region: SizedRegion(1) }
        parse: |p, state| syntax::parse_rearrangement(p, state, "dimensions")
        print: |p, op: StructuredOp| syntax::print_rearrangement(p, op, "dimensions")
        result_names: "broadcasted"
        verify: verify::broadcast
        canonicalize: [canonicalize::structured, canonicalize::erase_identity, canonicalize::broadcast_of_broadcast]
    }

    /// Sums the products of two inputs over the loops that the output does not use.
    op contract => ContractOp: StructuredOp {
        operands { inputs: variadic AnyType, outputs: variadic AnyShaped }
        attributes { indexing_maps: AffineMapArrayAttr, cast: optional TypeFn = TypeFn::CastSigned }
        results { result_tensors: variadic AnyShaped }
        regions { combiner: SizedRegion(1) }
        parse: syntax::parse_contract
        print: syntax::print_contract
        verify: verify::contract
        fold: fold::buffer_casts
        verify_regions: verify::contraction
    }

    /// A structured op whose name implies its body, which the custom syntax leaves out.
    template NamedOp: StructuredOp {
        operands { inputs: variadic AnyType, outputs: variadic AnyShaped }
        results { result_tensors: variadic AnyRankedTensor }
        regions { region: AnyRegion }
        parse: syntax::parse_named
        print: syntax::print_named
        fold: fold::buffer_casts
    }

    /// A named op that sums products.
    template ContractionOp: NamedOp {
        verify_regions: verify::contraction
    }

    /// A contraction whose inputs may be transposed or broadcast by indexing maps of its own.
    template RemappableOp: ContractionOp {
        attributes { indexing_maps: optional AffineMapArrayAttr, cast: optional TypeFn = TypeFn::CastSigned }
        parse: syntax::parse_remappable
        print: syntax::print_remappable
        verify: verify::remappable
    }

    /// A named op that slides a window over an image.
    template ConvolutionOp: NamedOp {
        verify: verify::convolution
    }

    /// A convolution or pooling with a stride and a dilation for its one axis.
    template Window1DOp: ConvolutionOp {
        attributes { strides: optional Steps1D, dilations: optional Steps1D }
    }

    /// A convolution or pooling with a stride and a dilation for each of two axes.
    template Window2DOp: ConvolutionOp {
        attributes { strides: optional Steps2D, dilations: optional Steps2D }
    }

    /// A convolution or pooling with a stride and a dilation for each of three axes.
    template Window3DOp: ConvolutionOp {
        attributes { strides: optional Steps3D, dilations: optional Steps3D }
    }

    /// Applies the function that `kind` names to each element.
    op elementwise => ElementwiseOp: NamedOp {
        attributes { kind: ElementwiseKind, indexing_maps: optional AffineMapArrayAttr }
        parse: syntax::parse_elementwise
        print: syntax::print_elementwise
    }

    /// Copies its input, converting each element to the type of the output.
    op copy => CopyOp: NamedOp {
        attributes { cast: optional TypeFn = TypeFn::CastSigned }
        canonicalize: [
            canonicalize::structured,
            canonicalize::erase_self_copy,
            canonicalize::copy_of_fill,
            canonicalize::copy_into_fill,
        ]
    }
    /// Sets every element to one value.
    op fill => FillOp: NamedOp {
        verify: verify::fill
    }
    /// Fills a matrix with pseudo-random numbers between two bounds.
    op fill_rng_2d => FillRng2DOp: NamedOp {}
    /// The absolute value of each element.
    op abs => AbsOp: NamedOp {}
    /// Rounds each element up.
    op ceil => CeilOp: NamedOp {}
    /// The error function of each element.
    op erf => ErfOp: NamedOp {}
    /// Raises e to each element.
    op exp => ExpOp: NamedOp {}
    /// Rounds each element down.
    op floor => FloorOp: NamedOp {}
    /// The natural logarithm of each element.
    op log => LogOp: NamedOp {}
    /// Negates each element.
    op negf => NegFOp: NamedOp {}
    /// One divided by each element.
    op reciprocal => ReciprocalOp: NamedOp {}
    /// Rounds each element to the nearest integer.
    op round => RoundOp: NamedOp {}
    /// One divided by the square root of each element.
    op rsqrt => RsqrtOp: NamedOp {}
    /// The square root of each element.
    op sqrt => SqrtOp: NamedOp {}
    /// Multiplies each element by itself.
    op square => SquareOp: NamedOp {}
    /// The hyperbolic tangent of each element.
    op tanh => TanhOp: NamedOp {}
    /// Adds elementwise.
    op add => AddOp: NamedOp {}
    /// Subtracts elementwise.
    op sub => SubOp: NamedOp {}
    /// Multiplies elementwise.
    op mul => MulOp: NamedOp {}
    /// Divides elementwise, taking integers as signed.
    op div => DivOp: NamedOp {}
    /// Divides unsigned integers elementwise.
    op div_unsigned => DivUnsignedOp: NamedOp {}
    /// The elementwise maximum, taking integers as signed.
    op max => MaxOp: NamedOp {}
    /// The elementwise minimum, taking integers as signed.
    op min => MinOp: NamedOp {}
    /// Raises each element to a power.
    op powf => PowFOp: NamedOp {}
    /// Chooses between two inputs, element by element.
    op select => SelectOp: NamedOp {}
    /// The dot product of two vectors.
    op dot => DotOp: ContractionOp {}
    /// A matrix times a vector.
    op matvec => MatvecOp: ContractionOp {}
    /// A vector times a matrix.
    op vecmat => VecmatOp: ContractionOp {}
    /// A batch of matrices times a batch of vectors.
    op batch_matvec => BatchMatvecOp: ContractionOp {}
    /// A batch of vectors times a batch of matrices.
    op batch_vecmat => BatchVecmatOp: ContractionOp {}
    /// A tiled matrix times the transpose of another.
    op mmt4d => Mmt4DOp: ContractionOp {}
    /// A batch of `mmt4d` products.
    op batch_mmt4d => BatchMmt4DOp: ContractionOp {}
    /// A matrix product.
    op matmul => MatmulOp: RemappableOp {}
    /// A batch of matrix products.
    op batch_matmul => BatchMatmulOp: RemappableOp {}
    /// The sum of a batch of matrix products.
    op batch_reduce_matmul => BatchReduceMatmulOp: RemappableOp {}
    /// A matrix product with a zero point for each input.
    op quantized_matmul => QuantizedMatmulOp: NamedOp {}
    /// A batch of matrix products with a zero point for each input.
    op quantized_batch_matmul => QuantizedBatchMatmulOp: NamedOp {}
    /// A convolution along one axis, without channels.
    op conv_1d => Conv1DOp: ConvolutionOp {}
    /// A convolution along two axes, without channels.
    op conv_2d => Conv2DOp: ConvolutionOp {}
    /// A convolution along three axes, without channels.
    op conv_3d => Conv3DOp: ConvolutionOp {}
    /// A convolution of an NCW image with a filter in FCW order.
    op conv_1d_ncw_fcw => Conv1DNcwFcwOp: Window1DOp {}
    /// A convolution of an NWC image with a filter in WCF order.
    op conv_1d_nwc_wcf => Conv1DNwcWcfOp: Window1DOp {}
    /// A convolution of an NCHW image with a filter in FCHW order.
    op conv_2d_nchw_fchw => Conv2DNchwFchwOp: Window2DOp {}
    /// A convolution of an NCHW image with a filter in FCHW order, each with a zero point.
    op conv_2d_nchw_fchw_q => Conv2DNchwFchwQOp: Window2DOp {}
    /// A grouped convolution of an NGCHW image with a filter in FGCHW order.
    op conv_2d_ngchw_fgchw => Conv2DNgchwFgchwOp: Window2DOp {}
    /// A grouped convolution of an NGCHW image with a filter in GFCHW order.
    op conv_2d_ngchw_gfchw => Conv2DNgchwGfchwOp: Window2DOp {}
    /// A grouped convolution of an NGCHW image with a filter in GFCHW order, each with a zero point.
    op conv_2d_ngchw_gfchw_q => Conv2DNgchwGfchwQOp: Window2DOp {}
    /// A convolution of an NHWC image with a filter in FHWC order.
    op conv_2d_nhwc_fhwc => Conv2DNhwcFhwcOp: Window2DOp {}
    /// A convolution of an NHWC image with a filter in FHWC order, each with a zero point.
    op conv_2d_nhwc_fhwc_q => Conv2DNhwcFhwcQOp: Window2DOp {}
    /// A convolution of an NHWC image with a filter in HWCF order.
    op conv_2d_nhwc_hwcf => Conv2DNhwcHwcfOp: Window2DOp {}
    /// A convolution of an NHWC image with a filter in HWCF order, each with a zero point.
    op conv_2d_nhwc_hwcf_q => Conv2DNhwcHwcfQOp: Window2DOp {}
    /// A grouped convolution of an NHWGC image with a filter in GFHWC order.
    op conv_2d_nhwgc_gfhwc => Conv2DNhwgcGfhwcOp: Window2DOp {}
    /// A grouped convolution of an NHWGC image with a filter in GFHWC order, each with a zero point.
    op conv_2d_nhwgc_gfhwc_q => Conv2DNhwgcGfhwcQOp: Window2DOp {}
    /// A convolution of an NCDHW image with a filter in FCDHW order.
    op conv_3d_ncdhw_fcdhw => Conv3DNcdhwFcdhwOp: Window3DOp {}
    /// A convolution of an NDHWC image with a filter in DHWCF order.
    op conv_3d_ndhwc_dhwcf => Conv3DNdhwcDhwcfOp: Window3DOp {}
    /// A convolution of an NDHWC image with a filter in DHWCF order, each with a zero point.
    op conv_3d_ndhwc_dhwcf_q => Conv3DNdhwcDhwcfQOp: Window3DOp {}
    /// A depthwise convolution of an NCW image with a filter in CW order.
    op depthwise_conv_1d_ncw_cw => DepthwiseConv1DNcwCwOp: Window1DOp {}
    /// A depthwise convolution of an NWC image with a filter in WC order.
    op depthwise_conv_1d_nwc_wc => DepthwiseConv1DNwcWcOp: Window1DOp {}
    /// A depthwise convolution of an NWC image with a filter in WCM order.
    op depthwise_conv_1d_nwc_wcm => DepthwiseConv1DNwcWcmOp: Window1DOp {}
    /// A depthwise convolution of an NCHW image with a filter in CHW order.
    op depthwise_conv_2d_nchw_chw => DepthwiseConv2DNchwChwOp: Window2DOp {}
    /// A depthwise convolution of an NHWC image with a filter in HWC order.
    op depthwise_conv_2d_nhwc_hwc => DepthwiseConv2DNhwcHwcOp: Window2DOp {}
    /// A depthwise convolution of an NHWC image with a filter in HWC order, each with a zero point.
    op depthwise_conv_2d_nhwc_hwc_q => DepthwiseConv2DNhwcHwcQOp: Window2DOp {}
    /// A depthwise convolution of an NHWC image with a filter in HWCM order.
    op depthwise_conv_2d_nhwc_hwcm => DepthwiseConv2DNhwcHwcmOp: Window2DOp {}
    /// A depthwise convolution of an NHWC image with a filter in HWCM order, each with a zero point.
    op depthwise_conv_2d_nhwc_hwcm_q => DepthwiseConv2DNhwcHwcmQOp: Window2DOp {}
    /// A depthwise convolution of an NCDHW image with a filter in CDHW order.
    op depthwise_conv_3d_ncdhw_cdhw => DepthwiseConv3DNcdhwCdhwOp: Window3DOp {}
    /// A depthwise convolution of an NDHWC image with a filter in DHWC order.
    op depthwise_conv_3d_ndhwc_dhwc => DepthwiseConv3DNdhwcDhwcOp: Window3DOp {}
    /// A depthwise convolution of an NDHWC image with a filter in DHWCM order.
    op depthwise_conv_3d_ndhwc_dhwcm => DepthwiseConv3DNdhwcDhwcmOp: Window3DOp {}
    /// The maximum of each window of an NCHW image.
    op pooling_nchw_max => PoolingNchwMaxOp: Window2DOp {}
    /// The sum of each window of an NCHW image.
    op pooling_nchw_sum => PoolingNchwSumOp: Window2DOp {}
    /// The maximum of each window of an NCW image.
    op pooling_ncw_max => PoolingNcwMaxOp: Window1DOp {}
    /// The sum of each window of an NCW image.
    op pooling_ncw_sum => PoolingNcwSumOp: Window1DOp {}
    /// The maximum of each window of an NDHWC image.
    op pooling_ndhwc_max => PoolingNdhwcMaxOp: Window3DOp {}
    /// The minimum of each window of an NDHWC image.
    op pooling_ndhwc_min => PoolingNdhwcMinOp: Window3DOp {}
    /// The sum of each window of an NDHWC image.
    op pooling_ndhwc_sum => PoolingNdhwcSumOp: Window3DOp {}
    /// The maximum of each window of an NHWC image.
    op pooling_nhwc_max => PoolingNhwcMaxOp: Window2DOp {}
    /// The unsigned maximum of each window of an NHWC image.
    op pooling_nhwc_max_unsigned => PoolingNhwcMaxUnsignedOp: Window2DOp {}
    /// The minimum of each window of an NHWC image.
    op pooling_nhwc_min => PoolingNhwcMinOp: Window2DOp {}
    /// The unsigned minimum of each window of an NHWC image.
    op pooling_nhwc_min_unsigned => PoolingNhwcMinUnsignedOp: Window2DOp {}
    /// The sum of each window of an NHWC image.
    op pooling_nhwc_sum => PoolingNhwcSumOp: Window2DOp {}
    /// The maximum of each window of an NWC image.
    op pooling_nwc_max => PoolingNwcMaxOp: Window1DOp {}
    /// The unsigned maximum of each window of an NWC image.
    op pooling_nwc_max_unsigned => PoolingNwcMaxUnsignedOp: Window1DOp {}
    /// The minimum of each window of an NWC image.
    op pooling_nwc_min => PoolingNwcMinOp: Window1DOp {}
    /// The unsigned minimum of each window of an NWC image.
    op pooling_nwc_min_unsigned => PoolingNwcMinUnsignedOp: Window1DOp {}
    /// The sum of each window of an NWC image.
    op pooling_nwc_sum => PoolingNwcSumOp: Window1DOp {}
}
