"""The `arith` dialect: arithmetic on integers and floats."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from . import _arith_ops_gen as _gen
from ._modules import extend
from ._ods_common import Point, get_default_loc_context

if TYPE_CHECKING:
    from ._arith_ops_gen import *  # noqa: F403

extend(__name__, _gen)


def _literal(type: ir.Type | ir.Attribute | None, value: Any) -> ir.Attribute:
    if isinstance(type, (ir.IntegerType, ir.IndexType)) and isinstance(value, int):
        return ir.IntegerAttr.get(type, value)
    if isinstance(value, ir.Attribute):
        return value
    if isinstance(type, ir.Attribute) and value is None:
        return type
    if not isinstance(type, ir.Type):
        raise TypeError(f"a constant needs a type or an attribute, not {type!r}")
    if ir.FloatType.isinstance(type):
        return ir.FloatAttr.get(type, value)
    if not ir.ShapedType.isinstance(type):
        return ir.IntegerAttr.get(type, value)
    if isinstance(value, (int, float)):
        return ir.DenseElementsAttr.get_splat(type, _literal(ir.ShapedType(type).element_type, value))
    return ir.DenseElementsAttr.get(value, type=type, context=type.context)


@register_operation(_gen._Dialect, replace=True)
class ConstantOp(_gen.ConstantOp):
    """A constant of the type `result`.

    `value` is a number, which fills a vector or a tensor, or a buffer such as an array of its elements. An attribute
    has its own type, and may be the only argument.
    """

    def __init__(
        self,
        result: ir.Type | ir.Attribute | None,
        value: Any = None,
        *,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        super().__init__(_literal(result, value), loc=loc, ip=ip)

    @classmethod
    def create_index(cls, value: int, *, loc: ir.Location | None = None, ip: Point = None) -> ConstantOp:
        """A constant of the type `index`."""
        return cls(ir.IndexType.get(get_default_loc_context(loc)), value, loc=loc, ip=ip)

    @property
    def type(self) -> ir.Type:
        """That of its result."""
        return self.result.type

    @property
    def literal_value(self) -> int | float:
        """Its value as a number. For any other constant this is a `ValueError`."""
        value = self.value
        if isinstance(value, (ir.IntegerAttr, ir.BoolAttr, ir.FloatAttr)):
            return value.value
        raise ValueError("only integer and float constants have literal values")


def constant(
    result: ir.Type | ir.Attribute | None, value: Any = None, *, loc: ir.Location | None = None, ip: Point = None
) -> ir.OpResult:
    """The result of a new `ConstantOp`."""
    return _gen.constant(_literal(result, value), loc=loc, ip=ip)


def _index(value: Any, loc: ir.Location | None, ip: Point) -> Any:
    """A Python integer as a new constant of the type `index`. Anything else stays as it is."""
    if isinstance(value, float):
        raise ValueError(f"{value} must be an integer")
    if isinstance(value, int):
        return constant(ir.IndexType.get(get_default_loc_context(loc)), value, loc=loc, ip=ip)
    return value
