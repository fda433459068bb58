//! A large file is read in pieces on several threads, with the result and the errors of one thread.

use stratir_core::Ir;
use stratir_core::text::{ParseOptions, PrintOptions, Source, parse_source};

use crate::context;

/// A megabyte of modules, with other text before, amid and after them.
fn file(head: &str, middle: &str, tail: &str) -> String {
    let padding = "x".repeat(900);
    let modules = |range: std::ops::Range<usize>| -> String {
        let module = |n| {
            format!(
                "#m{n} = [{n}]\nmodule {{\n  %v = \"t.op\"() {{a = #m{n}, b = #first}} : () -> i8 loc(#last) // {padding}\n}}\n"
            )
        };
        range.map(module).collect()
    };
    format!("#first = 1\n{head}\n{}{middle}\n{}{tail}\n#last = loc(\"end\")\n", modules(0..500), modules(500..1000))
}

fn outcome(text: &str, threads: bool) -> Result<String, String> {
    let cx = &context();
    cx.enable_multithreading(threads);
    let module = parse_source(&mut Ir::new(cx), &Source::new("large.mlir", text), &ParseOptions::new());
    module.map(|it| it.to_text_with(cx, &PrintOptions::new().debug_info(true))).map_err(|error| error.to_string())
}

fn assert_same_on_threads(cases: impl IntoIterator<Item = (String, bool)>) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (text, is_valid) in cases {
        let serial = outcome(&text, false);
        assert_eq!(serial.is_ok(), is_valid, "{:?}", serial.err());
        assert!(pool.install(|| outcome(&text, true)) == serial);
    }
}

#[test]
fn threads_change_neither_results_nor_errors() {
    let distinct = r#""t.d"() {a = distinct[0]<>, r = dense_resource<blob> : tensor<1xi8>} : () -> ()"#;
    let cases = [
        (file("", "", ""), true),
        (file("", "", r#""t.use"() {a = #m3} : () -> ()"#), true),
        (file(r#""t.use"(%late) : (i8) -> ()"#, "", r#"%late = "t.def"() : () -> i8"#), true),
        (file(distinct, distinct, distinct), true),
        (file("", "module {\nmodule {\n}\n}", ""), true),
        (file(r#"%outer = "t.def"() : () -> i8"#, "", r#"%outer = "t.def"() : () -> i8"#), false),
        (file("", "", "#m3 = 0"), false),
        (file("", "}", "?"), false),
    ];
    assert_same_on_threads(cases);
}

/// The modules in the body of `#t` look like a piece, whose `#a` must not reach the pieces after it.
#[test]
fn the_aliases_of_a_piece_that_does_not_count_are_forgotten() {
    let long = "x".repeat(40);
    let uses = format!(
        "module {{\n{}  \"t.b\"() {{short = [#a], long = [#a, \"{long}\"]}} : () -> tensor<i1, #a> // {}\n}}\n",
        "  \"t.a\"() {a = #a} : () -> ()\n".repeat(4),
        "x".repeat(900)
    );
    let defines = (0..600).map(|n| format!("#a{n} = 1\n{}", uses.replace("#a", &format!("#a{n}"))));
    let defines = defines.collect::<String>();
    let real = defines.replace(" = 1\n", " = 2\n");
    assert_same_on_threads([(format!("module {{\n}}\n#t = #t<\n{defines}>\n{real}"), true)]);
}

/// One module of many small ones, with enough ops to be named and printed on several threads too.
fn one_module(middle: &str) -> String {
    let inner = |n: usize| {
        let map = format!("affine_map<(d0) -> (d0 + {})>", n % 700);
        let resource = if n % 400 == 7 { format!(", r = dense_resource<b{n}> : tensor<1xi8>") } else { String::new() };
        let padding = "x".repeat(200);
        format!(
            "  module @m{n} {{\n    %a = \"t.a\"() {{m = {map}{resource}}} : () -> i8 // {padding}\n    \"t.b\"(%a) ({{\n    \
             ^bb0(%x: i8):\n      \"t.c\"(%x, %a) : (i8, i8) -> ()\n    }}) : (i8) -> ()\n  }} loc(#last)\n"
        )
    };
    let run = |range: std::ops::Range<usize>| range.map(inner).collect::<String>();
    let blobs = r#"{-# dialect_resources: {builtin: {b407: "0x0100000001", b7: "0x0100000002"}} #-}"#;
    format!("module {{\n{}{middle}\n{}}}\n#last = loc(\"end\")\n{blobs}\n", run(0..2500), run(2500..5000))
}

#[test]
fn threads_change_nothing_inside_one_module() {
    assert_same_on_threads([
        (one_module(""), true),
        (one_module("  %top = \"t.def\"() : () -> i8"), true),
        (one_module("  module {\n  module {\n  }\n  module {\n  }\n  }"), true),
        (one_module("  module @m4000 {\n  }"), false),
        (one_module("  #alias = 1"), false),
        (one_module("  \"t.use\"(%undefined) : (i8) -> ()"), false),
    ]);
}

#[test]
fn threads_change_nothing_in_long_literals() {
    let literals = |last: &str, ty: &str| {
        let line = |n: usize| {
            let list = format!("{n}, ").repeat(19_999);
            format!("%v{n} = \"t.c\"() {{value = dense<[{list}{last}]> : {ty}}} : () -> i8\n")
        };
        format!("!ty = tensor<20000xi8>\n{}", (0..8).map(line).collect::<String>())
    };
    assert_same_on_threads([
        (literals("1", "tensor<20000xi8>"), true),
        (literals("1", "!ty"), true),
        (literals("300", "tensor<20000xi8>"), false),
    ]);
}
