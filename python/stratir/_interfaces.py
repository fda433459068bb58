"""Op interfaces and traits."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import Any, NamedTuple

from . import _native as ir


class _OpInterface:
    """Wraps an op that has the interface. Where no op is needed, it also takes the class of one."""

    def __init__(self, object: ir.Operation | ir.OpView | type[ir.OpView], context: ir.Context | None = None) -> None:
        if isinstance(object, type):
            self._operation, self._name, context = None, object.OPERATION_NAME, context or ir.Context.current
        else:
            self._operation, self._name, context = object.operation, object.operation.name, object.operation.context
        self._context = context or ir.Location.unknown().context
        if not self._is_implemented():
            raise ValueError(f"the operation does not implement {type(self).__name__}")

    def _is_implemented(self) -> bool:
        raise NotImplementedError

    @property
    def operation(self) -> ir.Operation:
        """The op. It is a `TypeError` if this was made from a class."""
        if self._operation is None:
            raise TypeError("Cannot get an operation from a static interface")
        return self._operation

    @property
    def opview(self) -> ir.OpView:
        """The op, as an object of its own class."""
        return self.operation.opview


class _Inference(_OpInterface):
    def _is_implemented(self) -> bool:
        return ir._infers_result_types(self._name, self._context)

    def _infer(
        self,
        operands: Sequence[ir.Value | Sequence[ir.Value] | None] | None,
        attributes: ir.Attribute | None,
        context: ir.Context | None,
        loc: ir.Location | None,
    ) -> list[ir.Type]:
        groups = ([group] if isinstance(group, ir.Value) else group or () for group in operands or ())
        named = {entry.name: entry.attr for entry in ir.DictAttr(attributes)} if attributes is not None else None
        loc = loc or ir.Location.unknown(context or self._context)
        return ir._infer_result_types(self._name, [value for group in groups for value in group], named, loc)


class InferTypeOpInterface(_Inference):
    """Ops whose result types follow from their operands and attributes."""

    def inferReturnTypes(
        self,
        operands: Sequence[ir.Value | Sequence[ir.Value] | None] | None = None,
        attributes: ir.Attribute | None = None,
        properties: None = None,
        regions: Sequence[ir.Region] | None = None,
        context: ir.Context | None = None,
        loc: ir.Location | None = None,
    ) -> list[ir.Type]:
        """The result types of such an op. `attributes` is a dictionary that holds its properties too."""
        return self._infer(operands, attributes, context, loc)


class ShapedTypeComponents:
    """An element type, and perhaps a shape."""

    __slots__ = ("element_type", "shape")

    element_type: ir.Type
    shape: list[int] | None

    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ShapedTypeComponents:
        """The components `(element_type)`, `(shape, element_type)` or `(shape, element_type, attribute)`."""
        is_unranked = len(args) + len(kwargs) == 1
        given = dict(zip(("element_type",) if is_unranked else ("shape", "element_type"), args, strict=False), **kwargs)
        components = ShapedTypeComponents()
        components.element_type = ir.Type(given["element_type"]).maybe_downcast()
        components.shape = None if is_unranked else list(given["shape"])
        return components

    @property
    def has_rank(self) -> bool:
        """Whether there is a shape."""
        return self.shape is not None

    @property
    def rank(self) -> int | None:
        """The number of dimensions, if there is a shape."""
        return None if self.shape is None else len(self.shape)


class InferShapedTypeOpInterface(_Inference):
    """Ops whose result shapes follow from their operands and attributes."""

    def inferReturnTypeComponents(
        self,
        operands: Sequence[ir.Value | Sequence[ir.Value] | None] | None = None,
        attributes: ir.Attribute | None = None,
        regions: Sequence[ir.Region] | None = None,
        properties: None = None,
        context: ir.Context | None = None,
        loc: ir.Location | None = None,
    ) -> list[ShapedTypeComponents]:
        """The shape and element type of each result of such an op."""
        types = map(ir.ShapedType, self._infer(operands, attributes, context, loc))
        get = ShapedTypeComponents.get
        return [get(ty.shape, ty.element_type) if ty.has_rank else get(ty.element_type) for ty in types]


class Speculatability(Enum):
    """Whether an op may run where the program would not have run it."""

    NotSpeculatable = 0
    Speculatable = 1
    RecursivelySpeculatable = 2


class ConditionallySpeculatable(_OpInterface):
    """Ops that say whether they can be speculated."""

    def _is_implemented(self) -> bool:
        return ir._speculatability(self.operation) is not None

    def getSpeculatability(self) -> Speculatability:
        """Whether this op can."""
        return Speculatability[ir._speculatability(self.operation) or "NotSpeculatable"]


class MemoryEffectInstance(NamedTuple):
    """A `read`, `write`, `allocate` or `free`, of the memory behind a value if that is known."""

    kind: str
    value: ir.Value | None


class MemoryEffectInstancesList(list[MemoryEffectInstance]):
    """The memory effects of an op."""


class MemoryEffectsOpInterface(_OpInterface):
    """Ops whose effects on memory are known."""

    def _is_implemented(self) -> bool:
        return ir._memory_effects(self.operation) is not None

    def get_effects(self) -> MemoryEffectInstancesList:
        """The effects of this op."""
        return MemoryEffectInstancesList(map(MemoryEffectInstance._make, ir._memory_effects(self.operation) or ()))


class DynamicOpTrait:
    """A trait to ask an op about, with `has_trait`."""


class IsTerminatorTrait(DynamicOpTrait):
    """The op ends a block."""

    _TRAIT = "Terminator"


class NoTerminatorTrait(DynamicOpTrait):
    """The blocks in the op need no terminator."""

    _TRAIT = "NoTerminator"


class IsIsolatedFromAboveTrait(DynamicOpTrait):
    """Nothing in the op uses a value from outside it."""

    _TRAIT = "IsolatedFromAbove"
