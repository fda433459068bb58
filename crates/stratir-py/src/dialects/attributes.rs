//! Turning a Python value into the attribute that a property of an op asks for.

use pyo3::types::{PyBool, PyInt};
use smallvec::SmallVec;
use stratir::define::{AttrSyntax, EnumDef, OpDef};
use stratir::{AttributeKind, Identifier};

use crate::convert::{for_each, to_ap_int};
use crate::prelude::*;

/// What the property in `slot` is to hold, given `value`. `None` leaves it unset, as does false for a unit attribute.
///
/// The common kinds are made here, and the others by the `AttrBuilder` for the property's constraint.
pub(super) fn for_property(
    def: &'static OpDef,
    slot: usize,
    value: &Bound<'_, PyAny>,
    context: &Bound<'_, Context>,
) -> PyResult<Option<raw::Attribute>> {
    if value.is_none() {
        return Ok(None);
    }
    if let Some(attribute) = raw::Attribute::of(value) {
        return attribute.within(context).map(Some);
    }
    let (cx, text) = (&context.get().raw, || value.cast::<PyString>().map_err(PyErr::from)?.to_str());
    let (is_int, is_text) = (value.is_instance_of::<PyInt>(), value.is_instance_of::<PyString>());
    let is_list = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    Ok(Some(match def.properties()[slot].syntax() {
        AttrSyntax::Unit => return Ok(value.is_truthy()?.then(|| raw::Attribute::unit(cx))),
        AttrSyntax::Integer(ty) if is_int || value.hasattr("__index__")? => integer(cx, ty(cx), value)?,
        AttrSyntax::Enum(def) if is_int || is_text => enum_attribute(cx, def, value)?,
        AttrSyntax::Typed(ty) if value.is_instance_of::<PyBool>() && ty(cx).is_bool(cx) => {
            raw::Attribute::bool(cx, value.is_truthy()?)
        }
        AttrSyntax::SymbolName | AttrSyntax::Starting(b'"') if is_text => raw::Attribute::string(cx, text()?),
        AttrSyntax::Starting(b'@') if is_text => raw::Attribute::flat_symbol_ref(cx, Identifier::new(cx, text()?)),
        AttrSyntax::Type if raw::Type::of(value).is_some() => {
            raw::Attribute::from_type(cx, raw::Type::unwrap(value, context)?)
        }
        AttrSyntax::DenseArray(ty) if is_list && ty(cx) == raw::Type::integer(cx, 64) => {
            let mut numbers = SmallVec::<[i64; 8]>::new();
            for_each(value, |_, item| item.extract().map(|number| numbers.push(number)))?;
            raw::Attribute::dense_i64_array(cx, &numbers)
        }
        _ => {
            let build = python_item!(value.py(), "stratir.dialects._attributes", "build")?;
            let built = build.call1((super::tables::OpTable(def), slot, value, context))?;
            return (!built.is_none()).then(|| raw::Attribute::unwrap(&built, context)).transpose();
        }
    }))
}

pub(super) fn integer(cx: &raw::Context, ty: raw::Type, value: &Bound<'_, PyAny>) -> PyResult<raw::Attribute> {
    let value = to_ap_int(value, ty.integer_storage_width(cx).unwrap_or(64))?;
    raw::Attribute::get(cx, AttributeKind::Integer { value: &value, ty }).or_value_error()
}

/// The attribute for a number, a keyword, or the keywords of flags with `,` or `|` between them.
pub(super) fn enum_attribute(
    cx: &raw::Context,
    def: &'static EnumDef,
    value: &Bound<'_, PyAny>,
) -> PyResult<raw::Attribute> {
    let Ok(text) = value.cast::<PyString>() else { return def.attribute(cx, value.extract()?).or_value_error() };
    let mut bits = 0;
    for keyword in text.to_str()?.split(|c| def.is_flags() && matches!(c, ',' | '|')).map(str::trim) {
        let unknown = || value_error(format!("'{keyword}' is not a case of {}", def.name()));
        bits |= def.case(keyword).ok_or_else(unknown)?.value();
    }
    def.attribute(cx, bits).or_value_error()
}
