//! What a pass is.

use std::borrow::Cow;

use stratir_core::{Context, Ir, Op, Result};

use super::{Options, PassRun};

type Text = Cow<'static, str>;

/// A transformation of one op and all that it holds.
///
/// One value serves every op that it runs on, perhaps on several threads at once. For a pass with no options, a closure
/// will do: see [`PassInfo::with_body`].
///
/// ```
/// # use stratir_core::{Ir, Op, Result};
/// # use stratir_passes::manager::*;
/// #[derive(Default)]
/// struct DropAttribute {
///     name: String,
/// }
///
/// impl Pass for DropAttribute {
///     fn info(&self) -> PassInfo {
///         PassInfo::new("drop-attribute", "Remove an attribute from each function").on("func.func")
///     }
///
///     fn options(&mut self, options: &mut Options) {
///         options.add("name", "The attribute to remove", &mut self.name);
///     }
///
///     fn run(&self, ir: &mut Ir, function: Op, _: &mut PassRun) -> Result<Changed> {
///         Ok(ir.remove_attribute(function, &self.name)?.is_some().into())
///     }
/// }
///
/// let mut registry = PassRegistry::new();
/// registry.add(DropAttribute::default);
/// let pipeline = Pipeline::parse("builtin.module(func.func(drop-attribute{name=tag}))", &registry)?;
/// assert_eq!(pipeline.to_string(), "builtin.module(func.func(drop-attribute{name=tag}))");
/// # Ok::<(), stratir_core::Error>(())
/// ```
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

impl std::ops::BitOrAssign for Changed {
    fn bitor_assign(&mut self, other: Self) {
        if other == Self::Yes {
            *self = other;
        }
    }
}

/// The description of a pass.
#[derive(Clone, Debug)]
#[must_use]
pub struct PassInfo {
    name: Text,
    summary: Text,
    display_name: Option<Text>,
    anchor: Option<Text>,
    filter: Option<fn(&Context, Op) -> bool>,
    pub(super) statistics: Vec<(Text, Text)>,
    pub(super) is_serial: bool,
}

impl PassInfo {
    /// A pass that runs on any op. `name` is its flag, and its name in pipelines.
    pub fn new(name: impl Into<Text>, summary: impl Into<Text>) -> Self {
        let (name, summary) = (name.into(), summary.into());
        Self { name, summary, display_name: None, anchor: None, filter: None, statistics: Vec::new(), is_serial: false }
    }

    /// Sets what IR dumps and reports call the pass, such as `CSE`.
    pub fn with_display_name(self, name: impl Into<Text>) -> Self {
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

    /// Keeps the pass on the thread that runs its pipeline, one op after another.
    pub fn serial(self) -> Self {
        Self { is_serial: true, ..self }
    }

    /// The pass that has this description and runs `body`.
    ///
    /// ```
    /// # use stratir_passes::manager::*;
    /// let untag = PassInfo::new("untag", "Remove the tag")
    ///     .with_body(|ir, op, _| Ok(ir.remove_attribute(op, "tag")?.is_some().into()));
    /// Pipeline::new("builtin.module").nest("func.func").add(untag)?;
    /// # Ok::<(), stratir_core::Error>(())
    /// ```
    pub fn with_body<F>(self, body: F) -> impl Pass
    where
        F: Fn(&mut Ir, Op, &mut PassRun) -> Result<Changed> + Send + Sync + 'static,
    {
        Closure { info: self, body }
    }

    /// Its flag, and its name in pipelines.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it does, in a line.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What IR dumps and reports call it: its display name or, failing that, its name.
    pub fn display_name(&self) -> &str {
        self.display_name.as_deref().unwrap_or(&self.name)
    }

    /// The name of the ops that it is restricted to.
    pub fn anchor(&self) -> Option<&str> {
        self.anchor.as_deref()
    }

    pub(super) fn accepts(&self, cx: &Context, op: Op) -> bool {
        self.anchor().is_none_or(|anchor| anchor == op.name(cx).as_str(cx))
            && self.filter.is_none_or(|filter| filter(cx, op))
    }
}

struct Closure<F> {
    info: PassInfo,
    body: F,
}

impl<F: Fn(&mut Ir, Op, &mut PassRun) -> Result<Changed> + Send + Sync + 'static> Pass for Closure<F> {
    fn info(&self) -> PassInfo {
        self.info.clone()
    }

    fn run(&self, ir: &mut Ir, op: Op, run: &mut PassRun) -> Result<Changed> {
        (self.body)(ir, op, run)
    }
}
