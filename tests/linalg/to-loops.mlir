// Ops on buffers become loops, and ops on tensors stay.
// RUN: stratir-opt %s --mlir-print-local-scope --convert-linalg-to-loops | FileCheck %s

// CHECK-LABEL: window
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = memref.dim %arg2, %c0
// CHECK-NEXT: scf.for %arg3 = %c0 to %dim step %c1 {
// CHECK-NEXT: scf.for %arg4 = %c0 to %c3 step %c1 {
// CHECK-NEXT: %0 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%arg3, %arg4)
// CHECK-NEXT: %1 = memref.load %arg0[%0]
// CHECK-NEXT: %2 = memref.load %arg1[%arg4]
// CHECK-NEXT: %3 = memref.load %arg2[%arg3]
// CHECK-NEXT: %4 = arith.mulf %1, %2 : f32
// CHECK-NEXT: %5 = arith.addf %3, %4 : f32
// CHECK-NEXT: memref.store %5, %arg2[%arg3]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @window(%i: memref<?xf32>, %f: memref<3xf32>, %o: memref<?xf32>) {
  linalg.conv_1d ins(%i, %f : memref<?xf32>, memref<3xf32>) outs(%o : memref<?xf32>)
  return
}

// CHECK-LABEL: positions
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: scf.for %arg2 = %c0 to %c5 step %c1 {
// CHECK-NEXT: scf.for %arg3 = %c0 to %c2 step %c1 {
// CHECK-NEXT: %0 = arith.muli %arg3, %arg1 : index
// CHECK-NEXT: memref.store %0, %arg0[%arg3, %arg2]
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @positions(%o: memref<2x5xindex>, %k: index) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (j, i)>], iterator_types = ["parallel", "parallel"]}
      ins(%k : index) outs(%o : memref<2x5xindex>) {
  ^bb0(%s: index, %old: index):
    %j = linalg.index 1 : index
    %p = arith.muli %j, %s : index
    linalg.yield %p : index
  }
  return
}

// CHECK-LABEL: no_loops
// CHECK-NEXT: memref.store %arg0, %arg1[]
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: return %0
func.func @no_loops(%x: f32, %o: memref<f32>, %t: tensor<2xf32>) -> tensor<2xf32> {
  linalg.fill ins(%x : f32) outs(%o : memref<f32>)
  %r = linalg.fill ins(%x : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
