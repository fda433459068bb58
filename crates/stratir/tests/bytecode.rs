//! Bytecode of whole programs: it reads back, it does not depend on threads, and damage to it is survived.

use std::fs;
use std::path::{Path, PathBuf};

use stratir::bytecode::{self, NEWEST_VERSION, WriteOptions};
use stratir::text::{ParseOptions, PrintOptions, Source, parse_source};
use stratir::{Context, Ir, Op, Result};

fn context() -> Context {
    let cx = Context::new();
    stratir::dialects::all().for_each(|dialect| cx.register_dialect(dialect).unwrap());
    cx.allow_unregistered_dialects(true);
    cx.add_diagnostic_handler(|_, _| true);
    cx
}

fn read(cx: &Context, bytes: impl AsRef<[u8]>) -> Result<Op> {
    parse_source(&mut Ir::new(cx), &Source::new("input", &bytes), &ParseOptions::new())
}

fn write(cx: &Context, op: Op, version: u32) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytecode::write(cx, op, &WriteOptions::new().version(version), &mut bytes).map(|()| bytes)
}

/// All that a file has to keep, with the order of each value's uses.
fn everything(cx: &Context, op: Op) -> String {
    op.to_text_with(cx, &PrintOptions::new().generic(true).debug_info(true).value_users(true))
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests")
}

fn files_in(path: PathBuf, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else {
        return Vec::from_iter(path.extension().is_some_and(|own| own == extension).then_some(path));
    };
    let mut files = Vec::from_iter(entries.flat_map(|entry| files_in(entry.unwrap().path(), extension)));
    files.sort();
    files
}

#[test]
fn every_valid_test_file_reads_back() {
    let mut count = 0;
    for path in files_in(tests_folder(), "mlir") {
        for chunk in String::from_utf8_lossy(&fs::read(&path).unwrap()).split("// -----") {
            let cx = context();
            let Ok(op) = read(&cx, chunk) else { continue };
            count += 1;
            let (other, bytes) = (context(), write(&cx, op, NEWEST_VERSION - count % 2).unwrap());
            let copy = read(&other, bytes).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            assert_eq!(everything(&other, copy), everything(&cx, op), "{}", path.display());
        }
    }
    assert!(count > 100, "only {count} chunks were found");
}

/// Large enough to be read and written in many tasks, which share distinct attributes.
fn many_functions() -> String {
    let step = "%x = scf.for %i = %n to %n step %n iter_args(%y = %a) -> i32 {
        %z = arith.addi %y, %a {demo.tag = distinct[0]<>} : i32
        scf.yield %z : i32
    }\n";
    let body: String = (0..12).map(|index| step.replace("%x", &format!("%x{index}"))).collect();
    let functions = |count| (0..count).map(|n| format!("func.func @f{n}(%a: i32, %n: index) {{ {body} return }}\n"));
    format!("{} module @inner {{ {} }}", String::from_iter(functions(200)), String::from_iter(functions(100)))
}

#[test]
fn threads_change_neither_bytes_nor_ir_nor_errors() {
    let outcomes = [false, true].map(|is_parallel| {
        let [cx, other] = [context(), context()];
        [&cx, &other].into_iter().for_each(|cx| cx.enable_multithreading(is_parallel));
        let op = read(&cx, many_functions()).unwrap();
        let mut bytes = write(&cx, op, NEWEST_VERSION).unwrap();
        let copy = read(&other, &bytes).unwrap();
        assert!(everything(&other, copy) == everything(&cx, op));
        assert!(write(&other, copy, NEWEST_VERSION).unwrap() == bytes);
        [20_000, 90_000].into_iter().for_each(|at| bytes[at..at + 24].fill(0xFF));
        (read(&other, &bytes).unwrap_err().to_string(), bytes)
    });
    assert!(outcomes[0] == outcomes[1]);
    assert!(outcomes[0].0.contains("bytecode offset 200"), "{}", outcomes[0].0);
}

#[test]
fn damaged_files_are_refused_or_read_but_never_panic() {
    let mut state = 0x5EED_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(250, |rounds| rounds.parse().unwrap());
    let paths = files_in(tests_folder().join("stored"), "mlirbc");
    assert!(!paths.is_empty());
    for path in paths {
        let (cx, intact) = (context(), fs::read(&path).unwrap());
        for _ in 0..rounds / 10 {
            let error = read(&cx, &intact[..4 + below(intact.len() - 4)]).unwrap_err();
            assert!(error.message().starts_with("bytecode offset "), "{error}");
        }
        for _ in 0..rounds {
            let (cx, mut bytes) = (context(), intact.clone());
            for _ in 0..=below(3) {
                let at = 4 + below(bytes.len() - 4);
                bytes[at] = [below(256) as u8, bytes[at] ^ 1 << below(8), bytes[at].wrapping_add(2)][below(3)];
            }
            let Ok(op) = read(&cx, &bytes) else { continue };
            let other = context();
            let copy = read(&other, write(&cx, op, NEWEST_VERSION).unwrap()).unwrap();
            assert_eq!(copy.to_text(&other), op.to_text(&cx), "{}", path.display());
        }
    }
}

#[test]
fn an_op_that_reaches_outside_itself_is_refused() {
    let cx = context();
    let module = read(&cx, r#"%0 = "a.make"() : () -> i1  "a.use"(%0) : (i1) -> ()"#).unwrap();
    let ops = module.walk(&cx).collect_ops();
    let alone = read(&cx, write(&cx, ops[0], NEWEST_VERSION).unwrap()).unwrap();
    assert_eq!(alone.to_text(&cx), "module {\n  %0 = \"a.make\"() : () -> i1\n}\n");
    let error = write(&cx, ops[1], NEWEST_VERSION).unwrap_err();
    assert!(error.to_string().contains("it uses a value from outside"), "{error}");
    let text = bytecode::read(&mut Ir::new(&cx), &Source::new("a.mlir", "module {}"), &ParseOptions::new());
    assert_eq!(text.unwrap_err().message(), "'a.mlir' is not MLIR bytecode");
}

mod poly {
    use stratir::bytecode::DialectEncoding;
    use stratir::define::*;

    const ENCODING: DialectEncoding = DialectEncoding::new().types(
        |d| Ok(PolyType::get(d.context(), d.signed()?)?.into()),
        |e, ty| ty.cast::<PolyType>(e.context()).map(|poly| e.signed(poly.degree(e.context()))).is_some(),
    );

    stratir::dialect! {
        /// Polynomials.
        dialect poly { extensions: [ENCODING] }

        /// A polynomial of at most this degree.
        type poly => PolyType { parameters { degree: I64Attr } format: "`<` $degree `>`" }
        /// A type that stays text.
        type ring => RingType {}
    }
}

#[test]
fn a_dialects_own_encoding_is_read_only_where_it_is_known() {
    let cx = context();
    cx.register_dialect(&poly::DIALECT).unwrap();
    let op = read(&cx, r#""a.make"() : () -> (!poly.poly<7>, !poly.ring)"#).unwrap();
    let bytes = write(&cx, op, NEWEST_VERSION).unwrap();
    let as_text = String::from_utf8_lossy(&bytes);
    assert!(as_text.contains("!poly.ring") && !as_text.contains("!poly.poly"));
    assert_eq!(read(&cx, &bytes).unwrap().to_text(&cx), op.to_text(&cx));
    let error = read(&context(), &bytes).unwrap_err();
    assert!(error.message().contains("cannot decode a type") && error.message().contains("dialect 'poly'"), "{error}");
}
