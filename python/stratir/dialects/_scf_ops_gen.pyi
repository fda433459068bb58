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

__all__: list[str] = ["ConditionOp", "ExecuteRegionOp", "ParallelOp", "ReduceOp", "ReduceReturnOp", "WhileOp",
    "YieldOp", "condition", "execute_region", "forall", "forall_in_parallel", "if_", "parallel", "reduce",
    "reduce_return", "while_", "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    ForOp: _ClassVar[type[_ir.OpView]]
    ForallOp: _ClassVar[type[_ir.OpView]]
    InParallelOp: _ClassVar[type[_ir.OpView]]
    IfOp: _ClassVar[type[_ir.OpView]]
    IndexSwitchOp: _ClassVar[type[_ir.OpView]]

class ConditionOp(_ir.OpView):
    """Ends the first region of an `scf.while`: goes on to the second if the condition holds, else leaves the loop."""
    def __init__(self, condition: _Value, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def args(self) -> _ir.OpOperandList: ...

def condition(condition: _Value, args: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> ConditionOp:
    """Ends the first region of an `scf.while`: goes on to the second if the condition holds, else leaves the loop."""

class ExecuteRegionOp(_ir.OpView):
    """Runs its region once. The region may have many blocks, even where the enclosing one may not."""
    def __init__(self, result: _Iterable[_ir.Type], *, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    no_inline: bool
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def execute_region(result: _Iterable[_ir.Type], *, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs its region once. The region may have many blocks, even where the enclosing one may not."""

class ForOp(_ir.OpView):
    """Counts from a lower bound up to an excluded upper bound, carrying values from each iteration to the next."""
    def __init__(self, results_: _Iterable[_ir.Type], lowerBound: _Value, upperBound: _Value, step: _Value, initArgs: _Values, *, unsignedCmp: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lowerBound(self) -> _ir.Value: ...
    @property
    def upperBound(self) -> _ir.Value: ...
    @property
    def step(self) -> _ir.Value: ...
    @property
    def initArgs(self) -> _ir.OpOperandList: ...
    unsignedCmp: bool
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def for_(results_: _Iterable[_ir.Type], lower_bound: _Value, upper_bound: _Value, step: _Value, init_args: _Values, *, unsigned_cmp: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Counts from a lower bound up to an excluded upper bound, carrying values from each iteration to the next."""

class ForallOp(_ir.OpView):
    """Runs its body for each point of a grid, in parallel. The iterations write slices of shared tensors."""
    def __init__(self, results_: _Iterable[_ir.Type], dynamicLowerBound: _Values, dynamicUpperBound: _Values, dynamicStep: _Values, staticLowerBound: _Iterable[int] | _ir.Attribute, staticUpperBound: _Iterable[int] | _ir.Attribute, staticStep: _Iterable[int] | _ir.Attribute, outputs: _Values, *, mapping: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamicLowerBound(self) -> _ir.OpOperandList: ...
    @property
    def dynamicUpperBound(self) -> _ir.OpOperandList: ...
    @property
    def dynamicStep(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpOperandList: ...
    staticLowerBound: _ir.DenseI64ArrayAttr
    staticUpperBound: _ir.DenseI64ArrayAttr
    staticStep: _ir.DenseI64ArrayAttr
    mapping: _ir.ArrayAttr | None
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def forall(results_: _Iterable[_ir.Type], dynamic_lower_bound: _Values, dynamic_upper_bound: _Values, dynamic_step: _Values, static_lower_bound: _Iterable[int] | _ir.Attribute, static_upper_bound: _Iterable[int] | _ir.Attribute, static_step: _Iterable[int] | _ir.Attribute, outputs: _Values, *, mapping: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs its body for each point of a grid, in parallel. The iterations write slices of shared tensors."""

class InParallelOp(_ir.OpView):
    """Ends the body of an `scf.forall`, and holds the ops that write one iteration's part of the shared tensors."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def region(self) -> _ir.Region: ...

def forall_in_parallel(*, loc: _ir.Location | None = None, ip: _Point = None) -> InParallelOp:
    """Ends the body of an `scf.forall`, and holds the ops that write one iteration's part of the shared tensors."""

class IfOp(_ir.OpView):
    """Runs its first region if the condition holds, else its second, which may be empty if there are no results."""
    def __init__(self, results_: _Iterable[_ir.Type], condition: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def thenRegion(self) -> _ir.Region: ...
    @property
    def elseRegion(self) -> _ir.Region: ...

def if_(results_: _Iterable[_ir.Type], condition: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs its first region if the condition holds, else its second, which may be empty if there are no results."""

class IndexSwitchOp(_ir.OpView):
    """Runs the region of the case that equals an index, or else the default region."""
    def __init__(self, results_: _Iterable[_ir.Type], arg: _Value, cases: _Iterable[int] | _ir.Attribute, num_caseRegions: int, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    cases: _ir.DenseI64ArrayAttr
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def defaultRegion(self) -> _ir.Region: ...
    @property
    def caseRegions(self) -> _ir.RegionSequence: ...

def index_switch(results_: _Iterable[_ir.Type], arg: _Value, cases: _Iterable[int] | _ir.Attribute, num_case_regions: int, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Runs the region of the case that equals an index, or else the default region."""

class ParallelOp(_ir.OpView):
    """A nest of loops whose iterations may run in any order, and may reduce values to its results."""
    def __init__(self, results_: _Iterable[_ir.Type], lowerBound: _Values, upperBound: _Values, step: _Values, initVals: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lowerBound(self) -> _ir.OpOperandList: ...
    @property
    def upperBound(self) -> _ir.OpOperandList: ...
    @property
    def step(self) -> _ir.OpOperandList: ...
    @property
    def initVals(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def region(self) -> _ir.Region: ...

def parallel(results_: _Iterable[_ir.Type], lower_bound: _Values, upper_bound: _Values, step: _Values, init_vals: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A nest of loops whose iterations may run in any order, and may reduce values to its results."""

class ReduceOp(_ir.OpView):
    """Ends the body of an `scf.parallel`. Each operand has a region that combines two values of its type."""
    def __init__(self, operands_: _Values, num_reductions: int, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    @property
    def reductions(self) -> _ir.RegionSequence: ...

def reduce(operands_: _Values, num_reductions: int, *, loc: _ir.Location | None = None, ip: _Point = None) -> ReduceOp:
    """Ends the body of an `scf.parallel`. Each operand has a region that combines two values of its type."""

class ReduceReturnOp(_ir.OpView):
    """Gives the combined value of a region of `scf.reduce`."""
    def __init__(self, result: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.Value: ...

def reduce_return(result: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> ReduceReturnOp:
    """Gives the combined value of a region of `scf.reduce`."""

class WhileOp(_ir.OpView):
    """A loop whose first region decides whether to go on, and whose second prepares the next iteration."""
    def __init__(self, results_: _Iterable[_ir.Type], inits: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inits(self) -> _ir.OpOperandList: ...
    @property
    def results_(self) -> _ir.OpResultList: ...
    @property
    def before(self) -> _ir.Region: ...
    @property
    def after(self) -> _ir.Region: ...

def while_(results_: _Iterable[_ir.Type], inits: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """A loop whose first region decides whether to go on, and whose second prepares the next iteration."""

class YieldOp(_ir.OpView):
    """Ends a region and passes values to whatever runs next."""
    def __init__(self, results_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def results_(self) -> _ir.OpOperandList: ...

def yield_(results_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Ends a region and passes values to whatever runs next."""
