"""The `llvm` dialect: the instructions, intrinsics and types of LLVM IR."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from typing import TYPE_CHECKING

from .. import _native, ir
from . import _llvm_ops_gen as _gen
from ._modules import extend
from ._ods_common import Point
from ._parametric import DialectType

if TYPE_CHECKING:
    from ._llvm_ops_gen import *  # noqa: F403

extend(__name__, _gen)


def _unsigned(width: int, number: int, context: ir.Context | None) -> ir.Attribute:
    if not 0 <= number < 1 << width:
        raise ValueError(f"{number} does not fit in {width} unsigned bits")
    return ir.IntegerAttr.get(ir.IntegerType.get_unsigned(width, context), number)


def _type_list(types: Iterable[ir.Type], context: ir.Context | None) -> ir.Attribute:
    return ir.ArrayAttr.get([ir.TypeAttr.get(item, context) for item in types], context)


def _types_in(array: ir.ArrayAttr) -> list[ir.Type]:
    return [ir.TypeAttr(item).value for item in array]


class PointerType(DialectType, kind="!llvm.ptr"):
    """An address."""

    @classmethod
    def get(cls, address_space: int | None = None, *, context: ir.Context | None = None) -> PointerType:
        """The pointer into an address space, by default 0."""
        return cls(ir.DynamicType.get("llvm.ptr", [_unsigned(32, address_space or 0, context)], context))

    @property
    def address_space(self) -> int:
        """Its address space."""
        return int(self._parameters[0])


class ArrayType(DialectType, kind="!llvm.array"):
    """A fixed number of elements."""

    @classmethod
    def get(cls, element_type: ir.Type, num_elements: int) -> ArrayType:
        """The type."""
        context = element_type.context
        parameters = [ir.TypeAttr.get(element_type, context), _unsigned(64, num_elements, context)]
        return cls(ir.DynamicType.get("llvm.array", parameters, context))

    @property
    def element_type(self) -> ir.Type:
        """The type of each element."""
        return ir.TypeAttr(self._parameters[0]).value

    @property
    def num_elements(self) -> int:
        """Its length."""
        return int(self._parameters[1])


class FunctionType(DialectType, kind="!llvm.func"):
    """The signature of an `LLVMFuncOp`."""

    @classmethod
    def get(cls, result_type: ir.Type, argument_types: Iterable[ir.Type], *, is_var_arg: bool = False) -> FunctionType:
        """The type. A function that returns nothing has the result type `!llvm.void`."""
        context = result_type.context
        result, inputs = ir.TypeAttr.get(result_type, context), _type_list(argument_types, context)
        return cls(ir.DynamicType.get("llvm.func", [result, inputs, ir.BoolAttr.get(is_var_arg, context)], context))

    @property
    def return_type(self) -> ir.Type:
        """What it returns."""
        return ir.TypeAttr(self._parameters[0]).value

    @property
    def inputs(self) -> list[ir.Type]:
        """The types of its fixed parameters."""
        return _types_in(self._parameters[1])

    @property
    def num_inputs(self) -> int:
        """How many fixed parameters it has."""
        return len(self._parameters[1])

    @property
    def is_var_arg(self) -> bool:
        """Whether it takes further arguments."""
        return bool(self._parameters[2])


class StructType(DialectType, kind="!llvm.struct"):
    """A struct. A literal one is known by its fields. An identified one is known by its name, and gets them once."""

    @classmethod
    def _get(cls, name: str | None, fields: Iterable[ir.Type], packed: bool, context: ir.Context | None) -> StructType:
        key = None if name is None else ir.StringAttr.get(name, context)
        parameters = [key, _type_list(fields, context), ir.BoolAttr.get(packed, context)]
        return cls(ir.DynamicType.get("llvm.struct", parameters, context))

    @classmethod
    def get_literal(
        cls,
        elements: Iterable[ir.Type],
        *,
        packed: bool = False,
        loc: ir.Location | None = None,
        context: ir.Context | None = None,
    ) -> StructType:
        """The literal struct with these fields."""
        return cls._get(None, elements, packed, loc.context if loc else context)

    @classmethod
    def get_identified(cls, name: str, *, context: ir.Context | None = None) -> StructType:
        """The struct of this name, which is opaque until it gets a body."""
        return cls._get(name, (), False, context)

    @classmethod
    def get_opaque(cls, name: str, context: ir.Context | None = None) -> StructType:
        """The struct of this name, declared never to have a body. If it has one, this is a `ValueError`."""
        struct = cls.get_identified(name, context=context)
        struct._define(ir.DynamicType.get("llvm.void", [], context))
        return struct

    @classmethod
    def new_identified(
        cls, name: str, elements: Iterable[ir.Type], *, packed: bool = False, context: ir.Context | None = None
    ) -> StructType:
        """A new struct with these fields. If the name is taken, it gets a number: `name.1`."""
        candidates = (cls.get_identified(f"{name}.{n}" if n else name, context=context) for n in count())
        struct = next(candidate for candidate in candidates if _native._type_body(candidate) is None)
        struct.set_body(elements, packed=packed)
        return struct

    def _define(self, body: ir.Type) -> None:
        if self.name is None or not _native._define_type_body(self, body):
            raise ValueError("Struct body already set to different content.")

    def set_body(self, elements: Iterable[ir.Type], *, packed: bool = False) -> None:
        """Give an identified struct its fields. If it has others, this is a `ValueError`."""
        self._define(self._get(None, elements, packed, self.context))

    @property
    def _literal(self) -> StructType | None:
        body = self if self.name is None else _native._type_body(self)
        return StructType(body) if body is not None and StructType.isinstance(body) else None

    @property
    def name(self) -> str | None:
        """Its name, unless it is literal."""
        name = self._parameters[0]
        return None if name is None else ir.StringAttr(name).value

    @property
    def body(self) -> list[ir.Type] | None:
        """The types of its fields, unless it is opaque."""
        literal = self._literal
        return None if literal is None else _types_in(literal._parameters[1])

    @property
    def packed(self) -> bool:
        """Whether there is no padding between its fields."""
        literal = self._literal
        return literal is not None and bool(literal._parameters[2])

    @property
    def opaque(self) -> bool:
        """Whether its fields are unknown."""
        return self._literal is None


def mlir_constant(value: ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> ir.OpResult:
    """A constant with the type of its attribute. `ConstantOp` takes another type."""
    return _gen.mlir_constant(value.type, value, loc=loc, ip=ip)
