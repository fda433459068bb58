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

__all__: list[str] = ["AssertOp", "BranchOp", "CondBranchOp", "SwitchOp", "assert_", "br", "cond_br", "switch"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AssertOp(_ir.OpView):
    """Stops the program with a message unless its operand is true."""
    def __init__(self, arg: _Value, msg: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def arg(self) -> _ir.Value: ...
    msg: _ir.StringAttr

def assert_(arg: _Value, msg: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AssertOp:
    """Stops the program with a message unless its operand is true."""

class BranchOp(_ir.OpView):
    """Goes to a block."""
    def __init__(self, destOperands: _Values, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def destOperands(self) -> _ir.OpOperandList: ...
    @property
    def dest(self) -> _ir.Block: ...

def br(dest_operands: _Values, dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _Point = None) -> BranchOp:
    """Goes to a block."""

class CondBranchOp(_ir.OpView):
    """Goes to one of two blocks, by a condition."""
    def __init__(self, condition: _Value, trueDestOperands: _Values, falseDestOperands: _Values, trueDest: _ir.Block, falseDest: _ir.Block, *, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def trueDestOperands(self) -> _ir.OpOperandList: ...
    @property
    def falseDestOperands(self) -> _ir.OpOperandList: ...
    branch_weights: _ir.DenseI32ArrayAttr | None
    @property
    def trueDest(self) -> _ir.Block: ...
    @property
    def falseDest(self) -> _ir.Block: ...

def cond_br(condition: _Value, true_dest_operands: _Values, false_dest_operands: _Values, true_dest: _ir.Block, false_dest: _ir.Block, *, branch_weights: _Iterable[int] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> CondBranchOp:
    """Goes to one of two blocks, by a condition."""

class SwitchOp(_ir.OpView):
    """Goes to the block of the case that equals an integer, or else to a default block."""
    def __init__(self, flag: _Value, defaultOperands: _Values, caseOperands: _Values, case_operand_segments: _Iterable[int] | _ir.Attribute, defaultDestination: _ir.Block, caseDestinations: _Iterable[_ir.Block], *, case_values: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def flag(self) -> _ir.Value: ...
    @property
    def defaultOperands(self) -> _ir.OpOperandList: ...
    @property
    def caseOperands(self) -> _ir.OpOperandList: ...
    case_values: _ir.Attribute | None
    case_operand_segments: _ir.DenseI32ArrayAttr
    @property
    def defaultDestination(self) -> _ir.Block: ...
    @property
    def caseDestinations(self) -> _ir.OpSuccessors: ...

def switch(flag: _Value, default_operands: _Values, case_operands: _Values, case_operand_segments: _Iterable[int] | _ir.Attribute, default_destination: _ir.Block, case_destinations: _Iterable[_ir.Block], *, case_values: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> SwitchOp:
    """Goes to the block of the case that equals an integer, or else to a default block."""
