//! IR that verifies survives every pass. The fuzz target `passes` includes this file too.

use stratir::dialects::arith;
use stratir::pass::{PassManager, PassRegistry, Pipeline};
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Attribute, Context, InsertionPoint, Ir, Mapping, Op, Result, verify};

const EDGE_VALUES: [i64; 8] = [0, 0, 1, -1, 3, 1 << 32, i64::MIN, i64::MAX];

/// The passes that may refuse IR, by the starts of their names. All others have to succeed.
const LOWERINGS: [&str; 4] = ["arith-expand", "convert-", "finalize-", "lower-"];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// Gives some operands another value of their type, or an awkward constant, wherever that keeps the IR valid.
fn mutate(ir: &mut Ir<'_>, root: Op, random: &mut Random) -> Result<()> {
    let cx = ir.context();
    let ops = root.walk(cx).collect_ops();
    let uses = Vec::from_iter(ops.iter().flat_map(|&op| (0..op.operand_count(cx)).map(move |index| (op, index))));
    for _ in 0..uses.len().min(3) {
        let (op, index) = uses[random.below(uses.len())];
        let old = op.operand(cx, index);
        let constant = Attribute::integer(cx, old.ty(cx), EDGE_VALUES[random.below(EDGE_VALUES.len())]);
        let made = (constant.ok().filter(|_| old.ty(cx).is_signless_int_or_index(cx)))
            .map(|value| ir.at(InsertionPoint::Before(op), |ir| arith::ConstantOp::create(ir, op.location(cx), value)))
            .transpose()?;
        let others = uses.iter().map(|&(op, index)| op.operand(cx, index));
        let alike = Vec::from_iter(others.filter(|value| value.ty(cx) == old.ty(cx)));
        ir.set_operand(op, index, made.map_or(alike[random.below(alike.len())], |made| made.to_value(cx)))?;
        if verify(cx, root).is_err() {
            ir.set_operand(op, index, old)?;
            made.map_or(Ok(()), |made| ir.erase_op(made))?;
        }
    }
    Ok(())
}

fn copy(ir: &mut Ir<'_>, root: Op) -> Op {
    ir.at(None, |ir| ir.clone_op(root, &mut Mapping::new())).expect("a module can be cloned")
}

fn run(ir: &mut Ir<'_>, root: Op, registry: &PassRegistry, pass: &str, verifies: bool) -> Result<()> {
    let mut pipeline = Pipeline::new("builtin.module");
    pipeline.add_named(pass, "", registry)?;
    PassManager::new(pipeline).enable_verifier(verifies).set_output(|_| ()).run(ir, root).map(drop)
}

/// If `input` verifies, mutates it and runs `count` passes on it in a row, both as `seed` says, and tells so.
///
/// It panics if a pass does, or leaves IR that does not verify, or fails without being a lowering.
pub fn check(input: &[u8], seed: u64, count: usize) -> bool {
    let (cx, mut registry, mut random) = (Context::new(), PassRegistry::new(), Random(seed));
    cx.register_dialects(stratir::dialects::all()).expect("the names differ");
    cx.allow_unregistered_dialects(true);
    cx.enable_multithreading(false);
    cx.add_diagnostic_handler(|_, _| true);
    stratir::register_passes(&mut registry);
    let ir = &mut Ir::new(&cx);
    let Ok(mut root) = parse_source(ir, &Source::new("input", input), &ParseOptions::new()) else { return false };
    mutate(ir, root, &mut random).expect("any operand can be set");

    let mut passes = Vec::from_iter(registry.entries().map(|pass| pass.name()));
    for _ in 0..count.min(passes.len()) {
        let pass = passes.swap_remove(random.below(passes.len()));
        let changed = copy(ir, root);
        let Err(error) = run(ir, changed, &registry, pass, true) else {
            root = changed;
            continue;
        };
        // A refusal comes from the pass itself, so it comes without the verifier too.
        let again = copy(ir, root);
        let is_refusal = LOWERINGS.iter().any(|start| pass.starts_with(start))
            && !error.message().contains("panicked")
            && run(ir, again, &registry, pass, false).is_err();
        assert!(is_refusal, "--{pass} with the seed {seed}: {error}\non\n{}", root.to_text(&cx));
    }
    true
}
