//! The attributes that hold one thing.

use std::borrow::Cow;

use stratir::{ApInt, DYNAMIC, Identifier, Signedness};

use super::*;
use crate::affine::{AffineMap, IntegerSet};
use crate::convert::{from_ap_int, to_ap_int};
use crate::dynamic;

/// An integer of type `ty` as Python's. Only an unsigned type makes the top bit count as positive.
pub(super) fn integer_value<'py>(py: Python<'py>, cx: &raw::Context, value: &ApInt, ty: raw::Type) -> Object<'py> {
    from_ap_int(py, value, !matches!(ty.kind(cx), TypeKind::Integer { signedness: Signedness::Unsigned, .. }))
}

#[pymethods]
impl UnitAttr {
    /// The attribute.
    #[staticmethod]
    #[pyo3(signature = (context = None))]
    fn get<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
        make(&context_or_current(py, context)?, Kind::Unit)
    }
}

#[pymethods]
impl IntegerAttr {
    /// An integer of an integer type or `index`. The value wraps around to the type's width.
    #[staticmethod]
    fn get<'py>(r#type: &Bound<'py, Type>, value: &Bound<'py, PyAny>) -> Object<'py> {
        let (ty, cx, context) = r#type.parts();
        let value = to_ap_int(value, ty.integer_storage_width(cx).unwrap_or(64))?;
        Self::make(raw::Attribute::ap_int(cx, ty, &value).or_mlir_error(context, "Invalid attribute")?, context)
    }

    /// The number. That of a signless type is read as signed.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (attribute, cx, _) = slf.parts();
        let Kind::Integer { value, ty } = attribute.kind(cx) else { return Err(value_error("it is no integer")) };
        integer_value(slf.py(), cx, value, ty)
    }

    fn __int__<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        Self::value(slf)
    }
}

#[pymethods]
impl BoolAttr {
    /// `true` or `false`.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get<'py>(value: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(value.py(), context)?;
        raw::Attribute::bool(&context.get().raw, value.is_truthy()?).wrap(&context)
    }

    /// The truth value.
    #[getter]
    fn value(slf: &Bound<'_, Self>) -> bool {
        let (attribute, cx, _) = slf.parts();
        attribute.as_bool(cx) == Some(true)
    }

    fn __bool__(slf: &Bound<'_, Self>) -> bool {
        Self::value(slf)
    }
}

fn float<'py>(py: Python<'py>, kind: FloatKind, value: f64, context: MaybeContext<'py>) -> Object<'py> {
    let context = context_or_current(py, context)?;
    raw::Attribute::float(&context.get().raw, kind, value).wrap(&context)
}

#[pymethods]
impl FloatAttr {
    /// The float of this type that is nearest to `value`.
    #[staticmethod]
    #[pyo3(signature = (r#type, value, loc = None))]
    fn get<'py>(r#type: &Bound<'py, Type>, value: f64, loc: Option<&Location>) -> Object<'py> {
        let (ty, cx, context) = r#type.parts();
        let location = loc.map_or(Ok(raw::Location::unknown(cx)), |loc| loc.within(context))?;
        let kind = ty.float_kind(cx).ok_or_else(|| raw::Error::at(cx, location, "expected floating point type"));
        raw::Attribute::float(cx, kind.or_mlir_error(context, "Invalid attribute")?, value).wrap(context)
    }

    /// The same as `get`. The type is checked all the same.
    #[staticmethod]
    #[pyo3(signature = (r#type, value, context = None))]
    fn get_unchecked<'py>(r#type: &Bound<'py, Type>, value: f64, context: MaybeContext<'py>) -> Object<'py> {
        context.map(|context| r#type.get().within(&context)).transpose()?;
        Self::get(r#type, value, None)
    }

    /// The `f32` that is nearest to `value`.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get_f32<'py>(py: Python<'py>, value: f64, context: MaybeContext<'py>) -> Object<'py> {
        float(py, FloatKind::F32, value, context)
    }

    /// `value` as an `f64`.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get_f64<'py>(py: Python<'py>, value: f64, context: MaybeContext<'py>) -> Object<'py> {
        float(py, FloatKind::F64, value, context)
    }

    /// The number, rounded if it is wider than Python's floats.
    #[getter]
    fn value(slf: &Bound<'_, Self>) -> Option<f64> {
        let (attribute, cx, _) = slf.parts();
        attribute.as_ap_float(cx).map(raw::ApFloat::to_f64)
    }

    fn __float__(slf: &Bound<'_, Self>) -> Option<f64> {
        Self::value(slf)
    }
}

