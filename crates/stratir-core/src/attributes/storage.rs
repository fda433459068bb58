//! The owned form of attributes, and their interning.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

use super::{AttributeKind as Kind, Nested};
use crate::define::{EnumDef, ParametricDef};
use crate::storage::blob::Blob;
use crate::storage::interner::Summary;
use crate::{
    AffineExpr, ApFloat, ApInt, Attribute, Context, Identifier, Location, LocationKind, NamedAttribute, Resource,
    Result, Type,
};

// The ids that `intern_common` gives.
pub(super) const UNIT_ID: u32 = 1;
pub(super) const UNKNOWN_LOCATION_ID: u32 = 2;
pub(super) const EMPTY_DICTIONARY_ID: u32 = 3;
pub(super) const FALSE_ID: u32 = 4;

pub(crate) fn intern_common(cx: &Context) {
    for kind in [Kind::Unit, Kind::Location(LocationKind::Unknown), Kind::Dictionary(&[])] {
        Attribute::intern(cx, kind);
    }
    for value in [false, true] {
        Attribute::intern(cx, Kind::Integer { value: &ApInt::from_bool(value), ty: Type::bool(cx) });
    }
}

pub(crate) struct AttributeEntry {
    data: Data,
    pub(crate) summary: Summary,
}

impl AttributeEntry {
    fn new(cx: &Context, kind: Kind<'_>) -> Self {
        Self { summary: kind.summarize(cx), data: Data::new(cx, kind) }
    }
}

impl PartialEq for AttributeEntry {
    fn eq(&self, other: &Self) -> bool {
        self.data.matches(&other.data.kind())
    }
}

