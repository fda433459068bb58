//! `Attribute`, and the classes of the builtin attributes.

mod buffer;
mod collections;
mod elements;
mod simple;

use stratir::{AttributeKind as Kind, FloatKind, TypeKind};

use crate::prelude::*;
use crate::type_id::TypeId;

family! {
    /// Constant data. Calling a subclass with an attribute casts it, or raises `ValueError`.
    Attribute, "attribute"
}

subclasses! {
    Attribute, '#', attr_name, |attribute, cx|
    /// An attribute that means something by being there.
    UnitAttr(Attribute) = "unit" if matches!(attribute.kind(cx), Kind::Unit);
    /// An integer of any width.
    IntegerAttr(Attribute) = "integer" if attribute.as_ap_int(cx).is_some();
    /// `true` or `false`.
    BoolAttr(Attribute) = "integer" if attribute.as_bool(cx).is_some();
    /// A float of any format.
    FloatAttr(Attribute) = "float" if attribute.as_ap_float(cx).is_some();
    /// A string of bytes, usually UTF-8.
    StringAttr(Attribute) = "string" if attribute.as_bytes(cx).is_some();
    /// A type as an attribute.
    TypeAttr(Attribute) = "type" if attribute.as_type(cx).is_some();
    /// A reference to a symbol, perhaps through nested symbol tables.
    SymbolRefAttr(Attribute) = "symbol_ref" if matches!(attribute.kind(cx), Kind::SymbolRef { .. });
    /// A reference to a symbol of the nearest symbol table.
    FlatSymbolRefAttr(Attribute) = "symbol_ref" if attribute.as_flat_symbol_ref(cx).is_some();
    /// An affine map as an attribute.
    AffineMapAttr(Attribute) = "affine_map" if attribute.as_affine_map(cx).is_some();
    /// An integer set as an attribute.
    IntegerSetAttr(Attribute) = "integer_set" if attribute.as_integer_set(cx).is_some();
    /// The layout of a memref, as an offset and strides.
    StridedLayoutAttr(Attribute) = "strided_layout" if matches!(attribute.kind(cx), Kind::StridedLayout { .. });
    /// An attribute of an unregistered dialect, kept as text.
    OpaqueAttr(Attribute) = "opaque" if matches!(attribute.kind(cx), Kind::Opaque { .. });
    /// Any attribute that a dialect defines with parameters, seen as its name and those.
    DynamicAttr(Attribute) if matches!(attribute.kind(cx), Kind::Dialect { .. });
    /// A list of attributes.
    ArrayAttr(Attribute) = "array" if attribute.as_array(cx).is_some();
    /// Attributes by name, sorted by name.
    DictAttr(Attribute) = "dictionary" if attribute.as_dictionary(cx).is_some();
    /// `array<i1: ...>`.
    DenseBoolArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::Bool);
    /// `array<i8: ...>`.
    DenseI8ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::I8);
    /// `array<i16: ...>`.
    DenseI16ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::I16);
    /// `array<i32: ...>`.
    DenseI32ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::I32);
    /// `array<i64: ...>`.
    DenseI64ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::I64);
    /// `array<f32: ...>`.
    DenseF32ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::F32);
    /// `array<f64: ...>`.
    DenseF64ArrayAttr(Attribute) = "dense_array" if array_element(cx, attribute) == Some(Element::F64);
    /// The elements of a tensor or a vector. NumPy and `memoryview` read them without a copy.
    DenseElementsAttr(Attribute) = "dense_int_or_fp_elements" if attribute.as_dense_elements(cx).is_some();
    /// Dense elements that are integers.
    DenseIntElementsAttr(DenseElementsAttr) if dense_element(cx, attribute).is_some_and(|ty| ty.integer_storage_width(cx).is_some());
    /// Dense elements that are floats.
    DenseFPElementsAttr(DenseElementsAttr) if dense_element(cx, attribute).is_some_and(|ty| ty.float_kind(cx).is_some());
    /// Elements that are kept in a named blob, outside the text of the IR.
    DenseResourceElementsAttr(Attribute) = "dense_resource_elements" if matches!(attribute.kind(cx), Kind::DenseResource { .. });
}

/// The element types of dense arrays that have a class.
#[derive(Clone, Copy, PartialEq)]
enum Element {
    Bool,
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
}

impl Element {
    const ALL: [Self; 7] = [Self::Bool, Self::I8, Self::I16, Self::I32, Self::I64, Self::F32, Self::F64];

    fn ty(self, cx: &raw::Context) -> raw::Type {
        match self {
            Self::Bool => raw::Type::bool(cx),
            Self::I8 => raw::Type::integer(cx, 8),
            Self::I16 => raw::Type::integer(cx, 16),
            Self::I32 => raw::Type::integer(cx, 32),
            Self::I64 => raw::Type::integer(cx, 64),
            Self::F32 => raw::Type::float(cx, FloatKind::F32),
            Self::F64 => raw::Type::float(cx, FloatKind::F64),
        }
    }
}

