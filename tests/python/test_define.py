"""Dialects that are defined in Python."""

import doctest
import enum
import gc
import os
import re
import shutil
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import Annotated, ClassVar, TypeVar

import pytest

from stratir import define, ir
from stratir.define import I32, I64, DefinitionError, Is, Of, Operand, Result, traits
from stratir.dialects import llvm
from stratir.passmanager import PassManager

ROOT = Path(__file__).parents[2]
T = TypeVar("T", I32, I64, ir.FloatType)
toy = define.Dialect("toy")


@toy.enum("mode")
class Mode(enum.Enum):
    WRAP = enum.auto()
    CLAMP = enum.auto()


@toy.enum("access")
class Access(enum.Flag):
    READ = 1
    WRITE = 2


@toy.type("cell", traits.MemRefElement, format="`<` $element (`in` $bank^)? `>`")
class Cell(define.Type):
    element: ir.IntegerType | ir.FloatType
    bank: int = 0


@toy.attribute("tag")
class Tag(define.Attribute):
    names: list[str]
    weight: float
    mode: Mode


class Binary(define.Op):
    COST: ClassVar[int] = 1
    lhs: Operand[T]
    rhs: Operand[T]
    result: Result[T]


@toy.op("add", traits.Pure, format="$lhs `,` $rhs (`mode` `` $mode^)? attr-dict `:` type($result)")
class Add(Binary):
    mode: Mode = Mode.WRAP


@toy.op("double", traits.Pure)
class Double(Binary):
    def __init__(self, value):
        super().__init__(value, value)


@toy.op("load", format="$source attr-dict `:` type($source)")
class Load(define.Op):
    source: Annotated[Operand[Annotated[ir.MemRefType, Of(ir.F32Type)]], traits.Read]
    result: Result[Annotated[ir.Type, Is("vector<4xf32>")]]


@toy.op("log", traits.Write)
class Log(define.Op):
    after: "Operand[Cell | llvm.PointerType] | None"
    values: list[Operand]
    tag: Tag | None
    sizes: list[int] | None
    type_: ir.Type = "i8"
    access: Access = Access(0)
    urgent: define.Unit = False
    ratio: float = 0.5
    is_new: bool = True
    target: define.SymbolRef | None = None


@toy.op("task", traits.Symbol, traits.IsolatedFromAbove, format="$sym_name attr-dict-with-keyword $body")
class Task(define.Op):
    body: ir.Region


@toy.op("jump", traits.Terminator, traits.HasParent(Task), format="$target attr-dict")
class Jump(define.Op):
    target: ir.Block


@pytest.fixture
def context():
    with toy.load(ir.Context()) as context, ir.Location.unknown():
        yield context


def function(body, arguments="%x: i32"):
    return ir.Module.parse(f"func.func @f({arguments}) {{\n{body}\nreturn }}")


def block_of(module):
    return module.body.operations[0].regions[0].blocks[0]


def lines(module):
    return [line.strip() for line in str(module).splitlines()[2:-3]]


def run(passes, module):
    PassManager.parse(f"builtin.module({passes})", module.context).run(module.operation)
    return module


def test_a_pure_op_is_merged_and_removed_with_no_call_into_python(context):
    text = """func.func @f(%x: i32, %m: memref<4xf32>) -> (i32, i32, i32) {
      %a = toy.add %x, %x : i32
      %b = toy.add %x, %x mode<wrap> : i32
      %c = toy.add %x, %x mode<clamp> : i32
      %dead = toy.add %a, %c : i32
      %unread = toy.load %m : memref<4xf32>
      return %a, %b, %c : i32, i32, i32
    }"""
    passes, calls = PassManager.parse("builtin.module(cse, canonicalize)"), []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        module = ir.Module.parse(text)
        passes.run(module.operation)
        printed = str(module)
    finally:
        sys.setprofile(None)
    assert calls == [] and context.get_num_threads() == ir.Context().get_num_threads()
    assert [line.strip() for line in printed.splitlines()[2:-2]] == [
        "%0 = toy.add %arg0, %arg0 : i32",
        "%1 = toy.add %arg0, %arg0 mode<clamp> : i32",
        "return %0, %0, %1 : i32, i32, i32",
    ]


