"""The classes, builder functions and enums that are made from the op tables."""

import importlib
import inspect
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

from stratir import _native, ir
from stratir.dialects import _attributes, _classes, _ods_common, arith, cf, func, gpu, index, llvm, memref, scf, vector
from stratir.extras import types as T

ROOT = Path(__file__).parents[2]
NAMESPACES = [path.stem[1:-8] for path in sorted((ROOT / "python/stratir/dialects").glob("_*_ops_gen.py"))]


def contents_of(namespace):
    return importlib.import_module(f"stratir.dialects._{namespace}_ops_gen")._contents


@pytest.fixture(autouse=True)
def block():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            yield module.body


@pytest.fixture
def x(block):
    return arith.constant(T.i32(), 1)


def test_each_dialect_has_a_module():
    documented = {path.stem for path in (ROOT / "docs/dialects").glob("*.md")} - {"README"}
    assert set(NAMESPACES) == documented


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_each_op_has_a_class_and_a_function(namespace):
    contents = contents_of(namespace)
    module = importlib.import_module("stratir.dialects." + namespace.replace("async", "async_dialect"))
    assert len(set(contents.names)) == 2 * len(contents.table.op_names) + len(contents.table.enums)
    assert set(contents.names) <= set(module.__all__) <= set(dir(module))
    for mnemonic, name in contents.class_names.items():
        made = getattr(module, name)
        assert made.__doc__ and made is getattr(ir.Context.current.dialects[namespace], name)
        assert type(ir.Operation.create(f"{namespace}.{mnemonic}", ip=False).opview) is made
        layout = contents.layout(mnemonic)
        assert len({part.name for part in layout.parts}) == len(layout.parts)
        for part in layout.attributes:
            kind = _attributes.kind_of(layout.table, part.index)
            assert kind is None or ir.AttrBuilder.contains(kind)
    for name in contents.op_of_function:
        assert inspect.signature(getattr(module, name))


def rebuilt(op):
    """A detached op that the constructor from the tables makes of what the accessors give."""
    namespace, _, mnemonic = op.name.partition(".")
    contents = contents_of(namespace)
    made, layout = contents.get(contents.class_names[mnemonic]), contents.layout(mnemonic)
    arguments = {"results": list(op.results.types)} if layout.infers else {}
    for part in layout.positional + layout.keywords:
        value = getattr(made, part.name).__get__(op)
        if part.role == "result" and value is not None:
            value = value.types if part.size == _classes.VARIADIC else value.type
        arguments[part.parameter] = len(value) if part.role == "region" else value
    return made(**arguments, ip=False).operation


def test_each_op_of_the_suite_is_rebuilt_from_its_accessors():
    checked = set()

    def check(op):
        if op.name.partition(".")[0] in NAMESPACES and op.name not in checked and type(op.opview) is not ir.OpView:
            checked.add(op.name)
            copy = rebuilt(op)
            for part in ("operands", "successors"):
                assert list(getattr(copy, part)) == list(getattr(op, part)), op.name
            assert (copy.results.types, len(copy.regions)) == (op.results.types, len(op.regions)), op.name
            assert set(copy.attributes.items()) <= set(op.attributes.items()), op.name
            copy.erase()
        return ir.WalkResult.ADVANCE

    ir.Context.current.allow_unregistered_dialects = True
    for path in sorted((ROOT / "tests").rglob("*.mlir")):
        for text in path.read_bytes().split(b"// -----"):
            if b"expected-error" not in text:
                try:
                    module = ir.Module.parse(text)
                except ir.MLIRError:
                    continue
                module.operation.walk(check)
    assert len(checked) > 350


@pytest.mark.parametrize(
    ("callable_", "expected"),
    [
        (arith.AddIOp, "lhs rhs * overflowFlags results"),
        (arith.addi, "lhs rhs * overflow_flags results"),
        (arith.CmpIOp, "predicate lhs rhs * results"),
        (arith.trunci, "out in_ * overflow_flags"),
        (cf.cond_br, "condition true_dest_operands false_dest_operands true_dest false_dest * branch_weights"),
        (llvm.AddOp, "lhs rhs overflowFlags * results"),
        (llvm.intr_fabs, "in_ * fastmath_flags results"),
        (memref.expand_shape, "result src reassociation output_shape static_output_shape *"),
        (scf.reduce, "operands_ num_reductions *"),
        (scf.WhileOp, "results_ inits *"),
        (vector.TransferReadOp, "vector base indices permutation_map padding in_bounds * mask"),
    ],
)
def test_signatures_are_upstreams(callable_, expected):
    assert str(inspect.signature(callable_)).replace("=None", "").replace(",", "") == f"({expected} loc ip)"


def test_a_builder_gives_a_result_the_results_or_the_op(x):
    assert isinstance(arith.addi(x, x), ir.OpResult)
    assert arith.addui_extended(T.i32(), T.bool(), x, x).types == [T.i32(), T.bool()]
    assert isinstance(func.return_([x]), func.ReturnOp)


