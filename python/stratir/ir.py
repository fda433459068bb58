"""Contexts, ops, types and attributes: what `mlir.ir` has."""

from . import _attribute_builders, _native
from ._interfaces import (
    ConditionallySpeculatable as ConditionallySpeculatable,
    DynamicOpTrait as DynamicOpTrait,
    InferShapedTypeOpInterface as InferShapedTypeOpInterface,
    InferTypeOpInterface as InferTypeOpInterface,
    IsIsolatedFromAboveTrait as IsIsolatedFromAboveTrait,
    IsTerminatorTrait as IsTerminatorTrait,
    MemoryEffectInstance as MemoryEffectInstance,
    MemoryEffectInstancesList as MemoryEffectInstancesList,
    MemoryEffectsOpInterface as MemoryEffectsOpInterface,
    NoTerminatorTrait as NoTerminatorTrait,
    ShapedTypeComponents as ShapedTypeComponents,
    Speculatability as Speculatability,
)
from ._native import *  # noqa: F403
from ._native import _OperationBase as _OperationBase
from ._registry import (
    AttrBuilder as AttrBuilder,
    Dialect as Dialect,
    DialectDescriptor as DialectDescriptor,
    DialectRegistry as DialectRegistry,
    Dialects as Dialects,
    OpAdaptor as OpAdaptor,
    append_load_on_create_dialect as append_load_on_create_dialect,
    get_dialect_registry as get_dialect_registry,
    get_load_on_create_dialects as get_load_on_create_dialects,
    register_attribute_builder as register_attribute_builder,
    register_type_caster as register_type_caster,
    register_value_caster as register_value_caster,
)
from ._support import (
    AffineExprList as AffineExprList,
    DiagnosticSeverity as DiagnosticSeverity,
    IntegerSetConstraint as IntegerSetConstraint,
    IntegerSetConstraintList as IntegerSetConstraintList,
    MLIRError as MLIRError,
    ThreadPool as ThreadPool,
    WalkOrder as WalkOrder,
    WalkResult as WalkResult,
)
from ._tracebacks import (
    CurrentLocAction as CurrentLocAction,
    OnExplicitAction as OnExplicitAction,
    loc_tracebacks as loc_tracebacks,
)


def get_parent_of_type(op: _OperationBase, op_class: type[_native.OpView]) -> _native.OpView | None:
    """The nearest op around `op` that is of this class, if there is one."""
    if not issubclass(op_class, _native.OpView):
        raise TypeError("op_class must be a subclass of OpView")
    parent = op.operation.parent
    while parent is not None and not isinstance(parent.opview, op_class):
        parent = parent.parent
    return None if parent is None else parent.opview


def get_ops_of_type(
    root: _OperationBase | _native.Module, op_class: type[_native.OpView] | None = None
) -> list[_native.OpView]:
    """The ops of this class, or all ops, among `root` and those inside it. Inner ones come first."""
    found: list[_native.OpView] = []
    root.operation.walk(lambda op: found.append(op.opview), op_class=op_class)
    return found


# The `*` brought these in, which belong to `stratir.passmanager`.
del globals()["ExternalPass"], globals()["PassManager"]
_attribute_builders.register()
