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

__all__: list[str] = ["BitCastOp", "BroadcastOp", "CombiningKind", "CompressStoreOp", "ConstantMaskOp", "ContractionOp",
    "CreateMaskOp", "DeinterleaveOp", "ExpandLoadOp", "ExtractOp", "ExtractStridedSliceOp", "FMAOp", "FromElementsOp",
    "GatherOp", "InsertOp", "InsertStridedSliceOp", "InterleaveOp", "IteratorType", "LoadOp", "MaskOp", "MaskedLoadOp",
    "MaskedStoreOp", "MultiDimReductionOp", "OuterProductOp", "PrintOp", "PrintPunctuation", "ReductionOp",
    "ScalableExtractOp", "ScalableInsertOp", "ScanOp", "ScatterOp", "ShapeCastOp", "ShuffleOp", "StepOp", "StoreOp",
    "TransferReadOp", "TransferWriteOp", "TransposeOp", "TypeCastOp", "VectorScaleOp", "YieldOp", "bitcast",
    "broadcast", "compressstore", "constant_mask", "contract", "create_mask", "deinterleave", "expandload", "extract",
    "extract_strided_slice", "fma", "from_elements", "gather", "insert", "insert_strided_slice", "interleave", "load",
    "mask", "maskedload", "maskedstore", "multi_reduction", "outerproduct", "print_", "reduction", "scalable_extract",
    "scalable_insert", "scan", "scatter", "shape_cast", "shuffle", "step", "store", "transfer_read", "transfer_write",
    "transpose", "type_cast", "vscale", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    ToElementsOp: _ClassVar[type[_ir.OpView]]

class CombiningKind(_enum.IntEnum):
    """How two elements are combined in a reduction or a contraction."""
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
    MAXIMUMF = 12
    MINIMUMF = 11

class IteratorType(_enum.IntEnum):
    """Whether a dimension of a contraction is kept or summed over."""
    parallel = 0
    reduction = 1

class PrintPunctuation(_enum.IntEnum):
    """What `vector.print` writes after its operand."""
    NoPunctuation = 0
    NewLine = 1
    Comma = 2
    Open = 3
    Close = 4

class BitCastOp(_ir.OpView):
    """Reads the bits of each innermost row as elements of another type."""
    def __init__(self, result: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def bitcast(result: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the bits of each innermost row as elements of another type."""

class BroadcastOp(_ir.OpView):
    """Repeats a scalar or a vector along new leading dimensions and along dimensions of size one."""
    def __init__(self, vector: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def vector(self) -> _ir.OpResult: ...

def broadcast(vector: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Repeats a scalar or a vector along new leading dimensions and along dimensions of size one."""

class CompressStoreOp(_ir.OpView):
    """Writes the lanes that a mask selects to consecutive elements."""
    def __init__(self, base: _Value, indices: _Values, mask: _Value, valueToStore: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None

def compressstore(base: _Value, indices: _Values, mask: _Value, value_to_store: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> CompressStoreOp:
    """Writes the lanes that a mask selects to consecutive elements."""

class ConstantMaskOp(_ir.OpView):
    """Makes a mask that is set in a box of constant sizes at the origin."""
    def __init__(self, result: _ir.Type, mask_dim_sizes: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    mask_dim_sizes: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def constant_mask(result: _ir.Type, mask_dim_sizes: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a mask that is set in a box of constant sizes at the origin."""

class ContractionOp(_ir.OpView):
    """Multiplies two vectors, and combines the products along some dimensions into an accumulator."""
    def __init__(self, result: _ir.Type, lhs: _Value, rhs: _Value, acc: _Value, indexing_maps: _Iterable[_Any] | _ir.Attribute, iterator_types: _Iterable[_Any] | _ir.Attribute, *, kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
    indexing_maps: _ir.ArrayAttr
    iterator_types: _ir.ArrayAttr
    kind: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def contract(result: _ir.Type, lhs: _Value, rhs: _Value, acc: _Value, indexing_maps: _Iterable[_Any] | _ir.Attribute, iterator_types: _Iterable[_Any] | _ir.Attribute, *, kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies two vectors, and combines the products along some dimensions into an accumulator."""

class CreateMaskOp(_ir.OpView):
    """Makes a mask that is set in a box at the origin. The sizes are clamped to those of the vector."""
    def __init__(self, result: _ir.Type, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def create_mask(result: _ir.Type, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a mask that is set in a box at the origin. The sizes are clamped to those of the vector."""

class DeinterleaveOp(_ir.OpView):
    """Splits a vector into the even and the odd elements of its last dimension."""
    def __init__(self, source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def res1(self) -> _ir.OpResult: ...
    @property
    def res2(self) -> _ir.OpResult: ...

def deinterleave(source: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Splits a vector into the even and the odd elements of its last dimension."""

class ExpandLoadOp(_ir.OpView):
    """Reads consecutive elements into the lanes that a mask selects, and takes the others from `pass_thru`."""
    def __init__(self, result: _ir.Type, base: _Value, indices: _Values, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def expandload(result: _ir.Type, base: _Value, indices: _Values, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads consecutive elements into the lanes that a mask selects, and takes the others from `pass_thru`."""

class ExtractOp(_ir.OpView):
    """Takes the element or the subvector at a position. An index of -1 gives poison."""
    def __init__(self, source: _Value, dynamic_position: _Values, static_position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dynamic_position(self) -> _ir.OpOperandList: ...
    static_position: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def extract(source: _Value, dynamic_position: _Values, static_position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes the element or the subvector at a position. An index of -1 gives poison."""

class ExtractStridedSliceOp(_ir.OpView):
    """Takes a box of elements, given by offsets and sizes in the leading dimensions."""
    def __init__(self, result: _ir.Type, source: _Value, offsets: _Iterable[_Any] | _ir.Attribute, sizes: _Iterable[_Any] | _ir.Attribute, strides: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    offsets: _ir.ArrayAttr
    sizes: _ir.ArrayAttr
    strides: _ir.ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def extract_strided_slice(result: _ir.Type, source: _Value, offsets: _Iterable[_Any] | _ir.Attribute, sizes: _Iterable[_Any] | _ir.Attribute, strides: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes a box of elements, given by offsets and sizes in the leading dimensions."""

class FMAOp(_ir.OpView):
    """Computes `lhs * rhs + acc` for each element, rounding once."""
    def __init__(self, lhs: _Value, rhs: _Value, acc: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def fma(lhs: _Value, rhs: _Value, acc: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Computes `lhs * rhs + acc` for each element, rounding once."""

class FromElementsOp(_ir.OpView):
    """Makes a vector of its elements, in row-major order."""
    def __init__(self, dest: _ir.Type, elements: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def elements(self) -> _ir.OpOperandList: ...
    @property
    def dest(self) -> _ir.OpResult: ...

def from_elements(dest: _ir.Type, elements: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a vector of its elements, in row-major order."""

class GatherOp(_ir.OpView):
    """Reads each lane that a mask selects from an index of its own, and takes the others from `pass_thru`."""
    def __init__(self, result: _ir.Type, base: _Value, offsets: _Values, indices: _Value, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def indices(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def gather(result: _ir.Type, base: _Value, offsets: _Values, indices: _Value, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads each lane that a mask selects from an index of its own, and takes the others from `pass_thru`."""

class InsertOp(_ir.OpView):
    """Replaces the element or the subvector at a position. An index of -1 gives poison."""
    def __init__(self, valueToStore: _Value, dest: _Value, dynamic_position: _Values, static_position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def dynamic_position(self) -> _ir.OpOperandList: ...
    static_position: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def insert(value_to_store: _Value, dest: _Value, dynamic_position: _Values, static_position: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Replaces the element or the subvector at a position. An index of -1 gives poison."""

class InsertStridedSliceOp(_ir.OpView):
    """Replaces a box of elements that starts at the given offsets."""
    def __init__(self, valueToStore: _Value, dest: _Value, offsets: _Iterable[_Any] | _ir.Attribute, strides: _Iterable[_Any] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    offsets: _ir.ArrayAttr
    strides: _ir.ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def insert_strided_slice(value_to_store: _Value, dest: _Value, offsets: _Iterable[_Any] | _ir.Attribute, strides: _Iterable[_Any] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Replaces a box of elements that starts at the given offsets."""

class InterleaveOp(_ir.OpView):
    """Alternates the elements of two vectors along the last dimension."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def interleave(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Alternates the elements of two vectors along the last dimension."""

class LoadOp(_ir.OpView):
    """Reads a vector from a memref."""
    def __init__(self, result: _ir.Type, base: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def load(result: _ir.Type, base: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads a vector from a memref."""

class MaskOp(_ir.OpView):
    """Runs the op in its region only on the lanes that a mask selects."""
    def __init__(self, results_: _Iterable[_ir.Type], mask: _Value, *, passthru: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def passthru(self) -> _ir.Value | None: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def maskRegion(self) -> _ir.Region: ...

def mask(results_: _Iterable[_ir.Type], mask: _Value, *, passthru: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs the op in its region only on the lanes that a mask selects."""

class MaskedLoadOp(_ir.OpView):
    """Reads the lanes that a mask selects, and takes the others from `pass_thru`."""
    def __init__(self, result: _ir.Type, base: _Value, indices: _Values, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def pass_thru(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult: ...

def maskedload(result: _ir.Type, base: _Value, indices: _Values, mask: _Value, pass_thru: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the lanes that a mask selects, and takes the others from `pass_thru`."""

class MaskedStoreOp(_ir.OpView):
    """Writes the lanes that a mask selects."""
    def __init__(self, base: _Value, indices: _Values, mask: _Value, valueToStore: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None

def maskedstore(base: _Value, indices: _Values, mask: _Value, value_to_store: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> MaskedStoreOp:
    """Writes the lanes that a mask selects."""

class MultiDimReductionOp(_ir.OpView):
    """Combines the elements of a vector along some of its dimensions."""
    def __init__(self, kind: int | str | _ir.Attribute, source: _Value, acc: _Value, reduction_dims: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value: ...
    kind: _ir.Attribute
    reduction_dims: _ir.DenseI64ArrayAttr
    @property
    def dest(self) -> _ir.OpResult: ...

def multi_reduction(kind: int | str | _ir.Attribute, source: _Value, acc: _Value, reduction_dims: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines the elements of a vector along some of its dimensions."""

class OuterProductOp(_ir.OpView):
    """Multiplies each element of a vector by each of another, or by a scalar."""
    def __init__(self, result: _ir.Type, lhs: _Value, rhs: _Value, *, acc: _Value | None = None, kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value | None: ...
    kind: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def outerproduct(result: _ir.Type, lhs: _Value, rhs: _Value, *, acc: _Value | None = None, kind: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies each element of a vector by each of another, or by a scalar."""

class PrintOp(_ir.OpView):
    """Writes a value, a string or punctuation to the standard output."""
    def __init__(self, *, source: _Value | None = None, punctuation: int | str | _ir.Attribute | None = None, stringLiteral: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value | None: ...
    punctuation: _ir.Attribute
    stringLiteral: _ir.StringAttr | None

def print_(*, source: _Value | None = None, punctuation: int | str | _ir.Attribute | None = None, string_literal: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> PrintOp:
    """Writes a value, a string or punctuation to the standard output."""

class ReductionOp(_ir.OpView):
    """Combines the elements of a vector of at most one dimension into a scalar."""
    def __init__(self, dest: _ir.Type, kind: int | str | _ir.Attribute, vector: _Value, *, acc: _Value | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    @property
    def acc(self) -> _ir.Value | None: ...
    kind: _ir.Attribute
    fastmath: _ir.Attribute
    @property
    def dest(self) -> _ir.OpResult: ...

def reduction(dest: _ir.Type, kind: int | str | _ir.Attribute, vector: _Value, *, acc: _Value | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Combines the elements of a vector of at most one dimension into a scalar."""

class ScalableExtractOp(_ir.OpView):
    """Takes a run of elements from a scalable vector."""
    def __init__(self, result: _ir.Type, source: _Value, pos: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    pos: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def scalable_extract(result: _ir.Type, source: _Value, pos: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes a run of elements from a scalable vector."""

class ScalableInsertOp(_ir.OpView):
    """Replaces a run of elements of a scalable vector."""
    def __init__(self, valueToStore: _Value, dest: _Value, pos: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    pos: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def scalable_insert(value_to_store: _Value, dest: _Value, pos: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Replaces a run of elements of a scalable vector."""

class ScanOp(_ir.OpView):
    """Computes the running combination of the elements along one dimension."""
    def __init__(self, kind: int | str | _ir.Attribute, source: _Value, initial_value: _Value, reduction_dim: int | _ir.Attribute, inclusive: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def initial_value(self) -> _ir.Value: ...
    kind: _ir.Attribute
    reduction_dim: _ir.IntegerAttr
    inclusive: _ir.BoolAttr
    @property
    def dest(self) -> _ir.OpResult: ...
    @property
    def accumulated_value(self) -> _ir.OpResult: ...

def scan(kind: int | str | _ir.Attribute, source: _Value, initial_value: _Value, reduction_dim: int | _ir.Attribute, inclusive: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Computes the running combination of the elements along one dimension."""

class ScatterOp(_ir.OpView):
    """Writes each lane that a mask selects to an index of its own."""
    def __init__(self, result: _ir.Type | None, base: _Value, offsets: _Values, indices: _Value, mask: _Value, valueToStore: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def indices(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    alignment: _ir.IntegerAttr | None
    @property
    def result(self) -> _ir.OpResult | None: ...

def scatter(result: _ir.Type | None, base: _Value, offsets: _Values, indices: _Value, mask: _Value, value_to_store: _Value, *, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Writes each lane that a mask selects to an index of its own."""

class ShapeCastOp(_ir.OpView):
    """Gives the same elements, in the same order, another shape."""
    def __init__(self, result: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def shape_cast(result: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the same elements, in the same order, another shape."""

class ShuffleOp(_ir.OpView):
    """Picks rows of two vectors by their positions in the concatenation of both."""
    def __init__(self, v1: _Value, v2: _Value, mask: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def v1(self) -> _ir.Value: ...
    @property
    def v2(self) -> _ir.Value: ...
    mask: _ir.DenseI64ArrayAttr
    @property
    def vector(self) -> _ir.OpResult: ...

def shuffle(v1: _Value, v2: _Value, mask: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Picks rows of two vectors by their positions in the concatenation of both."""

class StepOp(_ir.OpView):
    """Makes the vector 0, 1, 2 and so on."""
    def __init__(self, result: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.OpResult: ...

def step(result: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes the vector 0, 1, 2 and so on."""

class StoreOp(_ir.OpView):
    """Writes a vector to a memref."""
    def __init__(self, valueToStore: _Value, base: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    nontemporal: _ir.BoolAttr | None
    alignment: _ir.IntegerAttr | None

def store(value_to_store: _Value, base: _Value, indices: _Values, *, nontemporal: bool | _ir.Attribute | None = None, alignment: int | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> StoreOp:
    """Writes a vector to a memref."""

class ToElementsOp(_ir.OpView):
    """Gives all elements of a vector, in row-major order."""
    def __init__(self, elements: _Iterable[_ir.Type], source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def elements(self) -> _ir.OpResultList: ...

def to_elements(elements: _Iterable[_ir.Type], source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Gives all elements of a vector, in row-major order."""

class TransferReadOp(_ir.OpView):
    """Reads a slice of a memref or a tensor, with padding where it is masked off or out of bounds."""
    def __init__(self, vector: _ir.Type, base: _Value, indices: _Values, permutation_map: _ir.AffineMap | _ir.Attribute, padding: _Value, in_bounds: _Iterable[_Any] | _ir.Attribute, *, mask: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def padding(self) -> _ir.Value: ...
    @property
    def mask(self) -> _ir.Value | None: ...
    permutation_map: _ir.AffineMapAttr
    in_bounds: _ir.ArrayAttr
    @property
    def vector(self) -> _ir.OpResult: ...

def transfer_read(vector: _ir.Type, base: _Value, indices: _Values, permutation_map: _ir.AffineMap | _ir.Attribute, padding: _Value, in_bounds: _Iterable[_Any] | _ir.Attribute, *, mask: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads a slice of a memref or a tensor, with padding where it is masked off or out of bounds."""

class TransferWriteOp(_ir.OpView):
    """Writes a slice of a memref or a tensor, but for what is masked off or out of bounds."""
    def __init__(self, result: _ir.Type | None, valueToStore: _Value, base: _Value, indices: _Values, permutation_map: _ir.AffineMap | _ir.Attribute, in_bounds: _Iterable[_Any] | _ir.Attribute, *, mask: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def valueToStore(self) -> _ir.Value: ...
    @property
    def base(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def mask(self) -> _ir.Value | None: ...
    permutation_map: _ir.AffineMapAttr
    in_bounds: _ir.ArrayAttr
    @property
    def result(self) -> _ir.OpResult | None: ...

def transfer_write(result: _ir.Type | None, value_to_store: _Value, base: _Value, indices: _Values, permutation_map: _ir.AffineMap | _ir.Attribute, in_bounds: _Iterable[_Any] | _ir.Attribute, *, mask: _Value | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Writes a slice of a memref or a tensor, but for what is masked off or out of bounds."""

class TransposeOp(_ir.OpView):
    """Permutes the dimensions of a vector."""
    def __init__(self, result: _ir.Type, vector: _Value, permutation: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def vector(self) -> _ir.Value: ...
    permutation: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def transpose(result: _ir.Type, vector: _Value, permutation: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Permutes the dimensions of a vector."""

class TypeCastOp(_ir.OpView):
    """Views the trailing dimensions of a memref as those of its vector elements."""
    def __init__(self, result: _ir.Type, memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memref(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def type_cast(result: _ir.Type, memref: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Views the trailing dimensions of a memref as those of its vector elements."""

class VectorScaleOp(_ir.OpView):
    """Gives the factor by which scalable dimensions are multiplied at run time."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def res(self) -> _ir.OpResult: ...

def vscale(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the factor by which scalable dimensions are multiplied at run time."""

class YieldOp(_ir.OpView):
    """Ends the region of a vector op, and gives it its results."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def yield_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Ends the region of a vector op, and gives it its results."""
