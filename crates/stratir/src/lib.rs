//! MLIR in Rust: the same IR, text and diagnostics as MLIR 22, with no LLVM.
//!
//! A [`Context`] owns everything. An [`Op`], [`Value`], [`Block`], [`Region`], [`Type`] or [`Attribute`] is a `Copy`
//! handle that reads through the context, and an [`Ir`] makes every change.
//!
//! ```
//! use stratir::dialects::arith::ConstantOp;
//! use stratir::text::{ParseOptions, Source, parse_source};
//! use stratir::{Attribute, Context, InsertionPoint, Ir, Location, Type};
//!
//! let cx = &Context::new();
//! cx.register_dialects(stratir::dialects::all())?;
//! let (ir, location) = (&mut Ir::new(cx), Location::unknown(cx));
//! let parse = |text: &str| parse_source(&mut Ir::new(cx), &Source::new("a.mlir", text), &ParseOptions::new());
//!
//! let module = parse("%one = arith.constant 1 : i32")?;
//! let one = module.region(cx, 0).ops(cx).next().unwrap();
//! ir.set_insertion_point(InsertionPoint::After(one));
//! let two = ConstantOp::create(ir, location, Attribute::i32(cx, 2))?;
//! ir.replace_op_with(one, two)?;
//!
//! stratir::verify(cx, module)?;
//! assert_eq!(module.to_text(cx).trim(), "module {\n  %c2_i32 = arith.constant 2 : i32\n}");
//! # Ok::<(), stratir::Error>(())
//! ```
//!
//! The examples of the modules use `cx`, `ir`, `location` and `parse` as they are made here.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! | --- | --- | --- |
//! | `all-dialects` | yes | Every module of [`dialects`]. Each is also a feature of its own name |
//! | `lowering` | yes | The module `lowering` |
//! | `llvm-ir` | yes | The module `llvm_ir` |
//! | `jit` | no | The module `jit`, and Cranelift with it |
//!
//! # Stability
//!
//! A program that uses only what this documentation shows keeps working with later releases. These are no promise, and
//! may change in any release:
//!
//! - Items marked `#[doc(hidden)]`. They are there for the macros, the tools, the C API and the Python package.
//! - The inner crates, such as `stratir-core`. Depend on `stratir` alone.
//! - Implementations of other crates' traits, such as `bytemuck::TransparentWrapper`. Those of `std` stay.
//! - The values in [`limits`], which may rise, and what `Debug` and `Hash` give.

/// The lines of an example that make the names which the crate's own example shows.
macro_rules! setup {
    () => {
        "# use stratir::text::{ParseOptions, Source, parse_source};
# use stratir::{Attribute, Context, Ir, Location, Type};
# let cx = &Context::new();
# cx.register_dialects(stratir::dialects::all())?;
# let (ir, location) = (&mut Ir::new(cx), Location::unknown(cx));
# let parse = |text: &str| parse_source(&mut Ir::new(cx), &Source::new(\"a.mlir\", text), &ParseOptions::new());"
    };
}

pub mod dialects;

pub use stratir_core::bytecode;
pub use stratir_core::{
    AffineExpr, AffineExprKind, AffineMap, AffineOperator, ApFloat, ApInt, Attribute, AttributeKind, Block,
    BlockPosition, Blocks, Context, DYNAMIC, DenseElements, Diagnostic, Dominance, Error, FlatAffineExpr, FloatKind,
    HandlerId, Identifier, InsertionPoint, IntegerSet, Ir, Listener, Location, LocationKind, Mapping, MessagePart,
    NamedAttribute, Op, OpName, OpState, Operands, Ops, Region, Resource, Result, Results, Rounded, RoundingMode,
    Severity, Signedness, SparseElements, Status, Type, TypeKind, Use, Value, ValueDefinition, Visit, Walk, verify,
    verify_shallow,
};
pub use stratir_core::{attr_constraint, bail_op, dialect, ensure_at, ensure_op, message};

pub mod builtin {
    //! The builtin dialect, which every context has.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::builtin::ModuleOp;
    //!
    //! let module = ModuleOp::create_empty(ir, location)?;
    //! assert!(module.body(cx).unwrap().is_empty(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::builtin::*;
}

