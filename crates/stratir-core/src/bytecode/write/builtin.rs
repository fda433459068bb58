//! The encodings of the builtin attributes and types.

use std::borrow::Cow;

use super::Encoder;
use crate::bytecode::format::{CODED_FLOATS, attribute_code, type_code};
use crate::{
    AffineExpr, ApInt, Attribute, AttributeKind, Context, Identifier, LocationKind, Signedness, Type, TypeKind,
};

impl<'c> Encoder<'_, 'c> {
    /// Gives false for an attribute that is stored as text.
    pub(super) fn builtin_attribute(&mut self, attribute: Attribute) -> bool {
        use AttributeKind as Kind;
        use attribute_code::*;
        let cx = self.context();
        match attribute.kind(cx) {
            Kind::Unit => self.number(UNIT),
            Kind::Integer { value, ty } => self.number(INTEGER).ty(ty).bits(value),
            Kind::Float(value) => self.number(FLOAT).ty(Type::float(cx, value.kind())).bits(&value.bitcast_to_int()),
            Kind::String { ty: None, .. } => self.number(STRING).string(Identifier(attribute)),
            Kind::String { bytes, ty: Some(ty) } => self.number(TYPED_STRING).string(Identifier::new(cx, bytes)).ty(ty),
            Kind::Type(ty) => self.number(TYPE).ty(ty),
            Kind::Array(elements) => self.number(ARRAY).list(elements, Self::attribute),
            Kind::Dictionary(entries) => {
                self.number(DICTIONARY).list(entries, |e, entry| e.attribute(entry.name).attribute(entry.value))
            }
            Kind::SymbolRef { root, nested: [] } => self.number(FLAT_SYMBOL_REF).attribute(root),
            Kind::SymbolRef { root, nested } => self
                .number(SYMBOL_REF)
                .attribute(root)
                .list(nested, |e, name| e.attribute(Attribute::flat_symbol_ref(cx, name))),
            Kind::DenseArray { element, bytes } => {
                let size = crate::attributes::dense::array_scalar(cx, element).map_or(1, |scalar| scalar.size());
                self.number(DENSE_ARRAY).ty(element).number((bytes.len() / size) as u64).final_blob(bytes.into())
            }
            Kind::DenseElements { ty, .. } => {
                let Some(raw) = attribute.as_dense_elements(cx).and_then(|elements| elements.to_raw()) else {
                    return false;
                };
                self.number(DENSE_ELEMENTS).ty(ty).final_blob(raw)
            }
            Kind::DenseStrings { ty, strings } => {
                self.number(DENSE_STRINGS).ty(ty).number((strings.len() == 1).into());
                strings.iter().fold(self, |e, &string| e.string(string))
            }
            Kind::DenseResource { ty, resource } => {
                let index = self.tables.resources.index(resource);
                self.number(DENSE_RESOURCE).ty(ty).number(index.into())
            }
            Kind::SparseElements { ty, indices, values } => {
                self.number(SPARSE_ELEMENTS).ty(ty).attribute(indices).attribute(values)
            }
            Kind::Distinct { referenced, .. } => self.number(DISTINCT).attribute(referenced),
            Kind::Location(kind) => self.location(kind),
            _ => return false,
        };
        true
    }

    /// A blob that nothing follows, and that is not copied.
    fn final_blob(&mut self, bytes: Cow<'c, [u8]>) -> &mut Self {
        self.number(bytes.len() as u64);
        self.trailer = bytes;
        self
    }

    /// An integer whose width the reader knows: a byte, a signed number, or a list of those for its 64-bit words.
    fn bits(&mut self, value: &ApInt) -> &mut Self {
        match value.width() {
            0..=8 => self.out.push(value.low_word() as u8),
            9..=64 => _ = self.signed(value.low_word().cast_signed()),
            _ => {
                let active = value.zext_or_trunc(value.active_bits().max(1));
                self.list(&active.to_words(), |e, word| e.signed(word.cast_signed()));
            }
        }
        self
    }

    fn location(&mut self, kind: LocationKind<'_>) -> &mut Self {
        use attribute_code::*;
        match kind {
            LocationKind::Unknown => self.number(UNKNOWN_LOCATION),
            LocationKind::File { file, line, column, end_line, end_column } => {
                if (line, column) == (end_line, end_column) {
                    return self.number(POSITION).attribute(file).number(line.into()).number(column.into());
                }
                self.number(RANGE)
                    .attribute(file)
                    .list(&[line, column, end_line, end_column].map(u64::from), Self::number)
            }
            LocationKind::Name { name, child } => self.number(NAME_LOCATION).attribute(name).attribute(child),
            LocationKind::CallSite { callee, caller } => self.number(CALL_SITE).attribute(callee).attribute(caller),
            LocationKind::Fused { locations, metadata: None } => self.number(FUSED).list(locations, Self::attribute),
            LocationKind::Fused { locations, metadata: Some(metadata) } => {
                self.number(FUSED_WITH_METADATA).list(locations, Self::attribute).attribute(metadata)
            }
        }
    }

    /// Gives false for a type that is stored as text.
    pub(super) fn builtin_type(&mut self, ty: Type) -> bool {
        use type_code::*;
        let cx = self.context();
        match ty.kind(cx) {
            TypeKind::Integer { width, signedness } => {
                let sign = match signedness {
                    Signedness::Signless => 0,
                    Signedness::Signed => 1,
                    Signedness::Unsigned => 2,
                };
                self.number(INTEGER).number(u64::from(width) << 2 | sign)
            }
            TypeKind::Index => self.number(INDEX),
            TypeKind::None => self.number(NONE),
            TypeKind::Float(kind) => match CODED_FLOATS.iter().position(|&coded| coded == kind) {
                Some(position) => self.number(FIRST_FLOAT + position as u64),
                None => return false,
            },
            TypeKind::Function { inputs, results } => {
                self.number(FUNCTION).list(inputs, Self::ty).list(results, Self::ty)
            }
            TypeKind::Tuple(types) => self.number(TUPLE).list(types, Self::ty),
            TypeKind::Complex(part) => self.number(COMPLEX).ty(part),
            TypeKind::Vector { shape, scalable, element } if scalable.contains(&true) => {
                self.number(SCALABLE_VECTOR).list(scalable, Self::bool).list(shape, Self::signed).ty(element)
            }
            TypeKind::Vector { shape, element, .. } => self.number(VECTOR).list(shape, Self::signed).ty(element),
            TypeKind::RankedTensor { shape, element, encoding } => {
                self.code_with(TENSOR, ENCODED_TENSOR, encoding).list(shape, Self::signed).ty(element)
            }
            TypeKind::UnrankedTensor(element) => self.number(UNRANKED_TENSOR).ty(element),
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.code_with(MEMREF, MEMREF_IN_SPACE, memory_space).list(shape, Self::signed).ty(element);
                self.attribute(layout.unwrap_or_else(|| identity_layout(cx, shape.len())))
            }
            TypeKind::UnrankedMemRef { element, memory_space } => {
                self.code_with(UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE, memory_space).ty(element)
            }
            _ => return false,
        };
        true
    }

    /// The plain code, or the other one and the attribute.
    fn code_with(&mut self, plain: u64, other: u64, attribute: Option<Attribute>) -> &mut Self {
        match attribute {
            None => self.number(plain),
            Some(attribute) => self.number(other).attribute(attribute),
        }
    }
}

fn identity_layout(cx: &Context, rank: usize) -> Attribute {
    let results = &Vec::from_iter((0..rank).map(|position| AffineExpr::dim(cx, position)));
    Attribute::intern(cx, AttributeKind::AffineMap { dims: rank as u32, symbols: 0, results })
}
