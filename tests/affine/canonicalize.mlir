// RUN: stratir-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @chain_is_composed(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 * 3 + 4)>()[%arg0]
// CHECK-NEXT: return %0 : index
func.func @chain_is_composed(%x: index) -> index {
  %c5 = arith.constant 5 : index
  %0 = affine.apply affine_map<(i, j) -> (i * 2 + j)>(%x, %c5)
  %1 = affine.apply affine_map<(i, j) -> (i + j - 1)>(%0, %x)
  return %1 : index
}

// CHECK-LABEL: @zero_divisor_is_poison(
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: return %0 : index
func.func @zero_divisor_is_poison() -> index {
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<()[n] -> (7 floordiv n)>()[%c0]
  return %0 : index
}

// CHECK-LABEL: @minima_are_merged_and_sorted(
// CHECK-NEXT: %0 = affine.min affine_map<()[s0, s1] -> (30, s1 * 2, s0 + 1)>()[%arg0, %arg1]
// CHECK-NEXT: return %0 : index
func.func @minima_are_merged_and_sorted(%x: index, %y: index) -> index {
  %0 = affine.min affine_map<(i) -> (i + 1, 30)>(%x)
  %1 = affine.min affine_map<(i, j) -> (j * 2, i, 30)>(%0, %y)
  return %1 : index
}

// CHECK-LABEL: @loop_ranges_remove_divisions(
// CHECK-NEXT: affine.for %arg1 = 0 to 60 step 6 {
// CHECK-NEXT:   affine.for %arg2 = 0 to 6 {
// CHECK-NEXT:     affine.store %arg2, %arg0[%arg1 floordiv 6, %arg2, 0] : memref<?x?x?xindex>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @loop_ranges_remove_divisions(%m: memref<?x?x?xindex>) {
  affine.for %i = 0 to 60 step 6 {
    affine.for %j = 0 to min affine_map<(i) -> (6, i + 10)>(%i) {
      affine.store %j, %m[(%i + %j) floordiv 6, (%i + %j) mod 6, %i mod 3] : memref<?x?x?xindex>
    }
  }
  return
}

// Values that trade places are known only after exactly one trip.
// CHECK-LABEL: @loops_that_only_yield(
// CHECK-NEXT: %0:2 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (f32, f32) {
// CHECK-NEXT:   affine.yield %arg4, %arg3 : f32, f32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0#0 : f32, f32
func.func @loops_that_only_yield(%x: f32, %y: f32) -> (f32, f32) {
  %0:2 = affine.for %i = 0 to 3 step 5 iter_args(%a = %x, %b = %y) -> (f32, f32) {
    affine.yield %b, %a : f32, f32
  }
  %1:2 = affine.for %i = 0 to 2 iter_args(%a = %x, %b = %y) -> (f32, f32) {
    affine.yield %b, %a : f32, f32
  }
  return %0#0, %1#0 : f32, f32
}

// CHECK-LABEL: @known_condition(
// CHECK-NEXT: return %arg0 : f32
func.func @known_condition(%x: f32, %y: f32) -> f32 {
  %c3 = arith.constant 3 : index
  %0 = affine.if affine_set<(i) : (i - 3 == 0)>(%c3) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  return %0 : f32
}

memref.global constant @primes : memref<3xi32> = dense<[2, 3, 5]>
// CHECK-LABEL: @load_of_constant(
// CHECK-NEXT: %c5_i32 = arith.constant 5 : i32
// CHECK-NEXT: return %c5_i32 : i32
func.func @load_of_constant() -> i32 {
  %0 = memref.get_global @primes : memref<3xi32>
  %1 = memref.cast %0 : memref<3xi32> to memref<?xi32>
  %2 = affine.load %1[2] : memref<?xi32>
  return %2 : i32
}

// CHECK-LABEL: @negative_index_is_split(
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: return %c-3, %c4 : index, index
func.func @negative_index_is_split() -> (index, index) {
  %c = arith.constant -11 : index
  %0:2 = affine.delinearize_index %c into (5) : index, index
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL: @split_and_joined(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg0 into (7, 15) : index, index
// CHECK-NEXT: %1:2 = affine.delinearize_index %0#1 into (3, 5) : index, index
// CHECK-NEXT: %2 = affine.linearize_index [%arg1, %0#1] by (15) : index
// CHECK-NEXT: %3 = affine.apply affine_map<()[s0] -> (s0 + 2)>()[%arg1]
// CHECK-NEXT: return %1#1, %2, %3 : index, index, index
func.func @split_and_joined(%x: index, %y: index) -> (index, index, index) {
  %0:3 = affine.delinearize_index %x into (7, 3, 5) : index, index, index
  %1 = affine.linearize_index [%y, %0#1, %0#2] by (3, 5) : index
  %2:2 = affine.delinearize_index %y into (9) : index, index
  %3 = affine.apply affine_map<(i, j) -> (i * 9 + j + 2)>(%2#0, %2#1)
  return %0#2, %1, %3 : index, index, index
}

// CHECK-LABEL: @joined_and_split(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg1 into (3, 5) : index, index
// CHECK-NEXT: return %arg0, %c0, %0#1, %arg2 : index, index, index, index
func.func @joined_and_split(%x: index, %y: index, %z: index) -> (index, index, index, index) {
  %0 = affine.linearize_index disjoint [%x, %y, %z] by (7, 15, 2) : index
  %1:5 = affine.delinearize_index %0 into (7, 3, 1, 5, 2) : index, index, index, index, index
  return %1#0, %1#2, %1#3, %1#4 : index, index, index, index
}
