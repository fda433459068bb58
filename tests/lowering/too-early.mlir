// A lowering that would leave invalid IR says why instead.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics --convert-vector-to-llvm=vector-contract-lowering=outerproduct --convert-to-llvm

func.func @computed_index(%m: memref<9xi8>, %x: i8, %n: index) {
  affine.for %i = 0 to 3 {
    %twice = arith.addi %n, %n : index
    // expected-error @below {{'affine.store' op depends on ops that this pass lowers, so 'lower-affine' has to run first}}
    // expected-note @below {{operand cannot be used as a dimension id}}
    affine.store %x, %m[%i + %twice] : memref<9xi8>
  }
  return
}

// -----

func.func @hidden_body(%a: memref<4xf32>, %sum: memref<f32>) {
  // expected-error @below {{'linalg.dot' op depends on ops that this pass lowers, so 'linalg-generalize-named-ops' has to run first}}
  // expected-note @below {{expected add/mul op in the body}}
  linalg.dot ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%sum : memref<f32>)
  return
}

// -----

func.func @other_return(%x: i8) -> i16 {
  // expected-error @below {{'llvm.return' op does not suit the 'llvm.func' that the function around it would be lowered to}}
  llvm.return %x : i8
}

// -----

// expected-error @below {{cannot convert a value that is defined as itself}}
%0 = arith.bitcast %0 : i32 to i32
vector.print %0 : i32

// -----

func.func @long_sum(%a: vector<2x9000000xf32>, %b: vector<9000000xf32>, %c: vector<2xf32>) -> vector<2xf32> {
  // expected-error @below {{'vector.contract' op would be unrolled into more than 65536 pieces}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                        iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x9000000xf32>, vector<9000000xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}
