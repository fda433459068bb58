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

__all__: list[str] = ["AddFOp", "AddIOp", "AddUIExtendedOp", "AndIOp", "AtomicRMWKind", "BitcastOp", "CeilDivSIOp",
    "CeilDivUIOp", "CmpFOp", "CmpFPredicate", "CmpIOp", "CmpIPredicate", "DivFOp", "DivSIOp", "DivUIOp", "ExtFOp",
    "ExtSIOp", "ExtUIOp", "FPToSIOp", "FPToUIOp", "FastMathFlags", "FloorDivSIOp", "IndexCastOp", "IndexCastUIOp",
    "IntegerOverflowFlags", "MaxNumFOp", "MaxSIOp", "MaxUIOp", "MaximumFOp", "MinNumFOp", "MinSIOp", "MinUIOp",
    "MinimumFOp", "MulFOp", "MulIOp", "MulSIExtendedOp", "MulUIExtendedOp", "NegFOp", "OrIOp", "RemFOp", "RemSIOp",
    "RemUIOp", "RoundingMode", "SIToFPOp", "ScalingExtFOp", "ScalingTruncFOp", "SelectOp", "ShLIOp", "ShRSIOp",
    "ShRUIOp", "SubFOp", "SubIOp", "TruncFOp", "TruncIOp", "UIToFPOp", "XOrIOp", "addf", "addi", "addui_extended",
    "andi", "bitcast", "ceildivsi", "ceildivui", "cmpf", "cmpi", "divf", "divsi", "divui", "extf", "extsi", "extui",
    "floordivsi", "fptosi", "fptoui", "index_cast", "index_castui", "maximumf", "maxnumf", "maxsi", "maxui", "minimumf",
    "minnumf", "minsi", "minui", "mulf", "muli", "mulsi_extended", "mului_extended", "negf", "ori", "remf", "remsi",
    "remui", "scaling_extf", "scaling_truncf", "select", "shli", "shrsi", "shrui", "sitofp", "subf", "subi", "truncf",
    "trunci", "uitofp", "xori"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    ConstantOp: _ClassVar[type[_ir.OpView]]

class CmpIPredicate(_enum.IntEnum):
    """What `arith.cmpi` asks. An `s` or a `u` says whether the integers are read as signed or unsigned."""
    eq = 0
    ne = 1
    slt = 2
    sle = 3
    sgt = 4
    sge = 5
    ult = 6
    ule = 7
    ugt = 8
    uge = 9

class CmpFPredicate(_enum.IntEnum):
    """What `arith.cmpf` asks. With a NaN operand, those that start with `o` are false and those with `u` true."""
    AlwaysFalse = 0
    OEQ = 1
    OGT = 2
    OGE = 3
    OLT = 4
    OLE = 5
    ONE = 6
    ORD = 7
    UEQ = 8
    UGT = 9
    UGE = 10
    ULT = 11
    ULE = 12
    UNE = 13
    UNO = 14
    AlwaysTrue = 15

class AtomicRMWKind(_enum.IntEnum):
    """How an atomic update or a reduction combines two values."""
    addf = 0
    addi = 1
    andi = 2
    assign = 3
    maximumf = 4
    maxnumf = 5
    maxs = 6
    maxu = 7
    minimumf = 8
    minnumf = 9
    mins = 10
    minu = 11
    mulf = 12
    muli = 13
    ori = 14
    xori = 15

class RoundingMode(_enum.IntEnum):
    """Which neighbour a float becomes when a narrower type cannot hold it."""
    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4

class FastMathFlags(_enum.IntFlag):
    """The liberties that may be taken with IEEE 754."""
    none = 0
    reassoc = 1
    nnan = 2
    ninf = 4
    nsz = 8
    arcp = 16
    contract = 32
    afn = 64
    fast = 127

class IntegerOverflowFlags(_enum.IntFlag):
    """Which kinds of wrapping, signed or unsigned, make the result poison."""
    none = 0
    nsw = 1
    nuw = 2

class AddFOp(_ir.OpView):
    """Adds floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def addf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds floats."""

class AddIOp(_ir.OpView):
    """Adds integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, overflowFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def addi(lhs: _Value, rhs: _Value, *, overflow_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds integers."""

class AddUIExtendedOp(_ir.OpView):
    """Adds unsigned integers, and also gives the carry."""
    def __init__(self, sum: _ir.Type, overflow: _ir.Type, lhs: _Value, rhs: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def sum(self) -> _ir.OpResult: ...
    @property
    def overflow(self) -> _ir.OpResult: ...

def addui_extended(sum: _ir.Type, overflow: _ir.Type, lhs: _Value, rhs: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Adds unsigned integers, and also gives the carry."""

class AndIOp(_ir.OpView):
    """Bitwise and."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def andi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise and."""

class BitcastOp(_ir.OpView):
    """Reads the bits of a value as another type of the same width."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def bitcast(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the bits of a value as another type of the same width."""

class CeilDivSIOp(_ir.OpView):
    """Divides signed integers, rounding up."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ceildivsi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides signed integers, rounding up."""

class CeilDivUIOp(_ir.OpView):
    """Divides unsigned integers, rounding up."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ceildivui(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides unsigned integers, rounding up."""

class CmpFOp(_ir.OpView):
    """Compares floats."""
    def __init__(self, predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _ir.IntegerAttr
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cmpf(predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Compares floats."""

class CmpIOp(_ir.OpView):
    """Compares integers."""
    def __init__(self, predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    predicate: _ir.IntegerAttr
    @property
    def result(self) -> _ir.OpResult: ...

def cmpi(predicate: int | str | _ir.Attribute, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Compares integers."""

class ConstantOp(_ir.OpView):
    """An integer, a float, or a vector or tensor whose elements are known."""
    def __init__(self, value: _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def constant(value: _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """An integer, a float, or a vector or tensor whose elements are known."""

class DivFOp(_ir.OpView):
    """Divides floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def divf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides floats."""

class DivSIOp(_ir.OpView):
    """Divides signed integers, rounding toward zero."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def result(self) -> _ir.OpResult: ...

def divsi(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides signed integers, rounding toward zero."""

class DivUIOp(_ir.OpView):
    """Divides unsigned integers, rounding down."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def result(self) -> _ir.OpResult: ...

def divui(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides unsigned integers, rounding down."""

class ExtFOp(_ir.OpView):
    """Widens a float."""
    def __init__(self, out: _ir.Type, in_: _Value, *, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    fastmath: _ir.Attribute | None
    @property
    def out(self) -> _ir.OpResult: ...

def extf(out: _ir.Type, in_: _Value, *, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens a float."""

class ExtSIOp(_ir.OpView):
    """Widens an integer with its sign."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def extsi(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens an integer with its sign."""

class ExtUIOp(_ir.OpView):
    """Widens an integer with zeros."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def extui(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens an integer with zeros."""

class FloorDivSIOp(_ir.OpView):
    """Divides signed integers, rounding down."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def floordivsi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides signed integers, rounding down."""

class FPToSIOp(_ir.OpView):
    """Rounds a float toward zero, to a signed integer."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def fptosi(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds a float toward zero, to a signed integer."""

class FPToUIOp(_ir.OpView):
    """Rounds a float toward zero, to an unsigned integer."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def fptoui(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds a float toward zero, to an unsigned integer."""

class IndexCastOp(_ir.OpView):
    """Converts to or from `index`, widening with the sign."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def index_cast(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts to or from `index`, widening with the sign."""

class IndexCastUIOp(_ir.OpView):
    """Converts to or from `index`, widening with zeros."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def index_castui(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Converts to or from `index`, widening with zeros."""

class MaximumFOp(_ir.OpView):
    """The greater of two floats, or NaN if either is."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def maximumf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater of two floats, or NaN if either is."""

class MaxNumFOp(_ir.OpView):
    """The greater of two floats, passing over a NaN."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def maxnumf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater of two floats, passing over a NaN."""

class MaxSIOp(_ir.OpView):
    """The greater of two signed integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def maxsi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater of two signed integers."""

class MaxUIOp(_ir.OpView):
    """The greater of two unsigned integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def maxui(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The greater of two unsigned integers."""

class MinimumFOp(_ir.OpView):
    """The lesser of two floats, or NaN if either is."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def minimumf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser of two floats, or NaN if either is."""

class MinNumFOp(_ir.OpView):
    """The lesser of two floats, passing over a NaN."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def minnumf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser of two floats, passing over a NaN."""

class MinSIOp(_ir.OpView):
    """The lesser of two signed integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def minsi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser of two signed integers."""

class MinUIOp(_ir.OpView):
    """The lesser of two unsigned integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def minui(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The lesser of two unsigned integers."""

class MulFOp(_ir.OpView):
    """Multiplies floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def mulf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies floats."""

class MulIOp(_ir.OpView):
    """Multiplies integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, overflowFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def muli(lhs: _Value, rhs: _Value, *, overflow_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies integers."""

class MulSIExtendedOp(_ir.OpView):
    """Multiplies signed integers, and gives both halves of the product."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpResult: ...
    @property
    def high(self) -> _ir.OpResult: ...

def mulsi_extended(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Multiplies signed integers, and gives both halves of the product."""

class MulUIExtendedOp(_ir.OpView):
    """Multiplies unsigned integers, and gives both halves of the product."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def low(self) -> _ir.OpResult: ...
    @property
    def high(self) -> _ir.OpResult: ...

def mului_extended(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """Multiplies unsigned integers, and gives both halves of the product."""

class NegFOp(_ir.OpView):
    """Flips the sign of a float."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def negf(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Flips the sign of a float."""

class OrIOp(_ir.OpView):
    """Bitwise or."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ori(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise or."""

class RemFOp(_ir.OpView):
    """The remainder of a float division. It has the sign of the dividend."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def remf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of a float division. It has the sign of the dividend."""

class RemSIOp(_ir.OpView):
    """The remainder of a signed division. It has the sign of the dividend."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def remsi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of a signed division. It has the sign of the dividend."""

class RemUIOp(_ir.OpView):
    """The remainder of an unsigned division."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def remui(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The remainder of an unsigned division."""

class ScalingExtFOp(_ir.OpView):
    """Widens a float, and multiplies it by a scale."""
    def __init__(self, out: _ir.Type, in_: _Value, scale: _Value, *, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def scale(self) -> _ir.Value: ...
    fastmath: _ir.Attribute | None
    @property
    def out(self) -> _ir.OpResult: ...

def scaling_extf(out: _ir.Type, in_: _Value, scale: _Value, *, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Widens a float, and multiplies it by a scale."""

class ScalingTruncFOp(_ir.OpView):
    """Divides a float by a scale, and rounds it to a narrower type."""
    def __init__(self, out: _ir.Type, in_: _Value, scale: _Value, *, roundingmode: int | str | _ir.Attribute | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def scale(self) -> _ir.Value: ...
    roundingmode: _ir.IntegerAttr | None
    fastmath: _ir.Attribute | None
    @property
    def out(self) -> _ir.OpResult: ...

def scaling_truncf(out: _ir.Type, in_: _Value, scale: _Value, *, roundingmode: int | str | _ir.Attribute | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides a float by a scale, and rounds it to a narrower type."""

class SelectOp(_ir.OpView):
    """One of two values: as a whole if the condition is an `i1`, and else element by element."""
    def __init__(self, condition: _Value, true_value: _Value, false_value: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def condition(self) -> _ir.Value: ...
    @property
    def true_value(self) -> _ir.Value: ...
    @property
    def false_value(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def select(condition: _Value, true_value: _Value, false_value: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One of two values: as a whole if the condition is an `i1`, and else element by element."""

class ShLIOp(_ir.OpView):
    """Shifts left. A shift by the width or more gives poison."""
    def __init__(self, lhs: _Value, rhs: _Value, *, overflowFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def shli(lhs: _Value, rhs: _Value, *, overflow_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts left. A shift by the width or more gives poison."""

class ShRSIOp(_ir.OpView):
    """Shifts right, filling with the sign."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def result(self) -> _ir.OpResult: ...

def shrsi(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, filling with the sign."""

class ShRUIOp(_ir.OpView):
    """Shifts right, filling with zeros."""
    def __init__(self, lhs: _Value, rhs: _Value, *, isExact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    isExact: bool
    @property
    def result(self) -> _ir.OpResult: ...

def shrui(lhs: _Value, rhs: _Value, *, is_exact: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Shifts right, filling with zeros."""

class SIToFPOp(_ir.OpView):
    """The float nearest to a signed integer."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def sitofp(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The float nearest to a signed integer."""

class SubFOp(_ir.OpView):
    """Subtracts floats."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def subf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts floats."""

class SubIOp(_ir.OpView):
    """Subtracts integers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, overflowFlags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    overflowFlags: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def subi(lhs: _Value, rhs: _Value, *, overflow_flags: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts integers."""

class TruncFOp(_ir.OpView):
    """Rounds a float to a narrower type."""
    def __init__(self, out: _ir.Type, in_: _Value, *, roundingmode: int | str | _ir.Attribute | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    roundingmode: _ir.IntegerAttr | None
    fastmath: _ir.Attribute | None
    @property
    def out(self) -> _ir.OpResult: ...

def truncf(out: _ir.Type, in_: _Value, *, roundingmode: int | str | _ir.Attribute | None = None, fastmath: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds a float to a narrower type."""

class TruncIOp(_ir.OpView):
    """Drops the high bits of an integer."""
    def __init__(self, out: _ir.Type, in_: _Value, *, overflowFlags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    overflowFlags: _ir.Attribute
    @property
    def out(self) -> _ir.OpResult: ...

def trunci(out: _ir.Type, in_: _Value, *, overflow_flags: int | str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Drops the high bits of an integer."""

class UIToFPOp(_ir.OpView):
    """The float nearest to an unsigned integer."""
    def __init__(self, out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def in_(self) -> _ir.Value: ...
    @property
    def out(self) -> _ir.OpResult: ...

def uitofp(out: _ir.Type, in_: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The float nearest to an unsigned integer."""

class XOrIOp(_ir.OpView):
    """Bitwise exclusive or."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def xori(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Bitwise exclusive or."""
