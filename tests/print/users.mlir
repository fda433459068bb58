// The comments that list users, newest use first. An op with no results gets a number to be named by.
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-value-users \
// RUN:   | FileCheck %s --match-full-lines

"t.holder"() ({
^entry(%used: i1, %idle: i1):
  %one = "t.one"(%used, %used) : (i1, i1) -> i1
  %two:2 = "t.two"(%one) : (i1) -> (i1, i1)
  %last = "t.last"(%two#1, %used) : (i1, i1) -> i1
  %dead = "t.dead"() : () -> i1
  "t.sink"(%last) : (i1) -> ()
}) : () -> ()

// CHECK: module {
// CHECK-NEXT:   "t.holder"() ({
// CHECK-NEXT:   ^bb0(%arg0: i1, %arg1: i1):
// CHECK-NEXT:     // %arg0 is used by %3, %1
// CHECK-NEXT:     // %arg1 is unused
// CHECK-NEXT:     %1 = "t.one"(%arg0, %arg0) : (i1, i1) -> i1 // users: %2#0, %2#1
// CHECK-NEXT:     %2:2 = "t.two"(%1) : (i1) -> (i1, i1) // users: (unused), (%3)
// CHECK-NEXT:     %3 = "t.last"(%2#1, %arg0) : (i1, i1) -> i1 // user: %5
// CHECK-NEXT:     %4 = "t.dead"() : () -> i1 // unused
// CHECK-NEXT:     "t.sink"(%3) : (i1) -> () // id: %5
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT: }