def test_ops_are_built_and_come_back_as_their_classes(context):
    module = function("", "%x: i32, %c: !toy.cell<f32>")
    x, cell = block_of(module).arguments
    with ir.InsertionPoint.at_block_begin(block_of(module)):
        total = Add(x, Double(x), mode=Mode.CLAMP)
        tag = Tag.get(["a"], 2.0, Mode.WRAP)
        Log([x, total], after=cell, tag=tag, sizes=[1, 2], access=~Access(0), urgent=True, ratio=2.5, target="f")
        Log([])
    assert module.operation.verify()
    data = BytesIO()
    module.operation.write_bytecode(data)
    for source in (str(module), data.getvalue()):
        double, add, log, plain, _ = block_of(ir.Module.parse(source))
        assert (type(double), type(add), type(log)) == (Double, Add, Log)
        assert (add.rhs, add.mode, add.result.type) == (double.result, Mode.CLAMP, x.type)
        assert (type(log.after.type), log.values[1], log.tag, log.sizes) == (Cell, add.result, tag, [1, 2])
        assert (log.access, log.urgent, log.ratio, log.target) == (Access.READ | Access.WRITE, True, 2.5, "f")
        assert (plain.after, len(plain.values), plain.tag, plain.sizes, plain.target) == (None, 0, None, None, None)
        assert (str(plain.type_), plain.access, plain.urgent, plain.is_new) == ("i8", Access(0), False, True)
    plain.type_, plain.access = x.type, Access.WRITE
    assert "type = i32" in str(plain) and "#toy.access<write>" in str(plain)


def test_regions_successors_and_symbols(context):
    task = Task("t")
    entry, loop = task.body.blocks.append(), task.body.blocks.append()
    jumps = [Jump(loop, ip=ir.InsertionPoint(block)) for block in (entry, loop)]
    assert task.verify() and task.sym_name == "t" and jumps[0].target == loop
    assert str(task).startswith("toy.task @t {\n  toy.jump ^bb1")


def test_types_and_attributes_have_their_parameters(context):
    f32 = ir.F32Type.get()
    assert [str(Cell.get(f32)), str(Cell.get(f32, bank=2))] == ["!toy.cell<f32>", "!toy.cell<f32 in 2>"]
    cell = ir.MemRefType(ir.Type.parse("memref<2x!toy.cell<i8 in 3>>")).element_type
    assert (type(cell), cell.element.width, cell.bank) == (Cell, 8, 3) and not Cell.isinstance(f32)
    tag = ir.Attribute.parse(str(Tag.get(["a", "b"], 1.5, Mode.CLAMP)))
    assert (type(tag), tag.names, tag.weight, tag.mode) == (Tag, ["a", "b"], 1.5, Mode.CLAMP)
    with pytest.raises(ir.MLIRError, match="failed to verify 'element'"):
        Cell.get(ir.IndexType.get())
    with pytest.raises(TypeError, match="Tag.names"):
        Tag.get("ab", 1.0, Mode.WRAP)
    with pytest.raises(TypeError, match=r"Cell.get\(\) missing .* 'element'"):
        Cell.get()
    with pytest.raises(ValueError, match="Cannot cast"):
        Cell(f32)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("toy.add %i, %i : index", "32-bit signless integer or 64-bit signless integer or floating-point, but got"),
        ('"toy.add"(%x, %x) : (i32, i32) -> i64', "all of {lhs, rhs, result} have same type"),
        ("toy.load %m : memref<i8>", "must be memref of 32-bit float values, but got 'memref<i8>'"),
        ('"toy.log"(%x) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()', "must be !toy.cell or !llvm.ptr"),
        ("toy.jump ^next ^next:", "expects parent op 'toy.task'"),
    ],
)
def test_constraints_refuse(context, body, message):
    with pytest.raises(ir.MLIRError, match=re.escape(message)):
        function(body, "%x: i32, %i: index, %m: memref<i8>")


def test_a_dialect_is_only_in_the_contexts_that_load_it(context):
    other = define.Dialect("other")

    @other.op("use", format="$cell attr-dict `:` type($cell)")
    class Use(define.Op):
        cell: Operand[Cell]

    with pytest.raises(RuntimeError, match="Use is of no dialect that has been loaded"):
        Use()
    for _ in range(2):
        with other.load(toy.load(toy.load(ir.Context()))):
            assert type(block_of(function("other.use %c : !toy.cell<i1>", "%c: !toy.cell<i1>")).operations[0]) is Use
    assert not context.is_registered_operation("other.use")
    with ir.Context(), ir.Location.unknown(), pytest.raises(ValueError, match="'toy' is not loaded"):
        Task("t")
    with pytest.raises(ValueError, match="another dialect is named 'arith'"):
        define.Dialect("arith").load()
    with pytest.raises(DefinitionError, match="Late: the dialect 'other' has been loaded"):
        other.op("late")(type("Late", (define.Op,), {}))


