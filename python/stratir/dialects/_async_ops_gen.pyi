# Written by tests/python/test_dialect_stubs.py.
# ruff: noqa
# fmt: off
# mypy: disable-error-code="assignment, override"
import enum as _enum
from collections.abc import Iterable as _Iterable
from typing import Any as _Any, ClassVar as _ClassVar

from .. import ir as _ir
from ._modules import Contents as _Contents
from ._ods_common import Point as _Point, ValueLike as _ValueLike, VariadicResultValueT as _Values

_Value = _ValueLike | _ir.OpResultList
_contents: _Contents

__all__: list[str] = ["AddToGroupOp", "AwaitAllOp", "AwaitOp", "CallOp", "CoroBeginOp", "CoroEndOp", "CoroFreeOp",
    "CoroIdOp", "CoroSaveOp", "CoroSuspendOp", "CreateGroupOp", "ExecuteOp", "FuncOp", "ReturnOp", "RuntimeAddRefOp",
    "RuntimeAddToGroupOp", "RuntimeAwaitAndResumeOp", "RuntimeAwaitOp", "RuntimeCreateGroupOp", "RuntimeCreateOp",
    "RuntimeDropRefOp", "RuntimeIsErrorOp", "RuntimeLoadOp", "RuntimeNumWorkerThreadsOp", "RuntimeResumeOp",
    "RuntimeSetAvailableOp", "RuntimeSetErrorOp", "RuntimeStoreOp", "YieldOp", "add_to_group", "await_", "await_all",
    "call", "coro_begin", "coro_end", "coro_free", "coro_id", "coro_save", "coro_suspend", "create_group", "execute",
    "func", "return_", "runtime_add_ref", "runtime_add_to_group", "runtime_await", "runtime_await_and_resume",
    "runtime_create", "runtime_create_group", "runtime_drop_ref", "runtime_is_error", "runtime_load",
    "runtime_num_worker_threads", "runtime_resume", "runtime_set_available", "runtime_set_error", "runtime_store",
    "yield_"]

class _Dialect(_ir.Dialect):
    def __getattr__(self, name: str) -> type[_ir.OpView]: ...

