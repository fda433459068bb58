// Where MLIR changes what a program means. See docs/compatibility.md.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @load_after_store
// CHECK: memref.load
func.func @load_after_store(%t: tensor<i8>, %x: i8) -> i8 {
  %0 = bufferization.to_buffer %t : tensor<i8> to memref<i8>
  memref.store %x, %0[] : memref<i8>
  %1 = memref.load %0[] : memref<i8>
  return %1 : i8
}

// CHECK-LABEL: @memory_space
// CHECK: alloc_tensor() {memory_space = 2 : i64} : tensor<5xi8>
func.func @memory_space() -> tensor<?xi8> {
  %n = arith.constant 5 : index
  %0 = bufferization.alloc_tensor(%n) {memory_space = 2} : tensor<?xi8>
  return %0 : tensor<?xi8>
}
