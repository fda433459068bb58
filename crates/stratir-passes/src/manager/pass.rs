//! What a pass is, and what it is given while it runs.

use std::borrow::Cow;
use std::sync::Arc;

use stratir_core::{Context, Ir, Op, Result};

use super::{Analysis, Options};

type Text = Cow<'static, str>;

/// A transformation of one op and all that it holds.
pub trait Pass: Send + Sync + 'static {
    /// Its name, and what it runs on.
    fn info(&self) -> PassInfo;

    /// Declares the fields that a pipeline's text can set.
    fn options(&mut self, _options: &mut Options) {}

    /// Runs on `op`. `ir` refuses to change anything outside it, because other threads may be at work there.
    fn run(&self, ir: &mut Ir, op: Op, run: &mut PassRun) -> Result<Changed>;
}

/// Whether a pass changed the IR. If it did not, analyses stay cached and the IR is not verified again.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Changed {
    /// The IR is exactly as it was.
    No,
    /// The IR may have changed.
    Yes,
}

impl From<bool> for Changed {
    fn from(changed: bool) -> Self {
        if changed { Self::Yes } else { Self::No }
    }
}

/// The description of a pass.
#[derive(Clone)]
pub struct PassInfo {
    pub(super) name: Text,
    summary: Text,
    display_name: Option<Text>,
    anchor: Option<Text>,
    filter: Option<fn(&Context, Op) -> bool>,
    statistics: Vec<(Text, Text)>,
}

impl PassInfo {
    /// A pass that runs on any op. `name` is its flag, and its name in pipelines.
    pub fn new(name: impl Into<Text>, summary: impl Into<Text>) -> Self {
        Self {
            name: name.into(),
            summary: summary.into(),
            display_name: None,
            anchor: None,
            filter: None,
            statistics: Vec::new(),
        }
    }

    /// Sets what IR dumps and reports call the pass, such as `CSE`.
    pub fn display_name(self, name: impl Into<Text>) -> Self {
        Self { display_name: Some(name.into()), ..self }
    }

    /// Restricts the pass to ops of one name, such as `func.func`.
    pub fn on(self, op_name: impl Into<Text>) -> Self {
        Self { anchor: Some(op_name.into()), ..self }
    }

    /// Restricts the pass to the ops that `filter` accepts, such as those with an interface.
    pub fn only_if(self, filter: fn(&Context, Op) -> bool) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Declares a counter for [`PassRun::count`].
    pub fn statistic(mut self, name: impl Into<Text>, description: impl Into<Text>) -> Self {
        self.statistics.push((name.into(), description.into()));
        self
    }
}

/// What one run of a pass on one op has besides the IR.
pub struct PassRun<'r> {
    cx: &'r Context,
    op: Op,
    counts: Vec<(String, u64)>,
}

impl PassRun<'_> {
    /// An analysis of the op that the pass runs on.
    pub fn analysis<A: Analysis>(&mut self) -> Arc<A> {
        Arc::new(A::compute(self.cx, self.op))
    }

    /// Adds to a counter that [`PassInfo::statistic`] declared.
    pub fn count(&mut self, statistic: &str, amount: usize) {
        self.counts.push((statistic.to_owned(), amount as u64));
    }
}
