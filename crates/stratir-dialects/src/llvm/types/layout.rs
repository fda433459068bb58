//! The sizes of types, under the `dlti.dl_spec` of the ops around.

use std::collections::HashMap;

use stratir_core::limits::with_stack;
use stratir_core::{Attribute, Context, Op, Type};

use super::table::*;
use crate::dlti::{DataLayoutEntryAttr, layout_entries};

/// The sizes and alignments that hold at an op. What no `dlti.dl_spec` gives is MLIR's default, not the host's: `i64`
/// is aligned to 4 bytes.
#[doc(hidden)] // For stratir-lowering.
pub struct DataLayout<'c> {
    cx: &'c Context,
    /// Those of inner ops come first.
    entries: Vec<DataLayoutEntryAttr>,
}

/// A size and an alignment, in bytes.
type Extent = (u64, u64);

impl<'c> DataLayout<'c> {
    /// The layout that `op` and the ops around it specify.
    pub fn at(cx: &'c Context, op: Op) -> Self {
        Self { cx, entries: layout_entries(cx, op).collect() }
    }

    /// Whether the most significant byte comes first in memory.
    pub fn is_big_endian(&self) -> bool {
        self.named("dlti.endianness").is_some_and(|order| order.as_str(self.cx) == Some("big"))
    }

    fn named(&self, key: &str) -> Option<Attribute> {
        Some(self.entries.iter().find(|entry| entry.key(self.cx).as_str(self.cx) == Some(key))?.value(self.cx))
    }

    /// One of the numbers that the layout gives for exactly `ty`.
    fn number(&self, ty: Type, index: u64) -> Option<u64> {
        let (cx, key) = (self.cx, Attribute::from_type(self.cx, ty));
        self.entries.iter().find(|entry| entry.key(cx) == key)?.value(cx).as_dense_elements(cx)?.int(index)?.to_u64()
    }

    fn pointer_number(&self, ty: Type, index: u64) -> u64 {
        self.number(ty, index).or_else(|| self.number(*PointerType::plain(self.cx), index)).unwrap_or(64)
    }

    /// The width of a scalar or of a vector of fixed length.
    pub fn bits(&self, ty: Type) -> Option<u64> {
        let cx = self.cx;
        match super::vector_length(cx, ty) {
            Some((length, false)) => self.bits(ty.element_type(cx))?.checked_mul(length as u64),
            _ if super::is_pointer(cx, ty) => Some(self.pointer_number(ty, 0)),
            _ if ty.is::<PpcFp128Type>(cx) => Some(128),
            _ => ty.bit_width(cx).filter(|_| ty.is_int_or_float(cx)).map(u64::from),
        }
    }

    /// The size in bytes, if it is known and fixed.
    pub fn size(&self, ty: Type) -> Option<u64> {
        Some(self.size_and_alignment(ty)?.0)
    }

    /// The size and the alignment in bytes, if they are known and fixed.
    pub fn size_and_alignment(&self, ty: Type) -> Option<(u64, u64)> {
        self.extent(ty, &mut HashMap::new())
    }

    /// The alignment in bytes that the stack has without being realigned, if the layout says.
    pub fn stack_alignment(&self) -> Option<u64> {
        Some(self.named("dlti.stack_alignment")?.as_ap_int(self.cx)?.to_u64()? / 8).filter(|&bytes| bytes != 0)
    }

    fn extent(&self, ty: Type, known: &mut HashMap<Type, Option<Extent>>) -> Option<Extent> {
        let cx = self.cx;
        if let Some(array) = ty.cast::<ArrayType>(cx) {
            let (size, alignment) = with_stack(|| self.extent(array.element(cx), known))?;
            return Some((size.checked_next_multiple_of(alignment)?.checked_mul(array.length(cx))?, alignment));
        }
        let Some(record) = ty.cast::<StructType>(cx).filter(|record| !record.is_opaque(cx)) else {
            let size = self.bits(ty)?.div_ceil(8);
            return Some((size, self.scalar_alignment(ty, size)?.max(1)));
        };
        if let Some(&extent) = known.get(&ty) {
            return extent;
        }
        // A struct that meets itself has no size.
        known.insert(ty, None);
        let (mut end, mut strictest) = (0u64, 1);
        for field in record.fields(cx) {
            let (size, alignment) = with_stack(|| self.extent(field, known))?;
            let alignment = if record.is_packed(cx) { 1 } else { alignment };
            end = end.checked_next_multiple_of(alignment)?.checked_add(size)?;
            strictest = strictest.max(alignment);
        }
        let extent = Some((end.checked_next_multiple_of(strictest)?, strictest));
        known.insert(ty, extent);
        extent
    }

    fn scalar_alignment(&self, ty: Type, size: u64) -> Option<u64> {
        if super::is_pointer(self.cx, ty) {
            return Some(self.pointer_number(ty, 1) / 8);
        }
        match self.number(ty, 0) {
            Some(bits) => Some(bits / 8),
            None if ty.is_integer(self.cx) && size >= 8 => Some(4),
            None => size.checked_next_power_of_two(),
        }
    }
}
