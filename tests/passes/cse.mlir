// RUN: stratir-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// The order of operands counts only if the op is not commutative.
// CHECK-LABEL: @operand_order
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg0, %arg1
// CHECK-NEXT: %[[LEFT:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT: %[[RIGHT:.*]] = arith.subi %arg1, %arg0
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[LEFT]], %[[RIGHT]]
func.func @operand_order(%a: i8, %b: i8) -> (i8, i8, i8, i8) {
  %0 = arith.addi %a, %b : i8
  %1 = arith.addi %b, %a : i8
  %2 = arith.subi %a, %b : i8
  %3 = arith.subi %b, %a : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @zeros_differ
// CHECK-NEXT: %[[PLUS:.*]] = arith.constant 0.0
// CHECK-NEXT: %[[MINUS:.*]] = arith.constant -0.0
// CHECK-NEXT: return %[[PLUS]], %[[MINUS]], %[[PLUS]]
func.func @zeros_differ() -> (f64, f64, f64) {
  %0 = arith.constant 0.0 : f64
  %1 = arith.constant -0.0 : f64
  %2 = arith.constant 0.0 : f64
  return %0, %1, %2 : f64, f64, f64
}

// An op serves the blocks that it dominates, and not its siblings.
// CHECK-LABEL: @dominance
// CHECK: %[[SQUARE:.*]] = arith.muli
// CHECK: ^bb1:
// CHECK-NEXT: arith.xori %[[SQUARE]]
// CHECK: ^bb2:
// CHECK-NEXT: arith.xori %[[SQUARE]]
func.func @dominance(%a: i8, %c: i1) -> i8 {
  %0 = arith.muli %a, %a : i8
  "demo.use"(%0) : (i8) -> ()
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i8
  %2 = arith.xori %1, %a : i8
  return %2 : i8
^right:
  %3 = arith.xori %0, %a : i8
  return %3 : i8
}

// CHECK-LABEL: @regions
// CHECK: %[[FIRST:.*]] = scf.if
// CHECK: %[[OTHER:.*]] = scf.if
// CHECK-NOT: scf.if
// CHECK: return %[[FIRST]], %[[FIRST]], %[[OTHER]]
func.func @regions(%a: i8, %b: i8, %c: i1) -> (i8, i8, i8) {
  %0 = scf.if %c -> i8 { %t = arith.ori %a, %b : i8  scf.yield %t : i8 } else { scf.yield %a : i8 }
  %1 = scf.if %c -> i8 { %t = arith.ori %a, %b : i8  scf.yield %t : i8 } else { scf.yield %a : i8 }
  %2 = scf.if %c -> i8 { %t = arith.ori %a, %b : i8  scf.yield %t : i8 } else { scf.yield %b : i8 }
  return %0, %1, %2 : i8, i8, i8
}

// An unknown op may have effects, and may be isolated from above.
// CHECK-LABEL: @unknown_ops
// CHECK-COUNT-2: "demo.make"
// CHECK-COUNT-2: arith.constant 4
func.func @unknown_ops() -> i8 {
  %0 = "demo.make"() : () -> i8
  %1 = "demo.make"() : () -> i8
  %2 = arith.constant 4 : i8
  "demo.hold"() ({
    %3 = arith.constant 4 : i8
    "demo.use"(%3) : (i8) -> ()
  }) : () -> ()
  return %2 : i8
}
