//! What the format engine and the verifier say about bad input, and where.

use crate::{context, parse};

#[track_caller]
fn check(cases: &[(&str, u32, &str)]) {
    let mut faults = Vec::new();
    for &(text, column, message) in cases {
        let cx = &context();
        let error = parse(cx, text).expect_err(text);
        let position = error.diagnostics()[0].location().and_then(|location| location.position(cx));
        let found = position.map_or(0, |(_, _, column)| column);
        if !error.message().ends_with(message) || found != column {
            faults.push(format!("{text}\n{found}: {}", error.message()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn syntax_errors() {
    check(&[
        ("t.add %0#0 %0#0 : i32", 11, "expected ','"),
        ("t.groups[] %0#0", 12, "custom op 't.groups' expected 'and'"),
        ("t.add %0#0, %0#0 mode<a, q> : i32", 23, "expected ::mlir::t::Mode to be one of: none, a, b, c, ab"),
        ("t.add %0#0, %0#0 mode #t<axis x> : i32", 23, "invalid kind of attribute specified"),
        (
            "t.add %0#0, %0#0 {count = 3} : i32",
            18,
            "'t.add' op attribute 'count' failed to satisfy constraint: even integer",
        ),
        ("t.compare ge, %0#0, %0#0 : i32", 11, "enum values for attribute 'order' [lt, gt, not a word]"),
        ("t.compare \"ge\", %0#0, %0#0 : i32", 11, "invalid order attribute specification: \"ge\""),
        ("t.compare lt, %0#2, %0#2 : f32", 1, "'lhs' must be signless-integer-like, but got 'f32'"),
        ("t.constant [1]", 12, "invalid kind of attribute specified"),
        ("t.pack %0#0 : vector<2xi32>", 8, "number of operands and types do not match: got 1 operands and 2 types"),
        ("t.pack %0#0 : i32", 15, "invalid kind of type specified: expected builtin.vector, but found 'i32'"),
        ("t.call tail @f(%0#0) : () -> ()", 16, "got 1 operands and 0 types"),
        ("t.call tail 1", 13, "integer literal not valid for specified type"),
        ("t.options fast fast", 1, "`fast` clause can appear at most once in the expansion of the oilist directive"),
        ("t.options in<high = 1>", 22, "struct is missing required parameter: low"),
        ("t.options in<low = 1, low = 2>", 29, "duplicate or unknown struct parameter name: low"),
        ("t.props", 1, "expected key entry for a in DictionaryAttr to set Properties."),
        ("t.props <{a = 1 : i32, q = 1}>", 1, "unknown key '\"q\"' when parsing properties dictionary"),
        ("t.unbox %0#4 : !t.token", 16, "invalid kind of type specified: expected t.box, but found '!t.token'"),
        ("t.unbox %0#4 : <index>", 16, "cannot box an index"),
        ("t.unbox %0#4 : <f32, -1>", 22, "integer value too large"),
        ("t.unbox %0#4 : !t.nope", 19, "unknown  type `nope` in dialect `t`"),
        ("\"t.props\"() <{a = \"s\"}> : () -> ()", 1, "Invalid attribute `a` in property conversion: \"s\""),
        (
            "\"t.groups\"() <{operandSegmentSizes = array<i32: 0>}> : () -> ()",
            1,
            "size mismatch in attribute conversion: 1 vs 3",
        ),
    ]);
}

#[test]
fn verification_errors() {
    let cases = [
        (r#""t.add"() ({}) : () -> ()"#, "'t.add' op requires zero regions"),
        (r#""t.add"() : () -> ()"#, "requires one result"),
        (r#""t.add"(%0#0) : (i32) -> i32"#, "expected 2 operands, but found 1"),
        (r#""t.add"(%0#0, %0#2) : (i32, f32) -> i32"#, "operand #1 must be signless-integer-like, but got 'f32'"),
        (r#""t.add"(%0#0, %0#1) : (i32, index) -> i32"#, "requires the same type for all operands and results"),
        (r#""t.compare"(%0#0, %0#0) : (i32, i32) -> i1"#, "requires attribute 'order'"),
        (
            r#""t.compare"(%0#3, %0#3) <{order = 0}> : (vector<2xi32>, vector<2xi32>) -> i1"#,
            "failed to verify that result is a mask",
        ),
        (r#""t.constant"() <{value = 1}> : () -> i1"#, "failed to verify that all of {value, result} have same type"),
        (r#""t.pack"(%0#0) : (i32) -> vector<2xi32>"#, "failed to verify that operands are the elements"),
        (
            r#""t.unbox"(%0#4) : (!t.box<f32>) -> i1"#,
            "inferred type(s) 'f32' are incompatible with return type(s) of operation 'i1'",
        ),
        (r#""t.groups"() : () -> ()"#, "expected 1 or more operands, but found 0"),
        (
            r#""t.groups"(%0#0) : (i32) -> ()"#,
            "operand count (1) does not match with the total size (0) specified in attribute 'operandSegmentSizes'",
        ),
        (
            r#""t.groups"(%0#0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()"#,
            "operand #0 must be variadic of index, but got 'i32'",
        ),
        (
            r#""t.groups"(%0#1) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (index) -> ()"#,
            "operand group starting at #1 requires 1 element, but found 0",
        ),
        (
            r#""t.groups"(%0#0, %0#0) <{operandSegmentSizes = array<i32: 0, 2, 0>}> : (i32, i32) -> ()"#,
            "requires 0 or 1 element, but found 2",
        ),
        (r#""t.zip"(%0#0, %0#2) : (i32, f32) -> ()"#, "requires operand groups of the same size"),
        (
            r#""t.lists"() <{lengths = array<i32: 1>}> : () -> ()"#,
            "lists count (0) does not match with the total size (1) specified in attribute 'lengths'",
        ),
        ("t.slice %0#0 at[] : i32 to f32", "all of {source, result} have same element type"),
        ("t.slice %0#0 at[%0#1, %0#1, %0#1] : i32", "failed to verify that it has few offsets"),
        (r#""t.loop"() ({}) : () -> ()"#, "expected 2 or more regions"),
        (r#""t.loop"() ({}, {}) : () -> ()"#, "region #0 ('body') failed to verify constraint: region with 1 blocks"),
        (
            r#""t.loop"() ({ "x.end"() : () -> () }, {}) : () -> ()"#,
            "expects regions to end with 't.yield', found 'x.end'",
        ),
        (r#""t.scope"() ({ ^a(%x: i1): }) : () -> ()"#, "region should have no arguments"),
        (r#""t.jump"() : () -> ()"#, "requires at least 1 successors but found 0"),
        ("t.yield", "expects parent op to be one of 't.loop, t.graph'"),
        ("t.by.hand <>", "needs an input"),
    ];
    check(&cases.map(|(text, message)| (text, 1, message)));
}
