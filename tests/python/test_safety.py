"""Stale and foreign handles, lifetimes and threads."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from stratir import ir
from stratir.passmanager import PassManager

SOURCE = """
func.func @scale(%n: i16) -> i16 {
  %two = arith.constant 2 : i16
  %unused = arith.subi %n, %two : i16
  %doubled = arith.muli %n, %two : i16
  return %doubled : i16
}
"""


def body_of(module):
    return module.body.operations[0].regions[0].blocks[0]


def test_handles_into_an_erased_op_raise(context):
    module = ir.Module.parse(SOURCE)
    function, block = module.body.operations[0], body_of(module)
    op, argument, region, operands = (
        block.operations[1],
        block.arguments[0],
        function.regions[0],
        block.operations[1].operands,
    )
    point, ops, attributes = ir.InsertionPoint(op), iter(block), op.attributes
    function.erase()
    _reusing_the_memory = ir.Module.parse(SOURCE)
    for use in [
        lambda: op.name,
        lambda: argument.type,
        lambda: region.blocks,
        lambda: str(block),
        lambda: len(operands),
        lambda: next(ops),
        lambda: attributes.keys(),
        lambda: ir.Operation.create("a.b", ip=point),
        lambda: ir.Operation.create("a.b", operands=[argument]),
    ]:
        with pytest.raises(RuntimeError, match="invalidated"):
            use()
    assert op == op and op in {op}


def test_what_is_used_cannot_be_erased(context):
    module = ir.Module.parse(SOURCE)
    before = str(module)
    with pytest.raises(ValueError, match="used by 'arith.muli'"):
        body_of(module).operations[0].erase()
    with pytest.raises(ValueError):
        body_of(module).erase_argument(0)
    assert str(module) == before


def test_handles_of_another_context_are_refused(context):
    module, other = ir.Module.parse(SOURCE), ir.Module.parse(SOURCE, ir.Context())
    op, foreign = body_of(module).operations[1], body_of(other).operations[1]
    for use in [
        lambda: op.result.set_type(foreign.result.type),
        lambda: op.result.replace_all_uses_with(foreign.result),
        lambda: op.move_before(foreign),
        lambda: op.attributes.__setitem__("a", ir.UnitAttr.get(other.context)),
        lambda: ir.FunctionType.get([foreign.result.type], []),
        lambda: ir.Operation.create("a.b", ip=ir.InsertionPoint(foreign)),
        lambda: PassManager.parse("any(cse)").run(other.operation),
    ]:
        with pytest.raises(ValueError, match="another context"):
            use()


def test_a_pass_invalidates_only_what_it_erases(context):
    module = ir.Module.parse(SOURCE)
    _, unused, doubled, _ = body_of(module).operations
    PassManager.parse("any(cse)").run(module.operation)
    assert doubled.name == "arith.muli"
    with pytest.raises(RuntimeError):
        str(unused)


def test_a_value_keeps_its_module_and_context_alive_and_no_longer():
    gc.disable()
    try:
        context = ir.Context()
        alive, value = weakref.ref(context), body_of(ir.Module.parse(SOURCE, context)).arguments[0]
        del context
        assert len(list(value.uses)) == 2 and value.type.width == 16 and alive() is not None
        del value
        assert alive() is None
    finally:
        gc.enable()


def test_a_context_that_its_own_handler_refers_to_is_collected():
    def make():
        context = ir.Context()
        context.attach_diagnostic_handler(lambda diagnostic: context)
        manager = PassManager(context=context)
        manager.add(lambda op, _: manager)
        return weakref.ref(context)

    alive = make()
    gc.collect()
    assert alive() is None


def test_a_detached_op_goes_with_its_last_reference(context):
    argument = body_of(ir.Module.parse(SOURCE)).arguments[0]
    result = ir.Operation.create("a.user", [argument.type], [argument]).result
    assert len(list(argument.uses)) == 3
    del result
    assert len(list(argument.uses)) == 2


def test_a_detached_op_that_is_used_waits_for_its_user(context):
    argument = body_of(ir.Module.parse(SOURCE)).arguments[0]
    last = argument
    for _ in range(100):
        last = ir.Operation.create("a.link", [argument.type], [last]).result
    assert last.owner.operands[0].owner.name == "a.link"
    del last
    assert len(list(argument.uses)) == 2


def test_an_op_follows_into_the_module_that_it_is_moved_to(context):
    op = ir.Module.parse(SOURCE).body.operations[0]
    op.detach_from_parent()
    ir.Module.create().body.append(op)
    assert op.parent.name == "builtin.module" and op.verify()


def test_ir_built_from_the_inside_out_is_freed_without_recursion(context):
    innermost = inner = ir.Operation.create("a.leaf")
    for _ in range(30_000):
        outer = ir.Operation.create("a.nest", regions=1)
        outer.regions[0].blocks.append().append(inner)
        inner = outer
    del inner, outer
    assert innermost.parent.parent.name == "a.nest"


def test_iteration_survives_erasing_the_current_or_the_next_op(context):
    module = ir.Module.parse("\n".join(f'"a.op{n}"() : () -> ()' for n in range(5)))
    ops, seen = list(module.body), []
    for op in module.body:
        seen.append(op.name)
        if op == ops[0] or op == ops[2]:
            ops[1 if op == ops[0] else 2].erase()
    assert seen == ["a.op0", "a.op2", "a.op3", "a.op4"]


def test_each_thread_has_its_own_with_blocks(context):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: ir.Context.current).result() is None


def test_threads_can_share_a_module(context):
    module, rounds = ir.Module.parse(SOURCE), 60
    block = body_of(module)
    start = threading.Barrier(4)

    def edit():
        start.wait()
        with ir.Location.unknown(context), ir.InsertionPoint.at_block_terminator(block):
            for _ in range(rounds):
                ir.Operation.create("a.effect", operands=[block.arguments[0]])

    def transform():
        start.wait()
        for _ in range(rounds):
            PassManager.parse("any(canonicalize)", context).run(module.operation)
            ir.Module.parse(str(module), context)

    with ThreadPoolExecutor(4) as pool:
        for job in [pool.submit(work) for work in (edit, transform, edit, transform)]:
            job.result(timeout=120)
    assert module.operation.verify() and str(module).count("a.effect") == 2 * rounds


@pytest.mark.parametrize(
    "use",
    [
        lambda op, value, operands: op.result,
        lambda op, value, operands: value.type,
        lambda op, value, operands: value.replace_all_uses_with(value),
        lambda op, value, operands: len(operands),
        lambda op, value, operands: iter(operands),
        lambda op, value, operands: op.walk(id),
    ],
)
def test_a_call_that_takes_no_lock_still_waits_for_it_and_then_checks_its_handle(context, use):
    module, outcomes = ir.Module.parse(SOURCE), []
    unused = body_of(module).operations[1].operation
    with ThreadPoolExecutor(1) as pool:

        def erase(op, _):
            outcomes.append(pool.submit(use, unused, unused.result, unused.operands))
            assert not wait(outcomes, 0.05).done
            unused.erase()

        manager = PassManager()
        manager.add(erase)
        manager.run(module.operation)
        with pytest.raises(RuntimeError, match="invalidated"):
            outcomes[0].result()


def test_another_thread_waits_for_a_python_pass(context):
    module, events = ir.Module.parse(SOURCE), []
    reader = threading.Thread(target=lambda: events.append(module.operation.name))

    def slow(op, _):
        reader.start()
        reader.join(0.1)
        events.append("pass")

    manager = PassManager()
    manager.add(slow)
    manager.run(module.operation)
    reader.join()
    assert events == ["pass", "builtin.module"]
