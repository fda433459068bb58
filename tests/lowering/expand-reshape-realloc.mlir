// RUN: stratir-opt %s --memref-expand --expand-realloc | FileCheck %s --check-prefixes=CHECK,FREE
// RUN: stratir-opt %s --memref-expand --expand-realloc=emit-deallocs=false | FileCheck %s --implicit-check-not=dealloc

// CHECK-LABEL: func.func @reshape
// CHECK: %[[LOADED:.*]] = memref.load
// CHECK: %[[SIZE:.*]] = arith.index_cast %[[LOADED]]
// CHECK: %[[STRIDE:.*]] = arith.muli %{{.*}}, %[[SIZE]]
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [3, %[[SIZE]]], strides: [%[[STRIDE]], 1]
func.func @reshape(%m: memref<*xi8>, %shape: memref<2xi16>) -> memref<3x?xi8> {
  %0 = memref.reshape %m(%shape) : (memref<*xi8>, memref<2xi16>) -> memref<3x?xi8>
  return %0 : memref<3x?xi8>
}

// CHECK-LABEL: func.func @grow
// CHECK: arith.cmpi ult, %c6, %arg1
// CHECK: %[[NEW:.*]] = memref.alloc(%arg1) {alignment = 32 : i64}
// CHECK-NEXT: %[[PART:.*]] = memref.subview %[[NEW]][0] [6] [1]
// CHECK-NEXT: memref.copy %arg0, %[[PART]]
// FREE-NEXT: memref.dealloc %arg0
// CHECK: else
// CHECK-NEXT: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1], strides: [1]
func.func @grow(%m: memref<6xi8>, %n: index) -> memref<?xi8> {
  %0 = memref.realloc %m(%n) {alignment = 32} : memref<6xi8> to memref<?xi8>
  return %0 : memref<?xi8>
}

// No slice may be larger than its buffer, even in the branch that does not run.
// CHECK-LABEL: func.func @shrink
// CHECK-NOT: memref.subview
// FREE: memref.dealloc
// CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1]
func.func @shrink(%m: memref<6xi8>) -> memref<2xi8> {
  %0 = memref.realloc %m : memref<6xi8> to memref<2xi8>
  return %0 : memref<2xi8>
}
