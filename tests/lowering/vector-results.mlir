// What lowered vector ops compute. Operands come through calls, so that nothing folds.
// RUN: stratir-opt %s --lower-to-llvm | stratir-run - -e main --entry-point-result=void | FileCheck %s --match-full-lines
// RUN: stratir-opt %s --lower-vector-mask --lower-vector-multi-reduction --convert-vector-to-scf --lower-to-llvm \
// RUN:   | stratir-run - -e main --entry-point-result=void | FileCheck %s --match-full-lines

memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func @rearrange(%v: vector<2x3xi32>, %one: index) {
  // CHECK: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %transposed = vector.transpose %v, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %transposed : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) )
  %recut = vector.shape_cast %v : vector<2x3xi32> to vector<3x2xi32>
  vector.print %recut : vector<3x2xi32>
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 2, 3, 6 ) )
  %slice = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [1, 2], strides = [1, 1]}
      : vector<2x3xi32> to vector<1x2xi32>
  %patched = vector.insert_strided_slice %slice, %v {offsets = [1, 0], strides = [1, 1]}
      : vector<1x2xi32> into vector<2x3xi32>
  vector.print %patched : vector<2x3xi32>
  // CHECK-NEXT: ( ( 1, 1, 2, 2, 3, 3 ), ( 4, 2, 5, 3, 6, 6 ) )
  %woven = vector.interleave %v, %patched : vector<2x3xi32> -> vector<2x6xi32>
  vector.print %woven : vector<2x6xi32>
  // CHECK-NEXT: ( ( 1, 2 ), ( 5, 6 ), ( 5, 6 ) )
  %last = vector.extract %recut[2] : vector<2xi32> from vector<3x2xi32>
  %placed = vector.insert %last, %recut[%one] : vector<2xi32> into vector<3x2xi32>
  vector.print %placed : vector<3x2xi32>
  // CHECK-NEXT: 5
  %picked = vector.extract %v[%one, %one] : i32 from vector<2x3xi32>
  vector.print %picked : i32
  return
}

func.func @reduce(%v: vector<2x3xi32>, %narrow: vector<3xi8>, %acc: vector<2xi32>, %mask: vector<2x3xi1>) {
  // CHECK-NEXT: ( 103, 209 )
  %sums = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [1] : vector<2x3xi32> to vector<2xi32> }
      : vector<2x3xi1> -> vector<2xi32>
  vector.print %sums : vector<2xi32>
  // CHECK-NEXT: ( 105, 208 )
  %matrix = arith.trunci %v : vector<2x3xi32> to vector<2x3xi8>
  %product = vector.contract {
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
    iterator_types = ["parallel", "reduction"]
  } %matrix, %narrow, %acc : vector<2x3xi8>, vector<3xi8> into vector<2xi32>
  vector.print %product : vector<2xi32>
  // CHECK-NEXT: ( ( 100, 101, 103 ), ( 200, 204, 209 ) )
  %scanned:2 = vector.scan <add>, %v, %acc {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %scanned#0 : vector<2x3xi32>
  return
}

func.func @access(%m: memref<3x4xi32>, %zero: index, %two: index, %mask: vector<2x3xi1>) {
  %pad = arith.constant -1 : i32
  // CHECK-NEXT: ( ( 22, 23, -1 ), ( -1, -1, -1 ) )
  %corner = vector.transfer_read %m[%two, %two], %pad : memref<3x4xi32>, vector<2x3xi32>
  vector.print %corner : vector<2x3xi32>
  // The mask has its dimensions in the order of the memref, which has one between them.
  // CHECK-NEXT: ( ( 0, 10 ), ( 1, 11 ), ( -1, -1 ) )
  %deep = memref.expand_shape %m [[0, 1], [2]] output_shape [3, 1, 4] : memref<3x4xi32> into memref<3x1x4xi32>
  %turned = vector.transfer_read %deep[%zero, %zero, %zero], %pad, %mask
      {permutation_map = affine_map<(a, b, c) -> (c, a)>} : memref<3x1x4xi32>, vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // CHECK-NEXT: ( ( 2, 2 ), ( 12, 12 ) )
  %repeated = vector.transfer_read %m[%zero, %two], %pad
      {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (a, 0)>} : memref<3x4xi32>, vector<2x2xi32>
  vector.print %repeated : vector<2x2xi32>
  // CHECK-NEXT: ( ( 22, 23, 2, 3 ), ( -1, -1, 12, 13 ) )
  vector.maskedstore %m[%zero, %zero], %mask, %corner : memref<3x4xi32>, vector<2x3xi1>, vector<2x3xi32>
  %rows = vector.load %m[%zero, %zero] : memref<3x4xi32>, vector<2x4xi32>
  vector.print %rows : vector<2x4xi32>

  // A memref has a byte for each boolean, where a vector has a bit.
  // CHECK-NEXT: 1
  // CHECK-NEXT: 0
  %flags = memref.alloca() : memref<2x3xi1>
  vector.transfer_write %mask, %flags[%zero, %zero] : vector<2x3xi1>, memref<2x3xi1>
  %one = arith.constant 1 : index
  %set = memref.load %flags[%one, %one] : memref<2x3xi1>
  vector.print %set : i1
  %clear = memref.load %flags[%one, %two] : memref<2x3xi1>
  vector.print %clear : i1
  return
}

func.func @extremes(%size: index, %wide: i128) {
  // CHECK-NEXT: ( 1, 1, 1 )
  %mask = vector.create_mask %size : vector<3xi1>
  vector.print %mask : vector<3xi1>
  // CHECK-NEXT: -170141183460469231731687303715884105728
  vector.print %wide : i128
  // CHECK-NEXT: 0
  %zero = arith.addi %wide, %wide : i128
  vector.print %zero : i128
  return
}

func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %v = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  call @rearrange(%v, %one) : (vector<2x3xi32>, index) -> ()
  %narrow = arith.constant dense<[-1, 0, 2]> : vector<3xi8>
  %acc = arith.constant dense<[100, 200]> : vector<2xi32>
  %mask = vector.constant_mask [2, 2] : vector<2x3xi1>
  call @reduce(%v, %narrow, %acc, %mask) : (vector<2x3xi32>, vector<3xi8>, vector<2xi32>, vector<2x3xi1>) -> ()
  %grid = memref.get_global @grid : memref<3x4xi32>
  call @access(%grid, %zero, %two, %mask) : (memref<3x4xi32>, index, index, vector<2x3xi1>) -> ()
  %huge = arith.constant 4294967296 : index
  %wide = arith.constant -170141183460469231731687303715884105728 : i128
  call @extremes(%huge, %wide) : (index, i128) -> ()
  return
}
