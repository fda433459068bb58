// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK: irdl.dialect @empty attributes {note}
irdl.dialect @empty attributes {note} {}

// CHECK-NEXT: irdl.dialect @d {
irdl.dialect @d {
  // CHECK-NEXT: irdl.type @"!t" {
  irdl.type @"!t" {
    // CHECK-NEXT: %0 = irdl.c_pred "true"
    %0 = irdl.c_pred "true"
    // CHECK-NEXT: irdl.parameters(p: %0)
    irdl.parameters(p: %0)
  }
  // CHECK: irdl.operation @o {
  irdl.operation @o {
    // CHECK-NEXT: %0 = irdl.is 1 : i64
    %one = irdl.is 1
    // CHECK-NEXT: %1 = irdl.parametric @d::@"!t"<%0>
    %t = irdl.parametric @d::@"!t"<%one>
    // CHECK-NEXT: %2 = irdl.base "!builtin.index" {note}
    %index = irdl.base "!builtin.index" {note}
    // CHECK-NEXT: %3 = irdl.any_of(%1, %2)
    %either = irdl.any_of(%t, %index)
    // CHECK-NEXT: %4 = irdl.region{{$}}
    %free = irdl.region
    // CHECK-NEXT: %5 = irdl.region(%3) with size 2
    %two = irdl.region(%either) with size 2
    // CHECK-NEXT: irdl.operands(a: %1, b: optional %2, c: variadic %3)
    // GENERIC: variadicity = #irdl<variadicity_array[ single, optional, variadic]>
    irdl.operands(a: single %t, b: optional %index, c: variadic %either)
    // CHECK-NEXT: irdl.results()
    irdl.results()
    // CHECK-NEXT: irdl.attributes {"x y" = %0}
    irdl.attributes {"x y" = %one}
    // CHECK-NEXT: irdl.regions(free: %4, two: %5)
    irdl.regions(free: %free, two: %two)
  }
}
