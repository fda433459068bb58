// Inputs on which MLIR 22 does not finish, or breaks the IR.
// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize=test-convergence | FileCheck %s

// Once the loop is cut off, its blocks merge, and the sum comes to use its own result.
// CHECK-LABEL: @loop_cut_off
// CHECK-NEXT: return %arg0
func.func @loop_cut_off(%start: i16) -> i16 {
  %never = arith.constant false
  %step = arith.constant 2 : i16
  cf.cond_br %never, ^head(%start : i16), ^done
^head(%n: i16):
  %next = arith.addi %n, %step : i16
  cf.br ^latch
^latch:
  cf.br ^head(%next : i16)
^done:
  return %start : i16
}

// CHECK-LABEL: module @folds_to_itself
// CHECK-NEXT: %0 = arith.andi %0, %0
module @folds_to_itself {
  %a = arith.andi %a, %a : i8
  "demo.use"(%a) : (i8) -> ()
}

// An unknown branch goes on passing its operand, so the argument has to stay.
// CHECK-LABEL: @unknown_branch
// CHECK: ^bb1(%{{.*}}: i8):
func.func @unknown_branch(%a: i8) {
  "demo.jump"(%a)[^next] : (i8) -> ()
^next(%unused: i8):
  return
}
