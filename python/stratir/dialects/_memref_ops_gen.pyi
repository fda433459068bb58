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

__all__: list[str] = ["AllocOp", "AllocaOp", "AllocaScopeOp", "AllocaScopeReturnOp", "AssumeAlignmentOp", "AtomicRMWOp",
    "AtomicYieldOp", "CastOp", "CollapseShapeOp", "CopyOp", "DeallocOp", "DimOp", "DistinctObjectsOp", "DmaStartOp",
    "DmaWaitOp", "ExpandShapeOp", "ExtractAlignedPointerAsIndexOp", "ExtractStridedMetadataOp", "GenericAtomicRMWOp",
    "GetGlobalOp", "GlobalOp", "LoadOp", "MemorySpaceCastOp", "PrefetchOp", "RankOp", "ReallocOp", "ReinterpretCastOp",
    "ReshapeOp", "StoreOp", "SubViewOp", "TransposeOp", "ViewOp", "alloc", "alloca", "alloca_scope",
    "alloca_scope_return", "assume_alignment", "atomic_rmw", "atomic_yield", "cast", "collapse_shape", "copy",
    "dealloc", "dim", "distinct_objects", "dma_start", "dma_wait", "expand_shape", "extract_aligned_pointer_as_index",
    "extract_strided_metadata", "generic_atomic_rmw", "get_global", "global_", "load", "memory_space_cast", "prefetch",
    "rank", "realloc", "reinterpret_cast", "reshape", "store", "transpose", "view"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AllocOp(_ir.OpView):
    """Allocates a buffer on the heap."""
    def __init__(self, memref: _ir.Type, dynamicSizes: _Values, symbolOperands: _Values, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def symbolOperands(self) -> _ir.OpOperandList: ...
    alignment: _ir.IntegerAttr | None
    @property
    def memref(self) -> _ir.OpResult: ...

def alloc(memref: _ir.Type, dynamic_sizes: _Values, symbol_operands: _Values, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Allocates a buffer on the heap."""

class AllocaOp(_ir.OpView):
    """Allocates a buffer on the stack, until the nearest allocation scope ends."""
    def __init__(self, memref: _ir.Type, dynamicSizes: _Values, symbolOperands: _Values, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def symbolOperands(self) -> _ir.OpOperandList: ...
    alignment: _ir.IntegerAttr | None
    @property
    def memref(self) -> _ir.OpResult: ...

def alloca(memref: _ir.Type, dynamic_sizes: _Values, symbol_operands: _Values, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Allocates a buffer on the stack, until the nearest allocation scope ends."""

class AllocaScopeOp(_ir.OpView):
    """Runs a region, and then frees what it allocated on the stack."""
    def __init__(self, results_: _Iterable[_ir.Type], *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def bodyRegion(self) -> _ir.Region: ...

def alloca_scope(results_: _Iterable[_ir.Type], *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs a region, and then frees what it allocated on the stack."""

class AllocaScopeReturnOp(_ir.OpView):
    """Ends a `memref.alloca_scope`, and gives its results."""
    def __init__(self, results_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def results_(self) -> _ir.OpOperandList: ...

def alloca_scope_return(results_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> AllocaScopeReturnOp:
    """Ends a `memref.alloca_scope`, and gives its results."""

class AssumeAlignmentOp(_ir.OpView):
    """Gives a buffer back, with the promise that it is aligned."""
    def __init__(self, memref: _Value, alignment: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def assume_alignment(memref: _Value, alignment: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a buffer back, with the promise that it is aligned."""

class AtomicRMWOp(_ir.OpView):
    """Combines an element with a value in one atomic step, and gives the old element."""
    def __init__(self, kind: int | str | _ir.Attribute, value: _Value, memref: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    kind: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def atomic_rmw(kind: int | str | _ir.Attribute, value: _Value, memref: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines an element with a value in one atomic step, and gives the old element."""

class AtomicYieldOp(_ir.OpView):
    """Gives the new element of a `memref.generic_atomic_rmw`."""
    def __init__(self, result: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.Value: ...

def atomic_yield(result: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> AtomicYieldOp:
    """Gives the new element of a `memref.generic_atomic_rmw`."""

class CastOp(_ir.OpView):
    """Makes what is known about a buffer's shape and layout more or less static."""
    def __init__(self, dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...

def cast(dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes what is known about a buffer's shape and layout more or less static."""

class CollapseShapeOp(_ir.OpView):
    """Views a buffer with some neighbouring dimensions joined."""
    def __init__(self, result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    reassociation: _ir.ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def collapse_shape(result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a buffer with some neighbouring dimensions joined."""

class CopyOp(_ir.OpView):
    """Copies all elements to a buffer of the same shape."""
    def __init__(self, source: _Value, target: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def target(self) -> _ir.Value: ...

def copy(source: _Value, target: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> CopyOp:
    """Copies all elements to a buffer of the same shape."""

class DeallocOp(_ir.OpView):
    """Frees a buffer."""
    def __init__(self, memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...

def dealloc(memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> DeallocOp:
    """Frees a buffer."""

class DimOp(_ir.OpView):
    """Gives the size of a dimension."""
    def __init__(self, source: _Value, index: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def index(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def dim(source: _Value, index: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the size of a dimension."""

class DistinctObjectsOp(_ir.OpView):
    """Gives buffers back, with the promise that they do not overlap."""
    def __init__(self, operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...

def distinct_objects(operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives buffers back, with the promise that they do not overlap."""

class DmaStartOp(_ir.OpView):
    """Starts a transfer between two buffers, and marks a tag when it is done."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def dma_start(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> DmaStartOp:
    """Starts a transfer between two buffers, and marks a tag when it is done."""

class DmaWaitOp(_ir.OpView):
    """Waits for the transfer that a tag stands for."""
    def __init__(self, tagMemRef: _Value, tagIndices: _Values, numElements: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def tagMemRef(self) -> _ir.Value: ...
    @property
    def tagIndices(self) -> _ir.OpOperandList: ...
    @property
    def numElements(self) -> _ir.Value: ...

def dma_wait(tag_mem_ref: _Value, tag_indices: _Values, num_elements: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> DmaWaitOp:
    """Waits for the transfer that a tag stands for."""

class ExpandShapeOp(_ir.OpView):
    """Views a buffer with some dimensions split into several."""
    def __init__(self, result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, output_shape: _Values, static_output_shape: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    @property
    def output_shape(self) -> _ir.OpOperandList: ...
    reassociation: _ir.ArrayAttr
    static_output_shape: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def expand_shape(result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, output_shape: _Values, static_output_shape: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a buffer with some dimensions split into several."""

class ExtractAlignedPointerAsIndexOp(_ir.OpView):
    """Gives the address of a buffer's data as a number."""
    def __init__(self, source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def aligned_pointer(self) -> _ir.OpResult: ...

def extract_aligned_pointer_as_index(source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the address of a buffer's data as a number."""

class ExtractStridedMetadataOp(_ir.OpView):
    """Takes a strided buffer apart into its base, offset, sizes and strides."""
    def __init__(self, source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def base_buffer(self) -> _ir.OpResult: ...
    @property
    def offset(self) -> _ir.OpResult: ...
    @property
    def sizes(self) -> _ir.OpResultList: ...
    @property
    def strides(self) -> _ir.OpResultList: ...

def extract_strided_metadata(source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Takes a strided buffer apart into its base, offset, sizes and strides."""

class GenericAtomicRMWOp(_ir.OpView):
    """Replaces an element, in one atomic step, with what a region makes of it."""
    def __init__(self, result: _ir.Type, memref: _Value, indices: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...
    @property
    def atomic_body(self) -> _ir.Region: ...

def generic_atomic_rmw(result: _ir.Type, memref: _Value, indices: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Replaces an element, in one atomic step, with what a region makes of it."""

class GetGlobalOp(_ir.OpView):
    """Gives the buffer of a `memref.global`."""
    def __init__(self, result: _ir.Type, name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    name: _ir.FlatSymbolRefAttr
    @property
    def result(self) -> _ir.OpResult: ...

def get_global(result: _ir.Type, name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the buffer of a `memref.global`."""

class GlobalOp(_ir.OpView):
    """Defines or declares a buffer that lives as long as the program."""
    def __init__(self, sym_name: str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, initial_value: _ir.Attribute | None = None, constant: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    sym_visibility: _ir.StringAttr | None
    type_: _ir.TypeAttr
    initial_value: _ir.Attribute | None
    constant: bool
    alignment: _ir.IntegerAttr | None

def global_(sym_name: str | _ir.Attribute, type_: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, initial_value: _ir.Attribute | None = None, constant: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> GlobalOp:
    """Defines or declares a buffer that lives as long as the program."""

class LoadOp(_ir.OpView):
    """Reads an element."""
    def __init__(self, memref: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def load(memref: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads an element."""

class MemorySpaceCastOp(_ir.OpView):
    """Moves a view of a buffer to another memory space."""
    def __init__(self, dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...

def memory_space_cast(dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Moves a view of a buffer to another memory space."""

class PrefetchOp(_ir.OpView):
    """Asks for an element to be brought into a cache."""
    def __init__(self, memref: _Value, indices: _Values, isWrite: bool | _ir.Attribute, localityHint: int | _ir.Attribute, isDataCache: bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    isWrite: _ir.BoolAttr
    localityHint: _ir.IntegerAttr
    isDataCache: _ir.BoolAttr

def prefetch(memref: _Value, indices: _Values, is_write: bool | _ir.Attribute, locality_hint: int | _ir.Attribute, is_data_cache: bool | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> PrefetchOp:
    """Asks for an element to be brought into a cache."""

class RankOp(_ir.OpView):
    """Gives the number of dimensions."""
    def __init__(self, memref: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def rank(memref: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of dimensions."""

class ReallocOp(_ir.OpView):
    """Gives a buffer with one dimension another size, and keeps its contents."""
    def __init__(self, result: _ir.Type, source: _Value, *, dynamicResultSize: _Value | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dynamicResultSize(self) -> _ir.Value | None: ...
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def realloc(result: _ir.Type, source: _Value, *, dynamic_result_size: _Value | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a buffer with one dimension another size, and keeps its contents."""

class ReinterpretCastOp(_ir.OpView):
    """Views the base of a buffer with a new offset, sizes and strides."""
    def __init__(self, result: _ir.Type, source: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _ir.DenseI64ArrayAttr
    static_sizes: _ir.DenseI64ArrayAttr
    static_strides: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def reinterpret_cast(result: _ir.Type, source: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views the base of a buffer with a new offset, sizes and strides."""

class ReshapeOp(_ir.OpView):
    """Views a buffer with the shape that another buffer holds."""
    def __init__(self, result: _ir.Type, source: _Value, shape: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def shape(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def reshape(result: _ir.Type, source: _Value, shape: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a buffer with the shape that another buffer holds."""

class StoreOp(_ir.OpView):
    """Writes an element."""
    def __init__(self, value: _Value, memref: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None

def store(value: _Value, memref: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> StoreOp:
    """Writes an element."""

class SubViewOp(_ir.OpView):
    """Views a strided part of a buffer, perhaps without some dimensions of size one."""
    def __init__(self, result: _ir.Type, source: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _ir.DenseI64ArrayAttr
    static_sizes: _ir.DenseI64ArrayAttr
    static_strides: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def subview(result: _ir.Type, source: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a strided part of a buffer, perhaps without some dimensions of size one."""

class TransposeOp(_ir.OpView):
    """Views a buffer with its dimensions in another order."""
    def __init__(self, result: _ir.Type, in_: _Value, permutation: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    permutation: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def transpose(result: _ir.Type, in_: _Value, permutation: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a buffer with its dimensions in another order."""

class ViewOp(_ir.OpView):
    """Views a buffer of bytes, from some byte on, as a buffer of another shape and element type."""
    def __init__(self, result: _ir.Type, source: _Value, byte_shift: _Value, sizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def byte_shift(self) -> _ir.Value: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def view(result: _ir.Type, source: _Value, byte_shift: _Value, sizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views a buffer of bytes, from some byte on, as a buffer of another shape and element type."""
