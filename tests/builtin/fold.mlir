// RUN: stratir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @there_and_back
// CHECK-NEXT:  return %arg0, %arg1, %arg0
func.func @there_and_back(%a: i8, %b: f16) -> (i8, f16, i8) {
  %packed = builtin.unrealized_conversion_cast %a, %b : i8, f16 to i32
  %pair:2 = builtin.unrealized_conversion_cast %packed : i32 to i8, f16
  %same = builtin.unrealized_conversion_cast %a : i8 to i8
  return %pair#0, %pair#1, %same : i8, f16, i8
}