pub mod conversion {
    //! Dialect conversion: rewriting ops and types until a target accepts them.
    //!
    //! A [`ConversionTarget`] says which ops may stay, a [`TypeConverter`] what each type becomes, and
    //! [`ConversionPatterns`] how to rewrite the other ops. A [`Conversion`] runs the three.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::conversion::{Conversion, ConversionPatterns, ConversionTarget, TypeConverter};
    //! use stratir::dialects::{arith, index};
    //!
    //! let mut target = ConversionTarget::new();
    //! target.legal_dialect("arith").illegal_dialect("index");
    //! let mut patterns = ConversionPatterns::new();
    //! patterns.add(|rewriter, old: index::AddOp, operands| {
    //!     let location = old.location(rewriter.context());
    //!     let new = arith::AddIOp::create(rewriter, location, operands[0], operands[1])?;
    //!     Ok(rewriter.replace_op_with(old, new)?)
    //! });
    //!
    //! let module = parse("func.func @twice(%x: index) -> index { %y = index.add %x, %x  return %y : index }")?;
    //! Conversion::new(&target, &TypeConverter::identity(), &patterns).apply_partial(ir, module)?;
    //! assert!(module.to_text(cx).contains("arith.addi %arg0, %arg0 : index"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_passes::conversion::*;
}

pub mod dataflow {
    //! A solver for sparse forward dataflow analyses, and constant propagation on it.
    //!
    //! A [`ForwardAnalysis`] says what it knows about the results of a plain op, given what it knows about the operands.
    //! [`solve`] carries those facts through branches, region branches and calls until nothing changes. Code is taken to be
    //! dead until control is seen to reach it.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dataflow::{ConstantPropagation, solve};
    //!
    //! let module = parse("%two = arith.constant 2 : i32  %four = arith.muli %two, %two : i32")?;
    //! let product = module.region(cx, 0).ops(cx).last().unwrap().result(cx, 0);
    //! let solution = solve(ir, module, &mut ConstantPropagation::default())?;
    //! assert_eq!(solution.fact(product).unwrap().constant(), Some(Attribute::i32(cx, 4)));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_passes::dataflow::*;
}

pub mod define {
    //! Defining dialects: the constraints and traits that [`dialect!`](crate::dialect) names, and the tables that it makes.
    //!
    //! `docs/defining-dialects.md` is the reference of the macro. [`runtime`] builds the same tables while the program runs.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::define::*;
    //!
    //! stratir::dialect! {
    //!     /// A calculator.
    //!     dialect calc
    //!
    //!     /// Gives a number.
    //!     op number => NumberOp {
    //!         attributes { value: I64Attr }
    //!         results { result: I64 }
    //!         traits { Pure }
    //!         format: "$value attr-dict"
    //!     }
    //! }
    //!
    //! cx.register_dialect(&DIALECT)?;
    //! let number = NumberOp::create(ir, location, 7)?;
    //! assert_eq!(number.value(cx), 7);
    //! assert_eq!(number.to_text(cx).trim(), "%0 = calc.number 7");
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::define::*;
}

pub mod inlining {
    //! Putting the body of a function in place of one call. The [`Inline`](crate::transforms::Inline) pass does it for many.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::func::CallOp;
    //! use stratir::inlining::{CalleeBody, can_inline_call, inline_call};
    //! use stratir::symbols::SymbolTables;
    //!
    //! let module = parse("func.func @f() { return }  func.func @g() { call @f() : () -> ()  return }")?;
    //! let call = module.walk(cx).collect_ops().into_iter().find(|op| op.is::<CallOp>(cx)).unwrap();
    //! let callee = SymbolTables::new().resolve_callee(cx, call).unwrap();
    //! assert!(can_inline_call(cx, call, callee));
    //! inline_call(ir, call, callee, CalleeBody::Clone)?;
    //! assert!(!call.is_live(cx));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_passes::inlining::*;
}

