// RUN: stratir-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @extract_of_constant(
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: return %c7_i8 : i8
func.func @extract_of_constant() -> i8 {
  %0 = arith.constant dense<[[3, 5], [7, 9]]> : tensor<2x2xi8>
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %1 = tensor.extract %0[%one, %zero] : tensor<2x2xi8>
  return %1 : i8
}

// CHECK-LABEL: @extract_of_reshaped_list(
// CHECK-NEXT: return %arg1 : f32
func.func @extract_of_reshaped_list(%x: f32, %y: f32) -> f32 {
  %0 = tensor.from_elements %x, %y : tensor<1x2xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<1x2xf32> into tensor<2xf32>
  %one = arith.constant 1 : index
  %2 = tensor.extract %1[%one] : tensor<2xf32>
  return %2 : f32
}

// CHECK-LABEL: @extract_of_insert(
// CHECK-NEXT: return %arg0 : f32
func.func @extract_of_insert(%x: f32, %a: tensor<?xf32>) -> f32 {
  %two = arith.constant 2 : index
  %0 = tensor.insert %x into %a[%two] : tensor<?xf32>
  %1 = tensor.extract %0[%two] : tensor<?xf32>
  return %1 : f32
}

// CHECK-LABEL: @extract_of_generate(
// CHECK-NEXT: %0 = arith.muli %arg1, %arg0 : index
// CHECK-NEXT: return %0 : index
func.func @extract_of_generate(%n: index, %i: index) -> index {
  %0 = tensor.generate %n { ^bb0(%j: index): %1 = arith.muli %j, %n : index tensor.yield %1 : index } : tensor<?xindex>
  %2 = tensor.extract %0[%i] : tensor<?xindex>
  return %2 : index
}

// CHECK-LABEL: @extract_of_casts(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg1] : tensor<5xi16>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i16 to index
// CHECK-NEXT: return %0 : index
func.func @extract_of_casts(%a: tensor<5xi16>, %i: index) -> index {
  %0 = arith.index_cast %a : tensor<5xi16> to tensor<5xindex>
  %1 = tensor.cast %0 : tensor<5xindex> to tensor<?xindex>
  %2 = tensor.extract %1[%i] : tensor<?xindex>
  return %2 : index
}

// CHECK-LABEL: @insert_into_cast(
// CHECK-NEXT: %inserted = tensor.insert %arg0 into %arg1[%arg2] : tensor<5xf32>
// CHECK-NEXT: %cast = tensor.cast %inserted : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast : tensor<?xf32>
func.func @insert_into_cast(%x: f32, %a: tensor<5xf32>, %i: index) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<5xf32> to tensor<?xf32>
  %1 = tensor.insert %x into %0[%i] : tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @parts_of_splat(
// CHECK-NEXT: %cst = arith.constant dense<2.500000e+00> : tensor<2xf32>
// CHECK-NEXT: return %cst : tensor<2xf32>
func.func @parts_of_splat(%at: tensor<3x1xindex>) -> tensor<2xf32> {
  %x = arith.constant 2.5 : f32
  %0 = tensor.splat %x : tensor<6xf32>
  %1 = tensor.gather %0[%at] gather_dims([0]) : (tensor<6xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  %2 = tensor.extract_slice %1[1] [2] [1] : tensor<3xf32> to tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @dim_through_insert(
// CHECK-NEXT: return %arg2 : index
func.func @dim_through_insert(%x: f32, %n: index, %m: index) -> index {
  %one = arith.constant 1 : index
  %0 = tensor.empty(%n, %m) : tensor<?x?xf32>
  %1 = tensor.insert %x into %0[%n, %n] : tensor<?x?xf32>
  %2 = tensor.dim %1, %one : tensor<?x?xf32>
  return %2 : index
}

// CHECK-LABEL: @dim_of_reshape(
// CHECK-NEXT: %extracted = tensor.extract %arg1[%arg2] : tensor<?xi32>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT: return %0 : index
func.func @dim_of_reshape(%a: tensor<*xf32>, %s: tensor<?xi32>, %i: index) -> index {
  %0 = tensor.reshape %a(%s) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %1 = tensor.dim %0, %i : tensor<*xf32>
  return %1 : index
}

// CHECK-LABEL: @constant_extent(
// CHECK-NEXT: %generated = tensor.generate %arg1 {
// CHECK-NEXT: ^bb0(%arg2: index, %arg3: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<?x3xf32>
// CHECK-NEXT: %cast = tensor.cast %generated : tensor<?x3xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast : tensor<?x?xf32>
func.func @constant_extent(%x: f32, %n: index) -> tensor<?x?xf32> {
  %three = arith.constant 3 : index
  %0 = tensor.generate %n, %three {
  ^bb0(%p: index, %q: index):
    tensor.yield %x : f32
  } : tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @negative_extent(
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %0 = tensor.empty(%c-3) : tensor<?xf32>
// CHECK-NEXT: return %0 : tensor<?xf32>
func.func @negative_extent() -> tensor<?xf32> {
  %n = arith.constant -3 : index
  %0 = tensor.empty(%n) : tensor<?xf32>
  return %0 : tensor<?xf32>
}
