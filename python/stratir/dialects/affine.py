"""The `affine` dialect: loops, conditions and accesses that affine maps describe."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import ir
from .._registry import register_operation
from . import _affine_ops_gen as _gen
from ._loops import CountedLoop
from ._modules import extend
from ._ods_common import (
    Point,
    ResultValueTypeTuple,
    ValueLike,
    VariadicResultValueT,
    _add_block,
    get_default_loc_context,
    get_op_results_or_values,
)

if TYPE_CHECKING:
    from ._affine_ops_gen import *  # noqa: F403

extend(__name__, _gen)

_Bound: TypeAlias = int | ValueLike | ir.AffineMap


def _bound(
    which: str, bound: _Bound, operands: VariadicResultValueT | None, context: ir.Context | None
) -> tuple[ir.AffineMap, list[ValueLike]]:
    values: list[ValueLike] = list(get_op_results_or_values(operands or ()))
    if isinstance(bound, ir.AffineMap):
        if len(values) != bound.n_inputs:
            raise ValueError(f"the map of the {which} bound needs {bound.n_inputs} operands, not {len(values)}")
        return bound, values
    if values:
        raise ValueError(f"only a map as the {which} bound takes operands")
    if isinstance(bound, int):
        return ir.AffineMap.get_constant(bound, context), []
    if isinstance(bound, ResultValueTypeTuple):
        return ir.AffineMap.get_identity(1, context), [bound]
    raise ValueError(f"the {which} bound must be an int, a value or an AffineMap")


@register_operation(_gen._Dialect, replace=True)
class AffineForOp(CountedLoop, _gen.AffineForOp):
    """A counted loop, with a result for each of `iter_args`. Its body is empty, and must be ended with a yield.

    A bound is a number, a value, or a map of its operands. With `None` as the upper one, it counts from 0 to the first.
    """

    def __init__(
        self,
        lower_bound: _Bound,
        upper_bound: _Bound | None,
        step: int | ir.Attribute | None = None,
        iter_args: VariadicResultValueT | None = None,
        *,
        lower_bound_operands: VariadicResultValueT | None = None,
        upper_bound_operands: VariadicResultValueT | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        if upper_bound is None:
            lower_bound, upper_bound = 0, lower_bound
        context = get_default_loc_context(loc)
        lower, lows = _bound("lower", lower_bound, lower_bound_operands, context)
        upper, highs = _bound("upper", upper_bound, upper_bound_operands, context)
        carried = get_op_results_or_values(iter_args or ())
        types = [value.type for value in carried]
        super().__init__(types, lows, highs, carried, lower, upper, 1 if step is None else step, loc=loc, ip=ip)
        _add_block(self.regions[0], [ir.IndexType.get(context), *types])


def for_(
    start: _Bound,
    stop: _Bound | None = None,
    step: int | None = None,
    iter_args: VariadicResultValueT | None = None,
    *,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> Iterator[Any]:
    """Build an `AffineForOp` whose body is that of a Python `for` statement, with the arguments of `range`.

    It yields once: the counter, or with `iter_args` the counter and the carried values. One carried value comes bare.
    """
    loop = AffineForOp(start, stop, step, iter_args, loc=loc, ip=ip)
    counter, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        yield (counter, carried[0] if len(carried) == 1 else tuple(carried)) if carried else counter


@register_operation(_gen._Dialect, replace=True)
class AffineIfOp(_gen.AffineIfOp):
    """A choice by whether `cond_operands` are in a set. It has an empty first block, and with `has_else` a second."""

    def __init__(
        self,
        cond: ir.IntegerSet,
        results_: Iterable[ir.Type] | None = None,
        *,
        cond_operands: VariadicResultValueT | None = None,
        has_else: bool = False,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        values = get_op_results_or_values(cond_operands or ())
        if len(values) != cond.n_inputs:
            raise ValueError(f"expected {cond.n_inputs} condition operands, got {len(values)}")
        super().__init__(results_ or (), values, cond, loc=loc, ip=ip)
        self.thenRegion.blocks.append()
        if has_else:
            self.elseRegion.blocks.append()

    @property
    def then_block(self) -> ir.Block:
        """What runs if the condition holds."""
        return self.thenRegion.blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        """What runs otherwise, if there is anything."""
        return next(iter(self.elseRegion.blocks), None)
