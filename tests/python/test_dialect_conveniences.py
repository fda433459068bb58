"""What the modules of dialects add by hand. Each test's module must verify at its end."""

import array

import numpy
import pytest

from stratir import ir
from stratir.dialects import affine, arith, builtin, func, gpu, irdl, linalg, llvm, memref, scf, tensor, vector
from stratir.dialects._linalg_ops_gen import _contents as linalg_contents
from stratir.extras import types as T
from stratir.extras.meta import region_op

DYNAMIC = ir.ShapedType.get_dynamic_size()


@pytest.fixture(autouse=True)
def module():
    with ir.Context(), ir.Location.unknown():
        module = ir.Module.create()
        with ir.InsertionPoint(module.body):
            yield module
        module.operation.verify()


def text(item):
    """The op, or the op of a value, on one line."""
    op = item.owner if isinstance(item, ir.Value) else item
    return " ".join(op.operation.get_asm(use_local_scope=True).split())


def unknown(ty):
    return builtin.unrealized_conversion_cast([ty], [])


def test_a_function_has_a_name_a_type_and_one_entry_block():
    op = func.FuncOp("f", ([T.i32(), T.f32()], []), visibility="private")
    assert (op.name.value, op.operation.name, str(op.type)) == ("f", "func.func", "(i32, f32) -> ()")
    assert op.is_external and str(op.visibility) == '"private"' and str(op.arg_attrs) == "[{}, {}]"
    with pytest.raises(IndexError, match="External"):
        _ = op.arguments
    with pytest.raises(ValueError, match="Expected 2 locations, got: 1"):
        op.add_entry_block([ir.Location.unknown()])
    places = [ir.Location.name("a"), ir.Location.name("b")]
    func.ReturnOp([], ip=ir.InsertionPoint(op.add_entry_block(arg_locs=places)))
    assert [argument.location for argument in op.arguments] == places
    with pytest.raises(IndexError, match="already"):
        op.add_entry_block()
    op.arg_attrs = [{"my.flag": ir.UnitAttr.get()}, ir.DictAttr.get()]
    assert "%arg0: i32 {my.flag}, %arg1: f32" in text(op) and len(op.result_attrs) == 0


def test_python_functions_become_functions_and_calls():
    @func.func(T.i32())
    def both(a):
        return arith.MulSIExtendedOp(a, a)

    @func.FuncOp.from_py_func(T.i32(), name="low", results=[T.i32()])
    def first(a, func_op):
        assert func_op.name.value == "low"
        func.return_([both(a)[0]])

    @func.func()
    def main():
        assert first(arith.constant(T.i32(), 2)).owner.result.type == T.i32()
        func.CallOp([], "main")

    assert str(both.func_op.type) == "(i32) -> (i32, i32)" and main() is None
    assert "call @low(%c2_i32) : (i32) -> i32 call @main() : () -> () return" in text(main.func_op)
    with pytest.raises(ValueError, match="list of arguments"):
        func.CallOp(main.func_op, "main")


def test_conveniences_need_no_current_location():
    context = ir.Context()
    where = {"loc": ir.Location.unknown(context), "ip": False}
    one = arith.ConstantOp.create_index(1, **where)
    half = arith.constant(ir.F32Type.get(context), 0.5, **where)
    loop = scf.ForOp(one, one, one, [half], **where)
    function = func.FuncOp("f", ([half.type], []), body_builder=lambda _: func.return_([]), **where)
    assert function.verify() and loop.inner_iter_args.types == [half.type]
    assert affine.AffineForOp(0, one, **where).context is tensor.EmptyOp([one], half.type, **where).context is context


