"""Your own dialects, with ops, types and attributes as annotated classes.

They become the same tables as the built-in dialects have, so Python runs only for the hooks that a class defines.
"""

from . import traits
from ._annotations import (
    I1,
    I8,
    I16,
    I32,
    I64,
    FloatLike,
    Is,
    Of,
    Operand,
    Result,
    SignlessInteger,
    SignlessIntegerLike,
    SingleBlockRegion,
    SymbolName,
    SymbolRef,
    Unit,
)
from ._bases import Attribute, Op, Type
from ._dialect import Dialect
from ._irdl import load_irdl
from ._records import DefinitionError

__all__ = [
    "I1",
    "I8",
    "I16",
    "I32",
    "I64",
    "Attribute",
    "DefinitionError",
    "Dialect",
    "FloatLike",
    "Is",
    "Of",
    "Op",
    "Operand",
    "Result",
    "SignlessInteger",
    "SignlessIntegerLike",
    "SingleBlockRegion",
    "SymbolName",
    "SymbolRef",
    "Type",
    "Unit",
    "load_irdl",
    "traits",
]
