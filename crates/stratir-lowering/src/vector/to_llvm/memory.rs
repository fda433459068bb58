//! Loads and stores of rows, with or without masks, and `vector.type_cast`.

use stratir_core::define::{DefinedOp, Matched, PatternResult, TypedOp, require};
use stratir_core::{Attribute, Context, NamedAttribute, Op, Result, Type, Value};
use stratir_dialects::internal::enclosing_mask;
use stratir_dialects::internal::shape::{dims, element, rank, vector_type};
use stratir_dialects::llvm::{self, DataLayout, GEPNoWrapFlags};
use stratir_dialects::vector::*;

use crate::support::{Adaptor, Builder, Descriptor, Patterns};

pub(super) fn add_patterns(patterns: &mut Patterns<'_>, aligns_to_vector: bool) {
    // Makes the address for the memref at a position among the operands, and a row of the given value's type.
    let access = move |b: &mut Builder, op: Op, operands: &Adaptor, base: usize, row: Value| {
        Access::new(b, op, operands, base, row, aligns_to_vector)
    };
    patterns
        .add(move |b, op: LoadOp, operands| {
            let at = access(b, *op, operands, 0, op.result(b.cx))?;
            let row = b.load(at.row, at.address)?;
            row.defining_op(b.cx).map(|load| at.annotate(b, *op, load)).transpose()?;
            b.replace(op, &[row])
        })
        .add(move |b, op: StoreOp, operands| {
            let (at, location) = (access(b, *op, operands, 1, op.value_to_store(b.cx))?, b.location);
            let store = llvm::StoreOp::create(b, location, operands[0], at.address)?;
            at.annotate(b, *op, store.op())?;
            b.replace(op, &[])
        })
        .add(move |b, op: MaskedLoadOp, operands| {
            let (at, location) = (access(b, *op, operands, 0, op.result(b.cx))?, b.location);
            let [mask, off] = last(operands);
            let load = llvm::MaskedLoadOp::create(b, location, at.row, at.address, mask, Some(off), at.alignment)?;
            b.replace(op, &[load.to_value(b.cx)])
        })
        .add(move |b, op: MaskedStoreOp, operands| {
            let (at, location) = (access(b, *op, operands, 0, op.value_to_store(b.cx))?, b.location);
            let [mask, row] = last(operands);
            llvm::MaskedStoreOp::create(b, location, row, at.address, mask, at.alignment)?;
            b.replace(op, &[])
        })
        .add(move |b, op: GatherOp, operands| {
            let (at, location) = (access(b, *op, operands, 0, op.result(b.cx))?, b.location);
            let [offsets, mask, off] = last(operands);
            let addresses = at.addresses(b, offsets)?;
            let gather = llvm::MaskedGatherOp::create(b, location, at.row, addresses, mask, &[off], at.alignment)?;
            b.replace(op, &[gather.to_value(b.cx)])
        })
        .add(move |b, op: ScatterOp, operands| {
            let (at, location) = (access(b, *op, operands, 0, op.value_to_store(b.cx))?, b.location);
            let [offsets, mask, row] = last(operands);
            let addresses = at.addresses(b, offsets)?;
            llvm::MaskedScatterOp::create(b, location, row, addresses, mask, at.alignment)?;
            b.replace(op, &[])
        })
        .add(move |b, op: ExpandLoadOp, operands| {
            let at = access(b, *op, operands, 0, op.result(b.cx))?;
            let ([mask, off], alignment) = (last(operands), pointer_alignment(b, *op, 0));
            let row = b.value_with(
                llvm::MaskedExpandLoadOp::definition,
                at.row,
                &[at.address, mask, off],
                alignment.as_slice(),
            )?;
            b.replace(op, &[row])
        })
        .add(move |b, op: CompressStoreOp, operands| {
            let at = access(b, *op, operands, 0, op.value_to_store(b.cx))?;
            let ([mask, row], mut state) = (last(operands), b.state(llvm::MaskedCompressStoreOp::definition));
            state.add_operands([row, at.address, mask]).add_attributes(pointer_alignment(b, *op, 1));
            b.create(&state)?;
            b.replace(op, &[])
        })
        .add(type_cast);
}

fn last<const COUNT: usize>(operands: &[Value]) -> [Value; COUNT] {
    std::array::from_fn(|number| operands[operands.len() - COUNT + number])
}

/// Where a row is in memory, with LLVM's types.
struct Access {
    address: Value,
    element: Type,
    row: Type,
    alignment: i32,
}

