// RUN: stratir-opt %s --lower-affine --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @divisions(
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %0 = arith.remsi %arg0, %c5 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %1 = arith.cmpi slt, %0, %c0 : index
// CHECK-NEXT: %2 = arith.addi %0, %c5 : index
// CHECK-NEXT: %3 = arith.select %1, %2, %0 : index
// CHECK-NEXT: %c5_0 = arith.constant 5 : index
// CHECK-NEXT: %c0_1 = arith.constant 0 : index
// CHECK-NEXT: %c-1 = arith.constant -1 : index
// CHECK-NEXT: %4 = arith.cmpi slt, %arg0, %c0_1 : index
// CHECK-NEXT: %5 = arith.subi %c-1, %arg0 : index
// CHECK-NEXT: %6 = arith.select %4, %5, %arg0 : index
// CHECK-NEXT: %7 = arith.divsi %6, %c5_0 : index
// CHECK-NEXT: %8 = arith.subi %c-1, %7 : index
// CHECK-NEXT: %9 = arith.select %4, %8, %7 : index
// CHECK-NEXT: %c5_2 = arith.constant 5 : index
// CHECK-NEXT: %c0_3 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %10 = arith.cmpi sle, %arg0, %c0_3 : index
// CHECK-NEXT: %11 = arith.subi %c0_3, %arg0 : index
// CHECK-NEXT: %12 = arith.subi %arg0, %c1 : index
// CHECK-NEXT: %13 = arith.select %10, %11, %12 : index
// CHECK-NEXT: %14 = arith.divsi %13, %c5_2 : index
// CHECK-NEXT: %15 = arith.subi %c0_3, %14 : index
// CHECK-NEXT: %16 = arith.addi %14, %c1 : index
// CHECK-NEXT: %17 = arith.select %10, %15, %16 : index
// CHECK-NEXT: return %3, %9, %17 : index, index, index
func.func @divisions(%x: index) -> (index, index, index) {
  %0 = affine.apply affine_map<(i) -> (i mod 5)>(%x)
  %1 = affine.apply affine_map<(i) -> (i floordiv 5)>(%x)
  %2 = affine.apply affine_map<(i) -> (i ceildiv 5)>(%x)
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @bounds_are_composed_first(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = arith.addi %arg1, %c2 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2_0 = arith.constant 2 : index
// CHECK-NEXT: %1 = arith.addi %arg1, %c2_0 : index
// CHECK-NEXT: %c70 = arith.constant 70 : index
// CHECK-NEXT: %2 = arith.minsi %1, %c70 : index
// CHECK-NEXT: %c2_1 = arith.constant 2 : index
// CHECK-NEXT: scf.for %arg2 = %c1 to %2 step %c2_1 {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c-4 = arith.constant -4 : index
// CHECK-NEXT:   %3 = arith.addi %arg2, %c-4 : index
// CHECK-NEXT:   %4 = arith.cmpi sge, %3, %c0 : index
// CHECK-NEXT:   scf.if %4 {
// CHECK-NEXT:     %c3 = arith.constant 3 : index
// CHECK-NEXT:     %5 = arith.muli %arg2, %c3 overflow<nsw> : index
// CHECK-NEXT:     %6 = memref.load %arg0[%5] : memref<?xf32>
// CHECK-NEXT:     memref.store %6, %arg0[%arg2] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @bounds_are_composed_first(%m: memref<?xf32>, %n: index) {
  %0 = affine.apply affine_map<()[n] -> (n + 2)>()[%n]
  affine.for %i = 1 to min affine_map<()[n] -> (n, 70)>()[%0] step 2 {
    affine.if affine_set<(i) : (i - 4 >= 0)>(%i) {
      %1 = affine.load %m[%i * 3] : memref<?xf32>
      affine.store %1, %m[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: @reduction(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %0 = scf.parallel (%arg1) = (%c0) to (%c9) step (%c1) init (%cst) -> f32 {
// CHECK-NEXT:   %1 = memref.load %arg0[%arg1] : memref<?xf32>
// CHECK-NEXT:   scf.reduce(%1 : f32) {
// CHECK-NEXT:   ^bb0(%arg2: f32, %arg3: f32):
// CHECK-NEXT:     %2 = arith.mulf %arg2, %arg3 : f32
// CHECK-NEXT:     scf.reduce.return %2 : f32
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : f32
func.func @reduction(%m: memref<?xf32>) -> f32 {
  %0 = affine.parallel (%i) = (0) to (9) reduce ("mulf") -> f32 {
    %1 = affine.load %m[%i] : memref<?xf32>
    affine.yield %1 : f32
  }
  return %0 : f32
}

// CHECK-LABEL: @mixed_radix(
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %c5_0 = arith.constant 5 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %c5_0 overflow<nsw, nuw> : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %1 = arith.floordivsi %arg0, %0 : index
// CHECK-NEXT: %2 = arith.remsi %arg0, %0 : index
// CHECK-NEXT: %3 = arith.cmpi slt, %2, %c0 : index
// CHECK-NEXT: %4 = arith.addi %2, %0 overflow<nsw> : index
// CHECK-NEXT: %5 = arith.select %3, %4, %2 : index
// CHECK-NEXT: %6 = arith.divsi %5, %c5 : index
// CHECK-NEXT: %7 = arith.remsi %arg0, %c5 : index
// CHECK-NEXT: %8 = arith.cmpi slt, %7, %c0 : index
// CHECK-NEXT: %9 = arith.addi %7, %c5 overflow<nsw> : index
// CHECK-NEXT: %10 = arith.select %8, %9, %7 : index
// CHECK-NEXT: %11 = arith.muli %10, %arg1 overflow<nsw> : index
// CHECK-NEXT: %12 = arith.addi %11, %1 overflow<nsw> : index
// CHECK-NEXT: return %12 : index
func.func @mixed_radix(%x: index, %n: index) -> index {
  %0:3 = affine.delinearize_index %x into (%n, 5) : index, index, index
  %1 = affine.linearize_index disjoint [%0#2, %0#0] by (5, %n) : index
  return %1 : index
}

// CHECK-LABEL: @transfers(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: memref.dma_start %arg0[%arg3], %arg1[%c2], %arg4, %arg2[%c0] : memref<?xf32>, memref<9xf32, 1>, memref<1xi32>
// CHECK-NEXT: %c0_0 = arith.constant 0 : index
// CHECK-NEXT: memref.dma_wait %arg2[%c0_0], %arg4 : memref<1xi32>
// CHECK-NEXT: memref.prefetch %arg0[%arg3], read, locality<2>, data : memref<?xf32>
// CHECK-NEXT: %0 = vector.load %arg0[%arg3] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT: vector.store %0, %arg0[%arg4] : memref<?xf32>, vector<2xf32>
// CHECK-NEXT: return
func.func @transfers(%far: memref<?xf32>, %near: memref<9xf32, 1>, %tag: memref<1xi32>, %i: index, %n: index) {
  affine.dma_start %far[%i], %near[2], %tag[0], %n : memref<?xf32>, memref<9xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  affine.prefetch %far[%i], read, locality<2>, data : memref<?xf32>
  %0 = affine.vector_load %far[%i] : memref<?xf32>, vector<2xf32>
  affine.vector_store %0, %far[%n] : memref<?xf32>, vector<2xf32>
  return
}
