//! The structs that stand for memrefs.
//!
//! A ranked memref is `{allocated, aligned, offset, sizes[rank], strides[rank]}`. An unranked one is `{rank, pointer}`,
//! and points to such a struct.

use stratir_core::{DYNAMIC, Error, Result, Type, Value, message};
use stratir_dialects::llvm::{self, DataLayout, GEPNoWrapFlags, IntegerOverflowFlags, StructType};

use super::{Builder, Index, pointer_to};

/// The descriptor of a ranked memref. A setter makes `value` the new struct.
#[derive(Clone, Copy)]
pub(crate) struct Descriptor {
    pub(crate) value: Value,
    /// The memref type.
    pub(crate) ty: Type,
}

macro_rules! fields {
    ($($get:ident, $set:ident($($dimension:ident)?) = $field:literal;)*) => {$(
        pub(crate) fn $get(self, b: &mut Builder $(, $dimension: usize)?) -> Result<Value> {
            b.extract(self.value, &[$field $(, $dimension as i64)?])
        }

        pub(crate) fn $set(&mut self, b: &mut Builder, $($dimension: usize,)? value: Value) -> Result<()> {
            self.value = b.insert(self.value, value, &[$field $(, $dimension as i64)?])?;
            Ok(())
        }
    )*};
}

impl Descriptor {
    fields! {
        allocated, set_allocated() = 0;
        aligned, set_aligned() = 1;
        offset, set_offset() = 2;
        size, set_size(dimension) = 3;
        stride, set_stride(dimension) = 4;
    }

    /// A view of `value`, which stands for a memref of type `ty`.
    pub(crate) fn new(value: Value, ty: Type) -> Self {
        Self { value, ty }
    }

    /// A descriptor with no field set yet.
    pub(crate) fn poison(b: &mut Builder, ty: Type) -> Result<Self> {
        let descriptor = b.types.descriptor(b.cx, ty)?;
        Ok(Self::new(b.poison(descriptor)?, ty))
    }

    /// Whether a pointer says all about a memref of this type.
    pub(crate) fn is_static(b: &Builder, ty: Type) -> bool {
        let layout = ty.is_ranked_memref(b.cx).then(|| ty.strides_and_offset(b.cx)).flatten();
        layout.is_some_and(|(strides, offset)| {
            ty.has_static_shape(b.cx) && offset != DYNAMIC && !strides.contains(&DYNAMIC)
        })
    }

    /// The descriptor of a memref whose type [`is_static`](Self::is_static).
    pub(crate) fn from_static_shape(b: &mut Builder, ty: Type, allocated: Value, aligned: Value) -> Result<Self> {
        let (strides, offset) = layout(b, ty)?;
        let mut descriptor = Self::poison(b, ty)?;
        descriptor.set_allocated(b, allocated)?;
        descriptor.set_aligned(b, aligned)?;
        let offset = b.index(offset)?;
        descriptor.set_offset(b, offset)?;
        for (dimension, (&size, stride)) in ty.shape(b.cx).unwrap_or_default().iter().zip(strides).enumerate() {
            let size = b.index(size)?;
            descriptor.set_size(b, dimension, size)?;
            let stride = b.index(stride)?;
            descriptor.set_stride(b, dimension, stride)?;
        }
        Ok(descriptor)
    }

    /// The descriptor with these fields: the two pointers, the offset, all sizes, and all strides.
    pub(crate) fn pack(b: &mut Builder, ty: Type, fields: &[Value]) -> Result<Self> {
        let (mut descriptor, rank) = (Self::poison(b, ty)?, (fields.len() - 3) / 2);
        descriptor.set_allocated(b, fields[0])?;
        descriptor.set_aligned(b, fields[1])?;
        descriptor.set_offset(b, fields[2])?;
        for dimension in 0..rank {
            descriptor.set_size(b, dimension, fields[3 + dimension])?;
            descriptor.set_stride(b, dimension, fields[3 + rank + dimension])?;
        }
        Ok(descriptor)
    }

    /// Its fields, in the order that [`pack`](Self::pack) takes.
    pub(crate) fn unpack(self, b: &mut Builder) -> Result<Vec<Value>> {
        let rank = self.ty.rank(b.cx).unwrap_or(0);
        let mut fields = vec![self.allocated(b)?, self.aligned(b)?, self.offset(b)?];
        for get in [Self::size, Self::stride] {
            for dimension in 0..rank {
                fields.push(get(self, b, dimension)?);
            }
        }
        Ok(fields)
    }

    /// The address of its first element, whose LLVM type is `element`.
    pub(crate) fn buffer(self, b: &mut Builder, element: Type) -> Result<Value> {
        let aligned = self.aligned(b)?;
        let offset = match layout(b, self.ty)?.1 {
            0 => return Ok(aligned),
            DYNAMIC => self.offset(b)?,
            offset => b.index(offset)?,
        };
        b.gep(element, aligned, &[Index::Value(offset)])
    }

