//! The types that have no shape.

use std::borrow::Cow;

use stratir::{Identifier, Signedness, TypeKind};

use super::*;
use crate::convert::{position, wrong_type};
use crate::dynamic;

const SIGNEDNESS_NAMES: [(Signedness, &str); 3] =
    [(Signedness::Signless, "SIGNLESS"), (Signedness::Signed, "SIGNED"), (Signedness::Unsigned, "UNSIGNED")];

pub(super) fn signedness_class<'py>(py: Python<'py>) -> PyResult<&'py Bound<'py, PyAny>> {
    python_item!(py, "stratir._support", "Signedness")
}

fn integer<'py>(py: Python<'py>, width: u32, signedness: Signedness, context: MaybeContext<'py>) -> Object<'py> {
    build(py, context, TypeKind::Integer { width, signedness })
}

fn signedness_of(ty: &Bound<'_, IntegerType>) -> Signedness {
    let (ty, cx, _) = ty.parts();
    if let TypeKind::Integer { signedness, .. } = ty.kind(cx) { signedness } else { Signedness::Signless }
}

#[pymethods]
impl IntegerType {
    /// The integer type of this width and signedness, by default signless.
    #[staticmethod]
    #[pyo3(signature = (width, signedness = None, context = None))]
    fn get<'py>(
        py: Python<'py>,
        width: u32,
        signedness: Option<Bound<'py, PyAny>>,
        context: MaybeContext<'py>,
    ) -> Object<'py> {
        let Some(given) = signedness else { return integer(py, width, Signedness::Signless, context) };
        let class = signedness_class(py)?;
        let found = SIGNEDNESS_NAMES.iter().find(|(_, name)| class.get_item(name).is_ok_and(|case| case.is(&given)));
        integer(py, width, found.ok_or_else(|| wrong_type("IntegerType.Signedness", &given))?.0, context)
    }

    /// A type such as `i32`.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_signless<'py>(py: Python<'py>, width: u32, context: MaybeContext<'py>) -> Object<'py> {
        integer(py, width, Signedness::Signless, context)
    }

    /// A type such as `si32`.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_signed<'py>(py: Python<'py>, width: u32, context: MaybeContext<'py>) -> Object<'py> {
        integer(py, width, Signedness::Signed, context)
    }

    /// A type such as `ui32`.
    #[staticmethod]
    #[pyo3(signature = (width, context = None))]
    fn get_unsigned<'py>(py: Python<'py>, width: u32, context: MaybeContext<'py>) -> Object<'py> {
        integer(py, width, Signedness::Unsigned, context)
    }

    /// How many bits it has.
    #[getter]
    fn width(slf: &Bound<'_, Self>) -> Option<u32> {
        let (ty, cx, _) = slf.parts();
        ty.bit_width(cx)
    }

    /// Whether it is signless, signed or unsigned.
    #[getter]
    fn signedness<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let found = SIGNEDNESS_NAMES.iter().find(|(signedness, _)| *signedness == signedness_of(slf));
        signedness_class(slf.py())?.get_item(found.map(|(_, name)| name))
    }

    /// Whether ops decide how its bits are read.
    #[getter]
    fn is_signless(slf: &Bound<'_, Self>) -> bool {
        signedness_of(slf) == Signedness::Signless
    }

    /// Whether it is signed.
    #[getter]
    fn is_signed(slf: &Bound<'_, Self>) -> bool {
        signedness_of(slf) == Signedness::Signed
    }

    /// Whether it is unsigned.
    #[getter]
    fn is_unsigned(slf: &Bound<'_, Self>) -> bool {
        signedness_of(slf) == Signedness::Unsigned
    }
}

#[pymethods]
impl IndexType {
    /// The type.
    #[staticmethod]
    #[pyo3(signature = (context = None))]
    fn get<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
        build(py, context, TypeKind::Index)
    }
}

#[pymethods]
impl NoneType {
    /// The type.
    #[staticmethod]
    #[pyo3(signature = (context = None))]
    fn get<'py>(py: Python<'py>, context: MaybeContext<'py>) -> Object<'py> {
        build(py, context, TypeKind::None)
    }
}

#[pymethods]
impl FloatType {
    /// How many bits it has.
    #[getter]
    fn width(slf: &Bound<'_, Self>) -> Option<u32> {
        let (ty, cx, _) = slf.parts();
        ty.bit_width(cx)
    }
}

#[pymethods]
impl ComplexType {
    /// The complex type whose parts have this integer or float type.
    #[staticmethod]
    fn get<'py>(py: Python<'py>, element_type: &Type) -> Object<'py> {
        let refusal = |_| {
            let given = element_type.raw.to_text(element_type.cx());
            value_error(format!("invalid 'Type({given})' and expected floating point or integer type."))
        };
        raw::Type::complex(element_type.cx(), element_type.raw).map_err(refusal)?.wrap(element_type.owner(py))
    }

    /// The type of each part.
    #[getter]
    fn element_type<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.complex_element(cx).wrap(context)
    }
}

