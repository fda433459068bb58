// Folds and canonicalization patterns.
// RUN: stratir-opt %s --mlir-print-local-scope --canonicalize | FileCheck %s

// CHECK-LABEL: sizes_spread
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x?xf32>
// CHECK-NEXT: %0 = linalg.matmul ins(%arg0, %arg1 : {{.*}}) outs(%cast : {{.*}}) -> tensor<3x?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %0 : tensor<3x?xf32> to tensor<?x7xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x7xf32>
func.func @sizes_spread(%a: tensor<3x?xf32>, %b: tensor<?x?xf32>) -> tensor<?x7xf32> {
  %m = linalg.matmul ins(%a, %b : tensor<3x?xf32>, tensor<?x?xf32>) outs(%b : tensor<?x?xf32>) -> tensor<?x?xf32>
  %c = tensor.cast %m : tensor<?x?xf32> to tensor<?x7xf32>
  return %c : tensor<?x7xf32>
}

// CHECK-LABEL: nothing_to_do
// CHECK-NEXT: linalg.fill ins(%arg2 : f32) outs(%arg1 : memref<4xf32>)
// CHECK-NEXT: return
func.func @nothing_to_do(%e: memref<0xf32>, %m: memref<4xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%e : memref<0xf32>)
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%x : f32) outs(%c : memref<?xf32>)
  return
}

// CHECK-LABEL: single_iteration
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %mapped = linalg.map outs(%arg0 : tensor<1xindex>)
// CHECK-NEXT: (%init: index) {
// CHECK-NEXT: linalg.yield %c0 : index
// CHECK-NEXT: }
// CHECK-NEXT: return %mapped
func.func @single_iteration(%t: tensor<1xindex>) -> tensor<1xindex> {
  %r = linalg.map outs(%t : tensor<1xindex>) (%old: index) {
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return %r : tensor<1xindex>
}

// CHECK-LABEL: users_of_fill
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [2, 3]
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg1, %arg1 : (tensor<6xf32>, tensor<6xf32>) -> tensor<12xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<12xf32>) -> tensor<12xf32>
// CHECK-NEXT: %2 = affine.apply affine_map<()[s0] -> (s0 + 8)>()[%arg2]
// CHECK-NEXT: %3 = tensor.empty(%2)
// CHECK-NEXT: %4 = linalg.fill ins(%arg0 : f32) outs(%3 : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: return %arg0, %0, %1, %4 : f32, tensor<2x3xf32>, tensor<12xf32>, tensor<?xf32>
func.func @users_of_fill(%x: f32, %t: tensor<6xf32>, %i: index) -> (f32, tensor<2x3xf32>, tensor<12xf32>, tensor<?xf32>) {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<6xf32>) -> tensor<6xf32>
  %e = tensor.extract %f[%i] : tensor<6xf32>
  %r = tensor.expand_shape %f [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  %c = tensor.concat dim(0) %f, %f : (tensor<6xf32>, tensor<6xf32>) -> tensor<12xf32>
  %p = tensor.pad %f low[%i] high[2] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<6xf32> to tensor<?xf32>
  return %e, %r, %c, %p : f32, tensor<2x3xf32>, tensor<12xf32>, tensor<?xf32>
}

// CHECK-LABEL: padding_is_there
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg3]
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %0[%1] [2] [1]
// CHECK-NEXT: return %inserted_slice
func.func @padding_is_there(%x: f32, %t: tensor<6xf32>, %s: tensor<2xf32>, %i: index) -> tensor<6xf32> {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<6xf32>) -> tensor<6xf32>
  %p = tensor.pad %s low[1] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<3xf32>
  %r = tensor.insert_slice %p into %f[%i] [3] [1] : tensor<3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: rearrangements
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : {{.*}}) outs(%arg3 : {{.*}}) dimensions = [2, 0]
// CHECK-NEXT: return %broadcasted : tensor<3x2x5xf32>
func.func @rearrangements(%v: tensor<2xf32>, %m: tensor<2x3xf32>, %a: tensor<2x5x3xf32>, %b: tensor<3x2x5xf32>) -> tensor<3x2x5xf32> {
  %0 = linalg.broadcast ins(%v : tensor<2xf32>) outs(%m : tensor<2x3xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<2x3xf32>) outs(%a : tensor<2x5x3xf32>) dimensions = [1]
  %2 = linalg.transpose ins(%1 : tensor<2x5x3xf32>) outs(%b : tensor<3x2x5xf32>) permutation = [2, 0, 1]
  return %2 : tensor<3x2x5xf32>
}

// CHECK-LABEL: there_and_back
// CHECK-NEXT: return %arg0
func.func @there_and_back(%t: tensor<6xf32>, %d: tensor<6xf32>, %p: tensor<2x3xf32>, %x: f32) -> tensor<6xf32> {
  %0 = linalg.pack %t padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<6xf32> -> tensor<2x3xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [3] into %d : tensor<2x3xf32> -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: trimmed
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[0] [5] [1]
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [3] into %extracted_slice
// CHECK-NEXT: return %unpack
func.func @trimmed(%p: tensor<2x3xf32>, %d: tensor<6xf32>) -> tensor<5xf32> {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [3] into %d : tensor<2x3xf32> -> tensor<6xf32>
  %1 = tensor.extract_slice %0[0] [5] [1] : tensor<6xf32> to tensor<5xf32>
  return %1 : tensor<5xf32>
}
