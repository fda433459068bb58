//! Verifiers of the ops that read and write memrefs and tensors.

use stratir_core::{Attribute, Context, Op, Result, Type, Value, bail_op, ensure_op};

use super::rearrangement::row_bits;
use crate::vector::shape::{count, element, rank, shape};
use crate::vector::transfer::{Transfer, mask_type};
use crate::vector::*;

fn index_count(cx: &Context, op: Op, base: Value, count: usize) -> Result<()> {
    let rank = rank(cx, base);
    ensure_op!(cx, op, count == rank, "requires {rank} indices");
    Ok(())
}

fn is_ranked(cx: &Context, base: Value) -> bool {
    base.ty(cx).is_ranked_memref(cx) || base.ty(cx).is_ranked_tensor(cx)
}

fn transfer_types(cx: &Context, transfer: &Transfer<'_>) -> Result<()> {
    let &Transfer { op, base, map, .. } = transfer;
    let (vector, stored) = (transfer.vector.ty(cx), element(cx, base));
    ensure_op!(
        cx,
        op,
        op.attribute(cx, "masked").is_none(),
        "masked attribute has been removed. Use in_bounds instead."
    );
    ensure_op!(cx, op, is_ranked(cx, base), "requires source to be a memref or ranked tensor type");

    let unit = if stored.is_vector(cx) { "minor 1-D vector of the source" } else { "source element type" };
    let bits = row_bits(cx, vector).zip(row_bits(cx, stored));
    ensure_op!(
        cx,
        op,
        bits.is_none_or(|(row, unit)| row.cast_unsigned().is_multiple_of(unit.cast_unsigned())),
        "requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the {unit}"
    );
    let Some(transferred) = rank(cx, vector).checked_sub(if stored.is_vector(cx) { rank(cx, stored) } else { 0 })
    else {
        bail_op!(cx, op, "requires source vector element and vector result ranks to match.")
    };
    let has_each_dim = map.result_count(cx) == transferred;
    ensure_op!(cx, op, has_each_dim, "requires a permutation_map with result dims of the same rank as the vector type");
    ensure_op!(
        cx,
        op,
        !stored.is_vector(cx) || transfer.mask.is_none(),
        "does not support masks with vector element type"
    );
    ensure_op!(cx, op, map.symbol_count(cx) == 0, "requires permutation_map without symbols");
    let takes_each_dim = map.input_count(cx) == rank(cx, base);
    ensure_op!(
        cx,
        op,
        takes_each_dim,
        "requires a permutation_map with input dims of the same rank as the source type"
    );
    if let Some(mask) = transfer.mask {
        let (inferred, actual) = (mask_type(cx, vector, map)?, mask.ty(cx));
        ensure_op!(
            cx,
            op,
            inferred == actual,
            "inferred mask type ({}) and mask operand type ({}) don't match",
            inferred,
            actual
        );
    }
    ensure_op!(
        cx,
        op,
        transfer.in_bounds.len() == transferred,
        "expects the in_bounds attr of same rank as permutation_map results: {} vs inBounds of size: {}",
        Attribute::from(map),
        transfer.in_bounds.len()
    );
    Ok(())
}

fn permutation_map(cx: &Context, &Transfer { op, map, .. }: &Transfer<'_>) -> Result<()> {
    let mut is_taken = vec![false; map.dim_count(cx)];
    for result in map.results(cx).iter().filter(|result| result.as_constant(cx) != Some(0)) {
        let Some(dim) = result.as_dim(cx) else {
            bail_op!(
                cx,
                op,
                "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)"
            )
        };
        let is_new = !std::mem::replace(&mut is_taken[dim], true);
        ensure_op!(
            cx,
            op,
            is_new,
            "requires a permutation_map that is a permutation (found one dim used more than once)"
        );
    }
    Ok(())
}

pub(crate) fn transfer_read(cx: &Context, op: TransferReadOp) -> Result<()> {
    let read = Transfer::of_read(cx, op);
    index_count(cx, read.op, read.base, read.indices.len())?;
    transfer_types(cx, &read)?;
    let (stored, padding) = (element(cx, read.base), op.padding(cx).ty(cx));
    if stored.is_vector(cx) {
        ensure_op!(cx, op, stored == padding, "requires source element type and padding type to match.");
    } else {
        ensure_op!(cx, op, Type::vector(cx, &[], padding).is_ok(), "requires valid padding vector elemental type");
        ensure_op!(cx, op, stored == padding, "requires formal padding and source of the same elemental type");
    }
    permutation_map(cx, &read)
}

pub(crate) fn transfer_write(cx: &Context, op: TransferWriteOp) -> Result<()> {
    let write = Transfer::of_write(cx, op);
    index_count(cx, write.op, write.base, write.indices.len())?;
    ensure_op!(cx, op, write.map.broadcast_results(cx).next().is_none(), "should not have broadcast dimensions");
    transfer_types(cx, &write)?;
    permutation_map(cx, &write)
}

fn unit_stride(cx: &Context, op: Op, base: Value, vector: Type) -> Result<()> {
    let is_one_element = !vector.is_scalable(cx) && count(cx, vector) == Some(1);
    let is_contiguous = is_one_element || base.ty(cx).is_last_dim_unit_stride(cx);
    ensure_op!(cx, op, is_contiguous, "most minor memref dim must have unit stride");
    Ok(())
}

pub(crate) fn load(cx: &Context, op: LoadOp) -> Result<()> {
    let (base, vector, stored) = (op.base(cx), op.result(cx).ty(cx), element(cx, op.base(cx)));
    unit_stride(cx, *op, base, vector)?;
    ensure_op!(cx, op, rank(cx, base) >= rank(cx, vector), "destination memref has lower rank than the result vector");
    ensure_op!(cx, op, !stored.is_vector(cx) || stored == vector, "base memref and result vector types should match");
    ensure_op!(cx, op, stored == vector || stored == element(cx, vector), "base and result element types should match");
    index_count(cx, *op, base, op.indices(cx).len())
}

