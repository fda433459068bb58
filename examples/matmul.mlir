// Multiplies two matrices with linalg, and prints the product.
// RUN: stratir-run %s | FileCheck %s
// CHECK{LITERAL}: [[58, 64],
// CHECK-NEXT{LITERAL}: [139, 154]]

memref.global "private" constant @a : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
memref.global "private" constant @b : memref<3x2xf32> = dense<[[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]>

// One of the functions of MLIR's runner libraries, which stratir-run has built in.
func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %a = memref.get_global @a : memref<2x3xf32>
  %b = memref.get_global @b : memref<3x2xf32>
  %product = memref.alloc() : memref<2x2xf32>
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%product : memref<2x2xf32>)
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<3x2xf32>) outs(%product : memref<2x2xf32>)

  %unranked = memref.cast %product : memref<2x2xf32> to memref<*xf32>
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  memref.dealloc %product : memref<2x2xf32>
  return
}
