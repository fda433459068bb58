// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  %0 = complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('f64', 'f32') to match the element type of the op's return type ('f32')}}
  %0 = complex.constant [1.0, 2.0 : f32] : complex<f32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %0 = complex.bitcast %x : f32 to i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %0 = complex.bitcast %x : f32 to complex<f32>
  return
}

// -----

func.func @f(%x: complex<i8>) {
  // expected-error @below {{'complex.neg' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.neg %x : complex<i8>
  return
}
