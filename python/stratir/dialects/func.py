"""The `func` dialect: functions and calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import update_wrapper
from typing import TYPE_CHECKING, Any

from .. import ir
from .._registry import register_operation
from . import _func_ops_gen as _gen
from ._functions import FunctionLike
from ._modules import extend
from ._ods_common import Point, VariadicResultValueT, _returned_values, get_default_loc_context

if TYPE_CHECKING:
    from ._func_ops_gen import *  # noqa: F403

extend(__name__, _gen)


@register_operation(_gen._Dialect, replace=True)
class ConstantOp(_gen.ConstantOp):
    """A function as a value."""

    @property
    def type(self) -> ir.Type:
        """That of its result."""
        return self.result.type


@register_operation(_gen._Dialect, replace=True)
class FuncOp(FunctionLike, _gen.FuncOp):
    """A function. `type` may be a pair of input and result types.

    It has no body, unless there is a `body_builder`, which is called with the op to fill its entry block.
    """

    def __init__(
        self,
        name: str | ir.StringAttr,
        type: ir.Type | tuple[Sequence[ir.Type], Sequence[ir.Type]],
        *,
        visibility: str | ir.StringAttr | None = None,
        body_builder: Callable[[FuncOp], object] | None = None,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        if isinstance(type, tuple):
            type = ir.FunctionType.get(*type, context=get_default_loc_context(loc))
        super().__init__(name, type, sym_visibility=visibility, loc=loc, ip=ip)
        if body_builder:
            with self.location, ir.InsertionPoint(self.add_entry_block()):
                body_builder(self)

    @property
    def visibility(self) -> ir.Attribute:
        """Its `sym_visibility`. If it has none, this is a `KeyError`."""
        return self.attributes["sym_visibility"]

    def _dictionaries(self, name: str, count: int) -> ir.ArrayAttr:
        if name in self.attributes:
            return ir.ArrayAttr(self.attributes[name])
        return ir.ArrayAttr.get([ir.DictAttr.get({}, self.context)] * count, self.context)

    @property
    def arg_attrs(self) -> ir.ArrayAttr:
        """A dictionary of attributes for each argument."""
        return self._dictionaries("arg_attrs", len(self.type.inputs))

    @arg_attrs.setter
    def arg_attrs(self, dictionaries: Iterable[Any] | None) -> None:
        vars(_gen.FuncOp)["arg_attrs"].fset(self, dictionaries)

    @property
    def result_attrs(self) -> ir.ArrayAttr:
        """A dictionary of attributes for each result."""
        return self._dictionaries("res_attrs", len(self.type.results))

    @result_attrs.setter
    def result_attrs(self, dictionaries: Iterable[Any] | None) -> None:
        vars(_gen.FuncOp)["res_attrs"].fset(self, dictionaries)

    @classmethod
    def from_py_func(
        cls, *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
    ) -> Callable[[Callable[..., Any]], Any]:
        """Decorator: make a function whose body is what a Python function builds from the arguments.

        What that returns is returned, and gives the result types. With `results`, it must build the `ReturnOp` itself.
        It is passed the op as `func_op` if it takes that keyword. The decorated name builds a call when it is called,
        and has the op as its `func_op`.
        """

        def decorate(build_body: Callable[..., Any]) -> Any:
            op = cls(name or build_body.__name__, (inputs, results or ()))
            keywords = {"func_op": op} if _takes_keyword(build_body, "func_op") else {}
            with ir.InsertionPoint(op.add_entry_block()):
                returned = build_body(*op.arguments, **keywords)
                if results is None:
                    values = _returned_values(returned)
                    _gen.return_(values)
                    op.function_type = ir.TypeAttr.get(ir.FunctionType.get(inputs, [value.type for value in values]))
                elif returned is not None:
                    raise ValueError("a function with explicit `results` must build its ReturnOp, and return None")

            def emit_call(*arguments: Any) -> Any:
                values = CallOp(op, arguments).results
                return values[0] if len(values) == 1 else values or None

            vars(update_wrapper(emit_call, build_body))["func_op"] = op
            return emit_call

        return decorate


def func(
    *inputs: ir.Type, results: Sequence[ir.Type] | None = None, name: str | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Decorator: the same as `FuncOp.from_py_func`."""
    return FuncOp.from_py_func(*inputs, results=results, name=name)


def _takes_keyword(function: Callable[..., Any], name: str) -> bool:
    import inspect

    parameters = inspect.signature(function).parameters
    return name in parameters or any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())


@register_operation(_gen._Dialect, replace=True)
class CallOp(_gen.CallOp):
    """A call: `CallOp(function, arguments)` or `CallOp(result_types, name, arguments)`."""

    def __init__(
        self,
        calleeOrResults: FuncOp | Iterable[ir.Type],
        argumentsOrCallee: VariadicResultValueT | ir.FlatSymbolRefAttr | str,
        arguments: VariadicResultValueT | None = None,
        *,
        loc: ir.Location | None = None,
        ip: Point = None,
    ) -> None:
        if isinstance(calleeOrResults, FuncOp):
            if arguments is not None or isinstance(argumentsOrCallee, (str, ir.Attribute)):
                raise ValueError("a call to a FuncOp takes a list of arguments, and nothing after it")
            name, types = calleeOrResults.name.value, calleeOrResults.type.results
            super().__init__(types, name, argumentsOrCallee, loc=loc, ip=ip)
        elif isinstance(argumentsOrCallee, (str, ir.Attribute)):
            super().__init__(calleeOrResults, argumentsOrCallee, arguments or (), loc=loc, ip=ip)
        else:
            raise ValueError("a call with result types takes the name of the function after them")
