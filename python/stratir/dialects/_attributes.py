"""Chooses the `AttrBuilder` for an attribute of an op, where the extension module does not make it itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .. import ir
from .._native import _OpTable

_Builder = Callable[[Any, ir.Context], "ir.Attribute | None"]

# A table knows a constraint by its summary. One that refines another starts with the same words.
_KINDS = {
    "1-bit boolean array": "BoolArrayAttr",
    "1-bit signless integer attribute": "I1Attr",
    "32-bit float attribute": "F32Attr",
    "32-bit integer array": "I32ArrayAttr",
    "32-bit signless integer elements": "I32ElementsAttr",
    "64-bit float attribute": "F64Attr",
    "64-bit integer array": "I64ArrayAttr",
    "64-bit signless int elements": "I64ElementsAttr",
    "64-bit signless integer elements": "I64ElementsAttr",
    "::mlir::LLVM::GEPNoWrapFlags": "I32Attr",
    "AffineMap array": "AffineMapArrayAttr",
    "AffineMap attribute": "AffineMapAttr",
    "Array of 64-bit integer array": "IndexListArrayAttr",
    "Array of dictionary": "DictArrayAttr",
    "IntegerSet attribute": "IntegerSetAttr",
    "LLVM integer overflow flags": "I32Attr",
    "Reduction ops": "I64ArrayAttr",
    "bool attribute": "BoolAttr",
    "dictionary of named": "DictionaryAttr",
    "flat symbol ref array": "FlatSymbolRefArrayAttr",
    "i1 dense array": "DenseBoolArrayAttr",
    "i32 dense array": "DenseI32ArrayAttr",
    "i64 dense array": "DenseI64ArrayAttr",
    "index elements": "IndexElementsAttr",
    "string array": "StrArrayAttr",
    "symbol ref array": "SymbolRefArrayAttr",
    "symbol reference": "SymbolRefAttr",
    "type array": "TypeArrayAttr",
    "unit property": "UnitAttr",
}
# The arrays of enums, by dialect and attribute.
_ENUM_ARRAYS = {
    ("linalg", "iterator_types"): "IteratorTypeArrayAttr",
    ("vector", "iterator_types"): "Vector_IteratorTypeArrayAttr",
    ("irdl", "variadicity"): "VariadicityArrayAttr",
}


def kind_of(table: _OpTable, slot: int) -> str | None:
    """The name of the `AttrBuilder` for an attribute, if it has one."""
    syntax, summary, _ = table.constraint(slot)
    kind = _ENUM_ARRAYS.get((table.name.partition(".")[0], table.parts("attribute")[slot][0]))
    kind = kind or next((kind for start, kind in _KINDS.items() if summary.startswith(start)), None)
    return kind or ("ArrayAttr" if syntax == "array" else None)


_known_kinds: dict[tuple[str, int, str], str | None] = {}
_own_builders: dict[tuple[str, int, str], _Builder] = {}


def set_builder(table: _OpTable, slot: int, builder: _Builder) -> None:
    """Have one attribute of an op made by a function of its own."""
    _own_builders[table.name, slot, table.constraint(slot)[1]] = builder


def build(table: _OpTable, slot: int, value: Any, context: ir.Context) -> ir.Attribute | None:
    """The attribute for a value that is none."""
    key = table.name, slot, table.constraint(slot)[1]
    if key in _own_builders:
        return _own_builders[key](value, context)
    kind = _known_kinds.get(key) or _known_kinds.setdefault(key, kind_of(table, slot))
    if kind is None:
        raise TypeError(f"expected {key[2] or 'an Attribute'}, got {type(value).__name__}")
    if "Array" in kind and isinstance(value, (str, bytes)):
        raise TypeError(f"expected a list, got {type(value).__name__}")
    built: ir.Attribute | None = ir.AttrBuilder.get(kind)(list(value) if "Array" in kind else value, context=context)
    return built


def _enum_array(element_kind: str) -> _Builder:
    def build_array(x: Any, context: ir.Context | None = None) -> ir.Attribute:
        build_element = ir.AttrBuilder.get(element_kind)
        return ir.ArrayAttr.get([i if isinstance(i, ir.Attribute) else build_element(i, context) for i in x], context)

    return build_array


def _variadicities(x: Any, context: ir.Context) -> ir.Attribute:
    return ir.DynamicAttr.get("irdl.variadicity_array", [_enum_array("VariadicityAttr")(x, context)], context)


ir.AttrBuilder.insert("IteratorTypeArrayAttr", _enum_array("IteratorTypeEnum"), allow_existing=True)
ir.AttrBuilder.insert("Vector_IteratorTypeArrayAttr", _enum_array("Vector_IteratorTypeEnum"), allow_existing=True)
ir.AttrBuilder.insert("VariadicityArrayAttr", _variadicities, allow_existing=True)
