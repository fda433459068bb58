//! Turns `vector.print` of a vector into loops that print its elements and the punctuation between them.

use stratir_core::builtin::UnrealizedConversionCastOp;
use stratir_core::define::{Matched, PatternResult, require};
use stratir_core::{Attribute, FloatKind, Ir, Result, Signedness, Type, TypeKind, Value};
use stratir_dialects::arith::*;
use stratir_dialects::internal::shape::*;
use stratir_dialects::vector::{BitCastOp, PrintOp, PrintPunctuation};

use super::staging::{Staged, start_of_function};
use crate::emit::{Emitter, emit, replace_results};
use crate::vector::emit::{require_rows, unrolled};

pub(super) fn print(ir: &mut Ir<'_>, op: PrintOp) -> PatternResult {
    let cx = ir.context();
    let vector = op.source(cx).filter(|source| source.ty(cx).is_vector(cx)).matched()?;
    let (dims, count) = (dims(cx, vector), count(cx, vector).matched()?);
    require(dims.len() <= 1 || !vector.ty(cx).is_scalable(cx))?;
    require(element(cx, vector).is_int_or_index_or_float(cx))?;
    unrolled(cx, *op, &vec![Dim::UNIT; dims.len()])?;
    replace_results(ir, *op, |e| {
        let mut flat = widened(e, vector)?;
        if dims.len() > 1 {
            flat = e.shape_cast(&[Dim::fixed(count)], flat)?;
        }
        print_rows(e, flat, if dims.is_empty() { &[Dim::UNIT] } else { &dims }, &[])?;
        punctuate(e, op.punctuation(cx)).map(|()| [])
    })
}

/// Extends integers to a power of two bits, since back ends are unreliable at indexing into others.
fn widened(e: &mut Emitter, vector: Value) -> Result<Value> {
    let (cx, ty) = (e.cx, vector.ty(e.cx));
    let TypeKind::Integer { width, signedness } = element(cx, ty).kind(cx) else { return Ok(vector) };
    let wide = width.max(8).next_power_of_two();
    if wide == width {
        return Ok(vector);
    }
    let with = |width, signedness| ty.with_element_type(cx, Type::get(cx, TypeKind::Integer { width, signedness })?);
    let (signless, extended) = (with(width, Signedness::Signless)?, with(wide, Signedness::Signless)?);
    let bits = emit!(e, BitCastOp(signless, vector));
    let bits = match width == 1 || signedness == Signedness::Unsigned {
        true => emit!(e, ExtUIOp(extended, bits)),
        false => emit!(e, ExtSIOp(extended, bits)),
    };
    Ok(emit!(e, BitCastOp(with(wide, signedness)?, bits)))
}

fn punctuate(e: &mut Emitter, punctuation: PrintPunctuation) -> Result<()> {
    PrintOp::build(e.ir, e.location, None).punctuation(punctuation).finish().map(drop)
}

/// Prints a list in parentheses, with an entry for each position along `dim`.
fn print_list(e: &mut Emitter, dim: Dim, entry: impl FnOnce(&mut Emitter, Value) -> Result<()>) -> Result<()> {
    let (zero, size, one) = (e.index(0)?, e.dim_size(dim)?, e.index(1)?);
    let last = emit!(e, SubIOp(size, one));
    punctuate(e, PrintPunctuation::Open)?;
    e.for_loop([zero, size, one], None, |e, position, _| {
        entry(e, position)?;
        let has_next = e.compare(CmpIPredicate::Ult, position, last)?;
        e.when(has_next, |e| punctuate(e, PrintPunctuation::Comma)).map(|()| None)
    })?;
    punctuate(e, PrintPunctuation::Close)
}

/// Prints the part of the vector that the induction variables in `outer` select.
fn print_rows(e: &mut Emitter, flat: Value, dims: &[Dim], outer: &[Value]) -> Result<()> {
    let Some(&dim) = dims.get(outer.len()) else { return print_element(e, flat, dims, outer) };
    print_list(e, dim, |e, row| print_rows(e, flat, dims, &[outer, &[row]].concat()))
}

/// Prints a vector of several dimensions from a buffer, which spares the shuffles that flattening it takes.
pub(super) fn print_staged(ir: &mut Ir<'_>, op: PrintOp) -> PatternResult {
    let cx = ir.context();
    let (vector, start) = op.source(cx).zip(start_of_function(cx, *op)).matched()?;
    require_rows(cx, *op, vector)?;
    require(dims(cx, vector).iter().rev().skip(1).all(|dim| !dim.is_scalable))?;
    replace_results(ir, *op, |e| {
        let staged = Staged::new(e, start, vector.ty(cx))?;
        staged.store(e, vector)?;
        print_staged_rows(e, &staged)?;
        punctuate(e, op.punctuation(cx)).map(|()| [])
    })
}

