"""The `tensor` dialect: making tensors and taking them apart."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from ..extras.meta import op_region_builder
from . import _tensor_ops_gen as _gen
from ._modules import extend
from ._ods_common import MixedValues, Point, VariadicResultValueT, _add_block, _split_mixed

if TYPE_CHECKING:
    from ._tensor_ops_gen import *  # noqa: F403

extend(__name__, _gen)


@register_operation(_gen._Dialect, replace=True)
class EmptyOp(_gen.EmptyOp):
    """A tensor of unspecified elements. Each of `sizes` is a number or a value."""

    def __init__(
        self,
        sizes: MixedValues,
        element_type: ir.Type,
        *,
        encoding: ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        dynamic, shape = _split_mixed(sizes)
        super().__init__(ir.RankedTensorType.get(shape, element_type, encoding, loc), dynamic, loc=loc, ip=ip)


def empty(
    sizes: MixedValues,
    element_type: ir.Type,
    *,
    encoding: ir.Attribute | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpResult:
    """The result of a new `EmptyOp`."""
    return EmptyOp(sizes, element_type, encoding=encoding, loc=loc, ip=ip).result


def _yield_element(values: list[ir.Value]) -> None:
    if len(values) != 1:
        raise ValueError(f"the function must return one element, not {len(values)}")
    _gen.yield_(values[0])


def generate(
    result: ir.Type, dynamic_extents: VariadicResultValueT, *, loc: ir.Location | None = None, ip: Point = None
) -> Callable[[Callable[..., Any]], Any]:
    """Decorator: make a tensor from a function of the indices, which returns the element there."""
    indices = [ir.IndexType.get(result.context)] * ir.RankedTensorType(result).rank
    op = _gen.GenerateOp(result, dynamic_extents, loc=loc, ip=ip)
    _add_block(op.regions[0], indices)
    return op_region_builder(op, op.regions[0], _yield_element)
