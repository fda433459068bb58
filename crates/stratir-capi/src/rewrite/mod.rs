//! `mlir-c/Rewrite.h`.

mod driver;
mod patterns;
mod rewriter;

pub(crate) use patterns::RewritePattern;
pub(crate) use rewriter::PatternRewriter;
