//! MLIR's standard dialects. Each is a cargo feature of its name, and has a page in `docs/dialects`.
//!
//! An op has a typed view, named as its class is in MLIR less any prefix for the dialect. The view has `create`, `build`
//! for what is optional, and a getter and a setter for each part. It derefs to the template that it shares with similar
//! ops, and at last to [`Op`](crate::Op). An attribute is read and written as the
//! [`Value`](crate::define::AttrConstraint::Value) of its constraint.
//!
//! ```
#![doc = setup!()]
//! use stratir::dialects::arith::{AddIOp, ConstantOp, IntBinaryOp, IntegerOverflowFlags};
//!
//! let one = ConstantOp::create(ir, location, Attribute::i32(cx, 1))?.to_value(cx);
//! let sum = AddIOp::build(ir, location, one, one).overflow_flags(IntegerOverflowFlags::NSW).finish()?;
//! assert_eq!((sum.lhs(cx), sum.operand_count(cx)), (one, 2));
//! assert!(sum.is::<IntBinaryOp>(cx));
//! # Ok::<(), stratir::Error>(())
//! ```

#[cfg(feature = "irdl")]
pub use stratir_dialects::irdl;
pub use stratir_dialects::{all, register_passes};

#[cfg(feature = "affine")]
pub mod affine {
    //! Loops, conditions and memory accesses whose indices are affine expressions.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::affine::ApplyOp;
    //! use stratir::dialects::index::ConstantOp;
    //! use stratir::{AffineExpr, AffineMap};
    //!
    //! let map = AffineMap::get(cx, 1, 0, &[AffineExpr::dim(cx, 0).mul_constant(cx, 4)])?;
    //! let row = ConstantOp::create(ir, location, 3)?.to_value(cx);
    //! let offset = ApplyOp::create(ir, location, &[row], map)?;
    //! assert_eq!(offset.map(cx).constant_fold(cx, &[Some(3)]), Some(vec![12]));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::affine::*;
}

#[cfg(feature = "arith")]
pub mod arith {
    //! Integer and floating-point arithmetic on scalars, vectors and tensors.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::arith::{CmpIOp, CmpIPredicate, ConstantOp};
    //!
    //! let one = ConstantOp::create(ir, location, Attribute::i32(cx, 1))?.to_value(cx);
    //! let less = CmpIOp::create(ir, location, one, one, CmpIPredicate::Slt)?;
    //! assert_eq!(less.result(cx).ty(cx), Type::bool(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::arith::*;
}

#[cfg(feature = "async")]
pub mod r#async {
    //! Tasks that run concurrently, and the coroutines and runtime calls that they lower to.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::r#async::ValueType;
    //!
    //! let future = ValueType::get(cx, Type::index(cx))?;
    //! assert_eq!(future.to_text(cx), "!async.value<index>");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::r#async::*;
}

#[cfg(feature = "bufferization")]
pub mod bufferization {
    //! The ops at the border between tensors and buffers.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::bufferization::ToTensorOp;
    //! use stratir::dialects::memref::AllocOp;
    //!
    //! let buffer = AllocOp::create(ir, location, Type::parse(cx, "memref<4xf32>")?, &[], &[])?.to_value(cx);
    //! let tensor = ToTensorOp::build(ir, location, Type::parse(cx, "tensor<4xf32>")?, buffer).restrict(true).finish()?;
    //! assert!(tensor.restrict(cx) && !tensor.writable(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::bufferization::*;
}

#[cfg(feature = "cf")]
pub mod cf {
    //! Branches between blocks.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::cf::BranchOp;
    //!
    //! let module = parse("func.func @f() { cf.br ^end  ^end: return }")?;
    //! let branch = module.walk(cx).collect_ops()[0].cast::<BranchOp>(cx).unwrap();
    //! assert_eq!(branch.dest(cx).single_predecessor(cx), branch.parent_block(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::cf::*;
}

#[cfg(feature = "complex")]
pub mod complex {
    //! Arithmetic on complex numbers.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::{arith, complex};
    //!
    //! let one = arith::ConstantOp::create(ir, location, Attribute::parse(cx, "1.0 : f32")?)?.to_value(cx);
    //! let number = complex::CreateOp::create(ir, location, Type::complex(cx, one.ty(cx))?, one, one)?.to_value(cx);
    //! assert_eq!(complex::ReOp::create(ir, location, number)?.real(cx).ty(cx), one.ty(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::complex::*;
}

#[cfg(feature = "dlti")]
pub mod dlti {
    //! Attributes that describe data layouts and targets.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::dlti::DataLayoutEntryAttr;
    //!
    //! let entry = DataLayoutEntryAttr::get(cx, Attribute::string(cx, "dlti.endianness"), Attribute::string(cx, "little"))?;
    //! assert_eq!(entry.to_text(cx), r#"#dlti.dl_entry<"dlti.endianness", "little">"#);
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::dlti::*;
}

#[cfg(feature = "func")]
pub mod func {
    //! Functions and calls.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::InsertionPoint;
    //! use stratir::dialects::func::{FuncOp, ReturnOp};
    //!
    //! let function = FuncOp::create(ir, location, stratir::Identifier::new(cx, "same"), Type::parse(cx, "(i32) -> i32")?)?;
    //! let entry = function.add_entry_block(ir, &[location])?;
    //! ir.set_insertion_point(InsertionPoint::End(entry));
    //! ReturnOp::create(ir, location, &[entry.argument(cx, 0)])?;
    //! assert_eq!(function.to_text(cx).trim(), "func.func @same(%arg0: i32) -> i32 {\n  return %arg0 : i32\n}");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::func::*;
}

