// RUN: stratir-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @shapes(
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<6x?xf32> to tensor<6x?xi32>
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<*xf32> to tensor<?xf32>
// CHECK-NEXT: %dim = tensor.dim {tag} %arg1, %arg2 : tensor<*xf32>
// CHECK-NEXT: %rank = tensor.rank %arg1 : tensor<*xf32>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{\[}}[0, 1], [2]] output_shape [2, 3, %arg2] : tensor<6x?xf32> into tensor<2x3x?xf32>
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1]] : tensor<6x?xf32> into tensor<?xf32>
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%arg3) : (tensor<6x?xf32>, tensor<3xi32>) -> tensor<?x?x?xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<6x?xf32>, tensor<6x?xf32>) -> tensor<12x?xf32>
// CHECK-NEXT: return
func.func @shapes(%a: tensor<6x?xf32>, %u: tensor<*xf32>, %n: index, %s: tensor<3xi32>) {
  %0 = tensor.bitcast %a : tensor<6x?xf32> to tensor<6x?xi32>
  %1 = tensor.cast %u : tensor<*xf32> to tensor<?xf32>
  %2 = tensor.dim {tag} %u, %n : tensor<*xf32>
  %3 = tensor.rank %u : tensor<*xf32>
  %4 = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 3, %n] : tensor<6x?xf32> into tensor<2x3x?xf32>
  %5 = tensor.collapse_shape %a [[0, 1]] : tensor<6x?xf32> into tensor<?xf32>
  %6 = tensor.reshape %a(%s) : (tensor<6x?xf32>, tensor<3xi32>) -> tensor<?x?x?xf32>
  %7 = tensor.concat dim(0) %a, %a : (tensor<6x?xf32>, tensor<6x?xf32>) -> tensor<12x?xf32>
  return
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<?x3xf32>
// CHECK-NEXT: %splat = tensor.splat %arg0[%arg1] : tensor<?xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg0 : tensor<1x2xf32>
// CHECK-NEXT: %generated = tensor.generate %arg1 {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<?xf32>
// CHECK-NEXT: %inserted = tensor.insert %arg0 into %generated[%arg1] : tensor<?xf32>
// CHECK-NEXT: %extracted = tensor.extract %0[%arg1, %arg1] : tensor<?x3xf32>
// CHECK-NEXT: %padded = tensor.pad %splat nofold low[%arg1] high[2] {
// CHECK-NEXT: ^bb0(%arg2: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT: return
func.func @elements(%x: f32, %n: index) {
  %0 = tensor.empty(%n) : tensor<?x3xf32>
  %1 = tensor.splat %x[%n] : tensor<?xf32>
  %2 = tensor.from_elements %x, %x : tensor<1x2xf32>
  %3 = tensor.generate %n {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %4 = tensor.insert %x into %3[%n] : tensor<?xf32>
  %5 = tensor.extract %0[%n, %n] : tensor<?x3xf32>
  %6 = tensor.pad %1 nofold low[%n] high[2] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  return
}

// CHECK-LABEL: @slices(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg1, 1] [1, %arg1] [1, 2] : tensor<9x7xf32> to tensor<?xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[2, 0] [%arg1, 1] [%arg1, 1] : tensor<?xf32> into tensor<9x7xf32>
// CHECK-NEXT: %gather = tensor.gather %arg0[%arg2] gather_dims([1]) : (tensor<9x7xf32>, tensor<5x1xindex>) -> tensor<5x9xf32>
// CHECK-NEXT: %scatter = tensor.scatter %gather into %arg0[%arg2] scatter_dims([1]) unique : (tensor<5x9xf32>, tensor<9x7xf32>, tensor<5x1xindex>) -> tensor<9x7xf32>
// CHECK-NEXT: return
func.func @slices(%a: tensor<9x7xf32>, %n: index, %at: tensor<5x1xindex>) {
  %0 = tensor.extract_slice %a[%n, 1] [1, %n] [1, 2] : tensor<9x7xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %0 into %a[2, 0] [%n, 1] [%n, 1] : tensor<?xf32> into tensor<9x7xf32>
  %2 = tensor.gather %a[%at] gather_dims([1]) : (tensor<9x7xf32>, tensor<5x1xindex>) -> tensor<5x9xf32>
  %3 = tensor.scatter %2 into %a[%at] scatter_dims([1]) unique : (tensor<5x9xf32>, tensor<9x7xf32>, tensor<5x1xindex>) -> tensor<9x7xf32>
  return
}
