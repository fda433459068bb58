//! What is printed for a text, or the error that it gets.

use crate::limits::MAX_NESTING;
use crate::text::{ParseOptions, PrintOptions, Source, parse_source};
use crate::{Attribute, Context, Ir};

fn reprint(text: &str) -> String {
    let cx = &Context::new();
    cx.allow_unregistered_dialects(true);
    match Attribute::parse(cx, text) {
        Ok(attribute) => {
            let printed = attribute.to_text(cx);
            assert_eq!(Attribute::parse(cx, &printed).ok(), Some(attribute), "{printed} does not read back");
            printed
        }
        Err(error) => error.message().to_owned(),
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(reprint(text), *expected, "for {text}");
    }
}

fn reprint_file(text: &str, options: &PrintOptions) -> String {
    let cx = &Context::new();
    cx.allow_unregistered_dialects(true);
    let module = parse_source(&mut Ir::new(cx), &Source::new("test", text), &ParseOptions::new().verify(false));
    module.map_or_else(|error| error.message().to_owned(), |module| module.to_text_with(cx, options))
}

#[test]
fn canonical_text_is_kept() {
    for text in [
        "affine_map<(d0, d1)[s0] -> (-d0, d0 - d1 * 3, (d0 + s0) floordiv 4, d0 - (d1 + s0))>",
        "affine_map<(d0) -> (d0 + -9223372036854775808)>",
        "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>",
        "dense<[[1, -2], [3, 4]]> : tensor<2x2xi7>",
        "dense<[(1.500000e+00,0x7E00), (0.000000e+00,-2.000000e+00)]> : tensor<2xcomplex<f16>>",
        "dense<[(true,false), (false,true)]> : tensor<2xcomplex<i1>>",
        "dense<340282366920938463463374607431768211455> : vector<3xui128>",
        "dense<2.500000e+400> : tensor<f128>",
        "dense<0> : tensor<9999999999x9999999999xi8>",
        "dense<> : tensor<3x0xf32>",
        "dense<[\"a\", \"\\0A\"]> : tensor<2x!t.string>",
        "sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xindex>",
        "sparse<[[]], 5> : tensor<i8>",
        "sparse<> : tensor<4xf64>",
        "array<ui8: 255, 0>",
        "array<i1: true, false>",
        "array<f80: -1.000000e+00>",
        "array<i64>",
    ] {
        assert_eq!(reprint(text), text);
    }
}

#[test]
fn text_is_brought_into_canonical_form() {
    check(&[
        (
            "affine_map<(i)[n] -> (2 + (n + i), i - i floordiv n * n)>",
            "affine_map<(d0)[s0] -> (d0 + s0 + 2, d0 mod s0)>",
        ),
        ("affine_set<(i) : (i <= 4)>", "affine_set<(d0) : (-d0 + 4 >= 0)>"),
        ("dense<[7, 0x7]> : tensor<2xi8>", "dense<7> : tensor<2xi8>"),
        ("dense<\"0x0a00FFff\"> : tensor<2xi16>", "dense<[10, -1]> : tensor<2xi16>"),
        ("dense<\"0x05\"> : tensor<3xi1>", "dense<[true, false, true]> : tensor<3xi1>"),
        ("dense<\"0x010001\"> : tensor<3xi1>", "dense<[true, false, true]> : tensor<3xi1>"),
    ]);
}

#[test]
fn faults_are_named() {
    check(&[
        ("affine_map<(i) -> (j)>", "use of undeclared identifier"),
        ("affine_map<(i) -> (i +)>", "missing right operand of binary operator"),
        (
            "affine_map<(i) -> (4 mod i)>",
            "non-affine expression: right operand of mod has to be either a constant or symbolic",
        ),
        ("dense<[1, [2]]> : tensor<2xi8>", "tensor literal is invalid; ranks are not consistent between elements"),
        ("dense<[[1], 2]> : tensor<2xi8>", "tensor literal is invalid; ranks are not consistent between elements"),
        ("dense<[1]> : tensor<2xi8>", "inferred shape of elements literal ([1]) does not match type ([2])"),
        ("dense<(1, 2)> : tensor<3xi8>", "'tensor<3xi8>' has 3 elements, but 2 were given"),
        ("dense<256> : tensor<i8>", "integer constant out of range for type"),
        ("dense<\"0x0G\"> : tensor<i8>", "expected string containing hex digits starting with `0x`"),
        ("dense<\"0x0102\"> : tensor<3xi8>", "elements hex data size is invalid for provided type: 'tensor<3xi8>'"),
        ("array<i4: 1>", "element type bitwidth must be a multiple of 8"),
    ]);
}

#[test]
fn limits_hold() {
    let nest =
        |open: &str, core: &str, close: &str, depth| [open.repeat(depth), core.into(), close.repeat(depth)].concat();
    let map = |expr: String| reprint(&format!("affine_map<(d0) -> ({expr})>"));
    assert_eq!(map(nest("(", "d0", ")", 2000)), "affine_map<(d0) -> (d0)>");
    for refused in [
        map(nest("(", "d0", ")", MAX_NESTING)),
        map(nest("-", "d0", "", MAX_NESTING)),
        map(nest("", "d0", " ceildiv 2", MAX_NESTING)),
        reprint(&format!("dense<{}> : tensor<i8>", nest("[", "1", "]", MAX_NESTING))),
        reprint(&format!("dense<[{}]> : tensor<2001xi16777215>", nest("1, ", "0", "", 2000))),
    ] {
        assert!(refused.contains("the limit of"), "{refused}");
    }
}

#[test]
fn long_elements_are_hexadecimal_or_elided() {
    let file = "\"t.op\"() {a = dense<[1, 2, 3]> : tensor<3xi8>} : () -> ()";
    assert!(reprint_file(file, &PrintOptions::new().hex_elements_above(Some(2))).contains("dense<\"0x010203\">"));
    assert!(reprint_file(file, &PrintOptions::new().hex_elements_above(Some(3))).contains("dense<[1, 2, 3]>"));
    let elided = reprint_file(file, &PrintOptions::new().elide_elements_above(Some(2)));
    assert!(elided.contains("dense_resource<__elided__> : tensor<3xi8>"));
}

#[test]
fn metadata_follows_the_module() {
    let metadata = r#"
{-#
  dialect_resources: {
    builtin: {
      "first one": "0x080000000102",
      second: "0x0100000003"
    }
  },
  external_resources: {
    tool: {
      flag: true,
      name: "x"
    }
  }
#-}
"#;
    let attributes = r#"{t.a = dense_resource<"first one"> : tensor<2xi8>, t.b = dense_resource<second> : tensor<i8>}"#;
    let file = format!("\"t.op\"() {attributes} : () -> (){metadata}");
    assert!(reprint_file(&file, &PrintOptions::new()).ends_with(metadata));
    let elided = reprint_file(&file, &PrintOptions::new().elide_resources_above(Some(14)));
    assert!(elided.contains("second: ") && !elided.contains("0x08"));
    let misaligned = reprint_file(&file.replace("0x08", "0x03"), &PrintOptions::new());
    assert!(misaligned.ends_with("but got non-power-of-2 value: 3"));
}
