//! Dialect conversion through the public API, with `split_complex.rs` as the larger case.

#[path = "../split_complex.rs"]
#[allow(dead_code, reason = "its `main` is not called here")]
mod split_complex;

use stratir::conversion::{Adaptor, Conversion, ConversionPatterns, ConversionTarget, Rewriter, TypeConverter};
use stratir::dialects::{arith, func, scf};
use stratir::lowering::LowerToLlvm;
use stratir::rewrite::PatternResult;
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir, Op, Result, Type, verify};

/// The module after `convert`, or the message of its error.
fn converted<R>(text: &str, convert: impl FnOnce(&mut Ir<'_>, Op) -> Result<R>) -> Result<String, String> {
    let cx = Context::new();
    stratir::dialects::all().try_for_each(|dialect| cx.register_dialect(dialect)).unwrap();
    let mut ir = Ir::new(&cx);
    let module = parse_source(&mut ir, &Source::new("test.mlir", text), &ParseOptions::new()).unwrap();
    convert(&mut ir, module).map_err(|error| error.message().to_owned())?;
    verify(&cx, module).unwrap();
    Ok(module.to_text(&cx))
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
}

const SUM: &str = "func.func @sum(%a: i32, %b: i32) -> i32 {
    %0 = arith.addi %a, %b : i32
    %1 = arith.muli %0, %b : i32
    return %1 : i32
}";

fn add_to_sub(rewriter: &mut Rewriter<'_, '_>, add: arith::AddIOp, operands: &Adaptor) -> PatternResult {
    let cx = rewriter.context();
    let sub = arith::SubIOp::create(rewriter, add.location(cx), operands.of(add.lhs(cx)), operands.of(add.rhs(cx)))?;
    Ok(rewriter.replace_op_with(add, sub)?)
}

/// Runs `apply` on a conversion of `arith.addi` to `arith.subi`, which is legal.
fn with_conversion<R>(
    text: &str,
    converter: TypeConverter<'_>,
    more_rules: impl FnOnce(&mut ConversionTarget<'_>),
    apply: impl FnOnce(Conversion<'_>, &mut Ir<'_>, Op) -> Result<R>,
) -> Result<String, String> {
    let (mut target, mut patterns) = (ConversionTarget::new(), ConversionPatterns::new());
    more_rules(target.legal_dialect("builtin").legal_dialect("func").legal_op::<arith::SubIOp>());
    patterns.add(add_to_sub);
    converted(text, |ir, module| apply(Conversion::new(&target, &converter, &patterns), ir, module))
}

fn partial(conversion: Conversion<'_>, ir: &mut Ir<'_>, module: Op) -> Result<bool> {
    conversion.apply_partial(ir, module)
}

fn widening() -> TypeConverter<'static> {
    let mut converter = TypeConverter::identity();
    converter.add_conversion(|cx, _, ty| (ty == Type::integer(cx, 32)).then(|| Type::integer(cx, 64)));
    converter
}

#[test]
fn one_type_becomes_two_across_calls_loops_and_branches() {
    let text = "func.func @f(%z: complex<f32> {a.b}, %n: index, %c: i1) -> complex<f32> {
        %0 = scf.for %i = %n to %n step %n iter_args(%sum = %z) -> complex<f32> {
            %next = complex.add %sum, %z : complex<f32>
            scf.yield %next : complex<f32>
        }
        cf.cond_br %c, ^again(%0 : complex<f32>), ^again(%z : complex<f32>)
    ^again(%w: complex<f32>):
        %1 = call @f(%w, %n, %c) : (complex<f32>, index, i1) -> complex<f32>
        return %1 : complex<f32>
    }";
    let output = converted(text, split_complex::split_complex).unwrap();
    assert!(!output.contains("complex") && !output.contains("unrealized"), "{output}");
    let signature = "(%arg0: f32 {a.b}, %arg1: f32 {a.b}, %arg2: index, %arg3: i1) -> (f32, f32)";
    assert_has(&output, &[signature, "arith.addf %arg6, %arg1", "^bb1(%0#0, %0#1 : f32, f32), ^bb1(%arg0, %arg1"]);
}

#[test]
fn materializations_join_converted_ops_to_those_that_stay() {
    let text = "func.func @f(%z: complex<f32>) -> complex<f32> {
        %0 = complex.exp %z : complex<f32>
        %1 = complex.add %0, %0 : complex<f32>
        return %1 : complex<f32>
    }";
    let output = converted(text, split_complex::split_complex).unwrap();
    assert_has(
        &output,
        &["%0 = complex.create %arg0, %arg1", "%1 = complex.exp %0", "%2 = complex.re %1", "addf %3, %3"],
    );
    assert_eq!(output.matches("complex.re").count(), 1, "{output}");
}

#[test]
fn a_type_can_be_dropped() {
    let mut converter = TypeConverter::identity();
    converter.add_one_to_many(|cx, _, ty| ty.is_index(cx).then(Vec::new));
    let (mut target, mut patterns) = (ConversionTarget::new(), ConversionPatterns::new());
    target.legal_otherwise_if(|cx, op| converter.is_legal_op(cx, op));
    patterns.add_signature_conversion::<func::FuncOp>().add_type_conversion::<func::ReturnOp>();
    let text = "func.func @f(%i: index, %x: i8) -> (index, i8) { return %i, %x : index, i8 }";
    let output = converted(text, |ir, op| Conversion::new(&target, &converter, &patterns).apply_full(ir, op)).unwrap();
    assert_has(&output, &["@f(%arg0: i8) -> i8 {\n    return %arg0 : i8"]);
}

