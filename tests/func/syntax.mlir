// RUN: stratir-opt %s --verify-roundtrip | FileCheck %s
// RUN: stratir-opt %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC
// RUN: stratir-opt %s --canonicalize | FileCheck %s --check-prefix=FOLD

// CHECK: func.func private @outside(i8 {t.signed}, f32) -> (i8 {t.fresh})
func.func private @outside(i8 {t.signed}, f32) -> (i8 {t.fresh})

// CHECK: func.func nested @maker() -> ((i8) -> i8) attributes {no_inline}
func.func nested @maker() -> ((i8) -> (i8)) attributes {no_inline}

// CHECK-LABEL: func.func @caller(%arg0: i8 {t.hot}, %arg1: f32) -> i8
// CHECK-NEXT:  %f = constant @outside : (i8, f32) -> i8
// CHECK-NEXT:  %0 = call_indirect %f(%arg0, %arg1) : (i8, f32) -> i8
// LOC: @caller(%arg0: i8 {t.hot} loc("given"), %arg1: f32 loc("{{.*}}":17:48))
// FOLD-LABEL: @caller
// FOLD-NEXT:  call @outside(%arg0, %arg1) : (i8, f32) -> i8
func.func @caller(%x: i8 {t.hot} loc("given"), %y: f32) -> i8 {
  %callee = func.constant @outside : (i8, f32) -> i8
  %r = func.call_indirect %callee(%x, %y) : (i8, f32) -> i8
  return %r : i8
}
