//! Whatever edits are tried, with good handles or stale ones, links and use-lists agree, and a failure changes nothing.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stratir_core::{Block, BlockPosition, Context, InsertionPoint, Ir, Location, Mapping, Op, Result, Type, Value};

use crate::{context, state};

/// Every handle that there has ever been.
#[derive(Default)]
struct Handles {
    ops: Vec<Op>,
    blocks: Vec<Block>,
    values: Vec<Value>,
}

impl Handles {
    fn add_op(&mut self, cx: &Context, root: Op) {
        root.walk(cx).ops(|op| {
            self.ops.push(op);
            self.values.extend(op.results(cx));
        });
        root.walk(cx).blocks(|block| self.add_block(cx, block));
    }

    fn add_block(&mut self, cx: &Context, block: Block) {
        self.blocks.push(block);
        self.values.extend(block.arguments(cx));
    }

    /// Checks both directions of every link, and describes all that is live.
    fn check(&self, cx: &Context) -> String {
        let ops: Vec<Op> = self.ops.iter().copied().filter(|op| op.is_live(cx)).collect();
        let (mut operands, mut branches, mut description) = (HashSet::new(), HashSet::new(), String::new());
        for &op in &ops {
            operands.extend(op.operands(cx).enumerate().map(|(index, value)| (value, op, index)));
            branches.extend(op.successors(cx).enumerate().map(|(index, block)| (block, op, index)));
            assert!(op.parent_block(cx).is_none_or(|block| block.ops(cx).any(|other| other == op)));
            assert!(
                op.results(cx).enumerate().all(|(n, value)| value.index(cx) == n && value.defining_op(cx) == Some(op))
            );
            assert!(op.ancestors(cx).skip(1).all(|outer| outer != op));
            description += &format!("{op:?} in {:?}\n", op.parent_block(cx));
        }
        for value in self.values.iter().filter(|value| value.is_live(cx)) {
            let uses: Vec<_> = value.uses(cx).map(|it| (*value, it.owner(), it.operand_number())).collect();
            assert!(uses.iter().all(|operand| operands.remove(operand)));
            description += &format!("{value:?} {uses:?}\n");
        }
        for &block in self.blocks.iter().filter(|block| block.is_live(cx)) {
            assert!(block.uses(cx).all(|(op, index)| branches.remove(&(block, op, index))));
            let forward: Vec<Op> = block.ops(cx).collect();
            assert!(block.ops(cx).rev().eq(forward.iter().copied().rev()));
            assert!(forward.windows(2).all(|pair| pair[0].is_before(cx, pair[1])));
            assert!(forward.iter().all(|op| op.parent_block(cx) == Some(block)));
            assert!(
                block
                    .arguments(cx)
                    .enumerate()
                    .all(|(n, it)| it.index(cx) == n && it.defining_block(cx) == Some(block))
            );
            let region = block.parent_region(cx);
            assert!(
                region.is_none_or(|it| it.blocks(cx).any(|b| b == block) && it.blocks(cx).rev().any(|b| b == block))
            );
            description += &format!("{block:?} {region:?} {:?} {forward:?}\n", block.next(cx));
        }
        assert!(operands.is_empty() && branches.is_empty(), "a use is missing from its list, or its target is gone");
        description
    }
}

fn edit(ir: &mut Ir<'_>, handles: &mut Handles, [kind, a, b, c, d]: [usize; 5]) -> Result<()> {
    let cx = ir.context();
    let op = |n: usize| handles.ops[n % handles.ops.len()];
    let block = |n: usize| handles.blocks[n % handles.blocks.len()];
    let value = |n: usize| handles.values[n % handles.values.len()];
    let values = |count: usize| (0..count).map(|n| value(b + n * c)).collect::<Vec<_>>();
    let points = [InsertionPoint::Before(op(c)), InsertionPoint::After(op(c)), InsertionPoint::Start(block(c))];
    let point = points.get(d % 4).copied().unwrap_or(InsertionPoint::End(block(c)));
    let argument = (Type::index(cx), Location::unknown(cx));
    match kind % 20 {
        0..=4 => {
            let mut state = state(cx, "op", &values(a % 4), b % 3);
            if kind % 20 == 3 {
                state.add_successors([block(a), block(b)]);
            } else if kind % 20 == 4 {
                let region = ir.create_region()?;
                ir.create_block(BlockPosition::End(region), [argument])?;
                state.add_region(region);
            }
            ir.at(point, |ir| ir.create(&state)).map(|op| handles.add_op(cx, op))
        }
        5 => ir.erase_op(op(a)),
        6 => ir.move_ops(op(a), op(a + b % 2), point),
        7 => ir.set_operand(op(a), d % 3, value(b)),
        8 => ir.splice_operands(op(a), d % 2..d % 3, &values(c % 24)),
        9 => ir.replace_all_uses_with(value(a), value(b)),
        10 => ir.replace_op(op(a), &values(d % 3)),
        11 => ir.split_block(point).map(|block| handles.add_block(cx, block)),
        12 => ir.inline_block(block(a), point, &values(b % 2)),
        13 => ir.move_block(block(a), BlockPosition::After(block(b))),
        14 => ir.erase_blocks(&[block(a), block(b)]),
        15 => ir.insert_argument(block(a), b % 3, argument.0, argument.1).map(|value| handles.values.push(value)),
        16 => ir.erase_argument(block(a), b % 3),
        17 => ir.replace_all_block_uses_with(block(a), block(b)),
        18 => ir.erase_ops(&[op(a), op(b)]),
        _ => ir.at(point, |ir| ir.clone_op(op(a), &mut Mapping::new())).map(|op| handles.add_op(cx, op)),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn links_and_use_lists_stay_consistent(edits in prop::collection::vec(prop::array::uniform5(0..1000usize), 120)) {
        let cx = &context();
        let (mut ir, mut handles) = (Ir::new(cx), Handles::default());
        let region = ir.create_region().unwrap();
        ir.create_block(BlockPosition::End(region), []).unwrap();
        handles.add_op(cx, ir.create(state(cx, "root", &[], 2).add_region(region)).unwrap());
        let mut before = handles.check(cx);
        for choice in edits {
            let outcome = edit(&mut ir, &mut handles, choice);
            let after = handles.check(cx);
            prop_assert!(outcome.is_ok() || after == before, "{outcome:?} changed the IR");
            before = after;
        }
    }
}
