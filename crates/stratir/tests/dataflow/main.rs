//! The dataflow solver, the inlining utilities and the passes that follow values through control flow.
#![cfg(feature = "all-dialects")]

mod inlining;
mod promotion;
mod random_programs;
mod slot;
mod solver;

use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir, Op};

fn parse(text: &str) -> (Context, Op) {
    let cx = Context::new();
    stratir::dialects::all().chain([&slot::DIALECT]).try_for_each(|dialect| cx.register_dialect(dialect)).unwrap();
    let module = parse_source(&mut Ir::new(&cx), &Source::new("test.mlir", text), &ParseOptions::new()).unwrap();
    (cx, module)
}

fn ops_named(cx: &Context, root: Op, name: &str) -> Vec<Op> {
    root.walk(cx).collect_ops().into_iter().filter(|op| op.name(cx).as_str(cx) == name).collect()
}
