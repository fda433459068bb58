// The custom syntax of each family of ops.
// RUN: stratir-opt %s --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: spelled_out
// CHECK-NEXT: %mapped = linalg.map { arith.subf } ins(%arg0, %arg0 : {{.*}}) outs(%arg0 : {{.*}})
// CHECK-NEXT: %reduced = linalg.reduce { arith.mulf } ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) dimensions = [1]
// CHECK-NEXT: %reduced_0 = linalg.reduce ins(%arg0 : tensor<3x5xf32>) outs(%arg1 : tensor<3xf32>) dimensions = [1]
// CHECK-NEXT: (%in: f32, %init: f32) {
// CHECK-NEXT: %1 = arith.subf %in, %init : f32
// CHECK-NEXT: linalg.yield %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : {{.*}}) outs(%arg2 : {{.*}}) permutation = [1, 0]  {note}
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg1 : {{.*}}) outs(%arg2 : {{.*}}) dimensions = [0]
// CHECK-NEXT: %0 = linalg.generic {doc = "same", indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg1 : {{.*}}) attrs =  {note} {
// CHECK-NEXT: ^bb0(%out: f32):
// CHECK-NEXT: linalg.yield %out : f32
// CHECK-NEXT: } -> tensor<3xf32>
// CHECK-NEXT: return
func.func @spelled_out(%a: tensor<3x5xf32>, %v: tensor<3xf32>, %t: tensor<5x3xf32>) {
  %0 = linalg.map { arith.subf } ins(%a, %a : tensor<3x5xf32>, tensor<3x5xf32>) outs(%a : tensor<3x5xf32>)
  %1 = linalg.reduce ins(%a : tensor<3x5xf32>) outs(%v : tensor<3xf32>) dimensions = [1] (%x: f32, %y: f32) {
    %m = arith.mulf %y, %x : f32
    linalg.yield %m : f32
  }
  %2 = linalg.reduce ins(%a : tensor<3x5xf32>) outs(%v : tensor<3xf32>) dimensions = [1] (%x: f32, %y: f32) {
    %m = arith.subf %x, %y : f32
    linalg.yield %m : f32
  }
  %3 = linalg.transpose ins(%a : tensor<3x5xf32>) outs(%t : tensor<5x3xf32>) permutation = [1, 0] {note}
  %4 = linalg.broadcast ins(%v : tensor<3xf32>) outs(%t : tensor<5x3xf32>) dimensions = [0]
  %5 = linalg.generic {note, doc = "same", indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%v : tensor<3xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  } -> tensor<3xf32>
  return
}

// CHECK-LABEL: named
// CHECK-NEXT: linalg.matmul {note} ins(%arg0, %arg0 : {{.*}}) outs(%arg0 : {{.*}})
// CHECK-NEXT: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg1, %arg0 : {{.*}}) outs(%arg0 : {{.*}})
// CHECK-NEXT: linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>] ins(%arg0, %arg1 : {{.*}}) outs(%arg1 : {{.*}})
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%arg1 : {{.*}}) outs(%arg1 : {{.*}})
// CHECK-NEXT: linalg.softmax dimension(1) ins(%arg0 : memref<2x2xf32>) outs(%arg0 : memref<2x2xf32>)
// CHECK-NEXT: return
func.func @named(%m: memref<2x2xf32>, %v: memref<2xf32>) {
  linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>) {note}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%v, %m : memref<2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  linalg.contract indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]
      ins(%m, %v : memref<2x2xf32>, memref<2xf32>) outs(%v : memref<2xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  linalg.softmax dimension(1) ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

// CHECK-LABEL: layouts
// CHECK-NEXT: %pack = linalg.pack %arg0 padding_value(%arg3 : {{.*}}) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%arg2, 3] into %arg1
// CHECK-NEXT: %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%arg2, 3] into %arg0
// CHECK-NEXT: %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%arg4 : {{.*}}) outs(%arg5 : {{.*}}) -> tensor<4x4x7x9xf32>
// CHECK-NEXT: return
func.func @layouts(%a: tensor<7x6xi8>, %p: tensor<2x?x?x3xi8>, %n: index, %z: i8, %f: tensor<9x3x3x7xf32>, %w: tensor<4x4x7x9xf32>) {
  %0 = linalg.pack %a padding_value(%z : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%n, 3] into %p
      : tensor<7x6xi8> -> tensor<2x?x?x3xi8>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%n, 3] into %a
      : tensor<2x?x?x3xi8> -> tensor<7x6xi8>
  %2 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<9x3x3x7xf32>) outs(%w : tensor<4x4x7x9xf32>) -> tensor<4x4x7x9xf32>
  return
}
