"""Collects the classes of a dialect, builds its tables and loads it."""

from __future__ import annotations

import builtins
import inspect
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

from .. import _native, _registry, ir
from ._bases import Attribute, Op, Type, complete_op, complete_parametric
from ._constraints import enumeration, kinds
from ._fields import Field, blaming, read_field, read_fields
from ._hooks import op_hooks, parametric_hooks
from ._records import Definition, DefinitionError, DialectRecord, Enumeration
from .traits import ConstantLike, MemRefElement, Symbol, Trait, VectorElement

_Op = TypeVar("_Op", bound=type[Op])
_Type = TypeVar("_Type", bound=type[Type])
_Attribute = TypeVar("_Attribute", bound=type[Attribute])
_Enum = TypeVar("_Enum", bound=type[Enum])

_TYPE_TRAITS = (VectorElement, MemRefElement)
_SIGILS: Mapping[type, str] = {Op: "", Type: "!", Attribute: "#", Enum: "#"}


def _summary(doc: str | None) -> str:
    return " ".join(inspect.cleandoc(doc or "").partition("\n\n")[0].split())


@dataclass
class _Entry:
    """A class that has been given to a dialect."""

    cls: Any
    base: type
    name: str
    traits: Sequence[Trait]
    format: str | None
    # The local names where it was defined, for annotations that are strings.
    scope: Mapping[str, Any]
    fields: list[Field] = field(default_factory=list)

    def definition(self, siblings: Mapping[str, type]) -> Definition:
        self.fields = read_fields(self.cls, {**self.scope, **siblings})
        if Symbol in self.traits and all(it.name != "sym_name" for it in self.fields):
            self.fields.insert(0, read_field("sym_name", str))
        with blaming(self.cls.__name__):
            traits = [(trait.name, self._arguments(trait)) for trait in self.traits]
        if self.base is Op:
            traits, hooks = traits + self._equal_types(), op_hooks(self.cls, self.fields)
        else:
            self._check_parameters()
            hooks = parametric_hooks(self.cls, self.fields)
        parts = [it.part for it in self.fields]
        return Definition(self.name, _summary(self.cls.__doc__), self.format, parts, traits, hooks)

    def _arguments(self, trait: Trait) -> list[str]:
        if self.base is Attribute or (trait in _TYPE_TRAITS) != (self.base is Type):
            raise DefinitionError(f"it cannot have the trait {trait.name}")
        if trait == ConstantLike:
            attributes = [it.part.name for it in self.fields if it.codec]
            return attributes if len(attributes) == 1 else ["value"]
        if unnamed := [it for it in trait.arguments if not isinstance(it, str) and not hasattr(it, "OPERATION_NAME")]:
            raise DefinitionError(f"{trait.name} takes names or the classes of ops, not {unnamed[0]!r}")
        return [it if isinstance(it, str) else it.OPERATION_NAME for it in trait.arguments]

    def _equal_types(self) -> list[tuple[str, list[str]]]:
        variables = dict.fromkeys(it.variable for it in self.fields if it.variable)
        groups = [[it.part for it in self.fields if it.variable is variable] for variable in variables]
        shared = [group for group in groups if len(group) > 1 or group[0].is_variadic]
        return [("AllTypesMatch", [part.name for part in group]) for group in shared]

    def _check_parameters(self) -> None:
        for it in self.fields:
            if it.codec is None or it.is_unit or it.variable:
                raise DefinitionError(f"{self.cls.__name__}.{it.name}: only an op can have such a field")
            if it.name in ("get", "isinstance", "maybe_downcast", "typeid"):
                raise DefinitionError(f"{self.cls.__name__}.{it.name}: the class has a use for this name")


