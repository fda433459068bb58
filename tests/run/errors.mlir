// What cannot run is an error at its op, and nothing runs.
// RUN: stratir-run %s --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=ran

func.func private @nowhere()
func.func private @unused_and_nowhere()
func.func @main() {
  vector.print str "ran\n"
  // expected-error @+1 {{symbol not found: 'nowhere'}}
  call @nowhere() : () -> ()
  return
}

// -----

llvm.func @main() {
  // expected-error @+1 {{'llvm.inline_asm' op cannot be compiled: the JIT does not support it}}
  llvm.inline_asm has_side_effects "nop", "" : () -> ()
  llvm.return
}

// -----

llvm.func @store(%place: !llvm.ptr) {
  // expected-error @+1 {{the type '!llvm.ppc_fp128' is not supported}}
  %0 = llvm.mlir.undef : !llvm.ppc_fp128
  llvm.store %0, %place : !llvm.ppc_fp128, !llvm.ptr
  llvm.return
}

// -----

llvm.func @store(%place: !llvm.ptr) {
  // expected-error @+1 {{takes more than 32768 registers}}
  %0 = llvm.mlir.zero : !llvm.array<1000000000000 x i8>
  llvm.store %0, %place : !llvm.array<1000000000000 x i8>, !llvm.ptr
  llvm.return
}

// -----

// expected-error @+1 {{is too large}}
llvm.mlir.global internal @huge() : !llvm.array<1000000000000 x array<1000000000000 x i8>>

// -----

// expected-error @+1 {{thread-local globals are not supported}}
llvm.mlir.global internal thread_local @each(0 : i32) : i32

// -----

llvm.func @sine(%x: f128) -> f128 {
  // expected-error @+1 {{it is not supported on floats of 128 bits}}
  %0 = llvm.intr.sin(%x) : (f128) -> f128
  llvm.return %0 : f128
}

// -----

llvm.func @transpose(%x: vector<4xf32>) {
  // expected-error @+1 {{its types do not fit together}}
  %0 = llvm.intr.matrix.transpose %x {rows = 3 : i32, columns = 2 : i32} : vector<4xf32> into vector<4xf32>
  llvm.return
}

// -----

// CHECK: the last chunk is sound
func.func @main() {
  vector.print str "the last chunk is sound\n"
  return
}
