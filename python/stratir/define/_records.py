"""What the extension module is told about a dialect."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Role = Literal["operand", "result", "attribute", "region", "successor"]


class DefinitionError(TypeError):
    """A mistake in the definition of a dialect. The message names the class, and the field if there is one."""


@dataclass(frozen=True)
class Constraint:
    """What a type or an attribute must be like."""

    form: Literal["stock", "is", "kind", "any", "elements", "type", "array"]
    text: str = ""
    parts: tuple[Constraint, ...] = ()


@dataclass
class Part:
    """A part of an op, or a parameter. The default is the text of an attribute."""

    role: Role
    name: str
    constraint: Constraint = Constraint("stock", "AnyType")
    is_optional: bool = False
    is_variadic: bool = False
    is_single_block: bool = False
    default: str | None = None
    effects: Sequence[str] = ()


@dataclass
class Definition:
    """An op, a type or an attribute. Each trait is a name and its arguments."""

    name: str
    doc: str
    format: str | None
    parts: Sequence[Part]
    traits: Sequence[tuple[str, Sequence[str]]]
    hooks: Sequence[tuple[str, Callable[..., Any]]]


@dataclass
class Enumeration:
    """An enum, or a set of flags."""

    name: str
    cases: Sequence[tuple[str, int]]
    is_flags: bool


@dataclass
class DialectRecord:
    """A whole dialect."""

    name: str
    doc: str
    inlinable: bool
    ops: Sequence[Definition]
    types: Sequence[Definition]
    attributes: Sequence[Definition]
    enums: Sequence[Enumeration]
