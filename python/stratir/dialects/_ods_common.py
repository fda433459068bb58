"""Helpers for the modules of dialects, under the names that code written for upstream imports."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias

from .. import ir
from .._mlir_libs import _mlir as _cext

__all__ = [
    "_cext",
    "equally_sized_accessor",
    "get_default_loc_context",
    "get_op_result_or_op_results",
    "get_op_result_or_value",
    "get_op_results_or_values",
    "segmented_accessor",
]

ValueLike: TypeAlias = ir.Operation | ir.OpView | ir.Value
ResultValueT: TypeAlias = ValueLike
ResultValueTypeTuple = (ir.Operation, ir.OpView, ir.Value)
# An op stands for all its results.
VariadicResultValueT: TypeAlias = ir.Operation | ir.OpView | Iterable[ValueLike]
# Where an op goes. `None` is the current insertion point, and `False` leaves it detached.
Point: TypeAlias = ir.InsertionPoint | Literal[False] | None
StaticIntLike: TypeAlias = int | ir.IntegerAttr
MixedInt: TypeAlias = StaticIntLike | ValueLike
MixedValues: TypeAlias = Iterable[MixedInt] | ir.ArrayAttr
IntOrAttrList: TypeAlias = Iterable[StaticIntLike]


def get_default_loc_context(location: ir.Location | None = None) -> ir.Context | None:
    """The context of `location`, or else of the current location, if there is one."""
    location = location or ir.Location.current
    return location.context if location else None


def get_op_result_or_value(arg: ValueLike | ir.OpResultList) -> ir.Value:
    """A value itself, or the only result of an op or in a list of results."""
    if isinstance(arg, ir.Value):
        return arg
    if isinstance(arg, (ir.OpView, ir.Operation)):
        # The class of a view may have given the name `result` to an operand.
        return arg.operation.result
    if isinstance(arg, ir.OpResultList) and len(arg) == 1:
        return arg[0]
    raise TypeError(f"expected a Value, got {type(arg).__name__}")


def get_op_results_or_values(arg: VariadicResultValueT) -> list[ir.Value] | ir.OpResultList:
    """The results of an op, or the value that each item stands for."""
    if isinstance(arg, (ir.OpView, ir.Operation)):
        return arg.operation.results
    return [get_op_result_or_value(item) for item in arg]


def get_op_result_or_op_results(op: ir.OpView | ir.Operation) -> Any:
    """The only result of an op, its results if it has several, or the op if it has none."""
    results = op.results
    return results[0] if len(results) == 1 else results or op


def segmented_accessor(elements: Any, raw_segments: ir.Attribute, idx: int) -> Any:
    """The slice of operands or results that is one segment, given the attribute with the sizes of all."""
    sizes = list(ir.DenseI32ArrayAttr(raw_segments))
    start = sum(sizes[:idx])
    return elements[start : start + sizes[idx]]


def equally_sized_accessor(
    elements: Any, n_simple: int, n_variadic: int, n_preceding_simple: int, n_preceding_variadic: int
) -> tuple[int, int]:
    """The start of a group, and the size that each variadic group has when they share equally."""
    size, rest = divmod(len(elements) - n_simple, n_variadic)
    if rest:
        raise ValueError(f"{len(elements) - n_simple} values do not make {n_variadic} groups of one size")
    return n_preceding_simple + n_preceding_variadic * size, size


def _split_mixed(values: Iterable[Any]) -> tuple[list[ir.Value], list[int]]:
    """The values among numbers and values, and the numbers with the mark of a dynamic size in place of each value."""
    dynamic, static = [], []
    for item in values:
        if isinstance(item, ResultValueTypeTuple):
            dynamic.append(get_op_result_or_value(item))
            static.append(ir.ShapedType.get_dynamic_size())
        else:
            static.append(int(item))
    return dynamic, static


def _dispatch_mixed_values(
    values: MixedValues | ValueLike | None,
) -> tuple[list[ir.Value], ValueLike | None, ir.DenseI64ArrayAttr | None]:
    """The dynamic values, the one value that stands for the whole list, and the static numbers."""
    if isinstance(values, ResultValueTypeTuple):
        return [], values, None
    dynamic, static = _split_mixed(values or ())
    return dynamic, None, ir.DenseI64ArrayAttr.get(static)


def _add_block(region: ir.Region, types: Sequence[ir.Type] = ()) -> ir.Block:
    """A new last block whose arguments have the location of the op, so that no current location is needed."""
    return region.blocks.append(*types, arg_locs=[region.owner.location] * len(types))


def _returned_values(returned: Any) -> list[ir.Value]:
    """The values that the function which builds a body has returned: none, one, an op's results or a sequence."""
    if returned is None:
        return []
    return [returned] if isinstance(returned, ir.Value) else list(get_op_results_or_values(returned))
