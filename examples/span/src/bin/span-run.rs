//! Compiles a file of span, and prints what its `@main` returns.

use stratir::jit::{EngineOptions, ExecutionEngine, Returned};
use stratir::pass::{PassManager, Pipeline};
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::transforms::Inline;
use stratir::{Context, Ir};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: span-run FILE")?;
    let cx = Context::new();
    cx.register_dialects(stratir::dialects::all().chain([&span::dialect::DIALECT]))?;
    let mut ir = Ir::new(&cx);
    let module = parse_source(&mut ir, &Source::new(&path, &std::fs::read(&path)?), &ParseOptions::new())?;

    let mut pipeline = Pipeline::new("builtin.module");
    pipeline.add(Inline::default())?.add(span::lower::lower_span())?;
    PassManager::new(pipeline).run(&mut ir, module)?;

    // SAFETY: the program is the user's own, and running it is what this tool is for.
    let engine = unsafe { ExecutionEngine::new(&cx, module, &EngineOptions::new()) }?;
    let Returned::F64(result) = engine.run("main")? else { return Err("@main must return an f64".into()) };
    println!("{result}");
    Ok(())
}
