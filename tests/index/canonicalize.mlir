// RUN: stratir-opt %s --canonicalize | FileCheck %s

// Folds and canonicalization patterns.

// CHECK-LABEL: @only_if_both_widths_agree(
// CHECK-NEXT: %idx4294967298 = index.constant 4294967298
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx4294967301 = index.constant 4294967301
// CHECK-NEXT: %0 = index.divu %idx4294967298, %idx3
// CHECK-NEXT: %1 = index.cmp ult(%idx4294967298, %idx3)
// CHECK-NEXT: return %idx4294967301, %0, %1 : index, index, i1
func.func @only_if_both_widths_agree() -> (index, index, i1) {
  %a = index.constant 4294967298
  %b = index.constant 3
  %0 = index.add %a, %b
  %1 = index.divu %a, %b
  %2 = index.cmp ult(%a, %b)
  return %0, %1, %2 : index, index, i1
}

// CHECK-LABEL: @bounded(
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %idx9 = index.constant 9
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.maxs %arg0, %idx4
// CHECK-NEXT: %1 = index.cmp sgt(%0, %idx9)
// CHECK-NEXT: return %true, %1 : i1, i1
func.func @bounded(%x: index) -> (i1, i1) {
  %a = index.constant 4
  %b = index.constant 9
  %0 = index.minu %x, %a
  %1 = index.cmp slt(%0, %b)
  %2 = index.maxs %x, %a
  %3 = index.cmp sgt(%2, %b)
  return %1, %3 : i1, i1
}

// CHECK-LABEL: @patterns(
// CHECK-NEXT: %idx36 = index.constant 36
// CHECK-NEXT: %0 = index.mul %arg0, %idx36
// CHECK-NEXT: %1 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT: return %0, %1 : index, i1
func.func @patterns(%x: index, %y: index) -> (index, i1) {
  %z = index.constant 0
  %a = index.constant 6
  %0 = index.mul %a, %x
  %1 = index.mul %0, %a
  %2 = index.sub %x, %y
  %3 = index.cmp ne(%z, %2)
  return %1, %3 : index, i1
}
