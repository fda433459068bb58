// RUN: stratir-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt --mlir-print-local-scope | FileCheck %s

// Each op reads back from its custom form and from its generic form.

// CHECK-LABEL: @indices(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0)>(%arg0)[%arg1] {note}
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (d0, 12)>(%arg0)
// CHECK-NEXT: %2 = affine.max affine_map<()[s0] -> (s0, -1)>()[%arg1]
// CHECK-NEXT: %3:3 = affine.delinearize_index %arg0 into (%arg1, 5) : index, index, index
// CHECK-NEXT: %4 = affine.linearize_index disjoint [%0, %1] by (7, %arg1) : index
// CHECK-NEXT: %5 = affine.linearize_index [%0, %1] by (9) : index
// CHECK-NEXT: return
func.func @indices(%x: index, %n: index) {
  %0 = affine.apply affine_map<(i)[n] -> (i * 3 + n)>(%x)[%n] {note}
  %1 = affine.min affine_map<(i) -> (i, 12)>(%x)
  %2 = affine.max affine_map<()[n] -> (n, -1)>()[%n]
  %3:3 = affine.delinearize_index %x into (%n, 5) : index, index, index
  %4 = affine.linearize_index disjoint [%0, %1] by (7, %n) : index
  %5 = affine.linearize_index [%0, %1] by (9) : index
  return
}

// CHECK-LABEL: @control(
// CHECK-NEXT: %0 = affine.for %arg2 = max affine_map<()[s0] -> (1, s0 - 9)>()[%arg0] to %arg0 step 3 iter_args(%arg3 = %arg1) -> (f32) {
// CHECK-NEXT:   %2 = affine.if affine_set<(d0)[s0] : (-d0 + s0 == 0, d0 >= 0)>(%arg2)[%arg0] -> f32 {
// CHECK-NEXT:     affine.yield %arg3 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     affine.yield %arg1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   affine.yield %2 : f32
// CHECK-NEXT: } {note}
// CHECK-NEXT: %1 = affine.parallel (%arg2, %arg3) = (0, max(%arg0, 2)) to (min(%arg0, %arg0 + 1), 7) step (2, 1) reduce ("mulf") -> (f32) {
// CHECK-NEXT:   affine.yield %arg1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @control(%n: index, %seed: f32) {
  %0 = affine.for %i = max affine_map<()[n] -> (1, n - 9)>()[%n] to %n step 3 iter_args(%acc = %seed) -> f32 {
    %1 = affine.if affine_set<(i)[n] : (n - i == 0, i >= 0)>(%i)[%n] -> f32 {
      affine.yield %acc : f32
    } else {
      affine.yield %seed : f32
    }
    affine.yield %1 : f32
  } {note}
  %2 = affine.parallel (%i, %j) = (0, max(%n, 2)) to (min(%n, symbol(%n) + 1), 7) step (2, 1) reduce ("mulf") -> f32 {
    affine.yield %seed : f32
  }
  return
}

// CHECK-LABEL: @memory(
// CHECK-NEXT: affine.for %arg4 = 0 to 9 {
// CHECK-NEXT:   %0 = affine.load %arg0[%arg4 + symbol(%arg3)] : memref<?xf32>
// CHECK-NEXT:   affine.store %0, %arg1[-%arg4 + 8] : memref<9xf32, 1>
// CHECK-NEXT:   %1 = affine.vector_load %arg0[%arg4 * 2] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT:   affine.vector_store %1, %arg0[%arg4] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT:   affine.prefetch %arg0[%arg4 + 1], write, locality<1>, instr : memref<?xf32>
// CHECK-NEXT:   affine.dma_start %arg0[%arg4], %arg1[0], %arg2[0], %arg3, %arg3, %arg3 : memref<?xf32>, memref<9xf32, 1>, memref<1xi32>
// CHECK-NEXT:   affine.dma_wait %arg2[0], %arg3 : memref<1xi32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @memory(%far: memref<?xf32>, %near: memref<9xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 9 {
    %0 = affine.load %far[%i + symbol(%n)] : memref<?xf32>
    affine.store %0, %near[8 - %i] : memref<9xf32, 1>
    %1 = affine.vector_load %far[%i * 2] : memref<?xf32>, vector<2xf32>
    affine.vector_store %1, %far[%i] : memref<?xf32>, vector<2xf32>
    affine.prefetch %far[%i + 1], write, locality<1>, instr : memref<?xf32>
    affine.dma_start %far[%i], %near[0], %tag[0], %n, %n, %n : memref<?xf32>, memref<9xf32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}
