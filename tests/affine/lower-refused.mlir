// Ops that verify, but have no meaning that could be lowered.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics --lower-affine

func.func @no_step() {
  // expected-error @below {{'affine.parallel' op cannot be lowered, because a step is not positive}}
  affine.parallel (%i) = (0) to (4) step (0) {
  }
  return
}

// -----

func.func @too_few_indices(%tag: memref<2x2xi32>, %n: index) {
  // expected-error @below {{'affine.dma_wait' op cannot be lowered, because a memref does not have one index for each dimension}}
  affine.dma_wait %tag[0], %n : memref<2x2xi32>
  return
}

// -----

func.func @modulo_zero(%m: memref<4xi8>, %i: index) -> i8 {
  // expected-error @below {{modulo by non-positive value is not supported}}
  %0 = affine.load %m[%i mod 0] : memref<4xi8>
  return %0 : i8
}

// -----

func.func @strided_row(%m: memref<8xi8, strided<[2]>>) -> vector<2xi8> {
  // expected-error @below {{cannot be lowered, because 'vector.load' op most minor memref dim must have unit stride}}
  %0 = affine.vector_load %m[0] : memref<8xi8, strided<[2]>>, vector<2xi8>
  return %0 : vector<2xi8>
}
