"""The traits of ops and types. They have MLIR's names and meanings."""

from __future__ import annotations

from dataclasses import dataclass

from .. import ir


@dataclass(frozen=True)
class Trait:
    """A trait. An argument is the name of a field, or the class or the full name of an op."""

    name: str
    arguments: tuple[str | type[ir.OpView], ...] = ()


Pure = Trait("Pure")
NoMemoryEffect = Trait("NoMemoryEffect")
RecursiveMemoryEffects = Trait("RecursiveMemoryEffects")
AlwaysSpeculatable = Trait("AlwaysSpeculatable")
RecursivelySpeculatable = Trait("RecursivelySpeculatable")

Commutative = Trait("Commutative")
Idempotent = Trait("Idempotent")
Involution = Trait("Involution")
ConstantLike = Trait("ConstantLike")
"""The op is pure, and its result is the constant in its only attribute, or in the one named `value`."""

Terminator = Trait("Terminator")
ReturnLike = Trait("ReturnLike")
NoTerminator = Trait("NoTerminator")
SingleBlock = Trait("SingleBlock")
NoRegionArguments = Trait("NoRegionArguments")
HasOnlyGraphRegion = Trait("HasOnlyGraphRegion")
IsolatedFromAbove = Trait("IsolatedFromAbove")
AffineScope = Trait("AffineScope")
AutomaticAllocationScope = Trait("AutomaticAllocationScope")
SymbolTable = Trait("SymbolTable")
Symbol = Trait("Symbol")
"""The op defines a symbol. It gets the field `sym_name: str` unless it has it."""

Elementwise = Trait("Elementwise")
ElementwiseMappable = Trait("ElementwiseMappable")
SameTypeOperands = Trait("SameTypeOperands")
SameOperandsAndResultType = Trait("SameOperandsAndResultType")
SameOperandsShape = Trait("SameOperandsShape")
SameOperandsAndResultShape = Trait("SameOperandsAndResultShape")
SameOperandsElementType = Trait("SameOperandsElementType")
SameOperandsAndResultElementType = Trait("SameOperandsAndResultElementType")
SameOperandsAndResultRank = Trait("SameOperandsAndResultRank")
SameVariadicOperandSize = Trait("SameVariadicOperandSize")
SameVariadicResultSize = Trait("SameVariadicResultSize")

# Effects on memory, of a whole op or, as in `Annotated[Operand[ir.MemRefType], Read]`, on what a value refers to.
Read = Trait("Read")
Write = Trait("Write")
Allocate = Trait("Allocate")
Free = Trait("Free")

# The traits of types: what may hold them.
VectorElement = Trait("VectorElement")
MemRefElement = Trait("MemRefElement")


def HasParent(op: str | type[ir.OpView], *others: str | type[ir.OpView]) -> Trait:
    """The op around it is one of these."""
    return Trait("HasParent", (op, *others))


def SingleBlockImplicitTerminator(terminator: str | type[ir.OpView]) -> Trait:
    """Each of its regions has one block at most, which ends in this op. Custom syntax may leave that out."""
    return Trait("SingleBlockImplicitTerminator", (terminator,))


def AllElementTypesMatch(*fields: str) -> Trait:
    """These fields have one element type."""
    return Trait("AllElementTypesMatch", fields)


def AllShapesMatch(*fields: str) -> Trait:
    """These fields have one shape."""
    return Trait("AllShapesMatch", fields)
