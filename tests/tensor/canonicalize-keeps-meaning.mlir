// RUN: stratir-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// MLIR 22 changes the result of each of these, or makes invalid IR.

// CHECK-LABEL: @shifting_pad(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[-1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT: return %padded : tensor<4xf32>
func.func @shifting_pad(%a: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %0 = tensor.pad %a low[1] high[-1] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @cut_then_pad(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[0] high[-1] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<4xf32> to tensor<3xf32>
// CHECK-NEXT: %padded_0 = tensor.pad %padded low[0] high[2] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<3xf32> to tensor<5xf32>
// CHECK-NEXT: return %padded_0 : tensor<5xf32>
func.func @cut_then_pad(%a: tensor<4xf32>, %x: f32) -> tensor<5xf32> {
  %0 = tensor.pad %a low[0] high[-1] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<3xf32>
  %1 = tensor.pad %0 low[0] high[2] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %1 : tensor<5xf32>
}

// CHECK-LABEL: @which_unit_is_dropped(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : tensor<4x4x4xf32> to tensor<1x?xf32>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<1x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast : tensor<?x?xf32>
func.func @which_unit_is_dropped(%a: tensor<4x4x4xf32>, %n: index) -> tensor<?x?xf32> {
  %one = arith.constant 1 : index
  %0 = tensor.extract_slice %a[0, 0, 0] [%one, %n, 1] [1, 1, 1] : tensor<4x4x4xf32> to tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @store_after_generate(
// CHECK-NEXT: %generated = tensor.generate  {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: %0 = memref.load %arg0[%arg3] : memref<4xf32>
// CHECK-NEXT: tensor.yield %0 : f32
// CHECK-NEXT: } : tensor<4xf32>
// CHECK-NEXT: memref.store %arg2, %arg0[%arg1] : memref<4xf32>
// CHECK-NEXT: %extracted = tensor.extract %generated[%arg1] : tensor<4xf32>
// CHECK-NEXT: return %extracted : f32
func.func @store_after_generate(%m: memref<4xf32>, %i: index, %x: f32) -> f32 {
  %0 = tensor.generate { ^bb0(%j: index): %1 = memref.load %m[%j] : memref<4xf32> tensor.yield %1 : f32 } : tensor<4xf32>
  memref.store %x, %m[%i] : memref<4xf32>
  %2 = tensor.extract %0[%i] : tensor<4xf32>
  return %2 : f32
}

// CHECK-LABEL: @index_past_its_row(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2x1xf32>
// CHECK-NEXT: %extracted = tensor.extract %from_elements[%c0, %c1] : tensor<2x1xf32>
// CHECK-NEXT: return %extracted : f32
func.func @index_past_its_row(%x: f32, %y: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = tensor.from_elements %x, %y : tensor<2x1xf32>
  %1 = tensor.extract %0[%zero, %one] : tensor<2x1xf32>
  return %1 : f32
}

// CHECK-LABEL: @list_of_vectors(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %cst : tensor<1xvector<2xf32>>
// CHECK-NEXT: return %from_elements : tensor<1xvector<2xf32>>
func.func @list_of_vectors() -> tensor<1xvector<2xf32>> {
  %0 = arith.constant dense<1.0> : vector<2xf32>
  %1 = tensor.from_elements %0 : tensor<1xvector<2xf32>>
  return %1 : tensor<1xvector<2xf32>>
}

// CHECK-LABEL: @insert_too_much(
// CHECK-NEXT: %c8 = arith.constant 8 : index
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[0] [%c8] [1] : tensor<?xf32> into tensor<4xf32>
// CHECK-NEXT: return %inserted_slice : tensor<4xf32>
func.func @insert_too_much(%a: tensor<4xf32>, %b: tensor<?xf32>) -> tensor<4xf32> {
  %eight = arith.constant 8 : index
  %0 = tensor.insert_slice %b into %a[0] [%eight] [1] : tensor<?xf32> into tensor<4xf32>
  return %0 : tensor<4xf32>
}

// The lowest integer stays an operand, since a static list would read it as dynamic.
// CHECK-LABEL: @lowest_size(
// CHECK-NEXT: %[[LOWEST:.*]] = arith.constant -9223372036854775808 : index
// CHECK-NEXT: output_shape [6, %[[LOWEST]]]
func.func @lowest_size(%a: tensor<?xf32>) -> tensor<6x?xf32> {
  %n = arith.constant -9223372036854775808 : index
  %0 = tensor.expand_shape %a [[0, 1, 2]] output_shape [2, 3, %n] : tensor<?xf32> into tensor<2x3x?xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<2x3x?xf32> into tensor<6x?xf32>
  return %1 : tensor<6x?xf32>
}
