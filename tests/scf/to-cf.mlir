// RUN: stratir-opt %s --allow-unregistered-dialect --convert-scf-to-cf --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @loop
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg1 : i8, f32)
// CHECK-NEXT: ^bb1(%0: i8, %1: f32):
// CHECK-NEXT: %2 = arith.cmpi ult, %0, %arg0
// CHECK-NEXT: cf.cond_br %2, ^bb2, ^bb7
// CHECK: cf.cond_br %arg2, ^bb3, ^bb4
// CHECK: cf.br ^bb5(%1 : f32)
// CHECK: cf.br ^bb5(%arg1 : f32)
// CHECK: %4 = arith.addi %0, %arg0
// CHECK-NEXT: cf.br ^bb1(%4, %3 : i8, f32)
// CHECK: return %1
func.func @loop(%n: i8, %f: f32, %c: i1) -> f32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%x = %f) -> f32 : i8 {
    %y = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %f : f32 }
    scf.yield %y : f32
  }
  return %r : f32
}

// CHECK-LABEL: @do_while
// CHECK: cf.cond_br %1#0, ^bb1(%1#1 : f32), ^bb2
// CHECK: return %1#1
func.func @do_while(%f: f32) -> f32 {
  %r = scf.while (%x = %f) : (f32) -> f32 {
    %more, %y = "demo.step"(%x) : (f32) -> (i1, f32)
    scf.condition(%more) %y : f32
  } do { ^next(%z: f32): scf.yield %z : f32 }
  return %r : f32
}

// CHECK-LABEL: @reduction
// CHECK: ^bb3(%3: index, %4: index):
// CHECK: %6 = arith.muli %4, %0
// CHECK: cf.br ^bb3(%7, %6 : index, index)
// CHECK: cf.br ^bb1(%8, %4 : index, index)
func.func @reduction(%n: index) -> index {
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^pair(%a: index, %b: index):
      %c = arith.muli %a, %b : index
      scf.reduce.return %c : index
    }
  }
  return %r : index
}

// CHECK-LABEL: @switch
// CHECK: cf.switch %0 : i32, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 4: ^bb1
func.func @switch(%n: index) {
  scf.index_switch %n case 4 { scf.yield } default { scf.yield }
  return
}

// -----

func.func @shared(%t: tensor<f32>) {
  // expected-error @below {{failed to legalize operation 'scf.forall'}}
  %r = scf.forall (%i) in (2) shared_outs(%s = %t) -> tensor<f32> {}
  return
}
