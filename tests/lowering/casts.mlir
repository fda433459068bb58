// RUN: stratir-opt %s --reconcile-unrealized-casts --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @chain(
// CHECK-NEXT: %[[KEPT:.*]] = builtin.unrealized_conversion_cast %arg0 : i8 to i16
// CHECK-NEXT: return %arg0, %[[KEPT]]
func.func @chain(%a: i8) -> (i8, i16) {
  %0 = builtin.unrealized_conversion_cast %a : i8 to i16
  %1:2 = builtin.unrealized_conversion_cast %0 : i16 to i1, i2
  %2 = builtin.unrealized_conversion_cast %1#0, %1#1 : i1, i2 to i8
  return %2, %0 : i8, i16
}

// An unused cycle goes too.
// CHECK-LABEL: module @cycle
// CHECK-NEXT: }
module @cycle {
  %0 = builtin.unrealized_conversion_cast %1 : i8 to i16
  %1 = builtin.unrealized_conversion_cast %0 : i16 to i8
}
