//! `stratir-run`: lowers, compiles and runs MLIR, with the flags of `mlir-runner`.

#[path = "../process.rs"]
mod process;

use std::process::ExitCode;

use stratir::opt::Registry;

fn main() -> ExitCode {
    process::around(|| stratir::jit::run(&Registry::new().with_dialects(stratir::dialects::all()), std::env::args_os()))
}
