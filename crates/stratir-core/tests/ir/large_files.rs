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
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (text, is_valid) in cases {
        let serial = outcome(&text, false);
        assert_eq!(serial.is_ok(), is_valid, "{:?}", serial.err());
        assert!(pool.install(|| outcome(&text, true)) == serial);
    }
}
