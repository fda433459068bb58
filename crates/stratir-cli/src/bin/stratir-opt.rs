//! `stratir-opt`: reads, verifies, transforms and prints MLIR, with the flags of `mlir-opt`.

use std::process::ExitCode;

use stratir::dialects;
use stratir::opt::{Registry, run};

/// It asks for huge pages, which save most of the page faults and address translation on large files.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let registry = Registry::new().with_dialects(dialects::all()).with_passes(dialects::register_passes);
    run(&registry, std::env::args_os())
}
