//! Links the tools that run no foreign code so that they start sooner, where that is possible.
//!
//! The tables of the dialects hold tens of thousands of pointers, and relocating those would be a fifth of a short run.
//! Loading the C library would be another fifth.

use std::env::{var, var_os};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const OPT_OUT: &str = "STRATIR_SHARED_LIBC";

/// Linker scripts that take the place of the shared libraries that rustc asks for. Its own switch, `crt-static`, is for
/// a whole build, and `stratir-run` has to load libraries.
const STAND_INS: [(&str, &str); 3] = [
    ("libc.so", "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)"),
    ("libgcc_s.so", "INPUT(-l:libgcc_eh.a)"),
    ("libm.so", "INPUT(-l:libm.a)"),
];

/// It needs what the tools need from those libraries: threads, unwinding and mathematics.
const PROBE: &str = "fn main() {
    let thread = std::thread::spawn(|| assert!(std::hint::black_box(1f64).sin() < 0.0));
    assert!(thread.join().is_err());
}";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={OPT_OUT}");
    let is = |key: &str, value: &str| var(key).is_ok_and(|found| found == value);
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if !is("CARGO_CFG_TARGET_OS", "linux") || !is("CARGO_CFG_TARGET_ENV", "gnu") || is_static {
        return;
    }
    for argument in static_arguments().unwrap_or_else(|| vec!["-no-pie".into()]) {
        println!("cargo::rustc-link-arg-bin=stratir-opt={argument}");
        println!("cargo::rustc-link-arg-bin=stratir-translate={argument}");
    }
}

/// What the linker needs to make a static program, if such a program can be made and run here.
fn static_arguments() -> Option<Vec<String>> {
    if var_os(OPT_OUT).is_some() || var("HOST") != var("TARGET") {
        return None;
    }
    let folder = PathBuf::from(var_os("OUT_DIR")?);
    for (name, text) in STAND_INS.into_iter().chain([("probe.rs", PROBE)]) {
        fs::write(folder.join(name), text).ok()?;
    }
    let arguments = vec!["-no-pie".into(), "-static".into(), format!("-L{}", folder.to_str()?)];
    let mut build = Command::new(var_os("RUSTC")?);
    build.arg(folder.join("probe.rs")).arg("--out-dir").arg(&folder);
    build.args(var("CARGO_ENCODED_RUSTFLAGS").ok()?.split('\x1f').filter(|flag| !flag.is_empty()));
    build.args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    build.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    (succeeds(&mut build) && succeeds(&mut Command::new(folder.join("probe")))).then_some(arguments)
}
