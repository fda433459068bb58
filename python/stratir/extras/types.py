"""The builtin types of the current context, each as a short call: `i32()`, `memref(4, 8, f32())`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Sequence
from typing import TypeVar

from .. import ir

_Type = TypeVar("_Type", bound=ir.Type)


def i(width: int) -> ir.IntegerType:
    """A signless integer."""
    return ir.IntegerType.get_signless(width)


def si(width: int) -> ir.IntegerType:
    """A signed integer."""
    return ir.IntegerType.get_signed(width)


def ui(width: int) -> ir.IntegerType:
    """An unsigned integer."""
    return ir.IntegerType.get_unsigned(width)


def _of_width(get: Callable[[int], _Type], width: int) -> Callable[[], _Type]:
    return lambda: get(width)


bool = _of_width(i, 1)
i8, i16, i32, i64 = (_of_width(i, width) for width in (8, 16, 32, 64))
si8, si16, si32, si64 = (_of_width(si, width) for width in (8, 16, 32, 64))
ui8, ui16, ui32, ui64 = (_of_width(ui, width) for width in (8, 16, 32, 64))

index = ir.IndexType.get
none = ir.NoneType.get
complex = ir.ComplexType.get
opaque = ir.OpaqueType.get

bf16 = ir.BF16Type.get
f16 = ir.F16Type.get
tf32 = ir.FloatTF32Type.get
f32 = ir.F32Type.get
f64 = ir.F64Type.get
f4E2M1FN = ir.Float4E2M1FNType.get
f6E2M3FN = ir.Float6E2M3FNType.get
f6E3M2FN = ir.Float6E3M2FNType.get
f8E3M4 = ir.Float8E3M4Type.get
f8E4M3 = ir.Float8E4M3Type.get
f8E4M3B11FNUZ = ir.Float8E4M3B11FNUZType.get
f8E4M3FN = ir.Float8E4M3FNType.get
f8E4M3FNUZ = ir.Float8E4M3FNUZType.get
f8E5M2 = ir.Float8E5M2Type.get
f8E5M2FNUZ = ir.Float8E5M2FNUZType.get
f8E8M0FNU = ir.Float8E8M0FNUType.get


def _split(items: Sequence[int | ir.Type], element_type: ir.Type | None) -> builtins.tuple[list[int], ir.Type]:
    if element_type is None and items and isinstance(last := items[-1], ir.Type):
        items, element_type = items[:-1], last
    sizes = [item for item in items if not isinstance(item, ir.Type)]
    if element_type is None or len(sizes) != len(items):
        raise ValueError("give the element type once: after the sizes, or as element_type")
    return sizes, element_type


def vector(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    scalable: Sequence[builtins.bool] | None = None,
    scalable_dims: Sequence[int] | None = None,
) -> ir.VectorType:
    """A vector. The element type may follow the sizes."""
    return ir.VectorType.get(*_split(shape, element_type), scalable=scalable, scalable_dims=scalable_dims)


def tensor(
    *shape: int | ir.Type, element_type: ir.Type | None = None, encoding: str | ir.Attribute | None = None
) -> ir.ShapedType:
    """A tensor, which with no sizes is unranked. The element type may follow the sizes."""
    sizes, element = _split(shape, element_type)
    if sizes:
        return ir.RankedTensorType.get(
            sizes, element, ir.StringAttr.get(encoding) if isinstance(encoding, str) else encoding
        )
    if encoding is not None:
        raise ValueError("an unranked tensor has no encoding")
    return ir.UnrankedTensorType.get(element)


def memref(
    *shape: int | ir.Type,
    element_type: ir.Type | None = None,
    memory_space: int | ir.Attribute | None = None,
    layout: ir.Attribute | None = None,
) -> ir.ShapedType:
    """A memref, which with no sizes is unranked. The element type may follow the sizes."""
    sizes, element = _split(shape, element_type)
    space = ir.IntegerAttr.get(i(64), memory_space) if isinstance(memory_space, int) else memory_space
    if sizes:
        return ir.MemRefType.get(sizes, element, layout, space)
    if layout is not None:
        raise ValueError("an unranked memref has no layout")
    return ir.UnrankedMemRefType.get(element, space)


def tuple(*elements: ir.Type) -> ir.TupleType:
    """A tuple."""
    return ir.TupleType.get_tuple(elements)


def function(*, inputs: Sequence[ir.Type], results: Sequence[ir.Type]) -> ir.FunctionType:
    """The signature of a function."""
    return ir.FunctionType.get(inputs, results)
