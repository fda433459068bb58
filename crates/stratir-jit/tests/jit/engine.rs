//! Making an engine, finding its functions, and giving it symbols.

use std::ffi::c_void;
use std::mem::transmute;
use std::sync::atomic::{AtomicI32, Ordering};

use stratir_jit::{EngineOptions, ExecutionEngine, Returned};

use crate::{compile, parse};

const CALLS_OUT: &str = "func.func private @outside(i32) -> i32
func.func @main() -> i32 {
  %five = arith.constant 5 : i32
  %result = call @outside(%five) : (i32) -> i32
  return %result : i32
}";

extern "C" fn double(x: i32) -> i32 {
    2 * x
}

extern "C" fn negate(x: i32) -> i32 {
    -x
}

#[test]
fn the_module_is_left_as_it_was() {
    let (cx, module) = parse(CALLS_OUT);
    let before = module.to_text(&cx);
    let engine = unsafe { ExecutionEngine::new(&cx, module, &EngineOptions::new().symbol("outside", double as _)) };
    assert_eq!(engine.unwrap().run("main").unwrap(), Returned::I32(10));
    assert_eq!(module.to_text(&cx), before);
}

#[test]
fn a_symbol_can_come_late_and_can_change() {
    let engine = compile(CALLS_OUT, &EngineOptions::new());
    let error = engine.lookup("main").unwrap_err().to_string();
    assert!(error.contains("test.mlir:4:13") && error.contains("symbol not found: 'outside'"), "{error}");
    for (function, result) in [(double as *const c_void, 10), (negate as _, -5)] {
        unsafe { engine.register_symbol("outside", function) };
        assert_eq!(engine.run("main").unwrap(), Returned::I32(result));
    }
}

#[test]
fn a_function_has_a_plain_and_a_packed_form() {
    let text = "func.func @scale(%x: f64, %n: i8) -> f64 {
      %factor = arith.sitofp %n : i8 to f64
      %result = arith.mulf %x, %factor : f64
      return %result : f64
    }";
    let engine = compile(text, &EngineOptions::new().opt_level(0));
    let plain = unsafe { transmute::<*const c_void, extern "C" fn(f64, i8) -> f64>(engine.lookup("scale").unwrap()) };
    assert_eq!(plain(1.5, -2), -3.0);
    assert_eq!(engine.lookup("_mlir_scale").unwrap(), engine.lookup_packed("scale").unwrap() as *const c_void);

    let (mut x, mut n, mut result) = (0.5f64, 3i8, 0f64);
    let mut pointers = [(&raw mut x).cast(), (&raw mut n).cast(), (&raw mut result).cast()];
    assert!(unsafe { engine.invoke_packed("scale", &mut pointers[..2]) }.unwrap_err().message().contains("3 pointers"));
    unsafe { engine.invoke_packed("scale", &mut pointers) }.unwrap();
    assert_eq!(result, 1.5);
    assert!(engine.run("scale").unwrap_err().message().contains("expecting arguments"));
    assert_eq!(engine.lookup("scael").unwrap_err().message(), "entry point not found: 'scael'");
}

#[test]
fn threads_share_an_engine_and_pass_memrefs() {
    let text = "func.func @add(%counts: memref<?xi64>, %n: index) attributes {llvm.emit_c_interface} {
      %one = arith.constant 1 : i64
      %at = arith.constant 1 : index
      affine.for %i = 0 to %n {
        memref.atomic_rmw addi %one, %counts[%at] : (i64, memref<?xi64>) -> i64
      }
      return
    }";
    let (engine, mut counts) = (compile(text, &EngineOptions::new()), [0i64; 2]);
    let data = counts.as_mut_ptr() as usize;
    let add = || {
        let (mut descriptor, mut n) = ([data, data, 0, 2, 1], 10_000usize);
        let mut pointer = &raw mut descriptor;
        unsafe { engine.invoke_packed("_mlir_ciface_add", &mut [(&raw mut pointer).cast(), (&raw mut n).cast()]) }
            .unwrap();
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(add))));
    assert_eq!(counts, [0, 40_000]);
}

#[test]
fn constructors_run_once_and_destructors_at_the_end() {
    static CALLS: AtomicI32 = AtomicI32::new(0);
    extern "C" fn count() {
        CALLS.fetch_add(1, Ordering::Relaxed);
    }
    let text = "llvm.func @count()
    llvm.func @step() { llvm.call @count() : () -> ()  llvm.return }
    llvm.mlir.global @answer(42 : i32) : i32
    llvm.mlir.global_ctors ctors = [@step], priorities = [0 : i32], data = [#llvm.zero]
    llvm.mlir.global_dtors dtors = [@step], priorities = [0 : i32], data = [#llvm.zero]";
    let engine = compile(text, &EngineOptions::new().symbol("count", count as _));
    assert_eq!(unsafe { *engine.lookup("answer").unwrap().cast::<i32>() }, 42);
    assert_eq!(CALLS.load(Ordering::Relaxed), 0);
    (0..2).for_each(|_| engine.initialize().unwrap());
    assert_eq!(CALLS.load(Ordering::Relaxed), 1);
    drop(engine);
    assert_eq!(CALLS.load(Ordering::Relaxed), 2);
}
