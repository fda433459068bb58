// What the ops that only lower-to-llvm lowers compute. Calls keep their operands from being folded.
// RUN: stratir-run %s -e main --entry-point-result=void | FileCheck %s --match-full-lines

func.func @integer_power(%base: vector<6xi16>, %exponent: vector<6xi16>) {
  %0 = math.ipowi %base, %exponent : vector<6xi16>
  vector.print %0 : vector<6xi16>
  return
}

func.func @floats(%x: vector<4xf32>, %n: vector<4xi64>) {
  %low = arith.constant dense<-1.0> : vector<4xf32>
  %high = arith.constant dense<3.0> : vector<4xf32>
  %0 = math.fpowi %x, %n : vector<4xf32>, vector<4xi64>
  vector.print %0 : vector<4xf32>
  %1 = math.clampf %x to [%low, %high] : vector<4xf32>
  vector.print %1 : vector<4xf32>
  %2 = math.isinf %x : vector<4xf32>
  vector.print %2 : vector<4xi1>
  %3 = math.isnormal %x : vector<4xf32>
  vector.print %3 : vector<4xi1>
  return
}

func.func @near_zero(%x: f64) {
  %0 = math.expm1 %x : f64
  vector.print %0 : f64
  %1 = math.log1p %x : f64
  vector.print %1 : f64
  return
}

func.func @complex_bits(%bits: i64) {
  %z = complex.bitcast %bits : i64 to complex<f32>
  %square = complex.mul %z, %z : complex<f32>
  %re = complex.re %square : complex<f32>
  vector.print %re : f32
  %back = complex.bitcast %square : complex<f32> to i64
  vector.print %back : i64
  return
}

func.func @carries(%a: vector<2x2xi8>) {
  %sum, %carry = arith.addui_extended %a, %a : vector<2x2xi8>, vector<2x2xi1>
  vector.print %carry : vector<2x2xi1>
  return
}

func.func @small_floats(%x: f32, %scale: f32) {
  %small = arith.truncf %x : f32 to f8E4M3FN
  %square = arith.mulf %small, %small : f8E4M3FN
  %0 = arith.extf %square : f8E4M3FN to f32
  vector.print %0 : f32
  %1 = arith.scaling_extf %small, %scale : f8E4M3FN, f32 to f32
  vector.print %1 : f32
  return
}

func.func @main() {
  // CHECK: ( 243, -8, 1, 0, -1, 1 )
  %bases = arith.constant dense<[3, -2, 0, 5, -1, -1]> : vector<6xi16>
  %exponents = arith.constant dense<[5, 3, 0, -1, -3, -4]> : vector<6xi16>
  call @integer_power(%bases, %exponents) : (vector<6xi16>, vector<6xi16>) -> ()
  // CHECK-NEXT: ( -1, 0.25, 1, inf )
  // CHECK-NEXT: ( -1, -1, 0, 3 )
  // CHECK-NEXT: ( 0, 0, 0, 1 )
  // CHECK-NEXT: ( 1, 1, 0, 0 )
  %x = arith.constant dense<[-1.0, -2.0, 0.0, 0x7F800000]> : vector<4xf32>
  %n = arith.constant dense<[9007199254740993, -2, 0, 1]> : vector<4xi64>
  call @floats(%x, %n) : (vector<4xf32>, vector<4xi64>) -> ()
  // CHECK-COUNT-2: 1e-20
  %tiny = arith.constant 1.0e-20 : f64
  call @near_zero(%tiny) : (f64) -> ()
  // (1 + 2i)² is -3 + 4i, whose bits are 0x40800000C0400000.
  // CHECK-NEXT: -3
  // CHECK-NEXT: 4647714818671771648
  %bits = arith.constant 0x400000003F800000 : i64
  call @complex_bits(%bits) : (i64) -> ()
  // CHECK-NEXT: ( ( 0, 1 ), ( 1, 0 ) )
  %bytes = arith.constant dense<[[127, -128], [-1, 0]]> : vector<2x2xi8>
  call @carries(%bytes) : (vector<2x2xi8>) -> ()
  // 1.3 becomes 1.25, whose square 1.5625 is a tie.
  // CHECK-NEXT: 1.5
  // CHECK-NEXT: 5
  %y = arith.constant 1.3 : f32
  %four = arith.constant 4.0 : f32
  call @small_floats(%y, %four) : (f32, f32) -> ()
  return
}
