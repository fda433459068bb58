//! Buffers that hold a vector while loops go over its rows, since only the last dimension can take a dynamic index.

use stratir_core::define::AutomaticAllocationScope;
use stratir_core::{Block, Context, InsertionPoint, Op, Result, Type, Value};
use stratir_dialects::internal::shape::{dims, element, shape, vector_type};
use stratir_dialects::memref::{AllocaOp, LoadOp, StoreOp};
use stratir_dialects::vector::TypeCastOp;

use crate::emit::{Emitter, emit};

/// A place in a buffer on the stack, through which loops can reach the rows of a vector.
#[derive(Clone)]
pub(super) struct Staged {
    pub buffer: Value,
    indices: Vec<Value>,
}

impl Staged {
    /// Allocates the buffer just before `start`.
    pub fn new(e: &mut Emitter, start: Op, vector: Type) -> Result<Self> {
        let ty = Type::memref(e.cx, &[], vector)?;
        let buffer = e.at(InsertionPoint::Before(start), |e| AllocaOp::create(e.ir, e.location, ty, &[], &[]))?;
        Ok(Self { buffer: buffer.to_value(e.cx), indices: Vec::new() })
    }

    /// The same memory, with the first dimension of its vectors as the last of the memref.
    pub fn unpacked(&self, e: &mut Emitter) -> Result<Self> {
        let (cx, vector) = (e.cx, element(e.cx, self.buffer));
        let row = vector_type(cx, &dims(cx, vector)[1..], element(cx, vector))?;
        let ty = Type::memref(cx, &[shape(cx, self.buffer), &shape(cx, vector)[..1]].concat(), row)?;
        Ok(Self { buffer: emit!(e, TypeCastOp(ty, self.buffer)), indices: self.indices.clone() })
    }

    pub fn at(mut self, row: Value) -> Self {
        self.indices.push(row);
        self
    }

    pub fn load(&self, e: &mut Emitter) -> Result<Value> {
        Ok(emit!(e, LoadOp(self.buffer, &self.indices)))
    }

    pub fn store(&self, e: &mut Emitter, value: Value) -> Result<()> {
        StoreOp::create(e.ir, e.location, value, self.buffer, &self.indices).map(drop)
    }
}

/// The block at whose start the buffers of `op` are allocated.
pub(super) fn allocation_block(cx: &Context, op: Op) -> Option<Block> {
    let is_in_scope = |inner: &Op| inner.parent_op(cx).is_some_and(|it| it.has_trait(cx, AutomaticAllocationScope));
    std::iter::once(op).chain(op.ancestors(cx)).find(is_in_scope)?.parent_region(cx)?.entry_block(cx)
}

/// The first op of the function that `op` is in. What is allocated there is allocated once, even if `op` is in a loop.
pub(super) fn start_of_function(cx: &Context, op: Op) -> Option<Op> {
    let mut around = std::iter::once(op).chain(op.ancestors(cx));
    let outermost = around.find(|op| op.parent_op(cx).is_some_and(|it| it.is_isolated_from_above(cx)))?;
    outermost.parent_op(cx).filter(|function| function.has_trait(cx, AutomaticAllocationScope))?;
    outermost.parent_region(cx)?.entry_block(cx)?.first_op(cx)
}
