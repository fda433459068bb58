"""The `AttrBuilder`s for MLIR's common attribute constraints."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import _native as ir
from ._registry import AttrBuilder

_Builder = Callable[[Any, "ir.Context | None"], ir.Attribute]
_TypeMaker = Callable[["ir.Context | None"], ir.Type]


def _add(kind: str, build: _Builder) -> _Builder:
    def builder(x: Any, context: ir.Context | None = None) -> ir.Attribute:
        return build(x, context)

    AttrBuilder.insert(kind, builder)
    return build


def _integer_type(width: int, get: Callable[[int, ir.Context | None], ir.Type]) -> _TypeMaker:
    return lambda context: get(width, context)


def _integer(make_type: _TypeMaker) -> _Builder:
    return lambda x, context: ir.IntegerAttr.get(make_type(context), x)


def _array_of(build: _Builder) -> _Builder:
    def build_array(items: Any, context: ir.Context | None) -> ir.Attribute:
        return ir.ArrayAttr.get([x if isinstance(x, ir.Attribute) else build(x, context) for x in items], context)

    return build_array


def _elements(dtype: str, make_type: _TypeMaker) -> _Builder:
    def build(x: Any, context: ir.Context | None) -> ir.Attribute:
        import numpy

        return ir.DenseElementsAttr.get(numpy.array(x, dtype), type=make_type(context), context=context)

    return build


def _symbol_ref(x: Any, context: ir.Context | None) -> ir.Attribute:
    return ir.FlatSymbolRefAttr.get(x, context) if isinstance(x, str) else ir.SymbolRefAttr.get(x, context)


def _unit(x: Any, context: ir.Context | None = None) -> ir.Attribute | None:
    return ir.UnitAttr.get(context) if x else None


def register() -> None:
    for prefix, get in (
        ("I", ir.IntegerType.get_signless),
        ("SI", ir.IntegerType.get_signed),
        ("UI", ir.IntegerType.get_unsigned),
    ):
        for width in (1, 8, 16, 32, 64):
            _add(f"{prefix}{width}Attr", _integer(_integer_type(width, get)))
    i32, i64 = (_integer_type(width, ir.IntegerType.get_signless) for width in (32, 64))

    with_arrays: dict[str, tuple[_Builder, str]] = {
        "AffineMapAttr": (lambda x, context: ir.AffineMapAttr.get(x), "AffineMapArrayAttr"),
        "BoolAttr": (ir.BoolAttr.get, "BoolArrayAttr"),
        "DictionaryAttr": (ir.DictAttr.get, "DictArrayAttr"),
        "F32Attr": (ir.FloatAttr.get_f32, "F32ArrayAttr"),
        "F64Attr": (ir.FloatAttr.get_f64, "F64ArrayAttr"),
        "FlatSymbolRefAttr": (ir.FlatSymbolRefAttr.get, "FlatSymbolRefArrayAttr"),
        "StrAttr": (ir.StringAttr.get, "StrArrayAttr"),
        "SymbolRefAttr": (_symbol_ref, "SymbolRefArrayAttr"),
        "TypeAttr": (ir.TypeAttr.get, "TypeArrayAttr"),
    }
    for kind, (build, array_kind) in with_arrays.items():
        _add(array_kind, _array_of(_add(kind, build)))

    others: dict[str, _Builder] = {
        "ArrayAttr": ir.ArrayAttr.get,
        "DenseBoolArrayAttr": ir.DenseBoolArrayAttr.get,
        "DenseF32ArrayAttr": ir.DenseF32ArrayAttr.get,
        "DenseF64ArrayAttr": ir.DenseF64ArrayAttr.get,
        "DenseI8ArrayAttr": ir.DenseI8ArrayAttr.get,
        "DenseI16ArrayAttr": ir.DenseI16ArrayAttr.get,
        "DenseI32ArrayAttr": ir.DenseI32ArrayAttr.get,
        "DenseI64ArrayAttr": ir.DenseI64ArrayAttr.get,
        "F64ElementsAttr": _elements("float64", ir.F64Type.get),
        "I32ArrayAttr": _array_of(_integer(i32)),
        "I32ElementsAttr": _elements("int32", i32),
        "I64ArrayAttr": _array_of(_integer(i64)),
        "I64ElementsAttr": _elements("int64", i64),
        "I64SmallVectorArrayAttr": _array_of(_integer(i64)),
        "IndexAttr": _integer(ir.IndexType.get),
        "IndexElementsAttr": _elements("int64", ir.IndexType.get),
        "IndexListArrayAttr": _array_of(_array_of(_integer(i64))),
        "IntegerSetAttr": lambda x, context: ir.IntegerSetAttr.get(x),
        "MemRefTypeAttr": ir.TypeAttr.get,
        "SymbolNameAttr": ir.StringAttr.get,
    }
    for kind, build in others.items():
        _add(kind, build)
    AttrBuilder.insert("UnitAttr", _unit)
