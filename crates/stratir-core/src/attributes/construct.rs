//! Making attributes, and the rules that they have to meet.

use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use super::storage::{EMPTY_DICTIONARY_ID, FALSE_ID, UNIT_ID};
use super::{AttributeKind as Kind, dense};
use crate::memo::AttributeMemo;
use crate::{
    ApFloat, ApInt, Attribute, Context, Error, FloatKind, Identifier, NamedAttribute, Result, Type, affine, message,
};

impl Attribute {
    /// The attribute of this kind. Fails if the kind breaks a rule of the attribute, or holds a handle of another
    /// context. A dictionary is sorted first, and dense elements that are all equal become a splat.
    pub fn get(cx: &Context, kind: Kind<'_>) -> Result<Self> {
        let mut owned = Ok(());
        kind.for_each_nested(|nested| nested.check_into(cx, &mut owned));
        owned?;
        let none = Some(Type::none(cx));
        match kind {
            Kind::Integer { value, ty } => verify_integer(cx, value, ty)?,
            Kind::String { bytes, ty } if ty == none => return Ok(Self::string(cx, bytes)),
            Kind::Dictionary(entries) => return Ok(Self::dictionary(cx, entries.iter().copied())),
            Kind::AffineMap { dims, symbols, results } => affine::verify_exprs(cx, dims, symbols, results)?,
            Kind::IntegerSet { constraints, is_equality, .. } if constraints.len() != is_equality.len() => {
                return Err(Error::new("an integer set needs one equality flag for each constraint"));
            }
            Kind::IntegerSet { dims, symbols, constraints, .. } => {
                affine::verify_exprs(cx, dims, symbols, constraints)?;
            }
            Kind::DenseArray { .. }
            | Kind::DenseElements { .. }
            | Kind::DenseStrings { .. }
            | Kind::DenseResource { .. }
            | Kind::SparseElements { .. } => return dense::get(cx, kind),
            Kind::Distinct { id, .. } if id >= cx.distinct_count.load(Relaxed) => {
                return Err(Error::new(format!("no distinct attribute has the id {id}")));
            }
            Kind::Opaque { dialect, data, ty } => {
                verify_opaque(cx, dialect, data, ty.or(none))?;
                return Ok(Self::intern(cx, Kind::Opaque { dialect, data, ty: ty.filter(|_| ty != none) }));
            }
            Kind::Enum { def, value } => def.verify_value(value)?,
            Kind::Dialect { def, parameters } => def.verify_parameters(cx, parameters)?,
            _ => {}
        }
        Ok(Self::intern(cx, kind))
    }

    /// `unit`.
    #[inline]
    pub fn unit(cx: &Context) -> Self {
        cx.attribute_by_id(UNIT_ID)
    }

    /// `true` or `false`.
    #[inline]
    pub fn bool(cx: &Context, value: bool) -> Self {
        cx.attribute_by_id(FALSE_ID + u32::from(value))
    }

    /// An integer of an integer type or `index`, wrapped or sign-extended to its width.
    pub fn integer(cx: &Context, ty: Type, value: i64) -> Result<Self> {
        ty.check(cx)?;
        Self::ap_int(cx, ty, &ApInt::from_i64(ty.integer_storage_width(cx).unwrap_or(64), value))
    }

    /// An integer of an integer type or `index`, whose width it must have.
    pub fn ap_int(cx: &Context, ty: Type, value: &ApInt) -> Result<Self> {
        ty.check(cx)?;
        verify_integer(cx, value, ty)?;
        Ok(Self::intern(cx, Kind::Integer { value, ty }))
    }

    /// `value : index`.
    pub fn index(cx: &Context, value: i64) -> Self {
        thread_local!(static INDICES: AttributeMemo<i64> = const { AttributeMemo::new() });
        let make = || Self::intern(cx, Kind::Integer { value: &ApInt::from_i64(64, value), ty: Type::index(cx) });
        INDICES.with(|memo| memo.get(cx, value, make))
    }

    /// `value : i64`.
    pub fn i64(cx: &Context, value: i64) -> Self {
        Self::intern(cx, Kind::Integer { value: &ApInt::from_i64(64, value), ty: Type::integer(cx, 64) })
    }

    /// `value : i32`.
    pub fn i32(cx: &Context, value: i32) -> Self {
        Self::intern(cx, Kind::Integer { value: &ApInt::from_i64(32, value.into()), ty: Type::integer(cx, 32) })
    }

    /// The float of this kind that is nearest to `value`.
    pub fn float(cx: &Context, kind: FloatKind, value: f64) -> Self {
        Self::ap_float(cx, ApFloat::from_f64(kind, value))
    }

