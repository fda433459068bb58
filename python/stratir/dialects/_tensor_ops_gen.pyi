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

__all__: list[str] = ["BitcastOp", "CastOp", "CollapseShapeOp", "ConcatOp", "DimOp", "ExpandShapeOp", "ExtractOp",
    "ExtractSliceOp", "FromElementsOp", "GatherOp", "GenerateOp", "InsertOp", "InsertSliceOp", "PadOp",
    "ParallelInsertSliceOp", "RankOp", "ReshapeOp", "ScatterOp", "SplatOp", "YieldOp", "bitcast", "cast",
    "collapse_shape", "concat", "dim", "expand_shape", "extract", "extract_slice", "from_elements", "gather", "insert",
    "insert_slice", "pad", "parallel_insert_slice", "rank", "reshape", "scatter", "splat", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    EmptyOp: _ClassVar[type[_ir.OpView]]

class BitcastOp(_ir.OpView):
    """Reads the bits of each element as another type of the same width."""
    def __init__(self, dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...

def bitcast(dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the bits of each element as another type of the same width."""

class CastOp(_ir.OpView):
    """Changes how much the type of a tensor says about its shape."""
    def __init__(self, dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.OpResult: ...

def cast(dest: _ir.Type, source: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Changes how much the type of a tensor says about its shape."""

class CollapseShapeOp(_ir.OpView):
    """Merges groups of neighbouring dimensions."""
    def __init__(self, result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def src(self) -> _ir.Value: ...
    reassociation: _ir.ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def collapse_shape(result: _ir.Type, src: _Value, reassociation: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Merges groups of neighbouring dimensions."""

class ConcatOp(_ir.OpView):
    """Joins tensors along one dimension."""
    def __init__(self, result: _ir.Type, dim: int | _ir.Attribute, inputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    dim: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def concat(result: _ir.Type, dim: int | _ir.Attribute, inputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Joins tensors along one dimension."""

class DimOp(_ir.OpView):
    """Gives the size of one dimension."""
    def __init__(self, source: _Value, index: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def index(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def dim(source: _Value, index: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the size of one dimension."""

class EmptyOp(_ir.OpView):
    """Makes a tensor that has a shape, but no specified contents."""
    def __init__(self, result: _ir.Type, dynamicSizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def empty(result: _ir.Type, dynamic_sizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a tensor that has a shape, but no specified contents."""

class ExpandShapeOp(_ir.OpView):
    """Splits dimensions into groups of dimensions."""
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
    """Splits dimensions into groups of dimensions."""

class ExtractOp(_ir.OpView):
    """Reads one element."""
    def __init__(self, tensor: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def extract(tensor: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads one element."""

class ExtractSliceOp(_ir.OpView):
    """Takes a strided part of a tensor. The result may leave out dimensions of size 1."""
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

def extract_slice(result: _ir.Type, source: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes a strided part of a tensor. The result may leave out dimensions of size 1."""

class FromElementsOp(_ir.OpView):
    """Makes a tensor of its operands, in row-major order."""
    def __init__(self, result: _ir.Type, elements: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def elements(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def from_elements(result: _ir.Type, elements: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a tensor of its operands, in row-major order."""

class GatherOp(_ir.OpView):
    """Collects the elements or slices at a tensor of coordinates."""
    def __init__(self, result: _ir.Type, source: _Value, indices: _Value, gather_dims: _Iterable[int] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.Value: ...
    gather_dims: _ir.DenseI64ArrayAttr
    unique: bool
    @property
    def result(self) -> _ir.OpResult: ...

def gather(result: _ir.Type, source: _Value, indices: _Value, gather_dims: _Iterable[int] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Collects the elements or slices at a tensor of coordinates."""

class GenerateOp(_ir.OpView):
    """Makes a tensor whose body computes each element from its indices."""
    def __init__(self, result: _ir.Type, dynamicExtents: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamicExtents(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...
    @property
    def body(self) -> _ir.Region: ...

def generate(result: _ir.Type, dynamic_extents: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a tensor whose body computes each element from its indices."""

class InsertOp(_ir.OpView):
    """Gives a tensor with one element replaced."""
    def __init__(self, scalar: _Value, dest: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def scalar(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.OpOperandList: ...
    @property
    def result(self) -> _ir.OpResult: ...

def insert(scalar: _Value, dest: _Value, indices: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a tensor with one element replaced."""

class InsertSliceOp(_ir.OpView):
    """Gives a tensor with a strided part replaced."""
    def __init__(self, source: _Value, dest: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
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

def insert_slice(source: _Value, dest: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a tensor with a strided part replaced."""

class PadOp(_ir.OpView):
    """Surrounds a tensor with elements that its region computes."""
    def __init__(self, result: _ir.Type, source: _Value, low: _Values, high: _Values, static_low: _Iterable[int] | _ir.Attribute, static_high: _Iterable[int] | _ir.Attribute, *, nofold: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpOperandList: ...
    @property
    def high(self) -> _ir.OpOperandList: ...
    static_low: _ir.DenseI64ArrayAttr
    static_high: _ir.DenseI64ArrayAttr
    nofold: bool
    @property
    def result(self) -> _ir.OpResult: ...
    @property
    def region(self) -> _ir.Region: ...

def pad(result: _ir.Type, source: _Value, low: _Values, high: _Values, static_low: _Iterable[int] | _ir.Attribute, static_high: _Iterable[int] | _ir.Attribute, *, nofold: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Surrounds a tensor with elements that its region computes."""

class ParallelInsertSliceOp(_ir.OpView):
    """States which part of a shared tensor one thread of a parallel loop writes."""
    def __init__(self, source: _Value, dest: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def offsets(self) -> _ir.OpOperandList: ...
    @property
    def sizes(self) -> _ir.OpOperandList: ...
    @property
    def strides(self) -> _ir.OpOperandList: ...
    static_offsets: _ir.DenseI64ArrayAttr
    static_sizes: _ir.DenseI64ArrayAttr
    static_strides: _ir.DenseI64ArrayAttr

def parallel_insert_slice(source: _Value, dest: _Value, offsets: _Values, sizes: _Values, strides: _Values, static_offsets: _Iterable[int] | _ir.Attribute, static_sizes: _Iterable[int] | _ir.Attribute, static_strides: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ParallelInsertSliceOp:
    """States which part of a shared tensor one thread of a parallel loop writes."""

class RankOp(_ir.OpView):
    """Gives the number of dimensions."""
    def __init__(self, tensor: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def rank(tensor: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of dimensions."""

class ReshapeOp(_ir.OpView):
    """Gives the same elements the shape that a second tensor holds."""
    def __init__(self, result: _ir.Type, source: _Value, shape: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def shape(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def reshape(result: _ir.Type, source: _Value, shape: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the same elements the shape that a second tensor holds."""

class ScatterOp(_ir.OpView):
    """Gives a tensor with the elements or slices at a tensor of coordinates replaced."""
    def __init__(self, result: _ir.Type, source: _Value, dest: _Value, indices: _Value, scatter_dims: _Iterable[int] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def indices(self) -> _ir.Value: ...
    scatter_dims: _ir.DenseI64ArrayAttr
    unique: bool
    @property
    def result(self) -> _ir.OpResult: ...

def scatter(result: _ir.Type, source: _Value, dest: _Value, indices: _Value, scatter_dims: _Iterable[int] | _ir.Attribute, *, unique: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a tensor with the elements or slices at a tensor of coordinates replaced."""

class SplatOp(_ir.OpView):
    """Makes a tensor whose elements are all one value."""
    def __init__(self, aggregate: _ir.Type, input: _Value, dynamicSizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def dynamicSizes(self) -> _ir.OpOperandList: ...
    @property
    def aggregate(self) -> _ir.OpResult: ...

def splat(aggregate: _ir.Type, input: _Value, dynamic_sizes: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a tensor whose elements are all one value."""

class YieldOp(_ir.OpView):
    """Gives the element that the region of a `generate` or a `pad` has computed."""
    def __init__(self, value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...

def yield_(value: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Gives the element that the region of a `generate` or a `pad` has computed."""