pub mod interfaces {
    //! The standard op interfaces, through which transforms work on ops of any dialect.
    //!
    //! An interface is a Rust trait that an op's typed view implements, and that its definition lists as `dyn Trait`.
    //! [`Op::interface`](crate::Op::interface) finds it.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::interfaces::FunctionLike;
    //!
    //! let module = parse("func.func private @f(index)  llvm.func @g(i32)")?;
    //! for op in module.region(cx, 0).ops(cx) {
    //!     assert_eq!(op.interface::<dyn FunctionLike>(cx).unwrap().input_types(cx).len(), 1);
    //! }
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::interfaces::*;
}

#[cfg(feature = "jit")]
pub mod jit {
    //! Compiling a module for this machine and running it, and `stratir-run` as a library.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::jit::{EngineOptions, ExecutionEngine, Returned};
    //!
    //! let module = parse("func.func @main() -> i32 { %x = arith.constant 42 : i32  return %x : i32 }")?;
    //! // SAFETY: the module does nothing undefined.
    //! let returned = unsafe { ExecutionEngine::new(cx, module, &EngineOptions::new())?.run("main")? };
    //! assert_eq!(returned, Returned::I32(42));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_jit::{EngineOptions, ExecutionEngine, PackedFunction, Returned, run};
}

pub mod limits {
    //! Limits on what a context holds or a reader accepts, and the guard that makes recursion safe.
    //!
    //! `docs/limits.md` lists all limits.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::limits::{MAX_NESTING, with_stack};
    //!
    //! fn depth(cx: &Context, attribute: Attribute) -> usize {
    //!     let Some(elements) = attribute.as_array(cx) else { return 0 };
    //!     1 + with_stack(|| elements.iter().map(|&element| depth(cx, element)).max().unwrap_or(0))
    //! }
    //!
    //! let nested = |depth| Attribute::parse(cx, "[".repeat(depth) + &"]".repeat(depth));
    //! assert_eq!(depth(cx, nested(9_000)?), 9_000);
    //! assert!(nested(MAX_NESTING + 1).is_err());
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::limits::*;
}

#[cfg(feature = "llvm-ir")]
pub mod llvm_ir {
    //! LLVM IR text from the llvm dialect, and `stratir-translate` as a library.
    //!
    //! ```
    #![doc = setup!()]
    //! let module = parse("llvm.func @same(%x: i32) -> i32 { llvm.return %x : i32 }")?;
    //! assert!(stratir::llvm_ir::translate(cx, module)?.contains("define i32 @same(i32 %0)"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_backend::{run, translate};
}

#[cfg(feature = "lowering")]
pub mod lowering {
    //! Lowerings of the standard dialects to the llvm dialect.
    //!
    //! ```
    #![doc = setup!()]
    //! let module = parse("func.func @same(%x: index) -> index { return %x : index }")?;
    //! stratir::lowering::lower_to_llvm(ir, module)?;
    //! assert!(module.to_text(cx).contains("llvm.func @same(%arg0: i64) -> i64"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_lowering::*;
}

pub mod opt {
    //! `stratir-opt` as a library, for a tool that also knows your own dialects and passes.
    //!
    //! ```
    //! use std::process::ExitCode;
    //!
    //! use stratir::opt::{Registry, run};
    //!
    //! let registry = Registry::new().with_dialects(stratir::dialects::all()).with_passes(stratir::register_passes);
    //! // A tool's `main` passes `std::env::args_os()`, and returns the code.
    //! assert_eq!(run(&registry, ["my-opt", "--show-dialects"]), ExitCode::SUCCESS);
    //! ```

    pub use stratir_driver::{Registry, run};
}

pub mod pass {
    //! Passes, and the manager that runs pipelines of them.
    //!
    //! A [`Pipeline`] says what to run, a [`PassManager`] says how, and a [`PassRegistry`] gives meaning to the names in a
    //! pipeline's text.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::pass::{Changed, PassInfo, PassManager, Pipeline};
    //!
    //! let mark = PassInfo::new("mark", "Mark each function").with_body(|ir, function, _| {
    //!     ir.set_attribute(function, "seen", Attribute::unit(ir.context()))?;
    //!     Ok(Changed::Yes)
    //! });
    //! let mut pipeline = Pipeline::new("builtin.module");
    //! pipeline.nest("func.func").add(mark)?;
    //!
    //! let module = parse("func.func private @f()")?;
    //! PassManager::new(pipeline).run(ir, module)?;
    //! assert!(module.to_text(cx).contains("@f() attributes {seen}"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_passes::manager::*;
}

