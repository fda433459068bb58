// The maps, loops and bodies that names imply.
// RUN: stratir-opt %s --mlir-print-local-scope --linalg-generalize-named-ops | FileCheck %s

// CHECK-LABEL: strided
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 3 + d3 * 2, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %2 = arith.muli %0, %1 : i32
// CHECK-NEXT: %3 = arith.addi %out, %2 : i32
// CHECK-NEXT: linalg.yield %3 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @strided(%i: memref<1x?x2xi8>, %f: memref<3x2x4xi8>, %o: memref<1x?x4xi32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<3> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
      ins(%i, %f : memref<1x?x2xi8>, memref<3x2x4xi8>) outs(%o : memref<1x?x4xi32>)
  return
}

// CHECK-LABEL: unsigned_pooling
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 + d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: f32, %out: i32):
// CHECK-NEXT: %0 = arith.extui %in : i8 to i32
// CHECK-NEXT: %1 = arith.minui %out, %0 : i32
// CHECK-NEXT: linalg.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @unsigned_pooling(%i: memref<1x?x2xi8>, %w: memref<3xf32>, %o: memref<1x?x2xi32>) {
  linalg.pooling_nwc_min_unsigned ins(%i, %w : memref<1x?x2xi8>, memref<3xf32>) outs(%o : memref<1x?x2xi32>)
  return
}

// CHECK-LABEL: zero_points
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> ()>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0, %arg1, %arg1 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
// CHECK-NEXT: %0 = arith.extsi %in : i8 to i32
// CHECK-NEXT: %1 = arith.subi %0, %in_1 : i32
// CHECK-NEXT: %2 = arith.extsi %in_0 : i8 to i32
// CHECK-NEXT: %3 = arith.subi %2, %in_2 : i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: %5 = arith.addi %out, %4 : i32
// CHECK-NEXT: linalg.yield %5 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @zero_points(%a: memref<2x2xi8>, %z: i32, %o: memref<2x2xi32>) {
  linalg.quantized_matmul ins(%a, %a, %z, %z : memref<2x2xi8>, memref<2x2xi8>, i32, i32) outs(%o : memref<2x2xi32>)
  return
}

// CHECK-LABEL: domains
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0, %arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// CHECK-NEXT: %0 = arith.andi %in, %in_0 : i1
// CHECK-NEXT: %1 = arith.ori %out, %0 : i1
// CHECK-NEXT: linalg.yield %1 : i1
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : {{.*}}) outs(%arg3 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f16, %out: complex<f32>):
// CHECK-NEXT: %0 = arith.extf %in : f16 to f32
// CHECK-NEXT: %1 = complex.create %0, %cst : complex<f32>
// CHECK-NEXT: linalg.yield %1 : complex<f32>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg3 : {{.*}}) outs(%arg4 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: complex<f32>, %out: complex<f64>):
// CHECK-NEXT: %0 = complex.re %in : complex<f32>
// CHECK-NEXT: %1 = complex.im %in : complex<f32>
// CHECK-NEXT: %2 = arith.extf %0 : f32 to f64
// CHECK-NEXT: %3 = arith.extf %1 : f32 to f64
// CHECK-NEXT: %4 = complex.create %2, %3 : complex<f64>
// CHECK-NEXT: linalg.yield %4 : complex<f64>
// CHECK-NEXT: }
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : {{.*}}) outs(%arg2 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: i1, %out: f16):
// CHECK-NEXT: %0 = arith.uitofp %in : i1 to f16
// CHECK-NEXT: linalg.yield %0 : f16
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @domains(%b: memref<2xi1>, %s: memref<i1>, %h: memref<2xf16>, %c: memref<2xcomplex<f32>>, %d: memref<2xcomplex<f64>>) {
  linalg.dot ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%s : memref<i1>)
  linalg.copy ins(%h : memref<2xf16>) outs(%c : memref<2xcomplex<f32>>)
  linalg.copy ins(%c : memref<2xcomplex<f32>>) outs(%d : memref<2xcomplex<f64>>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : memref<2xi1>) outs(%h : memref<2xf16>)
  return
}

// CHECK-LABEL: rotation
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : {{.*}}) outs(%arg1 : {{.*}}) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @rotation(%a: memref<2x3x4xf32>, %b: memref<3x4x2xf32>) {
  linalg.transpose ins(%a : memref<2x3x4xf32>) outs(%b : memref<3x4x2xf32>) permutation = [1, 2, 0]
  return
}
