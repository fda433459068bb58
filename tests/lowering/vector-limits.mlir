// Unrolling refuses before it starts.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics --convert-vector-to-scf=full-unroll --convert-vector-to-llvm

func.func @transpose(%v: vector<4000000000x4000000000xi8>) -> vector<4000000000x4000000000xi8> {
  // expected-error@below {{'vector.transpose' op would be unrolled into more than 65536 pieces}}
  %0 = vector.transpose %v, [1, 0] : vector<4000000000x4000000000xi8> to vector<4000000000x4000000000xi8>
  return %0 : vector<4000000000x4000000000xi8>
}

// -----

// The pieces of all dimensions count together.
func.func @write(%v: vector<300x300x2xi8>, %m: memref<?x?x?xi8>, %i: index) {
  // expected-error@below {{'vector.transfer_write' op would be unrolled into more than 65536 pieces}}
  vector.transfer_write %v, %m[%i, %i, %i] : vector<300x300x2xi8>, memref<?x?x?xi8>
  return
}

// -----

func.func @flatten(%v: vector<4096x2xi8>) -> vector<8192xi8> {
  // expected-error@below {{'vector.shape_cast' op would take shuffles of more than 4194304 lanes}}
  %0 = vector.shape_cast %v : vector<4096x2xi8> to vector<8192xi8>
  return %0 : vector<8192xi8>
}
