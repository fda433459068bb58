"""The registration functions, which the modules of dialects know as `_cext`."""

from .. import ir
from .._registry import Globals, register_dialect, register_operation, register_type_caster, register_value_caster

__all__ = ["globals", "ir", "register_dialect", "register_operation", "register_type_caster", "register_value_caster"]

globals = Globals()
