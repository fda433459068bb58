//! The `canonicalize` pass.

use stratir_core::{Diagnostic, Error, Ir, Op, Result, Severity};

use crate::rewrite::{GreedyDriver, PatternSet, RegionSimplification};
use crate::{Changed, Options, Pass, PassInfo, PassRun};

/// Folds ops and applies their canonicalization patterns until nothing changes.
#[derive(Clone, Debug)]
pub struct Canonicalize {
    top_down: bool,
    region_simplification: RegionSimplification,
    max_iterations: i64,
    max_rewrites: i64,
    test_convergence: bool,
    disabled_patterns: Vec<String>,
    enabled_patterns: Vec<String>,
}

impl Default for Canonicalize {
    fn default() -> Self {
        Self {
            top_down: true,
            region_simplification: RegionSimplification::Normal,
            max_iterations: 10,
            max_rewrites: -1,
            test_convergence: false,
            disabled_patterns: Vec::new(),
            enabled_patterns: Vec::new(),
        }
    }
}

/// A limit as an option gives it, where -1 stands for none.
fn limit(option: i64) -> Option<u64> {
    (option != -1).then(|| option.try_into().unwrap_or(0))
}

impl Pass for Canonicalize {
    fn info(&self) -> PassInfo {
        PassInfo::new("canonicalize", "Fold ops and rewrite them to their canonical form")
            .with_display_name("Canonicalizer")
    }

    fn options(&mut self, options: &mut Options) {
        let levels = [
            ("disabled", RegionSimplification::Disabled),
            ("normal", RegionSimplification::Normal),
            ("aggressive", RegionSimplification::Aggressive),
        ];
        options
            .add("top-down", "Visit ops from the first to the last", &mut self.top_down)
            .choice("region-simplify", "How far to simplify regions", &mut self.region_simplification, &levels)
            .add("max-iterations", "How often to go over all ops, or -1 for no limit", &mut self.max_iterations)
            .add("max-num-rewrites", "How many patterns may apply in an iteration, or -1", &mut self.max_rewrites)
            .add("test-convergence", "Fail if a limit is reached", &mut self.test_convergence)
            .add("disable-patterns", "Not supported: patterns have no labels", &mut self.disabled_patterns)
            .add("enable-patterns", "Not supported: patterns have no labels", &mut self.enabled_patterns);
    }

    fn run(&self, ir: &mut Ir, op: Op, _: &mut PassRun) -> Result<Changed> {
        if !self.disabled_patterns.is_empty() || !self.enabled_patterns.is_empty() {
            return Err(Error::new(
                "'disable-patterns' and 'enable-patterns' are not supported: canonicalization patterns have no labels",
            ));
        }
        let outcome = GreedyDriver::new()
            .top_down(self.top_down)
            .region_simplification(self.region_simplification)
            .max_iterations(limit(self.max_iterations))
            .max_rewrites(limit(self.max_rewrites))
            .run(ir, op, &PatternSet::canonicalization())?;
        if self.test_convergence && !outcome.converged() {
            return Err(op.error(ir, "canonicalization did not converge"));
        }
        if outcome.gave_up() {
            let message = "canonicalization was stopped, because its folds and patterns kept changing the IR";
            ir.emit(&Diagnostic::new(Severity::Warning, message).at(ir, op.location(ir)));
        }
        Ok(outcome.changed().into())
    }
}
