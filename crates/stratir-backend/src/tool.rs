//! `stratir-translate` as a function.

use std::ffi::OsString;
use std::process::ExitCode;

use stratir_core::{Context, Op};
use stratir_driver::{Consumer, OwnFlag, Registry};

const TOOL: Consumer<'_> = Consumer {
    name: "stratir-translate",
    about: "Reads MLIR from a file or standard input, and writes it in another language.",
    shared_flags: &[
        "o",
        "allow-unregistered-dialect",
        "split-input-file",
        "output-split-marker",
        "mlir-disable-threading",
        "verify-diagnostics",
        "mlir-print-op-on-diagnostic",
        "color",
    ],
    own_flags: &[OwnFlag { name: "mlir-to-llvmir", value: None, help: "Write the llvm dialect as LLVM IR text" }],
};

/// Runs the whole of `stratir-translate` with the dialects of `registry`. The first of `arguments` is the tool's name.
///
/// This is meant to be all of a `main`. It sets the process's panic hook, so that a panic becomes a message and exit
/// code 1, and it leaves the IR for the operating system to free.
#[must_use]
pub fn run(registry: &Registry, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    TOOL.run(registry, arguments, |flags| {
        if !flags.is_on("mlir-to-llvmir") {
            return Err("no translation was chosen. Try --mlir-to-llvmir".into());
        }
        Ok(|cx: &Context, module: Op| crate::translate(cx, module).map(String::into_bytes))
    })
}
