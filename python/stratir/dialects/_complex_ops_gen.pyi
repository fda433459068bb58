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

__all__: list[str] = ["AbsOp", "AddOp", "AngleOp", "Atan2Op", "BitcastOp", "ConjOp", "ConstantOp", "CosOp", "CreateOp",
    "DivOp", "EqualOp", "ExpOp", "Expm1Op", "ImOp", "Log1pOp", "LogOp", "MulOp", "NegOp", "NotEqualOp", "PowOp",
    "PowiOp", "ReOp", "RsqrtOp", "SignOp", "SinOp", "SqrtOp", "SubOp", "TanOp", "TanhOp", "abs", "add", "angle",
    "atan2", "bitcast", "conj", "constant", "cos", "create_", "div", "eq", "exp", "expm1", "im", "log", "log1p", "mul",
    "neg", "neq", "pow", "powi", "re", "rsqrt", "sign", "sin", "sqrt", "sub", "tan", "tanh"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AbsOp(_ir.OpView):
    """The magnitude."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def abs(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The magnitude."""

class AddOp(_ir.OpView):
    """Adds."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def add(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds."""

class AngleOp(_ir.OpView):
    """The angle to the positive real axis."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def angle(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The angle to the positive real axis."""

class Atan2Op(_ir.OpView):
    """The inverse tangent of a quotient, continued to complex numbers."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def atan2(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The inverse tangent of a quotient, continued to complex numbers."""

class BitcastOp(_ir.OpView):
    """Reads the bits of a complex number as a scalar of the same width, or the other way round."""
    def __init__(self, result: _ir.Type, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def bitcast(result: _ir.Type, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Reads the bits of a complex number as a scalar of the same width, or the other way round."""

class ConjOp(_ir.OpView):
    """Flips the sign of the imaginary part."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def conj(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Flips the sign of the imaginary part."""

class ConstantOp(_ir.OpView):
    """A complex number whose parts are known."""
    def __init__(self, complex: _ir.Type, value: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.ArrayAttr
    @property
    def complex(self) -> _ir.OpResult: ...

def constant(complex: _ir.Type, value: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A complex number whose parts are known."""

class CosOp(_ir.OpView):
    """The cosine."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def cos(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The cosine."""

class CreateOp(_ir.OpView):
    """Puts a complex number together from its parts."""
    def __init__(self, complex: _ir.Type, real: _Value, imaginary: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def real(self) -> _ir.Value: ...
    @property
    def imaginary(self) -> _ir.Value: ...
    @property
    def complex(self) -> _ir.OpResult: ...

def create_(complex: _ir.Type, real: _Value, imaginary: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Puts a complex number together from its parts."""

class DivOp(_ir.OpView):
    """Divides."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def div(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Divides."""

class EqualOp(_ir.OpView):
    """Whether both parts are equal."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def eq(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether both parts are equal."""

class ExpOp(_ir.OpView):
    """Raises e to a power."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def exp(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises e to a power."""

class Expm1Op(_ir.OpView):
    """`exp(z) - 1`."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def expm1(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """`exp(z) - 1`."""

class ImOp(_ir.OpView):
    """The imaginary part."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def imaginary(self) -> _ir.OpResult: ...

def im(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The imaginary part."""

class LogOp(_ir.OpView):
    """The principal natural logarithm."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The principal natural logarithm."""

class Log1pOp(_ir.OpView):
    """`log(1 + z)`."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def log1p(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """`log(1 + z)`."""

class MulOp(_ir.OpView):
    """Multiplies."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def mul(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Multiplies."""

class NegOp(_ir.OpView):
    """Flips the signs of both parts."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def neg(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Flips the signs of both parts."""

class NotEqualOp(_ir.OpView):
    """Whether either part differs."""
    def __init__(self, lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def neq(lhs: _Value, rhs: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Whether either part differs."""

class PowOp(_ir.OpView):
    """Raises to a complex power."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def pow(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises to a complex power."""

class PowiOp(_ir.OpView):
    """Raises to a signed integer power."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute | None
    @property
    def result(self) -> _ir.OpResult: ...

def powi(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Raises to a signed integer power."""

class ReOp(_ir.OpView):
    """The real part."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def real(self) -> _ir.OpResult: ...

def re(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The real part."""

class RsqrtOp(_ir.OpView):
    """One over the square root."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def rsqrt(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """One over the square root."""

class SignOp(_ir.OpView):
    """The number divided by its magnitude."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sign(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The number divided by its magnitude."""

class SinOp(_ir.OpView):
    """The sine."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sin(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The sine."""

class SqrtOp(_ir.OpView):
    """The principal square root."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sqrt(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The principal square root."""

class SubOp(_ir.OpView):
    """Subtracts."""
    def __init__(self, lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def lhs(self) -> _ir.Value: ...
    @property
    def rhs(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def sub(lhs: _Value, rhs: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Subtracts."""

class TanOp(_ir.OpView):
    """The tangent."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def tan(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The tangent."""

class TanhOp(_ir.OpView):
    """The hyperbolic tangent."""
    def __init__(self, complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def complex(self) -> _ir.Value: ...
    fastmath: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def tanh(complex: _Value, *, fastmath: int | str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """The hyperbolic tangent."""
