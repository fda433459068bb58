// Rewrites that MLIR makes, and that would change the result. See docs/compatibility.md.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @rows_are_cut
// CHECK-NEXT: linalg.unpack
// CHECK-NEXT: tensor.extract_slice %unpack[0, 0] [%arg2, 5]
func.func @rows_are_cut(%p: tensor<9x2x3xf32>, %d: tensor<9x6xf32>, %n: index) -> tensor<?x5xf32> {
  %0 = linalg.unpack %p inner_dims_pos = [1] inner_tiles = [3] into %d : tensor<9x2x3xf32> -> tensor<9x6xf32>
  %1 = tensor.extract_slice %0[0, 0] [%n, 5] [1, 1] : tensor<9x6xf32> to tensor<?x5xf32>
  return %1 : tensor<?x5xf32>
}

// CHECK-LABEL: @unknown_padding
// CHECK: linalg.pack %cst padding_value(%arg1 : f32)
func.func @unknown_padding(%p: tensor<2x3xf32>, %x: f32) -> tensor<2x3xf32> {
  %ones = arith.constant dense<1.0> : tensor<5xf32>
  %0 = linalg.pack %ones padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<5xf32> -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @converting_copy
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : i8)
// CHECK-NEXT: linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%0 : tensor<2xi8>) outs(%arg3 : tensor<2xi32>)
func.func @converting_copy(%x: i8, %y: i32, %a: tensor<2xi8>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<2xi8>) -> tensor<2xi8>
  %1 = linalg.fill ins(%y : i32) outs(%b : tensor<2xi32>) -> tensor<2xi32>
  %2 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%0 : tensor<2xi8>) outs(%1 : tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @strided_insertion
// CHECK: tensor.insert_slice %padded into %0[0] [3] [2]
func.func @strided_insertion(%x: f32, %t: tensor<6xf32>, %s: tensor<2xf32>) -> tensor<6xf32> {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<6xf32>) -> tensor<6xf32>
  %p = tensor.pad %s low[1] high[0] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<3xf32>
  %r = tensor.insert_slice %p into %f[0] [3] [2] : tensor<3xf32> into tensor<6xf32>
  return %r : tensor<6xf32>
}
