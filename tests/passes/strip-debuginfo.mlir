// Ops and block arguments lose their locations.
// RUN: stratir-opt %s --allow-unregistered-dialect --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s

// CHECK: ^bb0(%{{.*}}: i32 loc(unknown)):
// CHECK-NEXT: () loc(unknown)
// CHECK-NEXT: () loc(unknown)
// CHECK-NEXT: } loc(unknown)
"test.outer"() ({
^bb0(%a: i32 loc("argument")):
  "test.inner"() : () -> () loc("inner")
}) : () -> ()
