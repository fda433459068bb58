//! A dialect conversion that turns each complex number into two floats, across functions and loops.
//!
//! Run it with `cargo run --example split_complex`.

use stratir::conversion::{Conversion, ConversionPatterns, ConversionTarget, TypeConverter};
use stratir::dialects::{arith, complex, func};
use stratir::rewrite::require;
use stratir::text::{ParseOptions, Source, parse_source};
use stratir::{Context, Ir, Op, Result};

/// One complex type becomes two float types. Where an op that stays meets converted code, the number is put together
/// or taken apart.
pub fn converter() -> TypeConverter<'static> {
    let mut converter = TypeConverter::identity();
    converter
        .add_one_to_many(|cx, _, ty| Some(vec![ty.complex_element(cx)?; 2]))
        .add_source_materialization(|ir, request| {
            let (parts, ty) = (request.inputs(), request.original_type());
            require(parts.len() == 2)?;
            Ok(complex::CreateOp::create(ir, request.location(), ty, parts[0], parts[1])?.to_value(ir))
        })
        .add_target_materialization(|ir, request| {
            let (number, at) = (request.inputs()[0], request.location());
            let re = complex::ReOp::create(ir, at, number)?.to_value(ir);
            Ok(vec![re, complex::ImOp::create(ir, at, number)?.to_value(ir)])
        });
    converter
}

/// Converts `complex.add`, and the ops of func, cf and scf that pass complex numbers on.
pub fn split_complex(ir: &mut Ir<'_>, module: Op) -> Result<bool> {
    let converter = converter();
    let mut target = ConversionTarget::new();
    target.legal_dialect("arith").legal_dialect("complex").illegal_op::<complex::AddOp>();
    for dialect in ["func", "cf", "scf"] {
        target.legal_dialect_if(dialect, |cx, op| converter.is_legal_op(cx, op));
    }
    let mut patterns = ConversionPatterns::new();
    patterns.add_one_to_many(|rewriter, add: complex::AddOp, operands| {
        let (cx, mut parts) = (rewriter.context(), Vec::new());
        for (&lhs, &rhs) in operands[0].iter().zip(&operands[1]) {
            parts.push(arith::AddFOp::create(rewriter, add.location(cx), lhs, rhs)?.to_value(cx));
        }
        Ok(rewriter.replace_op_with_many(add, &[parts])?)
    });
    patterns.add_signature_conversion::<func::FuncOp>().add_type_conversion::<Op>();
    Conversion::new(&target, &converter, &patterns).apply_partial(ir, module)
}

fn main() -> Result<()> {
    let cx = Context::new();
    stratir::dialects::all().try_for_each(|dialect| cx.register_dialect(dialect))?;
    let text = "func.func @twice_exp(%z: complex<f32>) -> complex<f32> {
        %0 = complex.exp %z : complex<f32>
        %1 = complex.add %0, %0 : complex<f32>
        return %1 : complex<f32>
    }";
    let mut ir = Ir::new(&cx);
    let module = parse_source(&mut ir, &Source::new("twice_exp.mlir", text), &ParseOptions::new())?;
    split_complex(&mut ir, module)?;
    println!("{}", module.to_text(&cx));
    Ok(())
}
