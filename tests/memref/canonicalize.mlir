// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constant_sizes(
// CHECK-NEXT:   %c-3 = arith.constant -3 : index
// CHECK-NEXT:   %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?x3xi16>
// CHECK-NEXT:   %cast = memref.cast %alloc : memref<?x3xi16> to memref<?x?xi16>
// CHECK-NEXT:   %alloca = memref.alloca(%c-3) : memref<?xi16>
// CHECK-NEXT:   return %cast, %alloca : memref<?x?xi16>, memref<?xi16>
// CHECK-NEXT: }
func.func @constant_sizes(%n: index) -> (memref<?x?xi16>, memref<?xi16>) {
  %three = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = memref.alloc(%n, %three) {alignment = 16, note} : memref<?x?xi16>
  %1 = memref.alloca(%negative) : memref<?xi16>
  return %0, %1 : memref<?x?xi16>, memref<?xi16>
}

// CHECK-LABEL: func.func @never_read(
// CHECK-NEXT:   %alloc = memref.alloc() : memref<i16>
// CHECK-NEXT:   memref.store %alloc, %arg1[] : memref<memref<i16>>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @never_read(%x: i16, %holder: memref<memref<i16>>) {
  %0 = memref.alloc() : memref<i16>
  memref.store %x, %0[] : memref<i16>
  memref.dealloc %0 : memref<i16>
  %1 = memref.alloc() : memref<i16>
  memref.store %1, %holder[] : memref<memref<i16>>
  return
}

// CHECK-LABEL: func.func @casts(
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<6xi16> to memref<?xi16>
// CHECK-NEXT:   %cast_0 = memref.cast %arg1 : memref<*xi16> to memref<?xi16>
// CHECK-NEXT:   %0 = memref.load %arg0[%arg2] : memref<6xi16>
// CHECK-NEXT:   memref.store %0, %cast_0[%arg2] : memref<?xi16>
// CHECK-NEXT:   memref.store %cast, %arg3[] : memref<memref<?xi16>>
// CHECK-NEXT:   memref.copy %cast_0, %arg0 : memref<?xi16> to memref<6xi16>
// CHECK-NEXT:   memref.prefetch %arg0[%arg2], read, locality<1>, data : memref<6xi16>
// CHECK-NEXT:   return %arg0 : memref<6xi16>
// CHECK-NEXT: }
func.func @casts(%a: memref<6xi16>, %u: memref<*xi16>, %i: index, %h: memref<memref<?xi16>>) -> memref<6xi16> {
  %0 = memref.cast %a : memref<6xi16> to memref<?xi16>
  %1 = memref.cast %u : memref<*xi16> to memref<?xi16>
  %2 = memref.load %0[%i] : memref<?xi16>
  memref.store %2, %1[%i] : memref<?xi16>
  memref.store %0, %h[] : memref<memref<?xi16>>
  memref.copy %1, %0 : memref<?xi16> to memref<?xi16>
  memref.copy %a, %0 : memref<6xi16> to memref<?xi16>
  memref.prefetch %0[%i], read, locality<1>, data : memref<?xi16>
  %3 = memref.cast %0 : memref<?xi16> to memref<6xi16>
  return %3 : memref<6xi16>
}

// CHECK-LABEL: func.func @sizes(
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %0 = memref.load %arg3[%arg1] : memref<2xi32>
// CHECK-NEXT:   %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT:   return %arg2, %arg1, %1, %c3 : index, index, index, index
// CHECK-NEXT: }
func.func @sizes(%a: memref<?x?x?xi16>, %n: index, %m: index, %s: memref<2xi32>) -> (index, index, index, index) {
  %one = arith.constant 1 : index
  %0 = memref.subview %a[0, 0, 0] [%n, 1, %m] [1, 1, 1] : memref<?x?x?xi16> to memref<?x?xi16, strided<[?, 1]>>
  %1 = memref.dim %0, %one : memref<?x?xi16, strided<[?, 1]>>
  %2 = memref.alloc(%n) : memref<5x?xi16>
  %3 = memref.dim %2, %one : memref<5x?xi16>
  %4 = memref.reshape %a(%s) : (memref<?x?x?xi16>, memref<2xi32>) -> memref<?x?xi16>
  %5 = memref.dim %4, %n : memref<?x?xi16>
  %6 = memref.rank %a : memref<?x?x?xi16>
  return %1, %3, %5, %6 : index, index, index, index
}