pub mod rewrite {
    //! Rewrite patterns, and the drivers that apply them.
    //!
    //! A pattern is a function from an op to a [`PatternResult`]. Patterns are gathered in a [`PatternSet`], which a driver
    //! applies: [`GreedyDriver`] until nothing changes, or [`apply_patterns_once`] in a single walk.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::dialects::arith::{AddFOp, MulFOp};
    //! use stratir::rewrite::{GreedyDriver, Matched, PatternSet, require};
    //!
    //! let mut patterns = PatternSet::new();
    //! patterns.add(|ir, product: MulFOp| {
    //!     let (cx, x) = (ir.context(), product.lhs(ir));
    //!     let factor = product.rhs(cx).as_constant(cx).matched()?;
    //!     require(factor.as_ap_float(cx).matched()?.to_f64() == 2.0)?;
    //!     let sum = AddFOp::create(ir, product.location(cx), x, x)?;
    //!     Ok(ir.replace_op_with(product, sum)?)
    //! });
    //!
    //! let module = parse(
    //!     "func.func @twice(%x: f32) -> f32 {
    //!        %two = arith.constant 2.0 : f32
    //!        %y = arith.mulf %x, %two : f32
    //!        return %y : f32
    //!      }",
    //! )?;
    //! assert!(GreedyDriver::new().run(ir, module, &patterns)?.changed());
    //! assert!(module.to_text(cx).contains("arith.addf %arg0, %arg0"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::define::{Matched, PatternError, PatternResult, require};
    pub use stratir_passes::rewrite::*;
}

pub mod symbols {
    //! Symbols: ops that are referred to by name, from attributes, within the nearest symbol table around them.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::Identifier;
    //! use stratir::symbols::SymbolTable;
    //!
    //! let module = parse("func.func @old() { call @old() : () -> ()  return }")?;
    //! let mut table = SymbolTable::new(cx, module)?;
    //! let function = table.lookup_str(cx, "old").unwrap();
    //! table.rename(ir, function, Identifier::new(cx, "new"))?;
    //! assert!(module.to_text(cx).contains("call @new()"));
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::symbols::*;
}

pub mod text {
    //! The text format: reading and printing files, and the [`Parser`] and [`Printer`] that hand-written syntax is given.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::text::PrintOptions;
    //!
    //! let source = Source::new("one.mlir", "%one = arith.constant 1 : i32");
    //! let op = parse_source(ir, &source, &ParseOptions::new().implicit_module(false))?;
    //! let generic = op.to_text_with(cx, &PrintOptions::new().generic(true));
    //! assert_eq!(generic.trim(), r#"%0 = "arith.constant"() <{value = 1 : i32}> : () -> i32"#);
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_core::text::*;
}

pub mod transforms {
    //! Passes that know ops only through traits and interfaces, so that they work on any dialect.
    //!
    //! ```
    #![doc = setup!()]
    //! use stratir::pass::{PassManager, Pipeline};
    //! use stratir::transforms::{Canonicalize, SymbolDce};
    //!
    //! let mut pipeline = Pipeline::new("builtin.module");
    //! pipeline.add(Canonicalize::default())?.add(SymbolDce::default())?;
    //!
    //! let module = parse("func.func private @unused()  %dead = arith.constant 1 : i32")?;
    //! PassManager::new(pipeline).run(ir, module)?;
    //! assert_eq!(module.region(cx, 0).ops(cx).count(), 0);
    //! # Ok::<(), stratir::Error>(())
    //! ```

    pub use stratir_passes::transforms::*;
}

/// Adds every pass of the features that are on: the generic transforms, those of the dialects, and the lowerings.
pub fn register_passes(registry: &mut pass::PassRegistry) {
    dialects::register_passes(registry);
    #[cfg(feature = "lowering")]
    lowering::register_passes(registry);
}
