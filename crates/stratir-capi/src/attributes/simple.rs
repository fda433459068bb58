//! `mlir-c/BuiltinAttributes.h`: the attributes that hold no bulk data.

use stratir::AttributeKind as Kind;

use crate::prelude::*;

fn array(cx: Cx, it: Attribute) -> Result<&'static [Attribute]> {
    it.as_array(cx).expected("an array attribute")
}

fn dictionary(cx: Cx, it: Attribute) -> Result<&'static [NamedAttribute]> {
    it.as_dictionary(cx).expected("a dictionary attribute")
}

fn float(cx: Cx, ty: Type, value: f64) -> Result<Attribute> {
    Ok(Attribute::float(cx, ty.float_kind(cx).expected("floating point type")?, value))
}

fn integer(cx: Cx, it: Attribute) -> Result<&'static stratir::ApInt> {
    it.as_ap_int(cx).expected("an integer attribute")
}

fn signed(cx: Cx, it: Attribute) -> Result<i64> {
    Ok(integer(cx, it)?.sext_or_trunc(64).low_word() as i64)
}

fn opaque(cx: Cx, it: Attribute) -> Result<(Identifier, &'static [u8])> {
    view!(it.kind(cx), "an opaque attribute", Kind::Opaque { dialect, data, .. } => (dialect, data))
}

fn reference(cx: Cx, it: Attribute) -> Result<(Identifier, &'static [Identifier])> {
    view!(it.kind(cx), "a symbol reference", Kind::SymbolRef { root, nested } => (root, nested))
}

fn flat_reference(cx: Cx, it: Attribute) -> Result<Identifier> {
    it.as_flat_symbol_ref(cx).expected("a flat symbol reference")
}

fn strided(cx: Cx, it: Attribute) -> Result<(i64, &'static [i64])> {
    view!(it.kind(cx), "a strided layout", Kind::StridedLayout { offset, strides } => (offset, strides))
}

