//! Tests of the parser that need no dialect.

mod messages;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lexer::{TokenKind, lex_any, lex_common};
use super::{ParseOptions, Source, parse_source, parse_source_into};
use crate::limits::MAX_NESTING;
use crate::{
    Attribute, Context, DYNAMIC, FloatKind, Identifier, InsertionPoint, Ir, Location, Op, Result, Type, TypeKind,
};

const SAMPLE: &str = r#"!row = tensor<0x?xf32, #t.layout<(a) -> "b>">>
#here = loc("f.py":1:2 to :5)
"t.use"(%late#1) {names = [@a::@b, "c\0A" : i1], rate = -2.5 : f16} : (!row) -> () loc(#after)
%early, %late:2 = "t.def"() <{s = strided<[?, 1], offset: 2>}> ({
^entry(%x: memref<4xi8, 1> loc(#after)):
  "t.jump"(%early)[^last, ^next] : (vector<[2]x3xi1>) -> ()
^next: // a comment
  "t.jump"(%x)[^last] {id = distinct[0]<>} : (memref<4xi8, 1>) -> ()
^last:
}, {}) : () -> (vector<[2]x3xi1>, tuple<complex<f32>>, !row) loc(fused<1>["n"(#here), unknown])
#after = loc(callsite(#here at "g"))
"#;

fn context() -> Context {
    let cx = Context::new();
    cx.allow_unregistered_dialects(true);
    cx
}

fn parse(cx: &Context, text: impl AsRef<[u8]>) -> Result<Op> {
    parse_source(&mut Ir::new(cx), &Source::new("in.mlir", &text), &ParseOptions::new().verify(false))
}

fn top_level_ops(cx: &Context, text: &str) -> Vec<Op> {
    parse(cx, text).unwrap().region(cx, 0).ops(cx).collect()
}

/// How many ops, values, blocks and regions are alive, which their odd generations show.
fn live_records(cx: &Context) -> u32 {
    macro_rules! live {
        ($($table:ident),*) => {
            0 $(+ (0..cx.arena.$table.len()).map(|id| cx.arena.$table.at(id).tag.get() % 2).sum::<u32>())*
        };
    }
    live!(ops, values, blocks, regions)
}

#[test]
fn names_may_be_used_before_their_definition() {
    let cx = &context();
    let [user, definer] = top_level_ops(cx, SAMPLE)[..] else { panic!("expected two ops") };
    assert_eq!(user.operand(cx, 0), definer.result(cx, 2));
    let after = Location::parse(cx, r#"callsite("f.py":1:2 to 1:5 at "g")"#).unwrap();
    assert_eq!(user.location(cx), after);

    let [entry, next, last] = definer.region(cx, 0).blocks(cx).collect::<Vec<_>>()[..] else { panic!("three blocks") };
    assert_eq!(entry.argument(cx, 0).location(cx), after);
    assert_eq!(entry.successors(cx).collect::<Vec<_>>(), [last, next]);
    assert!(definer.region(cx, 1).is_empty(cx));
}

#[test]
fn each_line_ending_ends_a_line_and_a_comment() {
    let cx = &context();
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("\u{FEFF}// one{ending}{ending}  \"t.a\"() : () -> ()");
        let source = Source::new("in.mlir", &text).starting_at(10, 1);
        let op =
            parse_source(&mut Ir::new(cx), &source, &ParseOptions::new().verify(false).implicit_module(false)).unwrap();
        assert_eq!(op.location(cx).position(cx), Some((Identifier::new(cx, "in.mlir"), 12, 3)));
        assert_eq!(op.parent_block(cx), None);
    }
}

#[test]
fn ops_can_be_parsed_into_a_block() {
    let cx = &context();
    let (ir, options) = (&mut Ir::new(cx), &ParseOptions::new().verify(false));
    let last = top_level_ops(cx, r#""t.c"() : () -> ()"#)[0];
    let source = Source::new("more.mlir", r#""t.a"() : () -> () "t.b"() : () -> ()"#);
    let added = parse_source_into(ir, &source, options, InsertionPoint::Before(last)).unwrap();
    assert_eq!(last.parent_block(cx).unwrap().ops(cx).collect::<Vec<_>>(), [added[0], added[1], last]);

    let error = parse_source(ir, &source, &options.implicit_module(false)).unwrap_err();
    assert_eq!(error.message(), "source must contain a single top-level operation, found: 2");
}

#[test]
fn shapes_are_split_at_each_x() {
    let cx = &context();
    let expected = Type::tensor(cx, &[0, DYNAMIC, 0, 12], Type::float(cx, FloatKind::F32)).unwrap();
    for text in ["tensor<0x?x0x12xf32>", "tensor < 0 x ? x0 x12 x f32 >"] {
        assert_eq!(Type::parse(cx, text).unwrap(), expected);
    }
    assert_eq!(Type::parse(cx, "tensor<0xf32>").unwrap().shape(cx), Some(&[0][..]));
    assert_eq!(Type::parse(cx, "i1 i2").unwrap_err().message(), "found trailing characters: 'i2'");
}

#[test]
fn a_dialect_body_is_raw_text() {
    let cx = &context();
    let TypeKind::Opaque { data, .. } = Type::parse(cx, r#"!t.a<b//c, (d) -> ">">"#).unwrap().kind(cx) else {
        panic!("expected an opaque type")
    };
    assert_eq!(data, br#"a<b//c, (d) -> ">">"#);
}

#[test]
fn memos_do_not_confuse_texts_that_start_alike() {
    let cx = &context();
    let texts =
        [r#"{a = "}", b}"#, r#"{a = "}", c}"#, "#t.a", "#t.a : i1", r#"tensor<i1, ">a">"#, r#"tensor<i1, ">b">"#];
    let together = Attribute::parse(cx, format!("[{0}, {0}]", texts.join(", "))).unwrap();
    let apart = texts.map(|text| Attribute::parse(cx, text).unwrap());
    assert_eq!(together.as_array(cx).unwrap(), apart.repeat(2));
}

#[test]
fn plain_locations_mean_what_they_do_with_spaces() {
    let cx = &context();
    let plain = [
        r#""f":1:2"#,
        r#""name""#,
        r#""""#,
        r#""name"("f":3:4)"#,
        r#""name"("f":5:6)"#,
        r#""f":4294967295:0x10"#,
        r#""a\22b"("f\0A":1:2 to :7)"#,
        r#""name"("inner")"#,
    ];
    let text: String = plain.iter().map(|plain| format!("\"t.a\"() : () -> () loc({plain})\n")).collect();
    for (op, plain) in top_level_ops(cx, &text).into_iter().zip(plain) {
        assert_eq!(op.location(cx), Location::parse(cx, format!("loc( {plain} )")).unwrap());
    }
    assert!(parse(cx, r#""t.a"() : () -> () loc("f":4294967296:1)"#).is_err());
}

#[test]
fn the_type_of_a_generic_op_may_go_on_past_its_line() {
    let cx = &context();
    let op =
        |rest: &str| format!("\"t.a\"() : () -> (i32{rest}\n// Some more text, so that the line is not the last.\n");
    let ops = top_level_ops(cx, &[op(")"), op("\n, f32)"), op(")"), op("\n, i1, i1)")].concat());
    assert_eq!(Vec::from_iter(ops.iter().map(|op| op.result_count(cx))), [1, 2, 1, 3]);
}

#[test]
fn near_names_are_suggested() {
    let cx = &context();
    for (text, expected) in [
        (r#"%total = "t.a"(%totl) : (i1) -> i1"#, "%total"),
        (r#""t.a"() ({ ^exit: "t.b"()[^exti] : () -> () }) : () -> ()"#, "^exit"),
        ("!pair = i1 !a = !piar", "!pair"),
    ] {
        assert_eq!(parse(cx, text).unwrap_err().diagnostics()[0].suggestion(), Some(expected));
    }
}

#[test]
fn nesting_works_up_to_the_limit() {
    let cx = &context();
    for (prefix, open, leaf, close) in [
        ("", r#""t.a"() ({"#, "", "}) : () -> ()"),
        ("!a = ", "tuple<", "i1", ">"),
        ("!a = ", "(", "i1", ") -> i1"),
        ("#a = ", "[", "1", "]"),
        ("#a = ", "{a = ", "1", "}"),
        ("#a = ", "loc(fused<", "1", ">[])"),
    ] {
        let nest = |depth: usize| parse(cx, [prefix, &open.repeat(depth), leaf, &close.repeat(depth)].concat());
        nest(MAX_NESTING).unwrap();
        assert!(nest(MAX_NESTING + 2).unwrap_err().message().starts_with("nesting is deeper"), "for {open}");
    }
}

#[test]
fn aliases_cannot_get_around_the_limits() {
    let cx = &context();
    let chain = |length: usize, link: fn(usize) -> String| {
        let links = (0..length).map(|index| format!("#a{} = {}\n", index + 1, link(index)));
        parse(cx, format!("#a0 = 1\n{}", links.collect::<String>())).unwrap_err()
    };
    assert!(chain(40, |index| format!("[#a{index}, #a{index}]")).message().starts_with("aliases expand to more"));
    assert!(chain(3 * MAX_NESTING, |index| format!("[#a{index}]")).message().starts_with("nesting is deeper"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_text_leaves_no_ir_behind(
        start in 0..SAMPLE.len(),
        removed in 0..12usize,
        inserted in prop::collection::vec(prop::sample::select(&b"%^#!@\"\\(){}<>[]:,=-x0 \n\xFF"[..]), 0..3),
    ) {
        let (cx, mut text) = (&context(), SAMPLE.as_bytes().to_vec());
        text.splice(start..SAMPLE.len().min(start + removed), inserted);
        for text in [&text, &text[..start]] {
            if let Ok(module) = parse(cx, text) {
                Ir::new(cx).erase_op(module).unwrap();
            }
            prop_assert_eq!(live_records(cx), 0);
        }
    }

    #[test]
    fn the_quick_lexer_agrees_with_the_general_one(
        runs in prop::collection::vec((prop::sample::select(&b"%%aZ_$.-09x>{#/\"(,@`[  \n\n\r\t\0\xC1"[..]), 0..6u32), 60),
    ) {
        let text = Vec::from_iter(runs.iter().flat_map(|&(byte, size)| vec![byte; [1, 1, 1, 1, 15, 16][size as usize]]));
        for start in 0..=text.len() {
            let token = lex_any(&text, start);
            prop_assert!(lex_common(&text, start).is_none_or(|quick| quick == token), "at {}", start);
            let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
            let word_end = token.start + text[token.start..].iter().take_while(in_word).count();
            prop_assert!(token.kind != TokenKind::Word || token.end == word_end);
        }
    }

    #[test]
    fn an_integer_is_accepted_if_it_fits_as_signed_or_unsigned(width in 1..12u32, value in -3000..3000i64) {
        let cx = &context();
        let fits = (-(1 << (width - 1))..1 << width).contains(&value);
        let expected = fits.then(|| Attribute::integer(cx, Type::integer(cx, width), value).unwrap());
        prop_assert_eq!(Attribute::parse(cx, format!("{value} : i{width}")).ok(), expected);
    }
}
