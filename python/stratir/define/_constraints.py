"""The constraint that an annotation stands for, and how an attribute is made from a Python value and read as one."""

from __future__ import annotations

import enum
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from .. import ir
from ._annotations import Is, Of, Stock
from ._records import Constraint, DefinitionError, Enumeration

# The full name of each type, attribute and enum that has been given to a dialect.
kinds: dict[type, str] = {}

_TYPES: Mapping[object, str] = {
    ir.Type: "AnyType",
    ir.IntegerType: "AnyInteger",
    ir.IndexType: "Index",
    ir.FloatType: "AnyFloat",
    ir.BF16Type: "BF16",
    ir.F16Type: "F16",
    ir.F32Type: "F32",
    ir.F64Type: "F64",
    ir.NoneType: "NoneType",
    ir.ComplexType: "AnyComplex",
    ir.TupleType: "AnyTuple",
    ir.FunctionType: "FunctionType",
    ir.ShapedType: "AnyShaped",
    ir.VectorType: "AnyVectorOfAnyRank",
    ir.RankedTensorType: "AnyRankedTensor",
    ir.UnrankedTensorType: "AnyUnrankedTensor",
    ir.MemRefType: "AnyMemRef",
    ir.UnrankedMemRefType: "AnyUnrankedMemRef",
}
_ATTRIBUTES: Mapping[object, str] = {
    ir.Attribute: "AnyAttr",
    ir.BoolAttr: "BoolAttr",
    ir.IntegerAttr: "APIntAttr",
    ir.StringAttr: "StrAttr",
    ir.SymbolRefAttr: "SymbolRefAttr",
    ir.FlatSymbolRefAttr: "FlatSymbolRefAttr",
    ir.TypeAttr: "TypeAttr",
    ir.ArrayAttr: "ArrayAttr",
    ir.DictAttr: "DictionaryAttr",
    ir.AffineMapAttr: "AffineMapAttr",
    ir.IntegerSetAttr: "IntegerSetAttr",
    ir.DenseBoolArrayAttr: "DenseBoolArrayAttr",
    ir.DenseI32ArrayAttr: "DenseI32ArrayAttr",
    ir.DenseI64ArrayAttr: "DenseI64ArrayAttr",
}
_SCALARS: Mapping[object, str] = {bool: "BoolAttr", int: "I64Attr", float: "F64Attr", str: "StrAttr"}


def unwrap(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    """An annotation without its `Annotated`, and the marks in that."""
    if get_origin(annotation) is Annotated:
        return annotation.__origin__, annotation.__metadata__
    return annotation, ()


def choices(annotation: Any) -> tuple[Any, ...]:
    """The members of a union. Anything else is its only one."""
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _show(annotation: object) -> str:
    return annotation.__name__ if isinstance(annotation, type) else repr(annotation)


def _is_subclass(annotation: object, base: type) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, base)


def _kind(cls: type) -> Constraint:
    if cls in kinds:
        return Constraint("kind", kinds[cls])
    if typeid := vars(cls).get("static_typeid"):
        return Constraint("kind", typeid._name)
    raise DefinitionError(f"{cls.__name__} stands for no kind that a dialect defines")


def checked_text(text: str) -> str:
    """The text of a type or an attribute. What is of a dialect that is not built in cannot be checked yet."""
    try:
        ir.Attribute.parse(text, scratch_context())
    except ir.MLIRError as error:
        raise DefinitionError(f"cannot read {text!r}: {error.error_diagnostics[0].message}") from None
    return text


def scratch_context() -> ir.Context:
    """A context for spelling attributes in."""
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return context


def type_constraint(annotation: Any) -> Constraint:
    """What an annotation asks of a type."""
    base, marks = unwrap(annotation)
    match marks[-1:]:
        case [Is(text)]:
            return Constraint("is", checked_text(text))
        case [Stock(name)] if _is_subclass(base, ir.Type):
            return Constraint("stock", name)
        case [Of(element)]:
            return Constraint("elements", parts=(type_constraint(base), type_constraint(element)))
    if isinstance(base, TypeVar):
        admitted = base.__constraints__ or choices(base.__bound__ or ir.Type)
    elif len(admitted := choices(base)) == 1:
        if not _is_subclass(base, ir.Type):
            raise DefinitionError(f"{_show(base)} is not a constraint on types")
        if base in _TYPES:
            return Constraint("stock", _TYPES[base])
        kind = _kind(base)
        return Constraint("is", kind.text.removeprefix("builtin.")) if issubclass(base, ir.FloatType) else kind
    parts = tuple(map(type_constraint, admitted))
    return parts[0] if len(parts) == 1 else Constraint("any", parts=parts)


