//! Dense elements and dense resources.

use pyo3::IntoPyObjectExt;
use stratir::DenseElements;

use super::buffer::Array;
use super::simple::integer_value;
use super::*;
use crate::convert::position;
use crate::error::describe;

pub(super) fn view<'a>(attribute: &'a Bound<'_, DenseElementsAttr>) -> PyResult<DenseElements<'a>> {
    let (attribute, cx, _) = attribute.parts();
    attribute.as_dense_elements(cx).ok_or_else(|| value_error("the attribute has no dense elements"))
}

fn from_attributes<'py>(
    items: &Bound<'py, PyAny>,
    ty: Option<raw::Type>,
    context: &Bound<'py, Context>,
) -> Object<'py> {
    let (cx, values) = (&context.get().raw, unwrap_all::<raw::Attribute>(items, context)?);
    let first = values.first().ok_or_else(|| value_error("Attributes list must be non-empty."))?;
    let ty = match ty {
        Some(ty) if ty.has_static_shape(cx) => ty,
        Some(ty) => {
            let given = ty.to_text(cx);
            return Err(value_error(format!(
                "Expected a static ShapedType for the shaped_type parameter: Type({given})"
            )));
        }
        None => {
            let element = first.ty(cx).unwrap_or_else(|| raw::Type::none(cx));
            raw::Type::tensor(cx, &[values.len() as i64], element).or_value_error()?
        }
    };
    if values.iter().any(|value| value.as_array(cx).is_none() && value.ty(cx) != Some(ty.element_type(cx))) {
        let wanted = ty.element_type(cx).to_text(cx);
        return Err(value_error(format!(
            "All attributes must be of the same type and match the type parameter: {wanted}"
        )));
    }
    raw::Attribute::dense(cx, ty, &values).or_value_error()?.wrap(context)
}

#[pymethods]
impl DenseElementsAttr {
    /// A copy of a NumPy array or any other buffer, or the elements in a list of attributes.
    ///
    /// Integers become signless unless `signless` is false. With `type`, an element type or a whole shaped type, the
    /// buffer's bits are taken as they are. `shape` replaces the buffer's shape.
    #[staticmethod]
    #[pyo3(signature = (array, signless = None, r#type = None, shape = None, context = None))]
    fn get<'py>(
        array: &Bound<'py, PyAny>,
        signless: Option<&Bound<'py, PyAny>>,
        r#type: Option<&Bound<'py, PyAny>>,
        shape: Option<Vec<i64>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let py = array.py();
        if array.is_instance_of::<PyList>() || array.is_instance_of::<PyTuple>() {
            // With attributes, the second and third arguments are the type and the context.
            let third_context = r#type.and_then(|third| third.cast::<Context>().ok()).cloned();
            let ty = signless.or(r#type.filter(|_| third_context.is_none()));
            let context = context_or_current(py, context.or(third_context))?;
            return from_attributes(array, ty.map(|ty| raw::Type::unwrap(ty, &context)).transpose()?, &context);
        }
        let context = context_or_current(py, context)?;
        let (cx, ty) = (&context.get().raw, r#type.map(|ty| raw::Type::unwrap(ty, &context)).transpose()?);
        let array = Array::of(array)?;
        let ty = match ty {
            Some(ty) if ty.is_shaped(cx) && shape.is_some() => {
                return Err(value_error("Shape can only be specified explicitly when the type is not a shaped type."));
            }
            Some(ty) if ty.is_shaped(cx) => ty,
            _ => {
                let is_signless = signless.map_or(Ok(true), Bound::is_truthy)?;
                let element = ty.map_or_else(|| array.element_type(cx, is_signless), Ok)?;
                raw::Type::tensor(cx, shape.as_ref().unwrap_or(&array.shape), element).or_value_error()?
            }
        };
        let make = if array.is_bool() { raw::Attribute::dense_from_bytes } else { raw::Attribute::dense_from_raw };
        let refusal = |error| {
            value_error(format!(
                "DenseElementsAttr could not be constructed from the given buffer: {}",
                describe(&error)
            ))
        };
        array.with_bytes(|bytes| make(cx, ty, bytes))?.map_err(refusal)?.wrap(&context)
    }

    /// Elements of a statically shaped type that all have one value.
    #[staticmethod]
    fn get_splat<'py>(shaped_type: &Bound<'py, Type>, element_attr: &Bound<'py, Attribute>) -> Object<'py> {
        let (ty, cx, context) = shaped_type.parts();
        let value = element_attr.get().within(context)?;
        if !ty.has_static_shape(cx) {
            return Err(value_error(format!(
                "Expected a static ShapedType for the shaped_type parameter: Type({shaped_type})"
            )));
        }
        match value.kind(cx) {
            Kind::Integer { .. } | Kind::Float(_) if value.ty(cx) != Some(ty.element_type(cx)) => {
                Err(value_error(format!(
                    "Shaped element type and attribute type must be equal: shaped=Type({shaped_type}), \
                 element=Attribute({element_attr})"
                )))
            }
            Kind::Integer { .. } | Kind::Float(_) | Kind::Array(_) => {
                raw::Attribute::splat(cx, ty, value).or_value_error()?.wrap(context)
            }
            _ => Err(value_error(format!("Illegal element type for DenseElementsAttr: Attribute({element_attr})"))),
        }
    }

    /// Whether all elements are equal, and stored once.
    #[getter]
    fn is_splat(slf: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(view(slf)?.is_splat())
    }

    /// The one value of a splat. For other elements it is a `ValueError`.
    fn get_splat_value<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let value = view(slf)?.splat_value();
        value.ok_or_else(|| value_error("get_splat_value called on a non-splat attribute"))?.wrap(slf.parts().2)
    }