def hooked(fields=None, **hooks):
    """A context that has `h.op`, a pure op from one `i32` to another with these methods."""
    dialect, fields = define.Dialect("h"), fields or {"input": Operand[I32], "result": Result[I32]}
    format = "operands attr-dict `:` functional-type(operands, results)" if len(fields) > 2 else "$input attr-dict"
    dialect.op("op", traits.Pure, format=format)(type("Hooked", (define.Op,), {"__annotations__": fields, **hooks}))
    return dialect.load(ir.Context())


USED = "%0 = h.op %x  vector.print %0 : i32"


def raising(error):
    def hook(*_):
        raise error

    return hook


@pytest.mark.parametrize(
    ("verify", "message"),
    [
        (raising(ValueError("is odd")), r"2:6: 'h.op' op is odd"),
        (raising(KeyError("k")), r"hook raised KeyError at .*test_define.py:\d+: 'k'"),
        (lambda op: False, "was refused by"),
        (lambda op: op.operation.parent.erase(), "cannot change the IR"),
        (lambda op: op.operation.attributes.__setitem__("a", ir.UnitAttr.get()), "cannot change the IR"),
        (lambda op: raising(ValueError(f"is {op}"))(), "op is %0 = h.op %arg0"),
    ],
)
@pytest.mark.parametrize("name", ["verify", "verify_regions"])
def test_a_verifier_gives_diagnostics(name, verify, message):
    with hooked(**{name: verify}), pytest.raises(ir.MLIRError, match=message):
        function(USED)


def test_verify_still_runs_every_check_and_an_interrupt_gets_out():
    seen = []
    with hooked(verify=lambda op: seen.append(op)):
        op = block_of(function(USED)).operations[0]
        assert op.verify() is True and seen == [op, op]
        del op
        seen.pop()
        gc.collect()
        with pytest.raises(RuntimeError, match="invalidated"):
            str(seen[0])
    with hooked(verify=raising(KeyboardInterrupt())), pytest.raises(KeyboardInterrupt):
        function(USED)


def test_an_interrupt_gets_out_of_the_verifier_of_a_type():
    dialect = define.Dialect("h")
    stopped = dialect.type("t")(type("Stopped", (define.Type,), {"verify": raising(KeyboardInterrupt())}))
    with dialect.load(ir.Context()):
        with pytest.raises(KeyboardInterrupt):
            stopped.get()
        assert function("").operation.verify()


def test_folds_get_constants_by_field_and_give_values():
    seen = []

    def fold(op, first, rest):
        seen.append((first, [it and it.value for it in rest]))
        return op.rest[1], op.first

    fields = {"first": Operand[I32], "rest": list[Operand[I32]], "outputs": list[Result[I32]]}
    with hooked(fields, fold=fold):
        body = """%c = arith.constant 5 : i32  %a, %b = h.op %x, %x, %c : (i32, i32, i32) -> (i32, i32)
            vector.print %a : i32  vector.print %b : i32"""
        assert lines(run("canonicalize", function(body)))[1:] == [
            f"vector.print %{v} : i32" for v in ("c5_i32", "arg0")
        ]
    assert seen == [(None, [None, 5])]


@pytest.mark.parametrize(
    ("hooks", "error", "message"),
    [
        ({"fold": raising(KeyError("k"))}, KeyError, "k"),
        ({"fold": lambda op, _: 3}, TypeError, "gave int, not a Value"),
        ({"fold": lambda op, _: op.result}, ValueError, "its own result"),
        ({"fold": lambda op, _: [op.input] * 2}, ValueError, "2 values for 1 results"),
        ({"fold": lambda op, _: op.input.owner.arguments[1]}, TypeError, "of type f32 for one of type i32"),
        ({"fold": lambda op, _: ir.UnitAttr.get(ir.Context())}, ValueError, "another context"),
        ({"fold": lambda op, _: op.erase()}, ValueError, "cannot change the IR"),
        ({"canonicalize": raising(KeyError("k"))}, KeyError, "k"),
    ],
)
def test_an_exception_in_a_fold_or_a_pattern_comes_out_of_the_pass(hooks, error, message):
    with hooked(**hooks):
        module = function(USED, "%x: i32, %f: f32")
        with pytest.raises(error, match=message):
            run("canonicalize", module)
        assert module.operation.verify() and lines(module)[0] == "%0 = h.op %arg0"


def test_a_pattern_canonicalizes():
    with hooked(canonicalize=lambda op, rewriter: rewriter.replace_op(op, op.input)):
        assert lines(run("func.func(canonicalize)", function(USED))) == ["vector.print %arg0 : i32"]


