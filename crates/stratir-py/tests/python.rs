//! Runs `tests/python` against the extension that Cargo has just built.
//!
//! It leaves the extension linked into `python/stratir` and an environment in `target/python-env`, so afterwards
//! `target/python-env/bin/pytest` can be run by hand.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGES: [&str; 4] = ["mypy", "numpy", "pytest", "ruff"];

fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?} ended with {}\n{stdout}{stderr}", output.status);
}

/// The interpreter of an environment that has [`PACKAGES`]. `PYTHON` names the one that it is made from.
fn interpreter(environment: &Path) -> PathBuf {
    let python = environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let probe = Command::new(&python).args(["-c", &format!("import {}", PACKAGES.join(", "))]).output();
    if !probe.is_ok_and(|probe| probe.status.success()) {
        let base =
            std::env::var_os("PYTHON").unwrap_or_else(|| if cfg!(windows) { "python" } else { "python3" }.into());
        run(Command::new(base).args(["-m", "venv", "--clear"]).arg(environment));
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(PACKAGES));
    }
    python
}

fn link_extension(root: &Path) -> std::io::Result<()> {
    let built = std::env::current_exe()?.with_file_name(format!("{DLL_PREFIX}stratir_py{DLL_SUFFIX}"));
    let link = root.join("python/stratir").join(if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" });
    if link.symlink_metadata().is_ok() {
        std::fs::remove_file(&link)?;
    }
    #[cfg(unix)]
    return std::os::unix::fs::symlink(built, link);
    #[cfg(not(unix))]
    return std::fs::copy(built, link).map(drop);
}

#[test]
fn the_python_tests_pass() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    link_extension(&root).expect("the extension can be put in python/stratir");
    let python = interpreter(&Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("python-env"));
    let mut pytest = Command::new(python);
    // The files that the tests read are UTF-8, which is not the default on Windows.
    pytest.env("PYTHONUTF8", "1").env_remove("RUST_BACKTRACE");
    run(pytest.args(["-m", "pytest", "--quiet"]).current_dir(root));
}
