//! Tests of the compiler, through a sketch of what its programs print.

use crate::*;

fn shape() -> OpShape<'static> {
    let value = |name, arity, buildable| ValueShape { name, arity, buildable };
    let attribute = |name, unit| AttributeShape { name, optional: true, has_default: false, unit };
    OpShape {
        operands: vec![value("a", Arity::One, true), value("rest", Arity::Variadic, true)],
        results: vec![value("r", Arity::One, true)],
        attributes: vec![attribute("tag", false), attribute("flag", true)],
        ..OpShape::default()
    }
}

/// What `program` prints, with `_` for each item, if all that is optional is `present` or none of it is.
fn sketch(program: &Program, present: bool) -> String {
    let (mut text, mut next) = (String::new(), 0);
    while let Some(step) = program.print.get(next) {
        next += 1;
        match step {
            PrintStep::Text(literal) => text += literal,
            PrintStep::Newline => text.push('\n'),
            PrintStep::Print { item: Item::AttrDict, .. } => {}
            PrintStep::JumpIfAbsent { .. } if present => {}
            PrintStep::JumpIfAbsent { to, .. } | PrintStep::Jump(to) => next = *to,
            _ => text.push('_'),
        }
    }
    text
}

#[test]
fn spacing() {
    for (format, present, absent) in [
        ("$a `,` $rest attr-dict `:` type($r)", " _, _ : _", " _, _ : _"),
        ("$a `[` $rest `]` `(` `)` attr-dict", " _[_] ()", " _[_] ()"),
        ("`(` $a `)` (`` `[` $rest^ `]`)? attr-dict `->` type($r)", "(_)[_] -> _", "(_) -> _"),
        ("$a `to` ` ` `(` $rest `)` (`tag` `` $tag^)? attr-dict", " _ to (_) tag_", " _ to (_)"),
        ("(`on` $flag^) : (`off`)? operands attr-dict", " on _", " off _"),
        ("operands (`none`) : (`some` $tag^)? attr-dict", " _ some _", " _ none"),
        ("operands oilist(`tag` `=` $tag | `flag` $flag) attr-dict", " _ tag = _ flag", " _"),
        ("operands `\\n` `` `end` attr-dict", " _\nend", " _\nend"),
        ("custom<Pair>($a, $rest, \"x\") attr-dict", " _", " _"),
    ] {
        let program = compile_op(format, &shape()).unwrap().program;
        assert_eq!((&*sketch(&program, true), &*sketch(&program, false)), (present, absent), "{format}");
    }
}

#[test]
fn parameter_spacing() {
    let parameters = [ParameterShape { name: "x", optional: false }, ParameterShape { name: "y", optional: true }];
    for (format, present, absent) in [
        ("`<` struct(params) `>`", "<_>", "<_>"),
        ("`<` $x (`,` $y^)? `>`", "<_, _>", "<_>"),
        ("`<` `[` (`]`) : ($y^ `]`)? $x `>`", "<[_] _>", "<[] _>"),
        ("$x $y", " _ _", " _"),
        ("`<` $x (`,` struct($y)^)? `>`", "<_, _>", "<_>"),
    ] {
        let program = compile_parametric(format, &parameters).unwrap();
        assert_eq!((&*sketch(&program, true), &*sketch(&program, false)), (present, absent), "{format}");
    }
}

#[test]
fn mistakes_are_located() {
    for (format, at, message) in [
        ("operands $b attr-dict", "$b", "unknown variable '$b'"),
        ("$a operands attr-dict", "operands", "already has a place"),
        ("$a attr-dict", "", "no place for '$rest'"),
        ("operands", "", "no 'attr-dict'"),
        ("operands $r attr-dict", "$r", "only inside 'type'"),
        ("operands (`x` $tag)? attr-dict", "(`x`", "needs an anchor"),
        ("$rest (`x` $a^)? attr-dict", "$a", "always present"),
        ("operands $tag^ attr-dict", "$tag", "only directly inside"),
        ("operands `a b` attr-dict", "`a b`", "neither one keyword"),
        ("operands `x", "`x", "no closing"),
        ("custom<X>(ref($a), $rest) $a attr-dict", "custom", "'ref' must name"),
        ("operands struct(params)", "struct", "unknown directive"),
    ] {
        let error = compile_op(format, &shape()).unwrap_err();
        assert!(error.message.contains(message), "{format}: {error}");
        assert_eq!(Some(error.offset), format.rfind(at), "{format}");
    }
    assert!(compile_op(&"(".repeat(100_000), &shape()).unwrap_err().message.contains("nest"));
}

#[test]
fn types_follow_relations() {
    let mut shape = shape();
    shape.operands[0].buildable = false;
    shape.results[0].buildable = false;
    let format = "$a $rest attr-dict `:` type($r)";
    assert!(compile_op(format, &shape).unwrap_err().message.contains("type of '$a' is unknown"));
    assert_eq!(plan_results(&shape), None);

    let (a, rest, r) = (Subject::Operand(0), Subject::Operand(1), Subject::Result(0));
    shape.relations = vec![Relation::Derived { from: r, to: a, function: 7 }];
    let derived = TypeStep { target: a, source: TypeSource::Derived { from: r, function: 7 } };
    let built = TypeStep { target: rest, source: TypeSource::Buildable };
    assert_eq!(compile_op(format, &shape).unwrap().types, [derived, built]);

    shape.relations = vec![shape.same_types(true)];
    assert_eq!(plan_results(&shape).unwrap(), [TypeStep { target: r, source: TypeSource::Same(a) }]);

    shape.has_infer_hook = true;
    assert!(!compile_op(format, &shape).unwrap().infers_results);
    assert!(compile_op("operands attr-dict `:` type(operands)", &shape).unwrap().infers_results);
}

/// Random strings of format tokens never panic, and the jumps of those that compile stay inside their programs.
#[test]
fn random_formats() {
    let tokens = [
        "(",
        ")?",
        ")",
        ":",
        "^",
        "$tag",
        "$flag",
        "$tag^",
        "`k`",
        "`,`",
        "``",
        "oilist(",
        "|",
        "custom<X>(",
        "ref(",
        "type(",
        "$r",
        "é",
        "\"",
        "`",
    ];
    let (mut seed, mut compiled) = (1u64, 0);
    for _ in 0..20_000 {
        let mut below = |bound: usize| {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (seed >> 33) as usize % bound
        };
        let middle: Vec<_> = (0..below(7)).map(|_| tokens[below(tokens.len())]).collect();
        let Ok(format) = compile_op(&format!("operands attr-dict {}", middle.join(" ")), &shape()) else { continue };
        compiled += 1;
        for step in &format.program.parse {
            if let ParseStep::Accept { otherwise: to, .. } | ParseStep::JumpIfAbsent { to, .. } = step {
                assert!((1..=format.program.parse.len()).contains(to));
            }
        }
    }
    assert!(compiled > 1000);
}
