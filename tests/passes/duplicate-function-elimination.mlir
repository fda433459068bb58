// RUN: stratir-opt %s --duplicate-function-elimination | FileCheck %s

// CHECK: func.func @sum(
func.func @sum(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b : i8
  return %0 : i8
}

// CHECK-NOT: @copy
func.func @copy(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b : i8
  return %0 : i8
}

// CHECK: func.func @marked(
func.func @marked(%a: i8, %b: i8) -> i8 attributes {demo.mark} {
  %0 = arith.addi %a, %b : i8
  return %0 : i8
}

// Declarations stand for different functions, however alike they are.
// CHECK: func.func private @here
// CHECK: func.func private @there
func.func private @here()
func.func private @there()

// CHECK: func.func @user(
// CHECK-NEXT: constant @sum
// CHECK-NEXT: call @sum(
func.func @user(%a: i8) -> i8 {
  %f = func.constant @copy : (i8, i8) -> i8
  %0 = call @copy(%a, %a) : (i8, i8) -> i8
  return %0 : i8
}
