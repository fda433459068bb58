// Sibling regions reuse numbers. With unique ids, and in generic form, the last region is numbered first.
// Predecessors are listed in the order of their blocks, once for each edge.
// RUN: stratir-opt %s --allow-unregistered-dialect \
// RUN:   | FileCheck %s --match-full-lines
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-unique-ssa-ids \
// RUN:   | FileCheck %s --match-full-lines --check-prefix=UNIQUE
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-skip-regions --mlir-print-op-generic \
// RUN:   | FileCheck %s --match-full-lines --check-prefix=SKIP

%pair:2 = "t.pair"() ({
^entry(%a: i1):
  %x = "t.first"(%pair#1) : (i8) -> i1
}, {
^entry(%b: i1):
  "t.branch"()[^exit, ^exit] : () -> ()
^lost(%c: i1):
  "t.branch"()[^loop] : () -> ()
^loop:
  "t.branch"()[^exit] : () -> ()
^exit:
  %y = "t.second"() : () -> (() -> ())
}, {
^empty:
}, {
}) : () -> (i1, i8)
%after = "t.after"() : () -> i1

// CHECK: module {
// CHECK-NEXT:   %0:2 = "t.pair"() ({
// CHECK-NEXT:   ^bb0(%arg0: i1):
// CHECK-NEXT:     %2 = "t.first"(%0#1) : (i8) -> i1
// CHECK-NEXT:   }, {
// CHECK-NEXT:   ^bb0(%arg0: i1):
// CHECK-NEXT:     "t.branch"()[^bb3, ^bb3] : () -> ()
// CHECK-NEXT:   ^bb1(%2: i1):  // no predecessors
// CHECK-NEXT:     "t.branch"()[^bb2] : () -> ()
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     "t.branch"()[^bb3] : () -> ()
// CHECK-NEXT:   ^bb3:  // 3 preds: ^bb0, ^bb0, ^bb2
// CHECK-NEXT:     %3 = "t.second"() : () -> (() -> ())
// CHECK-NEXT:   }, {
// CHECK-NEXT:   ^bb0:
// CHECK-NEXT:   }, {
// CHECK-NEXT:   }) : () -> (i1, i8)
// CHECK-NEXT:   %1 = "t.after"() : () -> i1
// CHECK-NEXT: }

// UNIQUE: module {
// UNIQUE-NEXT:   %0:2 = "t.pair"() ({
// UNIQUE-NEXT:   ^bb0(%arg1: i1):
// UNIQUE-NEXT:     %4 = "t.first"(%0#1) : (i8) -> i1
// UNIQUE-NEXT:   }, {
// UNIQUE-NEXT:   ^bb0(%arg0: i1):
// UNIQUE-NEXT:     "t.branch"()[^bb3, ^bb3] : () -> ()
// UNIQUE-NEXT:   ^bb1(%2: i1):  // no predecessors
// UNIQUE-NEXT:     "t.branch"()[^bb2] : () -> ()
// UNIQUE-NEXT:   ^bb2:  // pred: ^bb1
// UNIQUE-NEXT:     "t.branch"()[^bb3] : () -> ()
// UNIQUE-NEXT:   ^bb3:  // 3 preds: ^bb0, ^bb0, ^bb2
// UNIQUE-NEXT:     %3 = "t.second"() : () -> (() -> ())
// UNIQUE-NEXT:   }, {
// UNIQUE-NEXT:   ^bb0:
// UNIQUE-NEXT:   }, {
// UNIQUE-NEXT:   }) : () -> (i1, i8)
// UNIQUE-NEXT:   %1 = "t.after"() : () -> i1
// UNIQUE-NEXT: }

// SKIP: "builtin.module"() ({...}) : () -> ()
