//! Runs every `.mlir` file under the repository's `tests/` and `examples/` folders by its `// RUN:` lines.
//!
//! The files read like LLVM's lit tests, but need no shell, Python or LLVM. See `docs/testing.md`.

mod check;
mod pattern;
mod script;
mod self_test;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in crates/");
    let mut files = Vec::new();
    for folder in ["tests", "examples"] {
        collect(&root.join(folder), &mut files);
    }
    files.sort();
    let trials = files.into_iter().map(|file| {
        let name = file.strip_prefix(root).expect("it was found there").to_string_lossy().replace('\\', "/");
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("lit").join(&name);
        Trial::test(name, move || Ok(script::run_file(&file, &scratch)?))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.chain(self_test::trials()).collect()).exit_code()
}

/// Finds the tests under a folder. As in LLVM, a folder named `Inputs` holds files that tests only read. A
/// crate has its own tests.
fn collect(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display())) {
        let path = entry.expect("the folder can be listed").path();
        if path.is_dir() && !path.ends_with("Inputs") && !path.join("Cargo.toml").exists() {
            collect(&path, files);
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            files.push(path);
        }
    }
}