// CHECK-LABEL: func.func @subview(
// CHECK-NEXT:   %subview = memref.subview %arg0[2, 1] [1, 2] [1, 2] : memref<6x10xi16> to memref<2xi16, strided<[2], offset: 21>>
// CHECK-NEXT:   %cast = memref.cast %subview : memref<2xi16, strided<[2], offset: 21>> to memref<?xi16, strided<[?], offset: ?>>
// CHECK-NEXT:   return %cast : memref<?xi16, strided<[?], offset: ?>>
// CHECK-NEXT: }
func.func @subview(%a: memref<6x10xi16>, %n: index) -> memref<?xi16, strided<[?], offset: ?>> {
  %two = arith.constant 2 : index
  %0 = memref.cast %a : memref<6x10xi16> to memref<?x?xi16>
  %1 = memref.subview %0[%two, 1] [1, %two] [1, %two] : memref<?x?xi16> to memref<?xi16, strided<[?], offset: ?>>
  return %1 : memref<?xi16, strided<[?], offset: ?>>
}

// CHECK-LABEL: func.func @whole_subview(
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<6xi16> to memref<6xi16, strided<[1]>>
// CHECK-NEXT:   return %cast : memref<6xi16, strided<[1]>>
// CHECK-NEXT: }
func.func @whole_subview(%a: memref<6xi16>) -> memref<6xi16, strided<[1]>> {
  %0 = memref.subview %a[0] [6] [1] : memref<6xi16> to memref<6xi16, strided<[1]>>
  return %0 : memref<6xi16, strided<[1]>>
}

