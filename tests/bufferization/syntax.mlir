// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// CHECK-LABEL: func.func @ops(
// CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg2) size_hint=%arg2 {memory_space = 2 : i64} : tensor<?xi16>
// CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xi16>
// CHECK-NEXT:   %2 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<?xi16>, tensor<?xi16>) -> tensor<?xi16>
// CHECK-NEXT:   bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<?xi16>, memref<?xi16>) -> ()
// CHECK-NEXT:   bufferization.dealloc_tensor %1 : tensor<?xi16>
// CHECK-NEXT:   %3 = bufferization.to_tensor %arg1 restrict : memref<?xi16> to tensor<?xi16>
// CHECK-NEXT:   %4 = bufferization.clone %arg1 {bufferization.manual_deallocation} : memref<?xi16> to memref<?xi16>
// CHECK-NEXT:   %5 = bufferization.dealloc (%4 : memref<?xi16>) if (%arg3) retain (%arg1 : memref<?xi16>)
// CHECK-NEXT:   bufferization.dealloc (%arg1 : memref<?xi16>) if (%arg3)
// CHECK-NEXT:   bufferization.dealloc
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @ops(%t: tensor<?xi16> {bufferization.writable = true}, %a: memref<?xi16>, %n: index, %c: i1) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 2} : tensor<?xi16>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xi16>
  %2 = bufferization.materialize_in_destination %t in %0 : (tensor<?xi16>, tensor<?xi16>) -> tensor<?xi16>
  bufferization.materialize_in_destination %t in restrict writable %a : (tensor<?xi16>, memref<?xi16>) -> ()
  bufferization.dealloc_tensor %1 : tensor<?xi16>
  %3 = bufferization.to_tensor %a restrict : memref<?xi16> to tensor<?xi16>
  %4 = bufferization.clone %a {bufferization.manual_deallocation} : memref<?xi16> to memref<?xi16>
  %5 = bufferization.dealloc (%4 : memref<?xi16>) if (%c) retain (%a : memref<?xi16>)
  bufferization.dealloc (%a : memref<?xi16>) if (%c)
  bufferization.dealloc
  return
}
