// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @counter_as_symbol(%m: memref<?xf32>) {
  affine.for %i = 0 to 5 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    %0 = affine.load %m[symbol(%i)] : memref<?xf32>
  }
  return
}

// -----

func.func @loaded_value_as_dimension(%m: memref<?xindex>) {
  affine.for %i = 0 to 5 {
    %0 = affine.load %m[%i] : memref<?xindex>
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %1 = affine.load %m[%0] : memref<?xindex>
  }
  return
}

// -----

func.func @size_of_inner_buffer(%n: index) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 5 {
    %fixed = memref.alloc(%n) : memref<?xf32>
    %0 = memref.dim %fixed, %c0 : memref<?xf32>
    affine.for %j = 0 to %0 {}
    %growing = memref.alloc(%i) : memref<?xf32>
    %1 = memref.dim %growing, %c0 : memref<?xf32>
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %1 {}
  }
  return
}

// -----

func.func @missing_keyword() {
  // expected-error @+1 {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (3, 4)>() {}
  return
}

// -----

func.func @wrong_reduction(%x: i8) {
  // expected-error @+1 {{result type cannot match reduction attribute}}
  %0 = affine.parallel (%i) = (0) to (3) reduce ("addf") -> i8 {
    affine.yield %x : i8
  }
  return
}

// -----

func.func @empty_digit(%x: index) {
  // expected-error @+1 {{no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %x into (0) : index, index
  return
}
