// Folds and patterns of the ops that work on values.
// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @extract_chain(
// CHECK-NEXT: %0 = vector.extract %arg0[1, 2, 3] : i32 from vector<2x3x4xi32>
// CHECK-NEXT: return %0 : i32
func.func @extract_chain(%a: vector<2x3x4xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %0 = vector.extract %a[%c1] : vector<3x4xi32> from vector<2x3x4xi32>
  %r = vector.extract %0[2, 3] : i32 from vector<3x4xi32>
  return %r : i32
}

// CHECK-LABEL: @extract_past_insert(
// CHECK-NEXT: %0 = vector.extract %arg0[0, 2] : i32 from vector<2x3xi32>
// CHECK-NEXT: return %0 : i32
func.func @extract_past_insert(%a: vector<2x3xi32>, %b: vector<3xi32>) -> i32 {
  %0 = vector.insert %b, %a[1] : vector<3xi32> into vector<2x3xi32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %r = vector.extract %1[2, 0] : i32 from vector<3x2xi32>
  return %r : i32
}

// CHECK-LABEL: @extract_broadcast(
// CHECK-NEXT: %0 = vector.extract %arg0[0, %arg1] : i32 from vector<1x3xi32>
// CHECK-NEXT: return %0 : i32
func.func @extract_broadcast(%a: vector<1x3xi32>, %i: index) -> i32 {
  %0 = vector.broadcast %a : vector<1x3xi32> to vector<5x2x3xi32>
  %r = vector.extract %0[4, 1, %i] : i32 from vector<5x2x3xi32>
  return %r : i32
}

// CHECK-LABEL: @extract_shape_cast(
// CHECK-NEXT: %0 = vector.extract %arg0[4] : i32 from vector<6xi32>
// CHECK-NEXT: return %0 : i32
func.func @extract_shape_cast(%a: vector<6xi32>) -> i32 {
  %0 = vector.shape_cast %a : vector<6xi32> to vector<2x3xi32>
  %r = vector.extract %0[1, 1] : i32 from vector<2x3xi32>
  return %r : i32
}

// CHECK-LABEL: @extract_shuffle(
// CHECK-NEXT: %0 = vector.extract %arg1[2] : i32 from vector<3xi32>
// CHECK-NEXT: return %0 : i32
func.func @extract_shuffle(%a: vector<2xi32>, %b: vector<3xi32>) -> i32 {
  %0 = vector.shuffle %a, %b [0, 4] : vector<2xi32>, vector<3xi32>
  %r = vector.extract %0[1] : i32 from vector<2xi32>
  return %r : i32
}