// CHECK-LABEL: func.func @metadata(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c7 = arith.constant 7 : index
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<?x7xi16> to memref<?x7xi16, strided<[?, ?], offset: ?>>
// CHECK-NEXT:   return %c0, %c7, %c7, %cast : index, index, index, memref<?x7xi16, strided<[?, ?], offset: ?>>
// CHECK-NEXT: }
func.func @metadata(%a: memref<?x7xi16>) -> (index, index, index, memref<?x7xi16, strided<[?, ?], offset: ?>>) {
  %0 = memref.cast %a : memref<?x7xi16> to memref<?x?xi16>
  %b, %o, %n:2, %s:2 = memref.extract_strided_metadata %0 : memref<?x?xi16> -> memref<i16>, index, index, index, index, index
  %1 = memref.reinterpret_cast %b to offset: [%o], sizes: [%n#0, 7], strides: [%s#0, %s#1] : memref<i16> to memref<?x7xi16, strided<[?, ?], offset: ?>>
  return %o, %n#1, %s#0, %1 : index, index, index, memref<?x7xi16, strided<[?, ?], offset: ?>>
}

// CHECK-LABEL: func.func @reinterpret_twice(
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [5], strides: [1] : memref<?xi16> to memref<5xi16, strided<[1]>>
// CHECK-NEXT:   %cast = memref.cast %reinterpret_cast : memref<5xi16, strided<[1]>> to memref<?xi16>
// CHECK-NEXT:   return %cast : memref<?xi16>
// CHECK-NEXT: }
func.func @reinterpret_twice(%a: memref<?xi16>, %n: index) -> memref<?xi16> {
  %five = arith.constant 5 : index
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [%n], strides: [1] : memref<?xi16> to memref<?xi16>
  %1 = memref.reinterpret_cast %0 to offset: [0], sizes: [%five], strides: [1] : memref<?xi16> to memref<?xi16>
  return %1 : memref<?xi16>
}

// CHECK-LABEL: func.func @reshapes(
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<6x10xi16> into memref<60xi16>
// CHECK-NEXT:   %cast = memref.cast %collapse_shape : memref<60xi16> to memref<?xi16>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg0 {{\[\[}}0, 1], [2]] output_shape [3, 2, 10] : memref<6x10xi16> into memref<3x2x10xi16>
// CHECK-NEXT:   %cast_0 = memref.cast %expand_shape : memref<3x2x10xi16> to memref<?x2x10xi16>
// CHECK-NEXT:   %collapse_shape_1 = memref.collapse_shape %arg0 {{\[\[}}0, 1]] : memref<6x10xi16> into memref<60xi16>
// CHECK-NEXT:   return %cast, %cast_0, %collapse_shape_1 : memref<?xi16>, memref<?x2x10xi16>, memref<60xi16>
// CHECK-NEXT: }
func.func @reshapes(%a: memref<6x10xi16>) -> (memref<?xi16>, memref<?x2x10xi16>, memref<60xi16>) {
  %three = arith.constant 3 : index
  %0 = memref.cast %a : memref<6x10xi16> to memref<?x10xi16>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x10xi16> into memref<?xi16>
  %2 = memref.expand_shape %0 [[0, 1], [2]] output_shape [%three, 2, 10] : memref<?x10xi16> into memref<?x2x10xi16>
  %3 = memref.expand_shape %a [[0], [1, 2]] output_shape [6, 5, 2] : memref<6x10xi16> into memref<6x5x2xi16>
  %4 = memref.collapse_shape %3 [[0, 1, 2]] : memref<6x5x2xi16> into memref<60xi16>
  return %1, %2, %4 : memref<?xi16>, memref<?x2x10xi16>, memref<60xi16>
}

// CHECK-LABEL: func.func @transposes(
// CHECK-NEXT:   %transpose = memref.transpose %arg0 (d0, d1, d2) -> (d1, d2, d0) : memref<2x3x5xi16> to memref<3x5x2xi16, strided<[5, 1, 15]>>
// CHECK-NEXT:   return %transpose : memref<3x5x2xi16, strided<[5, 1, 15]>>
// CHECK-NEXT: }
func.func @transposes(%a: memref<2x3x5xi16>) -> memref<3x5x2xi16, strided<[5, 1, 15]>> {
  %0 = memref.transpose %a (i, j, k) -> (j, i, k) : memref<2x3x5xi16> to memref<3x2x5xi16, strided<[5, 15, 1]>>
  %1 = memref.transpose %0 (i, j, k) -> (i, k, j) : memref<3x2x5xi16, strided<[5, 15, 1]>> to memref<3x5x2xi16, strided<[5, 1, 15]>>
  return %1 : memref<3x5x2xi16, strided<[5, 1, 15]>>
}

// CHECK-LABEL: func.func @view(
// CHECK-NEXT:   %alloc = memref.alloc() : memref<96xi8>
// CHECK-NEXT:   %view = memref.view %alloc[%arg0][%arg0] : memref<96xi8> to memref<3x?xi16>
// CHECK-NEXT:   %cast = memref.cast %view : memref<3x?xi16> to memref<?x?xi16>
// CHECK-NEXT:   return %cast : memref<?x?xi16>
// CHECK-NEXT: }
func.func @view(%n: index) -> memref<?x?xi16> {
  %three = arith.constant 3 : index
  %0 = memref.alloc() : memref<96xi8>
  %1 = memref.cast %0 : memref<96xi8> to memref<?xi8>
  %2 = memref.view %1[%n][%three, %n] : memref<?xi8> to memref<?x?xi16>
  return %2 : memref<?x?xi16>
}

// CHECK-LABEL: func.func @repeated(
// CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 8 : memref<i16>
// CHECK-NEXT:   return %assume_align : memref<i16>
// CHECK-NEXT: }
func.func @repeated(%a: memref<i16>) -> memref<i16> {
  %0 = memref.memory_space_cast %a : memref<i16> to memref<i16, 2>
  %1 = memref.memory_space_cast %0 : memref<i16, 2> to memref<i16>
  %2 = memref.assume_alignment %1, 8 : memref<i16>
  %3 = memref.assume_alignment %2, 8 : memref<i16>
  return %3 : memref<i16>
}

// CHECK-LABEL: func.func private @use(memref<i16>)
func.func private @use(memref<i16>)

// CHECK-LABEL: func.func @scopes(
// CHECK-NEXT:   memref.store %arg2, %arg1[] : memref<i16>
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:     func.call @use(%arg1) : (memref<i16>) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   %alloca = memref.alloca() : memref<i16>
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     memref.alloca_scope  {
// CHECK-NEXT:       func.call @use(%alloca) : (memref<i16>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @scopes(%c: i1, %a: memref<i16>, %x: i16) {
  memref.alloca_scope {
    memref.store %x, %a[] : memref<i16>
  }
  memref.alloca_scope {
    func.call @use(%a) : (memref<i16>) -> ()
  }
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca() : memref<i16>
      func.call @use(%0) : (memref<i16>) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @zero_stride(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %subview = memref.subview %arg0[0] [2] [%c0] : memref<6xi16> to memref<2xi16, strided<[?]>>
// CHECK-NEXT:   return %subview : memref<2xi16, strided<[?]>>
// CHECK-NEXT: }
func.func @zero_stride(%a: memref<6xi16>) -> memref<2xi16, strided<[?]>> {
  %zero = arith.constant 0 : index
  %0 = memref.subview %a[0] [2] [%zero] : memref<6xi16> to memref<2xi16, strided<[?]>>
  return %0 : memref<2xi16, strided<[?]>>
}

// CHECK-LABEL: func.func @unit_stride_is_identity(
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<6xi16, strided<[1]>> to memref<6xi16>
// CHECK-NEXT:   return %cast : memref<6xi16>
// CHECK-NEXT: }
func.func @unit_stride_is_identity(%a: memref<6xi16, strided<[1]>>) -> memref<6xi16> {
  %0 = memref.expand_shape %a [[0, 1]] output_shape [2, 3] : memref<6xi16, strided<[1]>> into memref<2x3xi16>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<2x3xi16> into memref<6xi16>
  return %1 : memref<6xi16>
}
