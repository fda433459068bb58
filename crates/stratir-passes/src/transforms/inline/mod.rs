//! The `inline` pass.
//!
//! It goes through the strongly connected components of the call graph, callees first. In each it simplifies the
//! functions and inlines their calls by turns, since either can make room for the other.

mod call_graph;
mod inliner;
mod references;

use stratir_core::{Context, Ir, Op, Result, ensure_op};

use self::call_graph::Node;
use self::inliner::Inliner;
use super::Canonicalize;
use crate::manager::{PassList, Pipeline};
use crate::{Changed, Options, Pass, PassInfo, PassRun};

/// Replaces calls with the bodies of their callees, and erases the private functions that this leaves unused.
#[derive(Clone, Debug)]
pub struct Inline {
    default_pipeline: PassList,
    op_pipelines: Vec<Pipeline>,
    max_iterations: u32,
    threshold: u32,
}

impl Default for Inline {
    fn default() -> Self {
        let default_pipeline = PassList::of::<Canonicalize>();
        Self { default_pipeline, op_pipelines: Vec::new(), max_iterations: 4, threshold: u32::MAX }
    }
}

impl Inline {
    /// Sets the passes that simplify each function, in place of `canonicalize`.
    #[must_use]
    pub fn default_pipeline(self, passes: impl Into<PassList>) -> Self {
        Self { default_pipeline: passes.into(), ..self }
    }

    /// Adds a pipeline that simplifies the functions that it is anchored on, in place of the default one.
    #[must_use]
    pub fn op_pipeline(mut self, pipeline: Pipeline) -> Self {
        self.op_pipelines.push(pipeline);
        self
    }

    /// Sets how often at most the functions that call one another are simplified and have their calls inlined.
    #[must_use]
    pub fn max_iterations(self, max_iterations: u32) -> Self {
        Self { max_iterations, ..self }
    }

    /// Inlines only a callee whose number of ops is at most this percentage of its caller's.
    #[must_use]
    pub fn threshold(self, percentage: u32) -> Self {
        Self { threshold: percentage, ..self }
    }

    fn pipeline_for(&self, cx: &Context, function: Op) -> &Pipeline {
        let name = function.name(cx).as_str(cx);
        let own = self.op_pipelines.iter().rfind(|pipeline| pipeline.anchor() == name && !pipeline.is_empty());
        own.unwrap_or(self.default_pipeline.pipeline())
    }

    fn simplify(&self, cx: &Context, inliner: &mut Inliner, component: &[Node], run: &mut PassRun) -> Result<()> {
        let graph = &inliner.graph;
        // Simplifying a function could erase those nested in it, which the call graph still lists.
        let nodes = component.iter().filter(|&&node| !graph.has_nested_functions(node));
        let functions = nodes.map(|&node| graph.function(node)).filter(|op| op.is_isolated_from_above(cx));
        let jobs: Vec<_> =
            functions.map(|op| (self.pipeline_for(cx, op), op)).filter(|(pipeline, _)| !pipeline.is_empty()).collect();
        if !jobs.is_empty() && run.run_pipelines(&jobs)? == Changed::Yes {
            component.iter().for_each(|&node| inliner.recount(cx, node));
        }
        Ok(())
    }
}

impl Pass for Inline {
    fn info(&self) -> PassInfo {
        PassInfo::new("inline", "Replace calls with the bodies of their callees").with_display_name("Inliner")
    }

    fn options(&mut self, options: &mut Options) {
        options
            .passes("default-pipeline", "The passes that simplify each function", &mut self.default_pipeline)
            .pipelines("op-pipelines", "Other passes for some kinds of function", &mut self.op_pipelines)
            .add("max-iterations", "How often to simplify and inline in one call cycle", &mut self.max_iterations)
            .add("inlining-threshold", "The largest callee, in percent of its caller's ops", &mut self.threshold);
    }

    fn run(&self, ir: &mut Ir, root: Op, run: &mut PassRun) -> Result<Changed> {
        let cx = ir.context();
        ensure_op!(
            cx,
            root,
            root.is_symbol_table(cx),
            " was scheduled to run under the inliner, but does not define a symbol table"
        );
        let mut inliner = Inliner::new(cx, root, self.threshold);
        let mut changed = Changed::No;
        for mut component in inliner.graph.components() {
            for _ in 0..self.max_iterations.max(1) {
                component.retain(|&node| !inliner.is_dead(node));
                self.simplify(cx, &mut inliner, &component, run)?;
                if !inliner.inline_calls(ir, &component)? {
                    break;
                }
                changed = Changed::Yes;
            }
            changed |= component.iter().any(|&node| inliner.is_dead(node)).into();
        }
        inliner.erase_dead(ir)?;
        Ok(changed)
    }
}
