"""What the tables of `gpu` give, under upstream's names."""

from ._modules import EnumNames, camel_case, define

define(
    __name__,
    "gpu",
    classes=(
        "Create2To4SpMat CreateCooAoS SDDMM SDDMMBufferSize SpGEMMCopy SpGEMMCreateDescr SpGEMMDestroyDescr "
        "SpGEMMWorkEstimationOrCompute SpMM SpMMBufferSize SpMV SpMVBufferSize SpMatGetSize func=GPUFuncOp "
        "module=GPUModuleOp"
    ),
    leading={
        "printf": "format",
        "warp_execute_on_lane_0": "laneid warp_size",
        "launch_func": "asyncDependencies kernel",
        "spmv": "asyncDependencies spmatA dnX dnY computeType",
        "spmm": "asyncDependencies spmatA dnmatB dnmatC computeType",
        "sddmm": "asyncDependencies dnmatA dnmatB spmatC computeType",
        "spgemm_work_estimation_or_compute": "asyncDependencies desc spmatA spmatB spmatC computeType",
    },
    inferring=("all_reduce",),
    enums={
        "AddressSpace": EnumNames("GPU_AddressSpaceEnum", "GPU_AddressSpaceAttr", members=camel_case),
        "Dimension": EnumNames("GPU_Dimension", "GPU_DimensionAttr"),
        "AllReduceOperation": EnumNames("GPU_AllReduceOperation", "GPU_AllReduceOperationAttr", members=str.upper),
        "ShuffleMode": EnumNames("GPU_ShuffleMode", "GPU_ShuffleModeAttr", members=str.upper),
        "BroadcastType": EnumNames("GPU_BroadcastType", "GPU_BroadcastTypeAttr"),
        "MMAElementwiseOp": EnumNames("MMAElementWise", "MMAElementWiseAttr", members=str.upper),
        "Prune2To4SpMatFlag": EnumNames("GPU_Prune2To4SpMatFlag", "GPU_Prune2To4SpMatFlagAttr"),
        "TransposeMode": EnumNames("GPU_TransposeMode", "GPU_TransposeModeAttr"),
        "SpGEMMWorkEstimationOrComputeKind": EnumNames(
            "GPU_SpGEMMWorkEstimationOrComputeKind",
            "GPU_SpGEMMWorkEstimationOrComputeKindAttr",
        ),
        "CompilationTarget": EnumNames("GPU_CompilationTargetEnum", members="Offload Assembly Binary Fatbin"),
        "MappingId": EnumNames(
            "MappingIdEnum",
            members=(
                "DimX DimY DimZ LinearDim0 LinearDim1 LinearDim2 LinearDim3 LinearDim4 LinearDim5 LinearDim6 "
                "LinearDim7 LinearDim8 LinearDim9"
            ),
        ),
        "Processor": EnumNames("ProcessorEnum", members=camel_case),
    },
)
