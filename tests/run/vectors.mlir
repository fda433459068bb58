// Intrinsics on vectors, in packs and lane by lane.
// RUN: stratir-run %s | FileCheck %s --match-full-lines

memref.global "private" @data : memref<6xf32> = dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]>

func.func @masked() {
  %data = memref.get_global @data : memref<6xf32>
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %mask = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  %other = arith.constant dense<-1.0> : vector<4xf32>
  %loaded = vector.maskedload %data[%three], %mask, %other : memref<6xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %loaded : vector<4xf32>
  %expanded = vector.expandload %data[%three], %mask, %other : memref<6xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %expanded : vector<4xf32>
  %indices = arith.constant dense<[5, 1000000000, 0, -1000000000]> : vector<4xi32>
  %gathered = vector.gather %data[%zero][%indices], %mask, %other
      : memref<6xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %gathered : vector<4xf32>
  vector.scatter %data[%zero][%indices], %mask, %expanded : memref<6xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %data[%three], %mask, %gathered : memref<6xf32>, vector<4xi1>, vector<4xf32>
  %all = vector.load %data[%zero] : memref<6xf32>, vector<6xf32>
  vector.print %all : vector<6xf32>
  %sum = vector.mask %mask { vector.reduction <add>, %loaded : vector<4xf32> into f32 } : vector<4xi1> -> f32
  vector.print %sum : f32
  return
}

func.func @matrices(%a: vector<6xi32>) {
  %b = llvm.intr.matrix.transpose %a {rows = 2 : i32, columns = 3 : i32} : vector<6xi32> into vector<6xi32>
  vector.print %b : vector<6xi32>
  %product = llvm.intr.matrix.multiply %a, %b {lhs_rows = 2 : i32, lhs_columns = 3 : i32, rhs_columns = 2 : i32}
      : (vector<6xi32>, vector<6xi32>) -> vector<4xi32>
  vector.print %product : vector<4xi32>
  return
}

func.func @lanes(%x: vector<8xf32>, %n: vector<16xi8>, %at: index) {
  %fused = vector.fma %x, %x, %x : vector<8xf32>
  vector.print %fused : vector<8xf32>
  %root = math.sqrt %x : vector<8xf32>
  vector.print %root : vector<8xf32>
  %halves = arith.truncf %root : vector<8xf32> to vector<8xf16>
  %grown = math.exp %halves : vector<8xf16>
  vector.print %grown : vector<8xf16>
  %is_normal = "llvm.intr.is.fpclass"(%root) <{bit = 264 : i32}> : (vector<8xf32>) -> vector<8xi1>
  vector.print %is_normal : vector<8xi1>
  %byte = vector.bitcast %is_normal : vector<8xi1> to vector<1xi8>
  vector.print %byte : vector<1xi8>
  %words = vector.bitcast %n : vector<16xi8> to vector<4xi32>
  %picked = vector.extract %words[%at] : i32 from vector<4xi32>
  %zero = arith.constant 0 : i32
  %holed = vector.insert %zero, %words[%at] : i32 into vector<4xi32>
  vector.print %picked : i32
  vector.print %holed : vector<4xi32>
  %squares = arith.muli %n, %n : vector<16xi8>
  %least = vector.reduction <minsi>, %squares : vector<16xi8> into i8
  vector.print %least : i8
  %even, %odd = vector.deinterleave %x : vector<8xf32> -> vector<4xf32>
  %swapped = vector.interleave %odd, %even : vector<4xf32> -> vector<8xf32>
  vector.print %swapped : vector<8xf32>
  %far_apart = arith.constant dense<[1.0e8, 1.0, -1.0e8, 1.0]> : vector<4xf32>
  %in_order = vector.reduction <add>, %far_apart : vector<4xf32> into f32
  %in_halves = vector.reduction <add>, %far_apart fastmath<reassoc> : vector<4xf32> into f32
  vector.print %in_order : f32
  vector.print %in_halves : f32
  return
}

func.func @main() {
  call @masked() : () -> ()
  %a = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xi32>
  call @matrices(%a) : (vector<6xi32>) -> ()
  %x = arith.constant dense<[0.0, 1.0, 2.0, 4.0, 0.25, 9.0, 1.0e4, 0x7F800000]> : vector<8xf32>
  %n = arith.constant dense<[1, 0, 0, 0, 0, 1, 0, 0, 12, 0, 0, 0, -1, -1, -1, -1]> : vector<16xi8>
  %two = arith.constant 2 : index
  call @lanes(%x, %n, %two) : (vector<8xf32>, vector<16xi8>, index) -> ()
  return
}

// CHECK: ( 4, -1, 6, -1 )
// CHECK-NEXT: ( 4, -1, 5, -1 )
// CHECK-NEXT: ( 6, -1, 1, -1 )
// CHECK-NEXT: ( 5, 2, 3, 6, 1, 4 )
// CHECK-NEXT: 10
// CHECK-NEXT: ( 1, 3, 5, 2, 4, 6 )
// CHECK-NEXT: ( 35, 44, 44, 56 )
// CHECK-NEXT: ( 0, 2, 6, 20, 0.3125, 90, 1.0001e+08, inf )
// CHECK-NEXT: ( 0, 1, 1.41421, 2, 0.5, 3, 100, inf )
// CHECK-NEXT: ( 1, 2.71875, 4.11328, 7.39062, 1.64844, 20.0781, inf, inf )
// CHECK-NEXT: ( 0, 1, 1, 1, 1, 1, 1, 0 )
// CHECK-NEXT: ( 126 )
// CHECK-NEXT: 12
// CHECK-NEXT: ( 1, 256, 0, -1 )
// CHECK-NEXT: -112
// CHECK-NEXT: ( 1, 0, 4, 2, 9, 0.25, inf, 10000 )
// CHECK-NEXT: 1
// CHECK-NEXT: 2
