//! Links the tools that run no foreign code at a fixed address, where that is possible.
//!
//! The tables of the dialects hold tens of thousands of pointers, and relocating those would be a fifth of a short run.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|found| found == value);
    let is_static = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bin=stratir-opt=-no-pie");
        println!("cargo::rustc-link-arg-bin=stratir-translate=-no-pie");
    }
}
