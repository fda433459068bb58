"""The `vector` dialect: operations on vectors of any rank."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from . import _vector_ops_gen as _gen
from ._modules import extend
from ._ods_common import Point, ValueLike, get_op_result_or_op_results, get_op_result_or_value

if TYPE_CHECKING:
    from ._vector_ops_gen import *  # noqa: F403

extend(__name__, _gen)


@register_operation(_gen._Dialect, replace=True)
class ToElementsOp(_gen.ToElementsOp):
    """The elements of a vector, with a result for each."""

    def __init__(
        self,
        source: ValueLike,
        *,
        results: Iterable[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        if results is None:
            vector = ir.VectorType(get_op_result_or_value(source).type)
            results = [vector.element_type] * prod(vector.shape)
        super().__init__(results, source, loc=loc, ip=ip)


def to_elements(
    source: ValueLike, *, results: Iterable[ir.Type] | None = None, loc: ir.Location | None = None, ip: Point = None
) -> Any:
    """The result or results of a new `ToElementsOp`."""
    return get_op_result_or_op_results(ToElementsOp(source, results=results, loc=loc, ip=ip))
