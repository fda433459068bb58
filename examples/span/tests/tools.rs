//! The tools do what the tutorial says.

use std::io::Write;
use std::process::{Command, Stdio};

const SHELF: &str = include_str!("../shelf.mlir");

/// What `span-opt` prints for a text, or its errors.
fn opt(text: &str, flags: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_span-opt"));
    let mut child =
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_custom_syntax_reads_back() {
    let printed = opt(SHELF, &[]).unwrap();
    assert!(printed.contains("%1 = span.add %arg0, %0"), "{printed}");
    assert_eq!(opt(&printed, &[]).unwrap(), printed);
}

#[test]
fn an_empty_range_is_refused() {
    let error = opt("%0 = span.constant <2.0 to 1.0>", &[]).unwrap_err();
    assert!(error.starts_with("<stdin>:1:") && error.contains("the range from 2 to 1 is empty"), "{error}");
}

#[test]
fn pure_ops_are_merged_and_removed_when_dead() {
    let text = "func.func @f(%x: !span.range) -> (!span.range, !span.range) {
        %0 = span.neg %x
        %1 = span.neg %x
        %dead = span.width %x
        return %0, %1 : !span.range, !span.range
    }";
    let output = opt(text, &["--cse"]).unwrap();
    assert!(output.contains("return %0, %0") && !output.contains("span.width"), "{output}");
}

#[test]
fn inlining_folds_the_boards_and_drops_a_negation() {
    let output = opt(SHELF, &["--inline"]).unwrap();
    assert!(output.contains("span.constant <8.985000e+02 to 9.015000e+02>") && !output.contains("call"), "{output}");
    assert_eq!(output.split("@main").nth(1).unwrap().matches("span.neg").count(), 1, "{output}");
}

#[test]
fn lowering_leaves_only_floats() {
    let output = opt(SHELF, &["--lower-span"]).unwrap();
    assert!(output.contains("@gap(%arg0: f64, %arg1: f64) -> (f64, f64)") && !output.contains("span"), "{output}");
}

#[test]
fn the_gap_varies_by_seven() {
    let shelf = concat!(env!("CARGO_MANIFEST_DIR"), "/shelf.mlir");
    assert_eq!(Command::new(env!("CARGO_BIN_EXE_span-run")).arg(shelf).output().unwrap().stdout, b"7\n");
}

#[test]
fn the_tutorial_quotes_the_code_as_it_is() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    // A copy of this crate has no tutorial beside it.
    let Ok(tutorial) = std::fs::read_to_string(folder.join("../../docs/tutorial.md")) else { return };
    let files = ["dialect.rs", "simplify.rs", "lower.rs", "bin/span-opt.rs", "bin/span-run.rs"];
    let code = files.map(|file| std::fs::read_to_string(folder.join("src").join(file)).unwrap()).concat();
    let quoted = tutorial.split("```rust").skip(1).flat_map(|rest| rest.split("```").next().unwrap().lines());
    quoted.for_each(|line| assert!(code.contains(line.trim()), "{line}"));
}
