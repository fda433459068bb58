//! A method of the builder for each common op of the llvm dialect.

use smallvec::SmallVec;
use stratir_core::define::{DefinedOp, TypedOp};
use stratir_core::{Attribute, Block, Error, Identifier, Result, Type, Value};
use stratir_dialects::llvm::{self, ArrayType, GEPNoWrapFlags, ICmpPredicate, PointerType, StructType};

use super::Builder;

/// An index of `getelementptr`.
#[derive(Clone, Copy)]
pub(crate) enum Index {
    Constant(i32),
    Value(Value),
}

macro_rules! binary {
    ($($name:ident => $op:ident),*) => {$(
        pub(crate) fn $name(&mut self, lhs: Value, rhs: Value) -> Result<Value> {
            self.apply(llvm::$op::definition, &[lhs, rhs])
        }
    )*};
}

impl Builder<'_, '_, '_> {
    binary!(add => AddOp, sub => SubOp, mul => MulOp);

    /// The type of a pointer in the default address space.
    pub(crate) fn pointer_type(&self) -> Type {
        *PointerType::plain(self.cx)
    }

    pub(crate) fn constant(&mut self, ty: Type, value: Attribute) -> Result<Value> {
        let location = self.location;
        Ok(llvm::ConstantOp::create(self, location, ty, value)?.to_value(self.cx))
    }

    /// `llvm.mlir.constant(1 : index) : i64`.
    pub(crate) fn index(&mut self, value: i64) -> Result<Value> {
        self.constant(self.types.index, Attribute::index(self.cx, value))
    }

    /// `llvm.mlir.constant(1 : i32) : i32`, or a splat if `ty` is a vector.
    pub(crate) fn int(&mut self, ty: Type, value: i64) -> Result<Value> {
        let value = Attribute::integer(self.cx, ty.element_type(self.cx), value)?;
        self.splat(ty, value)
    }

    /// The constant `value`, in each element if `ty` is a vector.
    pub(crate) fn splat(&mut self, ty: Type, value: Attribute) -> Result<Value> {
        let value = if ty.is_vector(self.cx) { Attribute::splat(self.cx, ty, value)? } else { value };
        self.constant(ty, value)
    }

    pub(crate) fn poison(&mut self, ty: Type) -> Result<Value> {
        self.value(llvm::PoisonOp::definition, ty, &[])
    }

    pub(crate) fn icmp(&mut self, predicate: ICmpPredicate, lhs: Value, rhs: Value) -> Result<Value> {
        let location = self.location;
        Ok(llvm::ICmpOp::create(self, location, lhs, rhs, predicate)?.to_value(self.cx))
    }

    pub(crate) fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Result<Value> {
        self.value(llvm::SelectOp::definition, if_true.ty(self.cx), &[condition, if_true, if_false])
    }

    /// Extends or truncates integers to `ty`, if they have another width.
    pub(crate) fn resize(&mut self, value: Value, ty: Type, is_signed: bool) -> Result<Value> {
        let width = |ty: Type| ty.element_type(self.cx).bit_width(self.cx);
        match width(value.ty(self.cx)).cmp(&width(ty)) {
            std::cmp::Ordering::Equal => Ok(value),
            std::cmp::Ordering::Greater => self.value(llvm::TruncOp::definition, ty, &[value]),
            std::cmp::Ordering::Less if is_signed => self.value(llvm::SExtOp::definition, ty, &[value]),
            std::cmp::Ordering::Less => self.value(llvm::ZExtOp::definition, ty, &[value]),
        }
    }

    /// The type at a position in an aggregate.
    pub(crate) fn type_at(&self, aggregate: Type, position: &[i64]) -> Result<Type> {
        let cx = self.cx;
        let ty = position.iter().try_fold(aggregate, |ty, &index| match ty.cast::<ArrayType>(cx) {
            Some(array) => Some(array.element(cx)),
            None => ty.cast::<StructType>(cx)?.field(cx, index),
        });
        ty.ok_or_else(|| Error::new(stratir_core::message!(cx, "{} has no part at {position:?}", aggregate)))
    }

    /// `llvm.extractvalue`.
    pub(crate) fn extract(&mut self, aggregate: Value, position: &[i64]) -> Result<Value> {
        let (ty, location) = (self.type_at(aggregate.ty(self.cx), position)?, self.location);
        Ok(llvm::ExtractValueOp::create(self, location, ty, aggregate, position)?.to_value(self.cx))
    }

    /// `llvm.insertvalue`.
    pub(crate) fn insert(&mut self, aggregate: Value, value: Value, position: &[i64]) -> Result<Value> {
        let location = self.location;
        Ok(llvm::InsertValueOp::create(self, location, aggregate, value, position)?.to_value(self.cx))
    }

    /// A struct or an array of type `ty` that holds `fields`.
    pub(crate) fn aggregate(&mut self, ty: Type, fields: &[Value]) -> Result<Value> {
        let empty = self.poison(ty)?;
        (0..).zip(fields).try_fold(empty, |aggregate, (index, &field)| self.insert(aggregate, field, &[index]))
    }

    /// `llvm.getelementptr`.
    pub(crate) fn gep(&mut self, element: Type, base: Value, indices: &[Index]) -> Result<Value> {
        self.gep_with(element, base, indices, GEPNoWrapFlags::NONE)
    }

    pub(crate) fn gep_with(
        &mut self,
        element: Type,
        base: Value,
        indices: &[Index],
        flags: GEPNoWrapFlags,
    ) -> Result<Value> {
        let (mut constants, mut values) = (SmallVec::<[i32; 4]>::new(), SmallVec::<[Value; 4]>::new());
        for &index in indices {
            constants.push(match index {
                Index::Constant(constant) => constant,
                Index::Value(value) => {
                    values.push(value);
                    llvm::DYNAMIC_INDEX
                }
            });
        }
        let (cx, location) = (self.cx, self.location);
        let gep = llvm::GEPOp::build(self, location, base.ty(cx), base, &values, &constants, element);
        Ok(gep.no_wrap_flags(flags).finish()?.to_value(cx))
    }

    pub(crate) fn alloca(&mut self, element: Type, count: Value) -> Result<Value> {
        let (pointer, location) = (self.pointer_type(), self.location);
        Ok(llvm::AllocaOp::create(self, location, pointer, count, element)?.to_value(self.cx))
    }

    /// Stores a value in a new slot on the stack, and gives its address.
    pub(crate) fn spill(&mut self, value: Value) -> Result<Value> {
        let one = self.index(1)?;
        let slot = self.alloca(value.ty(self.cx), one)?;
        self.store(value, slot).map(|()| slot)
    }

    pub(crate) fn load(&mut self, ty: Type, address: Value) -> Result<Value> {
        self.value(llvm::LoadOp::definition, ty, &[address])
    }

    pub(crate) fn store(&mut self, value: Value, address: Value) -> Result<()> {
        let location = self.location;
        llvm::StoreOp::create(self, location, value, address).map(drop)
    }

    pub(crate) fn memcpy(&mut self, to: Value, from: Value, bytes: Value) -> Result<()> {
        let location = self.location;
        llvm::MemcpyOp::create(self, location, to, from, bytes, false).map(drop)
    }

    /// The address of a global or a function in the default address space.
    pub(crate) fn address_of(&mut self, name: Identifier) -> Result<Value> {
        let (pointer, location) = (self.pointer_type(), self.location);
        Ok(llvm::AddressOfOp::create(self, location, pointer, name)?.to_value(self.cx))
    }

    pub(crate) fn call(
        &mut self,
        callee: Identifier,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Result<Option<Value>> {
        let (cx, location) = (self.cx, self.location);
        let call = llvm::CallOp::build(self, location, result, arguments, &[]).callee(callee).finish()?;
        Ok(call.op().results(cx).next())
    }

    pub(crate) fn cond_br(&mut self, condition: Value, if_true: Block, if_false: Block) -> Result<()> {
        let location = self.location;
        llvm::CondBrOp::create(self, location, condition, &[], &[], if_true, if_false).map(drop)
    }

    pub(crate) fn ret(&mut self, value: Option<Value>) -> Result<()> {
        let location = self.location;
        llvm::ReturnOp::create(self, location, value).map(drop)
    }
}
