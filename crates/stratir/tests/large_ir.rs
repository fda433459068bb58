//! The walks that only IR of some size takes: long blocks, and many functions or modules side by side.

use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir};

/// The text as it is printed again, or its first error. It has to be the same on one thread and on several.
fn reprinted(text: &str) -> Result<String, String> {
    let [serial, parallel] = [false, true].map(|is_parallel| {
        let cx = &Context::new();
        cx.register_dialects(stratir::dialects::all()).unwrap();
        cx.allow_unregistered_dialects(true);
        cx.enable_multithreading(is_parallel);
        let parsed = parse_source(&mut Ir::new(cx), &Source::new("a.mlir", text), &ParseOptions::new());
        parsed.map(|module| module.to_text(cx)).map_err(|error| error.message().to_owned())
    });
    assert!(serial == parallel, "the number of threads shows");
    parallel
}

/// Enough ops for several runs of the verifier.
fn filler() -> String {
    "\"t.filler\"() : () -> ()\n".repeat(20_000)
}

#[test]
fn uses_far_into_a_long_block_are_checked() {
    let function = |inside: &str, after: &str| {
        let body = format!("{}{inside}\n{}", filler(), filler());
        format!("func.func @f(%c: i1) {{\n%early = arith.constant 1 : i8\nscf.if %c {{\n{body}}}\n{after}\nreturn\n}}")
    };
    assert!(reprinted(&function("\"t.use\"(%early) : (i8) -> ()", "")).is_ok());
    let too_soon = function("\"t.use\"(%late) : (i8) -> ()", "%late = arith.constant 2 : i8");
    assert_eq!(reprinted(&too_soon).unwrap_err(), "operand #0 does not dominate this use");
    let outside = format!("%outer = arith.constant 3 : i8\n{}", function("\"t.use\"(%outer) : (i8) -> ()", ""));
    assert_eq!(reprinted(&outside).unwrap_err(), "'t.use' op using value defined outside the region");
}

#[test]
fn symbols_far_into_a_long_block_are_checked() {
    let named = "\"t.named\"() {sym_name = \"f\"} : () -> ()";
    let twice = format!("func.func private @f()\n{}{named}", filler());
    assert_eq!(reprinted(&twice).unwrap_err(), "redefinition of symbol named 'f'");
    let call = format!("func.func @f() {{\n{}func.call @g() : () -> ()\nreturn\n}}", filler());
    assert_eq!(reprinted(&call).unwrap_err(), "'func.call' op 'g' does not reference a valid function");
}

#[test]
fn a_name_clashes_with_any_earlier_one() {
    for again in 0..20 {
        let text: String = (0..20).chain([again]).map(|number| format!("func.func private @f{number}()\n")).collect();
        assert_eq!(reprinted(&text).unwrap_err(), format!("redefinition of symbol named 'f{again}'"));
    }
}

#[test]
fn aliases_in_many_modules_are_numbered_by_first_use() {
    const COUNT: usize = 3_000;
    let module = |number: usize| {
        let map = format!("affine_map<(d0) -> (d0 + {})>", number + 1);
        let ty = format!("memref<4xi8, {map}>");
        let with_body = |body: String| format!("func.func @f{number}() {{\n{body}\nreturn\n}}\n");
        match number % 5 {
            0 => format!("module {{\n{}}}\n", with_body(format!("\"t.op\"() {{map = {map}}} : () -> ()"))),
            1 => format!("module attributes {{t.map = {map}}} {{\n}}\n"),
            2 => format!("func.func private @f{number}({ty})\n"),
            3 => with_body(format!("return\n^unused(%m: {ty}):")),
            _ => with_body(format!("scf.execute_region {{\n%m = memref.alloca() : {ty}\nscf.yield\n}}")),
        }
    };
    let text = reprinted(&String::from_iter((0..COUNT).map(module))).unwrap();
    for (number, line) in text.lines().take(COUNT).enumerate() {
        let suffix = if number == 0 { String::new() } else { number.to_string() };
        assert_eq!(line, format!("#map{suffix} = affine_map<(d0) -> (d0 + {})>", number + 1));
    }
}
