//! Names the shared library, so that programs find it on their search path and not where they were linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "freebsd") => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libstratir_c.so"),
        Ok("macos") => println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libstratir_c.dylib"),
        _ => {}
    }
}
