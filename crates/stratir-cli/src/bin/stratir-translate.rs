//! `stratir-translate`: writes the llvm dialect as LLVM IR, with the flags of `mlir-translate`.

#[path = "../allocator.rs"]
mod allocator;

use std::process::ExitCode;

use stratir::opt::Registry;
use stratir::{dialects, llvm_ir};

fn main() -> ExitCode {
    allocator::around(|| llvm_ir::run(&Registry::new().with_dialects(dialects::all()), std::env::args_os()))
}
