// RUN: stratir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// Of four carried values, one never changes, one repeats another and one is unused.
// CHECK-LABEL: @carried
// CHECK-NEXT: %0 = scf.for %arg2 = %arg0 to %arg1 step %arg0 iter_args(%arg3 = %arg1) -> (index) {
// CHECK-NEXT: "demo.next"(%arg0, %arg3, %arg3)
// CHECK: return %arg0, %0, %0
func.func @carried(%a: index, %b: index) -> (index, index, index) {
  %r:4 = scf.for %i = %a to %b step %a iter_args(%w = %a, %x = %b, %y = %b, %z = %a) -> (index, index, index, index) {
    %n = "demo.next"(%w, %x, %y) : (index, index, index) -> index
    scf.yield %w, %n, %n, %i : index, index, index, index
  }
  return %r#0, %r#1, %r#2 : index, index, index
}

// CHECK-LABEL: @once_and_never
// CHECK: "demo.once"(%arg0)
// CHECK-NEXT: return
func.func @once_and_never(%a: i32) {
  %k = arith.constant 6 : i32
  %end = arith.addi %a, %k overflow<nsw> : i32
  scf.for %i = %a to %end step %k : i32 { "demo.once"(%i) : (i32) -> () }
  scf.for %i = %a to %a step %k : i32 { "demo.never"() : () -> () }
  return
}

// CHECK-LABEL: @opposite_conditions
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: "demo.yes"
// CHECK-NEXT: } else {
// CHECK-NEXT: "demo.no"
func.func @opposite_conditions(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %c { "demo.yes"() : () -> () }
  scf.if %not { "demo.no"() : () -> () }
  return
}

// CHECK-LABEL: @nested_conditions
// CHECK: %0 = arith.andi %arg0, %arg1
// CHECK-NEXT: scf.if %0 {
// CHECK-NEXT: "demo.use"(%true)
// CHECK-NEXT: }
// CHECK-NEXT: arith.select %arg1, %arg2, %arg3
func.func @nested_conditions(%c: i1, %d: i1, %x: f32, %y: f32) -> f32 {
  %true = arith.constant true
  scf.if %c { scf.if %d { "demo.use"(%true) : (i1) -> () } else {} }
  %r = scf.if %d -> f32 { scf.yield %x : f32 } else { scf.yield %y : f32 }
  return %r : f32
}

// CHECK-LABEL: @guarded_step
// CHECK: %1:2 = "demo.poll"
// CHECK-NEXT: scf.condition(%1#0) %1#1 : f32
// CHECK: "demo.handle"(%arg0, %true)
func.func @guarded_step() {
  scf.while : () -> () {
    %more, %item = "demo.poll"() : () -> (i1, f32)
    scf.if %more { "demo.handle"(%item, %more) : (f32, i1) -> () }
    scf.condition(%more)
  } do { scf.yield }
  return
}

// CHECK-LABEL: @known_comparison
// CHECK: "demo.next"(%false)
func.func @known_comparison(%n: i32) {
  %r = scf.while (%x = %n) : (i32) -> i32 {
    %less = arith.cmpi ult, %x, %n : i32
    scf.condition(%less) %x : i32
  } do {
  ^next(%y: i32):
    %done = arith.cmpi uge, %y, %n : i32
    %z = "demo.next"(%done) : (i1) -> i32
    scf.yield %z : i32
  }
  return
}

// CHECK-LABEL: @constant_case
// CHECK-NEXT: "demo.nine"
// CHECK-NEXT: return
func.func @constant_case() {
  %nine = arith.constant 9 : index
  scf.index_switch %nine
  case 9 { scf.execute_region { "demo.nine"() : () -> () scf.yield } scf.yield }
  default { "demo.other"() : () -> () }
  return
}

// CHECK-LABEL: @parallel_nest
// CHECK: scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%arg0, %arg0) step (%c1, %c1) {
// CHECK-NEXT: "demo.use"(%c0, %arg1, %arg2)
func.func @parallel_nest(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) {
    scf.parallel (%k) = (%c1) to (%n) step (%c1) { "demo.use"(%i, %j, %k) : (index, index, index) -> () }
  }
  return
}

// CHECK-LABEL: @one_worker
// CHECK-NEXT: tensor.insert_slice %arg0 into %arg1[3] [2] [1]
// CHECK-NEXT: return %inserted_slice, %arg1
func.func @one_worker(%part: tensor<2xf32>, %whole: tensor<9xf32>) -> (tensor<9xf32>, tensor<9xf32>) {
  %r:2 = scf.forall (%i) = (3) to (4) step (1) shared_outs(%s = %whole, %idle = %whole) -> (tensor<9xf32>, tensor<9xf32>) {
    scf.forall.in_parallel { tensor.parallel_insert_slice %part into %s[%i] [2] [1] : tensor<2xf32> into tensor<9xf32> }
  }
  return %r#0, %r#1 : tensor<9xf32>, tensor<9xf32>
}

// CHECK-LABEL: @carried_cast
// CHECK-NEXT: iter_args(%arg4 = %arg0) -> (tensor<9xf32>)
func.func @carried_cast(%t: tensor<9xf32>, %a: index, %b: index) -> tensor<?xf32> {
  %vague = tensor.cast %t : tensor<9xf32> to tensor<?xf32>
  %r = scf.for %i = %a to %b step %a iter_args(%x = %vague) -> tensor<?xf32> {
    %y = "demo.next"(%x) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %y : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
