"""MLIR in Rust, with the API of MLIR's own Python bindings.

`stratir.ir`, `.passmanager`, `.rewrite`, `.execution_engine`, `.runtime` and `.dialects` stand for the modules of
those names in `mlir`.
"""

from __future__ import annotations

from ._native import __version__ as __version__

__all__ = ["install_as_mlir"]


def install_as_mlir() -> None:
    """Make `import mlir`, and the import of anything in it, give stratir's modules from now on.

    It is an `ImportError` if another `mlir` has been imported already.
    """
    from ._alias import install

    install()
