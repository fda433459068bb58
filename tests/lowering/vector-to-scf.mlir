// RUN: stratir-opt %s --convert-vector-to-scf | FileCheck %s --check-prefixes=CHECK,LOOP
// RUN: stratir-opt %s --convert-vector-to-scf='full-unroll lower-tensors' | FileCheck %s --check-prefixes=CHECK,UNROLL
// RUN: stratir-opt %s --convert-vector-to-scf=target-rank=2 | FileCheck %s --check-prefix=RANK
// RUN: not stratir-opt %s --convert-vector-to-scf=lower-scalable 2>&1 | FileCheck %s --check-prefix=SCALABLE
// SCALABLE: 'lower-scalable' is not supported

// CHECK-LABEL: func.func @read
// LOOP: %[[ROWS:.*]] = vector.type_cast %{{.*}} : memref<vector<2x5xi32>> to memref<2xvector<5xi32>>
// LOOP: scf.for %[[ROW:.*]] = %c0 to %c2
// LOOP: arith.cmpi sgt
// LOOP: %[[MASK:.*]] = memref.load %{{.*}}[%[[ROW]]] : memref<2xvector<5xi1>>
// LOOP-NEXT: %[[READ:.*]] = vector.transfer_read %{{.*}}, %[[MASK]] : memref<?x?xi32>, vector<5xi32>
// LOOP-NEXT: memref.store %[[READ]], %[[ROWS]][%[[ROW]]]
// LOOP-NEXT: else
// LOOP-NEXT: vector.broadcast %arg2 : i32 to vector<5xi32>
// UNROLL-COUNT-2: vector.transfer_read {{.*}} : memref<?x?xi32>, vector<5xi32>
// RANK: vector.transfer_read {{.*}} : memref<?x?xi32>, vector<2x5xi32>
func.func @read(%m: memref<?x?xi32>, %i: index, %pad: i32, %mask: vector<2x5xi1>) -> vector<2x5xi32> {
  %0 = vector.transfer_read %m[%i, %i], %pad, %mask : memref<?x?xi32>, vector<2x5xi32>
  return %0 : vector<2x5xi32>
}

// CHECK-LABEL: func.func @transposed_write
// CHECK: vector.transpose %arg2, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
// CHECK-NOT: scf.if
// CHECK: vector.transfer_write {{.*}} {in_bounds = [true]} : vector<2xi32>, memref<8x8xi32>
func.func @transposed_write(%m: memref<8x8xi32>, %i: index, %v: vector<2x3xi32>) {
  vector.transfer_write %v, %m[%i, %i] {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (b, a)>}
      : vector<2x3xi32>, memref<8x8xi32>
  return
}

// CHECK-LABEL: func.func @column
// CHECK: scf.for %[[LANE:.*]] = %c0 to %c3
// CHECK: %[[SCALAR:.*]] = memref.load %arg0
// CHECK-NEXT: vector.insert %[[SCALAR]], %{{.*}} [%[[LANE]]]
func.func @column(%m: memref<8x8xi32>, %i: index, %pad: i32) -> vector<3xi32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {permutation_map = affine_map<(a, b) -> (a)>}
      : memref<8x8xi32>, vector<3xi32>
  return %0 : vector<3xi32>
}

// CHECK-LABEL: func.func @tensor
// LOOP-NEXT: vector.transfer_write {{.*}} : vector<2x3xi32>, tensor<8x8xi32>
// UNROLL: %[[FIRST:.*]] = vector.transfer_write %{{.*}}, %arg0[
// UNROLL: vector.transfer_write %{{.*}}, %[[FIRST]][
func.func @tensor(%t: tensor<8x8xi32>, %i: index, %v: vector<2x3xi32>) -> tensor<8x8xi32> {
  %0 = vector.transfer_write %v, %t[%i, %i] {in_bounds = [true, true]} : vector<2x3xi32>, tensor<8x8xi32>
  return %0 : tensor<8x8xi32>
}

// CHECK-LABEL: func.func @print
// CHECK: arith.extsi %arg0 : vector<2x3xi5> to vector<2x3xi8>
// CHECK: vector.print punctuation <open>
// CHECK: vector.print %{{.*}} : i8 punctuation <no_punctuation>
// CHECK: vector.print punctuation <comma>
// CHECK: vector.print punctuation <close>
func.func @print(%v: vector<2x3xi5>) {
  vector.print %v : vector<2x3xi5>
  return
}
