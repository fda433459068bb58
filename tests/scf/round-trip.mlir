// RUN: stratir-opt %s | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// CHECK-LABEL: @counting
// CHECK-NEXT: scf.for %arg2 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT: } {tag}
// CHECK-NEXT: scf.for unsigned %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg0) -> (index) : i8 {
// CHECK-NEXT: scf.yield %arg3 : index
func.func @counting(%n: index, %b: i8) {
  scf.for %i = %n to %n step %n { scf.yield } {tag}
  %r = scf.for unsigned %i = %b to %b step %b iter_args(%x = %n) -> index : i8 { scf.yield %x : index }
  return
}

// CHECK-LABEL: @choices
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: } else {
// CHECK-NEXT: }
// CHECK-NEXT: scf.index_switch %arg1 -> i1
// CHECK-NEXT: case -3 {
// CHECK: default {
// CHECK: scf.execute_region -> index no_inline {
func.func @choices(%c: i1, %n: index) {
  scf.if %c {} else {}
  %r = scf.index_switch %n -> i1 case -3 { scf.yield %c : i1 } default { scf.yield %c : i1 }
  %s = scf.execute_region -> index no_inline { scf.yield %n : index }
  return
}

// CHECK-LABEL: @until
// CHECK-NEXT: scf.while (%arg2 = %arg0) : (i1) -> f32 {
// CHECK-NEXT: scf.condition(%arg2) %arg1 : f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: f32):
// CHECK: } attributes {tag}
func.func @until(%c: i1, %f: f32) {
  %r = scf.while (%x = %c) : (i1) -> f32 { scf.condition(%x) %f : f32 }
       do { ^next(%y: f32): scf.yield %c : i1 } attributes {tag}
  return
}

// CHECK-LABEL: @grids
// CHECK-NEXT: scf.forall (%arg2, %arg3) in (3, %arg0) {
// CHECK-NEXT: }
// CHECK-NEXT: scf.forall (%arg2) = (1) to (%arg0) step (2) shared_outs(%arg3 = %arg1) -> (tensor<3xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK: scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) init (%arg0) -> index {
// CHECK-NEXT: scf.reduce(%arg2 : index) {
// CHECK: scf.reduce.return %arg4 : index
func.func @grids(%n: index, %t: tensor<3xf32>) {
  scf.forall (%i, %j) = (0, 0) to (3, %n) step (1, 1) {}
  %r = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%s = %t) -> tensor<3xf32> {}
  %p = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) { ^pair(%a: index, %b: index): scf.reduce.return %b : index }
  }
  return
}
