// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize=test-convergence | FileCheck %s
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize=top-down=false | FileCheck %s
// RUN: not stratir-opt %s --allow-unregistered-dialect --canonicalize='max-iterations=1 test-convergence' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LIMIT
// LIMIT: error: canonicalization did not converge

// Constants gather at the start of the function, but do not leave an op that might be isolated.
// CHECK-LABEL: @constants
// CHECK-NEXT: %[[FIVE:.*]] = arith.constant 5
// CHECK-NEXT: scf.if
// CHECK-NEXT: "demo.use"(%[[FIVE]], %[[FIVE]])
// CHECK: "demo.hold"
// CHECK-NEXT: arith.constant 5
func.func @constants(%c: i1) {
  scf.if %c {
    %2 = arith.constant 5 : i8
    %3 = arith.constant 5 : i8
    "demo.use"(%2, %3) : (i8, i8) -> ()
  }
  "demo.hold"() ({
    %4 = arith.constant 5 : i8
    "demo.use"(%4) : (i8) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @constants_go_right
// CHECK: arith.muli %arg0, %c7_i8
func.func @constants_go_right(%a: i8) -> i8 {
  %0 = arith.constant 7 : i8
  %1 = arith.muli %0, %a : i8
  return %1 : i8
}

// A value that only feeds itself around a loop is dead.
// CHECK-LABEL: @dead_counter
// CHECK-NEXT: cf.br ^bb1{{$}}
// CHECK-NOT: arith.addi
func.func @dead_counter(%a: i8) {
  cf.br ^loop(%a : i8)
^loop(%n: i8):
  %next = arith.addi %n, %a : i8
  %again = "demo.poll"() : () -> i1
  cf.cond_br %again, ^loop(%next : i8), ^done
^done:
  return
}

// CHECK-LABEL: module @dead_cycle_in_a_graph
// CHECK-NEXT: }
module @dead_cycle_in_a_graph {
  %a = arith.muli %b, %b : i8
  %b = arith.subi %a, %c : i8
  %c = arith.constant 9 : i8
}

// CHECK-LABEL: "demo.blocks"
// CHECK-NEXT: "demo.first"
// CHECK-NEXT: }) :
"demo.blocks"() ({
  "demo.first"() : () -> ()
^unreachable:
  "demo.second"() : () -> ()
}) : () -> ()
