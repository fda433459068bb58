// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'arith.constant' op integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'arith.constant' op value must be an integer, float, or elements attribute}}
  %0 = arith.constant "a" : i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{'arith.extsi' op operand type 'i8' and result type 'i8' are cast incompatible}}
  %0 = arith.extsi %x : i8 to i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{'arith.index_cast' op operand type 'i8' and result type 'i16' are cast incompatible}}
  %0 = arith.index_cast %x : i8 to i16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{'arith.bitcast' op operand type 'i8' and result type 'f16' are cast incompatible}}
  %0 = arith.bitcast %x : i8 to f16
  return
}

// -----

func.func @f(%x: tensor<?xi8>) {
  // expected-error @below {{'arith.extui' op failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extui %x : tensor<?xi8> to tensor<2xi16>
  return
}

// -----

func.func @f(%x: vector<2xf16>) {
  // expected-error @below {{'arith.scaling_extf' op operand types 'vector<2xf16>', 'vector<2xf16>' and result type 'vector<3xf32>' are cast incompatible}}
  %0 = arith.scaling_extf %x, %x : vector<2xf16>, vector<2xf16> to vector<3xf32>
  return
}

// -----

func.func @f(%m: tensor<2xi1>, %x: vector<2xi8>) {
  // expected-error @below {{'arith.select' op all non-scalar operands/results must have the same shape and base type}}
  %0 = arith.select %m, %x, %x : tensor<2xi1>, vector<2xi8>
  return
}

// -----

func.func @f(%m: vector<2xi1>, %x: i8) {
  // expected-error @below {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %m, %x, %x : vector<2xi1>, i8
  return
}
