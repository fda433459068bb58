// Folds and patterns of the ops that read and write.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @read_after_write(
// CHECK-NEXT: return %arg1 : vector<4xi32>
func.func @read_after_write(%t: tensor<8xi32>, %a: vector<4xi32>, %b: vector<4xi32>, %p: i32) -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<8xi32>
  %1 = vector.transfer_write %b, %0[%c4] : vector<4xi32>, tensor<8xi32>
  %r = vector.transfer_read %1[%c0], %p : tensor<8xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @read_repeated(
// CHECK-NEXT: %0 = vector.broadcast %arg1 : vector<4xi32> to vector<2x4xi32>
// CHECK-NEXT: %1 = vector.transpose %0, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
// CHECK-NEXT: return %1 : vector<4x2xi32>
func.func @read_repeated(%t: tensor<8xi32>, %a: vector<4xi32>, %p: i32) -> vector<4x2xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<8xi32>
  %r = vector.transfer_read %0[%c0], %p {permutation_map = affine_map<(d) -> (d, 0)>} : tensor<8xi32>, vector<4x2xi32>
  return %r : vector<4x2xi32>
}

// CHECK-LABEL: @write_after_read(
// CHECK-NEXT: return %arg0 : tensor<?xi32>
func.func @write_after_read(%t: tensor<?xi32>, %i: index, %p: i32) -> tensor<?xi32> {
  %0 = vector.transfer_read %t[%i], %p : tensor<?xi32>, vector<4xi32>
  %r = vector.transfer_write %0, %t[%i] : vector<4xi32>, tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @write_after_write(
// CHECK-NEXT: %0 = vector.transfer_write %arg3, %arg0[%arg1] : vector<4xi32>, tensor<?xi32>
// CHECK-NEXT: return %0 : tensor<?xi32>
func.func @write_after_write(%t: tensor<?xi32>, %i: index, %a: vector<4xi32>, %b: vector<4xi32>) -> tensor<?xi32> {
  %0 = vector.transfer_write %a, %t[%i] : vector<4xi32>, tensor<?xi32>
  %r = vector.transfer_write %b, %0[%i] : vector<4xi32>, tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @write_into_slice(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[%arg3] [%arg4] [1] : tensor<?xi32> to tensor<?xi32>
// CHECK-NEXT: %0 = vector.transfer_write %arg2, %extracted_slice[%c0] : vector<4xi32>, tensor<?xi32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %0 into %arg1[%arg3] [%arg4] [1] : tensor<?xi32> into tensor<?xi32>
// CHECK-NEXT: return %inserted_slice : tensor<?xi32>
func.func @write_into_slice(%t: tensor<4xi32>, %d: tensor<?xi32>, %a: vector<4xi32>, %i: index, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a, %t[%c0] : vector<4xi32>, tensor<4xi32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xi32> to tensor<?xi32>
  %r = tensor.insert_slice %1 into %d[%i] [%n] [1] : tensor<?xi32> into tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @memref_cast(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%c4], %arg1 {in_bounds = [true]} : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: return %0 : vector<4xi32>
func.func @memref_cast(%b: memref<8xi32>, %p: i32) -> vector<4xi32> {
  %c4 = arith.constant 4 : index
  %0 = memref.cast %b : memref<8xi32> to memref<?xi32>
  %1 = vector.constant_mask [4] : vector<4xi1>
  %r = vector.transfer_read %0[%c4], %p, %1 : memref<?xi32>, vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @tensor_cast(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.transfer_write %arg1, %arg0[%c4] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<8xi32> to tensor<?xi32>
// CHECK-NEXT: return %cast : tensor<?xi32>
func.func @tensor_cast(%t: tensor<8xi32>, %a: vector<4xi32>) -> tensor<?xi32> {
  %c4 = arith.constant 4 : index
  %0 = tensor.cast %t : tensor<8xi32> to tensor<?xi32>
  %r = vector.transfer_write %a, %0[%c4] : vector<4xi32>, tensor<?xi32>
  return %r : tensor<?xi32>
}

// CHECK-LABEL: @contiguous_gather(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = vector.load %arg0[%c1] : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: return %0 : vector<4xi32>
func.func @contiguous_gather(%b: memref<8xi32>, %a: vector<4xi32>) -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %0 = vector.step : vector<4xindex>
  %1 = vector.constant_mask [4] : vector<4xi1>
  %r = vector.gather %b[%c1][%0], %1, %a : memref<8xi32>, vector<4xindex>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @contiguous_scatter(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: vector.maskedstore %arg0[%c1], %arg2, %arg1 : memref<8xi32>, vector<2xi1>, vector<2xi32>
// CHECK-NEXT: return
func.func @contiguous_scatter(%b: memref<8xi32>, %a: vector<2xi32>, %m: vector<2xi1>) {
  %c1 = arith.constant 1 : index
  %0 = arith.constant dense<[0, 1]> : vector<2xi32>
  vector.scatter %b[%c1][%0], %m, %a : memref<8xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32>
  return
}

// CHECK-LABEL: @no_lanes(
// CHECK-NEXT: return %arg1 : vector<4xi32>
func.func @no_lanes(%b: memref<8xi32>, %a: vector<4xi32>) -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %0 = vector.constant_mask [0] : vector<4xi1>
  vector.compressstore %b[%c1], %0, %a : memref<8xi32>, vector<4xi1>, vector<4xi32>
  vector.scatter %b[%c1][%a], %0, %a : memref<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32>
  %r = vector.expandload %b[%c1], %0, %a : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return %r : vector<4xi32>
}
