//! Lowerings of the `vector` dialect: to simpler vector ops, to loops, and to the llvm dialect.

mod emit;
mod rewrite;
mod to_llvm;
mod to_scf;

use rewrite::{ContractionStrategy, LaneNumbers, ReductionStrategy, TransposeStrategy};
use stratir_core::{Ir, Op, Result};
use stratir_passes::rewrite::{GreedyDriver, PatternSet};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRegistry, PassRun};
use to_llvm::ConvertVectorToLlvm;
pub(crate) use to_llvm::add_patterns;
use to_scf::ConvertVectorToScf;

pub(crate) fn register_passes(registry: &mut PassRegistry) {
    registry
        .add(ConvertVectorToLlvm::default)
        .add(ConvertVectorToScf::default)
        .add(LowerVectorMask::default)
        .add(LowerVectorMultiReduction::default);
}

/// Applies patterns until none matches, and tells whether any did.
fn apply(ir: &mut Ir<'_>, op: Op, patterns: &PatternSet) -> Result<bool> {
    // The driver's budget follows the size of its input, which unrolling outgrows. Each round starts from more.
    const ROUNDS: usize = 4;
    let mut has_changed = false;
    for _ in 0..ROUNDS {
        let outcome = GreedyDriver::new().run(ir, op, patterns)?;
        has_changed |= outcome.changed();
        if !outcome.gave_up() {
            return Ok(has_changed);
        }
    }
    Err(op.error(ir, "lowering vector ops was stopped, because its folds and patterns kept changing the IR"))
}

/// Rewrites the vector ops on buffers inside `op` into those that the llvm dialect has, and tells whether any changed.
/// It makes `affine`, `arith`, `memref`, `scf` and `ub` ops.
pub(crate) fn simplify_for_llvm(ir: &mut Ir<'_>, op: Op) -> Result<bool> {
    let mut patterns = rewrite::folds();
    rewrite::add_unmasking(&mut patterns);
    rewrite::add_multi_reduction(&mut patterns, ReductionStrategy::KeepLanes);
    let has_changed = apply(ir, op, &patterns)? | to_scf::lower_all(ir, op)?;
    let (contraction, transpose) = (ContractionStrategy::Dot, TransposeStrategy::Elementwise);
    rewrite::add_unrolling(&mut patterns, contraction, transpose, LaneNumbers::Clamped);
    rewrite::add_remaining(&mut patterns);
    Ok(has_changed | apply(ir, op, &patterns)?)
}

/// The `lower-vector-mask` pass: moves the mask of each `vector.mask` into the transfer or gather inside it.
#[derive(Clone, Debug, Default)]
struct LowerVectorMask;

impl Pass for LowerVectorMask {
    fn info(&self) -> PassInfo {
        PassInfo::new("lower-vector-mask", "Move masks into the transfers and gathers that they enclose")
            .with_display_name("LowerVectorMaskPass")
            .on("func.func")
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        let mut patterns = rewrite::folds();
        rewrite::add_unmasking(&mut patterns);
        apply(ir, op, &patterns).map(Changed::from)
    }
}

/// The `lower-vector-multi-reduction` pass: turns `vector.multi_reduction` into elementwise ops or reductions of rows.
#[derive(Clone, Debug, Default)]
struct LowerVectorMultiReduction {
    strategy: ReductionStrategy,
}

impl Pass for LowerVectorMultiReduction {
    fn info(&self) -> PassInfo {
        PassInfo::new("lower-vector-multi-reduction", "Unroll reductions along several dimensions")
            .with_display_name("LowerVectorMultiReduction")
            .on("func.func")
    }

    fn options(&mut self, options: &mut Options) {
        let strategies = [
            ("inner-parallel", ReductionStrategy::InnerParallel),
            ("inner-reduction", ReductionStrategy::InnerReduction),
        ];
        options.choice("lowering-strategy", "Which dimensions become the lanes", &mut self.strategy, &strategies);
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        let mut patterns = rewrite::folds();
        rewrite::add_multi_reduction(&mut patterns, self.strategy);
        apply(ir, op, &patterns).map(Changed::from)
    }
}
