// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Rewrites that MLIR 22 makes although they change the result.

// CHECK-LABEL: @strict(
// CHECK-NEXT: %0 = complex.sub %arg0, %arg1 : complex<f32>
// CHECK-NEXT: %1 = complex.add %0, %arg1 : complex<f32>
// CHECK-NEXT: %2 = complex.exp %1 : complex<f32>
// CHECK-NEXT: %3 = complex.log %2 : complex<f32>
// CHECK-NEXT: return %3 : complex<f32>
func.func @strict(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>) {
  %0 = complex.sub %a, %b : complex<f32>
  %1 = complex.add %0, %b : complex<f32>
  %2 = complex.exp %1 : complex<f32>
  %3 = complex.log %2 : complex<f32>
  return %3 : complex<f32>
}
