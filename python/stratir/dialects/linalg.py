"""The `linalg` dialect: linear algebra on tensors and buffers.

The function of a named op takes its inputs, and its outputs as `outs`: `matmul(a, b, outs=[c])`. It works out the
result types and the body. The classes leave both to the caller, who has `fill_builtin_region` for the body.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol

from .. import _native, ir
from ..extras.meta import op_region_builder
from . import _linalg_ops_gen as _gen
from ._modules import extend
from ._ods_common import (
    MixedValues,
    Point,
    ValueLike,
    VariadicResultValueT,
    _add_block,
    _split_mixed,
    get_op_result_or_op_results,
    get_op_results_or_values,
)

if TYPE_CHECKING:
    from ._linalg_ops_gen import *  # noqa: F403

extend(__name__, _gen)

_Decorator = Callable[[Callable[..., Any]], Any]


def fill_builtin_region(op: ir.Operation | ir.OpView) -> None:
    """Give a named op, whose region must be empty, the body that its name implies."""
    _native._build_implied_body(op)


def _completed(op: ir.OpView) -> ir.OpView:
    try:
        fill_builtin_region(op)
    except Exception:
        op.erase()
        raise
    return op


def _tensor_types(outputs: VariadicResultValueT) -> list[ir.Type]:
    return [value.type for value in get_op_results_or_values(outputs) if ir.RankedTensorType.isinstance(value.type)]


class _NamedOp(Protocol):
    def __call__(self, *ins: ValueLike, outs: VariadicResultValueT, **attributes: Any) -> Any: ...


def _named(mnemonic: str) -> _NamedOp:
    def build(*ins: ValueLike, outs: VariadicResultValueT, **attributes: Any) -> Any:
        outputs = get_op_results_or_values(outs)
        op_class = getattr(_gen, _gen._contents.class_names[mnemonic])
        return get_op_result_or_op_results(_completed(op_class(_tensor_types(outputs), ins, outputs, **attributes)))

    build.__name__ = build.__qualname__ = mnemonic
    build.__doc__ = (
        f"Build `linalg.{mnemonic}`, and give its result, or the op if it has none. Keywords are its class's."
    )
    return build


abs = _named("abs")
add = _named("add")
batch_matmul = _named("batch_matmul")
batch_matvec = _named("batch_matvec")
batch_mmt4d = _named("batch_mmt4d")
batch_reduce_matmul = _named("batch_reduce_matmul")
batch_vecmat = _named("batch_vecmat")
ceil = _named("ceil")
contract = _named("contract")
conv_1d = _named("conv_1d")
conv_1d_ncw_fcw = _named("conv_1d_ncw_fcw")
conv_1d_nwc_wcf = _named("conv_1d_nwc_wcf")
conv_2d = _named("conv_2d")
conv_2d_nchw_fchw = _named("conv_2d_nchw_fchw")
conv_2d_nchw_fchw_q = _named("conv_2d_nchw_fchw_q")
conv_2d_ngchw_fgchw = _named("conv_2d_ngchw_fgchw")
conv_2d_ngchw_gfchw = _named("conv_2d_ngchw_gfchw")
conv_2d_ngchw_gfchw_q = _named("conv_2d_ngchw_gfchw_q")
conv_2d_nhwc_fhwc = _named("conv_2d_nhwc_fhwc")
conv_2d_nhwc_fhwc_q = _named("conv_2d_nhwc_fhwc_q")
conv_2d_nhwc_hwcf = _named("conv_2d_nhwc_hwcf")
conv_2d_nhwc_hwcf_q = _named("conv_2d_nhwc_hwcf_q")
conv_2d_nhwgc_gfhwc = _named("conv_2d_nhwgc_gfhwc")
conv_2d_nhwgc_gfhwc_q = _named("conv_2d_nhwgc_gfhwc_q")
conv_3d = _named("conv_3d")
conv_3d_ncdhw_fcdhw = _named("conv_3d_ncdhw_fcdhw")
conv_3d_ndhwc_dhwcf = _named("conv_3d_ndhwc_dhwcf")
conv_3d_ndhwc_dhwcf_q = _named("conv_3d_ndhwc_dhwcf_q")
copy = _named("copy")
depthwise_conv_1d_ncw_cw = _named("depthwise_conv_1d_ncw_cw")
depthwise_conv_1d_nwc_wc = _named("depthwise_conv_1d_nwc_wc")
depthwise_conv_1d_nwc_wcm = _named("depthwise_conv_1d_nwc_wcm")
depthwise_conv_2d_nchw_chw = _named("depthwise_conv_2d_nchw_chw")
depthwise_conv_2d_nhwc_hwc = _named("depthwise_conv_2d_nhwc_hwc")
depthwise_conv_2d_nhwc_hwc_q = _named("depthwise_conv_2d_nhwc_hwc_q")
depthwise_conv_2d_nhwc_hwcm = _named("depthwise_conv_2d_nhwc_hwcm")
depthwise_conv_2d_nhwc_hwcm_q = _named("depthwise_conv_2d_nhwc_hwcm_q")
depthwise_conv_3d_ncdhw_cdhw = _named("depthwise_conv_3d_ncdhw_cdhw")
depthwise_conv_3d_ndhwc_dhwc = _named("depthwise_conv_3d_ndhwc_dhwc")
depthwise_conv_3d_ndhwc_dhwcm = _named("depthwise_conv_3d_ndhwc_dhwcm")
div = _named("div")
div_unsigned = _named("div_unsigned")
dot = _named("dot")
elementwise = _named("elementwise")
erf = _named("erf")
exp = _named("exp")
fill = _named("fill")
fill_rng_2d = _named("fill_rng_2d")
floor = _named("floor")
log = _named("log")
matmul = _named("matmul")
matvec = _named("matvec")
max = _named("max")
min = _named("min")
mmt4d = _named("mmt4d")
mul = _named("mul")
negf = _named("negf")
pooling_nchw_max = _named("pooling_nchw_max")
pooling_nchw_sum = _named("pooling_nchw_sum")
pooling_ncw_max = _named("pooling_ncw_max")
pooling_ncw_sum = _named("pooling_ncw_sum")
pooling_ndhwc_max = _named("pooling_ndhwc_max")
pooling_ndhwc_min = _named("pooling_ndhwc_min")
pooling_ndhwc_sum = _named("pooling_ndhwc_sum")
pooling_nhwc_max = _named("pooling_nhwc_max")
pooling_nhwc_max_unsigned = _named("pooling_nhwc_max_unsigned")
pooling_nhwc_min = _named("pooling_nhwc_min")
pooling_nhwc_min_unsigned = _named("pooling_nhwc_min_unsigned")
pooling_nhwc_sum = _named("pooling_nhwc_sum")
pooling_nwc_max = _named("pooling_nwc_max")
pooling_nwc_max_unsigned = _named("pooling_nwc_max_unsigned")
pooling_nwc_min = _named("pooling_nwc_min")
pooling_nwc_min_unsigned = _named("pooling_nwc_min_unsigned")
pooling_nwc_sum = _named("pooling_nwc_sum")
powf = _named("powf")
quantized_batch_matmul = _named("quantized_batch_matmul")
quantized_matmul = _named("quantized_matmul")
reciprocal = _named("reciprocal")
round = _named("round")
rsqrt = _named("rsqrt")
select = _named("select")
sqrt = _named("sqrt")
square = _named("square")
sub = _named("sub")
tanh = _named("tanh")
vecmat = _named("vecmat")


def _only(outs: VariadicResultValueT) -> ir.Value:
    outputs = get_op_results_or_values(outs)
    if len(outputs) != 1:
        raise ValueError(f"expected one value in outs, got {len(outputs)}")
    return outputs[0]


def transpose(
    input: ValueLike,
    *,
    outs: VariadicResultValueT,
    permutation: Iterable[int],
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpView:
    """A new `TransposeOp`, with its body."""
    init = _only(outs)
    return _completed(_gen.TransposeOp(_tensor_types([init]), input, init, permutation, loc=loc, ip=ip))


def broadcast(
    input: ValueLike,
    *,
    outs: VariadicResultValueT,
    dimensions: Iterable[int],
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpView:
    """A new `BroadcastOp`, with its body. `dimensions` are those of the output that the input lacks."""
    init = _only(outs)
    return _completed(_gen.BroadcastOp(_tensor_types([init]), input, init, dimensions, loc=loc, ip=ip))


def _body_of(op: ir.OpView) -> _Decorator:
    """Decorator: fill the body of an op, which takes an element of each operand."""
    types = [operand.type for operand in op.operands]
    _add_block(op.regions[0], [ty.element_type if isinstance(ty, ir.ShapedType) else ty for ty in types])
    return op_region_builder(op, op.regions[0], _gen.yield_)


def generic(
    inputs: VariadicResultValueT,
    outputs: VariadicResultValueT,
    indexing_maps: Iterable[ir.AffineMap | ir.Attribute],
    iterator_types: Iterable[int | str | ir.Attribute],
    *,
    doc: str | None = None,
    library_call: str | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> _Decorator:
    """Decorator: make a `GenericOp` from a function of an element of each operand, which returns the new elements."""
    outputs = get_op_results_or_values(outputs)
    types, maps, loops = _tensor_types(outputs), indexing_maps, iterator_types
    return _body_of(
        _gen.GenericOp(types, inputs, outputs, maps, loops, doc=doc, library_call=library_call, loc=loc, ip=ip)
    )


def map(
    result: Iterable[ir.Type],
    inputs: VariadicResultValueT,
    init: ValueLike,
    *,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> _Decorator:
    """Decorator: make a `MapOp` from a function of an element of each input and of `init`."""
    return _body_of(_gen.MapOp(result, inputs, init, loc=loc, ip=ip))


def reduce(
    result: Iterable[ir.Type],
    inputs: VariadicResultValueT,
    inits: VariadicResultValueT,
    dimensions: Iterable[int],
    *,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> _Decorator:
    """Decorator: make a `ReduceOp` from a function of an element of each input and of each sum so far."""
    return _body_of(_gen.ReduceOp(result, inputs, inits, dimensions, loc=loc, ip=ip))


def pack(
    source: ValueLike,
    dest: ValueLike,
    inner_dims_pos: Iterable[int],
    inner_tiles: MixedValues,
    *,
    padding_value: ValueLike | None = None,
    outer_dims_perm: Iterable[int] | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpResult:
    """`source` cut into tiles, whose sizes are numbers or values."""
    dynamic, static = _split_mixed(inner_tiles)
    return _gen.pack(
        source,
        dest,
        inner_dims_pos,
        dynamic,
        static,
        padding_value=padding_value,
        outer_dims_perm=outer_dims_perm,
        loc=loc,
        ip=ip,
    )


def unpack(
    source: ValueLike,
    dest: ValueLike,
    inner_dims_pos: Iterable[int],
    inner_tiles: MixedValues,
    *,
    outer_dims_perm: Iterable[int] | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpResult:
    """The tiles of `source` put together again."""
    dynamic, static = _split_mixed(inner_tiles)
    return _gen.unpack(source, dest, inner_dims_pos, dynamic, static, outer_dims_perm=outer_dims_perm, loc=loc, ip=ip)
