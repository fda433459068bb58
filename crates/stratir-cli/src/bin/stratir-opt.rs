//! `stratir-opt`: reads, verifies, transforms and prints MLIR, with the flags of `mlir-opt`.

#[path = "../process.rs"]
mod process;

use std::process::ExitCode;

use stratir::dialects;
use stratir::opt::{Registry, run};

fn main() -> ExitCode {
    let registry = Registry::new().with_dialects(dialects::all()).with_passes(stratir::register_passes);
    process::around(|| run(&registry, std::env::args_os()))
}
