"""The `memref` dialect: buffers, and views of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import ir
from . import _memref_ops_gen as _gen
from ._modules import extend
from ._ods_common import MixedValues, Point, ResultValueTypeTuple, ValueLike, _split_mixed, get_op_result_or_value

if TYPE_CHECKING:
    from ._memref_ops_gen import *  # noqa: F403

extend(__name__, _gen)

_DYNAMIC = ir.ShapedType.get_dynamic_size()


def _folded(item: Any) -> Any:
    """The number that an `arith.constant` gives. Anything else stays as it is."""
    owner = get_op_result_or_value(item).owner if isinstance(item, ResultValueTypeTuple) else None
    is_constant = isinstance(owner, ir.OpView) and owner.operation.name == "arith.constant"
    return owner.attributes["value"] if isinstance(owner, ir.OpView) and is_constant else item


def _product(a: int, b: int) -> int:
    return 0 if 0 in (a, b) else _DYNAMIC if _DYNAMIC in (a, b) else a * b


def _subview_type(source: ir.MemRefType, offsets: list[int], sizes: list[int], steps: list[int]) -> ir.Type:
    if not len(offsets) == len(sizes) == len(steps) == source.rank:
        raise ValueError(f"a subview of {source} needs {source.rank} offsets, sizes and strides")
    source_strides, offset = source.get_strides_and_offset()
    terms = [offset, *map(_product, offsets, source_strides)]
    offset = _DYNAMIC if _DYNAMIC in terms else sum(terms)
    strides = list(map(_product, steps, source_strides))
    element, space, loc = source.element_type, source.memory_space, ir.Location.unknown(source.context)
    plain = ir.MemRefType.get(sizes, element, None, space, loc)
    # An unknown stride of a plain type is the product of the later sizes, which that of a view need not be.
    if _DYNAMIC not in strides and plain.get_strides_and_offset() == (strides, offset):
        return plain
    return ir.MemRefType.get(sizes, element, ir.StridedLayoutAttr.get(offset, strides, source.context), space, loc)


def subview(
    source: ValueLike,
    offsets: MixedValues | None,
    sizes: MixedValues | None,
    strides: MixedValues | None,
    *,
    result_type: ir.Type | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> ir.OpResult:
    """A view of part of a buffer. Offsets, sizes and strides are numbers or values.

    With no `result_type`, the view has the rank of the buffer, and constants among the values count as numbers.
    """
    lists = [items or () for items in (offsets, sizes, strides)]
    dynamic, static = zip(
        *(_split_mixed(items if result_type else map(_folded, items)) for items in lists), strict=True
    )
    result_type = result_type or _subview_type(ir.MemRefType(get_op_result_or_value(source).type), *static)
    return _gen.subview(result_type, source, *dynamic, *static, loc=loc, ip=ip)
