//! `mlir-c/Rewrite.h`: the drivers that apply patterns.

use stratir::rewrite::{GreedyDriver, RegionSimplification, Strictness, apply_patterns_once};

use super::patterns::FrozenRewritePatternSet;
use crate::prelude::*;

pub(crate) struct GreedyRewriteDriverConfig(Mutex<Settings>);

/// As C has set them, so that it reads the same back.
#[derive(Clone, Copy)]
struct Settings {
    max_iterations: i64,
    max_rewrites: i64,
    top_down: bool,
    fold: bool,
    cse_constants: bool,
    strictness: MlirGreedyRewriteStrictness,
    simplification: MlirGreedySimplifyRegionLevel,
}

impl Settings {
    const DEFAULT: Self = Self {
        max_iterations: 10,
        max_rewrites: -1,
        top_down: false,
        fold: true,
        cse_constants: true,
        strictness: MLIR_GREEDY_REWRITE_STRICTNESS_ANY_OP,
        simplification: MLIR_GREEDY_SIMPLIFY_REGION_LEVEL_AGGRESSIVE,
    };

    fn driver(self) -> Result<GreedyDriver> {
        use RegionSimplification::{Aggressive, Disabled, Normal};
        let strictness = [Strictness::AnyOp, Strictness::ExistingAndNewOps, Strictness::ExistingOps];
        Ok(GreedyDriver::new()
            .max_iterations(u64::try_from(self.max_iterations).ok())
            .max_rewrites(u64::try_from(self.max_rewrites).ok())
            .top_down(self.top_down)
            .fold(self.fold)
            .cse_constants(self.cse_constants)
            .strictness(*strictness.get(self.strictness as usize).expected("a known strictness")?)
            .region_simplification(
                *[Disabled, Normal, Aggressive].get(self.simplification as usize).expected("a known level")?,
            ))
    }
}

fn apply_greedily(
    cx: Cx,
    op: Op,
    patterns: &FrozenRewritePatternSet,
    config: Option<Object<GreedyRewriteDriverConfig>>,
) -> Result<MlirLogicalResult> {
    let driver = config.map_or(Settings::DEFAULT, |config| *lock(&config.0)).driver()?;
    Ok(MlirLogicalResult::of(driver.run(&mut cx.ir(), op, &patterns.0)?.converged()))
}

api! { cx;
    /// Folds and rewrites what is inside an op until nothing changes, and fails if a limit comes first. A null
    /// configuration is the default one.
    fn mlirApplyPatternsAndFoldGreedilyWithOp(
        op: Op, patterns: Object<FrozenRewritePatternSet>, config: Option<Object<GreedyRewriteDriverConfig>>,
    ) -> MlirLogicalResult {
        apply_greedily(cx, op, &patterns, config)?
    }
    fn mlirApplyPatternsAndFoldGreedily(
        module: ModuleOp, patterns: Object<FrozenRewritePatternSet>, config: Option<Object<GreedyRewriteDriverConfig>>,
    ) -> MlirLogicalResult {
        apply_greedily(cx, module.into(), &patterns, config)?
    }
    /// Tries the patterns once on each op inside `op`, and folds nothing.
    fn mlirWalkAndApplyPatterns(op: Op, patterns: Object<FrozenRewritePatternSet>) {
        apply_patterns_once(&mut cx.ir(), op, &patterns.0)?;
    }
    /// Options for the greedy driver, which the caller owns.
    fn mlirGreedyRewriteDriverConfigCreate() -> New<GreedyRewriteDriverConfig> {
        New(GreedyRewriteDriverConfig(Mutex::new(Settings::DEFAULT)))
    }
    fn mlirGreedyRewriteDriverConfigDestroy(_config: Owned<GreedyRewriteDriverConfig>) {}
    /// How often the driver goes over the IR, 10 at first; -1 means no limit.
    fn mlirGreedyRewriteDriverConfigSetMaxIterations(config: Object<GreedyRewriteDriverConfig>, value: i64) {
        lock(&config.0).max_iterations = value
    }
    fn mlirGreedyRewriteDriverConfigGetMaxIterations(config: Object<GreedyRewriteDriverConfig>) -> i64 {
        lock(&config.0).max_iterations
    }
    /// How many rewrites one iteration may make; -1, as at first, means no limit of the caller's.
    fn mlirGreedyRewriteDriverConfigSetMaxNumRewrites(config: Object<GreedyRewriteDriverConfig>, value: i64) {
        lock(&config.0).max_rewrites = value
    }
    fn mlirGreedyRewriteDriverConfigGetMaxNumRewrites(config: Object<GreedyRewriteDriverConfig>) -> i64 {
        lock(&config.0).max_rewrites
    }
    /// Whether ops are first visited in their order, and not last to first.
    fn mlirGreedyRewriteDriverConfigSetUseTopDownTraversal(config: Object<GreedyRewriteDriverConfig>, value: bool) {
        lock(&config.0).top_down = value
    }
    fn mlirGreedyRewriteDriverConfigGetUseTopDownTraversal(config: Object<GreedyRewriteDriverConfig>) -> bool {
        lock(&config.0).top_down
    }
    /// Whether ops are folded, as they are at first.
    fn mlirGreedyRewriteDriverConfigEnableFolding(config: Object<GreedyRewriteDriverConfig>, value: bool) {
        lock(&config.0).fold = value
    }
    fn mlirGreedyRewriteDriverConfigIsFoldingEnabled(config: Object<GreedyRewriteDriverConfig>) -> bool {
        lock(&config.0).fold
    }
    /// Whether equal constants are merged, as they are at first.
    fn mlirGreedyRewriteDriverConfigEnableConstantCSE(config: Object<GreedyRewriteDriverConfig>, value: bool) {
        lock(&config.0).cse_constants = value
    }
    fn mlirGreedyRewriteDriverConfigIsConstantCSEEnabled(config: Object<GreedyRewriteDriverConfig>) -> bool {
        lock(&config.0).cse_constants
    }
    /// Which ops may be rewritten; at first, any.
    fn mlirGreedyRewriteDriverConfigSetStrictness(
        config: Object<GreedyRewriteDriverConfig>, value: MlirGreedyRewriteStrictness,
    ) {
        lock(&config.0).strictness = value
    }
    fn mlirGreedyRewriteDriverConfigGetStrictness(
        config: Object<GreedyRewriteDriverConfig>,
    ) -> MlirGreedyRewriteStrictness {
        lock(&config.0).strictness
    }
    /// How far regions are simplified; at first, aggressively.
    fn mlirGreedyRewriteDriverConfigSetRegionSimplificationLevel(
        config: Object<GreedyRewriteDriverConfig>, value: MlirGreedySimplifyRegionLevel,
    ) {
        lock(&config.0).simplification = value
    }
    fn mlirGreedyRewriteDriverConfigGetRegionSimplificationLevel(
        config: Object<GreedyRewriteDriverConfig>,
    ) -> MlirGreedySimplifyRegionLevel {
        lock(&config.0).simplification
    }
}
