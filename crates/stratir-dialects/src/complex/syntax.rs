//! The syntax of `#complex.number`.

use stratir_core::text::{Parser, Printer};
use stratir_core::{ApFloat, Attribute, FloatKind, Result, Type};
use stratir_numeric::RoundingMode;

use super::NumberAttr;

/// The type comes from the text between the brackets. One after them is ignored.
pub(super) fn parse_number(p: &mut Parser<'_>, _: Option<Type>) -> Result<NumberAttr> {
    let cx = p.context();
    p.expect("<")?;
    let position = p.position();
    let element = p.parse_colon_type()?;
    let kind = element.float_kind(cx).ok_or_else(|| p.error_at(position, super::verify::NOT_FLOAT))?;
    let real = parse_part(p, kind)?;
    p.expect(",")?;
    let imag = parse_part(p, kind)?;
    p.expect(">")?;
    NumberAttr::get(cx, Attribute::ap_float(cx, real), Attribute::ap_float(cx, imag), Type::complex(cx, element)?)
}

/// Bits that are too many for `kind` are those of an `f64`, which is how MLIR reads every part.
fn parse_part(p: &mut Parser<'_>, kind: FloatKind) -> Result<ApFloat> {
    let has_sign = p.at("-");
    match p.parse_float(kind) {
        Err(_) if !has_sign => {
            Ok(p.parse_float(FloatKind::F64)?.convert(kind, RoundingMode::NearestTiesToEven).value())
        }
        part => part,
    }
}

pub(super) fn print_number(p: &mut Printer<'_>, number: NumberAttr) {
    let cx = p.context();
    let (real, imag) = (number.real(cx), number.imag(cx));
    p.print(("<:", real.ty(cx), " "));
    p.list_with([real, imag].into_iter().filter_map(|part| part.as_ap_float(cx)), Printer::float);
    p.text(">");
}