pub(crate) fn store(cx: &Context, op: StoreOp) -> Result<()> {
    let (base, vector, stored) = (op.base(cx), op.value_to_store(cx).ty(cx), element(cx, op.base(cx)));
    unit_stride(cx, *op, base, vector)?;
    ensure_op!(cx, op, rank(cx, base) >= rank(cx, vector), "source memref has lower rank than the vector to store");
    ensure_op!(
        cx,
        op,
        !stored.is_vector(cx) || stored == vector,
        "base memref and valueToStore vector types should match"
    );
    ensure_op!(
        cx,
        op,
        stored == vector || stored == element(cx, vector),
        "base and valueToStore element type should match"
    );
    index_count(cx, *op, base, op.indices(cx).len())
}

/// A read or a write under a mask, whose first operand is its base and whose second group of operands indexes that.
struct MaskedAccess {
    op: Op,
    vector: Value,
    /// What messages call the vector.
    name: &'static str,
}

impl MaskedAccess {
    fn read(cx: &Context, op: Op) -> Result<Self> {
        Self { op, vector: op.result(cx, 0), name: "result" }.with_checked_base(cx)
    }

    fn write(cx: &Context, op: Op, vector: Value) -> Result<Self> {
        Self { op, vector, name: "valueToStore" }.with_checked_base(cx)
    }

    fn with_checked_base(self, cx: &Context) -> Result<Self> {
        let (op, base) = (self.op, self.op.operand(cx, 0));
        ensure_op!(cx, op, is_ranked(cx, base), "requires base to be a memref or ranked tensor type");
        ensure_op!(
            cx,
            op,
            element(cx, base) == element(cx, self.vector),
            "base and {} element type should match",
            self.name
        );
        index_count(cx, op, base, op.operand_group(cx, 1).len())?;
        Ok(self)
    }

    /// Checks that `other` has the vector's shape.
    fn like(self, cx: &Context, other: Value, name: &str, word: &str) -> Result<Self> {
        let is_alike = shape(cx, self.vector) == shape(cx, other);
        ensure_op!(cx, self.op, is_alike, "expected {} {word} to match {name} {word}", self.name);
        Ok(self)
    }

    fn with_length_of(self, cx: &Context, mask: Value) -> Result<Self> {
        let is_as_long = shape(cx, self.vector)[0] == shape(cx, mask)[0];
        ensure_op!(cx, self.op, is_as_long, "expected {} dim to match mask dim", self.name);
        Ok(self)
    }

    fn passing_through(self, cx: &Context, pass_thru: Value) -> Result<()> {
        ensure_op!(
            cx,
            self.op,
            pass_thru.ty(cx) == self.vector.ty(cx),
            "expected pass_thru of same type as result type"
        );
        Ok(())
    }
}

pub(crate) fn masked_load(cx: &Context, op: MaskedLoadOp) -> Result<()> {
    MaskedAccess::read(cx, *op)?.like(cx, op.mask(cx), "mask", "shape")?.passing_through(cx, op.pass_thru(cx))
}

pub(crate) fn masked_store(cx: &Context, op: MaskedStoreOp) -> Result<()> {
    MaskedAccess::write(cx, *op, op.value_to_store(cx))?.like(cx, op.mask(cx), "mask", "shape").map(drop)
}

pub(crate) fn expand_load(cx: &Context, op: ExpandLoadOp) -> Result<()> {
    MaskedAccess::read(cx, *op)?.with_length_of(cx, op.mask(cx))?.passing_through(cx, op.pass_thru(cx))
}

pub(crate) fn compress_store(cx: &Context, op: CompressStoreOp) -> Result<()> {
    MaskedAccess::write(cx, *op, op.value_to_store(cx))?.with_length_of(cx, op.mask(cx)).map(drop)
}

pub(crate) fn gather(cx: &Context, op: GatherOp) -> Result<()> {
    let access = MaskedAccess::read(cx, *op)?.like(cx, op.indices(cx), "indices", "dim")?;
    access.like(cx, op.mask(cx), "mask", "dim")?.passing_through(cx, op.pass_thru(cx))
}

pub(crate) fn scatter(cx: &Context, op: ScatterOp) -> Result<()> {
    let access = MaskedAccess::write(cx, *op, op.value_to_store(cx))?;
    access.like(cx, op.indices(cx), "indices", "dim")?.like(cx, op.mask(cx), "mask", "dim").map(drop)
}

pub(crate) fn type_cast(cx: &Context, op: TypeCastOp) -> Result<()> {
    let (source, result) = (op.memref(cx).ty(cx), op.result(cx).ty(cx));
    let is_identity = |ty: Type| ty.has_identity_layout(cx);
    ensure_op!(
        cx,
        op,
        is_identity(source.canonicalize_strided_layout(cx)),
        "expects operand to be a memref with identity layout"
    );
    ensure_op!(cx, op, is_identity(result), "expects result to be a memref with identity layout");
    ensure_op!(cx, op, source.memory_space(cx) == result.memory_space(cx), "expects result in same memory space");
    let scalar = |ty| element(cx, element(cx, ty));
    let has_one_scalar = scalar(source) == scalar(result);
    ensure_op!(cx, op, has_one_scalar, "expects result and operand with same underlying scalar type: {}", result);
    let sizes = |ty| shape(cx, ty).iter().chain(shape(cx, element(cx, ty)));
    ensure_op!(
        cx,
        op,
        sizes(source).eq(sizes(result)),
        "expects concatenated result and operand shapes to be equal: {}",
        result
    );
    Ok(())
}
