//! Links the tools that run no foreign code so that they start sooner, where that is possible.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key: &str, value: &str| var(key).is_ok_and(|found| found == value);
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if !is("CARGO_CFG_TARGET_OS", "linux") || !is("CARGO_CFG_TARGET_ENV", "gnu") || is_static {
        return;
    }
    let unwinder = static_unwinder();
    for tool in ["stratir-opt", "stratir-translate"] {
        // The tables of the dialects hold tens of thousands of pointers, and relocating those would be a fifth of a
        // short run.
        println!("cargo::rustc-link-arg-bin={tool}=-no-pie");
        // Loading the shared one would be a twentieth.
        if let Some(unwinder) = &unwinder {
            println!("cargo::rustc-link-arg-bin={tool}=-Wl,--whole-archive,{unwinder},--no-whole-archive");
        }
    }
}

/// The path of GCC's unwinder as an archive, if the system's own compiler does the linking and has one.
fn static_unwinder() -> Option<String> {
    let names_linker = var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if var("HOST") != var("TARGET") || var("RUSTC_LINKER").is_ok() || names_linker {
        return None;
    }
    let answer = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output().ok()?;
    let path = String::from_utf8(answer.stdout).ok()?.trim_end().to_owned();
    (path.starts_with('/') && !path.contains(',') && Path::new(&path).is_file()).then_some(path)
}
