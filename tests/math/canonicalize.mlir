// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Folds and canonicalization patterns.

// CHECK-LABEL: @floats(
// CHECK-NEXT: %cst = arith.constant dense<[2.000000e+00, -0.000000e+00]> : vector<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e+00 : f64
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %cst, %cst_0, %true : vector<2xf32>, f64, i1
func.func @floats() -> (vector<2xf32>, f64, i1) {
  %a = arith.constant dense<[2.5, -0.5]> : vector<2xf32>
  %b = arith.constant 16.0 : f64
  %0 = math.roundeven %a : vector<2xf32>
  %1 = math.sqrt %b : f64
  %2 = math.log2 %1 : f64
  %3 = math.isnormal %b : f64
  return %0, %2, %3 : vector<2xf32>, f64, i1
}

// CHECK-LABEL: @left_alone(
// CHECK-NEXT: %cst = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 2.000000e+00 : f16
// CHECK-NEXT: %0 = math.log %cst : f32
// CHECK-NEXT: %1 = math.exp %cst_0 : f16
// CHECK-NEXT: return %0, %1 : f32, f16
func.func @left_alone() -> (f32, f16) {
  %a = arith.constant -1.0 : f32
  %b = arith.constant 2.0 : f16
  %0 = math.log %a : f32
  %1 = math.exp %b : f16
  return %0, %1 : f32, f16
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %cst = arith.constant dense<[-13, -1, 0]> : vector<3xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[6, 0, 6]> : vector<3xi8>
// CHECK-NEXT: return %cst, %cst_0 : vector<3xi8>, vector<3xi8>
func.func @integers() -> (vector<3xi8>, vector<3xi8>) {
  %a = arith.constant dense<[3, -1, 2]> : vector<3xi8>
  %b = arith.constant dense<[5, -3, -1]> : vector<3xi8>
  %0 = math.ipowi %a, %b : vector<3xi8>
  %1 = math.ctlz %a : vector<3xi8>
  return %0, %1 : vector<3xi8>, vector<3xi8>
}