fn members<'a>(tuple: &'a Bound<'_, TupleType>) -> &'a [raw::Type] {
    let (ty, cx, _) = tuple.parts();
    if let TypeKind::Tuple(types) = ty.kind(cx) { types } else { &[] }
}

#[pymethods]
impl TupleType {
    /// The tuple of these types.
    #[staticmethod]
    #[pyo3(signature = (elements, context = None))]
    fn get_tuple<'py>(elements: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(elements.py(), context)?;
        make(&context, TypeKind::Tuple(&unwrap_all(elements, &context)?))
    }

    /// The type at a position.
    fn get_type<'py>(slf: &Bound<'py, Self>, pos: isize) -> Object<'py> {
        members(slf)[position(pos, members(slf).len(), "index out of range")?].wrap(slf.parts().2)
    }

    /// How many types it holds.
    #[getter]
    fn num_types(slf: &Bound<'_, Self>) -> usize {
        members(slf).len()
    }
}

#[pymethods]
impl FunctionType {
    /// The type of a function with these inputs and results.
    #[staticmethod]
    #[pyo3(signature = (inputs, results, context = None))]
    fn get<'py>(inputs: &Bound<'py, PyAny>, results: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(inputs.py(), context)?;
        let (inputs, results) = (&unwrap_all(inputs, &context)?, &unwrap_all(results, &context)?);
        make(&context, TypeKind::Function { inputs, results })
    }

    /// The types of its inputs.
    #[getter]
    fn inputs<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.as_function(cx).map(|(inputs, _)| inputs).wrap(context)
    }

    /// The types of its results.
    #[getter]
    fn results<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        ty.as_function(cx).map(|(_, results)| results).wrap(context)
    }
}

#[pymethods]
impl OpaqueType {
    /// The type of an unregistered dialect that has this text.
    #[staticmethod]
    #[pyo3(signature = (dialect_namespace, buffer, context = None))]
    fn get<'py>(py: Python<'py>, dialect_namespace: &str, buffer: Text<'_>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        let dialect = Identifier::new(&context.get().raw, dialect_namespace);
        make(&context, TypeKind::Opaque { dialect, data: buffer.0 })
    }

    /// The name of its dialect.
    #[getter]
    fn dialect_namespace<'a>(slf: &'a Bound<'_, Self>) -> Option<Cow<'a, str>> {
        let (ty, cx, _) = slf.parts();
        if let TypeKind::Opaque { dialect, .. } = ty.kind(cx) { Some(dialect.text(cx)) } else { None }
    }

    /// Its text after the dialect's name.
    #[getter]
    fn data<'a>(slf: &'a Bound<'_, Self>) -> Option<Cow<'a, str>> {
        let (ty, cx, _) = slf.parts();
        if let TypeKind::Opaque { data, .. } = ty.kind(cx) { Some(String::from_utf8_lossy(data)) } else { None }
    }
}

#[pymethods]
impl DynamicType {
    /// The type of this name, such as `llvm.array`, with an attribute or `None` for each parameter.
    #[staticmethod]
    #[pyo3(signature = (full_type_name, attributes, context = None))]
    fn get<'py>(full_type_name: &str, attributes: &Bound<'py, PyAny>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(attributes.py(), context)?;
        let def = dynamic::definition(&context, '!', full_type_name)?;
        let kind = TypeKind::Dialect { def, parameters: &dynamic::parameters(attributes, &context)? };
        Self::make(raw::Type::get(&context.get().raw, kind).or_mlir_error(&context, "Invalid type")?, &context)
    }

    /// The identity of the types of this name.
    #[staticmethod]
    #[pyo3(signature = (full_type_name, context = None))]
    fn lookup_typeid<'py>(py: Python<'py>, full_type_name: &str, context: MaybeContext<'py>) -> PyResult<TypeId> {
        Ok(TypeId::of_definition('!', dynamic::definition(&context_or_current(py, context)?, '!', full_type_name)?))
    }

    /// Its name, with that of its dialect.
    #[getter]
    fn type_name(slf: &Bound<'_, Self>) -> String {
        let (ty, cx, _) = slf.parts();
        TypeId::of_type(cx, ty).full_name()
    }

    /// An attribute for each parameter, or `None` for an absent one.
    #[getter]
    fn params<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        let (ty, cx, context) = slf.parts();
        if let TypeKind::Dialect { parameters, .. } = ty.kind(cx) { parameters } else { &[] }.wrap(context)
    }
}
