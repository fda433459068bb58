// Views become arithmetic on the offset, sizes and strides of their source.
// RUN: stratir-opt %s --split-input-file --expand-strided-metadata | FileCheck %s

// CHECK-DAG: #[[STRIDE:.*]] = affine_map<()[s0] -> (s0 * 2)>
// CHECK-DAG: #[[OFFSET:.*]] = affine_map<()[s0, s1] -> (s0 * s1 + 3)>
// CHECK: func.func @column(%[[M:.*]]: memref<?x?xf32>, %[[I:.*]]: index)
// CHECK-NEXT: %[[BASE:[a-z_]*]], %{{.*}}, %{{.*}}:2, %[[S:.*]]:2 = memref.extract_strided_metadata %[[M]]
// CHECK-NEXT: %[[STEP:.*]] = affine.apply #[[STRIDE]]()[%[[S]]#0]
// CHECK-NEXT: %[[START:.*]] = affine.apply #[[OFFSET]]()[%[[I]], %[[S]]#0]
// CHECK-NEXT: memref.reinterpret_cast %[[BASE]] to offset: [%[[START]]], sizes: [5], strides: [%[[STEP]]]
func.func @column(%m: memref<?x?xf32>, %i: index) -> memref<5xf32, strided<[?], offset: ?>> {
  %0 = memref.subview %m[%i, 3] [5, 1] [2, 1] : memref<?x?xf32> to memref<5xf32, strided<[?], offset: ?>>
  return %0 : memref<5xf32, strided<[?], offset: ?>>
}

// -----

// CHECK: affine_map<()[s0] -> (s0 floordiv 6)>
// CHECK: sizes: [2, %{{.*}}, 3], strides: [%{{.*}}, 3, 1]
func.func @expand(%m: memref<?xi8>, %n: index) -> memref<2x?x3xi8> {
  %0 = memref.expand_shape %m [[0, 1, 2]] output_shape [2, %n, 3] : memref<?xi8> into memref<2x?x3xi8>
  return %0 : memref<2x?x3xi8>
}

// -----

// Only the operands can tell two dynamic sizes apart.
// CHECK: func.func @expand_twice(%{{.*}}: memref<?xi8>, %[[A:.*]]: index, %[[B:.*]]: index)
// CHECK: sizes: [%[[A]], %[[B]]], strides: [%[[B]], 1]
func.func @expand_twice(%m: memref<?xi8>, %a: index, %b: index) -> memref<?x?xi8> {
  %0 = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xi8> into memref<?x?xi8>
  return %0 : memref<?x?xi8>
}

// -----

// The dimension of size one has no say in the stride.
// CHECK: affine_map<()[s0] -> (s0 * 4)>
// CHECK: sizes: [%{{.*}}], strides: [5]
func.func @collapse(%m: memref<?x4x1xi8, strided<[20, 5, 1]>>) -> memref<?xi8, strided<[5]>> {
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<?x4x1xi8, strided<[20, 5, 1]>> into memref<?xi8, strided<[5]>>
  return %0 : memref<?xi8, strided<[5]>>
}

// -----

// CHECK: #[[STRIDE:.*]] = affine_map<()[s0] -> (s0 * 7)>
// CHECK: func.func @allocation(%[[N:.*]]: index)
// CHECK-NEXT: %[[S:.*]] = affine.apply #[[STRIDE]]()[%[[N]]]
// CHECK-NEXT: return %[[N]], %[[S]]
func.func @allocation(%n: index) -> (index, index) {
  %m = memref.alloc(%n) : memref<2x?x7xf32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m
      : memref<2x?x7xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %sizes#1, %strides#0 : index, index
}

// CHECK-LABEL: func.func @pointers
// CHECK-NEXT: memref.extract_aligned_pointer_as_index %arg0
// CHECK-NEXT: %[[VIEW:.*]] = memref.view
// CHECK-NEXT: memref.extract_aligned_pointer_as_index %[[VIEW]]
func.func @pointers(%m: memref<64xi8>, %shift: index) -> (index, index) {
  %cast = memref.reinterpret_cast %m to offset: [0], sizes: [%shift], strides: [1] : memref<64xi8> to memref<?xi8>
  %0 = memref.extract_aligned_pointer_as_index %cast : memref<?xi8> -> index
  %view = memref.view %m[%shift][] : memref<64xi8> to memref<2xf32>
  %1 = memref.extract_aligned_pointer_as_index %view : memref<2xf32> -> index
  return %0, %1 : index, index
}

// CHECK-LABEL: @negative_offset
// CHECK: memref.reinterpret_cast %{{.*}} to offset: [%c-2]
func.func @negative_offset(%m: memref<8xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
  %before = arith.constant -2 : index
  %0 = memref.subview %m[%before] [1] [1] : memref<8xi8> to memref<1xi8, strided<[1], offset: ?>>
  return %0 : memref<1xi8, strided<[1], offset: ?>>
}
