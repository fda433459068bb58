// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Rewrites that MLIR 22 makes although they change the result.

// CHECK-LABEL: @difference_may_wrap(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp ugt(%0, %idx0)
// CHECK-NEXT: return %1 : i1
func.func @difference_may_wrap(%x: index, %y: index) -> (i1) {
  %z = index.constant 0
  %0 = index.sub %x, %y
  %1 = index.cmp ugt(%0, %z)
  return %1 : i1
}
