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

__all__: list[str] = ["AffineApplyOp", "AffineDelinearizeIndexOp", "AffineDmaStartOp", "AffineDmaWaitOp",
    "AffineLinearizeIndexOp", "AffineLoadOp", "AffineMaxOp", "AffineMinOp", "AffineParallelOp", "AffinePrefetchOp",
    "AffineStoreOp", "AffineVectorLoadOp", "AffineVectorStoreOp", "AffineYieldOp", "apply", "delinearize_index",
    "dma_start", "dma_wait", "if_", "linearize_index", "load", "max", "min", "parallel", "prefetch", "store",
    "vector_load", "vector_store", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    AffineForOp: _ClassVar[type[_ir.OpView]]
    AffineIfOp: _ClassVar[type[_ir.OpView]]

class AffineApplyOp(_ir.OpView):
    """Evaluates a map that has one result."""
    def __init__(self, map: _ir.AffineMap | _ir.Attribute, mapOperands: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def mapOperands(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def apply(map: _ir.AffineMap | _ir.Attribute, map_operands: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Evaluates a map that has one result."""

class AffineDelinearizeIndexOp(_ir.OpView):
    """Splits an index into its digits in a mixed-radix basis."""
    def __init__(self, multi_index: _Iterable[_ir.Type], linear_index: _Value, dynamic_basis: _Values, static_basis: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def linear_index(self) -> _ir.Value: ...
    @property
    def dynamic_basis(self) -> _ir.OpOperandList: ...
    static_basis: _ir.DenseI64ArrayAttr
    @property
    def multi_index(self) -> _ir.OpResultList: ...

def delinearize_index(multi_index: _Iterable[_ir.Type], linear_index: _Value, dynamic_basis: _Values, static_basis: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Splits an index into its digits in a mixed-radix basis."""

class AffineDmaStartOp(_ir.OpView):
    """Starts a copy between two memrefs, which a tag identifies."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def dma_start(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffineDmaStartOp:
    """Starts a copy between two memrefs, which a tag identifies."""

class AffineDmaWaitOp(_ir.OpView):
    """Waits for the copy that a tag identifies."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def dma_wait(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffineDmaWaitOp:
    """Waits for the copy that a tag identifies."""

class AffineForOp(_ir.OpView):
    """Counts from the greatest result of one map up to the least result of another, by a constant step."""
    def __init__(self, results_: _Iterable[_ir.Type], lowerBoundOperands: _Values, upperBoundOperands: _Values, inits: _Values, lowerBoundMap: _ir.AffineMap | _ir.Attribute, upperBoundMap: _ir.AffineMap | _ir.Attribute, step: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lowerBoundOperands(self) -> _ir.OpOperandList: ...
    @property
    def upperBoundOperands(self) -> _ir.OpOperandList: ...
    @property
    def inits(self) -> _ir.OpOperandList: ...
    lowerBoundMap: _ir.AffineMapAttr
    upperBoundMap: _ir.AffineMapAttr
    step: _ir.IntegerAttr
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def for_(results_: _Iterable[_ir.Type], lower_bound_operands: _Values, upper_bound_operands: _Values, inits: _Values, lower_bound_map: _ir.AffineMap | _ir.Attribute, upper_bound_map: _ir.AffineMap | _ir.Attribute, step: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Counts from the greatest result of one map up to the least result of another, by a constant step."""

class AffineIfOp(_ir.OpView):
    """Runs its first region if its operands are in an integer set, and its second if they are not."""
    def __init__(self, results_: _Iterable[_ir.Type], setOperands: _Values, condition: _ir.IntegerSet | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def setOperands(self) -> _ir.OpOperandList: ...
    condition: _ir.IntegerSetAttr
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def thenRegion(self) -> _ir.Region: ...
    @property
    def elseRegion(self) -> _ir.Region: ...

def if_(results_: _Iterable[_ir.Type], set_operands: _Values, condition: _ir.IntegerSet | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs its first region if its operands are in an integer set, and its second if they are not."""

class AffineLinearizeIndexOp(_ir.OpView):
    """Joins digits in a mixed-radix basis into one index. `disjoint` promises that each is within its size."""
    def __init__(self, multi_index: _Values, dynamic_basis: _Values, static_basis: _Iterable[int] | _ir.Attribute, disjoint: bool | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def multi_index(self) -> _ir.OpOperandList: ...
    @property
    def dynamic_basis(self) -> _ir.OpOperandList: ...
    static_basis: _ir.DenseI64ArrayAttr
    disjoint: _ir.Attribute
    @property
    def linear_index(self) -> _ir.OpResult: ...

def linearize_index(multi_index: _Values, dynamic_basis: _Values, static_basis: _Iterable[int] | _ir.Attribute, disjoint: bool | _ir.Attribute | None = None, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Joins digits in a mixed-radix basis into one index. `disjoint` promises that each is within its size."""

class AffineLoadOp(_ir.OpView):
    """Reads one element of a memref."""
    def __init__(self, result: _ir.Type, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def load(result: _ir.Type, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads one element of a memref."""

class AffineMaxOp(_ir.OpView):
    """Gives the greatest result of a map."""
    def __init__(self, map: _ir.AffineMap | _ir.Attribute, operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def max(map: _ir.AffineMap | _ir.Attribute, operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the greatest result of a map."""

class AffineMinOp(_ir.OpView):
    """Gives the least result of a map."""
    def __init__(self, map: _ir.AffineMap | _ir.Attribute, operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def min(map: _ir.AffineMap | _ir.Attribute, operands_: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the least result of a map."""

class AffineParallelOp(_ir.OpView):
    """A nest of loops whose iterations may run in any order, and whose yielded values are reduced."""
    def __init__(self, results_: _Iterable[_ir.Type], reductions: _Iterable[_Any] | _ir.Attribute, lowerBoundsMap: _ir.AffineMap | _ir.Attribute, lowerBoundsGroups: _Iterable[int] | _ir.Attribute, upperBoundsMap: _ir.AffineMap | _ir.Attribute, upperBoundsGroups: _Iterable[int] | _ir.Attribute, steps: _Iterable[_Any] | _ir.Attribute, mapOperands: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def mapOperands(self) -> _ir.OpOperandList: ...
    reductions: _ir.ArrayAttr
    lowerBoundsMap: _ir.AffineMapAttr
    lowerBoundsGroups: _ir.DenseIntElementsAttr
    upperBoundsMap: _ir.AffineMapAttr
    upperBoundsGroups: _ir.DenseIntElementsAttr
    steps: _ir.ArrayAttr
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def parallel(results_: _Iterable[_ir.Type], reductions: _Iterable[_Any] | _ir.Attribute, lower_bounds_map: _ir.AffineMap | _ir.Attribute, lower_bounds_groups: _Iterable[int] | _ir.Attribute, upper_bounds_map: _ir.AffineMap | _ir.Attribute, upper_bounds_groups: _Iterable[int] | _ir.Attribute, steps: _Iterable[_Any] | _ir.Attribute, map_operands: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A nest of loops whose iterations may run in any order, and whose yielded values are reduced."""

class AffinePrefetchOp(_ir.OpView):
    """Hints that an element of a memref is about to be read or written."""
    def __init__(self, memref: _Value, indices: _Values, isWrite: bool | _ir.Attribute, localityHint: int | _ir.Attribute, isDataCache: bool | _ir.Attribute, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    isWrite: _ir.BoolAttr
    localityHint: _ir.IntegerAttr
    isDataCache: _ir.BoolAttr
    map: _ir.AffineMapAttr

def prefetch(memref: _Value, indices: _Values, is_write: bool | _ir.Attribute, locality_hint: int | _ir.Attribute, is_data_cache: bool | _ir.Attribute, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffinePrefetchOp:
    """Hints that an element of a memref is about to be read or written."""

class AffineStoreOp(_ir.OpView):
    """Writes one element of a memref."""
    def __init__(self, value: _Value, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr

def store(value: _Value, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffineStoreOp:
    """Writes one element of a memref."""

class AffineVectorLoadOp(_ir.OpView):
    """Reads a vector of consecutive elements of a memref."""
    def __init__(self, result: _ir.Type, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr
    @property
    def result(self) -> _ir.OpResult: ...

def vector_load(result: _ir.Type, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads a vector of consecutive elements of a memref."""

class AffineVectorStoreOp(_ir.OpView):
    """Writes a vector to consecutive elements of a memref."""
    def __init__(self, value: _Value, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    map: _ir.AffineMapAttr

def vector_store(value: _Value, memref: _Value, indices: _Values, map: _ir.AffineMap | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffineVectorStoreOp:
    """Writes a vector to consecutive elements of a memref."""

class AffineYieldOp(_ir.OpView):
    """Ends a region of a loop or a conditional, and passes values to that op."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def yield_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> AffineYieldOp:
    """Ends a region of a loop or a conditional, and passes values to that op."""
