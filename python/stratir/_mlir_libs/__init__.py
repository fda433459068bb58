"""Where upstream keeps its extension modules. Code that defines dialects imports `_mlir` from here."""

from .._registry import append_load_on_create_dialect, get_dialect_registry, get_load_on_create_dialects

__all__ = ["append_load_on_create_dialect", "get_dialect_registry", "get_load_on_create_dialects"]
