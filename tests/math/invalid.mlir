// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: i8) {
  // expected-error @below {{'math.sin' op operand #0 must be floating-point-like, but got 'i8'}}
  %0 = math.sin %x : i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'math.absi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = math.absi %x : f32
  return
}

// -----

func.func @f(%x: vector<2xf32>, %n: i8) {
  // expected-error @below {{'math.fpowi' op requires the same shape for all operands and results}}
  %0 = math.fpowi %x, %n : vector<2xf32>, i8
  return
}
