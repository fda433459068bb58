//! `stratir-translate`: writes the llvm dialect as LLVM IR, with the flags of `mlir-translate`.

use std::process::ExitCode;

use stratir::opt::Registry;
use stratir::{dialects, llvm_ir};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    llvm_ir::run(&Registry::new().with_dialects(dialects::all()), std::env::args_os())
}
