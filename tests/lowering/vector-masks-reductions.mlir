// RUN: stratir-opt %s --lower-vector-mask --lower-vector-multi-reduction | FileCheck %s --check-prefixes=CHECK,LANES
// RUN: stratir-opt %s --lower-vector-mask --lower-vector-multi-reduction=lowering-strategy=inner-reduction \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ROWS

// CHECK-LABEL: func.func @read
// CHECK-NEXT: %[[READ:.*]] = vector.transfer_read %arg0[%arg1], %arg2, %arg3
// CHECK-NEXT: arith.select %arg3, %[[READ]], %arg4
func.func @read(%m: memref<?xi8>, %i: index, %pad: i8, %mask: vector<3xi1>, %off: vector<3xi8>) -> vector<3xi8> {
  %0 = vector.mask %mask, %off { vector.transfer_read %m[%i], %pad : memref<?xi8>, vector<3xi8> }
      : vector<3xi1> -> vector<3xi8>
  return %0 : vector<3xi8>
}

// The gather's own mask still counts.
// CHECK-LABEL: func.func @gather
// CHECK: %[[BOTH:.*]] = arith.andi %arg3, %arg4
// CHECK: vector.gather %arg0[%arg1] [%arg2], %[[BOTH]]
func.func @gather(%m: memref<?xi8>, %i: index, %v: vector<3xi8>, %outer: vector<3xi1>, %own: vector<3xi1>) -> vector<3xi8> {
  %0 = vector.mask %outer {
    vector.gather %m[%i][%v], %own, %v : memref<?xi8>, vector<3xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  } : vector<3xi1> -> vector<3xi8>
  return %0 : vector<3xi8>
}

// CHECK-LABEL: func.func @rows
// LANES: vector.transpose %arg0, [1, 0]
// LANES-COUNT-3: arith.maxsi {{.*}} : vector<2xi8>
// ROWS-COUNT-2: vector.reduction <maxsi>, {{.*}} : vector<3xi8> into i8
func.func @rows(%v: vector<2x3xi8>, %acc: vector<2xi8>) -> vector<2xi8> {
  %0 = vector.multi_reduction <maxsi>, %v, %acc [1] : vector<2x3xi8> to vector<2xi8>
  return %0 : vector<2xi8>
}
