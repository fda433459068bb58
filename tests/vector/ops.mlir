// Every op reads back what it prints.
// RUN: stratir-opt %s | stratir-opt | FileCheck %s

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#{{.*}}, #{{.*}}, #{{.*}}], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xf32>, vector<4xf32> into f32
// CHECK-NEXT: %1 = vector.reduction <maximumf>, %arg0, %arg1 fastmath<nnan> : vector<4xf32> into f32
// CHECK-NEXT: %2 = vector.multi_reduction <mul>, %arg2, %arg0 [0] : vector<2x4xf32> to vector<4xf32>
// CHECK-NEXT: %dest, %accumulated_value = vector.scan <add>, %arg2, %arg0 {inclusive = false, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
// CHECK-NEXT: %3 = vector.fma %arg0, %arg0, %arg0 : vector<4xf32>
// CHECK-NEXT: %4 = vector.outerproduct %arg0, %arg0 : vector<4xf32>, vector<4xf32>
// CHECK-NEXT: %5 = vector.outerproduct %arg0, %arg1, %arg0 {kind = #vector.kind<mul>} : vector<4xf32>, f32
// CHECK-NEXT: return
func.func @arithmetic(%a: vector<4xf32>, %s: f32, %m: vector<2x4xf32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %a, %s : vector<4xf32>, vector<4xf32> into f32
  %1 = vector.reduction <maximumf>, %a, %s fastmath<nnan> : vector<4xf32> into f32
  %2 = vector.multi_reduction <mul>, %m, %a [0] : vector<2x4xf32> to vector<4xf32>
  %3:2 = vector.scan <add>, %m, %a {inclusive = false, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  %4 = vector.fma %a, %a, %a : vector<4xf32>
  %5 = vector.outerproduct %a, %a : vector<4xf32>, vector<4xf32>
  %6 = vector.outerproduct %a, %s, %a {kind = #vector.kind<mul>} : vector<4xf32>, f32
  return
}

// CHECK-LABEL: @rearrangement(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<2x4xi32> to vector<[3]x2x4xi32>
// CHECK-NEXT: %1 = vector.shuffle %arg0, %arg0 [3, -1, 0] : vector<2x4xi32>, vector<2x4xi32>
// CHECK-NEXT: %2 = vector.interleave %arg0, %arg0 : vector<2x4xi32> -> vector<2x8xi32>
// CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg0 : vector<2x4xi32> -> vector<2x2xi32>
// CHECK-NEXT: %3 = vector.shape_cast %arg0 : vector<2x4xi32> to vector<8xi32>
// CHECK-NEXT: %4 = vector.bitcast %arg0 : vector<2x4xi32> to vector<2x2xf64>
// CHECK-NEXT: %5 = vector.transpose %arg0, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
// CHECK-NEXT: return
func.func @rearrangement(%a: vector<2x4xi32>) {
  %0 = vector.broadcast %a : vector<2x4xi32> to vector<[3]x2x4xi32>
  %1 = vector.shuffle %a, %a [3, -1, 0] : vector<2x4xi32>, vector<2x4xi32>
  %2 = vector.interleave %a, %a : vector<2x4xi32> -> vector<2x8xi32>
  %3:2 = vector.deinterleave %a : vector<2x4xi32> -> vector<2x2xi32>
  %4 = vector.shape_cast %a : vector<2x4xi32> to vector<8xi32>
  %5 = vector.bitcast %a : vector<2x4xi32> to vector<2x2xf64>
  %6 = vector.transpose %a, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  return
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg2] : vector<2xi32> from vector<3x2xi32>
// CHECK-NEXT: %1:2 = vector.to_elements %0 : vector<2xi32>
// CHECK-NEXT: %2 = vector.from_elements %1#1, %1#0 : vector<1x2xi32>
// CHECK-NEXT: %3 = vector.insert %1#0, %arg0 [2, %arg2] : i32 into vector<3x2xi32>
// CHECK-NEXT: %4 = vector.scalable.extract %arg1[2] : vector<2xi32> from vector<[4]xi32>
// CHECK-NEXT: %5 = vector.scalable.insert %4, %arg1[0] : vector<2xi32> into vector<[4]xi32>
// CHECK-NEXT: %6 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
// CHECK-NEXT: %7 = vector.insert_strided_slice %0, %arg0 {offsets = [1, 0], strides = [1]} : vector<2xi32> into vector<3x2xi32>
// CHECK-NEXT: return
func.func @elements(%a: vector<3x2xi32>, %s: vector<[4]xi32>, %i: index) {
  %0 = vector.extract %a[%i] : vector<2xi32> from vector<3x2xi32>
  %1:2 = vector.to_elements %0 : vector<2xi32>
  %2 = vector.from_elements %1#1, %1#0 : vector<1x2xi32>
  %3 = vector.insert %1#0, %a[2, %i] : i32 into vector<3x2xi32>
  %4 = vector.scalable.extract %s[2] : vector<2xi32> from vector<[4]xi32>
  %5 = vector.scalable.insert %4, %s[0] : vector<2xi32> into vector<[4]xi32>
  %6 = vector.extract_strided_slice %a {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
  %7 = vector.insert_strided_slice %0, %a {offsets = [1, 0], strides = [1]} : vector<2xi32> into vector<3x2xi32>
  return
}

// CHECK-LABEL: @memory(
// CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg4], %arg5, %arg3 {permutation_map = #{{.*}}} : memref<8xi32>, vector<2x4xi32>
// CHECK-NEXT: %1 = vector.transfer_write %arg2, %arg1[%arg4] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
// CHECK-NEXT: %2 = vector.load %arg0[%arg4] {alignment = 16 : i64} : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: vector.store %arg2, %arg0[%arg4] {nontemporal = true} : memref<8xi32>, vector<4xi32>
// CHECK-NEXT: %3 = vector.maskedload %arg0[%arg4], %arg3, %arg2 : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
// CHECK-NEXT: vector.maskedstore %arg0[%arg4], %arg3, %arg2 : memref<8xi32>, vector<4xi1>, vector<4xi32>
// CHECK-NEXT: %4 = vector.expandload %arg0[%arg4], %arg3, %arg2 : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
// CHECK-NEXT: vector.compressstore %arg0[%arg4], %arg3, %arg2 : memref<8xi32>, vector<4xi1>, vector<4xi32>
// CHECK-NEXT: %5 = vector.gather %arg1[%arg4] [%arg2], %arg3, %arg2 : tensor<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
// CHECK-NEXT: %6 = vector.scatter %arg1[%arg4] [%arg2], %arg3, %arg2 : tensor<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> -> tensor<8xi32>
// CHECK-NEXT: %7 = vector.type_cast %arg0 : memref<8xi32> to memref<vector<8xi32>>
// CHECK-NEXT: return
func.func @memory(%b: memref<8xi32>, %t: tensor<8xi32>, %a: vector<4xi32>, %m: vector<4xi1>, %i: index, %p: i32) {
  %0 = vector.transfer_read %b[%i], %p, %m {permutation_map = affine_map<(d) -> (0, d)>} : memref<8xi32>, vector<2x4xi32>
  %1 = vector.transfer_write %a, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<8xi32>
  %2 = vector.load %b[%i] {alignment = 16} : memref<8xi32>, vector<4xi32>
  vector.store %a, %b[%i] {nontemporal = true} : memref<8xi32>, vector<4xi32>
  %3 = vector.maskedload %b[%i], %m, %a : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.maskedstore %b[%i], %m, %a : memref<8xi32>, vector<4xi1>, vector<4xi32>
  %4 = vector.expandload %b[%i], %m, %a : memref<8xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  vector.compressstore %b[%i], %m, %a : memref<8xi32>, vector<4xi1>, vector<4xi32>
  %5 = vector.gather %t[%i][%a], %m, %a : tensor<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  %6 = vector.scatter %t[%i][%a], %m, %a : tensor<8xi32>, vector<4xi32>, vector<4xi1>, vector<4xi32> -> tensor<8xi32>
  %7 = vector.type_cast %b : memref<8xi32> to memref<vector<8xi32>>
  return
}

// CHECK-LABEL: @masks_and_printing(
// CHECK-NEXT: %vscale = vector.vscale
// CHECK-NEXT: %0 = vector.create_mask %vscale : vector<4xi1>
// CHECK-NEXT: %1 = vector.constant_mask [1, 2] : vector<3x[2]xi1>
// CHECK-NEXT: %2 = vector.mask %0 { vector.reduction <xor>, %arg0 : vector<4xi32> into i32 } : vector<4xi1> -> i32
// CHECK-NEXT: %3 = vector.step : vector<[2]xindex>
// CHECK-NEXT: vector.print %arg0 : vector<4xi32> punctuation <comma>
// CHECK-NEXT: vector.print str "done"
// CHECK-NEXT: return
func.func @masks_and_printing(%a: vector<4xi32>) {
  %0 = vector.vscale
  %1 = vector.create_mask %0 : vector<4xi1>
  %2 = vector.constant_mask [1, 2] : vector<3x[2]xi1>
  %3 = vector.mask %1 { vector.reduction <xor>, %a : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %4 = vector.step : vector<[2]xindex>
  vector.print %a : vector<4xi32> punctuation <comma>
  vector.print str "done"
  return
}
