// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @alloc_tensor(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg0) : tensor<?x3xi16>
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<?x3xi16> to tensor<?x?xi16>
// CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%arg1) : tensor<?xi16>
// CHECK-NEXT:   %dim = tensor.dim %arg1, %c0 : tensor<?xi16>
// CHECK-NEXT:   return %cast, %arg0, %dim : tensor<?x?xi16>, index, index
// CHECK-NEXT: }
func.func @alloc_tensor(%n: index, %t: tensor<?xi16>) -> (tensor<?x?xi16>, index, index) {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %0 = bufferization.alloc_tensor(%n, %three) : tensor<?x?xi16>
  %1 = tensor.dim %0, %zero : tensor<?x?xi16>
  %2 = bufferization.alloc_tensor() copy(%t) : tensor<?xi16>
  %3 = tensor.dim %2, %zero : tensor<?xi16>
  return %0, %1, %3 : tensor<?x?xi16>, index, index
}

// CHECK-LABEL: func.func @round_trips(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xi16, strided<[1], offset: ?>>
// CHECK-NEXT:   %alloc = memref.alloc(%dim) : memref<?xi16>
// CHECK-NEXT:   memref.copy %arg0, %alloc : memref<?xi16, strided<[1], offset: ?>> to memref<?xi16>
// CHECK-NEXT:   %cast = memref.cast %arg1 : memref<?xi16> to memref<?xi16, strided<[?]>>
// CHECK-NEXT:   return %alloc, %cast, %arg1, %arg2 : memref<?xi16>, memref<?xi16, strided<[?]>>, memref<?xi16>, tensor<6xi16>
// CHECK-NEXT: }
func.func @round_trips(%a: memref<?xi16, strided<[1], offset: ?>>, %b: memref<?xi16>, %t: tensor<6xi16>) -> (memref<?xi16>, memref<?xi16, strided<[?]>>, memref<?xi16>, tensor<6xi16>) {
  %0 = bufferization.to_tensor %a : memref<?xi16, strided<[1], offset: ?>> to tensor<?xi16>
  %1 = bufferization.to_buffer %0 : tensor<?xi16> to memref<?xi16>
  %2 = bufferization.to_tensor %b restrict writable : memref<?xi16> to tensor<?xi16>
  %3 = bufferization.to_buffer %2 : tensor<?xi16> to memref<?xi16, strided<[?]>>
  %4 = bufferization.to_buffer %2 : tensor<?xi16> to memref<?xi16>
  %5 = bufferization.to_buffer %t : tensor<6xi16> to memref<6xi16>
  %6 = bufferization.to_tensor %5 : memref<6xi16> to tensor<6xi16>
  return %1, %3, %4, %6 : memref<?xi16>, memref<?xi16, strided<[?]>>, memref<?xi16>, tensor<6xi16>
}

// CHECK-LABEL: func.func @users(
// CHECK-NEXT:   %dim = memref.dim %arg0, %arg3 : memref<?xi16>
// CHECK-NEXT:   %dim_0 = tensor.dim %arg1, %arg3 : tensor<?xi16>
// CHECK-NEXT:   %extracted = tensor.extract %arg1[%arg3] : tensor<?xi16>
// CHECK-NEXT:   %0 = bufferization.to_buffer %arg2 read_only : tensor<6xi16> to memref<6xi16, 1>
// CHECK-NEXT:   %cast = memref.cast %0 : memref<6xi16, 1> to memref<?xi16, 1>
// CHECK-NEXT:   bufferization.materialize_in_destination %arg2 in writable %arg0 : (tensor<6xi16>, memref<?xi16>) -> ()
// CHECK-NEXT:   return %dim, %dim_0, %extracted, %cast : index, index, i16, memref<?xi16, 1>
// CHECK-NEXT: }
func.func @users(%a: memref<?xi16>, %t: tensor<?xi16>, %s: tensor<6xi16>, %i: index) -> (index, index, i16, memref<?xi16, 1>) {
  %0 = bufferization.to_tensor %a : memref<?xi16> to tensor<?xi16>
  %1 = tensor.dim %0, %i : tensor<?xi16>
  %2 = bufferization.to_buffer %t : tensor<?xi16> to memref<?xi16>
  %3 = memref.dim %2, %i : memref<?xi16>
  %4 = memref.load %2[%i] : memref<?xi16>
  %5 = tensor.cast %s : tensor<6xi16> to tensor<?xi16>
  %6 = bufferization.to_buffer %5 read_only : tensor<?xi16> to memref<?xi16, 1>
  bufferization.materialize_in_destination %5 in writable %a : (tensor<?xi16>, memref<?xi16>) -> ()
  return %1, %3, %4, %6 : index, index, i16, memref<?xi16, 1>
}

// CHECK-LABEL: func.func @clones(
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<6xi16> to memref<?xi16>
// CHECK-NEXT:   %0 = bufferization.clone %arg1 : memref<6xi16> to memref<6xi16>
// CHECK-NEXT:   return %cast, %0 : memref<?xi16>, memref<6xi16>
// CHECK-NEXT: }
func.func @clones(%a: memref<6xi16>, %b: memref<6xi16>) -> (memref<?xi16>, memref<6xi16>) {
  %0 = bufferization.clone %a : memref<6xi16> to memref<?xi16>
  memref.dealloc %a : memref<6xi16>
  %1 = bufferization.clone %b : memref<6xi16> to memref<6xi16>
  %2 = bufferization.clone %b : memref<6xi16> to memref<6xi16>
  return %0, %1 : memref<?xi16>, memref<6xi16>
}

// CHECK-LABEL: func.func @dealloc(
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %0 = arith.ori %arg2, %arg3 : i1
// CHECK-NEXT:   %1 = bufferization.dealloc (%arg0 : memref<i16>) if (%0) retain (%arg1 : memref<i16>)
// CHECK-NEXT:   return %1, %1, %false : i1, i1, i1
// CHECK-NEXT: }
func.func @dealloc(%a: memref<i16>, %b: memref<i16>, %c: i1, %d: i1) -> (i1, i1, i1) {
  %false = arith.constant false
  %new = memref.alloc() : memref<6xi16>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %new : memref<6xi16> -> memref<i16>, index, index, index
  %0:2 = bufferization.dealloc (%a, %a, %base : memref<i16>, memref<i16>, memref<i16>) if (%c, %d, %c) retain (%b, %b : memref<i16>, memref<i16>)
  %1 = bufferization.dealloc (%b : memref<i16>) if (%false) retain (%a : memref<i16>)
  return %0#0, %0#1, %1 : i1, i1, i1
}
