// Ops of a dialect from IRDL have only generic form, and no properties.
// RUN: stratir-opt %s --irdl-file=%S/Inputs/audio.mlir --verify-roundtrip | FileCheck %s
// RUN: stratir-opt %s --irdl-file=%S/Inputs/audio.mlir --emit-bytecode -o %t
// RUN: stratir-opt %t --irdl-file=%S/Inputs/audio.mlir | FileCheck %s

!s = !audio.signal<f32, 8000>
// CHECK: func.func @all(%arg0: !audio.signal<f32, 8000 : i64>, %arg1: !audio.clock, %arg2: index)
func.func @all(%s: !s, %clock: !audio.clock<>, %i: index) {
  // CHECK-NEXT: "audio.sample"(%arg0) : (!audio.signal<f32, 8000 : i64>) -> f32
  %0 = "audio.sample"(%s) : (!s) -> f32
  // CHECK-NEXT: "audio.sample"(%arg0, %arg1)
  %1 = "audio.sample"(%s, %clock) : (!s, !audio.clock) -> f32
  // CHECK-NEXT: "audio.mix"(%arg0, %arg0, %arg0)
  %2 = "audio.mix"(%s, %s, %s) : (!s, !s, !s) -> !s
  // CHECK-NEXT: "audio.route"(%0, %arg2, %arg2) {a, operandSegmentSizes = array<i32: 1, 0, 2>, z} :
  "audio.route"(%0, %i, %i) {z, operandSegmentSizes = array<i32: 1, 0, 2>, a} : (f32, index, index) -> ()
  // CHECK-NEXT: "audio.name"() {bus = #audio.label<"main">, label = #audio.label<"x">, of = !audio.signal<f32, 8000 : i64>} : () -> ()
  "audio.name"() {label = #audio.label<"x">, bus = #audio.label<"main">, of = !s} : () -> ()
  // CHECK-NEXT: "audio.each"(%0) ({
  "audio.each"(%0) ({
  ^bb0(%x: f32):
    llvm.unreachable
  }, {}) : (f32) -> ()
  return
}
