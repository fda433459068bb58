//! The IR as a library: building, editing, walking, dominance and symbols.

mod dominance;
mod editing;
mod handles;
mod large_files;
mod random_edits;
mod repeats;
mod symbols;
mod walks;

use stratir_core::text::{ParseOptions, Source, parse_source};
use stratir_core::{Context, Ir, Location, Op, OpName, OpState, Type, Value};

fn context() -> Context {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    cx
}

fn parse(cx: &Context, text: &str) -> Op {
    parse_source(&mut Ir::new(cx), &Source::new("test.mlir", text), &ParseOptions::new()).unwrap()
}

/// The first op named `t.NAME`.
fn find(cx: &Context, root: Op, name: &str) -> Op {
    root.walk(cx).pre_order().collect_ops().into_iter().find(|&op| label(cx, op) == name).unwrap()
}

fn label(cx: &Context, op: Op) -> &str {
    op.name(cx).as_str(cx).split_once('.').unwrap().1
}

fn state(cx: &Context, name: &str, operands: &[Value], result_count: usize) -> OpState {
    let mut state = OpState::new(OpName::new(cx, &format!("t.{name}")), Location::unknown(cx));
    state.add_operands(operands.iter().copied()).add_results(vec![Type::index(cx); result_count]);
    state
}
