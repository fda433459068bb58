//! Custom syntax prints as it was written, and means what generic form says.

use stratir_core::text::PrintOptions;

use crate::{body_text, context, parse};

/// Custom form, and what it has to contain in generic form.
pub const CASES: &[(&str, &str)] = &[
    ("%1 = t.add %0#0, %0#0 : i32", "<{mode = #t.mode<none>}> : (i32, i32) -> i32"),
    ("%1 = t.add %0#1, %0#1 mode<ab, c> {a, count = 4 : i64, tagName = \"x\", z} : index", "\"x\"}> {a, z}"),
    ("%1 = t.mul %0#3, %0#3 : vector<2xi32>", "-> vector<2xi32>"),
    (
        "%1 = t.compare gt, %0#3, %0#3 : vector<2xi32>",
        "<{order = 1 : i64}> : (vector<2xi32>, vector<2xi32>) -> vector<2xi1>",
    ),
    ("%1 = t.compare \"not a word\", %0#0, %0#0 : i32", "order = 5"),
    ("%cst = t.constant 1.500000e+00 : f32", "() -> f32"),
    ("%cst = t.constant #t.zero : i8", "() -> i8"),
    ("%1 = t.pack %0#0, %0#0 : vector<2xi32>", "(i32, i32) -> vector<2xi32>"),
    ("%1 = t.unbox %0#4 : <f32>", "(!t.box<f32>) -> f32"),
    ("t.groups[] and %0#0", "operandSegmentSizes = array<i32: 0, 0, 1>, resultSegmentSizes = array<i32: 0, 0>"),
    (
        "%1:3 = t.groups[%0#1, %0#1] with %0#2 : f32 and %0#0 async !t.token -> i1, !t.box<i1, 3>",
        "operandSegmentSizes = array<i32: 2, 1, 1>, resultSegmentSizes = array<i32: 1, 2>",
    ),
    ("t.zip %0#0, %0#0, %0#2, %0#1, %0#1", "(i32, i32, f32, index, index)"),
    ("t.call tail @f() : () -> ()", "<{callee = @f, tail}>"),
    ("%1:2 = t.call plain @f(%0#0, %0#2) : (i32, f32) -> (i1, vector<2x!t.token>)", "<{callee = @f}>"),
    ("t.lists (%0#0, %0#2), (), (%0#1) : (i32, f32), (), (index) plus %0#0", "lengths = array<i32: 2, 0, 1>"),
    ("t.options @o fast limit(%0#1) along y sizes = [1, -2]", "axis = #t<axis y>, fast, scale = 1.0"),
    (
        "t.options @o in<low = -1, order = gt> scale 2.000000e+00 full #t.range<low = 0, high = 4, label = \"l\">",
        "sym_name = \"o\"",
    ),
    ("t.props <{a = 1 : i32, b = true}> {c}", "<{a = 1 : i32, b = true}> {c}"),
    ("%1 = t.slice %0#3 at[%0#1, %0#1] : vector<2xi32> to i32", "count = 2"),
    ("%1 = t.slice %0#0 at[] : i32", "(i32) -> i32"),
    ("t.loop {\n}", "\"t.yield\"() : () -> ()\n}, {\n})"),
    ("t.loop {\n  t.yield %0#0 : i32\n} else {\n} cases {\n}, {\n} {a}", "}, {\n  \"t.yield\"() : () -> ()\n}) {a}"),
    (
        "t.graph {\n^bb0(%in: i1):\n  jump ^bb1 or ^late, ^bb1\n^bb1:  // 3 preds: ^bb0, ^bb0, ^late\n  yield\n^late:  // pred: ^bb0\n  jump ^bb1\n}",
        "[^bb1, ^bb2, ^bb1]",
    ),
    ("t.scope attributes {a} {\n}", "^bb0:"),
    ("%1 = t.by.hand <%0#1>", "(index) -> !t.token"),
    (
        "t.props <{a = 0 : i32}> {a1 = #t.tuple<1>, a2 = #t.tuple<1, unit>, a3 = #t.names<[]>, a4 = #t.names<[\"a\", \"b\"]>}",
        "#t.tuple<1>",
    ),
    ("t.props <{a = 0 : i32}> {a1 = #t.twice<4>, a2 = !t.width<9>}", "#t.twice<4>"),
];

#[test]
fn round_trips() {
    let mut faults = Vec::new();
    for &(custom, in_generic) in CASES {
        let cx = &context();
        let op = match parse(cx, custom) {
            Ok(op) => op,
            Err(error) => {
                faults.push(format!("{custom}\n{error}"));
                continue;
            }
        };
        let generic = body_text(&op.to_text_with(cx, &PrintOptions::new().generic(true)));
        let printed = body_text(&op.to_text(cx));
        let by_generic = parse(cx, &generic).map(|op| body_text(&op.to_text(cx)));
        if printed != custom || !generic.contains(in_generic) || by_generic.ok().as_deref() != Some(custom) {
            faults.push(format!("{custom}\n{printed}\n{generic}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn other_spellings() {
    for (written, printed) in [
        ("%1 = t.add %0#0, %0#0 mode<none> {count = 2} : i32", "%1 = t.add %0#0, %0#0 : i32"),
        ("%1 = t.add %0#0, %0#0 mode #t.mode<b, a> {} : i32", "%1 = t.add %0#0, %0#0 mode<ab> : i32"),
        ("%1 = t.compare \"lt\", %0#0, %0#0 : i32", "%1 = t.compare lt, %0#0, %0#0 : i32"),
        ("%1 = t.unbox %0#4 : !t.box<f32, 0>", "%1 = t.unbox %0#4 : <f32>"),
        ("t.options @o in<high = 2, low = 1, order = lt> fast", "t.options @o fast in<low = 1, high = 2>"),
        ("t.loop {\n  t.yield\n}", "t.loop {\n}"),
    ] {
        let cx = &context();
        assert_eq!(body_text(&parse(cx, written).unwrap().to_text(cx)), printed);
    }
}

#[test]
fn an_attribute_can_ask_for_an_alias() {
    let cx = &context();
    let text = parse(cx, r#"t.options @o {a = #t.names<["a", "b", "c"]>}"#).unwrap().to_text(cx);
    assert!(text.starts_with(r#"#names = #t.names<["a", "b", "c"]>"#) && text.contains("{a = #names}"), "{text}");
}

/// No damage to good text makes the engine or the verifier panic, and what is still accepted reads back.
#[test]
fn damaged_text_is_refused_or_reads_back() {
    let cx = &context();
    for &(custom, _) in CASES {
        let Ok(op) = parse(cx, custom) else { continue };
        for text in [custom.to_owned(), body_text(&op.to_text_with(cx, &PrintOptions::new().generic(true)))] {
            let words: Vec<_> = text.split_inclusive([' ', ',', '(', ')', '<', '>', '[', ']']).collect();
            for (at, length) in (0..words.len()).flat_map(|at| [(at, 1), (at, 2), (at, 3)]) {
                let damaged = [&words[..at], words.get(at + length..).unwrap_or_default()].concat().concat();
                if let Ok(op) = parse(cx, &damaged) {
                    let printed = body_text(&op.to_text(cx));
                    let again = parse(cx, &printed).unwrap_or_else(|error| panic!("{damaged}\n{printed}\n{error}"));
                    assert_eq!(body_text(&again.to_text(cx)), printed);
                }
            }
        }
    }
}
