//! The errors of `dialect!` name the mistake and point at it.
//!
//! Only the compiler knows where a token is, so this runs `rustc` once, on the macro as cargo has just built it.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A declaration with `>>` before the token at fault, and a part of the message.
const MISTAKES: &[(&str, &str)] = &[
    ("op a => A { >>operand { } }", "expected one of: operands"),
    ("op a => A: >>Missing {}", "no template of this name"),
    ("op a => A {} op >>a => B {}", "already defined"),
    ("op a => A { operands { x: I1, >>x: I1 } }", "`x` is already"),
    (r#"op a => A { operands { x: I1 } format: >>"attr-dict" }"#, "no place for '$x'"),
    (r#"op a => A { operands { x: AnyType } format: >>"$x attr-dict" }"#, "type of '$x' is unknown"),
    ("op a => A { operands { x: I1 } traits { AllTypesMatch(x, >>y) } }", "no operand, result or attribute"),
    ("op a => A { operands { x: variadic(>>sizes) I1 } }", "DenseI32ArrayAttr"),
    ("op a => A { regions { >>x: variadic AnyRegion, y: AnyRegion } }", "only the last"),
    ("op a => A { parse: >>f }", "both `parse` and `print`"),
    ("op a => A { fold: f >>fold: g }", "`fold` is given twice"),
    ("op a => A { canonicalize: >>f }", "takes a list"),
    (">>#[non_exhaustive] op a => A {}", "only doc comments"),
    ("type t => >>T { parameters { x: I64Attr } }", "no place for '$x'"),
    (r#"enum E { A = 0 "a", B = 1 >>"a" }"#, "spelled the same"),
    (r#"enum E: i8 { >>A = 256 "a" }"#, "does not fit in 8 bits"),
];

/// The library of the macro, which lies beside this test. Earlier builds may have left older ones.
fn macro_library() -> PathBuf {
    let prefix = format!("{}stratir_macros-", consts::DLL_PREFIX);
    let files = fs::read_dir(env::current_exe().unwrap().parent().unwrap()).unwrap().map(Result::unwrap);
    let libraries = files.filter(|file| {
        file.file_name().to_str().is_some_and(|name| name.starts_with(&prefix) && name.ends_with(consts::DLL_SUFFIX))
    });
    libraries.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).expect("the macro is built").path()
}

#[test]
fn errors_point_at_the_mistake() {
    let line = |declaration| format!("stratir_macros::dialect! {{ runtime dialect d {declaration} }}\n");
    let lines: Vec<_> = MISTAKES.iter().map(|(declaration, _)| line(declaration)).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("mistakes.rs"), lines.concat().replace(">>", "")).unwrap();

    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--error-format=short", "--extern"])
        .arg(format!("stratir_macros={}", macro_library().display()))
        .arg("mistakes.rs")
        .current_dir(folder)
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);

    for (index, (line, (_, message))) in lines.iter().zip(MISTAKES).enumerate() {
        let place = format!("mistakes.rs:{}:{}: error", index + 1, line.find(">>").unwrap() + 1);
        let is_reported = errors.lines().any(|error| error.starts_with(&place) && error.contains(message));
        assert!(is_reported, "{line}expected {place}: ...{message}..., in:\n{errors}");
    }
}
