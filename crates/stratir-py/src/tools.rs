//! The command-line tools, for the package's console scripts.

use std::ffi::OsString;
use std::process::ExitCode;

use stratir::opt::Registry;

use crate::prelude::*;

/// Runs the tool `opt`, `translate` or `run`, and returns its exit code. The process is meant to end after it.
#[pyfunction]
pub(crate) fn _run_tool(py: Python<'_>, tool: &str, arguments: Vec<OsString>) -> PyResult<u8> {
    let registry = || Registry::new().with_dialects(raw::dialects::all());
    let status = py.detach(|| match tool {
        "opt" => Ok(raw::opt::run(&registry().with_passes(raw::register_passes), arguments)),
        "translate" => Ok(raw::llvm_ir::run(&registry(), arguments)),
        "run" => Ok(raw::jit::run(&registry(), arguments)),
        _ => Err(value_error(format!("there is no tool '{tool}'"))),
    })?;
    Ok((0..=u8::MAX).find(|&code| ExitCode::from(code) == status).unwrap_or(1))
}
