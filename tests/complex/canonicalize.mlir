// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Folds and canonicalization patterns.

// CHECK-LABEL: @parts(
// CHECK-NEXT: %cst = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: %0 = arith.negf %arg1 : f32
// CHECK-NEXT: return %0, %cst : f32, f32
func.func @parts(%a: f32, %b: f32) -> (f32, f32) {
  %0 = complex.create %a, %b : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %2 = complex.im %1 : complex<f32>
  %c = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %3 = complex.re %c : complex<f32>
  return %2, %3 : f32, f32
}

// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %0 = arith.bitcast %arg0 : i64 to f64
// CHECK-NEXT: return %0 : f64
func.func @bitcasts(%a: i64) -> (f64) {
  %0 = complex.bitcast %a : i64 to complex<f32>
  %1 = complex.bitcast %0 : complex<f32> to f64
  return %1 : f64
}

// CHECK-LABEL: @fast(
// CHECK-NEXT: return %arg0 : complex<f32>
func.func @fast(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %0 = complex.sub %a, %b : complex<f32>
  %1 = complex.add %0, %b fastmath<reassoc> : complex<f32>
  %2 = complex.div %1, %one fastmath<fast> : complex<f32>
  return %2 : complex<f32>
}
