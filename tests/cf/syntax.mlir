// RUN: stratir-opt %s --split-input-file --verify-diagnostics --verify-roundtrip | FileCheck %s

// CHECK-LABEL: @all
// CHECK-NEXT:  cf.assert %arg1, "no \22way\22"
// CHECK-NEXT:  cf.cond_br %arg1 weights([9, 1]), ^bb1, ^bb2(%arg0 : i8)
// CHECK:       cf.switch %arg0 : i8, [
// CHECK-NEXT:    default: ^bb1,
// CHECK-NEXT:    3: ^bb2(%arg0 : i8),
// CHECK-NEXT:    {{-1|255}}: ^bb1
// CHECK-NEXT:  ]
func.func @all(%x: i8, %c: i1) -> i8 {
  cf.assert %c, "no \"way\""
  cf.cond_br %c weights([9, 1]), ^pick, ^done(%x : i8)
^pick:
  cf.switch %x : i8, [default: ^pick, 3: ^done(%x : i8), -1: ^pick]
^done(%r: i8):
  return %r : i8
}

// -----

func.func @count() {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^next
^next(%x: i8):
  return
}

// -----

func.func @weights(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}