class Dialect:
    """A dialect. Its methods are class decorators that add definitions, and `load` puts it in a context.

    If it is `inlinable`, its ops may be inlined, and so may the calls in their regions.
    """

    def __init__(self, name: str, *, doc: str = "", inlinable: bool = False) -> None:
        self.name, self._doc, self._inlinable = name, doc, inlinable
        self._entries: list[_Entry] = []
        self._building = threading.RLock()
        self._table: _native._DialectTable | None = None
        self._has_hooks = False

    def __repr__(self) -> str:
        return f"Dialect({self.name!r})"

    def op(self, name: str, *traits: Trait, format: str | None = None) -> Callable[[_Op], _Op]:
        """Define the op `dialect.name` by a subclass of `Op`."""
        return self._adder(Op, name, traits, format)

    def type(self, name: str, *traits: Trait, format: str | None = None) -> Callable[[_Type], _Type]:
        """Define the type `!dialect.name` by a subclass of `Type`."""
        return self._adder(Type, name, traits, format)

    def attribute(self, name: str, *, format: str | None = None) -> Callable[[_Attribute], _Attribute]:
        """Define the attribute `#dialect.name` by a subclass of `Attribute`."""
        return self._adder(Attribute, name, (), format)

    def enum(self, name: str) -> Callable[[_Enum], _Enum]:
        """Define the attribute `#dialect.name<case>` by an `Enum` or a `Flag`."""
        return self._adder(Enum, name, (), None)

    def _adder(
        self, base: builtins.type, name: str, traits: Sequence[Trait], format: str | None
    ) -> Callable[[Any], Any]:
        if not isinstance(name, str):
            subject = getattr(name, "__name__", repr(name))
            raise DefinitionError(f'{subject}: the decorator takes a name, as in @dialect.{base.__name__.lower()}("x")')

        def add(cls: Any) -> Any:
            with blaming(cls.__name__):
                self._check(cls, base, traits)
            caller = sys._getframe(1)
            self._entries.append(_Entry(cls, base, name, traits, format, {**caller.f_globals, **caller.f_locals}))
            if base is Op:
                cls.OPERATION_NAME = f"{self.name}.{name}"
            else:
                kinds[cls] = f"{self.name}.{name}"
            return cls

        return add

    def _check(self, cls: Any, base: builtins.type, traits: Sequence[object]) -> None:
        if self._table is not None:
            raise DefinitionError(f"the dialect '{self.name}' has been loaded, and can get no more definitions")
        if not (isinstance(cls, type) and issubclass(cls, base)):
            raise DefinitionError(f"it must extend {'enum' if base is Enum else 'stratir.define'}.{base.__name__}")
        if defined := [it for it in cls.__mro__ if it in kinds or "OPERATION_NAME" in vars(it)]:
            raise DefinitionError(f"{defined[0].__name__} is a definition already; share a base without a decorator")
        if others := [it for it in traits if not isinstance(it, Trait)]:
            raise DefinitionError(f"{others[0]!r} is not a trait")

    def load(self, context: ir.Context | None = None) -> ir.Context:
        """Add it to `context`, the current context or else a new one, and return that.

        The first call checks all definitions, and raises `DefinitionError` for a mistake.
        """
        with self._building:
            table = self._table = self._table or self._build()
        context = context or ir.Context.current or ir.Context()
        _native._load_dialect(table, context, self._has_hooks)
        for entry in self._entries:
            if entry.base is Op:
                _registry.op_classes[entry.cls.OPERATION_NAME] = entry.cls
            elif entry.base is not Enum:
                ir.register_type_caster(entry.cls.static_typeid, replace=True)(entry.cls)
        return context

    def _record(self) -> DialectRecord:
        siblings = {entry.cls.__name__: entry.cls for entry in self._entries}
        definitions: dict[type, list[Definition]] = {Op: [], Type: [], Attribute: []}
        enums: list[Enumeration] = []
        for entry in self._entries:
            if entry.base is Enum:
                with blaming(entry.cls.__name__):
                    enums.append(enumeration(entry.cls, entry.name))
            else:
                definitions[entry.base].append(entry.definition(siblings))
        self._has_hooks = any(it.hooks for group in definitions.values() for it in group)
        ops, types, attributes = definitions.values()
        return DialectRecord(self.name, _summary(self._doc), self._inlinable, ops, types, attributes, enums)

    def _build(self) -> _native._DialectTable:
        record = self._record()
        try:
            table = _native._build_dialect(record)
        except ValueError as error:
            classes = {f"{_SIGILS[it.base]}{self.name}.{it.name}": it.cls.__name__ for it in self._entries}
            raise DefinitionError(f"{classes.get(error.args[-1], self)}: {error.args[0]}") from None
        for entry in self._entries:
            entry.scope = {}
            if entry.base is Op:
                complete_op(entry.cls, table.op(entry.cls.OPERATION_NAME), entry.fields)
            elif entry.base is not Enum:
                complete_parametric(entry.cls, table.typeid(_SIGILS[entry.base] + entry.name), entry.fields)
        return table
