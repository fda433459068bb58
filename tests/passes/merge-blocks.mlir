// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefix=NORMAL

// The values on which twins differ become one argument for each way of differing.
// CHECK-LABEL: @twins
// CHECK-NEXT: %[[CHOSEN:.*]] = arith.select %arg2, %arg0, %arg1
// CHECK-NEXT: "demo.use"(%[[CHOSEN]], %[[CHOSEN]], %arg0)
// CHECK-NEXT: return
// NORMAL-LABEL: @twins
// NORMAL-COUNT-2: "demo.use"
func.func @twins(%a: i8, %b: i8, %c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "demo.use"(%a, %a, %a) : (i8, i8, i8) -> ()
  return
^right:
  "demo.use"(%b, %b, %a) : (i8, i8, i8) -> ()
  return
}

// An unknown branch cannot be given operands to pass.
// CHECK-LABEL: @unknown_branch
// CHECK-NEXT: "demo.switch"()[^bb1, ^bb2]
func.func @unknown_branch(%a: i8, %b: i8) -> i8 {
  "demo.switch"()[^left, ^right] : () -> ()
^left:
  return %a : i8
^right:
  return %b : i8
}

// CHECK-LABEL: @redundant_argument
// CHECK: "demo.join"(%arg0)
// NORMAL-LABEL: @redundant_argument
// NORMAL: "demo.join"(%0)
func.func @redundant_argument(%a: i8, %c: i1) {
  cf.cond_br %c, ^detour, ^join(%a : i8)
^detour:
  "demo.work"() : () -> ()
  cf.br ^join(%a : i8)
^join(%same: i8):
  "demo.join"(%same) : (i8) -> ()
  return
}
