//! `stratir-translate`: writes the llvm dialect as LLVM IR, with the flags of `mlir-translate`.

#[path = "../process.rs"]
mod process;

use std::process::ExitCode;

use stratir::opt::Registry;
use stratir::{dialects, llvm_ir};

fn main() -> ExitCode {
    process::around(|| llvm_ir::run(&Registry::new().with_dialects(dialects::all()), std::env::args_os()))
}
