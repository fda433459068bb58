//! The spelling of constants.

use stratir_core::FloatKind;
use stratir_core::limits::MAX_LITERAL_BYTES;

use super::{Constant, Kind, part_count, sequence};
use crate::prelude::*;

fn write_int(out: &mut String, value: &ApInt) {
    match value.to_i64() {
        _ if value.width() == 1 => out.push_str(if value.is_zero() { "false" } else { "true" }),
        Some(value) => put!(out, "{value}"),
        None => {
            let mut digits = Vec::new();
            value.write_decimal(true, &mut digits);
            out.push_str(&String::from_utf8_lossy(&digits));
        }
    }
}

fn write_float(out: &mut String, value: ApFloat) {
    let bits = value.bits();
    let double = match value.kind() {
        FloatKind::F16 => return put!(out, "0xH{bits:04X}"),
        FloatKind::BF16 => return put!(out, "0xR{bits:04X}"),
        FloatKind::F80 => return put!(out, "0xK{bits:020X}"),
        FloatKind::F128 => return put!(out, "0xL{:032X}", bits.rotate_left(64)),
        FloatKind::F64 => bits as u64,
        // A conversion would make a signaling NaN quiet.
        FloatKind::F32 if value.is_nan() => (bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29) as u64,
        _ => value.to_f64().to_bits(),
    };
    // Six digits are used if they say it all, and are written as seven.
    let start = out.len();
    put!(out, "{:.5e}", f64::from_bits(double));
    let is_exact = out[start..].parse::<f64>().is_ok_and(|read| read.to_bits() == double);
    let exponent = out[start..].split_once('e').and_then(|(digits, power)| Some((digits.len(), power.parse().ok()?)));
    match exponent.filter(|_| is_exact) {
        Some((digits, power)) => {
            let power: i32 = power;
            out.truncate(start + digits);
            put!(out, "0e{power:+03}");
        }
        None => {
            out.truncate(start);
            put!(out, "0x{double:X}");
        }
    }
}

fn is_same_number(a: &Constant, b: &Constant) -> bool {
    match (&a.kind, &b.kind) {
        (Kind::Int(a), Kind::Int(b)) => a == b,
        (Kind::Float(a), Kind::Float(b)) => a.bits() == b.bits(),
        _ => false,
    }
}

impl Writer<'_> {
    /// `constant` after its type.
    pub(crate) fn typed_constant(&mut self, constant: &Constant) -> Result<String> {
        let mut text = String::new();
        self.write_typed_constant(&mut text, constant)?;
        Ok(text)
    }

    fn write_typed_constant(&mut self, out: &mut String, constant: &Constant) -> Result<()> {
        out.push_str(&self.ty(constant.ty)?);
        out.push(' ');
        self.write_constant(out, constant)
    }

    pub(crate) fn write_constant(&mut self, out: &mut String, constant: &Constant) -> Result<()> {
        let (cx, ty) = (self.cx, constant.ty);
        match &constant.kind {
            Kind::Int(value) => write_int(out, value),
            Kind::Float(value) => write_float(out, *value),
            Kind::Undef => out.push_str("undef"),
            Kind::Poison => out.push_str("poison"),
            Kind::Zero if ty.is::<PointerType>(cx) => out.push_str("null"),
            Kind::Zero if ty.is::<llvm::TokenType>(cx) => out.push_str("none"),
            Kind::Expression(text) => out.push_str(text),
            Kind::Address(address) => self.write_address(out, address, ty)?,
            Kind::AddressAsInt(address) => {
                put!(out, "ptrtoint ({} to {})", self.typed_constant(address)?, self.ty(ty)?);
            }
            _ if constant.is_zero(cx) => out.push_str("zeroinitializer"),
            _ => with_stack(|| self.write_parts(out, constant))?,
        }
        Ok(())
    }

    fn write_parts(&mut self, out: &mut String, constant: &Constant) -> Result<()> {
        let (cx, ty) = (self.cx, constant.ty);
        let count = part_count(cx, ty).unwrap_or(0);
        let parts = || (0..count).map_while(|index| constant.part(cx, index));
        let first = constant.part(cx, 0).filter(|first| ty.is_vector(cx) && is_same_number(first, first));
        if let Some(first) = first
            && (matches!(constant.kind, Kind::Repeated(_)) || parts().all(|part| is_same_number(&first, &part)))
        {
            put!(out, "splat ({})", self.typed_constant(&first)?);
            return Ok(());
        }
        if ty.is_scalable(cx) {
            let first = constant.repeated_part(cx).ok_or_else(|| Error::new("a scalable vector must be a splat"))?;
            put!(out, "splat ({})", self.typed_constant(&first)?);
            return Ok(());
        }
        let scalars = if matches!(constant.kind, Kind::Repeated(_)) { super::flattened(cx, ty).1 } else { count };
        if scalars.saturating_add(out.len() as u64) > MAX_LITERAL_BYTES as u64 {
            return Err(Error::new(format!("constants take more than {MAX_LITERAL_BYTES} bytes of LLVM IR")));
        }
        let is_byte = |(element, _): (Type, u64)| element.is_integer(cx) && element.bit_width(cx) == Some(8);
        if !ty.is_vector(cx)
            && sequence(cx, ty).is_some_and(is_byte)
            && let Some(bytes) = parts().map(|part| Some(part.as_int()?.low_word() as u8)).collect::<Option<Vec<_>>>()
        {
            put!(out, "c{}", Quoted(&bytes));
            return Ok(());
        }
        let (open, close) = match ty.cast::<StructType>(cx) {
            Some(record) if record.is_packed(cx) => ("<{ ", " }>"),
            Some(_) => ("{ ", " }"),
            None if ty.is_vector(cx) => ("<", ">"),
            None => ("[", "]"),
        };
        out.push_str(open);
        for (index, part) in parts().enumerate() {
            out.push_str(comma(index));
            self.write_typed_constant(out, &part)?;
        }
        out.push_str(close);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_read_back_as_the_same_double() {
        let mut state = 1u64;
        for round in 0..20_000 {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let (value, mut text) = match round % 3 {
                0 => (ApFloat::from_bits(FloatKind::F64, state.into()), String::new()),
                1 => (ApFloat::from_bits(FloatKind::F32, (state >> 32).into()), String::new()),
                _ => (ApFloat::from_f64(FloatKind::F64, (state >> 44) as f64 / 100.0), String::new()),
            };
            write_float(&mut text, value);
            let read = match text.strip_prefix("0x") {
                Some(digits) => f64::from_bits(u64::from_str_radix(digits, 16).unwrap()),
                None => text.parse().unwrap(),
            };
            assert!(read.to_bits() == value.to_f64().to_bits() || read.is_nan() && value.is_nan(), "{text}");
        }
    }
}