def test_an_op_stands_for_its_results(x):
    pair = arith.MulSIExtendedOp(x, x)
    assert list(func.ReturnOp(pair, ip=False).operands_) == [pair.low, pair.high]
    assert arith.AddIOp(x.owner, x.owner.results).rhs == x
    with pytest.raises(ValueError, match="has 2 results"):
        arith.addi(pair, x)


def test_results_replace_the_inferred_types(x):
    assert arith.addi(x, x, results=[T.i64()]).type == T.i64()
    with pytest.raises(TypeError, match="unexpected keyword argument 'results'"):
        arith.extsi(T.i64(), x, results=[])


def test_attributes_are_read_set_and_deleted(x):
    buffer = memref.AllocOp(T.memref(2, T.f32()), [], [])
    assert buffer.alignment is None
    buffer.alignment = 16
    assert str(buffer.alignment) == "16 : i64"
    del buffer.alignment
    assert "alignment" not in buffer.attributes
    with pytest.raises(KeyError):
        del buffer.alignment
    table = memref.GlobalOp("table", T.memref(2, T.f32()), constant=True)
    assert table.constant is True
    table.constant = False
    assert table.constant is False and "constant" not in table.attributes
    with pytest.raises(ValueError, match="mandatory"):
        table.sym_name = None
    with pytest.raises(AttributeError):
        arith.AddIOp(x, x).lhs = x


def test_python_values_become_attributes(x):
    flags = arith.IntegerOverflowFlags
    assert str(arith.AddIOp(x, x, overflowFlags=flags.nsw | flags.nuw).overflowFlags) == "#arith.overflow<nsw, nuw>"
    assert str(arith.AddIOp(x, x, overflowFlags="nuw,nsw").overflowFlags) == "#arith.overflow<nsw, nuw>"
    assert str(arith.CmpIOp("ult", x, x).predicate) == "6 : i64"
    assert "overflow<nsw>" in str(llvm.AddOp(x, x, llvm.IntegerOverflowFlags.nsw))
    assert str(gpu.ThreadIdOp(gpu.Dimension.y, upper_bound=8)).endswith("gpu.thread_id  y upper_bound 8")
    source = memref.alloc(T.memref(2, 3, T.f32()), [], [])
    assert str(memref.CollapseShapeOp(T.memref(6, T.f32()), source, [range(2)]).reassociation) == "[[0, 1]]"
    lanes = arith.constant(T.vector(2, 3, T.f32()), 0.0)
    assert vector.TransposeOp(T.vector(3, 2, T.f32()), lanes, reversed(range(2))).verify()


def test_enums_print_as_the_ir_does():
    assert (str(arith.CmpFPredicate.AlwaysTrue), f"{index.IndexCmpPredicate.SLT}") == ("true", "slt")
    assert str(arith.FastMathFlags.nnan | arith.FastMathFlags.ninf) == "nnan,ninf"
    assert pickle.loads(pickle.dumps(llvm.Linkage.WeakODR)) is llvm.Linkage.WeakODR
    assert (
        str(ir.AttrBuilder.get("Arith_FastMathAttr")(arith.FastMathFlags.fast, context=None)) == "#arith.fastmath<fast>"
    )
    assert str(ir.AttrBuilder.get("FastMathFlags")(arith.FastMathFlags.nnan, context=None)) == "2 : i32"


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda x: arith.AddIOp(x), TypeError, r"AddIOp.__init__\(\) missing a required positional argument: 'rhs'"),
        (lambda x: arith.addi(x, x, x), TypeError, r"addi\(\) takes 2 positional arguments but 3 were given"),
        (lambda x: arith.addi(x, x, lhs=x), TypeError, "multiple values for argument 'lhs'"),
        (lambda x: arith.addi(x, 1), ValueError, 'Operand 1 of operation "arith.addi" must be a Value'),
        (lambda x: arith.addi(None, x), ValueError, "'lhs': it cannot be None"),
        (lambda x: arith.extsi(x, x), ValueError, "must be a Type"),
        (lambda x: func.return_(x), ValueError, "must be a Sequence of Value"),
        (lambda x: arith.cmpi(99, x, x), ValueError, "99 is not a value of CmpIPredicate"),
        (lambda x: arith.cmpi("less", x, x), ValueError, "'less' is not a case"),
        (lambda x: cf.assert_(x, 3), TypeError, "'msg'.*expected string attribute, got int"),
        (lambda x: cf.br([], x), TypeError, "'dest'"),
        (lambda x: scf.reduce([], -1), ValueError, "regions must be >= 0"),
        (lambda x: scf.reduce([], 1 << 40), ValueError, "maximum"),
        (lambda x: memref.extract_strided_metadata(x), ir.MLIRError, "Operation creation failed"),
        (lambda x: arith.addi(x, x, loc=ir.Location.unknown(ir.Context())), ValueError, "another context"),
        (lambda x: arith.AddIOp.lhs.fget(x.owner), TypeError, "expected a 'arith.addi' op"),
        (lambda x: ir.Operation.create("arith.addi", ip=False).opview.lhs, IndexError, "invalid"),
        (lambda x: arith.NoSuchOp, AttributeError, "'stratir.dialects.arith' has no attribute 'NoSuchOp'"),
    ],
)
def test_mistakes_raise_and_leave_nothing(block, x, mistake, error, message):
    with pytest.raises(error, match=message):
        mistake(x)
    assert len(block.operations) == 1


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_any_arguments_give_an_op_or_an_ordinary_exception(namespace, block):
    choose, contents = random.Random(namespace).choice, contents_of(namespace)
    types = [T.i32(), T.index(), T.vector(2, T.f32()), T.tensor(2, 3, T.f32()), T.memref(4, T.i8()), T.memref(T.i8())]
    values = list(ir.Operation.create("builtin.unrealized_conversion_cast", types).results)
    pools = {"operand": values, "result": types, "successor": [block], "region": [0, 2]}
    attributes = [
        0,
        -1,
        1 << 70,
        True,
        "x",
        [],
        [1, -5],
        [[0]],
        T.i32(),
        ir.AffineMap.get_identity(2),
        ir.UnitAttr.get(),
    ]

    def argument(part):
        if part.role == "attribute":
            return choose(attributes)
        if part.size == _classes.VARIADIC and part.role != "region":
            return [choose(pools[part.role]) for _ in range(choose(range(4)))]
        return choose(pools[part.role])

    made = 0
    for mnemonic, name in contents.class_names.items():
        layout = contents.layout(mnemonic)
        for _ in range(8):
            keywords = {part.parameter: argument(part) for part in layout.keywords if choose(range(6)) == 0}
            try:
                op = contents.get(name)(*map(argument, layout.required), **keywords, ip=False)
            except (TypeError, ValueError, OverflowError, RuntimeError, ir.MLIRError) as error:
                assert "stratir has a bug" not in str(error), name
                continue
            made += 1
            for part in layout.parts:
                getattr(op, part.name)
            assert op.operation.name in op.operation.get_asm(print_generic_op_form=True) and str(op)
            op.erase()
    assert made >= len(contents.class_names)


