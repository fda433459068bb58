// RUN: stratir-opt %s --allow-unregistered-dialect --loop-invariant-code-motion | FileCheck %s

// Each op leaves as many loops as its operands allow.
// CHECK-LABEL: @nest
// CHECK-NEXT: arith.muli
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.subi
func.func @nest(%a: index, %b: index) {
  scf.for %i = %a to %b step %a {
    scf.for %j = %a to %b step %a {
      %0 = arith.muli %a, %b : index
      %1 = arith.addi %0, %i : index
      %2 = arith.subi %1, %j : index
      "demo.use"(%2) : (index) -> ()
    }
  }
  return
}

// The loop might not run at all, so what could trap or have effects stays inside.
// CHECK-LABEL: @speculation
// CHECK: arith.divui %arg0, %c3
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divui %arg0, %arg1
// CHECK-NEXT: "demo.make"
func.func @speculation(%a: index, %b: index) {
  %three = arith.constant 3 : index
  scf.for %i = %a to %b step %three {
    %0 = arith.divui %a, %b : index
    %1 = arith.divui %a, %three : index
    %2 = "demo.make"() : () -> index
  }
  return
}

// CHECK-LABEL: @regions
// CHECK-NEXT: scf.if
// CHECK: scf.for
// CHECK-NEXT: scf.if
// CHECK-NOT: scf.if
func.func @regions(%a: index, %b: index, %c: i1) {
  scf.for %i = %a to %b step %a {
    %0 = scf.if %c -> index { scf.yield %i : index } else { scf.yield %b : index }
    %1 = scf.if %c -> index { scf.yield %a : index } else { scf.yield %b : index }
  }
  return
}

// These trap on a zero divisor, so a loop that may not run has to keep them.
// CHECK-LABEL: @remainders
// CHECK: arith.remui %arg0, %c3
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.floordivsi
func.func @remainders(%a: index, %b: index) {
  %three = arith.constant 3 : index
  scf.for %i = %a to %b step %three {
    %0 = arith.remsi %a, %b : index
    %1 = arith.remui %a, %b : index
    %2 = arith.floordivsi %a, %b : index
    %3 = arith.remui %a, %three : index
  }
  return
}
