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

__all__: list[str] = ["AddOp", "AndOp", "BoolConstantOp", "CastSOp", "CastUOp", "CeilDivSOp", "CeilDivUOp", "CmpOp",
    "ConstantOp", "DivSOp", "DivUOp", "FloorDivSOp", "IndexCmpPredicate", "MaxSOp", "MaxUOp", "MinSOp", "MinUOp",
    "MulOp", "OrOp", "RemSOp", "RemUOp", "ShlOp", "ShrSOp", "ShrUOp", "SizeOfOp", "SubOp", "XOrOp", "add", "and_",
    "bool_constant", "casts", "castu", "ceildivs", "ceildivu", "cmp", "constant", "divs", "divu", "floordivs", "maxs",
    "maxu", "mins", "minu", "mul", "or_", "rems", "remu", "shl", "shrs", "shru", "sizeof", "sub", "xor"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class IndexCmpPredicate(_enum.IntEnum):
    """What `index.cmp` asks. An `s` or a `u` says whether the operands are read as signed or unsigned."""
    EQ = 0
    NE = 1
    SLT = 2
    SLE = 3
    SGT = 4
    SGE = 5
    ULT = 6
    ULE = 7
    UGT = 8
    UGE = 9

class AddOp(_ir.OpView):
    """Adds."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def add(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds."""

class AndOp(_ir.OpView):
    """Bitwise and."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def and_(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise and."""

class BoolConstantOp(_ir.OpView):
    """A known truth value."""
    def __init__(self, value: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.BoolAttr
    @property
    def result(self) -> _ir.OpResult: ...

def bool_constant(value: bool | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A known truth value."""

class CastSOp(_ir.OpView):
    """Converts to or from an index, widening with the sign."""
    def __init__(self, output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.OpResult: ...

def casts(output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts to or from an index, widening with the sign."""

class CastUOp(_ir.OpView):
    """Converts to or from an index, widening with zeros."""
    def __init__(self, output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.OpResult: ...

def castu(output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts to or from an index, widening with zeros."""

class CeilDivSOp(_ir.OpView):
    """Divides as signed, rounding up."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ceildivs(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides as signed, rounding up."""

class CeilDivUOp(_ir.OpView):
    """Divides as unsigned, rounding up."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ceildivu(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides as unsigned, rounding up."""

class CmpOp(_ir.OpView):
    """Compares."""
    def __init__(self, pred: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    pred: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cmp(pred: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Compares."""

class ConstantOp(_ir.OpView):
    """A known index."""
    def __init__(self, value: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def constant(value: int | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A known index."""

class DivSOp(_ir.OpView):
    """Divides as signed, rounding toward zero."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def divs(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides as signed, rounding toward zero."""

class DivUOp(_ir.OpView):
    """Divides as unsigned, rounding down."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def divu(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides as unsigned, rounding down."""

class FloorDivSOp(_ir.OpView):
    """Divides as signed, rounding down."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def floordivs(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides as signed, rounding down."""

class MaxSOp(_ir.OpView):
    """The greater, read as signed."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def maxs(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, read as signed."""

class MaxUOp(_ir.OpView):
    """The greater, read as unsigned."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def maxu(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater, read as unsigned."""

class MinSOp(_ir.OpView):
    """The lesser, read as signed."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def mins(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, read as signed."""

class MinUOp(_ir.OpView):
    """The lesser, read as unsigned."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def minu(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser, read as unsigned."""

class MulOp(_ir.OpView):
    """Multiplies."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def mul(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies."""

class OrOp(_ir.OpView):
    """Bitwise or."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def or_(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise or."""

class RemSOp(_ir.OpView):
    """The remainder of a signed division."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def rems(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of a signed division."""

class RemUOp(_ir.OpView):
    """The remainder of an unsigned division."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def remu(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of an unsigned division."""

class ShlOp(_ir.OpView):
    """Shifts left."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def shl(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts left."""

class ShrSOp(_ir.OpView):
    """Shifts right, filling with the sign."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def shrs(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, filling with the sign."""

class ShrUOp(_ir.OpView):
    """Shifts right, filling with zeros."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def shru(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, filling with zeros."""

class SizeOfOp(_ir.OpView):
    """How many bits an index has on the target."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.OpResult: ...

def sizeof(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """How many bits an index has on the target."""

class SubOp(_ir.OpView):
    """Subtracts."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def sub(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts."""

class XOrOp(_ir.OpView):
    """Bitwise exclusive or."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def xor(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise exclusive or."""
