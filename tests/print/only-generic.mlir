// What only the generic form can spell is refused, since its custom form would not read back.
// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{expected step to be representable as a positive signed integer}}
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = -1 : index,
                 operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^bb0(%i: index):
  affine.yield
}) : () -> ()

// -----

func.func @count(%tag: memref<i32>, %n: i8) {
  // expected-error @below {{expected the number of elements and the strides to be of index type}}
  "affine.dma_wait"(%tag, %n) {tag_map = affine_map<() -> ()>} : (memref<i32>, i8) -> ()
  return
}

// -----

func.func @accumulator(%a: vector<2xf32>, %c: memref<f32>) {
  // expected-error @below {{expected the accumulator to have the type of the result}}
  %0 = "vector.contract"(%a, %a, %c) <{indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
      iterator_types = [#vector.iterator_type<reduction>]}> : (vector<2xf32>, vector<2xf32>, memref<f32>) -> f32
  return
}

// -----

func.func @scalable(%a: vector<2xf32>) {
  // expected-error @below {{expected the result to be scalable where the operands are}}
  %0 = "vector.outerproduct"(%a, %a) : (vector<2xf32>, vector<2xf32>) -> vector<2x[2]xf32>
  return
}
