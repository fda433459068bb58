//! The pass manager, used as a library. Nested modules stand in for functions, so that no dialect is needed.

mod pipelines;
mod running;
mod threads;

use std::sync::{Arc, Mutex};

use stratir_core::text::{ParseOptions, Source, parse_source};
use stratir_core::{Attribute, Context, Ir, Op, Result};
use stratir_passes::manager::*;

/// Lines from any thread, in the order in which they came.
#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<String>>>);

impl Log {
    fn push(&self, line: impl Into<String>) {
        self.0.lock().unwrap().push(line.into());
    }

    fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

fn parse(cx: &Context, text: &str) -> Op {
    cx.allow_unregistered_dialects(true);
    parse_source(&mut Ir::new(cx), &Source::new("test.mlir", text), &ParseOptions::new()).unwrap()
}

fn name_of(cx: &Context, op: Op) -> String {
    op.symbol_name(cx).map_or("top".into(), |name| name.text(cx).into_owned())
}

fn children(cx: &Context, op: Op) -> Vec<Op> {
    op.region(cx, 0).ops(cx).collect()
}

fn pass(
    name: &'static str,
    body: impl Fn(&mut Ir, Op, &mut PassRun) -> Result<Changed> + Send + Sync + 'static,
) -> impl Pass {
    PassInfo::new(name, "A pass for a test").with_body(body)
}

/// Prints its own name and that of its op.
fn announce(name: &'static str) -> impl Pass {
    pass(name, move |ir, op, run| {
        run.print(&format!("{name} {}", name_of(ir, op)));
        Ok(Changed::No)
    })
}

/// Sets an attribute on its op.
fn tag() -> impl Pass {
    pass("tag", |ir, op, _| ir.set_attribute(op, "test.tag", Attribute::unit(ir)).map(|()| Changed::Yes))
}

/// A manager whose output goes to the log.
fn manager(text: &str, registry: &PassRegistry) -> (PassManager, Log) {
    let (mut manager, log) = (PassManager::new(Pipeline::parse(text, registry).unwrap()), Log::default());
    let sink = log.clone();
    manager.set_output(move |text| sink.push(text));
    (manager, log)
}
