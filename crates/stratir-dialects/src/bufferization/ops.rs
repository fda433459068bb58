//! The table of the `bufferization` dialect.

#![allow(non_upper_case_globals, reason = "constraints have MLIR's style of name")]

use stratir_core::Type;
use stratir_core::define::*;
use stratir_core::interfaces::*;

use super::canonicalize::{self, clone, dealloc};
use super::{fold, syntax, verify};
use crate::common::destination::DestinationStyle;
use crate::common::reify::ReifyResultShapes;
use crate::memref;

const TensorLike: TypeConstraint = AnyTensor.with_summary("TensorLikeType instance");
const BufferLike: TypeConstraint = AnyRankedOrUnrankedMemRef.with_summary("BufferLikeType instance");

stratir_core::dialect! {
    /// The ops at the border between tensors and buffers.
    dialect bufferization {
        verify_attribute: verify::op_attribute,
        verify_argument_attribute: verify::argument_attribute,
        extensions: [InliningRules::ALL]
    }

    /// Makes a tensor that will get a buffer of its own, with undefined elements or those of another.
    op alloc_tensor => AllocTensorOp {
        operands { dynamic_sizes: variadic Index, copy: optional AnyTensor, size_hint: optional Index }
        attributes { memory_space: optional AnyAttr }
        results { result: AnyTensor }
        traits { dyn ReifyResultShapes }
        parse: syntax::parse_alloc_tensor
        print: syntax::print_alloc_tensor
        verify: verify::alloc_tensor
        canonicalize: [canonicalize::alloc_tensor_with_constant_sizes]
    }

    /// Frees the storage of a tensor.
    op dealloc_tensor => DeallocTensorOp {
        operands { tensor: AnyTensor }
        format: "$tensor attr-dict `:` type($tensor)"
    }

    /// Puts the elements of a tensor in the storage of a given tensor, or in a given buffer.
    op materialize_in_destination => MaterializeInDestinationOp {
        operands { source: AnyTensor, dest: AnyShaped }
        attributes { restrict: UnitAttr, writable: UnitAttr }
        results { result: optional AnyTensor }
        traits { AllElementTypesMatch(source, dest), dyn DestinationStyle, dyn ReifyResultShapes, dyn MemoryEffects }
        format: "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:`
                 functional-type(operands, results)"
        verify: verify::materialize
        canonicalize: [canonicalize::materialize_of_cast]
    }

    /// Gives the contents of a buffer as a tensor.
    op to_tensor => ToTensorOp {
        operands { buffer: [read] BufferLike }
        attributes { restrict: UnitAttr, writable: UnitAttr }
        results { result: TensorLike }
        format: "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)"
        verify: verify::conversion
        fold: fold::to_tensor
    }

    /// Gives the buffer that will hold a tensor.
    op to_buffer => ToBufferOp {
        operands { tensor: TensorLike }
        attributes { read_only: UnitAttr }
        results { buffer: BufferLike }
        traits { Pure }
        format: "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)"
        verify: verify::conversion
        fold: fold::to_buffer
        canonicalize: [canonicalize::to_buffer_of_cast, canonicalize::to_buffer_of_to_tensor]
    }

    /// Gives a buffer with the same contents, which may be a copy. Neither may be written to afterwards.
    op clone => CloneOp {
        operands { input: [read] AnyRankedOrUnrankedMemRef }
        results { output: [write, allocate] AnyRankedOrUnrankedMemRef }
        format: "$input attr-dict `:` type($input) `to` type($output)"
        fold: memref::fold_casts
        canonicalize: [clone::reuse_input]
    }

    /// Frees each buffer whose condition holds, unless a retained one aliases it. Each result tells whether that
    /// retained buffer has taken one over.
    op dealloc => DeallocOp {
        operands {
            memrefs: variadic AnyRankedOrUnrankedMemRef,
            conditions: variadic I1,
            retained: variadic AnyRankedOrUnrankedMemRef,
        }
        results { updatedConditions: variadic I1 }
        format: "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?
                 (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict"
        infer: |cx, state| Ok(vec![Type::bool(cx); state.operand_group(cx, 2).len()])
        verify: verify::dealloc
        canonicalize: [
            dealloc::merge_memrefs, dealloc::merge_retained, dealloc::of_nothing, dealloc::drop_never_freed,
            dealloc::skip_base_of_allocation, dealloc::drop_unused_allocations,
        ]
    }
}
