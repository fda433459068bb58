# Written by tests/python/test_dialect_stubs.py.
# ruff: noqa
# fmt: off
# mypy: disable-error-code="assignment, override"
import enum as _enum
from collections.abc import Iterable as _Iterable
from typing import Any as _Any, ClassVar as _ClassVar

from .. import ir as _ir
from ._modules import Contents as _Contents
from ._ods_common import Point as _Point, ValueLike as _ValueLike, VariadicResultValueT as _Values

_Value = _ValueLike | _ir.OpResultList
_contents: _Contents

__all__: list[str] = ["AddressSpace", "AllReduceOp", "AllReduceOperation", "AllocOp", "BarrierOp", "BinaryOp",
    "BlockDimOp", "BlockIdOp", "BroadcastType", "ClusterBlockIdOp", "ClusterDimBlocksOp", "ClusterDimOp", "ClusterIdOp",
    "CompilationTarget", "Create2To4SpMatOp", "CreateBsrOp", "CreateCooAoSOp", "CreateCooOp", "CreateCscOp",
    "CreateCsrOp", "CreateDnTensorOp", "DeallocOp", "DestroyDnTensorOp", "DestroySpMatOp", "Dimension",
    "DynamicSharedMemoryOp", "GPUModuleOp", "GlobalIdOp", "GridDimOp", "HostRegisterOp", "HostUnregisterOp", "LaneIdOp",
    "MMAElementwiseOp", "MappingId", "MemcpyOp", "MemsetOp", "NumSubgroupsOp", "PrintfOp", "Processor",
    "Prune2To4SpMatFlag", "ReturnOp", "RotateOp", "SDDMMBufferSizeOp", "SDDMMOp", "SetCsrPointersOp",
    "SetDefaultDeviceOp", "ShuffleMode", "ShuffleOp", "SpGEMMCopyOp", "SpGEMMCreateDescrOp", "SpGEMMDestroyDescrOp",
    "SpGEMMWorkEstimationOrComputeKind", "SpGEMMWorkEstimationOrComputeOp", "SpMMBufferSizeOp", "SpMMOp",
    "SpMVBufferSizeOp", "SpMVOp", "SpMatGetSizeOp", "SubgroupBroadcastOp", "SubgroupIdOp", "SubgroupMmaComputeOp",
    "SubgroupMmaConstantMatrixOp", "SubgroupMmaElementwiseOp", "SubgroupMmaExtractThreadLocalOp",
    "SubgroupMmaInsertThreadLocalOp", "SubgroupMmaLoadMatrixOp", "SubgroupMmaStoreMatrixOp", "SubgroupReduceOp",
    "SubgroupSizeOp", "TerminatorOp", "ThreadIdOp", "TransposeMode", "WaitOp", "WarpExecuteOnLane0Op", "YieldOp",
    "all_reduce", "alloc", "barrier", "binary", "block_dim", "block_id", "cluster_block_id", "cluster_dim",
    "cluster_dim_blocks", "cluster_id", "create_2to4_spmat", "create_bsr", "create_coo", "create_coo_aos", "create_csc",
    "create_csr", "create_dn_tensor", "dealloc", "destroy_dn_tensor", "destroy_sp_mat", "dynamic_shared_memory", "func",
    "global_id", "grid_dim", "host_register", "host_unregister", "lane_id", "memcpy", "memset", "module",
    "num_subgroups", "return_", "rotate", "sddmm", "sddmm_buffer_size", "set_csr_pointers", "set_default_device",
    "shuffle", "spgemm_copy", "spgemm_create_descr", "spgemm_destroy_descr", "spgemm_work_estimation_or_compute",
    "spmat_get_size", "spmm", "spmm_buffer_size", "spmv", "spmv_buffer_size", "subgroup_broadcast", "subgroup_id",
    "subgroup_mma_compute", "subgroup_mma_constant_matrix", "subgroup_mma_elementwise",
    "subgroup_mma_extract_thread_local", "subgroup_mma_insert_thread_local", "subgroup_mma_load_matrix",
    "subgroup_mma_store_matrix", "subgroup_reduce", "subgroup_size", "terminator", "thread_id", "wait",
    "warp_execute_on_lane_0", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    GPUFuncOp: _ClassVar[type[_ir.OpView]]
    LaunchOp: _ClassVar[type[_ir.OpView]]
    LaunchFuncOp: _ClassVar[type[_ir.OpView]]

class AddressSpace(_enum.IntEnum):
    """Which threads share a piece of memory."""
    Global = 1
    Workgroup = 2
    Private = 3

class Dimension(_enum.IntEnum):
    """An axis of a grid, cluster or block."""
    x = 0
    y = 1
    z = 2

class AllReduceOperation(_enum.IntEnum):
    """How a reduction combines two values."""
    ADD = 0
    MUL = 1
    MINUI = 2
    MINSI = 3
    MINNUMF = 4
    MAXUI = 5
    MAXSI = 6
    MAXNUMF = 7
    AND = 8
    OR = 9
    XOR = 10
    MINIMUMF = 11
    MAXIMUMF = 12

class ShuffleMode(_enum.IntEnum):
    """How a shuffle finds the lane to read from."""
    XOR = 0
    UP = 2
    DOWN = 1
    IDX = 3

class BroadcastType(_enum.IntEnum):
    """Which lane a broadcast reads from."""
    first_active_lane = 0
    specific_lane = 1

class MMAElementwiseOp(_enum.IntEnum):
    """What is done to each element of a matrix."""
    ADDF = 0
    MULF = 1
    SUBF = 2
    MAXF = 3
    MINF = 4
    DIVF = 5
    ADDI = 6
    MULI = 7
    SUBI = 8
    DIVS = 9
    DIVU = 10
    NEGATEF = 11
    NEGATES = 12
    EXTF = 13

class Prune2To4SpMatFlag(_enum.IntEnum):
    """Whether a dense matrix is pruned to two of every four elements, and checked."""
    NONE = 0
    PRUNE_ONLY = 1
    PRUNE_AND_CHECK = 2

class TransposeMode(_enum.IntEnum):
    """Whether a product reads a matrix transposed."""
    NON_TRANSPOSE = 0
    TRANSPOSE = 1
    CONJUGATE_TRANSPOSE = 2

class SpGEMMWorkEstimationOrComputeKind(_enum.IntEnum):
    """A step of a product of two sparse matrices."""
    WORK_ESTIMATION = 0
    COMPUTE = 1

class CompilationTarget(_enum.IntEnum):
    """How far an object has been compiled."""
    Offload = 1
    Assembly = 2
    Binary = 3
    Fatbin = 4

class MappingId(_enum.IntEnum):
    """An axis of the hardware, or of a numbering of all its units in one line."""
    DimX = 0
    DimY = 1
    DimZ = 2
    LinearDim0 = 3
    LinearDim1 = 4
    LinearDim2 = 5
    LinearDim3 = 6
    LinearDim4 = 7
    LinearDim5 = 8
    LinearDim6 = 9
    LinearDim7 = 10
    LinearDim8 = 11
    LinearDim9 = 12

class Processor(_enum.IntEnum):
    """What runs the iterations of a dimension of an `scf.parallel`."""
    BlockX = 0
    BlockY = 1
    BlockZ = 2
    ThreadX = 3
    ThreadY = 4
    ThreadZ = 5
    Sequential = 6

class AllReduceOp(_ir.OpView):
    """Combines a value of each thread of the block, by a named operation or by its region."""
    def __init__(self, value: _Value, *, op: int | str | _ir.Attribute | None = None, uniform: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    op: _ir.Attribute | None
    uniform: bool
    @property
    def result(self) -> _ir.OpResult: ...
    @property
    def body(self) -> _ir.Region: ...

def all_reduce(value: _Value, *, op: int | str | _ir.Attribute | None = None, uniform: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines a value of each thread of the block, by a named operation or by its region."""

class AllocOp(_ir.OpView):
    """Allocates a buffer on the device."""
    def __init__(self, memref: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, dynamicSizes: _Values, symbolOperands: _Values, *, hostShared: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def symbolOperands(self) -> _ir.OpOperandList: ...
    hostShared: bool
    @property
    def memref(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def alloc(memref: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, dynamic_sizes: _Values, symbol_operands: _Values, *, host_shared: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Allocates a buffer on the device."""

class BarrierOp(_ir.OpView):
    """Waits until all threads of the block have come here, and makes their writes visible."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def barrier(*, loc: _ir.Location | None = None, ip: _Point = None) -> BarrierOp:
    """Waits until all threads of the block have come here, and makes their writes visible."""

class BinaryOp(_ir.OpView):
    """Holds a module that has been compiled, as one object for each target."""
    def __init__(self, sym_name: str | _ir.Attribute, objects: _Iterable[_Any] | _ir.Attribute, *, offloadingHandler: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    offloadingHandler: _ir.Attribute | None
    objects: _ir.ArrayAttr

def binary(sym_name: str | _ir.Attribute, objects: _Iterable[_Any] | _ir.Attribute, *, offloading_handler: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> BinaryOp:
    """Holds a module that has been compiled, as one object for each target."""

class BlockDimOp(_ir.OpView):
    """Gives the number of threads in a block, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def block_dim(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of threads in a block, along one axis."""

class BlockIdOp(_ir.OpView):
    """Gives the position of the block in the grid, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def block_id(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the block in the grid, along one axis."""

class ClusterBlockIdOp(_ir.OpView):
    """Gives the position of the block in its cluster, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def cluster_block_id(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the block in its cluster, along one axis."""

class ClusterDimOp(_ir.OpView):
    """Gives the number of clusters in the grid, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def cluster_dim(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of clusters in the grid, along one axis."""

class ClusterDimBlocksOp(_ir.OpView):
    """Gives the number of blocks in a cluster, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def cluster_dim_blocks(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of blocks in a cluster, along one axis."""

class ClusterIdOp(_ir.OpView):
    """Gives the position of the cluster in the grid, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def cluster_id(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the cluster in the grid, along one axis."""

class Create2To4SpMatOp(_ir.OpView):
    """Describes a dense buffer as a matrix in which two of every four elements are zero."""
    def __init__(self, spMat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, rows: _Value, cols: _Value, memref: _Value, *, pruneFlag: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def rows(self) -> _ir.Value: ...
    @property
    def cols(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    pruneFlag: _ir.Attribute
    @property
    def spMat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_2to4_spmat(sp_mat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, rows: _Value, cols: _Value, memref: _Value, *, prune_flag: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a dense buffer as a matrix in which two of every four elements are zero."""

class CreateBsrOp(_ir.OpView):
    """Describes a sparse matrix that is stored by compressed rows of blocks."""
    def __init__(self, spmat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, brows: _Value, bcols: _Value, bnnz: _Value, rBlockSize: _Value, cBlockSize: _Value, bRowPos: _Value, bColIdxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def brows(self) -> _ir.Value: ...
    @property
    def bcols(self) -> _ir.Value: ...
    @property
    def bnnz(self) -> _ir.Value: ...
    @property
    def rBlockSize(self) -> _ir.Value: ...
    @property
    def cBlockSize(self) -> _ir.Value: ...
    @property
    def bRowPos(self) -> _ir.Value: ...
    @property
    def bColIdxs(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def spmat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_bsr(spmat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, brows: _Value, bcols: _Value, bnnz: _Value, r_block_size: _Value, c_block_size: _Value, b_row_pos: _Value, b_col_idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a sparse matrix that is stored by compressed rows of blocks."""

class CreateCooOp(_ir.OpView):
    """Describes a sparse matrix that is stored by coordinates, with an array for each axis."""
    def __init__(self, spmat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, rowIdxs: _Value, colIdxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def rows(self) -> _ir.Value: ...
    @property
    def cols(self) -> _ir.Value: ...
    @property
    def nnz(self) -> _ir.Value: ...
    @property
    def rowIdxs(self) -> _ir.Value: ...
    @property
    def colIdxs(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def spmat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_coo(spmat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, row_idxs: _Value, col_idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a sparse matrix that is stored by coordinates, with an array for each axis."""

class CreateCooAoSOp(_ir.OpView):
    """Describes a sparse matrix that is stored by pairs of coordinates."""
    def __init__(self, spmat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def rows(self) -> _ir.Value: ...
    @property
    def cols(self) -> _ir.Value: ...
    @property
    def nnz(self) -> _ir.Value: ...
    @property
    def idxs(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def spmat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_coo_aos(spmat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a sparse matrix that is stored by pairs of coordinates."""

class CreateCscOp(_ir.OpView):
    """Describes a sparse matrix that is stored by compressed columns."""
    def __init__(self, spmat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, colPos: _Value, rowIdxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def rows(self) -> _ir.Value: ...
    @property
    def cols(self) -> _ir.Value: ...
    @property
    def nnz(self) -> _ir.Value: ...
    @property
    def colPos(self) -> _ir.Value: ...
    @property
    def rowIdxs(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def spmat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_csc(spmat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, col_pos: _Value, row_idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a sparse matrix that is stored by compressed columns."""

class CreateCsrOp(_ir.OpView):
    """Describes a sparse matrix that is stored by compressed rows."""
    def __init__(self, spmat: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, rowPos: _Value, colIdxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def rows(self) -> _ir.Value: ...
    @property
    def cols(self) -> _ir.Value: ...
    @property
    def nnz(self) -> _ir.Value: ...
    @property
    def rowPos(self) -> _ir.Value: ...
    @property
    def colIdxs(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def spmat(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_csr(spmat: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, rows: _Value, cols: _Value, nnz: _Value, row_pos: _Value, col_idxs: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a sparse matrix that is stored by compressed rows."""

class CreateDnTensorOp(_ir.OpView):
    """Describes a buffer as a dense tensor."""
    def __init__(self, dnTensor: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, memref: _Value, dims: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def dims(self) -> _ir.OpOperandList: ...
    @property
    def dnTensor(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def create_dn_tensor(dn_tensor: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, memref: _Value, dims: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Describes a buffer as a dense tensor."""

class DeallocOp(_ir.OpView):
    """Frees a buffer that `gpu.alloc` gave."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def dealloc(async_token: _ir.Type | None, async_dependencies: _Values, memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Frees a buffer that `gpu.alloc` gave."""

class DestroyDnTensorOp(_ir.OpView):
    """Releases the description of a dense tensor."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, dnTensor: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dnTensor(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def destroy_dn_tensor(async_token: _ir.Type | None, async_dependencies: _Values, dn_tensor: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Releases the description of a dense tensor."""

class DestroySpMatOp(_ir.OpView):
    """Releases the description of a sparse matrix."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmat: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmat(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def destroy_sp_mat(async_token: _ir.Type | None, async_dependencies: _Values, spmat: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Releases the description of a sparse matrix."""

class DynamicSharedMemoryOp(_ir.OpView):
    """Gives the workgroup memory whose size the launch chose, as bytes."""
    def __init__(self, resultMemref: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def resultMemref(self) -> _ir.OpResult: ...

def dynamic_shared_memory(result_memref: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the workgroup memory whose size the launch chose, as bytes."""

class GPUFuncOp(_ir.OpView):
    """Defines a function that runs on a device. Its body also receives the buffers that it declares."""
    def __init__(self, function_type: _ir.Type | _ir.Attribute, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, workgroup_attrib_attrs: _Iterable[_Any] | _ir.Attribute | None = None, private_attrib_attrs: _Iterable[_Any] | _ir.Attribute | None = None, known_block_size: _Iterable[int] | _ir.Attribute | None = None, known_grid_size: _Iterable[int] | _ir.Attribute | None = None, known_cluster_size: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    function_type: _ir.TypeAttr
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    workgroup_attrib_attrs: _ir.ArrayAttr | None
    private_attrib_attrs: _ir.ArrayAttr | None
    known_block_size: _ir.DenseI32ArrayAttr | None
    known_grid_size: _ir.DenseI32ArrayAttr | None
    known_cluster_size: _ir.DenseI32ArrayAttr | None
    @property
    def body(self) -> _ir.Region: ...

def func(function_type: _ir.Type | _ir.Attribute, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, workgroup_attrib_attrs: _Iterable[_Any] | _ir.Attribute | None = None, private_attrib_attrs: _Iterable[_Any] | _ir.Attribute | None = None, known_block_size: _Iterable[int] | _ir.Attribute | None = None, known_grid_size: _Iterable[int] | _ir.Attribute | None = None, known_cluster_size: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> GPUFuncOp:
    """Defines a function that runs on a device. Its body also receives the buffers that it declares."""

class GlobalIdOp(_ir.OpView):
    """Gives the position of the thread among all those of the grid, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def global_id(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the thread among all those of the grid, along one axis."""

class GridDimOp(_ir.OpView):
    """Gives the number of blocks in the grid, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def grid_dim(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of blocks in the grid, along one axis."""

class HostRegisterOp(_ir.OpView):
    """Lets devices reach a buffer of the host."""
    def __init__(self, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...

def host_register(value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> HostRegisterOp:
    """Lets devices reach a buffer of the host."""

class HostUnregisterOp(_ir.OpView):
    """Undoes `gpu.host_register`."""
    def __init__(self, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...

def host_unregister(value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> HostUnregisterOp:
    """Undoes `gpu.host_register`."""

class LaneIdOp(_ir.OpView):
    """Gives the position of the thread in its subgroup."""
    def __init__(self, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def lane_id(*, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the thread in its subgroup."""

class LaunchOp(_ir.OpView):
    """Runs its body once for each thread of a grid of blocks."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, gridSizeX: _Value, gridSizeY: _Value, gridSizeZ: _Value, blockSizeX: _Value, blockSizeY: _Value, blockSizeZ: _Value, *, clusterSizeX: _Value | None = None, clusterSizeY: _Value | None = None, clusterSizeZ: _Value | None = None, dynamicSharedMemorySize: _Value | None = None, module: str | _ir.Attribute | None = None, function: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def gridSizeX(self) -> _ir.Value: ...
    @property
    def gridSizeY(self) -> _ir.Value: ...
    @property
    def gridSizeZ(self) -> _ir.Value: ...
    @property
    def blockSizeX(self) -> _ir.Value: ...
    @property
    def blockSizeY(self) -> _ir.Value: ...
    @property
    def blockSizeZ(self) -> _ir.Value: ...
    @property
    def clusterSizeX(self) -> _ir.Value | None: ...
    @property
    def clusterSizeY(self) -> _ir.Value | None: ...
    @property
    def clusterSizeZ(self) -> _ir.Value | None: ...
    @property
    def dynamicSharedMemorySize(self) -> _ir.Value | None: ...
    module: _ir.FlatSymbolRefAttr | None
    function: _ir.FlatSymbolRefAttr | None
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...
    @property
    def body(self) -> _ir.Region: ...

def launch(async_token: _ir.Type | None, async_dependencies: _Values, grid_size_x: _Value, grid_size_y: _Value, grid_size_z: _Value, block_size_x: _Value, block_size_y: _Value, block_size_z: _Value, *, cluster_size_x: _Value | None = None, cluster_size_y: _Value | None = None, cluster_size_z: _Value | None = None, dynamic_shared_memory_size: _Value | None = None, module: str | _ir.Attribute | None = None, function: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs its body once for each thread of a grid of blocks."""

class LaunchFuncOp(_ir.OpView):
    """Runs a kernel function once for each thread of a grid of blocks."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, kernel: str | _Iterable[str] | _ir.Attribute, gridSizeX: _Value, gridSizeY: _Value, gridSizeZ: _Value, blockSizeX: _Value, blockSizeY: _Value, blockSizeZ: _Value, kernelOperands: _Values, *, clusterSizeX: _Value | None = None, clusterSizeY: _Value | None = None, clusterSizeZ: _Value | None = None, dynamicSharedMemorySize: _Value | None = None, asyncObject: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def gridSizeX(self) -> _ir.Value: ...
    @property
    def gridSizeY(self) -> _ir.Value: ...
    @property
    def gridSizeZ(self) -> _ir.Value: ...
    @property
    def blockSizeX(self) -> _ir.Value: ...
    @property
    def blockSizeY(self) -> _ir.Value: ...
    @property
    def blockSizeZ(self) -> _ir.Value: ...
    @property
    def clusterSizeX(self) -> _ir.Value | None: ...
    @property
    def clusterSizeY(self) -> _ir.Value | None: ...
    @property
    def clusterSizeZ(self) -> _ir.Value | None: ...
    @property
    def dynamicSharedMemorySize(self) -> _ir.Value | None: ...
    @property
    def kernelOperands(self) -> _ir.OpOperandList: ...
    @property
    def asyncObject(self) -> _ir.Value | None: ...
    kernel: _ir.SymbolRefAttr
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def launch_func(async_token: _ir.Type | None, async_dependencies: _Values, kernel: str | _Iterable[str] | _ir.Attribute, grid_size_x: _Value, grid_size_y: _Value, grid_size_z: _Value, block_size_x: _Value, block_size_y: _Value, block_size_z: _Value, kernel_operands: _Values, *, cluster_size_x: _Value | None = None, cluster_size_y: _Value | None = None, cluster_size_z: _Value | None = None, dynamic_shared_memory_size: _Value | None = None, async_object: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs a kernel function once for each thread of a grid of blocks."""

class MemcpyOp(_ir.OpView):
    """Copies one buffer to another."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, dst: _Value, src: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def memcpy(async_token: _ir.Type | None, async_dependencies: _Values, dst: _Value, src: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Copies one buffer to another."""

class MemsetOp(_ir.OpView):
    """Fills a buffer with a value."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, dst: _Value, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dst(self) -> _ir.Value: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def memset(async_token: _ir.Type | None, async_dependencies: _Values, dst: _Value, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Fills a buffer with a value."""

class GPUModuleOp(_ir.OpView):
    """Holds the code that is compiled for a device."""
    def __init__(self, sym_name: str | _ir.Attribute, *, targets: _Iterable[_Any] | _ir.Attribute | None = None, offloadingHandler: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    targets: _ir.ArrayAttr | None
    offloadingHandler: _ir.Attribute | None
    @property
    def bodyRegion(self) -> _ir.Region: ...

def module(sym_name: str | _ir.Attribute, *, targets: _Iterable[_Any] | _ir.Attribute | None = None, offloading_handler: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> GPUModuleOp:
    """Holds the code that is compiled for a device."""

class NumSubgroupsOp(_ir.OpView):
    """Gives the number of subgroups in a block."""
    def __init__(self, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def num_subgroups(*, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of subgroups in a block."""

class PrintfOp(_ir.OpView):
    """Prints scalars from a device, with a format as in C."""
    def __init__(self, format: str | _ir.Attribute, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    format: _ir.StringAttr

def printf(format: str | _ir.Attribute, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> PrintfOp:
    """Prints scalars from a device, with a format as in C."""

class ReturnOp(_ir.OpView):
    """Ends a `gpu.func`, and gives its results."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def return_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> ReturnOp:
    """Ends a `gpu.func`, and gives its results."""

class RotateOp(_ir.OpView):
    """Gives the value of the lane that is a fixed distance further round a ring of lanes."""
    def __init__(self, value: _Value, offset: int | _ir.Attribute, width: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    offset: _ir.IntegerAttr
    width: _ir.IntegerAttr
    @property
    def rotateResult(self) -> _ir.OpResult: ...
    @property
    def valid(self) -> _ir.OpResult: ...

def rotate(value: _Value, offset: int | _ir.Attribute, width: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Gives the value of the lane that is a fixed distance further round a ring of lanes."""

class SDDMMOp(_ir.OpView):
    """Multiplies two dense matrices, but only where a sparse one has elements."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, dnmatA: _Value, dnmatB: _Value, spmatC: _Value, computeType: _ir.Type | _ir.Attribute, buffer: _Value, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dnmatA(self) -> _ir.Value: ...
    @property
    def dnmatB(self) -> _ir.Value: ...
    @property
    def spmatC(self) -> _ir.Value: ...
    @property
    def buffer(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def sddmm(async_token: _ir.Type | None, async_dependencies: _Values, dnmat_a: _Value, dnmat_b: _Value, spmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, buffer: _Value, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Multiplies two dense matrices, but only where a sparse one has elements."""

class SDDMMBufferSizeOp(_ir.OpView):
    """Gives the size of the scratch buffer that `gpu.sddmm` needs."""
    def __init__(self, bufferSz: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, dnmatA: _Value, dnmatB: _Value, spmatC: _Value, computeType: _ir.Type | _ir.Attribute, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def dnmatA(self) -> _ir.Value: ...
    @property
    def dnmatB(self) -> _ir.Value: ...
    @property
    def spmatC(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def bufferSz(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def sddmm_buffer_size(buffer_sz: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, dnmat_a: _Value, dnmat_b: _Value, spmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives the size of the scratch buffer that `gpu.sddmm` needs."""

class SetCsrPointersOp(_ir.OpView):
    """Gives a matrix of compressed rows other buffers."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmat: _Value, positions: _Value, coordinates: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmat(self) -> _ir.Value: ...
    @property
    def positions(self) -> _ir.Value: ...
    @property
    def coordinates(self) -> _ir.Value: ...
    @property
    def values(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def set_csr_pointers(async_token: _ir.Type | None, async_dependencies: _Values, spmat: _Value, positions: _Value, coordinates: _Value, values: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives a matrix of compressed rows other buffers."""

class SetDefaultDeviceOp(_ir.OpView):
    """Chooses the device that later ops of this host thread use."""
    def __init__(self, devIndex: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def devIndex(self) -> _ir.Value: ...

def set_default_device(dev_index: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> SetDefaultDeviceOp:
    """Chooses the device that later ops of this host thread use."""

class ShuffleOp(_ir.OpView):
    """Gives the value of another lane, and whether that lane is within the width."""
    def __init__(self, value: _Value, offset: _Value, width: _Value, mode: int | str | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def offset(self) -> _ir.Value: ...
    @property
    def width(self) -> _ir.Value: ...
    mode: _ir.Attribute
    @property
    def shuffleResult(self) -> _ir.OpResult: ...
    @property
    def valid(self) -> _ir.OpResult: ...

def shuffle(value: _Value, offset: _Value, width: _Value, mode: int | str | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Gives the value of another lane, and whether that lane is within the width."""

class SpGEMMCopyOp(_ir.OpView):
    """Copies the product of two sparse matrices to its destination."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, desc: _Value, spmatA: _Value, spmatB: _Value, spmatC: _Value, computeType: _ir.Type | _ir.Attribute, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def desc(self) -> _ir.Value: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def spmatB(self) -> _ir.Value: ...
    @property
    def spmatC(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spgemm_copy(async_token: _ir.Type | None, async_dependencies: _Values, desc: _Value, spmat_a: _Value, spmat_b: _Value, spmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Copies the product of two sparse matrices to its destination."""

class SpGEMMCreateDescrOp(_ir.OpView):
    """Starts a product of two sparse matrices."""
    def __init__(self, desc: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def desc(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spgemm_create_descr(desc: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Starts a product of two sparse matrices."""

class SpGEMMDestroyDescrOp(_ir.OpView):
    """Releases the state of a product of two sparse matrices."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, desc: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def desc(self) -> _ir.Value: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spgemm_destroy_descr(async_token: _ir.Type | None, async_dependencies: _Values, desc: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Releases the state of a product of two sparse matrices."""

class SpGEMMWorkEstimationOrComputeOp(_ir.OpView):
    """Takes a step of a product of two sparse matrices, and gives the size of the buffer that it needs."""
    def __init__(self, bufferSzNew: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, desc: _Value, spmatA: _Value, spmatB: _Value, spmatC: _Value, computeType: _ir.Type | _ir.Attribute, bufferSz: _Value, buffer: _Value, kind: int | str | _ir.Attribute, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def desc(self) -> _ir.Value: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def spmatB(self) -> _ir.Value: ...
    @property
    def spmatC(self) -> _ir.Value: ...
    @property
    def bufferSz(self) -> _ir.Value: ...
    @property
    def buffer(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    kind: _ir.Attribute
    @property
    def bufferSzNew(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spgemm_work_estimation_or_compute(buffer_sz_new: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, desc: _Value, spmat_a: _Value, spmat_b: _Value, spmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, buffer_sz: _Value, buffer: _Value, kind: int | str | _ir.Attribute, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Takes a step of a product of two sparse matrices, and gives the size of the buffer that it needs."""

class SpMatGetSizeOp(_ir.OpView):
    """Gives the numbers of rows, columns and stored elements of a sparse matrix."""
    def __init__(self, rows: _ir.Type, cols: _ir.Type, nnz: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmat: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmat(self) -> _ir.Value: ...
    @property
    def rows(self) -> _ir.OpResult: ...
    @property
    def cols(self) -> _ir.OpResult: ...
    @property
    def nnz(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spmat_get_size(rows: _ir.Type, cols: _ir.Type, nnz: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, spmat: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Gives the numbers of rows, columns and stored elements of a sparse matrix."""

class SpMMOp(_ir.OpView):
    """Multiplies a sparse matrix by a dense one."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmatA: _Value, dnmatB: _Value, dnmatC: _Value, computeType: _ir.Type | _ir.Attribute, buffers: _Values, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def dnmatB(self) -> _ir.Value: ...
    @property
    def dnmatC(self) -> _ir.Value: ...
    @property
    def buffers(self) -> _ir.OpOperandList: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spmm(async_token: _ir.Type | None, async_dependencies: _Values, spmat_a: _Value, dnmat_b: _Value, dnmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, buffers: _Values, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Multiplies a sparse matrix by a dense one."""

class SpMMBufferSizeOp(_ir.OpView):
    """Gives the sizes of the scratch buffers that `gpu.spmm` needs."""
    def __init__(self, bufferSzs: _Iterable[_ir.Type], asyncToken: _ir.Type | None, asyncDependencies: _Values, spmatA: _Value, dnmatB: _Value, dnmatC: _Value, computeType: _ir.Type | _ir.Attribute, *, modeA: int | str | _ir.Attribute | None = None, modeB: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def dnmatB(self) -> _ir.Value: ...
    @property
    def dnmatC(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    modeB: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def bufferSzs(self) -> _ir.OpResultList: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spmm_buffer_size(buffer_szs: _Iterable[_ir.Type], async_token: _ir.Type | None, async_dependencies: _Values, spmat_a: _Value, dnmat_b: _Value, dnmat_c: _Value, compute_type: _ir.Type | _ir.Attribute, *, mode_a: int | str | _ir.Attribute | None = None, mode_b: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives the sizes of the scratch buffers that `gpu.spmm` needs."""

class SpMVOp(_ir.OpView):
    """Multiplies a sparse matrix by a dense vector."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmatA: _Value, dnX: _Value, dnY: _Value, computeType: _ir.Type | _ir.Attribute, buffer: _Value, *, modeA: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def dnX(self) -> _ir.Value: ...
    @property
    def dnY(self) -> _ir.Value: ...
    @property
    def buffer(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spmv(async_token: _ir.Type | None, async_dependencies: _Values, spmat_a: _Value, dn_x: _Value, dn_y: _Value, compute_type: _ir.Type | _ir.Attribute, buffer: _Value, *, mode_a: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Multiplies a sparse matrix by a dense vector."""

class SpMVBufferSizeOp(_ir.OpView):
    """Gives the size of the scratch buffer that `gpu.spmv` needs."""
    def __init__(self, bufferSz: _ir.Type, asyncToken: _ir.Type | None, asyncDependencies: _Values, spmatA: _Value, dnX: _Value, dnY: _Value, computeType: _ir.Type | _ir.Attribute, *, modeA: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def spmatA(self) -> _ir.Value: ...
    @property
    def dnX(self) -> _ir.Value: ...
    @property
    def dnY(self) -> _ir.Value: ...
    modeA: _ir.Attribute
    computeType: _ir.TypeAttr
    @property
    def bufferSz(self) -> _ir.OpResult: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def spmv_buffer_size(buffer_sz: _ir.Type, async_token: _ir.Type | None, async_dependencies: _Values, spmat_a: _Value, dn_x: _Value, dn_y: _Value, compute_type: _ir.Type | _ir.Attribute, *, mode_a: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives the size of the scratch buffer that `gpu.spmv` needs."""

class SubgroupBroadcastOp(_ir.OpView):
    """Gives the value of one lane to all lanes of the subgroup."""
    def __init__(self, src: _Value, broadcast_type: int | str | _ir.Attribute, *, lane: _Value | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def lane(self) -> _ir.Value | None: ...
    broadcast_type: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def subgroup_broadcast(src: _Value, broadcast_type: int | str | _ir.Attribute, *, lane: _Value | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the value of one lane to all lanes of the subgroup."""

class SubgroupIdOp(_ir.OpView):
    """Gives the position of the subgroup in its block."""
    def __init__(self, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def subgroup_id(*, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the subgroup in its block."""

class SubgroupMmaComputeOp(_ir.OpView):
    """Adds the product of two matrices to a third."""
    def __init__(self, opA: _Value, opB: _Value, opC: _Value, *, a_transpose: bool | _ir.Attribute | None = None, b_transpose: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def opA(self) -> _ir.Value: ...
    @property
    def opB(self) -> _ir.Value: ...
    @property
    def opC(self) -> _ir.Value: ...
    a_transpose: bool
    b_transpose: bool
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_compute(op_a: _Value, op_b: _Value, op_c: _Value, *, a_transpose: bool | _ir.Attribute | None = None, b_transpose: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds the product of two matrices to a third."""

class SubgroupMmaConstantMatrixOp(_ir.OpView):
    """Gives a matrix with one value in all elements."""
    def __init__(self, res: _ir.Type, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_constant_matrix(res: _ir.Type, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a matrix with one value in all elements."""

class SubgroupMmaElementwiseOp(_ir.OpView):
    """Combines matrices element by element."""
    def __init__(self, res: _ir.Type, args: _Values, opType: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    opType: _ir.Attribute
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_elementwise(res: _ir.Type, args: _Values, op_type: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines matrices element by element."""

class SubgroupMmaExtractThreadLocalOp(_ir.OpView):
    """Gives one of the elements that this thread holds."""
    def __init__(self, matrix: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def matrix(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_extract_thread_local(matrix: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives one of the elements that this thread holds."""

class SubgroupMmaInsertThreadLocalOp(_ir.OpView):
    """Replaces one of the elements that this thread holds."""
    def __init__(self, res: _ir.Type, value: _Value, matrix: _Value, indices: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def matrix(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_insert_thread_local(res: _ir.Type, value: _Value, matrix: _Value, indices: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Replaces one of the elements that this thread holds."""

class SubgroupMmaLoadMatrixOp(_ir.OpView):
    """Loads a matrix whose rows start `leadDimension` elements apart."""
    def __init__(self, res: _ir.Type, srcMemref: _Value, indices: _Values, leadDimension: int | _ir.Attribute, *, transpose: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def srcMemref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    leadDimension: _ir.IntegerAttr
    transpose: bool
    @property
    def res(self) -> _ir.OpResult: ...

def subgroup_mma_load_matrix(res: _ir.Type, src_memref: _Value, indices: _Values, lead_dimension: int | _ir.Attribute, *, transpose: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Loads a matrix whose rows start `leadDimension` elements apart."""

class SubgroupMmaStoreMatrixOp(_ir.OpView):
    """Stores a matrix so that its rows start `leadDimension` elements apart."""
    def __init__(self, src: _Value, dstMemref: _Value, indices: _Values, leadDimension: int | _ir.Attribute, *, transpose: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def dstMemref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    leadDimension: _ir.IntegerAttr
    transpose: bool

def subgroup_mma_store_matrix(src: _Value, dst_memref: _Value, indices: _Values, lead_dimension: int | _ir.Attribute, *, transpose: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> SubgroupMmaStoreMatrixOp:
    """Stores a matrix so that its rows start `leadDimension` elements apart."""

class SubgroupReduceOp(_ir.OpView):
    """Combines a value of each lane of the subgroup, or of each cluster of lanes."""
    def __init__(self, value: _Value, op: int | str | _ir.Attribute, *, uniform: bool | _ir.Attribute | None = None, cluster_size: int | _ir.Attribute | None = None, cluster_stride: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    op: _ir.Attribute
    uniform: bool
    cluster_size: _ir.IntegerAttr | None
    cluster_stride: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def subgroup_reduce(value: _Value, op: int | str | _ir.Attribute, *, uniform: bool | _ir.Attribute | None = None, cluster_size: int | _ir.Attribute | None = None, cluster_stride: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines a value of each lane of the subgroup, or of each cluster of lanes."""

class SubgroupSizeOp(_ir.OpView):
    """Gives the number of threads in a subgroup."""
    def __init__(self, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def subgroup_size(*, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of threads in a subgroup."""

class TerminatorOp(_ir.OpView):
    """Ends the body of a `gpu.launch`."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def terminator(*, loc: _ir.Location | None = None, ip: _Point = None) -> TerminatorOp:
    """Ends the body of a `gpu.launch`."""

class ThreadIdOp(_ir.OpView):
    """Gives the position of the thread in its block, along one axis."""
    def __init__(self, dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dimension: _ir.Attribute
    upper_bound: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def thread_id(dimension: int | str | _ir.Attribute, *, upper_bound: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the position of the thread in its block, along one axis."""

class WaitOp(_ir.OpView):
    """Waits for queued work, or joins it in one token."""
    def __init__(self, asyncToken: _ir.Type | None, asyncDependencies: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def asyncDependencies(self) -> _ir.OpOperandList: ...
    @property
    def asyncToken(self) -> _ir.OpResult | None: ...

def wait(async_token: _ir.Type | None, async_dependencies: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Waits for queued work, or joins it in one token."""

class WarpExecuteOnLane0Op(_ir.OpView):
    """Runs a region on the first lane of a warp, gathering vectors on the way in and spreading them on the way out."""
    def __init__(self, results_: _Iterable[_ir.Type], laneid: _Value, warp_size: int | _ir.Attribute, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def laneid(self) -> _ir.Value: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    warp_size: _ir.IntegerAttr
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def warpRegion(self) -> _ir.Region: ...

def warp_execute_on_lane_0(results_: _Iterable[_ir.Type], laneid: _Value, warp_size: int | _ir.Attribute, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs a region on the first lane of a warp, gathering vectors on the way in and spreading them on the way out."""

class YieldOp(_ir.OpView):
    """Ends a region, and gives values to the op around it."""
    def __init__(self, values: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def values(self) -> _ir.OpOperandList: ...

def yield_(values: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Ends a region, and gives values to the op around it."""
