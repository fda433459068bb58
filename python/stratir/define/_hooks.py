"""Adapts the methods of a definition to what the extension module calls."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any
from weakref import WeakValueDictionary

from .. import ir
from ..rewrite import PatternRewriter
from ._fields import Field, own_member
from ._records import DefinitionError

Hook = Callable[..., Any]

# The contexts that have a dialect with hooks, by address. The extension module fills and reads it.
contexts: WeakValueDictionary[int, ir.Context] = WeakValueDictionary()


def _method(cls: type, name: str, parameters: Sequence[str]) -> Hook | None:
    method: Hook | None = own_member(cls, name)
    try:
        if method is not None:
            inspect.signature(method).bind(*parameters)
    except TypeError:
        raise DefinitionError(f"{cls.__name__}.{name}: it must take ({', '.join(parameters)})") from None
    return method


def _fault(check: Hook, *arguments: object) -> str | None:
    """What a verifier has to say. Any exception but a `ValueError` is likely a bug in it, so its place is given."""
    try:
        verdict = check(*arguments)
    except ValueError as error:
        return str(error)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{check.__qualname__} raised {type(error).__name__} at {frame.filename}:{frame.lineno}: {error}"
    return f"was refused by {check.__qualname__}" if verdict is False else None


def _verifier(check: Hook) -> Hook:
    def verify(op: ir.OpView) -> str | None:
        with op.operation.location:
            return _fault(check, op)

    return verify


def _check_fold(op: ir.Operation, folded: Sequence[object]) -> None:
    if len(folded) != len(op.results):
        raise ValueError(f"the fold of '{op.name}' gave {len(folded)} values for {len(op.results)} results")
    for item, result in zip(folded, op.results, strict=True):
        if not isinstance(item, ir.Value | ir.Attribute):
            raise TypeError(f"the fold of '{op.name}' gave {type(item).__name__}, not a Value or an Attribute")
        if isinstance(item, ir.Value) and item in op.results:
            raise ValueError(f"the fold of '{op.name}' gave its own result")
        if isinstance(item, ir.Value) and item.type != result.type:
            raise TypeError(f"the fold of '{op.name}' gave a value of type {item.type} for one of type {result.type}")


def _folder(method: Hook, operands: Sequence[Field]) -> Hook:
    def argument(op: ir.OpView, field: Field, constants: Any) -> object:
        if field.part.is_variadic:
            return list(islice(constants, len(getattr(op, field.name))))
        return None if field.part.is_optional and getattr(op, field.name) is None else next(constants)

    def fold(op: ir.OpView, constants: list[ir.Attribute | None]) -> Sequence[object]:
        rest = iter(constants)
        with op.operation.location:
            folded = method(op, *[argument(op, field, rest) for field in operands])
        if folded is None:
            return ()
        folded = list(folded) if isinstance(folded, list | tuple | ir.OpOperandList) else [folded]
        _check_fold(op.operation, folded)
        return folded

    return fold


def op_hooks(cls: type, fields: Sequence[Field]) -> list[tuple[str, Hook]]:
    """The hooks that the class of an op has."""
    hooks = [(name, _verifier(it)) for name in ("verify", "verify_regions") if (it := _method(cls, name, ["self"]))]
    operands = [field for field in fields if field.part.role == "operand"]
    if fold := _method(cls, "fold", ["self", *(field.name for field in operands)]):
        hooks.append(("fold", _folder(fold, operands)))
    if pattern := _method(cls, "canonicalize", ["self", "rewriter"]):
        hooks.append(("canonicalize", lambda op: pattern(op, PatternRewriter(op))))
    return hooks


def parametric_hooks(cls: type, fields: Sequence[Field]) -> list[tuple[str, Hook]]:
    """The hooks that the class of a type or an attribute has."""
    check = _method(cls, "verify", [field.name for field in fields])
    if check is None:
        return []
    codecs = [field.codec for field in fields if field.codec]

    def verify(context: ir.Context, parameters: list[ir.Attribute | None]) -> str | None:
        with context:
            return _fault(check, *(how.read(parameter) for how, parameter in zip(codecs, parameters, strict=True)))

    return [("verify", verify)]
