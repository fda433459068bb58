//! Checks the header, and builds and runs each C program of `tests/c` against an installed copy of the library.

mod header;

use std::path::Path;
use std::process::Command;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let (said, complained) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "{command:?} ended with {}\n{said}{complained}", output.status);
}

#[test]
#[cfg_attr(not(unix), ignore = "`install.sh` and the compiler's flags are for Unix")]
fn c_programs() {
    let prefix = tempfile::tempdir().unwrap();
    let (prefix, libraries) = (prefix.path(), prefix.path().join("lib"));
    // Cargo builds no C library for a test, so the script has to.
    let mut install = Command::new(root().join("crates/stratir-capi/install.sh"));
    run(install.env("CARGO", env!("CARGO")).args(cfg!(debug_assertions).then_some("--debug")).arg(prefix));
    let description = std::fs::read_to_string(libraries.join("pkgconfig/stratir.pc")).unwrap();
    assert!(description.contains(&format!("prefix={}", prefix.display())), "{description}");

    let files = root().join("tests/c").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "c")).collect();
    assert!(!programs.is_empty());
    let binary = prefix.join("program");
    let compiler = |program: &Path| {
        let mut command = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
        command.args(["-std=c11", "-Wall", "-Wextra", "-Werror", "-pthread", "-I"]).arg(prefix.join("include"));
        command.arg(program).arg("-o").arg(&binary);
        command
    };
    for program in &programs {
        run(compiler(program)
            .arg("-L")
            .arg(&libraries)
            .arg("-lstratir_c")
            .arg(format!("-Wl,-rpath,{}", libraries.display())));
        run(Command::new(&binary).arg(program).current_dir(prefix));
    }

    let system_libraries = description.lines().find_map(|line| line.strip_prefix("Libs.private:")).unwrap();
    let program = root().join("tests/c/building.c");
    run(compiler(&program).arg(libraries.join("libstratir_c.a")).args(system_libraries.split_whitespace()));
    run(Command::new(&binary).current_dir(prefix));
}