#[pymethods]
impl StringAttr {
    /// A string with no type.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get<'py>(py: Python<'py>, value: Text<'_>, context: MaybeContext<'py>) -> Object<'py> {
        make(&context_or_current(py, context)?, Kind::String { bytes: value.0, ty: None })
    }

    /// A string with a type.
    #[staticmethod]
    fn get_typed<'py>(py: Python<'py>, r#type: &Type, value: Text<'_>) -> Object<'py> {
        make(r#type.owner(py), Kind::String { bytes: value.0, ty: Some(r#type.raw) })
    }

    /// The text. It is a `UnicodeDecodeError` if that is not UTF-8.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyString>> {
        PyString::from_bytes(slf.py(), Self::value_bytes(slf))
    }

    /// The bytes.
    #[getter]
    fn value_bytes<'a>(slf: &'a Bound<'_, Self>) -> &'a [u8] {
        let (attribute, cx, _) = slf.parts();
        attribute.as_bytes(cx).unwrap_or_default()
    }
}

#[pymethods]
impl TypeAttr {
    /// The attribute for a type.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get<'py>(py: Python<'py>, value: &Type, context: MaybeContext<'py>) -> Object<'py> {
        let context = context.as_ref().unwrap_or(value.owner(py));
        make(context, Kind::Type(value.within(context)?))
    }

    /// The type.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (attribute, cx, context) = slf.parts();
        attribute.as_type(cx).wrap(context)
    }
}

#[pymethods]
impl SymbolRefAttr {
    /// A reference through these names, outermost first.
    #[staticmethod]
    #[pyo3(signature = (symbols, context = None))]
    fn get<'py>(py: Python<'py>, symbols: Vec<String>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        let cx = &context.get().raw;
        let names: Vec<_> = symbols.iter().map(|name| Identifier::new(cx, name)).collect();
        let Some((&root, nested)) = names.split_first() else {
            return Err(pyo3::exceptions::PyRuntimeError::new_err(
                "SymbolRefAttr must be composed of at least one symbol.",
            ));
        };
        Self::make(raw::Attribute::symbol_ref(cx, root, nested), &context)
    }

    /// The names, outermost first.
    #[getter]
    fn value<'a>(slf: &'a Bound<'_, Self>) -> Vec<Cow<'a, str>> {
        let (attribute, cx, _) = slf.parts();
        let Kind::SymbolRef { root, nested } = attribute.kind(cx) else { return Vec::new() };
        [root].iter().chain(nested).map(|name| name.text(cx)).collect()
    }
}

#[pymethods]
impl FlatSymbolRefAttr {
    /// A reference to this name.
    #[staticmethod]
    #[pyo3(signature = (value, context = None))]
    fn get<'py>(py: Python<'py>, value: Text<'_>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        make(&context, Kind::SymbolRef { root: Identifier::new(&context.get().raw, value.0), nested: &[] })
    }

    /// The name.
    #[getter]
    fn value<'a>(slf: &'a Bound<'_, Self>) -> Option<Cow<'a, str>> {
        let (attribute, cx, _) = slf.parts();
        Some(attribute.as_flat_symbol_ref(cx)?.text(cx))
    }
}

#[pymethods]
impl AffineMapAttr {
    /// The attribute for a map.
    #[staticmethod]
    fn get<'py>(py: Python<'py>, affine_map: &AffineMap) -> Object<'py> {
        raw::Attribute::from(affine_map.raw).wrap(affine_map.owner(py))
    }

    /// The map.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (attribute, cx, context) = slf.parts();
        attribute.as_affine_map(cx).wrap(context)
    }
}

#[pymethods]
impl IntegerSetAttr {
    /// The attribute for a set.
    #[staticmethod]
    fn get<'py>(py: Python<'py>, integer_set: &IntegerSet) -> Object<'py> {
        raw::Attribute::from(integer_set.raw).wrap(integer_set.owner(py))
    }

    /// The set.
    #[getter]
    fn value<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (attribute, cx, context) = slf.parts();
        attribute.as_integer_set(cx).wrap(context)
    }
}

