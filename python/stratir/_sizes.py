"""Following the shapes of a call's arrays through a function, to refuse a call whose dynamic sizes disagree.

Only the ops of entry blocks are looked at. They run whatever the data is, so no call that would work is refused.
"""

from __future__ import annotations

from collections.abc import Sequence

from . import _native, ir

# What is known of a value: the number that it is, the shape of a memref with `None` for an unknown size, or nothing.
Shape = tuple[int | None, ...]
Fact = int | Shape | None

_DYNAMIC = ir.ShapedType.get_dynamic_size()
# Calls that are nested deeper, as a recursion is, are not followed.
_MAX_DEPTH = 32


def _spell(shape: Shape) -> str:
    return "x".join("?" if size is None else str(size) for size in shape)


def _agree(first: Shape, second: Shape) -> bool:
    return all(a is None or b is None or a == b for a, b in zip(first, second, strict=False))


class SizeCheck:
    """The check of one call from Python. `bodies` has the entry block of each function of the module."""

    def __init__(self, bodies: dict[str, ir.Block]) -> None:
        self._bodies = bodies
        self._returned: dict[tuple[str, tuple[Fact, ...]], Sequence[Fact]] = {}

    def call(self, name: str, arguments: tuple[Fact, ...], depth: int = 0) -> Sequence[Fact]:
        """What is known of a function's results. Sizes that disagree are a `ValueError`."""
        if name not in self._bodies or depth > _MAX_DEPTH:
            return ()
        if (name, arguments) not in self._returned:
            self._returned[name, arguments] = self._run(self._bodies[name], arguments, depth)
        return self._returned[name, arguments]

    def _run(self, body: ir.Block, arguments: tuple[Fact, ...], depth: int) -> Sequence[Fact]:
        known: dict[ir.Value, Fact] = dict(zip(body.arguments, arguments, strict=True))
        for op in (view.operation for view in body):
            operands = tuple(known[v] if known.get(v) is not None else _static_shape(v) for v in op.operands)
            if op.name == "func.return":
                return operands
            if op.name == "func.call":
                results = self.call(ir.FlatSymbolRefAttr(op.attributes["callee"]).value, operands, depth + 1)
            else:
                _check(op, operands)
                results = [_first_result(op, operands)]
            known.update(zip(op.results, results, strict=False))
        return ()


def _static_shape(value: ir.Value) -> Shape | None:
    if not ir.MemRefType.isinstance(value.type):
        return None
    return tuple(None if size == _DYNAMIC else size for size in ir.MemRefType(value.type).shape)


def _check(op: ir.Operation, operands: tuple[Fact, ...]) -> None:
    shapes = [fact if isinstance(fact, tuple) else () for fact in operands]
    if op.name == "memref.cast":
        shapes.append(_static_shape(op.result) or ())
    fits = _agree(*shapes) if op.name in ("memref.cast", "memref.copy") else _native._fits_loop_nest(op, shapes)
    if not fits:
        given = ", ".join(_spell(shape) for shape in shapes if shape)
        raise ValueError(f"'{op.name}' at {op.location} would get the shapes {given}")


def _first_result(op: ir.Operation, operands: tuple[Fact, ...]) -> Fact:
    def filled(sizes: Sequence[int], dynamic: Sequence[Fact]) -> Shape:
        numbers = (fact if isinstance(fact, int) else None for fact in dynamic)
        return tuple(next(numbers) if size == _DYNAMIC else size for size in sizes)

    match op.name, operands:
        case "arith.constant", _ if ir.IndexType.isinstance(op.result.type):
            return ir.IntegerAttr(op.attributes["value"]).value
        case "memref.dim", (tuple() as shape, int() as dimension) if 0 <= dimension < len(shape):
            size: int | None = shape[dimension]
            return size
        case "memref.cast", (tuple() as shape,) if None not in shape:
            return shape
        case "memref.alloc" | "memref.alloca", _:
            return filled(ir.MemRefType(op.result.type).shape, operands)
        case "memref.subview", _:
            sizes = list(ir.DenseI64ArrayAttr(op.attributes["static_sizes"]))
            offset_count = ir.DenseI32ArrayAttr(op.attributes["operandSegmentSizes"])[1]
            if len(sizes) == ir.MemRefType(op.result.type).rank:
                return filled(sizes, operands[1 + offset_count :])
    return None