    /// The address of the element at `indices`, whose LLVM type is `element`.
    pub(crate) fn element_address(
        self,
        b: &mut Builder,
        element: Type,
        indices: &[Value],
        flags: GEPNoWrapFlags,
    ) -> Result<Value> {
        let (cx, location, base) = (b.cx, b.location, self.buffer(b, element)?);
        let implied = |flag, overflow| if flags.contains(flag) { overflow } else { IntegerOverflowFlags::NONE };
        let overflow = implied(GEPNoWrapFlags::NUSW, IntegerOverflowFlags::NSW)
            | implied(GEPNoWrapFlags::NUW, IntegerOverflowFlags::NUW);
        let mut sum = None;
        for (dimension, (&index, stride)) in indices.iter().zip(layout(b, self.ty)?.0).enumerate() {
            let mut term = index;
            if stride != 1 {
                let stride = if stride == DYNAMIC { self.stride(b, dimension)? } else { b.index(stride)? };
                term = llvm::MulOp::build(b, location, index, stride).overflow_flags(overflow).finish()?.to_value(cx);
            }
            if let Some(sum) = sum {
                term = llvm::AddOp::build(b, location, sum, term).overflow_flags(overflow).finish()?.to_value(cx);
            }
            sum = Some(term);
        }
        sum.map_or(Ok(base), |sum| b.gep_with(element, base, &[Index::Value(sum)], flags))
    }
}

fn layout(b: &Builder, ty: Type) -> Result<(Vec<i64>, i64)> {
    ty.strides_and_offset(b.cx).ok_or_else(|| Error::new(message!(b.cx, "{} has no strided layout", ty)))
}

/// The descriptor of an unranked memref. A setter makes `value` the new struct.
#[derive(Clone, Copy)]
pub(crate) struct UnrankedDescriptor {
    pub(crate) value: Value,
    /// The memref type.
    pub(crate) ty: Type,
}

impl UnrankedDescriptor {
    fields! {
        rank, set_rank() = 0;
        ranked, set_ranked() = 1;
    }

    /// A view of `value`, which stands for a memref of type `ty`.
    pub(crate) fn new(value: Value, ty: Type) -> Self {
        Self { value, ty }
    }

    /// A descriptor with no field set yet.
    pub(crate) fn poison(b: &mut Builder, ty: Type) -> Result<Self> {
        let descriptor = b.types.descriptor(b.cx, ty)?;
        Ok(Self::new(b.poison(descriptor)?, ty))
    }

    /// The descriptor with these fields: the rank, and the address of the ranked descriptor.
    pub(crate) fn pack(b: &mut Builder, ty: Type, fields: &[Value]) -> Result<Self> {
        let mut descriptor = Self::poison(b, ty)?;
        descriptor.set_rank(b, fields[0])?;
        descriptor.set_ranked(b, fields[1])?;
        Ok(descriptor)
    }

    pub(crate) fn unpack(self, b: &mut Builder) -> Result<Vec<Value>> {
        Ok(vec![self.rank(b)?, self.ranked(b)?])
    }

    /// How many bytes the ranked descriptor has.
    pub(crate) fn ranked_bytes(self, b: &mut Builder) -> Result<Value> {
        let (cx, pointer) = (b.cx, pointer_to(b.cx, self.ty)?);
        let around = self.value.parent_block(cx).and_then(|block| block.parent_op(cx));
        let pointer_bytes = around.and_then(|op| DataLayout::at(cx, op).size(pointer)).unwrap_or(8);
        let index_bytes = b.types.index.bit_width(cx).unwrap_or(64).div_ceil(8);
        let (one, two) = (b.index(1)?, b.index(2)?);
        let (index_bytes, pointer_bytes) = (b.index(index_bytes.into())?, b.index(pointer_bytes as i64)?);
        let pointers = b.mul(two, pointer_bytes)?;
        let rank = self.rank(b)?;
        let sizes_and_strides = b.mul(two, rank)?;
        let indices = b.add(sizes_and_strides, one)?;
        let indices = b.mul(indices, index_bytes)?;
        b.add(pointers, indices)
    }

    /// In the ranked descriptor at `ranked`, the address of the aligned pointer. The allocated one is at `ranked`.
    pub(crate) fn aligned_address(self, b: &mut Builder, ranked: Value) -> Result<Value> {
        b.gep(pointer_to(b.cx, self.ty)?, ranked, &[Index::Constant(1)])
    }

    /// In the ranked descriptor at `ranked`, the address of the offset.
    pub(crate) fn offset_address(self, b: &mut Builder, ranked: Value) -> Result<Value> {
        b.gep(pointer_to(b.cx, self.ty)?, ranked, &[Index::Constant(2)])
    }

    /// In the ranked descriptor at `ranked`, the address of the first size. The strides follow the sizes.
    pub(crate) fn sizes_address(self, b: &mut Builder, ranked: Value) -> Result<Value> {
        let (pointer, index) = (pointer_to(b.cx, self.ty)?, b.types.index);
        let start = StructType::literal(b.cx, &[pointer, pointer, index, index], false)?;
        b.gep(*start, ranked, &[Index::Constant(0), Index::Constant(3)])
    }
}