@dataclass(frozen=True)
class Codec:
    """How a field holds Python values in attributes. With no `decode`, it gives the attribute itself."""

    constraint: Constraint
    make: Callable[[Any, ir.Context], ir.Attribute]
    decode: Callable[[Any], Any] | None = None

    def encode(self, value: Any, context: ir.Context) -> ir.Attribute:
        """The attribute for a value, which may be one already."""
        return value if isinstance(value, ir.Attribute) else self.make(value, context)

    def read(self, attribute: ir.Attribute | None) -> Any:
        """The value in an attribute, which may be absent."""
        return attribute if attribute is None or self.decode is None else self.decode(attribute)


def _refuse(value: object, context: ir.Context) -> ir.Attribute:
    raise TypeError(f"expected an Attribute, got {type(value).__name__}")


def _built(kind: str, decode: Callable[[Any], Any] | None) -> Codec:
    build = ir.AttrBuilder.get(kind)
    return Codec(Constraint("stock", kind), lambda value, context: build(value, context=context), decode)


def _array(element: Codec) -> Codec:
    def make(values: Any, context: ir.Context) -> ir.Attribute:
        if isinstance(values, str):
            raise TypeError("expected a list, got str")
        return ir.ArrayAttr.get([element.encode(value, context) for value in values], context)

    return Codec(Constraint("array", parts=(element.constraint,)), make, lambda array: list(map(element.read, array)))


def _keywords(cls: type[enum.Enum]) -> dict[str, enum.Enum]:
    # An alias is listed under a name that is not its own.
    members = [member for name, member in cls.__members__.items() if member.name == name]
    keywords = {member.value if isinstance(member.value, str) else member.name.lower(): member for member in members}
    if issubclass(cls, enum.Flag) and all(member.value for member in members):
        keywords["none"] = cls(0)
    return keywords


def enumeration(cls: type[enum.Enum], name: str) -> Enumeration:
    """The record of an enum. Members that are not integers are numbered in order."""
    members = _keywords(cls).items()
    cases = [(word, it.value if isinstance(it.value, int) else index) for index, (word, it) in enumerate(members)]
    if not all(0 <= value < 2**64 for _, value in cases):
        raise DefinitionError("its values must be from 0 to 2**64 - 1")
    return Enumeration(name, cases, issubclass(cls, enum.Flag))


def _enum(cls: type[enum.Enum]) -> Codec:
    constraint, members = _kind(cls), _keywords(cls)
    keywords = {member: word for word, member in members.items()}

    def make(value: Any, context: ir.Context) -> ir.Attribute:
        member: Any = cls(value)
        words = [keywords[member]] if member in keywords else [keywords[flag] for flag in member]
        return ir.Attribute.parse(f"#{constraint.text}<{'|'.join(words)}>", context)

    def decode(attribute: ir.Attribute) -> Any:
        words = str(attribute).partition("<")[2].removesuffix(">").split("|")
        return reduce(operator.or_, (members[word.strip()] for word in words))

    return Codec(constraint, make, decode)


def _is_about_types(annotation: Any) -> bool:
    base = unwrap(annotation)[0]
    members = choices(base)
    return _is_subclass(base, ir.Type) if len(members) == 1 else all(map(_is_about_types, members))


def codec(annotation: Any) -> Codec:
    """What an annotation asks of an attribute."""
    base, marks = unwrap(annotation)
    value = operator.attrgetter("value")
    if _is_about_types(annotation):
        constraint = Constraint("type", parts=(type_constraint(annotation),))
        return Codec(constraint, lambda ty, context: ir.TypeAttr.get(ty), value)
    if base is ir.UnitAttr or Stock("UnitAttr") in marks:
        return _built("UnitAttr", None)
    if base in _SCALARS:
        return _built(next((mark.name for mark in marks if isinstance(mark, Stock)), _SCALARS[base]), value)
    if get_origin(base) is list:
        element = get_args(base)[0]
        return _built("DenseI64ArrayAttr", list) if element is int else _array(codec(element))
    if _is_subclass(base, enum.Enum):
        return _enum(base)
    if _is_subclass(base, ir.Attribute):
        return Codec(Constraint("stock", _ATTRIBUTES[base]) if base in _ATTRIBUTES else _kind(base), _refuse)
    if all(_is_subclass(member, ir.Attribute) for member in choices(base)):
        return Codec(Constraint("any", parts=tuple(codec(member).constraint for member in choices(base))), _refuse)
    raise DefinitionError(f"{_show(base)} is not a constraint on attributes")
