//! The pass of `strength_reduction.rs` does what it says.

#[path = "../strength_reduction.rs"]
#[allow(dead_code, reason = "its `main` is not called here")]
mod strength_reduction;

use stratir::pass::{PassManager, Pipeline};
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir, Result};

#[test]
fn strength_reduction_shifts_only_for_powers_of_two() -> Result<()> {
    let cx = Context::new();
    stratir::dialects::all().try_for_each(|dialect| cx.register_dialect(dialect))?;
    let text = "func.func @scale(%x: i32) -> (i32, i32) {
        %eight = arith.constant 8 : i32
        %six = arith.constant 6 : i32
        %0 = arith.muli %eight, %x : i32
        %1 = arith.muli %x, %six : i32
        return %0, %1 : i32, i32
    }";
    let mut ir = Ir::new(&cx);
    let module = parse_source(&mut ir, &Source::new("scale.mlir", text), &ParseOptions::new())?;
    let mut pipeline = Pipeline::new("builtin.module");
    pipeline.nest("func.func").add(strength_reduction::strength_reduction())?;
    PassManager::new(pipeline).run(&mut ir, module)?;

    let output = module.to_text(&cx);
    assert!(output.contains("arith.shli %arg0, %c3_i32") && output.contains("arith.muli %arg0, %c6_i32"), "{output}");
    assert!(!output.contains("constant 8"), "{output}");
    Ok(())
}
