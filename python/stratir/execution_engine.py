"""Compiling a module and calling it with `ctypes` arguments: what `mlir.execution_engine` has.

Like `ctypes` itself, this cannot check what the arguments point to. `stratir.jit` does.
"""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable, Sequence
from typing import Any

from . import _native, ir

__all__ = ["ExecutionEngine"]

_C_INTERFACE = "_mlir_ciface_"


class ExecutionEngine:
    """A module, compiled for this machine. What is not yet in the llvm dialect is lowered, in a copy."""

    def __init__(
        self,
        module: ir.Module | ir._OperationBase,
        opt_level: int = 2,
        shared_libs: Sequence[str | os.PathLike[str]] = (),
        enable_object_dump: bool = True,
        enable_pic: bool = False,
    ) -> None:
        # The engine goes first when this is freed, since the module's destructors may use the callbacks.
        self._engine = _native._Engine(module, opt_level, shared_libs)
        self._callbacks: list[object] = []

    def raw_lookup(self, func_name: str) -> int:
        """The address of a function that takes an array of pointers to its arguments, or 0 if there is none."""
        return self._engine.lookup(func_name)

    def lookup(self, name: str) -> Callable[[Any], None]:
        """A function that has `llvm.emit_c_interface`, as a `ctypes` function of an array of pointers."""
        address = self.raw_lookup(_C_INTERFACE + name)
        if not address:
            self.initialize()  # If a symbol is missing, this says which.
            raise RuntimeError(f"Unknown function {name}")
        function: Any = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)
        function._engine = self  # The code lives only as long as its engine.
        return function  # type: ignore[no-any-return]

    def invoke(self, name: str, *ctypes_args: Any) -> None:
        """Call a function that has `llvm.emit_c_interface`, with a pointer to each argument and then to the result."""
        if not self.raw_lookup(_C_INTERFACE + name):
            self.lookup(name)
        addresses = [ctypes.cast(argument, ctypes.c_void_p).value for argument in ctypes_args]
        if None in addresses:
            raise ValueError("an argument is a null pointer")
        self._engine.invoke(_C_INTERFACE + name, [address or 0 for address in addresses])

    def raw_register_runtime(self, name: str, callback: Any) -> None:
        """Define a symbol that the module declares, as an address or as a `ctypes` pointer or function."""
        self._callbacks.append(callback)
        self._engine.register(name, ctypes.cast(callback, ctypes.c_void_p).value or 0)

    def register_runtime(self, name: str, ctypes_callback: Any) -> None:
        """Define a function that the module declares with `llvm.emit_c_interface`."""
        self.raw_register_runtime(_C_INTERFACE + name, ctypes_callback)

    def initialize(self) -> None:
        """Run the module's constructors now. Otherwise the first `invoke` does."""
        self._engine.initialize()

    def dump_to_object_file(self, file_name: str) -> None:
        """Not supported: the code is compiled straight into memory."""
        raise NotImplementedError("stratir writes no object files: use stratir-translate and llc for one")