def test_hooks_stay_on_the_threads_that_share_a_context():
    threads = set()
    context = hooked(verify=lambda op: threads.add(threading.get_ident()), fold=lambda op, _: op.input)
    context.enable_multithreading(True)
    assert context.get_num_threads() == 1
    # Enough ops and functions that a context without hooks would use workers.
    filler = "".join(f"%v{index} = arith.addi %x, %x : i32\n" for index in range(100))
    text = "".join(f"func.func @f{index}(%x: i32) {{ {USED}\n{filler} return }}\n" for index in range(50))

    def work(_):
        assert "h.op" not in str(run("func.func(canonicalize)", ir.Module.parse(text, context)))
        return threading.get_ident()

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(work, range(3), timeout=120)) == threads


def test_hooks_do_not_keep_a_context_alive():
    context = weakref.ref(hooked(verify=lambda op: None))
    gc.collect()
    assert context() is None


@pytest.mark.parametrize(
    ("members", "options", "message"),
    [
        ({"x": dict}, {}, "Bad.x: dict is not a constraint on attributes"),
        ({"x": Operand[int]}, {}, "Bad.x: int is not a constraint on types"),
        ({"x": "Operand[Nothing]"}, {}, "Bad.x: cannot evaluate 'Operand[Nothing]': name 'Nothing' is not defined"),
        ({"x": Operand[Annotated[ir.Type, Is("tensor<")]]}, {}, "Bad.x: cannot read 'tensor<'"),
        ({"x": Operand[define.Type]}, {}, "Bad.x: Type stands for no kind"),
        ({"x": ir.Region | None}, {}, "Bad.x: it can be empty, but not None"),
        ({"type": int}, {}, "Bad.type: Python or OpView has a use for this name: call it type_"),
        ({"x": int}, {"x": "one"}, "Bad.x: the default 'one' does not fit"),
        ({"x": int | None}, {"x": 1}, "Bad.x: it may be absent"),
        ({"x": Operand}, {"x": 1}, "Bad.x: only an attribute can have a default"),
        ({"x": Operand}, {"fold": lambda self: None}, "Bad.fold: it must take (self, x)"),
        ({"x": Operand[I32]}, {"format": "$y attr-dict"}, "Bad: 'bad.op' has an invalid format"),
        ({}, {"traits": ["Pure"]}, "Bad: 'Pure' is not a trait"),
        ({}, {"traits": [traits.VectorElement]}, "Bad: it cannot have the trait VectorElement"),
        ({}, {"traits": [traits.ConstantLike]}, "Bad: 'bad.op' has no property 'value'"),
        ({}, {"base": object}, "Bad: it must extend stratir.define.Op"),
        ({}, {"base": Add}, "Bad: Add is a definition already"),
        ({"x": Operand}, {"base": define.Type}, "Bad.x: only an op can have such a field"),
        ({}, {"base": define.Type, "verify": lambda self: None}, "Bad.verify: it must take ()"),
        ({"x": int}, {"base": define.Type, "format": "$y"}, "Bad: '!bad.op' has an invalid format"),
    ],
)
def test_a_mistake_names_its_class_and_field(members, options, message):
    dialect, base = define.Dialect("bad"), options.pop("base", define.Op)
    adder = dialect.type if base is define.Type else dialect.op
    with pytest.raises(DefinitionError, match=re.escape(message)):
        add = adder("op", *options.pop("traits", ()), format=options.pop("format", None))
        add(type("Bad", (base,), {"__annotations__": members, **options}))
        dialect.load()


def test_irdl_loads_from_a_file(tmp_path):
    path = tmp_path / "coin.irdl.mlir"
    path.write_text("irdl.dialect @coin { irdl.operation @toss }")
    assert define.load_irdl(path).is_registered_operation("coin.toss")
    with pytest.raises(ir.MLIRError):
        define.load_irdl("irdl.dialect @coin { irdl.nothing }")


def test_the_examples_in_the_manual_work():
    text, names = (ROOT / "docs/python-dialects.md").read_text(), {"__name__": __name__}
    exec(text.partition("```python")[2].partition("```")[0], names)
    examples = doctest.DocTestParser().get_doctest(text.replace("```\n", "\n"), names, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert attempted > 5 and not failed
    with pytest.raises(ir.MLIRError, match="it needs a bit"):
        ir.Type.parse("!calc.fixed<0>", names["calc"].load(ir.Context()))


def script(path, folder, *flags):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
    command = [sys.executable, shutil.copy(ROOT / path, folder), *flags]
    return subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_the_tutorial_runs_from_another_folder(tmp_path):
    assert script("examples/span.py", tmp_path) == "7\n"


def test_the_benchmark_runs(tmp_path):
    assert "ratio: " in script("benchmarks/python_dialect.py", tmp_path, "--ops=1500", "--runs=1")