#[pymethods]
impl StridedLayoutAttr {
    /// The layout with this offset and these strides, in elements.
    #[staticmethod]
    #[pyo3(signature = (offset, strides, context = None))]
    fn get<'py>(py: Python<'py>, offset: i64, strides: Vec<i64>, context: MaybeContext<'py>) -> Object<'py> {
        make(&context_or_current(py, context)?, Kind::StridedLayout { offset, strides: &strides })
    }

    /// The layout of this rank whose offset and strides are all unknown.
    #[staticmethod]
    #[pyo3(signature = (rank, context = None))]
    fn get_fully_dynamic<'py>(py: Python<'py>, rank: u16, context: MaybeContext<'py>) -> Object<'py> {
        Self::get(py, DYNAMIC, vec![DYNAMIC; rank.into()], context)
    }

    /// Where the first element is.
    #[getter]
    fn offset(slf: &Bound<'_, Self>) -> Option<i64> {
        let (attribute, cx, _) = slf.parts();
        if let Kind::StridedLayout { offset, .. } = attribute.kind(cx) { Some(offset) } else { None }
    }

    /// How far apart the elements are in each dimension.
    #[getter]
    fn strides<'a>(slf: &'a Bound<'_, Self>) -> &'a [i64] {
        let (attribute, cx, _) = slf.parts();
        if let Kind::StridedLayout { strides, .. } = attribute.kind(cx) { strides } else { &[] }
    }
}

#[pymethods]
impl OpaqueAttr {
    /// The attribute of an unregistered dialect that has this text.
    #[staticmethod]
    #[pyo3(signature = (dialect_namespace, buffer, r#type, context = None))]
    fn get<'py>(
        dialect_namespace: &str,
        buffer: &Bound<'py, PyAny>,
        r#type: &Type,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let context = context.as_ref().unwrap_or(r#type.owner(buffer.py()));
        let (dialect, ty) = (Identifier::new(&context.get().raw, dialect_namespace), Some(r#type.within(context)?));
        let bytes = pyo3::types::PyMemoryView::from(buffer)?.call_method0("tobytes")?;
        make(context, Kind::Opaque { dialect, data: bytes.extract()?, ty })
    }

    /// The name of its dialect.
    #[getter]
    fn dialect_namespace<'a>(slf: &'a Bound<'_, Self>) -> Option<Cow<'a, str>> {
        let (attribute, cx, _) = slf.parts();
        if let Kind::Opaque { dialect, .. } = attribute.kind(cx) { Some(dialect.text(cx)) } else { None }
    }

    /// Its text after the dialect's name.
    #[getter]
    fn data<'a>(slf: &'a Bound<'_, Self>) -> &'a [u8] {
        let (attribute, cx, _) = slf.parts();
        if let Kind::Opaque { data, .. } = attribute.kind(cx) { data } else { &[] }
    }
}

#[pymethods]
impl DynamicAttr {
    /// The attribute of this name, with an attribute for each parameter or `None` for an absent one.
    #[staticmethod]
    #[pyo3(signature = (full_attr_name, attributes, context = None))]
    fn get<'py>(full_attr_name: &str, attributes: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(attributes.py(), context)?;
        let def = dynamic::definition(&context, '#', full_attr_name)?;
        let kind = Kind::Dialect { def, parameters: &dynamic::parameters(attributes, &context)? };
        Self::make(
            raw::Attribute::get(&context.get().raw, kind).or_mlir_error(&context, "Invalid attribute")?,
            &context,
        )
    }

    /// The identity of the attributes of this name.
    #[staticmethod]
    #[pyo3(signature = (full_attr_name, context = None))]
    fn lookup_typeid<'py>(py: Python<'py>, full_attr_name: &str, context: MaybeContext<'py>) -> PyResult<TypeId> {
        Ok(TypeId::of_definition('#', dynamic::definition(&context_or_current(py, context)?, '#', full_attr_name)?))
    }

    /// Its name, with that of its dialect.
    #[getter]
    fn attr_name(slf: &Bound<'_, Self>) -> String {
        let (attribute, cx, _) = slf.parts();
        TypeId::of_attribute(cx, attribute).full_name()
    }

    /// An attribute for each parameter, or `None` for an absent one.
    #[getter]
    fn params<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (attribute, cx, context) = slf.parts();
        if let Kind::Dialect { parameters, .. } = attribute.kind(cx) { parameters } else { &[] }.wrap(context)
    }
}
