"""Times parsing and printing the ops of a dialect that is defined in Python, beside as many `arith.addi`.

Run it with a release build installed: `pip install . && python benchmarks/python_dialect.py`.
"""

import argparse
import time
from typing import Generic, TypeVar

from stratir import define, ir
from stratir.define import Operand, Result
from stratir.define.traits import Commutative, Pure

OPS_PER_FUNCTION = 1000
T = TypeVar("T", bound=define.SignlessIntegerLike)

# The name is as long as `arith.addi`, so both texts have one size.
bench = define.Dialect("bench")


@bench.op("addi", Pure, Commutative, format="$lhs `,` $rhs attr-dict `:` type($result)")
class AddI(define.Op, Generic[T]):
    lhs: Operand[T]
    rhs: Operand[T]
    result: Result[T]


def program(op: str, count: int) -> str:
    lines = []
    for start in range(0, count, OPS_PER_FUNCTION):
        size = min(OPS_PER_FUNCTION, count - start)
        lines.append(f"func.func @f{start}(%v0: i32) -> i32 {{")
        lines += (f"  %v{index + 1} = {op} %v{index}, %v0 : i32" for index in range(size))
        lines.append(f"  return %v{size} : i32\n}}")
    return "\n".join(lines)


def seconds(text: str) -> tuple[float, float]:
    """The time to parse and verify a text in a new context, and the time to print it."""
    context = bench.load(ir.Context())
    start = time.perf_counter()
    module = ir.Module.parse(text, context)
    parsed = time.perf_counter()
    str(module)
    return parsed - start, time.perf_counter() - parsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ops", type=int, default=200_000)
    parser.add_argument("--runs", type=int, default=9)
    options = parser.parse_args()
    texts = {op: program(op, options.ops) for op in ("arith.addi", "bench.addi")}
    # They take turns, so that other load on the machine slows both.
    runs = [[seconds(text) for text in texts.values()] for _ in range(options.runs)]
    best = [min(times, key=sum) for times in zip(*runs, strict=True)]
    for op, (parsing, printing) in zip(texts, best, strict=True):
        print(f"{options.ops:,} {op}: parse {parsing * 1000:.1f} ms, print {printing * 1000:.1f} ms")
    print(f"ratio: {sum(best[1]) / sum(best[0]):.2f}")


if __name__ == "__main__":
    main()
