//! Callbacks around passes and analyses.

use stratir_core::{Context, Error, Op};

use super::PassInfo;

/// Is told what a [`PassManager`](super::PassManager) does.
///
/// Calls about different ops may come from different threads, in any order. Of several instrumentations, the first that
/// was added is the first to be called before something, and the last after it.
#[allow(unused_variables)]
pub trait Instrumentation: Send + Sync + 'static {
    /// A pipeline, nested or not, is about to run on `op`.
    fn before_pipeline(&self, cx: &Context, op: Op) {}
    /// A pipeline has run on `op`, to its end or to a failure.
    fn after_pipeline(&self, cx: &Context, op: Op) {}
    /// A pass is about to run.
    fn before_pass(&self, cx: &Context, pass: &PassInfo, op: Op) {}
    /// A pass has succeeded.
    fn after_pass(&self, cx: &Context, pass: &PassInfo, op: Op) {}
    /// A pass has failed, panicked or left IR that does not verify.
    fn after_pass_failed(&self, cx: &Context, pass: &PassInfo, op: Op, error: &Error) {}
    /// An analysis that was not cached is about to be computed. Its name is that of its type.
    fn before_analysis(&self, cx: &Context, name: &str, op: Op) {}
    /// An analysis has been computed.
    fn after_analysis(&self, cx: &Context, name: &str, op: Op) {}
}
