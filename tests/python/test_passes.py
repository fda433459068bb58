"""The pass manager, and passes and patterns in Python."""

import pytest

from stratir import ir, rewrite
from stratir.passmanager import PassManager

SOURCE = """
func.func @first(%x: i32) -> i32 {
  %a = "toy.twice"(%x) : (i32) -> i32
  %b = "toy.quadruple"(%a) : (i32) -> i32
  return %b : i32
}
func.func @second() { return }
"""


@pytest.fixture
def module(context):
    return ir.Module.parse(SOURCE)


def run(function, module, **options):
    manager = PassManager("builtin.module")
    manager.add(function, **options)
    manager.run(module.operation)


def test_a_pipeline_that_is_refused_adds_nothing(context):
    manager = PassManager.parse("builtin.module(cse)")
    with pytest.raises(ValueError, match="does not refer to a registered pass"):
        manager.add("symbol-dce,nothing")
    assert str(manager) == "builtin.module(cse)"


def test_dumps_and_reports(module, capfd):
    manager = PassManager.parse("builtin.module(cse)")
    manager.enable_ir_printing()
    manager.enable_statistics()
    manager.enable_timing()
    manager.run(module.operation)
    report = capfd.readouterr().err
    assert "IR Dump After CSE" in report and "statistics report" in report and "Execution time report" in report


def test_a_python_pass_runs_on_each_op_in_order(module):
    seen = []
    run(lambda op, _: seen.append(op.attributes["sym_name"].value), module, op_name="func.func")
    assert seen == ["first", "second"]


def test_a_python_pass_can_fail_or_raise(module):
    def complain(op, handle):
        op.location.emit_error("too plain")
        handle.signal_pass_failure()

    with pytest.raises(ir.MLIRError, match="(?s)too plain.*'complain' signalled"):
        run(complain, module)
    with pytest.raises(ZeroDivisionError):
        run(lambda op, _: 1 / 0, module, op_name="func.func")


def test_a_python_pass_is_kept_to_its_op(module):
    for trespass in [lambda op, _: op.erase(), lambda op, _: PassManager.parse("any(symbol-dce)").run(op.parent)]:
        with pytest.raises(ValueError, match="in isolation"):
            run(trespass, module, op_name="func.func")
    module.body.operations[0].erase()


def test_invalid_ir_never_reaches_a_pass(module):
    with pytest.raises(ir.MLIRError, match="terminator"):
        run(lambda op, _: op.regions[0].blocks[0].operations[-1].erase(), module, op_name="func.func")
    with pytest.raises(ir.MLIRError, match="terminator"):
        PassManager.parse("any(canonicalize)").run(module.operation)


def lowering():
    def apply(name, *operands):
        return ir.Operation.create(name, [operands[0].type], operands).result

    def quadruple(op, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, apply("toy.twice", apply("toy.twice", op.operands[0])))

    def twice(op, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, apply("arith.addi", op.operands[0], op.operands[0]).owner)

    patterns = rewrite.RewritePatternSet()
    patterns.add("toy.twice", twice)
    patterns.add("toy.twice", lambda op, rewriter: None, benefit=2)
    patterns.add("toy.quadruple", quadruple)
    return patterns.freeze()


def test_the_greedy_driver_hears_of_the_ops_that_a_pattern_makes(module):
    config = rewrite.GreedyRewriteConfig(max_iterations=2)
    rewrite.apply_patterns_and_fold_greedily(module, lowering(), config)
    assert str(module).count("arith.addi") == 3 and "toy" not in str(module)


def test_a_walk_leaves_new_ops_alone_also_inside_a_pass(module):
    run(lambda op, _: rewrite.walk_and_apply_patterns(op, lowering()), module, op_name="func.func")
    assert str(module).count("toy.twice") == 2


def test_patterns_that_never_settle_or_that_raise(module):
    patterns = rewrite.RewritePatternSet()
    patterns.add("toy.twice", lambda op, rewriter: rewriter.replace_op(op, op.clone(rewriter.ip)))
    with pytest.raises(RuntimeError, match="failed to converge"):
        rewrite.apply_patterns_and_fold_greedily(module, patterns, rewrite.GreedyRewriteConfig(max_num_rewrites=5))
    patterns.add("toy.twice", lambda op, rewriter: 1 / 0, benefit=9)
    with pytest.raises(ZeroDivisionError):
        rewrite.apply_patterns_and_fold_greedily(module, patterns)
