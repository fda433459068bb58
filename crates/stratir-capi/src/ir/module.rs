//! `mlir-c/IR.h`: modules, and reading text or bytecode.

use stratir::text::{ParseOptions, Source, parse_source};

use crate::prelude::*;
use crate::support::hash;

/// Verifies here and not in the reader, so that handlers can still be shown the op that is at fault.
fn parse(cx: Cx, name: &str, text: &[u8], is_module: bool) -> Result<Option<Op>> {
    let source = Source::new(if name.is_empty() { "-" } else { name }, text);
    let op = parse_source(&mut cx.ir(), &source, &ParseOptions::new().implicit_module(is_module).verify(false))?;
    let Err(error) = stratir::verify(cx, op) else { return Ok(Some(op)) };
    cx.report(&error);
    cx.ir().erase_op(op).map(|()| None)
}

fn parse_module(cx: Cx, name: &str, text: &[u8]) -> Result<Option<ModuleOp>> {
    Ok(parse(cx, name, text, true)?.and_then(|op| op.cast(cx)))
}

api! { cx;
    /// An empty module, which the caller owns.
    fn mlirModuleCreateEmpty(location: Location) -> ModuleOp { ModuleOp::create_empty(&mut cx.ir(), location)? }
    /// Reads and verifies text or bytecode as a module that the caller owns, or gives null after diagnostics.
    fn mlirModuleCreateParse(_context: Cx, source: &[u8]) -> Option<ModuleOp> { parse_module(cx, "", source)? }
    fn mlirModuleCreateParseFromFile(_context: Cx, path: &str) -> Option<ModuleOp> {
        let unread = |why| Error::at(cx, Location::unknown(cx), format!("could not open input file {path}: {why}"));
        parse_module(cx, path, &std::fs::read(path).map_err(unread)?)?
    }
    /// Reads and verifies one op that the caller owns, or gives null after diagnostics. Locations use `name`.
    fn mlirOperationCreateParse(_context: Cx, source: &[u8], name: &str) -> Option<Op> {
        parse(cx, name, source, false)?
    }
    /// The context and the block of a module.
    fn mlirModuleGetContext(_module: ModuleOp) -> Cx { cx }
    fn mlirModuleGetBody(module: ModuleOp) -> Option<Block> { module.body(cx) }
    /// Erases a module that the caller owns.
    fn mlirModuleDestroy(module: Option<ModuleOp>) { module.map_or(Ok(()), |module| cx.ir().erase_op(module))? }
    /// A module as an op, and back. An op that is no module gives null.
    fn mlirModuleGetOperation(module: ModuleOp) -> Op { module.into() }
    fn mlirModuleFromOperation(op: Op) -> Option<ModuleOp> { op.cast(cx) }
    /// Compares and hashes modules by identity.
    fn mlirModuleEqual(first: Raw<ModuleOp>, second: Raw<ModuleOp>) -> bool { first == second }
    fn mlirModuleHashValue(module: Raw<ModuleOp>) -> Size { hash(module) }
}
