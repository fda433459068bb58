// Sizes that contradict each other stay behind the casts that hide them. See docs/compatibility.md.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @operand_cast
// CHECK: linalg.exp ins(%{{.*}} : tensor<?xf32>)
func.func @operand_cast(%a: tensor<3xf32>, %b: tensor<7xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %1 = tensor.cast %b : tensor<7xf32> to tensor<?xf32>
  %2 = linalg.exp ins(%0 : tensor<?xf32>) outs(%1 : tensor<?xf32>) -> tensor<?xf32>
  return %2 : tensor<?xf32>
}

// CHECK-LABEL: @inferred_size
// CHECK: linalg.add ins(%{{.*}} : tensor<?xf32>, tensor<3xf32>)
func.func @inferred_size(%a: tensor<?xf32>, %b: tensor<3xf32>, %c: tensor<7xf32>) -> tensor<7xf32> {
  %0 = linalg.add ins(%a, %b : tensor<?xf32>, tensor<3xf32>) outs(%c : tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @result_cast
// CHECK: linalg.conv_1d {{.*}} -> tensor<?xf32>
func.func @result_cast(%a: tensor<3xf32>, %b: tensor<2xf32>, %c: tensor<?xf32>) -> tensor<7xf32> {
  %0 = linalg.conv_1d ins(%a, %b : tensor<3xf32>, tensor<2xf32>) outs(%c : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<7xf32>
  return %1 : tensor<7xf32>
}

// CHECK-LABEL: @buffer_casts
// CHECK: linalg.exp ins(%{{.*}} : memref<?xf32>)
// CHECK: linalg.softmax dimension(0) ins(%{{.*}} : memref<?xf32>)
func.func @buffer_casts(%a: memref<3xf32>, %b: memref<7xf32>) {
  %0 = memref.cast %a : memref<3xf32> to memref<?xf32>
  linalg.exp ins(%0 : memref<?xf32>) outs(%b : memref<7xf32>)
  linalg.softmax dimension(0) ins(%0 : memref<?xf32>) outs(%b : memref<7xf32>)
  return
}

// CHECK-LABEL: @partial_tile
// CHECK: linalg.pack {{.*}} : tensor<?xf32> -> tensor<?x2xf32>
func.func @partial_tile(%a: tensor<7xf32>, %b: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %0 = tensor.cast %a : tensor<7xf32> to tensor<?xf32>
  %1 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<?xf32> -> tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}

// CHECK-LABEL: @too_many_tiles
// CHECK: linalg.unpack {{.*}} : tensor<?x2xf32> -> tensor<3xf32>
func.func @too_many_tiles(%a: tensor<7x2xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tensor.cast %a : tensor<7x2xf32> to tensor<?x2xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<?x2xf32> -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @negative_padding
// CHECK: tensor.pad
func.func @negative_padding(%x: f32, %a: tensor<3xf32>, %b: tensor<7xf32>) -> tensor<7xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%b : tensor<7xf32>) -> tensor<7xf32>
  %1 = tensor.pad %a low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<3xf32> to tensor<2xf32>
  %2 = tensor.insert_slice %1 into %0[0] [2] [1] : tensor<2xf32> into tensor<7xf32>
  return %2 : tensor<7xf32>
}

// CHECK-LABEL: @two_reshapes
// CHECK-COUNT-2: tensor.reshape
func.func @two_reshapes(%a: tensor<3xf32>, %shape: tensor<1xindex>) -> tensor<7xf32> {
  %0 = tensor.reshape %a(%shape) : (tensor<3xf32>, tensor<1xindex>) -> tensor<?xf32>
  %1 = tensor.reshape %0(%shape) : (tensor<?xf32>, tensor<1xindex>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}
