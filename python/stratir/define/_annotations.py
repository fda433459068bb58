"""What fields are annotated with. To a type checker, each is the Python type that the field gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, TypeAlias, TypeVar

from .. import ir
from ._records import Role

_T = TypeVar("_T", bound=ir.Type)


@dataclass(frozen=True)
class Is:
    """`Annotated[ir.Type, Is("vector<4xf32>")]` admits only the type that is spelled so."""

    text: str


@dataclass(frozen=True)
class Of:
    """`Annotated[ir.MemRefType, Of(ir.F32Type)]` admits the shaped types with such elements."""

    element: object


@dataclass(frozen=True)
class Stock:
    """Marks a constraint that is built in, by its name in MLIR."""

    name: str


@dataclass(frozen=True)
class Plays:
    """Marks what part of an op a field is."""

    role: Role


Operand: TypeAlias = Annotated[ir.Value[_T], Plays("operand")]
Result: TypeAlias = Annotated[ir.OpResult[_T], Plays("result")]
SingleBlockRegion: TypeAlias = Annotated[ir.Region, Stock("SizedRegion")]

I1: TypeAlias = Annotated[ir.IntegerType, Stock("I1")]
I8: TypeAlias = Annotated[ir.IntegerType, Stock("I8")]
I16: TypeAlias = Annotated[ir.IntegerType, Stock("I16")]
I32: TypeAlias = Annotated[ir.IntegerType, Stock("I32")]
I64: TypeAlias = Annotated[ir.IntegerType, Stock("I64")]
SignlessInteger: TypeAlias = Annotated[ir.IntegerType, Stock("AnySignlessInteger")]
SignlessIntegerLike: TypeAlias = Annotated[ir.Type, Stock("SignlessIntegerLike")]
FloatLike: TypeAlias = Annotated[ir.Type, Stock("FloatLike")]

Unit: TypeAlias = Annotated[bool, Stock("UnitAttr")]
SymbolName: TypeAlias = Annotated[str, Stock("SymbolNameAttr")]
SymbolRef: TypeAlias = Annotated[str, Stock("FlatSymbolRefAttr")]
