"""The `irdl` dialect, in which other dialects are defined."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _native, ir
from .._registry import register_operation
from . import _irdl_ops_gen as _gen
from ._modules import extend
from ._ods_common import Point

if TYPE_CHECKING:
    from ._irdl_ops_gen import *  # noqa: F403

extend(__name__, _gen)


def load_dialects(module: ir.Module | ir.Operation | ir.OpView) -> None:
    """Add the dialects that `module` defines to its context. A mistake in them is an `MLIRError`."""
    _native._load_irdl(module.operation)


class _Definition(ir.OpView):
    def __init__(self, sym_name: str | ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> None:
        # The next class is the one from the table.
        super().__init__(sym_name, loc=loc, ip=ip)  # type: ignore[arg-type]
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """Its only block."""
        return self.regions[0].blocks[0]


@register_operation(_gen._Dialect, replace=True)
class DialectOp(_Definition, _gen.DialectOp):  # type: ignore[misc]
    """Defines a dialect. A new one has an empty block."""


def dialect(sym_name: str | ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> DialectOp:
    """A new `DialectOp`."""
    return DialectOp(sym_name, loc=loc, ip=ip)


@register_operation(_gen._Dialect, replace=True)
class OperationOp(_Definition, _gen.OperationOp):  # type: ignore[misc]
    """Defines an op. A new one has an empty block."""


def operation_(sym_name: str | ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> OperationOp:
    """A new `OperationOp`."""
    return OperationOp(sym_name, loc=loc, ip=ip)


@register_operation(_gen._Dialect, replace=True)
class TypeOp(_Definition, _gen.TypeOp):  # type: ignore[misc]
    """Defines a type. A new one has an empty block."""


def type_(sym_name: str | ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> TypeOp:
    """A new `TypeOp`."""
    return TypeOp(sym_name, loc=loc, ip=ip)


@register_operation(_gen._Dialect, replace=True)
class AttributeOp(_Definition, _gen.AttributeOp):  # type: ignore[misc]
    """Defines an attribute. A new one has an empty block."""


def attribute(sym_name: str | ir.Attribute, *, loc: ir.Location | None = None, ip: Point = None) -> AttributeOp:
    """A new `AttributeOp`."""
    return AttributeOp(sym_name, loc=loc, ip=ip)
