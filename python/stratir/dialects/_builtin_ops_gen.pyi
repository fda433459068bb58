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

__all__: list[str] = ["UnrealizedConversionCastOp", "unrealized_conversion_cast"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    ModuleOp: _ClassVar[type[_ir.OpView]]

class ModuleOp(_ir.OpView):
    """Holds a list of ops, with a symbol table for those that are symbols."""
    def __init__(self, *, sym_name: str | _ir.Attribute | None = None, sym_visibility: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr | None
    sym_visibility: _ir.StringAttr | None
    @property
    def bodyRegion(self) -> _ir.Region: ...

def module(*, sym_name: str | _ir.Attribute | None = None, sym_visibility: str | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> ModuleOp:
    """Holds a list of ops, with a symbol table for those that are symbols."""

class UnrealizedConversionCastOp(_ir.OpView):
    """Stands for a conversion between types that a later step has to remove."""
    def __init__(self, outputs: _Iterable[_ir.Type], inputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def inputs(self) -> _ir.OpOperandList: ...
    @property
    def outputs(self) -> _ir.OpResultList: ...

def unrealized_conversion_cast(outputs: _Iterable[_ir.Type], inputs: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Stands for a conversion between types that a later step has to remove."""
