"""Decorators that build the region of an op from a Python function."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from .. import ir
from ..dialects._ods_common import _add_block, _returned_values, get_op_result_or_op_results

_Terminator = Callable[[list[ir.Value]], object]


def _annotated_types(function: Callable[..., Any]) -> list[ir.Type]:
    import inspect

    annotations = [parameter.annotation for parameter in inspect.signature(function, eval_str=True).parameters.values()]
    if not all(isinstance(annotation, ir.Type) for annotation in annotations):
        raise ValueError(f"each parameter of {function.__name__} must be annotated with a Type")
    return annotations


def op_region_builder(
    op: ir.OpView, op_region: ir.Region, terminator: _Terminator | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Decorator: call a function with the arguments of a region's first block, to build what is in it.

    An empty region gets a block, whose types are the annotations of the function. `terminator` is then called with the
    values that the function returns. The decorated name stands for the op's result or results, or else the op.
    """

    def decorate(build_body: Callable[..., Any]) -> Any:
        block = op_region.blocks[0] if op_region.blocks else _add_block(op_region, _annotated_types(build_body))
        with ir.InsertionPoint(block):
            returned = build_body(*block.arguments)
            if terminator:
                terminator(_returned_values(returned))
        return get_op_result_or_op_results(op)

    return decorate


def region_op(op_constructor: Callable[..., ir.OpView], terminator: _Terminator | None = None) -> Callable[..., Any]:
    """A decorator that passes its arguments to `op_constructor`, and is then `op_region_builder` for the first region.

    With no arguments, it needs no parentheses.
    """

    @wraps(op_constructor, updated=())
    def decorator(*args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and not kwargs and callable(args[0]):
            return decorator()(args[0])
        op = op_constructor(*args, **kwargs)
        return op_region_builder(op, op.regions[0], terminator)

    # The result is no function that returns an op, so `inspect` must not take it for one.
    del vars(decorator)["__wrapped__"]
    return decorator