/// Kinds that are both large and rare are boxed, to keep every entry small.
enum Data {
    Unit,
    Integer(ApInt, Type),
    Float(Box<ApFloat>),
    /// With the id of the first location that has it as its name, or 0.
    Text(Box<str>, Option<Type>, AtomicU32),
    Bytes(Box<[u8]>, Option<Type>),
    Type(Type),
    Array(Box<[Attribute]>),
    Dictionary(Box<[NamedAttribute]>),
    SymbolRef(Identifier, Box<[Identifier]>),
    AffineMap(u32, u32, Box<[AffineExpr]>),
    IntegerSet(u32, u32, Box<(Vec<AffineExpr>, Vec<bool>)>),
    StridedLayout(i64, Box<[i64]>),
    /// As words, so that it is aligned for any element, with the number of bytes by which those are too long.
    DenseArray(Type, Box<[u64]>, u8),
    DenseElements(Type, Box<Blob>),
    DenseStrings(Type, Box<[Identifier]>),
    DenseResource(Type, Resource),
    SparseElements(Type, Attribute, Attribute),
    Distinct(u32, Attribute),
    UnknownLocation,
    FileLocation(Identifier, [u32; 4]),
    /// With whether the child is a position in a file.
    NameLocation(Identifier, Location, bool),
    CallSiteLocation(Location, Location),
    FusedLocation(Box<[Location]>, Option<Attribute>),
    Opaque(Identifier, Box<[u8]>, Option<Type>),
    Enum(&'static EnumDef, u64),
    Dialect(&'static ParametricDef, Box<[Option<Attribute>]>),
}

impl Data {
    fn new(cx: &Context, kind: Kind<'_>) -> Self {
        match kind {
            Kind::Unit => Self::Unit,
            Kind::Integer { value, ty } => Self::Integer(value.clone(), ty),
            Kind::Float(value) => Self::Float(value.into()),
            Kind::String { bytes, ty } => match str::from_utf8(bytes) {
                Ok(text) => Self::Text(text.into(), ty, AtomicU32::new(0)),
                Err(_) => Self::Bytes(bytes.into(), ty),
            },
            Kind::Type(ty) => Self::Type(ty),
            Kind::Array(elements) => Self::Array(elements.into()),
            Kind::Dictionary(entries) => Self::Dictionary(entries.into()),
            Kind::SymbolRef { root, nested } => Self::SymbolRef(root, nested.into()),
            Kind::AffineMap { dims, symbols, results } => Self::AffineMap(dims, symbols, results.into()),
            Kind::IntegerSet { dims, symbols, constraints, is_equality } => {
                Self::IntegerSet(dims, symbols, Box::new((constraints.into(), is_equality.into())))
            }
            Kind::StridedLayout { offset, strides } => Self::StridedLayout(offset, strides.into()),
            Kind::DenseArray { element, bytes } => {
                let words = Blob::copy_of(bytes).into_words();
                let padding = size_of_val(&*words) - bytes.len();
                Self::DenseArray(element, words, padding as u8)
            }
            Kind::DenseElements { ty, bytes } => Self::DenseElements(ty, Blob::copy_of(bytes).into()),
            Kind::DenseStrings { ty, strings } => Self::DenseStrings(ty, strings.into()),
            Kind::DenseResource { ty, resource } => Self::DenseResource(ty, resource),
            Kind::SparseElements { ty, indices, values } => Self::SparseElements(ty, indices, values),
            Kind::Distinct { id, referenced } => Self::Distinct(id, referenced),
            Kind::Location(LocationKind::Unknown) => Self::UnknownLocation,
            Kind::Location(LocationKind::File { file, line, column, end_line, end_column }) => {
                Self::FileLocation(file, [line, column, end_line, end_column])
            }
            Kind::Location(LocationKind::Name { name, child }) => {
                Self::NameLocation(name, child, matches!(child.kind(cx), LocationKind::File { .. }))
            }
            Kind::Location(LocationKind::CallSite { callee, caller }) => Self::CallSiteLocation(callee, caller),
            Kind::Location(LocationKind::Fused { locations, metadata }) => {
                Self::FusedLocation(locations.into(), metadata)
            }
            Kind::Opaque { dialect, data, ty } => Self::Opaque(dialect, data.into(), ty),
            Kind::Enum { def, value } => Self::Enum(def, value),
            Kind::Dialect { def, parameters } => Self::Dialect(def, parameters.into()),
        }
    }

    // Inlined so that a caller's match on the kind becomes a match on the data.
    #[inline(always)]
    fn kind(&self) -> Kind<'_> {
        match *self {
            Self::Unit => Kind::Unit,
            Self::Integer(ref value, ty) => Kind::Integer { value, ty },
            Self::Float(ref value) => Kind::Float(**value),
            Self::Text(ref text, ty, _) => Kind::String { bytes: text.as_bytes(), ty },
            Self::Bytes(ref bytes, ty) => Kind::String { bytes, ty },
            Self::Type(ty) => Kind::Type(ty),
            Self::Array(ref elements) => Kind::Array(elements),
            Self::Dictionary(ref entries) => Kind::Dictionary(entries),
            Self::SymbolRef(root, ref nested) => Kind::SymbolRef { root, nested },
            Self::AffineMap(dims, symbols, ref results) => Kind::AffineMap { dims, symbols, results },
            Self::IntegerSet(dims, symbols, ref parts) => {
                Kind::IntegerSet { dims, symbols, constraints: &parts.0, is_equality: &parts.1 }
            }
            Self::StridedLayout(offset, ref strides) => Kind::StridedLayout { offset, strides },
            Self::DenseArray(element, ref words, padding) => {
                let bytes: &[u8] = bytemuck::cast_slice(words);
                Kind::DenseArray { element, bytes: &bytes[..bytes.len().saturating_sub(padding.into())] }
            }
            Self::DenseElements(ty, ref blob) => Kind::DenseElements { ty, bytes: blob.bytes() },
            Self::DenseStrings(ty, ref strings) => Kind::DenseStrings { ty, strings },
            Self::DenseResource(ty, resource) => Kind::DenseResource { ty, resource },
            Self::SparseElements(ty, indices, values) => Kind::SparseElements { ty, indices, values },
            Self::Distinct(id, referenced) => Kind::Distinct { id, referenced },
            Self::UnknownLocation => Kind::Location(LocationKind::Unknown),
            Self::FileLocation(file, [line, column, end_line, end_column]) => {
                Kind::Location(LocationKind::File { file, line, column, end_line, end_column })
            }
            Self::NameLocation(name, child, _) => Kind::Location(LocationKind::Name { name, child }),
            Self::CallSiteLocation(callee, caller) => Kind::Location(LocationKind::CallSite { callee, caller }),
            Self::FusedLocation(ref locations, metadata) => Kind::Location(LocationKind::Fused { locations, metadata }),
            Self::Opaque(dialect, ref data, ty) => Kind::Opaque { dialect, data, ty },
            Self::Enum(def, value) => Kind::Enum { def, value },
            Self::Dialect(def, ref parameters) => Kind::Dialect { def, parameters },
        }
    }

    fn matches(&self, kind: &Kind<'_>) -> bool {
        self.kind() == *kind
    }
}

impl Kind<'_> {
    /// Visits the types and attributes directly inside.
    pub(crate) fn for_each_nested(self, mut visit: impl FnMut(Nested)) {
        let mut attribute = |attribute: Attribute| visit(Nested::Attribute(attribute));
        match self {
            Self::Array(elements) => elements.iter().copied().for_each(attribute),
            Self::Dictionary(entries) => {
                entries.iter().flat_map(|entry| [entry.name.into(), entry.value]).for_each(attribute);
            }
            Self::SymbolRef { root, nested } => [root].iter().chain(nested).for_each(|&name| attribute(name.into())),
            Self::DenseStrings { strings, .. } => strings.iter().for_each(|&string| attribute(string.into())),
            Self::SparseElements { indices, values, .. } => [indices, values].into_iter().for_each(attribute),
            Self::Distinct { referenced, .. } => attribute(referenced),
            Self::Location(LocationKind::File { file, .. }) => attribute(file.into()),
            Self::Location(LocationKind::Name { name, child }) => {
                [name.into(), child.into()].into_iter().for_each(attribute);
            }
            Self::Location(LocationKind::CallSite { callee, caller }) => {
                [callee.into(), caller.into()].into_iter().for_each(attribute);
            }
            Self::Location(LocationKind::Fused { locations, metadata }) => {
                metadata.into_iter().chain(locations.iter().map(|&location| location.into())).for_each(attribute);
            }
            Self::Opaque { dialect, .. } => attribute(dialect.into()),
            Self::Dialect { parameters, .. } => parameters.iter().flatten().copied().for_each(attribute),
            _ => {}
        }
        match self {
            Self::Integer { ty, .. }
            | Self::String { ty: Some(ty), .. }
            | Self::Type(ty)
            | Self::DenseArray { element: ty, .. }
            | Self::DenseElements { ty, .. }
            | Self::DenseStrings { ty, .. }
            | Self::DenseResource { ty, .. }
            | Self::SparseElements { ty, .. }
            | Self::Opaque { ty: Some(ty), .. } => visit(Nested::Type(ty)),
            _ => {}
        }
    }