fn print_staged_rows(e: &mut Emitter, staged: &Staged) -> Result<()> {
    let [outer, _, ..] = dims(e.cx, element(e.cx, staged.buffer))[..] else {
        return staged.load(e).and_then(|row| print_bare(e, row));
    };
    let rows = staged.unpacked(e)?;
    print_list(e, outer, |e, row| print_staged_rows(e, &rows.at(row)))
}

fn print_element(e: &mut Emitter, flat: Value, dims: &[Dim], indices: &[Value]) -> Result<()> {
    let (mut number, mut stride) = (None, 1);
    for (&index, dim) in indices.iter().zip(dims).rev() {
        let factor = e.index(stride)?;
        let term = emit!(e, MulIOp(factor, index));
        number = Some(if let Some(number) = number { emit!(e, AddIOp(number, term)) } else { term });
        stride *= dim.size;
    }
    let scalar = match number.filter(|_| rank(e.cx, flat) > 0) {
        Some(number) => e.extract_dynamic(flat, number)?,
        None => e.extract(flat, &[])?,
    };
    print_bare(e, scalar)
}

fn print_bare(e: &mut Emitter, value: Value) -> Result<()> {
    PrintOp::build(e.ir, e.location, Some(value)).punctuation(PrintPunctuation::NoPunctuation).finish().map(drop)
}

/// Prints the scalars that no runner function takes: wide floats as `f64`, and wide integers digit by digit.
pub(super) fn print_wide(ir: &mut Ir<'_>, op: PrintOp) -> PatternResult {
    let cx = ir.context();
    let scalar = op.source(cx).matched()?;
    let width = scalar.ty(cx).bit_width(cx).filter(|&width| width > 64).matched()?;
    replace_results(ir, *op, |e| {
        if scalar.ty(cx).is_float(cx) {
            let double = emit!(e, TruncFOp(Type::float(cx, FloatKind::F64), scalar));
            print_bare(e, double)?;
        } else {
            let bits = UnrealizedConversionCastOp::create(e.ir, e.location, &[Type::integer(cx, width)], &[scalar])?;
            print_digits(e, bits.result(cx, 0), width, !scalar.ty(cx).is_unsigned_integer(cx))?;
        }
        punctuate(e, op.punctuation(cx)).map(|()| [])
    })
}

fn print_digits(e: &mut Emitter, mut number: Value, width: u32, is_signed: bool) -> Result<()> {
    let (cx, ty) = (e.cx, number.ty(e.cx));
    let [zero, one, ten] = [0, 1, 10].map(|value| e.constant(Attribute::integer(cx, ty, value)?));
    let (zero, one, ten) = (zero?, one?, ten?);
    if is_signed {
        let is_negative = e.compare(CmpIPredicate::Slt, number, zero)?;
        let minus = Attribute::string(cx, "-");
        e.when(is_negative, |e| {
            PrintOp::build(e.ir, e.location, None).with_attribute("stringLiteral", minus).finish().map(drop)
        })?;
        let negated = emit!(e, SubIOp(zero, number));
        number = e.select(Some(is_negative), negated, number)?;
    }
    // A digit holds more than three bits. The first loop finds the power of ten of the leading digit.
    let (bounds, tenth) = ([e.index(0)?, e.index(i64::from(width / 3))?, e.index(1)?], emit!(e, DivUIOp(number, ten)));
    let highest = e.for_loop(bounds, Some(one), |e, _, power| {
        let power = power.unwrap_or(one);
        let (has_more, next) = (e.compare(CmpIPredicate::Ule, power, tenth)?, emit!(e, MulIOp(power, ten)));
        e.select(Some(has_more), next, power).map(Some)
    })?;
    let digits = e.for_loop(bounds, highest, |e, _, power| {
        let power = power.unwrap_or(one);
        let is_digit = e.compare(CmpIPredicate::Ne, power, zero)?;
        e.when(is_digit, |e| {
            let leading = emit!(e, DivUIOp(number, power));
            let digit = emit!(e, RemUIOp(leading, ten));
            let digit = emit!(e, TruncIOp(Type::integer(cx, 64), digit));
            print_bare(e, digit)
        })?;
        Ok(Some(emit!(e, DivUIOp(power, ten))))
    });
    digits.map(drop)
}