def test_constants():
    def literal(ty, value):
        return text(arith.constant(ty, value)).partition("constant ")[2]

    assert literal(T.i(128), -(1 << 100)) == f"{-(1 << 100)} : i128"
    assert literal(T.f16(), 2) == "2.000000e+00 : f16"
    assert literal(T.bool(), True) == "true"
    assert literal(T.i64(), numpy.int8(3)) == "3 : i64"
    assert literal(T.vector(2, T.i8()), 7) == "dense<7> : vector<2xi8>"
    assert literal(T.vector(2, T.i32()), array.array("i", [1, 2])) == "dense<[1, 2]> : vector<2xi32>"
    assert literal(T.tensor(1, 2, T.i8()), numpy.array([[1, 2]], "i1")) == "dense<[[1, 2]]> : tensor<1x2xi8>"
    assert arith.ConstantOp(ir.FloatAttr.get(T.f32(), 1.5)).literal_value == 1.5
    with pytest.raises(ValueError, match="literal values"):
        _ = arith.ConstantOp(T.vector(2, T.i8()), 7).literal_value
    with pytest.raises(TypeError):
        arith.constant(T.i32(), 1.5)


def test_modules():
    @builtin.module(sym_name="inner", attrs={"my.flag": ir.UnitAttr.get()})
    def inner():
        builtin.ModuleOp()

    assert text(inner) == "builtin.module @inner attributes {my.flag} { builtin.module { } }".replace("builtin.", "")
    assert isinstance(ir.Module.create().operation.opview, builtin.ModuleOp)


def test_scf_loops():
    zero = arith.constant(T.f32(), 0.0)
    for i in scf.for_(4):
        for _, total, result in scf.for_(i, 8, 2, [zero]):
            scf.yield_([arith.addf(total, total)])
            assert isinstance(result.owner, scf.ForOp)
        for _, (a, b), results in scf.for_(3, iter_args=[i, zero]):
            scf.yield_([a, b])
            assert results.types == [T.index(), T.f32()]
        scf.yield_([])
    assert "scf.for %arg0 = %c0 to %c4 step %c1 {" in str(i.owner.owner.parent)
    with pytest.raises(ValueError, match="must be an integer"):
        next(scf.for_(2.5))

    output = tensor.empty([4, 8], T.f32())
    loop = scf.ForallOp([0, 0], [4, unknown(T.index())], [1, 2], [output])
    assert loop.terminator() == loop.terminator() and not loop.terminator().block.operations
    assert (loop.rank, len(loop.induction_variables), loop.inner_iter_args.types) == (2, 2, [output.type])


def test_scf_choices():
    flag, n = unknown(T.bool()), unknown(T.index())
    one_way, two_way = scf.IfOp(flag), scf.IfOp(flag, has_else=True)
    for block in one_way.then_block, two_way.then_block, two_way.else_block:
        scf.YieldOp([], ip=ir.InsertionPoint(block))
    assert one_way.else_block is None

    def case(_, position, value):
        scf.yield_([arith.constant(T.index(), position + value)])

    chosen = scf.index_switch([T.index()], n, range(5, 7), case, lambda _: scf.yield_([n]))
    assert [block.operations[0].literal_value for block in chosen.owner.case_blocks] == [5, 7]


def test_affine_loops_and_choices():
    n, zero = arith.constant(T.index(), 9), arith.constant(T.f32(), 0.0)
    for i, total in affine.for_(2, n, 3, [zero]):
        choice = affine.AffineIfOp(ir.Attribute.parse("affine_set<(i) : (i - 4 >= 0)>").value, cond_operands=[i])
        affine.yield_([], ip=ir.InsertionPoint(choice.then_block))
        affine.yield_([total])
    assert "= 2 to affine_map<(d0) -> (d0)>(" in text(choice.parent) and "step 3" in text(choice.parent)
    with pytest.raises(ValueError, match="needs 2 operands"):
        affine.AffineForOp(0, ir.AffineMap.get_identity(2), upper_bound_operands=[n])


