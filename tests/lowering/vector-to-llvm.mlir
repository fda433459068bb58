// RUN: stratir-opt %s --convert-vector-to-llvm | FileCheck %s --check-prefixes=CHECK,PLAIN --implicit-check-not='= vector.'
// RUN: stratir-opt %s --convert-vector-to-llvm='reassociate-fp-reductions force-32bit-vector-indices=false \
// RUN:   use-vector-alignment vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,OTHER
// RUN: stratir-opt %s --convert-vector-to-llvm='vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr' \
// RUN:   | FileCheck %s --check-prefix=MATRIX
// RUN: not stratir-opt %s --convert-vector-to-llvm=enable-amx 2>&1 | FileCheck %s --check-prefix=TARGET
// TARGET: 'enable-amx' is not supported

// CHECK-LABEL: func.func @load
// PLAIN: llvm.load %{{.*}} {alignment = 8 : i64} : !llvm.ptr -> vector<4xi64>
// OTHER: llvm.load %{{.*}} {alignment = 32 : i64} : !llvm.ptr -> vector<4xi64>
// PLAIN: arith.cmpi sgt, %{{.*}} : vector<4xi32>
// OTHER: arith.cmpi sgt, %{{.*}} : vector<4xi64>
// CHECK: llvm.intr.masked.store
func.func @load(%m: memref<?xi64>, %i: index) {
  %0 = vector.load %m[%i] : memref<?xi64>, vector<4xi64>
  vector.transfer_write %0, %m[%i] : vector<4xi64>, memref<?xi64>
  return
}

// CHECK-LABEL: func.func @reductions
// PLAIN: "llvm.intr.vector.reduce.fadd"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<none>}>
// OTHER: "llvm.intr.vector.reduce.fadd"(%arg1, %arg0) <{fastmathFlags = #llvm.fastmath<reassoc>}>
// CHECK: "llvm.intr.vp.reduce.fmul"(%arg1, %arg0, %arg2,
// A lane that is masked off must lose against any negative number.
// CHECK: llvm.mlir.constant(dense<0xFF800000> : vector<3xf32>)
// CHECK: llvm.intr.vector.reduce.fmaximum
func.func @reductions(%v: vector<3xf32>, %acc: f32, %mask: vector<3xi1>) -> (f32, f32, f32) {
  %0 = vector.reduction <add>, %v, %acc : vector<3xf32> into f32
  %1 = vector.mask %mask { vector.reduction <mul>, %v, %acc : vector<3xf32> into f32 } : vector<3xi1> -> f32
  %2 = vector.mask %mask { vector.reduction <maximumf>, %v : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return %0, %1, %2 : f32, f32, f32
}

// CHECK-LABEL: func.func @product
// PLAIN-COUNT-4: llvm.intr.vector.reduce.fadd
// OTHER-COUNT-6: llvm.intr.fmuladd
// MATRIX: llvm.intr.matrix.multiply {{.*}} {lhs_columns = 3 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32}
func.func @product(%a: vector<2x3xf64>, %b: vector<3x2xf64>, %c: vector<2x2xf64>) -> vector<2x2xf64> {
  %0 = vector.contract {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } %a, %b, %c : vector<2x3xf64>, vector<3x2xf64> into vector<2x2xf64>
  return %0 : vector<2x2xf64>
}

// CHECK-LABEL: func.func @transpose
// PLAIN-COUNT-6: llvm.extractelement
// OTHER: llvm.shufflevector %{{.*}} [0, 3, 1, 4, 2, 5]
// MATRIX: llvm.intr.matrix.transpose %{{.*}} {columns = 2 : i32, rows = 3 : i32}
func.func @transpose(%v: vector<2x3xi8>) -> vector<3x2xi8> {
  %0 = vector.transpose %v, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %0 : vector<3x2xi8>
}

// CHECK-LABEL: func.func @scalable
// CHECK: llvm.intr.stepvector
// CHECK: llvm.intr.vector.interleave2
// CHECK: llvm.intr.vector.insert
func.func @scalable(%n: index, %v: vector<2x[2]xi8>) -> (vector<[8]xi1>, vector<[4]xi8>) {
  %mask = vector.create_mask %n : vector<[4]xi1>
  %0 = vector.interleave %mask, %mask : vector<[4]xi1> -> vector<[8]xi1>
  %1 = vector.shape_cast %v : vector<2x[2]xi8> to vector<[4]xi8>
  return %0, %1 : vector<[8]xi1>, vector<[4]xi8>
}

// CHECK-LABEL: func.func @print
// CHECK: llvm.call @printBF16
// CHECK-NEXT: llvm.call @printComma
// CHECK: arith.extui %{{.*}} : i7 to i64
// CHECK-NEXT: llvm.call @printU64
// CHECK: llvm.mlir.constant(7 : i32)
// CHECK: llvm.call @printApFloat
// CHECK: llvm.call @printString
// CHECK-NEXT: return
func.func @print(%a: bf16, %b: ui7, %c: f8E5M2) {
  vector.print %a : bf16 punctuation <comma>
  vector.print %b : ui7
  vector.print %c : f8E5M2
  vector.print str "done"
  return
}
