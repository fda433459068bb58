// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// CHECK-LABEL: memref.global "private" constant @table : memref<2xi16> = dense<[3, 4]> {alignment = 8 : i64}
memref.global "private" constant @table : memref<2xi16> = dense<[3, 4]> {alignment = 8}

// CHECK-LABEL: memref.global @later : memref<i16> = uninitialized
memref.global @later : memref<i16> = uninitialized

// CHECK-LABEL: func.func @ops(
// CHECK-NEXT:   %0 = memref.get_global @table : memref<2xi16>
// CHECK-NEXT:   %alloc = memref.alloc()[%arg2] : memref<3xi16, strided<[1], offset: ?>>
// CHECK-NEXT:   %1 = memref.realloc %arg0(%arg2) : memref<?xi16> to memref<?xi16>
// CHECK-NEXT:   %2 = memref.atomic_rmw maxu %arg3, %1[%arg2] : (i16, memref<?xi16>) -> i16
// CHECK-NEXT:   %3 = memref.generic_atomic_rmw %1[%arg2] : memref<?xi16> {
// CHECK-NEXT:   ^bb0(%arg4: i16):
// CHECK-NEXT:     memref.atomic_yield %arg4 : i16
// CHECK-NEXT:   }
// CHECK-NEXT:   memref.dma_start %1[%arg2], %0[%arg2], %arg2, %arg1[%arg2], %arg2, %arg2 : memref<?xi16>, memref<2xi16>, memref<1xi32>
// CHECK-NEXT:   memref.dma_wait %arg1[%arg2], %arg2 : memref<1xi32>
// CHECK-NEXT:   %4:2 = memref.distinct_objects %0, %1 : memref<2xi16>, memref<?xi16>
// CHECK-NEXT:   %intptr = memref.extract_aligned_pointer_as_index %1 : memref<?xi16> -> index
// CHECK-NEXT:   %5 = memref.alloca_scope  -> (i16) {
// CHECK-NEXT:     memref.alloca_scope.return %arg3 : i16
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @ops(%a: memref<?xi16>, %tag: memref<1xi32>, %i: index, %x: i16) {
  %0 = memref.get_global @table : memref<2xi16>
  %1 = memref.alloc()[%i] : memref<3xi16, strided<[1], offset: ?>>
  %2 = memref.realloc %a(%i) : memref<?xi16> to memref<?xi16>
  %3 = memref.atomic_rmw maxu %x, %2[%i] : (i16, memref<?xi16>) -> i16
  %4 = memref.generic_atomic_rmw %2[%i] : memref<?xi16> {
  ^bb0(%old: i16):
    memref.atomic_yield %old : i16
  }
  memref.dma_start %2[%i], %0[%i], %i, %tag[%i], %i, %i : memref<?xi16>, memref<2xi16>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  %5:2 = memref.distinct_objects %0, %2 : memref<2xi16>, memref<?xi16>
  %6 = memref.extract_aligned_pointer_as_index %2 : memref<?xi16> -> index
  %7 = memref.alloca_scope -> (i16) {
    memref.alloca_scope.return %x : i16
  }
  return
}
