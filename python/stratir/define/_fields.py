"""Reads the annotations of a class as the parts of an op, or as parameters."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import or_
from types import NoneType
from typing import Any, ClassVar, TypeVar, get_args, get_origin, get_type_hints

from .. import ir
from ..dialects._classes import python_name
from ._annotations import _T, Plays, Stock, SymbolName
from ._constraints import Codec, checked_text, choices, codec, scratch_context, type_constraint, unwrap
from ._records import DefinitionError, Part
from .traits import Allocate, Free, Read, Trait, Write

_NO_DEFAULT = inspect.Parameter.empty


@dataclass
class Field:
    """One annotation. Only an attribute has a codec, and fields with one variable have one type."""

    name: str
    part: Part
    codec: Codec | None = None
    variable: TypeVar | None = None

    @property
    def is_unit(self) -> bool:
        """Whether it is a flag that is either there or not."""
        return self.part.constraint.text == "UnitAttr"


@contextmanager
def blaming(subject: str) -> Iterator[None]:
    """Has a mistake that is found inside say what it is in."""
    try:
        yield
    except DefinitionError as error:
        raise DefinitionError(f"{subject}: {error}") from None


def _evaluate(annotation: object, owner: type, scope: Mapping[str, Any]) -> Any:
    module = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    holder = type("Holder", (), {"__annotations__": {"field": annotation}})
    try:
        return get_type_hints(holder, module, dict(scope), include_extras=True)["field"]
    except Exception as error:
        raise DefinitionError(f"cannot evaluate {annotation!r}: {error}") from None


def _default_text(default: Any, how: Codec) -> str:
    # A type or an attribute belongs to a context and a definition does not, so its text stands in.
    if isinstance(default, str) and (how.decode is None or how.constraint.form == "type"):
        return checked_text(default)
    try:
        return str(how.encode(default, scratch_context()))
    except (TypeError, ValueError, OverflowError) as error:
        raise DefinitionError(f"the default {default!r} does not fit: {error}") from None


def _ir_name(name: str) -> str:
    if python_name(name) != name:
        raise DefinitionError(f"Python or OpView has a use for this name: call it {python_name(name)}")
    return name[:-1] if python_name(name[:-1]) == name else name


def _attribute(name: str, annotation: Any, is_optional: bool, default: Any) -> Field:
    how = codec(SymbolName if name == "sym_name" and annotation is str else annotation)
    variable = next((mark for mark in unwrap(annotation)[1] if isinstance(mark, TypeVar)), None)
    field = Field(name, Part("attribute", _ir_name(name), how.constraint, is_optional), how, variable)
    if default is _NO_DEFAULT or (default is None and is_optional) or (default is False and field.is_unit):
        return field
    if is_optional or field.is_unit:
        raise DefinitionError("it may be absent, so it cannot have a default")
    field.part.default = _default_text(default, how)
    return field


def read_field(name: str, annotation: Any, default: Any = _NO_DEFAULT) -> Field:
    """What one annotation says."""
    is_optional = NoneType in choices(annotation)
    if is_optional and annotation is not NoneType:
        annotation = reduce(or_, (member for member in choices(annotation) if member is not NoneType))
    is_variadic = get_origin(annotation) is list
    base, marks = unwrap(get_args(annotation)[0] if is_variadic else annotation)
    role = next((mark.role for mark in marks if isinstance(mark, Plays)), None)
    role = "region" if base is ir.Region else "successor" if base is ir.Block else role
    if role is None:
        return _attribute(name, annotation, is_optional, default)

    if default is not _NO_DEFAULT and not (default is None and is_optional):
        raise DefinitionError("only an attribute can have a default")
    if is_optional and (is_variadic or role in ("region", "successor")):
        raise DefinitionError("it can be empty, but not None")
    part = Part(role, _ir_name(name), is_optional=is_optional, is_variadic=is_variadic)
    if role in ("region", "successor"):
        part.is_single_block = Stock("SizedRegion") in marks
        return Field(name, part)
    (ty,) = get_args(base)
    part.constraint = type_constraint(ty)
    part.effects = [mark.name for mark in marks if isinstance(mark, Trait)]
    if not set(part.effects) <= {effect.name for effect in (Read, Write, Allocate, Free)}:
        raise DefinitionError("only Read, Write, Allocate and Free can mark a value")
    variable = unwrap(ty)[0]
    # A bare `Operand` still has the variable of its own definition.
    return Field(name, part, variable=variable if isinstance(variable, TypeVar) and variable is not _T else None)


def user_classes(cls: type) -> list[type]:
    """A class and its bases, without those of this package."""
    return [base for base in cls.__mro__[:-1] if not base.__module__.startswith("stratir.")]


def own_member(cls: type, name: str, missing: Any = None) -> Any:
    """What the user has given this name in a class or its bases."""
    return next((getattr(base, name) for base in user_classes(cls) if name in vars(base)), missing)


def read_fields(cls: type, scope: Mapping[str, Any]) -> list[Field]:
    """The fields of a class, after those of its bases. Annotations that are strings may use the names in `scope`."""
    fields = {}
    for base in reversed(user_classes(cls)):
        for name, annotation in inspect.get_annotations(base).items():
            if name.startswith("_"):
                continue
            with blaming(f"{cls.__name__}.{name}"):
                annotation = _evaluate(annotation, base, scope)
                if ClassVar not in (annotation, get_origin(annotation)):
                    fields[name] = read_field(name, annotation, own_member(cls, name, _NO_DEFAULT))
    return list(fields.values())
