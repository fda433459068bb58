"""MLIR in Rust, with the API of MLIR's own Python bindings.

`stratir.ir`, `.passmanager`, `.rewrite`, `.execution_engine`, `.runtime` and `.dialects` stand for the modules of
those names in `mlir`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._native import __version__ as __version__

if TYPE_CHECKING:
    import os
    from collections.abc import Sequence

    from . import ir
    from ._jit import CompiledModule

__all__ = ["install_as_mlir", "jit"]


def jit(
    module: ir.Module | ir._OperationBase | str,
    *,
    opt_level: int = 2,
    shared_libs: Sequence[str | os.PathLike[str]] = (),
) -> CompiledModule:
    """Lower and compile a copy of a module, or its text, and give its public functions as attributes.

    They take numbers and NumPy arrays. An array must have the dtype, shape and strides of its memref type.
    """
    from ._jit import CompiledModule

    return CompiledModule(module, opt_level, shared_libs)


def install_as_mlir() -> None:
    """Make `import mlir`, and the import of anything in it, give stratir's modules from now on.

    It is an `ImportError` if another `mlir` has been imported already.
    """
    from ._alias import install

    install()
