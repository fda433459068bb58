// What finalize-memref-to-llvm cannot lower stays as it is.
// RUN: stratir-opt %s --finalize-memref-to-llvm | FileCheck %s --implicit-check-not=llvm.

// CHECK: memref.alloc() : memref<4xf32, strided<[2]>>
// CHECK: memref.alloc() : memref<4xf32, "shared">
// CHECK: memref.alloca() : memref<4294967296x4294967296xi8>
// CHECK: memref.subview
// CHECK: memref.atomic_rmw mulf
func.func @kept(%m: memref<4xf32>, %i: index, %x: f32) {
  %0 = memref.alloc() : memref<4xf32, strided<[2]>>
  %1 = memref.alloc() : memref<4xf32, "shared">
  %2 = memref.alloca() : memref<4294967296x4294967296xi8>
  %3 = memref.subview %m[%i] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
  %4 = memref.atomic_rmw mulf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  return
}
