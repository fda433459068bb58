"""Contexts, locations, ops, blocks, values, symbols and diagnostics."""

import io
import pickle

import pytest

from stratir import _registry, define, ir
from stratir._mlir_libs import _mlir

pytestmark = pytest.mark.usefixtures("context")

BRANCHES = """
func.func @choose(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^join(%a : i8), ^other loc("choose.dsl":2:3)
^other:
  %sum = arith.addi %a, %b : i8 loc("sum")
  cf.br ^join(%sum : i8)
^join(%r: i8):
  return %r : i8
}
"""


@pytest.fixture
def function():
    return ir.Module.parse(BRANCHES).body.operations[0]


def test_with_blocks_nest_and_another_context_hides_the_rest(context):
    with ir.Location.name("outer") as outer, ir.InsertionPoint(ir.Module.create().body) as point:
        assert (ir.Context.current, ir.Location.current, ir.InsertionPoint.current) == (context, outer, point)
        with ir.Context():
            assert ir.Location.current is None
            with pytest.raises(RuntimeError, match="requires a Location"):
                ir.Module.create()
        with pytest.raises(RuntimeError, match="Unbalanced"):
            outer.__exit__(None, None, None)


def test_locations_come_apart():
    span = ir.Location.file("a.py", 1, 2, 3, 4)
    assert (span.filename, span.start_line, span.start_col, span.end_line, span.end_col) == ("a.py", 1, 2, 3, 4)
    call = ir.CallSiteLoc.get(ir.Location.name("f", span), [span])
    assert isinstance(call.callee, ir.NameLoc) and call.callee.child_loc == call.caller == span
    assert ir.Location.fused([span, call], ir.UnitAttr.get()).locations == [span, call]
    assert not hasattr(span, "callee")


def test_tracebacks_locate_ops_in_python_code():
    with ir.loc_tracebacks(max_depth=1):
        traced, explicit = ir.Operation.create("a.b"), ir.Operation.create("a.b", loc=ir.Location.name("mine"))
    assert traced.location.name_str == "test_tracebacks_locate_ops_in_python_code"
    assert traced.location.child_loc.filename == __file__ and explicit.location.name_str == "mine"
    assert ir.Operation.create("a.b").location == ir.Location.unknown()


def test_block_arguments_get_locations():
    blocks = ir.Operation.create("a.b", regions=1).regions[0].blocks
    i1, named = ir.IntegerType.get_signless(1), ir.Location.name("x")
    assert blocks.append(i1, arg_locs=[named]).arguments[0].location == named
    with named:
        assert blocks[0].create_before(i1).arguments[0].location == named
    with pytest.raises(ValueError, match="Expected 2 locations, got: 1"):
        blocks.append(i1, i1, arg_locs=[named])
    assert len(blocks) == 2


def test_lists_slice_like_python_lists(function):
    arguments = function.regions[0].blocks[0].arguments
    for first in (slice(None, None, -1), slice(1, 9), slice(3, 0), slice(None, None, 2)):
        for second in (slice(None), slice(-1, None, -2), slice(1, None)):
            assert list(arguments[first][second]) == list(arguments)[first][second]
    assert arguments[::-1].types == arguments.types[::-1] and arguments.index(arguments[-1]) == 2
    assert arguments[:1] + arguments[2:] == [arguments[0], arguments[2]]


def test_branches_and_operands_can_be_changed(function):
    entry, other, join = function.regions[0]
    assert list(entry.successors) == [join, other] and set(join.predecessors) == {entry, other}
    add, (_, a, b) = other.operations[0], entry.arguments
    add.operands[1:][0] = a
    assert not list(b.uses)
    a.replace_all_uses_except(b, add)
    assert {use.owner.name for use in a.uses} == {"arith.addi"}
    other.operations[-1].successors[0] = other
    assert list(join.predecessors) == [entry]


def test_nothing_goes_after_a_terminator(function):
    with pytest.raises(IndexError, match="already has a terminator"):
        ir.Operation.create("a.b", ip=ir.InsertionPoint(function.regions[0].blocks[0]))


def test_result_types_are_inferred(function):
    a = function.regions[0].blocks[0].arguments[1]
    assert ir.Operation.create("arith.muli", operands=[a, a], infer_type=True).result.type == a.type
    assert ir.InferTypeOpInterface(function.regions[0].blocks[1].operations[0]).inferReturnTypes([a, a]) == [a.type]
    with pytest.raises(ir.MLIRError, match="too few operands"):
        ir.Operation.create("arith.muli", infer_type=True)


def test_interfaces_and_traits(function):
    add, branch = function.regions[0].blocks[1]
    assert ir.ConditionallySpeculatable(add).getSpeculatability() is ir.Speculatability.Speculatable
    assert ir.MemoryEffectsOpInterface(add).get_effects() == []
    assert branch.has_trait(ir.IsTerminatorTrait) and not add.has_trait(ir.IsTerminatorTrait)
    with pytest.raises(ValueError, match="does not implement"):
        ir.InferTypeOpInterface(function)