    /// A float, with the type of its kind.
    pub fn ap_float(cx: &Context, value: ApFloat) -> Self {
        Self::intern(cx, Kind::Float(value))
    }

    /// A string with no type.
    pub fn string(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::intern(cx, Kind::String { bytes: text.as_ref(), ty: None })
    }

    /// A type as an attribute.
    pub fn from_type(cx: &Context, ty: Type) -> Self {
        Self::intern(cx, Kind::Type(ty))
    }

    /// `[elements]`.
    pub fn array(cx: &Context, elements: &[Attribute]) -> Self {
        Self::intern(cx, Kind::Array(elements))
    }

    /// `[1, 2]`: an array of `i64` attributes.
    pub fn array_of_i64(cx: &Context, values: &[i64]) -> Self {
        Self::array(cx, &values.iter().map(|&value| Self::i64(cx, value)).collect::<SmallVec<[_; 8]>>())
    }

    /// `{entries}`, sorted by name. Of two entries with one name, the later is kept.
    pub fn dictionary(cx: &Context, entries: impl IntoIterator<Item = NamedAttribute>) -> Self {
        let mut entries: SmallVec<[NamedAttribute; 8]> = entries.into_iter().collect();
        if entries.is_empty() {
            return cx.attribute_by_id(EMPTY_DICTIONARY_ID);
        }
        if !entries.is_sorted_by(|a, b| a.name.bytes(cx) < b.name.bytes(cx)) {
            entries.reverse();
            entries.sort_by_key(|entry| entry.name.bytes(cx));
            entries.dedup_by_key(|entry| entry.name);
        }
        Self::intern(cx, Kind::Dictionary(&entries))
    }

    /// `@name`.
    pub fn flat_symbol_ref(cx: &Context, name: Identifier) -> Self {
        Self::symbol_ref(cx, name, &[])
    }

    /// `@root::@nested`.
    pub fn symbol_ref(cx: &Context, root: Identifier, nested: &[Identifier]) -> Self {
        Self::intern(cx, Kind::SymbolRef { root, nested })
    }

    /// `strided<[strides], offset: offset>`, with [`DYNAMIC`](crate::DYNAMIC) for what is not known.
    pub fn strided_layout(cx: &Context, offset: i64, strides: &[i64]) -> Self {
        Self::intern(cx, Kind::StridedLayout { offset, strides })
    }

    /// `array<i64: values>`.
    pub fn dense_i64_array(cx: &Context, values: &[i64]) -> Self {
        Self::intern(cx, Kind::DenseArray { element: Type::integer(cx, 64), bytes: bytemuck::cast_slice(values) })
    }

    /// `array<i32: values>`.
    pub fn dense_i32_array(cx: &Context, values: &[i32]) -> Self {
        Self::intern(cx, Kind::DenseArray { element: Type::integer(cx, 32), bytes: bytemuck::cast_slice(values) })
    }

    /// `array<i1: values>`.
    pub fn dense_bool_array(cx: &Context, values: &[bool]) -> Self {
        Self::intern(cx, Kind::DenseArray { element: Type::bool(cx), bytes: bytemuck::cast_slice(values) })
    }

    /// A new attribute that refers to `referenced`, and equals no other.
    pub fn distinct(cx: &Context, referenced: Attribute) -> Self {
        Self::intern(cx, Kind::Distinct { id: cx.distinct_count.fetch_add(1, Relaxed), referenced })
    }
}

fn verify_integer(cx: &Context, value: &ApInt, ty: Type) -> Result<()> {
    match ty.integer_storage_width(cx) {
        Some(width) if width == value.width() => Ok(()),
        Some(width) => Err(Error::new(format!(
            "integer type bit width ({width}) doesn't match value bit width ({})",
            value.width()
        ))),
        None => Err(Error::new("expected integer or index type")),
    }
}

/// Checks an opaque attribute, which has a type, or else an opaque type.
pub(crate) fn verify_opaque(cx: &Context, dialect: Identifier, data: &[u8], ty: Option<Type>) -> Result<()> {
    let name = dialect.text(cx);
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_$".contains(&byte));
    if !is_name {
        return Err(Error::new(format!("invalid dialect namespace '\"{name}\"'")));
    }
    if cx.allows_unregistered_dialects() || cx.dialect(&name).is_some() {
        return Ok(());
    }
    let data = String::from_utf8_lossy(data);
    let subject = match ty {
        Some(ty) => message!(cx, "#\"{name}\"<\"{data}\"> : {} attribute", ty),
        None => format!("`!\"{name}\"<\"{data}\">` type"),
    };
    Err(Error::new(format!(
        "{subject} created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on \
         the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"
    )))
}
