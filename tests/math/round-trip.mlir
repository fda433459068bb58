// RUN: stratir-opt %s | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// The custom and the generic form read back as they were.

// CHECK-LABEL: @ops(
// CHECK-NEXT: %0 = math.log1p %arg0 fastmath<afn> : f32
// CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
// CHECK-NEXT: %1 = math.clampf %arg0 to [%0, %sin] : f32
// CHECK-NEXT: %2 = math.fpowi %arg0, %arg1 : f32, i8
// CHECK-NEXT: %3 = math.isnan %arg0 : f32
// CHECK-NEXT: %4 = math.fma %arg0, %arg0, %arg0 : f32
// CHECK-NEXT: %5 = math.ctpop %arg1 : i8
// CHECK-NEXT: return
func.func @ops(%x: f32, %n: i8) {
  %0 = math.log1p %x fastmath<afn> : f32
  %1:2 = math.sincos %x : f32
  %2 = math.clampf %x to [%0, %1#0] : f32
  %3 = math.fpowi %x, %n : f32, i8
  %4 = math.isnan %x : f32
  %5 = math.fma %x, %x, %x : f32
  %6 = math.ctpop %n : i8
  return
}