fn array_element(cx: &raw::Context, attribute: raw::Attribute) -> Option<Element> {
    let Kind::DenseArray { element, .. } = attribute.kind(cx) else { return None };
    Element::ALL.into_iter().find(|candidate| candidate.ty(cx) == element)
}

fn dense_element(cx: &raw::Context, attribute: raw::Attribute) -> Option<raw::Type> {
    Some(attribute.as_dense_elements(cx)?.ty().element_type(cx))
}

impl Wrap for raw::Attribute {
    fn wrap<'py>(self, context: &Bound<'py, Context>) -> Object<'py> {
        let cx = &context.get().raw;
        let make = match self.kind(cx) {
            Kind::Unit => UnitAttr::make,
            Kind::Integer { .. } if self.as_bool(cx).is_some() => BoolAttr::make,
            Kind::Integer { .. } => IntegerAttr::make,
            Kind::Float(_) => FloatAttr::make,
            Kind::String { .. } => StringAttr::make,
            Kind::Type(_) => TypeAttr::make,
            Kind::Array(_) => ArrayAttr::make,
            Kind::Dictionary(_) => DictAttr::make,
            Kind::SymbolRef { nested: [], .. } => FlatSymbolRefAttr::make,
            Kind::SymbolRef { .. } => SymbolRefAttr::make,
            Kind::AffineMap { .. } => AffineMapAttr::make,
            Kind::IntegerSet { .. } => IntegerSetAttr::make,
            Kind::StridedLayout { .. } => StridedLayoutAttr::make,
            Kind::DenseArray { .. } => match array_element(cx, self) {
                Some(Element::Bool) => DenseBoolArrayAttr::make,
                Some(Element::I8) => DenseI8ArrayAttr::make,
                Some(Element::I16) => DenseI16ArrayAttr::make,
                Some(Element::I32) => DenseI32ArrayAttr::make,
                Some(Element::I64) => DenseI64ArrayAttr::make,
                Some(Element::F32) => DenseF32ArrayAttr::make,
                Some(Element::F64) => DenseF64ArrayAttr::make,
                None => Attribute::make,
            },
            Kind::DenseElements { ty, .. } => match ty.element_type(cx).kind(cx) {
                TypeKind::Float(_) => DenseFPElementsAttr::make,
                TypeKind::Complex(_) => DenseElementsAttr::make,
                _ => DenseIntElementsAttr::make,
            },
            Kind::DenseResource { .. } => DenseResourceElementsAttr::make,
            Kind::Opaque { .. } => OpaqueAttr::make,
            _ => Attribute::make,
        };
        TypeId::of_attribute(cx, self).cast(make(self, context)?)
    }
}

/// The attribute of this kind. One that breaks a rule is an `MLIRError`.
fn make<'py>(context: &Bound<'py, Context>, kind: Kind<'_>) -> Object<'py> {
    raw::Attribute::get(&context.get().raw, kind).or_mlir_error(context, "Invalid attribute")?.wrap(context)
}

#[pymethods]
impl Attribute {
    /// Reads an attribute. A failure is an `MLIRError`.
    #[staticmethod]
    #[pyo3(signature = (asm, context = None))]
    fn parse<'py>(py: Python<'py>, asm: Text<'_>, context: MaybeContext<'py>) -> Object<'py> {
        let context = context_or_current(py, context)?;
        let parsed = raw::Attribute::parse(&context.get().raw, asm.0);
        parsed.or_mlir_error(&context, "Unable to parse attribute")?.wrap(&context)
    }

    /// Its type, which is `none` if it has no other.
    #[getter(r#type)]
    fn ty<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.raw.ty(self.cx()).unwrap_or_else(|| raw::Type::none(self.cx())).wrap(self.owner(py))
    }

    /// The identity of its kind.
    #[getter]
    fn typeid(&self) -> TypeId {
        TypeId::of_attribute(self.cx(), self.raw)
    }

    /// Pairs it with a name.
    fn get_named<'py>(&self, py: Python<'py>, name: Text<'_>) -> Object<'py> {
        NamedAttribute::wrap(raw::NamedAttribute::new(self.cx(), name.0, self.raw), self.owner(py))
    }
}

/// An attribute with a name.
#[pyclass(frozen, module = "stratir.ir")]
pub(crate) struct NamedAttribute {
    /// The name.
    #[pyo3(get)]
    name: String,
    /// The attribute.
    #[pyo3(get)]
    attr: Py<PyAny>,
}

impl NamedAttribute {
    pub(crate) fn wrap<'py>(entry: raw::NamedAttribute, context: &Bound<'py, Context>) -> Object<'py> {
        let (name, attr) = (entry.name.text(&context.get().raw).into_owned(), entry.value.wrap(context)?.unbind());
        Bound::new(context.py(), Self { name, attr }).map(Bound::into_any)
    }
}

#[pymethods]
impl NamedAttribute {
    fn __repr__(&self) -> String {
        format!("NamedAttribute({}={})", self.name, self.attr)
    }
}

pub(crate) fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_subclasses(module)?;
    collections::add_iterators(module)?;
    module.add_class::<NamedAttribute>()
}
