//! Finding the symbols that a module only declares.
#![allow(unsafe_code, reason = "loading a library runs its code")]

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use libloading::Library;
use stratir_core::{Error, Result};

use crate::{runtime, system};

/// MLIR's libraries whose common functions are built in.
const RUNNER_LIBRARIES: [&str; 3] = ["mlir_runner_utils", "mlir_c_runner_utils", "mlir_float16_utils"];

pub(crate) struct Libraries {
    loaded: Vec<Library>,
    /// These pull in all of LLVM, and may be absent, so one is only loaded for a symbol that is nowhere else.
    runner: Vec<(PathBuf, OnceLock<Option<Library>>)>,
}

impl Libraries {
    /// # Safety
    /// The libraries are safe to load and to unload.
    pub(crate) unsafe fn open(paths: &[PathBuf]) -> Result<Self> {
        let (runner, others): (Vec<_>, Vec<_>) = paths.iter().partition(|path| is_runner_library(path));
        // SAFETY: the caller vouches for them.
        let loaded = others.into_iter().map(|path| unsafe { load(path) }).collect::<Result<_>>()?;
        Ok(Self { loaded, runner: runner.into_iter().map(|path| (path.clone(), OnceLock::new())).collect() })
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        let in_runner_library = |(path, library): &(PathBuf, OnceLock<_>)| {
            // SAFETY: the caller of `open` has vouched for it.
            address_in(library.get_or_init(|| unsafe { load(path) }.ok()).as_ref()?, name)
        };
        (self.loaded.iter().find_map(|library| address_in(library, name)))
            .or_else(|| runtime::builtin(name))
            .or_else(|| in_process(name))
            .or_else(|| self.runner.iter().find_map(in_runner_library))
    }
}

/// A symbol of this process or of the C library.
pub(crate) fn in_process(name: &str) -> Option<usize> {
    static LIBRARIES: [LazyLock<Option<Library>>; 2] =
        [LazyLock::new(system::this_process), LazyLock::new(system::rest_of_c_library)];
    let in_library = |library: &LazyLock<Option<Library>>| address_in(library.as_ref()?, name);
    LIBRARIES.iter().find_map(in_library).or_else(|| system::unexported_function(name))
}

fn is_runner_library(path: &Path) -> bool {
    let stem = path.file_name().and_then(|name| name.to_str()?.split('.').next()).unwrap_or_default();
    RUNNER_LIBRARIES.contains(&stem.strip_prefix("lib").unwrap_or(stem))
}

unsafe fn load(path: &Path) -> Result<Library> {
    // A bare name would only be looked for in the system's folders.
    let local = Path::new(".").join(path);
    // SAFETY: the caller vouches for it.
    unsafe { system::open_library(if local.is_file() { &local } else { path }) }.map_err(|error| {
        let why = std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string);
        Error::new(format!("cannot load the shared library '{}': {why}", path.display()))
    })
}

fn address_in(library: &Library, name: &str) -> Option<usize> {
    // SAFETY: the symbol is only taken as an address.
    let symbol = unsafe { library.get::<*const ()>(name) }.ok()?;
    Some(*symbol as usize).filter(|&address| address != 0)
}
