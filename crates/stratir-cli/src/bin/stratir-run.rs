//! `stratir-run`: lowers, compiles and runs MLIR, with the flags of `mlir-runner`.

use std::process::ExitCode;

use stratir::opt::Registry;

/// Lowering and compiling make many small allocations, where it is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    stratir::jit::run(&Registry::new().with_dialects(stratir::dialects::all()), std::env::args_os())
}
