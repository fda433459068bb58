//! How values cross the border of a function.
//!
//! A memref goes in as the fields of its descriptor, and comes out as the descriptor; or both ways as a bare pointer.
//! Several results come out as one struct.

use stratir_core::define::PatternResult;
use stratir_core::{Op, Result, Type, Value};
use stratir_dialects::llvm::StructType;

use crate::support::{Builder, Descriptor, UnrankedDescriptor, pointer_to};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Convention {
    Descriptors,
    BarePointers,
}

impl Convention {
    /// That of `function`, or the default one if it is unknown.
    pub(super) fn of(b: &Builder, function: Option<Op>) -> Self {
        let asks = function.is_some_and(|function| function.discardable_attribute(b.cx, "llvm.bareptr").is_some());
        if asks || b.types.bare_pointers { Self::BarePointers } else { Self::Descriptors }
    }

    /// The type that a result has on its way out.
    pub(super) fn result_type(self, b: &mut Builder, ty: Type) -> PatternResult<Type> {
        let converted = b.convert(ty)?;
        match self {
            Self::BarePointers if Descriptor::is_static(b, ty) => Ok(pointer_to(b.cx, ty)?),
            Self::BarePointers if ty.is_memref(b.cx) => b.mismatch("a bare pointer needs a static shape and layout"),
            _ => Ok(converted),
        }
    }

    /// The types that an argument has on its way in.
    pub(super) fn argument_types(self, b: &mut Builder, ty: Type) -> PatternResult<Vec<Type>> {
        let whole = self.result_type(b, ty)?;
        let is_expanded = self == Self::Descriptors && ty.is_memref(b.cx);
        Ok(if is_expanded { b.types.descriptor_fields(b.cx, ty)? } else { vec![whole] })
    }

    /// The one type, if any, that a function with these results returns.
    pub(super) fn packed_type(
        self,
        b: &mut Builder,
        results: impl Iterator<Item = Type>,
    ) -> PatternResult<Option<Type>> {
        let types = results.map(|ty| self.result_type(b, ty)).collect::<PatternResult<Vec<_>>>()?;
        Ok(if types.len() > 1 { Some(*StructType::literal(b.cx, &types, false)?) } else { types.first().copied() })
    }

    /// The arguments that stand for `value`, whose type was `ty`.
    pub(super) fn pass(self, b: &mut Builder, value: Value, ty: Type) -> Result<Vec<Value>> {
        match self {
            _ if !ty.is_memref(b.cx) => Ok(vec![value]),
            Self::BarePointers => Ok(vec![Descriptor::new(value, ty).aligned(b)?]),
            Self::Descriptors if ty.is_ranked_memref(b.cx) => Descriptor::new(value, ty).unpack(b),
            Self::Descriptors => UnrankedDescriptor::new(value, ty).unpack(b),
        }
    }

    /// What a function returns for `value`, whose type was `ty`.
    pub(super) fn give(self, b: &mut Builder, value: Value, ty: Type) -> Result<Value> {
        match self {
            _ if !ty.is_memref(b.cx) => Ok(value),
            Self::BarePointers => Descriptor::new(value, ty).allocated(b),
            Self::Descriptors if ty.is_ranked_memref(b.cx) => Ok(value),
            Self::Descriptors => move_ranked_part(b, UnrankedDescriptor::new(value, ty), true),
        }
    }

    /// What a caller makes of a returned `value`, whose type was `ty`.
    pub(super) fn take(self, b: &mut Builder, value: Value, ty: Type) -> Result<Value> {
        match self {
            _ if !ty.is_memref(b.cx) => Ok(value),
            Self::BarePointers => Ok(Descriptor::from_static_shape(b, ty, value, value)?.value),
            Self::Descriptors if ty.is_ranked_memref(b.cx) => Ok(value),
            Self::Descriptors => move_ranked_part(b, UnrankedDescriptor::new(value, ty), false),
        }
    }
}

/// The ranked part of an unranked descriptor lives on the stack, so it leaves a function by way of the heap.
fn move_ranked_part(b: &mut Builder, descriptor: UnrankedDescriptor, is_to_heap: bool) -> Result<Value> {
    let bytes = descriptor.ranked_bytes(b)?;
    let heap = if is_to_heap { b.call_runtime("malloc", &[bytes], Some(b.pointer_type()))? } else { None };
    let copy = heap.map_or_else(|| b.alloca(Type::integer(b.cx, 8), bytes), Ok)?;
    let source = descriptor.ranked(b)?;
    b.memcpy(copy, source, bytes)?;
    if !is_to_heap {
        b.call_runtime("free", &[source], None)?;
    }
    let mut moved = UnrankedDescriptor::poison(b, descriptor.ty)?;
    let rank = descriptor.rank(b)?;
    moved.set_rank(b, rank)?;
    moved.set_ranked(b, copy)?;
    Ok(moved.value)
}
