// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<2x3xf32>, %s: memref<2x2xf32>) {
  // expected-error @+1 {{inferred input/output operand #1 has shape's dimension #0 to be 3, but found 2}}
  linalg.matmul ins(%m, %m : memref<2x3xf32>, memref<2x3xf32>) outs(%s : memref<2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x3xf32>, %s: memref<2x2xf32>) {
  // expected-error @+2 {{[parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  linalg.matmul ins(%m : memref<2x3xf32>) outs(%s : memref<2x2xf32>)
  return
}

// -----

func.func @f(%b: memref<2xi1>) {
  // expected-error @+1 {{unsupported operation: sub with bools}}
  linalg.sub ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%b : memref<2xi1>)
  return
}

// -----

func.func @f(%b: memref<2xi1>) {
  // expected-error @+1 {{unsupported non numeric type}}
  linalg.exp ins(%b : memref<2xi1>) outs(%b : memref<2xi1>)
  return
}

// -----

func.func @f(%v: memref<2xf32>, %b: memref<2xi1>) {
  // expected-error @+1 {{Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'f32' and 'i1'}}
  linalg.add ins(%v, %b : memref<2xf32>, memref<2xi1>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>, %t: tensor<7xf32>) {
  // expected-error @+1 {{expected to have pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<7xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%x: f32, %h: memref<2xi16>) {
  // expected-error @+1 {{expected fill value type ('f32') to match output element type ('i16')}}
  linalg.fill ins(%x : f32) outs(%h : memref<2xi16>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{expected op with scalar input}}
  linalg.fill ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%i: memref<1x4x1xf32>, %k: memref<3x1xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 6, but found 4}}
  linalg.depthwise_conv_1d_nwc_wc ins(%i, %k : memref<1x4x1xf32>, memref<3x1xf32>) outs(%i : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%i: memref<1x4x1xf32>, %k: memref<3x1xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<0> : tensor<1xi64>} ins(%i, %k : memref<1x4x1xf32>, memref<3x1xf32>) outs(%i : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%i: memref<1x4x1xf32>, %k: memref<3x1xf32>) {
  // expected-error @+1 {{attribute 'strides' failed to satisfy constraint: 64-bit signless int elements attribute of shape [1]}}
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<1> : tensor<2xi64>} ins(%i, %k : memref<1x4x1xf32>, memref<3x1xf32>) outs(%i : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{invalid indexing maps are non-invertible: ((d0, d1) -> (d0))}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} outs(%v : memref<2xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{unexpected iterator_type (window)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["window"]} outs(%v : memref<2xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{expected indexing_map #0 to have 0 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = []} outs(%v : memref<2xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}

// -----

func.func @f(%b: memref<2xi1>) {
  // expected-error @+1 {{type of yield operand 1 ('f32') doesn't match the element type of the enclosing linalg.generic op ('i1')}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%b : memref<2xi1>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{unexpected symbols in indexing_map #0}}
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"]} outs(%v : memref<2xf32>) { ^bb0(%e: f32): linalg.yield %e : f32 }
  return
}

// -----

func.func @f(%s: memref<2x2xf32>, %v: memref<2xf32>) {
  // expected-error @+1 {{Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %s : memref<2xf32>, memref<2x2xf32>) outs(%s : memref<2x2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>, %c: memref<2x2x2xf32>) {
  // expected-error @+1 {{Invalid batch dimension expression.}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%c, %v : memref<2x2x2xf32>, memref<2xf32>) outs(%c : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%v, %v : memref<2xf32>, memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>, %x: f32) {
  // expected-error @+1 {{affine_map specifies shaped access while operand has non-shaped type}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%x, %v : f32, memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{expected ElementwiseKind attribute}}
  linalg.elementwise kind=#linalg.unary_fn<exp> ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(i) -> (i)>] ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{dim(result, 0) = 2 doesn't match dim(input, permutation[0]) = 3}}
  linalg.transpose ins(%m : memref<2x3xf32>) outs(%m : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{permutation is not valid}}
  linalg.transpose ins(%m : memref<2x3xf32>) outs(%m : memref<2x3xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%n: memref<3x2xf32>, %v: memref<2xf32>) {
  // expected-error @+1 {{input dim 0 should match init dim 0. input: 2, init: 3}}
  linalg.broadcast ins(%v : memref<2xf32>) outs(%n : memref<3x2xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>, %v: memref<2xf32>) {
  // expected-error @+1 {{dimension 0 is out of range. expected range: [0, 1], got: 2}}
  linalg.broadcast ins(%v : memref<2xf32>) outs(%m : memref<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>, %v: memref<2xf32>) {
  // expected-error @+1 {{init dimensions [2] doesn't match input dimensions after reduction [3]}}
  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%v : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>, %v: memref<2xf32>) {
  // expected-error @+1 {{attribute 'dimensions' failed to satisfy constraint: i64 dense array attribute should be in increasing order}}
  linalg.reduce { arith.addf } ins(%m : memref<2x3xf32>) outs(%v : memref<2xf32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>, %n: memref<3x2xf32>) {
  // expected-error @+1 {{expected shape of input (2, 3) to match shape of output (3, 2)}}
  linalg.map { math.exp } ins(%m : memref<2x3xf32>) outs(%n : memref<3x2xf32>)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%v: memref<2xf32>) {
  // expected-error @+1 {{incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%v : memref<2xf32>) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%v: memref<2xf32>, %x: f32) {
  // expected-error @+1 {{attribute '"linalg.hint"' not supported by the linalg dialect}}
  linalg.fill {linalg.hint} ins(%x : f32) outs(%v : memref<2xf32>)
  return
}

// -----

func.func @f(%t: tensor<7xf32>, %p: tensor<2x4xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<7xf32>, %q: tensor<3x4xf32>) {
  // expected-error @+1 {{expected 'tensor<2x4xf32>' for the packed domain value, got 'tensor<3x4xf32>'}}
  %0 = linalg.unpack %q inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<3x4xf32> -> tensor<7xf32>
  return
}

// -----

func.func @f(%t: tensor<7xf32>, %q: tensor<3x4xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos vector}}
  %0 = linalg.unpack %q inner_dims_pos = [1] inner_tiles = [4] into %t : tensor<3x4xf32> -> tensor<7xf32>
  return
}

// -----

func.func @f(%w: tensor<1x4x3x1xf32>) {
  // expected-error @+1 {{expect filter height either equals to r or 1}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x4x3x1xf32>) outs(%w : tensor<1x4x3x1xf32>) -> tensor<1x4x3x1xf32>
  return
}
