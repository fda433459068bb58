//! The types, enums and attributes of the `gpu` dialect.

use stratir_core::define::*;

use super::DIALECT;
use super::syntax::attributes::{self as syntax, BareMap, Object};
use super::verify::attributes as verify;
use crate::scf::DeviceMapping;

stratir_core::dialect! {
    part attributes of gpu

    /// Stands for work that the host has queued, so that other work can wait for it.
    type "async.token" => AsyncTokenType { summary: "async token type" }

    /// A matrix that the threads of a subgroup hold together, in one of the roles `AOp`, `BOp` and `COp`.
    type mma_matrix => MMAMatrixType {
        summary: "MMAMatrix type"
        parameters { shape: DenseI64ArrayAttr, element: TypeAttr, operand: BytesAttr }
        parse: syntax::parse_matrix
        print: syntax::print_matrix
        verify: |cx, shape, element, role| verify::matrix(cx, shape.len(), element, role)
    }

    /// A dense tensor, as the sparse library knows it.
    type "sparse.dntensor_handle" => SparseDnTensorHandleType { summary: "dense tensor handle type" }

    /// A sparse matrix, as the sparse library knows it.
    type "sparse.spmat_handle" => SparseSpMatHandleType { summary: "sparse matrix handle type" }

    /// The state of a product of two sparse matrices.
    type "sparse.spgemmop_handle" => SparseSpGEMMOpHandleType { summary: "SpGEMM operation handle type" }

    /// Which threads share a piece of memory.
    #[non_exhaustive]
    enum AddressSpace in address_space "GPU address space" (record: "GPU_AddressSpaceAttr") {
        Global = 1 "global", Workgroup = 2 "workgroup", Private = 3 "private",
    }

    /// An axis of a grid, cluster or block.
    enum Dimension in dim "a dimension, either 'x', 'y', or 'z'" (format: "$value", record: "GPU_DimensionAttr") {
        X = 0 "x", Y = 1 "y", Z = 2 "z",
    }

    /// How a reduction combines two values.
    #[non_exhaustive]
    enum AllReduceOperation in all_reduce_op "built-in reduction operations supported by gpu.allreduce."
        (format: "$value", record: "GPU_AllReduceOperationAttr") {
        Add = 0 "add", Mul = 1 "mul", MinUI = 2 "minui", MinSI = 3 "minsi", MinNumF = 4 "minnumf", MaxUI = 5 "maxui",
        MaxSI = 6 "maxsi", MaxNumF = 7 "maxnumf", And = 8 "and", Or = 9 "or", Xor = 10 "xor",
        MinimumF = 11 "minimumf", MaximumF = 12 "maximumf",
    }

    /// How a shuffle finds the lane to read from.
    #[non_exhaustive]
    enum ShuffleMode in shuffle_mode "Indexing modes supported by gpu.shuffle."
        (format: "$value", record: "GPU_ShuffleModeAttr") {
        Xor = 0 "xor", Up = 2 "up", Down = 1 "down", Idx = 3 "idx",
    }

    /// Which lane a broadcast reads from.
    #[non_exhaustive]
    enum BroadcastType in broadcast "a lane to broadcast from" (format: "$value", record: "GPU_BroadcastTypeAttr") {
        FirstActiveLane = 0 "first_active_lane", SpecificLane = 1 "specific_lane",
    }

    /// What is done to each element of a matrix.
    #[non_exhaustive]
    enum MMAElementwiseOp in mma_element_wise "elementwise operation to apply to mma matrix"
        (format: "$value", record: "MMAElementWiseAttr") {
        AddF = 0 "addf", MulF = 1 "mulf", SubF = 2 "subf", MaxF = 3 "maxf", MinF = 4 "minf", DivF = 5 "divf",
        AddI = 6 "addi", MulI = 7 "muli", SubI = 8 "subi", DivS = 9 "divs", DivU = 10 "divu", NegateF = 11 "negatef",
        NegateS = 12 "negates", ExtF = 13 "extf",
    }

    /// Whether a dense matrix is pruned to two of every four elements, and checked.
    #[non_exhaustive]
    enum Prune2To4SpMatFlag in prune_2to4_spmat_flag "pruning strategy for 2:4 sparse matrix"
        (format: "$value", record: "GPU_Prune2To4SpMatFlagAttr") {
        None = 0 "NONE", PruneOnly = 1 "PRUNE_ONLY", PruneAndCheck = 2 "PRUNE_AND_CHECK",
    }

    /// Whether a product reads a matrix transposed.
    #[non_exhaustive]
    enum TransposeMode in mat_transpose_mode "transpose mode of sparse matrix supported by sparse tensor ops"
        (format: "$value", record: "GPU_TransposeModeAttr") {
        NonTranspose = 0 "NON_TRANSPOSE", Transpose = 1 "TRANSPOSE", ConjugateTranspose = 2 "CONJUGATE_TRANSPOSE",
    }

    /// A step of a product of two sparse matrices.
    #[non_exhaustive]
    enum SpGEMMWorkEstimationOrComputeKind in spgemm_work_estimation_or_compute_kind
        "choose whether spgemm_work_estimation_or_compute does work estimation or compute"
        (
            format: "$value",
            record: "GPU_SpGEMMWorkEstimationOrComputeKindAttr"
        ) {
        WorkEstimation = 0 "WORK_ESTIMATION", Compute = 1 "COMPUTE",
    }

    /// How far an object has been compiled.
    #[non_exhaustive]
    enum CompilationTarget: i32 "GPU compilation format" {
        Offload = 1 "offload", Assembly = 2 "assembly", Binary = 3 "bin", Fatbin = 4 "fatbin",
    }

    /// An axis of the hardware, or of a numbering of all its units in one line.
    #[non_exhaustive]
    enum MappingId: i64 "Mapping ids for loop mapping" {
        DimX = 0 "x", DimY = 1 "y", DimZ = 2 "z", LinearDim0 = 3 "linear_dim_0", LinearDim1 = 4 "linear_dim_1",
        LinearDim2 = 5 "linear_dim_2", LinearDim3 = 6 "linear_dim_3", LinearDim4 = 7 "linear_dim_4",
        LinearDim5 = 8 "linear_dim_5", LinearDim6 = 9 "linear_dim_6", LinearDim7 = 10 "linear_dim_7",
        LinearDim8 = 11 "linear_dim_8", LinearDim9 = 12 "linear_dim_9",
    }

    /// What runs the iterations of a dimension of an `scf.parallel`.
    #[non_exhaustive]
    enum Processor: i64 "processor for loop mapping" {
        BlockX = 0 "block_x", BlockY = 1 "block_y", BlockZ = 2 "block_z", ThreadX = 3 "thread_x",
        ThreadY = 4 "thread_y", ThreadZ = 5 "thread_z", Sequential = 6 "sequential",
    }

    /// Spreads a dimension of a loop over blocks.
    attribute block => BlockMappingAttr {
        record: "GPUBlockMappingAttr"
        parameters { block: MappingId "::mlir::gpu::MappingId" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Spreads a dimension of a loop over groups of warps.
    attribute warpgroup => WarpgroupMappingAttr {
        record: "GPUWarpgroupMappingAttr"
        parameters { warpgroup: MappingId "::mlir::gpu::MappingId" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Spreads a dimension of a loop over warps.
    attribute warp => WarpMappingAttr {
        record: "GPUWarpMappingAttr"
        parameters { warp: MappingId "::mlir::gpu::MappingId" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Spreads a dimension of a loop over threads.
    attribute thread => ThreadMappingAttr {
        record: "GPUThreadMappingAttr"
        parameters { thread: MappingId "::mlir::gpu::MappingId" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Spreads a dimension of a loop over the lanes of a warp.
    attribute lane => LaneMappingAttr {
        record: "GPULaneMappingAttr"
        parameters { lane: MappingId "::mlir::gpu::MappingId" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Limits a loop to the units whose bits are set.
    attribute mask => MappingMaskAttr {
        record: "GPUMappingMaskAttr"
        parameters { mask: UI64Attr "uint64_t" }
        traits { dyn DeviceMapping }
        format: "`<` params `>`"
    }

    /// Places data in an address space.
    attribute memory_space => MemorySpaceMappingAttr {
        record: "GPUMemorySpaceMappingAttr"
        parameters { address_space: AddressSpace "::mlir::gpu::AddressSpace" }
        traits { dyn DeviceMapping }
        format: "`` $address_space"
    }

    /// Gives a dimension of an `scf.parallel` to a processor, with maps for its id and its number.
    attribute loop_dim_map => ParallelLoopDimMappingAttr {
        record: "ParallelLoopDimMappingAttr"
        parameters {
            processor: Processor "::mlir::gpu::Processor",
            map: BareMap "AffineMap",
            bound: BareMap "AffineMap",
        }
        format: "`<` struct(params) `>`"
    }

    /// The name, signature and further facts of a compiled kernel.
    attribute kernel_metadata => KernelMetadataAttr {
        record: "GPU_KernelMetadataAttr"
        parameters {
            name: BytesAttr "StringAttr",
            function_type: TypeAttr "Type",
            arg_attrs: optional ArrayAttr "ArrayAttr",
            metadata: optional DictionaryAttr "DictionaryAttr",
        }
        format: "`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`"
        verify: |cx, name, _, arguments, _| verify::kernel_metadata(cx, name, arguments)
    }

    /// The kernels of an object, in the order of their names.
    attribute kernel_table => KernelTableAttr {
        parameters { kernels: ArrayOf<KernelMetadataAttr> }
        parse: |p, _| syntax::parse_kernel_table(p)
        print: syntax::print_kernel_table
        verify: verify::kernel_table
    }

    /// Device code, compiled for a target.
    attribute object => ObjectAttr {
        record: "GPU_ObjectAttr"
        parameters {
            target: AnyAttr "Attribute",
            format: CompilationTarget,
            object: BytesAttr,
            properties: optional DictionaryAttr "DictionaryAttr",
            kernels: optional KernelTableAttr "KernelTableAttr",
        }
        format: "`<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)? \
                 custom<Object>($format, $object) `>`"
        verify: |cx, target, _, _, _, _| verify::object(cx, target)
    }

    /// Picks the object of a binary that is embedded: by target, by position, or the first.
    attribute select_object => SelectObjectAttr {
        record: "GPU_SelectObjectAttr"
        parameters { target: optional AnyAttr "Attribute" }
        format: "(`<` $target^ `>`)?"
        verify: verify::select_object
    }
}