api! { cx;
    /// The null attribute.
    fn mlirAttributeGetNull() -> Raw<Attribute> { Raw::NULL }
    /// Whether an attribute is a location.
    fn mlirAttributeIsALocation(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Location(_)) }
    /// An affine map as an attribute.
    fn mlirAffineMapAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#affine_map") }
    fn mlirAffineMapAttrGetName() -> &'static str { "builtin.affine_map" }
    fn mlirAttributeIsAAffineMap(it: Attribute) -> bool { matches!(it.kind(cx), Kind::AffineMap { .. }) }
    fn mlirAffineMapAttrGet(map: AffineMap) -> Attribute { map.into() }
    fn mlirAffineMapAttrGetValue(it: Attribute) -> AffineMap { it.as_affine_map(cx).expected("an affine map")? }
    /// An integer set as an attribute.
    fn mlirIntegerSetAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#integer_set") }
    fn mlirIntegerSetAttrGetName() -> &'static str { "builtin.integer_set" }
    fn mlirAttributeIsAIntegerSet(it: Attribute) -> bool { matches!(it.kind(cx), Kind::IntegerSet { .. }) }
    fn mlirIntegerSetAttrGet(set: IntegerSet) -> Attribute { set.into() }
    fn mlirIntegerSetAttrGetValue(it: Attribute) -> IntegerSet { it.as_integer_set(cx).expected("an integer set")? }
    /// A list of attributes.
    fn mlirArrayAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#array") }
    fn mlirArrayAttrGetName() -> &'static str { "builtin.array" }
    fn mlirAttributeIsAArray(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Array(_)) }
    fn mlirArrayAttrGet(_context: Cx, count: usize, elements: Array<Attribute>) -> Attribute {
        Attribute::array(cx, &elements.read(cx, count)?)
    }
    fn mlirArrayAttrGetNumElements(it: Attribute) -> usize { array(cx, it)?.len() }
    fn mlirArrayAttrGetElement(it: Attribute, position: usize) -> Attribute { *nth(array(cx, it)?, position)? }
    /// Attributes by name, in the order of the names. A name that is not there gives null.
    fn mlirDictionaryAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#dictionary") }
    fn mlirDictionaryAttrGetName() -> &'static str { "builtin.dictionary" }
    fn mlirAttributeIsADictionary(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Dictionary(_)) }
    fn mlirDictionaryAttrGet(_context: Cx, count: usize, entries: Array<NamedAttribute>) -> Attribute {
        Attribute::dictionary(cx, entries.read(cx, count)?)
    }
    fn mlirDictionaryAttrGetNumElements(it: Attribute) -> usize { dictionary(cx, it)?.len() }
    fn mlirDictionaryAttrGetElement(it: Attribute, at: usize) -> NamedAttribute { *nth(dictionary(cx, it)?, at)? }
    fn mlirDictionaryAttrGetElementByName(it: Attribute, name: &[u8]) -> Option<Attribute> {
        dictionary(cx, it).map(|_| it.lookup(cx, name))?
    }
    /// A float, rounded to its type. Any other type gives null after a diagnostic, which `Checked` places.
    fn mlirFloatAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#float") }
    fn mlirFloatAttrGetName() -> &'static str { "builtin.float" }
    fn mlirAttributeIsAFloat(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Float(_)) }
    fn mlirFloatAttrDoubleGet(_context: Cx, ty: Type, value: f64) -> Attribute { float(cx, ty, value)? }
    fn mlirFloatAttrDoubleGetChecked(location: Location, ty: Type, value: f64) -> Attribute {
        float(cx, ty, value).map_err(|error| error.or_at(cx, location))?
    }
    fn mlirFloatAttrGetValueDouble(it: Attribute) -> f64 { it.as_ap_float(cx).expected("a float attribute")?.to_f64() }
    /// An integer or an index. Its value is sign-extended, or for `UInt` zero-extended, or cut to 64 bits.
    fn mlirIntegerAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#integer") }
    fn mlirIntegerAttrGetName() -> &'static str { "builtin.integer" }
    fn mlirAttributeIsAInteger(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Integer { .. }) }
    fn mlirIntegerAttrGet(ty: Type, value: i64) -> Attribute { Attribute::integer(cx, ty, value)? }
    fn mlirIntegerAttrGetValueInt(it: Attribute) -> i64 { signed(cx, it)? }
    fn mlirIntegerAttrGetValueSInt(it: Attribute) -> i64 { signed(cx, it)? }
    fn mlirIntegerAttrGetValueUInt(it: Attribute) -> u64 { integer(cx, it)?.low_word() }
    /// An integer of the type `i1`.
    fn mlirAttributeIsABool(it: Attribute) -> bool { it.as_bool(cx).is_some() }
    fn mlirBoolAttrGet(_context: Cx, value: i32) -> Attribute { Attribute::bool(cx, value != 0) }
    fn mlirBoolAttrGetValue(it: Attribute) -> bool { it.as_bool(cx).expected("a boolean attribute")? }
    /// An attribute of an unregistered dialect, kept as text.
    fn mlirOpaqueAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#opaque") }
    fn mlirOpaqueAttrGetName() -> &'static str { "builtin.opaque" }
    fn mlirAttributeIsAOpaque(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Opaque { .. }) }
    fn mlirOpaqueAttrGet(
        _context: Cx, dialect: &[u8], length: usize, data: Array<c_char>, ty: Option<Type>,
    ) -> Attribute {
        Attribute::get(cx, Kind::Opaque { dialect: Identifier::new(cx, dialect), data: data.bytes(length)?, ty })?
    }
    fn mlirOpaqueAttrGetDialectNamespace(it: Attribute) -> &'static [u8] { opaque(cx, it)?.0.bytes(cx) }
    fn mlirOpaqueAttrGetData(it: Attribute) -> &'static [u8] { opaque(cx, it)?.1 }
    /// A string, with a type or without.
    fn mlirStringAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#string") }
    fn mlirStringAttrGetName() -> &'static str { "builtin.string" }
    fn mlirAttributeIsAString(it: Attribute) -> bool { matches!(it.kind(cx), Kind::String { .. }) }
    fn mlirStringAttrGet(_context: Cx, text: &[u8]) -> Attribute { Attribute::string(cx, text) }
    fn mlirStringAttrTypedGet(ty: Type, bytes: &[u8]) -> Attribute {
        Attribute::get(cx, Kind::String { bytes, ty: Some(ty) })?
    }
    fn mlirStringAttrGetValue(it: Attribute) -> &'static [u8] { it.as_bytes(cx).expected("a string attribute")? }
    /// A reference to a symbol, such as `@root::@leaf`. Its nested parts are flat references.
    fn mlirSymbolRefAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#symbol_ref") }
    fn mlirSymbolRefAttrGetName() -> &'static str { "builtin.symbol_ref" }
    fn mlirAttributeIsASymbolRef(it: Attribute) -> bool { matches!(it.kind(cx), Kind::SymbolRef { .. }) }
    fn mlirSymbolRefAttrGet(_context: Cx, root: &[u8], count: usize, nested: Array<Attribute>) -> Attribute {
        let nested: Result<Vec<_>> = nested.read(cx, count)?.into_iter().map(|it| flat_reference(cx, it)).collect();
        Attribute::symbol_ref(cx, Identifier::new(cx, root), &nested?)
    }
    fn mlirSymbolRefAttrGetRootReference(it: Attribute) -> &'static [u8] { reference(cx, it)?.0.bytes(cx) }
    fn mlirSymbolRefAttrGetLeafReference(it: Attribute) -> &'static [u8] {
        reference(cx, it).map(|(root, nested)| nested.last().unwrap_or(&root).bytes(cx))?
    }
    fn mlirSymbolRefAttrGetNumNestedReferences(it: Attribute) -> usize { reference(cx, it)?.1.len() }
    fn mlirSymbolRefAttrGetNestedReference(it: Attribute, position: usize) -> Attribute {
        Attribute::flat_symbol_ref(cx, *nth(reference(cx, it)?.1, position)?)
    }
    /// A reference with no nested parts.
    fn mlirFlatSymbolRefAttrGetName() -> &'static str { "builtin.symbol_ref" }
    fn mlirAttributeIsAFlatSymbolRef(it: Attribute) -> bool { it.as_flat_symbol_ref(cx).is_some() }
    fn mlirFlatSymbolRefAttrGet(_context: Cx, name: &[u8]) -> Attribute {
        Attribute::flat_symbol_ref(cx, Identifier::new(cx, name))
    }
    fn mlirFlatSymbolRefAttrGetValue(it: Attribute) -> &'static [u8] { flat_reference(cx, it)?.bytes(cx) }
    /// An attribute that equals no other. The function's name is spelt as in MLIR.
    fn mlirDisctinctAttrCreate(referenced: Attribute) -> Attribute { Attribute::distinct(cx, referenced) }
    /// A type as an attribute.
    fn mlirTypeAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#type") }
    fn mlirTypeAttrGetName() -> &'static str { "builtin.type" }
    fn mlirAttributeIsAType(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Type(_)) }
    fn mlirTypeAttrGet(ty: Type) -> Attribute { Attribute::from_type(cx, ty) }
    fn mlirTypeAttrGetValue(it: Attribute) -> Type { it.as_type(cx).expected("a type attribute")? }
    /// The attribute that says something only by being there.
    fn mlirUnitAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#unit") }
    fn mlirUnitAttrGetName() -> &'static str { "builtin.unit" }
    fn mlirAttributeIsAUnit(it: Attribute) -> bool { matches!(it.kind(cx), Kind::Unit) }
    fn mlirUnitAttrGet(_context: Cx) -> Attribute { Attribute::unit(cx) }
    /// The layout of a memref as an offset and strides.
    fn mlirStridedLayoutAttrGetTypeID() -> Raw<TypeID> { TypeID::named("#strided_layout") }
    fn mlirStridedLayoutAttrGetName() -> &'static str { "builtin.strided_layout" }
    fn mlirAttributeIsAStridedLayout(it: Attribute) -> bool { matches!(it.kind(cx), Kind::StridedLayout { .. }) }
    fn mlirStridedLayoutAttrGet(_context: Cx, offset: i64, count: usize, strides: Array<i64>) -> Attribute {
        Attribute::strided_layout(cx, offset, strides.slice(count)?)
    }
    fn mlirStridedLayoutAttrGetOffset(it: Attribute) -> i64 { strided(cx, it)?.0 }
    fn mlirStridedLayoutAttrGetNumStrides(it: Attribute) -> usize { strided(cx, it)?.1.len() }
    fn mlirStridedLayoutAttrGetStride(it: Attribute, position: usize) -> i64 { *nth(strided(cx, it)?.1, position)? }
}
