// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Cases that MLIR 22 gets wrong; see docs/compatibility.md.

// CHECK-LABEL: @not_a_remainder
// CHECK-NEXT: arith.constant 31 : index
func.func @not_a_remainder() -> index {
  %c17 = arith.constant 17 : index
  %c3 = arith.constant 3 : index
  %0 = affine.apply affine_map<(x)[w] -> (x + ((x floordiv w) * w + -1))>(%c17)[%c3]
  return %0 : index
}

// CHECK-LABEL: @size_of_zero_stays_dynamic
// CHECK: affine.delinearize_index %arg0 into (%c0)
func.func @size_of_zero_stays_dynamic(%x: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (%c0) : index, index
  return %0#1 : index
}

// CHECK-LABEL: @size_defined_after_the_split
// CHECK: affine.linearize_index [%{{.*}}#0, %{{.*}}#1] by (%{{.*}}, 3)
func.func @size_defined_after_the_split(%x: index) -> index {
  %0:3 = affine.delinearize_index %x into (3, 5) : index, index, index
  %n = arith.muli %x, %x : index
  %1 = affine.linearize_index [%0#0, %0#1] by (%n, 3) : index
  return %1 : index
}
