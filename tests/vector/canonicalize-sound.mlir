// Inputs on which the rewrites of MLIR 22 change the result or make invalid IR.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @accumulator_counts(
// CHECK-NEXT: %0 = arith.muli %arg1, %arg0 : vector<2xi32>
// CHECK-NEXT: return %0 : vector<2xi32>
func.func @accumulator_counts(%a: vector<2xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %r = vector.multi_reduction <mul>, %a, %b [] : vector<2xi32> to vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL: @masked_lanes_keep_accumulator(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<2x1xi1> to vector<2xi1>
// CHECK-NEXT: %1 = vector.shape_cast %arg1 : vector<2x1xi32> to vector<2xi32>
// CHECK-NEXT: %2 = arith.addi %arg2, %1 : vector<2xi32>
// CHECK-NEXT: %3 = arith.select %0, %2, %arg2 : vector<2xi1>, vector<2xi32>
// CHECK-NEXT: return %3 : vector<2xi32>
func.func @masked_lanes_keep_accumulator(%m: vector<2x1xi1>, %a: vector<2x1xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %r = vector.mask %m { vector.multi_reduction <add>, %a, %b [1] : vector<2x1xi32> to vector<2xi32> } : vector<2x1xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL: @scalable_reduction(
// CHECK-NEXT: %0 = vector.reduction <add>, %arg0 : vector<[1]xi32> into i32
// CHECK-NEXT: return %0 : i32
func.func @scalable_reduction(%a: vector<[1]xi32>) -> i32 {
  %r = vector.reduction <add>, %a : vector<[1]xi32> into i32
  return %r : i32
}

// CHECK-LABEL: @scalable_step(
// CHECK-NEXT: %cst = arith.constant dense<4> : vector<[4]xindex>
// CHECK-NEXT: %0 = vector.step : vector<[4]xindex>
// CHECK-NEXT: %1 = arith.cmpi ult, %0, %cst : vector<[4]xindex>
// CHECK-NEXT: return %1 : vector<[4]xi1>
func.func @scalable_step() -> vector<[4]xi1> {
  %0 = vector.step : vector<[4]xindex>
  %1 = arith.constant dense<4> : vector<[4]xindex>
  %r = arith.cmpi ult, %0, %1 : vector<[4]xindex>
  return %r : vector<[4]xi1>
}

// CHECK-LABEL: @scalable_bounds(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c0], %arg1 : memref<4xi32>, vector<[4]xi32>
// CHECK-NEXT: return %0 : vector<[4]xi32>
func.func @scalable_bounds(%b: memref<4xi32>, %p: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %r = vector.transfer_read %b[%c0], %p : memref<4xi32>, vector<[4]xi32>
  return %r : vector<[4]xi32>
}

// CHECK-LABEL: @contraction_of_other_kind(
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#{{.*}}, #{{.*}}, #{{.*}}], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %arg0, %arg0, %c0_i32 : vector<4xi32>, vector<4xi32> into i32
// CHECK-NEXT: %1 = arith.addi %arg1, %0 : i32
// CHECK-NEXT: return %1 : i32
func.func @contraction_of_other_kind(%a: vector<4xi32>, %s: i32) -> i32 {
  %0 = arith.constant 0 : i32
  %1 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %a, %a, %0 : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %s, %1 : i32
  return %r : i32
}

// CHECK-LABEL: @masked_copy(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c0], %arg3, %arg2 {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
// CHECK-NEXT: %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
// CHECK-NEXT: return %1 : tensor<4xi32>
func.func @masked_copy(%t: tensor<4xi32>, %u: tensor<4xi32>, %m: vector<4xi1>, %p: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t[%c0], %p, %m {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  %r = vector.transfer_write %0, %u[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @regrouped_broadcast(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x4xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2x4xi32> to vector<2x2x2xi32>
// CHECK-NEXT: return %1 : vector<2x2x2xi32>
func.func @regrouped_broadcast(%a: vector<2x1xi32>) -> vector<2x2x2xi32> {
  %0 = vector.broadcast %a : vector<2x1xi32> to vector<2x4xi32>
  %r = vector.shape_cast %0 : vector<2x4xi32> to vector<2x2x2xi32>
  return %r : vector<2x2x2xi32>
}

// CHECK-LABEL: @overlapping_slices(
// CHECK-NEXT: %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [0], strides = [1]} : vector<4xi32> into vector<8xi32>
// CHECK-NEXT: %1 = vector.insert_strided_slice %arg2, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<8xi32>
// CHECK-NEXT: %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [3], strides = [1]} : vector<8xi32> to vector<3xi32>
// CHECK-NEXT: return %2 : vector<3xi32>
func.func @overlapping_slices(%a: vector<4xi32>, %b: vector<8xi32>, %d: vector<2xi32>) -> vector<3xi32> {
  %0 = vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<4xi32> into vector<8xi32>
  %1 = vector.insert_strided_slice %d, %0 {offsets = [2], strides = [1]} : vector<2xi32> into vector<8xi32>
  %r = vector.extract_strided_slice %1 {offsets = [0], sizes = [3], strides = [1]} : vector<8xi32> to vector<3xi32>
  return %r : vector<3xi32>
}

// CHECK-LABEL: @strided_load(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<4xi1>
// CHECK-NEXT: %0 = vector.maskedload %arg0[%c0], %cst, %arg1 : memref<8xi32, strided<[2]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
// CHECK-NEXT: return %0 : vector<4xi32>
func.func @strided_load(%b: memref<8xi32, strided<[2]>>, %a: vector<4xi32>) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.constant_mask [4] : vector<4xi1>
  %r = vector.maskedload %b[%c0], %0, %a : memref<8xi32, strided<[2]>>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @poison_element(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %cst = arith.constant dense<3> : vector<2xi32>
// CHECK-NEXT: %1 = vector.insert %0, %cst [1] : i32 into vector<2xi32>
// CHECK-NEXT: return %1 : vector<2xi32>
func.func @poison_element() -> vector<2xi32> {
  %0 = ub.poison : i32
  %1 = arith.constant dense<3> : vector<2xi32>
  %r = vector.insert %0, %1[1] : i32 into vector<2xi32>
  return %r : vector<2xi32>
}
