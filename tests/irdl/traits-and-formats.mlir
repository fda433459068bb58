// The `stratir.` attributes give ops custom syntax, and let the generic passes work on them.
// RUN: stratir-opt %s --irdl-file=%S/Inputs/grid.mlir --verify-roundtrip | FileCheck %s
// RUN: stratir-opt %s --irdl-file=%S/Inputs/grid.mlir --cse | FileCheck %s --check-prefix=CSE
// RUN: stratir-opt %s --irdl-file=%S/Inputs/grid.mlir --inline | FileCheck %s --check-prefix=INLINE
// RUN: stratir-opt %s --irdl-file=%S/Inputs/grid.mlir --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

!p = !grid.point<f32 in "screen">

// CHECK: func.func @figure(%arg0: !grid.point<f32 in "screen">,
// CHECK-NEXT: %0 = grid.middle %arg0, %arg1 : !grid.point<f32 in "screen">
// CHECK: %3 = grid.steps 4 : i64
// CHECK-NEXT: grid.layer {
// CHECK-NEXT: grid.draw %0, %1 every %3 in "red" : !grid.point<f32 in "screen">, !grid.point<f32 in "screen">
// CHECK-NEXT: }

// CSE-LABEL: @figure
// CSE-NEXT: %0 = grid.middle %arg0, %arg1
// CSE-NEXT: %1 = grid.steps 4
// CSE-NEXT: grid.layer {
// CSE-NEXT: grid.draw %0, %0 every %1
// CSE-NEXT: }
// CSE-NEXT: return

// GENERIC: "grid.draw"(%0, %1, %3) {color = "red", operandSegmentSizes = array<i32: 2, 1>}
// GENERIC-NEXT: "grid.end"()
func.func @figure(%a: !p, %b: !p) {
  %middle = grid.middle %a, %b : !p
  %again = grid.middle %b, %a : !p
  %dead = grid.middle %middle, %a : !p
  %steps = grid.steps 4
  grid.layer {
    grid.draw %middle, %again every %steps in "red" : !p, !p
  }
  grid.layer {
  }
  return
}

// INLINE-LABEL: @caller
// INLINE-NEXT: grid.steps 4
// INLINE-NEXT: grid.middle %arg0, %arg0
func.func @caller(%a: !p, %all: memref<2x!p>) {
  call @figure(%a, %a) : (!p, !p) -> ()
  return
}
