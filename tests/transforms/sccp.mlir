// RUN: stratir-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// A value on an edge that is never taken does not count.
func.func @dead_edge_is_ignored(%x: index) -> index {
  %yes = arith.constant true
  %seven = index.constant 7
  cf.cond_br %yes, ^join(%seven : index), ^other
^other:
  cf.br ^join(%x : index)
^join(%v: index):
  return %v : index
}
// CHECK: module {
// CHECK-NEXT: func.func @dead_edge_is_ignored(%arg0: index) -> index {
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: cf.cond_br %true, ^bb2(%idx7 : index), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: cf.br ^bb2(%arg0 : index)
// CHECK-NEXT: ^bb2(%0: index):
// CHECK-NEXT: return %idx7 : index
// CHECK-NEXT: }

// -----

// A loop is assumed to keep a value until it is seen to change it.
func.func @loop_keeps_one_value(%again: i1) -> (index, index) {
  %one = index.constant 1
  cf.br ^loop(%one, %one : index, index)
^loop(%same: index, %count: index):
  %square = index.mul %same, %same
  %next = index.add %count, %same
  cf.cond_br %again, ^loop(%square, %next : index, index), ^exit
^exit:
  return %square, %next : index, index
}
// CHECK: module {
// CHECK-NEXT: func.func @loop_keeps_one_value(%arg0: i1) -> (index, index) {
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: cf.br ^bb1(%idx1, %idx1 : index, index)
// CHECK-NEXT: ^bb1(%0: index, %1: index):
// CHECK-NEXT: %2 = index.add %1, %idx1
// CHECK-NEXT: cf.cond_br %arg0, ^bb1(%idx1, %2 : index, index), ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %idx1, %2 : index, index
// CHECK-NEXT: }

// -----

// Constants flow into regions and out of them, but an induction variable varies.
func.func @through_regions(%n: index, %x: index) -> (index, index) {
  %no = arith.constant false
  %two = index.constant 2
  %step = arith.constant 1 : index
  %picked = scf.if %no -> index {
    scf.yield %x : index
  } else {
    scf.yield %two : index
  }
  %r:2 = scf.for %i = %step to %n step %step iter_args(%a = %picked, %last = %step) -> (index, index) {
    %b = index.and %a, %two
    scf.yield %b, %i : index, index
  }
  return %r#0, %r#1 : index, index
}
// CHECK: module {
// CHECK-NEXT: func.func @through_regions(%arg0: index, %arg1: index) -> (index, index) {
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %0:2 = scf.for %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %idx2, %arg4 = %c1) -> (index, index) {
// CHECK-NEXT: scf.yield %idx2, %arg2 : index, index
// CHECK-NEXT: }
// CHECK-NEXT: return %idx2, %0#1 : index, index
// CHECK-NEXT: }

// -----

// Arguments are known only if all the callers are.
func.func private @only_called(%x: index) -> index {
  %y = index.add %x, %x
  return %y : index
}
func.func private @address_taken(%x: index) -> index {
  return %x : index
}
func.func @exported(%x: index) -> index {
  return %x : index
}
func.func @across_calls() -> (index, index, index, (index) -> index) {
  %three = index.constant 3
  %a = call @only_called(%three) : (index) -> index
  %b = call @address_taken(%three) : (index) -> index
  %c = call @exported(%three) : (index) -> index
  %f = func.constant @address_taken : (index) -> index
  return %a, %b, %c, %f : index, index, index, (index) -> index
}
// CHECK: module {
// CHECK-NEXT: func.func private @only_called(%arg0: index) -> index {
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: return %idx6 : index
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @address_taken(%arg0: index) -> index {
// CHECK-NEXT: return %arg0 : index
// CHECK-NEXT: }
// CHECK-NEXT: func.func @exported(%arg0: index) -> index {
// CHECK-NEXT: return %arg0 : index
// CHECK-NEXT: }
// CHECK-NEXT: func.func @across_calls() -> (index, index, index, (index) -> index) {
// CHECK-NEXT: %f = constant @address_taken : (index) -> index
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = call @only_called(%idx3) : (index) -> index
// CHECK-NEXT: %1 = call @address_taken(%idx3) : (index) -> index
// CHECK-NEXT: %2 = call @exported(%idx3) : (index) -> index
// CHECK-NEXT: return %idx6, %1, %2, %f : index, index, index, (index) -> index
// CHECK-NEXT: }

// -----

// Folding would move the constant to the right.
func.func @fold_leaves_the_op_alone(%x: index) -> index {
  %five = index.constant 5
  %sum = index.add %five, %x
  return %sum : index
}
// CHECK: module {
// CHECK-NEXT: func.func @fold_leaves_the_op_alone(%arg0: index) -> index {
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %0 = index.add %idx5, %arg0
// CHECK-NEXT: return %0 : index
// CHECK-NEXT: }

// -----

// Unregistered terminators may go anywhere and return anything.
func.func private @unknown_ending(%c: i1) -> index {
  %one = index.constant 1
  "demo.branch"()[^left, ^right] : () -> ()
^left:
  return %one : index
^right:
  "demo.leave"() : () -> ()
}
func.func @unknown_ops(%c: i1) -> index {
  %r = call @unknown_ending(%c) : (i1) -> index
  return %r : index
}
// CHECK: module {
// CHECK-NEXT: func.func private @unknown_ending(%arg0: i1) -> index {
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: "demo.branch"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: return %idx1 : index
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: "demo.leave"() : () -> ()
// CHECK-NEXT: }
// CHECK-NEXT: func.func @unknown_ops(%arg0: i1) -> index {
// CHECK-NEXT: %0 = call @unknown_ending(%arg0) : (i1) -> index
// CHECK-NEXT: return %0 : index
// CHECK-NEXT: }
