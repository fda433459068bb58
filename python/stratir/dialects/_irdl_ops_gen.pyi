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

__all__: list[str] = ["AllOfOp", "AnyOfOp", "AnyOp", "AttributesOp", "BaseOp", "CPredOp", "IsOp", "OperandsOp",
    "ParametersOp", "ParametricOp", "RegionOp", "RegionsOp", "ResultsOp", "Variadicity", "all_of", "any", "any_of",
    "attributes_", "base", "c_pred", "is_", "operands_", "parameters", "parametric", "region", "regions_", "results_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...
    DialectOp: _ClassVar[type[_ir.OpView]]
    TypeOp: _ClassVar[type[_ir.OpView]]
    AttributeOp: _ClassVar[type[_ir.OpView]]
    OperationOp: _ClassVar[type[_ir.OpView]]

class Variadicity(_enum.IntEnum):
    """How many values an operand or a result stands for."""
    single = 0
    optional = 1
    variadic = 2

class AllOfOp(_ir.OpView):
    """Admits what all its operands admit."""
    def __init__(self, args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...

def all_of(args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits what all its operands admit."""

class AnyOp(_ir.OpView):
    """Admits any type or attribute."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def output(self) -> _ir.OpResult: ...

def any(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits any type or attribute."""

class AnyOfOp(_ir.OpView):
    """Admits what one of its operands admits."""
    def __init__(self, args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    @property
    def output(self) -> _ir.OpResult: ...

def any_of(args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits what one of its operands admits."""

class AttributeOp(_ir.OpView):
    """Defines an attribute."""
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    @property
    def body(self) -> _ir.Region: ...

def attribute(sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AttributeOp:
    """Defines an attribute."""

class AttributesOp(_ir.OpView):
    """Names and constrains the attributes that an op must have."""
    def __init__(self, attributeValues: _Values, attributeValueNames: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def attributeValues(self) -> _ir.OpOperandList: ...
    attributeValueNames: _ir.ArrayAttr

def attributes_(attribute_values: _Values, attribute_value_names: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> AttributesOp:
    """Names and constrains the attributes that an op must have."""

class BaseOp(_ir.OpView):
    """Admits the types or attributes of one kind, which a reference or a name such as `\"!builtin.integer\"` gives."""
    def __init__(self, *, base_ref: str | _Iterable[str] | _ir.Attribute | None = None, base_name: str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    base_ref: _ir.SymbolRefAttr | None
    base_name: _ir.StringAttr | None
    @property
    def output(self) -> _ir.OpResult: ...

def base(*, base_ref: str | _Iterable[str] | _ir.Attribute | None = None, base_name: str | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits the types or attributes of one kind, which a reference or a name such as `\"!builtin.integer\"` gives."""

class CPredOp(_ir.OpView):
    """A constraint in C++, for tools that generate code. A definition that uses one cannot be loaded."""
    def __init__(self, pred: str | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    pred: _ir.StringAttr
    @property
    def output(self) -> _ir.OpResult: ...

def c_pred(pred: str | _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """A constraint in C++, for tools that generate code. A definition that uses one cannot be loaded."""

class DialectOp(_ir.OpView):
    """Defines a dialect, with the types, attributes and ops in its body."""
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    @property
    def body(self) -> _ir.Region: ...

def dialect(sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> DialectOp:
    """Defines a dialect, with the types, attributes and ops in its body."""

class IsOp(_ir.OpView):
    """Admits one type or attribute."""
    def __init__(self, expected: _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    expected: _ir.Attribute
    @property
    def output(self) -> _ir.OpResult: ...

def is_(expected: _ir.Attribute, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits one type or attribute."""

class OperandsOp(_ir.OpView):
    """Names and constrains the operands of an op."""
    def __init__(self, args: _Values, names: _Iterable[_Any] | _ir.Attribute, variadicity: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _ir.ArrayAttr
    variadicity: _ir.Attribute

def operands_(args: _Values, names: _Iterable[_Any] | _ir.Attribute, variadicity: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> OperandsOp:
    """Names and constrains the operands of an op."""

class OperationOp(_ir.OpView):
    """Defines an op."""
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    @property
    def body(self) -> _ir.Region: ...

def operation_(sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> OperationOp:
    """Defines an op."""

class ParametersOp(_ir.OpView):
    """Names and constrains the parameters of a type or an attribute."""
    def __init__(self, args: _Values, names: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _ir.ArrayAttr

def parameters(args: _Values, names: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ParametersOp:
    """Names and constrains the parameters of a type or an attribute."""

class ParametricOp(_ir.OpView):
    """Admits the types or attributes of one kind whose parameters satisfy the operands."""
    def __init__(self, base_type: str | _Iterable[str] | _ir.Attribute, args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    base_type: _ir.SymbolRefAttr
    @property
    def output(self) -> _ir.OpResult: ...

def parametric(base_type: str | _Iterable[str] | _ir.Attribute, args: _Values, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Admits the types or attributes of one kind whose parameters satisfy the operands."""

class RegionOp(_ir.OpView):
    """Constrains the arguments of a region's entry block, and its number of blocks."""
    def __init__(self, entryBlockArgs: _Values, *, numberOfBlocks: int | _ir.Attribute | None = None, constrainedArguments: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def entryBlockArgs(self) -> _ir.OpOperandList: ...
    numberOfBlocks: _ir.IntegerAttr | None
    constrainedArguments: bool
    @property
    def output(self) -> _ir.OpResult: ...

def region(entry_block_args: _Values, *, number_of_blocks: int | _ir.Attribute | None = None, constrained_arguments: bool | _ir.Attribute | None = None, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Constrains the arguments of a region's entry block, and its number of blocks."""

class RegionsOp(_ir.OpView):
    """Names and constrains the regions of an op."""
    def __init__(self, args: _Values, names: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _ir.ArrayAttr

def regions_(args: _Values, names: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> RegionsOp:
    """Names and constrains the regions of an op."""

class ResultsOp(_ir.OpView):
    """Names and constrains the results of an op."""
    def __init__(self, args: _Values, names: _Iterable[_Any] | _ir.Attribute, variadicity: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def args(self) -> _ir.OpOperandList: ...
    names: _ir.ArrayAttr
    variadicity: _ir.Attribute

def results_(args: _Values, names: _Iterable[_Any] | _ir.Attribute, variadicity: _Iterable[_Any] | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> ResultsOp:
    """Names and constrains the results of an op."""

class TypeOp(_ir.OpView):
    """Defines a type."""
    def __init__(self, sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    @property
    def body(self) -> _ir.Region: ...

def type_(sym_name: str | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> TypeOp:
    """Defines a type."""
