// RUN: stratir-opt %s --irdl-file=%S/Inputs/audio.mlir --irdl-file %S/Inputs/uses-audio.mlir \
// RUN:   --irdl-file=%S/Inputs/audio.mlir --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not stratir-opt %s --irdl-file=%S/Inputs/none.mlir 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cannot open input file

// CHECK: "player.play"
func.func @f(%track: !audio.signal<i16, 44100>, %clock: !audio.clock) {
  "player.play"(%track, %clock) : (!audio.signal<i16, 44100>, !audio.clock) -> ()
  return
}

// -----

func.func @f(%track: !audio.signal<i16, 8>, %clock: !audio.clock) {
  // expected-error @below {{expected '!audio.signal<i16, 44100 : i64>' but got '!audio.signal<i16, 8 : i64>'}}
  "player.play"(%track, %clock) : (!audio.signal<i16, 8>, !audio.clock) -> ()
  return
}
