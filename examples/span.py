"""Span, a language for measurements with tolerances. Each value is a range that the true number lies in."""

from __future__ import annotations

import stratir
from stratir import define, ir
from stratir.define import Operand, Result
from stratir.define.traits import Commutative, ConstantLike, Involution, Pure
from stratir.dialects import arith, func
from stratir.passmanager import PassManager

span = define.Dialect("span", inlinable=True)


@span.type("range")
class Range(define.Type):
    """A number that is only known to lie between two others."""


@span.attribute("bounds", format="`<` $low `to` $high `>`")
class Bounds(define.Attribute):
    low: float
    high: float

    @staticmethod
    def verify(low: float, high: float) -> None:
        if not low <= high:
            raise ValueError(f"the range from {low:g} to {high:g} is empty")


@span.op("constant", ConstantLike, format="$value attr-dict")
class Constant(define.Op):
    value: Bounds
    result: Result[Range]


@span.op("add", Pure, Commutative, format="$lhs `,` $rhs attr-dict")
class Add(define.Op):
    lhs: Operand[Range]
    rhs: Operand[Range]
    result: Result[Range]

    def fold(self, lhs: Bounds | None, rhs: Bounds | None) -> Bounds | None:
        return Bounds.get(lhs.low + rhs.low, lhs.high + rhs.high) if lhs and rhs else None


@span.op("neg", Pure, Involution, format="$input attr-dict")
class Neg(define.Op):
    input: Operand[Range]
    result: Result[Range]


@span.op("width", Pure, format="$input attr-dict")
class Width(define.Op):
    input: Operand[Range]
    result: Result[ir.F64Type]


def lower_span(function: func.FuncOp, _: object) -> None:
    """Turn each range into two floats, in a function whose calls have been inlined."""
    f64, block = ir.F64Type.get(), function.entry_block
    old_arguments, old_ops = list(block.arguments), list(block.operations)
    ends: dict[ir.Value, list[ir.Value]] = {}
    for argument in old_arguments:
        ends[argument] = [block.add_argument(f64, argument.location) for _ in ("low", "high")]
    for op in old_ops:
        with ir.InsertionPoint(op), op.location:
            match op:
                case Constant():
                    ends[op.result] = [arith.constant(f64, op.value.low), arith.constant(f64, op.value.high)]
                case Add():
                    ends[op.result] = [arith.addf(a, b) for a, b in zip(ends[op.lhs], ends[op.rhs], strict=True)]
                case Neg():
                    ends[op.result] = [arith.negf(end) for end in reversed(ends[op.input])]
                case Width():
                    ends[op.result] = [arith.subf(*reversed(ends[op.input]))]
                case func.ReturnOp():
                    returned = [end for value in op.operands for end in ends[value]]
                    func.ReturnOp(returned)
                case _:
                    raise ValueError(f"cannot lower {op.name}")
    for op in reversed(old_ops):
        op.erase()
    for _ in old_arguments:
        block.erase_argument(0)
    function.function_type = ir.TypeAttr.get(ir.FunctionType.get([f64] * len(block.arguments), [f64] * len(returned)))


# Three boards go into an alcove. How far can the gap that is left vary?
SHELF = """
func.func private @minus(%a: !span.range, %b: !span.range) -> !span.range {
  %negated = span.neg %b
  %difference = span.add %a, %negated
  return %difference : !span.range
}
func.func @gap(%alcove: !span.range) -> !span.range {
  %board = span.constant <299.5 to 300.5>
  %two = span.add %board, %board
  %three = span.add %two, %board
  %gap = call @minus(%alcove, %three) : (!span.range, !span.range) -> !span.range
  return %gap : !span.range
}
func.func @main() -> f64 {
  %alcove = span.constant <902.0 to 906.0>
  %gap = call @gap(%alcove) : (!span.range) -> !span.range
  %overlap = span.neg %gap
  %play = span.width %overlap
  return %play : f64
}"""

if __name__ == "__main__":
    with span.load(ir.Context()):
        module = ir.Module.parse(SHELF)
        passes = PassManager.parse("builtin.module(inline, canonicalize)")
        passes.add(lower_span, op_name="func.func")
        passes.run(module.operation)
        print(f"{stratir.jit(module).main():g}")
