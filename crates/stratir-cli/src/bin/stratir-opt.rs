//! `stratir-opt`: reads, verifies and prints MLIR, with the flags of `mlir-opt`.

use std::process::ExitCode;

use stratir::opt::{Registry, run};

fn main() -> ExitCode {
    run(&Registry::new().with_dialects(stratir::dialects::all()), std::env::args_os())
}
