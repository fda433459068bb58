"""The `builtin` dialect: modules, and casts that a conversion has yet to resolve."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from ..extras.meta import region_op
from . import _builtin_ops_gen as _gen
from ._modules import extend
from ._ods_common import Point

if TYPE_CHECKING:
    from ._builtin_ops_gen import *  # noqa: F403

extend(__name__, _gen)


@register_operation(_gen._Dialect, replace=True)
class ModuleOp(_gen.ModuleOp):
    """A container of ops. A new one has an empty block."""

    def __init__(
        self,
        *,
        sym_name: str | ir.Attribute | None = None,
        sym_visibility: str | ir.Attribute | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        super().__init__(sym_name=sym_name, sym_visibility=sym_visibility, loc=loc, ip=ip)
        self.regions[0].blocks.append()

    @property
    def body(self) -> ir.Block:
        """Its only block."""
        return self.regions[0].blocks[0]


@region_op
def module(*, attrs: Mapping[str, ir.Attribute] | None = None, **arguments: Any) -> ModuleOp:
    """Decorator: run a function inside a new `ModuleOp`, which takes its place. `attrs` are further attributes."""
    op = ModuleOp(**arguments)
    for name, attribute in (attrs or {}).items():
        op.attributes[name] = attribute
    return op
