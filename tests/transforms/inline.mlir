// RUN: stratir-opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s

// A private function goes with its last call, or if it never had one.
func.func private @twice(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func private @never_called() {
  return
}
func.func @private_callees_go(%x: i32) -> i32 {
  %a = call @twice(%x) : (i32) -> i32
  %b = call @twice(%a) : (i32) -> i32
  return %b : i32
}
// CHECK: module {
// CHECK-NEXT: func.func @private_callees_go(%arg0: i32) -> i32 {
// CHECK-NEXT: %0 = arith.muli %arg0, %arg0 : i32
// CHECK-NEXT: %1 = arith.muli %0, %0 : i32
// CHECK-NEXT: return %1 : i32
// CHECK-NEXT: }

// -----

// Returns become branches, so a region of one block cannot take this callee.
func.func private @halve_if(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^halve, ^keep
^halve:
  %one = arith.constant 1 : i32
  %half = arith.shrui %x, %one : i32
  return %half : i32
^keep:
  return %x : i32
}
func.func @several_blocks(%c: i1, %x: i32, %d: i1) -> i32 {
  %a = call @halve_if(%c, %x) : (i1, i32) -> i32
  %b = scf.if %d -> i32 {
    %inner = func.call @halve_if(%c, %a) : (i1, i32) -> i32
    scf.yield %inner : i32
  } else {
    scf.yield %a : i32
  }
  return %b : i32
}
// CHECK: module {
// CHECK-NEXT: func.func private @halve_if(%arg0: i1, %arg1: i32) -> i32 {
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %0 = arith.shrui %arg1, %c1_i32 : i32
// CHECK-NEXT: return %0 : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return %arg1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @several_blocks(%arg0: i1, %arg1: i32, %arg2: i1) -> i32 {
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %0 = arith.shrui %arg1, %c1_i32 : i32
// CHECK-NEXT: cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT: %2 = scf.if %arg2 -> (i32) {
// CHECK-NEXT: %3 = func.call @halve_if(%arg0, %1) : (i1, i32) -> i32
// CHECK-NEXT: scf.yield %3 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: scf.yield %1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %2 : i32
// CHECK-NEXT: }

// -----

// Recursion is not unrolled for ever.
func.func private @itself() {
  call @itself() : () -> ()
  return
}
func.func @first() {
  call @second() : () -> ()
  return
}
func.func @second() {
  call @third() : () -> ()
  return
}
func.func @third() {
  call @first() : () -> ()
  call @itself() : () -> ()
  return
}
// CHECK: module {
// CHECK-NEXT: func.func private @itself() {
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @first() {
// CHECK-NEXT: call @second() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @second() {
// CHECK-NEXT: call @second() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @third() {
// CHECK-NEXT: call @second() : () -> ()
// CHECK-NEXT: call @itself() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }

// -----

// Each of these calls but the third has to stay.
func.func private @marked() attributes {no_inline} {
  return
}
func.func private @plain() {
  return
}
func.func private @foreign() {
  "demo.effect"() : () -> ()
  return
}
func.func @refusals() {
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @plain() : () -> ()
  call @foreign() : () -> ()
  "demo.loop"() ({
    func.call @plain() : () -> ()
  }, {}) : () -> ()
  return
}
// CHECK: module {
// CHECK-NEXT: func.func private @marked() attributes {no_inline} {
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @plain() {
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @foreign() {
// CHECK-NEXT: "demo.effect"() : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @refusals() {
// CHECK-NEXT: call @marked() : () -> ()
// CHECK-NEXT: call @plain() {no_inline} : () -> ()
// CHECK-NEXT: call @foreign() : () -> ()
// CHECK-NEXT: "demo.loop"() ({
// CHECK-NEXT: func.call @plain() : () -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: }) : () -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }

// -----

// Simplifying between the rounds uncovers a direct call.
func.func private @target(%x: i32) -> i32 {
  return %x : i32
}
func.func private @apply(%f: (i32) -> i32, %x: i32) -> i32 {
  %r = call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
func.func @indirect_becomes_direct(%x: i32) -> i32 {
  %f = func.constant @target : (i32) -> i32
  %r = call @apply(%f, %x) : ((i32) -> i32, i32) -> i32
  return %r : i32
}
// CHECK: module {
// CHECK-NEXT: func.func @indirect_becomes_direct(%arg0: i32) -> i32 {
// CHECK-NEXT: return %arg0 : i32
// CHECK-NEXT: }

// -----

// A callee that never returns keeps its terminator, and an op that might be a symbol table keeps what it names alive.
func.func private @stop() -> i32 {
  ub.unreachable
}
func.func private @named() {
  return
}
func.func @no_return() -> i32 {
  "demo.scope"() ({
    "demo.use"() {target = @named} : () -> ()
  }) : () -> ()
  %x = call @stop() : () -> i32
  return %x : i32
}
// CHECK: module {
// CHECK-NEXT: func.func private @named()
// CHECK: func.func @no_return()
// CHECK: }) : () -> ()
// CHECK-NEXT: ub.unreachable
// CHECK-NEXT: }
