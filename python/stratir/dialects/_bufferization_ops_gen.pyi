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

__all__: list[str] = ["AllocTensorOp", "CloneOp", "DeallocOp", "DeallocTensorOp", "MaterializeInDestinationOp",
    "ToBufferOp", "ToTensorOp", "alloc_tensor", "clone", "dealloc", "dealloc_tensor", "materialize_in_destination",
    "to_buffer", "to_tensor"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AllocTensorOp(_ir.OpView):
    """Makes a tensor that will get a buffer of its own, with undefined elements or those of another."""
    def __init__(self, result: _ir.Type, dynamic_sizes: _Values, *, copy: _Value | None = None, size_hint: _Value | None = None, memory_space: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dynamic_sizes(self) -> _ir.OpOperandList: ...
    @property
    def copy(self) -> _ir.Value | None: ...
    @property
    def size_hint(self) -> _ir.Value | None: ...
    memory_space: _ir.Attribute | None
    @property
    def result(self) -> _ir.OpResult: ...

def alloc_tensor(result: _ir.Type, dynamic_sizes: _Values, *, copy: _Value | None = None, size_hint: _Value | None = None, memory_space: _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a tensor that will get a buffer of its own, with undefined elements or those of another."""

class CloneOp(_ir.OpView):
    """Gives a buffer with the same contents, which may be a copy. Neither may be written to afterwards."""
    def __init__(self, output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def input(self) -> _ir.Value: ...
    @property
    def output(self) -> _ir.OpResult: ...

def clone(output: _ir.Type, input: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives a buffer with the same contents, which may be a copy. Neither may be written to afterwards."""

class DeallocOp(_ir.OpView):
    """Frees each buffer whose condition holds, unless a retained one aliases it. Each result tells whether that retained buffer has taken one over."""
    def __init__(self, memrefs: _Values, conditions: _Values, retained: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def memrefs(self) -> _ir.OpOperandList: ...
    @property
    def conditions(self) -> _ir.OpOperandList: ...
    @property
    def retained(self) -> _ir.OpOperandList: ...
    @property
    def updatedConditions(self) -> _ir.OpResultList: ...

def dealloc(memrefs: _Values, conditions: _Values, retained: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Frees each buffer whose condition holds, unless a retained one aliases it. Each result tells whether that retained buffer has taken one over."""

class DeallocTensorOp(_ir.OpView):
    """Frees the storage of a tensor."""
    def __init__(self, tensor: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...

def dealloc_tensor(tensor: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> DeallocTensorOp:
    """Frees the storage of a tensor."""

class MaterializeInDestinationOp(_ir.OpView):
    """Puts the elements of a tensor in the storage of a given tensor, or in a given buffer."""
    def __init__(self, result: _ir.Type | None, source: _Value, dest: _Value, *, restrict: bool | _ir.Attribute | None = None, writable: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def source(self) -> _ir.Value: ...
    @property
    def dest(self) -> _ir.Value: ...
    restrict: bool
    writable: bool
    @property
    def result(self) -> _ir.OpResult | None: ...

def materialize_in_destination(result: _ir.Type | None, source: _Value, dest: _Value, *, restrict: bool | _ir.Attribute | None = None, writable: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Puts the elements of a tensor in the storage of a given tensor, or in a given buffer."""

class ToBufferOp(_ir.OpView):
    """Gives the buffer that will hold a tensor."""
    def __init__(self, buffer: _ir.Type, tensor: _Value, *, read_only: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def tensor(self) -> _ir.Value: ...
    read_only: bool
    @property
    def buffer(self) -> _ir.OpResult: ...

def to_buffer(buffer: _ir.Type, tensor: _Value, *, read_only: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the buffer that will hold a tensor."""

class ToTensorOp(_ir.OpView):
    """Gives the contents of a buffer as a tensor."""
    def __init__(self, result: _ir.Type, buffer: _Value, *, restrict: bool | _ir.Attribute | None = None, writable: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def buffer(self) -> _ir.Value: ...
    restrict: bool
    writable: bool
    @property
    def result(self) -> _ir.OpResult: ...

def to_tensor(result: _ir.Type, buffer: _Value, *, restrict: bool | _ir.Attribute | None = None, writable: bool | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the contents of a buffer as a tensor."""
