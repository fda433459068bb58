//! The table of the dialect: its ops and attributes.

use stratir_core::define::*;
use stratir_core::dialect;
use stratir_core::interfaces::{ConditionallySpeculatable, InliningRules, MemoryEffects};

use super::constraints::*;
use super::{canonicalize, fold, infer, syntax, verify};
use crate::arith::FastMathFlags;
use crate::common::destination::DestinationStyle;
use crate::common::mixed::DynamicIndexList;

dialect! {
    /// Operations on n-dimensional SIMD values, independent of any target.
    dialect vector { materialize_constant: crate::arith::materialize, extensions: [InliningRules::OPS] }

    /// How two elements are combined in a reduction or a contraction.
    #[non_exhaustive]
    enum CombiningKind in kind "Kind of combining function for contractions and reductions"
        (class: "::mlir::vector::CombiningKind", record: "Vector_CombiningKindAttr")
    {
        Add = 0 "add", Mul = 1 "mul", MinUI = 2 "minui", MinSI = 3 "minsi", MinNumF = 4 "minnumf",
        MaxUI = 5 "maxui", MaxSI = 6 "maxsi", MaxNumF = 7 "maxnumf", And = 8 "and", Or = 9 "or", Xor = 10 "xor",
        MaximumF = 12 "maximumf", MinimumF = 11 "minimumf"
    }

    /// Whether a dimension of a contraction is kept or summed over.
    #[non_exhaustive]
    enum IteratorType in iterator_type "Iterator type"
        (class: "::mlir::vector::IteratorType", record: "Vector_IteratorTypeEnum")
    {
        Parallel = 0 "parallel", Reduction = 1 "reduction"
    }

    /// What `vector.print` writes after its operand.
    #[non_exhaustive]
    enum PrintPunctuation in punctuation "Punctuation for separating vectors or vector elements"
        (class: "::mlir::vector::PrintPunctuation", record: "Vector_PrintPunctuation")
    {
        NoPunctuation = 0 "no_punctuation", NewLine = 1 "newline", Comma = 2 "comma", Open = 3 "open", Close = 4 "close"
    }

    // Arithmetic

    /// Multiplies two vectors, and combines the products along some dimensions into an accumulator.
    op contract => ContractionOp {
        operands { lhs: AnyVectorOfNonZeroRank, rhs: AnyVectorOfNonZeroRank, acc: AnyType }
        results { result: AnyType }
        attributes {
            indexing_maps: ArrayAttr, iterator_types: IteratorTypeArrayAttr, kind: CombiningKind = CombiningKind::Add
        }
        traits {
            Pure,
            Predicate("lhs and rhs have same element type", operands_share_element),
            Predicate("third operand acc and result have same element type", result_has_element_of::<2>),
        }
        parse: syntax::parse_contract
        print: syntax::print_contract
        verify: verify::contract
        canonicalize: [canonicalize::absorb_addition]
    }

    /// Combines the elements of a vector of at most one dimension into a scalar.
    op reduction => ReductionOp {
        operands { vector: AnyVectorOfAnyRank, acc: optional AnyType }
        results { dest: AnyType }
        attributes { kind: CombiningKind, fastmath: FastMathFlags = FastMathFlags::NONE }
        traits {
            Pure,
            Predicate("source operand and result have same element type", result_has_element_of::<0>),
            TypesMatchWith("dest and acc have the same type", dest, acc, |_, ty| Some(ty)),
        }
        format: "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into` \
                 type($dest)"
        verify: verify::reduction
        canonicalize: [canonicalize::reduction_of_one_element]
    }

    /// Combines the elements of a vector along some of its dimensions.
    op multi_reduction => MultiDimReductionOp {
        operands { source: AnyVectorOfNonZeroRank, acc: AnyType }
        results { dest: AnyType }
        attributes { kind: CombiningKind, reduction_dims: DenseI64ArrayAttr }
        traits {
            Pure,
            AllTypesMatch(dest, acc),
            Predicate("source operand and result have same element type", result_has_element_of::<0>),
        }
        format: "$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)"
        verify: verify::multi_reduction
        canonicalize: [canonicalize::reduction_of_unit_dims]
    }

    /// Computes the running combination of the elements along one dimension.
    op scan => ScanOp {
        operands { source: AnyVectorOfNonZeroRank, initial_value: AnyVectorOfAnyRank }
        results { dest: AnyVectorOfNonZeroRank, accumulated_value: AnyVectorOfAnyRank }
        attributes { kind: CombiningKind, reduction_dim: I64Attr, inclusive: BoolAttr }
        traits { Pure, AllTypesMatch(source, dest), AllTypesMatch(initial_value, accumulated_value) }
        format: "$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)"
        result_names: syntax::name_scan_results
        verify: verify::scan
    }

    /// Computes `lhs * rhs + acc` for each element, rounding once.
    op fma => FMAOp {
        operands { lhs: FloatVector, rhs: FloatVector, acc: FloatVector }
        results { result: FloatVector }
        traits { Pure, AllTypesMatch(lhs, rhs, acc, result), ElementwiseMappable }
        format: "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)"
    }

    /// Multiplies each element of a vector by each of another, or by a scalar.
    op outerproduct => OuterProductOp {
        operands { lhs: AnyVectorOfNonZeroRank, rhs: AnyType, acc: optional AnyVectorOfNonZeroRank }
        results { result: AnyVectorOfNonZeroRank }
        attributes { kind: CombiningKind = CombiningKind::Add }
        traits {
            Pure,
            Predicate("lhs operand and result have same element type", result_has_element_of::<0>),
            Predicate("rhs operand and result have same element type", result_has_element_of::<1>),
        }
        parse: syntax::parse_outer_product
        print: syntax::print_outer_product
        verify: verify::outer_product
    }

    // Rearrangement

    /// Repeats a scalar or a vector along new leading dimensions and along dimensions of size one.
    op broadcast => BroadcastOp {
        operands { source: AnyType }
        results { vector: AnyVectorOfAnyRank }
        traits { Pure, Predicate("source operand and result have same element type", result_has_element_of::<0>) }
        format: "$source attr-dict `:` type($source) `to` type($vector)"
        verify: verify::broadcast
        fold: fold::broadcast
        canonicalize: [canonicalize::broadcast_of_broadcast]
    }

    /// Picks rows of two vectors by their positions in the concatenation of both.
    op shuffle => ShuffleOp {
        operands { v1: AnyFixedVectorOfAnyRank, v2: AnyFixedVectorOfAnyRank }
        results { vector: AnyVectorOfNonZeroRank }
        attributes { mask: DenseI64ArrayAttr }
        traits {
            Pure,
            Predicate("first operand v1 and result have same element type", result_has_element_of::<0>),
            Predicate("second operand v2 and result have same element type", result_has_element_of::<1>),
        }
        format: "operands $mask attr-dict `:` type(operands)"
        infer: infer::shuffle
        verify: verify::shuffle
        fold: fold::shuffle
        canonicalize: [
            canonicalize::shuffle_of_splats,
            canonicalize::shuffle_to_interleave,
            canonicalize::shuffle_of_zero_rank,
        ]
    }

    /// Alternates the elements of two vectors along the last dimension.
    op interleave => InterleaveOp {
        operands { lhs: AnyVectorOfAnyRank, rhs: AnyVectorOfAnyRank }
        results { result: AnyVectorOfNonZeroRank }
        traits {
            Pure,
            AllTypesMatch(lhs, rhs),
            TypesMatchWith("type of 'result' is double the width of the inputs", lhs, result, infer::doubled),
        }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"
    }

    /// Splits a vector into the even and the odd elements of its last dimension.
    op deinterleave => DeinterleaveOp {
        operands { source: AnyVectorOfNonZeroRank }
        results { res1: AnyVectorOfNonZeroRank, res2: AnyVectorOfNonZeroRank }
        traits {
            Pure,
            Predicate("the trailing dimension of the source vector has an even number of elements", has_even_width),
            TypesMatchWith(
                "the trailing dimension of the results is half the width of source trailing dimension",
                source, res1, infer::halved
            ),
            AllTypesMatch(res1, res2),
        }
        format: "$source attr-dict `:` type($source) `->` type($res1)"
        result_names: syntax::name_halves
    }

    /// Gives the same elements, in the same order, another shape.
    op shape_cast => ShapeCastOp {
        operands { source: AnyVectorOfAnyRank }
        results { result: AnyVectorOfAnyRank }
        traits { Pure }
        format: "$source attr-dict `:` type($source) `to` type($result)"
        verify: verify::shape_cast
        fold: fold::shape_cast
        canonicalize: [canonicalize::shape_cast_of_mask, canonicalize::shape_cast_of_broadcast]
    }

    /// Reads the bits of each innermost row as elements of another type.
    op bitcast => BitCastOp {
        operands { source: AnyVectorOfAnyRank }
        results { result: AnyVectorOfAnyRank }
        traits { Pure, AllRanksMatch(source, result) }
        format: "$source attr-dict `:` type($source) `to` type($result)"
        verify: verify::bitcast
        fold: fold::bitcast
    }

    /// Permutes the dimensions of a vector.
    op transpose => TransposeOp {
        operands { vector: AnyVectorOfAnyRank }
        results { result: AnyVectorOfAnyRank }
        attributes { permutation: DenseI64ArrayAttr }
        traits { Pure, Predicate("operand and result have same element type", result_has_element_of::<0>) }
        format: "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)"
        verify: verify::transpose
        fold: fold::transpose
        canonicalize: [
            canonicalize::transpose_of_mask,
            canonicalize::transpose_of_shape_cast,
            canonicalize::transpose_of_transpose,
            canonicalize::transpose_of_elements,
            canonicalize::transpose_of_broadcast,
        ]
    }

    // Elements and slices

    /// Takes the element or the subvector at a position. An index of -1 gives poison.
    op extract => ExtractOp {
        operands { source: AnyVectorOfAnyRank, dynamic_position: variadic Index }
        results { result: AnyType }
        attributes { static_position: DenseI64ArrayAttr }
        traits { Pure, Predicate("operand and result have same element type", result_has_element_of::<0>) }
        format: "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` \
                 type($result) `from` type($source)"
        infer: infer::extract
        compatible_results: infer::is_compatible_extract
        verify: verify::extract
        fold: fold::extract
        canonicalize: [
            canonicalize::extract_of_broadcast,
            canonicalize::extract_of_create_mask,
            canonicalize::extract_of_shape_cast,
            canonicalize::extract_of_elements,
        ]
    }

    /// Replaces the element or the subvector at a position. An index of -1 gives poison.
    op insert => InsertOp {
        operands { valueToStore: AnyType, dest: AnyVectorOfAnyRank, dynamic_position: variadic Index }
        results { result: AnyVectorOfAnyRank }
        attributes { static_position: DenseI64ArrayAttr }
        traits {
            Pure,
            Predicate("source operand and result have same element type", result_has_element_of::<0>),
            AllTypesMatch(dest, result),
        }
        format: "$valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` \
                 type($valueToStore) `into` type($dest)"
        verify: verify::insert
        fold: fold::insert
        canonicalize: [
            canonicalize::insert_to_broadcast,
            canonicalize::insert_of_splats,
            canonicalize::inserts_to_elements,
        ]
    }

    /// Gives all elements of a vector, in row-major order.
    op to_elements => ToElementsOp {
        operands { source: AnyVectorOfAnyRank }
        results { elements: variadic AnyType }
        traits {
            Pure,
            RangedTypesMatchWith(
                "shaped type 'source' matches 'elements' element count and types", source, elements, infer::elements
            ),
        }
        format: "$source attr-dict `:` type($source)"
        fold: fold::to_elements
        canonicalize: [canonicalize::elements_of_broadcast]
    }

    /// Makes a vector of its elements, in row-major order.
    op from_elements => FromElementsOp {
        operands { elements: variadic AnyType }
        results { dest: AnyFixedVectorOfAnyRank }
        traits {
            Pure,
            RangedTypesMatchWith(
                "shaped type 'dest' matches 'elements' element count and types", dest, elements, infer::elements
            ),
        }
        format: "$elements attr-dict `:` type($dest)"
        fold: fold::from_elements
        canonicalize: [canonicalize::elements_to_broadcast, canonicalize::elements_to_shape_cast]
    }

    /// Takes a run of elements from a scalable vector.
    op "scalable.extract" => ScalableExtractOp {
        operands { source: ScalableRow }
        results { result: Row }
        attributes { pos: I64Attr }
        traits {
            Pure,
            AllElementTypesMatch(source, result),
            Predicate("position is a multiple of the result length.", is_aligned_extract),
        }
        format: "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)"
    }

    /// Replaces a run of elements of a scalable vector.
    op "scalable.insert" => ScalableInsertOp {
        operands { valueToStore: Row, dest: ScalableRow }
        results { result: ScalableRow }
        attributes { pos: I64Attr }
        traits {
            Pure,
            AllElementTypesMatch(valueToStore, dest),
            AllTypesMatch(dest, result),
            Predicate("position is a multiple of the source length.", is_aligned_insert),
        }
        format: "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)"
    }

    /// Takes a box of elements, given by offsets and sizes in the leading dimensions.
    op extract_strided_slice => ExtractStridedSliceOp {
        operands { source: AnyVectorOfNonZeroRank }
        results { result: AnyVectorOfNonZeroRank }
        attributes { offsets: I64ArrayAttr, sizes: I64ArrayAttr, strides: I64ArrayAttr }
        traits { Pure, Predicate("operand and result have same element type", result_has_element_of::<0>) }
        format: "$source attr-dict `:` type($source) `to` type(results)"
        verify: verify::extract_strided_slice
        fold: fold::extract_strided_slice
        canonicalize: [
            canonicalize::slice_of_create_mask,
            canonicalize::slice_of_constant_mask,
            canonicalize::slice_of_broadcast,
            canonicalize::slice_to_extract,
        ]
    }

    /// Replaces a box of elements that starts at the given offsets.
    op insert_strided_slice => InsertStridedSliceOp {
        operands { valueToStore: AnyVectorOfNonZeroRank, dest: AnyVectorOfNonZeroRank }
        results { result: AnyVectorOfNonZeroRank }
        attributes { offsets: I64ArrayAttr, strides: I64ArrayAttr }
        traits {
            Pure,
            Predicate("operand #0 and result have same element type", result_has_element_of::<0>),
            AllTypesMatch(dest, result),
        }
        format: "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)"
        verify: verify::insert_strided_slice
        fold: fold::insert_strided_slice
        canonicalize: [canonicalize::insert_unchanged_slice, canonicalize::insert_constant_slice]
    }

    // Memory

    /// Reads a slice of a memref or a tensor, with padding where it is masked off or out of bounds.
    op transfer_read => TransferReadOp {
        operands { base: AnyShaped, indices: variadic Index, padding: AnyType, mask: optional Mask }
        results { vector: AnyVectorOfAnyRank }
        attributes { permutation_map: AffineMapAttr, in_bounds: BoolArrayAttr }
        traits { dyn MemoryEffects, dyn ConditionallySpeculatable, dyn DestinationStyle, VerifiedBySignature }
        parse: syntax::parse_transfer_read
        print: syntax::print_transfer_read
        verify: verify::transfer_read
        fold: fold::transfer_read
        canonicalize: [canonicalize::read_of_write]
    }

    /// Writes a slice of a memref or a tensor, but for what is masked off or out of bounds.
    op transfer_write => TransferWriteOp {
        operands { valueToStore: AnyVectorOfAnyRank, base: AnyShaped, indices: variadic Index, mask: optional Mask }
        results { result: optional AnyRankedTensor }
        attributes { permutation_map: AffineMapAttr, in_bounds: BoolArrayAttr }
        traits { dyn MemoryEffects, dyn ConditionallySpeculatable, dyn DestinationStyle, VerifiedBySignature }
        parse: syntax::parse_transfer_write
        print: syntax::print_transfer_write
        verify: verify::transfer_write
        fold: fold::transfer_write
        canonicalize: [
            crate::tensor::fold_casts_into_destination_style,
            canonicalize::skip_overwritten,
            canonicalize::write_into_slice,
        ]
    }

    /// Reads a vector from a memref.
    op load => LoadOp {
        operands { base: [read] AnyMemRef, indices: variadic Index }
        results { result: AnyVectorOfAnyRank }
        attributes { nontemporal: optional BoolAttr = false, alignment: optional AlignmentAttr }
        format: "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)"
        verify: verify::load
        fold: crate::memref::fold_casts
    }

    /// Writes a vector to a memref.
    op store => StoreOp {
        operands { valueToStore: AnyVectorOfAnyRank, base: [write] AnyMemRef, indices: variadic Index }
        attributes { nontemporal: optional BoolAttr = false, alignment: optional AlignmentAttr }
        format: "$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($valueToStore)"
        verify: verify::store
        fold: crate::memref::fold_casts
    }

    /// Reads the lanes that a mask selects, and takes the others from `pass_thru`.
    op maskedload => MaskedLoadOp {
        operands { base: [read] AnyMemRef, indices: variadic Index, mask: Mask, pass_thru: AnyVectorOfNonZeroRank }
        results { result: AnyVectorOfNonZeroRank }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` \
                 type($pass_thru) `into` type($result)"
        verify: verify::masked_load
        fold: crate::memref::fold_casts
        canonicalize: [canonicalize::uniformly_masked_load]
    }

    /// Writes the lanes that a mask selects.
    op maskedstore => MaskedStoreOp {
        operands { base: [write] AnyMemRef, indices: variadic Index, mask: Mask, valueToStore: AnyVectorOfNonZeroRank }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` \
                 type($valueToStore)"
        verify: verify::masked_store
        fold: crate::memref::fold_casts
        canonicalize: [canonicalize::uniformly_masked_store]
    }

    /// Reads consecutive elements into the lanes that a mask selects, and takes the others from `pass_thru`.
    op expandload => ExpandLoadOp {
        operands { base: [read] AnyMemRef, indices: variadic Index, mask: FixedMask, pass_thru: AnyVectorOfNonZeroRank }
        results { result: AnyVectorOfNonZeroRank }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` \
                 type($pass_thru) `into` type($result)"
        verify: verify::expand_load
        canonicalize: [canonicalize::uniformly_masked_load]
    }

    /// Writes the lanes that a mask selects to consecutive elements.
    op compressstore => CompressStoreOp {
        operands {
            base: [write] AnyMemRef, indices: variadic Index, mask: FixedMask, valueToStore: AnyVectorOfNonZeroRank
        }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` \
                 type($valueToStore)"
        verify: verify::compress_store
        canonicalize: [canonicalize::uniformly_masked_store]
    }

    /// Reads each lane that a mask selects from an index of its own, and takes the others from `pass_thru`.
    op gather => GatherOp {
        operands {
            base: [read] TensorOrMemRef, offsets: variadic Index, indices: IndexVector, mask: Mask,
            pass_thru: AnyVectorOfNonZeroRank
        }
        results { result: AnyVectorOfNonZeroRank }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` \
                 type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"
        verify: verify::gather
        canonicalize: [canonicalize::gather_nothing, canonicalize::contiguous_gather]
    }

    /// Writes each lane that a mask selects to an index of its own.
    op scatter => ScatterOp {
        operands {
            base: [write] TensorOrMemRef, offsets: variadic Index, indices: IndexVector, mask: Mask,
            valueToStore: AnyVectorOfNonZeroRank
        }
        results { result: optional AnyRankedTensor }
        attributes { alignment: optional AlignmentAttr }
        format: "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` \
                 type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?"
        verify: verify::scatter
        canonicalize: [canonicalize::scatter_nothing, canonicalize::contiguous_scatter]
    }

    /// Views the trailing dimensions of a memref as those of its vector elements.
    op type_cast => TypeCastOp {
        operands { memref: AnyStaticShapeMemRef }
        results { result: AnyMemRef }
        traits { Pure }
        format: "$memref attr-dict `:` type($memref) `to` type($result)"
        verify: verify::type_cast
    }

    // Masks

    /// Makes a mask that is set in a box of constant sizes at the origin.
    op constant_mask => ConstantMaskOp {
        results { result: MaskOfAnyRank }
        attributes { mask_dim_sizes: DenseI64ArrayAttr }
        traits { Pure }
        format: "$mask_dim_sizes attr-dict `:` type(results)"
        verify: verify::constant_mask
        fold: fold::constant_mask
    }

    /// Makes a mask that is set in a box at the origin. The sizes are clamped to those of the vector.
    op create_mask => CreateMaskOp {
        operands { sizes: variadic Index }
        results { result: MaskOfAnyRank }
        traits { Pure }
        format: "$sizes attr-dict `:` type(results)"
        verify: verify::create_mask
        canonicalize: [canonicalize::create_constant_mask]
    }

    /// Runs the op in its region only on the lanes that a mask selects.
    op mask => MaskOp {
        operands { mask: Mask, passthru: optional AnyType }
        results { outputs: variadic AnyType }
        regions { maskRegion: SizedRegion(1) }
        traits { SingleBlockImplicitTerminator("vector.yield"), RecursiveMemoryEffects, NoRegionArguments }
        parse: syntax::parse_mask
        print: syntax::print_mask
        verify: verify::mask
        fold: fold::mask
        canonicalize: [canonicalize::unmask, canonicalize::empty_mask_to_select]
    }

    /// Ends the region of a vector op, and gives it its results.
    op yield => YieldOp {
        operands { values: variadic AnyType }
        traits { Pure, ReturnLike, Terminator }
        format: "attr-dict ($values^ `:` type($values))?"
    }

    // The rest

    /// Makes the vector 0, 1, 2 and so on.
    op step => StepOp {
        results { result: IndexRow }
        traits { Pure }
        format: "attr-dict `:` type($result)"
        canonicalize: [canonicalize::compare_step]
    }

    /// Gives the factor by which scalable dimensions are multiplied at run time.
    op vscale => VectorScaleOp {
        results { res: Index }
        traits { Pure }
        format: "attr-dict"
        result_names: "vscale"
    }

    /// Writes a value, a string or punctuation to the standard output.
    op print => PrintOp {
        operands { source: optional PrintableType }
        attributes { punctuation: PrintPunctuation = PrintPunctuation::NewLine, stringLiteral: optional StringLiteral }
        traits {
            dyn MemoryEffects,
            Predicate("`source` or `punctuation` are not set when printing strings", prints_one_thing),
        }
        format: "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict"
    }
}