    fn __len__(slf: &Bound<'_, Self>) -> PyResult<usize> {
        Ok(view(slf)?.count().try_into()?)
    }
}

/// The element at a position in row-major order.
fn element<'py>(attribute: &Bound<'py, DenseElementsAttr>, index: isize) -> Object<'py> {
    let (py, cx, elements) = (attribute.py(), attribute.parts().1, view(attribute)?);
    let index = position(index, elements.count().try_into()?, "attempt to access out of bounds element")? as u64;
    match elements.int(index) {
        Some(value) if value.width() == 1 => (!value.is_zero()).into_bound_py_any(py),
        Some(value) => integer_value(py, cx, &value, elements.ty().element_type(cx)),
        None => elements.float(index).map(raw::ApFloat::to_f64).into_bound_py_any(py),
    }
}

#[pymethods]
impl DenseIntElementsAttr {
    fn __getitem__<'py>(slf: &Bound<'py, Self>, index: isize) -> Object<'py> {
        element(slf.as_super(), index)
    }
}

#[pymethods]
impl DenseFPElementsAttr {
    fn __getitem__<'py>(slf: &Bound<'py, Self>, index: isize) -> Object<'py> {
        element(slf.as_super(), index)
    }
}

#[pymethods]
impl DenseResourceElementsAttr {
    /// Elements of a shaped type, in a new blob that holds a copy of a buffer. A name that is taken gets a suffix.
    ///
    /// Nothing changes a blob in place, so `is_mutable` makes no difference.
    #[staticmethod]
    #[pyo3(signature = (array, name, r#type, alignment = None, is_mutable = false, context = None))]
    fn get_from_buffer<'py>(
        array: &Bound<'py, PyAny>,
        name: Text<'_>,
        r#type: &Type,
        alignment: Option<u32>,
        is_mutable: bool,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let (context, _) = (context.as_ref().unwrap_or(r#type.owner(array.py())), is_mutable);
        let (cx, ty, array) = (&context.get().raw, r#type.within(context)?, Array::of(array)?);
        if !ty.is_shaped(cx) {
            return Err(value_error("Constructing a DenseResourceElementsAttr requires a ShapedType."));
        }
        let (resource, alignment) = (raw::Resource::new(cx, name.0), alignment.unwrap_or(array.natural_alignment()));
        array.with_bytes(|bytes| resource.set_data(cx, bytes, alignment))?.or_value_error()?;
        make(context, Kind::DenseResource { ty, resource })
    }
}
