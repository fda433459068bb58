// What lower-to-llvm cannot lower is an error at the op.
// RUN: stratir-opt %s --lower-to-llvm --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @tensors() {
  // expected-error @+1 {{tensors are not lowered yet, so 'tensor<2xf32>' must be a memref}}
  %0 = tensor.empty() : tensor<2xf32>
  return
}

// -----

func.func @gpu() {
  // expected-error @+1 {{the gpu dialect is not lowered yet}}
  gpu.barrier
  return
}

// -----

func.func @unknown() {
  // expected-error @+1 {{failed to legalize operation 'my.op': there is no pattern for it}}
  "my.op"() : () -> ()
  return
}

// -----

// expected-error @+1 {{failed to legalize operation 'func.func': the type 'tuple<i1>' cannot be converted}}
func.func private @types(tuple<i1>)

// -----

func.func @cast(%a: i8) -> f32 {
  // expected-error @+1 {{nothing converts ('i8') to ('f32')}}
  %0 = builtin.unrealized_conversion_cast %a : i8 to f32
  return %0 : f32
}

// -----

func.func @huge(%a: vector<2000x2000x2xi8>) -> vector<2000x2000x2xi8> {
  // expected-error @+1 {{cannot unroll a vector into more than 1048576 pieces}}
  %0 = arith.addi %a, %a : vector<2000x2000x2xi8>
  return %0 : vector<2000x2000x2xi8>
}