#[test]
fn a_missing_materialization_is_an_error_or_a_cast() {
    let error = with_conversion(SUM, widening(), |_| {}, partial).unwrap_err();
    assert_has(&error, &["unresolved materialization from ('i32') to ('i64')"]);
    let output = with_conversion(SUM, widening(), |_| {}, |it, ir, op| it.materialize(false).apply_partial(ir, op));
    assert_has(&output.unwrap(), &["arith.subi %1, %0 : i64", "unrealized_conversion_cast %2 : i64 to i32"]);
}

#[test]
fn only_a_full_conversion_refuses_unknown_ops() {
    assert_has(&with_conversion(SUM, TypeConverter::identity(), |_| {}, partial).unwrap(), &["subi", "muli"]);
    let error = with_conversion(SUM, TypeConverter::identity(), |_| {}, |it, ir, op| it.apply_full(ir, op));
    assert_eq!(error.unwrap_err(), "failed to legalize operation 'arith.muli': there is no pattern for it");
}

#[test]
fn a_failure_names_the_first_op_and_the_reason() {
    let error = with_conversion(SUM, TypeConverter::new(), |target| _ = target.illegal_dialect("arith"), partial);
    let expected = "failed to legalize operation 'arith.addi' that was explicitly marked illegal: the type 'i32' cannot \
                    be converted";
    assert_eq!(error.unwrap_err(), expected);
}

#[test]
fn an_analysis_lists_the_convertible_ops_and_changes_nothing() {
    let mut names = Vec::new();
    let output = with_conversion(
        SUM,
        widening(),
        |target| _ = target.illegal_dialect("arith"),
        |it, ir, op| {
            names = it.analyze(ir, op)?.iter().map(|op| op.name(ir).as_str(ir).to_owned()).collect();
            Ok(())
        },
    );
    assert_eq!(names, ["builtin.module", "func.func", "arith.addi", "func.return"]);
    assert_eq!(output, converted(SUM, |_, _| Ok(())));
}

#[test]
fn legality_can_be_dynamic_and_recursive() {
    let text = "func.func @f(%a: i32, %b: i8) {
        scf.execute_region { %0 = arith.addi %a, %a : i32  scf.yield }
        %1 = arith.addi %b, %b : i8
        %2 = arith.addi %a, %a : i32
        return
    }";
    let rules = |target: &mut ConversionTarget<'_>| {
        target.legal_op_if(|cx, add: arith::AddIOp| add.lhs(cx).ty(cx) == Type::integer(cx, 8));
        target.legal_dialect("scf").recursively_legal_if(|_, _: scf::ExecuteRegionOp| true);
    };
    let output = with_conversion(text, TypeConverter::identity(), rules, partial).unwrap();
    assert_has(&output, &["%2 = arith.addi %arg0", "%0 = arith.addi %arg1", "%1 = arith.subi %arg0"]);
}

#[test]
fn a_pattern_that_does_not_match_leaves_nothing_behind() {
    let (mut target, mut patterns, converter) = (ConversionTarget::new(), ConversionPatterns::new(), widening());
    target.legal_dialect("func");
    patterns.add(|rewriter, add: arith::AddIOp, operands| {
        let location = add.location(rewriter);
        arith::SubIOp::create(rewriter, location, operands[0], operands[1])?;
        Err(rewriter.mismatch("it changed its mind"))
    });
    let output = converted(SUM, |ir, op| Conversion::new(&target, &converter, &patterns).apply_partial(ir, op));
    assert_eq!(output, converted(SUM, |_, _| Ok(())));
    target.illegal_dialect("arith");
    let error = converted(SUM, |ir, op| Conversion::new(&target, &converter, &patterns).apply_partial(ir, op));
    assert_has(&error.unwrap_err(), &["illegal: it changed its mind"]);
}

#[test]
fn patterns_that_undo_each_other_end_in_an_error() {
    let (target, converter) = (ConversionTarget::new(), TypeConverter::identity());
    let mut patterns = ConversionPatterns::new();
    patterns.add(add_to_sub).add(|rewriter, sub: arith::SubIOp, operands| {
        let location = sub.location(rewriter);
        let add = arith::AddIOp::create(rewriter, location, operands[0], operands[1])?;
        Ok(rewriter.replace_op_with(sub, add)?)
    });
    let error = converted(SUM, |ir, op| Conversion::new(&target, &converter, &patterns).apply_partial(ir, op));
    assert_has(&error.unwrap_err(), &["is not legal after 1000 patterns in a row"]);
}

#[test]
fn the_whole_lowering_is_a_function() {
    let output = converted(SUM, |ir, module| LowerToLlvm::new().emit_c_interface(true).apply(ir, module)).unwrap();
    assert_has(&output, &["llvm.func @sum(", "llvm.mul", "llvm.func @_mlir_ciface_sum("]);
}
