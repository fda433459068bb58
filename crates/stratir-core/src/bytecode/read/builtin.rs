//! The encodings of the builtin attributes and types.

use super::Decoder;
use crate::bytecode::format::{CODED_FLOATS, attribute_code, type_code};
use crate::{
    ApFloat, ApInt, Attribute, AttributeKind, Error, Identifier, Location, LocationKind, NamedAttribute, Result,
    Signedness, Type, TypeKind,
};

impl Decoder<'_> {
    pub(super) fn builtin_attribute(&mut self) -> Result<Attribute> {
        use attribute_code::*;
        let cx = self.context();
        match self.number()? {
            ARRAY => Ok(Attribute::array(cx, &self.list(Self::attribute)?)),
            DICTIONARY => self.dictionary(),
            STRING => self.string().map(Attribute::from),
            TYPED_STRING => {
                let (bytes, ty) = (self.string()?.bytes(cx), Some(self.ty()?));
                self.file.charge(&self.cursor, bytes.len())?;
                Attribute::get(cx, AttributeKind::String { bytes, ty })
            }
            FLAT_SYMBOL_REF => Ok(Attribute::flat_symbol_ref(cx, self.identifier()?)),
            SYMBOL_REF => Ok(Attribute::symbol_ref(cx, self.identifier()?, &self.list(Self::flat_symbol)?)),
            TYPE => Ok(Attribute::from_type(cx, self.ty()?)),
            UNIT => Ok(Attribute::unit(cx)),
            INTEGER => {
                let ty = self.ty()?;
                let width = ty.integer_storage_width(cx).ok_or_else(|| Error::new("expected integer or index type"))?;
                Attribute::ap_int(cx, ty, &self.bits(width)?)
            }
            FLOAT => {
                let TypeKind::Float(kind) = self.ty()?.kind(cx) else {
                    return Err(Error::new("expected a float type"));
                };
                let bits = self.bits(kind.width())?.to_u128().unwrap_or_default();
                Ok(Attribute::ap_float(cx, ApFloat::from_bits(kind, bits)))
            }
            DENSE_RESOURCE => {
                let (ty, resources) = (self.ty()?, &self.file.resources.by_index);
                let resource = resources[self.cursor.index(resources.len(), "resource")?];
                Attribute::get(cx, AttributeKind::DenseResource { ty, resource })
            }
            DENSE_ARRAY => {
                let (element, len, bytes) = (self.ty()?, self.number()?, self.blob()?);
                let size = crate::attributes::dense::array_scalar(cx, element)?.size();
                if len != (bytes.len() / size) as u64 {
                    return Err(Error::new(format!("an array of {len} elements has {} bytes", bytes.len())));
                }
                Attribute::get(cx, AttributeKind::DenseArray { element, bytes })
            }
            DENSE_ELEMENTS => {
                let (ty, raw) = (self.ty()?, self.blob()?);
                self.charge_for_shape(ty)?;
                Attribute::dense_from_raw(cx, ty, raw)
            }
            DENSE_STRINGS => {
                let (ty, is_splat) = (self.ty()?, self.number()? != 0);
                self.charge_for_shape(ty)?;
                let count = if is_splat { 1 } else { crate::attributes::dense::element_count(cx, ty)? };
                let strings: Result<Vec<_>> = (0..self.cursor.checked_count(count)?).map(|_| self.string()).collect();
                Attribute::get(cx, AttributeKind::DenseStrings { ty, strings: &strings? })
            }
            SPARSE_ELEMENTS => {
                let (ty, indices, values) = (self.ty()?, self.attribute()?, self.attribute()?);
                let checked = indices.as_dense_elements(cx).and_then(|indices| indices.bytes()).unwrap_or_default();
                self.file.charge(&self.cursor, checked.len())?;
                self.charge_for_shape(ty)?;
                Attribute::get(cx, AttributeKind::SparseElements { ty, indices, values })
            }
            DISTINCT => Ok(Attribute::distinct(cx, self.attribute()?)),
            code => self.builtin_location(code).map(Attribute::from),
        }
    }

    /// Counting the elements of a type takes a step for each dimension.
    fn charge_for_shape(&self, ty: Type) -> Result<()> {
        self.file.charge(&self.cursor, ty.rank(self.context()).unwrap_or(0))
    }

    fn dictionary(&mut self) -> Result<Attribute> {
        let cx = self.context();
        let entries = self.list(|d| {
            let name = d.identifier()?;
            // Sorting compares the names.
            d.file.charge(&d.cursor, name.bytes(cx).len() / 64)?;
            Ok(NamedAttribute { name, value: d.attribute()? })
        })?;
        let dictionary = Attribute::dictionary(cx, entries.iter().copied());
        if dictionary.as_dictionary(cx).is_some_and(|kept| kept.len() != entries.len()) {
            return Err(Error::new("duplicate key in dictionary attribute"));
        }
        Ok(dictionary)
    }

    fn flat_symbol(&mut self) -> Result<Identifier> {
        match self.attribute()?.kind(self.context()) {
            AttributeKind::SymbolRef { root, nested: [] } => Ok(root),
            _ => Err(Error::new("expected a flat symbol reference")),
        }
    }

    /// An integer whose width is known: a byte, a signed number, or a list of those for its 64-bit words.
    fn bits(&mut self, width: u32) -> Result<ApInt> {
        Ok(match width {
            0..=8 => ApInt::from_u64(width, self.cursor.byte()?.into()),
            9..=64 => ApInt::from_i64(width, self.signed()?),
            _ => ApInt::from_words(width, &self.list(|d| d.signed().map(i64::cast_unsigned))?),
        })
    }

    fn builtin_location(&mut self, code: u64) -> Result<Location> {
        use attribute_code::*;
        let cx = self.context();
        Ok(match code {
            UNKNOWN_LOCATION => Location::unknown(cx),
            POSITION => {
                Location::file_line_column(cx, self.identifier()?, self.cursor.coordinate()?, self.cursor.coordinate()?)
            }
            RANGE => {
                let file = self.identifier()?;
                let (start, end) = match self.list(|d| d.cursor.coordinate())?[..] {
                    [] => ((0, 0), (0, 0)),
                    [line] => ((line, 0), (line, 0)),
                    [line, column] => ((line, column), (line, column)),
                    [line, column, end_column] => ((line, column), (line, end_column)),
                    [line, column, end_line, end_column] => ((line, column), (end_line, end_column)),
                    _ => return Err(Error::new("a range has at most four numbers")),
                };
                Location::file_range(cx, file, start, end)
            }
            NAME_LOCATION => Location::name(cx, self.identifier()?, self.location()?),
            CALL_SITE => Location::call_site(cx, self.location()?, self.location()?),
            FUSED | FUSED_WITH_METADATA => {
                let locations = &self.list(Self::location)?;
                let metadata = (code == FUSED_WITH_METADATA).then(|| self.attribute()).transpose()?;
                Location::intern(cx, LocationKind::Fused { locations, metadata })
            }
            _ => return Err(self.unknown(format_args!("an attribute with code {code}"))),
        })
    }

    pub(super) fn builtin_type(&mut self) -> Result<Type> {
        use type_code::*;
        let (cx, code) = (self.context(), self.number()?);
        // The types that have a second code put what it adds in front.
        let has_attribute = matches!(code, MEMREF_IN_SPACE | ENCODED_TENSOR | UNRANKED_MEMREF_IN_SPACE);
        let attribute = has_attribute.then(|| self.attribute()).transpose()?;
        let kind = match code {
            INTEGER => {
                let bits = self.number()?;
                let kinds = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
                let signedness = *kinds.get(bits as usize % 4).ok_or_else(|| Error::new("invalid signedness"))?;
                TypeKind::Integer { width: (bits >> 2).try_into().unwrap_or(u32::MAX), signedness }
            }
            INDEX => TypeKind::Index,
            NONE => TypeKind::None,
            FIRST_FLOAT..COMPLEX => TypeKind::Float(CODED_FLOATS[(code - FIRST_FLOAT) as usize]),
            COMPLEX => TypeKind::Complex(self.ty()?),
            FUNCTION => TypeKind::Function { inputs: &self.list(Self::ty)?, results: &self.list(Self::ty)? },
            TUPLE => TypeKind::Tuple(&self.list(Self::ty)?),
            MEMREF | MEMREF_IN_SPACE => TypeKind::MemRef {
                shape: &self.list(Self::signed)?,
                element: self.ty()?,
                layout: Some(self.attribute()?),
                memory_space: attribute,
            },
            UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE => {
                TypeKind::UnrankedMemRef { element: self.ty()?, memory_space: attribute }
            }
            TENSOR | ENCODED_TENSOR => {
                TypeKind::RankedTensor { shape: &self.list(Self::signed)?, element: self.ty()?, encoding: attribute }
            }
            UNRANKED_TENSOR => TypeKind::UnrankedTensor(self.ty()?),
            VECTOR | SCALABLE_VECTOR => {
                let scalable = (code == SCALABLE_VECTOR).then(|| self.list(Self::bool)).transpose()?;
                let (shape, element) = (&self.list(Self::signed)?, self.ty()?);
                let scalable = &scalable.unwrap_or_else(|| vec![false; shape.len()]);
                return Type::get(cx, TypeKind::Vector { shape, scalable, element });
            }
            _ => return Err(self.unknown(format_args!("a type with code {code}"))),
        };
        Type::get(cx, kind)
    }
}
