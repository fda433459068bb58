"""Calls anything in `stratir.ir` on anything, live or stale, and expects at worst an ordinary exception.

The stub says which arguments fit, so that most calls get past the first check and new methods are covered too.
"""

import ast
import io
import os
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pytest

from stratir import _native, ir
from stratir.passmanager import PassManager

SOURCE = """
memref.global @table : memref<2xi32> = dense<[4, 5]>
func.func private @helper(%v: i32) -> i32 { return %v : i32 }
func.func @f(%c: i1, %n: index, %m: memref<?x4xf32, strided<[4, 1]>>, %x: i32) -> i32 attributes {
    a.list = [1.5, "s", @a::@b, unit, array<i8: 1>, {k = true}, affine_map<(i)[s] -> (i * s, i mod 3)>, i8],
    a.more = [affine_set<(i) : (i >= 0)>, dense<2.0> : vector<2xf16>, tuple<complex<f32>>, !llvm.ptr, loc("f":1:2)]} {
  %zero = arith.constant 0 : index
  %sum = scf.for %i = %zero to %n step %n iter_args(%t = %x) -> i32 {
    %e = memref.load %m[%i, %zero] : memref<?x4xf32, strided<[4, 1]>>
    %next = func.call @helper(%t) : (i32) -> i32
    scf.yield %next : i32
  }
  cf.cond_br %c, ^left(%sum : i32), ^right
^left(%y: i32):
  %r:2 = "a.box"(%y) ({ "a.end"() : () -> () }) : (i32) -> (i32, tensor<*xi8>)
  return %r#0 : i32
^right:
  %d = arith.addi %x, %x : i32
  return %d : i32
}
"""
NUMBERS = [0, 0, 1, 1, 2, 3, 8, -1, -2, 65, 2**31, 2**63 - 1, -(2**63), 2**80]
STRINGS = ["", "f", "helper", "private", "value", "sym_name", "i32", "llvm.ptr", "llvm.array", "\0é", "a.b", "any(cse)"]
STRINGS += ["arith.addi", "arith.cmpi", "func.func", "scf.if", "cf.br", "memref.subview", "builtin.module", "[1]"]
ARRAYS = [np.arange(4), np.ones((2, 2), "f").T, np.array(True), np.zeros(0, "b"), b"bytes"]
ORDINARY = (ValueError, TypeError, LookupError, RuntimeError, AttributeError, OverflowError, StopIteration, BufferError)
ALIASES = {
    "_Operand": "Value",
    "_Place": "InsertionPoint",
    "_Term": "AffineExpr",
    "_Text": "str",
    "SupportsIndex": "int",
}
# These would leave a `with` block open, touch files, or let invalid IR reach a pass.
SKIPPED = {"__enter__", "__exit__", "__class_getitem__", "__init__", "parseFile", "enable_ir_printing"}
SKIPPED |= {"enable_verifier"}


def methods():
    for node in ast.parse(Path(_native.__file__).with_name("_native.pyi").read_text()).body:
        if isinstance(node, ast.ClassDef) and node.name != "_Engine":
            yield from ((node.name, m) for m in node.body if isinstance(m, ast.FunctionDef) and m.name not in SKIPPED)


METHODS = list(methods())
ON_IR = [(name, m) for name, m in METHODS if re.search("Op|Block|Region|Value|Seq|Symbol[T]|Point|Pass|Asm", name)]


class Session:
    def __init__(self, seed):
        self.random, self.pools = random.Random(seed), defaultdict(list)

    def keep(self, item):
        if isinstance(item, list | tuple):
            for element in item:
                self.keep(element)
        elif type(item).__module__.startswith("stratir"):
            for cls in type(item).__mro__:
                pool = self.pools[cls.__name__]
                # Dropping handles is part of the test.
                pool.insert(self.random.randint(0, len(pool)), item)
                del pool[60:]

    def add_module(self, context):
        module = ir.Module.parse(SOURCE, context)
        self.keep([context, module, PassManager.parse("any(inline,canonicalize,symbol-dce)", context)])
        for op in ir.get_ops_of_type(module):
            blocks = [block for region in op.regions for block in region]
            self.keep([op, op.location, op.operands, op.attributes, *op.results, *op.regions, *blocks])
            self.keep([[value.type for value in op.operands], [list(block.arguments) for block in blocks]])
            for attribute in op.attributes.values():
                self.keep(list(attribute) if isinstance(attribute, ir.ArrayAttr) else attribute)

    def meddle(self, *_):
        self.call(ON_IR)

    def argument(self, annotation):
        choose = self.random.choice
        if self.random.random() < 0.03:
            return choose([None, 1, "f", [None], choose(self.pools["object"])])
        if isinstance(annotation, ast.BinOp):
            return self.argument(choose([annotation.left, annotation.right]))
        name = ast.unparse(annotation).partition("[")[0]
        if name in ("Iterable", "Sequence", "list"):
            return [self.argument(annotation.slice) for _ in range(choose([0, 1, 1, 2, 2, 3]))]
        plain = {
            "int": NUMBERS,
            "str": STRINGS,
            "bool": [False, True],
            "SupportsFloat": [0.5, float("nan"), 1e300],
            "Any": ARRAYS,
            "Buffer": ARRAYS,
            "slice": [slice(*self.random.choices([None, *NUMBERS], k=3))],
            "dict": [{choose(STRINGS): choose(self.pools["Attribute"])}],
            "Callable": [self.meddle],
            "SupportsWrite": [io.BytesIO(), io.StringIO()],
        }
        name = ALIASES.get(name, name)
        return choose(plain.get(name) or self.pools[name] or [None])

    def call(self, candidates):
        owner, method = self.random.choice(candidates)
        decorators = [ast.unparse(decorator) for decorator in method.decorator_list]
        parameters = [p for p in method.args.posonlyargs + method.args.args if p.annotation]
        optional = len(method.args.defaults)
        given = parameters[: len(parameters) - self.random.choice([optional, self.random.randint(0, optional)])]
        arguments = [self.argument(parameter.annotation) for parameter in given]
        is_static = method.name == "__new__" or "staticmethod" in decorators or "classmethod" in decorators
        if not is_static and not self.pools[owner]:
            return None
        receiver = getattr(_native, owner) if is_static else self.random.choice(self.pools[owner])
        try:
            if "property" in decorators:
                self.keep(getattr(receiver, method.name))
            elif f"{method.name}.setter" in decorators:
                setattr(receiver, method.name, arguments[0])
            else:
                self.keep((receiver if method.name == "__new__" else getattr(receiver, method.name))(*arguments))
        except (*ORDINARY, ir.MLIRError) as error:
            may_assume_verified = method.name in ("print", "get_asm") and len(arguments) > 7
            assert may_assume_verified or "stratir has a bug" not in str(error), f"{owner}.{method.name}{arguments}"
            return "stale" if "invalidated" in str(error) else "refused"
        return "done"


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 4))))
def test_random_calls_raise_only_ordinary_exceptions(context, seed):
    session, outcomes, other = Session(seed), Counter(), ir.Context()
    for step in range(8000):
        if step % 400 == 0:
            owner = other if step % 2400 == 1200 else context
            owner.allow_unregistered_dialects = True
            session.add_module(owner)
        outcomes[session.call(ON_IR if step % 2 else METHODS)] += 1
    assert outcomes["done"] > 3000 and outcomes["refused"] > 500 and outcomes["stale"] > 20, outcomes
