"""The `scf` dialect: structured loops and conditions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from . import _scf_ops_gen as _gen
from ._loops import CountedLoop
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
from .arith import _index

if TYPE_CHECKING:
    from ._scf_ops_gen import *  # noqa: F403

extend(__name__, _gen)


@register_operation(_gen._Dialect, replace=True)
class ForOp(CountedLoop, _gen.ForOp):
    """A counted loop, with a result for each of `iter_args`. Its body is empty, and must be ended with a `YieldOp`."""

    def __init__(
        self,
        lower_bound: ValueLike,
        upper_bound: ValueLike,
        step: ValueLike,
        iter_args: VariadicResultValueT | None = None,
        *,
        unsignedCmp: bool = False,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        carried = get_op_results_or_values(iter_args or ())
        types = [value.type for value in carried]
        super().__init__(types, lower_bound, upper_bound, step, carried, unsignedCmp=unsignedCmp, loc=loc, ip=ip)
        _add_block(self.region, [self.lowerBound.type, *types])


def for_(
    start: int | ValueLike,
    stop: int | ValueLike | None = None,
    step: int | ValueLike | None = None,
    iter_args: VariadicResultValueT | None = None,
    *,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> Iterator[Any]:
    """Build a `ForOp` whose body is that of a Python `for` statement, with the arguments of `range`.

    It yields once: the counter, or with `iter_args` the counter, the carried values and the results. One carried value
    and its result come bare.
    """
    if stop is None:
        start, stop = 0, start
    lower, upper, stride = (_index(bound, loc, ip) for bound in (start, stop, 1 if step is None else step))
    loop = ForOp(lower, upper, stride, iter_args, loc=loc, ip=ip)
    counter, *carried = loop.body.arguments
    with ir.InsertionPoint(loop.body):
        if len(carried) == 1:
            yield counter, carried[0], loop.result
        else:
            yield (counter, tuple(carried), loop.results) if carried else counter


@register_operation(_gen._Dialect, replace=True)
class IfOp(_gen.IfOp):
    """A choice between two regions. It has an empty first block, and with `has_else` an empty second one.

    `hasElse` is the older name of that argument.
    """

    def __init__(
        self,
        cond: ValueLike,
        results_: Iterable[ir.Type] | None = None,
        *,
        has_else: bool = False,
        hasElse: bool = False,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        super().__init__(results_ or (), cond, loc=loc, ip=ip)
        self.thenRegion.blocks.append()
        if has_else or hasElse:
            self.elseRegion.blocks.append()

    @property
    def then_block(self) -> ir.Block:
        """What runs if the condition holds."""
        return self.thenRegion.blocks[0]

    @property
    def else_block(self) -> ir.Block | None:
        """What runs otherwise, if there is anything."""
        return next(iter(self.elseRegion.blocks), None)


@register_operation(_gen._Dialect, replace=True)
class InParallelOp(_gen.InParallelOp):
    """The terminator of a `ForallOp`. A new one has an empty block."""

    def __init__(self, *, loc: ir.Location | None = None, ip: Point = None) -> None:
        super().__init__(loc=loc, ip=ip)
        self.region.blocks.append()

    @property
    def block(self) -> ir.Block:
        """The block inside it. The one that it is in is `operation.block`."""
        return self.region.blocks[0]


@register_operation(_gen._Dialect, replace=True)
class ForallOp(_gen.ForallOp):
    """Iterations that may run at once, with a result for each output. Bounds and steps are numbers or values."""

    def __init__(
        self,
        lower_bounds: MixedValues,
        upper_bounds: MixedValues,
        steps: MixedValues,
        shared_outs: VariadicResultValueT | None = None,
        *,
        mapping: Any = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        (lows, low), (highs, high), (strides, stride) = map(_split_mixed, (lower_bounds, upper_bounds, steps))
        if not len(low) == len(high) == len(stride):
            raise ValueError("there must be as many lower bounds, upper bounds and steps")
        outputs = get_op_results_or_values(shared_outs or ())
        types = [value.type for value in outputs]
        super().__init__(types, lows, highs, strides, low, high, stride, outputs, mapping=mapping, loc=loc, ip=ip)
        _add_block(self.region, [*[ir.IndexType.get(self.context)] * len(low), *types])

    @property
    def body(self) -> ir.Block:
        """Its only block."""
        return self.region.blocks[0]

    @property
    def rank(self) -> int:
        """How many counters it has."""
        return len(ir.DenseI64ArrayAttr(self.staticLowerBound))

    @property
    def induction_variables(self) -> ir.BlockArgumentList:
        """The counters."""
        return self.body.arguments[: self.rank]

    @property
    def inner_iter_args(self) -> ir.BlockArgumentList:
        """The outputs, as the body sees them."""
        return self.body.arguments[self.rank :]

    def terminator(self) -> InParallelOp:
        """The `InParallelOp` that ends the body, which is added if it is not there."""
        ops = self.body.operations
        if ops and isinstance(last := ops[-1], InParallelOp):
            return last
        return InParallelOp(loc=self.location, ip=ir.InsertionPoint(self.body))


@register_operation(_gen._Dialect, replace=True)
class IndexSwitchOp(_gen.IndexSwitchOp):
    """A choice by an index, with a block for each of `cases` and one for the default.

    The builders fill those blocks. They are called with the op, and for a case with its position and value too.
    """

    def __init__(
        self,
        results: Iterable[ir.Type],
        arg: ValueLike,
        cases: Iterable[int],
        case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
        default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        values = list(cases)
        super().__init__(results, arg, values, len(values), loc=loc, ip=ip)
        for region in self.regions:
            region.blocks.append()
        if default_body_builder:
            with ir.InsertionPoint(self.default_block):
                default_body_builder(self)
        if case_body_builder:
            for position, value in enumerate(values):
                with ir.InsertionPoint(self.case_block(position)):
                    case_body_builder(self, position, value)

    @property
    def default_region(self) -> ir.Region:
        """What runs if no case fits."""
        return self.defaultRegion

    @property
    def default_block(self) -> ir.Block:
        """The block of `default_region`."""
        return self.defaultRegion.blocks[0]

    @property
    def case_regions(self) -> ir.RegionSequence:
        """The region of each case."""
        return self.caseRegions

    @property
    def case_blocks(self) -> Sequence[ir.Block]:
        """The block of each case."""
        return [region.blocks[0] for region in self.caseRegions]

    def case_region(self, i: int) -> ir.Region:
        """The region of the case at a position."""
        return self.caseRegions[i]

    def case_block(self, i: int) -> ir.Block:
        """The block of the case at a position."""
        return self.caseRegions[i].blocks[0]


def index_switch(
    results: Iterable[ir.Type],
    arg: ValueLike,
    cases: Iterable[int],
    case_body_builder: Callable[[IndexSwitchOp, int, int], object] | None = None,
    default_body_builder: Callable[[IndexSwitchOp], object] | None = None,
    loc: ir.Location | None = None,
    ip: Point = None,
) -> Any:
    """The result or results of a new `IndexSwitchOp`, or the op if it has none."""
    op = IndexSwitchOp(results, arg, cases, case_body_builder, default_body_builder, loc, ip)
    return get_op_result_or_op_results(op)