    fn summarize(self, cx: &Context) -> Summary {
        let mut summary = Summary::LEAF;
        self.for_each_nested(|nested| {
            let child = nested.summary(cx);
            // Locations that only ops and arguments have need no first pass unless they are printed.
            if child.has_alias && !matches!(self, Self::Location(_)) {
                cx.has_aliases.store(true, Relaxed);
            }
            summary.include(child);
        });
        let may_have_alias = match self {
            Self::AffineMap { .. } | Self::IntegerSet { .. } | Self::Distinct { .. } | Self::Location(_) => true,
            Self::Dialect { def, .. } => def.has_alias(),
            _ => false,
        };
        if may_have_alias {
            summary = Summary { nodes: 1, has_alias: true, ..summary };
            if !matches!(self, Self::Location(_)) {
                cx.has_aliases.store(true, Relaxed);
            }
        }
        summary.has_symbol_ref |= matches!(self, Self::SymbolRef { .. });
        summary
    }
}

/// A string or a position in a file on its way to being interned, in steps between which memory has time to answer.
pub(crate) struct Hashed<'k> {
    kind: Kind<'k>,
    hash: u32,
}

impl<'k> Hashed<'k> {
    #[inline(always)]
    pub(crate) fn string(cx: &Context, bytes: &'k [u8]) -> Self {
        Self::new(cx, Kind::String { bytes, ty: None })
    }

    #[inline(always)]
    pub(crate) fn position(cx: &Context, file: Identifier, (line, column): (u32, u32)) -> Self {
        Self::new(cx, Kind::Location(LocationKind::File { file, line, column, end_line: line, end_column: column }))
    }

    #[inline(always)]
    fn new(cx: &Context, kind: Kind<'k>) -> Self {
        let hash = cx.attributes.hash(&kind);
        cx.attributes.prefetch(hash);
        Self { kind, hash }
    }

    /// The second step, which is optional.
    #[inline]
    pub(crate) fn prefetch_match(&self, cx: &Context) {
        cx.attributes.prefetch_match(self.hash);
    }

    pub(crate) fn intern(&self, cx: &Context) -> Attribute {
        let make = |kind: &Kind<'_>| AttributeEntry::new(cx, *kind);
        cx.attribute_by_id(cx.attributes.intern(self.hash, &self.kind, |kind, entry| entry.data.matches(kind), make))
    }
}

impl Attribute {
    /// Interns a kind that is valid and in canonical form. Panics if it holds a handle of another context.
    #[inline]
    pub(crate) fn intern(cx: &Context, kind: Kind<'_>) -> Self {
        match kind {
            Kind::Location(LocationKind::Name { name, child }) => Location::name(cx, name, child).into(),
            Kind::Type(ty) => cx.attribute_by_id(Self::follow_or_set(cx, ty.attribute_link(cx), kind)),
            _ => Self::intern_by_hash(cx, kind),
        }
    }

