// RUN: stratir-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @cast_chain(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<3x?xf32> to tensor<?x5xf32>
// CHECK-NEXT: return %cast : tensor<?x5xf32>
func.func @cast_chain(%a: tensor<3x?xf32>) -> tensor<?x5xf32> {
  %0 = tensor.cast %a : tensor<3x?xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<?x5xf32>
  return %1 : tensor<?x5xf32>
}

// CHECK-LABEL: @cast_chain_that_asserts(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x?xf32> to tensor<3x?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %cast : tensor<3x?xf32> to tensor<?x5xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x5xf32>
func.func @cast_chain_that_asserts(%a: tensor<?x?xf32>) -> tensor<?x5xf32> {
  %0 = tensor.cast %a : tensor<?x?xf32> to tensor<3x?xf32>
  %1 = tensor.cast %0 : tensor<3x?xf32> to tensor<?x5xf32>
  return %1 : tensor<?x5xf32>
}

// CHECK-LABEL: @bitcast_and_back(
// CHECK-NEXT: return %arg0 : tensor<3xf32>
func.func @bitcast_and_back(%a: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tensor.bitcast %a : tensor<3xf32> to tensor<3xi32>
  %1 = tensor.bitcast %0 : tensor<3xi32> to tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @cast_of_empty(
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<3x?xf32>
// CHECK-NEXT: return %0 : tensor<3x?xf32>
func.func @cast_of_empty(%n: index, %m: index) -> tensor<3x?xf32> {
  %0 = tensor.empty(%n, %m) : tensor<?x?xf32>
  %1 = tensor.cast %0 : tensor<?x?xf32> to tensor<3x?xf32>
  return %1 : tensor<3x?xf32>
}

// CHECK-LABEL: @concat_shares_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x5xf32> to tensor<3x5xf32>
// CHECK-NEXT: %concat = tensor.concat dim(1) %arg0, %cast : (tensor<3x2xf32>, tensor<3x5xf32>) -> tensor<3x7xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %concat : tensor<3x7xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x?xf32>
func.func @concat_shares_sizes(%a: tensor<3x2xf32>, %b: tensor<?x5xf32>) -> tensor<?x?xf32> {
  %0 = tensor.concat dim(1) %a, %b : (tensor<3x2xf32>, tensor<?x5xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @reshape_to_own_sizes(
// CHECK-NEXT: return %arg0 : tensor<?x3xf32>
func.func @reshape_to_own_sizes(%a: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %0 = tensor.dim %a, %zero : tensor<?x3xf32>
  %1 = tensor.from_elements %0, %three : tensor<2xindex>
  %2 = tensor.reshape %a(%1) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  return %2 : tensor<?x3xf32>
}

// CHECK-LABEL: @collapse_of_expand(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %c3 : index
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1]] output_shape [%0, 5] : tensor<?xf32> into tensor<?x5xf32>
// CHECK-NEXT: return %expanded : tensor<?x5xf32>
func.func @collapse_of_expand(%a: tensor<?xf32>, %n: index) -> tensor<?x5xf32> {
  %0 = tensor.expand_shape %a [[0, 1, 2]] output_shape [%n, 3, 5] : tensor<?xf32> into tensor<?x3x5xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<?x3x5xf32> into tensor<?x5xf32>
  return %1 : tensor<?x5xf32>
}

// CHECK-LABEL: @expand_of_collapse(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2]] : tensor<2x3x5xf32> into tensor<6x5xf32>
// CHECK-NEXT: return %collapsed : tensor<6x5xf32>
func.func @expand_of_collapse(%a: tensor<2x3x5xf32>) -> tensor<6x5xf32> {
  %0 = tensor.collapse_shape %a [[0, 1, 2]] : tensor<2x3x5xf32> into tensor<30xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [6, 5] : tensor<30xf32> into tensor<6x5xf32>
  return %1 : tensor<6x5xf32>
}

// CHECK-LABEL: @sizes_may_be_shared_out_anew(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{\[}}[0, 1]] output_shape [%arg1, %arg2] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT: return %expanded : tensor<?x?xf32>
func.func @sizes_may_be_shared_out_anew(%a: tensor<?x?xf32>, %n: index, %m: index) -> tensor<?x?xf32> {
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, %m] : tensor<?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @expand_of_cast(
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1]] output_shape [3, 5] : tensor<15xf32> into tensor<3x5xf32>
// CHECK-NEXT: %cast = tensor.cast %expanded : tensor<3x5xf32> to tensor<?x5xf32>
// CHECK-NEXT: return %cast : tensor<?x5xf32>
func.func @expand_of_cast(%a: tensor<15xf32>) -> tensor<?x5xf32> {
  %three = arith.constant 3 : index
  %0 = tensor.cast %a : tensor<15xf32> to tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%three, 5] : tensor<?xf32> into tensor<?x5xf32>
  return %1 : tensor<?x5xf32>
}
