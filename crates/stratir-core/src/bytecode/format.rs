//! The numbers and the layouts that the reader and the writer share.

use smallvec::SmallVec;

use super::{DialectEncoding, NativeProperty};
use crate::FloatKind;
use crate::define::OpDef;

pub(super) const MAGIC: &[u8] = b"ML\xefR";
pub(super) const PADDING: u8 = 0xCB;

/// The first version that has each feature.
pub(super) mod since {
    pub(crate) const DIALECT_VERSIONS: u32 = 1;
    pub(crate) const REGION_SECTIONS: u32 = 2;
    pub(crate) const USE_ORDERS: u32 = 3;
    pub(crate) const OPTIONAL_ARGUMENT_LOCATIONS: u32 = 4;
    pub(crate) const OP_NAME_COUNT: u32 = 4;
    pub(crate) const PROPERTIES: u32 = 5;
    pub(crate) const NATIVE_SEGMENT_SIZES: u32 = 6;
}

pub(super) mod section {
    pub(crate) const STRINGS: u8 = 0;
    pub(crate) const DIALECTS: u8 = 1;
    pub(crate) const ENTRIES: u8 = 2;
    pub(crate) const ENTRY_SIZES: u8 = 3;
    pub(crate) const IR: u8 = 4;
    pub(crate) const RESOURCES: u8 = 5;
    pub(crate) const RESOURCE_SIZES: u8 = 6;
    pub(crate) const DIALECT_VERSION: u8 = 7;
    pub(crate) const PROPERTIES: u8 = 8;
    /// Set in the id of a section that has an alignment.
    pub(crate) const ALIGNED: u8 = 0x80;

    /// By id.
    pub(crate) const NAMES: [&str; 9] = [
        "string",
        "dialect",
        "attribute and type",
        "attribute and type offset",
        "IR",
        "resource",
        "resource offset",
        "dialect version",
        "properties",
    ];
}

/// The bits that tell which parts an op has.
pub(super) mod has {
    pub(crate) const ATTRIBUTES: u8 = 1;
    pub(crate) const RESULTS: u8 = 2;
    pub(crate) const OPERANDS: u8 = 4;
    pub(crate) const SUCCESSORS: u8 = 8;
    pub(crate) const REGIONS: u8 = 16;
    pub(crate) const USE_ORDERS: u8 = 32;
    pub(crate) const PROPERTIES: u8 = 64;
}

pub(super) mod resource_kind {
    pub(crate) const BLOB: u8 = 0;
    pub(crate) const BOOL: u8 = 1;
    pub(crate) const STRING: u8 = 2;
}

/// What the encoding of each builtin attribute starts with.
pub(super) mod attribute_code {
    pub(crate) const ARRAY: u64 = 0;
    pub(crate) const DICTIONARY: u64 = 1;
    pub(crate) const STRING: u64 = 2;
    pub(crate) const TYPED_STRING: u64 = 3;
    pub(crate) const FLAT_SYMBOL_REF: u64 = 4;
    pub(crate) const SYMBOL_REF: u64 = 5;
    pub(crate) const TYPE: u64 = 6;
    pub(crate) const UNIT: u64 = 7;
    pub(crate) const INTEGER: u64 = 8;
    pub(crate) const FLOAT: u64 = 9;
    pub(crate) const CALL_SITE: u64 = 10;
    pub(crate) const POSITION: u64 = 11;
    pub(crate) const FUSED: u64 = 12;
    pub(crate) const FUSED_WITH_METADATA: u64 = 13;
    pub(crate) const NAME_LOCATION: u64 = 14;
    pub(crate) const UNKNOWN_LOCATION: u64 = 15;
    pub(crate) const DENSE_RESOURCE: u64 = 16;
    pub(crate) const DENSE_ARRAY: u64 = 17;
    pub(crate) const DENSE_ELEMENTS: u64 = 18;
    pub(crate) const DENSE_STRINGS: u64 = 19;
    pub(crate) const SPARSE_ELEMENTS: u64 = 20;
    pub(crate) const DISTINCT: u64 = 21;
    pub(crate) const RANGE: u64 = 22;
}

/// What the encoding of each builtin type starts with.
pub(super) mod type_code {
    pub(crate) const INTEGER: u64 = 0;
    pub(crate) const INDEX: u64 = 1;
    pub(crate) const FUNCTION: u64 = 2;
    /// That of the first of [`CODED_FLOATS`](super::CODED_FLOATS).
    pub(crate) const FIRST_FLOAT: u64 = 3;
    pub(crate) const COMPLEX: u64 = 9;
    pub(crate) const MEMREF: u64 = 10;
    pub(crate) const MEMREF_IN_SPACE: u64 = 11;
    pub(crate) const NONE: u64 = 12;
    pub(crate) const TENSOR: u64 = 13;
    pub(crate) const ENCODED_TENSOR: u64 = 14;
    pub(crate) const TUPLE: u64 = 15;
    pub(crate) const UNRANKED_MEMREF: u64 = 16;
    pub(crate) const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub(crate) const UNRANKED_TENSOR: u64 = 18;
    pub(crate) const VECTOR: u64 = 19;
    pub(crate) const SCALABLE_VECTOR: u64 = 20;
}

/// The other float types are stored as text.
pub(super) const CODED_FLOATS: [FloatKind; 6] =
    [FloatKind::BF16, FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];

/// In an entry that is stored as text, `distinct[SHARED_DISTINCT + n]` is the attribute at index `n` of the file.
///
/// To MLIR it is a number like any other, which means nothing outside its entry.
pub(super) const SHARED_DISTINCT: u64 = 1_000_000_000;

/// How one property is stored.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Required,
    Optional,
    Native(&'static NativeProperty),
    /// This many segment sizes.
    Segments(usize),
}

/// The slots of an op's properties in the order of the file: attributes by name, native ones, segment sizes.
pub(super) fn property_fields(def: &OpDef, version: u32) -> SmallVec<[(usize, Field); 8]> {
    let natives = def.dialect().extension::<DialectEncoding>().map_or(&[][..], |encoding| encoding.native_properties);
    let fields = def.properties().iter().map(|property| {
        match (property.segment_count(), natives.iter().find(|native| native.name == property.name())) {
            (Some(count), _) if version >= since::NATIVE_SEGMENT_SIZES => Field::Segments(count),
            (Some(_), _) => Field::Required,
            (_, Some(native)) => Field::Native(native),
            _ if property.is_required() => Field::Required,
            _ => Field::Optional,
        }
    });
    let mut fields: SmallVec<[_; 8]> = fields.enumerate().collect();
    fields.sort_by_key(|&(slot, field)| match field {
        Field::Required | Field::Optional => (0, def.properties()[slot].name()),
        Field::Native(_) => (1, ""),
        Field::Segments(_) => (2, def.properties()[slot].name()),
    });
    fields
}
