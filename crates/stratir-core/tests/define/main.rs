//! Tests of `dialect!`, the table-driven verifier and the format engine, through a dialect that uses every feature.

mod api;
mod dialect;
mod errors;
mod syntax;

use stratir_core::text::{ParseOptions, Source, parse_source_into};
use stratir_core::{Block, BlockPosition, Context, InsertionPoint, Ir, Location, Op, Result, verify};

fn context() -> Context {
    let cx = Context::new();
    cx.register_dialect(&dialect::DIALECT).unwrap();
    cx.allow_unregistered_dialects(true);
    cx
}

const VALUES: &str = r#"%0:5 = "x.values"() : () -> (i32, index, f32, vector<2xi32>, !t.box<f32>)"#;

/// A `t.scope` with an empty block.
fn scope(ir: &mut Ir<'_>) -> (Op, Block) {
    let scope = dialect::ScopeOp::create(ir, Location::unknown(ir)).unwrap();
    (scope.into(), ir.create_block(BlockPosition::End(scope.body(ir)), []).unwrap())
}

/// Parses and verifies `text` after [`VALUES`], in a `t.scope`.
fn parse(cx: &Context, text: &str) -> Result<Op> {
    let mut ir = Ir::new(cx);
    let (scope, block) = scope(&mut ir);
    let text = format!("{VALUES}\n{text}");
    parse_source_into(
        &mut ir,
        &Source::new("test", &text),
        &ParseOptions::new().verify(false),
        InsertionPoint::End(block),
    )?;
    verify(cx, scope).map(|()| scope)
}

/// The text of what [`parse`] read, without what it added.
fn body_text(printed: &str) -> String {
    let lines: Vec<_> = printed.lines().skip(2).filter_map(|line| line.strip_prefix("  ")).collect();
    lines.join("\n")
}