def test_registered_classes_build_with_segments_and_come_back(function):
    @_mlir.register_dialect
    class Post(ir.Dialect):
        DIALECT_NAMESPACE = "post"

    @_mlir.register_operation(Post)
    class SendOp(ir.OpView):
        OPERATION_NAME = "post.send"
        _ODS_OPERAND_SEGMENTS = [1, 0, -1]

    c, a, b = function.regions[0].blocks[0].arguments
    op = SendOp.build_generic(operands=[c, None, (a, b)]).opview
    assert isinstance(op, SendOp) and list(op.attributes["operandSegmentSizes"]) == [1, 0, 2]
    with pytest.raises(ValueError, match="not optional"):
        SendOp.build_generic(operands=[None, None, []])
    with pytest.raises(RuntimeError, match="already registered"):
        _mlir.register_operation(Post)(SendOp)
    with pytest.raises(RuntimeError, match="has not been called"):
        str(SendOp.__new__(SendOp))


def test_casters_choose_classes(function):
    class Word(ir.IntegerType):
        pass

    class Number(ir.Value):
        def __init__(self, value, unit="m"):
            super().__init__(value)
            self.unit = unit

    assert type(function.regions[0].blocks[0].arguments[0].type) is ir.IntegerType
    try:
        ir.register_type_caster(ir.IntegerType.static_typeid)(Word)
        ir.register_value_caster(ir.IntegerType.static_typeid)(lambda value: Number(value, "s"))
        argument = function.regions[0].blocks[0].arguments[0]
        assert argument.unit == "s" and type(argument.type) is Word
    finally:
        _registry.builtin_casters.clear()
        _registry.value_casters.clear()


def test_many_names_and_types_are_kept_apart(context):
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        ops = [ir.Operation.create(f"many.op{n}", [ir.IntegerType.get_signless(n)]) for n in range(1, 2000)]
    for _ in range(2):
        assert [(op.name, op.result.type.width) for op in ops] == [(f"many.op{n}", n) for n in range(1, 2000)]


def test_a_name_becomes_registered_when_its_dialect_is_loaded(context):
    assert not context.is_registered_operation("late.op")
    ir.Operation.create("late.op")
    define.load_irdl("irdl.dialect @late { irdl.operation @op }", context)
    assert context.is_registered_operation("late.op")
    with pytest.raises(ir.MLIRError):
        ir.Operation.create("late.op", [ir.IndexType.get()]).verify()


def test_walks_order_skip_and_pass_on_exceptions(function):
    seen = []
    function.walk(lambda op: seen.append(op.name))
    assert seen == ["cf.cond_br", "arith.addi", "cf.br", "func.return", "func.func"]
    function.parent.walk(lambda op: seen.append(op) or ir.WalkResult.SKIP, ir.WalkOrder.PRE_ORDER)
    assert seen[5:] == [function.parent]
    with pytest.raises(RuntimeError, match="Exception raised in callback") as raised:
        function.walk(lambda op: 1 / 0)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_printing_options(function, capsys):
    add = function.regions[0].blocks[1].operations[0]
    assert add.get_asm(enable_debug_info=True) == '%0 = arith.addi %arg1, %arg2 : i8 loc("sum")'
    assert add.get_asm(True, print_generic_op_form=True).startswith(b'%0 = "arith.addi"')
    assert add.result.get_name(use_name_loc_as_prefix=True) == "%sum"
    state = ir.AsmState(function)
    add.print(state)
    assert capsys.readouterr().out == str(add) and add.result.get_name(state) == "%0"
    with pytest.raises(TypeError, match="generic"):
        add.get_asm(generic=True)


def test_notebooks_get_escaped_colours():
    page = ir.Module.parse('"a.b"() {x = "<script>"} : () -> ()')._repr_html_()
    assert "<script>" not in page and '">&quot;&lt;script&gt;&quot;</span>' in page


def test_bytecode_is_the_same_when_read_and_written_again(function):
    def dump(op, **options):
        file = io.BytesIO()
        op.write_bytecode(file, **options)
        return file.getvalue()

    again = ir.Module.parse(dump(function.parent))
    assert str(again) == str(function.parent) and dump(again.operation) == dump(function.parent)
    with pytest.raises(ValueError, match="Unable to honor"):
        dump(function, desired_version=-1)


def test_symbol_tables():
    module = ir.Module.parse("func.func private @a()  func.func @b() { call @a() : () -> ()  return }")
    table = ir.SymbolTable(module.operation)
    assert table.insert(table["a"].clone()).value == "a_0"
    ir.SymbolTable.replace_all_symbol_uses("a", "a_0", module.operation)
    del table["a"]
    assert "a" not in table and "call @a_0" in str(module) and module.operation.verify()
    found = []
    ir.SymbolTable.walk_symbol_tables(module.operation, False, lambda *pair: found.append(pair))
    assert found == [(module.operation, True)]


def test_errors_carry_their_diagnostics():
    with pytest.raises(ir.MLIRError) as raised:
        ir.Module.parse("module @m {}\nmodule @m {}")
    (error,) = raised.value.error_diagnostics
    assert error.location.start_line == 2 and error.notes[-1].severity is ir.DiagnosticSeverity.NOTE
    assert str(raised.value).startswith('Unable to parse module assembly:\nerror: "-":2:1: redefinition')
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_handlers_take_turns_and_their_exceptions_propagate(context, capsys):
    kept = []
    with context.attach_diagnostic_handler(lambda it: kept.append(ir.DiagnosticInfo(it))):
        ir.Location.unknown().emit_error("unclaimed")
        context.emit_error_diagnostics = True
        with pytest.raises(ir.MLIRError):
            ir.Type.parse("?")
        with context.attach_diagnostic_handler(lambda _: 1 / 0) as broken, pytest.raises(ZeroDivisionError):
            ir.Location.unknown().emit_error("lost")
    assert len(kept) == 2 and broken.had_error and "unclaimed" in capsys.readouterr().err
