// RUN: stratir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xi16>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%i] : memref<3xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{missing dimension operand for result type 'memref<?xi16>'}}
  %0 = memref.realloc %a : memref<6xi16> to memref<?xi16>
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{unnecessary dimension operand for result type 'memref<3xi16>'}}
  %0 = memref.realloc %a(%i) : memref<6xi16> to memref<3xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{different memory spaces specified for source memref type 'memref<6xi16>' and result memref type 'memref<3xi16, 1>'}}
  %0 = memref.realloc %a : memref<6xi16> to memref<3xi16, 1>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{unsupported layout for result memref type 'memref<3xi16, strided<[2]>>'}}
  %0 = memref.realloc %a : memref<6xi16> to memref<3xi16, strided<[2]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'f' does not reference a valid global memref}}
  %0 = memref.get_global @f : memref<i16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{incorrect number of indices for load, expected 1 but got 0}}
  %0 = memref.load %a[] : memref<6xi16>
  return
}

// -----

func.func @f(%i: index, %x: i16, %a: memref<6xi16>) {
  // expected-error @below {{store index operand count not equal to memref rank}}
  memref.store %x, %a[%i, %i] : memref<6xi16>
  return
}

// -----

func.func @f(%i: index, %x: i16, %a: memref<6xi16>) {
  // expected-error @below {{with kind 'addf' expects a floating-point type}}
  %0 = memref.atomic_rmw addf %x, %a[%i] : (i16, memref<6xi16>) -> i16
  return
}

// -----

func.func @f(%x: i16, %a: memref<6xi16>) {
  // expected-error @below {{expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addi %x, %a[] : (i16, memref<6xi16>) -> i16
  return
}

// -----

func.func @f(%i: index, %x: i16, %a: memref<6xi16>) {
  // expected-error @below {{expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %a[%i] : memref<6xi16> { memref.atomic_yield %x : i16 }
  return
}

// -----

func.func @f(%i: index, %x: i16, %a: memref<6xi16>) {
  // expected-error @below {{expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %a[%i] : memref<6xi16> { ^bb0(%v: i8): memref.atomic_yield %x : i16 }
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{types mismatch between yield op: 'index' and its parent: 'i16'}}
  %0 = memref.generic_atomic_rmw %a[%i] : memref<6xi16> { ^bb0(%v: i16): memref.atomic_yield %i : index }
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
  %0 = memref.generic_atomic_rmw %a[%i] : memref<6xi16> { ^bb0(%v: i16): %1 = memref.load %a[%i] : memref<6xi16> memref.atomic_yield %1 : i16 }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'index' should match successor input type #0 'i16'}}
  // expected-note @below {{region branch point}}
  %0 = memref.alloca_scope -> (i16) { memref.alloca_scope.return %i : index }
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected at least 4 operands}}
  "memref.dma_start"(%a) : (memref<6xi16>) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected source to be of memref type}}
  "memref.dma_start"(%i, %i, %i, %i) : (index, index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{expected at least 6 operands}}
  "memref.dma_start"(%a, %i, %a, %i, %i) : (memref<6xi16>, index, memref<6xi16>, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %x: i16, %a: memref<6xi16>) {
  // expected-error @below {{expected num elements to be of index type}}
  "memref.dma_start"(%a, %i, %a, %i, %x, %a, %i) : (memref<6xi16>, index, memref<6xi16>, index, i16, memref<6xi16>, index) -> ()
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{incorrect number of operands}}
  "memref.dma_start"(%a, %i, %a, %i, %i, %a, %i, %i) : (memref<6xi16>, index, memref<6xi16>, index, index, memref<6xi16>, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  memref.dma_wait %a[], %i : memref<6xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{alignment must be power of 2}}
  %0 = memref.assume_alignment %a, 6 : memref<6xi16>
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{operand type 'memref<6xi16>' and result type 'memref<6xi16, strided<[2]>>' are cast incompatible}}
  %0 = memref.cast %a : memref<6xi16> to memref<6xi16, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{operand type 'memref<6xi16>' and result type 'memref<?xi16, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %a : memref<6xi16> to memref<?xi16, 1>
  return
}

// -----

func.func @f(%i: index, %a: memref<6xi16>) {
  // expected-error @below {{expected result type with offset = dynamic instead of 0}}
  %0 = memref.reinterpret_cast %a to offset: [%i], sizes: [6], strides: [1] : memref<6xi16> to memref<6xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected result type with stride = 2 instead of 1 in dim = 0}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [3], strides: [2] : memref<6xi16> to memref<3xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected result type to be 'memref<2xi16, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xi16>'}}
  %0 = memref.subview %a[1] [2] [1] : memref<6xi16> to memref<2xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected result type to be 'memref<2xi16, strided<[1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<3xi16>'}}
  %0 = memref.subview %a[0] [2] [1] : memref<6xi16> to memref<3xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 6 >= 6}}
  %0 = memref.subview %a[0] [7] [1] : memref<6xi16> to memref<7xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected result type to be 'memref<2xi16, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xi16, affine_map<(d0) -> (d0 floordiv 2)>>'}}
  %0 = memref.subview %a[0] [2] [1] : memref<6xi16> to memref<2xi16, affine_map<(i) -> (i floordiv 2)>>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %a(%a) : (memref<6xi16>, memref<6xi16>) -> memref<?xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{collapsed dim size (6) must equal reassociation group size (4)}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, 2] : memref<6xi16> into memref<2x2xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{reassociation index 2 is out of bounds}}
  %0 = memref.expand_shape %a [[0, 1, 2]] output_shape [2, 3] : memref<6xi16> into memref<2x3xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3, 2] : memref<6xi16> into memref<2x3xi16>
  return
}

// -----

func.func @f(%g: memref<2x3xi16, strided<[4, 1]>>) {
  // expected-error @below {{has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %g [[0]] output_shape [6] : memref<2x3xi16, strided<[4, 1]>> into memref<6xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %a [[0]] : memref<6xi16> into memref<2x3xi16>
  return
}

// -----

func.func @f(%g: memref<2x3xi16, strided<[4, 1]>>) {
  // expected-error @below {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %g [[0, 1]] : memref<2x3xi16, strided<[4, 1]>> into memref<6xi16>
  return
}

// -----

func.func @f(%a: memref<6xi16>) {
  // expected-error @below {{expected a permutation map of same rank as the input}}
  %0 = memref.transpose %a (i, j) -> (j, i) : memref<6xi16> to memref<6xi16>
  return
}

// -----

func.func @f(%g: memref<2x3xi16, strided<[4, 1]>>) {
  // expected-error @below {{result type 'memref<3x2xi16>' is not equivalent to the canonical transposed input type 'memref<3x2xi16, affine_map<(d0, d1) -> (d0 + d1 * 4)>>'}}
  %0 = memref.transpose %g (i, j) -> (j, i) : memref<2x3xi16, strided<[4, 1]>> to memref<3x2xi16>
  return
}

// -----

func.func @f(%i: index, %b: memref<?xi8>) {
  // expected-error @below {{unsupported map for result memref type 'memref<2xi16, strided<[2]>>'}}
  %0 = memref.view %b[%i][] : memref<?xi8> to memref<2xi16, strided<[2]>>
  return
}

// -----

func.func @f(%i: index, %b: memref<?xi8>) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<?xi8>' and view memref type 'memref<2xi16, 1>'}}
  %0 = memref.view %b[%i][] : memref<?xi8> to memref<2xi16, 1>
  return
}
