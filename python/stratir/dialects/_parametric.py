"""The bases of the classes for the types and attributes of dialects."""

from __future__ import annotations

from typing import Any, ClassVar

from .. import ir
from .._native import _DialectTable


class _Kind:
    """A subclass says which `kind` it is for, such as `!llvm.ptr`, and the IR gives objects of it from then on."""

    static_typeid: ClassVar[ir.TypeID]

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        if kind:
            namespace, _, mnemonic = kind[1:].partition(".")
            cls.static_typeid = _DialectTable.of(namespace).typeid(kind[0] + mnemonic)
            ir.register_type_caster(cls.static_typeid)(cls)

    def __init__(self, other: ir.Type | ir.Attribute, /) -> None:
        if not self.isinstance(other):
            family = "Type" if isinstance(other, ir.Type) else "Attribute"
            raise ValueError(f"Cannot cast {family.lower()} to {type(self).__name__} (from {family}({other}))")

    @classmethod
    def isinstance(cls, other: object) -> bool:
        """Whether `other` can be cast to this class."""
        return isinstance(other, (ir.Type, ir.Attribute)) and other.typeid == cls.static_typeid


class DialectType(_Kind, ir.Type):
    """A type of a dialect. Calling a subclass with a type casts it, or raises `ValueError`."""

    @property
    def _parameters(self) -> list[Any]:
        return ir.DynamicType(self).params


class DialectAttribute(_Kind, ir.Attribute):
    """An attribute of a dialect. Calling a subclass with an attribute casts it, or raises `ValueError`."""

    @property
    def _parameters(self) -> list[Any]:
        return ir.DynamicAttr(self).params
