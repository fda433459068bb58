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

__all__: list[str] = ["CallIndirectOp", "ReturnOp", "call", "call_indirect", "constant", "return_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    FuncOp: _ClassVar[type[_ir.OpView]]
    CallOp: _ClassVar[type[_ir.OpView]]
    ConstantOp: _ClassVar[type[_ir.OpView]]

class CallOp(_ir.OpView):
    """Calls the function that a symbol names."""
    def __init__(self, result: _Iterable[_ir.Type], callee: str | _ir.Attribute, operands_: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    callee: _ir.FlatSymbolRefAttr
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    no_inline: bool
    @property
    def outputs(self) -> _ir.OpResultList: ...

def call(result: _Iterable[_ir.Type], callee: str | _ir.Attribute, operands_: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls the function that a symbol names."""

class CallIndirectOp(_ir.OpView):
    """Calls the function that a value holds."""
    def __init__(self, results_: _Iterable[_ir.Type], callee: _Value, callee_operands: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def callee(self) -> _ir.Value: ...
    @property
    def callee_operands(self) -> _ir.OpOperandList: ...
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    @property
    def results_(self) -> _ir.OpResultList: ...

def call_indirect(results_: _Iterable[_ir.Type], callee: _Value, callee_operands: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls the function that a value holds."""

class ConstantOp(_ir.OpView):
    """Gives the function that a symbol names as a value."""
    def __init__(self, result: _ir.Type, value: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    value: _ir.FlatSymbolRefAttr
    @property
    def result(self) -> _ir.OpResult: ...

def constant(result: _ir.Type, value: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the function that a symbol names as a value."""

class FuncOp(_ir.OpView):
    """Defines a function, or declares one if it has no body."""
    def __init__(self, sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    function_type: _ir.TypeAttr
    sym_visibility: _ir.StringAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    no_inline: bool
    @property
    def body(self) -> _ir.Region: ...

def func(sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, no_inline: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> FuncOp:
    """Defines a function, or declares one if it has no body."""

class ReturnOp(_ir.OpView):
    """Ends a function, and gives its results."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def return_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> ReturnOp:
    """Ends a function, and gives its results."""
