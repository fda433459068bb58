//! Pipelines: lists of passes and nested pipelines, each anchored on a kind of op.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use stratir_core::limits::with_stack;
use stratir_core::{Error, Result};

use super::options::options_text;
use super::parse::PipelineParser;
use super::plan::Plan;
use super::{Options, Pass, PassInfo, PassRegistry};

/// The anchor of a pipeline that runs on every isolated op that its passes accept.
pub(super) const ANY: &str = "any";

/// How deeply pipelines may nest in text, and how deeply passes may run pipelines that run pipelines.
pub(super) const MAX_DEPTH: usize = 100;

/// What becomes of a pass that is restricted to another op than the pipeline is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nesting {
    /// It is refused.
    Explicit,
    /// It gets a nested pipeline.
    Implicit,
}

/// A pass that has its place in a pipeline.
pub(super) struct Scheduled {
    pub(super) pass: Box<dyn Pass>,
    pub(super) info: PassInfo,
    /// Its name and options.
    pub(super) text: String,
    /// One for each of its statistics.
    pub(super) counts: Box<[AtomicU64]>,
}

#[derive(Clone)]
pub(super) enum Element {
    Pass(Arc<Scheduled>),
    Nested(Pipeline),
}

/// Passes to run on one op, in order, among pipelines to run on the ops directly inside it.
///
/// It prints as the text that [`parse`](Self::parse) reads; `{:#}` gives a line to each pass.
/// A clone shares its passes, and so their statistics.
#[derive(Clone)]
pub struct Pipeline {
    anchor: Box<str>,
    pub(super) elements: Vec<Element>,
    /// Worked out on first use, because a pass may run one pipeline many times.
    plan: OnceLock<Arc<Plan>>,
}

impl Pipeline {
    /// An empty pipeline on ops of one name, or on any op if the name is `any`.
    pub fn new(anchor: &str) -> Self {
        Self { anchor: anchor.into(), elements: Vec::new(), plan: OnceLock::new() }
    }

    /// An empty pipeline on any op. Nested, it runs on each isolated op that all its passes accept.
    pub fn any() -> Self {
        Self::new(ANY)
    }

    /// Reads a pipeline with its anchor, such as `builtin.module(func.func(cse),symbol-dce)`.
    pub fn parse(text: &str, registry: &PassRegistry) -> Result<Self> {
        PipelineParser::new(registry).anchored(text)
    }

    /// The name of the ops that it runs on, or `any`.
    pub fn anchor(&self) -> &str {
        &self.anchor
    }

    /// How many passes and nested pipelines are directly in it.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// Whether it has neither passes nor nested pipelines.
    pub fn is_empty(&self) -> bool {
        self.elements.is_empty()
    }

    /// Appends a pass. It is an error if the pass is restricted to another op than this pipeline is.
    pub fn add(&mut self, pass: impl Pass) -> Result<&mut Self> {
        self.add_boxed(Box::new(pass), Nesting::Explicit).map(|()| self)
    }

    /// Appends a pass, inside a nested pipeline if it is restricted to another op than this pipeline is.
    pub fn add_nested(&mut self, pass: impl Pass) -> &mut Self {
        self.place(Box::new(pass));
        self
    }

    /// Appends a registered pass as its flag does: with options such as `a=1 b=2`, and nested if it has to be.
    pub fn add_named(&mut self, name: &str, options: &str, registry: &PassRegistry) -> Result<&mut Self> {
        registry.append(self, name, options, Nesting::Implicit, PipelineParser::new(registry)).map(|()| self)
    }

    /// Appends passes and nested pipelines from text, such as `func.func(cse),symbol-dce`; on an error, none of them.
    pub fn add_text(&mut self, text: &str, registry: &PassRegistry) -> Result<&mut Self> {
        let mut parsed = Self::new(&self.anchor);
        PipelineParser::new(registry).append(&mut parsed, text)?;
        self.edit().append(&mut parsed.elements);
        Ok(self)
    }

    /// Appends an empty nested pipeline, and gives it.
    pub fn nest(&mut self, anchor: &str) -> &mut Pipeline {
        self.add_pipeline(Self::new(anchor));
        self.nested_mut(self.len() - 1).expect("a pipeline was just added")
    }

    /// Appends a nested pipeline.
    pub fn add_pipeline(&mut self, nested: Pipeline) -> &mut Self {
        self.edit().push(Element::Nested(nested));
        self
    }

    /// The element at `index`, if that is a nested pipeline.
    #[doc(hidden)] // For the C API.
    pub fn nested_mut(&mut self, index: usize) -> Option<&mut Pipeline> {
        match self.edit().get_mut(index)? {
            Element::Nested(nested) => Some(nested),
            Element::Pass(_) => None,
        }
    }

    fn edit(&mut self) -> &mut Vec<Element> {
        self.plan.take();
        &mut self.elements
    }

    /// The op that the pass is restricted to, if this pipeline is restricted to another.
    fn other_anchor<'i>(&self, info: &'i PassInfo) -> Option<&'i str> {
        info.anchor().filter(|&anchor| anchor != self.anchor() && self.anchor() != ANY)
    }

    pub(super) fn add_boxed(&mut self, pass: Box<dyn Pass>, nesting: Nesting) -> Result<()> {
        let info = pass.info();
        if let Some(anchor) = self.other_anchor(&info).filter(|_| nesting == Nesting::Explicit) {
            return Err(Error::new(format!(
                "Can't add pass '{}' restricted to '{anchor}' on a PassManager intended to run on '{}', \
                 did you intend to nest?",
                info.display_name(),
                self.anchor
            )));
        }
        self.place(pass);
        Ok(())
    }

    fn place(&mut self, mut pass: Box<dyn Pass>) {
        let info = pass.info();
        let text = format!("{}{}", info.name(), options_text(&Options::describe(&mut *pass)));
        let counts = info.statistics.iter().map(|_| AtomicU64::new(0)).collect();
        let pipeline = match self.other_anchor(&info) {
            Some(anchor) => self.nest(anchor),
            None => self,
        };
        pipeline.edit().push(Element::Pass(Arc::new(Scheduled { pass, info, text, counts })));
    }

    pub(super) fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Arc::new(Plan::new(&[self])))
    }

    pub(super) fn without_anchor(self) -> Self {
        Self { elements: self.elements, ..Self::any() }
    }

    pub(super) fn elements_text(&self, separator: &str) -> String {
        let text = |element: &Element| match element {
            Element::Pass(pass) => pass.text.clone(),
            Element::Nested(nested) => with_stack(|| nested.to_string()),
        };
        self.elements.iter().map(text).collect::<Vec<_>>().join(separator)
    }

    fn write_lines(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        writeln!(f, "{}{}(", " ".repeat(indent), self.anchor)?;
        for (index, element) in self.elements.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { ",\n" })?;
            match element {
                Element::Pass(pass) => write!(f, "{}{}", " ".repeat(indent + 2), pass.text)?,
                Element::Nested(nested) => with_stack(|| nested.write_lines(f, indent + 2))?,
            }
        }
        write!(f, "\n{})", " ".repeat(indent))
    }
}

impl Default for Pipeline {
    fn default() -> Self {
        Self::any()
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { self.write_lines(f, 0) } else { write!(f, "{}({})", self.anchor, self.elements_text(",")) }
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
