//! `mlir-c/Rewrite.h`: patterns that are written in C, and sets of them.

use stratir::Ir;
use stratir::rewrite::{PatternResult, PatternSet, require};

use super::rewriter::RewriterBase;
use crate::diagnostics::OwnedData;
use crate::prelude::*;

pub(crate) struct RewritePattern {
    root: String,
    benefit: u32,
    callbacks: MlirRewritePatternCallbacks,
    data: OwnedData,
}

impl RewritePattern {
    fn apply(&self, handle: Raw<Object<Self>>, ir: &mut Ir<'_>, op: Op) -> PatternResult {
        let cx = Host::of(ir)?;
        let rewrite = self.callbacks.matchAndRewrite.expected("a 'matchAndRewrite' callback")?;
        let outcome =
            RewriterBase::lend(cx, ir, |rewriter| rewrite(handle, op.to_c(cx), rewriter, self.data.0.pointer()));
        require(outcome.is_success())
    }
}

pub(crate) struct RewritePatternSet(Mutex<PatternSet>);

pub(crate) struct FrozenRewritePatternSet(pub(super) PatternSet);

api! { cx;
    /// A pattern for the ops named `root`, which the caller owns until it is added to a set. A higher benefit is tried
    /// first. The drivers here have no use for the names of the ops that it makes.
    fn mlirOpRewritePatternCreate(
        root: &str, benefit: u32, _context: Cx, callbacks: MlirRewritePatternCallbacks, data: UserData,
        _made_count: Size, _made_names: ArrayMut<&str>,
    ) -> New<RewritePattern> {
        expect(callbacks.matchAndRewrite.is_some(), "a 'matchAndRewrite' callback")?;
        callbacks.construct.inspect(|construct| construct(data.pointer()));
        New(RewritePattern { root: root.into(), benefit, callbacks, data: OwnedData(data, callbacks.destruct) })
    }
    /// A set of patterns, which the caller owns.
    fn mlirRewritePatternSetCreate(_context: Cx) -> New<RewritePatternSet> { New(RewritePatternSet(Mutex::default())) }
    fn mlirRewritePatternSetDestroy(_set: Owned<RewritePatternSet>) {}
    /// Hands a pattern to a set.
    fn mlirRewritePatternSetAdd(set: Object<RewritePatternSet>, pattern: Raw<Object<RewritePattern>>) {
        let (handle, pattern) = (pattern, Owned::from_c(cx, pattern)?.0.expected("a pattern, not null")?);
        let (root, benefit) = (pattern.root.clone(), pattern.benefit);
        lock(&set.0).add_for_name(&root, benefit, move |ir, op| pattern.apply(handle, ir, op));
    }
    /// Moves the patterns of a set to one that drivers take. The caller owns, and has to destroy, both.
    fn mlirFreezeRewritePattern(set: Object<RewritePatternSet>) -> New<FrozenRewritePatternSet> {
        New(FrozenRewritePatternSet(std::mem::take(&mut *lock(&set.0))))
    }
    fn mlirFrozenRewritePatternSetDestroy(_set: Owned<FrozenRewritePatternSet>) {}
}
