// RUN: stratir-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT:  return %arg1
func.func @constants(%a: i8, %b: i8) -> i8 {
  %yes = arith.constant true
  %two = arith.constant 2 : i8
  cf.assert %yes, "holds"
  cf.cond_br %yes, ^pick, ^done(%a : i8)
^pick:
  cf.switch %two : i8, [default: ^done(%a : i8), 2: ^done(%b : i8)]
^done(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @diamond
// CHECK-NEXT:  %0 = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT:  return %0
func.func @diamond(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^left, ^right
^left:
  cf.br ^done(%a : i8)
^right:
  cf.br ^done(%b : i8)
^done(%r: i8):
  return %r : i8
}

// CHECK-LABEL: @known_condition
// CHECK:       "t.then"(%true)
// CHECK-NOT:   t.never
func.func @known_condition(%c: i1) {
  cf.cond_br %c, ^then, ^done
^then:
  "t.then"(%c) : (i1) -> ()
  cf.cond_br %c, ^done, ^never
^never:
  "t.never"() : () -> ()
  cf.br ^done
^done:
  return
}

// CHECK-LABEL: @excluded_case
// CHECK:       "t.other"
// CHECK-NEXT:  cf.switch %arg0 : i8, [
// CHECK-NEXT:    default: ^bb{{.}},
// CHECK-NEXT:    2: ^bb{{.}}
// CHECK-NEXT:  ]
func.func @excluded_case(%x: i8) {
  cf.switch %x : i8, [default: ^other, 1: ^hit]
^other:
  "t.other"() : () -> ()
  cf.switch %x : i8, [default: ^done, 1: ^hit, 2: ^hit, 5: ^done]
^hit:
  "t.hit"() : () -> ()
  cf.br ^done
^done:
  return
}

// CHECK-LABEL: @unreachable_side
// CHECK-NEXT:  return
func.func @unreachable_side(%c: i1) {
  cf.cond_br %c, ^never, ^done
^never:
  ub.unreachable
^done:
  return
}

// A ring of blocks that only branch stays an endless loop.
// CHECK-LABEL: @ring
// CHECK:       cf.br ^bb
func.func @ring(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}