def test_subviews_infer_their_type():
    fixed, two, n = unknown(T.memref(10, 10, T.i32())), arith.constant(T.index(), 2), unknown(T.index())
    open_ended = unknown(T.memref(DYNAMIC, DYNAMIC, T.i32(), memory_space=1))
    for source, offsets, sizes, strides, expected in [
        (fixed, [1, two], [3, 3], [1, 1], "3x3xi32, strided<[10, 1], offset: 12>"),
        (fixed, [0, 0], [3, 10], [1, 1], "3x10xi32"),
        (fixed, [two, n], [n, 3], [two, n], "?x3xi32, strided<[20, ?], offset: ?>"),
        (open_ended, [0, 0], [2, n], [1, 1], "2x?xi32, strided<[?, 1]>, 1"),
    ]:
        assert str(memref.subview(source, offsets, sizes, strides).type) == f"memref<{expected}>"
    row = T.memref(10, T.i32())
    assert memref.subview(fixed, [0, 0], [1, 10], [1, 1], result_type=row).type == row
    with pytest.raises(ValueError, match="needs 2 offsets"):
        memref.subview(fixed, [0], [1], [1])


def test_tensors_and_vectors():
    n = unknown(T.index())
    assert str(tensor.empty([2, n], T.f32()).type) == "tensor<2x?xf32>"

    @tensor.generate(T.tensor(2, DYNAMIC, T.index()), [n])
    def sums(i, j):
        return arith.addi(i, j)

    assert "tensor.yield" in text(sums)
    assert vector.to_elements(unknown(T.vector(2, 3, T.i8()))).types == [T.i8()] * 6


def test_linalg_named_ops_get_their_bodies(module):
    a, b, c = (tensor.empty(shape, ty) for shape, ty in (([2, 3], T.i8()), ([3, 4], T.i8()), ([2, 4], T.i32())))
    zeros = linalg.fill(arith.constant(T.i32(), 0), outs=[c])
    product = linalg.matmul(a, b, outs=[zeros], cast=linalg.TypeFn.cast_unsigned)
    body = [op.name[6:] for op in product.owner.regions[0].blocks[0]]
    assert product.type == c.type and body[:4] == ["extui", "extui", "muli", "addi"]
    assert linalg.elementwise(c, c, outs=[c], kind=linalg.ElementwiseKind.mul).type == c.type
    assert linalg.transpose(a, outs=[tensor.empty([3, 2], T.i8())], permutation=[1, 0]).results[0].type.shape == [3, 2]
    assert isinstance(linalg.broadcast(a, outs=[tensor.empty([2, 5, 3], T.i8())], dimensions=[1]), linalg.BroadcastOp)
    tiles = linalg.pack(c, tensor.empty([2, 2, 2], T.i32()), [1], [2])
    assert linalg.unpack(tiles, c, [1], [2]).type == c.type

    signal, taps, output = (unknown(T.memref(*shape, T.f32())) for shape in ((1, 9, 1), (3, 1, 1), (1, 4, 1)))
    assert "strides = dense<2>" in text(linalg.conv_1d_nwc_wcf(signal, taps, outs=[output], strides=[2]))

    count = len(module.body.operations)
    with pytest.raises(ir.MLIRError):
        linalg.matmul(a, outs=[c])
    assert len(module.body.operations) == count


def test_each_named_linalg_op_has_a_function():
    for mnemonic in linalg_contents.class_names:
        if [part.name for part in linalg_contents.layout(mnemonic).operands] == ["inputs", "outputs"]:
            assert getattr(linalg, mnemonic).__module__ == linalg.__name__, mnemonic


def test_linalg_bodies_from_python_functions():
    a, total = tensor.empty([4], T.f32()), tensor.empty([], T.f32())

    @linalg.generic([a], [a], [ir.AffineMap.get_identity(1)] * 2, [linalg.IteratorType.parallel])
    def squares(x, _):
        return arith.mulf(x, x)

    @linalg.map([a.type], [squares], a)
    def negated(x, _):
        return arith.negf(x)

    @linalg.reduce([total.type], [negated], [total], [0])
    def summed(x, so_far):
        return arith.addf(x, so_far)

    assert 'iterator_types = ["parallel"]' in text(squares) and summed.type == total.type


def test_region_op_takes_types_from_annotations():
    i8 = T.i8()
    pad = region_op(tensor.PadOp, terminator=lambda values: tensor.yield_(*values))

    @pad(T.tensor(4, i8), tensor.empty([2], i8), [], [], [1], [1])
    def padded(_: T.index()):
        return arith.constant(i8, 0)

    assert "low[1] high[1] { ^bb0(%arg0: index):" in text(padded)


