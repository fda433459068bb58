// The passes that stay within the standard dialects.
// RUN: stratir-opt %s --arith-expand=include-bf16 --convert-math-to-libm --convert-complex-to-standard | FileCheck %s

// CHECK: func.func private @erff(f32) -> f32 attributes {llvm.readnone}
// CHECK-NOT: func.func private

// CHECK-LABEL: @arith(
// CHECK-NEXT: %[[LESS:.*]] = arith.cmpi ult, %arg0, %arg1
// CHECK-NEXT: arith.select %[[LESS]], %arg0, %arg1
// CHECK-NEXT: arith.divsi
// CHECK: arith.bitcast %arg2 : bf16 to i16
// CHECK: arith.shli
func.func @arith(%a: i8, %b: i8, %h: bf16) {
  %0 = arith.minui %a, %b : i8
  %1 = arith.floordivsi %a, %b : i8
  %2 = arith.extf %h : bf16 to f32
  return
}

// CHECK-LABEL: @libm(
// CHECK: vector.extract %arg0[0] : f16
// CHECK-NEXT: arith.extf
// CHECK-NEXT: call @erff
// CHECK-NEXT: arith.truncf
// CHECK: call @erff
// CHECK: vector.insert %{{.*}} [1]
func.func @libm(%v: vector<2xf16>) -> vector<2xf16> {
  %0 = math.erf %v : vector<2xf16>
  return %0 : vector<2xf16>
}

// CHECK-LABEL: @complex(
// CHECK: %[[LENGTH:.*]] = arith.select
// CHECK-NEXT: %[[RE:.*]] = math.log %[[LENGTH]] fastmath<contract>
// CHECK: %[[IM:.*]] = math.atan2
// CHECK-NEXT: complex.create %[[RE]], %[[IM]]
func.func @complex(%z: complex<f32>) -> complex<f32> {
  %0 = complex.log %z fastmath<contract> : complex<f32>
  return %0 : complex<f32>
}
