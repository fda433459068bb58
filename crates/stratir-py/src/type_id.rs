//! The identity of a kind of type or attribute, and the casters that users register for one.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use stratir::define::ParametricDef;
use stratir::{AttributeKind, LocationKind, TypeKind};

use crate::prelude::*;

/// Tells kinds of type, attribute and location apart, whatever their parameters and context.
#[pyclass(frozen, eq, hash, name = "TypeID", module = "stratir.ir")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TypeId {
    /// `!` for a type and `#` for an attribute, which may have the same name.
    sigil: char,
    dialect: &'static str,
    name: &'static str,
}

const BUILTIN: &str = "builtin";

impl TypeId {
    fn builtin(sigil: char, name: &'static str) -> Self {
        Self { sigil, dialect: BUILTIN, name }
    }

    pub(crate) fn of_definition(sigil: char, def: &ParametricDef) -> Self {
        Self { sigil, dialect: def.dialect().name(), name: def.mnemonic() }
    }

    pub(crate) fn of_type(cx: &raw::Context, ty: raw::Type) -> Self {
        let name = match ty.kind(cx) {
            TypeKind::Dialect { def, .. } => return Self::of_definition('!', def),
            TypeKind::Integer { .. } => "integer",
            TypeKind::Index => "index",
            TypeKind::Float(kind) => kind.name(),
            TypeKind::None => "none",
            TypeKind::Function { .. } => "function",
            TypeKind::Tuple(_) => "tuple",
            TypeKind::Complex(_) => "complex",
            TypeKind::Vector { .. } => "vector",
            TypeKind::RankedTensor { .. } => "tensor",
            TypeKind::UnrankedTensor(_) => "unranked_tensor",
            TypeKind::MemRef { .. } => "memref",
            TypeKind::UnrankedMemRef { .. } => "unranked_memref",
            _ => "opaque",
        };
        Self::builtin('!', name)
    }

    pub(crate) fn of_attribute(cx: &raw::Context, attribute: raw::Attribute) -> Self {
        let name = match attribute.kind(cx) {
            AttributeKind::Dialect { def, .. } => return Self::of_definition('#', def),
            AttributeKind::Enum { def, .. } => {
                return Self { sigil: '#', dialect: def.dialect().name(), name: def.name() };
            }
            AttributeKind::Unit => "unit",
            AttributeKind::Integer { .. } => "integer",
            AttributeKind::Float(_) => "float",
            AttributeKind::String { .. } => "string",
            AttributeKind::Type(_) => "type",
            AttributeKind::Array(_) => "array",
            AttributeKind::Dictionary(_) => "dictionary",
            AttributeKind::SymbolRef { .. } => "symbol_ref",
            AttributeKind::AffineMap { .. } => "affine_map",
            AttributeKind::IntegerSet { .. } => "integer_set",
            AttributeKind::StridedLayout { .. } => "strided_layout",
            AttributeKind::DenseArray { .. } => "dense_array",
            AttributeKind::DenseElements { .. } => "dense_int_or_fp_elements",
            AttributeKind::DenseStrings { .. } => "dense_string_elements",
            AttributeKind::DenseResource { .. } => "dense_resource_elements",
            AttributeKind::SparseElements { .. } => "sparse_elements",
            AttributeKind::Distinct { .. } => "distinct",
            AttributeKind::Location(LocationKind::File { .. }) => "file_line_range",
            AttributeKind::Location(LocationKind::Name { .. }) => "name_loc",
            AttributeKind::Location(LocationKind::CallSite { .. }) => "call_site_loc",
            AttributeKind::Location(LocationKind::Fused { .. }) => "fused_loc",
            AttributeKind::Location(_) => "unknown_loc",
            _ => "opaque",
        };
        Self::builtin('#', name)
    }

    pub(crate) fn full_name(self) -> String {
        format!("{}.{}", self.dialect, self.name)
    }

    pub(crate) fn is_builtin(self) -> bool {
        self.dialect == BUILTIN
    }

    /// Passes a type or attribute object through the caster that is registered for its kind, if there is one.
    #[inline]
    pub(crate) fn cast<'py>(self, object: Bound<'py, PyAny>) -> Object<'py> {
        if self.is_builtin() && !has_casters() {
            return Ok(object);
        }
        let find = match self.is_builtin() {
            true => python_item!(object.py(), "stratir._registry", "builtin_caster")?,
            false => python_item!(object.py(), "stratir._registry", "dialect_caster")?,
        };
        self.cast_with(find, object)
    }

    /// Passes a value whose type is of this kind through the caster that is registered for that, if there is one.
    pub(crate) fn cast_value<'py>(self, value: Bound<'py, PyAny>) -> Object<'py> {
        self.cast_with(python_item!(value.py(), "stratir._registry", "value_caster")?, value)
    }

    fn cast_with<'py>(self, find: &Bound<'py, PyAny>, object: Bound<'py, PyAny>) -> Object<'py> {
        let caster = find.call1((self,))?;
        if caster.is_none() { Ok(object) } else { caster.call1((object,)) }
    }
}

static HAS_CASTERS: AtomicBool = AtomicBool::new(false);

/// Whether there may be a caster for a value, or for a builtin type or attribute. Most programs have none.
#[inline]
pub(crate) fn has_casters() -> bool {
    HAS_CASTERS.load(Relaxed)
}

/// Says that there is now a caster for a value, or for a builtin type or attribute.
#[pyfunction]
pub(crate) fn _note_caster() {
    HAS_CASTERS.store(true, Relaxed);
}

#[pymethods]
impl TypeId {
    /// The namespace of the dialect that defines the kind.
    #[getter]
    fn dialect_namespace(&self) -> &'static str {
        self.dialect
    }

    /// The name of the kind, with that of its dialect.
    #[getter]
    fn _name(&self) -> String {
        self.full_name()
    }

    fn __repr__(&self) -> String {
        format!("TypeID({}{})", self.sigil, self.full_name())
    }
}

/// Gives the class of a builtin kind its `static_typeid`, and its name as the class attribute `attribute`.
pub(crate) fn name_class(class: &Bound<'_, PyType>, sigil: char, attribute: &str, name: &'static str) -> PyResult<()> {
    let id = TypeId::builtin(sigil, name);
    class.setattr("static_typeid", id)?;
    class.setattr(attribute, id.full_name())
}
