// RUN: stratir-opt %s | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// The custom and the generic form read back as they were.

// CHECK-LABEL: @ops(
// CHECK-NEXT: %cst = complex.constant [1, 2] : complex<i64>
// CHECK-NEXT: %0 = complex.abs %arg0 fastmath<ninf> : complex<f32>
// CHECK-NEXT: %1 = complex.create %0, %0 {tag = #complex.number<:f32 1.500000e+00, -2.000000e+00> : complex<f32>} : complex<f32>
// CHECK-NEXT: %2 = complex.powi %arg0, %arg1 : complex<f32>, i8
// CHECK-NEXT: %3 = complex.neq %arg0, %1 : complex<f32>
// CHECK-NEXT: %4 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT: return
func.func @ops(%z: complex<f32>, %n: i8) {
  %0 = complex.constant [1, 2] : complex<i64>
  %1 = complex.abs %z fastmath<ninf> : complex<f32>
  %2 = complex.create %1, %1 {tag = #complex.number<:f32 1.5, -2.0>} : complex<f32>
  %3 = complex.powi %z, %n : complex<f32>, i8
  %4 = complex.neq %z, %2 : complex<f32>
  %5 = complex.bitcast %z : complex<f32> to i64
  return
}
