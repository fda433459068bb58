// A location that only ops have is defined after the IR. That of an argument is written out in place, and moves
// its alias and those of its parts before the IR.
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo \
// RUN:   | FileCheck %s --match-full-lines
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s --match-full-lines --check-prefix=LOCAL
// RUN: stratir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope --mlir-pretty-debuginfo \
// RUN:   | FileCheck %s --match-full-lines --check-prefix=PRETTY

module {
  "t.early"() : () -> () loc("x"("a.py":1:2))
  "t.holder"() ({
  ^entry(%x: i32 loc("x"("a.py":1:2))):
    "t.fused"() : () -> () loc(fused<"why">["a.py":3:4 to :9, "a.py":3:4 to 5:6])
  }) : () -> () loc(callsite("f" at "b.py":7:8))
  "t.calls"() : () -> () loc(callsite("b.py":7:8 at "g"))
} loc(unknown)

// CHECK: #loc1 = loc("a.py":1:2)
// CHECK-NEXT: #loc7 = loc("x"(#loc1))
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.early"() : () -> () loc(#loc7)
// CHECK-NEXT:   "t.holder"() ({
// CHECK-NEXT:   ^bb0(%arg0: i32 loc("x"(#loc1))):
// CHECK-NEXT:     "t.fused"() : () -> () loc(#loc9)
// CHECK-NEXT:   }) : () -> () loc(#loc8)
// CHECK-NEXT:   "t.calls"() : () -> () loc(#loc10)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc2 = loc("f")
// CHECK-NEXT: #loc3 = loc("b.py":7:8)
// CHECK-NEXT: #loc4 = loc("a.py":3:4 to :9)
// CHECK-NEXT: #loc5 = loc("a.py":3:4 to 5:6)
// CHECK-NEXT: #loc6 = loc("g")
// CHECK-NEXT: #loc8 = loc(callsite(#loc2 at #loc3))
// CHECK-NEXT: #loc9 = loc(fused<"why">[#loc4, #loc5])
// CHECK-NEXT: #loc10 = loc(callsite(#loc3 at #loc6))

// LOCAL: module {
// LOCAL-NEXT:   "t.early"() : () -> () loc("x"("a.py":1:2))
// LOCAL-NEXT:   "t.holder"() ({
// LOCAL-NEXT:   ^bb0(%arg0: i32 loc("x"("a.py":1:2))):
// LOCAL-NEXT:     "t.fused"() : () -> () loc(fused<"why">["a.py":3:4 to :9, "a.py":3:4 to 5:6])
// LOCAL-NEXT:   }) : () -> () loc(callsite("f" at "b.py":7:8))
// LOCAL-NEXT:   "t.calls"() : () -> () loc(callsite("b.py":7:8 at "g"))
// LOCAL-NEXT: } loc(unknown)

// PRETTY: module {
// PRETTY-NEXT:   "t.early"() : () -> () "x"(a.py:1:2)
// PRETTY-NEXT:   "t.holder"() ({
// PRETTY-NEXT:   ^bb0(%arg0: i32 "x"(a.py:1:2)):
// PRETTY-NEXT:     "t.fused"() : () -> () <"why">[a.py:3:4 to :9, a.py:3:4 to 5:6]
// PRETTY-NEXT:   }) : () -> () "f" at b.py:7:8
// PRETTY-NEXT:   "t.calls"() : () -> () b.py:7:8
// PRETTY-NEXT:  at "g"
// PRETTY-NEXT: } [unknown]
