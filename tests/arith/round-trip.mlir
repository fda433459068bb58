// RUN: stratir-opt %s | stratir-opt | FileCheck %s
// RUN: stratir-opt %s --mlir-print-op-generic | stratir-opt | FileCheck %s

// The custom and the generic form read back as they were.

// CHECK-LABEL: @names(
// CHECK-NEXT: %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 5.000000e-01 : f16
// CHECK-NEXT: %cst_0 = arith.constant dense<1> : vector<[2]xi8>
// CHECK-NEXT: %c36893488147419103232_i128 = arith.constant 36893488147419103232 : i128
// CHECK-NEXT: return
func.func @names() {
  %0 = arith.constant -3 : i32
  %1 = arith.constant 7 : index
  %2 = arith.constant true
  %3 = arith.constant 0.5 : f16
  %4 = arith.constant dense<1> : vector<[2]xi8>
  %5 = arith.constant 36893488147419103232 : i128
  return
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i8
// CHECK-NEXT: %1 = arith.shrui %arg0, %arg0 exact : i8
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg1, %arg1 : vector<2xi8>, vector<2xi1>
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg0 : i8
// CHECK-NEXT: %2 = arith.cmpi ule, %arg0, %arg0 : i8
// CHECK-NEXT: %3 = arith.select %2, %arg1, %arg1 : vector<2xi8>
// CHECK-NEXT: %4 = arith.select %arg2, %arg1, %arg1 : vector<2xi1>, vector<2xi8>
// CHECK-NEXT: %5 = arith.trunci %arg0 overflow<nuw> : i8 to i3
// CHECK-NEXT: return
func.func @integers(%a: i8, %v: vector<2xi8>, %m: vector<2xi1>) {
  %0 = arith.addi %a, %a overflow<nsw, nuw> : i8
  %1 = arith.shrui %a, %a exact : i8
  %2:2 = arith.addui_extended %v, %v : vector<2xi8>, vector<2xi1>
  %3:2 = arith.mulsi_extended %a, %a : i8
  %4 = arith.cmpi ule, %a, %a : i8
  %5 = arith.select %4, %v, %v : vector<2xi8>
  %6 = arith.select %m, %v, %v : vector<2xi1>, vector<2xi8>
  %7 = arith.trunci %a overflow<nuw> : i8 to i3
  return
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg0 fastmath<nnan,nsz> : f32
// CHECK-NEXT: %1 = arith.truncf %arg0 upward fastmath<fast> : f32 to f16
// CHECK-NEXT: %2 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT: %3 = arith.cmpf une, %arg0, %arg0 : f32
// CHECK-NEXT: return
func.func @floats(%x: f32, %s: f8E8M0FNU) {
  %0 = arith.mulf %x, %x fastmath<nnan,nsz> : f32
  %1 = arith.truncf %x upward fastmath<fast> : f32 to f16
  %2 = arith.scaling_truncf %x, %s : f32, f8E8M0FNU to f4E2M1FN
  %3 = arith.cmpf une, %x, %x : f32
  return
}