// CHECK-LABEL: @extract_poison(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: return %0 : i32
func.func @extract_poison(%a: vector<2xi32>) -> i32 {
  %r = vector.extract %a[-1] : i32 from vector<2xi32>
  return %r : i32
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<[3, 9]> : vector<2xi32>
// CHECK-NEXT: return %cst : vector<2xi32>
func.func @constants(%a: i32) -> vector<2xi32> {
  %0 = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %1 = arith.constant dense<[8, 9]> : vector<2xi32>
  %2 = vector.insert_strided_slice %1, %0 {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>
  %3 = vector.extract_strided_slice %2 {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  %r = vector.shape_cast %3 : vector<2x1xi32> to vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL: @inserts(
// CHECK-NEXT: %0:2 = vector.to_elements %arg1 : vector<2xi32>
// CHECK-NEXT: %1 = vector.from_elements %0#0, %0#1, %arg2, %arg3 : vector<2x2xi32>
// CHECK-NEXT: return %1 : vector<2x2xi32>
func.func @inserts(%a: vector<2x2xi32>, %b: vector<2xi32>, %s: i32, %t: i32) -> vector<2x2xi32> {
  %0 = vector.insert %b, %a[0] : vector<2xi32> into vector<2x2xi32>
  %1 = vector.insert %s, %0[1, 0] : i32 into vector<2x2xi32>
  %r = vector.insert %t, %1[1, 1] : i32 into vector<2x2xi32>
  return %r : vector<2x2xi32>
}

// CHECK-LABEL: @elements_in_order(
// CHECK-NEXT: %0 = vector.extract %arg0[2] : vector<2xi32> from vector<3x2xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<2xi32> to vector<2x1xi32>
// CHECK-NEXT: return %1 : vector<2x1xi32>
func.func @elements_in_order(%a: vector<3x2xi32>) -> vector<2x1xi32> {
  %0 = vector.extract %a[2, 0] : i32 from vector<3x2xi32>
  %1 = vector.extract %a[2, 1] : i32 from vector<3x2xi32>
  %r = vector.from_elements %0, %1 : vector<2x1xi32>
  return %r : vector<2x1xi32>
}

// CHECK-LABEL: @elements_of_broadcast(
// CHECK-NEXT: %0:2 = vector.to_elements %arg0 : vector<2x1xi32>
// CHECK-NEXT: %1 = vector.from_elements %0#1, %0#0, %0#1 : vector<3xi32>
// CHECK-NEXT: return %1 : vector<3xi32>
func.func @elements_of_broadcast(%a: vector<2x1xi32>) -> vector<3xi32> {
  %0 = vector.broadcast %a : vector<2x1xi32> to vector<2x2xi32>
  %1:4 = vector.to_elements %0 : vector<2x2xi32>
  %r = vector.from_elements %1#3, %1#1, %1#2 : vector<3xi32>
  return %r : vector<3xi32>
}

// CHECK-LABEL: @elements_round_trip(
// CHECK-NEXT: return %arg0 : vector<2xi32>
func.func @elements_round_trip(%a: vector<2xi32>) -> vector<2xi32> {
  %0:2 = vector.to_elements %a : vector<2xi32>
  %r = vector.from_elements %0#0, %0#1 : vector<2xi32>
  return %r : vector<2xi32>
}

// CHECK-LABEL: @interleave(
// CHECK-NEXT: %0 = vector.interleave %arg0, %arg1 : vector<2xi32> -> vector<4xi32>
// CHECK-NEXT: return %0 : vector<4xi32>
func.func @interleave(%a: vector<2xi32>, %b: vector<2xi32>) -> vector<4xi32> {
  %r = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xi32>, vector<2xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @zero_rank_shuffle(
// CHECK-NEXT: %0 = vector.interleave %arg0, %arg1 : vector<i32> -> vector<2xi32>
// CHECK-NEXT: return %0 : vector<2xi32>
func.func @zero_rank_shuffle(%a: vector<i32>, %b: vector<i32>) -> vector<2xi32> {
  %r = vector.shuffle %a, %b [0, 1] : vector<i32>, vector<i32>
  return %r : vector<2xi32>
}

// CHECK-LABEL: @transposes(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : vector<3xi32> to vector<4x2x3xi32>
// CHECK-NEXT: return %0 : vector<4x2x3xi32>
func.func @transposes(%a: vector<3xi32>) -> vector<4x2x3xi32> {
  %0 = vector.broadcast %a : vector<3xi32> to vector<2x4x3xi32>
  %1 = vector.transpose %0, [2, 0, 1] : vector<2x4x3xi32> to vector<3x2x4xi32>
  %r = vector.transpose %1, [2, 1, 0] : vector<3x2x4xi32> to vector<4x2x3xi32>
  return %r : vector<4x2x3xi32>
}

// CHECK-LABEL: @bitcast_bytes(
// CHECK-NEXT: %cst = arith.constant dense<-2122219135> : vector<1xi32>
// CHECK-NEXT: return %cst : vector<1xi32>
func.func @bitcast_bytes() -> vector<1xi32> {
  %0 = arith.constant dense<-127> : vector<4xi8>
  %r = vector.bitcast %0 : vector<4xi8> to vector<1xi32>
  return %r : vector<1xi32>
}

// CHECK-LABEL: @bitcast_halves(
// CHECK-NEXT: %cst = arith.constant dense<2.00390625> : vector<1xf32>
// CHECK-NEXT: return %cst : vector<1xf32>
func.func @bitcast_halves() -> vector<1xf32> {
  %0 = arith.constant dense<2.0> : vector<2xf16>
  %r = vector.bitcast %0 : vector<2xf16> to vector<1xf32>
  return %r : vector<1xf32>
}

// CHECK-LABEL: @contiguous_slice(
// CHECK-NEXT: %0 = vector.extract %arg0[2] : vector<4xi32> from vector<3x4xi32>
// CHECK-NEXT: %1 = vector.shape_cast %0 : vector<4xi32> to vector<1x4xi32>
// CHECK-NEXT: return %1 : vector<1x4xi32>
func.func @contiguous_slice(%a: vector<3x4xi32>) -> vector<1x4xi32> {
  %r = vector.extract_strided_slice %a {offsets = [2], sizes = [1], strides = [1]} : vector<3x4xi32> to vector<1x4xi32>
  return %r : vector<1x4xi32>
}

// CHECK-LABEL: @slice_of_mask(
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %0 = arith.subi %arg0, %c3 : index
// CHECK-NEXT: %1 = vector.create_mask %0 : vector<2xi1>
// CHECK-NEXT: return %1 : vector<2xi1>
func.func @slice_of_mask(%i: index) -> vector<2xi1> {
  %0 = vector.create_mask %i : vector<8xi1>
  %r = vector.extract_strided_slice %0 {offsets = [3], sizes = [2], strides = [1]} : vector<8xi1> to vector<2xi1>
  return %r : vector<2xi1>
}

// CHECK-LABEL: @constant_mask(
// CHECK-NEXT: %0 = vector.constant_mask [1, 3] : vector<4x3xi1>
// CHECK-NEXT: return %0 : vector<4x3xi1>
func.func @constant_mask() -> vector<4x3xi1> {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %0 = vector.create_mask %c9, %c1 : vector<3x4xi1>
  %r = vector.transpose %0, [1, 0] : vector<3x4xi1> to vector<4x3xi1>
  return %r : vector<4x3xi1>
}

// CHECK-LABEL: @scalable_mask(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<[4]xi1>
// CHECK-NEXT: return %cst : vector<[4]xi1>
func.func @scalable_mask() -> vector<[4]xi1> {
  %c4 = arith.constant 4 : index
  %0 = vector.vscale
  %1 = arith.muli %0, %c4 : index
  %r = vector.create_mask %1 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

// CHECK-LABEL: @empty_scalable_mask(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = vector.create_mask %c0 : vector<[4]xi1>
// CHECK-NEXT: return %0 : vector<[4]xi1>
func.func @empty_scalable_mask() -> vector<[4]xi1> {
  %c0 = arith.constant 0 : index
  %r = vector.create_mask %c0 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

// CHECK-LABEL: @partial_scalable_mask(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: %0 = vector.create_mask %c4 : vector<[4]xi1>
// CHECK-NEXT: return %0 : vector<[4]xi1>
func.func @partial_scalable_mask() -> vector<[4]xi1> {
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

// CHECK-LABEL: @zero_rank_mask(
// CHECK-NEXT: %cst = arith.constant dense<true> : vector<i1>
// CHECK-NEXT: return %cst : vector<i1>
func.func @zero_rank_mask() -> vector<i1> {
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4 : vector<i1>
  return %r : vector<i1>
}

// CHECK-LABEL: @full_mask(
// CHECK-NEXT: %0 = vector.reduction <add>, %arg0 : vector<4xi32> into i32
// CHECK-NEXT: return %0 : i32
func.func @full_mask(%a: vector<4xi32>) -> i32 {
  %0 = vector.constant_mask [4] : vector<4xi1>
  %r = vector.mask %0 { vector.reduction <add>, %a : vector<4xi32> into i32 } : vector<4xi1> -> i32
  return %r : i32
}

// CHECK-LABEL: @empty_mask(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2 : vector<4xi1>, vector<4xi32>
// CHECK-NEXT: return %0 : vector<4xi32>
func.func @empty_mask(%m: vector<4xi1>, %a: vector<4xi32>, %b: vector<4xi32>) -> vector<4xi32> {
  %r = vector.mask %m, %b { vector.yield %a : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %r : vector<4xi32>
}

// CHECK-LABEL: @contract_and_add(
// CHECK-NEXT: %0 = vector.contract {indexing_maps = [#{{.*}}, #{{.*}}, #{{.*}}], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg0, %arg0, %arg1 : vector<4xi32>, vector<4xi32> into i32
// CHECK-NEXT: return %0 : i32
func.func @contract_and_add(%a: vector<4xi32>, %s: i32) -> i32 {
  %0 = arith.constant 0 : i32
  %1 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %a, %0 : vector<4xi32>, vector<4xi32> into i32
  %r = arith.addi %s, %1 : i32
  return %r : i32
}

// CHECK-LABEL: @one_element(
// CHECK-NEXT: %0 = vector.extract %arg0[0] : i1 from vector<1xi1>
// CHECK-NEXT: %1 = vector.extract %arg1[0] : f32 from vector<1xf32>
// CHECK-NEXT: %2 = arith.mulf %1, %arg2 fastmath<nnan> : f32
// CHECK-NEXT: %3 = arith.select %0, %2, %arg2 : f32
// CHECK-NEXT: return %3 : f32
func.func @one_element(%m: vector<1xi1>, %a: vector<1xf32>, %s: f32) -> f32 {
  %r = vector.mask %m { vector.reduction <mul>, %a, %s fastmath<nnan> : vector<1xf32> into f32 } : vector<1xi1> -> f32
  return %r : f32
}

// CHECK-LABEL: @unit_dims(
// CHECK-NEXT: %0 = vector.shape_cast %arg0 : vector<3x1xi32> to vector<3xi32>
// CHECK-NEXT: %1 = arith.minsi %arg1, %0 : vector<3xi32>
// CHECK-NEXT: return %1 : vector<3xi32>
func.func @unit_dims(%a: vector<3x1xi32>, %b: vector<3xi32>) -> vector<3xi32> {
  %r = vector.multi_reduction <minsi>, %a, %b [1] : vector<3x1xi32> to vector<3xi32>
  return %r : vector<3xi32>
}

// CHECK-LABEL: @step(
// CHECK-NEXT: %cst = arith.constant dense<false> : vector<4xi1>
// CHECK-NEXT: return %cst : vector<4xi1>
func.func @step(%a: i32) -> vector<4xi1> {
  %0 = vector.step : vector<4xindex>
  %1 = arith.constant dense<3> : vector<4xindex>
  %r = arith.cmpi ugt, %0, %1 : vector<4xindex>
  return %r : vector<4xi1>
}
