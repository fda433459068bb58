//! `mlir-c/Support.h`: strings and type ids.

use std::ffi::CStr;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use crate::prelude::*;

/// The identity of a kind of op, type, attribute or interface. It is never more than a [`Raw`] handle.
pub(crate) enum TypeID {}

/// Ids that are not addresses have the top bit, so that they differ from those that a client makes.
const NOT_AN_ADDRESS: u64 = 1 << 63;
const ALLOCATED: u64 = NOT_AN_ADDRESS | 1 << 62;

impl TypeID {
    /// The id of a built-in kind, from its name with a sigil, such as `!integer`. This is FNV-1a.
    pub(crate) fn named(name: &str) -> Raw<Self> {
        let hash = name
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Raw::new(NOT_AN_ADDRESS | hash >> 5 << 3)
    }

    /// The id of the kind that has this definition.
    pub(crate) fn of<T>(definition: &'static T) -> Raw<Self> {
        Raw::new(std::ptr::from_ref(definition).addr() as u64)
    }
}

/// Ids come from one counter, so an allocator has nothing to keep.
pub(crate) struct TypeIDAllocator;

pub(crate) fn hash<T>(handle: Raw<T>) -> Size {
    Size(BuildHasherDefault::<DefaultHasher>::new().hash_one(handle.bits) as usize)
}

/// Writes a line to standard error.
pub(crate) fn dump(text: String) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(std::io::stderr(), "{text}");
}

api! { cx;
    /// Refers to a string that ends in NUL, without copying it.
    fn mlirStringRefCreateFromCString(text: &CStr) -> MlirStringRef {
        MlirStringRef { data: text.as_ptr(), length: Size(text.count_bytes()) }
    }
    /// Whether two strings have the same bytes.
    fn mlirStringRefEqual(first: &[u8], second: &[u8]) -> bool { first == second }
    /// The id for an address, which has to be a multiple of 8.
    fn mlirTypeIDCreate(address: *const c_void) -> Raw<TypeID> {
        expect(address.addr().is_multiple_of(8), "an address that is a multiple of 8")?;
        Raw::new(address.addr() as u64)
    }
    /// Compares and hashes ids.
    fn mlirTypeIDEqual(first: Raw<TypeID>, second: Raw<TypeID>) -> bool { first == second }
    fn mlirTypeIDHashValue(id: Raw<TypeID>) -> Size { hash(id) }
    /// A source of new ids, which the caller owns.
    fn mlirTypeIDAllocatorCreate() -> New<TypeIDAllocator> { New(TypeIDAllocator) }
    fn mlirTypeIDAllocatorDestroy(_allocator: Owned<TypeIDAllocator>) {}
    /// An id that differs from every other.
    fn mlirTypeIDAllocatorAllocateTypeID(_allocator: Object<TypeIDAllocator>) -> Raw<TypeID> {
        Raw::new(ALLOCATED | fresh_id() << 3)
    }
}