def test_stale_handles_raise(x):
    op = arith.AddIOp(x, x)
    result = op.result
    op.erase()
    for use in (lambda: op.lhs, lambda: op.overflowFlags, lambda: arith.addi(result, x)):
        with pytest.raises(RuntimeError, match="invalidated"):
            use()


def test_a_class_is_made_for_an_op_that_was_defined_at_run_time(x):
    from stratir.dialects import irdl

    text = "irdl.dialect @toy { irdl.operation @pick { %t = irdl.any  irdl.operands(a: variadic %t, b: optional %t) } }"
    irdl.load_dialects(ir.Module.parse(text))
    table = _native._DialectTable.of("toy", ir.Context.current).op("toy.pick")
    op = _classes.op_class(_classes.OpLayout(table), "PickOp", __name__)([x, x])
    assert op.verify() and list(op.a) == [x, x] and op.b is None


def test_helpers_for_dialect_modules(x):
    common, pair = _ods_common, arith.MulSIExtendedOp(x, x)
    assert common.get_op_result_or_value(x.owner) == x == common.get_op_result_or_op_results(x.owner)
    assert list(common.get_op_results_or_values(pair)) == list(common.get_op_result_or_op_results(pair))
    assert common.segmented_accessor("abcdef", ir.DenseI32ArrayAttr.get([1, 0, 3, 2]), 2) == "bcd"
    assert common.equally_sized_accessor("abcdefg", 1, 2, 1, 1) == (4, 3)
    dynamic, _, static = common._dispatch_mixed_values([4, x])
    assert (dynamic, list(static)) == ([x], [4, ir.ShapedType.get_dynamic_size()])


def test_modules_are_imported_and_filled_on_demand():
    program = """
import sys
from stratir import ir
with ir.Context():
    module = ir.Module.parse("%t = async.runtime.create : !async.token  %c = arith.constant 1 : i8")
    assert "stratir.dialects.arith" not in sys.modules
    assert [type(op).__name__ for op in module.body] == ["RuntimeCreateOp", "ConstantOp"]
    from stratir.dialects import _arith_ops_gen, _ods_common, arith
    assert "SubIOp" not in vars(_arith_ops_gen) and "inspect" not in sys.modules

    class Mine(ir.OpView):
        OPERATION_NAME = "arith.subi"

    try:
        _ods_common._cext.register_operation(_arith_ops_gen._Dialect)(Mine)
    except RuntimeError:
        _ods_common._cext.register_operation(_arith_ops_gen._Dialect, replace=True)(Mine)
        with ir.Location.unknown():
            print(type(arith.subi(module.body.operations[1], module.body.operations[1]).owner).__name__)
"""
    folder = Path(ir.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", program], cwd=folder, stdout=subprocess.PIPE).stdout.split() == [
        b"Mine"
    ]
