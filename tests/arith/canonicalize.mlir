// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Folds and canonicalization patterns.

// CHECK-LABEL: @wraps(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %cst = arith.constant dense<[16, 1]> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[39, -2]> : vector<2xi8>
// CHECK-NEXT: return %c-56_i8, %cst, %cst_0 : i8, vector<2xi8>, vector<2xi8>
func.func @wraps() -> (i8, vector<2xi8>, vector<2xi8>) {
  %a = arith.constant 100 : i8
  %b = arith.constant dense<[100, -1]> : vector<2xi8>
  %0 = arith.addi %a, %a : i8
  %1:2 = arith.mului_extended %b, %b : vector<2xi8>
  return %0, %1#0, %1#1 : i8, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: @undefined_stays(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.remui %c-1_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c-1_i8, %c-1_i8 : i8
// CHECK-NEXT: return %0, %1, %2 : i8, i8, i8
func.func @undefined_stays() -> (i8, i8, i8) {
  %min = arith.constant -128 : i8
  %m = arith.constant -1 : i8
  %z = arith.constant 0 : i8
  %0 = arith.divsi %min, %m : i8
  %1 = arith.remui %m, %z : i8
  %2 = arith.shli %m, %m : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @rounding_divisions(
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %c125_i8 = arith.constant 125 : i8
// CHECK-NEXT: return %c-3_i8, %c-4_i8, %c125_i8 : i8, i8, i8
func.func @rounding_divisions() -> (i8, i8, i8) {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %0 = arith.ceildivsi %a, %b : i8
  %1 = arith.floordivsi %a, %b : i8
  %2 = arith.ceildivui %a, %b : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @sparse(
// CHECK-NEXT: %cst = arith.constant dense<{{\[\[}}0, 16, 0]]> : tensor<1x3xi8>
// CHECK-NEXT: return %cst : tensor<1x3xi8>
func.func @sparse() -> (tensor<1x3xi8>) {
  %a = arith.constant sparse<[[0, 1]], [4]> : tensor<1x3xi8>
  %0 = arith.muli %a, %a : tensor<1x3xi8>
  return %0 : tensor<1x3xi8>
}

// CHECK-LABEL: @poison(
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: return %0, %arg0 : i8, i8
func.func @poison(%x: i8, %p: i1) -> (i8, i8) {
  %u = ub.poison : i8
  %0 = arith.addi %x, %u : i8
  %1 = arith.select %p, %u, %x : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: @regroups(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c-6_i32 = arith.constant -6 : i32
// CHECK-NEXT: %0 = arith.addi %arg0, %c-6_i32 overflow<nsw> : i32
// CHECK-NEXT: %1 = arith.subi %c0_i32, %arg1 : i32
// CHECK-NEXT: return %0, %1 : i32, i32
func.func @regroups(%x: i32, %y: i32) -> (i32, i32) {
  %a = arith.constant 5 : i32
  %b = arith.constant -1 : i32
  %0 = arith.subi %a, %x overflow<nsw> : i32
  %1 = arith.subi %b, %0 overflow<nsw> : i32
  %2 = arith.muli %y, %b : i32
  %3 = arith.addi %2, %x : i32
  %4 = arith.subi %3, %x : i32
  return %1, %4 : i32, i32
}

// CHECK-LABEL: @signed_zeros(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: return %0, %arg0, %cst : f32, f32, f32
func.func @signed_zeros(%x: f32) -> (f32, f32, f32) {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %0 = arith.addf %x, %p : f32
  %1 = arith.addf %x, %n : f32
  %2 = arith.mulf %x, %p fastmath<nnan,nsz> : f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: @signaling_nan(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %arg0, %true : f32, i1
func.func @signaling_nan(%x: f32) -> (f32, i1) {
  %n = arith.constant 0x7FA00000 : f32
  %0 = arith.minnumf %x, %n : f32
  %1 = arith.cmpf ult, %x, %n : f32
  return %0, %1 : f32, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.extui %0 : i8 to i16
// CHECK-NEXT: %2 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: %3 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: return %1, %2, %3 : i16, index, i1
func.func @casts(%x: i8, %y: i8) -> (i16, index, i1) {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.xori %0, %1 : i32
  %3 = arith.trunci %2 : i32 to i16
  %4 = arith.index_castui %0 : i32 to index
  %5 = arith.cmpi ne, %0, %1 : i32
  return %3, %4, %5 : i16, index, i1
}

// CHECK-LABEL: @inexact_truncation_stays(
// CHECK-NEXT: %cst = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e-01 : f64
// CHECK-NEXT: %0 = arith.truncf %cst_0 : f64 to f32
// CHECK-NEXT: return %0, %cst : f32, f32
func.func @inexact_truncation_stays() -> (f32, f32) {
  %a = arith.constant 0.1 : f64
  %b = arith.constant 0.25 : f64
  %0 = arith.truncf %a : f64 to f32
  %1 = arith.truncf %b : f64 to f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @compares_as_integers(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c-2_i8 : i8
// CHECK-NEXT: return %0, %true : i1, i1
func.func @compares_as_integers(%x: i8) -> (i1, i1) {
  %f = arith.sitofp %x : i8 to f32
  %a = arith.constant -2.5 : f32
  %b = arith.constant 200.0 : f32
  %0 = arith.cmpf ole, %f, %a : f32
  %1 = arith.cmpf ult, %f, %b : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @selects(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %1 = arith.extui %0 : i1 to i8
// CHECK-NEXT: %2 = arith.select %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: return %1, %2 : i8, i8
func.func @selects(%p: i1, %x: i8, %y: i8) -> (i8, i8) {
  %z = arith.constant 0 : i8
  %o = arith.constant 1 : i8
  %0 = arith.select %p, %z, %o : i8
  %1 = arith.select %p, %x, %z : i8
  %2 = arith.select %p, %1, %y : i8
  return %0, %2 : i8, i8
}
