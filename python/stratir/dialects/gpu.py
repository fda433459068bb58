"""The `gpu` dialect: kernels, and launching them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from ..extras.meta import op_region_builder
from . import _gpu_ops_gen as _gen
from ._functions import FunctionLike
from ._modules import extend
from ._ods_common import (
    Point,
    ValueLike,
    VariadicResultValueT,
    _add_block,
    get_default_loc_context,
    get_op_result_or_op_results,
    get_op_results_or_values,
)
from ._parametric import DialectAttribute, DialectType
from .arith import _index

if TYPE_CHECKING:
    from ._gpu_ops_gen import *  # noqa: F403

extend(__name__, _gen)

_Size = Sequence[int | ValueLike]


class AsyncTokenType(DialectType, kind="!gpu.async.token"):
    """What an asynchronous op gives for others to wait for."""

    @classmethod
    def get(cls, context: ir.Context | None = None) -> AsyncTokenType:
        """The type."""
        return cls(ir.DynamicType.get("gpu.async.token", [], context))


def gpu_async_token() -> AsyncTokenType:
    """The same as `AsyncTokenType.get()`."""
    return AsyncTokenType.get()


class ObjectAttr(DialectAttribute, kind="#gpu.object"):
    """Compiled code for one target."""

    @classmethod
    def get(
        cls,
        target: ir.Attribute,
        format: int,
        object: bytes,
        properties: ir.Attribute | None = None,
        kernels: ir.Attribute | None = None,
        context: ir.Context | None = None,
    ) -> ObjectAttr:
        """The attribute. `format` is a `CompilationTarget`."""
        context = context or target.context
        kind = ir.AttrBuilder.get("GPU_CompilationTargetEnum")(format, context)
        parameters = [target, kind, ir.StringAttr.get(object, context), properties, kernels]
        return cls(ir.DynamicAttr.get("gpu.object", parameters, context))

    @property
    def target(self) -> ir.Attribute:
        """What it was compiled for."""
        return ir.Attribute.maybe_downcast(self._parameters[0])

    @property
    def format(self) -> int:
        """The number of its `CompilationTarget`."""
        return int(self._parameters[1])

    @property
    def object(self) -> bytes:
        """The code."""
        return ir.StringAttr(self._parameters[2]).value_bytes

    @property
    def properties(self) -> ir.Attribute | None:
        """A dictionary that says more about it, if it has one."""
        return self._parameters[3]  # type: ignore[no-any-return]

    @property
    def kernels(self) -> ir.Attribute | None:
        """The table of its kernels, if it has one."""
        return self._parameters[4]  # type: ignore[no-any-return]


@register_operation(_gen._Dialect, replace=True)
class GPUFuncOp(FunctionLike, _gen.GPUFuncOp):
    """A function that runs on the device, which the host can launch if it is a `kernel`.

    It has no body, unless there is a `body_builder`, which is called with the op to fill its entry block.
    """

    def __init__(
        self,
        function_type: ir.Type | ir.Attribute,
        sym_name: str | ir.StringAttr | None = None,
        arg_attrs: Iterable[Any] | None = None,
        res_attrs: Iterable[Any] | None = None,
        kernel: bool | None = None,
        workgroup_attrib_attrs: Iterable[Any] | None = None,
        private_attrib_attrs: Iterable[Any] | None = None,
        known_block_size: Iterable[int] | None = None,
        known_grid_size: Iterable[int] | None = None,
        known_cluster_size: Iterable[int] | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
        body_builder: Callable[[GPUFuncOp], object] | None = None,
    ) -> None:
        super().__init__(
            function_type,
            arg_attrs=arg_attrs,
            res_attrs=res_attrs,
            workgroup_attrib_attrs=workgroup_attrib_attrs,
            private_attrib_attrs=private_attrib_attrs,
            known_block_size=known_block_size,
            known_grid_size=known_grid_size,
            known_cluster_size=known_cluster_size,
            loc=loc,
            ip=ip,
        )
        if sym_name is not None:
            self.attributes["sym_name"] = (
                ir.StringAttr.get(sym_name, self.context) if isinstance(sym_name, str) else sym_name
            )
        if kernel:
            self.attributes["gpu.kernel"] = ir.UnitAttr.get(self.context)
        if body_builder:
            with self.location, ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def is_kernel(self) -> bool:
        """Whether the host can launch it."""
        return "gpu.kernel" in self.attributes


def _launch_arguments(
    grid_size: _Size, block_size: _Size, dependencies: VariadicResultValueT | None, loc: ir.Location | None, ip: Point
) -> tuple[ir.Type | None, Any, list[Any]]:
    """The type of the token, which a launch gives if it waits for any, those that it waits for, and the six sizes."""
    if not len(grid_size) == len(block_size) == 3:
        raise ValueError("a grid and a block each have three sizes")
    tokens = get_op_results_or_values(dependencies or ())
    token_type = AsyncTokenType.get(get_default_loc_context(loc)) if tokens else None
    return token_type, tokens, [_index(size, loc, ip) for size in (*grid_size, *block_size)]


@register_operation(_gen._Dialect, replace=True)
class LaunchFuncOp(_gen.LaunchFuncOp):
    """Runs a kernel, given as the names of its module and itself. Each size is three numbers or values."""

    def __init__(
        self,
        kernel: Sequence[str] | ir.Attribute,
        grid_size: _Size,
        block_size: _Size,
        kernel_operands: VariadicResultValueT | None = None,
        async_dependencies: VariadicResultValueT | None = None,
        dynamic_shared_memory_size: ValueLike | None = None,
        async_object: ValueLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        token, tokens, (gx, gy, gz, bx, by, bz) = _launch_arguments(grid_size, block_size, async_dependencies, loc, ip)
        rest: dict[str, Any] = {"dynamicSharedMemorySize": dynamic_shared_memory_size, "asyncObject": async_object}
        super().__init__(token, tokens, kernel, gx, gy, gz, bx, by, bz, kernel_operands or (), **rest, loc=loc, ip=ip)


def launch_func(*args: Any, **kwargs: Any) -> Any:
    """The token of a new `LaunchFuncOp`, or the op if it has none."""
    return get_op_result_or_op_results(LaunchFuncOp(*args, **kwargs))


@register_operation(_gen._Dialect, replace=True)
class LaunchOp(_gen.LaunchOp):
    """Runs its body on the device. Each size is three numbers or values.

    The body has twelve arguments: three each for the block, the thread, the size of the grid and that of a block.
    """

    def __init__(
        self,
        grid_size: _Size,
        block_size: _Size,
        async_dependencies: VariadicResultValueT | None = None,
        dynamic_shared_memory_size: ValueLike | None = None,
        *,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        token, tokens, sizes = _launch_arguments(grid_size, block_size, async_dependencies, loc, ip)
        super().__init__(token, tokens, *sizes, dynamicSharedMemorySize=dynamic_shared_memory_size, loc=loc, ip=ip)
        _add_block(self.regions[0], [ir.IndexType.get(self.context)] * 12)


def launch(*args: Any, **kwargs: Any) -> Callable[[Callable[..., Any]], Any]:
    """Decorator: make a `LaunchOp` from a function of the arguments of its body."""
    op = LaunchOp(*args, **kwargs)
    return op_region_builder(op, op.regions[0], lambda _: _gen.terminator())


def printf(format: str | ir.Attribute, *args: ValueLike, loc: ir.Location | None = None, ip: Point = None) -> ir.OpView:
    """A new `PrintfOp`."""
    return _gen.printf(format, args, loc=loc, ip=ip)
