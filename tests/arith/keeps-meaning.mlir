// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Rewrites that MLIR 22 makes although they change the result.

// CHECK-LABEL: @wrapped_constant_drops_the_flag(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
// CHECK-NEXT: return %0 : i8
func.func @wrapped_constant_drops_the_flag(%x: i8) -> (i8) {
  %a = arith.constant 100 : i8
  %0 = arith.addi %x, %a overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %a overflow<nsw, nuw> : i8
  return %1 : i8
}

// CHECK-LABEL: @narrowing_round_trip(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i8
// CHECK-NEXT: %1 = arith.index_cast %0 : i8 to index
// CHECK-NEXT: return %1 : index
func.func @narrowing_round_trip(%x: index) -> (index) {
  %0 = arith.index_cast %x : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}

// CHECK-LABEL: @inner_truncation_may_wrap(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT: return %0 : i8
func.func @inner_truncation_may_wrap(%x: i32) -> (i8) {
  %0 = arith.trunci %x : i32 to i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: @rounds_twice(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT: %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: return %1 : f32
func.func @rounds_twice(%x: i64) -> (f32) {
  %0 = arith.sitofp %x : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

// CHECK-LABEL: @no_constant_of_dynamic_shape(
// CHECK-NEXT: %0 = arith.xori %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: return %0 : tensor<?xi8>
func.func @no_constant_of_dynamic_shape(%x: tensor<?xi8>) -> (tensor<?xi8>) {
  %0 = arith.xori %x, %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}
