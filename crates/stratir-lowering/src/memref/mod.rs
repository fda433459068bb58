//! `finalize-memref-to-llvm`: the ops of the memref dialect, as instructions on descriptors.

mod access;
mod allocation;
mod casts;
mod copy;
mod queries;
mod views;

use stratir_core::define::{DefinedOp, PatternResult};
use stratir_core::{Block, DYNAMIC, Ir, Op, Result, Type, Value};
use stratir_dialects::internal::can_split_at;
use stratir_dialects::{llvm, memref};
use stratir_passes::{Changed, Options, Pass, PassInfo, PassRun};

use self::allocation::Allocator;
use crate::passes::index_bitwidth_option;
use crate::support::{Builder, Index, LlvmTypes, Lowering, Patterns, llvm_target};

/// What the files of this folder name.
mod prelude {
    pub(super) use stratir_core::define::{DefinedOp, PatternResult, TypedOp};
    pub(super) use stratir_core::{Attribute, DYNAMIC, InsertionPoint, Op, Result, Type, Value};
    pub(super) use stratir_dialects::llvm::{self, GEPNoWrapFlags};
    pub(super) use stratir_dialects::memref;

    pub(super) use super::{element_type, index_or_next, size_in_bytes, split_around};
    pub(super) use crate::support::{Adaptor, Builder, Descriptor, Index, UnrankedDescriptor, pointer_to};
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    add_patterns_with(patterns, Allocator::default());
}

fn add_patterns_with(patterns: &mut Patterns<'_>, allocator: Allocator) {
    const NEEDS_EXPANSION: &str = "'expand-strided-metadata' has to run first";
    patterns
        .add(move |b, op, operands| allocator.lower_alloc(b, op, operands))
        .add(move |b, op, operands| allocator.lower_dealloc(b, op, operands))
        .add(allocation::lower_alloca)
        .add_rewrite(allocation::lower_alloca_scope)
        .add_rewrite(allocation::lower_global)
        .add_rewrite(allocation::lower_get_global)
        .add(access::lower_load)
        .add(access::lower_store)
        .add(access::lower_prefetch)
        .add(access::lower_atomic)
        .add(access::lower_generic_atomic)
        .add(access::lower_assume_alignment)
        .add(access::lower_distinct_objects)
        .add(casts::lower_cast)
        .add(casts::lower_memory_space_cast)
        .add(copy::lower_copy)
        .add(queries::lower_dim)
        .add(queries::lower_rank)
        .add(queries::lower_aligned_pointer)
        .add(queries::lower_strided_metadata)
        .add(views::lower_reinterpret_cast)
        .add(views::lower_reshape)
        .add(views::lower_transpose)
        .add(views::lower_view)
        .add_rewrite(|b, _: memref::SubViewOp| b.mismatch(NEEDS_EXPANSION))
        .add_rewrite(|b, _: memref::ExpandShapeOp| b.mismatch(NEEDS_EXPANSION))
        .add_rewrite(|b, _: memref::CollapseShapeOp| b.mismatch(NEEDS_EXPANSION));
}

#[derive(Clone, Debug, Default)]
pub(crate) struct FinalizeMemRefToLlvm {
    index_bitwidth: u32,
    allocator: Allocator,
}

impl Pass for FinalizeMemRefToLlvm {
    fn info(&self) -> PassInfo {
        PassInfo::new("finalize-memref-to-llvm", "Lower memref ops to the llvm dialect, once their views are expanded")
            .with_display_name("FinalizeMemRefToLLVMConversionPass")
            .on("builtin.module")
    }

    fn options(&mut self, options: &mut Options) {
        index_bitwidth_option(options, &mut self.index_bitwidth);
        options
            .add("use-aligned-alloc", "Allocate with aligned_alloc, not malloc", &mut self.allocator.is_aligned)
            .add(
                "use-generic-functions",
                "Call _mlir_memref_to_llvm_alloc and its like, not the C library",
                &mut self.allocator.is_generic,
            );
    }

    fn run(&self, ir: &mut Ir, root: Op, _: &mut PassRun) -> Result<Changed> {
        let lowering = Lowering::new(LlvmTypes::at(ir, root, self.index_bitwidth)?);
        Ok(lowering.apply(ir, root, &llvm_target(), |patterns| add_patterns_with(patterns, self.allocator))?.into())
    }
}

/// The LLVM type of the elements of a memref.
fn element_type(b: &mut Builder, memref: Type) -> PatternResult<Type> {
    b.convert(memref.element_type(b.cx))
}

/// A constant for `number`, or the next of `dynamic` if it is [`DYNAMIC`].
fn index_or_next(b: &mut Builder, number: i64, dynamic: &mut impl Iterator<Item = Value>) -> Result<Value> {
    (number == DYNAMIC).then(|| dynamic.next()).flatten().map_or_else(|| b.index(number), Ok)
}

/// The size of `count` values of an LLVM type. It is an offset from null, so that LLVM's data layout decides.
fn size_in_bytes(b: &mut Builder, element: Type, count: Index) -> Result<Value> {
    let (pointer, index) = (b.pointer_type(), b.types.index);
    let null = b.value(llvm::ZeroOp::definition, pointer, &[])?;
    let end = b.gep(element, null, &[count])?;
    b.value(llvm::PtrToIntOp::definition, index, &[end])
}

/// Splits the block of `op` before it, if its region can hold more blocks.
fn split_around(b: &mut Builder, op: Op) -> PatternResult<(Block, Block)> {
    if !can_split_at(b.cx, op) {
        return b.mismatch("the region around it can hold only one block");
    }
    Ok(b.split_before(op)?)
}
