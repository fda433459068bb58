//! The ops on matrices that the threads of a subgroup hold together.

use stratir_core::define::*;
use stratir_core::interfaces::MemoryEffects;

use crate::gpu::constraints::*;
use crate::gpu::verify::matrices as verify;
use crate::gpu::{DIALECT, MMAElementwiseOp};

stratir_core::dialect! {
    part matrix of gpu

    /// Loads a matrix whose rows start `leadDimension` elements apart.
    op subgroup_mma_load_matrix => SubgroupMmaLoadMatrixOp {
        operands { srcMemref: [read] MatrixBuffer, indices: variadic Index }
        attributes { leadDimension: IndexAttr, transpose: UnitAttr }
        results { res: Matrix }
        traits { dyn MemoryEffects }
        format: "$srcMemref `[` $indices `]` attr-dict `:` type($srcMemref) `->` type($res)"
        verify: verify::load
    }

    /// Stores a matrix so that its rows start `leadDimension` elements apart.
    op subgroup_mma_store_matrix => SubgroupMmaStoreMatrixOp {
        operands { src: StoredMatrix, dstMemref: [write] MatrixBuffer, indices: variadic Index }
        attributes { leadDimension: IndexAttr, transpose: UnitAttr }
        traits { dyn MemoryEffects }
        format: "$src `,` $dstMemref `[` $indices `]` attr-dict `:` type($src) `,` type($dstMemref)"
        verify: verify::store
    }

    /// Adds the product of two matrices to a third.
    op subgroup_mma_compute => SubgroupMmaComputeOp {
        operands { opA: FactorMatrix, opB: FactorMatrix, opC: SumMatrix }
        attributes { a_transpose: UnitAttr, b_transpose: UnitAttr }
        results { res: Matrix }
        traits { Pure, AllTypesMatch(opC, res) }
        format: "$opA `,` $opB `,` $opC attr-dict `:` type($opA) `,` type($opB) `->` type($res)"
        verify: verify::compute
    }

    /// Gives a matrix with one value in all elements.
    op subgroup_mma_constant_matrix => SubgroupMmaConstantMatrixOp {
        operands { value: MatrixFill }
        results { res: Matrix }
        traits { Pure, TypesMatchWith("value type matches element type of mma_matrix", res, value, matrix_element) }
        format: "$value attr-dict `:` type($res)"
    }

    /// Gives one of the elements that this thread holds.
    op subgroup_mma_extract_thread_local => SubgroupMmaExtractThreadLocalOp {
        operands { matrix: Matrix, indices: variadic Index }
        results { res: Scalar }
        traits { Pure, TypesMatchWith("value type matches element type of mma_matrix", matrix, res, matrix_element) }
        format: "$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($res)"
    }

    /// Replaces one of the elements that this thread holds.
    op subgroup_mma_insert_thread_local => SubgroupMmaInsertThreadLocalOp {
        operands { value: Scalar, matrix: Matrix, indices: variadic Index }
        results { res: Matrix }
        traits { Pure, TypesMatchWith("value type matches element type of mma_matrix", matrix, value, matrix_element) }
        format: "$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($res)"
    }

    /// Combines matrices element by element.
    op subgroup_mma_elementwise => SubgroupMmaElementwiseOp {
        operands { args: variadic Matrix }
        attributes { opType: MMAElementwiseOp }
        results { res: Matrix }
        traits { Pure }
        format: "$opType $args attr-dict `:` functional-type($args, $res)"
    }
}