def test_llvm_types():
    pointer = llvm.PointerType.get(3)
    assert type(ir.Type.parse("!llvm.ptr<3>")) is llvm.PointerType and pointer.address_space == 3
    with pytest.raises(ValueError, match="Cannot cast type to PointerType"):
        llvm.PointerType(T.i32())
    pair = llvm.ArrayType.get(pointer, 2)
    signature = llvm.FunctionType.get(pair, [T.i8()], is_var_arg=True)
    assert str(signature) == "!llvm.func<array<2 x ptr<3>> (i8, ...)>"
    assert (signature.return_type.num_elements, signature.inputs, signature.is_var_arg) == (2, [T.i8()], True)
    first, second = (llvm.StructType.new_identified("s", [pair], packed=True) for _ in range(2))
    assert (first.name, second.name, second.body, second.packed, second.opaque) == ("s", "s.1", [pair], True, False)
    hidden = llvm.StructType.get_opaque("hidden")
    assert hidden.opaque and hidden.body is None
    for struct in first, hidden, llvm.StructType.get_literal([]):
        with pytest.raises(ValueError, match="already set"):
            struct.set_body([T.i8()])
    assert llvm.mlir_constant(ir.IntegerAttr.get(T.i8(), 3)).type == T.i8()


def test_gpu_kernels(module):
    module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()

    def body(op):
        gpu.printf("%d", *op.arguments)
        gpu.return_([])

    with ir.InsertionPoint(gpu.GPUModuleOp("device").bodyRegion.blocks.append()):
        signature = T.function(inputs=[T.i32()], results=[])
        kernel = gpu.GPUFuncOp(signature, "run", kernel=True, known_block_size=[4, 1, 1], body_builder=body)
    assert kernel.is_kernel and kernel.name.value == "run"

    @func.func(T.i32())
    def host(n):
        token = gpu.launch_func(["device", "run"], (1, 1, 1), (4, 1, 1), [n], [gpu.wait(gpu.gpu_async_token(), [])])
        assert isinstance(token.type, gpu.AsyncTokenType)

        @gpu.launch((1, 1, 1), (4, 1, 1))
        def inline(*ids):
            gpu.printf("%d", ids[3])

    assert "@device::@run blocks in" in text(host.func_op) and "gpu.terminator" in text(host.func_op)


def test_gpu_objects():
    ir.Context.current.allow_unregistered_dialects = True
    target = ir.Attribute.parse("#nvvm.target")
    made = gpu.ObjectAttr.get(target, gpu.CompilationTarget.Assembly, b"\0code")
    read = ir.Attribute.parse(str(made))
    assert (read.target, read.format, read.object, read.properties) == (target, 2, b"\0code", None)


def test_irdl_defines_a_dialect():
    definitions = ir.Module.create()
    with ir.InsertionPoint(definitions.body), ir.InsertionPoint(irdl.dialect("toy").body):
        with ir.InsertionPoint(irdl.operation_("make").body):
            irdl.results_([irdl.is_(ir.TypeAttr.get(T.i8()))], ["made"], [irdl.Variadicity.single])
    irdl.load_dialects(definitions)
    assert ir.Operation.create("toy.make", [T.i8()]).verify()
    with pytest.raises(ir.MLIRError, match="expected 'i8'"):
        ir.Operation.create("toy.make", [T.i16()], ip=False).verify()


def test_short_types():
    made = [T.tensor(T.f8E5M2()), T.tensor(2, element_type=T.ui8(), encoding="x"), T.memref(T.si16())]
    made += [T.vector(2, 3, T.bf16(), scalable_dims=[1]), T.tuple(T.none(), T.complex(T.f64()))]
    assert " ".join(map(str, made)) == (
        'tensor<*xf8E5M2> tensor<2xui8, "x"> memref<*xsi16> vector<2x[3]xbf16> tuple<none, complex<f64>>'
    )
    with pytest.raises(ValueError, match="element type once"):
        T.tensor(2, T.i8(), element_type=T.i8())
