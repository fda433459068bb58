//! `stratir-opt`: reads, verifies, transforms and prints MLIR, with the flags of `mlir-opt`.

use std::process::ExitCode;

use stratir::dialects;
use stratir::opt::{Registry, run};

/// Interning and passes make many small allocations on several threads, where it is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let registry = Registry::new().with_dialects(dialects::all()).with_passes(stratir::register_passes);
    run(&registry, std::env::args_os())
}