#[cfg(feature = "gpu")]
pub mod gpu {
    //! Kernels, their launches, and what host and device code need around them.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::gpu::{Dimension, ThreadIdOp};
    //!
    //! let thread = ThreadIdOp::build(ir, location, Dimension::X).upper_bound(Some(32)).finish()?;
    //! assert!(thread.to_text(cx).contains("gpu.thread_id  x upper_bound 32"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::gpu::*;
}

#[cfg(feature = "index")]
pub mod index {
    //! Arithmetic on integers as wide as a pointer, which may be 32 or 64 bits.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::index::{AddOp, ConstantOp};
    //!
    //! let two = ConstantOp::create(ir, location, 2)?.to_value(cx);
    //! let sum = AddOp::create(ir, location, two, two)?;
    //! assert_eq!(ir.fold(sum.into())?.unwrap().results()[0].as_constant_i64(cx), Some(4));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::index::*;
}

#[cfg(feature = "linalg")]
pub mod linalg {
    //! Linear algebra on tensors and buffers.
    //!
    //! Most of its ops are a [`StructuredOp`]: a nest of loops, an indexing map from the loops to each operand, and a body
    //! that works on single elements.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::linalg::{IteratorType, StructuredOp};
    //!
    //! let module = parse(
    //!     "%a = memref.alloc() : memref<2x2xf32>
    //!      linalg.matmul ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)",
    //! )?;
    //! let product = module.region(cx, 0).ops(cx).find_map(|op| op.cast::<StructuredOp>(cx)).unwrap();
    //! assert_eq!(product.loops(cx), [IteratorType::Parallel, IteratorType::Parallel, IteratorType::Reduction]);
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::linalg::*;
}

#[cfg(feature = "llvm")]
pub mod llvm {
    //! LLVM IR's instructions, types, metadata and intrinsics.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::llvm::{PointerType, StructType, ZeroOp};
    //!
    //! let slice = StructType::literal(cx, &[PointerType::plain(cx).into(), Type::integer(cx, 64)], false)?;
    //! let empty = ZeroOp::create(ir, location, slice.into())?;
    //! assert_eq!(empty.to_text(cx).trim(), "%0 = llvm.mlir.zero : !llvm.struct<(ptr, i64)>");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::llvm::*;
}

#[cfg(feature = "math")]
pub mod math {
    //! Mathematical functions on scalars, vectors and tensors.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::{arith, math};
    //!
    //! let nine = arith::ConstantOp::create(ir, location, Attribute::parse(cx, "9.0 : f64")?)?.to_value(cx);
    //! let root = math::SqrtOp::build(ir, location, nine).fastmath(arith::FastMathFlags::NNAN).finish()?;
    //! assert!(root.fastmath(cx).contains(arith::FastMathFlags::NNAN));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::math::*;
}

#[cfg(feature = "memref")]
pub mod memref {
    //! Buffers, views of them, and access to their elements.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::memref::{AllocOp, LoadOp};
    //!
    //! let cell = AllocOp::create(ir, location, Type::memref(cx, &[], Type::index(cx))?, &[], &[])?.to_value(cx);
    //! assert_eq!(LoadOp::create(ir, location, cell, &[])?.result(cx).ty(cx), Type::index(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::memref::*;
}

#[cfg(feature = "scf")]
pub mod scf {
    //! Structured control flow.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::scf::ForOp;
    //!
    //! let module = parse("%n = index.constant 8  scf.for %i = %n to %n step %n {}")?;
    //! let repeat = module.region(cx, 0).ops(cx).find_map(|op| op.cast::<ForOp>(cx)).unwrap();
    //! assert_eq!(repeat.upper_bound(cx).as_constant_i64(cx), Some(8));
    //! assert_eq!(repeat.induction_variable(cx), repeat.body(cx).argument(cx, 0));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::scf::*;
}

#[cfg(feature = "tensor")]
pub mod tensor {
    //! Making, reading, slicing and reshaping tensors.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::tensor::EmptyOp;
    //!
    //! let empty = EmptyOp::create(ir, location, Type::tensor(cx, &[2, 3], Type::bool(cx))?, &[])?;
    //! assert_eq!(empty.to_text(cx).trim(), "%0 = tensor.empty() : tensor<2x3xi1>");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::tensor::*;
}

#[cfg(feature = "ub")]
pub mod ub {
    //! Undefined behaviour.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::ub::PoisonOp;
    //!
    //! let poison = PoisonOp::create(ir, location, Type::index(cx))?;
    //! assert_eq!(poison.to_text(cx).trim(), "%0 = ub.poison : index");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::ub::*;
}

#[cfg(feature = "vector")]
pub mod vector {
    //! Operations on n-dimensional SIMD values, independent of any target.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::vector::StepOp;
    //!
    //! let lanes = StepOp::create(ir, location, Type::vector(cx, &[4], Type::index(cx))?)?;
    //! assert_eq!(lanes.to_text(cx).trim(), "%0 = vector.step : vector<4xindex>");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_dialects::vector::*;
}
