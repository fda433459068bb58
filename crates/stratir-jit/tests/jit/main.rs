//! The execution engine's API, and its arithmetic against that of `ApInt` and `ApFloat`.
#![allow(unsafe_code, reason = "the tests call compiled code")]
#![allow(clippy::undocumented_unsafe_blocks, reason = "each module is in sight of the call that runs it")]

mod engine;
mod numbers;

use stratir_core::text::{ParseOptions, Source, parse_source};
use stratir_core::{Context, Ir, Op};
use stratir_jit::{EngineOptions, ExecutionEngine};

fn parse(text: &str) -> (Context, Op) {
    let cx = Context::new();
    stratir_dialects::all().try_for_each(|dialect| cx.register_dialect(dialect)).unwrap();
    let module = parse_source(&mut Ir::new(&cx), &Source::new("test.mlir", text), &ParseOptions::new()).unwrap();
    (cx, module)
}

/// An engine that has outlived its context.
fn compile(text: &str, options: &EngineOptions) -> ExecutionEngine {
    let (cx, module) = parse(text);
    unsafe { ExecutionEngine::new(&cx, module, options) }.unwrap()
}
