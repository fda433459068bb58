//! The ops that call a vendor's library of sparse linear algebra.

use stratir_core::define::*;

use crate::common::short_name::name_declared_results;
use crate::gpu::DIALECT;
use crate::gpu::attributes::*;
use crate::gpu::constraints::*;
use crate::gpu::syntax::directives::Dependencies;

stratir_core::dialect! {
    part sparse of gpu

    /// A call to the sparse library, which starts once other queued work is done.
    template SparseCallOp {
        operands { asyncDependencies: variadic exact AsyncToken }
    }

    /// A [`SparseCallOp`] whose only result is its token.
    template SparseActionOp: SparseCallOp {
        results { asyncToken: optional exact AsyncToken }
    }

    /// Describes a buffer as a dense tensor.
    op create_dn_tensor => CreateDnTensorOp: SparseCallOp {
        operands { memref: AnyMemRef, dims: variadic Index }
        results { dnTensor: exact DenseTensor, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $memref `,` $dims attr-dict `:` \
                 type($dims) `into` type($memref)"
        result_names: name_declared_results
    }

    /// Releases the description of a dense tensor.
    op destroy_dn_tensor => DestroyDnTensorOp: SparseActionOp {
        operands { dnTensor: exact DenseTensor }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $dnTensor attr-dict"
    }

    /// Describes a sparse matrix that is stored by coordinates, with an array for each axis.
    op create_coo => CreateCooOp: SparseCallOp {
        operands { rows: Index, cols: Index, nnz: Index, rowIdxs: AnyMemRef, colIdxs: AnyMemRef, values: AnyMemRef }
        results { spmat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $rows `,` $cols `,` $nnz `,` $rowIdxs \
                 `,` $colIdxs `,` $values attr-dict `:` type($rowIdxs) `,` type($colIdxs) `,` type($values)"
        result_names: name_declared_results
    }

    /// Describes a sparse matrix that is stored by pairs of coordinates.
    op create_coo_aos => CreateCooAoSOp: SparseCallOp {
        operands { rows: Index, cols: Index, nnz: Index, idxs: AnyMemRef, values: AnyMemRef }
        results { spmat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $rows `,` $cols `,` $nnz `,` $idxs `,` \
                 $values attr-dict `:` type($idxs) `,` type($values)"
        result_names: name_declared_results
    }

    /// Describes a sparse matrix that is stored by compressed rows.
    op create_csr => CreateCsrOp: SparseCallOp {
        operands { rows: Index, cols: Index, nnz: Index, rowPos: AnyMemRef, colIdxs: AnyMemRef, values: AnyMemRef }
        results { spmat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $rows `,` $cols `,` $nnz `,` $rowPos \
                 `,` $colIdxs `,` $values attr-dict `:` type($rowPos) `,` type($colIdxs) `,` type($values)"
        result_names: name_declared_results
    }

    /// Describes a sparse matrix that is stored by compressed columns.
    op create_csc => CreateCscOp: SparseCallOp {
        operands { rows: Index, cols: Index, nnz: Index, colPos: AnyMemRef, rowIdxs: AnyMemRef, values: AnyMemRef }
        results { spmat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $rows `,` $cols `,` $nnz `,` $colPos \
                 `,` $rowIdxs `,` $values attr-dict `:` type($colPos) `,` type($rowIdxs) `,` type($values)"
        result_names: name_declared_results
    }

    /// Describes a sparse matrix that is stored by compressed rows of blocks.
    op create_bsr => CreateBsrOp: SparseCallOp {
        operands {
            brows: Index, bcols: Index, bnnz: Index, rBlockSize: Index, cBlockSize: Index, bRowPos: AnyMemRef,
            bColIdxs: AnyMemRef, values: AnyMemRef,
        }
        results { spmat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $brows `,` $bcols `,` $bnnz `,` \
                 $rBlockSize `,` $cBlockSize `,` $bRowPos `,` $bColIdxs `,` $values attr-dict `:` type($bRowPos) \
                 `,` type($bColIdxs) `,` type($values)"
        result_names: name_declared_results
    }

    /// Describes a dense buffer as a matrix in which two of every four elements are zero.
    op create_2to4_spmat => Create2To4SpMatOp: SparseCallOp {
        operands { rows: Index, cols: Index, memref: AnyMemRef }
        attributes { pruneFlag: Prune2To4SpMatFlag = Prune2To4SpMatFlag::PruneAndCheck }
        results { spMat: exact SparseMatrix, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) `{` $pruneFlag `}` $rows `,` $cols `,` \
                 $memref attr-dict `:` type($memref)"
        result_names: name_declared_results
    }

    /// Releases the description of a sparse matrix.
    op destroy_sp_mat => DestroySpMatOp: SparseActionOp {
        operands { spmat: exact SparseMatrix }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmat attr-dict"
    }

    /// Gives the numbers of rows, columns and stored elements of a sparse matrix.
    op spmat_get_size => SpMatGetSizeOp: SparseCallOp {
        operands { spmat: exact SparseMatrix }
        results { rows: Index, cols: Index, nnz: Index, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmat attr-dict"
        result_names: name_declared_results
    }

    /// Gives a matrix of compressed rows other buffers.
    op set_csr_pointers => SetCsrPointersOp: SparseActionOp {
        operands { spmat: exact SparseMatrix, positions: AnyMemRef, coordinates: AnyMemRef, values: AnyMemRef }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmat `,` $positions `,` $coordinates \
                 `,` $values attr-dict `:` type($positions) `,` type($coordinates) `,` type($values)"
    }

    /// Gives the size of the scratch buffer that `gpu.spmv` needs.
    op spmv_buffer_size => SpMVBufferSizeOp: SparseCallOp {
        operands { spmatA: exact SparseMatrix, dnX: exact DenseTensor, dnY: exact DenseTensor }
        attributes { modeA: TransposeMode = TransposeMode::NonTranspose, computeType: TypeAttr }
        results { bufferSz: Index, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmatA (`{` $modeA^ `}`)? `,` $dnX \
                 `,` $dnY attr-dict `into` $computeType"
        result_names: name_declared_results
    }

    /// Multiplies a sparse matrix by a dense vector.
    op spmv => SpMVOp: SparseActionOp {
        operands { spmatA: exact SparseMatrix, dnX: exact DenseTensor, dnY: exact DenseTensor, buffer: AnyMemRef }
        attributes { modeA: TransposeMode = TransposeMode::NonTranspose, computeType: TypeAttr }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmatA (`{` $modeA^ `}`)? `,` $dnX \
                 `,` $dnY `,` $buffer attr-dict `:` type($buffer) `into` $computeType"
    }

    /// Gives the sizes of the scratch buffers that `gpu.spmm` needs.
    op spmm_buffer_size => SpMMBufferSizeOp: SparseCallOp {
        operands { spmatA: exact SparseMatrix, dnmatB: exact DenseTensor, dnmatC: exact DenseTensor }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr,
        }
        results { bufferSzs: variadic Index, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmatA (`{` $modeA^ `}`)? `,` $dnmatB \
                 (`{` $modeB^ `}`)? `,` $dnmatC attr-dict `:` type($bufferSzs) `into` $computeType"
        result_names: name_declared_results
    }

    /// Multiplies a sparse matrix by a dense one.
    op spmm => SpMMOp: SparseActionOp {
        operands { spmatA: exact SparseMatrix, dnmatB: exact DenseTensor, dnmatC: exact DenseTensor, buffers: variadic AnyMemRef }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr,
        }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmatA (`{` $modeA^ `}`)? `,` $dnmatB \
                 (`{` $modeB^ `}`)? `,` $dnmatC `,` $buffers attr-dict `:` type($buffers) `into` $computeType"
    }

    /// Gives the size of the scratch buffer that `gpu.sddmm` needs.
    op sddmm_buffer_size => SDDMMBufferSizeOp: SparseCallOp {
        operands { dnmatA: exact DenseTensor, dnmatB: exact DenseTensor, spmatC: exact SparseMatrix }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr,
        }
        results { bufferSz: Index, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $dnmatA (`{` $modeA^ `}`)? `,` $dnmatB \
                 (`{` $modeB^ `}`)? `,` $spmatC attr-dict `into` $computeType"
        result_names: name_declared_results
    }

    /// Multiplies two dense matrices, but only where a sparse one has elements.
    op sddmm => SDDMMOp: SparseActionOp {
        operands { dnmatA: exact DenseTensor, dnmatB: exact DenseTensor, spmatC: exact SparseMatrix, buffer: AnyMemRef }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr,
        }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $dnmatA (`{` $modeA^ `}`)? `,` $dnmatB \
                 (`{` $modeB^ `}`)? `,` $spmatC `,` $buffer attr-dict `:` type($buffer) `into` $computeType"
    }

    /// Starts a product of two sparse matrices.
    op spgemm_create_descr => SpGEMMCreateDescrOp: SparseCallOp {
        results { desc: exact Product, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) attr-dict"
        result_names: name_declared_results
    }

    /// Releases the state of a product of two sparse matrices.
    op spgemm_destroy_descr => SpGEMMDestroyDescrOp: SparseActionOp {
        operands { desc: exact Product }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $desc attr-dict"
    }

    /// Takes a step of a product of two sparse matrices, and gives the size of the buffer that it needs.
    op spgemm_work_estimation_or_compute => SpGEMMWorkEstimationOrComputeOp: SparseCallOp {
        operands {
            desc: exact Product, spmatA: exact SparseMatrix, spmatB: exact SparseMatrix, spmatC: exact SparseMatrix, bufferSz: Index,
            buffer: AnyMemRef,
        }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr, kind: SpGEMMWorkEstimationOrComputeKind,
        }
        results { bufferSzNew: Index, asyncToken: optional exact AsyncToken }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) `{` $kind `}` $spmatA (`{` $modeA^ \
                 `}`)? `,` $spmatB (`{` $modeB^ `}`)? `,` $spmatC `,` $desc `,` $bufferSz `,` $buffer attr-dict `:` \
                 $computeType `into` type($buffer)"
        result_names: name_declared_results
    }

    /// Copies the product of two sparse matrices to its destination.
    op spgemm_copy => SpGEMMCopyOp: SparseActionOp {
        operands { desc: exact Product, spmatA: exact SparseMatrix, spmatB: exact SparseMatrix, spmatC: exact SparseMatrix }
        attributes {
            modeA: TransposeMode = TransposeMode::NonTranspose, modeB: TransposeMode = TransposeMode::NonTranspose,
            computeType: TypeAttr,
        }
        format: "custom<Dependencies>(type($asyncToken), $asyncDependencies) $spmatA (`{` $modeA^ `}`)? `,` $spmatB \
                 (`{` $modeB^ `}`)? `,` $spmatC `,` $desc attr-dict `:` $computeType"
    }
}
