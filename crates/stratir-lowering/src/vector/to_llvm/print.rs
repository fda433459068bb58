//! `vector.print` of a scalar, a string or punctuation, as calls to the functions of MLIR's runner library.

use stratir_core::define::{DefinedOp, Matched, PatternResult};
use stratir_core::{FloatKind, Signedness, Type, TypeKind, Value};
use stratir_dialects::vector::{PrintOp, PrintPunctuation};
use stratir_dialects::{arith, llvm};

use crate::support::{Adaptor, Builder, OpKind};

pub(super) fn print(b: &mut Builder, op: PrintOp, operands: &Adaptor) -> PatternResult {
    let cx = b.cx;
    if let Some(source) = op.source(cx) {
        let (function, arguments) = scalar_call(b, source.ty(cx), operands[0])?;
        b.call_runtime(function, &arguments, None)?;
    }
    if let Some(text) = op.attribute(cx, "stringLiteral").and_then(|text| text.as_bytes(cx)) {
        let text = b.c_string("vector_print_str", text)?;
        b.call_runtime("printString", &[text], None)?;
        return b.replace(op, &[]);
    }
    let function = match op.punctuation(cx) {
        PrintPunctuation::NewLine => "printNewline",
        PrintPunctuation::Comma => "printComma",
        PrintPunctuation::Open => "printOpen",
        PrintPunctuation::Close => "printClose",
        PrintPunctuation::NoPunctuation => return b.replace(op, &[]),
        _ => return b.mismatch("the runtime has no function for this punctuation"),
    };
    b.call_runtime(function, &[], None)?;
    b.replace(op, &[])
}

/// The function that prints a value whose type was `ty`, and its arguments.
fn scalar_call(b: &mut Builder, ty: Type, value: Value) -> PatternResult<(&'static str, Vec<Value>)> {
    let (cx, word) = (b.cx, Type::integer(b.cx, 64));
    let half = |b: &mut Builder| b.value(llvm::BitcastOp::definition, Type::integer(cx, 16), &[value]);
    Ok(match ty.kind(cx) {
        TypeKind::Float(FloatKind::F32) => ("printF32", vec![value]),
        TypeKind::Float(FloatKind::F64) => ("printF64", vec![value]),
        TypeKind::Float(FloatKind::F16) => ("printF16", vec![half(b)?]),
        TypeKind::Float(FloatKind::BF16) => ("printBF16", vec![half(b)?]),
        TypeKind::Float(kind) if value.ty(cx).is_integer(cx) => {
            let format = b.int(Type::integer(cx, 32), format_number(kind).matched()?)?;
            ("printApFloat", vec![format, b.resize(value, word, false)?])
        }
        TypeKind::Index => ("printU64", vec![b.resize(value, word, false)?]),
        TypeKind::Integer { width: width @ 1..=64, signedness } => {
            let is_unsigned = signedness == Signedness::Unsigned;
            let extend: OpKind =
                if is_unsigned || width == 1 { arith::ExtUIOp::definition } else { arith::ExtSIOp::definition };
            let wide = if width == 64 { value } else { b.value(extend, word, &[value])? };
            (if is_unsigned { "printU64" } else { "printI64" }, vec![wide])
        }
        TypeKind::Vector { .. } => return b.mismatch("a vector is printed by way of convert-vector-to-scf"),
        _ => return b.mismatch("no runner function prints this type"),
    })
}

/// What `printApFloat` calls each of the small float types.
fn format_number(kind: FloatKind) -> Option<i64> {
    Some(match kind {
        FloatKind::F8E5M2 => 7,
        FloatKind::F8E5M2FNUZ => 8,
        FloatKind::F8E4M3 => 9,
        FloatKind::F8E4M3FN => 10,
        FloatKind::F8E4M3FNUZ => 11,
        FloatKind::F8E4M3B11FNUZ => 12,
        FloatKind::F8E3M4 => 13,
        FloatKind::F8E8M0FNU => 15,
        FloatKind::F6E2M3FN => 16,
        FloatKind::F6E3M2FN => 17,
        FloatKind::F4E2M1FN => 18,
        _ => return None,
    })
}
