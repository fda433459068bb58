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

__all__: list[str] = ["AbsOp", "AddOp", "BatchMatmulOp", "BatchMatvecOp", "BatchMmt4DOp", "BatchReduceMatmulOp",
    "BatchVecmatOp", "BinaryFn", "BroadcastOp", "CeilOp", "ContractOp", "Conv1DNcwFcwOp", "Conv1DNwcWcfOp", "Conv1DOp",
    "Conv2DNchwFchwOp", "Conv2DNchwFchwQOp", "Conv2DNgchwFgchwOp", "Conv2DNgchwGfchwOp", "Conv2DNgchwGfchwQOp",
    "Conv2DNhwcFhwcOp", "Conv2DNhwcFhwcQOp", "Conv2DNhwcHwcfOp", "Conv2DNhwcHwcfQOp", "Conv2DNhwgcGfhwcOp",
    "Conv2DNhwgcGfhwcQOp", "Conv2DOp", "Conv3DNcdhwFcdhwOp", "Conv3DNdhwcDhwcfOp", "Conv3DNdhwcDhwcfQOp", "Conv3DOp",
    "CopyOp", "DepthwiseConv1DNcwCwOp", "DepthwiseConv1DNwcWcOp", "DepthwiseConv1DNwcWcmOp", "DepthwiseConv2DNchwChwOp",
    "DepthwiseConv2DNhwcHwcOp", "DepthwiseConv2DNhwcHwcQOp", "DepthwiseConv2DNhwcHwcmOp", "DepthwiseConv2DNhwcHwcmQOp",
    "DepthwiseConv3DNcdhwCdhwOp", "DepthwiseConv3DNdhwcDhwcOp", "DepthwiseConv3DNdhwcDhwcmOp", "DivOp", "DivUnsignedOp",
    "DotOp", "ElementwiseKind", "ElementwiseOp", "ErfOp", "ExpOp", "FillOp", "FillRng2DOp", "FloorOp", "GenericOp",
    "IndexOp", "IteratorType", "LogOp", "MapOp", "MatmulOp", "MatvecOp", "MaxOp", "MinOp", "Mmt4DOp", "MulOp", "NegFOp",
    "PackOp", "PoolingNchwMaxOp", "PoolingNchwSumOp", "PoolingNcwMaxOp", "PoolingNcwSumOp", "PoolingNdhwcMaxOp",
    "PoolingNdhwcMinOp", "PoolingNdhwcSumOp", "PoolingNhwcMaxOp", "PoolingNhwcMaxUnsignedOp", "PoolingNhwcMinOp",
    "PoolingNhwcMinUnsignedOp", "PoolingNhwcSumOp", "PoolingNwcMaxOp", "PoolingNwcMaxUnsignedOp", "PoolingNwcMinOp",
    "PoolingNwcMinUnsignedOp", "PoolingNwcSumOp", "PowFOp", "QuantizedBatchMatmulOp", "QuantizedMatmulOp",
    "ReciprocalOp", "ReduceOp", "RoundOp", "RsqrtOp", "SelectOp", "SoftmaxOp", "SqrtOp", "SquareOp", "SubOp", "TanhOp",
    "TernaryFn", "TransposeOp", "TypeFn", "UnPackOp", "UnaryFn", "VecmatOp", "WinogradConv2DFmr",
    "WinogradFilterTransformOp", "WinogradInputTransformOp", "WinogradOutputTransformOp", "YieldOp", "index", "softmax",
    "winograd_filter_transform", "winograd_input_transform", "winograd_output_transform", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class IteratorType(_enum.IntEnum):
    """Whether the iterations of a loop write to different elements or to the same."""
    parallel = 0
    reduction = 1

class TypeFn(_enum.IntEnum):
    """How integers are read when elements are converted to the type of the output."""
    cast_signed = 0
    cast_unsigned = 1

class UnaryFn(_enum.IntEnum):
    """A function of one element."""
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12

class BinaryFn(_enum.IntEnum):
    """A function of two elements."""
    add = 0
    sub = 1
    mul = 2
    div = 3
    div_unsigned = 4
    max_signed = 5
    min_signed = 6
    max_unsigned = 7
    min_unsigned = 8
    powf = 9

class TernaryFn(_enum.IntEnum):
    """A function of three elements."""
    select = 0

class ElementwiseKind(_enum.IntEnum):
    """A function of one, two or three elements."""
    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12
    add = 13
    sub = 14
    mul = 15
    div = 16
    div_unsigned = 17
    max_signed = 18
    min_signed = 19
    max_unsigned = 20
    min_unsigned = 21
    powf = 22
    select = 23

class WinogradConv2DFmr(_enum.IntEnum):
    """The tile size `m` and filter size `r` of the Winograd algorithm F(m, r)."""
    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2

class AbsOp(_ir.OpView):
    """The absolute value of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def abs(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The absolute value of each element."""

class AddOp(_ir.OpView):
    """Adds elementwise."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def add(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Adds elementwise."""

class BatchMatmulOp(_ir.OpView):
    """A batch of matrix products."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    indexing_maps: _ir.ArrayAttr | None
    cast: _ir.Attribute | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def batch_matmul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A batch of matrix products."""

class BatchMatvecOp(_ir.OpView):
    """A batch of matrices times a batch of vectors."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def batch_matvec(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A batch of matrices times a batch of vectors."""

class BatchMmt4DOp(_ir.OpView):
    """A batch of `mmt4d` products."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def batch_mmt4d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A batch of `mmt4d` products."""

class BatchReduceMatmulOp(_ir.OpView):
    """The sum of a batch of matrix products."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    indexing_maps: _ir.ArrayAttr | None
    cast: _ir.Attribute | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def batch_reduce_matmul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of a batch of matrix products."""

class BatchVecmatOp(_ir.OpView):
    """A batch of vectors times a batch of matrices."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def batch_vecmat(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A batch of vectors times a batch of matrices."""

class BroadcastOp(_ir.OpView):
    """Repeats its input along new dimensions."""
    def __init__(self, result: _Iterable[_ir.Type], input: _Value, init: _Value, dimensions: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def init(self) -> _ir.Value: ...
    dimensions: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def broadcast(result: _Iterable[_ir.Type], input: _Value, init: _Value, dimensions: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Repeats its input along new dimensions."""

class CeilOp(_ir.OpView):
    """Rounds each element up."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def ceil(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Rounds each element up."""

class ContractOp(_ir.OpView):
    """Sums the products of two inputs over the loops that the output does not use."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, indexing_maps: _Iterable[_Any] | _ir.Attribute, *, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    indexing_maps: _ir.ArrayAttr
    cast: _ir.Attribute | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def combiner(self) -> _ir.Region: ...

def contract(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, indexing_maps: _Iterable[_Any] | _ir.Attribute, *, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Sums the products of two inputs over the loops that the output does not use."""

class Conv1DOp(_ir.OpView):
    """A convolution along one axis, without channels."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_1d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution along one axis, without channels."""

class Conv1DNcwFcwOp(_ir.OpView):
    """A convolution of an NCW image with a filter in FCW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_1d_ncw_fcw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NCW image with a filter in FCW order."""

class Conv1DNwcWcfOp(_ir.OpView):
    """A convolution of an NWC image with a filter in WCF order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_1d_nwc_wcf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NWC image with a filter in WCF order."""

class Conv2DOp(_ir.OpView):
    """A convolution along two axes, without channels."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution along two axes, without channels."""

class Conv2DNchwFchwOp(_ir.OpView):
    """A convolution of an NCHW image with a filter in FCHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nchw_fchw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NCHW image with a filter in FCHW order."""

class Conv2DNchwFchwQOp(_ir.OpView):
    """A convolution of an NCHW image with a filter in FCHW order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nchw_fchw_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NCHW image with a filter in FCHW order, each with a zero point."""

class Conv2DNgchwFgchwOp(_ir.OpView):
    """A grouped convolution of an NGCHW image with a filter in FGCHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_ngchw_fgchw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A grouped convolution of an NGCHW image with a filter in FGCHW order."""

class Conv2DNgchwGfchwOp(_ir.OpView):
    """A grouped convolution of an NGCHW image with a filter in GFCHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_ngchw_gfchw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A grouped convolution of an NGCHW image with a filter in GFCHW order."""

class Conv2DNgchwGfchwQOp(_ir.OpView):
    """A grouped convolution of an NGCHW image with a filter in GFCHW order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_ngchw_gfchw_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A grouped convolution of an NGCHW image with a filter in GFCHW order, each with a zero point."""

class Conv2DNhwcFhwcOp(_ir.OpView):
    """A convolution of an NHWC image with a filter in FHWC order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwc_fhwc(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NHWC image with a filter in FHWC order."""

class Conv2DNhwcFhwcQOp(_ir.OpView):
    """A convolution of an NHWC image with a filter in FHWC order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwc_fhwc_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NHWC image with a filter in FHWC order, each with a zero point."""

class Conv2DNhwcHwcfOp(_ir.OpView):
    """A convolution of an NHWC image with a filter in HWCF order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwc_hwcf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NHWC image with a filter in HWCF order."""

class Conv2DNhwcHwcfQOp(_ir.OpView):
    """A convolution of an NHWC image with a filter in HWCF order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwc_hwcf_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NHWC image with a filter in HWCF order, each with a zero point."""

class Conv2DNhwgcGfhwcOp(_ir.OpView):
    """A grouped convolution of an NHWGC image with a filter in GFHWC order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwgc_gfhwc(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A grouped convolution of an NHWGC image with a filter in GFHWC order."""

class Conv2DNhwgcGfhwcQOp(_ir.OpView):
    """A grouped convolution of an NHWGC image with a filter in GFHWC order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_2d_nhwgc_gfhwc_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A grouped convolution of an NHWGC image with a filter in GFHWC order, each with a zero point."""

class Conv3DOp(_ir.OpView):
    """A convolution along three axes, without channels."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_3d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution along three axes, without channels."""

class Conv3DNcdhwFcdhwOp(_ir.OpView):
    """A convolution of an NCDHW image with a filter in FCDHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_3d_ncdhw_fcdhw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NCDHW image with a filter in FCDHW order."""

class Conv3DNdhwcDhwcfOp(_ir.OpView):
    """A convolution of an NDHWC image with a filter in DHWCF order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_3d_ndhwc_dhwcf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NDHWC image with a filter in DHWCF order."""

class Conv3DNdhwcDhwcfQOp(_ir.OpView):
    """A convolution of an NDHWC image with a filter in DHWCF order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def conv_3d_ndhwc_dhwcf_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A convolution of an NDHWC image with a filter in DHWCF order, each with a zero point."""

class CopyOp(_ir.OpView):
    """Copies its input, converting each element to the type of the output."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    cast: _ir.Attribute | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def copy(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Copies its input, converting each element to the type of the output."""

class DepthwiseConv1DNcwCwOp(_ir.OpView):
    """A depthwise convolution of an NCW image with a filter in CW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_1d_ncw_cw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NCW image with a filter in CW order."""

class DepthwiseConv1DNwcWcOp(_ir.OpView):
    """A depthwise convolution of an NWC image with a filter in WC order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_1d_nwc_wc(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NWC image with a filter in WC order."""

class DepthwiseConv1DNwcWcmOp(_ir.OpView):
    """A depthwise convolution of an NWC image with a filter in WCM order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_1d_nwc_wcm(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NWC image with a filter in WCM order."""

class DepthwiseConv2DNchwChwOp(_ir.OpView):
    """A depthwise convolution of an NCHW image with a filter in CHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_2d_nchw_chw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NCHW image with a filter in CHW order."""

class DepthwiseConv2DNhwcHwcOp(_ir.OpView):
    """A depthwise convolution of an NHWC image with a filter in HWC order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_2d_nhwc_hwc(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NHWC image with a filter in HWC order."""

class DepthwiseConv2DNhwcHwcQOp(_ir.OpView):
    """A depthwise convolution of an NHWC image with a filter in HWC order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_2d_nhwc_hwc_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NHWC image with a filter in HWC order, each with a zero point."""

class DepthwiseConv2DNhwcHwcmOp(_ir.OpView):
    """A depthwise convolution of an NHWC image with a filter in HWCM order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_2d_nhwc_hwcm(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NHWC image with a filter in HWCM order."""

class DepthwiseConv2DNhwcHwcmQOp(_ir.OpView):
    """A depthwise convolution of an NHWC image with a filter in HWCM order, each with a zero point."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_2d_nhwc_hwcm_q(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NHWC image with a filter in HWCM order, each with a zero point."""

class DepthwiseConv3DNcdhwCdhwOp(_ir.OpView):
    """A depthwise convolution of an NCDHW image with a filter in CDHW order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_3d_ncdhw_cdhw(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NCDHW image with a filter in CDHW order."""

class DepthwiseConv3DNdhwcDhwcOp(_ir.OpView):
    """A depthwise convolution of an NDHWC image with a filter in DHWC order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_3d_ndhwc_dhwc(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NDHWC image with a filter in DHWC order."""

class DepthwiseConv3DNdhwcDhwcmOp(_ir.OpView):
    """A depthwise convolution of an NDHWC image with a filter in DHWCM order."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def depthwise_conv_3d_ndhwc_dhwcm(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A depthwise convolution of an NDHWC image with a filter in DHWCM order."""

class DivOp(_ir.OpView):
    """Divides elementwise, taking integers as signed."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def div(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Divides elementwise, taking integers as signed."""

class DivUnsignedOp(_ir.OpView):
    """Divides unsigned integers elementwise."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def div_unsigned(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Divides unsigned integers elementwise."""

class DotOp(_ir.OpView):
    """The dot product of two vectors."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def dot(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The dot product of two vectors."""

class ElementwiseOp(_ir.OpView):
    """Applies the function that `kind` names to each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, kind: int | str | _ir.Attribute, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    kind: _ir.Attribute
    indexing_maps: _ir.ArrayAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def elementwise(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, kind: int | str | _ir.Attribute, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Applies the function that `kind` names to each element."""

class ErfOp(_ir.OpView):
    """The error function of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def erf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The error function of each element."""

class ExpOp(_ir.OpView):
    """Raises e to each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def exp(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Raises e to each element."""

class FillOp(_ir.OpView):
    """Sets every element to one value."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def fill(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Sets every element to one value."""

class FillRng2DOp(_ir.OpView):
    """Fills a matrix with pseudo-random numbers between two bounds."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def fill_rng_2d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Fills a matrix with pseudo-random numbers between two bounds."""

class FloorOp(_ir.OpView):
    """Rounds each element down."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def floor(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Rounds each element down."""

class GenericOp(_ir.OpView):
    """A loop nest with any indexing maps and any body."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, indexing_maps: _Iterable[_Any] | _ir.Attribute, iterator_types: _Iterable[_Any] | _ir.Attribute, *, doc: str | _ir.Attribute | None = None, library_call: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    indexing_maps: _ir.ArrayAttr
    iterator_types: _ir.ArrayAttr
    doc: _ir.StringAttr | None
    library_call: _ir.StringAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def generic(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, indexing_maps: _Iterable[_Any] | _ir.Attribute, iterator_types: _Iterable[_Any] | _ir.Attribute, *, doc: str | _ir.Attribute | None = None, library_call: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A loop nest with any indexing maps and any body."""

class IndexOp(_ir.OpView):
    """The position along one loop of the structured op around it."""
    def __init__(self, dim: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    dim: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def index(dim: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The position along one loop of the structured op around it."""

class LogOp(_ir.OpView):
    """The natural logarithm of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def log(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The natural logarithm of each element."""

class MapOp(_ir.OpView):
    """Applies its body to the elements at each position of inputs of one shape."""
    def __init__(self, result: _Iterable[_ir.Type], inputs: _Values, init: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def init(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResultList: ...
    @property
    def mapper(self) -> _ir.Region: ...

def map(result: _Iterable[_ir.Type], inputs: _Values, init: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Applies its body to the elements at each position of inputs of one shape."""

class MatmulOp(_ir.OpView):
    """A matrix product."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    indexing_maps: _ir.ArrayAttr | None
    cast: _ir.Attribute | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def matmul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, indexing_maps: _Iterable[_Any] | _ir.Attribute | None = None, cast: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A matrix product."""

class MatvecOp(_ir.OpView):
    """A matrix times a vector."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def matvec(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A matrix times a vector."""

class MaxOp(_ir.OpView):
    """The elementwise maximum, taking integers as signed."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The elementwise maximum, taking integers as signed."""

class MinOp(_ir.OpView):
    """The elementwise minimum, taking integers as signed."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def min(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The elementwise minimum, taking integers as signed."""

class Mmt4DOp(_ir.OpView):
    """A tiled matrix times the transpose of another."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def mmt4d(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A tiled matrix times the transpose of another."""

class MulOp(_ir.OpView):
    """Multiplies elementwise."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def mul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Multiplies elementwise."""

class NegFOp(_ir.OpView):
    """Negates each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def negf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Negates each element."""

class PackOp(_ir.OpView):
    """Splits dimensions into tiles, which become the innermost dimensions."""
    def __init__(self, source: _Value, dest: _Value, inner_dims_pos: _Iterable[int] | _ir.Attribute, inner_tiles: _Values, static_inner_tiles: _Iterable[int] | _ir.Attribute, *, padding_value: _Value | None = None, outer_dims_perm: _Iterable[int] | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def padding_value(self) -> _ir.Value | None: ...
    @property
    def inner_tiles(self) -> _ir.OpOperandList: ...
    outer_dims_perm: _ir.DenseI64ArrayAttr | None
    inner_dims_pos: _ir.DenseI64ArrayAttr
    static_inner_tiles: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def pack(source: _Value, dest: _Value, inner_dims_pos: _Iterable[int] | _ir.Attribute, inner_tiles: _Values, static_inner_tiles: _Iterable[int] | _ir.Attribute, *, padding_value: _Value | None = None, outer_dims_perm: _Iterable[int] | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Splits dimensions into tiles, which become the innermost dimensions."""

class PoolingNchwMaxOp(_ir.OpView):
    """The maximum of each window of an NCHW image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nchw_max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The maximum of each window of an NCHW image."""

class PoolingNchwSumOp(_ir.OpView):
    """The sum of each window of an NCHW image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nchw_sum(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of each window of an NCHW image."""

class PoolingNcwMaxOp(_ir.OpView):
    """The maximum of each window of an NCW image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_ncw_max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The maximum of each window of an NCW image."""

class PoolingNcwSumOp(_ir.OpView):
    """The sum of each window of an NCW image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_ncw_sum(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of each window of an NCW image."""

class PoolingNdhwcMaxOp(_ir.OpView):
    """The maximum of each window of an NDHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_ndhwc_max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The maximum of each window of an NDHWC image."""

class PoolingNdhwcMinOp(_ir.OpView):
    """The minimum of each window of an NDHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_ndhwc_min(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The minimum of each window of an NDHWC image."""

class PoolingNdhwcSumOp(_ir.OpView):
    """The sum of each window of an NDHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_ndhwc_sum(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of each window of an NDHWC image."""

class PoolingNhwcMaxOp(_ir.OpView):
    """The maximum of each window of an NHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nhwc_max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The maximum of each window of an NHWC image."""

class PoolingNhwcMaxUnsignedOp(_ir.OpView):
    """The unsigned maximum of each window of an NHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nhwc_max_unsigned(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The unsigned maximum of each window of an NHWC image."""

class PoolingNhwcMinOp(_ir.OpView):
    """The minimum of each window of an NHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nhwc_min(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The minimum of each window of an NHWC image."""

class PoolingNhwcMinUnsignedOp(_ir.OpView):
    """The unsigned minimum of each window of an NHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nhwc_min_unsigned(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The unsigned minimum of each window of an NHWC image."""

class PoolingNhwcSumOp(_ir.OpView):
    """The sum of each window of an NHWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nhwc_sum(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of each window of an NHWC image."""

class PoolingNwcMaxOp(_ir.OpView):
    """The maximum of each window of an NWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nwc_max(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The maximum of each window of an NWC image."""

class PoolingNwcMaxUnsignedOp(_ir.OpView):
    """The unsigned maximum of each window of an NWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nwc_max_unsigned(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The unsigned maximum of each window of an NWC image."""

class PoolingNwcMinOp(_ir.OpView):
    """The minimum of each window of an NWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nwc_min(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The minimum of each window of an NWC image."""

class PoolingNwcMinUnsignedOp(_ir.OpView):
    """The unsigned minimum of each window of an NWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nwc_min_unsigned(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The unsigned minimum of each window of an NWC image."""

class PoolingNwcSumOp(_ir.OpView):
    """The sum of each window of an NWC image."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    strides: _ir.DenseIntElementsAttr | None
    dilations: _ir.DenseIntElementsAttr | None
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def pooling_nwc_sum(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, strides: _Iterable[int] | _ir.Attribute | None = None, dilations: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The sum of each window of an NWC image."""

class PowFOp(_ir.OpView):
    """Raises each element to a power."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def powf(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Raises each element to a power."""

class QuantizedBatchMatmulOp(_ir.OpView):
    """A batch of matrix products with a zero point for each input."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def quantized_batch_matmul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A batch of matrix products with a zero point for each input."""

class QuantizedMatmulOp(_ir.OpView):
    """A matrix product with a zero point for each input."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def quantized_matmul(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A matrix product with a zero point for each input."""

class ReciprocalOp(_ir.OpView):
    """One divided by each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def reciprocal(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """One divided by each element."""

class ReduceOp(_ir.OpView):
    """Combines the elements along some dimensions."""
    def __init__(self, result: _Iterable[_ir.Type], inputs: _Values, inits: _Values, dimensions: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def inits(self) -> _ir.OpOperandList: ...
    dimensions: _ir.DenseI64ArrayAttr
    @property
    def reduced(self) -> _ir.OpResultList: ...
    @property
    def combiner(self) -> _ir.Region: ...

def reduce(result: _Iterable[_ir.Type], inputs: _Values, inits: _Values, dimensions: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Combines the elements along some dimensions."""

class RoundOp(_ir.OpView):
    """Rounds each element to the nearest integer."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def round(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Rounds each element to the nearest integer."""

class RsqrtOp(_ir.OpView):
    """One divided by the square root of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def rsqrt(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """One divided by the square root of each element."""

class SelectOp(_ir.OpView):
    """Chooses between two inputs, element by element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def select(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Chooses between two inputs, element by element."""

class SoftmaxOp(_ir.OpView):
    """Scales the exponentials of its input so that they sum to one along a dimension."""
    def __init__(self, result: _Iterable[_ir.Type], input: _Value, output: _Value, dimension: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.Value: ...
    dimension: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResultList: ...

def softmax(result: _Iterable[_ir.Type], input: _Value, output: _Value, dimension: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Scales the exponentials of its input so that they sum to one along a dimension."""

class SqrtOp(_ir.OpView):
    """The square root of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def sqrt(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The square root of each element."""

class SquareOp(_ir.OpView):
    """Multiplies each element by itself."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def square(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Multiplies each element by itself."""

class SubOp(_ir.OpView):
    """Subtracts elementwise."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def sub(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Subtracts elementwise."""

class TanhOp(_ir.OpView):
    """The hyperbolic tangent of each element."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def tanh(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """The hyperbolic tangent of each element."""

class TransposeOp(_ir.OpView):
    """Reorders dimensions: dimension `i` of the result is dimension `permutation[i]` of the input."""
    def __init__(self, result: _Iterable[_ir.Type], input: _Value, init: _Value, permutation: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def init(self) -> _ir.Value: ...
    permutation: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def transpose(result: _Iterable[_ir.Type], input: _Value, init: _Value, permutation: _Iterable[int] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Reorders dimensions: dimension `i` of the result is dimension `permutation[i]` of the input."""

class UnPackOp(_ir.OpView):
    """Joins tiles again, and drops their padding."""
    def __init__(self, source: _Value, dest: _Value, inner_dims_pos: _Iterable[int] | _ir.Attribute, inner_tiles: _Values, static_inner_tiles: _Iterable[int] | _ir.Attribute, *, outer_dims_perm: _Iterable[int] | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    @property
    def inner_tiles(self) -> _ir.OpOperandList: ...
    outer_dims_perm: _ir.DenseI64ArrayAttr | None
    inner_dims_pos: _ir.DenseI64ArrayAttr
    static_inner_tiles: _ir.DenseI64ArrayAttr
    @property
    def result(self) -> _ir.OpResult: ...

def unpack(source: _Value, dest: _Value, inner_dims_pos: _Iterable[int] | _ir.Attribute, inner_tiles: _Values, static_inner_tiles: _Iterable[int] | _ir.Attribute, *, outer_dims_perm: _Iterable[int] | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Joins tiles again, and drops their padding."""

class VecmatOp(_ir.OpView):
    """A vector times a matrix."""
    def __init__(self, result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    @property
    def result_tensors(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def vecmat(result_tensors: _Iterable[_ir.Type], inputs: _Values, outputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A vector times a matrix."""

class WinogradFilterTransformOp(_ir.OpView):
    """Takes a filter into the Winograd domain."""
    def __init__(self, result: _ir.Type, filter: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def filter(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.Value: ...
    fmr: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def winograd_filter_transform(result: _ir.Type, filter: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes a filter into the Winograd domain."""

class WinogradInputTransformOp(_ir.OpView):
    """Takes the tiles of an image into the Winograd domain."""
    def __init__(self, result: _ir.Type, input: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.Value: ...
    fmr: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def winograd_input_transform(result: _ir.Type, input: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes the tiles of an image into the Winograd domain."""

class WinogradOutputTransformOp(_ir.OpView):
    """Takes tiles from the Winograd domain back to an image."""
    def __init__(self, result: _ir.Type, value: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.Value: ...
    fmr: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def winograd_output_transform(result: _ir.Type, value: _Value, output: _Value, fmr: int | str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Takes tiles from the Winograd domain back to an image."""

class YieldOp(_ir.OpView):
    """Ends the body of a structured op, with an element for each init."""
    def __init__(self, values: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def values(self) -> _ir.OpOperandList: ...

def yield_(values: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Ends the body of a structured op, with an element for each init."""