    /// The id in `link`. If that is 0, it first becomes the id of a new attribute of this kind, which no search finds.
    #[inline]
    fn follow_or_set(cx: &Context, link: &AtomicU32, kind: Kind<'_>) -> u32 {
        let id = link.load(Acquire);
        if id != 0 {
            return id;
        }
        let new = cx.attributes.add_unindexed(AttributeEntry::new(cx, kind));
        link.compare_exchange(0, new, AcqRel, Acquire).err().unwrap_or(new)
    }

    fn intern_by_hash(cx: &Context, kind: Kind<'_>) -> Self {
        Hashed { hash: cx.attributes.hash(&kind), kind }.intern(cx)
    }

    /// Exported programs give nearly each op a name of its own. So the first location of a name is found through that
    /// name, which saves a search in a large table.
    pub(super) fn intern_name_location(cx: &Context, name: Identifier, child: Location) -> Self {
        let kind = Kind::Location(LocationKind::Name { name, child });
        if let Data::Text(_, _, first) = &name.0.entry(cx).data {
            let id = Self::follow_or_set(cx, first, kind);
            if matches!(cx.attributes.get(id).data, Data::NameLocation(_, other, _) if other == child) {
                return cx.attribute_by_id(id);
            }
        }
        Self::intern_by_hash(cx, kind)
    }

    /// Says that the attribute is about to be read.
    #[inline]
    pub(crate) fn prefetch(self, cx: &Context) {
        cx.attributes.prefetch_entry(self.id());
    }

    /// The child of a name location, if that is a position in a file. The child's entry is not read.
    #[inline]
    pub(crate) fn named_position(self, cx: &Context) -> Option<Location> {
        if let Data::NameLocation(_, child, true) = self.entry(cx).data { Some(child) } else { None }
    }

    /// The attribute of this kind, if there has ever been one. It is not for locations or types.
    pub(crate) fn find(cx: &Context, kind: Kind<'_>) -> Option<Self> {
        let id = cx.attributes.find(cx.attributes.hash(&kind), |entry| entry.data.matches(&kind))?;
        Some(cx.attribute_by_id(id))
    }

    /// Interns dense elements that are valid and in canonical form, without copying them.
    pub(crate) fn intern_dense(cx: &Context, ty: Type, blob: Blob) -> Self {
        let kind = Kind::DenseElements { ty, bytes: blob.bytes() };
        let (hash, summary) = (cx.attributes.hash(&kind), kind.summarize(cx));
        cx.attribute_by_id(cx.attributes.intern(
            hash,
            blob,
            |blob, entry| entry.data.matches(&Kind::DenseElements { ty, bytes: blob.bytes() }),
            |blob| AttributeEntry { data: Data::DenseElements(ty, blob.into()), summary },
        ))
    }

    #[inline(always)]
    #[track_caller]
    fn entry(self, cx: &Context) -> &AttributeEntry {
        if self.0.tag() != cx.tag {
            cx.misused(self.0, "attribute");
        }
        cx.attributes.get(self.id())
    }

    /// What the attribute is made of.
    #[inline(always)]
    #[track_caller]
    pub fn kind(self, cx: &Context) -> Kind<'_> {
        self.entry(cx).data.kind()
    }

    /// The elements of a dense array, if they have this type, which `T` must be as wide as.
    #[inline(always)]
    pub(crate) fn dense_array_of<T: bytemuck::Pod>(self, cx: &Context, element: Type) -> Option<&[T]> {
        match &self.entry(cx).data {
            Data::DenseArray(own, words, padding) if *own == element => {
                let elements: &[T] = bytemuck::cast_slice(words);
                elements.get(..elements.len().wrapping_sub(usize::from(*padding) / size_of::<T>()))
            }
            _ => None,
        }
    }

    /// The text of a string attribute, if it is UTF-8.
    #[inline]
    pub fn as_str(self, cx: &Context) -> Option<&str> {
        if let Data::Text(text, ..) = &self.entry(cx).data { Some(text) } else { None }
    }

    /// Fails if the attribute belongs to another context, in which case its other methods would panic.
    #[inline]
    pub fn check(self, cx: &Context) -> Result<()> {
        cx.check_interned(self.0, "attribute")
    }

    #[inline]
    pub(crate) fn summary(self, cx: &Context) -> Summary {
        self.entry(cx).summary
    }
}
