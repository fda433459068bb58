"""The classes that definitions extend, and what is put in a definition once its table is built."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self

from .. import ir
from .._native import _OpTable
from ..dialects._attributes import set_builder
from ..dialects._classes import OpLayout, op_members
from ..dialects._parametric import DialectAttribute, DialectType
from ._constraints import Codec, kinds
from ._fields import Field


def _not_loaded(cls: type) -> RuntimeError:
    return RuntimeError(f"{cls.__name__} is of no dialect that has been loaded: call load() on its dialect")


class Op(ir.OpView):
    """The base of an op. Its constructor takes result types unless they are inferred, and then the other fields."""

    _initializer: ClassVar[Callable[..., None] | None] = None

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        # Only a class with an `__init__` of its own comes through here once it is loaded.
        if (initializer := type(self)._initializer) is None:
            raise _not_loaded(type(self))
        initializer(self, *arguments, **keywords)


def _decoding(raw: property, how: Codec) -> property:
    return property(lambda op: how.read(raw.__get__(op)), raw.fset, raw.fdel)


def complete_op(cls: type[Op], table: _OpTable, fields: Sequence[Field]) -> None:
    """Give the class of an op its constructor and accessors."""
    layout = OpLayout(table, leading=[field.name for field in fields], infers=table.infers_results)
    members = op_members(layout, cls.__qualname__, cls.__module__)
    del members["__doc__"]
    members["_initializer"] = members["__init__"]
    if cls.__init__ is not Op.__init__:
        del members["__init__"]
    # The hook is in the table now, and `op.verify()` is to run all checks, as it does for any op.
    members["verify"] = ir.OpView.verify
    for slot, field in enumerate(field for field in fields if field.codec):
        if field.codec and not field.is_unit:
            set_builder(table, slot, field.codec.encode)
            if field.codec.decode:
                members[field.name] = _decoding(members[field.name], field.codec)
    for name, member in members.items():
        setattr(cls, name, member)


class _Parametric:
    _fields: ClassVar[Sequence[Field]]
    _signature: ClassVar[inspect.Signature]
    _make: ClassVar[Any]

    @classmethod
    def get(cls, *arguments: Any, context: ir.Context | None = None, **keywords: Any) -> Self:
        """The one with these parameters, in `context`, that of a parameter, or the current one."""
        if "_signature" not in vars(cls):
            raise _not_loaded(cls)
        try:
            given = cls._signature.bind(*arguments, **keywords).arguments
        except TypeError as error:
            raise TypeError(f"{cls.__name__}.get() {error}") from None
        owners = (value.context for value in given.values() if isinstance(value, ir.Type | ir.Attribute))
        context = context or next(owners, ir.Context.current)
        if context is None:
            raise RuntimeError(f"{cls.__name__}.get() needs a context: pass 'context=', or use 'with Context():'")
        parameters = [cls._parameter(field, given.get(field.name), context) for field in cls._fields]
        made: Self = cls._make(kinds[cls], parameters, context).maybe_downcast()
        return made

    @classmethod
    def _parameter(cls, field: Field, value: object, context: ir.Context) -> ir.Attribute | None:
        if value is None or field.codec is None:
            return ir.Attribute.parse(field.part.default, context) if field.part.default else None
        try:
            return field.codec.encode(value, context)
        except TypeError as error:
            raise TypeError(f"{cls.__name__}.{field.name}: {error}") from None


class Type(_Parametric, DialectType):
    """The base of a type. Its fields are its parameters, which `get` takes."""

    _make = ir.DynamicType.get


class Attribute(_Parametric, DialectAttribute):
    """The base of an attribute. Its fields are its parameters, which `get` takes."""

    _make = ir.DynamicAttr.get


def _parameter_getter(index: int, how: Codec) -> property:
    return property(lambda self: how.read(self._parameters[index]))


def complete_parametric(cls: type[Type | Attribute], typeid: ir.TypeID, fields: Sequence[Field]) -> None:
    """Give the class of a type or an attribute its `get` and its parameters."""
    parameters, kind, may_be_left_out = [], inspect.Parameter.POSITIONAL_OR_KEYWORD, False
    for index, field in enumerate(fields):
        # A required one may follow an optional one. Its absence is then found when the parameters are verified.
        may_be_left_out = may_be_left_out or field.part.is_optional or field.part.default is not None
        default = None if may_be_left_out else inspect.Parameter.empty
        parameters.append(inspect.Parameter(field.name, kind, default=default))
        if field.codec:
            setattr(cls, field.name, _parameter_getter(index, field.codec))
    cls.static_typeid, cls._fields, cls._signature = typeid, fields, inspect.Signature(parameters)