class AddToGroupOp(_ir.OpView):
    """Adds a token or a value to a group, and gives its position there."""
    def __init__(self, operand: _Value, group: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def group(self) -> _ir.Value: ...
    @property
    def rank(self) -> _ir.OpResult: ...

def add_to_group(operand: _Value, group: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Adds a token or a value to a group, and gives its position there."""

class AwaitOp(_ir.OpView):
    """Waits for a token or a value, and gives what the value holds."""
    def __init__(self, result: _ir.Type | None, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult | None: ...

def await_(result: _ir.Type | None, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Waits for a token or a value, and gives what the value holds."""

class AwaitAllOp(_ir.OpView):
    """Waits for all members of a group."""
    def __init__(self, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...

def await_all(operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> AwaitAllOp:
    """Waits for all members of a group."""

class CallOp(_ir.OpView):
    """Calls an `async.func`."""
    def __init__(self, result: _Iterable[_ir.Type], callee: str | _ir.Attribute, operands_: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...
    callee: _ir.FlatSymbolRefAttr
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    @property
    def outputs(self) -> _ir.OpResultList: ...

def call(result: _Iterable[_ir.Type], callee: str | _ir.Attribute, operands_: _Values, *, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Calls an `async.func`."""

class CoroBeginOp(_ir.OpView):
    """Allocates the frame of a coroutine."""
    def __init__(self, id: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def id(self) -> _ir.Value: ...
    @property
    def handle(self) -> _ir.OpResult: ...

def coro_begin(id: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Allocates the frame of a coroutine."""

class CoroEndOp(_ir.OpView):
    """Marks where a coroutine returns to its caller."""
    def __init__(self, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...

def coro_end(handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> CoroEndOp:
    """Marks where a coroutine returns to its caller."""

class CoroFreeOp(_ir.OpView):
    """Frees the frame of a coroutine."""
    def __init__(self, id: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def id(self) -> _ir.Value: ...
    @property
    def handle(self) -> _ir.Value: ...

def coro_free(id: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> CoroFreeOp:
    """Frees the frame of a coroutine."""

class CoroIdOp(_ir.OpView):
    """Identifies the coroutine that it is in."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def id(self) -> _ir.OpResult: ...

def coro_id(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Identifies the coroutine that it is in."""

class CoroSaveOp(_ir.OpView):
    """Prepares a coroutine to be suspended."""
    def __init__(self, handle: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...
    @property
    def state(self) -> _ir.OpResult: ...

def coro_save(handle: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Prepares a coroutine to be suspended."""

class CoroSuspendOp(_ir.OpView):
    """Suspends a coroutine, and goes on at one block when it returns, is resumed or is destroyed."""
    def __init__(self, state: _Value, suspendDest: _ir.Block, resumeDest: _ir.Block, cleanupDest: _ir.Block, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def state(self) -> _ir.Value: ...
    @property
    def suspendDest(self) -> _ir.Block: ...
    @property
    def resumeDest(self) -> _ir.Block: ...
    @property
    def cleanupDest(self) -> _ir.Block: ...

def coro_suspend(state: _Value, suspend_dest: _ir.Block, resume_dest: _ir.Block, cleanup_dest: _ir.Block, *, loc: _ir.Location | None = None, ip: _Point = None) -> CoroSuspendOp:
    """Suspends a coroutine, and goes on at one block when it returns, is resumed or is destroyed."""

class CreateGroupOp(_ir.OpView):
    """Makes an empty group that is to get a number of members."""
    def __init__(self, size: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def size(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def create_group(size: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes an empty group that is to get a number of members."""

class ExecuteOp(_ir.OpView):
    """Starts its region as a task, once its dependencies and operands are ready."""
    def __init__(self, token: _ir.Type, bodyResults: _Iterable[_ir.Type], dependencies: _Values, bodyOperands: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def dependencies(self) -> _ir.OpOperandList: ...
    @property
    def bodyOperands(self) -> _ir.OpOperandList: ...
    @property
    def token(self) -> _ir.OpResult: ...
    @property
    def bodyResults(self) -> _ir.OpResultList: ...
    @property
    def bodyRegion(self) -> _ir.Region: ...

def execute(token: _ir.Type, body_results: _Iterable[_ir.Type], dependencies: _Values, body_operands: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> _Any:
    """Starts its region as a task, once its dependencies and operands are ready."""

class FuncOp(_ir.OpView):
    """Defines a function that gives tokens and values at once, and makes them ready when it returns."""
    def __init__(self, sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    sym_name: _ir.StringAttr
    function_type: _ir.TypeAttr
    sym_visibility: _ir.StringAttr | None
    arg_attrs: _ir.ArrayAttr | None
    res_attrs: _ir.ArrayAttr | None
    @property
    def body(self) -> _ir.Region: ...

def func(sym_name: str | _ir.Attribute, function_type: _ir.Type | _ir.Attribute, *, sym_visibility: str | _ir.Attribute | None = None, arg_attrs: _Iterable[_Any] | _ir.Attribute | None = None, res_attrs: _Iterable[_Any] | _ir.Attribute | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> FuncOp:
    """Defines a function that gives tokens and values at once, and makes them ready when it returns."""

class ReturnOp(_ir.OpView):
    """Ends an `async.func`, and gives what its values are to hold."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def return_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> ReturnOp:
    """Ends an `async.func`, and gives what its values are to hold."""

class RuntimeAddRefOp(_ir.OpView):
    """Adds references to a token, a value or a group."""
    def __init__(self, operand: _Value, count: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    count: _ir.IntegerAttr

def runtime_add_ref(operand: _Value, count: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeAddRefOp:
    """Adds references to a token, a value or a group."""

class RuntimeAddToGroupOp(_ir.OpView):
    """Has the runtime add a token or a value to a group, and gives its position there."""
    def __init__(self, operand: _Value, group: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def group(self) -> _ir.Value: ...
    @property
    def rank(self) -> _ir.OpResult: ...

def runtime_add_to_group(operand: _Value, group: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Has the runtime add a token or a value to a group, and gives its position there."""

class RuntimeAwaitOp(_ir.OpView):
    """Blocks the thread until a token, a value or a group is ready."""
    def __init__(self, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...

def runtime_await(operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeAwaitOp:
    """Blocks the thread until a token, a value or a group is ready."""

class RuntimeAwaitAndResumeOp(_ir.OpView):
    """Resumes a coroutine once a token, a value or a group is ready."""
    def __init__(self, operand: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def handle(self) -> _ir.Value: ...

def runtime_await_and_resume(operand: _Value, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeAwaitAndResumeOp:
    """Resumes a coroutine once a token, a value or a group is ready."""

class RuntimeCreateOp(_ir.OpView):
    """Makes a token or a value that is not ready."""
    def __init__(self, result: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.OpResult: ...

def runtime_create(result: _ir.Type, *, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Makes a token or a value that is not ready."""

class RuntimeCreateGroupOp(_ir.OpView):
    """Has the runtime make a group."""
    def __init__(self, size: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def size(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def runtime_create_group(size: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Has the runtime make a group."""

class RuntimeDropRefOp(_ir.OpView):
    """Drops references to a token, a value or a group, which is freed with the last."""
    def __init__(self, operand: _Value, count: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    count: _ir.IntegerAttr

def runtime_drop_ref(operand: _Value, count: int | _ir.Attribute, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeDropRefOp:
    """Drops references to a token, a value or a group, which is freed with the last."""

class RuntimeIsErrorOp(_ir.OpView):
    """Tells whether a token, a value or a member of a group has failed."""
    def __init__(self, operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...
    @property
    def is_error(self) -> _ir.OpResult: ...

def runtime_is_error(operand: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Tells whether a token, a value or a member of a group has failed."""

class RuntimeLoadOp(_ir.OpView):
    """Gives what a value holds."""
    def __init__(self, storage: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def storage(self) -> _ir.Value: ...
    @property
    def result(self) -> _ir.OpResult: ...

def runtime_load(storage: _Value, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives what a value holds."""

class RuntimeNumWorkerThreadsOp(_ir.OpView):
    """Gives the number of threads that the runtime has."""
    def __init__(self, *, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def result(self) -> _ir.OpResult: ...

def runtime_num_worker_threads(*, results: _Iterable[_ir.Type] | None = None, loc: _ir.Location | None = None, ip: _Point = None) -> _ir.OpResult:
    """Gives the number of threads that the runtime has."""

class RuntimeResumeOp(_ir.OpView):
    """Resumes a coroutine on a thread of the runtime."""
    def __init__(self, handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def handle(self) -> _ir.Value: ...

def runtime_resume(handle: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeResumeOp:
    """Resumes a coroutine on a thread of the runtime."""

class RuntimeSetAvailableOp(_ir.OpView):
    """Makes a token or a value ready."""
    def __init__(self, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...

def runtime_set_available(operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeSetAvailableOp:
    """Makes a token or a value ready."""

class RuntimeSetErrorOp(_ir.OpView):
    """Marks a token or a value as failed."""
    def __init__(self, operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operand(self) -> _ir.Value: ...

def runtime_set_error(operand: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeSetErrorOp:
    """Marks a token or a value as failed."""

class RuntimeStoreOp(_ir.OpView):
    """Sets what a value holds."""
    def __init__(self, value: _Value, storage: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def value(self) -> _ir.Value: ...
    @property
    def storage(self) -> _ir.Value: ...

def runtime_store(value: _Value, storage: _Value, *, loc: _ir.Location | None = None, ip: _Point = None) -> RuntimeStoreOp:
    """Sets what a value holds."""

class YieldOp(_ir.OpView):
    """Ends a task, and gives its results."""
    def __init__(self, operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> None: ...
    @property
    def operands_(self) -> _ir.OpOperandList: ...

def yield_(operands_: _Values, *, loc: _ir.Location | None = None, ip: _Point = None) -> YieldOp:
    """Ends a task, and gives its results."""
