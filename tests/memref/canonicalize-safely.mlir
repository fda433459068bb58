// Where MLIR makes invalid IR or changes a result. See docs/compatibility.md.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @negative_size
// CHECK: memref.view %arg0[%c-2][%c-2]
// CHECK: sizes: [%c-2]
func.func @negative_size(%a: memref<?xi8>) -> (memref<?xi16>, memref<?xi8>) {
  %n = arith.constant -2 : index
  %0 = memref.view %a[%n][%n] : memref<?xi8> to memref<?xi16>
  %1 = memref.reinterpret_cast %a to offset: [0], sizes: [%n], strides: [1] : memref<?xi8> to memref<?xi8>
  return %0, %1 : memref<?xi16>, memref<?xi8>
}

// CHECK-LABEL: @contradiction
// CHECK-COUNT-2: memref.cast
func.func @contradiction(%a: memref<6xi8>) -> memref<7xi8> {
  %0 = memref.cast %a : memref<6xi8> to memref<?xi8>
  %1 = memref.cast %0 : memref<?xi8> to memref<7xi8>
  return %1 : memref<7xi8>
}

// CHECK-LABEL: @equal_strides
// CHECK: [1, 5, 1] [1, 1, 1] : {{.*}} to memref<1x5xi8,
func.func @equal_strides(%a: memref<?x?x?xi8, strided<[?, ?, ?]>>) -> memref<1x?xi8, strided<[?, ?]>> {
  %n = arith.constant 5 : index
  %0 = memref.subview %a[0, 0, 0] [1, %n, 1] [1, 1, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
  return %0 : memref<1x?xi8, strided<[?, ?]>>
}

// CHECK-LABEL: @other_stride
// CHECK: strides: [%arg1]
func.func @other_stride(%a: memref<6xi8, strided<[?]>>, %n: index) -> memref<6xi8, strided<[?]>> {
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [6], strides: [%n] : memref<6xi8, strided<[?]>> to memref<6xi8, strided<[?]>>
  return %0 : memref<6xi8, strided<[?]>>
}
