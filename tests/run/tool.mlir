// The entry point, its result, and the flags that concern them.
// RUN: stratir-run %s | FileCheck %s --check-prefix=F32 --match-full-lines
// RUN: stratir-run -O0 -entry-point-result=f32 < %s | FileCheck %s --check-prefix=F32 --match-full-lines
// RUN: stratir-opt %s --emit-bytecode | stratir-run -O3 | FileCheck %s --check-prefix=F32 --match-full-lines
// RUN: stratir-run %s --shared-libs=/absent/libmlir_runner_utils.so,libmlir_c_runner_utils.so.22.1 \
// RUN:   | FileCheck %s --check-prefix=F32 --match-full-lines
// F32: 1.500000e+00
func.func @main() -> f32 {
  %result = arith.constant 1.5 : f32
  return %result : f32
}

// In a pipe the result comes before what the program has left in its buffer, as with mlir-runner.
// RUN: stratir-run %s -e both --entry-point-result=i64 | FileCheck %s --check-prefix=BOTH --match-full-lines
// BOTH: -5000000000
// BOTH-NEXT: printed
func.func @both() -> i64 {
  vector.print str "printed\n"
  %result = arith.constant -5000000000 : i64
  return %result : i64
}

// RUN: not stratir-run %s -e both --entry-point-result=i32 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TYPE --implicit-check-not=printed
// TYPE: only single i32 function result supported
// RUN: not stratir-run %s --entry-point-result=void 2>&1 | FileCheck %s --check-prefix=VOID
// VOID: expected void function
// RUN: not stratir-run %s --entry-point-result=i7 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: 'i7' is not void, i32, i64, f32 or f64
// RUN: not stratir-run %s -e absent 2>&1 | FileCheck %s --check-prefix=ENTRY
// ENTRY: entry point not found: 'absent'
// RUN: not stratir-run %s --shared-libs=/absent/libmine.so 2>&1 | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: cannot load the shared library '/absent/libmine.so'

// RUN: not stratir-run %s -e divide 2>&1 | FileCheck %s --check-prefix=ARGUMENTS
// ARGUMENTS: JIT can't invoke a main function expecting arguments
func.func @divide(%a: i32, %b: i32) -> i32 {
  %quotient = arith.divsi %a, %b : i32
  return %quotient : i32
}

// A fault keeps the output so far, and is not a crash of the tool.
// RUN: not stratir-run %s -e faults 2>&1 | FileCheck %s --check-prefix=FAULT
// FAULT: before
// FAULT-NEXT: error: the program {{.*}}divided by zero
func.func @faults() -> i32 {
  vector.print str "before\n"
  %zero = arith.constant 0 : i32
  %result = call @divide(%zero, %zero) : (i32, i32) -> i32
  return %result : i32
}

// RUN: not stratir-run %s -e asserts 2>&1 | FileCheck %s --check-prefix=ASSERT
// ASSERT: it does not hold
// ASSERT-NEXT: error: the program aborted
func.func @asserts() {
  %false = arith.constant false
  cf.assert %false, "it does not hold"
  return
}

// RUN: not stratir-run %s -e recurses 2>&1 | FileCheck %s --check-prefix=STACK
// STACK: overflowed its stack
func.func @recurses() {
  call @recurses() : () -> ()
  return
}
