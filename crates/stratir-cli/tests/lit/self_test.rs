//! Tests of the harness. One that passed everything would hide every other failure.

use std::path::Path;

use libtest_mimic::Trial;

use crate::check::{Checks, Options};
use crate::script::{self, Token};

/// Directives, an input that they accept, and one that they refuse.
const CHECKS: &[(&str, &str, &str)] = &[
    ("CHECK: a  b\nCHECK: c", "a\tb c", "c a b"),
    ("CHECK: a\nCHECK-NEXT: b", "a\nb", "a\n\nb"),
    ("CHECK: a\nCHECK-NEXT: b", "a\nxb", "a b"),
    ("CHECK: a\nCHECK-SAME: b", "a b", "a\nb"),
    ("CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\nx\nb"),
    ("CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b"),
    ("CHECK-LABEL: a\nCHECK-NOT: x", "x a", "a x"),
    ("CHECK-LABEL: f\nCHECK: x\nCHECK-LABEL: g", "f x g", "f g x g"),
    ("CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "a c b"),
    ("CHECK-DAG: a\nCHECK-DAG: a", "a a", "a"),
    ("CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b", "b a"),
    ("CHECK-COUNT-3: a", "a a\na", "a a"),
    ("CHECK: a.{{[0-9]{2}}}", "a.12", "ax12"),
    ("CHECK: a{{[^x]*}}b", "a b", "a\nb"),
    ("CHECK: {{[[]}}{{{}}", "[{", "{["),
    ("CHECK: %[[V:[a-z]+]] =\nCHECK: use [%[[V]]]", "%ab = \nuse [%ab]", "%ab = \nuse [%a]"),
    ("CHECK: [[V:%[0-9]]], [[V]]", "%1, %2, %2", "%1, %2"),
    ("\nCHECK: :[[@LINE+1]]:", ":3:", ":2:"),
    ("CHECK{LITERAL}: [[1]]", "[[1]]", "[1]"),
    ("NOCHECK: x\nCOM: CHECK: y\nCHECK: a", "a", "x y"),
];

pub fn trials() -> [Trial; 3] {
    let trial = |name: &str, test: fn()| {
        Trial::test(format!("harness::{name}"), move || {
            test();
            Ok(())
        })
    };
    [trial("directives", directives), trial("mistakes", mistakes), trial("run_lines", run_lines)]
}

fn directives() {
    for (text, accepted, refused) in CHECKS {
        let checks = Checks::parse(text, &Options::default()).unwrap();
        assert_eq!(checks.run(accepted), Ok(()), "{text}");
        assert!(checks.run(refused).is_err(), "{text}");
    }
}

fn mistakes() {
    for text in ["no directive", "CHECK:", "CHECK-NEXT: a", "CHECK: {{a", "CHECK: [[1]]", "CHECK-COUNT-0: a"] {
        assert!(Checks::parse(text, &Options::default()).is_err(), "{text}");
    }
}

fn run_lines() {
    let lines = script::run_lines("// RUN: a '%s |' \\\n// RUN: x2>f 2>&1|b \"\"\n// no RUN: c");
    let word = |text: &str| Token::Word(text.into());
    let [redirect, merge, pipe] = [">", "2>&1", "|"].map(Token::Operator);
    let expected =
        vec![word("a"), word("my file |"), word("x2"), redirect, word("f"), merge, pipe, word("b"), word("")];
    assert_eq!(lines.len(), 1);
    assert_eq!(script::tokenize(&lines[0], &[('s', Path::new("my file"))]), Ok(expected));
}
