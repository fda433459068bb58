//! Long chains and deep nests of affine ops, whose cost is easily exponential or quadratic.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Runs `stratir-opt` on a function that has `body` inside a loop over `%v0`.
fn run_in_loop(body: &str, flags: &[&str]) -> Output {
    let input = format!(
        "func.func @f(%m: memref<?xindex>, %n: index) {{\n%s0 = arith.muli %n, %n : index\n\
         affine.for %v0 = 0 to %n {{\n{body}}}\nreturn\n}}"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_stratir-opt"));
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn canonicalize(body: &str) -> String {
    let output = run_in_loop(body, &["--canonicalize"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The lines that `link` gives for each number and the one before it.
fn chain(length: usize, link: impl Fn(usize, usize) -> String) -> String {
    (0..length).map(|previous| link(previous + 1, previous) + "\n").collect()
}

fn store(index: &str) -> String {
    format!("affine.store %n, %m[{index}] : memref<?xindex>\n")
}

fn apply_chain(length: usize, expr: &str) -> String {
    let link = |next, previous| format!("%v{next} = affine.apply affine_map<(x)[y] -> ({expr})>(%v{previous})[%n]");
    chain(length, link) + &store(&format!("%v{length}"))
}

#[test]
fn a_chain_that_stays_small_is_composed_to_its_end() {
    assert!(canonicalize(&apply_chain(600, "x + 2")).contains("[%arg2 + 1200]"));
}

#[test]
fn a_chain_that_doubles_is_composed_in_pieces() {
    for expr in ["x mod y + x", "(x + y) mod 7 + x floordiv 3"] {
        let output = canonicalize(&apply_chain(40, expr));
        assert!(output.contains("affine.apply") && output.len() < 100_000, "{expr}");
    }
}

#[test]
fn a_symbol_may_come_from_far_away() {
    let link = |next, previous| {
        format!("%s{next} = arith.muli %s{previous}, %n : index\n{}", store(&format!("symbol(%s{next})")))
    };
    assert_eq!(canonicalize(&chain(200, link)).matches("[symbol(").count(), 200);
}

#[test]
fn the_verifier_follows_a_chain_to_its_end() {
    let products = chain(500, |next, previous| format!("%v{next} = arith.muli %v{previous}, %n : index"));
    // The `affine.apply` is valid, and has the verifier find out about the chain before it gets to the store.
    let body = products + "%any = affine.apply affine_map<()[x] -> (x)>()[%v500]\n" + &store("symbol(%v250)");
    let errors = String::from_utf8(run_in_loop(&body, &[]).stderr).unwrap();
    assert!(errors.contains("'affine.store' op operand cannot be used as a symbol"), "{errors}");
}

#[test]
fn a_nest_goes_once_its_only_effect_has() {
    let loops = chain(50, |next, _| format!("affine.for %v{next} = 0 to %n {{"));
    let body = format!("{loops}affine.if affine_set<() : (1 == 0)>() {{ {} }}{}", store("%v50"), "}".repeat(50));
    assert!(!canonicalize(&body).contains("affine.for"));
}
