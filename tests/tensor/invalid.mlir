// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.cast' op operand type 'tensor<6x4xf32>' and result type 'tensor<6x5xf32>' are cast incompatible}}
  %0 = tensor.cast %a : tensor<6x4xf32> to tensor<6x5xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.bitcast' op operand type 'tensor<6x4xf32>' and result type 'tensor<6x4xi8>' are cast incompatible}}
  %0 = tensor.bitcast %a : tensor<6x4xf32> to tensor<6x4xi8>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.empty(%n) : tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %n: index) {
  // expected-error @+1 {{'tensor.extract' op incorrect number of indices for extract_element}}
  %0 = tensor.extract %a[%n] : tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %n: index, %x: f32) {
  // expected-error @+1 {{'tensor.insert' op incorrect number of indices}}
  %0 = tensor.insert %x into %a[%n] : tensor<6x4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must have one body argument per input dimension}}
  %0 = tensor.generate {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(2) %a : (tensor<6x4xf32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.concat' op result type 'tensor<6x4xf32>'does not match inferred shape 'tensor<12x4xf32>' static sizes}}
  %0 = tensor.concat dim(0) %a, %a : (tensor<6x4xf32>, tensor<6x4xf32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{expected 2 offset values, got 1}}
  %0 = tensor.extract_slice %a[0] [1] [1] : tensor<6x4xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{expected mixed offsets rank to match mixed sizes rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %a[0, 0] [1] [1, 1] : tensor<6x4xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{expected offsets to be non-negative, but got -1}}
  %0 = tensor.extract_slice %a[-1, 0] [1, 1] [1, 1] : tensor<6x4xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{expected type to be 'tensor<2x2xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<6x4xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{expected element type to be 'f32'}}
  %0 = tensor.extract_slice %a[0, 0] [2, 2] [1, 1] : tensor<6x4xf32> to tensor<2x2xi8>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{offset 0 is out-of-bounds: 6 >= 6}}
  %0 = tensor.extract_slice %a[6, 0] [1, 1] [1, 1] : tensor<6x4xf32> to tensor<1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 10 >= 6}}
  %0 = tensor.insert_slice %a into %a[0, 0] [6, 4] [2, 1] : tensor<6x4xf32> into tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.collapse_shape' op expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %a [[1, 0]] : tensor<6x4xf32> into tensor<24xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.collapse_shape' op expected reassociation map #0 to have size equal to the expanded rank (2), but it is  3.}}
  %0 = tensor.collapse_shape %a [[0, 2]] : tensor<6x4xf32> into tensor<24xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.collapse_shape' op expected dimension 0 of collapsed type to be static value of 24}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<6x4xf32> into tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.collapse_shape' op reassociation indices must not be empty}}
  %0 = tensor.collapse_shape %a [[0, 1], []] : tensor<6x4xf32> into tensor<24x1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<24xf32>', but got 'tensor<24xi8>'}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<6x4xf32> into tensor<24xi8>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %n: index) {
  // expected-error @+1 {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [%n, 2, 4] : tensor<6x4xf32> into tensor<?x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (3) but found 2 inputs instead}}
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [3, 2] : tensor<6x4xf32> into tensor<3x2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %a(%s) : (tensor<6x4xf32>, tensor<1xindex>) -> tensor<25xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %a(%s) : (tensor<6x4xf32>, tensor<1xindex>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %x: f32) {
  // expected-error @+1 {{specified type 'tensor<6x4xf32>' does not match the inferred type 'tensor<-1x4xf32>'}}
  %0 = tensor.pad %a low[-7, 0] high[0, 0] {
  ^bb0(%p: index, %q: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %x: f32) {
  // expected-error @+1 {{failed to infer expectedType from sourceType 'tensor<6x4xf32>', specified resultType is 'tensor<6x4xf32>'}}
  %0 = tensor.pad %a low[0] high[0] {
  ^bb0(%p: index, %q: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %x: f32) {
  // expected-error @+1 {{expected the block to have 2 arguments}}
  %0 = tensor.pad %a low[0, 0] high[0, 0] {
  ^bb0(%p: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{'tensor.gather' op gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %a[%s] gather_dims([2]) : (tensor<6x4xf32>, tensor<1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{'tensor.gather' op result type mismatch: expected 'tensor<1x4xf32>' or its rank-reduced variant 'tensor<4xf32>' (got: 'tensor<6xf32>')}}
  %0 = tensor.gather %a[%s] gather_dims([0]) : (tensor<6x4xf32>, tensor<1xindex>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{'tensor.scatter' op requires 'unique' attribute to be set}}
  %0 = tensor.scatter %a into %a[%s] scatter_dims([0]) : (tensor<6x4xf32>, tensor<6x4xf32>, tensor<1xindex>) -> tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(-1) %a : (tensor<6x4xf32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @f(%a: tensor<6x4xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 18446744073709551616 >= 6}}
  %0 = tensor.extract_slice %a[0, 0] [5, 1] [4611686018427387904, 1] : tensor<6x4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<6xf32>, %n: index) {
  // expected-error @+1 {{expected SSA value or integer}}
  %0 = tensor.extract_slice %a[%n [1] [1] : tensor<6xf32> to tensor<1xf32>
  return
}
