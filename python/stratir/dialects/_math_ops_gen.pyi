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

__all__: list[str] = ["AbsFOp", "AbsIOp", "AcosOp", "AcoshOp", "AsinOp", "AsinhOp", "Atan2Op", "AtanOp", "AtanhOp",
    "CbrtOp", "CeilOp", "ClampFOp", "CopySignOp", "CosOp", "CoshOp", "CountLeadingZerosOp", "CountTrailingZerosOp",
    "CtPopOp", "ErfOp", "ErfcOp", "Exp2Op", "ExpM1Op", "ExpOp", "FPowIOp", "FloorOp", "FmaOp", "IPowIOp", "IsFiniteOp",
    "IsInfOp", "IsNaNOp", "IsNormalOp", "Log10Op", "Log1pOp", "Log2Op", "LogOp", "PowFOp", "RoundEvenOp", "RoundOp",
    "RsqrtOp", "SinOp", "SincosOp", "SinhOp", "SqrtOp", "TanOp", "TanhOp", "TruncOp", "absf", "absi", "acos", "acosh",
    "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "clampf", "copysign", "cos", "cosh", "ctlz", "ctpop",
    "cttz", "erf", "erfc", "exp", "exp2", "expm1", "floor", "fma", "fpowi", "ipowi", "isfinite", "isinf", "isnan",
    "isnormal", "log", "log10", "log1p", "log2", "powf", "round", "roundeven", "rsqrt", "sin", "sincos", "sinh", "sqrt",
    "tan", "tanh", "trunc"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AbsFOp(_ir.OpView):
    """The magnitude of a float."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def absf(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The magnitude of a float."""

class AbsIOp(_ir.OpView):
    """The magnitude of a signed integer."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def absi(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The magnitude of a signed integer."""

class AcosOp(_ir.OpView):
    """The inverse cosine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def acos(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse cosine."""

class AcoshOp(_ir.OpView):
    """The inverse hyperbolic cosine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def acosh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse hyperbolic cosine."""

class AsinOp(_ir.OpView):
    """The inverse sine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def asin(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse sine."""

class AsinhOp(_ir.OpView):
    """The inverse hyperbolic sine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def asinh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse hyperbolic sine."""

class AtanOp(_ir.OpView):
    """The inverse tangent."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def atan(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse tangent."""

class Atan2Op(_ir.OpView):
    """The angle of the point whose y is the first operand and whose x is the second."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def atan2(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The angle of the point whose y is the first operand and whose x is the second."""

class AtanhOp(_ir.OpView):
    """The inverse hyperbolic tangent."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def atanh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse hyperbolic tangent."""

class CbrtOp(_ir.OpView):
    """The cube root."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cbrt(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The cube root."""

class CeilOp(_ir.OpView):
    """Rounds up to a whole number."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def ceil(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds up to a whole number."""

class ClampFOp(_ir.OpView):
    """Keeps a float between two bounds."""
    def __init__(self, value: _Value, min: _Value, max: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def min(self) -> _ir.Value: ...
    @property
    def max(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def clampf(value: _Value, min: _Value, max: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Keeps a float between two bounds."""

class CopySignOp(_ir.OpView):
    """The first operand with the sign of the second."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def copysign(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The first operand with the sign of the second."""

class CosOp(_ir.OpView):
    """The cosine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cos(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The cosine."""

class CoshOp(_ir.OpView):
    """The hyperbolic cosine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cosh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic cosine."""

class CountLeadingZerosOp(_ir.OpView):
    """Counts the zeros above the highest set bit."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ctlz(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the zeros above the highest set bit."""

class CtPopOp(_ir.OpView):
    """Counts the set bits."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ctpop(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the set bits."""

class CountTrailingZerosOp(_ir.OpView):
    """Counts the zeros below the lowest set bit."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def cttz(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Counts the zeros below the lowest set bit."""

class ErfOp(_ir.OpView):
    """The error function."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def erf(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The error function."""

class ErfcOp(_ir.OpView):
    """One minus the error function."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def erfc(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One minus the error function."""

class ExpOp(_ir.OpView):
    """Raises e to a power."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def exp(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises e to a power."""

class Exp2Op(_ir.OpView):
    """Raises 2 to a power."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def exp2(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises 2 to a power."""

class ExpM1Op(_ir.OpView):
    """`exp(x) - 1`, which stays accurate near zero."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def expm1(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """`exp(x) - 1`, which stays accurate near zero."""

class FloorOp(_ir.OpView):
    """Rounds down to a whole number."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def floor(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds down to a whole number."""

class FmaOp(_ir.OpView):
    """`a * b + c`, rounded once."""
    def __init__(self, a: _Value, b: _Value, c: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def a(self) -> _ir.Value: ...
    @property
    def b(self) -> _ir.Value: ...
    @property
    def c(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def fma(a: _Value, b: _Value, c: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """`a * b + c`, rounded once."""

class FPowIOp(_ir.OpView):
    """Raises a float to a signed integer power."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def fpowi(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises a float to a signed integer power."""

class IPowIOp(_ir.OpView):
    """Raises a signed integer to a signed power."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def ipowi(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises a signed integer to a signed power."""

class IsFiniteOp(_ir.OpView):
    """Whether a float is neither infinite nor NaN."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def isfinite(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a float is neither infinite nor NaN."""

class IsInfOp(_ir.OpView):
    """Whether a float is infinite."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def isinf(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a float is infinite."""

class IsNaNOp(_ir.OpView):
    """Whether a float is NaN."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def isnan(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a float is NaN."""

class IsNormalOp(_ir.OpView):
    """Whether a float is finite, and neither zero nor subnormal."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def isnormal(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether a float is finite, and neither zero nor subnormal."""

class LogOp(_ir.OpView):
    """The natural logarithm."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The natural logarithm."""

class Log10Op(_ir.OpView):
    """The logarithm to base 10."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log10(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The logarithm to base 10."""

class Log1pOp(_ir.OpView):
    """`log(1 + x)`, which stays accurate near zero."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log1p(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """`log(1 + x)`, which stays accurate near zero."""

class Log2Op(_ir.OpView):
    """The logarithm to base 2."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log2(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The logarithm to base 2."""

class PowFOp(_ir.OpView):
    """Raises a float to a float power."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def powf(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises a float to a float power."""

class RoundOp(_ir.OpView):
    """The nearest whole number, with halves going away from zero."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def round(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The nearest whole number, with halves going away from zero."""

class RoundEvenOp(_ir.OpView):
    """The nearest whole number, with halves going to the even one."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def roundeven(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The nearest whole number, with halves going to the even one."""

class RsqrtOp(_ir.OpView):
    """One over the square root."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def rsqrt(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One over the square root."""

class SinOp(_ir.OpView):
    """The sine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sin(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The sine."""

class SincosOp(_ir.OpView):
    """The sine and the cosine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def sin(self) -> _ir.OpResult: ...
    @property
    def cos(self) -> _ir.OpResult: ...

def sincos(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResultList:
    """The sine and the cosine."""

class SinhOp(_ir.OpView):
    """The hyperbolic sine."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sinh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic sine."""

class SqrtOp(_ir.OpView):
    """The square root."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sqrt(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The square root."""

class TanOp(_ir.OpView):
    """The tangent."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def tan(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The tangent."""

class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def tanh(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic tangent."""

class TruncOp(_ir.OpView):
    """Rounds toward zero, to a whole number."""
    def __init__(self, operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def trunc(operand: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Rounds toward zero, to a whole number."""
