//! Ops that repeat an earlier line or signature take short cuts, with the results and errors of the long way.

use proptest::prelude::*;
use stratir_core::Ir;
use stratir_core::text::{ParseOptions, PrintOptions, Source, parse_source};

use crate::context;

/// Lines that differ from each other in little. `A` and `B` stand for operands, and `R` for a new name.
const LINES: &[&str] = &[
    r#"R = "t.op"(A, B) : (i8, i8) -> i8"#,
    r#"R = "t.op"(A, B) {a} : (i8, i8) -> i8"#,
    r#"R = "t.op"(A, B) : (i8, i8) -> i8 loc("here")"#,
    r#"R = "t.op"(A) {a = "B"} : (i8) -> i8"#,
    r#"R = "t.op"(A, %pair#1) : (i8, i8) -> i8"#,
    r#"R = "t.op"(A, %late) : (i8, i8) -> i8"#,
    "R = builtin.unrealized_conversion_cast A, B : i8, i8 to i8",
    "R = unrealized_conversion_cast B, A : i8, i8 to i8",
    "R = unrealized_conversion_cast B, A : i8, i8 to i8\n{a}",
];

fn text(choices: &[(usize, usize, usize)], last: &str, with_comments: bool) -> String {
    let mut lines = vec![format!(r#"%pair:2 = "t.op"() : () -> (i8, i8) // {}"#, "x".repeat(2000))];
    lines.push(r#"%a_long_name0 = "t.op"() : () -> i8"#.into());
    for (index, &(line, a, b)) in choices.iter().enumerate() {
        let name = |number: usize| format!("%a_long_name{number}");
        let line = LINES[line].replace('R', &name(index + 1)).replace('A', &name(a % (index + 1)));
        lines.push(line.replace('B', &name(b % (index + 1))));
    }
    lines.extend([last.into(), r#"%late = "t.op"() : () -> i8"#.into()]);
    // No two lines with these comments are alike.
    let end = |index| if with_comments { format!(" // {index}\n") } else { "\n".into() };
    lines.iter().enumerate().map(|(index, line)| line.clone() + &end(index)).collect()
}

/// The text of each op, once from printing them all together and once from printing each by itself.
fn outcome(text: &str) -> Result<(Vec<String>, Vec<String>), String> {
    let (cx, options) = (&context(), PrintOptions::new().debug_info(true).local_scope(true));
    let parsed = parse_source(&mut Ir::new(cx), &Source::new("repeats.mlir", text), &ParseOptions::new());
    let module = parsed.map_err(|error| error.to_string())?;
    let alone: Vec<_> = module.region(cx, 0).ops(cx).map(|op| op.to_text_with(cx, &options)).collect();
    let whole = module.to_text_with(cx, &options);
    Ok((whole.lines().skip(1).take(alone.len()).map(|line| line.trim().into()).collect(), alone))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_repeat_reads_and_prints_like_any_op(
        choices in prop::collection::vec((0..LINES.len(), 0..6usize, 0..6usize), 60),
        last in prop::sample::select(&[
            "",
            "",
            "%wide = \"t.op\"() : () -> i16\n%bad = \"t.op\"(%wide, %pair) : (i8, i8) -> i8",
            "%a_long_name1 = \"t.op\"(%pair, %a_long_name0) : (i8, i8) -> i8",
        ][..]),
    ) {
        let repeated = outcome(&text(&choices, last, false));
        prop_assert_eq!(&repeated, &outcome(&text(&choices, last, true)));
        prop_assert_eq!(repeated.is_ok(), last.is_empty());
        if let Ok((together, alone)) = repeated {
            prop_assert_eq!(together, alone);
        }
    }

    /// A location with no space in it is read without the lexer, and is set some ops later.
    #[test]
    fn a_plain_location_reads_like_a_spaced_one(choices in prop::collection::vec((0..4usize, 0..5u32, 0..12u32), 1..80)) {
        let text = |space: &str| {
            choices.iter().fold(String::new(), |before, &(form, n, nesting)| {
                let forms = [format!(r#""f{n}":{n}:1"#), format!(r#""f{n}""#), format!(r#""n"("f":1:{n})"#), "unknown".into()];
                let (before, inside) = if nesting == 0 { (String::new(), format!("({{{before}}})")) } else { (before, String::new()) };
                format!("{before}\"t.op\"() {inside} : () -> () loc({space}{})\n", forms[form])
            })
        };
        prop_assert_eq!(outcome(&text("")).unwrap(), outcome(&text(" ")).unwrap());
    }
}
