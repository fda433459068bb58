// The built-in functions print what those of MLIR's runner libraries do, to the space.
// RUN: stratir-run %s | FileCheck %s --match-full-lines --strict-whitespace

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefC64(memref<*xcomplex<f64>>)
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefBF16(memref<*xbf16>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemref0dF32(memref<f32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefVector4x4xf32(memref<1x1xvector<4x4xf32>>) attributes {llvm.emit_c_interface}
func.func private @verifyMemRefF32(memref<*xf32>, memref<*xf32>) -> i64 attributes {llvm.emit_c_interface}

memref.global "private" @cube : memref<3x2x2xf32> =
    dense<[[[1.0, 2.5], [1.0e-7, 1234567.0]], [[5.0, 6.0], [7.0, 8.0]], [[9.0, 10.0], [11.0, 0x7F800000]]]>
memref.global "private" @points : memref<2xcomplex<f64>> = dense<[(1.0, -2.0), (0.5, 3.0)]>
memref.global "private" @letters : memref<3xi8> = dense<[104, 105, 33]>
memref.global "private" @halves : memref<1x2xbf16> = dense<[[0.1, -3.0]]>
memref.global "private" @scalar : memref<f32> = dense<4.0>

func.func @main() {
  %cube = memref.get_global @cube : memref<3x2x2xf32>
  %any_cube = memref.cast %cube : memref<3x2x2xf32> to memref<*xf32>
  call @printMemrefF32(%any_cube) : (memref<*xf32>) -> ()

  %turned = memref.transpose %cube (i, j, k) -> (i, k, j) : memref<3x2x2xf32> to memref<3x2x2xf32, strided<[4, 1, 2]>>
  %any_turned = memref.cast %turned : memref<3x2x2xf32, strided<[4, 1, 2]>> to memref<*xf32>
  call @printMemrefShapeF32(%any_turned) : (memref<*xf32>) -> ()
  %copy = memref.alloca() : memref<3x2x2xf32>
  memref.copy %turned, %copy : memref<3x2x2xf32, strided<[4, 1, 2]>> to memref<3x2x2xf32>
  %any_copy = memref.cast %copy : memref<3x2x2xf32> to memref<*xf32>
  %differences = call @verifyMemRefF32(%any_copy, %any_cube) : (memref<*xf32>, memref<*xf32>) -> i64
  vector.print %differences : i64

  %points = memref.get_global @points : memref<2xcomplex<f64>>
  %any_points = memref.cast %points : memref<2xcomplex<f64>> to memref<*xcomplex<f64>>
  call @printMemrefC64(%any_points) : (memref<*xcomplex<f64>>) -> ()
  %letters = memref.get_global @letters : memref<3xi8>
  %any_letters = memref.cast %letters : memref<3xi8> to memref<*xi8>
  call @printMemrefI8(%any_letters) : (memref<*xi8>) -> ()
  %halves = memref.get_global @halves : memref<1x2xbf16>
  %any_halves = memref.cast %halves : memref<1x2xbf16> to memref<*xbf16>
  call @printMemrefBF16(%any_halves) : (memref<*xbf16>) -> ()
  %scalar = memref.get_global @scalar : memref<f32>
  call @printMemref0dF32(%scalar) : (memref<f32>) -> ()

  %tile = arith.constant dense<1.5> : vector<4x4xf32>
  %tiles = memref.alloca() : memref<1x1xvector<4x4xf32>>
  affine.store %tile, %tiles[0, 0] : memref<1x1xvector<4x4xf32>>
  call @printMemrefVector4x4xf32(%tiles) : (memref<1x1xvector<4x4xf32>>) -> ()
  return
}

// CHECK:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [3, 2, 2] strides = [4, 2, 1] data ={{ }}
// CHECK-NEXT:{{\[+}}1,    2.5],{{ }}
// CHECK-NEXT:  [1e-07,    1.23457e+06]],{{ }}
// CHECK-NEXT: {{\[\[}}5,    6],{{ }}
// CHECK-NEXT:  [7,    8]],{{ }}
// CHECK-NEXT: {{\[\[}}9,    10],{{ }}
// CHECK-NEXT{LITERAL}:  [11,    inf]]]
// CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 3 offset = 0 sizes = [3, 2, 2] strides = [4, 1, 2]
// CHECK-NEXT{LITERAL}:7
// CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 1 offset = 0 sizes = [2] strides = [1] data ={{ }}
// CHECK-NEXT{LITERAL}:[(1,-2),  (0.5,3)]
// CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 1 offset = 0 sizes = [3] strides = [1] data ={{ }}
// CHECK-NEXT{LITERAL}:[h,  i,  !]
// CHECK-NEXT:Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 2 offset = 0 sizes = [1, 2] strides = [2, 1] data ={{ }}
// CHECK-NEXT{LITERAL}:[[0.100098,   -3]]
// CHECK-NEXT:Memref base@ = 0x{{[0-9a-f]+}} rank = 0 offset = 0 sizes = [] strides = [] data ={{ }}
// CHECK-NEXT{LITERAL}:[4]
// CHECK-NEXT:Memref base@ = 0x{{[0-9a-f]+}} rank = 2 offset = 0 sizes = [1, 1] strides = [1, 1] data ={{ }}
// CHECK-NEXT{LITERAL}:[[((1.5, 1.5, 1.5, 1.5),   (1.5, 1.5, 1.5, 1.5),   (1.5, 1.5, 1.5, 1.5),  (1.5, 1.5, 1.5, 1.5))]]
