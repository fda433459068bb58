"""Seeded generators of the programs that the benchmark times."""

import random
from collections.abc import Iterator


def scalar_code(functions: int = 4000, ops: int = 80) -> Iterator[str]:
    """One module of functions on integers and floats, with branches and some work for the optimiser."""
    rng = random.Random(1)
    opcodes = {"i64": ["addi", "subi", "muli", "andi", "minui"], "f32": ["addf", "mulf", "subf", "maximumf"]}
    yield "module {\n"
    for function in range(functions):
        pools = {"i64": ["%n"], "f32": ["%x"]}
        yield f"  func.func @scalar{function}(%n: i64, %x: f32, %flag: i1) -> (i64, f32) {{\n"
        for step in range(ops):
            ty = rng.choice(list(pools))
            last, other, name, roll = pools[ty][-1], rng.choice(pools[ty][-5:]), f"%{step}", rng.random()
            opcode = rng.choice(opcodes[ty])
            if roll < 0.15:
                other = f"%k{step}"
                yield f"    {other} = arith.constant {rng.randrange(200)}{'.5' if ty == 'f32' else ''} : {ty}\n"
            if roll > 0.95:
                yield f"    {name} = scf.if %flag -> ({ty}) {{\n"
                yield f"      %then = arith.{opcode} {last}, {other} : {ty}\n      scf.yield %then : {ty}\n"
                yield f"    }} else {{\n      scf.yield {last} : {ty}\n    }}\n"
            else:
                yield f"    {name} = arith.{opcode} {last}, {other} : {ty}\n"
            pools[ty].append(name)
        yield f"    return {pools['i64'][-1]}, {pools['f32'][-1]} : i64, f32\n  }}\n"
    yield "}\n"


def kernels(count: int = 6000) -> Iterator[str]:
    """One module of linalg and affine kernels on buffers, whose shapes seldom repeat."""
    rng = random.Random(2)
    yield "module {\n"
    for kernel in range(count):
        m, n, k = (rng.randrange(2, 300) for _ in range(3))
        a, b, c = f"memref<{m}x{k}xf32>", f"memref<{k}x{n}xf32>", f"memref<{m}x{n}xf32>"
        yield f"""  func.func @kernel{kernel}(%a: {a}, %b: {b}, %c: {c}, %scale: f32) {{
    %zero = arith.constant 0.0 : f32
    %product = memref.alloc() : {c}
    linalg.fill ins(%zero : f32) outs(%product : {c})
    linalg.matmul ins(%a, %b : {a}, {b}) outs(%product : {c})
    affine.for %i = 0 to {m} {{
      affine.for %j = 1 to {n} {{
        %left = affine.load %product[%i, %j - 1] : {c}
        %here = affine.load %product[%i, %j] : {c}
        %sum = arith.addf %left, %here : f32
        %scaled = arith.mulf %sum, %scale : f32
        %root = math.sqrt %scaled : f32
        affine.store %root, %c[%i, %j] : {c}
      }}
    }}
    memref.dealloc %product : {c}
    return
  }}
"""
    yield "}\n"


def model(layers: int = 300, weight_bytes: int = 60_000) -> Iterator[str]:
    """A framework's export: one function of unregistered ops, with weights and a location for each op."""
    rng = random.Random(3)
    ty, value = f"tensor<{weight_bytes // 4}xf32>", "%input"
    yield f"func.func @main(%input: {ty}) -> {ty} {{\n"
    for layer in range(layers):
        weights = rng.randbytes(weight_bytes).hex()
        yield f'  %w{layer} = "net.weights"() <{{value = dense<"0x{weights}"> : {ty}}}> : () -> {ty}\n'
        for step in range(200):
            name, opcode = f"%l{layer}_{step}", rng.choice(["add", "multiply", "subtract"])
            place = f'loc("layer{layer}/{opcode}"("net.py":{rng.randrange(500)}:8))'
            yield f'  {name} = "net.{opcode}"({value}, %w{layer}) : ({ty}, {ty}) -> {ty} {place}\n'
            value = name
    yield f"  return {value} : {ty}\n}}\n"


def timed_matmul(size: int) -> Iterator[str]:
    """A program that multiplies two square matrices, and returns the seconds that this took."""
    ty = f"memref<{size}x{size}xf32>"
    yield "func.func private @rtclock() -> f64\nfunc.func @main() -> f32 {\n  %one = arith.constant 1.0 : f32\n"
    for name in "abc":
        yield f"  %{name} = memref.alloc() : {ty}\n  linalg.fill ins(%one : f32) outs(%{name} : {ty})\n"
    yield f"""  %start = call @rtclock() : () -> f64
  linalg.matmul ins(%a, %b : {ty}, {ty}) outs(%c : {ty})
  %end = call @rtclock() : () -> f64
  %wide = arith.subf %end, %start : f64
  %seconds = arith.truncf %wide : f64 to f32
  // Using the product keeps an optimiser from dropping it.
  %first = arith.constant 0 : index
  %element = memref.load %c[%first, %first] : {ty}
  %result = arith.minimumf %seconds, %element : f32
  return %result : f32
}}
"""
