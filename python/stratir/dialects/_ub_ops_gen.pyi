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

__all__: list[str] = ["PoisonOp", "UnreachableOp", "poison", "unreachable"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class PoisonOp(_ir.OpView):
    """Gives a value that makes poison of whatever is computed from it."""
    def __init__(self, result: _ir.Type, *, value: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.Attribute
    @property
    def result(self) -> _ir.OpResult: ...

def poison(result: _ir.Type, *, value: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a value that makes poison of whatever is computed from it."""

class UnreachableOp(_ir.OpView):
    """Ends a block that control never reaches."""
    def __init__(self, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...

def unreachable(*, loc: _ir.Location | None = None, ip: _Point = None) -> UnreachableOp:
    """Ends a block that control never reaches."""
