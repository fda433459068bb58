//! `stratir-opt`: reads, verifies, transforms and prints MLIR, with the flags of `mlir-opt`.

#[path = "../allocator.rs"]
mod allocator;

use std::process::ExitCode;

use stratir::dialects;
use stratir::opt::{Registry, run};

fn main() -> ExitCode {
    let registry = Registry::new().with_dialects(dialects::all()).with_passes(stratir::register_passes);
    allocator::around(|| run(&registry, std::env::args_os()))
}