impl Access {
    fn new(
        b: &mut Builder,
        op: Op,
        operands: &Adaptor,
        base: usize,
        row: Value,
        aligns_to_vector: bool,
    ) -> PatternResult<Self> {
        let (cx, memref) = (b.cx, op.operand(b.cx, base).ty(b.cx));
        require(memref.is_ranked_memref(cx) && enclosing_mask(cx, op).is_none())?;
        if rank(cx, row) > 1 {
            return b.mismatch("only a vector of one dimension can be loaded or stored");
        }
        let is_single = row.ty(cx).element_count(cx) == Some(1) && !row.ty(cx).is_scalable(cx);
        let is_plain = op.is::<LoadOp>(cx) || op.is::<StoreOp>(cx);
        if !(memref.is_last_dim_unit_stride(cx) || is_plain && is_single) {
            return b.mismatch("the last dimension of the memref does not have a stride of one");
        }
        let (element, row) = (b.convert(element(cx, memref))?, b.convert(row.ty(cx))?);
        let natural = || preferred_alignment(cx, op, if aligns_to_vector { row } else { element });
        let given = op.attribute(cx, "alignment").and_then(|alignment| alignment.as_i64(cx));
        let alignment = given.map_or_else(|| natural()?.try_into().ok(), |given| given.try_into().ok()).matched()?;
        let indices = &operands[base + 1..][..rank(cx, memref)];
        let address =
            Descriptor::new(operands[base], memref).element_address(b, element, indices, GEPNoWrapFlags::NONE)?;
        Ok(Self { address, element, row, alignment })
    }

    /// Gives the load or the store that stands for `op` its attributes.
    fn annotate(&self, b: &mut Builder, op: Op, new: Op) -> Result<()> {
        let cx = b.cx;
        if op.attribute(cx, "nontemporal").and_then(|flag| flag.as_bool(cx)) == Some(true) {
            b.set_attribute(new, "nontemporal", Attribute::unit(cx))?;
        }
        b.set_attribute(new, "alignment", Attribute::i64(cx, self.alignment.into()))
    }

    /// A vector with the address of each lane.
    fn addresses(&self, b: &mut Builder, offsets: Value) -> Result<Value> {
        let (cx, location) = (b.cx, b.location);
        let ty = vector_type(cx, &dims(cx, offsets), self.address.ty(cx))?;
        Ok(llvm::GEPOp::create(b, location, ty, self.address, &[offsets], &[llvm::DYNAMIC_INDEX], self.element)?
            .to_value(cx))
    }
}

/// LLVM's default layout demands less of a wide integer than it prefers, and than allocations give it.
fn preferred_alignment(cx: &Context, op: Op, ty: Type) -> Option<u64> {
    let (size, alignment) = DataLayout::at(cx, op).size_and_alignment(ty)?;
    Some(if ty.is_integer(cx) && size.is_multiple_of(8) { alignment.max(8) } else { alignment })
}

/// The `arg_attrs` that give the alignment of `op`, if it has one, to one of the three operands of an intrinsic.
fn pointer_alignment(b: &Builder, op: Op, pointer: usize) -> Option<NamedAttribute> {
    let cx = b.cx;
    let alignment = NamedAttribute::new(cx, "llvm.align", op.attribute(cx, "alignment")?);
    let entries = [0, 1, 2].map(|operand| Attribute::dictionary(cx, (operand == pointer).then_some(alignment)));
    Some(NamedAttribute::new(cx, "arg_attrs", Attribute::array(cx, &entries)))
}

fn type_cast(b: &mut Builder, op: TypeCastOp, operands: &Adaptor) -> PatternResult {
    let (cx, from, to) = (b.cx, op.memref(b.cx).ty(b.cx), op.result(b.cx).ty(b.cx));
    require(from.is_static_contiguous_row_major(cx) && Descriptor::is_static(b, to))?;
    let (strides, offset) = to.strides_and_offset(cx).matched()?;
    let (source, element) = (Descriptor::new(operands[0], from), b.convert(element(cx, from))?);
    let mut result = Descriptor::poison(b, to)?;
    source.allocated(b).and_then(|allocated| result.set_allocated(b, allocated))?;
    source.buffer(b, element).and_then(|aligned| result.set_aligned(b, aligned))?;
    b.index(offset).and_then(|offset| result.set_offset(b, offset))?;
    for (dim, (&size, stride)) in to.shape(cx).unwrap_or_default().iter().zip(strides).enumerate() {
        b.index(size).and_then(|size| result.set_size(b, dim, size))?;
        b.index(stride).and_then(|stride| result.set_stride(b, dim, stride))?;
    }
    b.replace(op, &[result.value])
}
