// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f(%i: index) {
  // expected-error @below {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = bufferization.alloc_tensor(%i) : tensor<6xi16>
  return
}

// -----

func.func @f(%i: index, %t: tensor<6xi16>) {
  // expected-error @below {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<6xi16>
  return
}

// -----

func.func @f(%t: tensor<6xi16>) {
  // expected-error @below {{expected that `copy` and return type match}}
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<6xi16>) -> tensor<?xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>, %t: tensor<6xi16>) {
  // expected-error @below {{'writable' must be specified if and only if the destination is of memref type}}
  bufferization.materialize_in_destination %t in %a : (tensor<6xi16>, memref<6xi16>) -> ()
  return
}

// -----

func.func @f(%t: tensor<6xi16>) {
  // expected-error @below {{tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %t in %t : (tensor<6xi16>, tensor<6xi16>) -> ()
  return
}

// -----

func.func @f(%t: tensor<6xi16>) {
  // expected-error @below {{'restrict' is valid only for memref destinations}}
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<6xi16>, tensor<6xi16>) -> tensor<6xi16>
  return
}

// -----

func.func @f(%g: memref<2x3xi16, strided<[4, 1]>>, %t: tensor<6xi16>) {
  // expected-error @below {{rank mismatch between source and destination shape}}
  bufferization.materialize_in_destination %t in writable %g : (tensor<6xi16>, memref<2x3xi16, strided<[4, 1]>>) -> ()
  return
}

// -----

func.func @f(%t: tensor<6xi16>, %u: memref<*xi16>) {
  // expected-error @below {{source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %t in writable %u : (tensor<6xi16>, memref<*xi16>) -> ()
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %a : memref<6xi16> to tensor<?xi16>
  return
}

// -----

func.func @f(%t: tensor<6xi16>) {
  // expected-error @below {{element types do not match}}
  // expected-error @below {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<6xi16> to memref<6xi8>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%a : memref<6xi16>) if ()
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
  %0 = memref.rank %a {bufferization.manual_deallocation} : memref<6xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{attribute '"bufferization.other"' not supported as an op attribute by the bufferization dialect}}
  %0 = memref.rank %a {bufferization.other} : memref<6xi16>
  return
}
